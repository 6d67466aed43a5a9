/* Right-looking LU with partial pivoting on a grid, with a look-ahead of one panel, as in ScaLAPACK's pdgetrf and
 * pdgetrs. Unlike there, each panel is gathered and factored on one rank. */
#include "src/lu/lu.h"

#include "ops/panel/panel.h"
#include "src/grid/drivers.h"
#include "src/grid/strips.h"
#include "src/grid/swaps.h"
#include "src/lu/panel.h"

typedef struct {
    lu_workspace panel;
    mat whole, packed, pivots; /* of a panel */
    mat L[2], U;               /* `update` still reads one L while `panel` fills the next */
    swap_workspace swaps;
} getrf_workspace;

static getrf_workspace getrf_workspace_alloc(queue *q, distributed A, dim nb)
{
    const bool on_device = panels_on_device(q);
    getrf_workspace work = {lu_workspace_alloc(q, on_device, true, A.m, nb, A.local.type),
                            scope_alloc(q->scope, q->device, A.m, nb, A.local.type),
                            strip_alloc(q, A, nb),
                            scope_alloc(q->scope, q->device, nb, 1, TYPE_PIVOT),
                            {strip_alloc(q, A, nb), strip_alloc(q, A, nb)},
                            strip_alloc(q, distributed_transposed(A), nb),
                            swap_workspace_alloc(q, A, dim_min(A.m, A.n))};
    work.panel.info = infos_alloc(single_device(q), on_device).on[0];
    return work;
}

/* One rank factors the whole of P, so the search for pivots takes no messages. Every rank gets its rows in L, and
 * the pivots. On that one rank, it returns the position of a zero pivot that the CPU found. */
static dim factor_and_broadcast_panel(communicator c, const getrf_workspace *work, dim first, distributed P, mat L,
                                      mat pivots)
{
    const mat whole = top_left(work->whole, P.m, P.n), device_pivots = top_left(work->pivots, P.n, 1);
    dim info = 0;
    if (owns(P.cols, 0)) {
        gather_panel(c, P, work->packed, whole);
        if (owns(P.rows, 0))
            info = factor_lu_panel(c.q, &work->panel, first, whole, device_pivots);
        scatter_panel(c, P, work->packed, whole, L);
        grid_broadcast(c, DOWN, owner(P.rows, 0), device_pivots);
    }
    grid_broadcast(c, ACROSS, owner(P.cols, 0), L);
    grid_broadcast(c, ACROSS, owner(P.cols, 0), device_pivots);
    dev_copy(c.q, device_pivots, pivots);
    queue_sync(c.q);
    return info;
}

static dim factor_on_one_rank(queue *q, mat A, mat pivots)
{
    const mat device_pivots = scope_alloc(q->scope, q->device, pivots.m, 1, TYPE_PIVOT);
    const dim info = getrf(q, A, device_pivots, A);
    dev_copy(q, device_pivots, pivots);
    queue_sync(q);
    return info;
}

dim getrf_on_grid(const grid *g, queue *q, distributed A, mat pivots)
{
    if (is_one_rank(g))
        return factor_on_one_rank(q, A.local, pivots);
    scope *s = q->scope;
    const dim order = pivots.m, nb = widest_strip(A.cols, order);
    const getrf_workspace work = getrf_workspace_alloc(q, A, nb);
    const communicator update = communicator_open(g, q),
                       panel = communicator_open(g, scope_queue(s, q->device, HIGH_PRIORITY));
    queue_after(panel.q, update.q);

    dim info = 0;
    int step = 0;
    FOR_EACH_STRIP (k, A.cols, order) {
        const span below = {k.hi, A.m}, right = {k.hi, A.n};
        const distributed P = distributed_at(A, span_of(k.lo, A.m), k), top = distributed_at(A, k, right);
        const mat L = top_left(work.L[step++ % 2], P.local.m, P.n);
        /* P = L U, with row swaps */
        const dim zero_pivot = factor_and_broadcast_panel(panel, &work, k.lo, P, L, rows_of(pivots, k));
        info = agree(g, s, info ? info : zero_pivot); /* before the pivots decide any message */
        if (!scope_ok(s))
            break;

        queue_after(update.q, panel.q);
        swap_distributed_rows(update, work.swaps, pivots, k, A);
        dev_assign(update.q, FULL, top_left(L, L.m, P.local.n), P.local);
        /* U = inv(L(k, k)) A(k, right) */
        if (owns(A.rows, k.lo))
            dev_trsm(update.q, LEFT, LOWER, UNIT, 1, top_left(L, P.n, P.n), top.local);
        const mat U = transposed(broadcast_columns(update, distributed_transposed(top), work.U));
        /* A(below, right) -= L U */
        update_with_lookahead(panel.q, update.q, rows_of(L, span_of(top.local.m, L.m)), U,
                              distributed_at(A, below, right));
    }
    queue_after(update.q, panel.q);
    return agree(g, s, is_empty(work.panel.info) ? info : dev_fetch_info(q, work.panel.info));
}

void getrs_on_grid(const grid *g, queue *q, distributed LU, mat pivots, distributed B)
{
    const swap_workspace swaps = swap_workspace_alloc(q, B, B.m);
    const communicator c = communicator_open(g, q);
    if (!scope_ok(q->scope))
        return;
    FOR_EACH_STRIP (k, B.rows, B.m)
        swap_distributed_rows(c, swaps, pivots, k, B); /* B = P B */
    trsm_on_grid(g, q, LOWER, UNIT, LU, B);            /* B = inv(L) B */
    trsm_on_grid(g, q, UPPER, NON_UNIT, LU, B);        /* B = inv(U) B */
}
