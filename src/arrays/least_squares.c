/* Least-squares solutions of arrays, at any rank, by the SVD. */
#include "core/element.h"
#include "src/arrays/members.h"
#include "src/arrays/staging.h"
#include "src/batched/spectral.h"
#include "src/solvers/svd.h"
#include "src/svd/svd.h"

#include <string.h>

/* Sets the ranks, and the divisors: the values that count, and 0 for the others. Returns whether all are finite. */
static bool choose_divisors(const array_least_squares *p, mat values, mat divisors)
{
    const double tolerance = rank_tolerance(values.type, p->rcond);
    for (dim member = 0; member < values.n; member++) {
        const double largest = creal(mat_get(values, 0, member));
        if (!isfinite(largest))
            return false;
        p->ranks[member] = 0;
        for (dim i = 0; i < values.m; i++) {
            const double value = creal(mat_get(values, i, member));
            const bool counts = value > tolerance * largest;
            p->ranks[member] += counts;
            mat_set(divisors, member * values.m + i, 0, counts ? value : 0);
        }
    }
    return true;
}

/* X = V inv(S) U^H B. Returns false if a value is not finite, since that may be an overflow, which gelsd avoids. */
static bool solve_together(queue *q, const array_least_squares *p, batch A, batch B, batch values, batch X)
{
    scope *s = q->scope;
    const dim m = A.shape.m, n = A.shape.n, k = values.shape.m, count = A.count;
    const mat_type type = A.shape.type;
    const batch U = members_alloc(q, m, k, type, count), V = members_alloc(q, n, k, type, count);
    const batch Y = members_alloc(q, B.shape.n, k, type, count);
    const mat chosen = scope_alloc(s, HOST, k * count, 1, TYPE_D);
    const mat divisors = q->device == HOST ? chosen : scope_alloc(s, q->device, k * count, 1, TYPE_D);
    gesdd_of_any_shape(q, A, values, U, V, member_infos(q, count));
    const mat found = fetched(q, all_columns(values));
    if (!scope_ok(s) || !choose_divisors(p, found, chosen))
        return false;
    dev_copy(q, chosen, divisors);
    dev_batch_gemm(q, 1, batch_adjoint(B), U, 0, Y);                                                  /* Y = B^H U */
    dev_weigh(q, FULL, (weights){.cols = divisors, .divides = true}, all_columns(Y), all_columns(Y)); /* Y = Y inv(S) */
    dev_batch_gemm(q, 1, V, batch_adjoint(Y), 0, X);                                                  /* X = V Y^H */
    return true;
}

static member_failure solve_one_by_one(queue *q, const array_least_squares *p, batch A, batch B, batch values, batch X)
{
    const batch work = members_alloc(q, dim_max(A.shape.m, A.shape.n), B.shape.n, B.shape.type, B.count);
    load_members(q, FULL, B, batch_rows(work, span_of(0, B.shape.m)));
    member_loop each = {q, A.count};
    while (next_member(&each)) {
        const dim i = each.index;
        solve_gelsd(&each.scope, p->rcond, member_of(A, i), member_of(work, i), row_of_member(values, i), &p->ranks[i]);
    }
    load_members(q, FULL, work, X);
    return each.failure;
}

/* It destroys B. */
static void find_residuals(queue *q, batch A, batch B, batch X, double *residuals)
{
    const mat norms = scope_alloc(q->scope, q->device, B.shape.n * B.count, 1, TYPE_D);
    dev_batch_gemm(q, -1, A, X, 1, B); /* B -= A X */
    dev_column_norms(q, NORM_TWO, FULL, all_columns(B), norms);
    const mat found = fetched(q, norms);
    if (scope_ok(q->scope))
        memcpy(residuals, found.data, found.m * sizeof *residuals);
}

static member_failure try_gelsd(queue *q, const array_least_squares *p)
{
    const batch A = working_members(q, FULL, p->A), B = working_members(q, FULL, p->B);
    const batch values = output_storage(q, p->values), X = output_storage(q, p->X);
    member_failure failed = {0};
    if (is_empty_batch(A)) {
        memset(p->ranks, 0, A.count * sizeof *p->ranks);
        dev_batch_fill(q, 0, 0, X);
    } else if (A.count == 1 || !decomposes_together(q, true, A.shape, A.count) ||
               !solve_together(q, p, A, B, values, X)) {
        failed = solve_one_by_one(q, p, A, B, values, X);
    }
    if (failed.info)
        return failed;
    if (p->residuals && !is_empty_batch(B))
        find_residuals(q, A, B, X, p->residuals);
    deliver_members(q, FULL, values, p->values);
    deliver_members(q, FULL, X, p->X);
    queue_sync(q);
    return failed;
}

member_failure array_gelsd(scope *s, const array_least_squares *p)
{
    member_failure failed = {0};
    if (p->A.count == 0)
        return failed;
    FOR_EACH_ROUTE (s)
        failed = try_gelsd(spectral_queue(s, p->A), p);
    return failed;
}
