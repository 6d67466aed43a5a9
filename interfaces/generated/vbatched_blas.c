/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/drivers/batched.h"

void magmablas_sgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, float alpha, const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array,
        magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemm_vbatched"}, TYPE_S,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH(m, 3), EACH(n, 4), EACH(k, 5), alpha, LISTED(dA_array, 7),
            EACH(ldda, 8), LISTED(dB_array, 9), EACH(lddb, 10), beta, LISTED(dC_array, 12), EACH(lddc, 13),
            INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_dgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, double alpha, const double *const *dA_array, magma_int_t *ldda,
        const double *const *dB_array, magma_int_t *lddb, double beta, double **dC_array, magma_int_t *lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemm_vbatched"}, TYPE_D,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH(m, 3), EACH(n, 4), EACH(k, 5), alpha, LISTED(dA_array, 7),
            EACH(ldda, 8), LISTED(dB_array, 9), EACH(lddb, 10), beta, LISTED(dC_array, 12), EACH(lddc, 13),
            INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_cgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t *lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemm_vbatched"}, TYPE_C,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH(m, 3), EACH(n, 4), EACH(k, 5), SCALAR_OF(alpha), LISTED(dA_array, 7),
            EACH(ldda, 8), LISTED(dB_array, 9), EACH(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12),
            EACH(lddc, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_zgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t *lddb, magmaDoubleComplex beta,
        magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemm_vbatched"}, TYPE_Z,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH(m, 3), EACH(n, 4), EACH(k, 5), SCALAR_OF(alpha), LISTED(dA_array, 7),
            EACH(ldda, 8), LISTED(dB_array, 9), EACH(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12),
            EACH(lddc, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_sgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, float alpha, const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array,
        magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemm_vbatched_nocheck"}, TYPE_S,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH(m, 3), EACH(n, 4), EACH(k, 5), alpha, LISTED(dA_array, 7),
            EACH(ldda, 8), LISTED(dB_array, 9), EACH(lddb, 10), beta, LISTED(dC_array, 12), EACH(lddc, 13),
            INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_dgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, double alpha, const double *const *dA_array, magma_int_t *ldda,
        const double *const *dB_array, magma_int_t *lddb, double beta, double **dC_array, magma_int_t *lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemm_vbatched_nocheck"}, TYPE_D,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH(m, 3), EACH(n, 4), EACH(k, 5), alpha, LISTED(dA_array, 7),
            EACH(ldda, 8), LISTED(dB_array, 9), EACH(lddb, 10), beta, LISTED(dC_array, 12), EACH(lddc, 13),
            INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_cgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t *lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemm_vbatched_nocheck"}, TYPE_C,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH(m, 3), EACH(n, 4), EACH(k, 5), SCALAR_OF(alpha), LISTED(dA_array, 7),
            EACH(ldda, 8), LISTED(dB_array, 9), EACH(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12),
            EACH(lddc, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_zgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t *lddb, magmaDoubleComplex beta,
        magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemm_vbatched_nocheck"}, TYPE_Z,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH(m, 3), EACH(n, 4), EACH(k, 5), SCALAR_OF(alpha), LISTED(dA_array, 7),
            EACH(ldda, 8), LISTED(dB_array, 9), EACH(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12),
            EACH(lddc, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_sgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, float alpha, const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array,
        magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc, magma_int_t max_m, magma_int_t max_n,
        magma_int_t max_k, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemm_vbatched_max"}, TYPE_S,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc max_m max_n max_k batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH_UP_TO(m, 3, max_m, 14), EACH_UP_TO(n, 4, max_n, 15),
            EACH_UP_TO(k, 5, max_k, 16), alpha, LISTED(dA_array, 7), EACH(ldda, 8), LISTED(dB_array, 9),
            EACH(lddb, 10), beta, LISTED(dC_array, 12), EACH(lddc, 13), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_dgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, double alpha, const double *const *dA_array, magma_int_t *ldda,
        const double *const *dB_array, magma_int_t *lddb, double beta, double **dC_array, magma_int_t *lddc,
        magma_int_t max_m, magma_int_t max_n, magma_int_t max_k, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemm_vbatched_max"}, TYPE_D,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc max_m max_n max_k batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH_UP_TO(m, 3, max_m, 14), EACH_UP_TO(n, 4, max_n, 15),
            EACH_UP_TO(k, 5, max_k, 16), alpha, LISTED(dA_array, 7), EACH(ldda, 8), LISTED(dB_array, 9),
            EACH(lddb, 10), beta, LISTED(dC_array, 12), EACH(lddc, 13), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_cgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t *lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t max_m, magma_int_t max_n, magma_int_t max_k,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemm_vbatched_max"}, TYPE_C,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc max_m max_n max_k batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH_UP_TO(m, 3, max_m, 14), EACH_UP_TO(n, 4, max_n, 15),
            EACH_UP_TO(k, 5, max_k, 16), SCALAR_OF(alpha), LISTED(dA_array, 7), EACH(ldda, 8), LISTED(dB_array, 9),
            EACH(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12), EACH(lddc, 13), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_zgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t *lddb, magmaDoubleComplex beta,
        magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t max_m, magma_int_t max_n, magma_int_t max_k,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemm_vbatched_max"}, TYPE_Z,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc max_m max_n max_k batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH_UP_TO(m, 3, max_m, 14), EACH_UP_TO(n, 4, max_n, 15),
            EACH_UP_TO(k, 5, max_k, 16), SCALAR_OF(alpha), LISTED(dA_array, 7), EACH(ldda, 8), LISTED(dB_array, 9),
            EACH(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12), EACH(lddc, 13), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_sgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, float alpha, const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array,
        magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc, magma_int_t max_m, magma_int_t max_n,
        magma_int_t max_k, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemm_vbatched_max_nocheck"}, TYPE_S,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc max_m max_n max_k batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, TRUSTED_UP_TO(m, 3, max_m, 14), TRUSTED_UP_TO(n, 4, max_n, 15),
            TRUSTED_UP_TO(k, 5, max_k, 16), alpha, LISTED(dA_array, 7), EACH_TRUSTED(ldda, 8), LISTED(dB_array, 9),
            EACH_TRUSTED(lddb, 10), beta, LISTED(dC_array, 12), EACH_TRUSTED(lddc, 13), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_dgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, double alpha, const double *const *dA_array, magma_int_t *ldda,
        const double *const *dB_array, magma_int_t *lddb, double beta, double **dC_array, magma_int_t *lddc,
        magma_int_t max_m, magma_int_t max_n, magma_int_t max_k, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemm_vbatched_max_nocheck"}, TYPE_D,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc max_m max_n max_k batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, TRUSTED_UP_TO(m, 3, max_m, 14), TRUSTED_UP_TO(n, 4, max_n, 15),
            TRUSTED_UP_TO(k, 5, max_k, 16), alpha, LISTED(dA_array, 7), EACH_TRUSTED(ldda, 8), LISTED(dB_array, 9),
            EACH_TRUSTED(lddb, 10), beta, LISTED(dC_array, 12), EACH_TRUSTED(lddc, 13), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_cgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t *lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t max_m, magma_int_t max_n, magma_int_t max_k,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemm_vbatched_max_nocheck"}, TYPE_C,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc max_m max_n max_k batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, TRUSTED_UP_TO(m, 3, max_m, 14), TRUSTED_UP_TO(n, 4, max_n, 15),
            TRUSTED_UP_TO(k, 5, max_k, 16), SCALAR_OF(alpha), LISTED(dA_array, 7), EACH_TRUSTED(ldda, 8),
            LISTED(dB_array, 9), EACH_TRUSTED(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12),
            EACH_TRUSTED(lddc, 13), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_zgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t *lddb, magmaDoubleComplex beta,
        magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t max_m, magma_int_t max_n, magma_int_t max_k,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemm_vbatched_max_nocheck"}, TYPE_Z,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc max_m max_n max_k batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, TRUSTED_UP_TO(m, 3, max_m, 14), TRUSTED_UP_TO(n, 4, max_n, 15),
            TRUSTED_UP_TO(k, 5, max_k, 16), SCALAR_OF(alpha), LISTED(dA_array, 7), EACH_TRUSTED(ldda, 8),
            LISTED(dB_array, 9), EACH_TRUSTED(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12),
            EACH_TRUSTED(lddc, 13), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_sgemv_vbatched(magma_trans_t trans, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemv_vbatched"}, TYPE_S,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH(m, 2), EACH(n, 3), alpha, LISTED(dA_array, 5), EACH(ldda, 6),
            LISTED(dx_array, 7), EACH(incx, 8), beta, LISTED(dy_array, 10), EACH(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dgemv_vbatched(magma_trans_t trans, magma_int_t *m, magma_int_t *n, double alpha, double **dA_array,
        magma_int_t *ldda, double **dx_array, magma_int_t *incx, double beta, double **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemv_vbatched"}, TYPE_D,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH(m, 2), EACH(n, 3), alpha, LISTED(dA_array, 5), EACH(ldda, 6),
            LISTED(dx_array, 7), EACH(incx, 8), beta, LISTED(dy_array, 10), EACH(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_cgemv_vbatched(magma_trans_t trans, magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha,
        magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dx_array, magma_int_t *incx,
        magmaFloatComplex beta, magmaFloatComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemv_vbatched"}, TYPE_C,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH(m, 2), EACH(n, 3), SCALAR_OF(alpha), LISTED(dA_array, 5), EACH(ldda, 6),
            LISTED(dx_array, 7), EACH(incx, 8), SCALAR_OF(beta), LISTED(dy_array, 10), EACH(incy, 11),
            INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_zgemv_vbatched(magma_trans_t trans, magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha,
        magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dx_array, magma_int_t *incx,
        magmaDoubleComplex beta, magmaDoubleComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemv_vbatched"}, TYPE_Z,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH(m, 2), EACH(n, 3), SCALAR_OF(alpha), LISTED(dA_array, 5), EACH(ldda, 6),
            LISTED(dx_array, 7), EACH(incx, 8), SCALAR_OF(beta), LISTED(dy_array, 10), EACH(incy, 11),
            INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_sgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n, float alpha,
        float **dA_array, magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array,
        magma_int_t *incy, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemv_vbatched_nocheck"}, TYPE_S,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH(m, 2), EACH(n, 3), alpha, LISTED(dA_array, 5), EACH(ldda, 6),
            LISTED(dx_array, 7), EACH(incx, 8), beta, LISTED(dy_array, 10), EACH(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n, double alpha,
        double **dA_array, magma_int_t *ldda, double **dx_array, magma_int_t *incx, double beta, double **dy_array,
        magma_int_t *incy, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemv_vbatched_nocheck"}, TYPE_D,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH(m, 2), EACH(n, 3), alpha, LISTED(dA_array, 5), EACH(ldda, 6),
            LISTED(dx_array, 7), EACH(incx, 8), beta, LISTED(dy_array, 10), EACH(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_cgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha,
        magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dx_array, magma_int_t *incx,
        magmaFloatComplex beta, magmaFloatComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemv_vbatched_nocheck"}, TYPE_C,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH(m, 2), EACH(n, 3), SCALAR_OF(alpha), LISTED(dA_array, 5), EACH(ldda, 6),
            LISTED(dx_array, 7), EACH(incx, 8), SCALAR_OF(beta), LISTED(dy_array, 10), EACH(incy, 11),
            INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_zgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha,
        magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dx_array, magma_int_t *incx,
        magmaDoubleComplex beta, magmaDoubleComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemv_vbatched_nocheck"}, TYPE_Z,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH(m, 2), EACH(n, 3), SCALAR_OF(alpha), LISTED(dA_array, 5), EACH(ldda, 6),
            LISTED(dx_array, 7), EACH(incx, 8), SCALAR_OF(beta), LISTED(dy_array, 10), EACH(incy, 11),
            INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_sgemv_vbatched_max(magma_trans_t trans, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemv_vbatched_max"}, TYPE_S,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_m max_n queue",
            dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH_UP_TO(m, 2, max_m, 13), EACH_UP_TO(n, 3, max_n, 14), alpha,
            LISTED(dA_array, 5), EACH(ldda, 6), LISTED(dx_array, 7), EACH(incx, 8), beta, LISTED(dy_array, 10),
            EACH(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dgemv_vbatched_max(magma_trans_t trans, magma_int_t *m, magma_int_t *n, double alpha,
        double **dA_array, magma_int_t *ldda, double **dx_array, magma_int_t *incx, double beta, double **dy_array,
        magma_int_t *incy, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemv_vbatched_max"}, TYPE_D,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_m max_n queue",
            dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH_UP_TO(m, 2, max_m, 13), EACH_UP_TO(n, 3, max_n, 14), alpha,
            LISTED(dA_array, 5), EACH(ldda, 6), LISTED(dx_array, 7), EACH(incx, 8), beta, LISTED(dy_array, 10),
            EACH(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_cgemv_vbatched_max(magma_trans_t trans, magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha,
        magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dx_array, magma_int_t *incx,
        magmaFloatComplex beta, magmaFloatComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemv_vbatched_max"}, TYPE_C,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_m max_n queue",
            dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH_UP_TO(m, 2, max_m, 13), EACH_UP_TO(n, 3, max_n, 14), SCALAR_OF(alpha),
            LISTED(dA_array, 5), EACH(ldda, 6), LISTED(dx_array, 7), EACH(incx, 8), SCALAR_OF(beta),
            LISTED(dy_array, 10), EACH(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_zgemv_vbatched_max(magma_trans_t trans, magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha,
        magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dx_array, magma_int_t *incx,
        magmaDoubleComplex beta, magmaDoubleComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemv_vbatched_max"}, TYPE_Z,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_m max_n queue",
            dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH_UP_TO(m, 2, max_m, 13), EACH_UP_TO(n, 3, max_n, 14), SCALAR_OF(alpha),
            LISTED(dA_array, 5), EACH(ldda, 6), LISTED(dx_array, 7), EACH(incx, 8), SCALAR_OF(beta),
            LISTED(dy_array, 10), EACH(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_sgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n, float alpha,
        float **dA_array, magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array,
        magma_int_t *incy, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemv_vbatched_max_nocheck"}, TYPE_S,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_m max_n queue",
            dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, TRUSTED_UP_TO(m, 2, max_m, 13), TRUSTED_UP_TO(n, 3, max_n, 14), alpha,
            LISTED(dA_array, 5), EACH_TRUSTED(ldda, 6), LISTED(dx_array, 7), EACH_TRUSTED(incx, 8), beta,
            LISTED(dy_array, 10), EACH_TRUSTED(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n, double alpha,
        double **dA_array, magma_int_t *ldda, double **dx_array, magma_int_t *incx, double beta, double **dy_array,
        magma_int_t *incy, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemv_vbatched_max_nocheck"}, TYPE_D,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_m max_n queue",
            dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, TRUSTED_UP_TO(m, 2, max_m, 13), TRUSTED_UP_TO(n, 3, max_n, 14), alpha,
            LISTED(dA_array, 5), EACH_TRUSTED(ldda, 6), LISTED(dx_array, 7), EACH_TRUSTED(incx, 8), beta,
            LISTED(dy_array, 10), EACH_TRUSTED(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_cgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n,
        magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dx_array,
        magma_int_t *incx, magmaFloatComplex beta, magmaFloatComplex **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemv_vbatched_max_nocheck"}, TYPE_C,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_m max_n queue",
            dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, TRUSTED_UP_TO(m, 2, max_m, 13), TRUSTED_UP_TO(n, 3, max_n, 14), SCALAR_OF(alpha),
            LISTED(dA_array, 5), EACH_TRUSTED(ldda, 6), LISTED(dx_array, 7), EACH_TRUSTED(incx, 8), SCALAR_OF(beta),
            LISTED(dy_array, 10), EACH_TRUSTED(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_zgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n,
        magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dx_array,
        magma_int_t *incx, magmaDoubleComplex beta, magmaDoubleComplex **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemv_vbatched_max_nocheck"}, TYPE_Z,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_m max_n queue",
            dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, TRUSTED_UP_TO(m, 2, max_m, 13), TRUSTED_UP_TO(n, 3, max_n, 14), SCALAR_OF(alpha),
            LISTED(dA_array, 5), EACH_TRUSTED(ldda, 6), LISTED(dx_array, 7), EACH_TRUSTED(incx, 8), SCALAR_OF(beta),
            LISTED(dy_array, 10), EACH_TRUSTED(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_strsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda, float **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_vbatched"}, TYPE_S,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), alpha, LISTED(dA_array, 8),
            EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dtrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, double alpha, double **dA_array, magma_int_t *ldda, double **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_vbatched"}, TYPE_D,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), alpha, LISTED(dA_array, 8),
            EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ctrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t *ldda,
        magmaFloatComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_vbatched"}, TYPE_C,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ztrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t *ldda,
        magmaDoubleComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_vbatched"}, TYPE_Z,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_strsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda, float **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_vbatched_nocheck"}, TYPE_S,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), alpha, LISTED(dA_array, 8),
            EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dtrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, double alpha, double **dA_array, magma_int_t *ldda, double **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_vbatched_nocheck"}, TYPE_D,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), alpha, LISTED(dA_array, 8),
            EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ctrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t *ldda,
        magmaFloatComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_vbatched_nocheck"}, TYPE_C,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ztrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t *ldda,
        magmaDoubleComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_vbatched_nocheck"}, TYPE_Z,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_strsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_vbatched_max"}, TYPE_S,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH_UP_TO(m, 7, max_m, 5),
            EACH_UP_TO(n, 8, max_n, 6), alpha, LISTED(dA_array, 10), EACH(ldda, 11), LISTED(dB_array, 12),
            EACH(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_dtrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, double alpha, double **dA_array,
        magma_int_t *ldda, double **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_vbatched_max"}, TYPE_D,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH_UP_TO(m, 7, max_m, 5),
            EACH_UP_TO(n, 8, max_n, 6), alpha, LISTED(dA_array, 10), EACH(ldda, 11), LISTED(dB_array, 12),
            EACH(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_ctrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha,
        magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dB_array, magma_int_t *lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_vbatched_max"}, TYPE_C,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH_UP_TO(m, 7, max_m, 5),
            EACH_UP_TO(n, 8, max_n, 6), SCALAR_OF(alpha), LISTED(dA_array, 10), EACH(ldda, 11),
            LISTED(dB_array, 12), EACH(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_ztrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha,
        magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dB_array, magma_int_t *lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_vbatched_max"}, TYPE_Z,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH_UP_TO(m, 7, max_m, 5),
            EACH_UP_TO(n, 8, max_n, 6), SCALAR_OF(alpha), LISTED(dA_array, 10), EACH(ldda, 11),
            LISTED(dB_array, 12), EACH(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_strsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, float alpha,
        float **dA_array, magma_int_t *ldda, float **dB_array, magma_int_t *lddb, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_vbatched_max_nocheck"}, TYPE_S,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, TRUSTED_UP_TO(m, 7, max_m, 5),
            TRUSTED_UP_TO(n, 8, max_n, 6), alpha, LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11),
            LISTED(dB_array, 12), EACH_TRUSTED(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_dtrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, double alpha,
        double **dA_array, magma_int_t *ldda, double **dB_array, magma_int_t *lddb, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_vbatched_max_nocheck"}, TYPE_D,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, TRUSTED_UP_TO(m, 7, max_m, 5),
            TRUSTED_UP_TO(n, 8, max_n, 6), alpha, LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11),
            LISTED(dB_array, 12), EACH_TRUSTED(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_ctrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n,
        magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_vbatched_max_nocheck"}, TYPE_C,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, TRUSTED_UP_TO(m, 7, max_m, 5),
            TRUSTED_UP_TO(n, 8, max_n, 6), SCALAR_OF(alpha), LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11),
            LISTED(dB_array, 12), EACH_TRUSTED(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_ztrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n,
        magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_vbatched_max_nocheck"}, TYPE_Z,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, TRUSTED_UP_TO(m, 7, max_m, 5),
            TRUSTED_UP_TO(n, 8, max_n, 6), SCALAR_OF(alpha), LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11),
            LISTED(dB_array, 12), EACH_TRUSTED(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_strsm_inv_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda, float **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_inv_vbatched"}, TYPE_S,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), alpha, LISTED(dA_array, 8),
            EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dtrsm_inv_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, double alpha, double **dA_array, magma_int_t *ldda, double **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_inv_vbatched"}, TYPE_D,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), alpha, LISTED(dA_array, 8),
            EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ctrsm_inv_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t *ldda,
        magmaFloatComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_inv_vbatched"}, TYPE_C,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ztrsm_inv_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t *ldda,
        magmaDoubleComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_inv_vbatched"}, TYPE_Z,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_strsm_inv_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda,
        float **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_inv_vbatched_nocheck"}, TYPE_S,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), alpha, LISTED(dA_array, 8),
            EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dtrsm_inv_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t *m, magma_int_t *n, double alpha, double **dA_array, magma_int_t *ldda,
        double **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_inv_vbatched_nocheck"}, TYPE_D,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), alpha, LISTED(dA_array, 8),
            EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ctrsm_inv_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha, magmaFloatComplex **dA_array,
        magma_int_t *ldda, magmaFloatComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_inv_vbatched_nocheck"}, TYPE_C,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ztrsm_inv_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha, magmaDoubleComplex **dA_array,
        magma_int_t *ldda, magmaDoubleComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_inv_vbatched_nocheck"}, TYPE_Z,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_strsm_inv_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda, float **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_inv_vbatched_max"}, TYPE_S,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount max_m max_n queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH_UP_TO(m, 5, max_m, 13),
            EACH_UP_TO(n, 6, max_n, 14), alpha, LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10),
            EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dtrsm_inv_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, double alpha, double **dA_array, magma_int_t *ldda, double **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_inv_vbatched_max"}, TYPE_D,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount max_m max_n queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH_UP_TO(m, 5, max_m, 13),
            EACH_UP_TO(n, 6, max_n, 14), alpha, LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10),
            EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ctrsm_inv_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t *ldda,
        magmaFloatComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_int_t max_m,
        magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_inv_vbatched_max"}, TYPE_C,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount max_m max_n queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH_UP_TO(m, 5, max_m, 13),
            EACH_UP_TO(n, 6, max_n, 14), SCALAR_OF(alpha), LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10),
            EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ztrsm_inv_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t *ldda,
        magmaDoubleComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_int_t max_m,
        magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_inv_vbatched_max"}, TYPE_Z,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount max_m max_n queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, EACH_UP_TO(m, 5, max_m, 13),
            EACH_UP_TO(n, 6, max_n, 14), SCALAR_OF(alpha), LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10),
            EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_strsm_inv_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda,
        float **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_inv_vbatched_max_nocheck"}, TYPE_S,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount max_m max_n queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, TRUSTED_UP_TO(m, 5, max_m, 13),
            TRUSTED_UP_TO(n, 6, max_n, 14), alpha, LISTED(dA_array, 8), EACH_TRUSTED(ldda, 9), LISTED(dB_array, 10),
            EACH_TRUSTED(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dtrsm_inv_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t *m, magma_int_t *n, double alpha, double **dA_array, magma_int_t *ldda,
        double **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_inv_vbatched_max_nocheck"}, TYPE_D,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount max_m max_n queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, TRUSTED_UP_TO(m, 5, max_m, 13),
            TRUSTED_UP_TO(n, 6, max_n, 14), alpha, LISTED(dA_array, 8), EACH_TRUSTED(ldda, 9), LISTED(dB_array, 10),
            EACH_TRUSTED(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ctrsm_inv_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha, magmaFloatComplex **dA_array,
        magma_int_t *ldda, magmaFloatComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount,
        magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_inv_vbatched_max_nocheck"}, TYPE_C,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount max_m max_n queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, TRUSTED_UP_TO(m, 5, max_m, 13),
            TRUSTED_UP_TO(n, 6, max_n, 14), SCALAR_OF(alpha), LISTED(dA_array, 8), EACH_TRUSTED(ldda, 9),
            LISTED(dB_array, 10), EACH_TRUSTED(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ztrsm_inv_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha, magmaDoubleComplex **dA_array,
        magma_int_t *ldda, magmaDoubleComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount,
        magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_inv_vbatched_max_nocheck"}, TYPE_Z,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount max_m max_n queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, TRUSTED_UP_TO(m, 5, max_m, 13),
            TRUSTED_UP_TO(n, 6, max_n, 14), SCALAR_OF(alpha), LISTED(dA_array, 8), EACH_TRUSTED(ldda, 9),
            LISTED(dB_array, 10), EACH_TRUSTED(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_strsm_inv_work_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t flag, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda,
        float **dB_array, magma_int_t *lddb, float **dX_array, magma_int_t *lddx, float **dinvA_array,
        magma_int_t *dinvA_length, float **dA_displ, float **dB_displ, float **dX_displ, float **dinvA_displ,
        magma_int_t resetozero, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_inv_work_vbatched"}, TYPE_S,
            "side uplo transA diag flag @m @n alpha @dA_array @ldda @dB_array @lddb @dX_array @lddx @dinvA_array @dinvA_length @dA_displ @dB_displ @dX_displ @dinvA_displ resetozero batchCount max_m max_n queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, TRUSTED_UP_TO(m, 6, max_m, 23),
            TRUSTED_UP_TO(n, 7, max_n, 24), alpha, LISTED(dA_array, 9), EACH_TRUSTED(ldda, 10),
            LISTED(dB_array, 11), EACH_TRUSTED(lddb, 12), INTEGER(batchCount, 22));
    call_close_void(&c);
}

void magmablas_dtrsm_inv_work_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t flag, magma_int_t *m, magma_int_t *n, double alpha, double **dA_array, magma_int_t *ldda,
        double **dB_array, magma_int_t *lddb, double **dX_array, magma_int_t *lddx, double **dinvA_array,
        magma_int_t *dinvA_length, double **dA_displ, double **dB_displ, double **dX_displ, double **dinvA_displ,
        magma_int_t resetozero, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_inv_work_vbatched"}, TYPE_D,
            "side uplo transA diag flag @m @n alpha @dA_array @ldda @dB_array @lddb @dX_array @lddx @dinvA_array @dinvA_length @dA_displ @dB_displ @dX_displ @dinvA_displ resetozero batchCount max_m max_n queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, TRUSTED_UP_TO(m, 6, max_m, 23),
            TRUSTED_UP_TO(n, 7, max_n, 24), alpha, LISTED(dA_array, 9), EACH_TRUSTED(ldda, 10),
            LISTED(dB_array, 11), EACH_TRUSTED(lddb, 12), INTEGER(batchCount, 22));
    call_close_void(&c);
}

void magmablas_ctrsm_inv_work_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t flag, magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha, magmaFloatComplex **dA_array,
        magma_int_t *ldda, magmaFloatComplex **dB_array, magma_int_t *lddb, magmaFloatComplex **dX_array,
        magma_int_t *lddx, magmaFloatComplex **dinvA_array, magma_int_t *dinvA_length, magmaFloatComplex **dA_displ,
        magmaFloatComplex **dB_displ, magmaFloatComplex **dX_displ, magmaFloatComplex **dinvA_displ,
        magma_int_t resetozero, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_inv_work_vbatched"}, TYPE_C,
            "side uplo transA diag flag @m @n alpha @dA_array @ldda @dB_array @lddb @dX_array @lddx @dinvA_array @dinvA_length @dA_displ @dB_displ @dX_displ @dinvA_displ resetozero batchCount max_m max_n queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, TRUSTED_UP_TO(m, 6, max_m, 23),
            TRUSTED_UP_TO(n, 7, max_n, 24), SCALAR_OF(alpha), LISTED(dA_array, 9), EACH_TRUSTED(ldda, 10),
            LISTED(dB_array, 11), EACH_TRUSTED(lddb, 12), INTEGER(batchCount, 22));
    call_close_void(&c);
}

void magmablas_ztrsm_inv_work_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t flag, magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha, magmaDoubleComplex **dA_array,
        magma_int_t *ldda, magmaDoubleComplex **dB_array, magma_int_t *lddb, magmaDoubleComplex **dX_array,
        magma_int_t *lddx, magmaDoubleComplex **dinvA_array, magma_int_t *dinvA_length,
        magmaDoubleComplex **dA_displ, magmaDoubleComplex **dB_displ, magmaDoubleComplex **dX_displ,
        magmaDoubleComplex **dinvA_displ, magma_int_t resetozero, magma_int_t batchCount, magma_int_t max_m,
        magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_inv_work_vbatched"}, TYPE_Z,
            "side uplo transA diag flag @m @n alpha @dA_array @ldda @dB_array @lddb @dX_array @lddx @dinvA_array @dinvA_length @dA_displ @dB_displ @dX_displ @dinvA_displ resetozero batchCount max_m max_n queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, SOLVE, side, uplo, transA, diag, TRUSTED_UP_TO(m, 6, max_m, 23),
            TRUSTED_UP_TO(n, 7, max_n, 24), SCALAR_OF(alpha), LISTED(dA_array, 9), EACH_TRUSTED(ldda, 10),
            LISTED(dB_array, 11), EACH_TRUSTED(lddb, 12), INTEGER(batchCount, 22));
    call_close_void(&c);
}

void magmablas_strsm_inv_outofplace_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t flag, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dB_array, magma_int_t *lddb, float **dX_array, magma_int_t *lddx,
        float **dinvA_array, magma_int_t *dinvA_length, float **dA_displ, float **dB_displ, float **dX_displ,
        float **dinvA_displ, magma_int_t resetozero, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_inv_outofplace_vbatched"}, TYPE_S,
            "side uplo transA diag flag @m @n alpha @dA_array @ldda @dB_array @lddb @dX_array @lddx @dinvA_array @dinvA_length @dA_displ @dB_displ @dX_displ @dinvA_displ resetozero batchCount max_m max_n queue",
            dX_array);
    queue_argument(&c, queue);
    api_trsm_batched_into(&c, side, uplo, transA, diag, TRUSTED_UP_TO(m, 6, max_m, 23),
            TRUSTED_UP_TO(n, 7, max_n, 24), alpha, LISTED(dA_array, 9), EACH_TRUSTED(ldda, 10),
            LISTED(dB_array, 11), EACH_TRUSTED(lddb, 12), LISTED(dX_array, 13), EACH_TRUSTED(lddx, 14),
            INTEGER(batchCount, 22));
    call_close_void(&c);
}

void magmablas_dtrsm_inv_outofplace_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t flag, magma_int_t *m, magma_int_t *n, double alpha, double **dA_array,
        magma_int_t *ldda, double **dB_array, magma_int_t *lddb, double **dX_array, magma_int_t *lddx,
        double **dinvA_array, magma_int_t *dinvA_length, double **dA_displ, double **dB_displ, double **dX_displ,
        double **dinvA_displ, magma_int_t resetozero, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_inv_outofplace_vbatched"}, TYPE_D,
            "side uplo transA diag flag @m @n alpha @dA_array @ldda @dB_array @lddb @dX_array @lddx @dinvA_array @dinvA_length @dA_displ @dB_displ @dX_displ @dinvA_displ resetozero batchCount max_m max_n queue",
            dX_array);
    queue_argument(&c, queue);
    api_trsm_batched_into(&c, side, uplo, transA, diag, TRUSTED_UP_TO(m, 6, max_m, 23),
            TRUSTED_UP_TO(n, 7, max_n, 24), alpha, LISTED(dA_array, 9), EACH_TRUSTED(ldda, 10),
            LISTED(dB_array, 11), EACH_TRUSTED(lddb, 12), LISTED(dX_array, 13), EACH_TRUSTED(lddx, 14),
            INTEGER(batchCount, 22));
    call_close_void(&c);
}

void magmablas_ctrsm_inv_outofplace_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t flag, magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha,
        magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dB_array, magma_int_t *lddb,
        magmaFloatComplex **dX_array, magma_int_t *lddx, magmaFloatComplex **dinvA_array, magma_int_t *dinvA_length,
        magmaFloatComplex **dA_displ, magmaFloatComplex **dB_displ, magmaFloatComplex **dX_displ,
        magmaFloatComplex **dinvA_displ, magma_int_t resetozero, magma_int_t batchCount, magma_int_t max_m,
        magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_inv_outofplace_vbatched"}, TYPE_C,
            "side uplo transA diag flag @m @n alpha @dA_array @ldda @dB_array @lddb @dX_array @lddx @dinvA_array @dinvA_length @dA_displ @dB_displ @dX_displ @dinvA_displ resetozero batchCount max_m max_n queue",
            dX_array);
    queue_argument(&c, queue);
    api_trsm_batched_into(&c, side, uplo, transA, diag, TRUSTED_UP_TO(m, 6, max_m, 23),
            TRUSTED_UP_TO(n, 7, max_n, 24), SCALAR_OF(alpha), LISTED(dA_array, 9), EACH_TRUSTED(ldda, 10),
            LISTED(dB_array, 11), EACH_TRUSTED(lddb, 12), LISTED(dX_array, 13), EACH_TRUSTED(lddx, 14),
            INTEGER(batchCount, 22));
    call_close_void(&c);
}

void magmablas_ztrsm_inv_outofplace_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t flag, magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha,
        magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dB_array, magma_int_t *lddb,
        magmaDoubleComplex **dX_array, magma_int_t *lddx, magmaDoubleComplex **dinvA_array,
        magma_int_t *dinvA_length, magmaDoubleComplex **dA_displ, magmaDoubleComplex **dB_displ,
        magmaDoubleComplex **dX_displ, magmaDoubleComplex **dinvA_displ, magma_int_t resetozero,
        magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_inv_outofplace_vbatched"}, TYPE_Z,
            "side uplo transA diag flag @m @n alpha @dA_array @ldda @dB_array @lddb @dX_array @lddx @dinvA_array @dinvA_length @dA_displ @dB_displ @dX_displ @dinvA_displ resetozero batchCount max_m max_n queue",
            dX_array);
    queue_argument(&c, queue);
    api_trsm_batched_into(&c, side, uplo, transA, diag, TRUSTED_UP_TO(m, 6, max_m, 23),
            TRUSTED_UP_TO(n, 7, max_n, 24), SCALAR_OF(alpha), LISTED(dA_array, 9), EACH_TRUSTED(ldda, 10),
            LISTED(dB_array, 11), EACH_TRUSTED(lddb, 12), LISTED(dX_array, 13), EACH_TRUSTED(lddx, 14),
            INTEGER(batchCount, 22));
    call_close_void(&c);
}

void magmablas_strmm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda, float **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strmm_vbatched"}, TYPE_S,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), alpha,
            LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dtrmm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, double alpha, double **dA_array, magma_int_t *ldda, double **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrmm_vbatched"}, TYPE_D,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), alpha,
            LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ctrmm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t *ldda,
        magmaFloatComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrmm_vbatched"}, TYPE_C,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ztrmm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t *ldda,
        magmaDoubleComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrmm_vbatched"}, TYPE_Z,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_strmm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda, float **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strmm_vbatched_nocheck"}, TYPE_S,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), alpha,
            LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dtrmm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, double alpha, double **dA_array, magma_int_t *ldda, double **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrmm_vbatched_nocheck"}, TYPE_D,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), alpha,
            LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ctrmm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t *ldda,
        magmaFloatComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrmm_vbatched_nocheck"}, TYPE_C,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ztrmm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t *ldda,
        magmaDoubleComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrmm_vbatched_nocheck"}, TYPE_Z,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), SCALAR_OF(alpha),
            LISTED(dA_array, 8), EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_strmm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strmm_vbatched_max"}, TYPE_S,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, EACH_UP_TO(m, 7, max_m, 5),
            EACH_UP_TO(n, 8, max_n, 6), alpha, LISTED(dA_array, 10), EACH(ldda, 11), LISTED(dB_array, 12),
            EACH(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_dtrmm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, double alpha, double **dA_array,
        magma_int_t *ldda, double **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrmm_vbatched_max"}, TYPE_D,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, EACH_UP_TO(m, 7, max_m, 5),
            EACH_UP_TO(n, 8, max_n, 6), alpha, LISTED(dA_array, 10), EACH(ldda, 11), LISTED(dB_array, 12),
            EACH(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_ctrmm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha,
        magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dB_array, magma_int_t *lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrmm_vbatched_max"}, TYPE_C,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, EACH_UP_TO(m, 7, max_m, 5),
            EACH_UP_TO(n, 8, max_n, 6), SCALAR_OF(alpha), LISTED(dA_array, 10), EACH(ldda, 11),
            LISTED(dB_array, 12), EACH(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_ztrmm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha,
        magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dB_array, magma_int_t *lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrmm_vbatched_max"}, TYPE_Z,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, EACH_UP_TO(m, 7, max_m, 5),
            EACH_UP_TO(n, 8, max_n, 6), SCALAR_OF(alpha), LISTED(dA_array, 10), EACH(ldda, 11),
            LISTED(dB_array, 12), EACH(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_strmm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, float alpha,
        float **dA_array, magma_int_t *ldda, float **dB_array, magma_int_t *lddb, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strmm_vbatched_max_nocheck"}, TYPE_S,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, TRUSTED_UP_TO(m, 7, max_m, 5),
            TRUSTED_UP_TO(n, 8, max_n, 6), alpha, LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11),
            LISTED(dB_array, 12), EACH_TRUSTED(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_dtrmm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, double alpha,
        double **dA_array, magma_int_t *ldda, double **dB_array, magma_int_t *lddb, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrmm_vbatched_max_nocheck"}, TYPE_D,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, TRUSTED_UP_TO(m, 7, max_m, 5),
            TRUSTED_UP_TO(n, 8, max_n, 6), alpha, LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11),
            LISTED(dB_array, 12), EACH_TRUSTED(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_ctrmm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n,
        magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrmm_vbatched_max_nocheck"}, TYPE_C,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, TRUSTED_UP_TO(m, 7, max_m, 5),
            TRUSTED_UP_TO(n, 8, max_n, 6), SCALAR_OF(alpha), LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11),
            LISTED(dB_array, 12), EACH_TRUSTED(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_ztrmm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n,
        magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrmm_vbatched_max_nocheck"}, TYPE_Z,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_triangular_batched(&c, MULTIPLY, side, uplo, transA, diag, TRUSTED_UP_TO(m, 7, max_m, 5),
            TRUSTED_UP_TO(n, 8, max_n, 6), SCALAR_OF(alpha), LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11),
            LISTED(dB_array, 12), EACH_TRUSTED(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_ssymv_vbatched(magma_uplo_t uplo, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda,
        float **dx_array, magma_int_t *incx, float beta, float **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssymv_vbatched"}, TYPE_S,
            "uplo @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, EACH(n, 2), alpha, LISTED(dA_array, 4), EACH(ldda, 5), LISTED(dx_array, 6),
            EACH(incx, 7), beta, LISTED(dy_array, 9), EACH(incy, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_dsymv_vbatched(magma_uplo_t uplo, magma_int_t *n, double alpha, double **dA_array, magma_int_t *ldda,
        double **dx_array, magma_int_t *incx, double beta, double **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsymv_vbatched"}, TYPE_D,
            "uplo @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, EACH(n, 2), alpha, LISTED(dA_array, 4), EACH(ldda, 5), LISTED(dx_array, 6),
            EACH(incx, 7), beta, LISTED(dy_array, 9), EACH(incy, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_chemv_vbatched(magma_uplo_t uplo, magma_int_t *n, magmaFloatComplex alpha,
        magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dx_array, magma_int_t *incx,
        magmaFloatComplex beta, magmaFloatComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_chemv_vbatched"}, TYPE_C,
            "uplo @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, EACH(n, 2), SCALAR_OF(alpha), LISTED(dA_array, 4), EACH(ldda, 5),
            LISTED(dx_array, 6), EACH(incx, 7), SCALAR_OF(beta), LISTED(dy_array, 9), EACH(incy, 10),
            INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_zhemv_vbatched(magma_uplo_t uplo, magma_int_t *n, magmaDoubleComplex alpha,
        magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dx_array, magma_int_t *incx,
        magmaDoubleComplex beta, magmaDoubleComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zhemv_vbatched"}, TYPE_Z,
            "uplo @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, EACH(n, 2), SCALAR_OF(alpha), LISTED(dA_array, 4), EACH(ldda, 5),
            LISTED(dx_array, 6), EACH(incx, 7), SCALAR_OF(beta), LISTED(dy_array, 9), EACH(incy, 10),
            INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_ssymv_vbatched_nocheck(magma_uplo_t uplo, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssymv_vbatched_nocheck"}, TYPE_S,
            "uplo @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, EACH(n, 2), alpha, LISTED(dA_array, 4), EACH(ldda, 5), LISTED(dx_array, 6),
            EACH(incx, 7), beta, LISTED(dy_array, 9), EACH(incy, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_dsymv_vbatched_nocheck(magma_uplo_t uplo, magma_int_t *n, double alpha, double **dA_array,
        magma_int_t *ldda, double **dx_array, magma_int_t *incx, double beta, double **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsymv_vbatched_nocheck"}, TYPE_D,
            "uplo @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, EACH(n, 2), alpha, LISTED(dA_array, 4), EACH(ldda, 5), LISTED(dx_array, 6),
            EACH(incx, 7), beta, LISTED(dy_array, 9), EACH(incy, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_chemv_vbatched_nocheck(magma_uplo_t uplo, magma_int_t *n, magmaFloatComplex alpha,
        magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dx_array, magma_int_t *incx,
        magmaFloatComplex beta, magmaFloatComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_chemv_vbatched_nocheck"}, TYPE_C,
            "uplo @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, EACH(n, 2), SCALAR_OF(alpha), LISTED(dA_array, 4), EACH(ldda, 5),
            LISTED(dx_array, 6), EACH(incx, 7), SCALAR_OF(beta), LISTED(dy_array, 9), EACH(incy, 10),
            INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_zhemv_vbatched_nocheck(magma_uplo_t uplo, magma_int_t *n, magmaDoubleComplex alpha,
        magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dx_array, magma_int_t *incx,
        magmaDoubleComplex beta, magmaDoubleComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zhemv_vbatched_nocheck"}, TYPE_Z,
            "uplo @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, EACH(n, 2), SCALAR_OF(alpha), LISTED(dA_array, 4), EACH(ldda, 5),
            LISTED(dx_array, 6), EACH(incx, 7), SCALAR_OF(beta), LISTED(dy_array, 9), EACH(incy, 10),
            INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_ssymv_vbatched_max(magma_uplo_t uplo, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssymv_vbatched_max"}, TYPE_S,
            "uplo @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_n queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, EACH_UP_TO(n, 2, max_n, 12), alpha, LISTED(dA_array, 4), EACH(ldda, 5),
            LISTED(dx_array, 6), EACH(incx, 7), beta, LISTED(dy_array, 9), EACH(incy, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_dsymv_vbatched_max(magma_uplo_t uplo, magma_int_t *n, double alpha, double **dA_array,
        magma_int_t *ldda, double **dx_array, magma_int_t *incx, double beta, double **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsymv_vbatched_max"}, TYPE_D,
            "uplo @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_n queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, EACH_UP_TO(n, 2, max_n, 12), alpha, LISTED(dA_array, 4), EACH(ldda, 5),
            LISTED(dx_array, 6), EACH(incx, 7), beta, LISTED(dy_array, 9), EACH(incy, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_chemv_vbatched_max(magma_uplo_t uplo, magma_int_t *n, magmaFloatComplex alpha,
        magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dx_array, magma_int_t *incx,
        magmaFloatComplex beta, magmaFloatComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_chemv_vbatched_max"}, TYPE_C,
            "uplo @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_n queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, EACH_UP_TO(n, 2, max_n, 12), SCALAR_OF(alpha), LISTED(dA_array, 4), EACH(ldda, 5),
            LISTED(dx_array, 6), EACH(incx, 7), SCALAR_OF(beta), LISTED(dy_array, 9), EACH(incy, 10),
            INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_zhemv_vbatched_max(magma_uplo_t uplo, magma_int_t *n, magmaDoubleComplex alpha,
        magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dx_array, magma_int_t *incx,
        magmaDoubleComplex beta, magmaDoubleComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zhemv_vbatched_max"}, TYPE_Z,
            "uplo @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_n queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, EACH_UP_TO(n, 2, max_n, 12), SCALAR_OF(alpha), LISTED(dA_array, 4), EACH(ldda, 5),
            LISTED(dx_array, 6), EACH(incx, 7), SCALAR_OF(beta), LISTED(dy_array, 9), EACH(incy, 10),
            INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_ssymv_vbatched_max_nocheck(magma_uplo_t uplo, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array, magma_int_t *incy,
        magma_int_t max_n, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssymv_vbatched_max_nocheck"}, TYPE_S,
            "uplo @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy max_n batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, TRUSTED_UP_TO(n, 2, max_n, 11), alpha, LISTED(dA_array, 4), EACH_TRUSTED(ldda, 5),
            LISTED(dx_array, 6), EACH_TRUSTED(incx, 7), beta, LISTED(dy_array, 9), EACH_TRUSTED(incy, 10),
            INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dsymv_vbatched_max_nocheck(magma_uplo_t uplo, magma_int_t *n, double alpha, double **dA_array,
        magma_int_t *ldda, double **dx_array, magma_int_t *incx, double beta, double **dy_array, magma_int_t *incy,
        magma_int_t max_n, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsymv_vbatched_max_nocheck"}, TYPE_D,
            "uplo @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy max_n batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, TRUSTED_UP_TO(n, 2, max_n, 11), alpha, LISTED(dA_array, 4), EACH_TRUSTED(ldda, 5),
            LISTED(dx_array, 6), EACH_TRUSTED(incx, 7), beta, LISTED(dy_array, 9), EACH_TRUSTED(incy, 10),
            INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_chemv_vbatched_max_nocheck(magma_uplo_t uplo, magma_int_t *n, magmaFloatComplex alpha,
        magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dx_array, magma_int_t *incx,
        magmaFloatComplex beta, magmaFloatComplex **dy_array, magma_int_t *incy, magma_int_t max_n,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_chemv_vbatched_max_nocheck"}, TYPE_C,
            "uplo @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy max_n batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, TRUSTED_UP_TO(n, 2, max_n, 11), SCALAR_OF(alpha), LISTED(dA_array, 4),
            EACH_TRUSTED(ldda, 5), LISTED(dx_array, 6), EACH_TRUSTED(incx, 7), SCALAR_OF(beta), LISTED(dy_array, 9),
            EACH_TRUSTED(incy, 10), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_zhemv_vbatched_max_nocheck(magma_uplo_t uplo, magma_int_t *n, magmaDoubleComplex alpha,
        magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dx_array, magma_int_t *incx,
        magmaDoubleComplex beta, magmaDoubleComplex **dy_array, magma_int_t *incy, magma_int_t max_n,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zhemv_vbatched_max_nocheck"}, TYPE_Z,
            "uplo @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy max_n batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_hemv_batched(&c, uplo, TRUSTED_UP_TO(n, 2, max_n, 11), SCALAR_OF(alpha), LISTED(dA_array, 4),
            EACH_TRUSTED(ldda, 5), LISTED(dx_array, 6), EACH_TRUSTED(incx, 7), SCALAR_OF(beta), LISTED(dy_array, 9),
            EACH_TRUSTED(incy, 10), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ssymm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n, float alpha,
        float **dA_array, magma_int_t *ldda, float **dB_array, magma_int_t *lddb, float beta, float **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssymm_vbatched"}, TYPE_S,
            "side uplo @m @n alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, EACH(m, 3), EACH(n, 4), alpha, LISTED(dA_array, 6), EACH(ldda, 7),
            LISTED(dB_array, 8), EACH(lddb, 9), beta, LISTED(dC_array, 11), EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_dsymm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n, double alpha,
        double **dA_array, magma_int_t *ldda, double **dB_array, magma_int_t *lddb, double beta, double **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsymm_vbatched"}, TYPE_D,
            "side uplo @m @n alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, EACH(m, 3), EACH(n, 4), alpha, LISTED(dA_array, 6), EACH(ldda, 7),
            LISTED(dB_array, 8), EACH(lddb, 9), beta, LISTED(dC_array, 11), EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_chemm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n,
        magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dB_array,
        magma_int_t *lddb, magmaFloatComplex beta, magmaFloatComplex **dC_array, magma_int_t *lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_chemm_vbatched"}, TYPE_C,
            "side uplo @m @n alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, EACH(m, 3), EACH(n, 4), SCALAR_OF(alpha), LISTED(dA_array, 6), EACH(ldda, 7),
            LISTED(dB_array, 8), EACH(lddb, 9), SCALAR_OF(beta), LISTED(dC_array, 11), EACH(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_zhemm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n,
        magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dB_array,
        magma_int_t *lddb, magmaDoubleComplex beta, magmaDoubleComplex **dC_array, magma_int_t *lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zhemm_vbatched"}, TYPE_Z,
            "side uplo @m @n alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, EACH(m, 3), EACH(n, 4), SCALAR_OF(alpha), LISTED(dA_array, 6), EACH(ldda, 7),
            LISTED(dB_array, 8), EACH(lddb, 9), SCALAR_OF(beta), LISTED(dC_array, 11), EACH(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_ssymm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n,
        float alpha, float **dA_array, magma_int_t *ldda, float **dB_array, magma_int_t *lddb, float beta,
        float **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssymm_vbatched_nocheck"}, TYPE_S,
            "side uplo @m @n alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, EACH(m, 3), EACH(n, 4), alpha, LISTED(dA_array, 6), EACH(ldda, 7),
            LISTED(dB_array, 8), EACH(lddb, 9), beta, LISTED(dC_array, 11), EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_dsymm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n,
        double alpha, double **dA_array, magma_int_t *ldda, double **dB_array, magma_int_t *lddb, double beta,
        double **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsymm_vbatched_nocheck"}, TYPE_D,
            "side uplo @m @n alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, EACH(m, 3), EACH(n, 4), alpha, LISTED(dA_array, 6), EACH(ldda, 7),
            LISTED(dB_array, 8), EACH(lddb, 9), beta, LISTED(dC_array, 11), EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_chemm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n,
        magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dB_array,
        magma_int_t *lddb, magmaFloatComplex beta, magmaFloatComplex **dC_array, magma_int_t *lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_chemm_vbatched_nocheck"}, TYPE_C,
            "side uplo @m @n alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, EACH(m, 3), EACH(n, 4), SCALAR_OF(alpha), LISTED(dA_array, 6), EACH(ldda, 7),
            LISTED(dB_array, 8), EACH(lddb, 9), SCALAR_OF(beta), LISTED(dC_array, 11), EACH(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_zhemm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n,
        magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dB_array,
        magma_int_t *lddb, magmaDoubleComplex beta, magmaDoubleComplex **dC_array, magma_int_t *lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zhemm_vbatched_nocheck"}, TYPE_Z,
            "side uplo @m @n alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, EACH(m, 3), EACH(n, 4), SCALAR_OF(alpha), LISTED(dA_array, 6), EACH(ldda, 7),
            LISTED(dB_array, 8), EACH(lddb, 9), SCALAR_OF(beta), LISTED(dC_array, 11), EACH(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_ssymm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n, float alpha,
        float **dA_array, magma_int_t *ldda, float **dB_array, magma_int_t *lddb, float beta, float **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssymm_vbatched_max"}, TYPE_S,
            "side uplo @m @n alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_m max_n queue",
            dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, EACH_UP_TO(m, 3, max_m, 14), EACH_UP_TO(n, 4, max_n, 15), alpha,
            LISTED(dA_array, 6), EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), beta, LISTED(dC_array, 11),
            EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_dsymm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n, double alpha,
        double **dA_array, magma_int_t *ldda, double **dB_array, magma_int_t *lddb, double beta, double **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsymm_vbatched_max"}, TYPE_D,
            "side uplo @m @n alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_m max_n queue",
            dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, EACH_UP_TO(m, 3, max_m, 14), EACH_UP_TO(n, 4, max_n, 15), alpha,
            LISTED(dA_array, 6), EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), beta, LISTED(dC_array, 11),
            EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_chemm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n,
        magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dB_array,
        magma_int_t *lddb, magmaFloatComplex beta, magmaFloatComplex **dC_array, magma_int_t *lddc,
        magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_chemm_vbatched_max"}, TYPE_C,
            "side uplo @m @n alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_m max_n queue",
            dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, EACH_UP_TO(m, 3, max_m, 14), EACH_UP_TO(n, 4, max_n, 15), SCALAR_OF(alpha),
            LISTED(dA_array, 6), EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), SCALAR_OF(beta),
            LISTED(dC_array, 11), EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_zhemm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n,
        magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dB_array,
        magma_int_t *lddb, magmaDoubleComplex beta, magmaDoubleComplex **dC_array, magma_int_t *lddc,
        magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zhemm_vbatched_max"}, TYPE_Z,
            "side uplo @m @n alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_m max_n queue",
            dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, EACH_UP_TO(m, 3, max_m, 14), EACH_UP_TO(n, 4, max_n, 15), SCALAR_OF(alpha),
            LISTED(dA_array, 6), EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), SCALAR_OF(beta),
            LISTED(dC_array, 11), EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_ssymm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n,
        float alpha, float **dA_array, magma_int_t *ldda, float **dB_array, magma_int_t *lddb, float beta,
        float **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssymm_vbatched_max_nocheck"}, TYPE_S,
            "side uplo @m @n alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_m max_n queue",
            dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, TRUSTED_UP_TO(m, 3, max_m, 14), TRUSTED_UP_TO(n, 4, max_n, 15), alpha,
            LISTED(dA_array, 6), EACH_TRUSTED(ldda, 7), LISTED(dB_array, 8), EACH_TRUSTED(lddb, 9), beta,
            LISTED(dC_array, 11), EACH_TRUSTED(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_dsymm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n,
        double alpha, double **dA_array, magma_int_t *ldda, double **dB_array, magma_int_t *lddb, double beta,
        double **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsymm_vbatched_max_nocheck"}, TYPE_D,
            "side uplo @m @n alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_m max_n queue",
            dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, TRUSTED_UP_TO(m, 3, max_m, 14), TRUSTED_UP_TO(n, 4, max_n, 15), alpha,
            LISTED(dA_array, 6), EACH_TRUSTED(ldda, 7), LISTED(dB_array, 8), EACH_TRUSTED(lddb, 9), beta,
            LISTED(dC_array, 11), EACH_TRUSTED(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_chemm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n,
        magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dB_array,
        magma_int_t *lddb, magmaFloatComplex beta, magmaFloatComplex **dC_array, magma_int_t *lddc,
        magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_chemm_vbatched_max_nocheck"}, TYPE_C,
            "side uplo @m @n alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_m max_n queue",
            dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, TRUSTED_UP_TO(m, 3, max_m, 14), TRUSTED_UP_TO(n, 4, max_n, 15),
            SCALAR_OF(alpha), LISTED(dA_array, 6), EACH_TRUSTED(ldda, 7), LISTED(dB_array, 8),
            EACH_TRUSTED(lddb, 9), SCALAR_OF(beta), LISTED(dC_array, 11), EACH_TRUSTED(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_zhemm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n,
        magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dB_array,
        magma_int_t *lddb, magmaDoubleComplex beta, magmaDoubleComplex **dC_array, magma_int_t *lddc,
        magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zhemm_vbatched_max_nocheck"}, TYPE_Z,
            "side uplo @m @n alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_m max_n queue",
            dC_array);
    queue_argument(&c, queue);
    api_hemm_batched(&c, side, uplo, TRUSTED_UP_TO(m, 3, max_m, 14), TRUSTED_UP_TO(n, 4, max_n, 15),
            SCALAR_OF(alpha), LISTED(dA_array, 6), EACH_TRUSTED(ldda, 7), LISTED(dB_array, 8),
            EACH_TRUSTED(lddb, 9), SCALAR_OF(beta), LISTED(dC_array, 11), EACH_TRUSTED(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_ssyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k, float alpha,
        const float *const *dA_array, magma_int_t *ldda, float beta, float **dC_array, magma_int_t *lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssyrk_vbatched"}, TYPE_S,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, EACH(n, 3), EACH(k, 4), alpha, LISTED(dA_array, 6),
            EACH(ldda, 7), beta, LISTED(dC_array, 9), EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_dsyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k, double alpha,
        const double *const *dA_array, magma_int_t *ldda, double beta, double **dC_array, magma_int_t *lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsyrk_vbatched"}, TYPE_D,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, EACH(n, 3), EACH(k, 4), alpha, LISTED(dA_array, 6),
            EACH(ldda, 7), beta, LISTED(dC_array, 9), EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_cherk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k, float alpha,
        const magmaFloatComplex *const *dA_array, magma_int_t *ldda, float beta, magmaFloatComplex **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cherk_vbatched"}, TYPE_C,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, EACH(n, 3), EACH(k, 4), alpha, LISTED(dA_array, 6),
            EACH(ldda, 7), beta, LISTED(dC_array, 9), EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_zherk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k, double alpha,
        const magmaDoubleComplex *const *dA_array, magma_int_t *ldda, double beta, magmaDoubleComplex **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zherk_vbatched"}, TYPE_Z,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, EACH(n, 3), EACH(k, 4), alpha, LISTED(dA_array, 6),
            EACH(ldda, 7), beta, LISTED(dC_array, 9), EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_ssyrk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        float alpha, const float *const *dA_array, magma_int_t *ldda, float beta, float **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssyrk_vbatched_nocheck"}, TYPE_S,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, EACH(n, 3), EACH(k, 4), alpha, LISTED(dA_array, 6),
            EACH(ldda, 7), beta, LISTED(dC_array, 9), EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_dsyrk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        double alpha, const double *const *dA_array, magma_int_t *ldda, double beta, double **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsyrk_vbatched_nocheck"}, TYPE_D,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, EACH(n, 3), EACH(k, 4), alpha, LISTED(dA_array, 6),
            EACH(ldda, 7), beta, LISTED(dC_array, 9), EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_cherk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        float alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda, float beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cherk_vbatched_nocheck"}, TYPE_C,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, EACH(n, 3), EACH(k, 4), alpha, LISTED(dA_array, 6),
            EACH(ldda, 7), beta, LISTED(dC_array, 9), EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_zherk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        double alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda, double beta,
        magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zherk_vbatched_nocheck"}, TYPE_Z,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, EACH(n, 3), EACH(k, 4), alpha, LISTED(dA_array, 6),
            EACH(ldda, 7), beta, LISTED(dC_array, 9), EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_ssyrk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        float alpha, const float *const *dA_array, magma_int_t *ldda, float beta, float **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssyrk_vbatched_max"}, TYPE_S,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount max_n max_k queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, EACH_UP_TO(n, 3, max_n, 12), EACH_UP_TO(k, 4, max_k, 13), alpha,
            LISTED(dA_array, 6), EACH(ldda, 7), beta, LISTED(dC_array, 9), EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_dsyrk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        double alpha, const double *const *dA_array, magma_int_t *ldda, double beta, double **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsyrk_vbatched_max"}, TYPE_D,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount max_n max_k queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, EACH_UP_TO(n, 3, max_n, 12), EACH_UP_TO(k, 4, max_k, 13), alpha,
            LISTED(dA_array, 6), EACH(ldda, 7), beta, LISTED(dC_array, 9), EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_cherk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        float alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda, float beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n,
        magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cherk_vbatched_max"}, TYPE_C,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount max_n max_k queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, EACH_UP_TO(n, 3, max_n, 12), EACH_UP_TO(k, 4, max_k, 13), alpha,
            LISTED(dA_array, 6), EACH(ldda, 7), beta, LISTED(dC_array, 9), EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_zherk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        double alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda, double beta,
        magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n,
        magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zherk_vbatched_max"}, TYPE_Z,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount max_n max_k queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, EACH_UP_TO(n, 3, max_n, 12), EACH_UP_TO(k, 4, max_k, 13), alpha,
            LISTED(dA_array, 6), EACH(ldda, 7), beta, LISTED(dC_array, 9), EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_ssyrk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        float alpha, const float *const *dA_array, magma_int_t *ldda, float beta, float **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssyrk_vbatched_max_nocheck"}, TYPE_S,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount max_n max_k queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, TRUSTED_UP_TO(n, 3, max_n, 12), TRUSTED_UP_TO(k, 4, max_k, 13),
            alpha, LISTED(dA_array, 6), EACH_TRUSTED(ldda, 7), beta, LISTED(dC_array, 9), EACH_TRUSTED(lddc, 10),
            INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_dsyrk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        double alpha, const double *const *dA_array, magma_int_t *ldda, double beta, double **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsyrk_vbatched_max_nocheck"}, TYPE_D,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount max_n max_k queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, TRUSTED_UP_TO(n, 3, max_n, 12), TRUSTED_UP_TO(k, 4, max_k, 13),
            alpha, LISTED(dA_array, 6), EACH_TRUSTED(ldda, 7), beta, LISTED(dC_array, 9), EACH_TRUSTED(lddc, 10),
            INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_cherk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        float alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda, float beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n,
        magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cherk_vbatched_max_nocheck"}, TYPE_C,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount max_n max_k queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, TRUSTED_UP_TO(n, 3, max_n, 12), TRUSTED_UP_TO(k, 4, max_k, 13),
            alpha, LISTED(dA_array, 6), EACH_TRUSTED(ldda, 7), beta, LISTED(dC_array, 9), EACH_TRUSTED(lddc, 10),
            INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_zherk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        double alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda, double beta,
        magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n,
        magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zherk_vbatched_max_nocheck"}, TYPE_Z,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount max_n max_k queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, HERMITIAN, uplo, trans, TRUSTED_UP_TO(n, 3, max_n, 12), TRUSTED_UP_TO(k, 4, max_k, 13),
            alpha, LISTED(dA_array, 6), EACH_TRUSTED(ldda, 7), beta, LISTED(dC_array, 9), EACH_TRUSTED(lddc, 10),
            INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_csyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_csyrk_vbatched"}, TYPE_C,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, SYMMETRIC, uplo, trans, EACH(n, 3), EACH(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            EACH(ldda, 7), SCALAR_OF(beta), LISTED(dC_array, 9), EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_zsyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        magmaDoubleComplex beta, magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zsyrk_vbatched"}, TYPE_Z,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, SYMMETRIC, uplo, trans, EACH(n, 3), EACH(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            EACH(ldda, 7), SCALAR_OF(beta), LISTED(dC_array, 9), EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_csyrk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_csyrk_vbatched_nocheck"}, TYPE_C,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, SYMMETRIC, uplo, trans, EACH(n, 3), EACH(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            EACH(ldda, 7), SCALAR_OF(beta), LISTED(dC_array, 9), EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_zsyrk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        magmaDoubleComplex beta, magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zsyrk_vbatched_nocheck"}, TYPE_Z,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, SYMMETRIC, uplo, trans, EACH(n, 3), EACH(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            EACH(ldda, 7), SCALAR_OF(beta), LISTED(dC_array, 9), EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_csyrk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n,
        magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_csyrk_vbatched_max"}, TYPE_C,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount max_n max_k queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, SYMMETRIC, uplo, trans, EACH_UP_TO(n, 3, max_n, 12), EACH_UP_TO(k, 4, max_k, 13),
            SCALAR_OF(alpha), LISTED(dA_array, 6), EACH(ldda, 7), SCALAR_OF(beta), LISTED(dC_array, 9),
            EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_zsyrk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        magmaDoubleComplex beta, magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_int_t max_n, magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zsyrk_vbatched_max"}, TYPE_Z,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount max_n max_k queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, SYMMETRIC, uplo, trans, EACH_UP_TO(n, 3, max_n, 12), EACH_UP_TO(k, 4, max_k, 13),
            SCALAR_OF(alpha), LISTED(dA_array, 6), EACH(ldda, 7), SCALAR_OF(beta), LISTED(dC_array, 9),
            EACH(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_csyrk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n,
        magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_csyrk_vbatched_max_nocheck"}, TYPE_C,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount max_n max_k queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, SYMMETRIC, uplo, trans, TRUSTED_UP_TO(n, 3, max_n, 12), TRUSTED_UP_TO(k, 4, max_k, 13),
            SCALAR_OF(alpha), LISTED(dA_array, 6), EACH_TRUSTED(ldda, 7), SCALAR_OF(beta), LISTED(dC_array, 9),
            EACH_TRUSTED(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_zsyrk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        magmaDoubleComplex beta, magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_int_t max_n, magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zsyrk_vbatched_max_nocheck"}, TYPE_Z,
            "uplo trans @n @k alpha @dA_array @ldda beta @dC_array @lddc batchCount max_n max_k queue", dC_array);
    queue_argument(&c, queue);
    api_rank_k_batched(&c, SYMMETRIC, uplo, trans, TRUSTED_UP_TO(n, 3, max_n, 12), TRUSTED_UP_TO(k, 4, max_k, 13),
            SCALAR_OF(alpha), LISTED(dA_array, 6), EACH_TRUSTED(ldda, 7), SCALAR_OF(beta), LISTED(dC_array, 9),
            EACH_TRUSTED(lddc, 10), INTEGER(batchCount, 11));
    call_close_void(&c);
}

void magmablas_ssyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k, float alpha,
        const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array, magma_int_t *lddb, float beta,
        float **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssyr2k_vbatched"}, TYPE_S,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, EACH(n, 3), EACH(k, 4), alpha, LISTED(dA_array, 6),
            EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), beta, LISTED(dC_array, 11), EACH(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_dsyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k, double alpha,
        const double *const *dA_array, magma_int_t *ldda, const double *const *dB_array, magma_int_t *lddb,
        double beta, double **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsyr2k_vbatched"}, TYPE_D,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, EACH(n, 3), EACH(k, 4), alpha, LISTED(dA_array, 6),
            EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), beta, LISTED(dC_array, 11), EACH(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_cher2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t *lddb, float beta, magmaFloatComplex **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cher2k_vbatched"}, TYPE_C,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, EACH(n, 3), EACH(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), beta, LISTED(dC_array, 11), EACH(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_zher2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t *lddb, double beta, magmaDoubleComplex **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zher2k_vbatched"}, TYPE_Z,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, EACH(n, 3), EACH(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), beta, LISTED(dC_array, 11), EACH(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_ssyr2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        float alpha, const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array,
        magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssyr2k_vbatched_nocheck"}, TYPE_S,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, EACH(n, 3), EACH(k, 4), alpha, LISTED(dA_array, 6),
            EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), beta, LISTED(dC_array, 11), EACH(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_dsyr2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        double alpha, const double *const *dA_array, magma_int_t *ldda, const double *const *dB_array,
        magma_int_t *lddb, double beta, double **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsyr2k_vbatched_nocheck"}, TYPE_D,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, EACH(n, 3), EACH(k, 4), alpha, LISTED(dA_array, 6),
            EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), beta, LISTED(dC_array, 11), EACH(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_cher2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t *lddb, float beta, magmaFloatComplex **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cher2k_vbatched_nocheck"}, TYPE_C,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, EACH(n, 3), EACH(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), beta, LISTED(dC_array, 11), EACH(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_zher2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t *lddb, double beta, magmaDoubleComplex **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zher2k_vbatched_nocheck"}, TYPE_Z,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, EACH(n, 3), EACH(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), beta, LISTED(dC_array, 11), EACH(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_ssyr2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        float alpha, const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array,
        magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_int_t max_n, magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssyr2k_vbatched_max"}, TYPE_S,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_n max_k queue",
            dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, EACH_UP_TO(n, 3, max_n, 14), EACH_UP_TO(k, 4, max_k, 15), alpha,
            LISTED(dA_array, 6), EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), beta, LISTED(dC_array, 11),
            EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_dsyr2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        double alpha, const double *const *dA_array, magma_int_t *ldda, const double *const *dB_array,
        magma_int_t *lddb, double beta, double **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_int_t max_n, magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsyr2k_vbatched_max"}, TYPE_D,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_n max_k queue",
            dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, EACH_UP_TO(n, 3, max_n, 14), EACH_UP_TO(k, 4, max_k, 15), alpha,
            LISTED(dA_array, 6), EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), beta, LISTED(dC_array, 11),
            EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_cher2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t *lddb, float beta, magmaFloatComplex **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cher2k_vbatched_max"}, TYPE_C,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_n max_k queue",
            dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, EACH_UP_TO(n, 3, max_n, 14), EACH_UP_TO(k, 4, max_k, 15),
            SCALAR_OF(alpha), LISTED(dA_array, 6), EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), beta,
            LISTED(dC_array, 11), EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_zher2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t *lddb, double beta, magmaDoubleComplex **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zher2k_vbatched_max"}, TYPE_Z,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_n max_k queue",
            dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, EACH_UP_TO(n, 3, max_n, 14), EACH_UP_TO(k, 4, max_k, 15),
            SCALAR_OF(alpha), LISTED(dA_array, 6), EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), beta,
            LISTED(dC_array, 11), EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_ssyr2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        float alpha, const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array,
        magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_int_t max_n, magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssyr2k_vbatched_max_nocheck"}, TYPE_S,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_n max_k queue",
            dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, TRUSTED_UP_TO(n, 3, max_n, 14), TRUSTED_UP_TO(k, 4, max_k, 15),
            alpha, LISTED(dA_array, 6), EACH_TRUSTED(ldda, 7), LISTED(dB_array, 8), EACH_TRUSTED(lddb, 9), beta,
            LISTED(dC_array, 11), EACH_TRUSTED(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_dsyr2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        double alpha, const double *const *dA_array, magma_int_t *ldda, const double *const *dB_array,
        magma_int_t *lddb, double beta, double **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_int_t max_n, magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsyr2k_vbatched_max_nocheck"}, TYPE_D,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_n max_k queue",
            dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, TRUSTED_UP_TO(n, 3, max_n, 14), TRUSTED_UP_TO(k, 4, max_k, 15),
            alpha, LISTED(dA_array, 6), EACH_TRUSTED(ldda, 7), LISTED(dB_array, 8), EACH_TRUSTED(lddb, 9), beta,
            LISTED(dC_array, 11), EACH_TRUSTED(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_cher2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t *lddb, float beta, magmaFloatComplex **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cher2k_vbatched_max_nocheck"}, TYPE_C,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_n max_k queue",
            dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, TRUSTED_UP_TO(n, 3, max_n, 14), TRUSTED_UP_TO(k, 4, max_k, 15),
            SCALAR_OF(alpha), LISTED(dA_array, 6), EACH_TRUSTED(ldda, 7), LISTED(dB_array, 8),
            EACH_TRUSTED(lddb, 9), beta, LISTED(dC_array, 11), EACH_TRUSTED(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_zher2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t *lddb, double beta, magmaDoubleComplex **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zher2k_vbatched_max_nocheck"}, TYPE_Z,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_n max_k queue",
            dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, HERMITIAN, uplo, trans, TRUSTED_UP_TO(n, 3, max_n, 14), TRUSTED_UP_TO(k, 4, max_k, 15),
            SCALAR_OF(alpha), LISTED(dA_array, 6), EACH_TRUSTED(ldda, 7), LISTED(dB_array, 8),
            EACH_TRUSTED(lddb, 9), beta, LISTED(dC_array, 11), EACH_TRUSTED(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_csyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t *lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_csyr2k_vbatched"}, TYPE_C,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, SYMMETRIC, uplo, trans, EACH(n, 3), EACH(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), SCALAR_OF(beta), LISTED(dC_array, 11),
            EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_zsyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t *lddb, magmaDoubleComplex beta,
        magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zsyr2k_vbatched"}, TYPE_Z,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, SYMMETRIC, uplo, trans, EACH(n, 3), EACH(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), SCALAR_OF(beta), LISTED(dC_array, 11),
            EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_csyr2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t *lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_csyr2k_vbatched_nocheck"}, TYPE_C,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, SYMMETRIC, uplo, trans, EACH(n, 3), EACH(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), SCALAR_OF(beta), LISTED(dC_array, 11),
            EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_zsyr2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t *lddb, magmaDoubleComplex beta,
        magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zsyr2k_vbatched_nocheck"}, TYPE_Z,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue", dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, SYMMETRIC, uplo, trans, EACH(n, 3), EACH(k, 4), SCALAR_OF(alpha), LISTED(dA_array, 6),
            EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9), SCALAR_OF(beta), LISTED(dC_array, 11),
            EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_csyr2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t *lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n,
        magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_csyr2k_vbatched_max"}, TYPE_C,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_n max_k queue",
            dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, SYMMETRIC, uplo, trans, EACH_UP_TO(n, 3, max_n, 14), EACH_UP_TO(k, 4, max_k, 15),
            SCALAR_OF(alpha), LISTED(dA_array, 6), EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9),
            SCALAR_OF(beta), LISTED(dC_array, 11), EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_zsyr2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t *lddb, magmaDoubleComplex beta,
        magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n,
        magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zsyr2k_vbatched_max"}, TYPE_Z,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_n max_k queue",
            dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, SYMMETRIC, uplo, trans, EACH_UP_TO(n, 3, max_n, 14), EACH_UP_TO(k, 4, max_k, 15),
            SCALAR_OF(alpha), LISTED(dA_array, 6), EACH(ldda, 7), LISTED(dB_array, 8), EACH(lddb, 9),
            SCALAR_OF(beta), LISTED(dC_array, 11), EACH(lddc, 12), INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_csyr2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t *lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n,
        magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_csyr2k_vbatched_max_nocheck"}, TYPE_C,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_n max_k queue",
            dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, SYMMETRIC, uplo, trans, TRUSTED_UP_TO(n, 3, max_n, 14), TRUSTED_UP_TO(k, 4, max_k, 15),
            SCALAR_OF(alpha), LISTED(dA_array, 6), EACH_TRUSTED(ldda, 7), LISTED(dB_array, 8),
            EACH_TRUSTED(lddb, 9), SCALAR_OF(beta), LISTED(dC_array, 11), EACH_TRUSTED(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_zsyr2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t *lddb, magmaDoubleComplex beta,
        magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n,
        magma_int_t max_k, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zsyr2k_vbatched_max_nocheck"}, TYPE_Z,
            "uplo trans @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount max_n max_k queue",
            dC_array);
    queue_argument(&c, queue);
    api_rank_2k_batched(&c, SYMMETRIC, uplo, trans, TRUSTED_UP_TO(n, 3, max_n, 14), TRUSTED_UP_TO(k, 4, max_k, 15),
            SCALAR_OF(alpha), LISTED(dA_array, 6), EACH_TRUSTED(ldda, 7), LISTED(dB_array, 8),
            EACH_TRUSTED(lddb, 9), SCALAR_OF(beta), LISTED(dC_array, 11), EACH_TRUSTED(lddc, 12),
            INTEGER(batchCount, 13));
    call_close_void(&c);
}

void magmablas_slacpy_vbatched(magma_uplo_t uplo, magma_int_t max_m, magma_int_t max_n, magma_int_t *m,
        magma_int_t *n, const float *const *dA_array, magma_int_t *ldda, float **dB_array, magma_int_t *lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_slacpy_vbatched"}, TYPE_S,
            "uplo max_m max_n @m @n @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_lacpy_batched(&c, uplo, TRUSTED_UP_TO(m, 4, max_m, 2), TRUSTED_UP_TO(n, 5, max_n, 3), LISTED(dA_array, 6),
            EACH_TRUSTED(ldda, 7), LISTED(dB_array, 8), EACH_TRUSTED(lddb, 9), INTEGER(batchCount, 10));
    call_close_void(&c);
}

void magmablas_dlacpy_vbatched(magma_uplo_t uplo, magma_int_t max_m, magma_int_t max_n, magma_int_t *m,
        magma_int_t *n, const double *const *dA_array, magma_int_t *ldda, double **dB_array, magma_int_t *lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dlacpy_vbatched"}, TYPE_D,
            "uplo max_m max_n @m @n @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_lacpy_batched(&c, uplo, TRUSTED_UP_TO(m, 4, max_m, 2), TRUSTED_UP_TO(n, 5, max_n, 3), LISTED(dA_array, 6),
            EACH_TRUSTED(ldda, 7), LISTED(dB_array, 8), EACH_TRUSTED(lddb, 9), INTEGER(batchCount, 10));
    call_close_void(&c);
}

void magmablas_clacpy_vbatched(magma_uplo_t uplo, magma_int_t max_m, magma_int_t max_n, magma_int_t *m,
        magma_int_t *n, const magmaFloatComplex *const *dA_array, magma_int_t *ldda, magmaFloatComplex **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_clacpy_vbatched"}, TYPE_C,
            "uplo max_m max_n @m @n @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_lacpy_batched(&c, uplo, TRUSTED_UP_TO(m, 4, max_m, 2), TRUSTED_UP_TO(n, 5, max_n, 3), LISTED(dA_array, 6),
            EACH_TRUSTED(ldda, 7), LISTED(dB_array, 8), EACH_TRUSTED(lddb, 9), INTEGER(batchCount, 10));
    call_close_void(&c);
}

void magmablas_zlacpy_vbatched(magma_uplo_t uplo, magma_int_t max_m, magma_int_t max_n, magma_int_t *m,
        magma_int_t *n, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda, magmaDoubleComplex **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zlacpy_vbatched"}, TYPE_Z,
            "uplo max_m max_n @m @n @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_lacpy_batched(&c, uplo, TRUSTED_UP_TO(m, 4, max_m, 2), TRUSTED_UP_TO(n, 5, max_n, 3), LISTED(dA_array, 6),
            EACH_TRUSTED(ldda, 7), LISTED(dB_array, 8), EACH_TRUSTED(lddb, 9), INTEGER(batchCount, 10));
    call_close_void(&c);
}

void magmablas_slaset_vbatched(magma_uplo_t uplo, magma_int_t max_m, magma_int_t max_n, magma_int_t *m,
        magma_int_t *n, float offdiag, float diag, float **dA_array, magma_int_t *ldda, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_slaset_vbatched"}, TYPE_S,
            "uplo max_m max_n @m @n offdiag diag @dA_array @ldda batchCount queue", dA_array);
    queue_argument(&c, queue);
    api_laset_batched(&c, uplo, TRUSTED_UP_TO(m, 4, max_m, 2), TRUSTED_UP_TO(n, 5, max_n, 3), offdiag, diag,
            LISTED(dA_array, 8), EACH_TRUSTED(ldda, 9), INTEGER(batchCount, 10));
    call_close_void(&c);
}

void magmablas_dlaset_vbatched(magma_uplo_t uplo, magma_int_t max_m, magma_int_t max_n, magma_int_t *m,
        magma_int_t *n, double offdiag, double diag, double **dA_array, magma_int_t *ldda, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dlaset_vbatched"}, TYPE_D,
            "uplo max_m max_n @m @n offdiag diag @dA_array @ldda batchCount queue", dA_array);
    queue_argument(&c, queue);
    api_laset_batched(&c, uplo, TRUSTED_UP_TO(m, 4, max_m, 2), TRUSTED_UP_TO(n, 5, max_n, 3), offdiag, diag,
            LISTED(dA_array, 8), EACH_TRUSTED(ldda, 9), INTEGER(batchCount, 10));
    call_close_void(&c);
}

void magmablas_claset_vbatched(magma_uplo_t uplo, magma_int_t max_m, magma_int_t max_n, magma_int_t *m,
        magma_int_t *n, magmaFloatComplex offdiag, magmaFloatComplex diag, magmaFloatComplex **dA_array,
        magma_int_t *ldda, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_claset_vbatched"}, TYPE_C,
            "uplo max_m max_n @m @n offdiag diag @dA_array @ldda batchCount queue", dA_array);
    queue_argument(&c, queue);
    api_laset_batched(&c, uplo, TRUSTED_UP_TO(m, 4, max_m, 2), TRUSTED_UP_TO(n, 5, max_n, 3), SCALAR_OF(offdiag),
            SCALAR_OF(diag), LISTED(dA_array, 8), EACH_TRUSTED(ldda, 9), INTEGER(batchCount, 10));
    call_close_void(&c);
}

void magmablas_zlaset_vbatched(magma_uplo_t uplo, magma_int_t max_m, magma_int_t max_n, magma_int_t *m,
        magma_int_t *n, magmaDoubleComplex offdiag, magmaDoubleComplex diag, magmaDoubleComplex **dA_array,
        magma_int_t *ldda, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zlaset_vbatched"}, TYPE_Z,
            "uplo max_m max_n @m @n offdiag diag @dA_array @ldda batchCount queue", dA_array);
    queue_argument(&c, queue);
    api_laset_batched(&c, uplo, TRUSTED_UP_TO(m, 4, max_m, 2), TRUSTED_UP_TO(n, 5, max_n, 3), SCALAR_OF(offdiag),
            SCALAR_OF(diag), LISTED(dA_array, 8), EACH_TRUSTED(ldda, 9), INTEGER(batchCount, 10));
    call_close_void(&c);
}

void magmablasf_sgemm_vbatched_(const char *transA, const char *transB, magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t *const *k, float const *alpha, const float *const *const *dA_array, magma_int_t *const *ldda,
        const float *const *const *dB_array, magma_int_t *const *lddb, float const *beta, float **const *dC_array,
        magma_int_t *const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_sgemm_vbatched)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m,
            *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_dgemm_vbatched_(const char *transA, const char *transB, magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t *const *k, double const *alpha, const double *const *const *dA_array, magma_int_t *const *ldda,
        const double *const *const *dB_array, magma_int_t *const *lddb, double const *beta, double **const *dC_array,
        magma_int_t *const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dgemm_vbatched)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m,
            *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_cgemm_vbatched_(const char *transA, const char *transB, magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t *const *k, const float *alpha, const magmaFloatComplex *const *const *dA_array,
        magma_int_t *const *ldda, const magmaFloatComplex *const *const *dB_array, magma_int_t *const *lddb,
        const float *beta, magmaFloatComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_cgemm_vbatched)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m,
            *n, *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zgemm_vbatched_(const char *transA, const char *transB, magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t *const *k, const double *alpha, const magmaDoubleComplex *const *const *dA_array,
        magma_int_t *const *ldda, const magmaDoubleComplex *const *const *dB_array, magma_int_t *const *lddb,
        const double *beta, magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zgemm_vbatched)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m,
            *n, *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_sgemm_vbatched_nocheck_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, float const *alpha, const float *const *const *dA_array,
        magma_int_t *const *ldda, const float *const *const *dB_array, magma_int_t *const *lddb, float const *beta,
        float **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_sgemm_vbatched_nocheck)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta,
            *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_dgemm_vbatched_nocheck_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, double const *alpha, const double *const *const *dA_array,
        magma_int_t *const *ldda, const double *const *const *dB_array, magma_int_t *const *lddb, double const *beta,
        double **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dgemm_vbatched_nocheck)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta,
            *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_cgemm_vbatched_nocheck_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, const float *alpha,
        const magmaFloatComplex *const *const *dA_array, magma_int_t *const *ldda,
        const magmaFloatComplex *const *const *dB_array, magma_int_t *const *lddb, const float *beta,
        magmaFloatComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_cgemm_vbatched_nocheck)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zgemm_vbatched_nocheck_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, const double *alpha,
        const magmaDoubleComplex *const *const *dA_array, magma_int_t *const *ldda,
        const magmaDoubleComplex *const *const *dB_array, magma_int_t *const *lddb, const double *beta,
        magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_zgemm_vbatched_nocheck)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_sgemm_vbatched_max_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, float const *alpha, const float *const *const *dA_array,
        magma_int_t *const *ldda, const float *const *const *dB_array, magma_int_t *const *lddb, float const *beta,
        float **const *dC_array, magma_int_t *const *lddc, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_int_t const *max_k, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_sgemm_vbatched_max)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB),
            *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *max_m, *max_n, *max_k,
            *batchCount, *queue);
}

void magmablasf_dgemm_vbatched_max_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, double const *alpha, const double *const *const *dA_array,
        magma_int_t *const *ldda, const double *const *const *dB_array, magma_int_t *const *lddb, double const *beta,
        double **const *dC_array, magma_int_t *const *lddc, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_int_t const *max_k, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dgemm_vbatched_max)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB),
            *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *max_m, *max_n, *max_k,
            *batchCount, *queue);
}

void magmablasf_cgemm_vbatched_max_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, const float *alpha,
        const magmaFloatComplex *const *const *dA_array, magma_int_t *const *ldda,
        const magmaFloatComplex *const *const *dB_array, magma_int_t *const *lddb, const float *beta,
        magmaFloatComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *max_m,
        magma_int_t const *max_n, magma_int_t const *max_k, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_cgemm_vbatched_max)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB),
            *m, *n, *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc, *max_m, *max_n, *max_k, *batchCount, *queue);
}

void magmablasf_zgemm_vbatched_max_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, const double *alpha,
        const magmaDoubleComplex *const *const *dA_array, magma_int_t *const *ldda,
        const magmaDoubleComplex *const *const *dB_array, magma_int_t *const *lddb, const double *beta,
        magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *max_m,
        magma_int_t const *max_n, magma_int_t const *max_k, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zgemm_vbatched_max)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB),
            *m, *n, *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc, *max_m, *max_n, *max_k, *batchCount, *queue);
}

void magmablasf_sgemm_vbatched_max_nocheck_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, float const *alpha, const float *const *const *dA_array,
        magma_int_t *const *ldda, const float *const *const *dB_array, magma_int_t *const *lddb, float const *beta,
        float **const *dC_array, magma_int_t *const *lddc, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_int_t const *max_k, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_sgemm_vbatched_max_nocheck)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta,
            *dC_array, *lddc, *max_m, *max_n, *max_k, *batchCount, *queue);
}

void magmablasf_dgemm_vbatched_max_nocheck_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, double const *alpha, const double *const *const *dA_array,
        magma_int_t *const *ldda, const double *const *const *dB_array, magma_int_t *const *lddb, double const *beta,
        double **const *dC_array, magma_int_t *const *lddc, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_int_t const *max_k, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dgemm_vbatched_max_nocheck)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta,
            *dC_array, *lddc, *max_m, *max_n, *max_k, *batchCount, *queue);
}

void magmablasf_cgemm_vbatched_max_nocheck_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, const float *alpha,
        const magmaFloatComplex *const *const *dA_array, magma_int_t *const *ldda,
        const magmaFloatComplex *const *const *dB_array, magma_int_t *const *lddb, const float *beta,
        magmaFloatComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *max_m,
        magma_int_t const *max_n, magma_int_t const *max_k, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_cgemm_vbatched_max_nocheck)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc, *max_m, *max_n, *max_k, *batchCount,
            *queue);
}

void magmablasf_zgemm_vbatched_max_nocheck_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, const double *alpha,
        const magmaDoubleComplex *const *const *dA_array, magma_int_t *const *ldda,
        const magmaDoubleComplex *const *const *dB_array, magma_int_t *const *lddb, const double *beta,
        magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *max_m,
        magma_int_t const *max_n, magma_int_t const *max_k, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zgemm_vbatched_max_nocheck)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc, *max_m, *max_n, *max_k, *batchCount,
            *queue);
}

void magmablasf_sgemv_vbatched_(const char *trans, magma_int_t *const *m, magma_int_t *const *n, float const *alpha,
        float **const *dA_array, magma_int_t *const *ldda, float **const *dx_array, magma_int_t *const *incx,
        float const *beta, float **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_sgemv_vbatched)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda, *dx_array,
            *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_dgemv_vbatched_(const char *trans, magma_int_t *const *m, magma_int_t *const *n, double const *alpha,
        double **const *dA_array, magma_int_t *const *ldda, double **const *dx_array, magma_int_t *const *incx,
        double const *beta, double **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dgemv_vbatched)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda, *dx_array,
            *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_cgemv_vbatched_(const char *trans, magma_int_t *const *m, magma_int_t *const *n, const float *alpha,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, magmaFloatComplex **const *dx_array,
        magma_int_t *const *incx, const float *beta, magmaFloatComplex **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_cgemv_vbatched)(constant_from_letter("trans", *trans), *m, *n, MAGMA_C_MAKE(alpha[0], alpha[1]),
            *dA_array, *ldda, *dx_array, *incx, MAGMA_C_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount,
            *queue);
}

void magmablasf_zgemv_vbatched_(const char *trans, magma_int_t *const *m, magma_int_t *const *n, const double *alpha,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, magmaDoubleComplex **const *dx_array,
        magma_int_t *const *incx, const double *beta, magmaDoubleComplex **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zgemv_vbatched)(constant_from_letter("trans", *trans), *m, *n, MAGMA_Z_MAKE(alpha[0], alpha[1]),
            *dA_array, *ldda, *dx_array, *incx, MAGMA_Z_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount,
            *queue);
}

void magmablasf_sgemv_vbatched_nocheck_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        float const *alpha, float **const *dA_array, magma_int_t *const *ldda, float **const *dx_array,
        magma_int_t *const *incx, float const *beta, float **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_sgemv_vbatched_nocheck)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda,
            *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_dgemv_vbatched_nocheck_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        double const *alpha, double **const *dA_array, magma_int_t *const *ldda, double **const *dx_array,
        magma_int_t *const *incx, double const *beta, double **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dgemv_vbatched_nocheck)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda,
            *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_cgemv_vbatched_nocheck_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        const float *alpha, magmaFloatComplex **const *dA_array, magma_int_t *const *ldda,
        magmaFloatComplex **const *dx_array, magma_int_t *const *incx, const float *beta,
        magmaFloatComplex **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_cgemv_vbatched_nocheck)(constant_from_letter("trans", *trans), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dx_array, *incx, MAGMA_C_MAKE(beta[0], beta[1]),
            *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_zgemv_vbatched_nocheck_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        const double *alpha, magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda,
        magmaDoubleComplex **const *dx_array, magma_int_t *const *incx, const double *beta,
        magmaDoubleComplex **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_zgemv_vbatched_nocheck)(constant_from_letter("trans", *trans), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dx_array, *incx, MAGMA_Z_MAKE(beta[0], beta[1]),
            *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_sgemv_vbatched_max_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        float const *alpha, float **const *dA_array, magma_int_t *const *ldda, float **const *dx_array,
        magma_int_t *const *incx, float const *beta, float **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_sgemv_vbatched_max)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda,
            *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_dgemv_vbatched_max_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        double const *alpha, double **const *dA_array, magma_int_t *const *ldda, double **const *dx_array,
        magma_int_t *const *incx, double const *beta, double **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_dgemv_vbatched_max)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda,
            *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_cgemv_vbatched_max_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        const float *alpha, magmaFloatComplex **const *dA_array, magma_int_t *const *ldda,
        magmaFloatComplex **const *dx_array, magma_int_t *const *incx, const float *beta,
        magmaFloatComplex **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_cgemv_vbatched_max)(constant_from_letter("trans", *trans), *m, *n, MAGMA_C_MAKE(alpha[0], alpha[1]),
            *dA_array, *ldda, *dx_array, *incx, MAGMA_C_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount,
            *max_m, *max_n, *queue);
}

void magmablasf_zgemv_vbatched_max_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        const double *alpha, magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda,
        magmaDoubleComplex **const *dx_array, magma_int_t *const *incx, const double *beta,
        magmaDoubleComplex **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_zgemv_vbatched_max)(constant_from_letter("trans", *trans), *m, *n, MAGMA_Z_MAKE(alpha[0], alpha[1]),
            *dA_array, *ldda, *dx_array, *incx, MAGMA_Z_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount,
            *max_m, *max_n, *queue);
}

void magmablasf_sgemv_vbatched_max_nocheck_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        float const *alpha, float **const *dA_array, magma_int_t *const *ldda, float **const *dx_array,
        magma_int_t *const *incx, float const *beta, float **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_sgemv_vbatched_max_nocheck)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda,
            *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_dgemv_vbatched_max_nocheck_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        double const *alpha, double **const *dA_array, magma_int_t *const *ldda, double **const *dx_array,
        magma_int_t *const *incx, double const *beta, double **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_dgemv_vbatched_max_nocheck)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda,
            *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_cgemv_vbatched_max_nocheck_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        const float *alpha, magmaFloatComplex **const *dA_array, magma_int_t *const *ldda,
        magmaFloatComplex **const *dx_array, magma_int_t *const *incx, const float *beta,
        magmaFloatComplex **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_cgemv_vbatched_max_nocheck)(constant_from_letter("trans", *trans), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dx_array, *incx, MAGMA_C_MAKE(beta[0], beta[1]),
            *dy_array, *incy, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_zgemv_vbatched_max_nocheck_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        const double *alpha, magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda,
        magmaDoubleComplex **const *dx_array, magma_int_t *const *incx, const double *beta,
        magmaDoubleComplex **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_zgemv_vbatched_max_nocheck)(constant_from_letter("trans", *trans), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dx_array, *incx, MAGMA_Z_MAKE(beta[0], beta[1]),
            *dy_array, *incy, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_strsm_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, float const *alpha, float **const *dA_array,
        magma_int_t *const *ldda, float **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_strsm_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrsm_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, double const *alpha, double **const *dA_array,
        magma_int_t *const *ldda, double **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dtrsm_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrsm_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const float *alpha, magmaFloatComplex **const *dA_array,
        magma_int_t *const *ldda, magmaFloatComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ctrsm_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrsm_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const double *alpha, magmaDoubleComplex **const *dA_array,
        magma_int_t *const *ldda, magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ztrsm_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strsm_vbatched_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, float const *alpha, float **const *dA_array,
        magma_int_t *const *ldda, float **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_strsm_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrsm_vbatched_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, double const *alpha, double **const *dA_array,
        magma_int_t *const *ldda, double **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dtrsm_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrsm_vbatched_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const float *alpha, magmaFloatComplex **const *dA_array,
        magma_int_t *const *ldda, magmaFloatComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ctrsm_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrsm_vbatched_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const double *alpha, magmaDoubleComplex **const *dA_array,
        magma_int_t *const *ldda, magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ztrsm_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strsm_vbatched_max_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        float const *alpha, float **const *dA_array, magma_int_t *const *ldda, float **const *dB_array,
        magma_int_t *const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_strsm_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrsm_vbatched_max_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        double const *alpha, double **const *dA_array, magma_int_t *const *ldda, double **const *dB_array,
        magma_int_t *const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dtrsm_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrsm_vbatched_max_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        const float *alpha, magmaFloatComplex **const *dA_array, magma_int_t *const *ldda,
        magmaFloatComplex **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_ctrsm_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrsm_vbatched_max_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        const double *alpha, magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda,
        magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_ztrsm_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strsm_vbatched_max_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        float const *alpha, float **const *dA_array, magma_int_t *const *ldda, float **const *dB_array,
        magma_int_t *const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_strsm_vbatched_max_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrsm_vbatched_max_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        double const *alpha, double **const *dA_array, magma_int_t *const *ldda, double **const *dB_array,
        magma_int_t *const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dtrsm_vbatched_max_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrsm_vbatched_max_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        const float *alpha, magmaFloatComplex **const *dA_array, magma_int_t *const *ldda,
        magmaFloatComplex **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_ctrsm_vbatched_max_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrsm_vbatched_max_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        const double *alpha, magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda,
        magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_ztrsm_vbatched_max_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strsm_inv_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, float const *alpha, float **const *dA_array,
        magma_int_t *const *ldda, float **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_strsm_inv_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrsm_inv_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, double const *alpha, double **const *dA_array,
        magma_int_t *const *ldda, double **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dtrsm_inv_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrsm_inv_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const float *alpha, magmaFloatComplex **const *dA_array,
        magma_int_t *const *ldda, magmaFloatComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ctrsm_inv_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrsm_inv_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const double *alpha, magmaDoubleComplex **const *dA_array,
        magma_int_t *const *ldda, magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ztrsm_inv_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strsm_inv_vbatched_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, float const *alpha, float **const *dA_array,
        magma_int_t *const *ldda, float **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_strsm_inv_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrsm_inv_vbatched_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, double const *alpha, double **const *dA_array,
        magma_int_t *const *ldda, double **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dtrsm_inv_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrsm_inv_vbatched_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const float *alpha, magmaFloatComplex **const *dA_array,
        magma_int_t *const *ldda, magmaFloatComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ctrsm_inv_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrsm_inv_vbatched_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const double *alpha, magmaDoubleComplex **const *dA_array,
        magma_int_t *const *ldda, magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ztrsm_inv_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strsm_inv_vbatched_max_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, float const *alpha, float **const *dA_array,
        magma_int_t *const *ldda, float **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_strsm_inv_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_dtrsm_inv_vbatched_max_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, double const *alpha, double **const *dA_array,
        magma_int_t *const *ldda, double **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_dtrsm_inv_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_ctrsm_inv_vbatched_max_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const float *alpha, magmaFloatComplex **const *dA_array,
        magma_int_t *const *ldda, magmaFloatComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_ctrsm_inv_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *max_m, *max_n,
            *queue);
}

void magmablasf_ztrsm_inv_vbatched_max_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const double *alpha, magmaDoubleComplex **const *dA_array,
        magma_int_t *const *ldda, magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_ztrsm_inv_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *max_m, *max_n,
            *queue);
}

void magmablasf_strsm_inv_vbatched_max_nocheck_(const char *side, const char *uplo, const char *transA,
        const char *diag, magma_int_t *const *m, magma_int_t *const *n, float const *alpha, float **const *dA_array,
        magma_int_t *const *ldda, float **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_strsm_inv_vbatched_max_nocheck)(constant_from_letter("side", *side),
            constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount,
            *max_m, *max_n, *queue);
}

void magmablasf_dtrsm_inv_vbatched_max_nocheck_(const char *side, const char *uplo, const char *transA,
        const char *diag, magma_int_t *const *m, magma_int_t *const *n, double const *alpha,
        double **const *dA_array, magma_int_t *const *ldda, double **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_dtrsm_inv_vbatched_max_nocheck)(constant_from_letter("side", *side),
            constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount,
            *max_m, *max_n, *queue);
}

void magmablasf_ctrsm_inv_vbatched_max_nocheck_(const char *side, const char *uplo, const char *transA,
        const char *diag, magma_int_t *const *m, magma_int_t *const *n, const float *alpha,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, magmaFloatComplex **const *dB_array,
        magma_int_t *const *lddb, magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_queue_t const *queue)
{
    (magmablas_ctrsm_inv_vbatched_max_nocheck)(constant_from_letter("side", *side),
            constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *m, *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_ztrsm_inv_vbatched_max_nocheck_(const char *side, const char *uplo, const char *transA,
        const char *diag, magma_int_t *const *m, magma_int_t *const *n, const double *alpha,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, magmaDoubleComplex **const *dB_array,
        magma_int_t *const *lddb, magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_queue_t const *queue)
{
    (magmablas_ztrsm_inv_vbatched_max_nocheck)(constant_from_letter("side", *side),
            constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *m, *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_strsm_inv_work_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *flag, magma_int_t *const *m, magma_int_t *const *n, float const *alpha,
        float **const *dA_array, magma_int_t *const *ldda, float **const *dB_array, magma_int_t *const *lddb,
        float **const *dX_array, magma_int_t *const *lddx, float **const *dinvA_array,
        magma_int_t *const *dinvA_length, float **const *dA_displ, float **const *dB_displ, float **const *dX_displ,
        float **const *dinvA_displ, magma_int_t const *resetozero, magma_int_t const *batchCount,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_strsm_inv_work_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *flag, *m, *n, *alpha,
            *dA_array, *ldda, *dB_array, *lddb, *dX_array, *lddx, *dinvA_array, *dinvA_length, *dA_displ, *dB_displ,
            *dX_displ, *dinvA_displ, *resetozero, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_dtrsm_inv_work_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *flag, magma_int_t *const *m, magma_int_t *const *n, double const *alpha,
        double **const *dA_array, magma_int_t *const *ldda, double **const *dB_array, magma_int_t *const *lddb,
        double **const *dX_array, magma_int_t *const *lddx, double **const *dinvA_array,
        magma_int_t *const *dinvA_length, double **const *dA_displ, double **const *dB_displ,
        double **const *dX_displ, double **const *dinvA_displ, magma_int_t const *resetozero,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_dtrsm_inv_work_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *flag, *m, *n, *alpha,
            *dA_array, *ldda, *dB_array, *lddb, *dX_array, *lddx, *dinvA_array, *dinvA_length, *dA_displ, *dB_displ,
            *dX_displ, *dinvA_displ, *resetozero, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_ctrsm_inv_work_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *flag, magma_int_t *const *m, magma_int_t *const *n, const float *alpha,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, magmaFloatComplex **const *dB_array,
        magma_int_t *const *lddb, magmaFloatComplex **const *dX_array, magma_int_t *const *lddx,
        magmaFloatComplex **const *dinvA_array, magma_int_t *const *dinvA_length,
        magmaFloatComplex **const *dA_displ, magmaFloatComplex **const *dB_displ,
        magmaFloatComplex **const *dX_displ, magmaFloatComplex **const *dinvA_displ, magma_int_t const *resetozero,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_ctrsm_inv_work_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *flag, *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *dX_array, *lddx, *dinvA_array,
            *dinvA_length, *dA_displ, *dB_displ, *dX_displ, *dinvA_displ, *resetozero, *batchCount, *max_m, *max_n,
            *queue);
}

void magmablasf_ztrsm_inv_work_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *flag, magma_int_t *const *m, magma_int_t *const *n, const double *alpha,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, magmaDoubleComplex **const *dB_array,
        magma_int_t *const *lddb, magmaDoubleComplex **const *dX_array, magma_int_t *const *lddx,
        magmaDoubleComplex **const *dinvA_array, magma_int_t *const *dinvA_length,
        magmaDoubleComplex **const *dA_displ, magmaDoubleComplex **const *dB_displ,
        magmaDoubleComplex **const *dX_displ, magmaDoubleComplex **const *dinvA_displ, magma_int_t const *resetozero,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_ztrsm_inv_work_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *flag, *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *dX_array, *lddx, *dinvA_array,
            *dinvA_length, *dA_displ, *dB_displ, *dX_displ, *dinvA_displ, *resetozero, *batchCount, *max_m, *max_n,
            *queue);
}

void magmablasf_strsm_inv_outofplace_vbatched_(const char *side, const char *uplo, const char *transA,
        const char *diag, magma_int_t const *flag, magma_int_t *const *m, magma_int_t *const *n, float const *alpha,
        float **const *dA_array, magma_int_t *const *ldda, float **const *dB_array, magma_int_t *const *lddb,
        float **const *dX_array, magma_int_t *const *lddx, float **const *dinvA_array,
        magma_int_t *const *dinvA_length, float **const *dA_displ, float **const *dB_displ, float **const *dX_displ,
        float **const *dinvA_displ, magma_int_t const *resetozero, magma_int_t const *batchCount,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_strsm_inv_outofplace_vbatched)(constant_from_letter("side", *side),
            constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *flag, *m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb,
            *dX_array, *lddx, *dinvA_array, *dinvA_length, *dA_displ, *dB_displ, *dX_displ, *dinvA_displ,
            *resetozero, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_dtrsm_inv_outofplace_vbatched_(const char *side, const char *uplo, const char *transA,
        const char *diag, magma_int_t const *flag, magma_int_t *const *m, magma_int_t *const *n, double const *alpha,
        double **const *dA_array, magma_int_t *const *ldda, double **const *dB_array, magma_int_t *const *lddb,
        double **const *dX_array, magma_int_t *const *lddx, double **const *dinvA_array,
        magma_int_t *const *dinvA_length, double **const *dA_displ, double **const *dB_displ,
        double **const *dX_displ, double **const *dinvA_displ, magma_int_t const *resetozero,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_dtrsm_inv_outofplace_vbatched)(constant_from_letter("side", *side),
            constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *flag, *m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb,
            *dX_array, *lddx, *dinvA_array, *dinvA_length, *dA_displ, *dB_displ, *dX_displ, *dinvA_displ,
            *resetozero, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_ctrsm_inv_outofplace_vbatched_(const char *side, const char *uplo, const char *transA,
        const char *diag, magma_int_t const *flag, magma_int_t *const *m, magma_int_t *const *n, const float *alpha,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, magmaFloatComplex **const *dB_array,
        magma_int_t *const *lddb, magmaFloatComplex **const *dX_array, magma_int_t *const *lddx,
        magmaFloatComplex **const *dinvA_array, magma_int_t *const *dinvA_length,
        magmaFloatComplex **const *dA_displ, magmaFloatComplex **const *dB_displ,
        magmaFloatComplex **const *dX_displ, magmaFloatComplex **const *dinvA_displ, magma_int_t const *resetozero,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_ctrsm_inv_outofplace_vbatched)(constant_from_letter("side", *side),
            constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *flag, *m, *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, *dX_array, *lddx, *dinvA_array, *dinvA_length, *dA_displ, *dB_displ, *dX_displ,
            *dinvA_displ, *resetozero, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_ztrsm_inv_outofplace_vbatched_(const char *side, const char *uplo, const char *transA,
        const char *diag, magma_int_t const *flag, magma_int_t *const *m, magma_int_t *const *n, const double *alpha,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, magmaDoubleComplex **const *dB_array,
        magma_int_t *const *lddb, magmaDoubleComplex **const *dX_array, magma_int_t *const *lddx,
        magmaDoubleComplex **const *dinvA_array, magma_int_t *const *dinvA_length,
        magmaDoubleComplex **const *dA_displ, magmaDoubleComplex **const *dB_displ,
        magmaDoubleComplex **const *dX_displ, magmaDoubleComplex **const *dinvA_displ, magma_int_t const *resetozero,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_ztrsm_inv_outofplace_vbatched)(constant_from_letter("side", *side),
            constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *flag, *m, *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, *dX_array, *lddx, *dinvA_array, *dinvA_length, *dA_displ, *dB_displ, *dX_displ,
            *dinvA_displ, *resetozero, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_strmm_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, float const *alpha, float **const *dA_array,
        magma_int_t *const *ldda, float **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_strmm_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrmm_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, double const *alpha, double **const *dA_array,
        magma_int_t *const *ldda, double **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dtrmm_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrmm_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const float *alpha, magmaFloatComplex **const *dA_array,
        magma_int_t *const *ldda, magmaFloatComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ctrmm_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrmm_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const double *alpha, magmaDoubleComplex **const *dA_array,
        magma_int_t *const *ldda, magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ztrmm_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strmm_vbatched_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, float const *alpha, float **const *dA_array,
        magma_int_t *const *ldda, float **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_strmm_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrmm_vbatched_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, double const *alpha, double **const *dA_array,
        magma_int_t *const *ldda, double **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dtrmm_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrmm_vbatched_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const float *alpha, magmaFloatComplex **const *dA_array,
        magma_int_t *const *ldda, magmaFloatComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ctrmm_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrmm_vbatched_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const double *alpha, magmaDoubleComplex **const *dA_array,
        magma_int_t *const *ldda, magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ztrmm_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strmm_vbatched_max_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        float const *alpha, float **const *dA_array, magma_int_t *const *ldda, float **const *dB_array,
        magma_int_t *const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_strmm_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrmm_vbatched_max_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        double const *alpha, double **const *dA_array, magma_int_t *const *ldda, double **const *dB_array,
        magma_int_t *const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dtrmm_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrmm_vbatched_max_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        const float *alpha, magmaFloatComplex **const *dA_array, magma_int_t *const *ldda,
        magmaFloatComplex **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_ctrmm_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrmm_vbatched_max_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        const double *alpha, magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda,
        magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_ztrmm_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strmm_vbatched_max_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        float const *alpha, float **const *dA_array, magma_int_t *const *ldda, float **const *dB_array,
        magma_int_t *const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_strmm_vbatched_max_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrmm_vbatched_max_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        double const *alpha, double **const *dA_array, magma_int_t *const *ldda, double **const *dB_array,
        magma_int_t *const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dtrmm_vbatched_max_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrmm_vbatched_max_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        const float *alpha, magmaFloatComplex **const *dA_array, magma_int_t *const *ldda,
        magmaFloatComplex **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_ctrmm_vbatched_max_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrmm_vbatched_max_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        const double *alpha, magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda,
        magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_ztrmm_vbatched_max_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ssymv_vbatched_(const char *uplo, magma_int_t *const *n, float const *alpha, float **const *dA_array,
        magma_int_t *const *ldda, float **const *dx_array, magma_int_t *const *incx, float const *beta,
        float **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ssymv_vbatched)(constant_from_letter("uplo", *uplo), *n, *alpha, *dA_array, *ldda, *dx_array, *incx,
            *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_dsymv_vbatched_(const char *uplo, magma_int_t *const *n, double const *alpha,
        double **const *dA_array, magma_int_t *const *ldda, double **const *dx_array, magma_int_t *const *incx,
        double const *beta, double **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dsymv_vbatched)(constant_from_letter("uplo", *uplo), *n, *alpha, *dA_array, *ldda, *dx_array, *incx,
            *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_chemv_vbatched_(const char *uplo, magma_int_t *const *n, const float *alpha,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, magmaFloatComplex **const *dx_array,
        magma_int_t *const *incx, const float *beta, magmaFloatComplex **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_chemv_vbatched)(constant_from_letter("uplo", *uplo), *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array,
            *ldda, *dx_array, *incx, MAGMA_C_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_zhemv_vbatched_(const char *uplo, magma_int_t *const *n, const double *alpha,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, magmaDoubleComplex **const *dx_array,
        magma_int_t *const *incx, const double *beta, magmaDoubleComplex **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zhemv_vbatched)(constant_from_letter("uplo", *uplo), *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array,
            *ldda, *dx_array, *incx, MAGMA_Z_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_ssymv_vbatched_nocheck_(const char *uplo, magma_int_t *const *n, float const *alpha,
        float **const *dA_array, magma_int_t *const *ldda, float **const *dx_array, magma_int_t *const *incx,
        float const *beta, float **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_ssymv_vbatched_nocheck)(constant_from_letter("uplo", *uplo), *n, *alpha, *dA_array, *ldda, *dx_array,
            *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_dsymv_vbatched_nocheck_(const char *uplo, magma_int_t *const *n, double const *alpha,
        double **const *dA_array, magma_int_t *const *ldda, double **const *dx_array, magma_int_t *const *incx,
        double const *beta, double **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dsymv_vbatched_nocheck)(constant_from_letter("uplo", *uplo), *n, *alpha, *dA_array, *ldda, *dx_array,
            *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_chemv_vbatched_nocheck_(const char *uplo, magma_int_t *const *n, const float *alpha,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, magmaFloatComplex **const *dx_array,
        magma_int_t *const *incx, const float *beta, magmaFloatComplex **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_chemv_vbatched_nocheck)(constant_from_letter("uplo", *uplo), *n, MAGMA_C_MAKE(alpha[0], alpha[1]),
            *dA_array, *ldda, *dx_array, *incx, MAGMA_C_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount,
            *queue);
}

void magmablasf_zhemv_vbatched_nocheck_(const char *uplo, magma_int_t *const *n, const double *alpha,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, magmaDoubleComplex **const *dx_array,
        magma_int_t *const *incx, const double *beta, magmaDoubleComplex **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zhemv_vbatched_nocheck)(constant_from_letter("uplo", *uplo), *n, MAGMA_Z_MAKE(alpha[0], alpha[1]),
            *dA_array, *ldda, *dx_array, *incx, MAGMA_Z_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount,
            *queue);
}

void magmablasf_ssymv_vbatched_max_(const char *uplo, magma_int_t *const *n, float const *alpha,
        float **const *dA_array, magma_int_t *const *ldda, float **const *dx_array, magma_int_t *const *incx,
        float const *beta, float **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_ssymv_vbatched_max)(constant_from_letter("uplo", *uplo), *n, *alpha, *dA_array, *ldda, *dx_array,
            *incx, *beta, *dy_array, *incy, *batchCount, *max_n, *queue);
}

void magmablasf_dsymv_vbatched_max_(const char *uplo, magma_int_t *const *n, double const *alpha,
        double **const *dA_array, magma_int_t *const *ldda, double **const *dx_array, magma_int_t *const *incx,
        double const *beta, double **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_dsymv_vbatched_max)(constant_from_letter("uplo", *uplo), *n, *alpha, *dA_array, *ldda, *dx_array,
            *incx, *beta, *dy_array, *incy, *batchCount, *max_n, *queue);
}

void magmablasf_chemv_vbatched_max_(const char *uplo, magma_int_t *const *n, const float *alpha,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, magmaFloatComplex **const *dx_array,
        magma_int_t *const *incx, const float *beta, magmaFloatComplex **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_chemv_vbatched_max)(constant_from_letter("uplo", *uplo), *n, MAGMA_C_MAKE(alpha[0], alpha[1]),
            *dA_array, *ldda, *dx_array, *incx, MAGMA_C_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount,
            *max_n, *queue);
}

void magmablasf_zhemv_vbatched_max_(const char *uplo, magma_int_t *const *n, const double *alpha,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, magmaDoubleComplex **const *dx_array,
        magma_int_t *const *incx, const double *beta, magmaDoubleComplex **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_zhemv_vbatched_max)(constant_from_letter("uplo", *uplo), *n, MAGMA_Z_MAKE(alpha[0], alpha[1]),
            *dA_array, *ldda, *dx_array, *incx, MAGMA_Z_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount,
            *max_n, *queue);
}

void magmablasf_ssymv_vbatched_max_nocheck_(const char *uplo, magma_int_t *const *n, float const *alpha,
        float **const *dA_array, magma_int_t *const *ldda, float **const *dx_array, magma_int_t *const *incx,
        float const *beta, float **const *dy_array, magma_int_t *const *incy, magma_int_t const *max_n,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ssymv_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo), *n, *alpha, *dA_array, *ldda,
            *dx_array, *incx, *beta, *dy_array, *incy, *max_n, *batchCount, *queue);
}

void magmablasf_dsymv_vbatched_max_nocheck_(const char *uplo, magma_int_t *const *n, double const *alpha,
        double **const *dA_array, magma_int_t *const *ldda, double **const *dx_array, magma_int_t *const *incx,
        double const *beta, double **const *dy_array, magma_int_t *const *incy, magma_int_t const *max_n,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dsymv_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo), *n, *alpha, *dA_array, *ldda,
            *dx_array, *incx, *beta, *dy_array, *incy, *max_n, *batchCount, *queue);
}

void magmablasf_chemv_vbatched_max_nocheck_(const char *uplo, magma_int_t *const *n, const float *alpha,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, magmaFloatComplex **const *dx_array,
        magma_int_t *const *incx, const float *beta, magmaFloatComplex **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *max_n, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_chemv_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo), *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dx_array, *incx, MAGMA_C_MAKE(beta[0], beta[1]),
            *dy_array, *incy, *max_n, *batchCount, *queue);
}

void magmablasf_zhemv_vbatched_max_nocheck_(const char *uplo, magma_int_t *const *n, const double *alpha,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, magmaDoubleComplex **const *dx_array,
        magma_int_t *const *incx, const double *beta, magmaDoubleComplex **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *max_n, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zhemv_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo), *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dx_array, *incx, MAGMA_Z_MAKE(beta[0], beta[1]),
            *dy_array, *incy, *max_n, *batchCount, *queue);
}

void magmablasf_ssymm_vbatched_(const char *side, const char *uplo, magma_int_t *const *m, magma_int_t *const *n,
        float const *alpha, float **const *dA_array, magma_int_t *const *ldda, float **const *dB_array,
        magma_int_t *const *lddb, float const *beta, float **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ssymm_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_dsymm_vbatched_(const char *side, const char *uplo, magma_int_t *const *m, magma_int_t *const *n,
        double const *alpha, double **const *dA_array, magma_int_t *const *ldda, double **const *dB_array,
        magma_int_t *const *lddb, double const *beta, double **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dsymm_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_chemm_vbatched_(const char *side, const char *uplo, magma_int_t *const *m, magma_int_t *const *n,
        const float *alpha, magmaFloatComplex **const *dA_array, magma_int_t *const *ldda,
        magmaFloatComplex **const *dB_array, magma_int_t *const *lddb, const float *beta,
        magmaFloatComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_chemm_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, MAGMA_C_MAKE(beta[0], beta[1]),
            *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zhemm_vbatched_(const char *side, const char *uplo, magma_int_t *const *m, magma_int_t *const *n,
        const double *alpha, magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda,
        magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb, const double *beta,
        magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_zhemm_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]),
            *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_ssymm_vbatched_nocheck_(const char *side, const char *uplo, magma_int_t *const *m,
        magma_int_t *const *n, float const *alpha, float **const *dA_array, magma_int_t *const *ldda,
        float **const *dB_array, magma_int_t *const *lddb, float const *beta, float **const *dC_array,
        magma_int_t *const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ssymm_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m,
            *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_dsymm_vbatched_nocheck_(const char *side, const char *uplo, magma_int_t *const *m,
        magma_int_t *const *n, double const *alpha, double **const *dA_array, magma_int_t *const *ldda,
        double **const *dB_array, magma_int_t *const *lddb, double const *beta, double **const *dC_array,
        magma_int_t *const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dsymm_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m,
            *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_chemm_vbatched_nocheck_(const char *side, const char *uplo, magma_int_t *const *m,
        magma_int_t *const *n, const float *alpha, magmaFloatComplex **const *dA_array, magma_int_t *const *ldda,
        magmaFloatComplex **const *dB_array, magma_int_t *const *lddb, const float *beta,
        magmaFloatComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_chemm_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m,
            *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zhemm_vbatched_nocheck_(const char *side, const char *uplo, magma_int_t *const *m,
        magma_int_t *const *n, const double *alpha, magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda,
        magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb, const double *beta,
        magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_zhemm_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m,
            *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_ssymm_vbatched_max_(const char *side, const char *uplo, magma_int_t *const *m, magma_int_t *const *n,
        float const *alpha, float **const *dA_array, magma_int_t *const *ldda, float **const *dB_array,
        magma_int_t *const *lddb, float const *beta, float **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_ssymm_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_dsymm_vbatched_max_(const char *side, const char *uplo, magma_int_t *const *m, magma_int_t *const *n,
        double const *alpha, double **const *dA_array, magma_int_t *const *ldda, double **const *dB_array,
        magma_int_t *const *lddb, double const *beta, double **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_dsymm_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_chemm_vbatched_max_(const char *side, const char *uplo, magma_int_t *const *m, magma_int_t *const *n,
        const float *alpha, magmaFloatComplex **const *dA_array, magma_int_t *const *ldda,
        magmaFloatComplex **const *dB_array, magma_int_t *const *lddb, const float *beta,
        magmaFloatComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_chemm_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, MAGMA_C_MAKE(beta[0], beta[1]),
            *dC_array, *lddc, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_zhemm_vbatched_max_(const char *side, const char *uplo, magma_int_t *const *m, magma_int_t *const *n,
        const double *alpha, magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda,
        magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb, const double *beta,
        magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_zhemm_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]),
            *dC_array, *lddc, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_ssymm_vbatched_max_nocheck_(const char *side, const char *uplo, magma_int_t *const *m,
        magma_int_t *const *n, float const *alpha, float **const *dA_array, magma_int_t *const *ldda,
        float **const *dB_array, magma_int_t *const *lddb, float const *beta, float **const *dC_array,
        magma_int_t *const *lddc, magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_queue_t const *queue)
{
    (magmablas_ssymm_vbatched_max_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            *m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *max_m,
            *max_n, *queue);
}

void magmablasf_dsymm_vbatched_max_nocheck_(const char *side, const char *uplo, magma_int_t *const *m,
        magma_int_t *const *n, double const *alpha, double **const *dA_array, magma_int_t *const *ldda,
        double **const *dB_array, magma_int_t *const *lddb, double const *beta, double **const *dC_array,
        magma_int_t *const *lddc, magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_queue_t const *queue)
{
    (magmablas_dsymm_vbatched_max_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            *m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *max_m,
            *max_n, *queue);
}

void magmablasf_chemm_vbatched_max_nocheck_(const char *side, const char *uplo, magma_int_t *const *m,
        magma_int_t *const *n, const float *alpha, magmaFloatComplex **const *dA_array, magma_int_t *const *ldda,
        magmaFloatComplex **const *dB_array, magma_int_t *const *lddb, const float *beta,
        magmaFloatComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_chemm_vbatched_max_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            *m, *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_zhemm_vbatched_max_nocheck_(const char *side, const char *uplo, magma_int_t *const *m,
        magma_int_t *const *n, const double *alpha, magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda,
        magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb, const double *beta,
        magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_zhemm_vbatched_max_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            *m, *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_ssyrk_vbatched_(const char *uplo, const char *trans, magma_int_t *const *n, magma_int_t *const *k,
        float const *alpha, const float *const *const *dA_array, magma_int_t *const *ldda, float const *beta,
        float **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ssyrk_vbatched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_dsyrk_vbatched_(const char *uplo, const char *trans, magma_int_t *const *n, magma_int_t *const *k,
        double const *alpha, const double *const *const *dA_array, magma_int_t *const *ldda, double const *beta,
        double **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dsyrk_vbatched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_cherk_vbatched_(const char *uplo, const char *trans, magma_int_t *const *n, magma_int_t *const *k,
        float const *alpha, const magmaFloatComplex *const *const *dA_array, magma_int_t *const *ldda,
        float const *beta, magmaFloatComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_cherk_vbatched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zherk_vbatched_(const char *uplo, const char *trans, magma_int_t *const *n, magma_int_t *const *k,
        double const *alpha, const magmaDoubleComplex *const *const *dA_array, magma_int_t *const *ldda,
        double const *beta, magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zherk_vbatched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_ssyrk_vbatched_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, float const *alpha, const float *const *const *dA_array, magma_int_t *const *ldda,
        float const *beta, float **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_ssyrk_vbatched_nocheck)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            *n, *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_dsyrk_vbatched_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, double const *alpha, const double *const *const *dA_array, magma_int_t *const *ldda,
        double const *beta, double **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dsyrk_vbatched_nocheck)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            *n, *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_cherk_vbatched_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, float const *alpha, const magmaFloatComplex *const *const *dA_array,
        magma_int_t *const *ldda, float const *beta, magmaFloatComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_cherk_vbatched_nocheck)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            *n, *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zherk_vbatched_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, double const *alpha, const magmaDoubleComplex *const *const *dA_array,
        magma_int_t *const *ldda, double const *beta, magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zherk_vbatched_nocheck)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            *n, *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_ssyrk_vbatched_max_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, float const *alpha, const float *const *const *dA_array, magma_int_t *const *ldda,
        float const *beta, float **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_ssyrk_vbatched_max)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n,
            *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_dsyrk_vbatched_max_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, double const *alpha, const double *const *const *dA_array, magma_int_t *const *ldda,
        double const *beta, double **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_dsyrk_vbatched_max)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n,
            *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_cherk_vbatched_max_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, float const *alpha, const magmaFloatComplex *const *const *dA_array,
        magma_int_t *const *ldda, float const *beta, magmaFloatComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_cherk_vbatched_max)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n,
            *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_zherk_vbatched_max_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, double const *alpha, const magmaDoubleComplex *const *const *dA_array,
        magma_int_t *const *ldda, double const *beta, magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_zherk_vbatched_max)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n,
            *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_ssyrk_vbatched_max_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, float const *alpha, const float *const *const *dA_array, magma_int_t *const *ldda,
        float const *beta, float **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_ssyrk_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), *n, *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc,
            *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_dsyrk_vbatched_max_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, double const *alpha, const double *const *const *dA_array, magma_int_t *const *ldda,
        double const *beta, double **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_dsyrk_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), *n, *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc,
            *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_cherk_vbatched_max_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, float const *alpha, const magmaFloatComplex *const *const *dA_array,
        magma_int_t *const *ldda, float const *beta, magmaFloatComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_cherk_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), *n, *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc,
            *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_zherk_vbatched_max_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, double const *alpha, const magmaDoubleComplex *const *const *dA_array,
        magma_int_t *const *ldda, double const *beta, magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_zherk_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), *n, *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc,
            *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_csyrk_vbatched_(const char *uplo, const char *trans, magma_int_t *const *n, magma_int_t *const *k,
        const float *alpha, const magmaFloatComplex *const *const *dA_array, magma_int_t *const *ldda,
        const float *beta, magmaFloatComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_csyrk_vbatched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc,
            *batchCount, *queue);
}

void magmablasf_zsyrk_vbatched_(const char *uplo, const char *trans, magma_int_t *const *n, magma_int_t *const *k,
        const double *alpha, const magmaDoubleComplex *const *const *dA_array, magma_int_t *const *ldda,
        const double *beta, magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zsyrk_vbatched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc,
            *batchCount, *queue);
}

void magmablasf_csyrk_vbatched_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const float *alpha, const magmaFloatComplex *const *const *dA_array,
        magma_int_t *const *ldda, const float *beta, magmaFloatComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_csyrk_vbatched_nocheck)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            *n, *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, MAGMA_C_MAKE(beta[0], beta[1]), *dC_array,
            *lddc, *batchCount, *queue);
}

void magmablasf_zsyrk_vbatched_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const double *alpha, const magmaDoubleComplex *const *const *dA_array,
        magma_int_t *const *ldda, const double *beta, magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zsyrk_vbatched_nocheck)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            *n, *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array,
            *lddc, *batchCount, *queue);
}

void magmablasf_csyrk_vbatched_max_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const float *alpha, const magmaFloatComplex *const *const *dA_array,
        magma_int_t *const *ldda, const float *beta, magmaFloatComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_csyrk_vbatched_max)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n,
            *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, MAGMA_C_MAKE(beta[0], beta[1]), *dC_array,
            *lddc, *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_zsyrk_vbatched_max_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const double *alpha, const magmaDoubleComplex *const *const *dA_array,
        magma_int_t *const *ldda, const double *beta, magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_zsyrk_vbatched_max)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n,
            *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array,
            *lddc, *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_csyrk_vbatched_max_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const float *alpha, const magmaFloatComplex *const *const *dA_array,
        magma_int_t *const *ldda, const float *beta, magmaFloatComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_csyrk_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), *n, *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_zsyrk_vbatched_max_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const double *alpha, const magmaDoubleComplex *const *const *dA_array,
        magma_int_t *const *ldda, const double *beta, magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_zsyrk_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), *n, *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_ssyr2k_vbatched_(const char *uplo, const char *trans, magma_int_t *const *n, magma_int_t *const *k,
        float const *alpha, const float *const *const *dA_array, magma_int_t *const *ldda,
        const float *const *const *dB_array, magma_int_t *const *lddb, float const *beta, float **const *dC_array,
        magma_int_t *const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ssyr2k_vbatched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_dsyr2k_vbatched_(const char *uplo, const char *trans, magma_int_t *const *n, magma_int_t *const *k,
        double const *alpha, const double *const *const *dA_array, magma_int_t *const *ldda,
        const double *const *const *dB_array, magma_int_t *const *lddb, double const *beta, double **const *dC_array,
        magma_int_t *const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dsyr2k_vbatched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_cher2k_vbatched_(const char *uplo, const char *trans, magma_int_t *const *n, magma_int_t *const *k,
        const float *alpha, const magmaFloatComplex *const *const *dA_array, magma_int_t *const *ldda,
        const magmaFloatComplex *const *const *dB_array, magma_int_t *const *lddb, float const *beta,
        magmaFloatComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_cher2k_vbatched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc,
            *batchCount, *queue);
}

void magmablasf_zher2k_vbatched_(const char *uplo, const char *trans, magma_int_t *const *n, magma_int_t *const *k,
        const double *alpha, const magmaDoubleComplex *const *const *dA_array, magma_int_t *const *ldda,
        const magmaDoubleComplex *const *const *dB_array, magma_int_t *const *lddb, double const *beta,
        magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_zher2k_vbatched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc,
            *batchCount, *queue);
}

void magmablasf_ssyr2k_vbatched_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, float const *alpha, const float *const *const *dA_array, magma_int_t *const *ldda,
        const float *const *const *dB_array, magma_int_t *const *lddb, float const *beta, float **const *dC_array,
        magma_int_t *const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ssyr2k_vbatched_nocheck)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_dsyr2k_vbatched_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, double const *alpha, const double *const *const *dA_array, magma_int_t *const *ldda,
        const double *const *const *dB_array, magma_int_t *const *lddb, double const *beta, double **const *dC_array,
        magma_int_t *const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dsyr2k_vbatched_nocheck)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_cher2k_vbatched_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const float *alpha, const magmaFloatComplex *const *const *dA_array,
        magma_int_t *const *ldda, const magmaFloatComplex *const *const *dB_array, magma_int_t *const *lddb,
        float const *beta, magmaFloatComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_cher2k_vbatched_nocheck)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            *n, *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc,
            *batchCount, *queue);
}

void magmablasf_zher2k_vbatched_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const double *alpha, const magmaDoubleComplex *const *const *dA_array,
        magma_int_t *const *ldda, const magmaDoubleComplex *const *const *dB_array, magma_int_t *const *lddb,
        double const *beta, magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zher2k_vbatched_nocheck)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            *n, *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc,
            *batchCount, *queue);
}

void magmablasf_ssyr2k_vbatched_max_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, float const *alpha, const float *const *const *dA_array, magma_int_t *const *ldda,
        const float *const *const *dB_array, magma_int_t *const *lddb, float const *beta, float **const *dC_array,
        magma_int_t *const *lddc, magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k,
        magma_queue_t const *queue)
{
    (magmablas_ssyr2k_vbatched_max)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n,
            *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *max_n, *max_k,
            *queue);
}

void magmablasf_dsyr2k_vbatched_max_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, double const *alpha, const double *const *const *dA_array, magma_int_t *const *ldda,
        const double *const *const *dB_array, magma_int_t *const *lddb, double const *beta, double **const *dC_array,
        magma_int_t *const *lddc, magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k,
        magma_queue_t const *queue)
{
    (magmablas_dsyr2k_vbatched_max)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n,
            *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *max_n, *max_k,
            *queue);
}

void magmablasf_cher2k_vbatched_max_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const float *alpha, const magmaFloatComplex *const *const *dA_array,
        magma_int_t *const *ldda, const magmaFloatComplex *const *const *dB_array, magma_int_t *const *lddb,
        float const *beta, magmaFloatComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_cher2k_vbatched_max)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n,
            *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc,
            *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_zher2k_vbatched_max_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const double *alpha, const magmaDoubleComplex *const *const *dA_array,
        magma_int_t *const *ldda, const magmaDoubleComplex *const *const *dB_array, magma_int_t *const *lddb,
        double const *beta, magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_zher2k_vbatched_max)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n,
            *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc,
            *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_ssyr2k_vbatched_max_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, float const *alpha, const float *const *const *dA_array, magma_int_t *const *ldda,
        const float *const *const *dB_array, magma_int_t *const *lddb, float const *beta, float **const *dC_array,
        magma_int_t *const *lddc, magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k,
        magma_queue_t const *queue)
{
    (magmablas_ssyr2k_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta,
            *dC_array, *lddc, *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_dsyr2k_vbatched_max_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, double const *alpha, const double *const *const *dA_array, magma_int_t *const *ldda,
        const double *const *const *dB_array, magma_int_t *const *lddb, double const *beta, double **const *dC_array,
        magma_int_t *const *lddc, magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k,
        magma_queue_t const *queue)
{
    (magmablas_dsyr2k_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta,
            *dC_array, *lddc, *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_cher2k_vbatched_max_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const float *alpha, const magmaFloatComplex *const *const *dA_array,
        magma_int_t *const *ldda, const magmaFloatComplex *const *const *dB_array, magma_int_t *const *lddb,
        float const *beta, magmaFloatComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_cher2k_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), *n, *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_zher2k_vbatched_max_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const double *alpha, const magmaDoubleComplex *const *const *dA_array,
        magma_int_t *const *ldda, const magmaDoubleComplex *const *const *dB_array, magma_int_t *const *lddb,
        double const *beta, magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_zher2k_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), *n, *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_csyr2k_vbatched_(const char *uplo, const char *trans, magma_int_t *const *n, magma_int_t *const *k,
        const float *alpha, const magmaFloatComplex *const *const *dA_array, magma_int_t *const *ldda,
        const magmaFloatComplex *const *const *dB_array, magma_int_t *const *lddb, const float *beta,
        magmaFloatComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_csyr2k_vbatched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, MAGMA_C_MAKE(beta[0], beta[1]),
            *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zsyr2k_vbatched_(const char *uplo, const char *trans, magma_int_t *const *n, magma_int_t *const *k,
        const double *alpha, const magmaDoubleComplex *const *const *dA_array, magma_int_t *const *ldda,
        const magmaDoubleComplex *const *const *dB_array, magma_int_t *const *lddb, const double *beta,
        magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_zsyr2k_vbatched)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]),
            *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_csyr2k_vbatched_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const float *alpha, const magmaFloatComplex *const *const *dA_array,
        magma_int_t *const *ldda, const magmaFloatComplex *const *const *dB_array, magma_int_t *const *lddb,
        const float *beta, magmaFloatComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_csyr2k_vbatched_nocheck)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            *n, *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zsyr2k_vbatched_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const double *alpha, const magmaDoubleComplex *const *const *dA_array,
        magma_int_t *const *ldda, const magmaDoubleComplex *const *const *dB_array, magma_int_t *const *lddb,
        const double *beta, magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zsyr2k_vbatched_nocheck)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            *n, *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_csyr2k_vbatched_max_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const float *alpha, const magmaFloatComplex *const *const *dA_array,
        magma_int_t *const *ldda, const magmaFloatComplex *const *const *dB_array, magma_int_t *const *lddb,
        const float *beta, magmaFloatComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_csyr2k_vbatched_max)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n,
            *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_zsyr2k_vbatched_max_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const double *alpha, const magmaDoubleComplex *const *const *dA_array,
        magma_int_t *const *ldda, const magmaDoubleComplex *const *const *dB_array, magma_int_t *const *lddb,
        const double *beta, magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_zsyr2k_vbatched_max)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n,
            *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_csyr2k_vbatched_max_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const float *alpha, const magmaFloatComplex *const *const *dA_array,
        magma_int_t *const *ldda, const magmaFloatComplex *const *const *dB_array, magma_int_t *const *lddb,
        const float *beta, magmaFloatComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_csyr2k_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), *n, *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_zsyr2k_vbatched_max_nocheck_(const char *uplo, const char *trans, magma_int_t *const *n,
        magma_int_t *const *k, const double *alpha, const magmaDoubleComplex *const *const *dA_array,
        magma_int_t *const *ldda, const magmaDoubleComplex *const *const *dB_array, magma_int_t *const *lddb,
        const double *beta, magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_int_t const *max_k, magma_queue_t const *queue)
{
    (magmablas_zsyr2k_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), *n, *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *max_n, *max_k, *queue);
}

void magmablasf_slacpy_vbatched_(const char *uplo, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_int_t *const *m, magma_int_t *const *n, const float *const *const *dA_array, magma_int_t *const *ldda,
        float **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_slacpy_vbatched)(constant_from_letter("uplo", *uplo), *max_m, *max_n, *m, *n, *dA_array, *ldda,
            *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dlacpy_vbatched_(const char *uplo, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_int_t *const *m, magma_int_t *const *n, const double *const *const *dA_array, magma_int_t *const *ldda,
        double **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dlacpy_vbatched)(constant_from_letter("uplo", *uplo), *max_m, *max_n, *m, *n, *dA_array, *ldda,
            *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_clacpy_vbatched_(const char *uplo, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_int_t *const *m, magma_int_t *const *n, const magmaFloatComplex *const *const *dA_array,
        magma_int_t *const *ldda, magmaFloatComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_clacpy_vbatched)(constant_from_letter("uplo", *uplo), *max_m, *max_n, *m, *n, *dA_array, *ldda,
            *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_zlacpy_vbatched_(const char *uplo, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_int_t *const *m, magma_int_t *const *n, const magmaDoubleComplex *const *const *dA_array,
        magma_int_t *const *ldda, magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zlacpy_vbatched)(constant_from_letter("uplo", *uplo), *max_m, *max_n, *m, *n, *dA_array, *ldda,
            *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_slaset_vbatched_(const char *uplo, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_int_t *const *m, magma_int_t *const *n, float const *offdiag, float const *diag,
        float **const *dA_array, magma_int_t *const *ldda, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_slaset_vbatched)(constant_from_letter("uplo", *uplo), *max_m, *max_n, *m, *n, *offdiag, *diag,
            *dA_array, *ldda, *batchCount, *queue);
}

void magmablasf_dlaset_vbatched_(const char *uplo, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_int_t *const *m, magma_int_t *const *n, double const *offdiag, double const *diag,
        double **const *dA_array, magma_int_t *const *ldda, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dlaset_vbatched)(constant_from_letter("uplo", *uplo), *max_m, *max_n, *m, *n, *offdiag, *diag,
            *dA_array, *ldda, *batchCount, *queue);
}

void magmablasf_claset_vbatched_(const char *uplo, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_int_t *const *m, magma_int_t *const *n, const float *offdiag, const float *diag,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_claset_vbatched)(constant_from_letter("uplo", *uplo), *max_m, *max_n, *m, *n,
            MAGMA_C_MAKE(offdiag[0], offdiag[1]), MAGMA_C_MAKE(diag[0], diag[1]), *dA_array, *ldda, *batchCount,
            *queue);
}

void magmablasf_zlaset_vbatched_(const char *uplo, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_int_t *const *m, magma_int_t *const *n, const double *offdiag, const double *diag,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_zlaset_vbatched)(constant_from_letter("uplo", *uplo), *max_m, *max_n, *m, *n,
            MAGMA_Z_MAKE(offdiag[0], offdiag[1]), MAGMA_Z_MAKE(diag[0], diag[1]), *dA_array, *ldda, *batchCount,
            *queue);
}
