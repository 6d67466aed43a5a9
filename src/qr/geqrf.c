#include "control/transfer.h"
#include "src/qr/panel.h"
#include "src/qr/qr.h"

typedef struct {
    reflector reflectors[2]; /* `update` still applies one while `panel` makes the next */
    apply_room for_rest;
    qr_room panel;
    mat tau;
} room;

/* The holder of the columns k factors them, and H gets a copy on every device. tau goes to the leader. */
static void factor_and_share(fleet panel, const room *rooms, const cyclic *A, span k, int turn, reflector *H)
{
    const int holder = holder_of(A->deal, k.lo);
    const mat P = held_at(A, holder, span_of(k.lo, A->m), k), tau = cols_of(rooms[holder].tau, k);
    copies V = {0}, T = {0};
    FOR_EACH_DEVICE (d, panel) {
        H[d] = reflector_part(rooms[d].reflectors[turn], P.m, P.n);
        V.on[d] = H[d].V;
        T.on[d] = H[d].T;
    }
    factor_qr_panel(panel.q[holder], &rooms[holder].panel, k.lo, k.hi < A->n, P, tau, H[holder]);
    if (k.hi < A->n) {
        broadcast(panel, holder, V);
        broadcast(panel, holder, T);
    }
    dev_copy(panel.q[holder], tau, cols_of(rooms[0].tau, k));
}

/*         k   next  rest
 *     k [ P    N     T  ]   `panel` factors P and applies its reflector to N alone,
 *       [ P    N     T  ]   so that it can start on N while `update` works through T.
 */
static void factor(fleet update, qr_method method, const cyclic *A, mat tau, mat home)
{
    const block_size_id widths = method == HYBRID ? NB_HYBRID_GEQRF : NB_NATIVE_GEQRF;
    const dim nb = span_len(panel_from(A, widths, 0)), second_nb = dim_min(nb, update.count > 1 ? nb : tau.n - nb);
    const fleet panel = fleet_in_role(update, URGENT);
    outlet out = outlet_open(update.q[0], panel.q[0], A->part[0], home);
    fleet_after(panel, update);
    room rooms[MAX_DEVICES] = {0};
    FOR_EACH_DEVICE (d, panel) {
        queue *q = panel.q[d];
        rooms[d] = (room){{reflector_alloc(q, A->m, nb, tau.type), reflector_alloc(q, A->m, second_nb, tau.type)},
                          apply_alloc(q, nb, A->part[d].n, tau.type),
                          qr_room_alloc(q, method, REFLECT_NOISE, A->m, nb, tau.type),
                          d == 0 ? tau : scope_alloc(q->scope, q->device, 1, tau.n, tau.type)};
    }

    int turn = 0;
    for (span k = panel_from(A, widths, 0); span_len(k) > 0 && scope_ok(scope_of(update)); turn = !turn) {
        const span rows = {k.lo, A->m}, next = panel_from(A, widths, k.hi), rest = {next.hi, A->n};
        reflector H[MAX_DEVICES] = {0};
        factor_and_share(panel, rooms, A, k, turn, H);
        outlet_send(&out, FULL, span_of(0, A->m), k);

        fleet_after(update, panel); /* T needs H */
        fleet_after(panel, update); /* N was part of the previous T */

        FOR_EACH_DEVICE (d, panel)
            reflector_apply(panel.q[d], reflector_adjoint(H[d]), rooms[d].panel.apply, held_at(A, d, rows, next));
        FOR_EACH_DEVICE (d, update)
            reflector_apply(update.q[d], reflector_adjoint(H[d]), rooms[d].for_rest, held_at(A, d, rows, rest));
        k = next;
    }
    fleet_after(update, panel);
    fleet_report(update);
    outlet_send(&out, FULL, span_of(0, A->m), span_of(tau.n, A->n));
    outlet_close(&out);
}

void geqrf_cyclic(fleet f, const cyclic *A, mat tau, mat home)
{
    factor(f, panels_on_device(f.q[0]) ? NATIVE : HYBRID, A, tau, home);
}

void geqrf(queue *q, mat A, mat tau, mat home)
{
    const cyclic whole = undivided(A);
    geqrf_cyclic(alone(q), &whole, tau, home);
}

void geqrf_async(queue *q, mat A, mat tau)
{
    const cyclic whole = undivided(A);
    factor(alone(q), NATIVE_WITH_NO_WAIT, &whole, tau, A);
}
