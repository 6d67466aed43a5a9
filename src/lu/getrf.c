/* Right-looking blocked LU with partial pivoting and a look-ahead of one panel, as in LAPACK's getrf. On several
 * devices, the columns are block-cyclic.
 *
 * Swaps of single elements are slow. So a large square matrix is transposed in place and stored by rows meanwhile, and
 * its panels are factored in a copy. Any other large one has the rows of L swapped only at the end, in one pass. */
#include "ops/panel/cpu.h"
#include "src/common/tuning.h"
#include "src/layout/transfer.h"
#include "src/lu/lu.h"
#include "src/lu/panel.h"

void apply_lu_panel(queue *q, mat P, mat pivots, span k, mat C)
{
    const span below = {k.hi, C.m};
    if (!is_empty(pivots))
        dev_swap_rows_down(q, pivots, k, C);
    dev_trsm(q, LEFT, LOWER, UNIT, 1, top_left(P, P.n, P.n), rows_of(C, k)); /* C(k, :) = inv(L(k, k)) C(k, :) */
    /* C(below, :) -= L(below, k) C(k, :) */
    dev_gemm(q, -1, rows_of(P, span_of(P.n, P.m)), rows_of(C, k), 1, rows_of(C, below));
}

typedef struct {
    block_size_id widths;
    bool by_rows, swaps_l_early;
    lu_workspace panel[MAX_DEVICES];
    per_device offsets;     /* the permutation that swap_rows_of_l builds up */
    per_device spare[2];    /* for copies of panels, by parity. The first also serves a single device */
    system_scaling scaling; /* of the columns on the only device. It may be empty */
    mat B;                  /* right-hand sides, whose sizes go to scaling.of_B. It may be empty */
} getrf_workspace;

/* Otherwise write-back sends the rows of U as they are finished, which rules out putting work off or moving them. */
static bool stays_on_one_device(device_group group, const cyclic *A, mat destination)
{
    return group.count == 1 && A->part[0].device == destination.device;
}

static getrf_workspace getrf_workspace_alloc(device_group group, bool on_device, bool pivoting, const cyclic *A,
                                             mat destination)
{
    const block_size_id native = takes_deep_blocks(group.q[0], A->part[0].type) ? NB_DEEP_GETRF : NB_NATIVE_GETRF;
    getrf_workspace work = {on_device ? native : pivoting ? NB_HYBRID_GETRF : NB_HYBRID_POTRF};
    const dim nb = span_len(panel_from(A, work.widths, 0));
    const bool may_reorder = on_device && pivoting && stays_on_one_device(group, A, destination);
    work.by_rows = may_reorder && lu_stores_by_rows(A->part[0]);
    work.swaps_l_early = may_reorder && lu_swaps_l_early(A->part[0]);
    const dim swapped_rows = pivoting && !work.swaps_l_early && nb < dim_min(A->m, A->n) ? A->m : 0,
              received_rows = group.count > 1 ? A->m : 0;
    FOR_EACH_DEVICE (d, group)
        work.panel[d] = lu_workspace_alloc(group.q[d], on_device, pivoting, A->m, nb, A->part[0].type);
    work.offsets = per_device_alloc(group, swapped_rows, 1, (mat){.type = TYPE_PIVOT});
    work.spare[0] = per_device_alloc(group, work.by_rows ? A->m : dim_max(swapped_rows, received_rows), nb, A->part[0]);
    work.spare[1] = per_device_alloc(group, received_rows, nb, A->part[0]);
    return work;
}

/* Each panel of L still lacks the swaps of all later panels. Going from right to left, this composes them into one
 * permutation, so that a single gather applies them to a panel. */
static void swap_rows_of_l(device_group group, const getrf_workspace *work, const cyclic *A, per_device pivots,
                           write_back *finished)
{
    const dim order = dim_min(A->m, A->n);
    FOR_EACH_DEVICE (d, group)
        dev_clear(group.q[d], work->offsets.on[d]);
    for (span k = {order, order}; k.lo > 0;) {
        const span later = k;
        k = panel_before(A, work->widths, k.lo);
        const span below = {k.hi, A->m};
        for (int d = 0; d < group.count && !is_empty(pivots.on[0]) && span_len(later) > 0; d++) {
            const mat L = local_window(A, d, below, k), gathered = top_left(work->spare[0].on[d], L.m, L.n);
            dev_trace_rows(group.q[d], pivots.on[d], later, FORWARD, work->offsets.on[d]);
            dev_gather_rows(group.q[d], rows_of(work->offsets.on[d], below), L, gathered);
            dev_assign(group.q[d], FULL, gathered, L);
        }
        write_back_send(finished, FULL, below, k);
    }
}

static mat panel_copy(const getrf_workspace *work, const cyclic *A, int d, span k, int parity)
{
    return top_left(work->spare[work->by_rows ? 0 : parity].on[d], A->m - k.lo, span_len(k));
}

/* For storage by rows. */
static mat panel_in_place(const cyclic *A, span k) { return local_window(A, 0, span_of(k.lo, A->m), k); }
static void copy_panel(queue *q, const getrf_workspace *work, const cyclic *A, span k)
{
    dev_assign(q, FULL, panel_in_place(A, k), panel_copy(work, A, 0, k, 0));
}

/* The owner of the columns k factors them, and every device gets their pivots, and a copy in P. */
static dim factor_and_broadcast_panel(device_group panel, const getrf_workspace *work, const cyclic *A,
                                      per_device pivots, span k, int parity, per_device *P)
{
    const int owner = owner_of(A->layout, k.lo);
    const span rows = {k.lo, A->m};
    FOR_EACH_DEVICE (d, panel)
        P->on[d] = d == owner && !work->by_rows ? local_window(A, d, rows, k) : panel_copy(work, A, d, k, parity);
    if (!is_empty(pivots.on[0]))
        pivots = per_device_at(panel, pivots, k, span_of(0, 1));
    const dim zero_pivot = factor_lu_panel(panel.q[owner], &work->panel[owner], k.lo, P->on[owner], pivots.on[owner]);
    broadcast(panel, owner, *P);
    broadcast(panel, owner, pivots);
    return zero_pivot;
}

/* The main loop, on up to three queues of each device.
 *
 *          k   lookahead  trailing  deferred
 *    k [   P       N         T         D     ]
 *      [   P       N         T         D     ]
 *
 * `panel` factors P and applies it only to the look-ahead panel N, so that it can factor N while `update` is still
 * busy with the trailing matrix T. The update of the last columns, D, is deferred: it has the lowest priority, and
 * so fills the idle time of later steps. */
static dim factor(device_group group, const getrf_workspace *work, const cyclic *given, per_device pivots,
                  mat destination)
{
    cyclic current = *given, *const A = &current;
    span deferred = {A->n - (stays_on_one_device(group, A, destination) ? deferred_columns(group.q[0], A->part[0]) : 0),
                     A->n};
    const device_group panel = group_in_role(group, HIGH_PRIORITY),
                       update = deferred.lo < A->n ? group_in_role(group, MIDDLE_PRIORITY) : group;
    write_back finished = write_back_open(group.q[0], panel.q[0], A->part[0], destination);
    dev_scale_columns(group.q[0], work->scaling.of_A, A->part[0]);
    const span first = panel_from(A, work->widths, 0);
    if (work->by_rows)
        copy_panel(group.q[0], work, A, first);
    group_wait(panel, group);
    if (work->by_rows) { /* this overlaps the first panel */
        dev_reflect(group.q[0], SYMMETRIC, FULL, A->part[0]);
        A->part[0] = transposed(A->part[0]);
        group_wait(update, group);
    }

    dim info = 0;
    int parity = 0;
    for (span k = first; span_len(k) > 0 && scope_ok(scope_of(group)); parity = !parity) {
        const span lookahead = panel_from(A, work->widths, k.hi);
        per_device P = {0};
        /* P = L U, with row swaps */
        const dim zero_pivot = factor_and_broadcast_panel(panel, work, A, pivots, k, parity, &P);
        info = info ? info : zero_pivot;
        if (k.lo == 0) /* this overlaps the first panel, while the queue is idle */
            dev_column_sizes(group.q[0], FULL, work->B, work->scaling.of_B);
        if (zero_pivot && is_empty(pivots.on[0]))
            break;
        if (lookahead.hi > deferred.lo) { /* N has reached D, which joins T */
            group_wait(update, group);
            deferred.lo = A->n;
        }
        group_wait(update, panel); /* T needs P */
        group_wait(panel, update); /* N was part of the previous T */
        if (work->by_rows)
            dev_assign(update.q[0], FULL, P.on[0], panel_in_place(A, k));
        group_wait(group, update); /* D needs P too */

        /* For each X of N, T and D: swap its rows, X(k, :) = inv(L(k, k)) X(k, :), and then X(below, :) -= L(below,
         * k) X(k, :). */
        FOR_EACH_DEVICE (d, group)
            apply_lu_panel(panel.q[d], P.on[d], pivots.on[d], k, local_columns(A, d, lookahead));
        if (work->by_rows) { /* N takes over P's copy */
            P.on[0] = panel_in_place(A, k);
            group_wait(panel, update);
            copy_panel(panel.q[0], work, A, lookahead);
        }
        FOR_EACH_DEVICE (d, group) {
            const span trailing = {lookahead.hi, deferred.lo};
            apply_lu_panel(update.q[d], P.on[d], pivots.on[d], k, local_columns(A, d, trailing));
            apply_lu_panel(group.q[d], P.on[d], pivots.on[d], k, local_columns(A, d, deferred));
        }
        if (work->swaps_l_early)
            dev_swap_rows_down(group.q[0], pivots.on[0], k, local_columns(A, 0, span_of(0, k.lo)));
        write_back_send(&finished, FULL, k, span_of(k.lo, A->n));
        k = lookahead;
    }
    group_wait(group, update);
    group_wait(group, panel);
    if (!work->swaps_l_early)
        swap_rows_of_l(group, work, A, pivots, &finished);
    if (work->by_rows)
        dev_reflect(group.q[0], SYMMETRIC, FULL, given->part[0]);
    write_back_close(&finished);
    return info;
}

void getrf_async(queue *q, mat A, mat pivots, mat info)
{
    const cyclic whole = undivided(A);
    getrf_workspace work = getrf_workspace_alloc(single_device(q), true, true, &whole, A);
    work.panel[0].info = info;
    dev_clear(q, info);
    factor(single_device(q), &work, &whole, on_one_device(pivots), A);
}

static dim factor_and_wait(device_group group, const cyclic *A, system_scaling scaling, mat B, per_device pivots,
                           mat destination)
{
    const bool on_device = panels_on_device(group.q[0]);
    getrf_workspace work = getrf_workspace_alloc(group, on_device, !is_empty(pivots.on[0]), A, destination);
    const per_device info = infos_alloc(group, on_device);
    FOR_EACH_DEVICE (d, group)
        work.panel[d].info = info.on[d];
    work.scaling = scaling;
    work.B = B;
    const dim cpu_info = factor(group, &work, A, pivots, destination);
    return on_device ? fetch_first_info(group, info) : cpu_info;
}

dim getrf_cyclic(device_group group, const cyclic *A, per_device pivots, mat destination)
{
    return factor_and_wait(group, A, (system_scaling){0}, (mat){0}, pivots, destination);
}

dim getrf_scaled(queue *q, mat A, system_scaling scaling, mat B, mat pivots, mat destination)
{
    const cyclic whole = undivided(A);
    if (A.device != HOST || is_empty(pivots))
        return factor_and_wait(single_device(q), &whole, scaling, B, on_one_device(pivots), destination);
    dev_scale_columns(q, scaling.of_A, A);
    dev_column_sizes(q, FULL, B, scaling.of_B);
    return cpu_getrf_whole(q->scope, A, pivots);
}

dim getrf(queue *q, mat A, mat pivots, mat destination)
{
    return getrf_scaled(q, A, (system_scaling){0}, (mat){0}, pivots, destination);
}
