#include "control/cpu.h"
#include "control/tuning.h"
#include "src/qr/qr.h"

/* Factors the panel P on the CPU, and leaves its block reflector in H. P passes through V, where it has the
 * orientation that the CPU needs. */
static void factor_panel(queue *q, reflector stage, mat work, mat P, mat tau, reflector H)
{
    const reflector staged = reflector_part(stage, P.m, P.n);
    dev_assign(q, FULL, P, H.V);
    dev_copy(q, H.V, staged.V);
    queue_sync(q);
    cpu_geqrt(q->scope, work, staged.V, staged.T);
    dev_copy(q, staged.V, H.V);
    dev_copy(q, staged.T, H.T);
    dev_assign(q, FULL, H.V, P);
    dev_assign(q, FULL, diagonal(H.T), tau);
    dev_fill(q, UPPER, 0, 1, top_left(H.V, P.n, P.n));
}

/*         k   next  rest
 *     k [ P    N     T  ]   `panel` has the CPU factor P and applies its reflector to N alone,
 *       [ P    N     T  ]   so that the CPU can start on N while `update` works through T.
 */
void geqrf(queue *update, mat A, mat tau)
{
    scope *s = update->scope;
    const dim order = dim_min(A.m, A.n), nb = dim_min(block_size(NB_GEQRF, order), order);
    queue *panel = scope_queue(s, A.device, URGENT);

    /* `update` still applies one reflector while `panel` makes the next. */
    const reflector rooms[2] = {reflector_alloc(panel, A.m, nb, A.type), reflector_alloc(panel, A.m, nb, A.type)};
    const reflector stage = reflector_alloc(scope_queue(s, HOST, BULK), A.m, nb, A.type);
    const mat work = cpu_geqrt_workspace(s, A.m, nb, A.type);
    const apply_room for_next = apply_alloc(panel, nb, nb, A.type), for_rest = apply_alloc(update, nb, A.n, A.type);
    queue_after(panel, update);

    for (dim j = 0; j < order && scope_ok(s); j += nb) {
        const span k = span_block(j, nb, order), rows = {j, A.m};
        const span next = span_block(k.hi, nb, A.n), rest = {next.hi, A.n};
        const reflector H = reflector_part(rooms[j / nb % 2], span_len(rows), span_len(k));

        factor_panel(panel, stage, work, at(A, rows, k), cols_of(tau, k), H);

        queue_after(update, panel); /* T needs H */
        queue_after(panel, update); /* N was part of the previous T */

        reflector_apply(panel, reflector_adjoint(H), for_next, at(A, rows, next));
        reflector_apply(update, reflector_adjoint(H), for_rest, at(A, rows, rest));
    }
    queue_after(update, panel);
}
