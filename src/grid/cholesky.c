/* Right-looking Cholesky on a grid with a look-ahead of one panel, as in ScaLAPACK's pdpotrf and pdpotrs. */
#include "src/cholesky/cholesky.h"

#include "ops/panel/panel.h"
#include "src/cholesky/panel.h"
#include "src/grid/drivers.h"
#include "src/grid/strips.h"

typedef struct {
    cholesky_workspace panel;
    mat diagonal;
    strip_workspace strips[2]; /* `update` still reads one while `panel` fills the next */
} potrf_workspace;

/* The owner of P's diagonal block factors its own rows, and the other ranks of its column solve for theirs. */
static dim factor_panel(communicator c, const potrf_workspace *work, dim first, distributed P)
{
    dim info = 0;
    if (owns(P.cols, 0) && owns(P.rows, 0)) {
        info = factor_cholesky_panel(c.q, work->panel, first, P.local);
        info = is_empty(work->panel.info) ? info : dev_fetch_info(c.q, work->panel.info);
    }
    if (owns(P.cols, 0)) {
        const mat D = top_left(owns(P.rows, 0) ? P.local : work->diagonal, P.n, P.n);
        grid_broadcast(c, P.rows.along, owner(P.rows, 0), D);
        if (!owns(P.rows, 0))
            dev_trsm(c.q, RIGHT, UPPER, NON_UNIT, 1, adjoint(D), P.local);
    }
    return agree(c.g, c.q->scope, info);
}

/* T(:, cols) -= P P(cols, :)^H. `by_rows` has P's rows in the layout of T's rows, and `by_cols` in that of T's
 * columns. Each product reaches a little above the diagonal. */
static void herk_update(queue *q, mat by_rows, mat by_cols, span cols, distributed T)
{
    const dim width = block_size(NB_GRID, T.n) * T.cols.indices.layout.count;
    for (dim lo = cols.lo; lo < cols.hi; lo += width) {
        const span chunk = span_block(lo, width, cols.hi), rows = {lo, T.m};
        dev_gemm(q, -1, rows_of(by_rows, local_indices(T.rows, rows)),
                 adjoint(rows_of(by_cols, local_indices(T.cols, chunk))), 1, local_at(T, rows, chunk));
    }
}

dim potrf_on_grid(const grid *g, queue *q, distributed A)
{
    if (is_one_rank(g))
        return potrf(q, A.local, A.local);
    scope *s = q->scope;
    const dim n = A.n, nb = widest_strip(A.cols, n);
    queue *update = q, *panel = scope_queue(s, q->device, HIGH_PRIORITY);
    queue_after(panel, update);
    const mat info_on_device = infos_alloc(single_device(panel), panels_on_device(panel)).on[0];
    const potrf_workspace work = {
        cholesky_workspace_alloc(panel, info_on_device, n, nb, A.local),
        scope_alloc_like(s, panel->device, nb, nb, A.local),
        {strip_workspace_alloc(panel, A, A.cols, nb), strip_workspace_alloc(panel, A, A.cols, nb)}};
    const communicator c = communicator_open(g, panel);

    dim info = 0;
    int step = 0;
    FOR_EACH_STRIP (k, A.cols, n) {
        const span below = {k.hi, n};
        /* A(k, k) = L L^H, and P = A(below, k) inv(L)^H */
        info = factor_panel(c, &work, k.lo, distributed_at(A, span_of(k.lo, n), k));
        if (info != 0 || !scope_ok(s))
            break;
        const distributed T = distributed_at(A, below, below);
        const strip_workspace strips = work.strips[step++ % 2];
        const mat by_cols = redistribute_columns(c, distributed_at(A, below, k), T.cols, strips);
        const mat by_rows = top_left(strips.own, T.local.m, by_cols.n);

        queue_after(update, panel); /* the trailing matrix needs P */
        queue_after(panel, update); /* the look-ahead panel was part of the previous one */

        const span lookahead = strip_from(T.cols, 0, T.n);
        herk_update(panel, by_rows, by_cols, lookahead, T);                   /* T(:, lookahead) -= P P^H */
        herk_update(update, by_rows, by_cols, span_of(lookahead.hi, T.n), T); /* T(:, trailing) -= P P^H */
    }
    queue_after(update, panel);
    return info;
}

void potrs_on_grid(const grid *g, queue *q, distributed L, distributed B)
{
    trsm_on_grid(g, q, LOWER, NON_UNIT, L, B);                      /* B = inv(L) B */
    trsm_on_grid(g, q, UPPER, NON_UNIT, distributed_adjoint(L), B); /* B = inv(L)^H B */
}
