/* Hard inputs for geev, pivoted QR, the indefinite solvers and the butterflies. */
#include "testing/support/generators.h"
#include "testing/unit/variants.h"

#include <stdio.h>

static magma_int_t info;

static variant variant_of(mat_type type, const char *real_name, const char *complex_name)
{
    char name[32];
    snprintf(name, sizeof name, "%c%s", "sdcz"[type], is_complex(type) && complex_name ? complex_name : real_name);
    return (variant){find_tester(name)};
}

#define IN_EVERY_TYPE(type)                                                                                            \
    for (int small_ = 0; begin_block_size(small_); small_++)                                                           \
        FOR_EACH_TYPE (type)

TEST(a_decomposition_refuses_a_nan_or_an_infinity)
{
    static const char *const names[][2] = {{"gesdd"},    {"gesdd_gpu"},      {"gesvd"},
                                           {"gebrd"},    {"geev"},           {"gehrd"},
                                           {"geqp3"},    {"sytrf", "hetrf"}, {"sysv_nopiv_gpu", "hesv_nopiv_gpu"},
                                           {"gesv_rbt"}, {"geev_gpu"},       {"gees_gpu"}};
    IN_EVERY_TYPE (type)
        for (size_t i = 0; i < sizeof names / sizeof *names; i++)
            for (int is_nan = 0; is_nan < 2; is_nan++) {
                const variant v = variant_of(type, names[i][0], names[i][1]);
                const mat A = generate_matrix("ones", 0, type, 3, 3);
                FOR_EACH_ELEMENT (row, column, FULL, A)
                    mat_set(A, row, column, is_nan ? NAN : row == 1 && column == 1 ? INFINITY : 1);
                const trial t = run_on(&v, (given_input){A});
                EXPECT(refused_as(&t, "the matrix"));
            }
}

TEST(nonsymmetric_eigenvalues_are_as_accurate_at_any_scale)
{
    IN_EVERY_TYPE (type)
        for (int sign = -1; sign <= 1; sign += 2) {
            const int exponent = sign * (is_single(type) ? 124 : 1020);
            const double unit = ldexp(1, exponent);
            const variant v = variant_of(type, "geev", NULL);
            const trial t =
                run_on(&v, (given_input){matrix_of(type, 2, 2, (double[]){3 * unit, 2 * unit, -8 * unit, 3 * unit})});
            const scalar first = mat_get(t.companion, 0, 0) / unit, second = mat_get(t.companion, 1, 0) / unit;
            EXPECT(t.info == 0 && cabs(first - conj(second)) <= 30 * unit_roundoff(type));
            EXPECT(hypot(creal(first) - 3, fabs(cimag(first)) - 4) <= 30 * unit_roundoff(type));
        }
}

/* Back substitution grows by 1 / u at each row, and every vector is the first unit vector. */
TEST(the_vectors_of_a_jordan_block_do_not_overflow)
{
    enum { N = 150 };
    IN_EVERY_TYPE (type) {
        const variant v = variant_of(type, "geev", NULL);
        const mat A = generate_matrix("identity", 0, type, N, N);
        for (dim i = 1; i < N; i++)
            mat_set(A, i - 1, i, 1);
        const trial t = run_on(&v, (given_input){A});
        FOR_EACH_ELEMENT (i, j, FULL, t.result)
            EXPECT(fabs(cabs(mat_get(t.result, i, j)) - (i == 0)) <= 4 * unit_roundoff(type));
        EXPECT(t.info == 0 && t.result.n == N);
    }
}

/* Without balancing, the errors would be those of the largest element. */
TEST(a_badly_scaled_matrix_is_balanced)
{
    enum { N = 30 };
    IN_EVERY_TYPE (type) {
        const variant v = variant_of(type, "geev", NULL);
        const mat A = second_difference(type, N, 0);
        for (dim j = 0; j < N; j++)
            for (dim i = 0; i < N; i++)
                mat_set(A, i, j, mat_get(A, i, j) * ldexp(1, 40 * (int)(i % 2 - j % 2)));
        const trial t = run_on(&v, (given_input){A});
        for (dim k = 0; k < N; k++) {
            double distance = INFINITY;
            for (dim i = 0; i < N; i++)
                distance = fmin(distance, cabs(mat_get(t.companion, i, 0) - second_difference_value(N, k)));
            EXPECT(t.info == 0 && distance <= 30 * N * unit_roundoff(type));
        }
    }
}

TEST(a_singular_indefinite_matrix_is_factored_but_not_solved)
{
    enum { N = 60, ZERO = 40 };
    IN_EVERY_TYPE (type)
        for (magma_uplo_t uplo = MagmaUpper; uplo <= MagmaLower; uplo++) {
            const mat A = with_zero_row_and_column(second_difference(type, N, 0), ZERO);
            const mat B = random_matrix(type, N, 1), X = copy_of(B);
            pivot pivots[N] = {0};
            magma_xhesv(type, uplo, N, 1, MATRIX(A), pivots, MATRIX(X), &info);
            EXPECT(info == ZERO + 1 && relative_difference(FULL, B, X) == 0 && relative_difference(FULL, A, A) == 0);
            for (dim i = 0; i < N; i++)
                EXPECT(pivots[i] == i + 1);
        }
}

TEST(a_zero_diagonal_takes_blocks_of_order_two)
{
    enum { N = 50 };
    IN_EVERY_TYPE (type) {
        const mat A = zeros(type, N, N), B = random_matrix(type, N, 1), X = copy_of(B);
        for (dim i = 0; i < N; i++)
            mat_set(A, i, N - 1 - i, 1);
        pivot pivots[N];
        magma_xhesv(type, MagmaLower, N, 1, MATRIX(A), pivots, MATRIX(X), &info);
        for (dim i = 0; i < N; i++)
            EXPECT(info == 0 && pivots[i] < 0 && mat_get(X, i, 0) == mat_get(B, N - 1 - i, 0));
    }
}

/* Two levels of butterflies mix only rows that are 16 apart, so the leading element stays zero. */
TEST(butterflies_give_way_to_pivoting)
{
    enum { N = 64 };
    IN_EVERY_TYPE (type) {
        const mat A = zeros(type, N, N), B = random_matrix(type, N, 1), X = copy_of(B);
        for (dim i = 0; i < N; i++)
            mat_set(A, i, (i + 1) % N, 1);
        EXPECT(gabbro_set("GABBRO_LOG", "1") == 0);
        magma_xgesv_rbt(type, MagmaTrue, N, 1, MATRIX(A), MATRIX(X), &info);
        EXPECT(gabbro_set("GABBRO_LOG", NULL) == 0 && reported("fallback=pivoting"));
        for (dim i = 0; i < N; i++)
            EXPECT(info == 0 && mat_get(X, (i + 1) % N, 0) == mat_get(B, i, 0));
    }
}

TEST(constraints_of_low_rank_are_named)
{
    enum { N = 4 };
    IN_EVERY_TYPE (type)
        for (int expected = 1; expected <= 2; expected++) {
            const mat A = expected == 2 ? zeros(type, N, N) : random_matrix(type, N, N),
                      B = expected == 1 ? zeros(type, 1, N) : random_matrix(type, 1, N), c = random_matrix(type, N, 3);
            magma_xgglse(type, N, N, 1, MATRIX(A), MATRIX(B), c.data, mat_address(c, 0, 1), mat_address(c, 0, 2), NULL,
                         1, &info);
            EXPECT(info == expected);
        }
}
