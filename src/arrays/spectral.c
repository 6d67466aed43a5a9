/* Hermitian eigenproblems and SVDs of arrays. */
#include "src/batched/spectral.h"
#include "ops/batched/complete_basis.h"
#include "ops/jacobi/jacobi.h"
#include "src/arrays/members.h"
#include "src/arrays/staging.h"
#include "src/batched/hegvd.h"
#include "src/solvers/eigen.h"
#include "src/solvers/svd.h"

/* Its info is 0 if divide and conquer will do. */
static member_failure loss_to_rival(queue *q, rival_method rival, batch A)
{
    const accurate_path path = rival ? find_grading(q, rival, A).path : IN_ITS_PRECISION;
    return (member_failure){.info = path == IN_DOUBLE ? NEEDS_DOUBLE : path == AT_NVIDIA ? NEEDS_RIVAL : 0};
}

/* These two overwrite A with the vectors, and return the columns in which the chosen pairs are. */

static span eigenpairs_together(queue *q, const array_eigenproblem *p, batch A, batch B, batch values, mat infos)
{
    if (is_wanted(B))
        hegvd_batched(q, p->type, p->choice.with_vectors, A, B, values, infos);
    else
        heevd_batched(q, p->choice.with_vectors, A, values, infos);
    return p->choice.indices;
}

static span eigenpairs_one_by_one(member_loop *each, const array_eigenproblem *p, batch A, batch B, batch values)
{
    eigen_outputs out = {p->choice};
    while (next_member(each)) {
        out.values = row_of_member(values, each->index);
        out.vectors = member_of(A, each->index);
        each->info = solve_hegvd(&each->scope, p->type, out.vectors, member_of(B, each->index), &out);
    }
    return span_of(0, out.count);
}

static member_failure try_heevd(queue *q, array_eigenproblem *p)
{
    const dim n = p->A.shape.n, count = p->A.count;
    const mat_type type = p->A.shape.type;
    const bool is_whole = span_len(p->choice.indices) == n;
    const bool together = !p->choice.by_value && decomposes_together(q, false, p->A.shape, count);
    const bool keeps_a = together && !p->choice.with_vectors && !is_wanted(p->B);
    const batch A = keeps_a                              ? staged_members(q, p->A)
                    : is_whole && p->choice.with_vectors ? output_storage(q, p->vectors)
                                                         : members_alloc(q, n, n, type, count);
    const batch values = is_whole ? output_storage(q, p->values) : members_alloc(q, n, 1, real_type(type), count);
    const batch B = working_members(q, LOWER, p->B);
    const mat infos = member_infos(q, together ? count : 0);
    if (!keeps_a)
        load_members(q, LOWER, p->A, A);
    const member_failure loss = loss_to_rival(q, p->rival, A);
    if (loss.info)
        return loss;

    member_loop each = {q, count};
    const span chosen =
        together ? eigenpairs_together(q, p, A, B, values, infos) : eigenpairs_one_by_one(&each, p, A, B, values);
    const span kept = p->choice.by_value ? span_of(0, n) : chosen;
    if (each.failure.info || !scope_ok(q->scope))
        return each.failure;
    p->found = span_len(chosen);
    deliver_members(q, FULL, batch_rows(values, kept), p->values);
    deliver_members(q, FULL, batch_cols(A, kept), p->vectors);
    return first_failure(q, infos);
}

member_failure array_heevd(scope *s, array_eigenproblem *p)
{
    member_failure failed = {0};
    p->found = 0;
    if (is_empty_batch(p->A))
        return failed;
    FOR_EACH_ROUTE (s)
        failed = try_heevd(spectral_queue(s, p->A), p);
    return failed;
}

static member_failure triplets_one_by_one(queue *q, batch A, batch values, batch U, batch V)
{
    const batch copy = members_alloc(q, A.shape.m, A.shape.n, A.shape.type, 1);
    member_loop each = {q, A.count};
    while (next_member(&each)) {
        const dim i = each.index;
        load_members(q, FULL, some_members(A, span_of(i, i + 1)), copy);
        solve_gesdd(&each.scope, member_of(copy, 0), row_of_member(values, i), member_of(U, i), member_of(V, i));
    }
    return each.failure;
}

static bool svds_go_together(const queue *q, batch A, batch U, batch V)
{
    return decomposes_together(q, true, A.shape, A.count) ||
           (are_few_and_thin(q, A.shape, A.count) && dim_max(U.shape.n, V.shape.n) <= most_thin_vectors());
}

/* Jacobi's method is slow on large members. It finds min(m, n) vectors on each side, and only a few can be added. */
static bool suits_jacobi(const queue *q, batch A, batch U, batch V)
{
    const dim k = dim_min(A.shape.m, A.shape.n);
    return dim_max(U.shape.n, V.shape.n) <= dim_max(k, LARGEST_COMPLETED_ORDER) && svds_go_together(q, A, U, V) &&
           factors_together(q, top_left(A.shape, k, k), A.count);
}

static void triplets_by_jacobi(queue *q, batch A, batch values, batch U, batch V, mat infos)
{
    const dim k = values.shape.m;
    dev_batch_gesvj(q, enough_jacobi_sweeps(k), A, values, batch_cols(U, span_of(0, k)), batch_cols(V, span_of(0, k)),
                    infos);
    dev_batch_complete_basis(q, k, U);
    dev_batch_complete_basis(q, k, V);
}

/* The smallest and thinnest members take Jacobi's method at once, since a look at their grading would cost more. */
static member_failure find_triplets(queue *q, rival_method rival, batch A, batch values, batch U, batch V, mat infos)
{
    const bool may_rotate = rival && suits_jacobi(q, A, U, V);
    const bool rotates = may_rotate && (jacobi_is_as_fast(A.shape) || are_few_and_thin(q, A.shape, A.count));
    const member_failure loss = loss_to_rival(q, rotates ? NO_RIVAL : rival, A);
    if (rotates || (may_rotate && loss.info))
        triplets_by_jacobi(q, A, values, U, V, infos);
    else if (loss.info)
        return loss;
    else if (svds_go_together(q, A, U, V))
        gesdd_of_any_shape(q, A, values, U, V, infos);
    else
        return triplets_one_by_one(q, A, values, U, V);
    return (member_failure){0};
}

static member_failure try_gesdd(queue *q, rival_method rival, batch A, batch values, batch U, batch V)
{
    const batch dvalues = output_storage(q, values), dU = output_storage(q, U), dV = output_storage(q, V);
    const bool has_infos = !is_empty_batch(A) && svds_go_together(q, A, U, V);
    const mat infos = member_infos(q, has_infos ? A.count : 0);
    member_failure failed = {0};
    if (is_empty_batch(A))
        dev_batch_fill(q, 0, 1, A.shape.m ? dU : dV); /* the other side has no rows */
    else
        failed = find_triplets(q, rival, staged_members(q, A), dvalues, dU, dV, infos);
    if (failed.info)
        return failed;
    deliver_members(q, FULL, dvalues, values);
    deliver_members(q, FULL, dU, U);
    deliver_members(q, FULL, dV, V);
    return first_failure(q, infos);
}

member_failure array_gesdd(scope *s, rival_method rival, batch A, batch values, batch U, batch V)
{
    member_failure failed = {0};
    FOR_EACH_ROUTE (s)
        failed = try_gesdd(spectral_queue(s, A), rival, A, values, U, V);
    return failed;
}
