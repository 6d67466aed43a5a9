/* LU of one panel, on the CPU or on the device. The device uses recursive LU, as in LAPACK's getrf2, down to a few
 * leaves, which one kernel factors. */
#include "src/lu/panel.h"

#include "ops/panel/cpu.h"
#include "ops/panel/panel.h"
#include "src/common/tuning.h"

lu_workspace lu_workspace_alloc(queue *q, bool on_device, bool pivoting, dim m, dim nb, mat_type type)
{
    if (on_device)
        return (lu_workspace){.work = dev_panel_workspace(q, m)};
    return (lu_workspace){scope_alloc(q->scope, HOST, pivoting ? m : nb, nb, type),
                          scope_alloc(q->scope, HOST, nb, 1, TYPE_PIVOT)};
}

static dim factor_with_pivoting(queue *q, const lu_workspace *workspace, dim first, mat P, mat pivots)
{
    const mat staged = top_left(workspace->stage, P.m, P.n), staged_pivots = top_left(workspace->staged_pivots, P.n, 1);
    dev_copy(q, P, staged);
    queue_sync(q);
    const dim info = cpu_getrf(q->scope, staged, first, staged_pivots);
    dev_copy(q, staged, P);
    dev_copy(q, staged_pivots, pivots);
    return info;
}

/* With no pivot to search for, the CPU needs only the diagonal block. */
static dim factor_without_pivoting(queue *q, const lu_workspace *workspace, mat P)
{
    const mat D = top_left(P, P.n, P.n), staged = top_left(workspace->stage, D.m, D.n);
    dev_copy(q, D, staged);
    queue_sync(q);
    const dim info = cpu_getrf_nopiv(q->scope, staged, (mat){0});
    dev_copy(q, staged, D);
    if (info == 0)
        dev_trsm(q, RIGHT, UPPER, NON_UNIT, 1, D, rows_of(P, span_of(P.n, P.m))); /* P(below, :) *= inv(U) */
    return info;
}

/* Factors some columns of the panel. Every launch swaps rows across the whole panel. A few are taken one after the
 * other, right-looking, which needs no trsm. More are split in two, which gives the products a larger inner
 * dimension. */
static void factor_on_device(queue *q, const lu_workspace *workspace, dim first, mat P, mat pivots, span cols)
{
    const dim width = lu_launch_width(q, P.type, P.m - cols.lo);
    if (span_len(cols) > lu_launches_in_a_row(P.m - cols.lo) * width) {
        const span left = span_block(cols.lo, round_up(span_len(cols) / 2, width), cols.hi), right = {left.hi, cols.hi};
        const span below = {left.hi, P.m};
        factor_on_device(q, workspace, first, P, pivots, left);
        dev_trsm(q, LEFT, LOWER, UNIT, 1, at(P, left, left), at(P, left, right));        /* U12 = inv(L11) A12 */
        dev_gemm(q, -1, at(P, below, left), at(P, left, right), 1, at(P, below, right)); /* A22 -= L21 U12 */
        factor_on_device(q, workspace, first, P, pivots, right);
        return;
    }
    for (dim j = cols.lo; j < cols.hi; j += width) {
        const span leaves = span_block(j, width, cols.hi), right = {leaves.hi, cols.hi}, below = {leaves.hi, P.m};
        /* [A11; A21] = [L11; L21] U11, and U12 = inv(L11) A12 */
        dev_getrf_leaf(q, workspace->work, first + j, leaves, cols.hi,
                       is_empty(pivots) ? pivots : rows_of(pivots, leaves), workspace->info,
                       rows_of(P, span_of(j, P.m)));
        dev_gemm(q, -1, at(P, below, leaves), at(P, leaves, right), 1, at(P, below, right)); /* A22 -= L21 U12 */
    }
}

dim factor_lu_panel(queue *q, const lu_workspace *workspace, dim first, mat P, mat pivots)
{
    if (!is_empty(workspace->info)) {
        factor_on_device(q, workspace, first, P, pivots, span_of(0, P.n));
        return 0;
    }
    const dim info = is_empty(pivots) ? factor_without_pivoting(q, workspace, P)
                                      : factor_with_pivoting(q, workspace, first, P, pivots);
    return info ? first + info : 0;
}
