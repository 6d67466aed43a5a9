/* Batched hemm: gemm with complete copies of the Hermitian matrices, a group of members at a time. */
#include "src/batched/batched.h"
#include "src/common/tuning.h"

static void multiply(queue *q, mat_side side, scalar alpha, batch A, batch B, scalar beta, batch C)
{
    dev_batch_gemm(q, alpha, side == LEFT ? A : B, side == LEFT ? B : A, beta, C);
}

void hemm_batched(queue *q, mat_side side, scalar alpha, batch A, batch B, scalar beta, batch C)
{
    if (alpha == 0 || is_empty_batch(C)) {
        multiply(q, side, 0, A, B, beta, C);
        return;
    }
    const dim n = A.shape.n, group = group_size(A.count, batch_member_bytes(n, n, A.shape.type));
    const batch workspace = batch_alloc(q, n, n, A.shape.type, group);
    for (dim first = 0; first < A.count; first += group) {
        const span members = span_block(first, group, A.count);
        const batch triangles = some_members(A, members), whole = sized_like(workspace, triangles);
        dev_batch_expand_hermitian(q, triangles, whole);
        multiply(q, side, alpha, whole, some_members(B, members), beta, some_members(C, members));
    }
}
