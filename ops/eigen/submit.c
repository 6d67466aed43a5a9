#include "ops/eigen/args.h"

#include "control/devices.h"
#include "control/profile.h"
#include "ops/batched/batched.h"
#include "ops/batched/operands.h"
#include "ops/eigen/merge/state.h"
#include "ops/ops.h"

static bool is_on_cpu(const queue *q) { return q->device == HOST || !active_backend()->has_devices; }

void dev_antitranspose(queue *q, mat A)
{
    assert(A.m == A.n);
    const antitranspose_args args = {part_flipped_like(LOWER, A), stored(A)};
    queue_submit(q, TASK(antitranspose, args, 0, writes(LOWER, A)));
}

dim chase_width(mat_type type)
{
    return dim_min(type == TYPE_Z ? WIDE_BAND / 2 : WIDE_BAND, active_profile()->widest_band);
}

chase_workspace chase_alloc(queue *q, bool is_triangular, dim n, dim b, mat_type type)
{
    const dim above = is_triangular ? b : 0;
    const dim slot_bytes = 2 * round_up(type_size(type), 8);
    return (chase_workspace){
        is_triangular, above, scope_alloc(q->scope, q->device, above + 2 * b, n, type),
        scope_alloc(q->scope, q->device, n * (dim)sizeof(int), 1, TYPE_BYTE),
        scope_alloc(q->scope, q->device, round_up(n, b) * CHASE_SLOTS_PER_ROW * slot_bytes, 1, TYPE_BYTE)};
}

void dev_chase(queue *q, mat A, chase_workspace workspace, mat reflectors)
{
    assert(A.n == workspace.band.n && workspace.band.m == workspace.above + 2 * chase_width(A.type) &&
           !reflectors.transposed);
    const chase_args args = {A, workspace, reflectors};
    dev_clear(q, workspace.progress);
    dev_clear(q, workspace.exchange);
    const double flops = (is_complex(A.type) ? 12.0 : 3.0) * (double)A.n * (double)A.n * (double)workspace.band.m;
    queue_submit(q, TASK(chase, args, flops, reads(LOWER, A), writes(FULL, workspace.band),
                         writes(FULL, workspace.progress), writes(FULL, workspace.exchange),
                         writes(workspace.is_triangular ? FULL : STRICTLY_UPPER, reflectors)));
}

void dev_form_diamonds(queue *q, mat reflectors, dim first_sweep, mat D)
{
    assert(D.n == 2 * chase_width(D.type) && reflectors.n - D.m > first_sweep && !D.transposed);
    const diamond_args args = {reflectors, first_sweep, D};
    queue_submit(q, TASK(form_diamonds, args, 0, reads(STRICTLY_UPPER, reflectors), writes(FULL, D)));
}

merge_workspace merge_alloc(queue *q, bool is_bidiagonal, dim n, dim count)
{
    return (merge_workspace){is_bidiagonal, batch_alloc(q, n, 2, TYPE_D, count), batch_alloc(q, n, 1, TYPE_D, count),
                             batch_alloc(q, n * MERGE_STATE_BYTES_PER_ROW, 1, TYPE_BYTE, count)};
}

dim largest_leaf(void) { return dim_min(LARGEST_LEAF, active_profile()->divide_and_conquer_leaf); }

void dev_solve_leaves(queue *q, merge_workspace workspace, dim leaves, batch left, batch right)
{
    const leaves_args args = {workspace, leaves, {[LEFT] = left, [RIGHT] = right}};
    queue_submit(q, TASK(solve_leaves, args, 0, reads_all(workspace.T), writes_all(workspace.values),
                         writes_all(workspace.state), writes_all(left), writes_all(right)));
}

void dev_merge(queue *q, merge_workspace workspace, dim parents)
{
    const merge_args args = {workspace, parents};
    queue_submit(
        q, TASK(merge, args, 0, reads_all(workspace.T), writes_all(workspace.values), writes_all(workspace.state)));
}

void dev_merged_vectors(queue *q, merge_workspace workspace, dim parents, vector_request wanted)
{
    assert(wanted.M.shape.m == workspace.T.shape.m && !is_complex(wanted.M.shape.type) && !wanted.M.pointers);
    const merge_args args = {workspace, parents, wanted};
    queue_submit(q, TASK(merged_vectors, args, 0, reads_all(workspace.state), writes_all(wanted.M)));
}

void dev_merge_product(queue *q, dim parents, batch Q, batch M, batch C)
{
    assert(same_shape(M.shape, C.shape) && !C.shape.transposed);
    if (C.count == 1 && !C.m && !C.left_out && Q.shape.n >= active_profile()->level3.separate_products_from_order) {
        for (dim child = 0; child < 2 * parents; child++) {
            const child_product k = product_of_child(C.shape.m, C.shape.n, parents, child);
            dev_normwise_product(q, at(Q.shape, k.rows, span_less(k.rows, k.rows.lo)), at(M.shape, k.rows, k.cols),
                                 at(C.shape, k.rows, k.cols));
        }
        return;
    }
    const merge_product_args args = {parents, Q, M, C};
    queue_submit(
        q, TASK(merge_product, args, flops_of(C, 2 * (double)Q.shape.n), reads_all(Q), reads_all(M), writes_all(C)));
}

void dev_find_values(queue *q, mat_type type, merge_workspace workspace)
{
    const values_args args = {workspace, is_single(type), is_on_cpu(q)};
    queue_submit(q, TASK(find_values, args, 0, reads_all(workspace.T), writes_all(workspace.values),
                         writes_all(workspace.state)));
}
