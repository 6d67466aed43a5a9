#include "control/transfer.h"
#include "control/tuning.h"
#include "src/qr/panel.h"
#include "src/qr/qr.h"

/*         k   next  rest
 *     k [ P    N     T  ]   `panel` factors P and applies its reflector to N alone,
 *       [ P    N     T  ]   so that it can start on N while `update` works through T.
 */
static void factor(queue *update, qr_method method, mat A, mat tau, mat home)
{
    const block_size_id widths = method == HYBRID ? NB_HYBRID_GEQRF : NB_NATIVE_GEQRF;
    const dim order = dim_min(A.m, A.n), nb = widest_block(widths, order);
    queue *panel = scope_queue(update->scope, A.device, URGENT);
    outlet out = outlet_open(update, panel, A, home);
    queue_after(panel, update);

    /* `update` still applies one reflector while `panel` makes the next. */
    const reflector reflectors[2] = {reflector_alloc(panel, A.m, nb, A.type),
                                     reflector_alloc(panel, A.m, dim_min(nb, order - nb), A.type)};
    const apply_room for_rest = apply_alloc(update, nb, A.n, A.type);
    const qr_room room = qr_room_alloc(panel, method, REFLECT_NOISE, A.m, nb, A.type);

    int turn = 0;
    for (span k = next_block(widths, 0, order); k.lo < order && scope_ok(update->scope); turn = !turn) {
        const span rows = {k.lo, A.m}, next = next_block(widths, k.hi, order), rest = {next.hi, A.n};
        const reflector H = reflector_part(reflectors[turn], span_len(rows), span_len(k));
        factor_qr_panel(panel, &room, k.lo, k.hi < A.n, at(A, rows, k), cols_of(tau, k), H);
        outlet_send(&out, FULL, span_of(0, A.m), k);

        queue_after(update, panel); /* T needs H */
        queue_after(panel, update); /* N was part of the previous T */

        reflector_apply(panel, reflector_adjoint(H), room.apply, at(A, rows, next));
        reflector_apply(update, reflector_adjoint(H), for_rest, at(A, rows, rest));
        k = next;
    }
    queue_after(update, panel);
    outlet_send(&out, FULL, span_of(0, A.m), span_of(order, A.n));
    outlet_close(&out);
}

void geqrf(queue *q, mat A, mat tau, mat home) { factor(q, panels_on_device(q) ? NATIVE : HYBRID, A, tau, home); }
void geqrf_async(queue *q, mat A, mat tau) { factor(q, NATIVE_WITH_NO_WAIT, A, tau, A); }
