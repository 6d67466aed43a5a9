/* Constants, printing and the small host routines. */
#include "testing/unit/unit.h"

#include <string.h>

TEST_ON("check", constants_convert_to_and_from_letters)
{
    EXPECT(MagmaNoTrans == 111 && MagmaLower == 122 && MagmaRowwise == 402);
    EXPECT(magma_trans_const('c') == MagmaConjTrans && magma_norm_const('O') == MagmaOneNorm &&
           magma_uplo_const('x') == MagmaFull);
    EXPECT(lapacke_side_const(MagmaRight) == 'R' && *lapack_vec_const(MagmaSomeVec) == 'S' && *MagmaUnitStr == 'U');
    EXPECT((int)magma_side_const('?') < 0 && reported("magma_side_const: argument 1, letter, is '?'"));
    EXPECT(!*lapack_const_str(5) && reported("is 5"));
}

TEST_ON("check", errors_have_words)
{
    EXPECT(strstr(magma_strerror(MAGMA_ERR_DEVICE_ALLOC), "device memory") &&
           strstr(magma_strerror(MAGMA_ERR_NAN), "NaN"));
    EXPECT(strstr(magma_strerror(-3), "argument") && strstr(magma_strerror(-999), "unknown") &&
           strstr(magma_strerror(0), "success"));
    magma_xerbla("my_routine", 4);
    EXPECT(reported("my_routine: argument 4"));
}

TEST(matrices_print_from_both_memories)
{
    const mat A = uploaded(matrix_of(TYPE_D, 2, 2, (double[]){0, 2, 3e-9, 4.5}));
    magma_dprint_gpu(2, 2, A.data, 2, NULL);
    EXPECT(strcmp(take_output(), "[\n   0.     3.0000e-09\n   2.0000   4.5000\n];\n") == 0);
    magma_iprint(1, 2, (magma_int_t[]){7, -8}, 1);
    EXPECT(strstr(take_output(), "7      -8") && magma_free(A.data) == 0);
    magma_print_environment();
    EXPECT(strstr(take_output(), gabbro_device_name()));
}

TEST_ON("check", index_helpers_agree_with_their_definitions)
{
    magma_int_t pivots[] = {3, 3, 4, 4}, permutation[4], lo, hi;
    magma_swp2pswp(MagmaNoTrans, 4, pivots, permutation);
    EXPECT(memcmp(permutation, (magma_int_t[]){2, 0, 3, 1}, sizeof permutation) == 0);
    magma_swp2pswp(MagmaTrans, 4, pivots, permutation);
    EXPECT(memcmp(permutation, (magma_int_t[]){1, 3, 0, 2}, sizeof permutation) == 0);
    /* Device 1 of 3 holds 10 to 19, 40 to 49 and so on. */
    magma_indices_1D_bcyclic(10, 3, 1, 15, 43, &lo, &hi);
    EXPECT(lo == 5 && hi == 13);
    EXPECT(magma_roundup(33, 32) == 64 && magma_ceildiv(0, 5) == 0 && magma_ceildiv(INT32_MAX, 2) == 1 << 30);
}

TEST_ON("check", scalar_helpers_work)
{
    const magmaDoubleComplex root = magma_zsqrt(MAGMA_Z_MAKE(-3, 4));
    EXPECT(MAGMA_Z_EQUAL(root, MAGMA_Z_MAKE(1, 2)) && magma_cabsf(MAGMA_C_MAKE(3, 4)) == 5);
    EXPECT(MAGMA_Z_ABS(MAGMA_Z_SUB(MAGMA_Z_DIV(MAGMA_Z_MUL(root, root), root), root)) < 1e-15);
    EXPECT((dim)magma_smake_lwork((1 << 24) + 1) == (1 << 24) + 2);
    char text[4];
    magma_int_t major, minor;
    magma_version(&major, &minor, NULL);
    EXPECT(major == 2 && minor == 9 && magma_strlcpy(text, "gabbro", sizeof text) == 6 && strcmp(text, "gab") == 0);
    EXPECT(gabbro_set("MAGMA_NUM_THREADS", "3") == 0 && magma_get_parallel_numthreads() == 3);
}

TEST(lascl_rounds_its_ratio_to_single_precision)
{
    const mat A = random_matrix(TYPE_S, 40, 1), dA = uploaded(A);
    magma_int_t info;
    magmablas_slascl(MagmaFull, 0, 0, 3, 1, A.m, 1, dA.data, A.m, NULL, &info);
    for (dim i = 0; i < A.m; i++)
        ((float *)A.data)[i] *= 1.0F / 3;
    EXPECT(info == 0 && relative_difference(FULL, A, downloaded(dA)) == 0 && magma_free(dA.data) == 0);
}
