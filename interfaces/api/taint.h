/* A call that returns nothing cannot say that it failed. It taints its queue instead, until the next download from
 * that queue has delivered NaN, or the program has asked. */
#ifndef GABBRO_TAINT_H
#define GABBRO_TAINT_H
#include "control/task.h"

/* A queue as the caller names it: NULL is the default stream of the device. */
typedef struct {
    stream *given;
    int device;
} named_queue;

/* A queue keeps its first error. */
void taint(named_queue q, int error);
int taint_of(named_queue q);
int take_taint(named_queue q);

/* Sets every byte in a part of a host matrix to 0xFF, which is a NaN in every type, and -1 in integers. */
void fill_with_nan(mat_part part, mat A);
#endif
