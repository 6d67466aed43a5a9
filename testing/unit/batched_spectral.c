/* Batched eigenproblems and SVDs: hard members beside ordinary ones, failures of one member, and the sorting by size.
 */
#include "src/batched/size_classes.h"
#include "testing/support/hard_members.h"
#include "testing/unit/variants.h"

#include <string.h>

/* After the kinds comes a member with a NaN. */
static void expect_kind_to_pass(const char *name, member_kind kind, dim m, dim n)
{
    variant v = {find_tester(name)};
    const bool is_hermitian = has_flag(&v, HAS_JOB), is_finite = kind < MEMBER_KINDS;
    v.choices[JOB] = is_hermitian;
    in_case("%s --batch 2 -n %d,%d, with a %s member", name, (int)m, (int)n,
            is_finite ? member_kind_names[kind] : "NaN");
    seed_random(1);
    const mat A = member_of_kind(is_finite ? kind : RANDOM_MEMBER, is_hermitian, type_of(&v), m, n);
    if (is_finite) {
        const trial t = run_beside_others(&v, A);
        EXPECT(is_right(&t));
    } else {
        mat_set(A, m - 1, n / 2, NAN);
        const trial t = run_on(&v, (given_input){A});
        EXPECT(t.info == MAGMA_ERR_NAN && isnan(creal(mat_get(t.placements[is_hermitian ? 3 : 1].storage, 1, 0))));
    }
    free_matrices();
}

/* A GPU takes every type at every order. Elsewhere the types take turns, to save time. */
static void expect_hard_members_to_pass(const char *real_name, const char *complex_name, dim extra_rows)
{
    static const dim orders[] = {31, 33, 63, 65, 127, 129};
    char name[32];
    for (int order = 0; order < 6; order++)
        for (member_kind kind = ZERO_MEMBER; kind <= MEMBER_KINDS; kind++)
            for (mat_type type = TYPE_S; type <= TYPE_Z; type++) {
                snprintf(name, sizeof name, "%c%s", "sdcz"[type], is_complex(type) ? complex_name : real_name);
                if (on_backend("cuda") || type == (order + kind) % 4)
                    expect_kind_to_pass(name, kind, orders[order] + extra_rows * (order % 3), orders[order]);
            }
}

TEST(hard_members_of_a_batch_get_their_eigenpairs) { expect_hard_members_to_pass("syevd_batched", "heevd_batched", 0); }
TEST(hard_members_of_a_batch_get_their_svd) { expect_hard_members_to_pass("gesdd_batched", "gesdd_batched", 20); }

/* Members of one shape, side by side on the device. */
typedef struct {
    mat all;
    void *list;
} members;

static members listed(mat on_host, dim count)
{
    const members A = {uploaded(on_host), uploaded(zeros(TYPE_BYTE, count * (dim)sizeof(void *), 1)).data};
    magma_xset_pointer(on_host.type, A.list, A.all.data, 1, 0, 0, on_host.ld * on_host.n / count, count, NULL);
    return A;
}

static mat member_in(mat all, dim n, dim i) { return cols_of(all, span_of(i * n, (i + 1) * n)); }

static bool is_all_nan(mat A)
{
    FOR_EACH_ELEMENT (i, j, FULL, A)
        if (!isnan(creal(mat_get(A, i, j))))
            return false;
    return true;
}

static bool has_same_bits(mat A, mat B) { return memcmp(A.data, B.data, A.ld * A.n * type_size(A.type)) == 0; }

/* All pencils are A = B = min(i, j) at first, so that A x = lambda B x has only the value 1. */
TEST(each_pencil_that_fails_has_its_own_info_and_outputs)
{
    enum { NAN_IN_A, GOOD, INFINITY_IN_B, INDEFINITE, LAST, COUNT, N = 37 };
    FOR_EACH_TYPE (type) {
        const mat A = zeros(type, N, (dim)COUNT * N);
        FOR_EACH_ELEMENT (i, j, FULL, A)
            mat_set(A, i, j, (double)dim_min(i, j % N) + 1);
        const mat B = copy_of(A), info = uploaded(zeros(TYPE_PIVOT, COUNT, 1));
        mat_set(member_in(A, N, NAN_IN_A), 2, 35, NAN);
        mat_set(member_in(B, N, INFINITY_IN_B), 36, 36, INFINITY);
        mat_set(member_in(B, N, INDEFINITE), 33, 33, 33);
        const members dA = listed(A, COUNT), dB = listed(B, COUNT),
                      dw = listed(zeros(real_type(type), N, COUNT), COUNT);
        EXPECT(gabbro_xhegvd_batched(type, 1, MagmaVec, MagmaUpper, N, dA.list, N, dB.list, N, dw.list, info.data,
                                     COUNT, NULL) == 0);
        const pivot expected[] = {MAGMA_ERR_NAN, 0, MAGMA_ERR_NAN, N + 34, 0};
        EXPECT(memcmp(downloaded(info).data, expected, sizeof expected) == 0);
        const mat X = downloaded(dA.all), U = downloaded(dB.all), w = downloaded(dw.all);
        for (dim i = 0; i < COUNT; i++) {
            const mat values = member_in(w, 1, i);
            EXPECT(expected[i]
                       ? is_all_nan(values)
                       : relative_difference(FULL, full_of(w.type, N, 1, 1), values) <= 64 * unit_roundoff(type));
            EXPECT(has_same_bits(member_in(B, N, i), member_in(U, N, i)) == (expected[i] != 0));
            EXPECT(has_same_bits(member_in(A, N, i), member_in(X, N, i)) == (i == INDEFINITE));
            EXPECT(is_all_nan(member_in(X, N, i)) == (expected[i] == MAGMA_ERR_NAN));
        }
    }
}

/* B = D D and A = D T D or inv(D) T inv(D), where D D spans nearly the whole range. The values are those of T. */
TEST(a_pencil_in_a_batch_may_be_graded_across_the_range)
{
    enum { N = 9 };
    FOR_EACH_VARIANT (v, HAS_ITYPE, 1 << ITYPE | 1 << UPLO) {
        if (!v.tester->routine->call_batched)
            continue;
        const int step = ilogb(largest_finite(type_of(&v))) / (N - 1), sign = v.choices[ITYPE] == 0 ? 1 : -1;
        const mat A = second_difference(type_of(&v), N, 0), B = zeros(A.type, N, N);
        FOR_EACH_ELEMENT (i, j, FULL, A) {
            const int exponent = step * (int)(i + j - (N - 1));
            mat_set(A, i, j, ldexp(creal(mat_get(A, i, j)), sign * exponent));
            mat_set(B, i, j, ldexp(i == j, exponent));
        }
        const trial t = run_on(&v, (given_input){A, B});
        EXPECT(t.info == 0);
        for (dim k = 0; k < N; k++)
            EXPECT(fabs(value_at(&t, k) - second_difference_value(N, k)) <= 64 * unit_roundoff(t.type));
    }
}

TEST(a_batched_svd_needs_only_the_arrays_that_its_members_use)
{
    const magma_int_t m[] = {3, 0, 2}, n[] = {2, 7, 1}, ld[] = {3, 0, 3};
    const mat given = matrix_of(TYPE_D, 6, 3, (double[]){0, 3, 0, 4, 0, 0, 9, 9, 9, 9, 9, 9, 3, 4, 9, 9, 9, 9});
    const members A = listed(given, 3), s = listed(zeros(TYPE_D, 2, 3), 3), VT = listed(zeros(TYPE_D, 6, 3), 3);
    const mat info = uploaded(mat_view((pivot[]){7, 7, 7}, 3, 1, 3, TYPE_PIVOT, HOST));
    const mat expected = matrix_of(TYPE_D, 2, 3, (double[]){4, 3, 0, 0, 5, 0});
    EXPECT(gabbro_dgesdd_vbatched(MagmaNoVec, m, n, A.list, ld, s.list, NULL, NULL, NULL, NULL, info.data, 3, NULL) ==
           0);
    EXPECT(relative_difference(FULL, expected, downloaded(s.all)) <= 8 * unit_roundoff(TYPE_D));
    EXPECT(memcmp(downloaded(info).data, (pivot[3]){0}, 3 * sizeof(pivot)) == 0);
    EXPECT(gabbro_dgesdd_batched(MagmaNoVec, 3, 2, A.list, 3, s.list, NULL, 0, NULL, 0, info.data, 3, NULL) == 0);
    EXPECT(has_same_bits(given, downloaded(A.all)));
    EXPECT(!gabbro_dgesdd_vbatched(MagmaOverwriteVec, m, n, A.list, ld, s.list, NULL, NULL, VT.list, ld, info.data, 3,
                                   NULL));
    EXPECT(fabs(cabs(mat_get(downloaded(A.all), 0, 2)) - 0.6) <= 8 * unit_roundoff(TYPE_D));
    EXPECT(gabbro_zgesdd_vbatched(MagmaAllVec, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL) ==
           0);
    EXPECT(gabbro_ssygvd_batched(2, MagmaVec, MagmaLower, 5, NULL, 5, NULL, 5, NULL, NULL, 0, NULL) == 0);
}

TEST(batched_eigensolvers_and_svds_name_a_bad_argument)
{
    const mat given = full_of(TYPE_D, 4, 8, 1);
    void *list = listed(given, 2).list;
    magma_int_t *info = uploaded(zeros(TYPE_PIVOT, 2, 1)).data;
    const magma_int_t four[] = {4, 4}, less[] = {4, 3}, negative[] = {4, -1};
    EXPECT(gabbro_dsygvd_batched(4, MagmaVec, MagmaLower, 4, list, 4, list, 4, list, info, 2, NULL) == -1);
    EXPECT(reported("itype, is 4"));
    EXPECT(gabbro_dsygvd_batched(1, MagmaVec, MagmaLower, 4, list, 4, list, 3, list, info, 2, NULL) == -8);
    EXPECT(reported("lddb, is 3"));
    EXPECT(gabbro_dgesdd_batched(MagmaVec, 4, 4, list, 4, list, list, 4, list, 4, info, 2, NULL) == -1);
    EXPECT(reported("jobz"));
    EXPECT(gabbro_dgesdd_batched(MagmaAllVec, 2, 4, list, 4, list, list, 2, list, 2, info, 2, NULL) == -10);
    EXPECT(reported("lddvt, is 2; it must be at least 4"));
    EXPECT(gabbro_dgesdd_batched(MagmaOverwriteVec, 2, 4, list, 4, list, NULL, 2, NULL, 0, info, 2, NULL) == -7);
    EXPECT(reported("dU_array, is NULL"));
    EXPECT(gabbro_dsyevd_vbatched(MagmaVec, MagmaLower, negative, list, four, list, info, 2, NULL) == -3);
    EXPECT(reported("n, is -1; it must be at least 0, for the member at index 1"));
    EXPECT(gabbro_dsyevd_vbatched(MagmaVec, MagmaLower, four, list, NULL, list, info, 2, NULL) == -5);
    EXPECT(reported("ldda, is NULL"));
    EXPECT(gabbro_dgesdd_vbatched(MagmaSomeVec, four, less, list, four, list, list, less, list, less, info, 2, NULL) ==
           -8);
    EXPECT(reported("lddu, is 3; it must be at least 4, for the member at index 1"));
}

/* The workspace of all the members at once would be several times the cap. */
TEST(batched_eigensolvers_and_svds_stay_within_a_cap_on_memory)
{
    static const char *const names[] = {"zhegvd_batched", "dsyevd_vbatched", "dgesdd_vbatched"};
    const bool on_a_gpu = on_backend("cuda");
    const trial_options options = {.check = true, .nrhs = 1, .align = 1, .batch = on_a_gpu ? 4000 : 200};
    EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", on_a_gpu ? "16M" : "256K") == 0);
    for (int i = 0; i < 3; i++) {
        in_case("%s", names[i]);
        const variant v = {find_tester(names[i]), {[JOB] = 1}};
        trial t = trial_of(&v, &options, NULL, on_a_gpu ? (problem_size){70, 50} : (problem_size){30, 20});
        t.routine->run(&t);
        EXPECT(is_right(&t));
    }
}

/* Thousands of small members of any shape, and some large ones. */
TEST_ON("host", size_classes_are_few_and_add_little_work)
{
    enum { COUNT = 6000, LARGEST_VARIED = 300 };
    static pivot m[COUNT], n[COUNT], places[COUNT], members_at[COUNT];
    double own_work = 0, work = 0;
    seed_random(1);
    for (dim i = 0; i < COUNT; i++) {
        const double half = i % 600 ? 50 : 300;
        m[i] = (pivot)(half * (1 + random_real()));
        n[i] = (pivot)(half * (1 + random_real()));
        own_work += (double)m[i] * (double)n[i] * (double)dim_min(m[i], n[i]);
        members_at[i] = -1;
    }
    scope s;
    scope_open(&s, (origin){"a test"});
    const size_classes classes = sort_by_size(&s, LARGEST_VARIED, COUNT, m, n, places);
    for (dim i = 0; i < COUNT; i++) {
        EXPECT(0 <= places[i] && places[i] < COUNT && members_at[places[i]] < 0);
        members_at[places[i]] = (pivot)i;
    }
    dim place = 0;
    for (const size_class *c = classes.each; c < classes.each + classes.count; c++) {
        EXPECT(c->places.lo == place && (!c->varies || c->shorter <= LARGEST_VARIED));
        for (; place < c->places.hi; place++) {
            const dim i = members_at[place], longer = dim_max(m[i], n[i]), shorter = dim_min(m[i], n[i]);
            EXPECT(0 < shorter && shorter <= c->shorter && longer <= c->longer && c->is_wide == (m[i] < n[i]));
            EXPECT(c->varies || (shorter == c->shorter && longer == c->longer));
            work += (double)(c->longer * c->shorter * c->shorter);
        }
    }
    for (; place < COUNT; place++)
        EXPECT(m[members_at[place]] == 0 || n[members_at[place]] == 0);
    in_case("%d classes, with %g times the work", (int)classes.count, work / own_work);
    EXPECT(classes.count <= 16 && work <= 3 * own_work && scope_close(&s) == 0);
}
