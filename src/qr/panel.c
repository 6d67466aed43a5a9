/* QR of one panel with its triangular factor T, as in LAPACK's geqrt. A tall panel first tries Cholesky QR.
 * Otherwise Householder's method runs on the CPU, or on the device a leaf at a time. */
#include "src/qr/panel.h"

#include "ops/panel/cpu.h"
#include "ops/panel/panel.h"
#include "ops/scaling/scaling.h"
#include "src/common/tuning.h"
#include "src/qr/cholesky_qr.h"

qr_workspace qr_workspace_alloc(queue *q, qr_method method, noise_policy noise, dim m, dim nb, mat_type type)
{
    scope *s = q->scope;
    qr_workspace workspace = {method, noise, .apply = apply_alloc(q, nb, nb, type)};
    if (method != NATIVE_WITH_NO_WAIT && suits_cholesky_qr(q, method == NATIVE, m, nb))
        workspace.cholesky_work = cholesky_qr_workspace(s, nb, type);
    if (method == HYBRID) {
        workspace.work = cpu_geqrt_workspace(s, m, nb, type);
        workspace.stage = reflector_alloc(scope_queue(s, HOST, LOW_PRIORITY), m, nb, type);
    } else {
        workspace.work = dev_geqrt_workspace(q, type, m);
        workspace.gram = scope_alloc(s, q->device, nb, nb, type);
    }
    return workspace;
}

/* P is staged in H.V, where it has the orientation that the CPU needs. */
static void factor_on_cpu(queue *q, const qr_workspace *workspace, mat P, reflector H)
{
    const reflector staged = reflector_part(workspace->stage, P.m, P.n);
    dev_assign(q, FULL, P, H.V);
    dev_copy(q, H.V, staged.V);
    queue_sync(q);
    cpu_geqrt(q->scope, workspace->work, workspace->noise, staged.V, staged.T);
    dev_copy(q, staged.V, H.V);
    dev_copy(q, staged.T, H.T);
    dev_assign(q, FULL, H.V, P);
}

static void factor_leaf(queue *q, const qr_workspace *workspace, dim first_column, mat P, mat tau, reflector H)
{
    dev_geqrt_leaf(q, workspace->work, workspace->noise, first_column, H.V, H.T, tau, P);
    if (first_column == 0 && workspace->beside_first_leaf.q) {
        dev_scale_columns(workspace->beside_first_leaf.q, workspace->beside_first_leaf.sizes,
                          workspace->beside_first_leaf.columns);
        queue_after(q, workspace->beside_first_leaf.q);
    }
}

/* Right-looking QR in blocks, each of which is a leaf or is factored in the same way. */
static void factor_in_blocks(queue *q, const qr_workspace *workspace, dim first_column, bool h_wanted, mat P, mat tau,
                             reflector H)
{
    const dim leaf = leaf_width(q, P.type, P.m), inner = qr_inner_block(P.m);
    if (P.n <= leaf) {
        factor_leaf(q, workspace, first_column, P, tau, H);
        return;
    }
    const dim width = P.n > inner ? inner : leaf;
    for (dim j = 0; j < P.n; j += width) {
        const span k = span_block(j, width, P.n), rows = {j, P.m}, right = {k.hi, P.n};
        const reflector H_k = {at(H.V, rows, k), at(H.T, k, k)};
        /* P(rows, k) = H_k R */
        factor_in_blocks(q, workspace, first_column + j, right.lo < right.hi, at(P, rows, k), cols_of(tau, k), H_k);
        /* P(rows, right) = H_k^H P(rows, right) */
        reflector_apply(q, reflector_adjoint(H_k), workspace->apply, at(P, rows, right));
    }
    if (h_wanted)
        reflector_form_t(q, tau, workspace->gram, workspace->apply, (mat){0}, H);
}

void factor_qr_panel(queue *q, const qr_workspace *workspace, dim first_column, bool h_wanted, mat P, mat tau,
                     reflector H)
{
    const bool by_cholesky = !is_empty(workspace->cholesky_work) &&
                             suits_cholesky_qr(q, workspace->method == NATIVE, P.m, P.n) &&
                             cholesky_qr(q, workspace->cholesky_work, P, H);
    /* Cholesky QR succeeds only if the squares are in range, so then the first panel needs no pass to scale it. */
    if (first_column == 0 && by_cholesky)
        dev_clear(q, workspace->sizes);
    else if (first_column == 0)
        dev_scale_columns(q, workspace->sizes, P);
    if (!by_cholesky && workspace->method != HYBRID) {
        dev_fill(q, STRICTLY_UPPER, 0, 0, top_left(H.V, P.n, P.n));
        factor_in_blocks(q, workspace, first_column, h_wanted, P, tau, H);
        return;
    }
    if (!by_cholesky)
        factor_on_cpu(q, workspace, P, H);
    dev_assign(q, FULL, diagonal(H.T), tau);
    if (h_wanted)
        reflector_unpack(q, P, H);
}
