#include "ops/pivoting/args.h"

#include "ops/common/warp_steps.h"
#include "ops/ops.h"
#include "ops/panel/panel.h"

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

/* The columns of L and of W. A product is fastest with a whole number of its stages. */
static dim update_depth(dim nb) { return round_up(nb + 1, 16); }

/* Where the state ends, and the blocks' exchange buffers start. */
static dim state_bytes(dim n) { return (1 + 2 * ceil_div(n, GROUP_ROWS)) * (dim)sizeof(pivot_candidate); }

hetrf_workspace hetrf_alloc(queue *q, dim n, dim nb, mat_type type)
{
    scope *s = q->scope;
    hetrf_workspace workspace = {dim_min(nb, WIDEST_HETRF_PANEL)};
    workspace.columns = scope_alloc(s, q->device, n, 2 * update_depth(workspace.nb) + 2, type);
    workspace.state =
        scope_alloc(s, q->device, state_bytes(n) + ceil_div(n, GROUP_ROWS) * HETRF_EXCHANGE_BYTES, 1, TYPE_BYTE);
    workspace.outcome = scope_alloc(s, q->device, OUTCOMES, 1, TYPE_PIVOT);
    dev_clear(q, workspace.state);
    dev_clear(q, workspace.outcome);
    return workspace;
}

hetrf_update dev_hetrf_panel(queue *q, mat_symmetry symmetry, hetrf_workspace workspace, dim first, mat pivots, mat A)
{
    const span rows = {first, A.m};
    const dim most = update_depth(workspace.nb);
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
                             workspace.outcome,
                             rows_of(workspace.state, span_of(state_bytes(A.n), workspace.state.m))};
    const double flops = (is_complex(A.type) ? 4.0 : 1.0) * (double)columns.m * (double)args.nb * (double)args.nb;
    dev_clear(q, rows_of(workspace.state, span_of(0, sizeof(int))));
    queue_submit(q, TASK(hetrf_panel, args, flops, writes(LOWER, args.A), writes(FULL, columns),
                         writes(FULL, args.pivots), writes(FULL, workspace.state), writes(FULL, workspace.outcome)));
    const span below = {args.nb, columns.m};
    return (hetrf_update){rows_of(args.L, below), rows_of(args.W, below)};
}

dim dev_hetrf_info(queue *q, hetrf_workspace workspace)
{
    return dev_fetch_info(q, rows_of(workspace.outcome, span_of(PANEL_INFO, PANEL_INFO + 1)));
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
