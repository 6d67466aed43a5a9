/* What tests can ask of the check back end. */
#ifndef GABBRO_CHECK_H
#define GABBRO_CHECK_H
#include "control/mat.h"

typedef struct {
    dim races;                /* and accesses out of bounds, or to the wrong memory */
    dim cpu_tasks;            /* that did arithmetic */
    dim overlapped_cpu_tasks; /* those that ran with device arithmetic in flight */
    dim waits;                /* of one queue for another */
    dim host_waits;           /* of the host for a queue */
    dim fallible_steps;       /* allocations, new queues and events, copies, launches and the host's waits */
    dim allocations;          /* live ones */
    double flops[MAX_DEVICES];
    double traffic; /* bytes copied between memories */
} check_counts;

/* The counts since the last call. */
check_counts check_take_counts(void);

/* Makes the nth fallible step from now fail, or forgets the nth wait. 0 cancels. */
void check_fail_step(dim nth);
void check_drop_wait(dim nth);
#endif
