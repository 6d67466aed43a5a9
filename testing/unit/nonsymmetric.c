/* geev and gehrd on matrices whose eigenvalues are repeated, badly scaled, or far apart in size. */
#include "backends/check/check.h"
#include "core/status.h"
#include "testing/support/generators.h"
#include "testing/unit/variants.h"

#include <lapacke.h>
#include <string.h>

/* On the CPU and on the device. */
#define IN_EVERY_TYPE(type)                                                                                            \
    for (int small_ = 0; begin_block_size(small_); small_++)                                                           \
        FOR_EACH_TYPE (type)

/* In TYPE_Z, with a column for each vector. */
typedef struct {
    mat values, vectors[2];
    magma_int_t info;
    mat outputs; /* as geev left them: the left and right vectors, and the two columns of values */
} solution;

static mat unpacked(mat values, mat V)
{
    const mat Z = converted(TYPE_Z, V);
    FOR_EACH_ELEMENT (i, j, FULL, V)
        if (!is_complex(V.type) && cimag(mat_get(values, j, 0)) > 0) {
            mat_set(Z, i, j, make_scalar(creal(mat_get(V, i, j)), creal(mat_get(V, i, j + 1))));
            mat_set(Z, i, j + 1, conj(mat_get(Z, i, j)));
        }
    return Z;
}

static solution solve_for(magma_vec_t job, mat A)
{
    const dim n = A.n;
    solution s = {zeros(TYPE_Z, n, 1), .outputs = zeros(A.type, n, 2 * n + 2)};
    const mat a = copy_of(A), L = cols_of(s.outputs, span_of(0, n)), R = cols_of(s.outputs, span_of(n, 2 * n));
    void *w = mat_address(s.outputs, 0, 2 * n), *wi = mat_address(s.outputs, 0, 2 * n + 1);
    magma_xgeev(A.type, job, job, n, MATRIX(a), w, MATRIX(L), MATRIX(R), NULL, 1, NULL, &s.info, w, wi);
    EXPECT(memcmp(a.data, copy_of(A).data, a.ld * n * type_size(A.type)) == 0);
    for (dim i = 0; i < n; i++) {
        const scalar value = mat_get(s.outputs, i, 2 * n);
        mat_set(s.values, i, 0, make_scalar(creal(value), cimag(value) + creal(mat_get(s.outputs, i, 2 * n + 1))));
    }
    s.vectors[LEFT] = unpacked(s.values, L);
    s.vectors[RIGHT] = unpacked(s.values, R);
    return s;
}

static solution solve(mat A) { return solve_for(MagmaVec, A); }

/* The largest |A v - value v| over A's Frobenius norm, in roundoffs. Each vector must have the length 1. */
static double side_residual(mat A, mat values, mat V)
{
    long double squares = 0, largest = 0;
    FOR_EACH_ELEMENT (i, j, FULL, A)
        squares += powl(cabsl(mat_get(A, i, j)), 2);
    for (dim j = 0; j < V.n; j++) {
        long double length = 0, residual = 0;
        for (dim i = 0; i < V.m; i++) {
            long double complex r = -(long double complex)mat_get(values, j, 0) * mat_get(V, i, j);
            for (dim k = 0; k < V.m; k++)
                r += (long double complex)mat_get(A, i, k) * mat_get(V, k, j);
            residual += creall(r * conjl(r));
            length += powl(cabsl(mat_get(V, i, j)), 2);
        }
        EXPECT(fabsl(sqrtl(length) - 1) <= 4 * unit_roundoff(A.type) && !isnan(residual));
        largest = fmaxl(largest, residual);
    }
    return largest == 0 ? 0 : (double)sqrtl(largest / squares) / unit_roundoff(A.type);
}

static double largest_residual(mat A, solution s)
{
    EXPECT(s.info == 0);
    return fmax(side_residual(A, s.values, s.vectors[RIGHT]),
                side_residual(adjoint(A), conjugated(s.values), s.vectors[LEFT]));
}

static double condition_of(mat V)
{
    const mat copy = copy_for_lapack(V);
    double *s = zeros(TYPE_D, 2 * V.n, 1).data;
    EXPECT(LAPACKE_zgesvd(LAPACK_COL_MAJOR, 'N', 'N', V.n, V.n, MATRIX(copy), s, NULL, 1, NULL, 1, s + V.n) == 0);
    return s[0] / s[V.n - 1];
}

static double largest_condition(solution s)
{
    return max_or_nan(condition_of(s.vectors[LEFT]), condition_of(s.vectors[RIGHT]));
}

/* The position of a value that must be there, to so many roundoffs of its own size. */
static dim position_of_value(solution s, scalar value, double roundoffs)
{
    dim nearest = 0;
    for (dim i = 1; i < s.values.m; i++)
        nearest = cabs(mat_get(s.values, i, 0) - value) < cabs(mat_get(s.values, nearest, 0) - value) ? i : nearest;
    EXPECT(s.info == 0);
    EXPECT(cabs(mat_get(s.values, nearest, 0) - value) <= roundoffs * unit_roundoff(s.outputs.type) * cabs(value));
    return nearest;
}

/* diagonal I + rest J, where J is all ones. */
static mat two_valued(mat_type type, dim n, double diagonal, double rest)
{
    const mat A = zeros(type, n, n);
    FOR_EACH_ELEMENT (i, j, FULL, A)
        mat_set(A, i, j, rest + (i == j) * diagonal);
    return A;
}

TEST(a_repeated_eigenvalue_gets_independent_vectors)
{
    static const double kinds[][2] = {{0, 1}, {1e-3, 1}, {0.9, 0.003}};
    static const dim orders[] = {3, 4, 7, 30};
    IN_EVERY_TYPE (type)
        for (int kind = 0; kind < 3; kind++)
            for (int i = 0; i < 4; i++) {
                const mat A = two_valued(type, orders[i], kinds[kind][0], kinds[kind][1]);
                const solution s = solve(A);
                EXPECT(largest_condition(s) <= 2 && largest_residual(A, s) <= 10 + 2 * (double)A.n);
            }
}

/* The rounding errors of the many like terms add up here, to more than a random matrix has. */
TEST(a_repeated_eigenvalue_is_recognized_through_large_noise)
{
    IN_EVERY_TYPE (type)
        for (dim n = 48; n <= 75; n += 27) {
            EXPECT(largest_condition(solve(two_valued(type, n, (double)n, -1))) <= 2);
            EXPECT(largest_condition(solve(two_valued(type, n, 0.9, 0.1 / (double)n))) <= 2);
        }
}

TEST(a_large_matrix_with_one_repeated_eigenvalue_gets_independent_vectors)
{
    enum { N = 512 };
    const variant v = {find_tester("dgeev")};
    const trial t = run_on(&v, (given_input){two_valued(TYPE_D, N, 0.9, 0.1 / N)});
    EXPECT(t.info == 0 && condition_of(t.result) <= 2);
}

/* A star's null vectors meet no element of the matrix, and the product of ones and a rotation repeats a pair. */
TEST(sparse_and_complex_repeated_eigenvalues_get_independent_vectors)
{
    enum { N = 26 };
    IN_EVERY_TYPE (type) {
        const mat star = zeros(type, N, N), pairs = zeros(type, N, N);
        FOR_EACH_ELEMENT (i, j, FULL, star) {
            mat_set(star, i, j, (i == 5) != (j == 5));
            mat_set(pairs, i, j, (1 + (i / 2 == j / 2)) * (i % 2 == j % 2 ? 0.6 : i % 2 ? -0.8 : 0.8));
        }
        const solution s = solve(star), t = solve(pairs);
        EXPECT(largest_condition(s) <= 2 && largest_residual(star, s) <= 2 * N);
        EXPECT(largest_condition(t) <= 2 && largest_residual(pairs, t) <= 2 * N);
    }
}

/* The roots of x^3 + x^2 + x - t. */
static mat companion(mat_type type, double t) { return matrix_of(type, 3, 3, (double[]){-1, 1, 0, -1, 0, 1, t, 0, 0}); }

TEST(vectors_that_balancing_spoils_are_mended)
{
    IN_EVERY_TYPE (type)
        for (int digits = 12; digits <= 36; digits += 8) {
            const mat A = companion(type, pow(10, is_single(type) ? -digits : -3 * digits));
            const solution s = solve(A);
            EXPECT(largest_residual(A, s) <= 10);
            position_of_value(s, make_scalar(-0.5, sqrt(0.75)), 10);
        }
}

/* Counts the solves that took this fallback. Rounding decides whether one does. */
static solution solve_counting(const char *fallback, int *count, mat A)
{
    EXPECT(gabbro_set("GABBRO_LOG", "1") == 0);
    const solution s = solve(A);
    EXPECT(gabbro_set("GABBRO_LOG", NULL) == 0);
    *count += strstr(take_errors(), fallback) != NULL;
    return s;
}

/* The companion matrix of the roots 1, 1/4, 1/16 and so on. With no balancing, the small ones would have no right
 * digit. */
TEST(mending_the_vectors_keeps_the_balanced_values)
{
    enum { N = 8 };
    double coefficients[N + 1] = {1};
    for (int k = 0; k < N; k++)
        for (int i = k + 1; i > 0; i--)
            coefficients[i] -= ldexp(coefficients[i - 1], -2 * k);
    int mended = 0;
    IN_EVERY_TYPE (type) {
        const mat A = zeros(type, N, N);
        FOR_EACH_ELEMENT (i, j, FULL, A)
            mat_set(A, i, j, i == 0 ? -coefficients[j + 1] : i == j + 1);
        const solution s = solve_counting("fallback=refinement", &mended, A);
        EXPECT(largest_residual(A, s) <= 12);
        for (int k = 0; k < N; k++)
            position_of_value(s, ldexp(1, -2 * k), 1000);
    }
    EXPECT(mended > 0);
}

static mat with_values_that_balancing_spoils(mat_type type)
{
    const double a = is_single(type) ? 0x1p-15 : 0x1p-30, b = a * a;
    return converted(type, transposed(matrix_of(type, 5, 5, (double[]){b,  -b, 0,  1, 0,  -b, -a, -b, 0,  -a, 0, 1, 1,
                                                                       -1, 0,  -1, 0, -b, b,  b,  0,  -b, -a, 1, 0})));
}

TEST(values_that_balancing_spoils_are_found_again)
{
    IN_EVERY_TYPE (type) {
        const mat A = with_values_that_balancing_spoils(type);
        EXPECT(largest_residual(A, solve(A)) <= 21);
    }
}

/* Puts size [1 2; 3 4] in the rows and columns i and j. */
static void set_block(mat A, dim i, dim j, double size)
{
    mat_set(A, i, i, size);
    mat_set(A, i, j, 2 * size);
    mat_set(A, j, i, 3 * size);
    mat_set(A, j, j, 4 * size);
}

/* That block's values must be there, and its own vectors must be the rows i and j of theirs. */
static void expect_block(mat A, dim i, dim j, double size)
{
    const solution s = solve(A);
    for (int sign = -1; sign <= 1; sign += 2) {
        const double value = (5 + sign * sqrt(33)) / 2;
        position_of_value(solve_for(MagmaNoVec, A), size * value, 20);
        const dim k = position_of_value(s, size * value, 20);
        for (mat_side side = LEFT; side <= RIGHT; side++) {
            const scalar ratio = mat_get(s.vectors[side], j, k) / mat_get(s.vectors[side], i, k);
            EXPECT(cabs(ratio - (value - 1) / (side == LEFT ? 3 : 2)) <= 30 * unit_roundoff(A.type));
        }
    }
    EXPECT(largest_residual(A, s) <= 10);
}

TEST(a_small_block_keeps_its_values_and_vectors_beside_a_large_one)
{
    IN_EVERY_TYPE (type) {
        const double huge = is_single(type) ? 0x1p100 : 0x1p997;
        const double sizes[][2] = {{huge, 1}, {1, huge}, {1, 1 / huge}, {1 / huge, 1}, {huge, 1 / huge}};
        for (int i = 0; i < 5; i++) {
            const mat A = zeros(type, 5, 5);
            set_block(A, 3, 0, sizes[i][0]);
            set_block(A, 1, 4, sizes[i][1]);
            mat_set(A, 2, 2, -sizes[i][0]);
            for (int is_coupled = 0; is_coupled < 2; is_coupled++) {
                expect_block(A, 3, 0, sizes[i][0]);
                expect_block(A, 1, 4, sizes[i][1]);
                mat_set(A, 0, 1, sqrt(sizes[i][0]) * sqrt(sizes[i][1]));
            }
        }
    }
}

/* On a GPU, the large block is reduced on the device and the small one on the CPU. */
TEST(blocks_of_very_different_orders_are_joined)
{
    enum { N = 530, PERIOD = 53 };
    const variant v = {find_tester("dgeev")};
    const mat A = random_matrix(TYPE_D, N, N);
    FOR_EACH_ELEMENT (i, j, FULL, A)
        if (i % PERIOD == 0 && j % PERIOD != 0)
            mat_set(A, i, j, 0);
    const trial t = run_on(&v, (given_input){A});
    const vector x = random_vector(N);
    EXPECT(t.info == 0);
    EXPECT(mismatch(times(whole(A), times(whole(t.result), x)), times(whole(t.result), scaled_by(t.companion, x))) <=
           USUAL_TOLERANCE * sqrt(N) * unit_roundoff(TYPE_D));
}

/* The second matrix cannot be split, and all its small values are far below the noise of the large one. */
TEST(a_huge_diagonal_element_leaves_the_other_values_and_vectors)
{
    IN_EVERY_TYPE (type)
        for (int is_coupled = 0; is_coupled < 2; is_coupled++) {
            const double huge = is_single(type) ? 1e30 : 1e300;
            const mat A = matrix_of(type, 3, 3, (double[]){huge, is_coupled, 0, is_coupled, 0, 0, 0, 0, 0});
            set_block(A, 1, 2, 1);
            expect_block(A, 1, 2, 1);
        }
}

TEST(balancing_reaches_across_the_whole_range)
{
    IN_EVERY_TYPE (type) {
        const double huge = is_single(type) ? 0x1p100 : 0x1p990;
        const mat A = matrix_of(type, 2, 2, (double[]){0, 4 / huge, huge, 0});
        const solution s = solve(A);
        EXPECT(position_of_value(s, 2, 4) != position_of_value(s, -2, 4) && largest_residual(A, s) <= 10);
    }
}

/* Sparse matrices have many blocks, and some of these stall the QR iteration or need every fallback. */
TEST(elements_of_any_size_give_small_residuals)
{
    IN_EVERY_TYPE (type) {
        const int lowest = is_single(type) ? -149 : -1074, highest = is_single(type) ? 122 : 1018;
        seed_random(1);
        for (int number = 0; number < 40; number++) {
            in_case("type %d, matrix %d", (int)type, number);
            const dim n = 2 + number % 7;
            const mat A = random_matrix(type, n, n);
            FOR_EACH_ELEMENT (i, j, FULL, A) {
                const double exponent = lowest + (highest - lowest) * fabs(random_real());
                mat_set(A, i, j, i + j > 0 && random_real() < -0.3 ? 0 : mat_get(A, i, j) * exp2(exponent));
            }
            mat_set(A, n - 1, n / 2, 1);
            EXPECT(largest_residual(A, solve(A)) <= 25);
        }
        free_matrices();
    }
}

TEST(a_qr_iteration_that_stalls_starts_again)
{
    const double t = FLT_TRUE_MIN;
    const double rows[6][6] = {{3.6250694e36, 0, 8.4446771e35, 7.4158305e35, 0, 1.0848751e36},
                               {-t, 1.2821174, -t, -3.1706052e36, -1.5164124, 8.9886418e35},
                               {1.0566239, 2 * t, 1.0667614, 3.3180792e36, 1.1208555e36, 0},
                               {0, 0, -7.5923865e35, 0, -8.5771910e35, -1.1646706e36},
                               {-2 * t, t, -1.9551927, -2.7857753e36, 0, -1287 * t},
                               {2 * t, -1903 * t, -3.9715975e36, -1804 * t, 0, -4.9254843e36}};
    IN_EVERY_TYPE (type) {
        const mat A = converted(type, transposed(mat_view(rows, 6, 6, 6, TYPE_D, HOST)));
        EXPECT(largest_residual(A, solve(A)) <= 21);
    }
}

/* The check back end's profile allows few sweeps that deflate nothing. */
TEST_ON("check", lapack_finishes_a_block_that_does_not_deflate)
{
    int finished = 0;
    FOR_EACH_TYPE (type)
        for (dim n = 29; n <= 33; n++) {
            const mat A = generate_matrix("grcar", 0, type, n, n);
            EXPECT(largest_residual(A, solve_counting("fallback=hseqr", &finished, A)) <= (double)n);
        }
    EXPECT(finished > 0);
}

/* Its shifts are all 0 until the exceptional ones break the symmetry. */
TEST(a_cyclic_permutation_has_the_roots_of_unity)
{
    enum { N = 40 };
    IN_EVERY_TYPE (type) {
        const solution s = solve_for(MagmaNoVec, generate_matrix("cyclic", 0, type, N, N));
        for (int k = 0; k < N; k++)
            position_of_value(s, cexp(make_scalar(0, 2 * M_PI * k / N)), 2 * N);
    }
}

/* The imaginary parts of a pair underflow here, but only they say how to read the vectors. */
TEST(a_subnormal_matrix_keeps_its_pairs)
{
    IN_EVERY_TYPE (type) {
        const double tiny = is_single(type) ? FLT_TRUE_MIN : DBL_TRUE_MIN;
        const solution s = solve(two_valued(type, 20, 0, 8 * tiny));
        position_of_value(s, 160 * tiny, 0);
        EXPECT(largest_condition(s) <= 2);
    }
}

TEST(the_hessenberg_form_keeps_a_small_block)
{
    IN_EVERY_TYPE (type) {
        const int exponent = is_single(type) ? 90 : 900;
        const mat B = random_matrix(type, 6, 6), A = zeros(type, 7, 7), tau = zeros(type, 6, 1);
        const mat small = at(A, span_of(1, 7), span_of(1, 7));
        FOR_EACH_ELEMENT (i, j, FULL, B)
            mat_set(small, i, j, ldexp(1, -exponent) * mat_get(B, i, j));
        mat_set(A, 0, 0, ldexp(1, exponent));
        magma_int_t info, plain_info;
        magma_xgehrd2(type, 7, 1, 7, MATRIX(A), tau.data, NULL, 1, &info);
        magma_xgehrd2(type, 6, 1, 6, MATRIX(B), tau.data, NULL, 1, &plain_info);
        FOR_EACH_ELEMENT (i, j, UPPER, small)
            mat_set(small, i, j, ldexp(1, exponent) * mat_get(small, i, j));
        EXPECT(info == 0 && plain_info == 0 && relative_difference(UPPER, B, small) <= 100 * unit_roundoff(type));
    }
}

TEST(geev_leaves_no_result_for_a_nan)
{
    IN_EVERY_TYPE (type) {
        const solution s = solve(companion(type, NAN));
        EXPECT(s.info == MAGMA_ERR_NAN && reported("holds a NaN"));
        FOR_EACH_ELEMENT (i, j, FULL, cols_of(s.outputs, span_of(0, s.outputs.n - is_complex(type))))
            EXPECT(isnan(creal(mat_get(s.outputs, i, j))));
    }
}

static double queried_length(mat_type type, const char *routine, magma_int_t n)
{
    const mat work = zeros(type, 1, 1);
    magma_int_t info;
    if (strcmp(routine, "gehrd") == 0)
        magma_xgehrd(type, n, 1, n, NULL, n, NULL, work.data, -1, NULL, &info);
    else
        (strcmp(routine, "geev") == 0 ? magma_xgeev : magma_xgeev_m)(
            type, MagmaVec, MagmaVec, n, NULL, n, NULL, NULL, n, NULL, n, work.data, -1, NULL, &info, NULL, NULL);
    EXPECT(info == 0);
    return creal(mat_get(work, 0, 0));
}

TEST(nonsymmetric_queries_give_the_lengths_of_magma)
{
    EXPECT(queried_length(TYPE_D, "geev", 100) == 6600 && queried_length(TYPE_Z, "geev", 100) == 6500);
    EXPECT(queried_length(TYPE_S, "geev", 1024) == 194 * 1024 && queried_length(TYPE_C, "geev", 1024) == 129 * 1024);
    EXPECT(queried_length(TYPE_D, "geev_m", 100) == 9800 && queried_length(TYPE_Z, "geev_m", 2048) == 193 * 2048);
    EXPECT(queried_length(TYPE_D, "gehrd", 2047) == 32 * 2047 && queried_length(TYPE_D, "gehrd", 2048) == 64 * 2048);
    EXPECT(queried_length(TYPE_D, "geev", 20000000) == (sizeof(magma_int_t) == 4 ? 1 : 2.6e9));
}

/* A lack of memory, in the second solve too, must give the right result on the CPU or leave the outputs alone. */
static void fail_each_step(mat A)
{
    empty_the_caches();
    check_take_counts();
    solve(A);
    for (dim step = 1, steps = check_take_counts().fallible_steps; step <= steps; step++) {
        in_case("order %lld, step %lld", (long long)A.n, (long long)step);
        empty_the_caches();
        check_fail_step(step);
        const solution s = solve(A);
        check_fail_step(0);
        char line[1024] = "";
        const magma_int_t error = gabbro_last_error(line, sizeof line);
        take_errors();
        EXPECT(error == s.info && is_lack_of_memory((int)error) == (strstr(line, "lack of memory") != NULL));
        EXPECT(s.info == 0 ? largest_residual(A, s) <= 21 : s.info <= MAGMA_ERR);
        EXPECT(!is_lack_of_memory((int)error) || frobenius_norm(s.outputs) == 0);
        empty_the_caches();
        EXPECT(check_take_counts().allocations == 0);
    }
}

TEST_ON("check", any_step_of_a_second_solve_may_fail)
{
    fail_each_step(two_valued(TYPE_D, 1, 1, 0));
    fail_each_step(two_valued(TYPE_Z, 2, 1, 0));
    fail_each_step(two_valued(TYPE_S, 3, 0, 1));
    fail_each_step(with_values_that_balancing_spoils(TYPE_D));
}

TEST_ON("check", any_step_of_a_tiny_hessenberg_form_may_fail)
{
    for (magma_int_t n = 1; n <= 3; n++)
        for (dim step = 0, steps = 0; step <= steps; step++) {
            in_case("order %d, step %lld", (int)n, (long long)step);
            const mat given = min_matrix(TYPE_C, n), A = copy_of(given), tau = zeros(TYPE_C, n, 1);
            magma_int_t info;
            empty_the_caches();
            check_take_counts();
            check_fail_step(step);
            magma_xgehrd2(TYPE_C, n, 1, n, MATRIX(A), tau.data, NULL, 1, &info);
            check_fail_step(0);
            steps = step == 0 ? check_take_counts().fallible_steps : steps;
            const bool lacked_memory = strstr(take_errors(), "lack of memory") != NULL;
            EXPECT(info == 0 || (step > 0 && info <= MAGMA_ERR && (!lacked_memory || is_lack_of_memory((int)info))));
            EXPECT(!is_lack_of_memory((int)info) || relative_difference(FULL, given, A) == 0);
        }
}
