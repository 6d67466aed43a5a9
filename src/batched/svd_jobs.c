/* A wide member is decomposed as its adjoint, with U and V in each other's places. */
#include "src/batched/svd_jobs.h"

#include "ops/ops.h"
#include "src/batched/spectral.h"

/* One of a batch's two sizes: the largest, and each member's if they vary. */
typedef struct {
    dim largest;
    const pivot *each;
} side;

static batch with_sides(batch X, side rows, side cols)
{
    X.shape.m = rows.largest;
    X.m = rows.each;
    X.shape.n = cols.largest;
    X.n = cols.each;
    return X;
}

/* U and V are views whose columns are the vectors. */
static void decompose_tall(queue *q, svd_job job, batch A, batch values, batch U, batch V, mat info)
{
    const side m = {A.shape.m, A.m}, n = {A.shape.n, A.n}, none = {0}, one = {1};
    const side wanted = job == NO_VECTORS ? none : n;
    U = job == VECTORS_IN_A ? A : with_sides(U, m, job == ALL_VECTORS ? m : wanted);
    gesdd_batched(q, A, with_sides(values, n, one), U, with_sides(V, n, wanted), info);
}

void gesdd_batched_job(queue *q, svd_job job, svd_batches p, mat info)
{
    if (is_empty_batch(p.A))
        dev_clear(q, info);
    else if (p.A.shape.m >= p.A.shape.n)
        decompose_tall(q, job, p.A, p.values, p.U, batch_adjoint(p.VT), info);
    else
        decompose_tall(q, job, batch_adjoint(p.A), p.values, batch_adjoint(p.VT), p.U, info);
}
