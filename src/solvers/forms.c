#include "src/solvers/forms.h"

#include "src/qr/forms.h"
#include "src/qr/pairs.h"
#include "src/solvers/staging.h"

dim solve_factor_in_form(scope *s, mat_part uplo, mat A, mat tau)
{
    if (is_empty(A))
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, A, tau.n);
        const mat dA = staged_aligned(q, FULL, A, tau.n), dtau = storage_for(q, tau);
        factor_in_form(q, uplo, dA, dtau);
        unstage(q, FULL, dA, A);
        unstage(q, FULL, dtau, tau);
    }
    return 0;
}

dim solve_apply_in_form(scope *s, mat_part uplo, q_operation product, mat A, mat tau, mat C)
{
    if (is_empty(C) || is_empty(tau))
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, A, dim_min(tau.n, dim_min(C.m, C.n)));
        const mat dA = staged(q, FULL, A), dtau = staged(q, FULL, tau),
                  dC = staged_aligned(q, FULL, C, dim_min(tau.n, dim_min(C.m, C.n)));
        apply_in_form(q, uplo, product, dA, dtau, dC);
        unstage(q, FULL, dC, C);
    }
    return 0;
}

dim solve_unglq(scope *s, mat LQ, mat tau)
{
    if (is_empty(LQ))
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, LQ, LQ.m);
        const mat dLQ = staged_aligned(q, UPPER, LQ, tau.n);
        ungqr(q, adjoint(dLQ), staged(q, FULL, tau));
        unstage(q, FULL, dLQ, LQ);
    }
    return 0;
}

dim solve_ggrqf(scope *s, mat A, mat A_tau, mat B, mat B_tau)
{
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, A, dim_min(dim_max(A.m, B.m), A.n));
        const mat dA = working_copy(q, FULL, A), dA_tau = workspace_like(q, A_tau);
        const mat dB = working_copy(q, FULL, B), dB_tau = workspace_like(q, B_tau);
        ggrqf(q, dA, dA_tau, dB, dB_tau);
        deliver(q, dA, A);
        deliver(q, dA_tau, A_tau);
        deliver(q, dB, B);
        deliver(q, dB_tau, B_tau);
    }
    return 0;
}

static dim try_gglse(scope *s, mat A, mat B, mat c, mat d, mat x)
{
    queue *q = factorization_queue(s, A, A.n);
    const mat dA = working_copy(q, FULL, A), dB = working_copy(q, FULL, B);
    const mat dc = working_copy(q, FULL, c), dd = working_copy(q, FULL, d), dx = workspace_like(q, x);
    const dim info = gglse(q, dA, dB, dc, dd, dx);
    deliver(q, dA, A);
    deliver(q, dB, B);
    if (info == 0) {
        deliver(q, dc, c);
        deliver(q, dd, d);
        deliver(q, dx, x);
    }
    return info;
}

dim solve_gglse(scope *s, mat A, mat B, mat c, mat d, mat x)
{
    if (A.n == 0)
        return 0;
    dim info = 0;
    FOR_EACH_ROUTE (s)
        info = try_gglse(s, A, B, c, d, x);
    return info;
}
