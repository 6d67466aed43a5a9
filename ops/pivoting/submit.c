#include "ops/pivoting/args.h"

#include "ops/common/warp_steps.h"
#include "ops/ops.h"

void dev_advance_longest(queue *q, pivoted_columns X, dim k)
{
    const column_args args = {X, k};
    queue_submit(q, TASK(advance_longest, args, 0, writes(FULL, X.A), writes(FULL, X.R), writes(FULL, X.norms),
                         writes(FULL, X.origins)));
}

void dev_downdate_norms(queue *q, pivoted_columns X, dim k)
{
    const column_args args = {X, k};
    queue_submit(q, TASK(downdate_norms, args, 0, writes(FULL, X.A), reads(FULL, X.L), writes(FULL, X.R),
                         writes(FULL, X.norms)));
}

hetrf_workspace hetrf_alloc(queue *q, dim n, dim nb, mat_type type)
{
    const dim state_bytes = 2 * ceil_div(n, GROUP_ROWS) * (dim)sizeof(pivot_candidate) + (nb + 1) * (dim)sizeof(dim);
    const hetrf_workspace workspace = {nb, scope_alloc(q->scope, q->device, n, 2 * (nb + 1) + 2, type),
                                       scope_alloc(q->scope, q->device, state_bytes, 1, TYPE_BYTE),
                                       scope_alloc(q->scope, q->device, OUTCOMES, 1, TYPE_PIVOT)};
    dev_clear(q, workspace.outcome);
    return workspace;
}

hetrf_panel dev_hetrf_panel(queue *q, mat_symmetry symmetry, hetrf_workspace workspace, dim first, mat pivots, mat A)
{
    const span rows = {first, A.m};
    const dim most = workspace.nb + 1;
    const mat columns = rows_of(workspace.columns, rows);
    const hetrf_args args = {symmetry,
                             first,
                             dim_min(workspace.nb, columns.m),
                             at(A, rows, rows),
                             cols_of(columns, span_of(0, most)),
                             cols_of(columns, span_of(most, 2 * most)),
                             cols_of(columns, span_of(2 * most, columns.n)),
                             is_empty(pivots) ? pivots : rows_of(pivots, rows),
                             workspace.state,
                             workspace.outcome};
    const double flops = (is_complex(A.type) ? 4.0 : 1.0) * (double)columns.m * (double)args.nb * (double)args.nb;
    queue_submit(q, TASK(hetrf_panel, args, flops, writes(LOWER, args.A), writes(FULL, columns),
                         writes(FULL, args.pivots), writes(FULL, workspace.state), writes(FULL, workspace.outcome)));

    pivot outcome[OUTCOMES] = {0};
    dev_copy(q, workspace.outcome, mat_view(outcome, OUTCOMES, 1, OUTCOMES, TYPE_PIVOT, HOST));
    queue_sync(q);
    const span used = {0, scope_ok(q->scope) ? outcome[PANEL_WIDTH] : 0};
    return (hetrf_panel){cols_of(args.L, used), cols_of(args.W, used), outcome[PANEL_INFO]};
}

void dev_divide_by_blocks(queue *q, mat_symmetry symmetry, mat A, mat pivots, mat B)
{
    const block_division_args args = {symmetry, A, pivots, B};
    queue_submit(q, TASK(divide_by_blocks, args, 0, reads(LOWER, A), reads(FULL, pivots), writes(FULL, B)));
}

void dev_scale_blocks(queue *q, int exponent, mat pivots, mat A)
{
    const block_scaling_args args = {exponent, pivots, A};
    queue_submit(q, TASK(scale_blocks, args, 0, reads(FULL, pivots), writes(LOWER, A)));
}

void dev_convert_factors(queue *q, dim nb, mat pivots, mat A)
{
    const conversion_args args = {nb, pivots, A};
    queue_submit(q, TASK(convert_factors, args, 0, reads(FULL, pivots), writes(FULL, A)));
}

void dev_count_inertia(queue *q, mat A, mat ipiv, mat counts)
{
    const inertia_args args = {A, ipiv, counts.data};
    queue_submit(q, TASK(count_inertia, args, 0, reads(LOWER, A), reads(FULL, ipiv), writes(FULL, counts)));
}
