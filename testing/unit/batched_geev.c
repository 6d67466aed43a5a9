/* Batched nonsymmetric eigenproblems: hard members beside ordinary ones, and the ways in which a call can run. The
 * tester checks the residuals, the normalization, and that the vectors of a normal matrix are independent. */
#include "src/batched/geev.h"
#include "testing/support/generators.h"
#include "testing/support/hard_members.h"
#include "testing/unit/variants.h"

#include <string.h>

static variant geev_variant(mat_type type, bool with_vectors)
{
    char name[32];
    snprintf(name, sizeof name, "%cgeev_batched", "sdcz"[type]);
    return (variant){find_tester(name), {[LEFT_JOB] = !with_vectors, [RIGHT_JOB] = !with_vectors}};
}

/* With the vectors of both sides. */
static trial expect_to_pass(mat A)
{
    const variant v = geev_variant(A.type, true);
    const trial t = run_beside_others(&v, A);
    EXPECT(is_right(&t));
    return t;
}

/* The position of a value that must be there, to so many roundoffs of its own size. */
static dim expect_value(const trial *t, scalar value, double roundoffs)
{
    dim i = 0;
    while (i < t->n && !(cabs(mat_get(t->companion, i, 0) - value) <= roundoffs * unit_roundoff(t->type) * cabs(value)))
        i++;
    EXPECT(i < t->n);
    return i;
}

static const char *const hard_names[] = {"cyclic",     "companion", "grcar",     "frank",  "unitary", "skew", "graded",
                                         "unbalanced", "repeated",  "defective", "blocks", "jordan",  "ones"};
enum { NAMED_MEMBERS = sizeof hard_names / sizeof *hard_names, HARD_MEMBERS = NAMED_MEMBERS + 2 * MEMBER_KINDS };

/* The kinds of hard_members.h come in both symmetries. */
static mat hard_member(int number, mat_type type, dim n)
{
    const int rest = number - NAMED_MEMBERS;
    return rest < 0 ? generate_matrix(hard_names[number], 0, type, n, n)
                    : member_of_kind(rest / 2, rest % 2, type, n, n);
}

/* The types take turns, to save time, and only a GPU takes the later orders. */
TEST(batched_geev_solves_hard_members)
{
    static const dim orders[] = {4, 11, 34, 32, 67, 130};
    for (int order = 0; order < (on_backend("cuda") ? 6 : 3); order++)
        for (int number = 0; number < HARD_MEMBERS; number++)
            FOR_EACH_TYPE (type) {
                in_case("type %d, order %d, member %d", (int)type, (int)orders[order], number);
                seed_random(1);
                if (type == (mat_type)((order + number) % 4))
                    expect_to_pass(hard_member(number, type, orders[order]));
                free_matrices();
            }
}

/* A star's null vectors meet no element of the matrix, and the product of ones and a rotation repeats a pair. Both are
 * normal, and so their vectors must be nearly orthogonal. */
TEST(batched_geev_gives_independent_vectors_to_a_repeated_value)
{
    enum { N = 14 };
    FOR_EACH_TYPE (type)
        for (int is_star = 0; is_star < 2; is_star++) {
            const mat A = zeros(type, N, N);
            FOR_EACH_ELEMENT (i, j, FULL, A)
                mat_set(A, i, j,
                        is_star ? (i == 3) != (j == 3) : (double)((1 + (i / 2 == j / 2)) * (1 - 2 * (i % 2 > j % 2))));
            const mat V = expect_to_pass(A).result;
            FOR_EACH_ELEMENT (i, j, STRICTLY_LOWER, V) {
                scalar overlap = 0;
                for (dim k = 0; k < N; k++)
                    overlap += conj(mat_get(V, k, i)) * mat_get(V, k, j);
                EXPECT(cabs(overlap) <= 0.25);
            }
        }
}

TEST(batched_geev_gives_nan_to_a_member_that_is_not_finite)
{
    enum { N = 5, OUTPUTS = 4 };
    FOR_EACH_TYPE (type)
        for (int is_nan = 0; is_nan < 2; is_nan++) {
            const variant v = geev_variant(type, true);
            const mat A = random_matrix(type, N, N);
            mat_set(A, N - 1, 1, is_nan ? NAN : -INFINITY);
            const trial t = run_beside_others(&v, A);
            EXPECT(t.info == MAGMA_ERR_NAN);
            for (int number = 1; number <= OUTPUTS; number++)
                FOR_EACH_ELEMENT (i, j, FULL, t.placements[number].original)
                    EXPECT(isnan(creal(mat_get(t.placements[number].storage, i, j))));
        }
}

/* Balancing spoils the vectors of these companion matrices, but without it the small roots have no right digit. */
TEST(batched_geev_mends_vectors_and_keeps_the_balanced_values)
{
    enum { N = 8 };
    FOR_EACH_TYPE (type) {
        const mat A = zeros(type, N, N);
        scalar coefficients[N + 1] = {1};
        for (int root = 0; root < N; root++)
            for (int i = root + 1; i > 0; i--)
                coefficients[i] -= coefficients[i - 1] * pow(-8, -root);
        FOR_EACH_ELEMENT (i, j, FULL, A)
            mat_set(A, i, j, i == 0 ? -coefficients[j + 1] : i == j + 1);
        const trial t = expect_to_pass(A);
        for (int root = 0; root < N; root++)
            expect_value(&t, pow(-8, -root), 1000);

        for (int power = 2; power <= 5; power++) {
            const double last = pow(unit_roundoff(type), power);
            const trial cubic = expect_to_pass(matrix_of(type, 3, 3, (double[]){-1, 1, 0, -1, 0, 1, last, 0, 0}));
            expect_value(&cubic, make_scalar(-0.5, sqrt(0.75)), 10);
        }
    }
}

/* The rows 1 and 3 have the block small [1 2; 3 4]. It stands alone, is coupled to the rest one way, or both ways. */
TEST(batched_geev_keeps_a_small_block_beside_a_huge_one)
{
    FOR_EACH_TYPE (type)
        for (int couplings = 0; couplings <= 2; couplings++) {
            const double huge = is_single(type) ? 0x1p100 : 0x1p997, small = couplings < 2 ? 1 / huge : 1;
            const double above = couplings > 0, below = couplings > 1;
            const mat A = matrix_of(type, 4, 4,
                                    (double[]){huge, below, -huge, 0, above, small, 0, 3 * small, //
                                               huge, 0, huge, 0, 0, 2 * small, 0, 4 * small});
            const variant values_alone = geev_variant(type, false);
            const trial t = expect_to_pass(A), u = run_beside_others(&values_alone, A);
            for (int sign = -1; sign <= 1; sign += 2) {
                const double value = (5 + sign * sqrt(33)) / 2;
                const dim k = expect_value(&t, small * value, 20);
                EXPECT(expect_value(&u, small * value, 20) == k);
                EXPECT(cabs(mat_get(t.result, 3, k) / mat_get(t.result, 1, k) - (value - 1) / 2) <=
                       30 * unit_roundoff(type));
            }
        }
}

TEST(batched_geev_finds_values_again_that_balancing_spoils)
{
    const double a = 0x1p-30, b = a * a, columns[] = {-b, 0, -1, -1, -a, -a, 0, 0, 0, b, 1, 1, 1, -1, 1, -1};
    FOR_EACH_TYPE (type)
        expect_to_pass(matrix_of(type, 4, 4, columns));
}

TEST(batched_geev_converges_where_bulges_underflow)
{
    const double a = 0x1p-500, b = a * a, columns[] = {-b, -a, -b, a, 0, 1 / b, a, -1 / b, 1};
    expect_to_pass(matrix_of(TYPE_D, 3, 3, columns));
    expect_to_pass(matrix_of(TYPE_Z, 3, 3, columns));
}

/* These have many blocks, and vectors that balancing spoils. */
TEST(batched_geev_takes_elements_of_any_size)
{
    FOR_EACH_TYPE (type)
        for (int number = 0; number < 120; number++) {
            in_case("type %d, matrix %d", (int)type, number);
            seed_random(number);
            const double reach = number % 2 ? 40 : ilogb(largest_finite(type)) - 8;
            const mat A = random_matrix(type, 2 + number % 7, 2 + number % 7);
            FOR_EACH_ELEMENT (i, j, FULL, A)
                mat_set(A, i, j, random_real() < -0.3 ? 0 : mat_get(A, i, j) * exp2(reach * random_real()));
            expect_to_pass(A);
            free_matrices();
        }
}

/* The count decides how many threads a member gets and what stays on chip, and the cap how many blocks take turns. */
TEST(batched_geev_gives_the_same_bits_in_any_batch)
{
    const dim many = on_backend("cuda") ? 2500 : 20;
    const trial_options one = {.check = true, .align = 1, .batch = 1}, all = {.check = true, .align = 1, .batch = many};
    const variant v = geev_variant(TYPE_Z, true);
    mat vectors[3];
    for (int run = 0; run < 3; run++) {
        EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", run == 2 ? "4M" : NULL) == 0);
        seed_random(1);
        trial t = trial_of(&v, run == 0 ? &one : &all, NULL, (problem_size){35, 35});
        t.routine->run(&t);
        vectors[run] = t.result;
        EXPECT(is_right(&t) && relative_difference(FULL, vectors[0], vectors[run]) == 0);
    }
}

/* The members are [k 1; -1 k], side by side. */
TEST(batched_geev_takes_strided_members)
{
    enum { COUNT = 3 };
    const mat A = uploaded(matrix_of(TYPE_D, 4, COUNT, (double[]){0, -1, 1, 0, 1, -1, 1, 1, 2, -1, 1, 2}));
    const mat w = uploaded(zeros(TYPE_D, 4, COUNT)), info = uploaded(zeros(TYPE_PIVOT, COUNT, 1));
    const geev_batch p = {
        {mat_view(A.data, 2, 2, 2, TYPE_D, A.device), COUNT, A.ld},
        {{top_left(w, 2, 1), COUNT, w.ld}, {at(w, span_of(2, 4), span_of(0, 1)), COUNT, w.ld}},
        .info = info,
    };
    scope s;
    scope_open(&s, (origin){"a test"});
    geev_batched(scope_queue(&s, A.device, LOW_PRIORITY), &p);
    EXPECT(scope_close(&s) == 0 && memcmp(downloaded(info).data, (pivot[COUNT]){0}, sizeof(pivot[COUNT])) == 0);
    const mat expected = matrix_of(TYPE_D, 4, COUNT, (double[]){0, 0, 1, -1, 1, 1, 1, -1, 2, 2, 1, -1});
    EXPECT(relative_difference(FULL, expected, downloaded(w)) <= 4 * unit_roundoff(TYPE_D));
}

TEST(batched_geev_names_a_bad_argument)
{
    void *list = uploaded(zeros(TYPE_D, 2, 1)).data;
    magma_int_t *info = uploaded(zeros(TYPE_PIVOT, 2, 1)).data;
    const magma_vec_t no = MagmaNoVec, yes = MagmaVec;
    EXPECT(gabbro_dgeev_batched(no, MagmaAllVec, 4, list, 4, list, list, NULL, 1, list, 4, info, 2, NULL) == -2);
    EXPECT(reported("jobvr"));
    EXPECT(gabbro_dgeev_batched(no, no, 4, list, 4, list, NULL, NULL, 1, NULL, 1, info, 2, NULL) == -7);
    EXPECT(reported("dwi_array, is NULL"));
    EXPECT(gabbro_zgeev_batched(yes, no, 4, list, 4, list, NULL, 4, NULL, 1, info, 2, NULL) == -7);
    EXPECT(reported("dVL_array, is NULL"));
    EXPECT(gabbro_zgeev_batched(no, yes, 4, list, 4, list, NULL, 1, list, 3, info, 2, NULL) == -10);
    EXPECT(reported("lddvr, is 3; it must be at least 4"));
    EXPECT(gabbro_sgeev_batched(yes, yes, 4, NULL, 4, NULL, NULL, NULL, 4, NULL, 4, NULL, 0, NULL) == 0);
}
