/* MAGMA's routines that run on the host alone. */
#include "testing/unit/unit.h"

TEST_ON("check", host_vectors_have_sums_and_products)
{
    FOR_EACH_TYPE (type) {
        const scalar unit = is_complex(type) ? I : -1;
        const mat x = full_of(type, 2, 4, NAN), y = full_of(type, 1, 4, 2);
        for (dim j = 0; j < 4; j++)
            mat_set(x, 0, j, 3 * unit);
        EXPECT(magma_cblas_xasum(type, 4, x.data, 2) == 12 && magma_cblas_xnrm2(type, 4, x.data, 2) == 6);
        EXPECT(magma_cblas_xdotc(type, 4, x.data, 2, y.data, -1) == 24 * conj(unit));
        EXPECT(!is_complex(type) || magma_cblas_xdotu(type, 4, x.data, 2, y.data, 1) == 24 * unit);
    }
}

TEST(nans_and_infinities_are_counted)
{
    EXPECT(magma_z_isnan(MAGMA_Z_NAN) && magma_c_isinf(MAGMA_C_INF) && magma_d_isnan_inf(MAGMA_D_INF));
    EXPECT(magma_z_isnan(MAGMA_Z_MAKE(1, NAN)) && !magma_s_isinf(MAGMA_S_NAN) && !magma_s_isnan_inf(1));
    FOR_EACH_TYPE (type) {
        const mat A = matrix_of(type, 2, 3, (double[]){1, NAN, -INFINITY, NAN, 2, INFINITY}), dA = uploaded(A);
        magma_int_t nans = 7, infinities = 7;
        EXPECT(magma_xnan_inf(type, MagmaUpper, 2, 3, MATRIX(A), &nans, &infinities) == 3 && nans == 1 &&
               infinities == 2);
        EXPECT(magma_xnan_inf_gpu(type, MagmaLower, 2, 3, MATRIX(dA), &nans, NULL, NULL) == 2 && nans == 2);
        EXPECT(magma_xnan_inf(type, MagmaFull, 2, 3, A.data, 1, NULL, NULL) == -5 && reported("argument 5, lda"));
    }
}

TEST_ON("host", the_host_blas_takes_a_number_of_threads)
{
    magma_set_lapack_numthreads(2);
    magma_set_lapack_numthreads(0);
    EXPECT(magma_get_lapack_numthreads() == 2);
    magma_set_lapack_numthreads(1);
    magma_set_omp_numthreads(1);
    EXPECT(magma_get_lapack_numthreads() == 1 && magma_get_omp_numthreads() == 1);
}

/* The members are numbers, which go in reverse in C. */
TEST(batched_blas_runs_on_the_host)
{
    FOR_EACH_TYPE (type) {
        const mat A = matrix_of(type, 1, 2, (double[]){2, 4}), C = full_of(type, 1, 2, NAN);
        void *a[] = {mat_address(A, 0, 0), mat_address(A, 0, 1)}, *c[] = {mat_address(C, 0, 1), mat_address(C, 0, 0)};
#define HOLDS(first, second) EXPECT(mat_get(C, 0, 1) == (first) && mat_get(C, 0, 0) == (second))
        blas_xlacpy_batched(type, MagmaFull, 1, 1, a, 1, c, 1, 2);
        HOLDS(2, 4);
        blas_xgemm_batched(type, MagmaNoTrans, MagmaTrans, 1, 1, 1, 1, a, 1, a, 1, 3, c, 1, 2);
        HOLDS(10, 28);
        blas_xhemm_batched(type, MagmaLeft, MagmaLower, 1, 1, -1, a, 1, a, 1, 1, c, 1, 2);
        HOLDS(6, 12);
        blas_xherk_batched(type, MagmaUpper, MagmaNoTrans, 1, 1, 1, a, 1, 2, c, 1, 2);
        HOLDS(16, 40);
        blas_xher2k_batched(type, MagmaUpper, MagmaNoTrans, 1, 1, -1, a, 1, a, 1, 1, c, 1, 2);
        HOLDS(8, 8);
        blas_xtrsm_batched(type, MagmaLeft, MagmaLower, MagmaNoTrans, MagmaNonUnit, 1, 1, 1, a, 1, c, 1, 2);
        HOLDS(4, 2);
        blas_xtrmm_batched(type, MagmaRight, MagmaLower, MagmaNoTrans, MagmaNonUnit, 1, 1, 3, a, 1, c, 1, 2);
        HOLDS(24, 24);
        blas_xlacpy_batched(type, MagmaFull, 1, 1, NULL, 1, c, 1, 2);
        EXPECT(reported("argument 4, hA_array, is NULL"));
    }
}
