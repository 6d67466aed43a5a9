/* Blocked L D L' with Bunch-Kaufman pivoting, and solves with it, as in LAPACK's hetrf, hesv, sytrf and sysv. */
#include "ops/batched/batched.h"
#include "src/common/scaling.h"
#include "src/common/tuning.h"
#include "src/indefinite/indefinite.h"

static void swap_rows(queue *q, mat pivots, span steps, swap_order order, mat B)
{
    if (!is_empty(pivots))
        dev_swap_rows(q, cols_of(pivots, span_of(SWAPPED_WITH, SWAPPED_WITH + 1)), steps, order, B);
}

static dim factor(queue *q, mat_symmetry symmetry, hetrf_workspace workspace, mat A, mat pivots)
{
    for (dim j = 0; j < A.n; j += workspace.nb) {
        const hetrf_update P = dev_hetrf_panel(q, symmetry, workspace, j, pivots, A); /* L and D, and W = L D */
        const span trailing = {A.n - P.L.m, A.n};
        dev_batch_gemmt(q, symmetry, LOWER, -1, batch_of_one(P.L), batch_of_one(reflected(symmetry, P.W)), 1,
                        batch_of_one(at(A, trailing, trailing))); /* A(trailing, trailing) -= L W' */
    }
    return dev_hetrf_info(q, workspace);
}

/* A pair's swap is the step of its second row, and must not reach its first column. So the steps that a panel gives to
 * the columns before it start one after its first. */
mat make_whole_l(queue *q, mat pivots, mat copy)
{
    const dim n = copy.n, nb = block_size(NB_INDEFINITE, n);
    dev_convert_factors(q, nb, pivots, copy);
    for (dim j = nb; j < n; j += nb)
        swap_rows(q, pivots, span_block(j + 1, nb, n), FORWARD, cols_of(copy, span_of(0, j)));
    return transposed(copy);
}

void hetrs(queue *q, mat_symmetry symmetry, mat factors, mat pivots, mat whole_L, mat B)
{
    const span all = {0, B.m};
    swap_rows(q, pivots, all, FORWARD, B);                              /* B = P B */
    dev_trsm(q, LEFT, LOWER, UNIT, 1, whole_L, B);                      /* B = inv(L) B */
    dev_divide_by_blocks(q, symmetry, factors, pivots, B);              /* B = inv(D) B */
    dev_trsm(q, LEFT, UPPER, UNIT, 1, reflected(symmetry, whole_L), B); /* B = inv(L)' B */
    swap_rows(q, pivots, all, BACKWARD, B);                             /* B = P^T B */
}

/* Scaling A scales D alike, and leaves L as it is. */
dim hesv(queue *q, mat_symmetry symmetry, mat A, mat pivots, mat B)
{
    const bool needs_whole_L = !is_empty(pivots) && !is_empty(B);
    const mat whole_L = scope_alloc(q->scope, q->device, needs_whole_L ? A.n : 0, A.n, A.type);
    const hetrf_workspace workspace = hetrf_alloc(q, A.n, widest_block(NB_INDEFINITE, A.n), A.type);
    const system_scaling scaling = {.of_B = sizes_alloc(q->scope, q->device, WITHOUT_LOSS, B.n)};
    const int shift = safe_shift(q, WITHOUT_LOSS, "the matrix", LOWER, A);
    if (symmetry == HERMITIAN)
        make_diagonal_real(q, A);
    scale_by_power(q, LOWER, shift, A);
    const dim info = factor(q, symmetry, workspace, A, pivots);
    if (info == 0 && !is_empty(B)) {
        if (needs_whole_L) {
            dev_assign(q, LOWER, A, whole_L);
            make_whole_l(q, pivots, whole_L);
        }
        scale_right_hand_sides(q, scaling, false, B);
        hetrs(q, symmetry, A, pivots, needs_whole_L ? whole_L : A, B);
        unscale_solutions(q, scaling, false, B);
        scale_by_power(q, FULL, shift, B);
    }
    if (shift != 0)
        dev_scale_blocks(q, -shift, pivots, A);
    return info;
}
