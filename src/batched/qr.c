/* Batched blocked Householder QR, as in LAPACK's geqrf, unmqr and gels. One kernel factors a panel and forms
 * its T. */
#include "src/batched/batched.h"
#include "src/common/tuning.h"

/* For a block reflector I - V T V^H, and its products. */
typedef struct {
    batch V, T, W, TW;
} geqrf_workspace;

static batch batch_top_left(batch X, dim count, dim m, dim n)
{
    X.count = count;
    return batch_at(X, span_of(0, m), span_of(0, n));
}

/* C = (I - V T V^H) C */
static void apply_block(queue *q, const geqrf_workspace *work, batch V, batch T, batch C)
{
    batch W = batch_top_left(work->W, C.count, V.shape.n, C.shape.n),
          TW = batch_top_left(work->TW, C.count, V.shape.n, C.shape.n);
    W.n = TW.n = C.n;
    W.left_out = TW.left_out = C.left_out;
    dev_batch_gemm(q, 1, batch_adjoint(V), C, 0, W); /* W = V^H C */
    dev_batch_gemm(q, 1, T, W, 0, TW);               /* TW = T W */
    dev_batch_gemm(q, -1, V, TW, 1, C);              /* C -= V TW */
}

/* Each panel's V and T overwrite the last one's, unless they are kept. */
static void factor(queue *q, const geqrf_workspace *work, bool keeps_panels, batch A, batch tau, mat info)
{
    const dim m = A.shape.m, n = A.shape.n, width = batch_qr_width();
    for (dim j = 0; j < dim_min(m, n); j += width) {
        const span k = span_block(j, width, n), rows = {j, m}, place = keeps_panels ? k : span_less(k, j);
        const dim reflectors = k.hi < n || keeps_panels ? dim_min(span_len(k), m - j) : 0;
        const batch V = batch_top_left(batch_cols(work->V, place), A.count, m - j, reflectors),
                    T = batch_top_left(batch_cols(work->T, place), A.count, reflectors, reflectors);
        /* A(rows, k) = (I - V T V^H) R */
        dev_batch_geqrt_leaf(q, j, V, T, batch_rows(tau, k), info, batch_at(A, rows, k));
        apply_block(q, work, V, batch_adjoint(T), batch_at(A, rows, span_of(k.hi, n)));
    }
}

/* The batch is factored a chunk of members at a time, which bounds the workspace. */
void geqrf_batched(queue *q, batch A, batch tau, mat info)
{
    const mat_type type = A.shape.type;
    const dim m = A.shape.m, trailing = dim_max(A.shape.n - batch_qr_width(), 0),
              width = trailing ? batch_qr_width() : 0;
    const dim bytes_each = (m + width + 2 * trailing) * width * type_size(type);
    const dim chunk = group_size(A.count, bytes_each);
    const geqrf_workspace work = {batch_alloc(q, m, width, type, chunk), batch_alloc(q, width, width, type, chunk),
                                  batch_alloc(q, width, trailing, type, chunk),
                                  batch_alloc(q, width, trailing, type, chunk)};
    dev_clear(q, info);
    for (dim first = 0; first < A.count && !is_empty_batch(A); first += chunk) {
        const span members = span_block(first, chunk, A.count);
        factor(q, &work, false, some_members(A, members), some_members(tau, members), rows_of(info, members));
    }
}

/* Of workspace, as one row in each member. */
static batch diagonals_of(batch X)
{
    X.shape = diagonal(X.shape);
    return X;
}

/* For D = diag(tau), T = inv(I + D U) D, where U is the strict upper triangle of V^H V. This holds where a tau is 0. */
static void rebuild_block(queue *q, const geqrf_workspace *work, batch panel, batch tau, batch V, batch T)
{
    const dim k = V.shape.n;
    const batch gram = batch_top_left(work->W, V.count, k, k), DU = batch_top_left(work->TW, V.count, k, k);
    dev_batch_assign(q, STRICTLY_LOWER, panel, V);
    dev_batch_fill_part(q, UPPER, 0, 1, batch_top_left(V, V.count, k, k));
    dev_batch_gemm(q, 1, batch_adjoint(V), V, 0, gram);
    dev_batch_fill(q, 0, 0, T);
    dev_batch_assign(q, FULL, batch_transposed(tau), diagonals_of(T));
    dev_batch_gemm(q, 1, T, gram, 0, DU);
    trsm_batched(q, UPPER, UNIT, 1, DU, T);
}

/* For applying the reflectors of so many members at a time. */
static geqrf_workspace unmqr_workspace(queue *q, batch QR, batch C)
{
    const mat_type type = QR.shape.type;
    const dim m = QR.shape.m, width = dim_min(batch_qr_width(), QR.shape.n), widest = dim_max(C.shape.n, width);
    const dim group = group_size(QR.count, (m + width + 2 * widest) * width * type_size(type));
    return (geqrf_workspace){batch_alloc(q, m, width, type, group), batch_alloc(q, width, width, type, group),
                             batch_alloc(q, width, widest, type, group), batch_alloc(q, width, widest, type, group)};
}

static void apply_reflectors(queue *q, const geqrf_workspace *work, bool is_adjoint, batch QR, batch tau, batch C)
{
    const dim m = QR.shape.m, width = work->V.shape.n, panels = ceil_div(QR.shape.n, width);
    for (dim first = 0; first < QR.count; first += work->V.count) {
        const span members = span_block(first, work->V.count, QR.count);
        for (dim step = 0; step < panels; step++) {
            const span k = span_block((is_adjoint ? step : panels - 1 - step) * width, width, QR.shape.n);
            const span rows = {k.lo, m};
            const batch V = batch_top_left(work->V, span_len(members), span_len(rows), span_len(k)),
                        T = batch_top_left(work->T, span_len(members), span_len(k), span_len(k));
            rebuild_block(q, work, batch_at(some_members(QR, members), rows, k),
                          batch_rows(some_members(tau, members), k), V, T);
            apply_block(q, work, V, is_adjoint ? batch_adjoint(T) : T, batch_rows(some_members(C, members), rows));
        }
    }
}

void unmqr_batched(queue *q, bool is_adjoint, batch QR, batch tau, batch C)
{
    if (is_empty_batch(QR) || is_empty_batch(C))
        return;
    const geqrf_workspace work = unmqr_workspace(q, QR, C);
    apply_reflectors(q, &work, is_adjoint, QR, tau, C);
}

void gels_batched(queue *q, batch A, batch B, mat info)
{
    const span top = {0, A.shape.n};
    const batch R = batch_rows(A, top), solvable = where_zero(info, B);
    if (is_empty_batch(A)) {
        dev_clear(q, info);
        return;
    }
    const batch tau = batch_alloc(q, A.shape.n, 1, A.shape.type, A.count);
    const geqrf_workspace work = unmqr_workspace(q, A, B);
    geqrf_batched(q, A, tau, info);
    dev_batch_find_bad_pivot(q, R, info);
    apply_reflectors(q, &work, true, A, tau, solvable);                /* B = Q^H B */
    trsm_batched(q, UPPER, NON_UNIT, 1, R, batch_rows(solvable, top)); /* X = inv(R) B(top, :) */
}

dim stored_qr_bytes(dim m, dim n, dim columns, mat_type type)
{
    return m == 0 ? 0
                  : 2 * batch_member_bytes(m, n, type) +
                        batch_member_bytes(batch_qr_width(), 3 * dim_max(n, columns), type);
}

stored_qr stored_qr_alloc(queue *q, batch A, dim columns)
{
    const mat_type type = A.shape.type;
    const dim n = A.shape.n, width = dim_min(batch_qr_width(), n), widest = dim_max(n, columns);
    return (stored_qr){A,
                       batch_alloc(q, n, 1, type, A.count),
                       batch_alloc(q, A.shape.m, n, type, A.count),
                       batch_alloc(q, width, n, type, A.count),
                       batch_alloc(q, width, widest, type, A.count),
                       batch_alloc(q, width, widest, type, A.count),
                       scope_alloc(q->scope, q->device, A.count, 1, TYPE_PIVOT)};
}

void geqrf_stored(queue *q, const stored_qr *qr)
{
    const span members = {0, qr->A.count};
    dev_clear(q, qr->info);
    factor(q, &(geqrf_workspace){qr->V, qr->T, qr->W, qr->TW}, true, qr->A, some_members(qr->tau, members),
           rows_of(qr->info, members));
}

void unmqr_stored(queue *q, const stored_qr *qr, batch C)
{
    const dim m = qr->A.shape.m, n = dim_min(m, qr->A.shape.n), width = batch_qr_width();
    for (dim j = round_up(n, width) - width; j >= 0; j -= width) {
        const span k = span_block(j, width, n);
        apply_block(q, &(geqrf_workspace){.W = qr->W, .TW = qr->TW},
                    batch_top_left(batch_cols(qr->V, k), C.count, m - j, span_len(k)),
                    batch_top_left(batch_cols(qr->T, k), C.count, span_len(k), span_len(k)),
                    batch_rows(C, span_of(j, m)));
    }
}
