/* Right-looking blocked Cholesky with a look-ahead of one panel, as in LAPACK's potrf. On several devices, the rows
 * are block-cyclic. */
#include "ops/panel/cpu.h"
#include "src/cholesky/cholesky.h"
#include "src/cholesky/panel.h"
#include "src/common/tuning.h"
#include "src/layout/transfer.h"

typedef struct {
    block_size_id widths;
    cholesky_workspace panel[MAX_DEVICES];
    per_device gathered[2]; /* whole panels, on several devices. `update` reads one while `panel` fills the other */
    per_device staging;     /* for gather_rows */
} potrf_workspace;

static potrf_workspace potrf_workspace_alloc(device_group group, const cyclic *A, per_device info)
{
    const mat_type type = A->part[0].type;
    const block_size_id deep = is_complex(type) ? NB_DEEP_COMPLEX_POTRF : NB_DEEP_POTRF,
                        native = takes_deep_blocks(group.q[0], type) ? deep : NB_NATIVE_POTRF;
    potrf_workspace work = {is_empty(info.on[0]) ? NB_HYBRID_POTRF : native};
    const dim nb = span_len(panel_from(A, work.widths, 0)), gathered_rows = group.count > 1 ? A->m : 0;
    FOR_EACH_DEVICE (d, group)
        work.panel[d] = cholesky_workspace_alloc(group.q[d], info.on[d], A->m, nb, A->part[0]);
    work.gathered[0] = per_device_alloc(group, gathered_rows, nb, A->part[0]);
    work.gathered[1] = per_device_alloc(group, gathered_rows, nb, A->part[0]);
    work.staging = per_device_alloc(group, local_below(A->layout, 0, gathered_rows), nb, A->part[0]);
    return work;
}

/* Gathers the columns k on one device, factors them there, and gives every device a whole copy in P. That device
 * rotates from step to step. */
static dim factor_and_broadcast_panel(device_group panel, const potrf_workspace *work, const cyclic *A, span k,
                                      int step, per_device *P)
{
    const int root = step % panel.count;
    const span rows = {k.lo, A->m};
    FOR_EACH_DEVICE (d, panel)
        P->on[d] = local_window(A, d, rows, k);
    const per_device local = *P;
    if (panel.count > 1) {
        *P = per_device_at(panel, work->gathered[step % 2], span_of(0, span_len(rows)), span_of(0, span_len(k)));
        gather_rows(panel, root, A->layout, k.lo, local, work->staging.on[root], P->on[root]);
    }
    const dim info = factor_cholesky_panel(panel.q[root], work->panel[root], k.lo, P->on[root]);
    broadcast(panel, root, *P);
    for (int d = 0; d < panel.count && panel.count > 1; d++)
        dev_pack_rows(panel.q[d], LOWER, local_rows_of(A->layout, d, k.lo), P->on[d], local.on[d]);
    return info;
}

/* A(:, cols) -= P P(cols, :)^H, in the lower triangle and the local rows of the device d. P is the factored panel k. */
static void herk_update(queue *q, const cyclic *A, int d, mat P, span k, span cols)
{
    const span rows = {cols.lo, A->m};
    dev_stair_update(q, local_rows_of(A->layout, d, cols.lo), -1, local_window(A, d, rows, k),
                     rows_of(P, span_less(cols, k.lo)), 1, local_window(A, d, rows, cols));
}

/* The main loop, on a low-priority and a high-priority queue of each device.
 *
 *                  k   lookahead  trailing
 *    k         [   P                       ]   `panel` factors P and then updates only the look-ahead panel N,
 *    lookahead [   P       N               ]   so that it can factor N while `update` is still busy with
 *    trailing  [   P       N         T     ]   the trailing matrix T.
 */
static dim factor(device_group update, const cyclic *A, per_device info_on_device, mat destination)
{
    const potrf_workspace work = potrf_workspace_alloc(update, A, info_on_device);
    const device_group panel = group_in_role(update, HIGH_PRIORITY);
    write_back finished = write_back_open(update.q[0], panel.q[0], A->part[0], destination);
    group_wait(panel, update);

    dim info = 0;
    int step = 0;
    for (span k = panel_from(A, work.widths, 0); span_len(k) > 0 && scope_ok(scope_of(update)); step++) {
        const span lookahead = panel_from(A, work.widths, k.hi), trailing = {lookahead.hi, A->n};
        per_device P = {0};
        info = factor_and_broadcast_panel(panel, &work, A, k, step, &P); /* A(k, k) = L L^H, and P = A(:, k) inv(L)^H */
        write_back_send(&finished, LOWER, span_of(k.lo, A->m), k);
        if (info != 0)
            break;

        group_wait(update, panel); /* T needs P */
        group_wait(panel, update); /* N was part of the previous T */

        FOR_EACH_DEVICE (d, panel)
            herk_update(panel.q[d], A, d, P.on[d], k, lookahead); /* N -= P P(lookahead, :)^H */
        FOR_EACH_DEVICE (d, update)
            herk_update(update.q[d], A, d, P.on[d], k, trailing); /* T -= P P(trailing, :)^H */
        k = lookahead;
    }
    group_wait(update, panel);
    write_back_close(&finished);
    return info;
}

void potrf_async(queue *q, mat A, mat info)
{
    const cyclic whole = undivided(A);
    dev_clear(q, info);
    factor(single_device(q), &whole, on_one_device(info), A);
}

dim potrf_cyclic(device_group group, const cyclic *A, mat destination)
{
    const bool on_device = panels_on_device(group.q[0]);
    const per_device info = infos_alloc(group, on_device);
    const dim cpu_info = factor(group, A, info, destination);
    return on_device ? fetch_first_info(group, info) : cpu_info;
}

dim potrf(queue *q, mat A, mat destination)
{
    const cyclic whole = undivided(A);
    return A.device == HOST ? cpu_potrf(q->scope, A) : potrf_cyclic(single_device(q), &whole, destination);
}
