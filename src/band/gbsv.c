/* Band LU and its solves, as in LAPACK's gbtrf, gbtrs and gbsv. A wide band is factored in a dense window, which slides
 * down the diagonal by a panel at a time, so that it needs only the steps of the dense LU. */
#include "ops/panel/panel.h"
#include "src/band/band.h"
#include "src/batched/batched.h"
#include "src/common/tuning.h"
#include "src/lu/lu.h"
#include "src/lu/panel.h"

static void find_bad_pivots(queue *q, band_batch LU, mat info)
{
    const span steps = {0, band_steps(&LU)};
    dev_batch_find_bad_pivot(q, batch_at(band_as_dense(&LU), steps, steps), info);
}

void gbtrs_batched(queue *q, band_system system, band_batch LU, batch pivots, batch B, mat info)
{
    find_bad_pivots(q, LU, info);
    if (!is_empty_batch(B))
        dev_gbtrs(q, system, LU, pivots, where_zero(info, B));
}

void gbsv_batched(queue *q, band_batch A, batch pivots, batch B, mat info)
{
    dev_gbtrf(q, pivots, A);
    gbtrs_batched(q, PLAIN_SYSTEM, A, pivots, B, info);
}

typedef struct {
    dim nb;
    mat window, own_pivots;
    lu_workspace panel;
    mat U; /* nb of its columns */
    mat X; /* a copy of B, which a singular matrix must leave as it was */
} blocked_workspace;

static blocked_workspace blocked_alloc(queue *q, band_batch A, mat B)
{
    scope *s = q->scope;
    const dim nb = dim_min(block_size(NB_BAND_LU, A.kl), band_steps(&A));
    const dim rows = dim_min(nb + A.kl, A.m), cols = dim_min(nb + A.kl + A.ku, A.storage.shape.n);
    blocked_workspace work = {nb};
    work.window = scope_alloc(s, q->device, rows, cols, B.type);
    work.own_pivots = scope_alloc(s, q->device, nb, 1, TYPE_PIVOT);
    work.panel = lu_workspace_alloc(q, true, true, rows, nb, B.type);
    work.panel.info = scope_alloc(s, q->device, 1, 1, TYPE_PIVOT);
    work.U = scope_alloc(s, q->device, cols, is_empty(B) ? 0 : nb, B.type);
    work.X = scope_alloc(s, q->device, B.m, B.n, B.type);
    return work;
}

/* It also makes X = inv(L) P X, while it has L with each panel's swaps. */
static void factor_blocked(queue *q, const blocked_workspace *work, band_batch A, mat pivots)
{
    dev_clear(q, work->panel.info);
    for (dim j = 0; j < pivots.m; j += work->nb) {
        const span k = {0, dim_min(work->nb, pivots.m - j)}, rows = span_block(j, work->window.m, A.m);
        const mat W = top_left(work->window, span_len(rows), dim_min(work->window.n, A.storage.shape.n - j));
        const mat P = cols_of(W, k), own_pivots = rows_of(work->own_pivots, k);
        dev_unpack_band(q, j, j, j, A, W);
        dev_clear(q, work->panel.work); /* to the leaves, each panel is the first of a new matrix */
        factor_lu_panel(q, &work->panel, 0, P, own_pivots);
        apply_lu_panel(q, P, own_pivots, k, cols_of(W, span_of(k.hi, W.n)));
        apply_lu_panel(q, P, own_pivots, k, rows_of(work->X, rows));
        dev_pack_band(q, j, own_pivots, W, pivots, A);
    }
}

/* X = inv(U) X */
static void substitute_back(queue *q, const blocked_workspace *work, band_batch LU)
{
    const mat X = work->X;
    for (dim j = (X.m - 1) / work->nb * work->nb; j >= 0; j -= work->nb) {
        const span k = span_block(j, work->nb, X.m), above = {band_rows(&LU, j).lo, j};
        const mat U = top_left(work->U, k.hi - above.lo, span_len(k));
        dev_unpack_band(q, X.m, above.lo, j, LU, U);
        dev_trsm(q, LEFT, UPPER, NON_UNIT, 1, rows_of(U, span_less(k, above.lo)),
                 rows_of(X, k)); /* X(k) = inv(U(k, k)) X(k) */
        /* X(above) -= U(above, k) X(k) */
        dev_gemm(q, -1, rows_of(U, span_less(above, above.lo)), rows_of(X, k), 1, rows_of(X, above));
    }
}

dim gbsv(queue *q, band_batch A, mat pivots, mat B)
{
    const mat info = scope_alloc(q->scope, q->device, 1, 1, TYPE_PIVOT);
    if (!band_lu_is_blocked(A.kl, A.ku)) {
        gbsv_batched(q, A, batch_of_one(pivots), batch_of_one(B), info);
        return dev_fetch_info(q, info);
    }
    const blocked_workspace work = blocked_alloc(q, A, B);
    dev_assign(q, FULL, B, work.X);
    factor_blocked(q, &work, A, pivots);
    find_bad_pivots(q, A, info);
    const dim position = dev_fetch_info(q, info);
    if (position == 0 && !is_empty(B)) {
        substitute_back(q, &work, A);
        dev_assign(q, FULL, work.X, B);
    }
    return position;
}
