/* Eigenproblems with known answers, and those that must be refused. */
#include "src/eigen/eigen.h"
#include "backends/check/check.h"
#include "testing/support/generators.h"
#include "testing/unit/variants.h"

#include <string.h>

enum { N = 50 };

static magma_int_t info;

#define NO_WORK NULL, 1, NULL, 1, NULL, 1, &info
#define IN_EVERY_SOLVER(v, varied) ON_EVERY_PATH(v, GIVES_EIGENPAIRS, varied)

static trial solved_by(variant v, magma_vec_t jobz, magma_range_t range, given_input input)
{
    v.choices[JOB] = (int)jobz - MagmaNoVec;
    v.choices[RANGE] = (int)range - MagmaRangeAll;
    return run_on(&v, input);
}

static bool takes_range(const variant *v) { return offered(v, RANGE) > 1; }

static void expect_second_difference_values(const variant *v, dim n, int exponent)
{
    const trial t = run_on(v, (given_input){second_difference(type_of(v), n, exponent)});
    EXPECT(t.info == 0 && t.companion.m == n);
    for (dim k = 0; k < n; k++) {
        EXPECT(fabs(ldexp(value_at(&t, k), -exponent) - second_difference_value(n, k)) <= 64 * unit_roundoff(t.type));
        EXPECT(k == 0 || value_at(&t, k - 1) <= value_at(&t, k));
    }
}

static void expect_values_at_any_scale(const variant *v, dim n)
{
    const int far = is_single(type_of(v)) ? 125 : 1000, exponents[] = {-far, -60, far};
    for (int i = 0; i < 3; i++)
        expect_second_difference_values(v, n, exponents[i]);
}

TEST(eigenvalues_are_as_accurate_at_any_scale)
{
    IN_EVERY_SOLVER (v, VERSIONS)
        expect_values_at_any_scale(&v, N);
    expect_values_at_any_scale(&(variant){find_tester("dsyevd_gpu"), {[UPLO] = 1}}, 300);
}

TEST(a_subnormal_matrix_has_its_eigenvalues)
{
    IN_EVERY_SOLVER (v, JOBS) {
        const double unit = is_single(type_of(&v)) ? 0x1p-147 : 0x1p-1072;
        const trial t =
            run_on(&v, (given_input){matrix_of(type_of(&v), 2, 2, (double[]){2 * unit, unit, unit, 2 * unit})});
        EXPECT(t.info == 0 && value_at(&t, 0) == unit && value_at(&t, 1) == 3 * unit);
    }
}

static void expect_low_rank_pairs(const variant *v, dim n)
{
    static const char *const names[] = {"zero", "identity", "ones"};
    for (int i = 0; i < 3; i++) {
        const trial t =
            solved_by(*v, MagmaVec, MagmaRangeAll, (given_input){generate_matrix(names[i], 0, type_of(v), n, n)});
        const double largest = i < 2 ? i : (double)n;
        EXPECT(t.info == 0 && loss_of_orthogonality(t.result) <= 30 * (double)n * unit_roundoff(t.type));
        for (dim k = 0; k < n; k++)
            EXPECT(fabs(value_at(&t, k) - (k == n - 1 || i == 1 ? largest : 0)) <=
                   64 * unit_roundoff(t.type) * largest);
    }
}

TEST(matrices_of_low_rank_get_orthonormal_vectors)
{
    IN_EVERY_SOLVER (v, VERSIONS)
        expect_low_rank_pairs(&v, 26);
    expect_low_rank_pairs(&(variant){find_tester("ssyevd")}, 512);
}

TEST(one_pair_of_two_is_the_right_one)
{
    IN_EVERY_SOLVER (v, TRIANGLES) {
        if (!takes_range(&v))
            continue;
        const mat A = matrix_of(type_of(&v), 2, 2, (double[]){-2, 1, 1, -2});
        const trial t = solved_by(v, MagmaVec, MagmaRangeI, (given_input){A, .limits = {1, 1}});
        const scalar first = mat_get(t.result, 0, 0), second = mat_get(t.result, 1, 0);
        EXPECT(t.info == 0 && t.companion.m == 1 && fabs(value_at(&t, 0) + 3) <= 12 * unit_roundoff(t.type));
        EXPECT(cabs(first + second) <= 4 * unit_roundoff(t.type) && cabs(first) > 0.7);
    }
}

TEST(a_range_of_values_is_open_below_and_may_be_empty)
{
    enum { ORDER = 12 };
    IN_EVERY_SOLVER (v, VERSIONS) {
        if (!takes_range(&v))
            continue;
        const mat D = zeros(type_of(&v), ORDER, ORDER);
        for (dim i = 0; i < ORDER; i++)
            mat_set(D, i, i, (double)(ORDER - i));
        const trial two = solved_by(v, MagmaVec, MagmaRangeV, (given_input){D, .limits = {3, 5}});
        EXPECT(two.info == 0 && two.companion.m == 2 && value_at(&two, 0) == 4 && value_at(&two, 1) == 5);
        EXPECT(cabs(mat_get(two.result, ORDER - 4, 0)) == 1 && cabs(mat_get(two.result, ORDER - 5, 1)) == 1);
        const trial none = solved_by(v, MagmaVec, MagmaRangeV, (given_input){D, .limits = {3.25, 3.5}});
        EXPECT(none.info == 0 && none.companion.m == 0);
    }
}

TEST(a_nan_or_an_infinity_is_refused_and_only_outputs_change)
{
    IN_EVERY_SOLVER (v, JOBS)
        for (int is_nan = 0; is_nan < 2; is_nan++) {
            const mat A = generate_matrix("ones", 0, type_of(&v), 3, 3);
            FOR_EACH_ELEMENT (i, j, FULL, A)
                mat_set(A, i, j, is_nan ? NAN : i + j == 3 ? -INFINITY : 1);
            const trial t = run_on(&v, (given_input){A});
            EXPECT(refused_as(&t, is_nan ? "holds a NaN" : "holds an infinity"));
            EXPECT(is_unchanged(&t.placements[1]) && (t.jobz == MagmaVec || is_unchanged(&t.placements[0])));
        }
}

TEST(the_other_solvers_refuse_a_nan_too)
{
    FOR_EACH_TYPE (type) {
        const mat good = min_matrix(type, N), bad = copy_of(good), w = zeros(real_type(type), N, 2),
                  tau = zeros(type, N, 1);
        void *e = mat_address(w, 0, 1);
        mat_set(bad, 7, 7, NAN);
        magma_xhegvd(type, 1, MagmaNoVec, MagmaLower, N, bad.data, N, good.data, N, w.data, NO_WORK);
        EXPECT(info == MAGMA_ERR_NAN && reported("A holds a NaN"));
        magma_xhegvd(type, 2, MagmaNoVec, MagmaLower, N, good.data, N, bad.data, N, w.data, NO_WORK);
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
    ON_EVERY_PATH(v, GIVES_EIGENPAIRS | HAS_ITYPE, TRIANGLES | 1 << ITYPE)
    {
        const mat A = min_matrix(type_of(&v), N), B = copy_of(A);
        mat_set(B, 29, 29, 29);
        EXPECT(run_on(&v, (given_input){A, B}).info == N + 30);
    }
}

TEST_ON("check", an_eigensolver_that_lacks_memory_for_one_stage_takes_two)
{
    scope s;
    scope_open(&s, (origin){"test"});
    s.panel = PANEL_GPU;
    queue *q = scope_queue(&s, 0, LOW_PRIORITY);
    const mat A = scope_alloc(&s, 0, 11, 11, TYPE_D);
    const eigen_choice all = {true, {0, A.n}};
    EXPECT(eigen_alloc(single_device(q), A, all, (eigen_needs){0}).band.b == 1 && !s.fallback);
    check_fail_step(1);
    EXPECT(eigen_alloc(single_device(q), A, all, (eigen_needs){0}).band.b > 1);
    EXPECT(s.fallback && strcmp(s.fallback, "two-stages") == 0 && scope_close(&s) == 0);
}

TEST_ON("cuda", eigensolvers_stay_within_their_workspace)
{
    enum { ORDER = 4096 }; /* 128 MiB */
    EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", "64M") == 0);
    variant v = {find_tester("dsyevd_gpu"), {[UPLO] = 1}};
    expect_second_difference_values(&v, ORDER, 0);
    EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", "384M") == 0);
    v.choices[JOB] = 1;
    expect_second_difference_values(&v, ORDER, 0);
}
