#include "control/devices.h"
#include "control/profile.h"
#include "ops/common/warp_steps.h"
#include "ops/nonsymmetric/args.h"
#include "ops/ops.h"

void dev_find_pattern(queue *q, mat A, mat pattern)
{
    assert(pattern.m == pattern_words(A.m) * (dim)sizeof(uint64_t) && pattern.n == A.n);
    const pattern_args args = {A, pattern};
    queue_submit(q, TASK(find_pattern, args, 0, reads(FULL, A), writes(FULL, pattern)));
}

static void submit_similar(queue *q, const operation *op, similar_args args)
{
    queue_submit(q, TASK_OF(op, args, 0, reads(FULL, args.from.A), reads(FULL, args.from.offsets),
                            reads(FULL, args.from.exponents), writes(FULL, args.to)));
}

void dev_assign_similar(queue *q, similar_matrix from, mat to)
{
    submit_similar(q, assign_similar_operation(NULL), (similar_args){from, to});
}

void dev_similar_exponents(queue *q, similar_matrix of, mat largest)
{
    submit_similar(q, similar_exponents_operation(NULL), (similar_args){of, largest});
}

mat balance_alloc(queue *q, dim n)
{
    return scope_alloc(q->scope, q->device, n + (dim)2 * BALANCED_TOGETHER, 1, TYPE_D);
}

void dev_balance(queue *q, mat workspace, mat A, mat exponents)
{
    const balance_args args = {workspace, A, exponents};
    queue_submit(q, TASK(balance, args, 0, writes(FULL, workspace), writes(FULL, A), writes(FULL, exponents)));
}

void dev_join_blocks(queue *q, mat layout, double least, mat S, mat T)
{
    const form_args args = {layout, S, T, .least = least};
    queue_submit(q, TASK(join_blocks, args, 0, reads(FULL, layout), reads(FULL, S), writes(FULL, T)));
}

void dev_measure_form(queue *q, mat layout, mat S, mat T, mat measures)
{
    const form_args args = {layout, S, T, measures};
    queue_submit(
        q, TASK(measure_form, args, 0, reads(FULL, layout), reads(FULL, S), reads(FULL, T), writes(FULL, measures)));
}

sweep_workspace sweep_alloc(queue *q, mat_type type)
{
    device_info card;
    if (!describe_kernel_card(q->device, &card))
        return (sweep_workspace){0};
    const profile *p = active_profile();
    dim window = dim_min(p->qr_iteration.sweep_window[type], WIDEST_SWEEP_WINDOW);
    while (sweep_shared_elements(window) * type_size(type) > (dim)card.shared_per_block_optin)
        window -= 8;
    const dim bulges = dim_min(p->qr_iteration.chain_bulges[type], window * MOST_CHAIN_BULGES / WIDEST_SWEEP_WINDOW);
    return (sweep_workspace){scope_alloc(q->scope, q->device, window, window * ceil_div(MOST_BULGES, bulges), type),
                             bulges};
}

void dev_sweep(queue *q, sweep_workspace workspace, const shift_set *shifts, span active, span leg, mat H, mat Z)
{
    assert(shifts->bulges > 0 && active.lo <= leg.lo && leg.hi <= active.hi && active.hi <= H.n);
    const sweep_args args = {workspace, *shifts, active, leg, H, Z};
    const double flops =
        (is_complex(H.type) ? 40.0 : 10.0) * shifts->bulges * (double)span_len(leg) * (double)(H.n + Z.m);
    queue_submit(q, TASK(sweep, args, flops, writes(FULL, workspace.U), writes(FULL, H), writes(FULL, Z)));
}

dim split_groups(dim rows) { return ceil_div(rows, GROUP_ROWS); }

void dev_find_splits(queue *q, mat H, mat splits)
{
    assert(splits.m == split_groups(H.n));
    const splits_args args = {H, splits};
    queue_submit(q, TASK(find_splits, args, 0, writes(FULL, H), writes(FULL, splits)));
}

static void submit_shifted(queue *q, shifted_args args, mat given)
{
    assert(span_len(args.rows) <= MOST_SHIFTED_ROWS);
    queue_submit(q, TASK(solve_shifted, args, 0, reads(FULL, args.T), reads(FULL, given), writes(FULL, args.X)));
}

void dev_solve_for_eigenvectors(queue *q, mat T, mat noise, span rows, mat X)
{
    submit_shifted(q, (shifted_args){T, rows, X, .noise = noise}, noise);
}

void dev_solve_shifted(queue *q, mat T, mat shifts, double least_pivot, span rows, mat X)
{
    submit_shifted(q, (shifted_args){T, rows, X, .shifts = shifts, least_pivot}, shifts);
}

void dev_normalize_vectors(queue *q, mat_side side, mat values, mat exponents, mat V)
{
    const vectors_args args = {side, values, V, exponents};
    queue_submit(q, TASK(normalize_vectors, args, 0, reads(FULL, values), reads(FULL, exponents), writes(FULL, V)));
}

void dev_subtract_multiples(queue *q, mat_side side, mat values, int exponent, mat V, mat R)
{
    const vectors_args args = {side, values, V, .R = R, exponent};
    queue_submit(q, TASK(subtract_multiples, args, 0, reads(FULL, values), reads(FULL, V), writes(FULL, R)));
}
