#include "control/cpu.h"
#include "control/dev_panel.h"
#include "control/tuning.h"
#include "src/lu/lu.h"
#include "src/lu/panel.h"

static void swap_rows(queue *q, mat pivots, span k, mat A)
{
    if (!is_empty(pivots))
        dev_swap_rows(q, pivots, k, FORWARD, A);
}

/* Applies the panel k to some columns on its right. */
static void eliminate(queue *q, mat A, mat pivots, span k, span cols)
{
    const span below = {k.hi, A.m};
    swap_rows(q, pivots, k, cols_of(A, cols));
    dev_trsm(q, LEFT, LOWER, UNIT, 1, at(A, k, k), at(A, k, cols));
    dev_gemm(q, -1, at(A, below, k), at(A, k, cols), 1, at(A, below, cols));
}

/*        left   k   next  rest
 *     k [  L    P    N     T  ]   `panel` factors P and applies it to N alone,
 *       [  L    P    N     T  ]   so that it can start on N while `update` works through T.
 */
static dim factor(queue *update, block_size_id widths, const lu_room *room, mat A, mat pivots)
{
    const dim order = dim_min(A.m, A.n);
    queue *panel = scope_queue(update->scope, A.device, URGENT);
    queue_after(panel, update);

    dim info = 0;
    for (span k = next_block(widths, 0, order); k.lo < order && scope_ok(update->scope);) {
        const span left = {0, k.lo}, next = next_block(widths, k.hi, order), rest = {next.hi, A.n};
        const dim zero_pivot = factor_lu_panel(panel, room, A, pivots, k);
        info = info ? info : zero_pivot;
        if (zero_pivot && is_empty(pivots))
            break;

        queue_after(update, panel); /* T needs P */
        queue_after(panel, update); /* N was part of the previous T */

        eliminate(panel, A, pivots, k, next);
        eliminate(update, A, pivots, k, rest);
        swap_rows(update, pivots, k, cols_of(A, left));
        k = next;
    }
    queue_after(update, panel);
    return info;
}

void getrf_async(queue *q, mat A, mat pivots, mat info)
{
    const lu_room room = {.work = dev_panel_workspace(q, A.m), .info = info};
    dev_clear_info(q, info);
    factor(q, NB_NATIVE_GETRF, &room, A, pivots);
}

dim getrf(queue *q, mat A, mat pivots)
{
    scope *s = q->scope;
    const bool pivoting = !is_empty(pivots);
    if (A.device == HOST && pivoting)
        return cpu_getrf_whole(s, A, pivots);
    if (panels_on_device(q)) {
        const mat info = scope_alloc(s, A.device, 1, 1, TYPE_PIVOT);
        getrf_async(q, A, pivots, info);
        return dev_fetch_info(q, info);
    }
    const block_size_id widths = pivoting ? NB_HYBRID_GETRF : NB_HYBRID_POTRF;
    const dim nb = widest_block(widths, dim_min(A.m, A.n));
    const lu_room room = {scope_alloc(s, HOST, pivoting ? A.m : nb, nb, A.type),
                          scope_alloc(s, HOST, nb, 1, TYPE_PIVOT)};
    return factor(q, widths, &room, A, pivots);
}
