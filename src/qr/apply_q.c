/* Applying and forming the Q of a QR factorization, as in LAPACK's unmqr, ungqr and larfb. T is rebuilt from the
 * reflectors, so the block size need not be that of the factorization. */
#include "src/common/tuning.h"
#include "src/qr/like_terms.h"
#include "src/qr/qr.h"

rebuild_workspace q_workspace(queue *q, mat QR, mat tau, dim columns)
{
    const dim nb = dim_max(widest_block(NB_REFLECTORS, tau.n), 1);
    return rebuild_alloc(q, QR.m, nb, columns, QR.type);
}

void unmqr(queue *q, q_operation operation, mat QR, mat tau, rebuild_workspace workspace, mat C)
{
    const dim nb = workspace.H.T.n, blocks = is_empty(C) ? 0 : ceil_div(tau.n, nb);
    for (dim step = 0; step < blocks; step++) {
        const span k = span_block((operation == APPLY_Q ? blocks - 1 - step : step) * nb, nb, tau.n);
        const reflector H = reflector_rebuild(q, QR, tau, k, workspace);
        /* C = H C, or H^H C */
        reflector_apply(q, operation == APPLY_Q ? H : reflector_adjoint(H), workspace.apply,
                        rows_of(C, span_of(k.lo, C.m)));
    }
}

look_ahead_workspace look_ahead_alloc(queue *q, mat V, dim columns, const look_ahead_workspace *other)
{
    scope *s = q->scope;
    if (other && other->ahead) {
        look_ahead_workspace shared = *other;
        shared.T = scope_alloc(s, q->device, other->T.m, V.n, V.type);
        return shared;
    }
    const dim nb = dim_max(widest_block(q->device == HOST ? NB_REFLECTORS : NB_EIGENVECTORS, V.n), 1);
    return (look_ahead_workspace){scope_queue(s, q->device, HIGH_PRIORITY),
                                  scope_alloc(s, q->device, nb, V.n, V.type),
                                  scope_alloc(s, q->device, nb, nb, V.type),
                                  scope_alloc(s, q->device, columns >= nb ? V.m : 0, nb, V.type),
                                  apply_alloc(q, nb, nb, V.type),
                                  apply_alloc(q, nb, columns, V.type)};
}

void start_ahead(queue *q, const look_ahead_workspace *workspace, mat V)
{
    queue_after(workspace->ahead, q);
    dev_fill(workspace->ahead, STRICTLY_UPPER, 0, 0, V);
}

void unmqr_with_look_ahead(queue *q, const look_ahead_workspace *workspace, mat V, mat tau, mat C)
{
    const dim nb = workspace->T.m;
    for (dim j = round_up(V.n, nb) - nb; j >= 0 && !is_empty(C); j -= nb) {
        const span k = span_block(j, nb, V.n), rows = {j, V.m};
        const reflector H = {at(V, rows, k), at(workspace->T, span_less(k, j), k)};
        reflector_form_t(workspace->ahead, cols_of(tau, k), workspace->gram, workspace->forming, workspace->spare_V, H);
        queue_after(q, workspace->ahead);
        reflector_apply(q, H, workspace->applying, rows_of(C, rows)); /* C = H C */
    }
    queue_after(q, workspace->ahead);
}

static void set_identity_columns(queue *q, mat A, span cols)
{
    dev_fill(q, FULL, 0, 0, at(A, span_of(0, cols.lo), cols));
    dev_fill(q, FULL, 0, 1, at(A, span_of(cols.lo, A.m), cols));
}

/* Applies the reflectors to the identity, last first. Each block leaves the columns on its left alone, so `ahead` can
 * rebuild the next block meanwhile, in the other workspace. */
static void form_q(queue *q, queue *ahead, mat QR, mat tau, rebuild_workspace workspaces[2])
{
    const dim nb = workspaces[0].H.T.n;
    workspaces[0].apply.in_runs = workspaces[1].apply.in_runs = forming_q_has_like_terms(q, QR, tau.n);
    queue_after(ahead, q);
    set_identity_columns(q, QR, span_of(tau.n, QR.n));
    for (dim j = round_up(tau.n, nb) - nb; j >= 0; j -= nb) {
        const span k = span_block(j, nb, tau.n);
        const rebuild_workspace workspace = workspaces[j / nb % 2];
        const reflector H = reflector_rebuild(ahead, QR, tau, k, workspace);
        queue_after(q, ahead); /* Q needs H */
        queue_after(ahead, q); /* the other workspace must be free */
        set_identity_columns(q, QR, k);
        reflector_apply(q, H, workspace.apply, at(QR, span_of(j, QR.m), span_of(j, QR.n))); /* Q = H Q */
    }
}

void ungqr_in(queue *q, mat QR, mat tau, rebuild_workspace workspace)
{
    form_q(q, q, QR, tau, (rebuild_workspace[]){workspace, workspace});
}

void ungqr(queue *q, mat QR, mat tau)
{
    const rebuild_workspace first = q_workspace(q, QR, tau, QR.n);
    if (q->device == HOST || tau.n <= first.H.T.n)
        ungqr_in(q, QR, tau, first);
    else
        form_q(q, scope_queue(q->scope, q->device, HIGH_PRIORITY), QR, tau,
               (rebuild_workspace[]){first, q_workspace(q, QR, tau, QR.n)});
}

/* V's triangle is written out in a copy, of all of V or of only those rows. */
static span copied_rows(mat_part uplo, mat V, mat C)
{
    const dim count = larfb_copies_all(V, C) ? V.m : dim_min(V.m, V.n);
    return uplo == LOWER ? span_of(0, count) : span_of(V.m - count, V.m);
}

void larfb(queue *q, q_operation operation, mat_part uplo, mat V, mat T, mat C)
{
    const span copied = copied_rows(uplo, V, C),
               in_place = uplo == LOWER ? span_of(copied.hi, V.m) : span_of(0, copied.lo);
    const mat V1 = scope_alloc_like(q->scope, q->device, span_len(copied), V.n, V), V2 = rows_of(V, in_place);
    const mat whole_T = scope_alloc(q->scope, q->device, T.m, T.n, T.type);
    const apply_workspace products = apply_alloc(q, V.n, C.n, C.type);
    dev_expand_triangle(q, uplo, UNIT, uplo == LOWER ? 0 : V1.m - V1.n, rows_of(V, copied), V1);
    dev_expand_triangle(q, mirrored(uplo), NON_UNIT, 0, T, whole_T);

    dev_unitary_gemm(q, 1, adjoint(V1), rows_of(C, copied), 0, products.W); /* W = V1^H C1 */
    if (!is_empty(V2))
        dev_unitary_gemm(q, 1, adjoint(V2), rows_of(C, in_place), 1, products.W); /* W += V2^H C2 */
    /* TW = T W, or T^H W */
    dev_unitary_gemm(q, 1, operation == APPLY_Q ? whole_T : adjoint(whole_T), products.W, 0, products.TW);
    dev_unitary_gemm(q, -1, V1, products.TW, 1, rows_of(C, copied));   /* C1 -= V1 TW */
    dev_unitary_gemm(q, -1, V2, products.TW, 1, rows_of(C, in_place)); /* C2 -= V2 TW */
}
