#include "control/cpu.h"
#include "control/dev_panel.h"
#include "control/transfer.h"
#include "control/tuning.h"
#include "src/lu/lu.h"
#include "src/lu/panel.h"

/* Applies the panel k to some columns on its right. */
static void eliminate(queue *q, mat A, mat pivots, span k, span cols)
{
    const span below = {k.hi, A.m};
    if (!is_empty(pivots))
        dev_swap_rows_down(q, pivots, k, cols_of(A, cols));
    dev_trsm(q, LEFT, LOWER, UNIT, 1, at(A, k, k), at(A, k, cols));
    dev_gemm(q, -1, at(A, below, k), at(A, k, cols), 1, at(A, below, cols));
}

/* Each panel of L still lacks the swaps of all later ones. One gather makes them in a single pass over it. */
static void finish_l(queue *q, block_size_id widths, mat offsets, mat spare, mat pivots, outlet *out)
{
    const mat A = out->A;
    const dim order = dim_min(A.m, A.n);
    dev_clear(q, offsets);
    for (span k = {order, order}; k.lo > 0;) {
        const span later = k;
        k = previous_block(widths, k.lo, order);
        const span below = {k.hi, A.m};
        if (!is_empty(pivots) && span_len(later) > 0) {
            const mat L = at(A, below, k), gathered = top_left(spare, L.m, L.n);
            dev_trace_rows(q, pivots, later, offsets);
            dev_gather_rows(q, rows_of(offsets, below), L, gathered);
            dev_assign(q, FULL, gathered, L);
        }
        outlet_send(out, FULL, below, k);
    }
}

/*         k   next  rest  last
 *     k [ P    N     T     D  ]   `panel` factors P and applies it to N alone, so that it can start on N while
 *       [ P    N     T     D  ]   `update` works through T. D falls behind, and fills the idle time of later steps.
 */
static dim factor(queue *q, block_size_id widths, const lu_room *room, mat A, mat pivots, mat home)
{
    scope *s = q->scope;
    const dim order = dim_min(A.m, A.n), nb = widest_block(widths, order);
    const dim swapped_rows = is_empty(pivots) || nb == order ? 0 : A.m;
    const mat offsets = scope_alloc(s, A.device, swapped_rows, 1, TYPE_PIVOT);
    const mat spare = scope_alloc(s, A.device, swapped_rows, nb, A.type);
    span last = {A.n - (A.device == home.device ? deferred_columns(A) : 0), A.n}; /* an outlet needs whole rows */
    queue *panel = scope_queue(s, A.device, URGENT), *update = last.lo < A.n ? scope_queue(s, A.device, PRESSING) : q;
    outlet out = outlet_open(q, panel, A, home);
    queue_after(panel, q);

    dim info = 0;
    for (span k = next_block(widths, 0, order); k.lo < order && scope_ok(s);) {
        const span next = next_block(widths, k.hi, order);
        const dim zero_pivot = factor_lu_panel(panel, room, A, pivots, k);
        info = info ? info : zero_pivot;
        if (zero_pivot && is_empty(pivots))
            break;
        if (next.hi > last.lo) { /* N has reached D, which joins T */
            queue_after(update, q);
            last.lo = A.n;
        }
        queue_after(update, panel); /* T needs P */
        queue_after(panel, update); /* N was part of the previous T */
        queue_after(q, update);     /* D needs P too */

        eliminate(panel, A, pivots, k, next);
        eliminate(update, A, pivots, k, span_of(next.hi, last.lo));
        eliminate(q, A, pivots, k, last);
        outlet_send(&out, FULL, k, span_of(k.lo, A.n));
        k = next;
    }
    queue_after(q, update);
    queue_after(q, panel);
    finish_l(q, widths, offsets, spare, pivots, &out);
    outlet_close(&out);
    return info;
}

void getrf_native(queue *q, mat A, mat pivots, mat info, mat home)
{
    const lu_room room = {.work = dev_panel_workspace(q, A.m), .info = info};
    dev_clear(q, info);
    factor(q, NB_NATIVE_GETRF, &room, A, pivots, home);
}

dim getrf(queue *q, mat A, mat pivots, mat home)
{
    scope *s = q->scope;
    const bool pivoting = !is_empty(pivots);
    if (A.device == HOST && pivoting)
        return cpu_getrf_whole(s, A, pivots);
    if (panels_on_device(q)) {
        const mat info = scope_alloc(s, A.device, 1, 1, TYPE_PIVOT);
        getrf_native(q, A, pivots, info, home);
        return dev_fetch_info(q, info);
    }
    const block_size_id widths = pivoting ? NB_HYBRID_GETRF : NB_HYBRID_POTRF;
    const dim nb = widest_block(widths, dim_min(A.m, A.n));
    const lu_room room = {scope_alloc(s, HOST, pivoting ? A.m : nb, nb, A.type),
                          scope_alloc(s, HOST, nb, 1, TYPE_PIVOT)};
    return factor(q, widths, &room, A, pivots, home);
}
