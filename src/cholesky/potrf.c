#include "control/cpu.h"
#include "control/dev_panel.h"
#include "control/transfer.h"
#include "control/tuning.h"
#include "src/cholesky/cholesky.h"

/* The CPU factors panels in `work`, unless there is an `info` on the device. */
typedef struct {
    mat work, info;
} panel_room;

/* Factors the columns k from the diagonal down. */
static dim factor_panel(queue *q, panel_room room, mat A, span k)
{
    if (!is_empty(room.info)) {
        dev_potrf_panel(q, room.work, k.lo, room.info, at(A, span_of(k.lo, A.m), k));
        return 0;
    }
    const mat D = at(A, k, k), staged = top_left(room.work, D.m, D.n);
    dev_copy(q, D, staged);
    queue_sync(q);
    const dim info = cpu_potrf(q->scope, staged);
    dev_copy(q, staged, D);
    if (info == 0)
        dev_trsm(q, RIGHT, UPPER, NON_UNIT, 1, adjoint(D), at(A, span_of(k.hi, A.m), k));
    return info ? k.lo + info : 0;
}

/*            k   next  rest
 *     k    [ P             ]   `panel` factors P and then updates N alone,
 *     next [ P    N        ]   so that it can start on N while `update`
 *     rest [ P    N    T   ]   works through T.
 */
static dim factor(queue *update, block_size_id widths, panel_room room, mat A, mat home)
{
    const dim n = A.n;
    queue *panel = scope_queue(update->scope, A.device, URGENT);
    outlet out = outlet_open(update, panel, A, home);
    queue_after(panel, update);

    dim info = 0;
    for (span k = next_block(widths, 0, n); k.lo < n && scope_ok(update->scope);) {
        const span next = next_block(widths, k.hi, n), rest = {next.hi, n};
        info = factor_panel(panel, room, A, k);
        outlet_send(&out, LOWER, span_of(k.lo, n), k);
        if (info != 0)
            break;

        queue_after(update, panel); /* T needs P */
        queue_after(panel, update); /* N was part of the previous T */

        /* [N T] -= P P^H */
        dev_herk(panel, LOWER, -1, at(A, next, k), 1, at(A, next, next));
        dev_gemm(panel, -1, at(A, rest, k), adjoint(at(A, next, k)), 1, at(A, rest, next));
        dev_herk(update, LOWER, -1, at(A, rest, k), 1, at(A, rest, rest));
        k = next;
    }
    queue_after(update, panel);
    outlet_close(&out);
    return info;
}

void potrf_native(queue *q, mat A, mat info, mat home)
{
    const panel_room room = {dev_panel_workspace(q, A.n), info};
    dev_clear(q, info);
    factor(q, NB_NATIVE_POTRF, room, A, home);
}

dim potrf(queue *q, mat A, mat home)
{
    scope *s = q->scope;
    if (A.device == HOST)
        return cpu_potrf(s, A);
    if (panels_on_device(q)) {
        const mat info = scope_alloc(s, A.device, 1, 1, TYPE_PIVOT);
        potrf_native(q, A, info, home);
        return dev_fetch_info(q, info);
    }
    const dim nb = widest_block(NB_HYBRID_POTRF, A.n);
    return factor(q, NB_HYBRID_POTRF, (panel_room){scope_alloc_like(s, HOST, nb, nb, A)}, A, home);
}
