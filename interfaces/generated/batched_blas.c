/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/drivers/batched.h"

void magmablas_sgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        float alpha, const float *const *dA_array, magma_int_t ldda, const float *const *dB_array, magma_int_t lddb,
        float beta, float **dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemm_batched"}, TYPE_S,
            "transA transB m n k alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, SAME(m, 3), SAME(n, 4), SAME(k, 5), alpha, LISTED(dA_array, 7),
            SAME(ldda, 8), LISTED(dB_array, 9), SAME(lddb, 10), beta, LISTED(dC_array, 12), SAME(lddc, 13),
            INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_dgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        double alpha, const double *const *dA_array, magma_int_t ldda, const double *const *dB_array,
        magma_int_t lddb, double beta, double **dC_array, magma_int_t lddc, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemm_batched"}, TYPE_D,
            "transA transB m n k alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, SAME(m, 3), SAME(n, 4), SAME(k, 5), alpha, LISTED(dA_array, 7),
            SAME(ldda, 8), LISTED(dB_array, 9), SAME(lddb, 10), beta, LISTED(dC_array, 12), SAME(lddc, 13),
            INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_cgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemm_batched"}, TYPE_C,
            "transA transB m n k alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, SAME(m, 3), SAME(n, 4), SAME(k, 5), SCALAR_OF(alpha), LISTED(dA_array, 7),
            SAME(ldda, 8), LISTED(dB_array, 9), SAME(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12),
            SAME(lddc, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_zgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t lddb, magmaDoubleComplex beta,
        magmaDoubleComplex **dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemm_batched"}, TYPE_Z,
            "transA transB m n k alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, SAME(m, 3), SAME(n, 4), SAME(k, 5), SCALAR_OF(alpha), LISTED(dA_array, 7),
            SAME(ldda, 8), LISTED(dB_array, 9), SAME(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12),
            SAME(lddc, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magma_sgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        float alpha, const float *const *dA_array, magma_int_t ldda, const float *const *dB_array, magma_int_t lddb,
        float beta, float **dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_sgemm_batched"}, TYPE_S,
            "transA transB m n k alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, SAME(m, 3), SAME(n, 4), SAME(k, 5), alpha, LISTED(dA_array, 7),
            SAME(ldda, 8), LISTED(dB_array, 9), SAME(lddb, 10), beta, LISTED(dC_array, 12), SAME(lddc, 13),
            INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magma_dgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        double alpha, const double *const *dA_array, magma_int_t ldda, const double *const *dB_array,
        magma_int_t lddb, double beta, double **dC_array, magma_int_t lddc, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dgemm_batched"}, TYPE_D,
            "transA transB m n k alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, SAME(m, 3), SAME(n, 4), SAME(k, 5), alpha, LISTED(dA_array, 7),
            SAME(ldda, 8), LISTED(dB_array, 9), SAME(lddb, 10), beta, LISTED(dC_array, 12), SAME(lddc, 13),
            INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magma_cgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_cgemm_batched"}, TYPE_C,
            "transA transB m n k alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, SAME(m, 3), SAME(n, 4), SAME(k, 5), SCALAR_OF(alpha), LISTED(dA_array, 7),
            SAME(ldda, 8), LISTED(dB_array, 9), SAME(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12),
            SAME(lddc, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magma_zgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t lddb, magmaDoubleComplex beta,
        magmaDoubleComplex **dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zgemm_batched"}, TYPE_Z,
            "transA transB m n k alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, SAME(m, 3), SAME(n, 4), SAME(k, 5), SCALAR_OF(alpha), LISTED(dA_array, 7),
            SAME(ldda, 8), LISTED(dB_array, 9), SAME(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12),
            SAME(lddc, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_sgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
        magma_int_t k, float alpha, const float *dA, magma_int_t ldda, magma_int_t strideA, const float *dB,
        magma_int_t lddb, magma_int_t strideB, float beta, float *dC, magma_int_t lddc, magma_int_t strideC,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemm_batched_strided"}, TYPE_S,
            "transA transB m n k alpha @dA ldda strideA @dB lddb strideB beta @dC lddc strideC batchCount queue", dC);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, SAME(m, 3), SAME(n, 4), SAME(k, 5), alpha, STRIDED(dA, 7, strideA, 9),
            SAME(ldda, 8), STRIDED(dB, 10, strideB, 12), SAME(lddb, 11), beta, STRIDED(dC, 14, strideC, 16),
            SAME(lddc, 15), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_dgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
        magma_int_t k, double alpha, const double *dA, magma_int_t ldda, magma_int_t strideA, const double *dB,
        magma_int_t lddb, magma_int_t strideB, double beta, double *dC, magma_int_t lddc, magma_int_t strideC,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemm_batched_strided"}, TYPE_D,
            "transA transB m n k alpha @dA ldda strideA @dB lddb strideB beta @dC lddc strideC batchCount queue", dC);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, SAME(m, 3), SAME(n, 4), SAME(k, 5), alpha, STRIDED(dA, 7, strideA, 9),
            SAME(ldda, 8), STRIDED(dB, 10, strideB, 12), SAME(lddb, 11), beta, STRIDED(dC, 14, strideC, 16),
            SAME(lddc, 15), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_cgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
        magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda, magma_int_t strideA,
        const magmaFloatComplex *dB, magma_int_t lddb, magma_int_t strideB, magmaFloatComplex beta,
        magmaFloatComplex *dC, magma_int_t lddc, magma_int_t strideC, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemm_batched_strided"}, TYPE_C,
            "transA transB m n k alpha @dA ldda strideA @dB lddb strideB beta @dC lddc strideC batchCount queue", dC);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, SAME(m, 3), SAME(n, 4), SAME(k, 5), SCALAR_OF(alpha),
            STRIDED(dA, 7, strideA, 9), SAME(ldda, 8), STRIDED(dB, 10, strideB, 12), SAME(lddb, 11),
            SCALAR_OF(beta), STRIDED(dC, 14, strideC, 16), SAME(lddc, 15), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_zgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
        magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex *dA, magma_int_t ldda, magma_int_t strideA,
        const magmaDoubleComplex *dB, magma_int_t lddb, magma_int_t strideB, magmaDoubleComplex beta,
        magmaDoubleComplex *dC, magma_int_t lddc, magma_int_t strideC, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemm_batched_strided"}, TYPE_Z,
            "transA transB m n k alpha @dA ldda strideA @dB lddb strideB beta @dC lddc strideC batchCount queue", dC);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, SAME(m, 3), SAME(n, 4), SAME(k, 5), SCALAR_OF(alpha),
            STRIDED(dA, 7, strideA, 9), SAME(ldda, 8), STRIDED(dB, 10, strideB, 12), SAME(lddb, 11),
            SCALAR_OF(beta), STRIDED(dC, 14, strideC, 16), SAME(lddc, 15), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_sgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha,
        const float *const *dA_array, magma_int_t ldda, const float *const *dx_array, magma_int_t incx, float beta,
        float **dy_array, magma_int_t incy, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemv_batched"}, TYPE_S,
            "trans m n alpha @dA_array ldda @dx_array incx beta @dy_array incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, SAME(m, 2), SAME(n, 3), alpha, LISTED(dA_array, 5), SAME(ldda, 6),
            LISTED(dx_array, 7), SAME(incx, 8), beta, LISTED(dy_array, 10), SAME(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha,
        const double *const *dA_array, magma_int_t ldda, const double *const *dx_array, magma_int_t incx,
        double beta, double **dy_array, magma_int_t incy, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemv_batched"}, TYPE_D,
            "trans m n alpha @dA_array ldda @dx_array incx beta @dy_array incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, SAME(m, 2), SAME(n, 3), alpha, LISTED(dA_array, 5), SAME(ldda, 6),
            LISTED(dx_array, 7), SAME(incx, 8), beta, LISTED(dy_array, 10), SAME(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_cgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *const *dA_array, magma_int_t ldda, const magmaFloatComplex *const *dx_array,
        magma_int_t incx, magmaFloatComplex beta, magmaFloatComplex **dy_array, magma_int_t incy,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemv_batched"}, TYPE_C,
            "trans m n alpha @dA_array ldda @dx_array incx beta @dy_array incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, SAME(m, 2), SAME(n, 3), SCALAR_OF(alpha), LISTED(dA_array, 5), SAME(ldda, 6),
            LISTED(dx_array, 7), SAME(incx, 8), SCALAR_OF(beta), LISTED(dy_array, 10), SAME(incy, 11),
            INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_zgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *const *dA_array, magma_int_t ldda, const magmaDoubleComplex *const *dx_array,
        magma_int_t incx, magmaDoubleComplex beta, magmaDoubleComplex **dy_array, magma_int_t incy,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemv_batched"}, TYPE_Z,
            "trans m n alpha @dA_array ldda @dx_array incx beta @dy_array incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, SAME(m, 2), SAME(n, 3), SCALAR_OF(alpha), LISTED(dA_array, 5), SAME(ldda, 6),
            LISTED(dx_array, 7), SAME(incx, 8), SCALAR_OF(beta), LISTED(dy_array, 10), SAME(incy, 11),
            INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_sgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha, const float *dA,
        magma_int_t ldda, magma_int_t strideA, const float *dx, magma_int_t incx, magma_int_t stridex, float beta,
        float *dy, magma_int_t incy, magma_int_t stridey, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemv_batched_strided"}, TYPE_S,
            "trans m n alpha @dA ldda strideA @dx incx stridex beta @dy incy stridey batchCount queue", dy);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, SAME(m, 2), SAME(n, 3), alpha, STRIDED(dA, 5, strideA, 7), SAME(ldda, 6),
            STRIDED(dx, 8, stridex, 10), SAME(incx, 9), beta, STRIDED(dy, 12, stridey, 14), SAME(incy, 13),
            INTEGER(batchCount, 15));
    call_close_void(&c);
}

void magmablas_dgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha,
        const double *dA, magma_int_t ldda, magma_int_t strideA, const double *dx, magma_int_t incx,
        magma_int_t stridex, double beta, double *dy, magma_int_t incy, magma_int_t stridey, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemv_batched_strided"}, TYPE_D,
            "trans m n alpha @dA ldda strideA @dx incx stridex beta @dy incy stridey batchCount queue", dy);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, SAME(m, 2), SAME(n, 3), alpha, STRIDED(dA, 5, strideA, 7), SAME(ldda, 6),
            STRIDED(dx, 8, stridex, 10), SAME(incx, 9), beta, STRIDED(dy, 12, stridey, 14), SAME(incy, 13),
            INTEGER(batchCount, 15));
    call_close_void(&c);
}

void magmablas_cgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, magma_int_t strideA, const magmaFloatComplex *dx,
        magma_int_t incx, magma_int_t stridex, magmaFloatComplex beta, magmaFloatComplex *dy, magma_int_t incy,
        magma_int_t stridey, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemv_batched_strided"}, TYPE_C,
            "trans m n alpha @dA ldda strideA @dx incx stridex beta @dy incy stridey batchCount queue", dy);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, SAME(m, 2), SAME(n, 3), SCALAR_OF(alpha), STRIDED(dA, 5, strideA, 7), SAME(ldda, 6),
            STRIDED(dx, 8, stridex, 10), SAME(incx, 9), SCALAR_OF(beta), STRIDED(dy, 12, stridey, 14),
            SAME(incy, 13), INTEGER(batchCount, 15));
    call_close_void(&c);
}

void magmablas_zgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, magma_int_t strideA, const magmaDoubleComplex *dx,
        magma_int_t incx, magma_int_t stridex, magmaDoubleComplex beta, magmaDoubleComplex *dy, magma_int_t incy,
        magma_int_t stridey, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemv_batched_strided"}, TYPE_Z,
            "trans m n alpha @dA ldda strideA @dx incx stridex beta @dy incy stridey batchCount queue", dy);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, SAME(m, 2), SAME(n, 3), SCALAR_OF(alpha), STRIDED(dA, 5, strideA, 7), SAME(ldda, 6),
            STRIDED(dx, 8, stridex, 10), SAME(incx, 9), SCALAR_OF(beta), STRIDED(dy, 12, stridey, 14),
            SAME(incy, 13), INTEGER(batchCount, 15));
    call_close_void(&c);
}

void magmablas_ssymv_batched(magma_uplo_t uplo, magma_int_t n, float alpha, float **dA_array, magma_int_t ldda,
        float **dx_array, magma_int_t incx, float beta, float **dy_array, magma_int_t incy, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssymv_batched"}, TYPE_S,
            "uplo n alpha @dA_array ldda @dx_array incx beta @dy_array incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, SAME(n, 2), alpha, LISTED(dA_array, 4), SAME(ldda, 5), LISTED(dx_array, 6),
            SAME(incx, 7), beta, LISTED(dy_array, 9), SAME(incy, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_dsymv_batched(magma_uplo_t uplo, magma_int_t n, double alpha, double **dA_array, magma_int_t ldda,
        double **dx_array, magma_int_t incx, double beta, double **dy_array, magma_int_t incy,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsymv_batched"}, TYPE_D,
            "uplo n alpha @dA_array ldda @dx_array incx beta @dy_array incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, SAME(n, 2), alpha, LISTED(dA_array, 4), SAME(ldda, 5), LISTED(dx_array, 6),
            SAME(incx, 7), beta, LISTED(dy_array, 9), SAME(incy, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_chemv_batched(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex **dA_array,
        magma_int_t ldda, magmaFloatComplex **dx_array, magma_int_t incx, magmaFloatComplex beta,
        magmaFloatComplex **dy_array, magma_int_t incy, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_chemv_batched"}, TYPE_C,
            "uplo n alpha @dA_array ldda @dx_array incx beta @dy_array incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, SAME(n, 2), SCALAR_OF(alpha), LISTED(dA_array, 4), SAME(ldda, 5),
            LISTED(dx_array, 6), SAME(incx, 7), SCALAR_OF(beta), LISTED(dy_array, 9), SAME(incy, 10),
            INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_zhemv_batched(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
        magmaDoubleComplex **dA_array, magma_int_t ldda, magmaDoubleComplex **dx_array, magma_int_t incx,
        magmaDoubleComplex beta, magmaDoubleComplex **dy_array, magma_int_t incy, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zhemv_batched"}, TYPE_Z,
            "uplo n alpha @dA_array ldda @dx_array incx beta @dy_array incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, SAME(n, 2), SCALAR_OF(alpha), LISTED(dA_array, 4), SAME(ldda, 5),
            LISTED(dx_array, 6), SAME(incx, 7), SCALAR_OF(beta), LISTED(dy_array, 9), SAME(incy, 10),
            INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_strsv_batched(magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t n,
        float **dA_array, magma_int_t ldda, float **dB_array, magma_int_t incb, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsv_batched"}, TYPE_S,
            "uplo transA diag n @dA_array ldda @dB_array incb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_trsv_batched(&c, uplo, transA, diag, n, dA_array, ldda, dB_array, incb, batchCount);
    call_close_void(&c);
}

void magmablas_dtrsv_batched(magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t n,
        double **dA_array, magma_int_t ldda, double **dB_array, magma_int_t incb, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsv_batched"}, TYPE_D,
            "uplo transA diag n @dA_array ldda @dB_array incb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_trsv_batched(&c, uplo, transA, diag, n, dA_array, ldda, dB_array, incb, batchCount);
    call_close_void(&c);
}

void magmablas_ctrsv_batched(magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t n,
        magmaFloatComplex **dA_array, magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t incb,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsv_batched"}, TYPE_C,
            "uplo transA diag n @dA_array ldda @dB_array incb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_trsv_batched(&c, uplo, transA, diag, n, dA_array, ldda, dB_array, incb, batchCount);
    call_close_void(&c);
}

void magmablas_ztrsv_batched(magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t n,
        magmaDoubleComplex **dA_array, magma_int_t ldda, magmaDoubleComplex **dB_array, magma_int_t incb,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsv_batched"}, TYPE_Z,
            "uplo transA diag n @dA_array ldda @dB_array incb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_trsv_batched(&c, uplo, transA, diag, n, dA_array, ldda, dB_array, incb, batchCount);
    call_close_void(&c);
}

void magmablas_ssymm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, float alpha,
        float **dA_array, magma_int_t ldda, float **dB_array, magma_int_t lddb, float beta, float **dC_array,
        magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssymm_batched"}, TYPE_S,
            "side uplo m n alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, SAME(m, 3), SAME(n, 4), alpha, LISTED(dA_array, 6), SAME(ldda, 7),
            LISTED(dB_array, 8), SAME(lddb, 9), beta, LISTED(dC_array, 11), SAME(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_dsymm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, double alpha,
        double **dA_array, magma_int_t ldda, double **dB_array, magma_int_t lddb, double beta, double **dC_array,
        magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsymm_batched"}, TYPE_D,
            "side uplo m n alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, SAME(m, 3), SAME(n, 4), alpha, LISTED(dA_array, 6), SAME(ldda, 7),
            LISTED(dB_array, 8), SAME(lddb, 9), beta, LISTED(dC_array, 11), SAME(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_chemm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
        magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t ldda, magmaFloatComplex **dB_array,
        magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex **dC_array, magma_int_t lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_chemm_batched"}, TYPE_C,
            "side uplo m n alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, SAME(m, 3), SAME(n, 4), SCALAR_OF(alpha), LISTED(dA_array, 6), SAME(ldda, 7),
            LISTED(dB_array, 8), SAME(lddb, 9), SCALAR_OF(beta), LISTED(dC_array, 11), SAME(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_zhemm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
        magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t ldda, magmaDoubleComplex **dB_array,
        magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex **dC_array, magma_int_t lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zhemm_batched"}, TYPE_Z,
            "side uplo m n alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, SAME(m, 3), SAME(n, 4), SCALAR_OF(alpha), LISTED(dA_array, 6), SAME(ldda, 7),
            LISTED(dB_array, 8), SAME(lddb, 9), SCALAR_OF(beta), LISTED(dC_array, 11), SAME(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_ssyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        const float *const *dA_array, magma_int_t ldda, float beta, float **dC_array, magma_int_t lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssyrk_batched"}, TYPE_S,
            "uplo trans n k alpha @dA_array ldda beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, SAME(n, 3), SAME(k, 4), alpha, LISTED(dA_array, 6),
            SAME(ldda, 7), beta, LISTED(dC_array, 9), SAME(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_dsyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        const double *const *dA_array, magma_int_t ldda, double beta, double **dC_array, magma_int_t lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsyrk_batched"}, TYPE_D,
            "uplo trans n k alpha @dA_array ldda beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, SAME(n, 3), SAME(k, 4), alpha, LISTED(dA_array, 6),
            SAME(ldda, 7), beta, LISTED(dC_array, 9), SAME(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_cherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        const magmaFloatComplex *const *dA_array, magma_int_t ldda, float beta, magmaFloatComplex **dC_array,
        magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cherk_batched"}, TYPE_C,
            "uplo trans n k alpha @dA_array ldda beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, SAME(n, 3), SAME(k, 4), alpha, LISTED(dA_array, 6),
            SAME(ldda, 7), beta, LISTED(dC_array, 9), SAME(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_zherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        const magmaDoubleComplex *const *dA_array, magma_int_t ldda, double beta, magmaDoubleComplex **dC_array,
        magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zherk_batched"}, TYPE_Z,
            "uplo trans n k alpha @dA_array ldda beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, SAME(n, 3), SAME(k, 4), alpha, LISTED(dA_array, 6),
            SAME(ldda, 7), beta, LISTED(dC_array, 9), SAME(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magma_ssyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        const float *const *dA_array, magma_int_t ldda, float beta, float **dC_array, magma_int_t lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_ssyrk_batched"}, TYPE_S,
            "uplo trans n k alpha @dA_array ldda beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, SAME(n, 3), SAME(k, 4), alpha, LISTED(dA_array, 6),
            SAME(ldda, 7), beta, LISTED(dC_array, 9), SAME(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magma_dsyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        const double *const *dA_array, magma_int_t ldda, double beta, double **dC_array, magma_int_t lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dsyrk_batched"}, TYPE_D,
            "uplo trans n k alpha @dA_array ldda beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, SAME(n, 3), SAME(k, 4), alpha, LISTED(dA_array, 6),
            SAME(ldda, 7), beta, LISTED(dC_array, 9), SAME(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magma_cherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        const magmaFloatComplex *const *dA_array, magma_int_t ldda, float beta, magmaFloatComplex **dC_array,
        magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_cherk_batched"}, TYPE_C,
            "uplo trans n k alpha @dA_array ldda beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, SAME(n, 3), SAME(k, 4), alpha, LISTED(dA_array, 6),
            SAME(ldda, 7), beta, LISTED(dC_array, 9), SAME(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magma_zherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        const magmaDoubleComplex *const *dA_array, magma_int_t ldda, double beta, magmaDoubleComplex **dC_array,
        magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zherk_batched"}, TYPE_Z,
            "uplo trans n k alpha @dA_array ldda beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, SAME(n, 3), SAME(k, 4), alpha, LISTED(dA_array, 6),
            SAME(ldda, 7), beta, LISTED(dC_array, 9), SAME(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_csyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t ldda, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_csyrk_batched"}, TYPE_C,
            "uplo trans n k alpha @dA_array ldda beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, SYMMETRIC, uplo, trans, SAME(n, 3), SAME(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            SAME(ldda, 7), SCALAR_OF(beta), LISTED(dC_array, 9), SAME(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_zsyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t ldda,
        magmaDoubleComplex beta, magmaDoubleComplex **dC_array, magma_int_t lddc, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zsyrk_batched"}, TYPE_Z,
            "uplo trans n k alpha @dA_array ldda beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, SYMMETRIC, uplo, trans, SAME(n, 3), SAME(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            SAME(ldda, 7), SCALAR_OF(beta), LISTED(dC_array, 9), SAME(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_ssyr2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        const float *const *dA_array, magma_int_t ldda, const float *const *dB_array, magma_int_t lddb, float beta,
        float **dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssyr2k_batched"}, TYPE_S,
            "uplo trans n k alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, SAME(n, 3), SAME(k, 4), alpha, LISTED(dA_array, 6),
            SAME(ldda, 7), LISTED(dB_array, 8), SAME(lddb, 9), beta, LISTED(dC_array, 11), SAME(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_dsyr2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        const double *const *dA_array, magma_int_t ldda, const double *const *dB_array, magma_int_t lddb,
        double beta, double **dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsyr2k_batched"}, TYPE_D,
            "uplo trans n k alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, SAME(n, 3), SAME(k, 4), alpha, LISTED(dA_array, 6),
            SAME(ldda, 7), LISTED(dB_array, 8), SAME(lddb, 9), beta, LISTED(dC_array, 11), SAME(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_cher2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t lddb, float beta, magmaFloatComplex **dC_array,
        magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cher2k_batched"}, TYPE_C,
            "uplo trans n k alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, SAME(n, 3), SAME(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            SAME(ldda, 7), LISTED(dB_array, 8), SAME(lddb, 9), beta, LISTED(dC_array, 11), SAME(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_zher2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t lddb, double beta, magmaDoubleComplex **dC_array,
        magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zher2k_batched"}, TYPE_Z,
            "uplo trans n k alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, SAME(n, 3), SAME(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            SAME(ldda, 7), LISTED(dB_array, 8), SAME(lddb, 9), beta, LISTED(dC_array, 11), SAME(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_csyr2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_csyr2k_batched"}, TYPE_C,
            "uplo trans n k alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, SYMMETRIC, uplo, trans, SAME(n, 3), SAME(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            SAME(ldda, 7), LISTED(dB_array, 8), SAME(lddb, 9), SCALAR_OF(beta), LISTED(dC_array, 11),
            SAME(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_zsyr2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t lddb, magmaDoubleComplex beta,
        magmaDoubleComplex **dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zsyr2k_batched"}, TYPE_Z,
            "uplo trans n k alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, SYMMETRIC, uplo, trans, SAME(n, 3), SAME(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            SAME(ldda, 7), LISTED(dB_array, 8), SAME(lddb, 9), SCALAR_OF(beta), LISTED(dC_array, 11),
            SAME(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_strmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, float alpha, float **dA_array, magma_int_t ldda, float **dB_array,
        magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strmm_batched"}, TYPE_S,
            "side uplo transA diag m n alpha @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, SAME(m, 5), SAME(n, 6), alpha,
            LISTED(dA_array, 8), SAME(ldda, 9), LISTED(dB_array, 10), SAME(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dtrmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, double alpha, double **dA_array, magma_int_t ldda, double **dB_array,
        magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrmm_batched"}, TYPE_D,
            "side uplo transA diag m n alpha @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, SAME(m, 5), SAME(n, 6), alpha,
            LISTED(dA_array, 8), SAME(ldda, 9), LISTED(dB_array, 10), SAME(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ctrmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t ldda,
        magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrmm_batched"}, TYPE_C,
            "side uplo transA diag m n alpha @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, SAME(m, 5), SAME(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), SAME(ldda, 9), LISTED(dB_array, 10), SAME(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ztrmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t ldda,
        magmaDoubleComplex **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrmm_batched"}, TYPE_Z,
            "side uplo transA diag m n alpha @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, SAME(m, 5), SAME(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), SAME(ldda, 9), LISTED(dB_array, 10), SAME(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_strsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, float alpha, float **dA_array, magma_int_t ldda, float **dB_array,
        magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_batched"}, TYPE_S,
            "side uplo transA diag m n alpha @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, SAME(m, 5), SAME(n, 6), alpha, LISTED(dA_array, 8),
            SAME(ldda, 9), LISTED(dB_array, 10), SAME(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dtrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, double alpha, double **dA_array, magma_int_t ldda, double **dB_array,
        magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_batched"}, TYPE_D,
            "side uplo transA diag m n alpha @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, SAME(m, 5), SAME(n, 6), alpha, LISTED(dA_array, 8),
            SAME(ldda, 9), LISTED(dB_array, 10), SAME(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ctrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t ldda,
        magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_batched"}, TYPE_C,
            "side uplo transA diag m n alpha @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, SAME(m, 5), SAME(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), SAME(ldda, 9), LISTED(dB_array, 10), SAME(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ztrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t ldda,
        magmaDoubleComplex **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_batched"}, TYPE_Z,
            "side uplo transA diag m n alpha @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, SAME(m, 5), SAME(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), SAME(ldda, 9), LISTED(dB_array, 10), SAME(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_strsm_inv_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, float alpha, float **dA_array, magma_int_t ldda, float **dB_array,
        magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_inv_batched"}, TYPE_S,
            "side uplo transA diag m n alpha @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, SAME(m, 5), SAME(n, 6), alpha, LISTED(dA_array, 8),
            SAME(ldda, 9), LISTED(dB_array, 10), SAME(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dtrsm_inv_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, double alpha, double **dA_array, magma_int_t ldda, double **dB_array,
        magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_inv_batched"}, TYPE_D,
            "side uplo transA diag m n alpha @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, SAME(m, 5), SAME(n, 6), alpha, LISTED(dA_array, 8),
            SAME(ldda, 9), LISTED(dB_array, 10), SAME(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ctrsm_inv_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t ldda,
        magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_inv_batched"}, TYPE_C,
            "side uplo transA diag m n alpha @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, SAME(m, 5), SAME(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), SAME(ldda, 9), LISTED(dB_array, 10), SAME(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ztrsm_inv_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t ldda,
        magmaDoubleComplex **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_inv_batched"}, TYPE_Z,
            "side uplo transA diag m n alpha @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, SAME(m, 5), SAME(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), SAME(ldda, 9), LISTED(dB_array, 10), SAME(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_strsm_inv_work_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t flag, magma_int_t m, magma_int_t n, float alpha, float **dA_array, magma_int_t ldda,
        float **dB_array, magma_int_t lddb, float **dX_array, magma_int_t lddx, float **dinvA_array,
        magma_int_t dinvA_length, float **dA_displ, float **dB_displ, float **dX_displ, float **dinvA_displ,
        magma_int_t resetozero, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_inv_work_batched"}, TYPE_S,
            "side uplo transA diag flag m n alpha @dA_array ldda @dB_array lddb @dX_array lddx @dinvA_array dinvA_length @dA_displ @dB_displ @dX_displ @dinvA_displ resetozero batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, SAME(m, 6), SAME(n, 7), alpha, LISTED(dA_array, 9),
            SAME(ldda, 10), LISTED(dB_array, 11), SAME(lddb, 12), INTEGER(batchCount, 22));
    call_close_void(&c);
}

void magmablas_dtrsm_inv_work_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t flag, magma_int_t m, magma_int_t n, double alpha, double **dA_array, magma_int_t ldda,
        double **dB_array, magma_int_t lddb, double **dX_array, magma_int_t lddx, double **dinvA_array,
        magma_int_t dinvA_length, double **dA_displ, double **dB_displ, double **dX_displ, double **dinvA_displ,
        magma_int_t resetozero, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_inv_work_batched"}, TYPE_D,
            "side uplo transA diag flag m n alpha @dA_array ldda @dB_array lddb @dX_array lddx @dinvA_array dinvA_length @dA_displ @dB_displ @dX_displ @dinvA_displ resetozero batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, SAME(m, 6), SAME(n, 7), alpha, LISTED(dA_array, 9),
            SAME(ldda, 10), LISTED(dB_array, 11), SAME(lddb, 12), INTEGER(batchCount, 22));
    call_close_void(&c);
}

void magmablas_ctrsm_inv_work_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t flag, magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex **dA_array,
        magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb, magmaFloatComplex **dX_array,
        magma_int_t lddx, magmaFloatComplex **dinvA_array, magma_int_t dinvA_length, magmaFloatComplex **dA_displ,
        magmaFloatComplex **dB_displ, magmaFloatComplex **dX_displ, magmaFloatComplex **dinvA_displ,
        magma_int_t resetozero, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_inv_work_batched"}, TYPE_C,
            "side uplo transA diag flag m n alpha @dA_array ldda @dB_array lddb @dX_array lddx @dinvA_array dinvA_length @dA_displ @dB_displ @dX_displ @dinvA_displ resetozero batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, SAME(m, 6), SAME(n, 7), SCALAR_OF(alpha),
            LISTED(dA_array, 9), SAME(ldda, 10), LISTED(dB_array, 11), SAME(lddb, 12), INTEGER(batchCount, 22));
    call_close_void(&c);
}

void magmablas_ztrsm_inv_work_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t flag, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex **dA_array,
        magma_int_t ldda, magmaDoubleComplex **dB_array, magma_int_t lddb, magmaDoubleComplex **dX_array,
        magma_int_t lddx, magmaDoubleComplex **dinvA_array, magma_int_t dinvA_length, magmaDoubleComplex **dA_displ,
        magmaDoubleComplex **dB_displ, magmaDoubleComplex **dX_displ, magmaDoubleComplex **dinvA_displ,
        magma_int_t resetozero, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_inv_work_batched"}, TYPE_Z,
            "side uplo transA diag flag m n alpha @dA_array ldda @dB_array lddb @dX_array lddx @dinvA_array dinvA_length @dA_displ @dB_displ @dX_displ @dinvA_displ resetozero batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, SAME(m, 6), SAME(n, 7), SCALAR_OF(alpha),
            LISTED(dA_array, 9), SAME(ldda, 10), LISTED(dB_array, 11), SAME(lddb, 12), INTEGER(batchCount, 22));
    call_close_void(&c);
}

void magmablas_strsm_inv_outofplace_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t flag, magma_int_t m, magma_int_t n, float alpha, float **dA_array,
        magma_int_t ldda, float **dB_array, magma_int_t lddb, float **dX_array, magma_int_t lddx,
        float **dinvA_array, magma_int_t dinvA_length, float **dA_displ, float **dB_displ, float **dX_displ,
        float **dinvA_displ, magma_int_t resetozero, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_inv_outofplace_batched"}, TYPE_S,
            "side uplo transA diag flag m n alpha @dA_array ldda @dB_array lddb @dX_array lddx @dinvA_array dinvA_length @dA_displ @dB_displ @dX_displ @dinvA_displ resetozero batchCount queue",
            dX_array);
    queue_argument(&c, queue);
    api_trsm_batched_into(&c, side, uplo, transA, diag, SAME(m, 6), SAME(n, 7), alpha, LISTED(dA_array, 9),
            SAME(ldda, 10), LISTED(dB_array, 11), SAME(lddb, 12), LISTED(dX_array, 13), SAME(lddx, 14),
            INTEGER(batchCount, 22));
    call_close_void(&c);
}

void magmablas_dtrsm_inv_outofplace_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t flag, magma_int_t m, magma_int_t n, double alpha, double **dA_array,
        magma_int_t ldda, double **dB_array, magma_int_t lddb, double **dX_array, magma_int_t lddx,
        double **dinvA_array, magma_int_t dinvA_length, double **dA_displ, double **dB_displ, double **dX_displ,
        double **dinvA_displ, magma_int_t resetozero, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_inv_outofplace_batched"}, TYPE_D,
            "side uplo transA diag flag m n alpha @dA_array ldda @dB_array lddb @dX_array lddx @dinvA_array dinvA_length @dA_displ @dB_displ @dX_displ @dinvA_displ resetozero batchCount queue",
            dX_array);
    queue_argument(&c, queue);
    api_trsm_batched_into(&c, side, uplo, transA, diag, SAME(m, 6), SAME(n, 7), alpha, LISTED(dA_array, 9),
            SAME(ldda, 10), LISTED(dB_array, 11), SAME(lddb, 12), LISTED(dX_array, 13), SAME(lddx, 14),
            INTEGER(batchCount, 22));
    call_close_void(&c);
}

void magmablas_ctrsm_inv_outofplace_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t flag, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        magmaFloatComplex **dA_array, magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb,
        magmaFloatComplex **dX_array, magma_int_t lddx, magmaFloatComplex **dinvA_array, magma_int_t dinvA_length,
        magmaFloatComplex **dA_displ, magmaFloatComplex **dB_displ, magmaFloatComplex **dX_displ,
        magmaFloatComplex **dinvA_displ, magma_int_t resetozero, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_inv_outofplace_batched"}, TYPE_C,
            "side uplo transA diag flag m n alpha @dA_array ldda @dB_array lddb @dX_array lddx @dinvA_array dinvA_length @dA_displ @dB_displ @dX_displ @dinvA_displ resetozero batchCount queue",
            dX_array);
    queue_argument(&c, queue);
    api_trsm_batched_into(&c, side, uplo, transA, diag, SAME(m, 6), SAME(n, 7), SCALAR_OF(alpha),
            LISTED(dA_array, 9), SAME(ldda, 10), LISTED(dB_array, 11), SAME(lddb, 12), LISTED(dX_array, 13),
            SAME(lddx, 14), INTEGER(batchCount, 22));
    call_close_void(&c);
}

void magmablas_ztrsm_inv_outofplace_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t flag, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
        magmaDoubleComplex **dA_array, magma_int_t ldda, magmaDoubleComplex **dB_array, magma_int_t lddb,
        magmaDoubleComplex **dX_array, magma_int_t lddx, magmaDoubleComplex **dinvA_array, magma_int_t dinvA_length,
        magmaDoubleComplex **dA_displ, magmaDoubleComplex **dB_displ, magmaDoubleComplex **dX_displ,
        magmaDoubleComplex **dinvA_displ, magma_int_t resetozero, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_inv_outofplace_batched"}, TYPE_Z,
            "side uplo transA diag flag m n alpha @dA_array ldda @dB_array lddb @dX_array lddx @dinvA_array dinvA_length @dA_displ @dB_displ @dX_displ @dinvA_displ resetozero batchCount queue",
            dX_array);
    queue_argument(&c, queue);
    api_trsm_batched_into(&c, side, uplo, transA, diag, SAME(m, 6), SAME(n, 7), SCALAR_OF(alpha),
            LISTED(dA_array, 9), SAME(ldda, 10), LISTED(dB_array, 11), SAME(lddb, 12), LISTED(dX_array, 13),
            SAME(lddx, 14), INTEGER(batchCount, 22));
    call_close_void(&c);
}

void magmablas_slacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const float *const *dA_array,
        magma_int_t ldda, float **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_slacpy_batched"}, TYPE_S,
            "uplo m n @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_lacpy_batched(&c, uplo, SAME(m, 2), SAME(n, 3), LISTED(dA_array, 4), SAME(ldda, 5), LISTED(dB_array, 6),
            SAME(lddb, 7), INTEGER(batchCount, 8));
    call_close_void(&c);
}

void magmablas_dlacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const double *const *dA_array,
        magma_int_t ldda, double **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dlacpy_batched"}, TYPE_D,
            "uplo m n @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_lacpy_batched(&c, uplo, SAME(m, 2), SAME(n, 3), LISTED(dA_array, 4), SAME(ldda, 5), LISTED(dB_array, 6),
            SAME(lddb, 7), INTEGER(batchCount, 8));
    call_close_void(&c);
}

void magmablas_clacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
        const magmaFloatComplex *const *dA_array, magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_clacpy_batched"}, TYPE_C,
            "uplo m n @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_lacpy_batched(&c, uplo, SAME(m, 2), SAME(n, 3), LISTED(dA_array, 4), SAME(ldda, 5), LISTED(dB_array, 6),
            SAME(lddb, 7), INTEGER(batchCount, 8));
    call_close_void(&c);
}

void magmablas_zlacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
        const magmaDoubleComplex *const *dA_array, magma_int_t ldda, magmaDoubleComplex **dB_array, magma_int_t lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zlacpy_batched"}, TYPE_Z,
            "uplo m n @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_lacpy_batched(&c, uplo, SAME(m, 2), SAME(n, 3), LISTED(dA_array, 4), SAME(ldda, 5), LISTED(dB_array, 6),
            SAME(lddb, 7), INTEGER(batchCount, 8));
    call_close_void(&c);
}

void magmablas_slaset_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n, float offdiag, float diag,
        float **dA_array, magma_int_t ldda, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_slaset_batched"}, TYPE_S,
            "uplo m n offdiag diag @dA_array ldda batchCount queue", dA_array);
    queue_argument(&c, queue);
    api_laset_batched(&c, uplo, SAME(m, 2), SAME(n, 3), offdiag, diag, LISTED(dA_array, 6), SAME(ldda, 7),
            INTEGER(batchCount, 8));
    call_close_void(&c);
}

void magmablas_dlaset_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n, double offdiag, double diag,
        double **dA_array, magma_int_t ldda, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dlaset_batched"}, TYPE_D,
            "uplo m n offdiag diag @dA_array ldda batchCount queue", dA_array);
    queue_argument(&c, queue);
    api_laset_batched(&c, uplo, SAME(m, 2), SAME(n, 3), offdiag, diag, LISTED(dA_array, 6), SAME(ldda, 7),
            INTEGER(batchCount, 8));
    call_close_void(&c);
}

void magmablas_claset_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex offdiag,
        magmaFloatComplex diag, magmaFloatComplex **dA_array, magma_int_t ldda, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_claset_batched"}, TYPE_C,
            "uplo m n offdiag diag @dA_array ldda batchCount queue", dA_array);
    queue_argument(&c, queue);
    api_laset_batched(&c, uplo, SAME(m, 2), SAME(n, 3), SCALAR_OF(offdiag), SCALAR_OF(diag), LISTED(dA_array, 6),
            SAME(ldda, 7), INTEGER(batchCount, 8));
    call_close_void(&c);
}

void magmablas_zlaset_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex offdiag,
        magmaDoubleComplex diag, magmaDoubleComplex **dA_array, magma_int_t ldda, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zlaset_batched"}, TYPE_Z,
            "uplo m n offdiag diag @dA_array ldda batchCount queue", dA_array);
    queue_argument(&c, queue);
    api_laset_batched(&c, uplo, SAME(m, 2), SAME(n, 3), SCALAR_OF(offdiag), SCALAR_OF(diag), LISTED(dA_array, 6),
            SAME(ldda, 7), INTEGER(batchCount, 8));
    call_close_void(&c);
}

void magmablas_sgeadd_batched(magma_int_t m, magma_int_t n, float alpha, const float *const *dA_array,
        magma_int_t ldda, float **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgeadd_batched"}, TYPE_S,
            "m n alpha @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_geadd_batched(&c, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount);
    call_close_void(&c);
}

void magmablas_dgeadd_batched(magma_int_t m, magma_int_t n, double alpha, const double *const *dA_array,
        magma_int_t ldda, double **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgeadd_batched"}, TYPE_D,
            "m n alpha @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_geadd_batched(&c, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount);
    call_close_void(&c);
}

void magmablas_cgeadd_batched(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *const *dA_array, magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgeadd_batched"}, TYPE_C,
            "m n alpha @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_geadd_batched(&c, m, n, SCALAR_OF(alpha), dA_array, ldda, dB_array, lddb, batchCount);
    call_close_void(&c);
}

void magmablas_zgeadd_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *const *dA_array, magma_int_t ldda, magmaDoubleComplex **dB_array, magma_int_t lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgeadd_batched"}, TYPE_Z,
            "m n alpha @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_geadd_batched(&c, m, n, SCALAR_OF(alpha), dA_array, ldda, dB_array, lddb, batchCount);
    call_close_void(&c);
}

void magmablas_stranspose_batched(magma_int_t m, magma_int_t n, float **dA_array, magma_int_t ldda,
        float **dAT_array, magma_int_t lddat, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_stranspose_batched"}, TYPE_S,
            "m n @dA_array ldda @dAT_array lddat batchCount queue", dAT_array);
    queue_argument(&c, queue);
    api_transpose_batched(&c, SYMMETRIC, m, n, dA_array, ldda, dAT_array, lddat, batchCount);
    call_close_void(&c);
}

void magmablas_dtranspose_batched(magma_int_t m, magma_int_t n, double **dA_array, magma_int_t ldda,
        double **dAT_array, magma_int_t lddat, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtranspose_batched"}, TYPE_D,
            "m n @dA_array ldda @dAT_array lddat batchCount queue", dAT_array);
    queue_argument(&c, queue);
    api_transpose_batched(&c, SYMMETRIC, m, n, dA_array, ldda, dAT_array, lddat, batchCount);
    call_close_void(&c);
}

void magmablas_ctranspose_batched(magma_int_t m, magma_int_t n, magmaFloatComplex **dA_array, magma_int_t ldda,
        magmaFloatComplex **dAT_array, magma_int_t lddat, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctranspose_batched"}, TYPE_C,
            "m n @dA_array ldda @dAT_array lddat batchCount queue", dAT_array);
    queue_argument(&c, queue);
    api_transpose_batched(&c, SYMMETRIC, m, n, dA_array, ldda, dAT_array, lddat, batchCount);
    call_close_void(&c);
}

void magmablas_ztranspose_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex **dA_array, magma_int_t ldda,
        magmaDoubleComplex **dAT_array, magma_int_t lddat, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztranspose_batched"}, TYPE_Z,
            "m n @dA_array ldda @dAT_array lddat batchCount queue", dAT_array);
    queue_argument(&c, queue);
    api_transpose_batched(&c, SYMMETRIC, m, n, dA_array, ldda, dAT_array, lddat, batchCount);
    call_close_void(&c);
}

void magmablas_ctranspose_conj_batched(magma_int_t m, magma_int_t n, magmaFloatComplex **dA_array, magma_int_t ldda,
        magmaFloatComplex **dAT_array, magma_int_t lddat, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctranspose_conj_batched"}, TYPE_C,
            "m n @dA_array ldda @dAT_array lddat batchCount queue", dAT_array);
    queue_argument(&c, queue);
    api_transpose_batched(&c, HERMITIAN, m, n, dA_array, ldda, dAT_array, lddat, batchCount);
    call_close_void(&c);
}

void magmablas_ztranspose_conj_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex **dA_array, magma_int_t ldda,
        magmaDoubleComplex **dAT_array, magma_int_t lddat, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztranspose_conj_batched"}, TYPE_Z,
            "m n @dA_array ldda @dAT_array lddat batchCount queue", dAT_array);
    queue_argument(&c, queue);
    api_transpose_batched(&c, HERMITIAN, m, n, dA_array, ldda, dAT_array, lddat, batchCount);
    call_close_void(&c);
}

void magmablasf_sgemm_batched_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, float const *alpha, const float *const *const *dA_array, magma_int_t const *ldda,
        const float *const *const *dB_array, magma_int_t const *lddb, float const *beta, float **const *dC_array,
        magma_int_t const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_sgemm_batched)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m,
            *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_dgemm_batched_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, double const *alpha, const double *const *const *dA_array, magma_int_t const *ldda,
        const double *const *const *dB_array, magma_int_t const *lddb, double const *beta, double **const *dC_array,
        magma_int_t const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dgemm_batched)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m,
            *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_cgemm_batched_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, const float *alpha, const magmaFloatComplex *const *const *dA_array,
        magma_int_t const *ldda, const magmaFloatComplex *const *const *dB_array, magma_int_t const *lddb,
        const float *beta, magmaFloatComplex **const *dC_array, magma_int_t const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_cgemm_batched)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m,
            *n, *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zgemm_batched_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, const double *alpha, const magmaDoubleComplex *const *const *dA_array,
        magma_int_t const *ldda, const magmaDoubleComplex *const *const *dB_array, magma_int_t const *lddb,
        const double *beta, magmaDoubleComplex **const *dC_array, magma_int_t const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zgemm_batched)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m,
            *n, *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *queue);
}

void magmaf_sgemm_batched_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, float const *alpha, const float *const *const *dA_array, magma_int_t const *ldda,
        const float *const *const *dB_array, magma_int_t const *lddb, float const *beta, float **const *dC_array,
        magma_int_t const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magma_sgemm_batched)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m, *n,
            *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmaf_dgemm_batched_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, double const *alpha, const double *const *const *dA_array, magma_int_t const *ldda,
        const double *const *const *dB_array, magma_int_t const *lddb, double const *beta, double **const *dC_array,
        magma_int_t const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magma_dgemm_batched)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m, *n,
            *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmaf_cgemm_batched_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, const float *alpha, const magmaFloatComplex *const *const *dA_array,
        magma_int_t const *ldda, const magmaFloatComplex *const *const *dB_array, magma_int_t const *lddb,
        const float *beta, magmaFloatComplex **const *dC_array, magma_int_t const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magma_cgemm_batched)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m, *n,
            *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *queue);
}

void magmaf_zgemm_batched_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, const double *alpha, const magmaDoubleComplex *const *const *dA_array,
        magma_int_t const *ldda, const magmaDoubleComplex *const *const *dB_array, magma_int_t const *lddb,
        const double *beta, magmaDoubleComplex **const *dC_array, magma_int_t const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magma_zgemm_batched)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m, *n,
            *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_sgemm_batched_strided_(const char *transA, const char *transB, magma_int_t const *m,
        magma_int_t const *n, magma_int_t const *k, float const *alpha, const float *const *dA,
        magma_int_t const *ldda, magma_int_t const *strideA, const float *const *dB, magma_int_t const *lddb,
        magma_int_t const *strideB, float const *beta, float *const *dC, magma_int_t const *lddc,
        magma_int_t const *strideC, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_sgemm_batched_strided)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, *alpha, *dA, *ldda, *strideA, *dB, *lddb, *strideB,
            *beta, *dC, *lddc, *strideC, *batchCount, *queue);
}

void magmablasf_dgemm_batched_strided_(const char *transA, const char *transB, magma_int_t const *m,
        magma_int_t const *n, magma_int_t const *k, double const *alpha, const double *const *dA,
        magma_int_t const *ldda, magma_int_t const *strideA, const double *const *dB, magma_int_t const *lddb,
        magma_int_t const *strideB, double const *beta, double *const *dC, magma_int_t const *lddc,
        magma_int_t const *strideC, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dgemm_batched_strided)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, *alpha, *dA, *ldda, *strideA, *dB, *lddb, *strideB,
            *beta, *dC, *lddc, *strideC, *batchCount, *queue);
}

void magmablasf_cgemm_batched_strided_(const char *transA, const char *transB, magma_int_t const *m,
        magma_int_t const *n, magma_int_t const *k, const float *alpha, const magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t const *strideA, const magmaFloatComplex *const *dB,
        magma_int_t const *lddb, magma_int_t const *strideB, const float *beta, magmaFloatComplex *const *dC,
        magma_int_t const *lddc, magma_int_t const *strideC, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_cgemm_batched_strided)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda,
            *strideA, *dB, *lddb, *strideB, MAGMA_C_MAKE(beta[0], beta[1]), *dC, *lddc, *strideC, *batchCount,
            *queue);
}

void magmablasf_zgemm_batched_strided_(const char *transA, const char *transB, magma_int_t const *m,
        magma_int_t const *n, magma_int_t const *k, const double *alpha, const magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t const *strideA, const magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, magma_int_t const *strideB, const double *beta, magmaDoubleComplex *const *dC,
        magma_int_t const *lddc, magma_int_t const *strideC, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_zgemm_batched_strided)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda,
            *strideA, *dB, *lddb, *strideB, MAGMA_Z_MAKE(beta[0], beta[1]), *dC, *lddc, *strideC, *batchCount,
            *queue);
}

void magmablasf_sgemv_batched_(const char *trans, magma_int_t const *m, magma_int_t const *n, float const *alpha,
        const float *const *const *dA_array, magma_int_t const *ldda, const float *const *const *dx_array,
        magma_int_t const *incx, float const *beta, float **const *dy_array, magma_int_t const *incy,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_sgemv_batched)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda, *dx_array,
            *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_dgemv_batched_(const char *trans, magma_int_t const *m, magma_int_t const *n, double const *alpha,
        const double *const *const *dA_array, magma_int_t const *ldda, const double *const *const *dx_array,
        magma_int_t const *incx, double const *beta, double **const *dy_array, magma_int_t const *incy,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dgemv_batched)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda, *dx_array,
            *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_cgemv_batched_(const char *trans, magma_int_t const *m, magma_int_t const *n, const float *alpha,
        const magmaFloatComplex *const *const *dA_array, magma_int_t const *ldda,
        const magmaFloatComplex *const *const *dx_array, magma_int_t const *incx, const float *beta,
        magmaFloatComplex **const *dy_array, magma_int_t const *incy, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_cgemv_batched)(constant_from_letter("trans", *trans), *m, *n, MAGMA_C_MAKE(alpha[0], alpha[1]),
            *dA_array, *ldda, *dx_array, *incx, MAGMA_C_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount,
            *queue);
}

void magmablasf_zgemv_batched_(const char *trans, magma_int_t const *m, magma_int_t const *n, const double *alpha,
        const magmaDoubleComplex *const *const *dA_array, magma_int_t const *ldda,
        const magmaDoubleComplex *const *const *dx_array, magma_int_t const *incx, const double *beta,
        magmaDoubleComplex **const *dy_array, magma_int_t const *incy, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_zgemv_batched)(constant_from_letter("trans", *trans), *m, *n, MAGMA_Z_MAKE(alpha[0], alpha[1]),
            *dA_array, *ldda, *dx_array, *incx, MAGMA_Z_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount,
            *queue);
}

void magmablasf_sgemv_batched_strided_(const char *trans, magma_int_t const *m, magma_int_t const *n,
        float const *alpha, const float *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        const float *const *dx, magma_int_t const *incx, magma_int_t const *stridex, float const *beta,
        float *const *dy, magma_int_t const *incy, magma_int_t const *stridey, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_sgemv_batched_strided)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA, *ldda, *strideA,
            *dx, *incx, *stridex, *beta, *dy, *incy, *stridey, *batchCount, *queue);
}

void magmablasf_dgemv_batched_strided_(const char *trans, magma_int_t const *m, magma_int_t const *n,
        double const *alpha, const double *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        const double *const *dx, magma_int_t const *incx, magma_int_t const *stridex, double const *beta,
        double *const *dy, magma_int_t const *incy, magma_int_t const *stridey, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dgemv_batched_strided)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA, *ldda, *strideA,
            *dx, *incx, *stridex, *beta, *dy, *incy, *stridey, *batchCount, *queue);
}

void magmablasf_cgemv_batched_strided_(const char *trans, magma_int_t const *m, magma_int_t const *n,
        const float *alpha, const magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        const magmaFloatComplex *const *dx, magma_int_t const *incx, magma_int_t const *stridex, const float *beta,
        magmaFloatComplex *const *dy, magma_int_t const *incy, magma_int_t const *stridey,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_cgemv_batched_strided)(constant_from_letter("trans", *trans), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *strideA, *dx, *incx, *stridex,
            MAGMA_C_MAKE(beta[0], beta[1]), *dy, *incy, *stridey, *batchCount, *queue);
}

void magmablasf_zgemv_batched_strided_(const char *trans, magma_int_t const *m, magma_int_t const *n,
        const double *alpha, const magmaDoubleComplex *const *dA, magma_int_t const *ldda,
        magma_int_t const *strideA, const magmaDoubleComplex *const *dx, magma_int_t const *incx,
        magma_int_t const *stridex, const double *beta, magmaDoubleComplex *const *dy, magma_int_t const *incy,
        magma_int_t const *stridey, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zgemv_batched_strided)(constant_from_letter("trans", *trans), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *strideA, *dx, *incx, *stridex,
            MAGMA_Z_MAKE(beta[0], beta[1]), *dy, *incy, *stridey, *batchCount, *queue);
}

void magmablasf_ssymv_batched_(const char *uplo, magma_int_t const *n, float const *alpha, float **const *dA_array,
        magma_int_t const *ldda, float **const *dx_array, magma_int_t const *incx, float const *beta,
        float **const *dy_array, magma_int_t const *incy, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ssymv_batched)(constant_from_letter("uplo", *uplo), *n, *alpha, *dA_array, *ldda, *dx_array, *incx,
            *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_dsymv_batched_(const char *uplo, magma_int_t const *n, double const *alpha, double **const *dA_array,
        magma_int_t const *ldda, double **const *dx_array, magma_int_t const *incx, double const *beta,
        double **const *dy_array, magma_int_t const *incy, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dsymv_batched)(constant_from_letter("uplo", *uplo), *n, *alpha, *dA_array, *ldda, *dx_array, *incx,
            *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_chemv_batched_(const char *uplo, magma_int_t const *n, const float *alpha,
        magmaFloatComplex **const *dA_array, magma_int_t const *ldda, magmaFloatComplex **const *dx_array,
        magma_int_t const *incx, const float *beta, magmaFloatComplex **const *dy_array, magma_int_t const *incy,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_chemv_batched)(constant_from_letter("uplo", *uplo), *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array,
            *ldda, *dx_array, *incx, MAGMA_C_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_zhemv_batched_(const char *uplo, magma_int_t const *n, const double *alpha,
        magmaDoubleComplex **const *dA_array, magma_int_t const *ldda, magmaDoubleComplex **const *dx_array,
        magma_int_t const *incx, const double *beta, magmaDoubleComplex **const *dy_array, magma_int_t const *incy,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zhemv_batched)(constant_from_letter("uplo", *uplo), *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array,
            *ldda, *dx_array, *incx, MAGMA_Z_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_strsv_batched_(const char *uplo, const char *transA, const char *diag, magma_int_t const *n,
        float **const *dA_array, magma_int_t const *ldda, float **const *dB_array, magma_int_t const *incb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_strsv_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *n, *dA_array, *ldda, *dB_array, *incb, *batchCount, *queue);
}

void magmablasf_dtrsv_batched_(const char *uplo, const char *transA, const char *diag, magma_int_t const *n,
        double **const *dA_array, magma_int_t const *ldda, double **const *dB_array, magma_int_t const *incb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dtrsv_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *n, *dA_array, *ldda, *dB_array, *incb, *batchCount, *queue);
}

void magmablasf_ctrsv_batched_(const char *uplo, const char *transA, const char *diag, magma_int_t const *n,
        magmaFloatComplex **const *dA_array, magma_int_t const *ldda, magmaFloatComplex **const *dB_array,
        magma_int_t const *incb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ctrsv_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *n, *dA_array, *ldda, *dB_array, *incb, *batchCount, *queue);
}

void magmablasf_ztrsv_batched_(const char *uplo, const char *transA, const char *diag, magma_int_t const *n,
        magmaDoubleComplex **const *dA_array, magma_int_t const *ldda, magmaDoubleComplex **const *dB_array,
        magma_int_t const *incb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ztrsv_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *n, *dA_array, *ldda, *dB_array, *incb, *batchCount, *queue);
}

void magmablasf_ssymm_batched_(const char *side, const char *uplo, magma_int_t const *m, magma_int_t const *n,
        float const *alpha, float **const *dA_array, magma_int_t const *ldda, float **const *dB_array,
        magma_int_t const *lddb, float const *beta, float **const *dC_array, magma_int_t const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ssymm_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_dsymm_batched_(const char *side, const char *uplo, magma_int_t const *m, magma_int_t const *n,
        double const *alpha, double **const *dA_array, magma_int_t const *ldda, double **const *dB_array,
        magma_int_t const *lddb, double const *beta, double **const *dC_array, magma_int_t const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dsymm_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_chemm_batched_(const char *side, const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const float *alpha, magmaFloatComplex **const *dA_array, magma_int_t const *ldda,
        magmaFloatComplex **const *dB_array, magma_int_t const *lddb, const float *beta,
        magmaFloatComplex **const *dC_array, magma_int_t const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_chemm_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, MAGMA_C_MAKE(beta[0], beta[1]),
            *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zhemm_batched_(const char *side, const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const double *alpha, magmaDoubleComplex **const *dA_array, magma_int_t const *ldda,
        magmaDoubleComplex **const *dB_array, magma_int_t const *lddb, const double *beta,
        magmaDoubleComplex **const *dC_array, magma_int_t const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_zhemm_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]),
            *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_ssyrk_batched_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        float const *alpha, const float *const *const *dA_array, magma_int_t const *ldda, float const *beta,
        float **const *dC_array, magma_int_t const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ssyrk_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_dsyrk_batched_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        double const *alpha, const double *const *const *dA_array, magma_int_t const *ldda, double const *beta,
        double **const *dC_array, magma_int_t const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dsyrk_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_cherk_batched_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        float const *alpha, const magmaFloatComplex *const *const *dA_array, magma_int_t const *ldda,
        float const *beta, magmaFloatComplex **const *dC_array, magma_int_t const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_cherk_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zherk_batched_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        double const *alpha, const magmaDoubleComplex *const *const *dA_array, magma_int_t const *ldda,
        double const *beta, magmaDoubleComplex **const *dC_array, magma_int_t const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zherk_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmaf_ssyrk_batched_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        float const *alpha, const float *const *const *dA_array, magma_int_t const *ldda, float const *beta,
        float **const *dC_array, magma_int_t const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magma_ssyrk_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmaf_dsyrk_batched_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        double const *alpha, const double *const *const *dA_array, magma_int_t const *ldda, double const *beta,
        double **const *dC_array, magma_int_t const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magma_dsyrk_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmaf_cherk_batched_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        float const *alpha, const magmaFloatComplex *const *const *dA_array, magma_int_t const *ldda,
        float const *beta, magmaFloatComplex **const *dC_array, magma_int_t const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magma_cherk_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmaf_zherk_batched_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        double const *alpha, const magmaDoubleComplex *const *const *dA_array, magma_int_t const *ldda,
        double const *beta, magmaDoubleComplex **const *dC_array, magma_int_t const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magma_zherk_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_csyrk_batched_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const float *alpha, const magmaFloatComplex *const *const *dA_array, magma_int_t const *ldda,
        const float *beta, magmaFloatComplex **const *dC_array, magma_int_t const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_csyrk_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc,
            *batchCount, *queue);
}

void magmablasf_zsyrk_batched_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const double *alpha, const magmaDoubleComplex *const *const *dA_array, magma_int_t const *ldda,
        const double *beta, magmaDoubleComplex **const *dC_array, magma_int_t const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zsyrk_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc,
            *batchCount, *queue);
}

void magmablasf_ssyr2k_batched_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        float const *alpha, const float *const *const *dA_array, magma_int_t const *ldda,
        const float *const *const *dB_array, magma_int_t const *lddb, float const *beta, float **const *dC_array,
        magma_int_t const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ssyr2k_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_dsyr2k_batched_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        double const *alpha, const double *const *const *dA_array, magma_int_t const *ldda,
        const double *const *const *dB_array, magma_int_t const *lddb, double const *beta, double **const *dC_array,
        magma_int_t const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dsyr2k_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_cher2k_batched_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const float *alpha, const magmaFloatComplex *const *const *dA_array, magma_int_t const *ldda,
        const magmaFloatComplex *const *const *dB_array, magma_int_t const *lddb, float const *beta,
        magmaFloatComplex **const *dC_array, magma_int_t const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_cher2k_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc,
            *batchCount, *queue);
}

void magmablasf_zher2k_batched_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const double *alpha, const magmaDoubleComplex *const *const *dA_array, magma_int_t const *ldda,
        const magmaDoubleComplex *const *const *dB_array, magma_int_t const *lddb, double const *beta,
        magmaDoubleComplex **const *dC_array, magma_int_t const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_zher2k_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc,
            *batchCount, *queue);
}

void magmablasf_csyr2k_batched_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const float *alpha, const magmaFloatComplex *const *const *dA_array, magma_int_t const *ldda,
        const magmaFloatComplex *const *const *dB_array, magma_int_t const *lddb, const float *beta,
        magmaFloatComplex **const *dC_array, magma_int_t const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_csyr2k_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, MAGMA_C_MAKE(beta[0], beta[1]),
            *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zsyr2k_batched_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const double *alpha, const magmaDoubleComplex *const *const *dA_array, magma_int_t const *ldda,
        const magmaDoubleComplex *const *const *dB_array, magma_int_t const *lddb, const double *beta,
        magmaDoubleComplex **const *dC_array, magma_int_t const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_zsyr2k_batched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]),
            *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_strmm_batched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, float const *alpha, float **const *dA_array,
        magma_int_t const *ldda, float **const *dB_array, magma_int_t const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_strmm_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrmm_batched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, double const *alpha, double **const *dA_array,
        magma_int_t const *ldda, double **const *dB_array, magma_int_t const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dtrmm_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrmm_batched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const float *alpha, magmaFloatComplex **const *dA_array,
        magma_int_t const *ldda, magmaFloatComplex **const *dB_array, magma_int_t const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ctrmm_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrmm_batched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const double *alpha, magmaDoubleComplex **const *dA_array,
        magma_int_t const *ldda, magmaDoubleComplex **const *dB_array, magma_int_t const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ztrmm_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strsm_batched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, float const *alpha, float **const *dA_array,
        magma_int_t const *ldda, float **const *dB_array, magma_int_t const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_strsm_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrsm_batched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, double const *alpha, double **const *dA_array,
        magma_int_t const *ldda, double **const *dB_array, magma_int_t const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dtrsm_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrsm_batched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const float *alpha, magmaFloatComplex **const *dA_array,
        magma_int_t const *ldda, magmaFloatComplex **const *dB_array, magma_int_t const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ctrsm_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrsm_batched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const double *alpha, magmaDoubleComplex **const *dA_array,
        magma_int_t const *ldda, magmaDoubleComplex **const *dB_array, magma_int_t const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ztrsm_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strsm_inv_batched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, float const *alpha, float **const *dA_array,
        magma_int_t const *ldda, float **const *dB_array, magma_int_t const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_strsm_inv_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrsm_inv_batched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, double const *alpha, double **const *dA_array,
        magma_int_t const *ldda, double **const *dB_array, magma_int_t const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dtrsm_inv_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrsm_inv_batched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const float *alpha, magmaFloatComplex **const *dA_array,
        magma_int_t const *ldda, magmaFloatComplex **const *dB_array, magma_int_t const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ctrsm_inv_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrsm_inv_batched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *m, magma_int_t const *n, const double *alpha, magmaDoubleComplex **const *dA_array,
        magma_int_t const *ldda, magmaDoubleComplex **const *dB_array, magma_int_t const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ztrsm_inv_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strsm_inv_work_batched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *flag, magma_int_t const *m, magma_int_t const *n, float const *alpha,
        float **const *dA_array, magma_int_t const *ldda, float **const *dB_array, magma_int_t const *lddb,
        float **const *dX_array, magma_int_t const *lddx, float **const *dinvA_array,
        magma_int_t const *dinvA_length, float **const *dA_displ, float **const *dB_displ, float **const *dX_displ,
        float **const *dinvA_displ, magma_int_t const *resetozero, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_strsm_inv_work_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *flag, *m, *n, *alpha,
            *dA_array, *ldda, *dB_array, *lddb, *dX_array, *lddx, *dinvA_array, *dinvA_length, *dA_displ, *dB_displ,
            *dX_displ, *dinvA_displ, *resetozero, *batchCount, *queue);
}

void magmablasf_dtrsm_inv_work_batched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *flag, magma_int_t const *m, magma_int_t const *n, double const *alpha,
        double **const *dA_array, magma_int_t const *ldda, double **const *dB_array, magma_int_t const *lddb,
        double **const *dX_array, magma_int_t const *lddx, double **const *dinvA_array,
        magma_int_t const *dinvA_length, double **const *dA_displ, double **const *dB_displ,
        double **const *dX_displ, double **const *dinvA_displ, magma_int_t const *resetozero,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dtrsm_inv_work_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *flag, *m, *n, *alpha,
            *dA_array, *ldda, *dB_array, *lddb, *dX_array, *lddx, *dinvA_array, *dinvA_length, *dA_displ, *dB_displ,
            *dX_displ, *dinvA_displ, *resetozero, *batchCount, *queue);
}

void magmablasf_ctrsm_inv_work_batched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *flag, magma_int_t const *m, magma_int_t const *n, const float *alpha,
        magmaFloatComplex **const *dA_array, magma_int_t const *ldda, magmaFloatComplex **const *dB_array,
        magma_int_t const *lddb, magmaFloatComplex **const *dX_array, magma_int_t const *lddx,
        magmaFloatComplex **const *dinvA_array, magma_int_t const *dinvA_length, magmaFloatComplex **const *dA_displ,
        magmaFloatComplex **const *dB_displ, magmaFloatComplex **const *dX_displ,
        magmaFloatComplex **const *dinvA_displ, magma_int_t const *resetozero, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_ctrsm_inv_work_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *flag, *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *dX_array, *lddx, *dinvA_array,
            *dinvA_length, *dA_displ, *dB_displ, *dX_displ, *dinvA_displ, *resetozero, *batchCount, *queue);
}

void magmablasf_ztrsm_inv_work_batched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *flag, magma_int_t const *m, magma_int_t const *n, const double *alpha,
        magmaDoubleComplex **const *dA_array, magma_int_t const *ldda, magmaDoubleComplex **const *dB_array,
        magma_int_t const *lddb, magmaDoubleComplex **const *dX_array, magma_int_t const *lddx,
        magmaDoubleComplex **const *dinvA_array, magma_int_t const *dinvA_length,
        magmaDoubleComplex **const *dA_displ, magmaDoubleComplex **const *dB_displ,
        magmaDoubleComplex **const *dX_displ, magmaDoubleComplex **const *dinvA_displ, magma_int_t const *resetozero,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ztrsm_inv_work_batched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *flag, *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *dX_array, *lddx, *dinvA_array,
            *dinvA_length, *dA_displ, *dB_displ, *dX_displ, *dinvA_displ, *resetozero, *batchCount, *queue);
}

void magmablasf_strsm_inv_outofplace_batched_(const char *side, const char *uplo, const char *transA,
        const char *diag, magma_int_t const *flag, magma_int_t const *m, magma_int_t const *n, float const *alpha,
        float **const *dA_array, magma_int_t const *ldda, float **const *dB_array, magma_int_t const *lddb,
        float **const *dX_array, magma_int_t const *lddx, float **const *dinvA_array,
        magma_int_t const *dinvA_length, float **const *dA_displ, float **const *dB_displ, float **const *dX_displ,
        float **const *dinvA_displ, magma_int_t const *resetozero, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_strsm_inv_outofplace_batched)(constant_from_letter("side", *side),
            constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *flag, *m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb,
            *dX_array, *lddx, *dinvA_array, *dinvA_length, *dA_displ, *dB_displ, *dX_displ, *dinvA_displ,
            *resetozero, *batchCount, *queue);
}

void magmablasf_dtrsm_inv_outofplace_batched_(const char *side, const char *uplo, const char *transA,
        const char *diag, magma_int_t const *flag, magma_int_t const *m, magma_int_t const *n, double const *alpha,
        double **const *dA_array, magma_int_t const *ldda, double **const *dB_array, magma_int_t const *lddb,
        double **const *dX_array, magma_int_t const *lddx, double **const *dinvA_array,
        magma_int_t const *dinvA_length, double **const *dA_displ, double **const *dB_displ,
        double **const *dX_displ, double **const *dinvA_displ, magma_int_t const *resetozero,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dtrsm_inv_outofplace_batched)(constant_from_letter("side", *side),
            constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *flag, *m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb,
            *dX_array, *lddx, *dinvA_array, *dinvA_length, *dA_displ, *dB_displ, *dX_displ, *dinvA_displ,
            *resetozero, *batchCount, *queue);
}

void magmablasf_ctrsm_inv_outofplace_batched_(const char *side, const char *uplo, const char *transA,
        const char *diag, magma_int_t const *flag, magma_int_t const *m, magma_int_t const *n, const float *alpha,
        magmaFloatComplex **const *dA_array, magma_int_t const *ldda, magmaFloatComplex **const *dB_array,
        magma_int_t const *lddb, magmaFloatComplex **const *dX_array, magma_int_t const *lddx,
        magmaFloatComplex **const *dinvA_array, magma_int_t const *dinvA_length, magmaFloatComplex **const *dA_displ,
        magmaFloatComplex **const *dB_displ, magmaFloatComplex **const *dX_displ,
        magmaFloatComplex **const *dinvA_displ, magma_int_t const *resetozero, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_ctrsm_inv_outofplace_batched)(constant_from_letter("side", *side),
            constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *flag, *m, *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, *dX_array, *lddx, *dinvA_array, *dinvA_length, *dA_displ, *dB_displ, *dX_displ,
            *dinvA_displ, *resetozero, *batchCount, *queue);
}

void magmablasf_ztrsm_inv_outofplace_batched_(const char *side, const char *uplo, const char *transA,
        const char *diag, magma_int_t const *flag, magma_int_t const *m, magma_int_t const *n, const double *alpha,
        magmaDoubleComplex **const *dA_array, magma_int_t const *ldda, magmaDoubleComplex **const *dB_array,
        magma_int_t const *lddb, magmaDoubleComplex **const *dX_array, magma_int_t const *lddx,
        magmaDoubleComplex **const *dinvA_array, magma_int_t const *dinvA_length,
        magmaDoubleComplex **const *dA_displ, magmaDoubleComplex **const *dB_displ,
        magmaDoubleComplex **const *dX_displ, magmaDoubleComplex **const *dinvA_displ, magma_int_t const *resetozero,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ztrsm_inv_outofplace_batched)(constant_from_letter("side", *side),
            constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *flag, *m, *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, *dX_array, *lddx, *dinvA_array, *dinvA_length, *dA_displ, *dB_displ, *dX_displ,
            *dinvA_displ, *resetozero, *batchCount, *queue);
}

void magmablasf_slacpy_batched_(const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const float *const *const *dA_array, magma_int_t const *ldda, float **const *dB_array,
        magma_int_t const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_slacpy_batched)(constant_from_letter("uplo", *uplo), *m, *n, *dA_array, *ldda, *dB_array, *lddb,
            *batchCount, *queue);
}

void magmablasf_dlacpy_batched_(const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const double *const *const *dA_array, magma_int_t const *ldda, double **const *dB_array,
        magma_int_t const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dlacpy_batched)(constant_from_letter("uplo", *uplo), *m, *n, *dA_array, *ldda, *dB_array, *lddb,
            *batchCount, *queue);
}

void magmablasf_clacpy_batched_(const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const magmaFloatComplex *const *const *dA_array, magma_int_t const *ldda,
        magmaFloatComplex **const *dB_array, magma_int_t const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_clacpy_batched)(constant_from_letter("uplo", *uplo), *m, *n, *dA_array, *ldda, *dB_array, *lddb,
            *batchCount, *queue);
}

void magmablasf_zlacpy_batched_(const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const magmaDoubleComplex *const *const *dA_array, magma_int_t const *ldda,
        magmaDoubleComplex **const *dB_array, magma_int_t const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_zlacpy_batched)(constant_from_letter("uplo", *uplo), *m, *n, *dA_array, *ldda, *dB_array, *lddb,
            *batchCount, *queue);
}

void magmablasf_slaset_batched_(const char *uplo, magma_int_t const *m, magma_int_t const *n, float const *offdiag,
        float const *diag, float **const *dA_array, magma_int_t const *ldda, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_slaset_batched)(constant_from_letter("uplo", *uplo), *m, *n, *offdiag, *diag, *dA_array, *ldda,
            *batchCount, *queue);
}

void magmablasf_dlaset_batched_(const char *uplo, magma_int_t const *m, magma_int_t const *n, double const *offdiag,
        double const *diag, double **const *dA_array, magma_int_t const *ldda, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dlaset_batched)(constant_from_letter("uplo", *uplo), *m, *n, *offdiag, *diag, *dA_array, *ldda,
            *batchCount, *queue);
}

void magmablasf_claset_batched_(const char *uplo, magma_int_t const *m, magma_int_t const *n, const float *offdiag,
        const float *diag, magmaFloatComplex **const *dA_array, magma_int_t const *ldda,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_claset_batched)(constant_from_letter("uplo", *uplo), *m, *n, MAGMA_C_MAKE(offdiag[0], offdiag[1]),
            MAGMA_C_MAKE(diag[0], diag[1]), *dA_array, *ldda, *batchCount, *queue);
}

void magmablasf_zlaset_batched_(const char *uplo, magma_int_t const *m, magma_int_t const *n, const double *offdiag,
        const double *diag, magmaDoubleComplex **const *dA_array, magma_int_t const *ldda,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zlaset_batched)(constant_from_letter("uplo", *uplo), *m, *n, MAGMA_Z_MAKE(offdiag[0], offdiag[1]),
            MAGMA_Z_MAKE(diag[0], diag[1]), *dA_array, *ldda, *batchCount, *queue);
}

void magmablasf_sgeadd_batched_(magma_int_t const *m, magma_int_t const *n, float const *alpha,
        const float *const *const *dA_array, magma_int_t const *ldda, float **const *dB_array,
        magma_int_t const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_sgeadd_batched)(*m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dgeadd_batched_(magma_int_t const *m, magma_int_t const *n, double const *alpha,
        const double *const *const *dA_array, magma_int_t const *ldda, double **const *dB_array,
        magma_int_t const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dgeadd_batched)(*m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_cgeadd_batched_(magma_int_t const *m, magma_int_t const *n, const float *alpha,
        const magmaFloatComplex *const *const *dA_array, magma_int_t const *ldda,
        magmaFloatComplex **const *dB_array, magma_int_t const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_cgeadd_batched)(*m, *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            *batchCount, *queue);
}

void magmablasf_zgeadd_batched_(magma_int_t const *m, magma_int_t const *n, const double *alpha,
        const magmaDoubleComplex *const *const *dA_array, magma_int_t const *ldda,
        magmaDoubleComplex **const *dB_array, magma_int_t const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_zgeadd_batched)(*m, *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            *batchCount, *queue);
}

void magmablasf_stranspose_batched_(magma_int_t const *m, magma_int_t const *n, float **const *dA_array,
        magma_int_t const *ldda, float **const *dAT_array, magma_int_t const *lddat, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_stranspose_batched)(*m, *n, *dA_array, *ldda, *dAT_array, *lddat, *batchCount, *queue);
}

void magmablasf_dtranspose_batched_(magma_int_t const *m, magma_int_t const *n, double **const *dA_array,
        magma_int_t const *ldda, double **const *dAT_array, magma_int_t const *lddat, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dtranspose_batched)(*m, *n, *dA_array, *ldda, *dAT_array, *lddat, *batchCount, *queue);
}

void magmablasf_ctranspose_batched_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex **const *dA_array,
        magma_int_t const *ldda, magmaFloatComplex **const *dAT_array, magma_int_t const *lddat,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ctranspose_batched)(*m, *n, *dA_array, *ldda, *dAT_array, *lddat, *batchCount, *queue);
}

void magmablasf_ztranspose_batched_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex **const *dA_array,
        magma_int_t const *ldda, magmaDoubleComplex **const *dAT_array, magma_int_t const *lddat,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ztranspose_batched)(*m, *n, *dA_array, *ldda, *dAT_array, *lddat, *batchCount, *queue);
}

void magmablasf_ctranspose_conj_batched_(magma_int_t const *m, magma_int_t const *n,
        magmaFloatComplex **const *dA_array, magma_int_t const *ldda, magmaFloatComplex **const *dAT_array,
        magma_int_t const *lddat, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ctranspose_conj_batched)(*m, *n, *dA_array, *ldda, *dAT_array, *lddat, *batchCount, *queue);
}

void magmablasf_ztranspose_conj_batched_(magma_int_t const *m, magma_int_t const *n,
        magmaDoubleComplex **const *dA_array, magma_int_t const *ldda, magmaDoubleComplex **const *dAT_array,
        magma_int_t const *lddat, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ztranspose_conj_batched)(*m, *n, *dA_array, *ldda, *dAT_array, *lddat, *batchCount, *queue);
}
