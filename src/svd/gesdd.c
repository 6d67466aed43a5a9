/* The SVD by divide and conquer, as in LAPACK's gesdd, but with a reduction in two stages. A = Q1 B P1^H for a band B,
 * and B = Q2 D P2^H for a bidiagonal D. The left vectors are Q1 Q2 times those of D, and the right ones P1 P2 times
 * those of D. A tall matrix is first made square by QR. A small one is reduced in one stage, on chip, and the CPU
 * reduces to a band of width 1. */
#include "ops/eigen/grading.h"
#include "ops/eigen/members.h"
#include "src/common/scaling.h"
#include "src/common/tuning.h"
#include "src/eigen/band.h"
#include "src/eigen/chase_vectors.h"
#include "src/eigen/one_stage.h"
#include "src/eigen/tridiagonal.h"
#include "src/qr/like_terms.h"
#include "src/qr/qr.h"
#include "src/svd/band.h"
#include "src/svd/svd.h"
#include "src/triangular/triangular.h"

#include <stdlib.h>

static void alloc_on_chip(queue *q, svd_workspace *workspace)
{
    const mat A = workspace->A;
    const reduction_workspace reduction = workspace->reduction = reduction_alloc(q, true, A.m, A.n, A.type, 1);
    workspace->sides[LEFT].reflectors = reduction.X[LEFT].shape;
    workspace->sides[RIGHT].reflectors = reflectors_in(1, top_left(reduction.X[RIGHT].shape, A.n, A.n));
    for (mat_side side = LEFT; side <= RIGHT; side++)
        workspace->sides[side].tau = tau_row(reduction, side, workspace->sides[side].reflectors.n);
}

static void alloc_band(queue *q, svd_workspace *workspace)
{
    const mat A = workspace->A;
    const dim b = chases_bulges(q) ? chase_width(A.type) : 1, chased = b > 1 ? A.n : 0;
    const dim kept = workspace->with_vectors ? chased : 0;
    workspace->band = upper_band_alloc(q, A, b, workspace->with_vectors);
    workspace->chase = chase_alloc(q, true, chased, b, A.type);
    workspace->chased = scope_alloc(q->scope, q->device, kept, kept, A.type);
    side_vectors *sides = workspace->sides;
    sides[LEFT] = (side_vectors){sides[LEFT].vectors, transposed(workspace->chased), A, workspace->band.left_tau};
    sides[RIGHT] = (side_vectors){sides[RIGHT].vectors, workspace->chased, right_reflectors(&workspace->band),
                                  workspace->band.right_tau};
}

static bool is_unblocked(const queue *q, const svd_workspace *workspace, mat_side side)
{
    return workspace->is_on_chip && applies_unblocked(q, workspace->sides[side].vectors);
}

svd_workspace svd_alloc(queue *q, mat A, mat U, mat V)
{
    svd_workspace workspace = {A, !is_empty(U) || !is_empty(V), bidiagonalizes_on_chip(q, A), .sides = {{U}, {V}}};
    (workspace.is_on_chip ? alloc_on_chip : alloc_band)(q, &workspace);
    const merge_needs needs = {true, {!is_empty(U), !is_empty(V)}, is_unblocked(q, &workspace, RIGHT)};
    workspace.tree = merge_tree_alloc(q, needs, A.n, A.type, 1);
    for (mat_side side = LEFT; side <= RIGHT; side++) {
        side_vectors *own = &workspace.sides[side];
        if (needs.wanted[side])
            own->chase_vectors = chase_vectors_alloc(q, workspace.chased.n, A.type, workspace.tree.Q[side].storage);
        if (needs.wanted[side] && !workspace.is_on_chip)
            own->band_vectors = band_vectors_alloc(single_device(q), own->reflectors, own->vectors.n,
                                                   &workspace.sides[LEFT].band_vectors);
        else if (needs.wanted[side] && !is_unblocked(q, &workspace, side))
            own->look_ahead = look_ahead_alloc(q, own->reflectors, own->vectors.n, &workspace.sides[LEFT].look_ahead);
    }
    return workspace;
}

static void bidiagonalize(queue *q, const svd_workspace *workspace)
{
    const mat A = workspace->A;
    if (workspace->is_on_chip) {
        dev_load_members(q, WHOLE_MATRIX, (scaling){0}, batch_of_one(A), workspace->reduction.X[LEFT]);
        dev_load_members(q, WHOLE_MATRIX, (scaling){0}, batch_of_one(adjoint(A)), workspace->reduction.X[RIGHT]);
        dev_gebrd(q, workspace->reduction, workspace->tree.merge.T); /* A = Q1 D P1^H */
        return;
    }
    reduce_to_upper_band(q, &workspace->band); /* A = Q1 B P1^H */
    const side_vectors *const sides = workspace->sides;
    if (workspace->with_vectors)
        start_band_factors(q, &sides[is_empty(sides[LEFT].vectors) ? RIGHT : LEFT].band_vectors);
    mat D = adjoint(top_left(A, A.n, A.n));
    if (workspace->band.b > 1) {
        dev_chase(q, D, workspace->chase, workspace->chased); /* B = Q2 D P2^H */
        D = chased_matrix(workspace->chase);
    }
    for (const side_vectors *s = sides; s < sides + 2; s++)
        if (!is_empty(s->vectors))
            form_band_factors(&s->band_vectors, s->reflectors, s->tau);
    set_diagonals(q, workspace->tree.merge, diagonal(D), diagonal(rows_of(D, span_of(1, A.n))));
}

/* U = Q1 Q2 E, or V = P1 P2 E, for the vectors E of that side of D. */
static void form_vectors(queue *q, const svd_workspace *workspace, mat_side side)
{
    const side_vectors *s = &workspace->sides[side];
    const mat E = s->vectors, square = top_left(E, workspace->A.n, workspace->A.n);
    finish_vectors(q, &workspace->tree, side, 0, square);
    if (s->look_ahead.ahead) {
        unmqr_with_look_ahead(q, &s->look_ahead, s->reflectors, s->tau,
                              rows_of(E, span_of(E.m - s->reflectors.m, E.m)));
    } else if (workspace->is_on_chip) {
        dev_apply_reflectors(q, workspace->reduction, side, batch_of_one(square), batch_of_one(E));
    } else {
        apply_chase(single_device(q), on_one_device(s->chased), on_one_device(s->chase_vectors), on_one_device(square));
        apply_band_reflectors(single_device(q), &s->band_vectors, on_one_device(s->reflectors), on_one_device(E));
    }
}

void gesdd_in_range(queue *q, svd_workspace *workspace, bool in_runs)
{
    for (side_vectors *s = workspace->sides; s < workspace->sides + 2; s++)
        s->band_vectors.in_runs = s->look_ahead.forming.in_runs = s->look_ahead.applying.in_runs = in_runs;
    bidiagonalize(q, workspace);
    for (side_vectors *s = workspace->sides; s < workspace->sides + 2; s++)
        if (s->look_ahead.ahead)
            start_ahead(q, &s->look_ahead, s->reflectors);
    if (workspace->with_vectors)
        merge_levels(single_device(q), &workspace->tree);
    else
        dev_find_values(q, workspace->A.type, workspace->tree.merge);
    for (mat_side side = LEFT; side <= RIGHT; side++)
        if (!is_empty(workspace->sides[side].vectors))
            form_vectors(q, workspace, side);
}

/* values = 2^exponent times those of the tree, descending */
static void deliver_values(queue *q, merge_workspace merge, int exponent, mat values)
{
    const mat descending = cols_of(merge.T.shape, span_of(0, 1));
    dev_reverse(q, FULL, merge.values.shape, descending);
    scale_by_power(q, FULL, exponent, descending);
    dev_convert(q, FULL, transposed(descending), (mat){0}, values);
}

/* Leaves R / 2^exponent in `reduced`, and returns the reflectors. At either end of the range R cannot be represented,
 * so the scaling comes first, in a copy: geqrf still has to allocate, and a failure there must leave A as it was. */
static mat factor_scaled(queue *q, int largest, int exponent, mat A, mat tau, mat reduced)
{
    const bool scales_first = abs(largest) > safe_exponent(A.type);
    const mat QR = scales_first ? scope_alloc_like(q->scope, q->device, A.m, A.n, A) : A;
    if (scales_first) {
        dev_assign(q, FULL, A, QR);
        scale_by_power(q, FULL, -exponent, QR);
    }
    geqrf(q, QR, tau, QR);
    copy_triangle(q, UPPER, QR, reduced);
    if (!scales_first)
        scale_by_power(q, UPPER, -exponent, reduced);
    return QR;
}

singular_triplets gesdd(queue *q, mat A, dim u_columns, dim v_columns)
{
    scope *s = q->scope;
    const dim n = A.n;
    const bool is_tall = 2 * A.m >= 3 * n && A.m > n + 1;
    const mat U = scope_alloc(s, q->device, A.m, u_columns, A.type),
              V = scope_alloc(s, q->device, n, v_columns, A.type);
    const mat reduced = is_tall ? scope_alloc(s, q->device, n, n, A.type) : A;
    const mat tau = scope_alloc(s, q->device, 1, is_tall ? n : 0, A.type);
    const mat values = scope_alloc(s, q->device, 1, n, real_type(A.type));
    rebuild_workspace rebuild = is_tall && u_columns ? q_workspace(q, A, tau, u_columns) : (rebuild_workspace){0};
    svd_workspace workspace = svd_alloc(q, reduced, top_left(U, reduced.m, dim_min(u_columns, reduced.m)), V);

    const int largest = largest_exponent(q, norms_alloc(q, n), "the matrix", FULL, A);
    const int exponent = scaling_exponent(workspace.with_vectors, A.type, largest);
    rebuild.apply.in_runs = workspace.with_vectors && factorization_has_like_terms(q, A);
    if (is_tall)
        A = factor_scaled(q, largest, exponent, A, tau, reduced);
    else
        scale_by_power(q, FULL, -exponent, A);
    dev_fill(q, FULL, 0, 1, U);
    gesdd_in_range(q, &workspace, rebuild.apply.in_runs);
    deliver_values(q, workspace.tree.merge, exponent, values);
    if (is_tall && u_columns)
        unmqr(q, APPLY_Q, A, tau, rebuild, U); /* U = Q U, for A = Q R */
    return (singular_triplets){values, U, V};
}
