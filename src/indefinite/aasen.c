/* P A P^H = L T L^H with a band T, which is the form of Aasen's factorization. The method is Parlett and Reid's, by
 * blocks: LU of the panel below a diagonal block, and then its Gauss transformation from both sides. That takes twice
 * Aasen's flops, all in large products. */
#include "src/common/scaling.h"
#include "src/common/tuning.h"
#include "src/indefinite/indefinite.h"
#include "src/lu/lu.h"
#include "src/lu/panel.h"

/* S = inv(M) S inv(M)^H, where M is the identity with the unit trapezoid L in its first columns. */
static void transform(queue *q, mat L, mat spare, mat S)
{
    const span top = {0, L.n}, below = {L.n, L.m};
    const mat L1 = rows_of(L, top), L2 = rows_of(L, below), S11 = at(S, top, top), S21 = at(S, below, top);
    const mat S22 = at(S, below, below), copy = top_left(spare, L.n, L.n);
    dev_trsm(q, RIGHT, UPPER, UNIT, 1, adjoint(L1), cols_of(S, top)); /* [S11; S21] *= inv(L1)^H */
    dev_trsm(q, LEFT, LOWER, UNIT, 1, L1, S11);                       /* S11 = inv(L1) S11 */
    dev_assign(q, FULL, S11, copy);
    dev_add(q, 0.5, adjoint(copy), 0.5, S11); /* the mean keeps the solves' small residual, and one triangle does not */
    dev_gemm(q, -0.5, L2, S11, 1, S21);
    dev_rank_2k(q, HERMITIAN, LOWER, -1, S21, L2, 1, S22); /* S22 -= Y L2^H + L2 Y^H, for Y = S21 - L2 S11 / 2 */
    dev_gemm(q, -0.5, L2, S11, 1, S21);                    /* S21 -= L2 S11, in all */
}

void hetrf_aasen(queue *q, dim nb, mat A, mat pivots)
{
    const dim n = A.n;
    const bool on_device = panels_on_device(q);
    lu_workspace workspace = lu_workspace_alloc(q, on_device, true, n, nb, A.type);
    workspace.info = scope_alloc(q->scope, q->device, on_device, 1, TYPE_PIVOT); /* a zero pivot does no harm */
    const mat spare = scope_alloc(q->scope, q->device, nb, nb, A.type);
    dev_clear(q, workspace.info);
    make_diagonal_real(q, A);
    for (dim j = 0; j + nb < n; j += nb) {
        const span trailing = {j + nb, n}, k = span_block(trailing.lo, nb, n), own = span_less(k, nb);
        const mat L = at(A, trailing, own), S = at(A, trailing, trailing);
        dev_reflect(q, HERMITIAN, STRICTLY_UPPER, S);
        factor_lu_panel(q, &workspace, k.lo, L, rows_of(pivots, k));        /* its U is a block of T */
        apply_lu_panel(q, L, pivots, k, cols_of(A, span_of(own.hi, k.lo))); /* the last panel may be wide */
        dev_swap_rows_down(q, pivots, k, cols_of(A, span_of(0, j)));        /* L's earlier columns */
        dev_swap_rows_down(q, pivots, k, cols_of(A, trailing));             /* S = P S */
        dev_swap_rows_down(q, pivots, k, transposed(rows_of(A, trailing))); /* S = S P^H */
        transform(q, L, spare, S);
    }
}
