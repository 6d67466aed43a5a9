/* Turns the eigenpairs of real matrices from LAPACK's form into complex numbers. */
#ifndef GABBRO_OPS_BATCHED_CONJUGATE_PAIRS_H
#define GABBRO_OPS_BATCHED_CONJUGATE_PAIRS_H
#include "core/batch.h"
#include "core/task.h"

typedef struct {
    batch parts, packed;   /* real. The values' parts are two columns, and a conjugate pair's vectors share two */
    batch values, vectors; /* complex. The vectors may be empty */
} conjugate_pairs;

void dev_unpack_conjugate_pairs(queue *q, const conjugate_pairs *pairs);
#endif
