/* A QR leaf first tries Cholesky QR, which is right only for some matrices. These lie on both sides of each guard. */
#include "testing/support/generators.h"
#include "testing/unit/unit.h"

enum { M = 150, N = 35, TOLERANCE = 30 };

typedef struct {
    mat QR, tau;
} factors;

static factors factored(mat A)
{
    EXPECT(gabbro_set("GABBRO_PANEL", "gpu") == 0);
    const mat dA = uploaded(A), tau = zeros(A.type, A.n, 1);
    magma_int_t info;
    EXPECT(magma_xgeqrf2_gpu(A.type, A.m, A.n, MATRIX(dA), tau.data, &info) == 0);
    const factors F = {downloaded(dA), tau};
    EXPECT(magma_free(dA.data) == 0);
    return F;
}

/* x = H_k^H x */
static void reflect(factors F, dim k, long double complex *x)
{
    long double complex product = x[k];
    for (dim i = k + 1; i < F.QR.m; i++)
        product += conj(mat_get(F.QR, i, k)) * x[i];
    product *= conj(mat_get(F.tau, k, 0));
    x[k] -= product;
    for (dim i = k + 1; i < F.QR.m; i++)
        x[i] -= mat_get(F.QR, i, k) * product;
}

/* Q^H takes each column of A to that of R, to within roundoffs of that column. And each reflector is unitary. */
static void expect_householder_accuracy(mat A)
{
    const factors F = factored(A);
    const long double bound = TOLERANCE * unit_roundoff(A.type);
    long double complex x[M];
    EXPECT(A.m == M);
    for (dim j = 0; j < A.n; j++) {
        long double size = 0, error = 0, v_squares = 1;
        for (dim i = 0; i < A.m; i++)
            size = hypotl(size, cabsl(x[i] = mat_get(A, i, j)));
        for (dim k = 0; k < A.n; k++)
            reflect(F, k, x);
        for (dim i = 0; i < A.m; i++) {
            const scalar element = mat_get(F.QR, i, j);
            error = hypotl(error, cabsl(x[i] - (i <= j ? element : 0)));
            v_squares += i > j ? powl(cabsl(element), 2) : 0;
        }
        const scalar tau = mat_get(F.tau, j, 0);
        EXPECT(error <= bound * size);
        EXPECT(fabsl(powl(cabsl(tau), 2) * v_squares - 2 * creal(tau)) <= 2 * bound);
    }
}

TEST(qr_leaves_are_accurate_at_any_condition)
{
    const double conditions[] = {1.5, 2.5, 4, 30, 500, 1e4, 1e7, 1e10, 1e20};
    FOR_EACH_TYPE (type)
        for (size_t c = 0; c < sizeof conditions / sizeof *conditions; c++) {
            in_case("type %d, condition %g", (int)type, conditions[c]);
            expect_householder_accuracy(generate_matrix(c % 2 ? "svd_geo" : "svd_cluster1", conditions[c], type, M, N));
        }
}

/* Every pivot of its Cholesky factorization is large, and yet its columns are nearly dependent. */
TEST(qr_leaves_are_accurate_where_no_pivot_shows_the_condition)
{
    FOR_EACH_TYPE (type) {
        const mat Q = generate_matrix("svd_geo", 1, type, M, N), A = copy_of(Q);
        FOR_EACH_ELEMENT (i, j, FULL, A)
            for (dim k = 0; k < j; k++)
                mat_set(A, i, j, mat_get(A, i, j) - 0.24 * mat_get(Q, i, k));
        expect_householder_accuracy(A);
    }
}

TEST(qr_leaves_are_accurate_where_the_top_rows_hold_nearly_all)
{
    FOR_EACH_TYPE (type) {
        const mat top = generate_matrix("svd_geo", 1, type, 32, 32), A = random_matrix(type, M, 32);
        FOR_EACH_ELEMENT (i, j, FULL, A)
            mat_set(A, i, j, i < top.m ? mat_get(top, i, j) : 1e-3 * mat_get(A, i, j));
        expect_householder_accuracy(A);
    }
}

TEST(qr_leaves_are_accurate_at_any_scale)
{
    const double parts_of_range[] = {-0.85, -0.52, -0.3, -0.28, 0.28, 0.3, 0.52, 0.85};
    FOR_EACH_TYPE (type)
        for (size_t p = 0; p < sizeof parts_of_range / sizeof *parts_of_range; p++) {
            const double scale = exp2(round(parts_of_range[p] * (is_single(type) ? FLT_MAX_EXP : DBL_MAX_EXP)));
            in_case("type %d, scale %g", (int)type, scale);
            const mat A = random_matrix(type, M, N);
            FOR_EACH_ELEMENT (i, j, FULL, A)
                mat_set(A, i, j, (j % 5 == 3 ? scale : 1) * mat_get(A, i, j));
            expect_householder_accuracy(A);
        }
}

/* LAPACK does not reflect such a column, so the QR factorization of a triangle is I times that triangle. */
TEST(qr_leaves_keep_columns_that_are_zero_below_the_diagonal)
{
    FOR_EACH_TYPE (type)
        for (dim kept = 1; kept <= N; kept += N - 1) {
            const mat A = random_matrix(type, M, N);
            FOR_EACH_ELEMENT (i, j, LOWER, cols_of(A, span_of(0, kept)))
                mat_set(A, i, j, i == j ? 20 : 0);
            const factors F = factored(A);
            const span first = {0, kept};
            EXPECT(relative_difference(FULL, cols_of(A, first), cols_of(F.QR, first)) == 0);
            EXPECT(frobenius_norm(rows_of(F.tau, first)) == 0);
        }
}

/* Of the two reflectors that give R a real diagonal, LAPACK takes the one whose tau has a real part of at least 1. */
TEST(qr_leaves_choose_the_signs_of_lapack)
{
    FOR_EACH_TYPE (type) {
        const factors F = factored(random_matrix(type, 300, N));
        for (dim j = 0; j < N; j++)
            EXPECT(creal(mat_get(F.tau, j, 0)) >= 1 && cimag(mat_get(F.QR, j, j)) == 0);
    }
}
