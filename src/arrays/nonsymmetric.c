/* Nonsymmetric eigenproblems and Schur forms of arrays. */
#include "src/solvers/nonsymmetric.h"
#include "ops/batched/conjugate_pairs.h"
#include "src/arrays/members.h"
#include "src/arrays/staging.h"
#include "src/batched/geev.h"

static void solve_real_members(queue *q, batch A, batch values, batch V, mat infos)
{
    const batch parts = members_alloc(q, A.shape.n, 2, A.shape.type, A.count);
    const batch packed = members_alloc(q, V.shape.m, V.shape.n, A.shape.type, V.count);
    const batch real = batch_cols(parts, span_of(0, 1)), imaginary = batch_cols(parts, span_of(1, 2));
    geev_batched(q, &(geev_batch){A, {real, imaginary}, {[RIGHT] = packed}, infos});
    dev_unpack_conjugate_pairs(q, &(conjugate_pairs){parts, packed, values, V});
}

static member_failure try_geev(queue *q, batch A, batch values, batch V)
{
    const batch dA = staged_members(q, A), dvalues = output_storage(q, values), dV = output_storage(q, V);
    const mat infos = scope_alloc(q->scope, q->device, A.count, 1, TYPE_PIVOT);
    if (is_complex(A.shape.type))
        geev_batched(q, &(geev_batch){dA, {dvalues}, {[RIGHT] = dV}, infos});
    else
        solve_real_members(q, dA, dvalues, dV, infos);
    deliver_members(q, FULL, dvalues, values);
    deliver_members(q, FULL, dV, V);
    return first_failure(q, infos);
}

member_failure array_geev(scope *s, batch A, batch values, batch V)
{
    member_failure failed = {0};
    if (is_empty_batch(A))
        return failed;
    FOR_EACH_ROUTE (s)
        failed = try_geev(spectral_queue(s, A), A, values, V);
    return failed;
}

static member_failure try_gees(queue *q, batch A, batch T, batch Z)
{
    const batch dT = output_storage(q, T), dZ = output_storage(q, Z);
    const batch unread = members_alloc(q, A.shape.n, 1, A.shape.type, 2);
    const mat unread_imaginary = is_complex(A.shape.type) ? (mat){0} : row_of_member(unread, 1);
    load_members(q, FULL, A, dT);
    member_loop each = {q, A.count};
    while (next_member(&each))
        each.info = solve_gees(&each.scope, member_of(dT, each.index), row_of_member(unread, 0), unread_imaginary,
                               member_of(dZ, each.index));
    if (each.failure.info)
        return each.failure;
    deliver_members(q, FULL, dT, T);
    deliver_members(q, FULL, dZ, Z);
    queue_sync(q);
    return each.failure;
}

member_failure array_gees(scope *s, batch A, batch T, batch Z)
{
    member_failure failed = {0};
    if (is_empty_batch(A))
        return failed;
    FOR_EACH_ROUTE (s)
        failed = try_gees(spectral_queue(s, A), A, T, Z);
    return failed;
}
