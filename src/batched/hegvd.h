/* The generalized eigenproblem for a batch. It runs in the order of q, and never waits. */
#ifndef GABBRO_SRC_BATCHED_HEGVD_H
#define GABBRO_SRC_BATCHED_HEGVD_H
#include "ops/batched/batched.h"
#include "src/eigen/eigen.h"

/* Of the lower triangles, whose members are alike. B gets its Cholesky factor, and the vectors overwrite
 * batch_stored(A). A member's info is 0, n plus the order of the first minor of B that is not positive definite, or
 * MAGMA_ERR_NAN. dev_batch_unscale_pencils says what a member that fails is left with. */
void hegvd_batched(queue *q, pencil_type type, bool with_vectors, batch A, batch B, batch values, mat info);
#endif
