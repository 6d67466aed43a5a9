/* The tasks of ops/eigen/members.h and ops/eigen/one_stage.h. */
#include "control/devices.h"
#include "ops/batched/batched.h"
#include "ops/batched/operands.h"
#include "ops/eigen/member_scale.h"
#include "ops/eigen/panel_layout.h"
#include "ops/ops.h"

scaling scaling_alloc(queue *q, bool with_vectors, mat_type type, dim count)
{
    return (scaling){scope_alloc(q->scope, q->device, count * (dim)sizeof(member_scale), 1, TYPE_BYTE), with_vectors,
                     type};
}

void dev_measure_members(queue *q, member_form form, batch A, batch diagonal, scaling by)
{
    const measure_args args = {form, A, by.scales, diagonal};
    dev_clear(q, by.scales);
    queue_submit(q, TASK(measure_members, args, 0, reads_all(A), writes(FULL, by.scales), writes_all(diagonal)));
}

batch padded_alloc(queue *q, dim m, dim n, mat_type type, dim count)
{
    const batch whole = batch_alloc(q, round_up(m, REDUCTION_GRANULE), round_up(n, REDUCTION_GRANULE), type, count);
    return batch_at(whole, span_of(0, m), span_of(0, n));
}

void dev_load_members(queue *q, member_form form, scaling by, batch A, batch to)
{
    assert(same_shape(A.shape, to.shape) && !to.pointers);
    const load_args args = {form, by, A, to};
    queue_submit(q, TASK(load_members, args, 0, reads(FULL, by.scales), reads_all(A), writes_all(to)));
}

void dev_store_values(queue *q, scaling by, batch found, value_order order, batch values, batch U, batch V, mat info)
{
    const store_values_args args = {by,       order == DESCENDING, found, values, {batch_stored(U), batch_stored(V)},
                                    info.data};
    queue_submit(q, TASK(store_values, args, 0, reads_all(found), writes_all(values), writes_all(U), writes_all(V),
                         writes(FULL, info)));
}

/* A block's shared memory must hold the vectors, and as many partial sums if the block is alone. */
dim longest_column(const queue *q, bool is_bidiagonal, mat_type type)
{
    device_info card;
    if (!describe_kernel_card(q->device, &card))
        return INT32_MAX;
    const dim spare_bytes = 2 << 10, vectors = (is_bidiagonal ? GEBRD_VECTORS : HETRD_VECTORS) + 1;
    const dim bytes = dim_min(((dim)card.shared_per_block_optin - spare_bytes) / vectors, LONGEST_REFLECTOR);
    return bytes / type_size(type) / REDUCTION_GRANULE * REDUCTION_GRANULE;
}

reduction_workspace reduction_alloc(queue *q, bool is_bidiagonal, dim m, dim n, mat_type type, dim count)
{
    const dim slots = 2 * round_up(m, REDUCTION_GRANULE) * EXCHANGE_RING * dim_min(count, MOST_EXCHANGE_RINGS);
    return (reduction_workspace){
        {padded_alloc(q, m, n, type, count), padded_alloc(q, n, is_bidiagonal ? m : 0, type, count)},
        batch_alloc(q, n, 2, type, count),
        scope_alloc(q->scope, q->device, slots, 1, type)};
}

dim reduction_bytes(bool is_bidiagonal, dim m, dim n, mat_type type)
{
    return ((is_bidiagonal ? 2 : 1) * batch_member_bytes(m, round_up(n, REDUCTION_GRANULE), type)) +
           batch_member_bytes(m, 2 + 2 * EXCHANGE_RING, type);
}

static void reduce(queue *q, const operation *op, double flops_each, reduction_args args)
{
    const reduction_workspace w = args.workspace;
    queue_submit(q, TASK_OF(op, args, flops_of(w.X[LEFT], flops_each), writes_all(w.X[LEFT]), writes_all(w.X[RIGHT]),
                            writes_all(w.tau), writes(FULL, w.work), writes_all(args.T)));
}

void dev_hetrd(queue *q, reduction_workspace workspace, batch T)
{
    reduce(q, hetrd_operation(NULL), 4.0 / 3 * (double)T.shape.m, (reduction_args){workspace, T});
}

void dev_gebrd(queue *q, reduction_workspace workspace, batch T)
{
    reduce(q, gebrd_operation(NULL), 8.0 / 3 * (double)T.shape.m, (reduction_args){workspace, T});
}

/* A smaller matrix may have more slices, which the bound allows for. */
bool takes_hetrd_panels(const queue *q, dim n, mat_type type)
{
    device_info card;
    if (!describe_kernel_card(q->device, &card))
        return false;
    const panel_layout layout = panel_layout_for(round_up(n, REDUCTION_GRANULE), type, card.multiprocessors);
    const dim elements = panel_sum_elements(layout) + (dim)layout.slices * layout.side + panel_scalar_elements();
    return elements * type_size(type) <= (dim)card.shared_per_block_optin;
}

dim hetrd_panel_width(void) { return HETRD_PANEL; }

panel_workspace panel_alloc(queue *q, dim n, mat_type type)
{
    scope *s = q->scope;
    if (n == 0)
        return (panel_workspace){0};
    const dim rows = round_up(n, REDUCTION_GRANULE), most_tiles = (dim)MOST_PANEL_RANGES * (MOST_PANEL_RANGES + 1) / 2;
    return (panel_workspace){
        scope_alloc(s, q->device, rows, (dim)2 * HETRD_PANEL, type),
        scope_alloc(s, q->device, rows, MOST_PANEL_RANGES + 2, type),
        scope_alloc(s, q->device, dim_max(most_tiles, (dim)2 * HETRD_PANEL), MOST_PANEL_RANGES + 2, type),
        scope_alloc(s, q->device, (HETRD_PANEL + 3) * (dim)sizeof(int), 1, TYPE_BYTE)};
}

/* The columns of V and W alternate in the workspace. */
panel_factors dev_hetrd_panel(queue *q, panel_workspace workspace, mat A, mat T, mat tau)
{
    assert(A.m == A.n && tau.n < A.n && tau.n <= HETRD_PANEL && !A.transposed);
    const hetrd_panel_args args = {workspace, A, T, tau};
    const double flops = flops_of(batch_of_one(A), 2 * (double)tau.n);
    dev_clear(q, workspace.counters);
    queue_submit(q, TASK(hetrd_panel, args, flops, writes(FULL, A), writes(FULL, T), writes(FULL, tau),
                         writes(FULL, workspace.VW), writes(FULL, workspace.counters)));
    const mat VW = workspace.VW, from_w = cols_of(VW, span_of(1, VW.n));
    return (panel_factors){mat_view(VW.data, A.m, tau.n, 2 * VW.ld, VW.type, VW.device),
                           mat_view(from_w.data, A.m, tau.n, 2 * VW.ld, VW.type, VW.device)};
}

void dev_apply_reflectors(queue *q, reduction_workspace workspace, mat_side side, batch E, batch C)
{
    const dim shift = side == RIGHT || is_empty_batch(workspace.X[RIGHT]);
    const reflectors_args args = {workspace.X[side], batch_cols(workspace.tau, span_of(side, side + 1)), shift, E, C};
    assert(is_empty_batch(C) || C.shape.m == args.V.shape.m);
    queue_submit(q, TASK(apply_reflectors, args, flops_of(C, 2 * (double)args.tau.shape.m), reads_all(args.V),
                         reads_all(args.tau), reads_all(E), writes_all(C)));
}
