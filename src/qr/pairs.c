#include "src/qr/pairs.h"

#include "src/qr/forms.h"
#include "src/triangular/triangular.h"

void ggrqf(queue *q, mat A, mat A_tau, mat B, mat B_tau)
{
    if (!is_empty(A)) {
        factor_in_form(q, UPPER, adjoint(A), A_tau);
        apply_in_form(q, UPPER, APPLY_Q_ADJOINT, adjoint(rows_of(A, span_of(A.m - A_tau.n, A.m))), A_tau, adjoint(B));
    }
    if (!is_empty(B))
        geqrf(q, B, B_tau, B);
}

/* With B = [0 S] Q and A = Z T Q, the constraints fix the last unknowns of Q x, and T gives the others. */
dim gglse(queue *q, mat A, mat B, mat c, mat d, mat x)
{
    const dim n = A.n, k = dim_min(A.m, n);
    const span unconstrained = {0, n - B.m}, fixed = {unconstrained.hi, n};
    const mat A_tau = scope_alloc(q->scope, q->device, 1, k, A.type),
              B_tau = scope_alloc(q->scope, q->device, 1, B.m, A.type);
    const mat T = scope_alloc(q->scope, q->device, k, n, A.type), S = cols_of(B, fixed);
    const mat leading = at(A, unconstrained, unconstrained);
    ggrqf(q, B, B_tau, A, A_tau);
    const dim info = zero_on_diagonal(q, S) ? 1 : zero_on_diagonal(q, leading) ? 2 : 0;
    if (info)
        return info;

    apply_in_form(q, LOWER, APPLY_Q_ADJOINT, cols_of(A, span_of(0, k)), A_tau, c);
    dev_trsm(q, LEFT, UPPER, NON_UNIT, 1, S, d);
    copy_triangle(q, UPPER, A, T);
    dev_gemm(q, -1, cols_of(T, fixed), d, 1, top_left(c, k, 1));
    dev_trsm(q, LEFT, UPPER, NON_UNIT, 1, leading, rows_of(c, unconstrained));
    dev_assign(q, FULL, rows_of(c, unconstrained), rows_of(x, unconstrained));
    dev_assign(q, FULL, d, rows_of(x, fixed));
    apply_in_form(q, UPPER, APPLY_Q, adjoint(B), B_tau, x);
    return 0;
}
