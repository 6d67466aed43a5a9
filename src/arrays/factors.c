/* Cholesky, QR and square systems of arrays. */
#include "src/arrays/members.h"
#include "src/arrays/staging.h"
#include "src/batched/batched.h"
#include "src/common/tuning.h"
#include "src/solvers/cholesky.h"
#include "src/solvers/lu.h"
#include "src/solvers/qr.h"

static queue *queue_to_factor(scope *s, batch A) { return array_queue(s, A, stays_on_host(equivalent_order(A))); }

static member_failure try_potrf(queue *q, batch A, batch L)
{
    const bool together = factors_together(q, A.shape, A.count);
    const batch factors = working_members(q, LOWER, A);
    const mat infos = member_infos(q, together ? A.count : 0);
    member_loop each = {q, together ? 0 : A.count};
    if (together)
        potrf_batched(q, factors, infos);
    while (next_member(&each))
        each.info = solve_potrf(&each.scope, member_of(factors, each.index), info_on_host());
    if (each.failure.info)
        return each.failure;
    deliver_members(q, LOWER, factors, L);
    return first_failure(q, infos);
}

member_failure array_potrf(scope *s, batch A, batch L)
{
    member_failure failed = {0};
    if (is_empty_batch(A))
        return failed;
    FOR_EACH_ROUTE (s)
        failed = try_potrf(queue_to_factor(s, A), A, L);
    return failed;
}

/* X holds B. */
static member_failure systems_one_by_one(queue *q, batch LU, batch pivots, batch X)
{
    member_loop each = {q, LU.count};
    while (next_member(&each)) {
        const dim i = each.index;
        each.info = solve_gesv(&each.scope, member_of(LU, i), member_of(pivots, i), member_of(X, i));
    }
    return each.failure;
}

/* The batched LU also flags a pivot that is not finite, which may come from a NaN in A or from an overflow that scaling
 * avoids. So a flagged member is solved again by itself, which fails only if it is singular. */
static member_failure systems_together(queue *q, batch A, batch B, batch LU, batch pivots, batch X)
{
    const mat infos = member_infos(q, A.count);
    getrf_batched(q, LU, pivots, (tolerances){0}, infos);
    getrs_batched(q, LU, pivots, X);
    const pivot *is_flagged = fetched(q, infos).data;
    for (dim i = 0; i < A.count && scope_ok(q->scope); i++) {
        if (!is_flagged[i])
            continue;
        const span own = {i, i + 1};
        load_members(q, FULL, some_members(A, own), some_members(LU, own));
        load_members(q, FULL, some_members(B, own), some_members(X, own));
        const dim info = systems_one_by_one(q, some_members(LU, own), pivots, some_members(X, own)).info;
        if (info)
            return (member_failure){i, info};
    }
    return (member_failure){0};
}

static member_failure try_gesv(queue *q, batch given_A, batch given_B, batch solutions)
{
    const batch A = staged_members(q, given_A), B = staged_members(q, given_B);
    const batch LU = working_members(q, FULL, A), X = output_storage(q, solutions);
    const batch pivots = members_alloc(q, A.shape.n, 1, TYPE_PIVOT, A.count);
    load_members(q, FULL, B, X);
    member_failure failed;
    if (A.count < B.count)
        failed = systems_one_by_one(q, LU, pivots, batch_of_one(all_columns(X)));
    else if (factors_together(q, A.shape, A.count))
        failed = systems_together(q, A, B, LU, pivots, X);
    else
        failed = systems_one_by_one(q, LU, pivots, X);
    deliver_members(q, FULL, X, solutions);
    queue_sync(q);
    return failed;
}

member_failure array_gesv(scope *s, batch A, batch B, batch X)
{
    member_failure failed = {0};
    if (is_empty_batch(B))
        return failed;
    FOR_EACH_ROUTE (s)
        failed = try_gesv(queue_to_factor(s, A), A, B, X);
    return failed;
}

/* These two overwrite A with its factors, and return the reflectors' scalars. Q holds the identity's first columns. */

static batch qr_together(queue *q, batch A, batch Q)
{
    const stored_qr qr = stored_qr_alloc(q, A, Q.shape.n);
    geqrf_stored(q, &qr);
    if (is_wanted(Q))
        unmqr_stored(q, &qr, Q);
    return qr.tau;
}

static batch qr_one_by_one(queue *q, batch A, batch Q)
{
    const span reflectors = {0, dim_min(A.shape.m, A.shape.n)};
    const batch tau = members_alloc(q, reflectors.hi, 1, A.shape.type, A.count);
    for (member_loop each = {q, A.count}; next_member(&each);)
        solve_geqrf(&each.scope, member_of(A, each.index), row_of_member(tau, each.index), info_on_host());
    load_members(q, LOWER, batch_cols(A, reflectors), batch_cols(Q, reflectors));
    for (member_loop each = {q, Q.count}; next_member(&each);)
        solve_ungqr(&each.scope, member_of(Q, each.index), row_of_member(tau, each.index));
    return tau;
}

void array_geqrf(scope *s, batch A, batch Q, batch R, batch tau)
{
    FOR_EACH_ROUTE (s) {
        queue *q = queue_to_factor(s, A);
        const batch factors = working_members(q, FULL, A), dQ = output_storage(q, Q);
        dev_batch_fill(q, 0, 1, dQ);
        if (!is_empty_batch(A)) {
            const batch dtau = (factors_together(q, A.shape, A.count) ? qr_together : qr_one_by_one)(q, factors, dQ);
            deliver_members(q, is_wanted(tau) ? FULL : UPPER, factors, R);
            deliver_members(q, FULL, dtau, tau);
        }
        deliver_members(q, FULL, dQ, Q);
        queue_sync(q);
    }
}
