/* Solves and inverses from LU factors, as in LAPACK's getrs, gesv and getri. */
#include "src/common/system_scaling.h"
#include "src/lu/lu.h"
#include "src/triangular/triangular.h"

void getrs(queue *q, mat LU, mat pivots, mat B)
{
    /* A^T = U^T L^T P, so in a transposed system the upper factor has the unit diagonal, and the swaps come last. */
    const span all = {0, pivots.m};
    if (!LU.transposed)
        dev_swap_rows(q, pivots, all, FORWARD, B);
    dev_trsm(q, LEFT, LOWER, LU.transposed ? NON_UNIT : UNIT, 1, LU, B);
    dev_trsm(q, LEFT, UPPER, LU.transposed ? UNIT : NON_UNIT, 1, LU, B);
    if (LU.transposed)
        dev_swap_rows(q, pivots, all, BACKWARD, B);
}

dim gesv(queue *q, mat A, mat pivots, mat B, mat destination)
{
    const mat LU = stored(A);
    const system_scaling scaling = system_scaling_alloc(q, WITHOUT_LOSS, LU, destination, B.n);
    const dim info = getrf_scaled(q, LU, scaling, B, pivots, stored(destination));
    if (info == 0) {
        scale_measured_right_hand_sides(q, scaling, A.transposed, B);
        getrs(q, A, pivots, B);
        unscale_solutions(q, scaling, A.transposed, B);
    }
    unscale_triangle(q, scaling, LU, stored(destination));
    return info;
}

/* X = X P, a block of rows at a time. */
static void swap_columns(queue *q, mat pivots, mat offsets, mat spare_rows, mat X)
{
    dev_clear(q, offsets);
    dev_trace_rows(q, pivots, span_of(0, X.n), BACKWARD, offsets);
    for (dim i = 0; i < X.m; i += spare_rows.m) {
        const mat rows = rows_of(X, span_block(i, spare_rows.m, X.m)), gathered = top_left(spare_rows, rows.m, rows.n);
        dev_gather_rows(q, offsets, transposed(rows), transposed(gathered));
        dev_assign(q, FULL, gathered, rows);
    }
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
    swap_columns(q, pivots, offsets, work.rows, LU);
    return 0;
}
