/* Blocked Householder QR with a look-ahead of one panel, as in LAPACK's geqrf. On several devices, the columns are
 * block-cyclic. */
#include "ops/panel/panel.h"
#include "src/layout/transfer.h"
#include "src/qr/like_terms.h"
#include "src/qr/panel.h"
#include "src/qr/qr.h"

typedef struct {
    reflector reflectors[2]; /* `update` still applies one while `panel` makes the next */
    apply_workspace for_trailing;
    qr_workspace panel;
    mat tau;
} geqrf_workspace;

/* For the device d, and panels of up to nb columns. The root works in the caller's tau. */
static geqrf_workspace geqrf_workspace_alloc(device_group panel, int d, qr_method method, const cyclic *A, dim nb,
                                             mat tau)
{
    queue *q = panel.q[d];
    const dim second_nb = dim_min(nb, panel.count > 1 ? nb : tau.n - nb);
    return (geqrf_workspace){{reflector_alloc(q, A->m, nb, tau.type), reflector_alloc(q, A->m, second_nb, tau.type)},
                             apply_alloc(q, nb, A->part[d].n, tau.type),
                             qr_workspace_alloc(q, method, REFLECT_NOISE, A->m, nb, tau.type),
                             d == 0 ? tau : scope_alloc(q->scope, q->device, 1, tau.n, tau.type)};
}

/* The owner of the columns k factors them, and every device gets their block reflector in H. tau goes to the root. */
static void factor_and_broadcast_panel(device_group panel, const geqrf_workspace *work, const cyclic *A, span k,
                                       int parity, reflector *H)
{
    const int owner = owner_of(A->layout, k.lo);
    const mat P = local_window(A, owner, span_of(k.lo, A->m), k), tau = cols_of(work[owner].tau, k);
    per_device V = {0}, T = {0};
    FOR_EACH_DEVICE (d, panel) {
        H[d] = reflector_part(work[d].reflectors[parity], P.m, P.n);
        V.on[d] = H[d].V;
        T.on[d] = H[d].T;
    }
    factor_qr_panel(panel.q[owner], &work[owner].panel, k.lo, k.hi < A->n, P, tau, H[owner]);
    if (k.hi < A->n) {
        broadcast(panel, owner, V);
        broadcast(panel, owner, T);
    }
    dev_copy(panel.q[owner], tau, cols_of(work[0].tau, k));
}

/* Scales A's columns into the safe range, in a way that does not delay the first panel. That panel scales its own
 * `width` columns, while `update` scales the others. Or else `sizes` leaves out the first leaf, which needs no
 * scaling, and all later columns are scaled while that leaf is factored. */
static void start_scaling(queue *update, qr_workspace *panel, dim width, mat sizes, mat A)
{
    if (sizes.m < A.n) {
        panel->beside_first_leaf.q = update;
        panel->beside_first_leaf.sizes = sizes;
        panel->beside_first_leaf.columns = cols_of(A, span_of(A.n - sizes.m, A.n));
        return;
    }
    const span later = {width, A.n};
    panel->sizes = rows_of(sizes, span_of(0, width));
    dev_scale_columns(update, rows_of(sizes, later), cols_of(A, later));
}

static block_size_id native_widths(const queue *q, const cyclic *A)
{
    return takes_deep_blocks(q, A->part[0].type) ? NB_DEEP_GEQRF : NB_NATIVE_GEQRF;
}

/* The main loop, on a low-priority and a high-priority queue of each device.
 *
 *          k   lookahead  trailing
 *    k [   P       N         T     ]   `panel` factors P and applies H only to the look-ahead panel N, so that it
 *      [   P       N         T     ]   can factor N while `update` is still busy with the trailing matrix T.
 */
static void factor(device_group update, qr_method method, const cyclic *A, per_device sizes, mat tau, mat destination)
{
    const block_size_id widths = method == HYBRID ? NB_HYBRID_GEQRF : native_widths(update.q[0], A);
    const dim nb = span_len(panel_from(A, widths, 0));
    const bool in_runs = method != NATIVE_WITH_NO_WAIT && factorization_has_like_terms(update.q[0], A->part[0]);
    const device_group panel = group_in_role(update, HIGH_PRIORITY);
    write_back finished = write_back_open(update.q[0], panel.q[0], A->part[0], destination);
    group_wait(panel, update);
    geqrf_workspace work[MAX_DEVICES] = {0};
    FOR_EACH_DEVICE (d, panel) {
        work[d] = geqrf_workspace_alloc(panel, d, method, A, nb, tau);
        work[d].for_trailing.in_runs = work[d].panel.apply.in_runs = in_runs;
    }

    for (int d = 0; d < update.count && !is_empty(sizes.on[0]); d++)
        start_scaling(update.q[d], &work[d].panel, span_len(local_span(A->layout, d, span_of(0, nb))), sizes.on[d],
                      A->part[d]);

    int parity = 0;
    for (span k = panel_from(A, widths, 0); span_len(k) > 0 && scope_ok(scope_of(update)); parity = !parity) {
        const span rows = {k.lo, A->m}, lookahead = panel_from(A, widths, k.hi), trailing = {lookahead.hi, A->n};
        reflector H[MAX_DEVICES] = {0};
        factor_and_broadcast_panel(panel, work, A, k, parity, H); /* P = H R */
        write_back_send(&finished, FULL, span_of(0, A->m), k);

        group_wait(update, panel); /* T needs H */
        group_wait(panel, update); /* N was part of the previous T */

        /* N = H^H N */
        FOR_EACH_DEVICE (d, panel)
            reflector_apply(panel.q[d], reflector_adjoint(H[d]), work[d].panel.apply,
                            local_window(A, d, rows, lookahead));
        /* T = H^H T */
        FOR_EACH_DEVICE (d, update)
            reflector_apply(update.q[d], reflector_adjoint(H[d]), work[d].for_trailing,
                            local_window(A, d, rows, trailing));
        k = lookahead;
    }
    group_wait(update, panel);
    root_wait(update);
    write_back_send(&finished, FULL, span_of(0, A->m), span_of(tau.n, A->n));
    write_back_close(&finished);
}

static qr_method default_method(const queue *q) { return panels_on_device(q) ? NATIVE : HYBRID; }

void geqrf_in_range(device_group group, const cyclic *A, mat tau, mat destination)
{
    factor(group, default_method(group.q[0]), A, (per_device){0}, tau, destination);
}

/* Takes the scaling out of R, a block of columns at a time. */
static void unscale_r(device_group group, const cyclic *A, per_device sizes)
{
    for (dim j = 0; j < A->n; j += A->layout.nb) {
        const int d = owner_of(A->layout, j);
        const span k = span_block(j, A->layout.nb, A->n), above = {0, dim_min(j, A->m)};
        const mat local_sizes = rows_of(sizes.on[d], local_span(A->layout, d, k));
        dev_rescale(group.q[d], FULL, (mat){0}, local_sizes, local_window(A, d, above, k));
        dev_rescale(group.q[d], UPPER, (mat){0}, local_sizes, local_window(A, d, span_of(above.hi, A->m), k));
    }
}

void geqrf_cyclic(device_group group, const cyclic *A, mat tau)
{
    per_device sizes = {0};
    FOR_EACH_DEVICE (d, group)
        sizes.on[d] = sizes_alloc(scope_of(group), group.q[d]->device, BY_NORM, A->part[d].n);
    factor(group, default_method(group.q[0]), A, sizes, tau, A->part[0]);
    unscale_r(group, A, sizes);
    root_wait(group);
}

void geqrf_scaled(queue *q, mat A, mat sizes, mat tau, mat destination)
{
    const cyclic whole = undivided(A);
    factor(single_device(q), default_method(q), &whole, on_one_device(sizes), tau, destination);
}

/* A leaf keeps its own columns in range. This is the width of the first leaf, or 0 if the first panel may be
 * factored without leaves. */
static dim first_leaf_width(const queue *q, qr_method method, const cyclic *A)
{
    const dim nb = span_len(panel_from(A, native_widths(q, A), 0));
    const bool has_leaves =
        method == NATIVE_WITH_NO_WAIT || (method == NATIVE && !suits_cholesky_qr(q, true, A->m, nb));
    return has_leaves ? dim_min(leaf_width(q, A->part[0].type, A->m), nb) : 0;
}

static void scale_and_factor(queue *q, qr_method method, mat A, mat tau, mat destination)
{
    const cyclic whole = undivided(A);
    const span scaled = {first_leaf_width(q, method, &whole), A.n};
    const system_scaling scaling = system_scaling_alloc(q, BY_NORM, cols_of(A, scaled), destination, 0);
    factor(single_device(q), method, &whole, on_one_device(scaling.of_A), tau, destination);
    unscale_triangle(q, scaling, A, destination);
}

void geqrf(queue *q, mat A, mat tau, mat destination) { scale_and_factor(q, default_method(q), A, tau, destination); }
void geqrf_async(queue *q, mat A, mat tau) { scale_and_factor(q, NATIVE_WITH_NO_WAIT, A, tau, A); }
