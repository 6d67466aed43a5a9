/* Eigenproblems and SVDs of batches, at any order. They never wait, and their workspace is bounded. Their time follows
 * the batch's shape, which is that of its largest member.
 *
 * They set every info. A member that is not finite gets MAGMA_ERR_NAN, and NaN in its outputs. One that is empty or
 * left out gets 0, and is not touched. */
#ifndef GABBRO_SRC_BATCHED_SPECTRAL_H
#define GABBRO_SRC_BATCHED_SPECTRAL_H
#include "ops/batched/batched.h"
#include "ops/ops.h"

/* Of the lower triangles. The values ascend. The vectors overwrite batch_stored(A), which is otherwise unchanged. */
void heevd_batched(queue *q, bool with_vectors, batch A, batch values, mat info);

/* A = U diag(values) V^H, where each member has m >= n. U has 0, n or m columns, and V has 0 or n. The values descend.
 * Any of the three matrices may be an adjoint view. A is unchanged, unless U or V is in its storage. */
void gesdd_batched(queue *q, batch A, batch values, batch U, batch V, mat info);
/* The same for members of one size, which may be wide. */
static inline void gesdd_of_any_shape(queue *q, batch A, batch values, batch U, batch V, mat info)
{
    if (A.shape.m >= A.shape.n)
        gesdd_batched(q, A, values, U, V, info);
    else
        gesdd_batched(q, batch_adjoint(A), values, V, U, info); /* A^H = V diag(values) U^H */
}

/* The members of one call may differ in size only if the batch has no more columns than this. */
dim largest_varied_order(const queue *q, mat_type type);
#endif
