/* Singular value decompositions of batches by the one-sided Jacobi method, as in LAPACK's gesvj. */
#ifndef GABBRO_OPS_JACOBI_JACOBI_H
#define GABBRO_OPS_JACOBI_JACOBI_H
#include "ops/batched/batched.h"

/* For k columns. About ten are usual, but rows that are graded over the whole range can take k / 2. */
static inline dim enough_jacobi_sweeps(dim k) { return 100 + k; }

/* A = U diag(values) V^H, with min(m, n) columns in U and V, and descending values. An empty U or V is not wanted, and
 * U may be A itself if that is not wide. A member's info is 0, MAGMA_ERR_NAN if it is not finite, or most_sweeps if
 * those were not enough. It allocates its own workspace, and never waits. */
void dev_batch_gesvj(queue *q, dim most_sweeps, batch A, batch values, batch U, batch V, mat info);
#endif
