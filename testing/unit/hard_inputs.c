/* Matrices on which the factorizations of other libraries have been wrong. */
#include "testing/support/generators.h"
#include "testing/unit/variants.h"

#include <lapacke.h>
#include <string.h>

enum { N = 300 };

static trial factored(const variant *v, mat A) { return run_on(v, (given_input){A}); }
static bool takes_shape(const variant *v, mat A) { return A.m == A.n || has_flag(v, HAS_M); }

static bool is_finite(mat A) { return relative_difference(FULL, A, A) == 0; }
static bool is_near(mat_type type, scalar x, double expected)
{
    return cabs(x - expected) <= 8 * unit_roundoff(type) * fabs(expected);
}

static bool pivots_rows(const trial *t) { return !is_empty(t->companion); }
static pivot pivot_at(const trial *t, dim i) { return ((const pivot *)t->companion.data)[i]; }

static bool has_all_pivots(const trial *t)
{
    for (dim i = 0; i < t->companion.m; i++)
        if (pivot_at(t, i) <= i || pivot_at(t, i) > t->m)
            return false;
    return true;
}

TEST(singular_matrices_get_finite_factors_and_all_their_pivots)
{
    ON_EVERY_PATH(v, GIVES_LU, VERSIONS)
    {
        const mat_type type = type_of(&v);
        const mat singular[] = {generate_matrix("ones", 0, type, 3, 3), zeros(type, 3, 3),
                                with_zero_column(with_zero_column(min_matrix(type, N), 129), 199)};
        for (int i = 0; i < 3; i++) {
            const trial t = factored(&v, singular[i]);
            EXPECT(t.info == ((int[]){2, 1, 130})[i] && has_all_pivots(&t) &&
                   (is_finite(t.result) || !pivots_rows(&t)));
        }
    }
}

TEST(equal_pivots_are_taken_first_to_last)
{
    ON_EVERY_PATH(v, GIVES_LU, VERSIONS)
    {
        const trial t = factored(&v, min_matrix(type_of(&v), 100));
        FOR_EACH_ELEMENT (i, j, FULL, t.result)
            EXPECT(t.info == 0 && mat_get(t.result, i, j) == 1 && (!pivots_rows(&t) || pivot_at(&t, i) == i + 1));
    }
}

/* Each row is a run of ones or of minus ones. Elimination leaves only 0, 1 and -1, so it is exact and full of ties. */
static mat interval_matrix(mat_type type, dim m, dim n)
{
    const mat A = zeros(type, m, n);
    for (dim i = 0; i < m; i++)
        for (dim j = (i * i + 5) % (n + 2); j <= (i * i + 5) % (n + 2) + i % 11 && j < n; j++)
            mat_set(A, i, j, i % 3 ? 1 : -1);
    return A;
}

/* Each row has one element, and those of a column differ only in the last bits of single precision. */
static mat nearly_tied_matrix(mat_type type, dim m, dim n)
{
    const mat A = zeros(type, m, n);
    for (dim i = 0; i < m; i++)
        mat_set(A, i, (m - i) % n, 1 + (double)(i * 37 % 101) * 0x1p-23);
    return A;
}

TEST(ties_and_near_ties_get_the_pivots_of_lapack)
{
    const problem_size sizes[] = {{150, 150}, {1100, 70}, {2100, 19}, {on_backend("cuda") ? 20000 : 600, 140}};
    mat (*const makers[])(mat_type, dim, dim) = {interval_matrix, nearly_tied_matrix};
    FOR_EACH_TYPE (type)
        for (int i = 0; i < 8; i++) {
            const dim m = sizes[i / 2].m, n = sizes[i / 2].n;
            const mat expected = makers[i % 2](TYPE_D, m, n), A = uploaded(makers[i % 2](type, m, n));
            lapack_int expected_pivots[n];
            magma_int_t pivots[n], info;
            in_case("type %d, matrix %d", (int)type, i);
            magma_xgetrf_native(type, m, n, A.data, A.ld, pivots, &info);
            EXPECT(info == LAPACKE_dgetrf(LAPACK_COL_MAJOR, m, n, expected.data, expected.ld, expected_pivots));
            for (dim j = 0; j < n; j++)
                EXPECT(pivots[j] == expected_pivots[j]);
            const mat LU = downloaded(A);
            FOR_EACH_ELEMENT (row, col, FULL, LU)
                EXPECT(cabs(mat_get(LU, row, col) - mat_get(expected, row, col)) <= 8 * unit_roundoff(type));
            EXPECT(!magma_free(A.data));
        }
}

TEST(cholesky_finds_the_first_bad_pivot)
{
    ON_EVERY_PATH(v, GIVES_CHOLESKY, TRIANGLES)
    {
        const mat A = min_matrix(type_of(&v), N);
        for (int is_nan = 0; is_nan < 2; is_nan++) {
            mat_set(A, 199, 199, is_nan ? NAN : 199);
            EXPECT(factored(&v, A).info == 200);
        }
    }
}

TEST(lu_carries_a_nan_along)
{
    ON_EVERY_PATH(v, GIVES_LU, VERSIONS)
    {
        const mat one_nan = min_matrix(type_of(&v), 3), all_nan = zeros(type_of(&v), 70, 70);
        mat_set(one_nan, 1, 0, NAN);
        FOR_EACH_ELEMENT (i, j, FULL, all_nan)
            mat_set(all_nan, i, j, NAN);
        for (int all = 0; all < 2; all++) {
            const trial t = factored(&v, all ? all_nan : one_nan);
            EXPECT(isnan(creal(mat_get(t.result, t.n - 1, t.n - 1))) && has_all_pivots(&t));
        }
    }
}

TEST(a_subnormal_pivot_divides)
{
    ON_EVERY_PATH(v, GIVES_LU, VERSIONS)
    {
        const double tiny = smallest_normal(type_of(&v)) / 256;
        const mat tall = matrix_of(type_of(&v), 3, 2, (double[]){2 * tiny, tiny, tiny, tiny, 2 * tiny, 0});
        for (dim m = 2; m <= 3 && takes_shape(&v, top_left(tall, m, 2)); m++) {
            const trial t = factored(&v, copy_of(top_left(tall, m, 2)));
            EXPECT(t.info == 0 && mat_get(t.result, m - 1, 0) == 0.5);
        }
    }
}

/* Every operation on this matrix is exact, so LAPACK is right even with no scaling. */
static void expect_known_factors(const variant *v, bool is_cholesky)
{
    enum { ORDER = 70 };
    const mat_type type = type_of(v);
    for (int end = 0; end < 2; end++) {
        const double unit = is_single(type) ? (end ? 0x1p120 : 0x1p-148) : (end ? 0x1p1016 : 0x1p-1074);
        const mat A = min_matrix(type, ORDER);
        FOR_EACH_ELEMENT (i, j, FULL, A)
            mat_set(A, i, j, unit * mat_get(A, i, j));
        const trial t = factored(v, A);
        FOR_EACH_ELEMENT (i, j, is_cholesky ? part_of(t.uplo) : FULL, t.result) {
            const double expected = is_cholesky ? sqrt(unit) : i > j ? 1 : unit;
            const double tolerance = is_cholesky ? ORDER * ORDER * unit_roundoff(type) : 0; /* for a GPU's rsqrt */
            EXPECT(t.info == 0 && cabs(mat_get(t.result, i, j) - expected) <= tolerance * expected);
        }
    }
}

TEST(lu_is_right_at_both_ends_of_the_range)
{
    ON_EVERY_PATH(v, GIVES_LU, VERSIONS)
    expect_known_factors(&v, false);
}

TEST(cholesky_is_right_at_both_ends_of_the_range)
{
    ON_EVERY_PATH(v, GIVES_CHOLESKY, TRIANGLES)
    expect_known_factors(&v, true);
}

static bool has_tau(const trial *t, dim j, double tau)
{
    return is_empty(t->companion) || is_near(t->type, mat_get(t->companion, j, 0), tau);
}

TEST(reflectors_survive_the_ends_of_the_range_and_zero_columns)
{
    ON_EVERY_PATH(v, GIVES_QR, VERSIONS)
    {
        const mat_type type = type_of(&v);
        const int *exponents = is_single(type) ? (int[]){-140, -80, 80, 125} : (int[]){-1060, -600, 600, 1021};
        for (int e = 0; e < 4; e++) {
            const double scale = ldexp(1, exponents[e]);
            const trial t = factored(&v, matrix_of(type, 2, 1, (double[]){3 * scale, 4 * scale}));
            EXPECT(is_near(type, mat_get(t.result, 0, 0), -5 * scale) && is_near(type, mat_get(t.result, 1, 0), 0.5));
            EXPECT(t.info == 0 && has_tau(&t, 0, 1.6));
        }
        const mat A = matrix_of(type, 2, 2, (double[]){0, 0, 1, 2});
        const trial t = factored(&v, A);
        EXPECT(relative_difference(FULL, A, t.result) == 0 && has_tau(&t, 0, 0) && has_tau(&t, 1, 0));
    }
}

TEST(a_zero_row_and_column_are_found_and_no_solution_is_written)
{
    ON_EVERY_PATH(v, FINDS_ZERO, TRIANGLES | 1 << TRANS_A)
    {
        const mat A = min_matrix(type_of(&v), 50);
        for (dim j = 24; j < A.n; j += 17)
            with_zero_row_and_column(A, j);
        const trial t = factored(&v, A);
        EXPECT(t.info == 25);
        const bool factors_a =
            has_flag(&v, GIVES_LU | GIVES_CHOLESKY | GIVES_QR) || (is_batched(&t) && t.placements[0].is_output);
        EXPECT(factors_a || is_unchanged(&t.placements[0]));
        EXPECT(!has_flag(&v, HAS_NRHS) || is_unchanged(&t.placements[1]) || strstr(v.tester->name, "async"));
    }
}
