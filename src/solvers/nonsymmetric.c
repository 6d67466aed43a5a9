#include "src/solvers/nonsymmetric.h"

#include "core/element.h"
#include "src/nonsymmetric/nonsymmetric.h"
#include "src/solvers/rejection.h"
#include "src/solvers/staging.h"

/* `parts` are the caller's two rows, of which the second is empty in the complex types. */
static void deliver_values(queue *q, mat values, const mat parts[2])
{
    for (dim j = 0; j < values.n; j++) {
        const mat row = mat_view(cols_of(values, span_of(j, j + 1)).data, 1, values.m, 1, values.type, HOST);
        dev_copy(parts[j].device == HOST ? scope_queue(q->scope, HOST, LOW_PRIORITY) : q, row, parts[j]);
        nan_if_rejected(q->scope, FULL, parts[j]);
    }
}

/* A result that has not been found is empty. */
static void deliver_or_nan(queue *q, mat result, mat to)
{
    const scalar nan = make_scalar(NAN, NAN);
    if (is_empty(to))
        return;
    if (is_empty(result))
        dev_fill(to.device == HOST ? scope_queue(q->scope, HOST, LOW_PRIORITY) : q, FULL, nan, nan, to);
    else
        deliver(q, result, to);
    nan_if_rejected(q->scope, FULL, to);
}

dim solve_geev(scope *s, mat A, mat values, mat imaginary_parts, mat VL, mat VR)
{
    if (is_empty(A))
        return 0;
    const bool wanted[2] = {[LEFT] = !is_empty(VL), [RIGHT] = !is_empty(VR)};
    dim info = 0;
    FOR_EACH_ROUTE (s) {
        queue *q = eigenproblem_queue(s, A, A.n);
        const eigensystem found = geev(q, staged(q, FULL, A), wanted);
        deliver_or_nan(q, found.vectors[LEFT], VL);
        deliver_or_nan(q, found.vectors[RIGHT], VR);
        deliver_values(q, found.values, (mat[]){values, imaginary_parts});
        info = found.info;
    }
    return info;
}

dim solve_gees(scope *s, mat A, mat values, mat imaginary_parts, mat Z)
{
    if (is_empty(A))
        return 0;
    dim info = 0;
    FOR_EACH_ROUTE (s) {
        queue *q = eigenproblem_queue(s, A, A.n);
        const schur_decomposition found = gees(q, staged(q, FULL, A));
        deliver_or_nan(q, found.T, A);
        deliver_or_nan(q, found.Z, Z);
        deliver_values(q, found.values, (mat[]){values, imaginary_parts});
        info = found.info;
    }
    return info;
}

dim solve_gehrd(scope *s, span active, mat A, mat tau)
{
    if (is_empty(A))
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, A, span_len(active));
        const mat dA = staged(q, FULL, A), dTau = storage_for(q, tau);
        gehrd(q, active, dA, dTau);
        unstage(q, FULL, dA, A);
        unstage(q, FULL, dTau, tau);
        nan_if_rejected(s, FULL, A);
        nan_if_rejected(s, FULL, tau);
    }
    return 0;
}

dim solve_unghr(scope *s, span active, mat A, mat tau)
{
    if (is_empty(A))
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, A, span_len(active));
        const mat dA = staged(q, LOWER, A);
        unghr(q, active, dA, staged(q, FULL, tau));
        unstage(q, FULL, dA, A);
    }
    return 0;
}
