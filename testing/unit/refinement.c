/* Mixed-precision solvers must refine where they can, and fall back where they must. */
#include "testing/support/generators.h"
#include "testing/unit/variants.h"

#define IN_EVERY_SOLVER(v) ON_EVERY_PATH(v, REFINES, TRIANGLES | 1 << TRANS_A)

static bool has_gmres(const variant *v) { return v->tester->routine->fixed_version > 1; }

/* The measure by which refinement stops: the residual over the infinity norms of A and X, in roundoffs. */
static double backward_error(mat A, mat X, mat B)
{
    const vector x = random_vector(X.n), solution = times(whole(X), x);
    vector product = times(whole(A), solution);
    product.bound = 0;
    for (dim i = 0; i < A.m; i++) {
        double row_sum = 0;
        for (dim j = 0; j < A.n; j++)
            row_sum += cabs(mat_get(A, i, j));
        product.bound = max_or_nan(product.bound, row_sum * solution.bound);
    }
    return mismatch(product, times(whole(B), x)) / unit_roundoff(A.type);
}

/* Both right-hand sides are A times ones, or twos. A fallback is as accurate as the plain driver, and no more. */
static trial solved_for_ones(const variant *v, mat A)
{
    const mat B = zeros(A.type, A.m, 2);
    FOR_EACH_ELEMENT (i, j, FULL, A)
        for (dim k = 0; k < B.n; k++)
            mat_set(B, i, k, mat_get(B, i, k) + (double)(k + 1) * mat_get(A, i, j));
    const trial t = run_on(v, (given_input){A, B});
    const double roundoffs = backward_error(op(t.trans, A), t.result, B) / sqrt((double)A.m);
    EXPECT(t.info == 0 && roundoffs <= (t.iterations < 0 ? USUAL_TOLERANCE : 4));
    return t;
}

TEST(an_easy_system_is_refined_in_a_few_steps)
{
    IN_EVERY_SOLVER (v) {
        const dim n = on_backend("cuda") ? 1100 : 70;
        const trial t = solved_for_ones(&v, suitable_random(type_of(&v), POSITIVE_DEFINITE, n, n));
        EXPECT(1 <= t.iterations && t.iterations <= 6);
    }
}

TEST(a_least_squares_problem_with_a_large_residual_is_refined)
{
    FOR_EACH_VARIANT (v, REFINES | HAS_M, 0) {
        const trial t = run_stressed(&v, (problem_size){150, 40}, (stress_case){0});
        EXPECT(is_right(&t) && 1 <= t.iterations && t.iterations <= 4);
    }
}

TEST(unknowns_far_apart_are_both_found)
{
    IN_EVERY_SOLVER (v) {
        const mat A = matrix_of(type_of(&v), 2, 2, (double[]){1, 0, 0, 0x1p-100});
        const trial t = run_on(&v, (given_input){A, matrix_of(type_of(&v), 2, 2, (double[]){1, 0x1p100, 0, 0})});
        const mat X = matrix_of(type_of(&v), 2, 2, (double[]){1, 0x1p200, 0, 0});
        FOR_EACH_ELEMENT (i, j, FULL, X)
            EXPECT(cabs(mat_get(t.result, i, j) - mat_get(X, i, j)) <= 0x1p-40 * cabs(mat_get(X, i, j)));
        EXPECT(t.info == 0 && (has_gmres(&v) || t.iterations == -2));
    }
}

static mat hilbert_matrix(mat_type type, dim n)
{
    const mat H = zeros(type, n, n);
    FOR_EACH_ELEMENT (i, j, FULL, H)
        mat_set(H, i, j, 1.0 / (double)(i + j + 1));
    return H;
}

TEST(systems_beyond_single_precision_are_solved_all_the_same)
{
    IN_EVERY_SOLVER (v) {
        const mat_type type = type_of(&v);
        for (int exponent = -200; exponent <= 200; exponent += 400) {
            const mat A = min_matrix(type, 100);
            FOR_EACH_ELEMENT (i, j, FULL, A)
                mat_set(A, i, j, ldexp(1, exponent) * mat_get(A, i, j));
            EXPECT((solved_for_ones(&v, A).iterations >= 0) == has_gmres(&v));
        }
        const trial nearly_singular = solved_for_ones(&v, matrix_of(type, 2, 2, (double[]){1, 1, 1, 1 + 0x1p-30}));
        const trial hilbert = solved_for_ones(&v, hilbert_matrix(type, 10));
        EXPECT(has_gmres(&v) || (nearly_singular.iterations < 0 && hilbert.iterations < 0));
    }
}

/* Single precision is wrong about a few directions, and GMRES finds those. */
TEST(gmres_converges_where_plain_refinement_does_not)
{
    seed_random(1);
    const mat A = generate_matrix("svd_cluster1", 1e10, TYPE_D, 90, 90), B = random_matrix(TYPE_D, 90, 2);
    const trial plain = run_on(&(variant){find_tester("dsgesv_gpu")}, (given_input){A, B});
    const trial by_gmres = run_on(&(variant){find_tester("dsgesv_iteref_gpu")}, (given_input){A, B});
    EXPECT(plain.iterations == -31 && 2 < by_gmres.iterations && by_gmres.iterations < 40);
    EXPECT(backward_error(A, by_gmres.result, B) <= 30);
}

TEST(an_indefinite_system_that_needs_pivoting_gets_it_in_the_fallback)
{
    const variant v = {find_tester("dssysv_gpu")};
    EXPECT(solved_for_ones(&v, matrix_of(TYPE_D, 2, 2, (double[]){0, 3, 3, 0})).iterations == -3);
    EXPECT(solved_for_ones(&v, matrix_of(TYPE_D, 2, 2, (double[]){2, 3, 3, 0})).iterations >= 0);
}

TEST(a_singular_system_gets_the_plain_driver_s_info)
{
    IN_EVERY_SOLVER (v) {
        const mat A = with_zero_row_and_column(min_matrix(type_of(&v), 50), 24);
        const trial t = run_on(&v, (given_input){A});
        EXPECT(t.info == 25 && t.iterations == -3);
    }
}
