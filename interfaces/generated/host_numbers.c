/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/runtime/host_numbers.h"

float magma_cblas_sasum(magma_int_t n, const float *x, magma_int_t incx)
{
    return cblas_sasum(n, x, incx);
}

double magma_cblas_dasum(magma_int_t n, const double *x, magma_int_t incx)
{
    return cblas_dasum(n, x, incx);
}

float magma_cblas_scasum(magma_int_t n, const magmaFloatComplex *x, magma_int_t incx)
{
    return cblas_scasum(n, x, incx);
}

double magma_cblas_dzasum(magma_int_t n, const magmaDoubleComplex *x, magma_int_t incx)
{
    return cblas_dzasum(n, x, incx);
}

float magma_cblas_snrm2(magma_int_t n, const float *x, magma_int_t incx)
{
    return cblas_snrm2(n, x, incx);
}

double magma_cblas_dnrm2(magma_int_t n, const double *x, magma_int_t incx)
{
    return cblas_dnrm2(n, x, incx);
}

float magma_cblas_scnrm2(magma_int_t n, const magmaFloatComplex *x, magma_int_t incx)
{
    return cblas_scnrm2(n, x, incx);
}

double magma_cblas_dznrm2(magma_int_t n, const magmaDoubleComplex *x, magma_int_t incx)
{
    return cblas_dznrm2(n, x, incx);
}

float magma_cblas_sdot(magma_int_t n, const float *x, magma_int_t incx, const float *y, magma_int_t incy)
{
    return cblas_sdot(n, x, incx, y, incy);
}

double magma_cblas_ddot(magma_int_t n, const double *x, magma_int_t incx, const double *y, magma_int_t incy)
{
    return cblas_ddot(n, x, incx, y, incy);
}

magmaFloatComplex magma_cblas_cdotc(magma_int_t n, const magmaFloatComplex *x, magma_int_t incx,
        const magmaFloatComplex *y, magma_int_t incy)
{
    return dot_c(HERMITIAN, n, x, incx, y, incy);
}

magmaDoubleComplex magma_cblas_zdotc(magma_int_t n, const magmaDoubleComplex *x, magma_int_t incx,
        const magmaDoubleComplex *y, magma_int_t incy)
{
    return dot_z(HERMITIAN, n, x, incx, y, incy);
}

magmaFloatComplex magma_cblas_cdotu(magma_int_t n, const magmaFloatComplex *x, magma_int_t incx,
        const magmaFloatComplex *y, magma_int_t incy)
{
    return dot_c(SYMMETRIC, n, x, incx, y, incy);
}

magmaDoubleComplex magma_cblas_zdotu(magma_int_t n, const magmaDoubleComplex *x, magma_int_t incx,
        const magmaDoubleComplex *y, magma_int_t incy)
{
    return dot_z(SYMMETRIC, n, x, incx, y, incy);
}

int magma_s_isnan(float x)
{
    return has_nan((x));
}

int magma_d_isnan(double x)
{
    return has_nan((x));
}

int magma_c_isnan(magmaFloatComplex x)
{
    return has_nan(SCALAR_OF(x));
}

int magma_z_isnan(magmaDoubleComplex x)
{
    return has_nan(SCALAR_OF(x));
}

int magma_s_isinf(float x)
{
    return has_infinity((x));
}

int magma_d_isinf(double x)
{
    return has_infinity((x));
}

int magma_c_isinf(magmaFloatComplex x)
{
    return has_infinity(SCALAR_OF(x));
}

int magma_z_isinf(magmaDoubleComplex x)
{
    return has_infinity(SCALAR_OF(x));
}

int magma_s_isnan_inf(float x)
{
    return magma_s_isnan(x) || magma_s_isinf(x);
}

int magma_d_isnan_inf(double x)
{
    return magma_d_isnan(x) || magma_d_isinf(x);
}

int magma_c_isnan_inf(magmaFloatComplex x)
{
    return magma_c_isnan(x) || magma_c_isinf(x);
}

int magma_z_isnan_inf(magmaDoubleComplex x)
{
    return magma_z_isnan(x) || magma_z_isinf(x);
}

magma_int_t magma_snan_inf(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const float *A, magma_int_t lda,
        magma_int_t *cnt_nan, magma_int_t *cnt_inf)
{
    call c;
    call_open(&c, (origin){"magma_snan_inf"}, TYPE_S, "uplo m n A lda cnt_nan cnt_inf");
    const dim result = api_count_nonfinite(&c, ON_HOST, uplo, m, n, A, lda, cnt_nan, cnt_inf);
    return call_close(&c, result);
}

magma_int_t magma_dnan_inf(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const double *A, magma_int_t lda,
        magma_int_t *cnt_nan, magma_int_t *cnt_inf)
{
    call c;
    call_open(&c, (origin){"magma_dnan_inf"}, TYPE_D, "uplo m n A lda cnt_nan cnt_inf");
    const dim result = api_count_nonfinite(&c, ON_HOST, uplo, m, n, A, lda, cnt_nan, cnt_inf);
    return call_close(&c, result);
}

magma_int_t magma_cnan_inf(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaFloatComplex *A,
        magma_int_t lda, magma_int_t *cnt_nan, magma_int_t *cnt_inf)
{
    call c;
    call_open(&c, (origin){"magma_cnan_inf"}, TYPE_C, "uplo m n A lda cnt_nan cnt_inf");
    const dim result = api_count_nonfinite(&c, ON_HOST, uplo, m, n, A, lda, cnt_nan, cnt_inf);
    return call_close(&c, result);
}

magma_int_t magma_znan_inf(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaDoubleComplex *A,
        magma_int_t lda, magma_int_t *cnt_nan, magma_int_t *cnt_inf)
{
    call c;
    call_open(&c, (origin){"magma_znan_inf"}, TYPE_Z, "uplo m n A lda cnt_nan cnt_inf");
    const dim result = api_count_nonfinite(&c, ON_HOST, uplo, m, n, A, lda, cnt_nan, cnt_inf);
    return call_close(&c, result);
}

magma_int_t magma_snan_inf_gpu(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const float *dA, magma_int_t ldda,
        magma_int_t *cnt_nan, magma_int_t *cnt_inf, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_snan_inf_gpu"}, TYPE_S, "uplo m n @dA ldda cnt_nan cnt_inf queue");
    queue_argument(&c, queue);
    const dim result = api_count_nonfinite(&c, ON_DEVICE, uplo, m, n, dA, ldda, cnt_nan, cnt_inf);
    return call_close(&c, result);
}

magma_int_t magma_dnan_inf_gpu(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const double *dA, magma_int_t ldda,
        magma_int_t *cnt_nan, magma_int_t *cnt_inf, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dnan_inf_gpu"}, TYPE_D, "uplo m n @dA ldda cnt_nan cnt_inf queue");
    queue_argument(&c, queue);
    const dim result = api_count_nonfinite(&c, ON_DEVICE, uplo, m, n, dA, ldda, cnt_nan, cnt_inf);
    return call_close(&c, result);
}

magma_int_t magma_cnan_inf_gpu(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaFloatComplex *dA,
        magma_int_t ldda, magma_int_t *cnt_nan, magma_int_t *cnt_inf, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cnan_inf_gpu"}, TYPE_C, "uplo m n @dA ldda cnt_nan cnt_inf queue");
    queue_argument(&c, queue);
    const dim result = api_count_nonfinite(&c, ON_DEVICE, uplo, m, n, dA, ldda, cnt_nan, cnt_inf);
    return call_close(&c, result);
}

magma_int_t magma_znan_inf_gpu(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA,
        magma_int_t ldda, magma_int_t *cnt_nan, magma_int_t *cnt_inf, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_znan_inf_gpu"}, TYPE_Z, "uplo m n @dA ldda cnt_nan cnt_inf queue");
    queue_argument(&c, queue);
    const dim result = api_count_nonfinite(&c, ON_DEVICE, uplo, m, n, dA, ldda, cnt_nan, cnt_inf);
    return call_close(&c, result);
}

magma_int_t magmaf_snan_inf_(const char *uplo, magma_int_t const *m, magma_int_t const *n, const float *A,
        magma_int_t const *lda, magma_int_t *cnt_nan, magma_int_t *cnt_inf)
{
    return (magma_snan_inf)(constant_from_letter("uplo", *uplo), *m, *n, A, *lda, cnt_nan, cnt_inf);
}

magma_int_t magmaf_dnan_inf_(const char *uplo, magma_int_t const *m, magma_int_t const *n, const double *A,
        magma_int_t const *lda, magma_int_t *cnt_nan, magma_int_t *cnt_inf)
{
    return (magma_dnan_inf)(constant_from_letter("uplo", *uplo), *m, *n, A, *lda, cnt_nan, cnt_inf);
}

magma_int_t magmaf_cnan_inf_(const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const magmaFloatComplex *A, magma_int_t const *lda, magma_int_t *cnt_nan, magma_int_t *cnt_inf)
{
    return (magma_cnan_inf)(constant_from_letter("uplo", *uplo), *m, *n, A, *lda, cnt_nan, cnt_inf);
}

magma_int_t magmaf_znan_inf_(const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const magmaDoubleComplex *A, magma_int_t const *lda, magma_int_t *cnt_nan, magma_int_t *cnt_inf)
{
    return (magma_znan_inf)(constant_from_letter("uplo", *uplo), *m, *n, A, *lda, cnt_nan, cnt_inf);
}

magma_int_t magmaf_snan_inf_gpu_(const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const float *const *dA, magma_int_t const *ldda, magma_int_t *cnt_nan, magma_int_t *cnt_inf,
        magma_queue_t const *queue)
{
    return (magma_snan_inf_gpu)(constant_from_letter("uplo", *uplo), *m, *n, *dA, *ldda, cnt_nan, cnt_inf, *queue);
}

magma_int_t magmaf_dnan_inf_gpu_(const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const double *const *dA, magma_int_t const *ldda, magma_int_t *cnt_nan, magma_int_t *cnt_inf,
        magma_queue_t const *queue)
{
    return (magma_dnan_inf_gpu)(constant_from_letter("uplo", *uplo), *m, *n, *dA, *ldda, cnt_nan, cnt_inf, *queue);
}

magma_int_t magmaf_cnan_inf_gpu_(const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_int_t *cnt_nan, magma_int_t *cnt_inf,
        magma_queue_t const *queue)
{
    return (magma_cnan_inf_gpu)(constant_from_letter("uplo", *uplo), *m, *n, *dA, *ldda, cnt_nan, cnt_inf, *queue);
}

magma_int_t magmaf_znan_inf_gpu_(const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_int_t *cnt_nan, magma_int_t *cnt_inf,
        magma_queue_t const *queue)
{
    return (magma_znan_inf_gpu)(constant_from_letter("uplo", *uplo), *m, *n, *dA, *ldda, cnt_nan, cnt_inf, *queue);
}
