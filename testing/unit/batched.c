/* What is particular to batches. The testers' table gives them the other hard inputs. */
#include "testing/unit/variants.h"

#include <string.h>

enum { COUNT = 3 };

/* COUNT members side by side on the device. */
typedef struct {
    mat all;
    void *list;
} members;

static mat member_in(mat all, dim i) { return cols_of(all, span_block(i * all.n / COUNT, all.n / COUNT, all.n)); }

static members listed(mat on_host)
{
    members A = {uploaded(on_host), uploaded(zeros(TYPE_BYTE, COUNT * sizeof(void *), 1)).data};
    const dim stride = on_host.ld * on_host.n / COUNT;
    if (on_host.type == TYPE_PIVOT)
        magma_iset_pointer(A.list, A.all.data, 1, 0, 0, stride, COUNT, NULL);
    else
        magma_xset_pointer(on_host.type, A.list, A.all.data, 1, 0, 0, stride, COUNT, NULL);
    return A;
}

static magma_int_t *integers(magma_int_t a, magma_int_t b, magma_int_t c)
{
    return uploaded(mat_view((magma_int_t[]){a, b, c}, COUNT, 1, COUNT, TYPE_PIVOT, HOST)).data;
}

static bool holds(const magma_int_t *on_device, magma_int_t a, magma_int_t b, magma_int_t c)
{
    const mat found = downloaded(mat_view(on_device, COUNT, 1, COUNT, TYPE_PIVOT, 0));
    return memcmp(found.data, (magma_int_t[]){a, b, c}, COUNT * sizeof a) == 0;
}

static mat min_matrices(mat_type type, dim n)
{
    const mat A = zeros(type, n, COUNT * n);
    FOR_EACH_ELEMENT (i, j, FULL, A)
        mat_set(A, i, j, (double)dim_min(i, j % n) + 1);
    return A;
}

TEST(lists_of_pointers_are_set_and_displaced)
{
    const members A = listed(zeros(TYPE_Z, 7, (dim)5 * COUNT));
    void *found[COUNT];
    magma_zset_pointer(A.list, A.all.data, 7, 1, 2, 35, COUNT, NULL);
    magma_zdisplace_pointers(A.list, A.list, 7, 3, 1, COUNT, NULL);
    magma_getvector(COUNT, sizeof *found, A.list, 1, (void *)found, 1, NULL);
    for (dim i = 0; i < COUNT; i++)
        EXPECT(found[i] == mat_address(A.all, 4, 3 + 5 * i));
}

/* Each member is [1 h; -1 h], and U(2, 2) = 2 h overflows in the second. */
TEST(a_member_whose_elimination_overflows_gets_no_solution)
{
    FOR_EACH_TYPE (type) {
        const double huge = largest_finite(type);
        const members A = listed(matrix_of(type, 2, 6, (double[]){1, -1, 1, 1, 1, -1, huge, huge, 1, -1, 1, 1}));
        const members b = listed(full_of(type, 2, COUNT, 1)), pivots = listed(zeros(TYPE_PIVOT, 2, COUNT));
        magma_int_t *info = integers(7, 7, 7);
        EXPECT(magma_xgesv_batched(type, 2, 1, A.list, 2, pivots.list, b.list, 2, info, COUNT, NULL) == 0);
        EXPECT(holds(info, 0, 2, 0));
        EXPECT(relative_difference(FULL, matrix_of(type, 2, COUNT, (double[]){0, 1, 1, 1, 0, 1}), downloaded(b.all)) ==
               0);
    }
}

TEST(each_bad_member_has_its_own_info_and_keeps_its_right_hand_side)
{
    FOR_EACH_TYPE (type)
        for (dim n = 20; n <= 140; n += 120)
            for (int by_lu = 0; by_lu < 2; by_lu++) {
                const mat A = min_matrices(type, n), B = zeros(type, n, COUNT);
                mat_set(member_in(A, 0), n - 3, n - 3, NAN);
                for (dim i = 0; i < n; i++) {
                    mat_set(member_in(A, 2), i, 4, 0);
                    for (dim member = 0; member < COUNT; member++)
                        mat_set(B, i, member, 1);
                }
                const members dA = listed(A), dB = listed(B), pivots = listed(zeros(TYPE_PIVOT, n, COUNT));
                magma_int_t *info = integers(-1, -1, -1);
                EXPECT((by_lu ? magma_xgesv_batched(type, n, 1, dA.list, n, pivots.list, dB.list, n, info, COUNT, NULL)
                              : magma_xposv_batched(type, MagmaUpper, n, 1, dA.list, n, dB.list, n, info, COUNT,
                                                    NULL)) == 0);
                EXPECT(holds(info, (magma_int_t)n - 2, 0, 5));
                const mat X = downloaded(dB.all);
                FOR_EACH_ELEMENT (i, j, FULL, X)
                    EXPECT(mat_get(X, i, j) == (j != 1 || i == 0));
            }
}

TEST(static_pivoting_replaces_and_counts_small_pivots)
{
    FOR_EACH_TYPE (type)
        for (magma_int_t n = 9; n <= 609; n += 300) {
            const mat A = zeros(type, n, (dim)COUNT * n);
            const double diagonal[] = {1, 0, -0.125, 0.25, 0.375};
            for (dim j = 0; j < A.n; j++)
                mat_set(A, j % n, j, j % n < n - 5 ? 1 : diagonal[j % n - (n - 5)]);
            const mat tolerances = uploaded(matrix_of(real_type(type), COUNT, 1, (double[]){0.25, 0, 0.5}));
            magma_int_t *sizes = integers(n, n, n), *info = integers(-1, -1, -1);
            const members each = listed(A), all = listed(A);
            EXPECT(magma_xgetrf_nopiv_expert_vbatched(type, sizes, sizes, each.list, sizes, tolerances.data, 9, info,
                                                      COUNT, NULL) == 0);
            const mat U = downloaded(each.all);
            EXPECT(holds(info, 2, n - 3, 4) && mat_get(U, n - 4, n - 4) == 0.25 && mat_get(U, n - 3, n - 3) == -0.25);
            EXPECT(magma_xgetrf_nopiv_expert_vbatched(type, sizes, sizes, all.list, sizes, NULL, 0.3, info, COUNT,
                                                      NULL) == 0);
            EXPECT(holds(info, 3, 3, 3));
            free_matrices();
        }
}

TEST(batched_gemv_takes_negative_increments)
{
    const members A = listed(min_matrices(TYPE_D, 2));
    const members x = listed(matrix_of(TYPE_D, 3, COUNT, (double[]){1, NAN, 10, 2, 20, NAN, 3, NAN, 30}));
    const members y = listed(matrix_of(TYPE_D, 2, COUNT, (double[]){NAN, NAN, NAN, NAN, NAN, NAN}));
    magma_int_t *two = integers(2, 2, 2);
    magmablas_dgemv_vbatched(MagmaNoTrans, two, two, 1, A.list, two, x.list, integers(-2, 1, 2), 0, y.list,
                             integers(1, -1, 1), COUNT, NULL);
    const mat expected = matrix_of(TYPE_D, 2, COUNT, (double[]){11, 12, 42, 22, 33, 63});
    EXPECT(relative_difference(FULL, expected, downloaded(y.all)) == 0);
}

TEST(a_zero_alpha_needs_no_factors_and_a_zero_stride_shares_one)
{
    enum { N = 12 };
    const mat M = min_matrices(TYPE_S, N), identity = zeros(TYPE_S, N, N);
    for (dim i = 0; i < N; i++)
        mat_set(identity, i, i, 1);
    const members C = listed(M), B = listed(M);
    magmablas_sgemm_batched(MagmaNoTrans, MagmaNoTrans, N, N, N, 0, NULL, N, NULL, N, 3, C.list, N, COUNT, NULL);
    magmablas_sgemm_batched_strided(MagmaNoTrans, MagmaNoTrans, N, N, N, -2, uploaded(identity).data, N, 0, B.all.data,
                                    N, N * N, 1, C.all.data, N, N * N, COUNT, NULL);
    EXPECT(relative_difference(FULL, M, downloaded(C.all)) == 0);
    magmablas_strsm_batched(MagmaLeft, MagmaLower, MagmaNoTrans, MagmaUnit, N, N, 0, NULL, N, C.list, N, COUNT, NULL);
    EXPECT(relative_difference(FULL, zeros(TYPE_S, M.m, M.n), downloaded(C.all)) == 0);
}

TEST(a_bad_size_is_refused_with_its_member)
{
    const mat M = min_matrices(TYPE_D, 4);
    const members A = listed(M);
    magma_int_t *four = integers(4, 4, 4), *info = integers(7, 7, 7);
    EXPECT(magma_dgetrf_nopiv_vbatched(four, integers(4, -1, 4), A.list, four, info, COUNT, NULL) == -2);
    EXPECT(reported("argument 2, n, is -1; it must be at least 0, for the member at index 1"));
    EXPECT(magma_dpotrf_vbatched(MagmaLower, four, A.list, integers(4, 4, 3), info, COUNT, NULL) == -4);
    EXPECT(reported("argument 4, ldda, is 3; it must be at least 4, for the member at index 2"));
    magmablas_dtrsm_vbatched_max(MagmaLeft, MagmaLower, MagmaNoTrans, MagmaUnit, 4, 3, four, four, 1, A.list, four,
                                 A.list, four, COUNT, NULL);
    EXPECT(reported("argument 8, n, is 4; it must be at most 3") && gabbro_queue_status(NULL) == -8);
    magmablas_dgemv_vbatched(MagmaTrans, four, four, 1, A.list, four, A.list, integers(1, 0, 1), 1, A.list, four, COUNT,
                             NULL);
    EXPECT(reported("incx, is 0; it must not be 0") && gabbro_queue_status(NULL) == -8);
    magmablas_dgemm_batched_strided(MagmaNoTrans, MagmaNoTrans, 4, 4, 4, 1, A.all.data, 4, 0, A.all.data, 4, 0, 1,
                                    A.all.data, 4, 0, COUNT, NULL);
    EXPECT(reported("strideC, is 0; it must keep the outputs apart") && gabbro_queue_status(NULL) == -16);
    EXPECT(magma_dgeqrf_batched(4, 4, A.list, 4, A.list, info, -1, NULL) == -7 && reported("batchCount, is -1"));
    EXPECT(magma_dgetrf_batched(4, 4, A.list, 3, A.list, info, COUNT, NULL) == -4 && reported("ldda, is 3"));
    EXPECT(gabbro_dsyevd_batched(MagmaVec, MagmaLower, -1, A.list, 4, A.list, info, COUNT, NULL) == -3);
    EXPECT(reported("n, is -1"));
    EXPECT(holds(info, 7, 7, 7) && relative_difference(FULL, M, downloaded(A.all)) == 0);
}

TEST(an_empty_batch_needs_no_arrays)
{
    magma_int_t bytes = -1;
    EXPECT(magma_zgesv_batched(5, 1, NULL, 5, NULL, NULL, 5, NULL, 0, NULL) == 0);
    EXPECT(magma_sgeqrf_batched(50, 50, NULL, 50, NULL, NULL, 0, NULL) == 0);
    EXPECT(magma_cpotrf_vbatched(MagmaLower, NULL, NULL, NULL, NULL, 0, NULL) == 0);
    EXPECT(magma_dgetrf_vbatched_max_nocheck_work(NULL, NULL, 9, 9, 9, 81, NULL, NULL, NULL, NULL, NULL, &bytes, 7,
                                                  NULL) == 0);
    EXPECT(bytes == 0);
}

TEST(a_batch_of_one_may_be_huge)
{
    const dim n = on_backend("cuda") ? 12289 : 89;
    const trial_options options = {.check = true, .nrhs = 1, .align = 1, .batch = 1};
    for (const char *const *name = (const char *[]){"sgesv_batched", "sposv_batched", "sgeqrf_batched", NULL}; *name;
         name++) {
        in_case("%s", *name);
        const variant v = {find_tester(*name)};
        trial t = trial_of(&v, &options, NULL, (problem_size){n, n, n});
        t.routine->run(&t);
        EXPECT(is_right(&t));
        free_matrices();
    }
}

/* Each A is M(2) = [1 1; 1 2] by its upper triangle, and x is (2, 1). */
TEST(batched_vectors_may_run_backwards)
{
    FOR_EACH_TYPE (type) {
        const members A = listed(min_matrices(type, 2)), y = listed(full_of(type, 2, COUNT, NAN));
        const members x = listed(matrix_of(type, 2, COUNT, (double[]){1, 2, 1, 2, 1, 2}));
        const mat expected = matrix_of(type, 2, COUNT, (double[]){4, 3, 4, 3, 4, 3});
        magmablas_xhemv_batched(type, MagmaUpper, 2, 1, A.list, 2, x.list, -1, 0, y.list, -1, COUNT, NULL);
        EXPECT(relative_difference(FULL, expected, downloaded(y.all)) == 0);
        magmablas_xlaset_batched(type, MagmaFull, 2, 1, NAN, NAN, y.list, 2, COUNT, NULL);
        magmablas_xgemv_batched_strided(type, MagmaNoTrans, 2, 2, 1, A.all.data, 2, 0, x.all.data, -1, 2, 0, y.all.data,
                                        -1, 2, COUNT, NULL);
        EXPECT(relative_difference(FULL, expected, downloaded(y.all)) == 0);
    }
}

TEST(batched_products_with_an_alpha_of_zero_need_no_factors)
{
    FOR_EACH_TYPE (type) {
        const members C = listed(full_of(type, 1, COUNT, 3));
        magmablas_xhemm_batched(type, MagmaRight, MagmaUpper, 1, 1, 0, NULL, 1, NULL, 1, 2, C.list, 1, COUNT, NULL);
        magmablas_xher2k_batched(type, MagmaLower, MagmaNoTrans, 1, 1, 0, NULL, 1, NULL, 1, 2, C.list, 1, COUNT, NULL);
        EXPECT(is_full_of(C.all, 12));
        magmablas_xtrmm_batched(type, MagmaLeft, MagmaLower, MagmaTrans, MagmaUnit, 1, 1, 0, NULL, 1, C.list, 1, COUNT,
                                NULL);
        EXPECT(is_full_of(C.all, 0));
    }
}

/* A triangular matrix has reflectors whose tau is 0. */
TEST(batched_least_squares_take_triangular_members_and_keep_b_of_singular_ones)
{
    FOR_EACH_TYPE (type) {
        const members A = listed(matrix_of(type, 2, 6, (double[]){1, 0, 1, 1, 1, 0, 1, 0, 2, 0, 0, 4}));
        const members b = listed(full_of(type, 2, COUNT, 4));
        magma_int_t *info = integers(7, 7, 7);
        EXPECT(magma_xgels_batched(type, MagmaNoTrans, 2, 2, 1, A.list, 2, b.list, 2, NULL, 1, info, COUNT, NULL) == 0);
        EXPECT(holds(info, 0, 2, 0));
        EXPECT(relative_difference(FULL, matrix_of(type, 2, COUNT, (double[]){0, 4, 4, 4, 2, 1}), downloaded(b.all)) ==
               0);
    }
}
