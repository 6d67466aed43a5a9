#include "src/lu/panel.h"

#include "control/cpu.h"
#include "control/dev_panel.h"
#include "control/tuning.h"

static dim factor_with_pivoting(queue *q, const lu_room *room, mat A, mat pivots, span k)
{
    const mat P = at(A, span_of(k.lo, A.m), k);
    const mat staged = top_left(room->stage, P.m, P.n), staged_pivots = top_left(room->staged_pivots, P.n, 1);
    dev_copy(q, P, staged);
    queue_sync(q);
    const dim info = cpu_getrf(q->scope, staged, k.lo, staged_pivots);
    dev_copy(q, staged, P);
    dev_copy(q, staged_pivots, rows_of(pivots, k));
    return info;
}

/* With no pivot to search for, the CPU needs only the diagonal block. */
static dim factor_without_pivoting(queue *q, const lu_room *room, mat A, span k)
{
    const mat D = at(A, k, k), staged = top_left(room->stage, D.m, D.n);
    dev_copy(q, D, staged);
    queue_sync(q);
    const dim info = cpu_getrf_nopiv(q->scope, staged, (mat){0});
    dev_copy(q, staged, D);
    if (info == 0)
        dev_trsm(q, RIGHT, UPPER, NON_UNIT, 1, D, at(A, span_of(k.hi, A.m), k));
    return info;
}

/* Factors some columns of the panel k. Every leaf swaps rows across the whole panel. A few columns are updated after
 * each leaf, which takes the fewest launches; more are halved, which makes the products deeper. */
static void factor_on_device(queue *q, const lu_room *room, mat A, mat pivots, span k, span cols)
{
    const dim width = leaf_width(q, A.type, A.m - cols.lo);
    if (span_len(cols) > leaves_in_a_row(A.m - cols.lo) * width) {
        const span left = span_block(cols.lo, round_up(span_len(cols) / 2, width), cols.hi), right = {left.hi, cols.hi};
        const span below = {left.hi, A.m};
        factor_on_device(q, room, A, pivots, k, left);
        dev_trsm(q, LEFT, LOWER, UNIT, 1, at(A, left, left), at(A, left, right));
        dev_gemm(q, -1, at(A, below, left), at(A, left, right), 1, at(A, below, right));
        factor_on_device(q, room, A, pivots, k, right);
        return;
    }
    for (dim j = cols.lo; j < cols.hi; j += width) {
        const span leaf = span_block(j, width, cols.hi), right = {leaf.hi, cols.hi}, below = {leaf.hi, A.m};
        dev_getrf_leaf(q, room->work, j, span_of(leaf.lo - k.lo, leaf.hi - k.lo), cols.hi - k.lo,
                       is_empty(pivots) ? pivots : rows_of(pivots, leaf), room->info, at(A, span_of(j, A.m), k));
        dev_gemm(q, -1, at(A, below, leaf), at(A, leaf, right), 1, at(A, below, right));
    }
}

dim factor_lu_panel(queue *q, const lu_room *room, mat A, mat pivots, span k)
{
    if (!is_empty(room->info)) {
        factor_on_device(q, room, A, pivots, k, k);
        return 0;
    }
    const dim info =
        is_empty(pivots) ? factor_without_pivoting(q, room, A, k) : factor_with_pivoting(q, room, A, pivots, k);
    return info ? k.lo + info : 0;
}
