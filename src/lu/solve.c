/* Solves and inverses from LU factors, as in LAPACK's getrs, gesv and getri. */
#include "src/common/system_scaling.h"
#include "src/common/tuning.h"
#include "src/lu/lu.h"
#include "src/triangular/triangular.h"

permute_workspace permute_alloc(queue *q, mat pivots, mat B)
{
    const dim columns = is_empty(pivots) ? 0 : permuted_columns(B);
    return (permute_workspace){scope_alloc(q->scope, B.device, columns ? B.m : 0, 1, TYPE_PIVOT),
                               scope_alloc_like(q->scope, B.device, B.m, columns, B)};
}

/* Applies all the swaps to B's rows: as one permutation, a block of columns at a time, if there is workspace. */
static void permute_rows(queue *q, mat pivots, swap_order order, permute_workspace work, mat B)
{
    const span all = {0, pivots.m};
    if (is_empty(work.columns)) {
        dev_swap_rows(q, pivots, all, order, B);
        return;
    }
    dev_clear(q, work.offsets);
    dev_trace_rows(q, pivots, all, order, work.offsets);
    for (dim j = 0; j < B.n; j += work.columns.n) {
        const mat block = cols_of(B, span_block(j, work.columns.n, B.n)),
                  gathered = top_left(work.columns, B.m, block.n);
        dev_gather_rows(q, work.offsets, block, gathered);
        dev_assign(q, FULL, gathered, block);
    }
}

void getrs(queue *q, mat LU, mat pivots, permute_workspace work, mat B)
{
    /* A^T = U^T L^T P, so in a transposed system the upper factor has the unit diagonal, and the swaps come last. */
    if (!LU.transposed)
        permute_rows(q, pivots, FORWARD, work, B);
    dev_trsm(q, LEFT, LOWER, LU.transposed ? NON_UNIT : UNIT, 1, LU, B);
    dev_trsm(q, LEFT, UPPER, LU.transposed ? UNIT : NON_UNIT, 1, LU, B);
    if (LU.transposed)
        permute_rows(q, pivots, BACKWARD, work, B);
}

dim gesv(queue *q, mat A, mat pivots, mat B, mat destination)
{
    const mat LU = stored(A);
    const system_scaling scaling = system_scaling_alloc(q, WITHOUT_LOSS, LU, destination, B.n);
    const permute_workspace work = permute_alloc(q, pivots, B);
    const dim info = getrf_scaled(q, LU, scaling, B, pivots, stored(destination));
    if (info == 0) {
        scale_measured_right_hand_sides(q, scaling, A.transposed, B);
        getrs(q, A, pivots, work, B);
        unscale_solutions(q, scaling, A.transposed, B);
    }
    unscale_triangle(q, scaling, LU, stored(destination));
    return info;
}

/* inv(A) = X P, where X L = inv(U). X takes L's place from the right, one block column at a time. */
dim getri(queue *q, mat LU, mat pivots)
{
    const triangular_workspace work = triangular_alloc(q, LU);
    const dim n = LU.n, nb = work.columns.n;
    const mat offsets = scope_alloc(q->scope, LU.device, n, 1, TYPE_PIVOT);
    const dim info = trtri(q, UPPER, NON_UNIT, work, LU); /* U = inv(U) */
    if (info != 0)
        return info;

    for (dim j = (n - 1) / nb * nb; j >= 0; j -= nb) {
        const span k = span_block(j, nb, n), from_k = {j, n}, after = {k.hi, n};
        const mat L = top_left(work.columns, n, span_len(k));
        dev_assign(q, STRICTLY_LOWER, at(LU, from_k, k), rows_of(L, from_k));
        dev_fill(q, STRICTLY_LOWER, 0, 0, at(LU, from_k, k));
        /* X(:, k) -= X(:, after) L(after, k) */
        dev_gemm(q, -1, cols_of(LU, after), rows_of(L, after), 1, cols_of(LU, k));
        dev_trsm(q, RIGHT, LOWER, UNIT, 1, rows_of(L, k), cols_of(LU, k)); /* X(:, k) *= inv(L(k, k)) */
    }
    permute_rows(q, pivots, BACKWARD, (permute_workspace){offsets, transposed(work.rows)},
                 transposed(LU)); /* X = X P */
    return 0;
}
