#include "control/cpu.h"
#include "control/dev_panel.h"
#include "control/tuning.h"
#include "src/qr/qr.h"

typedef struct {
    mat work;
    reflector stage;  /* for the CPU; empty if the device does the panels */
    mat gram;         /* for the device */
    apply_room apply; /* for as many columns as a panel has */
} panel_room;

/* P passes through V, where it has the orientation that the CPU needs. */
static void factor_on_cpu(queue *q, const panel_room *room, mat P, mat tau, reflector H)
{
    const reflector staged = reflector_part(room->stage, P.m, P.n);
    dev_assign(q, FULL, P, H.V);
    dev_copy(q, H.V, staged.V);
    queue_sync(q);
    cpu_geqrt(q->scope, room->work, staged.V, staged.T);
    dev_copy(q, staged.V, H.V);
    dev_copy(q, staged.T, H.T);
    dev_assign(q, FULL, H.V, P);
    dev_assign(q, FULL, diagonal(H.T), tau);
    dev_fill(q, UPPER, 0, 1, top_left(H.V, P.n, P.n));
}

/* Leaves only the leaves' own blocks of T. Returns whether that is all of it. */
static bool factor_on_device(queue *q, const panel_room *room, dim first_column, mat P, mat tau, reflector H)
{
    const dim width = leaf_width(q, P.type, P.m);
    dev_fill(q, STRICTLY_UPPER, 0, 0, top_left(H.V, P.n, P.n));
    for (dim j = 0; j < P.n; j += width) {
        const span leaf = span_block(j, width, P.n), rows = {j, P.m};
        const reflector part = {at(H.V, rows, leaf), at(H.T, leaf, leaf)};
        dev_geqrt_leaf(q, room->work, first_column + j, part.V, part.T, cols_of(tau, leaf), at(P, rows, leaf));
        reflector_apply(q, reflector_adjoint(part), room->apply, at(P, rows, span_of(leaf.hi, P.n)));
    }
    return P.n <= width;
}

static panel_room alloc_panel_room(queue *panel, bool on_device, dim m, dim nb, mat_type type)
{
    scope *s = panel->scope;
    const apply_room apply = apply_alloc(panel, nb, nb, type);
    if (on_device)
        return (panel_room){dev_panel_workspace(panel, m), .gram = scope_alloc(s, panel->device, nb, nb, type),
                            .apply = apply};
    return (panel_room){cpu_geqrt_workspace(s, m, nb, type), reflector_alloc(scope_queue(s, HOST, BULK), m, nb, type),
                        .apply = apply};
}

/*         k   next  rest
 *     k [ P    N     T  ]   `panel` factors P and applies its reflector to N alone,
 *       [ P    N     T  ]   so that it can start on N while `update` works through T.
 */
void geqrf(queue *update, mat A, mat tau)
{
    const bool on_device = panels_on_device(update);
    const block_size_id widths = on_device ? NB_NATIVE_GEQRF : NB_HYBRID_GEQRF;
    const dim order = dim_min(A.m, A.n), nb = widest_block(widths, order);
    queue *panel = scope_queue(update->scope, A.device, URGENT);
    queue_after(panel, update);

    /* `update` still applies one reflector while `panel` makes the next. */
    const reflector reflectors[2] = {reflector_alloc(panel, A.m, nb, A.type),
                                     reflector_alloc(panel, A.m, dim_min(nb, order - nb), A.type)};
    const apply_room for_rest = apply_alloc(update, nb, A.n, A.type);
    const panel_room room = alloc_panel_room(panel, on_device, A.m, nb, A.type);

    int turn = 0;
    for (span k = next_block(widths, 0, order); k.lo < order && scope_ok(update->scope); turn = !turn) {
        const span rows = {k.lo, A.m}, next = next_block(widths, k.hi, order), rest = {next.hi, A.n};
        const reflector H = reflector_part(reflectors[turn], span_len(rows), span_len(k));
        if (!on_device)
            factor_on_cpu(panel, &room, at(A, rows, k), cols_of(tau, k), H);
        else if (!factor_on_device(panel, &room, k.lo, at(A, rows, k), cols_of(tau, k), H) && k.hi < A.n)
            reflector_form_t(panel, cols_of(tau, k), room.gram, room.apply.W, H);

        queue_after(update, panel); /* T needs H */
        queue_after(panel, update); /* N was part of the previous T */

        reflector_apply(panel, reflector_adjoint(H), room.apply, at(A, rows, next));
        reflector_apply(update, reflector_adjoint(H), for_rest, at(A, rows, rest));
        k = next;
    }
    queue_after(update, panel);
}
