/* QR panels with a deferred update. They build L and R as LAPACK's laqps does, but a block of columns at a time. */
#include "src/qr/deferred.h"

#include "src/common/tuning.h"

deferred deferred_alloc(queue *q, mat A, dim count)
{
    return (deferred){A, scope_alloc(q->scope, q->device, A.m, count, A.type),
                      scope_alloc(q->scope, q->device, A.n, count, A.type)};
}

deferred_workspace deferred_workspace_alloc(queue *q, noise_policy noise, dim m, dim b, dim count, mat_type type)
{
    scope *s = q->scope;
    return (deferred_workspace){
        qr_workspace_alloc(q, panels_on_device(q) ? NATIVE_WITH_NO_WAIT : HYBRID, noise, m, b, type),
        scope_alloc(s, q->device, b, b, type), scope_alloc(s, q->device, m, b, type),
        scope_alloc(s, q->device, count, b, type)};
}

void apply_deferred(queue *q, deferred X, dim used, span rows, span cols)
{
    const span done = {0, used};
    dev_unitary_gemm(q, -1, at(X.L, rows, done), adjoint(at(X.R, cols, done)), 1, at(X.A, rows, cols)); /* A -= L R^H */
}

reflector factor_true_panel(queue *q, const deferred_workspace *workspace, deferred X, dim used, dim top, span cols,
                            mat tau, mat V)
{
    const span rows = {top, X.A.m};
    const span factored = span_block(cols.lo, span_len(rows), cols.hi); /* the last panel may be wide */
    const dim count = span_len(factored);
    const reflector H = {at(V, rows, span_of(0, count)), top_left(workspace->T, count, count)};
    apply_deferred(q, X, used, rows, cols);
    factor_qr_panel(q, &workspace->qr, cols.lo, true, at(X.A, rows, factored), cols_of(tau, factored), H);
    reflector_apply(q, reflector_adjoint(H), workspace->qr.apply, at(X.A, rows, span_of(factored.hi, cols.hi)));
    return H;
}

/* For the true matrix M = A - L R^H, (I - V T V^H)^H M = M - V (M^H V T)^H. So V joins L, and M^H V T joins R. */
dim defer_reflector(queue *q, const deferred_workspace *workspace, deferred X, dim used, reflector H, dim first_column)
{
    const dim count = H.V.n;
    const span rows = {X.A.m - H.V.m, X.A.m}, right = {first_column, X.A.n};
    const span done = {0, used}, added = {used, used + count};
    const mat V = at(X.L, rows, added);
    if (V.data != H.V.data)
        dev_assign(q, FULL, H.V, V);

    const mat W = top_left(workspace->W, V.m, count), overlaps = top_left(workspace->overlaps, used, count);
    dev_gemm(q, 1, V, H.T, 0, W);                                                       /* W = V T */
    dev_unitary_gemm(q, 1, adjoint(at(X.A, rows, right)), W, 0, at(X.R, right, added)); /* R(:, added) = A^H W */
    dev_gemm(q, 1, adjoint(at(X.L, rows, done)), W, 0, overlaps);                       /* overlaps = L^H W */
    dev_gemm(q, -1, at(X.R, right, done), overlaps, 1, at(X.R, right, added));          /* R(:, added) -= R L^H W */
    return added.hi;
}

dim factor_deferred(queue *q, const deferred_workspace *workspace, deferred X, dim used, dim top, span cols, mat tau)
{
    if (top == X.A.m || span_len(cols) == 0)
        return used;
    const reflector H = factor_true_panel(q, workspace, X, used, top, cols, tau, cols_of(X.L, span_of(used, X.L.n)));
    return defer_reflector(q, workspace, X, used, H, cols.hi);
}
