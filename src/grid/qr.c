/* Blocked Householder QR on a grid with a look-ahead of one panel, as in ScaLAPACK's pdgeqrf. Unlike there, each
 * panel is gathered and factored on one rank. */
#include "src/qr/qr.h"

#include "src/grid/drivers.h"
#include "src/grid/strips.h"
#include "src/qr/panel.h"

typedef struct {
    qr_workspace panel;
    mat whole, packed, R; /* of a panel */
    reflector H;
    mat V[2]; /* `update` still reads one while `panel` fills the next */
    apply_workspace apply;
} geqrf_workspace;

static geqrf_workspace geqrf_workspace_alloc(queue *q, distributed A, dim nb)
{
    const mat_type type = A.local.type;
    return (geqrf_workspace){qr_workspace_alloc(q, panels_on_device(q) ? NATIVE : HYBRID, REFLECT_NOISE, A.m, nb, type),
                             scope_alloc(q->scope, q->device, A.m, nb, type),
                             strip_alloc(q, A, nb),
                             scope_alloc(q->scope, q->device, nb, nb, type),
                             reflector_alloc(q, A.m, nb, type),
                             {strip_alloc(q, A, nb), strip_alloc(q, A, nb)},
                             apply_alloc(q, nb, A.local.n, type)};
}

/* One rank factors the whole of P. Every rank gets its rows of the reflector, and tau. */
static reflector factor_and_broadcast_panel(communicator c, const geqrf_workspace *work, dim first, distributed P,
                                            mat strip, mat tau)
{
    const mat whole = top_left(work->whole, P.m, P.n), V = top_left(strip, P.local.m, P.n);
    const mat R = top_left(owns(P.rows, 0) ? whole : work->R, P.n, P.n);
    const reflector H = reflector_part(work->H, P.m, P.n);
    if (owns(P.cols, 0)) {
        gather_panel(c, P, work->packed, whole);
        if (owns(P.rows, 0))
            factor_qr_panel(c.q, &work->panel, first, true, whole, tau, H);
        scatter_panel(c, P, work->packed, H.V, V);
        grid_broadcast(c, DOWN, owner(P.rows, 0), H.T);
        grid_broadcast(c, DOWN, owner(P.rows, 0), R);
        dev_assign(c.q, FULL, V, P.local);
        dev_pack_rows(c.q, UPPER, P.rows.indices, R, top_left(P.local, local_length(P.rows, P.n), P.n));
    }
    grid_broadcast(c, ACROSS, owner(P.cols, 0), V);
    grid_broadcast(c, ACROSS, owner(P.cols, 0), H.T);
    dev_assign(c.q, FULL, diagonal(H.T), tau);
    return (reflector){V, H.T};
}

void geqrf_on_grid(const grid *g, queue *q, distributed A, mat tau)
{
    if (is_one_rank(g)) {
        geqrf(q, A.local, tau, A.local);
        return;
    }
    scope *s = q->scope;
    const dim nb = widest_strip(A.cols, tau.n);
    const geqrf_workspace work = geqrf_workspace_alloc(q, A, nb);
    const communicator update = communicator_open(g, q),
                       panel = communicator_open(g, scope_queue(s, q->device, HIGH_PRIORITY));
    queue_after(panel.q, update.q);

    int step = 0;
    FOR_EACH_STRIP (k, A.cols, tau.n) {
        const span rows = {k.lo, A.m};
        /* A(rows, k) = H R, where H = I - V T V^H */
        const reflector H = factor_and_broadcast_panel(panel, &work, k.lo, distributed_at(A, rows, k),
                                                       work.V[step++ % 2], cols_of(tau, k));
        const distributed C = distributed_at(A, rows, span_of(k.hi, A.n));
        const mat W = top_left(work.apply.W, H.V.n, C.local.n), TW = top_left(work.apply.TW, W.m, W.n);

        queue_after(update.q, panel.q);
        dev_unitary_gemm(update.q, 1, adjoint(H.V), C.local, 0, W); /* W = V^H C, over the local rows */
        all_reduce(update, DOWN, W, TW);                            /* and then over all rows */
        dev_unitary_gemm(update.q, 1, adjoint(H.T), W, 0, TW);      /* TW = T^H W */
        update_with_lookahead(panel.q, update.q, H.V, TW, C);       /* C -= V TW */
    }
    queue_after(update.q, panel.q);
}
