/* Least-squares solutions of least norm at any rank, by the SVD, as in LAPACK's gelsd. QR first makes the matrix
 * square. Unlike LAPACK, this forms the square matrix's singular vectors, and applies them as products. */
#include "core/element.h"
#include "src/common/scaling.h"
#include "src/svd/svd.h"
#include "src/triangular/triangular.h"

double rank_tolerance(mat_type type, double rcond)
{
    return 0 < rcond && rcond < 1 ? rcond : (is_single(type) ? FLT_EPSILON : DBL_EPSILON) / 2;
}

/* The number of singular values above rcond times the largest. Waits for q. */
static dim numerical_rank(queue *q, double rcond, mat values)
{
    rcond = rank_tolerance(values.type, rcond);
    const mat on_host = scope_alloc(q->scope, HOST, 1, values.n, values.type);
    dev_copy(q, values, on_host);
    queue_sync(q);
    dim rank = 0;
    while (scope_ok(q->scope) && rank < values.n &&
           creal(mat_get(on_host, 0, rank)) > rcond * creal(mat_get(on_host, 0, 0)))
        rank++;
    return rank;
}

/* B = V inv(S) U^H B, with the first `rank` triplets of a square matrix. It destroys U. */
static void apply_pseudoinverse(queue *q, singular_triplets triplets, dim rank, mat B)
{
    const span kept = {0, rank};
    const mat U = cols_of(triplets.U, kept), Y = scope_alloc(q->scope, q->device, rank, B.n, B.type);
    const mat divisors = scope_alloc(q->scope, q->device, rank, 1, TYPE_D);
    dev_convert(q, FULL, transposed(cols_of(triplets.values, kept)), (mat){0}, divisors);
    dev_weigh(q, FULL, (weights){.cols = divisors, .divides = true}, U, U); /* U = U inv(S) */
    dev_gemm(q, 1, adjoint(U), B, 0, Y);                                    /* Y = U^H B */
    dev_gemm(q, 1, cols_of(triplets.V, kept), Y, 0, B);                     /* B = V Y */
}

singular_spectrum gelsd(queue *q, double rcond, mat A, mat B)
{
    scope *s = q->scope;
    const bool is_tall = A.m > A.n, is_wide = A.m < A.n;
    const mat QR = is_wide ? adjoint(A) : A;
    const dim k = QR.n;
    const mat R = A.m == A.n ? A : scope_alloc(s, q->device, k, k, A.type);
    const mat tau = scope_alloc(s, q->device, 1, A.m == A.n ? 0 : k, A.type);
    const rebuild_workspace workspace = A.m == A.n ? (rebuild_workspace){0} : q_workspace(q, QR, tau, B.n);
    const system_scaling scaling = {.of_B = sizes_alloc(s, q->device, BY_NORM, B.n)};

    /* A's columns share one factor, since any other would change the rank and the norm that is least. */
    const int exponent = largest_exponent(q, norms_alloc(q, A.n), "the matrix", FULL, A);
    scale_by_power(q, FULL, -exponent, A);
    dev_fill(q, FULL, 0, 0, rows_of(B, span_of(A.m, B.m)));
    scale_right_hand_sides(q, scaling, false, B);
    if (A.m != A.n) {
        geqrf(q, QR, tau, QR); /* A = Q R, or R^H Q^H */
        copy_triangle(q, UPPER, QR, R);
    }
    const singular_triplets found = gesdd(q, R, k, k); /* R = U S V^H */
    const dim rank = numerical_rank(q, rcond, found.values);

    if (is_tall && B.n > 0)
        unmqr(q, APPLY_Q_ADJOINT, QR, tau, workspace, B); /* B = Q^H B */
    apply_pseudoinverse(q, is_wide ? (singular_triplets){found.values, found.V, found.U} : found, rank,
                        top_left(B, k, B.n));
    if (is_wide && B.n > 0)
        unmqr(q, APPLY_Q, QR, tau, workspace, B); /* X = Q [B; 0] */

    scale_by_power(q, FULL, -exponent, top_left(B, A.n, B.n));
    unscale_solutions(q, scaling, false, B);
    scale_by_power(q, FULL, exponent, found.values);
    return (singular_spectrum){found.values, rank};
}
