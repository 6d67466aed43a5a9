/* Values with no vectors keep their relative accuracy in penalized and graded matrices. */
#include "testing/unit/variants.h"

#include <lapacke.h>

enum { TWO_STAGES_FROM = 2049 };

#define IN_EVERY_SOLVER(v) ON_EVERY_PATH(v, GIVES_EIGENPAIRS, 1 << UPLO)
#define IN_EVERY_SVD(v) ON_EVERY_PATH(v, HAS_SVD_JOB, 0)

static trial values_by(variant v, mat A)
{
    v.choices[LEFT_JOB] = has_flag(&v, HAS_SVD_JOB); /* MagmaNoVec, which is the default for eigenproblems */
    v.choices[RIGHT_JOB] = has_flag(&v, HAS_TWO_JOBS);
    const trial t = run_on(&v, (given_input){converted(type_of(&v), A)});
    EXPECT(t.info == 0 && t.result.n == 0 && t.companion.m == dim_min(A.m, A.n));
    return t;
}

static void expect_near(const trial *t, dim k, double right, double roundoffs)
{
    EXPECT(fabs(value_at(t, k) - right) <= roundoffs * unit_roundoff(t->type) * right);
}

/* The penalty cuts T(n) in two at its row. The smallest value of T(n) has a relative condition number of 0.4 n^2. */
static void expect_penalized_values(const variant *v, dim n, dim row, double penalty)
{
    const mat A = second_difference(TYPE_D, n, 0);
    mat_set(A, row, row, penalty);
    const trial t = values_by(*v, A);
    const dim above = row, below = n - 1 - row;
    for (dim i = 0, j = 0; i + j < n - 1;) {
        const double first = i < above ? second_difference_value(above, i) : INFINITY;
        const double second = j < below ? second_difference_value(below, j) : INFINITY, right = fmin(first, second);
        expect_near(&t, i + j, right, 64 / right);
        *(first < second ? &i : &j) += 1;
    }
    expect_near(&t, n - 1, penalty, 8);
}

TEST(a_penalty_leaves_the_other_eigenvalues_accurate)
{
    IN_EVERY_SOLVER (v) {
        const dim n = 40;
        expect_penalized_values(&v, n, 0, 1e20);
        expect_penalized_values(&v, n, n - 1, is_single(type_of(&v)) ? 1e36 : 1e300);
        if (!v.tester->routine->call_batched || is_single(type_of(&v))) /* sterf itself fails here in double */
            expect_penalized_values(&v, n, n / 3, 1e20);
    }
    for (int uplo = 0; uplo < 2; uplo++) {
        expect_penalized_values(&(variant){find_tester("dsyevd"), {[UPLO] = uplo}}, 300, 0, 1e20);
        expect_penalized_values(&(variant){find_tester("dsyevd_gpu"), {[UPLO] = uplo}}, 300, 0, 1e20);
    }
}

static uint64_t seed = 1;

/* A dense matrix near the identity. */
static mat well_conditioned(dim m, dim n)
{
    seed_random(seed);
    const mat H = random_matrix(TYPE_D, m, n);
    FOR_EACH_ELEMENT (i, j, FULL, H)
        mat_set(H, i, j, i == j ? 1 : i < j && j < m ? mat_get(H, i, j) / (3 * sqrt((double)m)) : mat_get(H, i, j));
    FOR_EACH_ELEMENT (i, j, STRICTLY_LOWER, H)
        mat_set(H, i, j, i < n ? mat_get(H, j, i) : mat_get(H, i, j) / (3 * sqrt((double)m)));
    return H;
}

/* From 1 down to `smallest`, or with `is_abrupt` in one step after the first. */
static double grade(dim i, dim n, double smallest, bool is_abrupt)
{
    return pow(smallest, is_abrupt ? (double)(i > 0) : (double)i / (double)(n - 1));
}

/* Descending, by one-sided Jacobi, whose relative accuracy does not depend on the scales of the columns. */
static const double *jacobi_values(mat A)
{
    const mat copy = copy_of(A);
    double *values = zeros(TYPE_D, A.n, 1).data, scale[6] = {0};
    EXPECT(LAPACKE_dgesvj(LAPACK_COL_MAJOR, 'G', 'N', 'N', A.m, A.n, copy.data, copy.ld, values, 0, NULL, 1, scale) ==
           0);
    EXPECT(scale[0] == 1);
    return values;
}

static mat reversed(mat A)
{
    const mat B = copy_of(A);
    FOR_EACH_ELEMENT (i, j, FULL, B)
        mat_set(B, i, j, mat_get(A, A.m - 1 - i, A.n - 1 - j));
    return B;
}

static mat graded_on_both_sides(dim n, double smallest, bool is_abrupt)
{
    const mat A = well_conditioned(n, n);
    FOR_EACH_ELEMENT (i, j, FULL, A)
        mat_set(A, i, j, mat_get(A, i, j) * (grade(i, n, smallest, is_abrupt) * grade(j, n, smallest, is_abrupt)));
    return A;
}

/* Householder's method has no bound here. On such matrices, LAPACK's errors are up to 10^4 roundoffs. */
static const double graded_roundoffs = 1e4;

TEST(graded_matrices_keep_their_small_eigenvalues)
{
    enum { N = 37 };
    IN_EVERY_SOLVER (v)
        for (int is_abrupt = 0; is_abrupt < 2; is_abrupt++) {
            const mat A = graded_on_both_sides(N, is_abrupt ? 1e-15 : 1e-8, is_abrupt), R = copy_of(A);
            EXPECT(LAPACKE_dpotrf(LAPACK_COL_MAJOR, 'U', N, R.data, R.ld) == 0);
            FOR_EACH_ELEMENT (i, j, STRICTLY_LOWER, R)
                mat_set(R, i, j, 0);
            const double *roots = jacobi_values(R);
            for (int rises = 0; rises < 2; rises++) {
                const trial t = values_by(v, rises ? reversed(A) : A);
                for (dim k = 0; k < N; k++)
                    expect_near(&t, N - 1 - k, roots[k] * roots[k], graded_roundoffs);
            }
        }
}

/* Too large for Jacobi, but the values' product is the determinant. Their relative errors have random signs, so the
 * error of that product is about sqrt(n) times their root mean square. One matrix gives only one sample of it. */
TEST_ON("cuda", two_stages_keep_small_eigenvalues)
{
    enum { MATRICES = 8 };
    const dim n = TWO_STAGES_FROM + 100;
    const variant lower = {find_tester("dsyevd_gpu")}, upper = {find_tester("zheevd_gpu"), {[UPLO] = 1}};
    double squares[2] = {0};
    for (seed = 1; seed <= MATRICES; seed++, free_matrices()) {
        const mat A = graded_on_both_sides(n, 1e-10, false), R = copy_of(A);
        EXPECT(LAPACKE_dpotrf(LAPACK_COL_MAJOR, 'U', n, R.data, R.ld) == 0);
        for (int uplo = 0; uplo < 2; uplo++) {
            const trial t = uplo ? values_by(upper, reversed(A)) : values_by(lower, A);
            double log_ratio = 0;
            for (dim k = 0; k < n; k++)
                log_ratio += log(value_at(&t, n - 1 - k) / pow(creal(mat_get(R, k, k)), 2));
            squares[uplo] += log_ratio * log_ratio;
        }
    }
    for (int uplo = 0; uplo < 2; uplo++) {
        const double roundoffs = sqrt(squares[uplo] / MATRICES / (double)n) / unit_roundoff(TYPE_D);
        in_case("%s, %g roundoffs", uplo ? "upper" : "lower", roundoffs);
        EXPECT(roundoffs <= graded_roundoffs);
        expect_penalized_values(uplo ? &upper : &lower, n, 0, 1e20);
    }
}

static void expect_singular_values(const variant *v, mat A, const double *right, double roundoffs)
{
    const trial t = values_by(*v, A);
    for (dim k = 0; k < t.companion.m; k++)
        expect_near(&t, k, right[k], roundoffs);
}

/* The products of such columns with the matrix would underflow. */
TEST(columns_too_small_to_square_keep_their_values)
{
    enum { N = 18 };
    static const char *const testers[] = {"ssyevd_gpu", "zheevd_gpu", "dsyevd_batched", "cgesdd_gpu", "dgesdd_gpu"};
    const mat H = well_conditioned(N, N);
    const double *values = jacobi_values(H);
    for (size_t number = 0; number < sizeof testers / sizeof *testers; number++) {
        const variant v = {find_tester(testers[number])};
        const double tiny = is_single(type_of(&v)) ? 0x1p-115 : 0x1p-850;
        const mat A = zeros(TYPE_D, N + 1, N + 1);
        mat_set(A, 0, 0, 1);
        FOR_EACH_ELEMENT (i, j, FULL, H)
            mat_set(A, i + 1, j + 1, tiny * mat_get(H, i, j));
        const trial t = values_by(v, A);
        for (dim k = 0; k < N; k++)
            expect_near(&t, has_flag(&v, HAS_SVD_JOB) ? k + 1 : N - 1 - k, tiny * values[k], 64);
    }
}

TEST(bidiagonal_matrices_keep_their_small_singular_values)
{
    enum { N = 100 };
    IN_EVERY_SVD (v)
        for (int kind = 0; kind < 3; kind++) { /* falling, rising, and with a constant but small diagonal */
            const mat B = zeros(TYPE_D, N, N);
            double *d = zeros(TYPE_D, N, 1).data, *e = zeros(TYPE_D, N, 1).data;
            for (dim i = 0; i < N; i++) {
                e[i] = kind == 2 ? 1 : (float)grade(kind == 0 ? i : N - 1 - i, N, 1e-25, false);
                d[i] = kind == 2 ? 0.625 : e[i];
                mat_set(B, i, i, d[i]);
                if (i + 1 < N)
                    mat_set(B, i, i + 1, e[i]);
            }
            EXPECT(LAPACKE_dbdsqr(LAPACK_COL_MAJOR, 'U', N, 0, 0, 0, d, e, NULL, 1, NULL, 1, NULL, 1) == 0);
            expect_singular_values(&v, B, d, N);
        }
}

TEST(graded_matrices_keep_their_small_singular_values)
{
    enum { N = 75 };
    IN_EVERY_SVD (v)
        for (int is_abrupt = 0; is_abrupt < 2; is_abrupt++)
            for (dim m = N; m <= (dim)2 * N; m += N) {
                const mat A = well_conditioned(m, N);
                FOR_EACH_ELEMENT (i, j, FULL, A)
                    mat_set(A, i, j, mat_get(A, i, j) * grade(j, N, 1e-22, is_abrupt));
                const double *right = jacobi_values(A);
                expect_singular_values(&v, A, right, graded_roundoffs);
                expect_singular_values(&v, copy_of(transposed(A)), right, graded_roundoffs);
            }
}

TEST(a_diagonal_matrix_has_exact_values)
{
    const double ascending[] = {0, 0x1.8p-100, 0.125, 3, 49, 49, 0x1.fp60};
    enum { N = sizeof ascending / sizeof *ascending };
    IN_EVERY_SOLVER (v) {
        const mat A = zeros(TYPE_D, N, N);
        for (dim i = 0; i < N; i++)
            mat_set(A, i, i, ascending[3 * i % N]);
        const trial t = values_by(v, A), s = values_by((variant){find_tester("dgesdd_gpu")}, A);
        for (dim k = 0; k < N; k++)
            EXPECT(value_at(&t, k) == ascending[k] && value_at(&s, N - 1 - k) == ascending[k]);
    }
}
