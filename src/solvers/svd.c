#include "src/solvers/svd.h"

#include "src/eigen/eigen.h"
#include "src/qr/qr.h"
#include "src/solvers/rejection.h"
#include "src/solvers/staging.h"
#include "src/svd/svd.h"

/* A transfer cannot transpose, so vectors that go to an adjoint view on the host pass through `storage`. That is empty
 * if it is not needed. */
static void deliver_vectors(queue *q, mat vectors, mat storage, mat to)
{
    if (!is_empty(storage))
        dev_assign(q, FULL, vectors, storage);
    if (!is_empty(to))
        deliver(q, is_empty(storage) ? vectors : storage, to);
}

dim solve_gesdd(scope *s, mat A, mat values, mat U, mat V)
{
    if (is_empty(A))
        return 0;
    const bool is_wide = A.m < A.n; /* then A^H = V diag(values) U^H is found instead */
    FOR_EACH_ROUTE (s) {
        queue *q = eigenproblem_queue(s, A, values.n);
        const mat dA = staged_aligned(q, FULL, A, values.n);
        const mat dV = V.device == q->device ? (mat){0} : workspace_like(q, V);
        const singular_triplets found = is_wide ? gesdd(q, adjoint(dA), V.n, U.n) : gesdd(q, dA, U.n, V.n);
        deliver(q, found.values, values);
        deliver_vectors(q, is_wide ? found.V : found.U, (mat){0}, U);
        deliver_vectors(q, is_wide ? found.U : found.V, dV, V);
        nan_if_rejected(s, FULL, values);
        nan_if_rejected(s, FULL, U);
        nan_if_rejected(s, FULL, V);
    }
    return 0;
}

static mat double_workspace(queue *q, mat X)
{
    return scope_alloc(q->scope, q->device, X.m, X.n, is_complex(X.type) ? TYPE_Z : TYPE_D);
}

dim solve_gesdd_in_double(scope *s, mat A, mat values, mat U, mat V)
{
    if (!scope_ok(s) || is_empty(A))
        return 0;
    queue *q = eigenproblem_queue(s, A, values.n);
    const mat wide = double_workspace(q, A), outputs[] = {values, U, V};
    const mat results[] = {double_workspace(q, values), double_workspace(q, U), double_workspace(q, V)};
    dev_convert(q, FULL, A, (mat){0}, wide);
    solve_gesdd(s, wide, results[0], results[1], results[2]);
    for (size_t i = 0; i < sizeof outputs / sizeof *outputs; i++) {
        dev_convert(q, FULL, results[i], (mat){0}, outputs[i]);
        nan_if_rejected(s, FULL, outputs[i]);
    }
    return 0;
}

dim solve_gelsd(scope *s, double rcond, mat A, mat B, mat values, dim *rank)
{
    *rank = 0;
    FOR_EACH_ROUTE (s) {
        queue *q = is_empty(A) ? main_queue(s, B, true) : eigenproblem_queue(s, A, values.n);
        if (is_empty(A)) {
            dev_fill(q, FULL, 0, 0, top_left(B, A.n, B.n));
            continue;
        }
        const mat dA = working_copy(q, FULL, A), dB = working_copy(q, FULL, B);
        const singular_spectrum found = gelsd(q, rcond, dA, dB);
        deliver(q, dB, B);
        deliver(q, found.values, values);
        nan_if_rejected(s, FULL, B);
        nan_if_rejected(s, FULL, values);
        *rank = scope_ok(s) ? found.rank : 0;
    }
    return 0;
}

dim solve_gebrd(scope *s, mat A, mat diagonal, mat beside, mat q_tau, mat p_tau)
{
    if (is_empty(A))
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, A, dim_min(A.m, A.n));
        const mat dA = staged(q, FULL, A), dDiagonal = storage_for(q, diagonal), dBeside = storage_for(q, beside);
        const mat dQ_tau = storage_for(q, q_tau), dP_tau = storage_for(q, p_tau);
        if (A.m >= A.n)
            gebrd(q, dA, dDiagonal, dBeside, dQ_tau, dP_tau);
        else
            gebrd(q, adjoint(dA), dDiagonal, dBeside, dP_tau, dQ_tau);

        enum { OUTPUTS = 5 };
        const mat results[OUTPUTS] = {dA, dDiagonal, dBeside, dQ_tau, dP_tau};
        const mat outputs[OUTPUTS] = {A, diagonal, beside, q_tau, p_tau};
        for (int i = 0; i < OUTPUTS; i++) {
            unstage(q, FULL, results[i], outputs[i]);
            nan_if_rejected(s, FULL, outputs[i]);
        }
    }
    return 0;
}

dim solve_ungbr(scope *s, bool is_shifted, mat A, mat tau)
{
    if (is_empty(A))
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, A, A.n);
        const mat dA = staged(q, LOWER, A), dTau = staged(q, FULL, tau);
        if (is_shifted)
            ungtr(q, LOWER, dA, dTau);
        else
            ungqr(q, dA, dTau);
        unstage(q, FULL, dA, A);
    }
    return 0;
}

dim solve_unmbr(scope *s, bool is_shifted, bool is_adjoint, mat A, mat tau, mat C)
{
    if (is_empty(C) || is_empty(tau))
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, A, dim_min(A.n, C.n));
        const span rows = {is_shifted, C.m};
        const mat QR = staged(q, LOWER, at(A, rows, span_of(0, tau.n)));
        const mat dTau = staged(q, FULL, tau), dC = staged(q, FULL, C);
        unmqr(q, is_adjoint ? APPLY_Q_ADJOINT : APPLY_Q, QR, dTau, q_workspace(q, QR, dTau, C.n), rows_of(dC, rows));
        unstage(q, FULL, dC, C);
    }
    return 0;
}
