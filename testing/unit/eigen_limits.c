/* The eigensolvers and the SVD at their limits: of the range, of memory and of the card. */
#include "backends/check/check.h"
#include "ops/eigen/eigen.h"
#include "ops/eigen/merge/state.h"
#include "ops/ops.h"
#include "testing/unit/variants.h"

#ifdef GABBRO_WITH_CUDA
#include "backends/cuda/cuda_backend.h"
#endif

static mat times_power_of_two(mat A, int exponent)
{
    const mat B = copy_of(A);
    FOR_EACH_ELEMENT (i, j, FULL, B)
        mat_set(B, i, j,
                make_scalar(ldexp(creal(mat_get(A, i, j)), exponent), ldexp(cimag(mat_get(A, i, j)), exponent)));
    return B;
}

/* Whether it is 2^exponent times the usual value, to within `error` times that power and the spacing of subnormals. */
static bool is_scaled(mat_type type, double value, double usual, int exponent, double error)
{
    const double spacing = smallest_normal(type) * 2 * unit_roundoff(type);
    if (ldexp(fabs(usual) - error, exponent) > largest_finite(type))
        return value == copysign(INFINITY, usual);
    return fabs(value - ldexp(usual, exponent)) <= ldexp(error, exponent) + spacing;
}

/* Vectors are unique up to their signs, and their elements are small beside the largest one. */
static void expect_like_vectors(mat X, mat Y, int exponent)
{
    const double largest = column_vector(Y).bound;
    FOR_EACH_ELEMENT (i, j, FULL, X)
        EXPECT(fabs(ldexp(cabs(mat_get(X, i, j)), -exponent) - cabs(mat_get(Y, i, j))) <=
               1000 * unit_roundoff(X.type) * largest);
    EXPECT(X.n > 0 && same_shape(X, Y));
}

/* Its elements are small integers, so that they survive scaling into the subnormal range. */
static mat integer_matrix(mat_type type, dim m, dim n)
{
    seed_random(1);
    const mat A = zeros(type, m, n);
    FOR_EACH_ELEMENT (i, j, FULL, A)
        mat_set(A, i, j, round(31 * random_real()));
    return A;
}

static void expect_svd_at_any_scale(const variant *v, dim m, dim n)
{
    const mat_type type = type_of(v);
    const mat A = integer_matrix(type, m, n);
    const trial usual = run_on(v, (given_input){A});
    const double error = 64 * unit_roundoff(type) * value_at(&usual, 0);
    const int exponents[] = {ilogb(largest_finite(type)) - 6, ilogb(smallest_normal(type)) - 20};
    for (int i = 0; i < 2; i++) {
        const trial t = run_on(v, (given_input){times_power_of_two(A, exponents[i])});
        EXPECT(t.info == 0 && (i > 0 || isinf(value_at(&t, 0))));
        for (dim k = 0; k < t.companion.m; k++)
            EXPECT(is_scaled(type, value_at(&t, k), value_at(&usual, k), exponents[i], error));
        if (usual.result.n > 0)
            expect_like_vectors(t.result, usual.result, 0);
    }
}

TEST(a_long_svd_works_at_both_ends_of_the_range)
{
    ON_EVERY_PATH(v, HAS_SVD_JOB, 1 << LEFT_JOB)
    {
        expect_svd_at_any_scale(&v, 50, 20);
        expect_svd_at_any_scale(&v, 20, 50);
    }
    expect_svd_at_any_scale(&(variant){find_tester("sgesdd")}, 300, 120);
}

TEST(a_pencil_works_at_both_ends_of_the_range)
{
    enum { N = 12 };
    ON_EVERY_PATH(v, GIVES_EIGENPAIRS | HAS_ITYPE, 1 << ITYPE)
    {
        const mat_type type = type_of(&v);
        const mat A = min_matrix(type, N), B = second_difference(type, N, 0);
        for (dim i = 0; i < N; i++)
            mat_set(B, i, i, (double)(4 + i));
        v.choices[JOB] = 1;
        const trial usual = run_on(&v, (given_input){A, B});
        const int ends[] = {ilogb(largest_finite(type)) - 5, ilogb(smallest_normal(type)) - 20}; /* both are even */
        for (int i = 0; i < 4; i++) {
            const int a = ends[i / 2], b = ends[i % 2];
            const trial t = run_on(&v, (given_input){times_power_of_two(A, a), times_power_of_two(B, b)});
            EXPECT(t.info == 0);
            for (dim k = 0; k < N; k++)
                EXPECT(is_scaled(type, value_at(&t, k), value_at(&usual, k), t.itype == 1 ? a - b : a + b,
                                 64 * unit_roundoff(type) * value_at(&usual, N - 1)));
            expect_like_vectors(t.result, usual.result, t.itype == 3 ? b / 2 : -b / 2);
        }
    }
}

/* No driver lets these through, but a merge's indices must not depend on that. */
TEST_ON("host", a_merge_keeps_its_indices_in_range_with_nans_and_infinities)
{
    enum { N = 16 };
    for (int trial_number = 0; trial_number < 200; trial_number++) {
        const mat T = random_matrix(TYPE_D, N, 2), state = zeros(TYPE_Z, MERGE_STATE_BYTES_PER_ROW, N);
        const merge_workspace workspace = {trial_number % 2, batch_of_one(T), batch_of_one(zeros(TYPE_D, N, 1)),
                                           batch_of_one(state)};
        FOR_EACH_ELEMENT (i, j, FULL, T)
            if (random_real() > 0.7)
                mat_set(T, i, j, random_real() > 0 ? NAN : copysign(INFINITY, random_real()));
        const merge_state s = merge_state_of(&workspace, 0);
        host_solve_leaves(&(leaves_args){workspace, N / 4});
        for (dim parents = N / 8; parents > 0; parents /= 2) {
            host_merge(&(merge_args){workspace, parents});
            for (dim i = 0; i < N; i++)
                EXPECT(s.children[i].leader == UNCOUPLED || s.children[i].leader * parents / N == i * parents / N);
        }
        unsigned rows = 0;
        for (dim i = 0; i < N; i++)
            rows |= 1U << s.order[i];
        EXPECT(rows == (1U << N) - 1);
    }
}

static dim failing_step, fallible_steps;

static void arm(trial *t)
{
    (void)t;
    empty_the_caches();
    check_take_counts();
    check_fail_step(failing_step);
}

static void disarm(trial *t)
{
    (void)t;
    check_fail_step(0);
    fallible_steps = failing_step ? fallible_steps : check_take_counts().fallible_steps;
}

static void fail_each_step(const variant *v, problem_size size)
{
    for (failing_step = 0; failing_step == 0 || failing_step <= fallible_steps; failing_step++) {
        const trial t = run_stressed(v, size, (stress_case){NULL, arm, disarm});
        take_errors();
        EXPECT(is_right(&t) || (failing_step > 0 && t.info <= MAGMA_ERR));
        for (int i = 0; i < t.placement_count && is_lack_of_memory((int)t.info); i++)
            EXPECT(!t.placements[i].original.data || is_unchanged(&t.placements[i]));
        free_matrices();
    }
}

/* Workspace of one row or column has no padding, and after a failure all of it is at the address 0. */
TEST_ON("check", any_step_of_a_tiny_decomposition_may_fail)
{
    static const char *const names[] = {"dsyevd_gpu", "ssygvd_gpu", "cheevr_gpu", "dstedx",
                                        "dsytrd_gpu", "dgesdd_gpu", "cgesdd_gpu", "dgebrd"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        for (int job = 0; job < 2; job++)
            for (dim n = 1; n <= 3; n++) {
                variant v = {find_tester(names[i])};
                v.choices[has_flag(&v, HAS_SVD_JOB) ? LEFT_JOB : JOB] = has_flag(&v, HAS_SVD_JOB | HAS_JOB) ? job : 0;
                fail_each_step(&v, (problem_size){n, n, n});
                if (has_flag(&v, HAS_M)) {
                    fail_each_step(&v, (problem_size){7, n, n});
                    fail_each_step(&v, (problem_size){n, 7, n});
                }
            }
}

#ifdef GABBRO_WITH_CUDA
TEST_ON("cuda", eigensolvers_fit_64_kib_of_shared_memory)
{
    EXPECT(magma_init() == 0);
    ((device_info *)cuda_device_info(0))->shared_per_block_optin = 64 << 10;
    FOR_EACH_VARIANT (v, GIVES_EIGENPAIRS | ON_GPU, 1 << UPLO | 1 << JOB)
        for (dim n = 49; n <= 64; n += 15) {
            const trial t = run_stressed(&v, (problem_size){n, n, n}, (stress_case){0});
            EXPECT(is_right(&t));
        }
    FOR_EACH_VARIANT (v, HAS_SVD_JOB | ON_GPU, 0) {
        const trial t = run_stressed(&v, (problem_size){200, 200, 200}, (stress_case){0});
        EXPECT(is_right(&t));
    }
}
#endif
