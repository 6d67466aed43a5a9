/* Batches of nonsymmetric eigenproblems, with a thread block for each member. */
#ifndef GABBRO_OPS_BATCHED_GEEV_H
#define GABBRO_OPS_BATCHED_GEEV_H
#include "ops/batched/batched.h"

/* In LAPACK's forms. The members all have one order, and none is left out. */
typedef struct {
    batch A;          /* only read */
    batch values[2];  /* columns: the real and the imaginary parts, or in a complex type the values and an empty one */
    batch vectors[2]; /* by side, and empty if they are not wanted */
    mat info;
} geev_batch;

/* Sets every info: to 0, to LAPACK's if the QR iteration has failed, or to MAGMA_ERR_NAN for a member that is not
 * finite. What was not found becomes NaN. It needs a back end that runs kernels, and never waits. It allocates
 * workspace for as many members as `most_bytes` allows, and for at least one. */
void dev_batch_geev(queue *q, dim most_bytes, const geev_batch *problems);
#endif
