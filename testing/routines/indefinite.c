#include "testing/tester/routine.h"

#include <lapacke.h>
#include <string.h>

/* The fixed versions. The later ones are bits that go with NO_PIVOTING. */
enum { PIVOTING = 1, NO_PIVOTING, GIVEN_FACTORS = 4, COMPLEX_SYMMETRIC = 8, WITH_IB = 16 };

static mat_symmetry symmetry_of(const trial *t) { return t->version & COMPLEX_SYMMETRIC ? SYMMETRIC : HERMITIAN; }

static mat hermitian_matrix(trial *t)
{
    if (t->version == PIVOTING || t->options->matrix || t->options->file.data)
        return test_matrix(t, t->version == PIVOTING ? SELF_ADJOINT : POSITIVE_DEFINITE, t->n, t->n);
    const mat A = test_matrix(t, POSITIVE_DEFINITE, t->n, t->n);
    for (dim i = 1; i < t->n; i += 3) /* indefinite, but safe without pivoting */
        mat_set(A, i, i, -2 * mat_get(A, i, i));
    return A;
}

static mat matrix_for(trial *t)
{
    const mat A = hermitian_matrix(t);
    if (symmetry_of(t) == HERMITIAN)
        return A;
    const mat S = copy_of(A);
    mirror_lower(SYMMETRIC, S);
    for (dim i = 0; i < t->n; i += 2)
        mat_set(S, i, i, I * mat_get(S, i, i));
    return S;
}

/* The host's LAPACK solves with the factors, which also proves their form. */
static double pivoted_error(const trial *t, mat A, mat factors, const pivot *ipiv)
{
    const mat B = random_matrix(t->type, t->n, 1), X = copy_for_lapack(B), F = copy_for_lapack(factors);
    lapack_int *pivots = zeros(TYPE_PIVOT, t->n, 1).data;
    for (dim i = 0; i < t->n; i++) {
        if (ipiv[i] == 0 || ipiv[i] < -t->n || ipiv[i] > t->n)
            return NAN;
        pivots[i] = (lapack_int)ipiv[i];
    }
    BY_TYPE(t->type, LAPACKE_ssytrs_work, LAPACKE_dsytrs_work, LAPACKE_chetrs_work, LAPACKE_zhetrs_work,
            LAPACK_COL_MAJOR, lapacke_const(t->uplo), t->n, 1, F.data, F.ld, pivots, X.data, X.ld);
    return residual(whole(A), X, B);
}

static double unpivoted_error(const trial *t, mat A, mat factors)
{
    const factor L = triangle(LOWER, UNIT, t->uplo == MagmaLower ? factors : reflected(symmetry_of(t), factors));
    const factor U = triangle(UPPER, UNIT, reflected(symmetry_of(t), L.A));
    const vector x = random_vector(t->n);
    return mismatch(times(whole(A), x), times(L, scaled_by(transposed(diagonal(factors)), times(U, x))));
}

/* Bunch-Kaufman's pivots allow more growth than partial pivoting. */
static double terms_of(const trial *t) { return t->version == PIVOTING ? 2 * elimination_terms(t->n) : (double)t->n; }

static void check_factors(trial *t, mat A, mat factors)
{
    CHECK(t, terms_of(t),
          t->version == PIVOTING ? pivoted_error(t, A, factors, t->companion.data) : unpivoted_error(t, A, factors));
}

static void call_hetrf_nopiv(trial *t, argument a)
{
#define TRIANGLE t->type, t->uplo, t->n, a.data, a.ld
    const bool is_symmetric = symmetry_of(t) == SYMMETRIC;
    if (t->version & WITH_IB)
        (is_symmetric ? magma_xsytrf_nopiv_cpu : magma_xhetrf_nopiv_cpu)(t->type, t->uplo, t->n, 32, a.data, a.ld,
                                                                         &t->info);
    else if (is_symmetric)
        magma_xsytrf_nopiv_gpu(TRIANGLE, &t->info);
    else
        (t->on_gpu ? magma_xhetrf_nopiv_gpu : magma_xhetrf_nopiv)(TRIANGLE, &t->info);
}

static void test_hetrf(trial *t)
{
    const mat A = matrix_for(t), pivots = t->companion = zeros(TYPE_PIVOT, t->n, 1);
    const argument a = in_out(t, part_of(t->uplo), A);
    TIMED(t, potrf_flops(t->n),
          t->version == PIVOTING ? (void)(t->on_gpu ? magma_xhetrf_gpu : magma_xhetrf)(TRIANGLE, pivots.data, &t->info)
                                 : call_hetrf_nopiv(t, a));
    check_factors(t, A, a.result);
    IN_LAPACK_AS(t, sytrf, hetrf, lapacke_const(t->uplo), A.n, A.data, A.ld, zeros(TYPE_PIVOT, A.n, 1).data);
}

/* Empty pivots mean no pivoting. */
static mat factors_of(trial *t, mat A, mat pivots)
{
    const mat factors = copy_of(A);
    magma_int_t info;
    if (is_empty(pivots))
        (symmetry_of(t) == SYMMETRIC ? magma_xsytrf_nopiv_cpu : magma_xhetrf_nopiv_cpu)(t->type, t->uplo, A.n, 1,
                                                                                        MATRIX(factors), &info);
    else
        magma_xhetrf(t->type, t->uplo, A.n, MATRIX(factors), pivots.data, &info);
    expect(t, info == 0, "the matrix could not be factored");
    return factors;
}

#define SYSTEM t->type, t->uplo, t->n, t->nrhs, a.data, a.ld

static void call_hesv_nopiv(trial *t, argument a, argument b)
{
    if (symmetry_of(t) == SYMMETRIC)
        (t->version & GIVEN_FACTORS ? magma_xsytrs_nopiv_gpu : magma_xsysv_nopiv_gpu)(SYSTEM, b.data, b.ld, &t->info);
    else
        (t->version & GIVEN_FACTORS ? magma_xhetrs_nopiv_gpu : magma_xhesv_nopiv_gpu)(SYSTEM, b.data, b.ld, &t->info);
}

static void test_hesv(trial *t)
{
    const mat_part part = part_of(t->uplo);
    const bool is_factored = t->version & GIVEN_FACTORS;
    const mat A = matrix_for(t), B = random_matrix(t->type, t->n, t->nrhs),
              pivots = t->companion = zeros(TYPE_PIVOT, t->n, 1);
    const argument a = is_factored ? input(t, part, factors_of(t, A, (mat){0})) : in_out(t, part, A),
                   b = in_out(t, FULL, B);
    TIMED(t, (is_factored ? 0 : potrf_flops(t->n)) + gemm_flops(t->n, t->n, t->nrhs),
          t->version == PIVOTING ? (void)magma_xhesv(SYSTEM, pivots.data, b.data, b.ld, &t->info)
                                 : call_hesv_nopiv(t, a, b));
    CHECK(t, terms_of(t), residual(whole(A), b.result, B));
    if (!is_factored)
        check_factors(t, A, a.result);
    IN_LAPACK_AS(t, sysv, hesv, lapacke_const(t->uplo), A.n, B.n, A.data, A.ld, zeros(TYPE_PIVOT, A.n, 1).data, B.data,
                 B.ld);
}

static void test_hetrs(trial *t)
{
    const mat A = matrix_for(t), B = random_matrix(t->type, t->n, t->nrhs), pivots = zeros(TYPE_PIVOT, t->n, 1);
    const argument a = input(t, part_of(t->uplo), factors_of(t, A, pivots)), b = in_out(t, FULL, B);
    TIMED(t, gemm_flops(t->n, t->n, t->nrhs), magma_xhetrs_gpu(SYSTEM, pivots.data, b.data, b.ld, &t->info, t->queue));
    CHECK(t, terms_of(t), residual(whole(A), b.result, B));
}

static double aasen_error(const trial *t, mat A, mat factors, mat pivots)
{
    const dim nb = magma_get_xhetrf_aasen_nb(t->type, t->n);
    const mat F = t->uplo == MagmaLower ? factors : adjoint(factors), L = zeros(t->type, A.n, A.n), T = copy_of(L);
    FOR_EACH_ELEMENT (i, j, LOWER, F)
        mat_set(i - j > nb ? L : T, i, i - j > nb ? j + nb : j, mat_get(F, i, j));
    const factor unit_L = triangle(LOWER, UNIT, L);
    const vector x = random_vector(t->n), half = times(adjoint_of(unit_L), swapped(pivots, x));
    return mismatch(swapped(pivots, times(whole(A), x)), times(unit_L, times(symmetric(HERMITIAN, LOWER, T), half)));
}

static void test_hetrf_aasen(trial *t)
{
    const mat A = test_matrix(t, SELF_ADJOINT, t->n, t->n), pivots = t->companion = zeros(TYPE_PIVOT, t->n, 1);
    const argument a = in_out(t, part_of(t->uplo), A);
    TIMED(t, potrf_flops(t->n),
          magma_xhetrf_aasen(t->type, t->uplo, t->version == 1, t->n, a.data, a.ld, pivots.data, &t->info));
    CHECK(t, 2 * elimination_terms(t->n), aasen_error(t, A, a.result, pivots));
}

/* A large element in each row decides the inertia. With pivoting, some rows have it in pairs across the diagonal, and
 * others on the diagonal, where a third are negative. */
static mat matrix_of_known_inertia(const trial *t, dim *negative)
{
    const mat A = suitable_random(t->type, SELF_ADJOINT, t->n, t->n);
    const double large = 2 * sqrt((double)t->n) + 3;
    *negative = 0;
    for (dim i = 0; i < t->n; i++) {
        const dim other = t->n - 1 - i, partner = t->version == PIVOTING && dim_min(i, other) % 4 < 3 ? other : i;
        const bool is_negative = partner == i && i % 3 == 1;
        mat_set(A, i, partner, is_negative ? -large : large);
        *negative += is_negative || partner < i;
    }
    return A;
}

/* Version 2 has the pivots on the device. */
static void test_inertia(trial *t)
{
    dim negative;
    const mat pivots = zeros(TYPE_PIVOT, t->version == PIVOTING ? t->n : 0, 1);
    const argument a = input(t, part_of(t->uplo), factors_of(t, matrix_of_known_inertia(t, &negative), pivots));
    const argument counts = output(t, FULL, TYPE_PIVOT, ceil_div(3 * sizeof(int), sizeof(pivot)), 1);
    magma_int_t *ipiv = t->form == 1 ? pivots.data : input(t, FULL, pivots).data;
    TIMED(t, 0,
          t->info = t->version == PIVOTING ? magmablas_xheinertia(TRIANGLE, ipiv, counts.data, t->queue)
                                           : magmablas_xdiinertia(t->type, t->n, a.data, a.ld, counts.data, t->queue));
    int found[3];
    memcpy(found, counts.result.data, sizeof found);
    CHECK(t, 1, found[0] != t->n - negative || found[1] != negative || found[2] != 0);
}

/* It divides by the pivots of the host LAPACK's LU, and returns how far that leaves it from 1. */
static double determinant_error(mat A, mat det)
{
    const mat LU = converted(TYPE_D, A);
    lapack_int *pivots = zeros(TYPE_PIVOT, A.n, 1).data;
    LAPACKE_dgetrf_work(LAPACK_COL_MAJOR, A.n, A.n, MATRIX(LU), pivots);
    long double ratio = creal(mat_get(det, 0, 0)), exponent = creal(mat_get(det, 1, 0));
    const bool is_normalized = 1 <= fabsl(ratio) && fabsl(ratio) < 10;
    for (dim i = 0; i < A.n; i++) {
        const double u = creal(mat_get(LU, i, i)), digits = floor(log10(fabs(u)) - log10(fabs((double)ratio)));
        ratio *= (pivots[i] == i + 1 ? 1 : -1) * powl(10, digits) / u;
        exponent -= digits;
    }
    return is_normalized ? (double)fabsl(ratio * powl(10, exponent) - 1) : NAN;
}

static void test_sidi(trial *t)
{
    dim negative;
    magma_int_t found[3] = {0};
    const mat_part part = part_of(t->uplo);
    const mat A = matrix_of_known_inertia(t, &negative), pivots = zeros(TYPE_PIVOT, t->n, 1);
    const argument a = in_out(t, part, factors_of(t, A, pivots)), det = output(t, FULL, t->type, 2, 1);
    TIMED(t, 2 * potrf_flops(t->n),
          magma_xsidi(t->type, t->uplo, a.data, a.ld, t->n, pivots.data, det.data, found, NULL, 111, &t->info));
    CHECK(t, 1, found[0] != t->n - negative || found[1] != negative || found[2] != 0);
    CHECK(t, terms_of(t), determinant_error(A, det.result));
    CHECK(t, terms_of(t), inverse_residual(symmetric(SYMMETRIC, part, a.result), whole(A)));
}

enum { FACTOR = HAS_UPLO | HAS_FILE, SOLVE = FACTOR | HAS_NRHS };

const routine indefinite_routines[] = {
    {"sytrf", "hetrf", test_hetrf, FACTOR},
    {"sytrf_gpu", "hetrf_gpu", test_hetrf, FACTOR | ON_GPU},
    {"sytrf_nopiv", "hetrf_nopiv", test_hetrf, FACTOR, .fixed_version = NO_PIVOTING},
    {"sytrf_nopiv_gpu", "hetrf_nopiv_gpu", test_hetrf, FACTOR | ON_GPU, .fixed_version = NO_PIVOTING},
    {"sysv", "hesv", test_hesv, SOLVE},
    {"sysv_nopiv_gpu", "hesv_nopiv_gpu", test_hesv, SOLVE | ON_GPU, .fixed_version = NO_PIVOTING},
    {"sytrs_nopiv_gpu", "hetrs_nopiv_gpu", test_hesv, SOLVE | ON_GPU, .fixed_version = NO_PIVOTING | GIVEN_FACTORS},
    {"sytrf_nopiv_cpu", "hetrf_nopiv_cpu", test_hetrf, FACTOR, .fixed_version = NO_PIVOTING | WITH_IB},
    {NULL, "sytrf_nopiv_cpu", test_hetrf, FACTOR, .fixed_version = NO_PIVOTING | COMPLEX_SYMMETRIC | WITH_IB},
    {NULL, "sytrf_nopiv_gpu", test_hetrf, FACTOR | ON_GPU, .fixed_version = NO_PIVOTING | COMPLEX_SYMMETRIC},
    {NULL, "sysv_nopiv_gpu", test_hesv, SOLVE | ON_GPU, .fixed_version = NO_PIVOTING | COMPLEX_SYMMETRIC},
    {NULL, "sytrs_nopiv_gpu", test_hesv, SOLVE | ON_GPU,
     .fixed_version = NO_PIVOTING | COMPLEX_SYMMETRIC | GIVEN_FACTORS},
    {"sytrs_gpu", "hetrs_gpu", test_hetrs, SOLVE | ON_GPU},
    {"sytrf_aasen", "hetrf_aasen", test_hetrf_aasen, FACTOR, .versions = 2},
    {"siinertia", "heinertia", test_inertia, HAS_UPLO | ON_GPU, .versions = 2, .fixed_version = PIVOTING},
    {BOTH("diinertia"), test_inertia, ON_GPU, .fixed_version = NO_PIVOTING},
    {"sidi", NULL, test_sidi, HAS_UPLO},
    {0},
};
