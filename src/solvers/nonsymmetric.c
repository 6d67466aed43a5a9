#include "src/solvers/nonsymmetric.h"

#include "core/element.h"
#include "ops/nonsymmetric/expert.h"
#include "src/common/scaling.h"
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

/* Another library's iteration may converge, and if not, it leaves the outputs that its callers expect. */
static void decline_if_unconverged(scope *s, dim info)
{
    if (info > 0)
        declines(s);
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
        decline_if_unconverged(s, found.info);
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
        decline_if_unconverged(s, found.info);
        deliver_or_nan(q, found.T, A);
        deliver_or_nan(q, found.Z, Z);
        deliver_values(q, found.values, (mat[]){values, imaginary_parts});
        info = found.info;
    }
    return info;
}

static bool is_in_range(queue *q, const balanced_eigensystem *found)
{
    const double largest = is_single(found->scales.type) ? FLT_MAX : DBL_MAX;
    FOR_EACH_ELEMENT (i, j, FULL, found->scales)
        if (!(fabs(logb(creal(mat_get(found->scales, i, j)))) < logb(largest)))
            return false;
    return found->norm <= largest &&
           (is_empty(found->T) || largest_in(q, norms_alloc(q, found->T.n), FULL, found->T) <= largest);
}

static void swap_as_gebal(mat swaps, dim i, mat scales)
{
    const dim other = (dim)creal(mat_get(swaps, 0, i)) - 1;
    const scalar own = mat_get(scales, i, 0);
    mat_set(scales, i, 0, mat_get(scales, other, 0));
    mat_set(scales, other, 0, own);
}

/* Gives gebal's own permutation, which destroys A, and our factors in its order. An isolated row's factor is 1. */
static void deliver_balancing(scope *s, const balanced_eigensystem *found, expert_eigenproblem *p)
{
    p->active = span_of(0, p->A.n);
    if (!scope_ok(s))
        return;
    scope_commit(s);
    if (p->may_permute)
        p->active = cpu_isolate_values(s, p->A, p->scale);
    for (dim i = p->A.n - 1; i >= p->active.hi; i--)
        swap_as_gebal(p->scale, i, found->scales);
    for (dim i = 0; i < p->active.lo; i++)
        swap_as_gebal(p->scale, i, found->scales);
    queue *host = scope_queue(s, HOST, LOW_PRIORITY);
    dev_assign(host, FULL, transposed(rows_of(found->scales, p->active)), cols_of(p->scale, p->active));
    dev_fill(host, FULL, found->norm, found->norm, p->norm);
}

void solve_geevx(scope *s, expert_eigenproblem *p)
{
    const bool wanted[2] = {[LEFT] = !is_empty(p->VL), [RIGHT] = !is_empty(p->VR)};
    const bool has_conditions = !is_empty(p->of_values) || !is_empty(p->of_vectors);
    const mat outputs[] = {p->A, p->scale, p->norm, p->of_values, p->of_vectors};
    FOR_EACH_ROUTE (s) {
        queue *q = eigenproblem_queue(s, p->A, p->A.n);
        const balanced_eigensystem found = geevx(q, staged(q, FULL, p->A), p->may_scale, has_conditions, wanted);
        if (scope_ok(s) && (found.system.info > 0 || !is_in_range(q, &found)))
            declines(s);
        if (scope_ok(s) && has_conditions)
            estimate_conditions(q, &found, p->of_values, p->of_vectors);
        deliver_or_nan(q, found.system.vectors[LEFT], p->VL);
        deliver_or_nan(q, found.system.vectors[RIGHT], p->VR);
        deliver_values(q, found.system.values, (mat[]){p->values, p->imaginary_parts});
        deliver_balancing(s, &found, p);
        if (!is_empty(found.T))
            deliver(q, found.T, p->A);
        for (size_t i = 0; i < sizeof outputs / sizeof *outputs; i++)
            nan_if_rejected(s, FULL, outputs[i]);
    }
}

static mat staged_hessenberg(queue *q, span active, mat given)
{
    const mat H = working_copy(q, FULL, given);
    const span last = {active.hi - 1, H.n};
    dev_fill(q, STRICTLY_LOWER, 0, 0, rows_of(H, span_of(1, H.n)));
    dev_fill(q, STRICTLY_LOWER, 0, 0, cols_of(H, span_of(0, active.lo)));
    dev_fill(q, STRICTLY_LOWER, 0, 0, at(H, last, last));
    return H;
}

void solve_hseqr(scope *s, const hessenberg_eigenproblem *p)
{
    const span k = p->active;
    const mat Z = p->multiplies ? at(p->Z, k, k) : p->Z; /* LAPACK takes the rest to be that of I */
    FOR_EACH_ROUTE (s) {
        queue *q = eigenproblem_queue(s, p->H, span_len(k));
        const mat H = staged_hessenberg(q, k, p->H);
        const schur_decomposition found = hseqr(q, p->wants_form || !is_empty(Z), H);
        decline_if_unconverged(s, found.info);
        mat vectors = found.Z;
        if (p->multiplies && scope_ok(s)) {
            vectors = at(H, k, k);
            dev_gemm(q, 1, staged(q, FULL, Z), at(found.Z, k, k), 0, vectors);
        }
        deliver_or_nan(q, vectors, Z);
        if (p->wants_form)
            deliver_or_nan(q, found.T, p->H);
        deliver_values(q, found.values, (mat[]){p->values, p->imaginary_parts});
    }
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
