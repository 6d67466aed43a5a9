#include "control/tuning.h"
#include "src/common/scaling.h"
#include "src/indefinite/indefinite.h"

static void swap_rows(queue *q, mat pivots, span steps, swap_order order, mat B)
{
    if (!is_empty(pivots))
        dev_swap_rows(q, cols_of(pivots, span_of(SWAPPED_WITH, SWAPPED_WITH + 1)), steps, order, B);
}

dim hetrf(queue *q, mat A, mat pivots, mat whole_L)
{
    const hetrf_room room = hetrf_alloc(q, A.n, widest_block(NB_INDEFINITE, A.n), A.type);
    largest_exponent(q, norms_alloc(q, A.n), "the matrix", LOWER, A);
    make_diagonal_real(q, A);
    hetrf_panel P = {0};
    for (dim j = 0; j < A.n && scope_ok(q->scope); j += P.L.n) {
        P = dev_hetrf_panel(q, room, j, pivots, A);
        const span k = {j, j + P.L.n}, rest = {k.hi, A.n}, below = span_less(rest, j);
        /* L W^H is Hermitian, so it is half of this sum. */
        dev_rank_2k(q, HERMITIAN, LOWER, -0.5, rows_of(P.L, below), rows_of(P.W, below), 1, at(A, rest, rest));
        if (!is_empty(whole_L)) {
            swap_rows(q, pivots, k, FORWARD, cols_of(whole_L, span_of(0, j)));
            dev_assign(q, STRICTLY_LOWER, P.L, at(whole_L, span_of(j, A.n), k));
        }
    }
    return P.info;
}

void hetrs(queue *q, mat factors, mat pivots, mat whole_L, mat B)
{
    const span all = {0, B.m};
    swap_rows(q, pivots, all, FORWARD, B);
    dev_trsm(q, LEFT, LOWER, UNIT, 1, whole_L, B);
    dev_divide_by_blocks(q, factors, pivots, B);
    dev_trsm(q, LEFT, UPPER, UNIT, 1, adjoint(whole_L), B);
    swap_rows(q, pivots, all, BACKWARD, B);
}
