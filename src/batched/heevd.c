/* Batched Hermitian eigenproblems, by the steps of LAPACK's heevd: reduction in one stage, divide and conquer, and the
 * back-transformation. Each is an operation on a whole group of members. */
#include "ops/eigen/members.h"
#include "src/batched/batched.h"
#include "src/batched/spectral.h"
#include "src/common/tuning.h"
#include "src/eigen/eigen.h"

dim largest_varied_order(const queue *q, mat_type type) { return largest_joint_order(q, true, type); }

typedef struct {
    scaling by;
    reduction_workspace reduction;
    merge_tree tree;
} group_workspace;

static void solve_group(queue *q, group_workspace work, batch A, batch values, mat info)
{
    const bool with_vectors = work.by.with_vectors;
    const batch Z = with_vectors ? batch_stored(A) : (batch){0};
    work.reduction.X[LEFT] = sized_like(work.reduction.X[LEFT], A);
    work.tree.merge.T = rows_like(work.tree.merge.T, A);

    dev_measure_members(q, HERMITIAN_IN_LOWER, A, with_vectors ? (batch){0} : work.tree.merge.values, work.by);
    dev_load_members(q, HERMITIAN_IN_LOWER, work.by, A, work.reduction.X[LEFT]);
    dev_hetrd(q, work.reduction, work.tree.merge.T); /* A = Q T Q^H */
    if (with_vectors) {
        merge_levels(single_device(q), &work.tree);                                          /* T = E W E^T */
        dev_apply_reflectors(q, work.reduction, LEFT, all_vectors(q, &work.tree, RIGHT), Z); /* Z = Q E */
    } else {
        dev_find_values(q, A.shape.type, work.tree.merge);
    }
    dev_store_values(q, work.by, rows_like(work.tree.merge.values, A), ASCENDING, values, Z, (batch){0}, info);
}

static void solve_in_groups(queue *q, bool with_vectors, batch A, batch values, mat info)
{
    const mat_type type = A.shape.type;
    const dim n = A.shape.n;
    const merge_needs needs = {.wanted[RIGHT] = with_vectors, .at_once = true};
    const dim count = group_size(A.count, reduction_bytes(false, n, n, type) + merge_tree_bytes(needs, n, type));
    const group_workspace work = {scaling_alloc(q, with_vectors, type, count),
                                  reduction_alloc(q, false, n, n, type, count),
                                  merge_tree_alloc(q, needs, n, type, count)};
    for (dim first = 0; first < A.count && scope_ok(q->scope); first += count) {
        const span members = span_block(first, count, A.count);
        solve_group(q, work, some_members(A, members), some_members(values, members), rows_of(info, members));
    }
}

/* A member of this size fills the device by itself. One that is left out is solved as a matrix of zeros. */
static void solve_one_by_one(queue *q, bool with_vectors, batch A, batch values, mat info)
{
    const dim n = A.shape.n;
    q->scope->panel = PANEL_GPU;
    q->scope->never_waits = true;
    const scaling by = scaling_alloc(q, with_vectors, A.shape.type, 1);
    const batch copy = padded_alloc(q, n, n, A.shape.type, 1);
    eigen_workspace work =
        eigen_alloc(single_device(q), copy.shape, (eigen_choice){with_vectors, {0, n}}, (eigen_needs){0});
    const batch found = work.tridiagonal.trees[0].merge.values;
    for (dim i = 0; i < A.count && scope_ok(q->scope); i++) {
        const span own = {i, i + 1};
        const batch member = some_members(A, own), Z = with_vectors ? batch_stored(member) : (batch){0};
        dev_measure_members(q, HERMITIAN_IN_LOWER, member, with_vectors ? (batch){0} : found, by);
        dev_load_members(q, HERMITIAN_IN_LOWER, by, member, copy);
        const eigenpairs pairs = heevd_in_range(&work, true, copy.shape, 0);
        if (with_vectors)
            dev_batch_assign(q, FULL, batch_of_one(pairs.vectors.on[0]), Z);
        dev_store_values(q, by, rows_like(found, member), ASCENDING, some_members(values, own), Z, (batch){0},
                         rows_of(info, own));
    }
}

void heevd_batched(queue *q, bool with_vectors, batch A, batch values, mat info)
{
    if (is_empty_batch(A))
        dev_clear(q, info);
    else if (A.shape.n <= LARGEST_QL_ORDER)
        dev_batch_heevd(q, with_vectors, values, info, A);
    else if (A.shape.n <= largest_joint_order(q, false, A.shape.type))
        solve_in_groups(q, with_vectors, A, values, info);
    else
        solve_one_by_one(q, with_vectors, A, values, info);
}
