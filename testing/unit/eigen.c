/* Eigenproblems with known answers, and those that must be refused. */
#include "testing/unit/unit.h"

#include <string.h>

enum { N = 150 };

static magma_int_t info, count;

#define NO_WORK NULL, 1, NULL, 1, NULL, 1, &info

/* In every type, from both memories, in both triangles, and in one stage and two. */
typedef struct {
    mat_type type;
    bool on_gpu;
    magma_uplo_t uplo;
} way;

static bool begin_way(int number, way *w)
{
    *w = (way){number % 4, number / 4 % 2, (number + number / 8) % 2 ? MagmaUpper : MagmaLower};
    in_case("way %d", number);
    EXPECT(gabbro_set("GABBRO_NB", number < 8 ? NULL : "16") == 0);
    return number < 16;
}
#define IN_EVERY_WAY(w) for (int number_ = 0; begin_way(number_, &(w)); number_++)

/* Overwrites A, and returns the values. Either vl < vu, or they are indices. */
static mat solve(way w, magma_vec_t jobz, magma_range_t range, double low, double high, mat A)
{
    const mat values = zeros(real_type(A.type), A.n, 1), X = w.on_gpu ? uploaded(A) : A;
#define HEAD A.type, jobz, range, w.uplo, A.n, X.data, X.ld, low, high, (dim)low, (dim)high, &count, values.data
    if (!w.on_gpu) {
        magma_xheevdx(HEAD, NO_WORK);
        return values;
    }
    magma_xheevdx_gpu(HEAD, NULL, 1, NO_WORK);
    magma_getmatrix(A.m, A.n, type_size(A.type), X.data, X.ld, A.data, A.ld, NULL);
    EXPECT(magma_free(X.data) == 0);
    return values;
}

/* tridiag(-1, 2, -1) 2^exponent */
static mat second_difference(mat_type type, dim n, int exponent)
{
    const mat T = zeros(type, n, n);
    FOR_EACH_ELEMENT (i, j, FULL, T)
        mat_set(T, i, j, ldexp(i == j ? 2 : llabs(i - j) == 1 ? -1 : 0, exponent));
    return T;
}

static void expect_second_difference_values(mat values, int exponent)
{
    EXPECT(info == 0 && count == values.m);
    for (dim k = 0; k < values.m; k++) {
        const double exact = 2 - 2 * cos((double)(k + 1) * M_PI / (double)(values.m + 1));
        EXPECT(fabs(ldexp(creal(mat_get(values, k, 0)), -exponent) - exact) <= 64 * unit_roundoff(values.type));
    }
}

TEST(eigenvalues_are_as_accurate_at_any_scale)
{
    way w;
    IN_EVERY_WAY (w) {
        const int far = is_single(w.type) ? 125 : 1000, exponents[] = {-far, -60, far};
        for (int i = 0; i < 3; i++)
            expect_second_difference_values(
                solve(w, MagmaNoVec, MagmaRangeAll, 0, 0, second_difference(w.type, N, exponents[i])), exponents[i]);
    }
}

TEST(a_subnormal_matrix_has_its_eigenvalues)
{
    way w;
    IN_EVERY_WAY (w) {
        const double unit = is_single(w.type) ? 0x1p-147 : 0x1p-1072;
        const mat values = solve(w, MagmaVec, MagmaRangeAll, 0, 0,
                                 matrix_of(w.type, 2, 2, (double[]){2 * unit, unit, unit, 2 * unit}));
        EXPECT(info == 0 && mat_get(values, 0, 0) == unit && mat_get(values, 1, 0) == 3 * unit);
    }
}

TEST(imaginary_parts_on_the_diagonal_mean_nothing)
{
    way w;
    IN_EVERY_WAY (w) {
        const mat T = second_difference(w.type, 40, 0);
        for (dim i = 0; i < T.n; i++)
            mat_set(T, i, i, make_scalar(2, i % 2 ? NAN : 1e30));
        expect_second_difference_values(solve(w, MagmaVec, MagmaRangeAll, 0, 0, T), 0);
    }
}

TEST(one_pair_of_two_is_the_right_one)
{
    way w;
    IN_EVERY_WAY (w) {
        const mat A = matrix_of(w.type, 2, 2, (double[]){-2, 1, 1, -2});
        const mat values = solve(w, MagmaVec, MagmaRangeI, 1, 1, A);
        EXPECT(info == 0 && count == 1 && cabs(mat_get(values, 0, 0) + 3) <= 12 * unit_roundoff(w.type));
        EXPECT(cabs(mat_get(A, 0, 0) + mat_get(A, 1, 0)) <= 4 * unit_roundoff(w.type) && cabs(mat_get(A, 0, 0)) > 0.7);
    }
}

TEST(a_range_of_values_is_open_below_and_may_be_empty)
{
    way w;
    IN_EVERY_WAY (w) {
        const mat D = zeros(w.type, N, N);
        for (dim i = 0; i < N; i++)
            mat_set(D, i, i, (double)(N - i));
        const mat A = copy_of(D), values = solve(w, MagmaVec, MagmaRangeV, 3, 5, A);
        EXPECT(info == 0 && count == 2 && mat_get(values, 0, 0) == 4 && mat_get(values, 1, 0) == 5);
        EXPECT(cabs(mat_get(A, N - 4, 0)) == 1 && cabs(mat_get(A, N - 5, 1)) == 1);
        solve(w, MagmaVec, MagmaRangeV, 3.25, 3.5, D);
        EXPECT(info == 0 && count == 0);
    }
}

TEST(a_nan_or_an_infinity_is_refused_and_nothing_changes)
{
    way w;
    IN_EVERY_WAY (w)
        for (int kind = 0; kind < 4; kind++) {
            const mat A = min_matrix(w.type, kind < 2 ? 3 : N);
            mat_set(w.uplo == MagmaLower ? A : transposed(A), A.n - 1, 1, kind % 2 ? NAN : -INFINITY);
            const mat given = copy_of(A);
            solve(w, MagmaVec, MagmaRangeAll, 0, 0, A);
            EXPECT(info == MAGMA_ERR_NAN && count == 0 && reported(kind % 2 ? "holds a NaN" : "holds an infinity"));
            EXPECT(memcmp(A.data, given.data, A.ld * A.n * type_size(A.type)) == 0);
        }
}

TEST(the_other_solvers_refuse_a_nan_too)
{
    FOR_EACH_TYPE (type) {
        const mat good = min_matrix(type, N), bad = copy_of(good), w = zeros(real_type(type), N, 2),
                  tau = zeros(type, N, 1);
        void *e = mat_address(w, 0, 1);
        mat_set(bad, 7, 7, NAN);
        magma_xhegvd(type, 1, MagmaVec, MagmaLower, N, bad.data, N, good.data, N, w.data, NO_WORK);
        EXPECT(info == MAGMA_ERR_NAN && reported("A holds a NaN"));
        magma_xhegvd(type, 2, MagmaVec, MagmaLower, N, good.data, N, bad.data, N, w.data, NO_WORK);
        EXPECT(info == MAGMA_ERR_NAN && reported("B holds a NaN"));
        EXPECT(relative_difference(FULL, good, min_matrix(type, N)) == 0);
        magma_xhetrd(type, MagmaUpper, N, bad.data, N, w.data, e, tau.data, NULL, 1, &info);
        EXPECT(info == MAGMA_ERR_NAN && reported("holds a NaN"));
        mat_set(w, N - 2, 1, NAN);
        magma_xstedx(type, MagmaRangeAll, N, 0, 0, 0, 0, w.data, e, good.data, N, NULL, 1, NULL, 1, NULL, &info);
        EXPECT(info == MAGMA_ERR_NAN && reported("holds a NaN"));
    }
}

TEST(an_indefinite_b_gives_n_plus_its_minor)
{
    way w;
    IN_EVERY_WAY (w) {
        const mat A = min_matrix(w.type, N), B = copy_of(A), values = zeros(real_type(w.type), N, 1);
        mat_set(B, 99, 99, 99);
        const mat dA = uploaded(A), dB = uploaded(B), dw = uploaded(values);
        if (w.on_gpu)
            info = gabbro_xhegvd_gpu(w.type, 1, MagmaVec, w.uplo, N, dA.data, dA.ld, dB.data, dB.ld, dw.data, NULL);
        else
            magma_xhegvd(w.type, 3, MagmaNoVec, w.uplo, N, A.data, N, B.data, N, values.data, NO_WORK);
        EXPECT(info == N + 100);
        EXPECT(magma_free(dA.data) == 0 && magma_free(dB.data) == 0 && magma_free(dw.data) == 0);
    }
}

TEST(a_query_fits_the_integers_at_any_order)
{
    const magma_int_t n = 40000, overflowed = -1094727295;
    magmaFloatComplex work;
    float rwork;
    magma_int_t iwork, lengths[3];
    magma_cheevd(MagmaVec, MagmaLower, n, NULL, n, NULL, &work, -1, &rwork, -1, &iwork, -1, &info);
    EXPECT(info == 0 && work.x == 1 && rwork == 1 && iwork == 1);
    magma_cheevdx_getworksize(n, 8, true, lengths, lengths + 1, lengths + 2);
    EXPECT(lengths[0] == 1 && lengths[1] == 1 && lengths[2] == 1);
    magma_ssyevd(MagmaVec, MagmaLower, n, &rwork, n, &rwork, &rwork, overflowed, &iwork, 1, &info);
    EXPECT(info == -8 && reported("-1 for a query"));
}

TEST_ON("cuda", eigensolvers_stay_within_their_workspace)
{
    enum { ORDER = 4096 }; /* 128 MiB */
    EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", "64M") == 0);
    const way w = {TYPE_D, true, MagmaUpper};
    expect_second_difference_values(solve(w, MagmaNoVec, MagmaRangeAll, 0, 0, second_difference(TYPE_D, ORDER, 0)), 0);
    EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", "384M") == 0);
    expect_second_difference_values(solve(w, MagmaVec, MagmaRangeAll, 0, 0, second_difference(TYPE_D, ORDER, 0)), 0);
}
