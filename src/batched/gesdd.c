/* Batched SVDs, by the steps of LAPACK's gesdd: reduction in one stage, divide and conquer, and the
 * back-transformation. Each is an operation on a whole group of members. Tall members are first made square by QR. */
#include "ops/eigen/members.h"
#include "src/batched/batched.h"
#include "src/batched/spectral.h"
#include "src/common/tuning.h"
#include "src/svd/svd.h"

typedef struct {
    batch A, values, vectors[2];
    mat info;
} svd_batch;

static svd_batch some_problems(svd_batch all, span members)
{
    return (svd_batch){some_members(all.A, members),
                       some_members(all.values, members),
                       {some_members(all.vectors[LEFT], members), some_members(all.vectors[RIGHT], members)},
                       rows_of(all.info, members)};
}

/* The leading square of each member, as workspace for it or as a part of it. */
static batch squares_like(batch X, batch A)
{
    X = sized_like(batch_at(X, span_of(0, A.shape.n), span_of(0, A.shape.n)), A);
    X.m = X.n;
    return X;
}

typedef struct {
    scaling by;
    stored_qr qr; /* empty unless the members are tall. They are padded with zeros, so all have one size */
    reduction_workspace reduction;
    merge_tree tree;
} group_workspace;

static void solve_group(queue *q, group_workspace work, svd_batch p)
{
    const bool is_tall = !is_empty_batch(work.qr.A);
    batch *X = work.reduction.X;
    X[LEFT] = is_tall ? squares_like(X[LEFT], p.A) : sized_like(X[LEFT], p.A);
    X[RIGHT] = sized_like(X[RIGHT], batch_transposed(X[LEFT]));
    work.tree.merge.T = rows_like(work.tree.merge.T, X[RIGHT]);

    dev_measure_members(q, WHOLE_MATRIX, p.A, (batch){0}, work.by);
    if (is_tall) {
        work.qr.A.count = p.A.count;
        dev_load_members(q, WHOLE_MATRIX, work.by, p.A, work.qr.A);
        geqrf_stored(q, &work.qr); /* A = Q0 R */
        dev_load_members(q, UPPER_TRIANGULAR, (scaling){0}, squares_like(work.qr.A, p.A), X[LEFT]);
    } else {
        dev_load_members(q, WHOLE_MATRIX, work.by, p.A, X[LEFT]);
    }
    dev_load_members(q, WHOLE_MATRIX, (scaling){0}, batch_adjoint(X[LEFT]), X[RIGHT]);
    dev_gebrd(q, work.reduction, work.tree.merge.T); /* A = Q B P^H */
    if (work.by.with_vectors)
        merge_levels(single_device(q), &work.tree); /* B = E diag(values) F^T */
    else
        dev_find_values(q, p.A.shape.type, work.tree.merge);

    const batch U = p.vectors[LEFT], V = p.vectors[RIGHT];
    if (!is_empty_batch(V))
        dev_apply_reflectors(q, work.reduction, RIGHT, all_vectors(q, &work.tree, RIGHT), V); /* V = P F */
    if (!is_empty_batch(U) && is_tall)
        dev_batch_fill(q, 0, 1, batch_stored(U));
    if (!is_empty_batch(U)) /* U = Q E */
        dev_apply_reflectors(q, work.reduction, LEFT, all_vectors(q, &work.tree, LEFT),
                             is_tall ? squares_like(U, p.A) : U);
    if (!is_empty_batch(U) && is_tall)
        unmqr_stored(q, &work.qr, U); /* U = Q0 U */
    dev_store_values(q, work.by, rows_like(work.tree.merge.values, X[RIGHT]), DESCENDING, p.values, U, V, p.info);
}

static void solve_in_groups(queue *q, svd_batch all)
{
    const mat_type type = all.A.shape.type;
    const dim m = all.A.shape.m, n = all.A.shape.n, u_columns = all.vectors[LEFT].shape.n;
    const bool is_tall = batch_starts_with_qr(q, all.A.shape);
    const dim rows = is_tall ? n : m, qr_rows = is_tall ? m : 0;
    const merge_needs needs = {true, {!is_empty_batch(all.vectors[LEFT]), !is_empty_batch(all.vectors[RIGHT])}, true};
    const dim count =
        group_size(all.A.count, stored_qr_bytes(qr_rows, n, u_columns, type) + reduction_bytes(true, rows, n, type) +
                                    merge_tree_bytes(needs, n, type));
    const group_workspace work = {
        scaling_alloc(q, needs.wanted[LEFT] || needs.wanted[RIGHT], type, count),
        is_tall ? stored_qr_alloc(q, padded_alloc(q, m, n, type, count), u_columns) : (stored_qr){.A.count = 0},
        reduction_alloc(q, true, rows, n, type, count), merge_tree_alloc(q, needs, n, type, count)};
    for (dim first = 0; first < all.A.count && scope_ok(q->scope); first += count)
        solve_group(q, work, some_problems(all, span_block(first, count, all.A.count)));
}

static void deliver(queue *q, mat vectors, batch to)
{
    if (!is_empty_batch(to))
        dev_batch_assign(q, FULL, batch_of_one(flipped_like(vectors, to.shape)), batch_stored(to));
}

/* A member of this size fills the device by itself. One that is left out is solved as a matrix of zeros. */
static void solve_one_by_one(queue *q, svd_batch all)
{
    const mat shape = all.A.shape;
    const dim u_columns = all.vectors[LEFT].shape.n, v_columns = all.vectors[RIGHT].shape.n;
    q->scope->panel = PANEL_GPU;
    q->scope->never_waits = true;
    const scaling by = scaling_alloc(q, u_columns || v_columns, shape.type, 1);
    const batch copy = padded_alloc(q, shape.m, shape.n, shape.type, 1);
    const mat U = scope_alloc(q->scope, q->device, shape.m, u_columns, shape.type),
              V = scope_alloc(q->scope, q->device, shape.n, v_columns, shape.type);
    svd_workspace work = svd_alloc(q, copy.shape, U, V);
    for (dim i = 0; i < all.A.count && scope_ok(q->scope); i++) {
        const svd_batch p = some_problems(all, span_of(i, i + 1));
        dev_measure_members(q, WHOLE_MATRIX, p.A, (batch){0}, by);
        dev_load_members(q, WHOLE_MATRIX, by, p.A, copy);
        dev_fill(q, FULL, 0, 1, U);
        gesdd_in_range(q, &work, true);
        deliver(q, U, p.vectors[LEFT]);
        deliver(q, V, p.vectors[RIGHT]);
        dev_store_values(q, by, rows_like(work.tree.merge.values, batch_transposed(p.A)), DESCENDING, p.values,
                         p.vectors[LEFT], p.vectors[RIGHT], p.info);
    }
}

void gesdd_batched(queue *q, batch A, batch values, batch U, batch V, mat info)
{
    const svd_batch all = {A, values, {U, V}, info};
    if (is_empty_batch(A))
        dev_clear(q, info);
    else if (A.shape.n <= largest_joint_order(q, true, A.shape.type))
        solve_in_groups(q, all);
    else
        solve_one_by_one(q, all);
}
