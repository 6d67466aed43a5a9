/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/blas/blas.h"

void magmablas_sgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        float alpha, const float *dA, magma_int_t ldda, const float *dB, magma_int_t lddb, float beta, float *dC,
        magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemm"}, TYPE_S,
            "transA transB m n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_gemm(&c, BLAS_OWN, transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
    call_close_void(&c);
}

void magmablas_dgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        double alpha, const double *dA, magma_int_t ldda, const double *dB, magma_int_t lddb, double beta,
        double *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemm"}, TYPE_D,
            "transA transB m n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_gemm(&c, BLAS_OWN, transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
    call_close_void(&c);
}

void magmablas_cgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dB,
        magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemm"}, TYPE_C,
            "transA transB m n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_gemm(&c, BLAS_OWN, transA, transB, m, n, k, SCALAR_OF(alpha), dA, ldda, dB, lddb, SCALAR_OF(beta), dC, lddc);
    call_close_void(&c);
}

void magmablas_zgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dB,
        magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemm"}, TYPE_Z,
            "transA transB m n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_gemm(&c, BLAS_OWN, transA, transB, m, n, k, SCALAR_OF(alpha), dA, ldda, dB, lddb, SCALAR_OF(beta), dC, lddc);
    call_close_void(&c);
}

void magmablas_ssyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha, float *dA,
        magma_int_t ldda, float beta, float *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssyrk"}, TYPE_S, "uplo trans n k alpha @dA ldda beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_k(&c, BLAS_OWN, HERMITIAN, uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc);
    call_close_void(&c);
}

void magmablas_dsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha, double *dA,
        magma_int_t ldda, double beta, double *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsyrk"}, TYPE_D, "uplo trans n k alpha @dA ldda beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_k(&c, BLAS_OWN, HERMITIAN, uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc);
    call_close_void(&c);
}

void magmablas_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        magmaFloatComplex *dA, magma_int_t ldda, float beta, magmaFloatComplex *dC, magma_int_t lddc,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cherk"}, TYPE_C, "uplo trans n k alpha @dA ldda beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_k(&c, BLAS_OWN, HERMITIAN, uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc);
    call_close_void(&c);
}

void magmablas_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        magmaDoubleComplex *dA, magma_int_t ldda, double beta, magmaDoubleComplex *dC, magma_int_t lddc,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zherk"}, TYPE_Z, "uplo trans n k alpha @dA ldda beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_k(&c, BLAS_OWN, HERMITIAN, uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc);
    call_close_void(&c);
}

void magmablas_csyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
        magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex beta, magmaFloatComplex *dC, magma_int_t lddc,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_csyrk"}, TYPE_C, "uplo trans n k alpha @dA ldda beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_k(&c, BLAS_OWN, SYMMETRIC, uplo, trans, n, k, SCALAR_OF(alpha), dA, ldda, SCALAR_OF(beta), dC, lddc);
    call_close_void(&c);
}

void magmablas_zsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
        magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex beta, magmaDoubleComplex *dC, magma_int_t lddc,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zsyrk"}, TYPE_Z, "uplo trans n k alpha @dA ldda beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_k(&c, BLAS_OWN, SYMMETRIC, uplo, trans, n, k, SCALAR_OF(alpha), dA, ldda, SCALAR_OF(beta), dC, lddc);
    call_close_void(&c);
}

void magmablas_ssyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha, float *dA,
        magma_int_t ldda, float *dB, magma_int_t lddb, float beta, float *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssyr2k"}, TYPE_S,
            "uplo trans n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_2k(&c, BLAS_OWN, HERMITIAN, uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
    call_close_void(&c);
}

void magmablas_dsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha, double *dA,
        magma_int_t ldda, double *dB, magma_int_t lddb, double beta, double *dC, magma_int_t lddc,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsyr2k"}, TYPE_D,
            "uplo trans n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_2k(&c, BLAS_OWN, HERMITIAN, uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
    call_close_void(&c);
}

void magmablas_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
        magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, float beta,
        magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cher2k"}, TYPE_C,
            "uplo trans n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_2k(&c, BLAS_OWN, HERMITIAN, uplo, trans, n, k, SCALAR_OF(alpha), dA, ldda, dB, lddb, beta, dC, lddc);
    call_close_void(&c);
}

void magmablas_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
        magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, double beta,
        magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zher2k"}, TYPE_Z,
            "uplo trans n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_2k(&c, BLAS_OWN, HERMITIAN, uplo, trans, n, k, SCALAR_OF(alpha), dA, ldda, dB, lddb, beta, dC, lddc);
    call_close_void(&c);
}

void magmablas_csyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
        magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, magmaFloatComplex beta,
        magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_csyr2k"}, TYPE_C,
            "uplo trans n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_2k(&c, BLAS_OWN, SYMMETRIC, uplo, trans, n, k, SCALAR_OF(alpha), dA, ldda, dB, lddb, SCALAR_OF(beta),
            dC, lddc);
    call_close_void(&c);
}

void magmablas_zsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
        magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magmaDoubleComplex beta,
        magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zsyr2k"}, TYPE_Z,
            "uplo trans n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_2k(&c, BLAS_OWN, SYMMETRIC, uplo, trans, n, k, SCALAR_OF(alpha), dA, ldda, dB, lddb, SCALAR_OF(beta),
            dC, lddc);
    call_close_void(&c);
}

void magmablas_strsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, float alpha, const float *dA, magma_int_t ldda, float *dB, magma_int_t lddb,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm"}, TYPE_S,
            "side uplo transA diag m n alpha @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_OWN, dev_trsm, side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magmablas_dtrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, double alpha, const double *dA, magma_int_t ldda, double *dB, magma_int_t lddb,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm"}, TYPE_D,
            "side uplo transA diag m n alpha @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_OWN, dev_trsm, side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magmablas_ctrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *dB,
        magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm"}, TYPE_C,
            "side uplo transA diag m n alpha @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_OWN, dev_trsm, side, uplo, transA, diag, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magmablas_ztrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm"}, TYPE_Z,
            "side uplo transA diag m n alpha @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_OWN, dev_trsm, side, uplo, transA, diag, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magmablas_strsm_work(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, float alpha, const float *dA, magma_int_t ldda, float *dB, magma_int_t lddb,
        float *dX, magma_int_t lddx, magma_int_t flag, float *d_dinvA, magma_int_t dinvA_length, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_work"}, TYPE_S,
            "side uplo transA diag m n alpha @dA ldda @dB lddb @dX lddx flag @d_dinvA dinvA_length queue", dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_OWN, dev_trsm, side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magmablas_dtrsm_work(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, double alpha, const double *dA, magma_int_t ldda, double *dB, magma_int_t lddb,
        double *dX, magma_int_t lddx, magma_int_t flag, double *d_dinvA, magma_int_t dinvA_length,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_work"}, TYPE_D,
            "side uplo transA diag m n alpha @dA ldda @dB lddb @dX lddx flag @d_dinvA dinvA_length queue", dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_OWN, dev_trsm, side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magmablas_ctrsm_work(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dB, magma_int_t lddb, magmaFloatComplex *dX, magma_int_t lddx, magma_int_t flag,
        magmaFloatComplex *d_dinvA, magma_int_t dinvA_length, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_work"}, TYPE_C,
            "side uplo transA diag m n alpha @dA ldda @dB lddb @dX lddx flag @d_dinvA dinvA_length queue", dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_OWN, dev_trsm, side, uplo, transA, diag, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magmablas_ztrsm_work(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dB, magma_int_t lddb, magmaDoubleComplex *dX, magma_int_t lddx, magma_int_t flag,
        magmaDoubleComplex *d_dinvA, magma_int_t dinvA_length, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_work"}, TYPE_Z,
            "side uplo transA diag m n alpha @dA ldda @dB lddb @dX lddx flag @d_dinvA dinvA_length queue", dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_OWN, dev_trsm, side, uplo, transA, diag, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magmablas_strsm_outofplace(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, float alpha, const float *dA, magma_int_t ldda, float *dB, magma_int_t lddb,
        float *dX, magma_int_t lddx, magma_int_t flag, float *d_dinvA, magma_int_t dinvA_length, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_outofplace"}, TYPE_S,
            "side uplo transA diag m n alpha @dA ldda @dB lddb @dX lddx flag @d_dinvA dinvA_length queue", dX);
    queue_argument(&c, queue);
    api_trsm_into(&c, side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, dX, lddx);
    call_close_void(&c);
}

void magmablas_dtrsm_outofplace(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, double alpha, const double *dA, magma_int_t ldda, double *dB, magma_int_t lddb,
        double *dX, magma_int_t lddx, magma_int_t flag, double *d_dinvA, magma_int_t dinvA_length,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_outofplace"}, TYPE_D,
            "side uplo transA diag m n alpha @dA ldda @dB lddb @dX lddx flag @d_dinvA dinvA_length queue", dX);
    queue_argument(&c, queue);
    api_trsm_into(&c, side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, dX, lddx);
    call_close_void(&c);
}

void magmablas_ctrsm_outofplace(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dB, magma_int_t lddb, magmaFloatComplex *dX, magma_int_t lddx, magma_int_t flag,
        magmaFloatComplex *d_dinvA, magma_int_t dinvA_length, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_outofplace"}, TYPE_C,
            "side uplo transA diag m n alpha @dA ldda @dB lddb @dX lddx flag @d_dinvA dinvA_length queue", dX);
    queue_argument(&c, queue);
    api_trsm_into(&c, side, uplo, transA, diag, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb, dX, lddx);
    call_close_void(&c);
}

void magmablas_ztrsm_outofplace(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dB, magma_int_t lddb, magmaDoubleComplex *dX, magma_int_t lddx, magma_int_t flag,
        magmaDoubleComplex *d_dinvA, magma_int_t dinvA_length, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_outofplace"}, TYPE_Z,
            "side uplo transA diag m n alpha @dA ldda @dB lddb @dX lddx flag @d_dinvA dinvA_length queue", dX);
    queue_argument(&c, queue);
    api_trsm_into(&c, side, uplo, transA, diag, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb, dX, lddx);
    call_close_void(&c);
}

void magmablas_strmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, float alpha, float *dA, magma_int_t ldda, float *dB, magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strmm"}, TYPE_S,
            "side uplo transA diag m n alpha @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_OWN, dev_trmm, side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magmablas_dtrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, double alpha, double *dA, magma_int_t ldda, double *dB, magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrmm"}, TYPE_D,
            "side uplo transA diag m n alpha @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_OWN, dev_trmm, side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magmablas_ctrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *dB,
        magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrmm"}, TYPE_C,
            "side uplo transA diag m n alpha @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_OWN, dev_trmm, side, uplo, transA, diag, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magmablas_ztrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex *dB,
        magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrmm"}, TYPE_Z,
            "side uplo transA diag m n alpha @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_OWN, dev_trmm, side, uplo, transA, diag, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magmablas_slacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const float *dA, magma_int_t ldda, float *dB,
        magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_slacpy"}, TYPE_S, "uplo m n @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_lacpy(&c, uplo, m, n, dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magmablas_dlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const double *dA, magma_int_t ldda,
        double *dB, magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dlacpy"}, TYPE_D, "uplo m n @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_lacpy(&c, uplo, m, n, dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magmablas_clacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dB, magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_clacpy"}, TYPE_C, "uplo m n @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_lacpy(&c, uplo, m, n, dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magmablas_zlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zlacpy"}, TYPE_Z, "uplo m n @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_lacpy(&c, uplo, m, n, dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magmablas_slaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, float offdiag, float diag, float *dA,
        magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_slaset"}, TYPE_S, "uplo m n offdiag diag @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_laset(&c, uplo, m, n, offdiag, diag, dA, ldda);
    call_close_void(&c);
}

void magmablas_dlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, double offdiag, double diag, double *dA,
        magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dlaset"}, TYPE_D, "uplo m n offdiag diag @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_laset(&c, uplo, m, n, offdiag, diag, dA, ldda);
    call_close_void(&c);
}

void magmablas_claset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex offdiag,
        magmaFloatComplex diag, magmaFloatComplex *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_claset"}, TYPE_C, "uplo m n offdiag diag @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_laset(&c, uplo, m, n, SCALAR_OF(offdiag), SCALAR_OF(diag), dA, ldda);
    call_close_void(&c);
}

void magmablas_zlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex offdiag,
        magmaDoubleComplex diag, magmaDoubleComplex *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zlaset"}, TYPE_Z, "uplo m n offdiag diag @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_laset(&c, uplo, m, n, SCALAR_OF(offdiag), SCALAR_OF(diag), dA, ldda);
    call_close_void(&c);
}

void magmablas_slaset_band(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magma_int_t k, float offdiag, float diag,
        float *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_slaset_band"}, TYPE_S, "uplo m n k offdiag diag @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_laset_band(&c, uplo, m, n, k, offdiag, diag, dA, ldda);
    call_close_void(&c);
}

void magmablas_dlaset_band(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magma_int_t k, double offdiag,
        double diag, double *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dlaset_band"}, TYPE_D, "uplo m n k offdiag diag @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_laset_band(&c, uplo, m, n, k, offdiag, diag, dA, ldda);
    call_close_void(&c);
}

void magmablas_claset_band(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex offdiag,
        magmaFloatComplex diag, magmaFloatComplex *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_claset_band"}, TYPE_C, "uplo m n k offdiag diag @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_laset_band(&c, uplo, m, n, k, SCALAR_OF(offdiag), SCALAR_OF(diag), dA, ldda);
    call_close_void(&c);
}

void magmablas_zlaset_band(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaDoubleComplex offdiag, magmaDoubleComplex diag, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zlaset_band"}, TYPE_Z, "uplo m n k offdiag diag @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_laset_band(&c, uplo, m, n, k, SCALAR_OF(offdiag), SCALAR_OF(diag), dA, ldda);
    call_close_void(&c);
}

void magmablas_slascl(magma_uplo_t type, magma_int_t kl, magma_int_t ku, float cfrom, float cto, magma_int_t m,
        magma_int_t n, float *dA, magma_int_t ldda, magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magmablas_slascl"}, TYPE_S, "type kl ku cfrom cto m n @dA ldda queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 11, info);
    const dim result = api_lascl(&c, type, cfrom, cto, m, n, dA, ldda);
    call_close(&c, result);
}

void magmablas_dlascl(magma_uplo_t type, magma_int_t kl, magma_int_t ku, double cfrom, double cto, magma_int_t m,
        magma_int_t n, double *dA, magma_int_t ldda, magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magmablas_dlascl"}, TYPE_D, "type kl ku cfrom cto m n @dA ldda queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 11, info);
    const dim result = api_lascl(&c, type, cfrom, cto, m, n, dA, ldda);
    call_close(&c, result);
}

void magmablas_clascl(magma_uplo_t type, magma_int_t kl, magma_int_t ku, float cfrom, float cto, magma_int_t m,
        magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda, magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magmablas_clascl"}, TYPE_C, "type kl ku cfrom cto m n @dA ldda queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 11, info);
    const dim result = api_lascl(&c, type, cfrom, cto, m, n, dA, ldda);
    call_close(&c, result);
}

void magmablas_zlascl(magma_uplo_t type, magma_int_t kl, magma_int_t ku, double cfrom, double cto, magma_int_t m,
        magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda, magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magmablas_zlascl"}, TYPE_Z, "type kl ku cfrom cto m n @dA ldda queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 11, info);
    const dim result = api_lascl(&c, type, cfrom, cto, m, n, dA, ldda);
    call_close(&c, result);
}

void magmablas_sgeadd(magma_int_t m, magma_int_t n, float alpha, const float *dA, magma_int_t ldda, float *dB,
        magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgeadd"}, TYPE_S, "m n alpha @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_geadd(&c, m, n, alpha, dA, ldda, 1, ARRAY(dB, 6), lddb);
    call_close_void(&c);
}

void magmablas_dgeadd(magma_int_t m, magma_int_t n, double alpha, const double *dA, magma_int_t ldda, double *dB,
        magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgeadd"}, TYPE_D, "m n alpha @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_geadd(&c, m, n, alpha, dA, ldda, 1, ARRAY(dB, 6), lddb);
    call_close_void(&c);
}

void magmablas_cgeadd(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgeadd"}, TYPE_C, "m n alpha @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_geadd(&c, m, n, SCALAR_OF(alpha), dA, ldda, 1, ARRAY(dB, 6), lddb);
    call_close_void(&c);
}

void magmablas_zgeadd(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgeadd"}, TYPE_Z, "m n alpha @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_geadd(&c, m, n, SCALAR_OF(alpha), dA, ldda, 1, ARRAY(dB, 6), lddb);
    call_close_void(&c);
}

void magmablas_sgeadd2(magma_int_t m, magma_int_t n, float alpha, const float *dA, magma_int_t ldda, float beta,
        float *dB, magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgeadd2"}, TYPE_S, "m n alpha @dA ldda beta @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_geadd(&c, m, n, alpha, dA, ldda, beta, ARRAY(dB, 7), lddb);
    call_close_void(&c);
}

void magmablas_dgeadd2(magma_int_t m, magma_int_t n, double alpha, const double *dA, magma_int_t ldda, double beta,
        double *dB, magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgeadd2"}, TYPE_D, "m n alpha @dA ldda beta @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_geadd(&c, m, n, alpha, dA, ldda, beta, ARRAY(dB, 7), lddb);
    call_close_void(&c);
}

void magmablas_cgeadd2(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex beta, magmaFloatComplex *dB, magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgeadd2"}, TYPE_C, "m n alpha @dA ldda beta @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_geadd(&c, m, n, SCALAR_OF(alpha), dA, ldda, SCALAR_OF(beta), ARRAY(dB, 7), lddb);
    call_close_void(&c);
}

void magmablas_zgeadd2(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex beta, magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgeadd2"}, TYPE_Z, "m n alpha @dA ldda beta @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_geadd(&c, m, n, SCALAR_OF(alpha), dA, ldda, SCALAR_OF(beta), ARRAY(dB, 7), lddb);
    call_close_void(&c);
}

void magmablas_sgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, float alpha,
        const float *dA, magma_int_t ldda, float beta, const float *dB, magma_int_t lddb, float *dC,
        magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgeam"}, TYPE_S,
            "transA transB m n alpha @dA ldda beta @dB lddb @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_geam(&c, transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb, dC, lddc);
    call_close_void(&c);
}

void magmablas_dgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, double alpha,
        const double *dA, magma_int_t ldda, double beta, const double *dB, magma_int_t lddb, double *dC,
        magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgeam"}, TYPE_D,
            "transA transB m n alpha @dA ldda beta @dB lddb @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_geam(&c, transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb, dC, lddc);
    call_close_void(&c);
}

void magmablas_cgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
        magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex beta,
        const magmaFloatComplex *dB, magma_int_t lddb, magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgeam"}, TYPE_C,
            "transA transB m n alpha @dA ldda beta @dB lddb @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_geam(&c, transA, transB, m, n, SCALAR_OF(alpha), dA, ldda, SCALAR_OF(beta), dB, lddb, dC, lddc);
    call_close_void(&c);
}

void magmablas_zgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
        magmaDoubleComplex alpha, const magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex beta,
        const magmaDoubleComplex *dB, magma_int_t lddb, magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgeam"}, TYPE_Z,
            "transA transB m n alpha @dA ldda beta @dB lddb @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_geam(&c, transA, transB, m, n, SCALAR_OF(alpha), dA, ldda, SCALAR_OF(beta), dB, lddb, dC, lddc);
    call_close_void(&c);
}

void magmablas_stranspose(magma_int_t m, magma_int_t n, const float *dA, magma_int_t ldda, float *dAT,
        magma_int_t lddat, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_stranspose"}, TYPE_S, "m n @dA ldda @dAT lddat queue", dAT);
    queue_argument(&c, queue);
    api_transpose(&c, SYMMETRIC, m, n, dA, ldda, dAT, lddat);
    call_close_void(&c);
}

void magmablas_dtranspose(magma_int_t m, magma_int_t n, const double *dA, magma_int_t ldda, double *dAT,
        magma_int_t lddat, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtranspose"}, TYPE_D, "m n @dA ldda @dAT lddat queue", dAT);
    queue_argument(&c, queue);
    api_transpose(&c, SYMMETRIC, m, n, dA, ldda, dAT, lddat);
    call_close_void(&c);
}

void magmablas_ctranspose(magma_int_t m, magma_int_t n, const magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dAT, magma_int_t lddat, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctranspose"}, TYPE_C, "m n @dA ldda @dAT lddat queue", dAT);
    queue_argument(&c, queue);
    api_transpose(&c, SYMMETRIC, m, n, dA, ldda, dAT, lddat);
    call_close_void(&c);
}

void magmablas_ztranspose(magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dAT, magma_int_t lddat, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztranspose"}, TYPE_Z, "m n @dA ldda @dAT lddat queue", dAT);
    queue_argument(&c, queue);
    api_transpose(&c, SYMMETRIC, m, n, dA, ldda, dAT, lddat);
    call_close_void(&c);
}

void magmablas_ctranspose_conj(magma_int_t m, magma_int_t n, const magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dAT, magma_int_t lddat, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctranspose_conj"}, TYPE_C, "m n @dA ldda @dAT lddat queue", dAT);
    queue_argument(&c, queue);
    api_transpose(&c, HERMITIAN, m, n, dA, ldda, dAT, lddat);
    call_close_void(&c);
}

void magmablas_ztranspose_conj(magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dAT, magma_int_t lddat, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztranspose_conj"}, TYPE_Z, "m n @dA ldda @dAT lddat queue", dAT);
    queue_argument(&c, queue);
    api_transpose(&c, HERMITIAN, m, n, dA, ldda, dAT, lddat);
    call_close_void(&c);
}

void magmablas_stranspose_inplace(magma_int_t n, float *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_stranspose_inplace"}, TYPE_S, "n @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_transpose_in_place(&c, SYMMETRIC, n, dA, ldda);
    call_close_void(&c);
}

void magmablas_dtranspose_inplace(magma_int_t n, double *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtranspose_inplace"}, TYPE_D, "n @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_transpose_in_place(&c, SYMMETRIC, n, dA, ldda);
    call_close_void(&c);
}

void magmablas_ctranspose_inplace(magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctranspose_inplace"}, TYPE_C, "n @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_transpose_in_place(&c, SYMMETRIC, n, dA, ldda);
    call_close_void(&c);
}

void magmablas_ztranspose_inplace(magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztranspose_inplace"}, TYPE_Z, "n @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_transpose_in_place(&c, SYMMETRIC, n, dA, ldda);
    call_close_void(&c);
}

void magmablas_ctranspose_conj_inplace(magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctranspose_conj_inplace"}, TYPE_C, "n @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_transpose_in_place(&c, HERMITIAN, n, dA, ldda);
    call_close_void(&c);
}

void magmablas_ztranspose_conj_inplace(magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztranspose_conj_inplace"}, TYPE_Z, "n @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_transpose_in_place(&c, HERMITIAN, n, dA, ldda);
    call_close_void(&c);
}

void magmablas_ssymmetrize(magma_uplo_t uplo, magma_int_t m, float *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssymmetrize"}, TYPE_S, "uplo m @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_symmetrize(&c, uplo, m, dA, ldda);
    call_close_void(&c);
}

void magmablas_dsymmetrize(magma_uplo_t uplo, magma_int_t m, double *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsymmetrize"}, TYPE_D, "uplo m @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_symmetrize(&c, uplo, m, dA, ldda);
    call_close_void(&c);
}

void magmablas_csymmetrize(magma_uplo_t uplo, magma_int_t m, magmaFloatComplex *dA, magma_int_t ldda,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_csymmetrize"}, TYPE_C, "uplo m @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_symmetrize(&c, uplo, m, dA, ldda);
    call_close_void(&c);
}

void magmablas_zsymmetrize(magma_uplo_t uplo, magma_int_t m, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zsymmetrize"}, TYPE_Z, "uplo m @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_symmetrize(&c, uplo, m, dA, ldda);
    call_close_void(&c);
}

void magmablas_ssymmetrize_tiles(magma_uplo_t uplo, magma_int_t m, float *dA, magma_int_t ldda, magma_int_t ntile,
        magma_int_t mstride, magma_int_t nstride, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssymmetrize_tiles"}, TYPE_S,
            "uplo m @dA ldda ntile mstride nstride queue", dA);
    queue_argument(&c, queue);
    api_symmetrize_tiles(&c, uplo, m, dA, ldda, ntile, mstride, nstride);
    call_close_void(&c);
}

void magmablas_dsymmetrize_tiles(magma_uplo_t uplo, magma_int_t m, double *dA, magma_int_t ldda, magma_int_t ntile,
        magma_int_t mstride, magma_int_t nstride, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsymmetrize_tiles"}, TYPE_D,
            "uplo m @dA ldda ntile mstride nstride queue", dA);
    queue_argument(&c, queue);
    api_symmetrize_tiles(&c, uplo, m, dA, ldda, ntile, mstride, nstride);
    call_close_void(&c);
}

void magmablas_csymmetrize_tiles(magma_uplo_t uplo, magma_int_t m, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t ntile, magma_int_t mstride, magma_int_t nstride, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_csymmetrize_tiles"}, TYPE_C,
            "uplo m @dA ldda ntile mstride nstride queue", dA);
    queue_argument(&c, queue);
    api_symmetrize_tiles(&c, uplo, m, dA, ldda, ntile, mstride, nstride);
    call_close_void(&c);
}

void magmablas_zsymmetrize_tiles(magma_uplo_t uplo, magma_int_t m, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t ntile, magma_int_t mstride, magma_int_t nstride, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zsymmetrize_tiles"}, TYPE_Z,
            "uplo m @dA ldda ntile mstride nstride queue", dA);
    queue_argument(&c, queue);
    api_symmetrize_tiles(&c, uplo, m, dA, ldda, ntile, mstride, nstride);
    call_close_void(&c);
}

void magmablas_slarfg(magma_int_t n, float *dalpha, float *dx, magma_int_t incx, float *dtau, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_slarfg"}, TYPE_S, "n @dalpha @dx incx @dtau queue", dalpha || dx || dtau);
    queue_argument(&c, queue);
    api_larfg(&c, n, dalpha, dx, incx, dtau);
    call_close_void(&c);
}

void magmablas_dlarfg(magma_int_t n, double *dalpha, double *dx, magma_int_t incx, double *dtau, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dlarfg"}, TYPE_D, "n @dalpha @dx incx @dtau queue", dalpha || dx || dtau);
    queue_argument(&c, queue);
    api_larfg(&c, n, dalpha, dx, incx, dtau);
    call_close_void(&c);
}

void magmablas_clarfg(magma_int_t n, magmaFloatComplex *dalpha, magmaFloatComplex *dx, magma_int_t incx,
        magmaFloatComplex *dtau, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_clarfg"}, TYPE_C, "n @dalpha @dx incx @dtau queue", dalpha || dx || dtau);
    queue_argument(&c, queue);
    api_larfg(&c, n, dalpha, dx, incx, dtau);
    call_close_void(&c);
}

void magmablas_zlarfg(magma_int_t n, magmaDoubleComplex *dalpha, magmaDoubleComplex *dx, magma_int_t incx,
        magmaDoubleComplex *dtau, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zlarfg"}, TYPE_Z, "n @dalpha @dx incx @dtau queue", dalpha || dx || dtau);
    queue_argument(&c, queue);
    api_larfg(&c, n, dalpha, dx, incx, dtau);
    call_close_void(&c);
}

void magmablas_slaswp(magma_int_t n, float *dAT, magma_int_t ldda, magma_int_t k1, magma_int_t k2,
        const magma_int_t *ipiv, magma_int_t inci, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_slaswp"}, TYPE_S, "n @dAT ldda k1 k2 ipiv inci queue", dAT);
    queue_argument(&c, queue);
    api_laswp(&c, n, dAT, ldda, k1, k2, ipiv, inci);
    call_close_void(&c);
}

void magmablas_dlaswp(magma_int_t n, double *dAT, magma_int_t ldda, magma_int_t k1, magma_int_t k2,
        const magma_int_t *ipiv, magma_int_t inci, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dlaswp"}, TYPE_D, "n @dAT ldda k1 k2 ipiv inci queue", dAT);
    queue_argument(&c, queue);
    api_laswp(&c, n, dAT, ldda, k1, k2, ipiv, inci);
    call_close_void(&c);
}

void magmablas_claswp(magma_int_t n, magmaFloatComplex *dAT, magma_int_t ldda, magma_int_t k1, magma_int_t k2,
        const magma_int_t *ipiv, magma_int_t inci, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_claswp"}, TYPE_C, "n @dAT ldda k1 k2 ipiv inci queue", dAT);
    queue_argument(&c, queue);
    api_laswp(&c, n, dAT, ldda, k1, k2, ipiv, inci);
    call_close_void(&c);
}

void magmablas_zlaswp(magma_int_t n, magmaDoubleComplex *dAT, magma_int_t ldda, magma_int_t k1, magma_int_t k2,
        const magma_int_t *ipiv, magma_int_t inci, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zlaswp"}, TYPE_Z, "n @dAT ldda k1 k2 ipiv inci queue", dAT);
    queue_argument(&c, queue);
    api_laswp(&c, n, dAT, ldda, k1, k2, ipiv, inci);
    call_close_void(&c);
}

float magmablas_slange(magma_norm_t norm, magma_int_t m, magma_int_t n, const float *dA, magma_int_t ldda,
        float *dwork, magma_int_t lwork, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_slange"}, TYPE_S, "norm m n @dA ldda @dwork lwork queue");
    queue_argument(&c, queue);
    scalar result = api_lange(&c, norm, m, n, dA, ldda);
    result = call_close_number(&c, result);
    return creal(result);
}

double magmablas_dlange(magma_norm_t norm, magma_int_t m, magma_int_t n, const double *dA, magma_int_t ldda,
        double *dwork, magma_int_t lwork, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_dlange"}, TYPE_D, "norm m n @dA ldda @dwork lwork queue");
    queue_argument(&c, queue);
    scalar result = api_lange(&c, norm, m, n, dA, ldda);
    result = call_close_number(&c, result);
    return creal(result);
}

float magmablas_clange(magma_norm_t norm, magma_int_t m, magma_int_t n, const magmaFloatComplex *dA,
        magma_int_t ldda, float *dwork, magma_int_t lwork, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_clange"}, TYPE_C, "norm m n @dA ldda @dwork lwork queue");
    queue_argument(&c, queue);
    scalar result = api_lange(&c, norm, m, n, dA, ldda);
    result = call_close_number(&c, result);
    return creal(result);
}

double magmablas_zlange(magma_norm_t norm, magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA,
        magma_int_t ldda, double *dwork, magma_int_t lwork, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_zlange"}, TYPE_Z, "norm m n @dA ldda @dwork lwork queue");
    queue_argument(&c, queue);
    scalar result = api_lange(&c, norm, m, n, dA, ldda);
    result = call_close_number(&c, result);
    return creal(result);
}

float magmablas_slansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const float *dA, magma_int_t ldda,
        float *dwork, magma_int_t lwork, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_slansy"}, TYPE_S, "norm uplo n @dA ldda @dwork lwork queue");
    queue_argument(&c, queue);
    scalar result = api_lanhe(&c, norm, uplo, n, dA, ldda);
    result = call_close_number(&c, result);
    return creal(result);
}

double magmablas_dlansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const double *dA, magma_int_t ldda,
        double *dwork, magma_int_t lwork, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_dlansy"}, TYPE_D, "norm uplo n @dA ldda @dwork lwork queue");
    queue_argument(&c, queue);
    scalar result = api_lanhe(&c, norm, uplo, n, dA, ldda);
    result = call_close_number(&c, result);
    return creal(result);
}

float magmablas_clanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const magmaFloatComplex *dA,
        magma_int_t ldda, float *dwork, magma_int_t lwork, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_clanhe"}, TYPE_C, "norm uplo n @dA ldda @dwork lwork queue");
    queue_argument(&c, queue);
    scalar result = api_lanhe(&c, norm, uplo, n, dA, ldda);
    result = call_close_number(&c, result);
    return creal(result);
}

double magmablas_zlanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const magmaDoubleComplex *dA,
        magma_int_t ldda, double *dwork, magma_int_t lwork, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_zlanhe"}, TYPE_Z, "norm uplo n @dA ldda @dwork lwork queue");
    queue_argument(&c, queue);
    scalar result = api_lanhe(&c, norm, uplo, n, dA, ldda);
    result = call_close_number(&c, result);
    return creal(result);
}

void magmablas_slag2d(magma_int_t m, magma_int_t n, const float *dA, magma_int_t ldda, double *dB, magma_int_t lddb,
        magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magmablas_slag2d"}, TYPE_S, "m n @dA ldda @dB lddb queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_lag2(&c, m, n, dA, ldda, dB, lddb);
    call_close(&c, result);
}

void magmablas_dlag2s(magma_int_t m, magma_int_t n, const double *dA, magma_int_t ldda, float *dB, magma_int_t lddb,
        magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magmablas_dlag2s"}, TYPE_D, "m n @dA ldda @dB lddb queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_lag2(&c, m, n, dA, ldda, dB, lddb);
    call_close(&c, result);
}

void magmablas_clag2z(magma_int_t m, magma_int_t n, const magmaFloatComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magmablas_clag2z"}, TYPE_C, "m n @dA ldda @dB lddb queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_lag2(&c, m, n, dA, ldda, dB, lddb);
    call_close(&c, result);
}

void magmablas_zlag2c(magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dB, magma_int_t lddb, magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magmablas_zlag2c"}, TYPE_Z, "m n @dA ldda @dB lddb queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_lag2(&c, m, n, dA, ldda, dB, lddb);
    call_close(&c, result);
}

void magmablas_slat2d(magma_uplo_t uplo, magma_int_t n, const float *dA, magma_int_t ldda, double *dB,
        magma_int_t lddb, magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magmablas_slat2d"}, TYPE_S, "uplo n @dA ldda @dB lddb queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_lat2(&c, uplo, n, dA, ldda, dB, lddb);
    call_close(&c, result);
}

void magmablas_dlat2s(magma_uplo_t uplo, magma_int_t n, const double *dA, magma_int_t ldda, float *dB,
        magma_int_t lddb, magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magmablas_dlat2s"}, TYPE_D, "uplo n @dA ldda @dB lddb queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_lat2(&c, uplo, n, dA, ldda, dB, lddb);
    call_close(&c, result);
}

void magmablas_clat2z(magma_uplo_t uplo, magma_int_t n, const magmaFloatComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magmablas_clat2z"}, TYPE_C, "uplo n @dA ldda @dB lddb queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_lat2(&c, uplo, n, dA, ldda, dB, lddb);
    call_close(&c, result);
}

void magmablas_zlat2c(magma_uplo_t uplo, magma_int_t n, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dB, magma_int_t lddb, magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magmablas_zlat2c"}, TYPE_Z, "uplo n @dA ldda @dB lddb queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_lat2(&c, uplo, n, dA, ldda, dB, lddb);
    call_close(&c, result);
}

void magmablasf_sgemm_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, float const *alpha, const float *const *dA, magma_int_t const *ldda,
        const float *const *dB, magma_int_t const *lddb, float const *beta, float *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_sgemm)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m, *n, *k,
            *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_dgemm_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, double const *alpha, const double *const *dA, magma_int_t const *ldda,
        const double *const *dB, magma_int_t const *lddb, double const *beta, double *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_dgemm)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m, *n, *k,
            *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_cgemm_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, const float *alpha, const magmaFloatComplex *const *dA, magma_int_t const *ldda,
        const magmaFloatComplex *const *dB, magma_int_t const *lddb, const float *beta, magmaFloatComplex *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_cgemm)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m, *n, *k,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, MAGMA_C_MAKE(beta[0], beta[1]), *dC, *lddc,
            *queue);
}

void magmablasf_zgemm_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, const double *alpha, const magmaDoubleComplex *const *dA, magma_int_t const *ldda,
        const magmaDoubleComplex *const *dB, magma_int_t const *lddb, const double *beta,
        magmaDoubleComplex *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_zgemm)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m, *n, *k,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]), *dC, *lddc,
            *queue);
}

void magmablasf_ssyrk_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        float const *alpha, float *const *dA, magma_int_t const *ldda, float const *beta, float *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_ssyrk)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k, *alpha,
            *dA, *ldda, *beta, *dC, *lddc, *queue);
}

void magmablasf_dsyrk_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        double const *alpha, double *const *dA, magma_int_t const *ldda, double const *beta, double *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_dsyrk)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k, *alpha,
            *dA, *ldda, *beta, *dC, *lddc, *queue);
}

void magmablasf_cherk_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        float const *alpha, magmaFloatComplex *const *dA, magma_int_t const *ldda, float const *beta,
        magmaFloatComplex *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_cherk)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k, *alpha,
            *dA, *ldda, *beta, *dC, *lddc, *queue);
}

void magmablasf_zherk_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        double const *alpha, magmaDoubleComplex *const *dA, magma_int_t const *ldda, double const *beta,
        magmaDoubleComplex *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_zherk)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k, *alpha,
            *dA, *ldda, *beta, *dC, *lddc, *queue);
}

void magmablasf_csyrk_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const float *alpha, magmaFloatComplex *const *dA, magma_int_t const *ldda, const float *beta,
        magmaFloatComplex *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_csyrk)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, MAGMA_C_MAKE(beta[0], beta[1]), *dC, *lddc, *queue);
}

void magmablasf_zsyrk_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const double *alpha, magmaDoubleComplex *const *dA, magma_int_t const *ldda, const double *beta,
        magmaDoubleComplex *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_zsyrk)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, MAGMA_Z_MAKE(beta[0], beta[1]), *dC, *lddc, *queue);
}

void magmablasf_ssyr2k_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        float const *alpha, float *const *dA, magma_int_t const *ldda, float *const *dB, magma_int_t const *lddb,
        float const *beta, float *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_ssyr2k)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k, *alpha,
            *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_dsyr2k_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        double const *alpha, double *const *dA, magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb,
        double const *beta, double *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_dsyr2k)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k, *alpha,
            *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_cher2k_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const float *alpha, magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *dB,
        magma_int_t const *lddb, float const *beta, magmaFloatComplex *const *dC, magma_int_t const *lddc,
        magma_queue_t const *queue)
{
    (magmablas_cher2k)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_zher2k_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const double *alpha, magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, double const *beta, magmaDoubleComplex *const *dC, magma_int_t const *lddc,
        magma_queue_t const *queue)
{
    (magmablas_zher2k)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_csyr2k_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const float *alpha, magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *dB,
        magma_int_t const *lddb, const float *beta, magmaFloatComplex *const *dC, magma_int_t const *lddc,
        magma_queue_t const *queue)
{
    (magmablas_csyr2k)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, MAGMA_C_MAKE(beta[0], beta[1]), *dC, *lddc,
            *queue);
}

void magmablasf_zsyr2k_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const double *alpha, magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, const double *beta, magmaDoubleComplex *const *dC, magma_int_t const *lddc,
        magma_queue_t const *queue)
{
    (magmablas_zsyr2k)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]), *dC, *lddc,
            *queue);
}

void magmablasf_strsm_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, float const *alpha, const float *const *dA,
        magma_int_t const *ldda, float *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_strsm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA, *ldda,
            *dB, *lddb, *queue);
}

void magmablasf_dtrsm_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, double const *alpha, const double *const *dA,
        magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_dtrsm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA, *ldda,
            *dB, *lddb, *queue);
}

void magmablasf_ctrsm_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const float *alpha, const magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magmaFloatComplex *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_ctrsm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_ztrsm_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const double *alpha, const magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magmaDoubleComplex *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_ztrsm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_strsm_work_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, float const *alpha, const float *const *dA,
        magma_int_t const *ldda, float *const *dB, magma_int_t const *lddb, float *const *dX,
        magma_int_t const *lddx, magma_int_t const *flag, float *const *d_dinvA, magma_int_t const *dinvA_length,
        magma_queue_t const *queue)
{
    (magmablas_strsm_work)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA, *ldda,
            *dB, *lddb, *dX, *lddx, *flag, *d_dinvA, *dinvA_length, *queue);
}

void magmablasf_dtrsm_work_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, double const *alpha, const double *const *dA,
        magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb, double *const *dX,
        magma_int_t const *lddx, magma_int_t const *flag, double *const *d_dinvA, magma_int_t const *dinvA_length,
        magma_queue_t const *queue)
{
    (magmablas_dtrsm_work)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA, *ldda,
            *dB, *lddb, *dX, *lddx, *flag, *d_dinvA, *dinvA_length, *queue);
}

void magmablasf_ctrsm_work_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const float *alpha, const magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magmaFloatComplex *const *dB, magma_int_t const *lddb, magmaFloatComplex *const *dX,
        magma_int_t const *lddx, magma_int_t const *flag, magmaFloatComplex *const *d_dinvA,
        magma_int_t const *dinvA_length, magma_queue_t const *queue)
{
    (magmablas_ctrsm_work)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *dX, *lddx, *flag, *d_dinvA, *dinvA_length,
            *queue);
}

void magmablasf_ztrsm_work_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const double *alpha, const magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magmaDoubleComplex *const *dB, magma_int_t const *lddb,
        magmaDoubleComplex *const *dX, magma_int_t const *lddx, magma_int_t const *flag,
        magmaDoubleComplex *const *d_dinvA, magma_int_t const *dinvA_length, magma_queue_t const *queue)
{
    (magmablas_ztrsm_work)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *dX, *lddx, *flag, *d_dinvA, *dinvA_length,
            *queue);
}

void magmablasf_strsm_outofplace_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, float const *alpha, const float *const *dA,
        magma_int_t const *ldda, float *const *dB, magma_int_t const *lddb, float *const *dX,
        magma_int_t const *lddx, magma_int_t const *flag, float *const *d_dinvA, magma_int_t const *dinvA_length,
        magma_queue_t const *queue)
{
    (magmablas_strsm_outofplace)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA, *ldda,
            *dB, *lddb, *dX, *lddx, *flag, *d_dinvA, *dinvA_length, *queue);
}

void magmablasf_dtrsm_outofplace_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, double const *alpha, const double *const *dA,
        magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb, double *const *dX,
        magma_int_t const *lddx, magma_int_t const *flag, double *const *d_dinvA, magma_int_t const *dinvA_length,
        magma_queue_t const *queue)
{
    (magmablas_dtrsm_outofplace)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA, *ldda,
            *dB, *lddb, *dX, *lddx, *flag, *d_dinvA, *dinvA_length, *queue);
}

void magmablasf_ctrsm_outofplace_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const float *alpha, const magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magmaFloatComplex *const *dB, magma_int_t const *lddb, magmaFloatComplex *const *dX,
        magma_int_t const *lddx, magma_int_t const *flag, magmaFloatComplex *const *d_dinvA,
        magma_int_t const *dinvA_length, magma_queue_t const *queue)
{
    (magmablas_ctrsm_outofplace)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *dX, *lddx, *flag, *d_dinvA, *dinvA_length,
            *queue);
}

void magmablasf_ztrsm_outofplace_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const double *alpha, const magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magmaDoubleComplex *const *dB, magma_int_t const *lddb,
        magmaDoubleComplex *const *dX, magma_int_t const *lddx, magma_int_t const *flag,
        magmaDoubleComplex *const *d_dinvA, magma_int_t const *dinvA_length, magma_queue_t const *queue)
{
    (magmablas_ztrsm_outofplace)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *dX, *lddx, *flag, *d_dinvA, *dinvA_length,
            *queue);
}

void magmablasf_strmm_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, float const *alpha, float *dA, magma_int_t const *ldda,
        float *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_strmm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, dA, *ldda,
            dB, *lddb, *queue);
}

void magmablasf_strmm_with_arrays(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, float const *alpha, float *const *dA, magma_int_t const *ldda,
        float *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_strmm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA, *ldda,
            *dB, *lddb, *queue);
}

void magmablasf_strmm_with_addresses(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, float const *alpha, float *const *dA, magma_int_t const *ldda,
        float *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_strmm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA, *ldda,
            *dB, *lddb, *queue);
}

void magmablasf_dtrmm_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, double const *alpha, double *dA, magma_int_t const *ldda,
        double *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_dtrmm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, dA, *ldda,
            dB, *lddb, *queue);
}

void magmablasf_dtrmm_with_arrays(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, double const *alpha, double *const *dA, magma_int_t const *ldda,
        double *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_dtrmm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA, *ldda,
            *dB, *lddb, *queue);
}

void magmablasf_dtrmm_with_addresses(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, double const *alpha, double *const *dA, magma_int_t const *ldda,
        double *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_dtrmm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA, *ldda,
            *dB, *lddb, *queue);
}

void magmablasf_ctrmm_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const float *alpha, magmaFloatComplex *dA,
        magma_int_t const *ldda, magmaFloatComplex *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_ctrmm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), dA, *ldda, dB, *lddb, *queue);
}

void magmablasf_ctrmm_with_arrays(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const float *alpha, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magmaFloatComplex *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_ctrmm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_ctrmm_with_addresses(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const float *alpha, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magmaFloatComplex *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_ctrmm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_ztrmm_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const double *alpha, magmaDoubleComplex *dA,
        magma_int_t const *ldda, magmaDoubleComplex *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_ztrmm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), dA, *ldda, dB, *lddb, *queue);
}

void magmablasf_ztrmm_with_arrays(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const double *alpha, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magmaDoubleComplex *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_ztrmm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_ztrmm_with_addresses(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const double *alpha, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magmaDoubleComplex *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_ztrmm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_slacpy_(const char *uplo, magma_int_t const *m, magma_int_t const *n, const float *const *dA,
        magma_int_t const *ldda, float *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_slacpy)(constant_from_letter("uplo", *uplo), *m, *n, *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_dlacpy_(const char *uplo, magma_int_t const *m, magma_int_t const *n, const double *const *dA,
        magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_dlacpy)(constant_from_letter("uplo", *uplo), *m, *n, *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_clacpy_(const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *dB,
        magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_clacpy)(constant_from_letter("uplo", *uplo), *m, *n, *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_zlacpy_(const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_zlacpy)(constant_from_letter("uplo", *uplo), *m, *n, *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_slaset_(const char *uplo, magma_int_t const *m, magma_int_t const *n, float const *offdiag,
        float const *diag, float *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magmablas_slaset)(constant_from_letter("uplo", *uplo), *m, *n, *offdiag, *diag, *dA, *ldda, *queue);
}

void magmablasf_dlaset_(const char *uplo, magma_int_t const *m, magma_int_t const *n, double const *offdiag,
        double const *diag, double *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magmablas_dlaset)(constant_from_letter("uplo", *uplo), *m, *n, *offdiag, *diag, *dA, *ldda, *queue);
}

void magmablasf_claset_(const char *uplo, magma_int_t const *m, magma_int_t const *n, const float *offdiag,
        const float *diag, magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magmablas_claset)(constant_from_letter("uplo", *uplo), *m, *n, MAGMA_C_MAKE(offdiag[0], offdiag[1]),
            MAGMA_C_MAKE(diag[0], diag[1]), *dA, *ldda, *queue);
}

void magmablasf_zlaset_(const char *uplo, magma_int_t const *m, magma_int_t const *n, const double *offdiag,
        const double *diag, magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magmablas_zlaset)(constant_from_letter("uplo", *uplo), *m, *n, MAGMA_Z_MAKE(offdiag[0], offdiag[1]),
            MAGMA_Z_MAKE(diag[0], diag[1]), *dA, *ldda, *queue);
}

void magmablasf_slaset_band_(const char *uplo, magma_int_t const *m, magma_int_t const *n, magma_int_t const *k,
        float const *offdiag, float const *diag, float *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue)
{
    (magmablas_slaset_band)(constant_from_letter("uplo", *uplo), *m, *n, *k, *offdiag, *diag, *dA, *ldda, *queue);
}

void magmablasf_dlaset_band_(const char *uplo, magma_int_t const *m, magma_int_t const *n, magma_int_t const *k,
        double const *offdiag, double const *diag, double *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue)
{
    (magmablas_dlaset_band)(constant_from_letter("uplo", *uplo), *m, *n, *k, *offdiag, *diag, *dA, *ldda, *queue);
}

void magmablasf_claset_band_(const char *uplo, magma_int_t const *m, magma_int_t const *n, magma_int_t const *k,
        const float *offdiag, const float *diag, magmaFloatComplex *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue)
{
    (magmablas_claset_band)(constant_from_letter("uplo", *uplo), *m, *n, *k, MAGMA_C_MAKE(offdiag[0], offdiag[1]),
            MAGMA_C_MAKE(diag[0], diag[1]), *dA, *ldda, *queue);
}

void magmablasf_zlaset_band_(const char *uplo, magma_int_t const *m, magma_int_t const *n, magma_int_t const *k,
        const double *offdiag, const double *diag, magmaDoubleComplex *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue)
{
    (magmablas_zlaset_band)(constant_from_letter("uplo", *uplo), *m, *n, *k, MAGMA_Z_MAKE(offdiag[0], offdiag[1]),
            MAGMA_Z_MAKE(diag[0], diag[1]), *dA, *ldda, *queue);
}

void magmablasf_slascl_(const char *type, magma_int_t const *kl, magma_int_t const *ku, float const *cfrom,
        float const *cto, magma_int_t const *m, magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue, magma_int_t *info)
{
    (magmablas_slascl)(constant_from_letter("uplo", *type), *kl, *ku, *cfrom, *cto, *m, *n, *dA, *ldda, *queue, info);
}

void magmablasf_dlascl_(const char *type, magma_int_t const *kl, magma_int_t const *ku, double const *cfrom,
        double const *cto, magma_int_t const *m, magma_int_t const *n, double *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue, magma_int_t *info)
{
    (magmablas_dlascl)(constant_from_letter("uplo", *type), *kl, *ku, *cfrom, *cto, *m, *n, *dA, *ldda, *queue, info);
}

void magmablasf_clascl_(const char *type, magma_int_t const *kl, magma_int_t const *ku, float const *cfrom,
        float const *cto, magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_queue_t const *queue, magma_int_t *info)
{
    (magmablas_clascl)(constant_from_letter("uplo", *type), *kl, *ku, *cfrom, *cto, *m, *n, *dA, *ldda, *queue, info);
}

void magmablasf_zlascl_(const char *type, magma_int_t const *kl, magma_int_t const *ku, double const *cfrom,
        double const *cto, magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_queue_t const *queue, magma_int_t *info)
{
    (magmablas_zlascl)(constant_from_letter("uplo", *type), *kl, *ku, *cfrom, *cto, *m, *n, *dA, *ldda, *queue, info);
}

void magmablasf_sgeadd_(magma_int_t const *m, magma_int_t const *n, float const *alpha, const float *const *dA,
        magma_int_t const *ldda, float *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_sgeadd)(*m, *n, *alpha, *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_dgeadd_(magma_int_t const *m, magma_int_t const *n, double const *alpha, const double *const *dA,
        magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_dgeadd)(*m, *n, *alpha, *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_cgeadd_(magma_int_t const *m, magma_int_t const *n, const float *alpha,
        const magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *dB,
        magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_cgeadd)(*m, *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_zgeadd_(magma_int_t const *m, magma_int_t const *n, const double *alpha,
        const magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_zgeadd)(*m, *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_sgeadd2_(magma_int_t const *m, magma_int_t const *n, float const *alpha, const float *const *dA,
        magma_int_t const *ldda, float const *beta, float *const *dB, magma_int_t const *lddb,
        magma_queue_t const *queue)
{
    (magmablas_sgeadd2)(*m, *n, *alpha, *dA, *ldda, *beta, *dB, *lddb, *queue);
}

void magmablasf_dgeadd2_(magma_int_t const *m, magma_int_t const *n, double const *alpha, const double *const *dA,
        magma_int_t const *ldda, double const *beta, double *const *dB, magma_int_t const *lddb,
        magma_queue_t const *queue)
{
    (magmablas_dgeadd2)(*m, *n, *alpha, *dA, *ldda, *beta, *dB, *lddb, *queue);
}

void magmablasf_cgeadd2_(magma_int_t const *m, magma_int_t const *n, const float *alpha,
        const magmaFloatComplex *const *dA, magma_int_t const *ldda, const float *beta, magmaFloatComplex *const *dB,
        magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_cgeadd2)(*m, *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, MAGMA_C_MAKE(beta[0], beta[1]), *dB,
            *lddb, *queue);
}

void magmablasf_zgeadd2_(magma_int_t const *m, magma_int_t const *n, const double *alpha,
        const magmaDoubleComplex *const *dA, magma_int_t const *ldda, const double *beta,
        magmaDoubleComplex *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magmablas_zgeadd2)(*m, *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, MAGMA_Z_MAKE(beta[0], beta[1]), *dB,
            *lddb, *queue);
}

void magmablasf_sgeam_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        float const *alpha, const float *const *dA, magma_int_t const *ldda, float const *beta,
        const float *const *dB, magma_int_t const *lddb, float *const *dC, magma_int_t const *lddc,
        magma_queue_t const *queue)
{
    (magmablas_sgeam)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m, *n,
            *alpha, *dA, *ldda, *beta, *dB, *lddb, *dC, *lddc, *queue);
}

void magmablasf_dgeam_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        double const *alpha, const double *const *dA, magma_int_t const *ldda, double const *beta,
        const double *const *dB, magma_int_t const *lddb, double *const *dC, magma_int_t const *lddc,
        magma_queue_t const *queue)
{
    (magmablas_dgeam)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m, *n,
            *alpha, *dA, *ldda, *beta, *dB, *lddb, *dC, *lddc, *queue);
}

void magmablasf_cgeam_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        const float *alpha, const magmaFloatComplex *const *dA, magma_int_t const *ldda, const float *beta,
        const magmaFloatComplex *const *dB, magma_int_t const *lddb, magmaFloatComplex *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_cgeam)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, MAGMA_C_MAKE(beta[0], beta[1]), *dB, *lddb, *dC, *lddc,
            *queue);
}

void magmablasf_zgeam_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        const double *alpha, const magmaDoubleComplex *const *dA, magma_int_t const *ldda, const double *beta,
        const magmaDoubleComplex *const *dB, magma_int_t const *lddb, magmaDoubleComplex *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_zgeam)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, MAGMA_Z_MAKE(beta[0], beta[1]), *dB, *lddb, *dC, *lddc,
            *queue);
}

void magmablasf_stranspose_(magma_int_t const *m, magma_int_t const *n, const float *const *dA,
        magma_int_t const *ldda, float *const *dAT, magma_int_t const *lddat, magma_queue_t const *queue)
{
    (magmablas_stranspose)(*m, *n, *dA, *ldda, *dAT, *lddat, *queue);
}

void magmablasf_dtranspose_(magma_int_t const *m, magma_int_t const *n, const double *const *dA,
        magma_int_t const *ldda, double *const *dAT, magma_int_t const *lddat, magma_queue_t const *queue)
{
    (magmablas_dtranspose)(*m, *n, *dA, *ldda, *dAT, *lddat, *queue);
}

void magmablasf_ctranspose_(magma_int_t const *m, magma_int_t const *n, const magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magmaFloatComplex *const *dAT, magma_int_t const *lddat, magma_queue_t const *queue)
{
    (magmablas_ctranspose)(*m, *n, *dA, *ldda, *dAT, *lddat, *queue);
}

void magmablasf_ztranspose_(magma_int_t const *m, magma_int_t const *n, const magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magmaDoubleComplex *const *dAT, magma_int_t const *lddat, magma_queue_t const *queue)
{
    (magmablas_ztranspose)(*m, *n, *dA, *ldda, *dAT, *lddat, *queue);
}

void magmablasf_ctranspose_conj_(magma_int_t const *m, magma_int_t const *n, const magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magmaFloatComplex *const *dAT, magma_int_t const *lddat, magma_queue_t const *queue)
{
    (magmablas_ctranspose_conj)(*m, *n, *dA, *ldda, *dAT, *lddat, *queue);
}

void magmablasf_ztranspose_conj_(magma_int_t const *m, magma_int_t const *n, const magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magmaDoubleComplex *const *dAT, magma_int_t const *lddat, magma_queue_t const *queue)
{
    (magmablas_ztranspose_conj)(*m, *n, *dA, *ldda, *dAT, *lddat, *queue);
}

void magmablasf_stranspose_inplace_(magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue)
{
    (magmablas_stranspose_inplace)(*n, *dA, *ldda, *queue);
}

void magmablasf_dtranspose_inplace_(magma_int_t const *n, double *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue)
{
    (magmablas_dtranspose_inplace)(*n, *dA, *ldda, *queue);
}

void magmablasf_ctranspose_inplace_(magma_int_t const *n, magmaFloatComplex *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue)
{
    (magmablas_ctranspose_inplace)(*n, *dA, *ldda, *queue);
}

void magmablasf_ztranspose_inplace_(magma_int_t const *n, magmaDoubleComplex *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue)
{
    (magmablas_ztranspose_inplace)(*n, *dA, *ldda, *queue);
}

void magmablasf_ctranspose_conj_inplace_(magma_int_t const *n, magmaFloatComplex *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue)
{
    (magmablas_ctranspose_conj_inplace)(*n, *dA, *ldda, *queue);
}

void magmablasf_ztranspose_conj_inplace_(magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magmablas_ztranspose_conj_inplace)(*n, *dA, *ldda, *queue);
}

void magmablasf_ssymmetrize_(const char *uplo, magma_int_t const *m, float *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue)
{
    (magmablas_ssymmetrize)(constant_from_letter("uplo", *uplo), *m, *dA, *ldda, *queue);
}

void magmablasf_dsymmetrize_(const char *uplo, magma_int_t const *m, double *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue)
{
    (magmablas_dsymmetrize)(constant_from_letter("uplo", *uplo), *m, *dA, *ldda, *queue);
}

void magmablasf_csymmetrize_(const char *uplo, magma_int_t const *m, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magmablas_csymmetrize)(constant_from_letter("uplo", *uplo), *m, *dA, *ldda, *queue);
}

void magmablasf_zsymmetrize_(const char *uplo, magma_int_t const *m, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magmablas_zsymmetrize)(constant_from_letter("uplo", *uplo), *m, *dA, *ldda, *queue);
}

void magmablasf_ssymmetrize_tiles_(const char *uplo, magma_int_t const *m, float *const *dA, magma_int_t const *ldda,
        magma_int_t const *ntile, magma_int_t const *mstride, magma_int_t const *nstride, magma_queue_t const *queue)
{
    (magmablas_ssymmetrize_tiles)(constant_from_letter("uplo", *uplo), *m, *dA, *ldda, *ntile, *mstride, *nstride,
            *queue);
}

void magmablasf_dsymmetrize_tiles_(const char *uplo, magma_int_t const *m, double *const *dA,
        magma_int_t const *ldda, magma_int_t const *ntile, magma_int_t const *mstride, magma_int_t const *nstride,
        magma_queue_t const *queue)
{
    (magmablas_dsymmetrize_tiles)(constant_from_letter("uplo", *uplo), *m, *dA, *ldda, *ntile, *mstride, *nstride,
            *queue);
}

void magmablasf_csymmetrize_tiles_(const char *uplo, magma_int_t const *m, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t const *ntile, magma_int_t const *mstride, magma_int_t const *nstride,
        magma_queue_t const *queue)
{
    (magmablas_csymmetrize_tiles)(constant_from_letter("uplo", *uplo), *m, *dA, *ldda, *ntile, *mstride, *nstride,
            *queue);
}

void magmablasf_zsymmetrize_tiles_(const char *uplo, magma_int_t const *m, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t const *ntile, magma_int_t const *mstride, magma_int_t const *nstride,
        magma_queue_t const *queue)
{
    (magmablas_zsymmetrize_tiles)(constant_from_letter("uplo", *uplo), *m, *dA, *ldda, *ntile, *mstride, *nstride,
            *queue);
}

void magmablasf_slarfg_(magma_int_t const *n, float *const *dalpha, float *const *dx, magma_int_t const *incx,
        float *const *dtau, magma_queue_t const *queue)
{
    (magmablas_slarfg)(*n, *dalpha, *dx, *incx, *dtau, *queue);
}

void magmablasf_dlarfg_(magma_int_t const *n, double *const *dalpha, double *const *dx, magma_int_t const *incx,
        double *const *dtau, magma_queue_t const *queue)
{
    (magmablas_dlarfg)(*n, *dalpha, *dx, *incx, *dtau, *queue);
}

void magmablasf_clarfg_(magma_int_t const *n, magmaFloatComplex *const *dalpha, magmaFloatComplex *const *dx,
        magma_int_t const *incx, magmaFloatComplex *const *dtau, magma_queue_t const *queue)
{
    (magmablas_clarfg)(*n, *dalpha, *dx, *incx, *dtau, *queue);
}

void magmablasf_zlarfg_(magma_int_t const *n, magmaDoubleComplex *const *dalpha, magmaDoubleComplex *const *dx,
        magma_int_t const *incx, magmaDoubleComplex *const *dtau, magma_queue_t const *queue)
{
    (magmablas_zlarfg)(*n, *dalpha, *dx, *incx, *dtau, *queue);
}

void magmablasf_slaswp_(magma_int_t const *n, float *const *dAT, magma_int_t const *ldda, magma_int_t const *k1,
        magma_int_t const *k2, const magma_int_t *ipiv, magma_int_t const *inci, magma_queue_t const *queue)
{
    (magmablas_slaswp)(*n, *dAT, *ldda, *k1, *k2, ipiv, *inci, *queue);
}

void magmablasf_dlaswp_(magma_int_t const *n, double *const *dAT, magma_int_t const *ldda, magma_int_t const *k1,
        magma_int_t const *k2, const magma_int_t *ipiv, magma_int_t const *inci, magma_queue_t const *queue)
{
    (magmablas_dlaswp)(*n, *dAT, *ldda, *k1, *k2, ipiv, *inci, *queue);
}

void magmablasf_claswp_(magma_int_t const *n, magmaFloatComplex *const *dAT, magma_int_t const *ldda,
        magma_int_t const *k1, magma_int_t const *k2, const magma_int_t *ipiv, magma_int_t const *inci,
        magma_queue_t const *queue)
{
    (magmablas_claswp)(*n, *dAT, *ldda, *k1, *k2, ipiv, *inci, *queue);
}

void magmablasf_zlaswp_(magma_int_t const *n, magmaDoubleComplex *const *dAT, magma_int_t const *ldda,
        magma_int_t const *k1, magma_int_t const *k2, const magma_int_t *ipiv, magma_int_t const *inci,
        magma_queue_t const *queue)
{
    (magmablas_zlaswp)(*n, *dAT, *ldda, *k1, *k2, ipiv, *inci, *queue);
}

float magmablasf_slange_(const char *norm, magma_int_t const *m, magma_int_t const *n, const float *const *dA,
        magma_int_t const *ldda, float *const *dwork, magma_int_t const *lwork, magma_queue_t const *queue)
{
    return (magmablas_slange)(constant_from_letter("norm", *norm), *m, *n, *dA, *ldda, *dwork, *lwork, *queue);
}

double magmablasf_dlange_(const char *norm, magma_int_t const *m, magma_int_t const *n, const double *const *dA,
        magma_int_t const *ldda, double *const *dwork, magma_int_t const *lwork, magma_queue_t const *queue)
{
    return (magmablas_dlange)(constant_from_letter("norm", *norm), *m, *n, *dA, *ldda, *dwork, *lwork, *queue);
}

float magmablasf_clange_(const char *norm, magma_int_t const *m, magma_int_t const *n,
        const magmaFloatComplex *const *dA, magma_int_t const *ldda, float *const *dwork, magma_int_t const *lwork,
        magma_queue_t const *queue)
{
    return (magmablas_clange)(constant_from_letter("norm", *norm), *m, *n, *dA, *ldda, *dwork, *lwork, *queue);
}

double magmablasf_zlange_(const char *norm, magma_int_t const *m, magma_int_t const *n,
        const magmaDoubleComplex *const *dA, magma_int_t const *ldda, double *const *dwork, magma_int_t const *lwork,
        magma_queue_t const *queue)
{
    return (magmablas_zlange)(constant_from_letter("norm", *norm), *m, *n, *dA, *ldda, *dwork, *lwork, *queue);
}

float magmablasf_slansy_(const char *norm, const char *uplo, magma_int_t const *n, const float *const *dA,
        magma_int_t const *ldda, float *const *dwork, magma_int_t const *lwork, magma_queue_t const *queue)
{
    return (magmablas_slansy)(constant_from_letter("norm", *norm), constant_from_letter("uplo", *uplo), *n, *dA,
            *ldda, *dwork, *lwork, *queue);
}

double magmablasf_dlansy_(const char *norm, const char *uplo, magma_int_t const *n, const double *const *dA,
        magma_int_t const *ldda, double *const *dwork, magma_int_t const *lwork, magma_queue_t const *queue)
{
    return (magmablas_dlansy)(constant_from_letter("norm", *norm), constant_from_letter("uplo", *uplo), *n, *dA,
            *ldda, *dwork, *lwork, *queue);
}

float magmablasf_clanhe_(const char *norm, const char *uplo, magma_int_t const *n,
        const magmaFloatComplex *const *dA, magma_int_t const *ldda, float *const *dwork, magma_int_t const *lwork,
        magma_queue_t const *queue)
{
    return (magmablas_clanhe)(constant_from_letter("norm", *norm), constant_from_letter("uplo", *uplo), *n, *dA,
            *ldda, *dwork, *lwork, *queue);
}

double magmablasf_zlanhe_(const char *norm, const char *uplo, magma_int_t const *n,
        const magmaDoubleComplex *const *dA, magma_int_t const *ldda, double *const *dwork, magma_int_t const *lwork,
        magma_queue_t const *queue)
{
    return (magmablas_zlanhe)(constant_from_letter("norm", *norm), constant_from_letter("uplo", *uplo), *n, *dA,
            *ldda, *dwork, *lwork, *queue);
}

void magmablasf_slag2d_(magma_int_t const *m, magma_int_t const *n, const float *const *dA, magma_int_t const *ldda,
        double *const *dB, magma_int_t const *lddb, magma_queue_t const *queue, magma_int_t *info)
{
    (magmablas_slag2d)(*m, *n, *dA, *ldda, *dB, *lddb, *queue, info);
}

void magmablasf_dlag2s_(magma_int_t const *m, magma_int_t const *n, const double *const *dA, magma_int_t const *ldda,
        float *const *dB, magma_int_t const *lddb, magma_queue_t const *queue, magma_int_t *info)
{
    (magmablas_dlag2s)(*m, *n, *dA, *ldda, *dB, *lddb, *queue, info);
}

void magmablasf_clag2z_(magma_int_t const *m, magma_int_t const *n, const magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magmaDoubleComplex *const *dB, magma_int_t const *lddb, magma_queue_t const *queue,
        magma_int_t *info)
{
    (magmablas_clag2z)(*m, *n, *dA, *ldda, *dB, *lddb, *queue, info);
}

void magmablasf_zlag2c_(magma_int_t const *m, magma_int_t const *n, const magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magmaFloatComplex *const *dB, magma_int_t const *lddb, magma_queue_t const *queue,
        magma_int_t *info)
{
    (magmablas_zlag2c)(*m, *n, *dA, *ldda, *dB, *lddb, *queue, info);
}

void magmablasf_slat2d_(const char *uplo, magma_int_t const *n, const float *const *dA, magma_int_t const *ldda,
        double *const *dB, magma_int_t const *lddb, magma_queue_t const *queue, magma_int_t *info)
{
    (magmablas_slat2d)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *dB, *lddb, *queue, info);
}

void magmablasf_dlat2s_(const char *uplo, magma_int_t const *n, const double *const *dA, magma_int_t const *ldda,
        float *const *dB, magma_int_t const *lddb, magma_queue_t const *queue, magma_int_t *info)
{
    (magmablas_dlat2s)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *dB, *lddb, *queue, info);
}

void magmablasf_clat2z_(const char *uplo, magma_int_t const *n, const magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magmaDoubleComplex *const *dB, magma_int_t const *lddb, magma_queue_t const *queue,
        magma_int_t *info)
{
    (magmablas_clat2z)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *dB, *lddb, *queue, info);
}

void magmablasf_zlat2c_(const char *uplo, magma_int_t const *n, const magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magmaFloatComplex *const *dB, magma_int_t const *lddb, magma_queue_t const *queue,
        magma_int_t *info)
{
    (magmablas_zlat2c)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *dB, *lddb, *queue, info);
}
