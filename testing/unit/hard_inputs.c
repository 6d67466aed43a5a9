/* Inputs on which libraries of this kind have been wrong. */
#include "testing/unit/unit.h"

enum { N = 300 };

static magma_int_t pivots[N], info;

typedef void factorization(mat A, bool on_gpu);

static void lu(mat A, bool on_gpu)
{
    (on_gpu ? magma_xgetrf_gpu : magma_xgetrf)(A.type, A.m, A.n, A.data, A.ld, pivots, &info);
}
static void lu_in_order(mat A, bool on_gpu)
{
    (on_gpu ? magma_xgetrf_nopiv_gpu : magma_xgetrf_nopiv)(A.type, A.m, A.n, A.data, A.ld, &info);
}
static void lower_cholesky(mat A, bool on_gpu)
{
    (on_gpu ? magma_xpotrf_gpu : magma_xpotrf)(A.type, MagmaLower, A.n, A.data, A.ld, &info);
}
static void upper_cholesky(mat A, bool on_gpu)
{
    (on_gpu ? magma_xpotrf_gpu : magma_xpotrf)(A.type, MagmaUpper, A.n, A.data, A.ld, &info);
}

static mat tau;

static void qr(mat A, bool on_gpu)
{
    tau = zeros(A.type, dim_min(A.m, A.n), 1);
    if (on_gpu)
        magma_xgeqrf2_gpu(A.type, A.m, A.n, A.data, A.ld, tau.data, &info);
    else
        magma_xgeqrf(A.type, A.m, A.n, A.data, A.ld, tau.data, NULL, A.n, &info);
}

/* Each case runs in every type, from both memories, with the default block size and a small one. */
typedef struct {
    mat_type type;
    bool on_gpu;
} way;

static bool begin_way(int number, way *w)
{
    *w = (way){number % 4, number / 4 % 2};
    in_case("type %d, on_gpu %d, small blocks %d", (int)w->type, w->on_gpu, number / 8);
    EXPECT(gabbro_set("GABBRO_NB", number < 8 ? NULL : "48") == 0);
    return number < 16;
}
#define IN_EVERY_WAY(w) for (int number_ = 0; begin_way(number_, &(w)); number_++)

static mat factored(way w, factorization *factor, mat A)
{
    const mat argument = w.on_gpu ? uploaded(A) : copy_of(A);
    factor(argument, w.on_gpu);
    const mat result = w.on_gpu ? downloaded(argument) : argument;
    EXPECT(!w.on_gpu || magma_free(argument.data) == 0);
    return result;
}

static bool is_finite(mat A) { return relative_difference(FULL, A, A) == 0; }
static bool is_near(mat_type type, scalar x, double expected)
{
    return cabs(x - expected) <= 8 * unit_roundoff(type) * fabs(expected);
}

static bool are_pivots(dim n)
{
    for (dim i = 0; i < n; i++)
        if (pivots[i] <= i || pivots[i] > n)
            return false;
    return true;
}

TEST(singular_matrices_get_finite_factors_and_all_their_pivots)
{
    way w;
    IN_EVERY_WAY (w) {
        EXPECT(is_finite(factored(w, lu, matrix_of(w.type, 3, 3, (double[]){1, 1, 1, 1, 1, 1, 1, 1, 1}))) &&
               info == 2 && are_pivots(3));
        EXPECT(is_finite(factored(w, lu, zeros(w.type, 3, 3))) && info == 1 && are_pivots(3));
        const mat A = min_matrix(w.type, N);
        for (dim i = 0; i < N; i++) {
            mat_set(A, i, 129, 0);
            mat_set(A, i, 199, 0);
        }
        EXPECT(is_finite(factored(w, lu, A)) && info == 130 && are_pivots(N));
        factored(w, lu_in_order, A);
        EXPECT(info == 130);
    }
}

TEST(equal_pivots_are_taken_first_to_last)
{
    way w;
    IN_EVERY_WAY (w) {
        const mat LU = factored(w, lu, min_matrix(w.type, N));
        FOR_EACH_ELEMENT (i, j, FULL, LU)
            EXPECT(info == 0 && mat_get(LU, i, j) == 1 && pivots[i] == i + 1);
    }
}

TEST(cholesky_finds_the_first_bad_pivot_and_ignores_an_imaginary_diagonal)
{
    way w;
    IN_EVERY_WAY (w) {
        const mat A = min_matrix(w.type, N);
        for (dim i = 0; i < N; i++)
            mat_set(A, i, i, make_scalar((double)i + 1, 7));
        const mat L = factored(w, lower_cholesky, A);
        FOR_EACH_ELEMENT (i, j, LOWER, L)
            EXPECT(info == 0 && mat_get(L, i, j) == 1);
        for (int bad = 0; bad < 4; bad++) {
            mat_set(A, 199, 199, bad / 2 ? NAN : 199);
            factored(w, bad % 2 ? upper_cholesky : lower_cholesky, A);
            EXPECT(info == 200);
        }
    }
}

TEST(lu_carries_a_nan_along)
{
    way w;
    IN_EVERY_WAY (w) {
        const mat A = min_matrix(w.type, 3), B = zeros(w.type, 70, 70);
        mat_set(A, 1, 0, NAN);
        EXPECT(isnan(creal(mat_get(factored(w, lu, A), 2, 2))) && are_pivots(3));
        FOR_EACH_ELEMENT (i, j, FULL, B)
            mat_set(B, i, j, NAN);
        EXPECT(isnan(creal(mat_get(factored(w, lu, B), 69, 69))) && are_pivots(70));
    }
}

TEST(a_subnormal_pivot_divides)
{
    way w;
    IN_EVERY_WAY (w) {
        const double tiny = smallest_normal(w.type) / 256;
        const mat A = matrix_of(w.type, 3, 2, (double[]){2 * tiny, tiny, tiny, tiny, 2 * tiny, 0});
        EXPECT(mat_get(factored(w, lu, A), 1, 0) == 0.5 && info == 0);
        EXPECT(mat_get(factored(w, lu_in_order, A), 2, 0) == 0.5 && info == 0);
    }
}

TEST(reflectors_survive_the_ends_of_the_range_and_zero_columns)
{
    way w;
    IN_EVERY_WAY (w) {
        const int *exponents = is_single(w.type) ? (int[]){-140, -80, 80, 125} : (int[]){-1060, -600, 600, 1021};
        for (int e = 0; e < 4; e++) {
            const double scale = ldexp(1, exponents[e]);
            const mat QR = factored(w, qr, matrix_of(w.type, 2, 1, (double[]){3 * scale, 4 * scale}));
            EXPECT(is_near(w.type, mat_get(QR, 0, 0), -5 * scale) && is_near(w.type, mat_get(QR, 1, 0), 0.5));
            EXPECT(is_near(w.type, mat_get(tau, 0, 0), 1.6));
        }
        const mat A = matrix_of(w.type, 2, 2, (double[]){0, 0, 1, 2});
        EXPECT(relative_difference(FULL, A, factored(w, qr, A)) == 0 && mat_get(tau, 0, 0) == 0 &&
               mat_get(tau, 1, 0) == 0);
    }
}

TEST(inverses_and_solves_report_a_zero_diagonal)
{
    FOR_EACH_TYPE (type) {
        const mat A = min_matrix(type, 40), B = random_matrix(type, 40, 1), X = copy_of(B);
        mat_set(A, 24, 24, 0);
        const mat dA = uploaded(A);
        for (int i = 0; i < 40; i++)
            pivots[i] = i + 1;
        EXPECT(magma_xtrtri_gpu(type, MagmaUpper, MagmaNonUnit, 40, dA.data, 40, &info) == 25);
        EXPECT(magma_xpotri_gpu(type, MagmaLower, 40, dA.data, 40, &info) == 25);
        EXPECT(magma_xgetri_gpu(type, 40, dA.data, 40, pivots, NULL, 40, &info) == 25);
        EXPECT(relative_difference(FULL, A, downloaded(dA)) == 0 && magma_free(dA.data) == 0);
        EXPECT(magma_xposv(type, MagmaLower, 40, 1, A.data, 40, X.data, 40, &info) == 25);
        EXPECT(magma_xgesv(type, 40, 1, zeros(type, 40, 40).data, 40, pivots, X.data, 40, &info) == 1);
        EXPECT(magma_xgels(type, MagmaNoTrans, 40, 30, 1, zeros(type, 40, 30).data, 40, X.data, 40, NULL, 40, &info) ==
               1);
        EXPECT(relative_difference(FULL, B, X) == 0);
    }
}
