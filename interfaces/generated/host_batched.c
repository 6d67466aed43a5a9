/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/blas/host_batched.h"

void blas_slacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const float *const *hA_array,
        magma_int_t lda, float **hB_array, magma_int_t ldb, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_slacpy_batched"}, TYPE_S, "uplo m n hA_array lda hB_array ldb batchCount",
            true);
    api_each_lacpy(&c, uplo, m, n, hA_array, lda, hB_array, ldb, batchCount);
    call_close_void(&c);
}

void blas_dlacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const double *const *hA_array,
        magma_int_t lda, double **hB_array, magma_int_t ldb, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_dlacpy_batched"}, TYPE_D, "uplo m n hA_array lda hB_array ldb batchCount",
            true);
    api_each_lacpy(&c, uplo, m, n, hA_array, lda, hB_array, ldb, batchCount);
    call_close_void(&c);
}

void blas_clacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaFloatComplex *const *hA_array,
        magma_int_t lda, magmaFloatComplex **hB_array, magma_int_t ldb, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_clacpy_batched"}, TYPE_C, "uplo m n hA_array lda hB_array ldb batchCount",
            true);
    api_each_lacpy(&c, uplo, m, n, hA_array, lda, hB_array, ldb, batchCount);
    call_close_void(&c);
}

void blas_zlacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaDoubleComplex *const *hA_array,
        magma_int_t lda, magmaDoubleComplex **hB_array, magma_int_t ldb, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_zlacpy_batched"}, TYPE_Z, "uplo m n hA_array lda hB_array ldb batchCount",
            true);
    api_each_lacpy(&c, uplo, m, n, hA_array, lda, hB_array, ldb, batchCount);
    call_close_void(&c);
}

void blas_sgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        float alpha, const float *const *hA_array, magma_int_t lda, const float *const *hB_array, magma_int_t ldb,
        float beta, float **hC_array, magma_int_t ldc, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_sgemm_batched"}, TYPE_S,
            "transA transB m n k alpha hA_array lda hB_array ldb beta hC_array ldc batchCount", true);
    api_each_gemm(&c, transA, transB, m, n, k, alpha, hA_array, lda, hB_array, ldb, beta, hC_array, ldc, batchCount);
    call_close_void(&c);
}

void blas_dgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        double alpha, const double *const *hA_array, magma_int_t lda, const double *const *hB_array, magma_int_t ldb,
        double beta, double **hC_array, magma_int_t ldc, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_dgemm_batched"}, TYPE_D,
            "transA transB m n k alpha hA_array lda hB_array ldb beta hC_array ldc batchCount", true);
    api_each_gemm(&c, transA, transB, m, n, k, alpha, hA_array, lda, hB_array, ldb, beta, hC_array, ldc, batchCount);
    call_close_void(&c);
}

void blas_cgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *hA_array, magma_int_t lda,
        const magmaFloatComplex *const *hB_array, magma_int_t ldb, magmaFloatComplex beta,
        magmaFloatComplex **hC_array, magma_int_t ldc, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_cgemm_batched"}, TYPE_C,
            "transA transB m n k alpha hA_array lda hB_array ldb beta hC_array ldc batchCount", true);
    api_each_gemm(&c, transA, transB, m, n, k, SCALAR_OF(alpha), hA_array, lda, hB_array, ldb, SCALAR_OF(beta),
            hC_array, ldc, batchCount);
    call_close_void(&c);
}

void blas_zgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *hA_array, magma_int_t lda,
        const magmaDoubleComplex *const *hB_array, magma_int_t ldb, magmaDoubleComplex beta,
        magmaDoubleComplex **hC_array, magma_int_t ldc, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_zgemm_batched"}, TYPE_Z,
            "transA transB m n k alpha hA_array lda hB_array ldb beta hC_array ldc batchCount", true);
    api_each_gemm(&c, transA, transB, m, n, k, SCALAR_OF(alpha), hA_array, lda, hB_array, ldb, SCALAR_OF(beta),
            hC_array, ldc, batchCount);
    call_close_void(&c);
}

void blas_ssymm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, float alpha,
        float **hA_array, magma_int_t lda, float **hB_array, magma_int_t ldb, float beta, float **hC_array,
        magma_int_t ldc, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_ssymm_batched"}, TYPE_S,
            "side uplo m n alpha hA_array lda hB_array ldb beta hC_array ldc batchCount", true);
    api_each_hemm(&c, side, uplo, m, n, alpha, hA_array, lda, hB_array, ldb, beta, hC_array, ldc, batchCount);
    call_close_void(&c);
}

void blas_dsymm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, double alpha,
        double **hA_array, magma_int_t lda, double **hB_array, magma_int_t ldb, double beta, double **hC_array,
        magma_int_t ldc, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_dsymm_batched"}, TYPE_D,
            "side uplo m n alpha hA_array lda hB_array ldb beta hC_array ldc batchCount", true);
    api_each_hemm(&c, side, uplo, m, n, alpha, hA_array, lda, hB_array, ldb, beta, hC_array, ldc, batchCount);
    call_close_void(&c);
}

void blas_chemm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        magmaFloatComplex **hA_array, magma_int_t lda, magmaFloatComplex **hB_array, magma_int_t ldb,
        magmaFloatComplex beta, magmaFloatComplex **hC_array, magma_int_t ldc, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_chemm_batched"}, TYPE_C,
            "side uplo m n alpha hA_array lda hB_array ldb beta hC_array ldc batchCount", true);
    api_each_hemm(&c, side, uplo, m, n, SCALAR_OF(alpha), hA_array, lda, hB_array, ldb, SCALAR_OF(beta), hC_array,
            ldc, batchCount);
    call_close_void(&c);
}

void blas_zhemm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
        magmaDoubleComplex **hA_array, magma_int_t lda, magmaDoubleComplex **hB_array, magma_int_t ldb,
        magmaDoubleComplex beta, magmaDoubleComplex **hC_array, magma_int_t ldc, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_zhemm_batched"}, TYPE_Z,
            "side uplo m n alpha hA_array lda hB_array ldb beta hC_array ldc batchCount", true);
    api_each_hemm(&c, side, uplo, m, n, SCALAR_OF(alpha), hA_array, lda, hB_array, ldb, SCALAR_OF(beta), hC_array,
            ldc, batchCount);
    call_close_void(&c);
}

void blas_ssyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        const float *const *hA_array, magma_int_t lda, float beta, float **hC_array, magma_int_t ldc,
        magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_ssyrk_batched"}, TYPE_S,
            "uplo trans n k alpha hA_array lda beta hC_array ldc batchCount", true);
    api_each_herk(&c, uplo, trans, n, k, alpha, hA_array, lda, beta, hC_array, ldc, batchCount);
    call_close_void(&c);
}

void blas_dsyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        const double *const *hA_array, magma_int_t lda, double beta, double **hC_array, magma_int_t ldc,
        magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_dsyrk_batched"}, TYPE_D,
            "uplo trans n k alpha hA_array lda beta hC_array ldc batchCount", true);
    api_each_herk(&c, uplo, trans, n, k, alpha, hA_array, lda, beta, hC_array, ldc, batchCount);
    call_close_void(&c);
}

void blas_cherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        const magmaFloatComplex *const *hA_array, magma_int_t lda, float beta, magmaFloatComplex **hC_array,
        magma_int_t ldc, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_cherk_batched"}, TYPE_C,
            "uplo trans n k alpha hA_array lda beta hC_array ldc batchCount", true);
    api_each_herk(&c, uplo, trans, n, k, alpha, hA_array, lda, beta, hC_array, ldc, batchCount);
    call_close_void(&c);
}

void blas_zherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        const magmaDoubleComplex *const *hA_array, magma_int_t lda, double beta, magmaDoubleComplex **hC_array,
        magma_int_t ldc, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_zherk_batched"}, TYPE_Z,
            "uplo trans n k alpha hA_array lda beta hC_array ldc batchCount", true);
    api_each_herk(&c, uplo, trans, n, k, alpha, hA_array, lda, beta, hC_array, ldc, batchCount);
    call_close_void(&c);
}

void blas_ssyr2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        const float *const *hA_array, magma_int_t lda, const float *const *hB_array, magma_int_t ldb, float beta,
        float **hC_array, magma_int_t ldc, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_ssyr2k_batched"}, TYPE_S,
            "uplo trans n k alpha hA_array lda hB_array ldb beta hC_array ldc batchCount", true);
    api_each_her2k(&c, uplo, trans, n, k, alpha, hA_array, lda, hB_array, ldb, beta, hC_array, ldc, batchCount);
    call_close_void(&c);
}

void blas_dsyr2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        const double *const *hA_array, magma_int_t lda, const double *const *hB_array, magma_int_t ldb, double beta,
        double **hC_array, magma_int_t ldc, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_dsyr2k_batched"}, TYPE_D,
            "uplo trans n k alpha hA_array lda hB_array ldb beta hC_array ldc batchCount", true);
    api_each_her2k(&c, uplo, trans, n, k, alpha, hA_array, lda, hB_array, ldb, beta, hC_array, ldc, batchCount);
    call_close_void(&c);
}

void blas_cher2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *hA_array, magma_int_t lda,
        const magmaFloatComplex *const *hB_array, magma_int_t ldb, float beta, magmaFloatComplex **hC_array,
        magma_int_t ldc, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_cher2k_batched"}, TYPE_C,
            "uplo trans n k alpha hA_array lda hB_array ldb beta hC_array ldc batchCount", true);
    api_each_her2k(&c, uplo, trans, n, k, SCALAR_OF(alpha), hA_array, lda, hB_array, ldb, beta, hC_array, ldc,
            batchCount);
    call_close_void(&c);
}

void blas_zher2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *hA_array, magma_int_t lda,
        const magmaDoubleComplex *const *hB_array, magma_int_t ldb, double beta, magmaDoubleComplex **hC_array,
        magma_int_t ldc, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_zher2k_batched"}, TYPE_Z,
            "uplo trans n k alpha hA_array lda hB_array ldb beta hC_array ldc batchCount", true);
    api_each_her2k(&c, uplo, trans, n, k, SCALAR_OF(alpha), hA_array, lda, hB_array, ldb, beta, hC_array, ldc,
            batchCount);
    call_close_void(&c);
}

void blas_strsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, float alpha, float **hA_array, magma_int_t lda, float **hB_array, magma_int_t ldb,
        magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_strsm_batched"}, TYPE_S,
            "side uplo transA diag m n alpha hA_array lda hB_array ldb batchCount", true);
    api_each_triangular(&c, dev_trsm, side, uplo, transA, diag, m, n, alpha, hA_array, lda, hB_array, ldb,
            batchCount);
    call_close_void(&c);
}

void blas_dtrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, double alpha, double **hA_array, magma_int_t lda, double **hB_array, magma_int_t ldb,
        magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_dtrsm_batched"}, TYPE_D,
            "side uplo transA diag m n alpha hA_array lda hB_array ldb batchCount", true);
    api_each_triangular(&c, dev_trsm, side, uplo, transA, diag, m, n, alpha, hA_array, lda, hB_array, ldb,
            batchCount);
    call_close_void(&c);
}

void blas_ctrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex **hA_array, magma_int_t lda,
        magmaFloatComplex **hB_array, magma_int_t ldb, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_ctrsm_batched"}, TYPE_C,
            "side uplo transA diag m n alpha hA_array lda hB_array ldb batchCount", true);
    api_each_triangular(&c, dev_trsm, side, uplo, transA, diag, m, n, SCALAR_OF(alpha), hA_array, lda, hB_array,
            ldb, batchCount);
    call_close_void(&c);
}

void blas_ztrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex **hA_array, magma_int_t lda,
        magmaDoubleComplex **hB_array, magma_int_t ldb, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_ztrsm_batched"}, TYPE_Z,
            "side uplo transA diag m n alpha hA_array lda hB_array ldb batchCount", true);
    api_each_triangular(&c, dev_trsm, side, uplo, transA, diag, m, n, SCALAR_OF(alpha), hA_array, lda, hB_array,
            ldb, batchCount);
    call_close_void(&c);
}

void blas_strmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, float alpha, float **hA_array, magma_int_t lda, float **hB_array, magma_int_t ldb,
        magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_strmm_batched"}, TYPE_S,
            "side uplo transA diag m n alpha hA_array lda hB_array ldb batchCount", true);
    api_each_triangular(&c, dev_trmm, side, uplo, transA, diag, m, n, alpha, hA_array, lda, hB_array, ldb,
            batchCount);
    call_close_void(&c);
}

void blas_dtrmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, double alpha, double **hA_array, magma_int_t lda, double **hB_array, magma_int_t ldb,
        magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_dtrmm_batched"}, TYPE_D,
            "side uplo transA diag m n alpha hA_array lda hB_array ldb batchCount", true);
    api_each_triangular(&c, dev_trmm, side, uplo, transA, diag, m, n, alpha, hA_array, lda, hB_array, ldb,
            batchCount);
    call_close_void(&c);
}

void blas_ctrmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex **hA_array, magma_int_t lda,
        magmaFloatComplex **hB_array, magma_int_t ldb, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_ctrmm_batched"}, TYPE_C,
            "side uplo transA diag m n alpha hA_array lda hB_array ldb batchCount", true);
    api_each_triangular(&c, dev_trmm, side, uplo, transA, diag, m, n, SCALAR_OF(alpha), hA_array, lda, hB_array,
            ldb, batchCount);
    call_close_void(&c);
}

void blas_ztrmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex **hA_array, magma_int_t lda,
        magmaDoubleComplex **hB_array, magma_int_t ldb, magma_int_t batchCount)
{
    call c;
    call_open_void(&c, (origin){"blas_ztrmm_batched"}, TYPE_Z,
            "side uplo transA diag m n alpha hA_array lda hB_array ldb batchCount", true);
    api_each_triangular(&c, dev_trmm, side, uplo, transA, diag, m, n, SCALAR_OF(alpha), hA_array, lda, hB_array,
            ldb, batchCount);
    call_close_void(&c);
}
