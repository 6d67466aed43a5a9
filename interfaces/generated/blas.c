/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/blas/blas.h"

magma_int_t magma_isamax(magma_int_t n, const float *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_isamax"}, TYPE_S, "n @dx incx queue");
    queue_argument(&c, queue);
    const dim result = api_index(&c, BLAS_IAMAX, n, dx, incx);
    return call_close(&c, result);
}

magma_int_t magma_idamax(magma_int_t n, const double *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_idamax"}, TYPE_D, "n @dx incx queue");
    queue_argument(&c, queue);
    const dim result = api_index(&c, BLAS_IAMAX, n, dx, incx);
    return call_close(&c, result);
}

magma_int_t magma_icamax(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_icamax"}, TYPE_C, "n @dx incx queue");
    queue_argument(&c, queue);
    const dim result = api_index(&c, BLAS_IAMAX, n, dx, incx);
    return call_close(&c, result);
}

magma_int_t magma_izamax(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_izamax"}, TYPE_Z, "n @dx incx queue");
    queue_argument(&c, queue);
    const dim result = api_index(&c, BLAS_IAMAX, n, dx, incx);
    return call_close(&c, result);
}

magma_int_t magma_isamin(magma_int_t n, const float *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_isamin"}, TYPE_S, "n @dx incx queue");
    queue_argument(&c, queue);
    const dim result = api_index(&c, BLAS_IAMIN, n, dx, incx);
    return call_close(&c, result);
}

magma_int_t magma_idamin(magma_int_t n, const double *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_idamin"}, TYPE_D, "n @dx incx queue");
    queue_argument(&c, queue);
    const dim result = api_index(&c, BLAS_IAMIN, n, dx, incx);
    return call_close(&c, result);
}

magma_int_t magma_icamin(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_icamin"}, TYPE_C, "n @dx incx queue");
    queue_argument(&c, queue);
    const dim result = api_index(&c, BLAS_IAMIN, n, dx, incx);
    return call_close(&c, result);
}

magma_int_t magma_izamin(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_izamin"}, TYPE_Z, "n @dx incx queue");
    queue_argument(&c, queue);
    const dim result = api_index(&c, BLAS_IAMIN, n, dx, incx);
    return call_close(&c, result);
}

float magma_sasum(magma_int_t n, const float *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sasum"}, TYPE_S, "n @dx incx queue");
    queue_argument(&c, queue);
    scalar result = api_vector_norm(&c, BLAS_ASUM, n, dx, incx);
    result = call_close_number(&c, result);
    return creal(result);
}

double magma_dasum(magma_int_t n, const double *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dasum"}, TYPE_D, "n @dx incx queue");
    queue_argument(&c, queue);
    scalar result = api_vector_norm(&c, BLAS_ASUM, n, dx, incx);
    result = call_close_number(&c, result);
    return creal(result);
}

float magma_scasum(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_scasum"}, TYPE_C, "n @dx incx queue");
    queue_argument(&c, queue);
    scalar result = api_vector_norm(&c, BLAS_ASUM, n, dx, incx);
    result = call_close_number(&c, result);
    return creal(result);
}

double magma_dzasum(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dzasum"}, TYPE_Z, "n @dx incx queue");
    queue_argument(&c, queue);
    scalar result = api_vector_norm(&c, BLAS_ASUM, n, dx, incx);
    result = call_close_number(&c, result);
    return creal(result);
}

float magma_snrm2(magma_int_t n, const float *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_snrm2"}, TYPE_S, "n @dx incx queue");
    queue_argument(&c, queue);
    scalar result = api_vector_norm(&c, BLAS_NRM2, n, dx, incx);
    result = call_close_number(&c, result);
    return creal(result);
}

double magma_dnrm2(magma_int_t n, const double *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dnrm2"}, TYPE_D, "n @dx incx queue");
    queue_argument(&c, queue);
    scalar result = api_vector_norm(&c, BLAS_NRM2, n, dx, incx);
    result = call_close_number(&c, result);
    return creal(result);
}

float magma_scnrm2(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_scnrm2"}, TYPE_C, "n @dx incx queue");
    queue_argument(&c, queue);
    scalar result = api_vector_norm(&c, BLAS_NRM2, n, dx, incx);
    result = call_close_number(&c, result);
    return creal(result);
}

double magma_dznrm2(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dznrm2"}, TYPE_Z, "n @dx incx queue");
    queue_argument(&c, queue);
    scalar result = api_vector_norm(&c, BLAS_NRM2, n, dx, incx);
    result = call_close_number(&c, result);
    return creal(result);
}

float magma_sdot(magma_int_t n, const float *dx, magma_int_t incx, const float *dy, magma_int_t incy,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sdot"}, TYPE_S, "n @dx incx @dy incy queue");
    queue_argument(&c, queue);
    scalar result = api_dot(&c, BLAS_DOTC, n, dx, incx, dy, incy);
    result = call_close_number(&c, result);
    return creal(result);
}

double magma_ddot(magma_int_t n, const double *dx, magma_int_t incx, const double *dy, magma_int_t incy,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_ddot"}, TYPE_D, "n @dx incx @dy incy queue");
    queue_argument(&c, queue);
    scalar result = api_dot(&c, BLAS_DOTC, n, dx, incx, dy, incy);
    result = call_close_number(&c, result);
    return creal(result);
}

magmaFloatComplex magma_cdotc(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx,
        const magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cdotc"}, TYPE_C, "n @dx incx @dy incy queue");
    queue_argument(&c, queue);
    scalar result = api_dot(&c, BLAS_DOTC, n, dx, incx, dy, incy);
    result = call_close_number(&c, result);
    return MAGMA_C_MAKE(creal(result), cimag(result));
}

magmaDoubleComplex magma_zdotc(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx,
        const magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zdotc"}, TYPE_Z, "n @dx incx @dy incy queue");
    queue_argument(&c, queue);
    scalar result = api_dot(&c, BLAS_DOTC, n, dx, incx, dy, incy);
    result = call_close_number(&c, result);
    return MAGMA_Z_MAKE(creal(result), cimag(result));
}

magmaFloatComplex magma_cdotu(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx,
        const magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cdotu"}, TYPE_C, "n @dx incx @dy incy queue");
    queue_argument(&c, queue);
    scalar result = api_dot(&c, BLAS_DOTU, n, dx, incx, dy, incy);
    result = call_close_number(&c, result);
    return MAGMA_C_MAKE(creal(result), cimag(result));
}

magmaDoubleComplex magma_zdotu(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx,
        const magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zdotu"}, TYPE_Z, "n @dx incx @dy incy queue");
    queue_argument(&c, queue);
    scalar result = api_dot(&c, BLAS_DOTU, n, dx, incx, dy, incy);
    result = call_close_number(&c, result);
    return MAGMA_Z_MAKE(creal(result), cimag(result));
}

void magma_saxpy(magma_int_t n, float alpha, const float *dx, magma_int_t incx, float *dy, magma_int_t incy,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_saxpy"}, TYPE_S, "n alpha @dx incx @dy incy queue", dy);
    queue_argument(&c, queue);
    api_axpy(&c, n, alpha, dx, incx, dy, incy);
    call_close_void(&c);
}

void magma_daxpy(magma_int_t n, double alpha, const double *dx, magma_int_t incx, double *dy, magma_int_t incy,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_daxpy"}, TYPE_D, "n alpha @dx incx @dy incy queue", dy);
    queue_argument(&c, queue);
    api_axpy(&c, n, alpha, dx, incx, dy, incy);
    call_close_void(&c);
}

void magma_caxpy(magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dx, magma_int_t incx,
        magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_caxpy"}, TYPE_C, "n alpha @dx incx @dy incy queue", dy);
    queue_argument(&c, queue);
    api_axpy(&c, n, SCALAR_OF(alpha), dx, incx, dy, incy);
    call_close_void(&c);
}

void magma_zaxpy(magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dx, magma_int_t incx,
        magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zaxpy"}, TYPE_Z, "n alpha @dx incx @dy incy queue", dy);
    queue_argument(&c, queue);
    api_axpy(&c, n, SCALAR_OF(alpha), dx, incx, dy, incy);
    call_close_void(&c);
}

void magma_scopy(magma_int_t n, const float *dx, magma_int_t incx, float *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_scopy"}, TYPE_S, "n @dx incx @dy incy queue", dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_COPY, n, dx, incx, dy, incy, 0, 0);
    call_close_void(&c);
}

void magma_dcopy(magma_int_t n, const double *dx, magma_int_t incx, double *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dcopy"}, TYPE_D, "n @dx incx @dy incy queue", dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_COPY, n, dx, incx, dy, incy, 0, 0);
    call_close_void(&c);
}

void magma_ccopy(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *dy,
        magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_ccopy"}, TYPE_C, "n @dx incx @dy incy queue", dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_COPY, n, dx, incx, dy, incy, 0, 0);
    call_close_void(&c);
}

void magma_zcopy(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *dy,
        magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zcopy"}, TYPE_Z, "n @dx incx @dy incy queue", dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_COPY, n, dx, incx, dy, incy, 0, 0);
    call_close_void(&c);
}

void magma_sswap(magma_int_t n, float *dx, magma_int_t incx, float *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_sswap"}, TYPE_S, "n @dx incx @dy incy queue", dx || dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_SWAP, n, dx, incx, dy, incy, 0, 0);
    call_close_void(&c);
}

void magma_dswap(magma_int_t n, double *dx, magma_int_t incx, double *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dswap"}, TYPE_D, "n @dx incx @dy incy queue", dx || dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_SWAP, n, dx, incx, dy, incy, 0, 0);
    call_close_void(&c);
}

void magma_cswap(magma_int_t n, magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *dy, magma_int_t incy,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_cswap"}, TYPE_C, "n @dx incx @dy incy queue", dx || dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_SWAP, n, dx, incx, dy, incy, 0, 0);
    call_close_void(&c);
}

void magma_zswap(magma_int_t n, magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *dy, magma_int_t incy,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zswap"}, TYPE_Z, "n @dx incx @dy incy queue", dx || dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_SWAP, n, dx, incx, dy, incy, 0, 0);
    call_close_void(&c);
}

void magmablas_sswap(magma_int_t n, float *dx, magma_int_t incx, float *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sswap"}, TYPE_S, "n @dx incx @dy incy queue", dx || dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_SWAP, n, dx, incx, dy, incy, 0, 0);
    call_close_void(&c);
}

void magmablas_dswap(magma_int_t n, double *dx, magma_int_t incx, double *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dswap"}, TYPE_D, "n @dx incx @dy incy queue", dx || dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_SWAP, n, dx, incx, dy, incy, 0, 0);
    call_close_void(&c);
}

void magmablas_cswap(magma_int_t n, magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *dy, magma_int_t incy,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cswap"}, TYPE_C, "n @dx incx @dy incy queue", dx || dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_SWAP, n, dx, incx, dy, incy, 0, 0);
    call_close_void(&c);
}

void magmablas_zswap(magma_int_t n, magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *dy,
        magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zswap"}, TYPE_Z, "n @dx incx @dy incy queue", dx || dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_SWAP, n, dx, incx, dy, incy, 0, 0);
    call_close_void(&c);
}

void magma_sscal(magma_int_t n, float alpha, float *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_sscal"}, TYPE_S, "n alpha @dx incx queue", dx);
    queue_argument(&c, queue);
    api_scal(&c, BLAS_SCAL, n, alpha, dx, incx);
    call_close_void(&c);
}

void magma_dscal(magma_int_t n, double alpha, double *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dscal"}, TYPE_D, "n alpha @dx incx queue", dx);
    queue_argument(&c, queue);
    api_scal(&c, BLAS_SCAL, n, alpha, dx, incx);
    call_close_void(&c);
}

void magma_cscal(magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_cscal"}, TYPE_C, "n alpha @dx incx queue", dx);
    queue_argument(&c, queue);
    api_scal(&c, BLAS_SCAL, n, SCALAR_OF(alpha), dx, incx);
    call_close_void(&c);
}

void magma_zscal(magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex *dx, magma_int_t incx,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zscal"}, TYPE_Z, "n alpha @dx incx queue", dx);
    queue_argument(&c, queue);
    api_scal(&c, BLAS_SCAL, n, SCALAR_OF(alpha), dx, incx);
    call_close_void(&c);
}

void magma_csscal(magma_int_t n, float alpha, magmaFloatComplex *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_csscal"}, TYPE_C, "n alpha @dx incx queue", dx);
    queue_argument(&c, queue);
    api_scal(&c, BLAS_SCAL_BY_REAL, n, alpha, dx, incx);
    call_close_void(&c);
}

void magma_zdscal(magma_int_t n, double alpha, magmaDoubleComplex *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zdscal"}, TYPE_Z, "n alpha @dx incx queue", dx);
    queue_argument(&c, queue);
    api_scal(&c, BLAS_SCAL_BY_REAL, n, alpha, dx, incx);
    call_close_void(&c);
}

void magma_srot(magma_int_t n, float *dx, magma_int_t incx, float *dy, magma_int_t incy, float dc, float ds,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_srot"}, TYPE_S, "n @dx incx @dy incy dc ds queue", dx || dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_ROT, n, dx, incx, dy, incy, dc, ds);
    call_close_void(&c);
}

void magma_drot(magma_int_t n, double *dx, magma_int_t incx, double *dy, magma_int_t incy, double dc, double ds,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_drot"}, TYPE_D, "n @dx incx @dy incy dc ds queue", dx || dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_ROT, n, dx, incx, dy, incy, dc, ds);
    call_close_void(&c);
}

void magma_crot(magma_int_t n, magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *dy, magma_int_t incy,
        float dc, magmaFloatComplex ds, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_crot"}, TYPE_C, "n @dx incx @dy incy dc ds queue", dx || dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_ROT, n, dx, incx, dy, incy, dc, SCALAR_OF(ds));
    call_close_void(&c);
}

void magma_zrot(magma_int_t n, magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *dy, magma_int_t incy,
        double dc, magmaDoubleComplex ds, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zrot"}, TYPE_Z, "n @dx incx @dy incy dc ds queue", dx || dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_ROT, n, dx, incx, dy, incy, dc, SCALAR_OF(ds));
    call_close_void(&c);
}

void magma_csrot(magma_int_t n, magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *dy, magma_int_t incy,
        float dc, float ds, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_csrot"}, TYPE_C, "n @dx incx @dy incy dc ds queue", dx || dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_ROT, n, dx, incx, dy, incy, dc, ds);
    call_close_void(&c);
}

void magma_zdrot(magma_int_t n, magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *dy, magma_int_t incy,
        double dc, double ds, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zdrot"}, TYPE_Z, "n @dx incx @dy incy dc ds queue", dx || dy);
    queue_argument(&c, queue);
    api_two_vectors(&c, BLAS_ROT, n, dx, incx, dy, incy, dc, ds);
    call_close_void(&c);
}

void magma_srotg(float *da, float *db, float *dc, float *ds, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_srotg"}, TYPE_S, "@da @db @dc @ds queue", da || db || dc || ds);
    queue_argument(&c, queue);
    api_rotg(&c, da, db, dc, ds);
    call_close_void(&c);
}

void magma_drotg(double *da, double *db, double *dc, double *ds, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_drotg"}, TYPE_D, "@da @db @dc @ds queue", da || db || dc || ds);
    queue_argument(&c, queue);
    api_rotg(&c, da, db, dc, ds);
    call_close_void(&c);
}

void magma_crotg(magmaFloatComplex *da, magmaFloatComplex *db, float *dc, magmaFloatComplex *ds, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_crotg"}, TYPE_C, "@da @db @dc @ds queue", da || db || dc || ds);
    queue_argument(&c, queue);
    api_rotg(&c, da, db, dc, ds);
    call_close_void(&c);
}

void magma_zrotg(magmaDoubleComplex *da, magmaDoubleComplex *db, double *dc, magmaDoubleComplex *ds,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zrotg"}, TYPE_Z, "@da @db @dc @ds queue", da || db || dc || ds);
    queue_argument(&c, queue);
    api_rotg(&c, da, db, dc, ds);
    call_close_void(&c);
}

void magma_srotm(magma_int_t n, float *dx, magma_int_t incx, float *dy, magma_int_t incy, const float *param,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_srotm"}, TYPE_S, "n @dx incx @dy incy @param queue", dx || dy);
    queue_argument(&c, queue);
    api_rotm(&c, n, dx, incx, dy, incy, param);
    call_close_void(&c);
}

void magma_drotm(magma_int_t n, double *dx, magma_int_t incx, double *dy, magma_int_t incy, const double *param,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_drotm"}, TYPE_D, "n @dx incx @dy incy @param queue", dx || dy);
    queue_argument(&c, queue);
    api_rotm(&c, n, dx, incx, dy, incy, param);
    call_close_void(&c);
}

void magma_srotmg(float *d1, float *d2, float *x1, const float *y1, float *param, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_srotmg"}, TYPE_S, "@d1 @d2 @x1 @y1 @param queue", d1 || d2 || x1 || param);
    queue_argument(&c, queue);
    api_rotmg(&c, d1, d2, x1, y1, param);
    call_close_void(&c);
}

void magma_drotmg(double *d1, double *d2, double *x1, const double *y1, double *param, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_drotmg"}, TYPE_D, "@d1 @d2 @x1 @y1 @param queue", d1 || d2 || x1 || param);
    queue_argument(&c, queue);
    api_rotmg(&c, d1, d2, x1, y1, param);
    call_close_void(&c);
}

void magma_sgemv(magma_trans_t transA, magma_int_t m, magma_int_t n, float alpha, const float *dA, magma_int_t ldda,
        const float *dx, magma_int_t incx, float beta, float *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_sgemv"}, TYPE_S, "transA m n alpha @dA ldda @dx incx beta @dy incy queue", dy);
    queue_argument(&c, queue);
    api_gemv(&c, transA, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy);
    call_close_void(&c);
}

void magma_dgemv(magma_trans_t transA, magma_int_t m, magma_int_t n, double alpha, const double *dA,
        magma_int_t ldda, const double *dx, magma_int_t incx, double beta, double *dy, magma_int_t incy,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dgemv"}, TYPE_D, "transA m n alpha @dA ldda @dx incx beta @dy incy queue", dy);
    queue_argument(&c, queue);
    api_gemv(&c, transA, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy);
    call_close_void(&c);
}

void magma_cgemv(magma_trans_t transA, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx,
        magmaFloatComplex beta, magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_cgemv"}, TYPE_C, "transA m n alpha @dA ldda @dx incx beta @dy incy queue", dy);
    queue_argument(&c, queue);
    api_gemv(&c, transA, m, n, SCALAR_OF(alpha), dA, ldda, dx, incx, SCALAR_OF(beta), dy, incy);
    call_close_void(&c);
}

void magma_zgemv(magma_trans_t transA, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx,
        magmaDoubleComplex beta, magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zgemv"}, TYPE_Z, "transA m n alpha @dA ldda @dx incx beta @dy incy queue", dy);
    queue_argument(&c, queue);
    api_gemv(&c, transA, m, n, SCALAR_OF(alpha), dA, ldda, dx, incx, SCALAR_OF(beta), dy, incy);
    call_close_void(&c);
}

void magmablas_sgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha, const float *dA,
        magma_int_t ldda, const float *dx, magma_int_t incx, float beta, float *dy, magma_int_t incy,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemv"}, TYPE_S, "trans m n alpha @dA ldda @dx incx beta @dy incy queue",
            dy);
    queue_argument(&c, queue);
    api_gemv(&c, trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy);
    call_close_void(&c);
}

void magmablas_dgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha, const double *dA,
        magma_int_t ldda, const double *dx, magma_int_t incx, double beta, double *dy, magma_int_t incy,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemv"}, TYPE_D, "trans m n alpha @dA ldda @dx incx beta @dy incy queue",
            dy);
    queue_argument(&c, queue);
    api_gemv(&c, trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy);
    call_close_void(&c);
}

void magmablas_cgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx,
        magmaFloatComplex beta, magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemv"}, TYPE_C, "trans m n alpha @dA ldda @dx incx beta @dy incy queue",
            dy);
    queue_argument(&c, queue);
    api_gemv(&c, trans, m, n, SCALAR_OF(alpha), dA, ldda, dx, incx, SCALAR_OF(beta), dy, incy);
    call_close_void(&c);
}

void magmablas_zgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx,
        magmaDoubleComplex beta, magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemv"}, TYPE_Z, "trans m n alpha @dA ldda @dx incx beta @dy incy queue",
            dy);
    queue_argument(&c, queue);
    api_gemv(&c, trans, m, n, SCALAR_OF(alpha), dA, ldda, dx, incx, SCALAR_OF(beta), dy, incy);
    call_close_void(&c);
}

void magma_sger(magma_int_t m, magma_int_t n, float alpha, const float *dx, magma_int_t incx, const float *dy,
        magma_int_t incy, float *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_sger"}, TYPE_S, "m n alpha @dx incx @dy incy @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_ger(&c, BLAS_GERC, m, n, alpha, dx, incx, dy, incy, dA, ldda);
    call_close_void(&c);
}

void magma_dger(magma_int_t m, magma_int_t n, double alpha, const double *dx, magma_int_t incx, const double *dy,
        magma_int_t incy, double *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dger"}, TYPE_D, "m n alpha @dx incx @dy incy @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_ger(&c, BLAS_GERC, m, n, alpha, dx, incx, dy, incy, dA, ldda);
    call_close_void(&c);
}

void magma_cgerc(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dx,
        magma_int_t incx, const magmaFloatComplex *dy, magma_int_t incy, magmaFloatComplex *dA, magma_int_t ldda,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_cgerc"}, TYPE_C, "m n alpha @dx incx @dy incy @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_ger(&c, BLAS_GERC, m, n, SCALAR_OF(alpha), dx, incx, dy, incy, dA, ldda);
    call_close_void(&c);
}

void magma_zgerc(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dx,
        magma_int_t incx, const magmaDoubleComplex *dy, magma_int_t incy, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zgerc"}, TYPE_Z, "m n alpha @dx incx @dy incy @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_ger(&c, BLAS_GERC, m, n, SCALAR_OF(alpha), dx, incx, dy, incy, dA, ldda);
    call_close_void(&c);
}

void magma_cgeru(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dx,
        magma_int_t incx, const magmaFloatComplex *dy, magma_int_t incy, magmaFloatComplex *dA, magma_int_t ldda,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_cgeru"}, TYPE_C, "m n alpha @dx incx @dy incy @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_ger(&c, BLAS_GERU, m, n, SCALAR_OF(alpha), dx, incx, dy, incy, dA, ldda);
    call_close_void(&c);
}

void magma_zgeru(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dx,
        magma_int_t incx, const magmaDoubleComplex *dy, magma_int_t incy, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zgeru"}, TYPE_Z, "m n alpha @dx incx @dy incy @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_ger(&c, BLAS_GERU, m, n, SCALAR_OF(alpha), dx, incx, dy, incy, dA, ldda);
    call_close_void(&c);
}

void magma_ssymv(magma_uplo_t uplo, magma_int_t n, float alpha, const float *dA, magma_int_t ldda, const float *dx,
        magma_int_t incx, float beta, float *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_ssymv"}, TYPE_S, "uplo n alpha @dA ldda @dx incx beta @dy incy queue", dy);
    queue_argument(&c, queue);
    api_hemv(&c, HERMITIAN, uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy);
    call_close_void(&c);
}

void magma_dsymv(magma_uplo_t uplo, magma_int_t n, double alpha, const double *dA, magma_int_t ldda,
        const double *dx, magma_int_t incx, double beta, double *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dsymv"}, TYPE_D, "uplo n alpha @dA ldda @dx incx beta @dy incy queue", dy);
    queue_argument(&c, queue);
    api_hemv(&c, HERMITIAN, uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy);
    call_close_void(&c);
}

void magma_chemv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA,
        magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex beta,
        magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_chemv"}, TYPE_C, "uplo n alpha @dA ldda @dx incx beta @dy incy queue", dy);
    queue_argument(&c, queue);
    api_hemv(&c, HERMITIAN, uplo, n, SCALAR_OF(alpha), dA, ldda, dx, incx, SCALAR_OF(beta), dy, incy);
    call_close_void(&c);
}

void magma_zhemv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA,
        magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex beta,
        magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zhemv"}, TYPE_Z, "uplo n alpha @dA ldda @dx incx beta @dy incy queue", dy);
    queue_argument(&c, queue);
    api_hemv(&c, HERMITIAN, uplo, n, SCALAR_OF(alpha), dA, ldda, dx, incx, SCALAR_OF(beta), dy, incy);
    call_close_void(&c);
}

magma_int_t magmablas_ssymv(magma_uplo_t uplo, magma_int_t n, float alpha, const float *dA, magma_int_t ldda,
        const float *dx, magma_int_t incx, float beta, float *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_ssymv"}, TYPE_S, "uplo n alpha @dA ldda @dx incx beta @dy incy queue");
    queue_argument(&c, queue);
    const dim result = api_hemv(&c, HERMITIAN, uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy);
    return call_close(&c, result);
}

magma_int_t magmablas_dsymv(magma_uplo_t uplo, magma_int_t n, double alpha, const double *dA, magma_int_t ldda,
        const double *dx, magma_int_t incx, double beta, double *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_dsymv"}, TYPE_D, "uplo n alpha @dA ldda @dx incx beta @dy incy queue");
    queue_argument(&c, queue);
    const dim result = api_hemv(&c, HERMITIAN, uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy);
    return call_close(&c, result);
}

magma_int_t magmablas_chemv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA,
        magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex beta,
        magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_chemv"}, TYPE_C, "uplo n alpha @dA ldda @dx incx beta @dy incy queue");
    queue_argument(&c, queue);
    const dim result = api_hemv(&c, HERMITIAN, uplo, n, SCALAR_OF(alpha), dA, ldda, dx, incx, SCALAR_OF(beta), dy,
            incy);
    return call_close(&c, result);
}

magma_int_t magmablas_zhemv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA,
        magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex beta,
        magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_zhemv"}, TYPE_Z, "uplo n alpha @dA ldda @dx incx beta @dy incy queue");
    queue_argument(&c, queue);
    const dim result = api_hemv(&c, HERMITIAN, uplo, n, SCALAR_OF(alpha), dA, ldda, dx, incx, SCALAR_OF(beta), dy,
            incy);
    return call_close(&c, result);
}

magma_int_t magmablas_ssymv_work(magma_uplo_t uplo, magma_int_t n, float alpha, const float *dA, magma_int_t ldda,
        const float *dx, magma_int_t incx, float beta, float *dy, magma_int_t incy, float *dwork, magma_int_t lwork,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_ssymv_work"}, TYPE_S,
            "uplo n alpha @dA ldda @dx incx beta @dy incy @dwork lwork queue");
    queue_argument(&c, queue);
    const dim result = api_hemv(&c, HERMITIAN, uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy);
    return call_close(&c, result);
}

magma_int_t magmablas_dsymv_work(magma_uplo_t uplo, magma_int_t n, double alpha, const double *dA, magma_int_t ldda,
        const double *dx, magma_int_t incx, double beta, double *dy, magma_int_t incy, double *dwork,
        magma_int_t lwork, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_dsymv_work"}, TYPE_D,
            "uplo n alpha @dA ldda @dx incx beta @dy incy @dwork lwork queue");
    queue_argument(&c, queue);
    const dim result = api_hemv(&c, HERMITIAN, uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy);
    return call_close(&c, result);
}

magma_int_t magmablas_chemv_work(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx,
        magmaFloatComplex beta, magmaFloatComplex *dy, magma_int_t incy, magmaFloatComplex *dwork, magma_int_t lwork,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_chemv_work"}, TYPE_C,
            "uplo n alpha @dA ldda @dx incx beta @dy incy @dwork lwork queue");
    queue_argument(&c, queue);
    const dim result = api_hemv(&c, HERMITIAN, uplo, n, SCALAR_OF(alpha), dA, ldda, dx, incx, SCALAR_OF(beta), dy,
            incy);
    return call_close(&c, result);
}

magma_int_t magmablas_zhemv_work(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx,
        magmaDoubleComplex beta, magmaDoubleComplex *dy, magma_int_t incy, magmaDoubleComplex *dwork,
        magma_int_t lwork, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_zhemv_work"}, TYPE_Z,
            "uplo n alpha @dA ldda @dx incx beta @dy incy @dwork lwork queue");
    queue_argument(&c, queue);
    const dim result = api_hemv(&c, HERMITIAN, uplo, n, SCALAR_OF(alpha), dA, ldda, dx, incx, SCALAR_OF(beta), dy,
            incy);
    return call_close(&c, result);
}

void magma_csymv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA,
        magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex beta,
        magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_csymv"}, TYPE_C, "uplo n alpha @dA ldda @dx incx beta @dy incy queue", dy);
    queue_argument(&c, queue);
    api_hemv(&c, SYMMETRIC, uplo, n, SCALAR_OF(alpha), dA, ldda, dx, incx, SCALAR_OF(beta), dy, incy);
    call_close_void(&c);
}

void magma_zsymv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA,
        magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex beta,
        magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zsymv"}, TYPE_Z, "uplo n alpha @dA ldda @dx incx beta @dy incy queue", dy);
    queue_argument(&c, queue);
    api_hemv(&c, SYMMETRIC, uplo, n, SCALAR_OF(alpha), dA, ldda, dx, incx, SCALAR_OF(beta), dy, incy);
    call_close_void(&c);
}

magma_int_t magmablas_csymv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA,
        magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex beta,
        magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_csymv"}, TYPE_C, "uplo n alpha @dA ldda @dx incx beta @dy incy queue");
    queue_argument(&c, queue);
    const dim result = api_hemv(&c, SYMMETRIC, uplo, n, SCALAR_OF(alpha), dA, ldda, dx, incx, SCALAR_OF(beta), dy,
            incy);
    return call_close(&c, result);
}

magma_int_t magmablas_zsymv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA,
        magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex beta,
        magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_zsymv"}, TYPE_Z, "uplo n alpha @dA ldda @dx incx beta @dy incy queue");
    queue_argument(&c, queue);
    const dim result = api_hemv(&c, SYMMETRIC, uplo, n, SCALAR_OF(alpha), dA, ldda, dx, incx, SCALAR_OF(beta), dy,
            incy);
    return call_close(&c, result);
}

magma_int_t magmablas_csymv_work(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx,
        magmaFloatComplex beta, magmaFloatComplex *dy, magma_int_t incy, magmaFloatComplex *dwork, magma_int_t lwork,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_csymv_work"}, TYPE_C,
            "uplo n alpha @dA ldda @dx incx beta @dy incy @dwork lwork queue");
    queue_argument(&c, queue);
    const dim result = api_hemv(&c, SYMMETRIC, uplo, n, SCALAR_OF(alpha), dA, ldda, dx, incx, SCALAR_OF(beta), dy,
            incy);
    return call_close(&c, result);
}

magma_int_t magmablas_zsymv_work(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx,
        magmaDoubleComplex beta, magmaDoubleComplex *dy, magma_int_t incy, magmaDoubleComplex *dwork,
        magma_int_t lwork, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_zsymv_work"}, TYPE_Z,
            "uplo n alpha @dA ldda @dx incx beta @dy incy @dwork lwork queue");
    queue_argument(&c, queue);
    const dim result = api_hemv(&c, SYMMETRIC, uplo, n, SCALAR_OF(alpha), dA, ldda, dx, incx, SCALAR_OF(beta), dy,
            incy);
    return call_close(&c, result);
}

void magma_ssyr(magma_uplo_t uplo, magma_int_t n, float alpha, const float *dx, magma_int_t incx, float *dA,
        magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_ssyr"}, TYPE_S, "uplo n alpha @dx incx @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_her(&c, HERMITIAN, uplo, n, alpha, dx, incx, dA, ldda);
    call_close_void(&c);
}

void magma_dsyr(magma_uplo_t uplo, magma_int_t n, double alpha, const double *dx, magma_int_t incx, double *dA,
        magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dsyr"}, TYPE_D, "uplo n alpha @dx incx @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_her(&c, HERMITIAN, uplo, n, alpha, dx, incx, dA, ldda);
    call_close_void(&c);
}

void magma_cher(magma_uplo_t uplo, magma_int_t n, float alpha, const magmaFloatComplex *dx, magma_int_t incx,
        magmaFloatComplex *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_cher"}, TYPE_C, "uplo n alpha @dx incx @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_her(&c, HERMITIAN, uplo, n, alpha, dx, incx, dA, ldda);
    call_close_void(&c);
}

void magma_zher(magma_uplo_t uplo, magma_int_t n, double alpha, const magmaDoubleComplex *dx, magma_int_t incx,
        magmaDoubleComplex *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zher"}, TYPE_Z, "uplo n alpha @dx incx @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_her(&c, HERMITIAN, uplo, n, alpha, dx, incx, dA, ldda);
    call_close_void(&c);
}

void magma_csyr(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dx,
        magma_int_t incx, magmaFloatComplex *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_csyr"}, TYPE_C, "uplo n alpha @dx incx @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_her(&c, SYMMETRIC, uplo, n, SCALAR_OF(alpha), dx, incx, dA, ldda);
    call_close_void(&c);
}

void magma_zsyr(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dx,
        magma_int_t incx, magmaDoubleComplex *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zsyr"}, TYPE_Z, "uplo n alpha @dx incx @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_her(&c, SYMMETRIC, uplo, n, SCALAR_OF(alpha), dx, incx, dA, ldda);
    call_close_void(&c);
}

void magma_ssyr2(magma_uplo_t uplo, magma_int_t n, float alpha, const float *dx, magma_int_t incx, const float *dy,
        magma_int_t incy, float *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_ssyr2"}, TYPE_S, "uplo n alpha @dx incx @dy incy @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_her2(&c, HERMITIAN, uplo, n, alpha, dx, incx, dy, incy, dA, ldda);
    call_close_void(&c);
}

void magma_dsyr2(magma_uplo_t uplo, magma_int_t n, double alpha, const double *dx, magma_int_t incx,
        const double *dy, magma_int_t incy, double *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dsyr2"}, TYPE_D, "uplo n alpha @dx incx @dy incy @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_her2(&c, HERMITIAN, uplo, n, alpha, dx, incx, dy, incy, dA, ldda);
    call_close_void(&c);
}

void magma_cher2(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dx,
        magma_int_t incx, const magmaFloatComplex *dy, magma_int_t incy, magmaFloatComplex *dA, magma_int_t ldda,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_cher2"}, TYPE_C, "uplo n alpha @dx incx @dy incy @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_her2(&c, HERMITIAN, uplo, n, SCALAR_OF(alpha), dx, incx, dy, incy, dA, ldda);
    call_close_void(&c);
}

void magma_zher2(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dx,
        magma_int_t incx, const magmaDoubleComplex *dy, magma_int_t incy, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zher2"}, TYPE_Z, "uplo n alpha @dx incx @dy incy @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_her2(&c, HERMITIAN, uplo, n, SCALAR_OF(alpha), dx, incx, dy, incy, dA, ldda);
    call_close_void(&c);
}

void magma_csyr2(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dx,
        magma_int_t incx, const magmaFloatComplex *dy, magma_int_t incy, magmaFloatComplex *dA, magma_int_t ldda,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_csyr2"}, TYPE_C, "uplo n alpha @dx incx @dy incy @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_her2(&c, SYMMETRIC, uplo, n, SCALAR_OF(alpha), dx, incx, dy, incy, dA, ldda);
    call_close_void(&c);
}

void magma_zsyr2(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dx,
        magma_int_t incx, const magmaDoubleComplex *dy, magma_int_t incy, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zsyr2"}, TYPE_Z, "uplo n alpha @dx incx @dy incy @dA ldda queue", dA);
    queue_argument(&c, queue);
    api_her2(&c, SYMMETRIC, uplo, n, SCALAR_OF(alpha), dx, incx, dy, incy, dA, ldda);
    call_close_void(&c);
}

void magma_strmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const float *dA,
        magma_int_t ldda, float *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_strmv"}, TYPE_S, "uplo trans diag n @dA ldda @dx incx queue", dx);
    queue_argument(&c, queue);
    api_triangular_vector(&c, BLAS_TRMV, uplo, trans, diag, n, dA, ldda, dx, incx);
    call_close_void(&c);
}

void magma_dtrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const double *dA,
        magma_int_t ldda, double *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dtrmv"}, TYPE_D, "uplo trans diag n @dA ldda @dx incx queue", dx);
    queue_argument(&c, queue);
    api_triangular_vector(&c, BLAS_TRMV, uplo, trans, diag, n, dA, ldda, dx, incx);
    call_close_void(&c);
}

void magma_ctrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
        const magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_ctrmv"}, TYPE_C, "uplo trans diag n @dA ldda @dx incx queue", dx);
    queue_argument(&c, queue);
    api_triangular_vector(&c, BLAS_TRMV, uplo, trans, diag, n, dA, ldda, dx, incx);
    call_close_void(&c);
}

void magma_ztrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
        const magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_ztrmv"}, TYPE_Z, "uplo trans diag n @dA ldda @dx incx queue", dx);
    queue_argument(&c, queue);
    api_triangular_vector(&c, BLAS_TRMV, uplo, trans, diag, n, dA, ldda, dx, incx);
    call_close_void(&c);
}

void magmablas_strmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, float *dA,
        magma_int_t ldda, float *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strmv"}, TYPE_S, "uplo trans diag n @dA ldda @dx incx queue", dx);
    queue_argument(&c, queue);
    api_triangular_vector(&c, BLAS_TRMV, uplo, trans, diag, n, dA, ldda, dx, incx);
    call_close_void(&c);
}

void magmablas_dtrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, double *dA,
        magma_int_t ldda, double *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrmv"}, TYPE_D, "uplo trans diag n @dA ldda @dx incx queue", dx);
    queue_argument(&c, queue);
    api_triangular_vector(&c, BLAS_TRMV, uplo, trans, diag, n, dA, ldda, dx, incx);
    call_close_void(&c);
}

void magmablas_ctrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrmv"}, TYPE_C, "uplo trans diag n @dA ldda @dx incx queue", dx);
    queue_argument(&c, queue);
    api_triangular_vector(&c, BLAS_TRMV, uplo, trans, diag, n, dA, ldda, dx, incx);
    call_close_void(&c);
}

void magmablas_ztrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
        magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrmv"}, TYPE_Z, "uplo trans diag n @dA ldda @dx incx queue", dx);
    queue_argument(&c, queue);
    api_triangular_vector(&c, BLAS_TRMV, uplo, trans, diag, n, dA, ldda, dx, incx);
    call_close_void(&c);
}

void magma_strsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const float *dA,
        magma_int_t ldda, float *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_strsv"}, TYPE_S, "uplo trans diag n @dA ldda @dx incx queue", dx);
    queue_argument(&c, queue);
    api_triangular_vector(&c, BLAS_TRSV, uplo, trans, diag, n, dA, ldda, dx, incx);
    call_close_void(&c);
}

void magma_dtrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const double *dA,
        magma_int_t ldda, double *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dtrsv"}, TYPE_D, "uplo trans diag n @dA ldda @dx incx queue", dx);
    queue_argument(&c, queue);
    api_triangular_vector(&c, BLAS_TRSV, uplo, trans, diag, n, dA, ldda, dx, incx);
    call_close_void(&c);
}

void magma_ctrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
        const magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_ctrsv"}, TYPE_C, "uplo trans diag n @dA ldda @dx incx queue", dx);
    queue_argument(&c, queue);
    api_triangular_vector(&c, BLAS_TRSV, uplo, trans, diag, n, dA, ldda, dx, incx);
    call_close_void(&c);
}

void magma_ztrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
        const magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex *dx, magma_int_t incx, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_ztrsv"}, TYPE_Z, "uplo trans diag n @dA ldda @dx incx queue", dx);
    queue_argument(&c, queue);
    api_triangular_vector(&c, BLAS_TRSV, uplo, trans, diag, n, dA, ldda, dx, incx);
    call_close_void(&c);
}

void magmablas_strsv(magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t n, const float *dA,
        magma_int_t ldda, float *db, magma_int_t incb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsv"}, TYPE_S, "uplo transA diag n @dA ldda @db incb queue", db);
    queue_argument(&c, queue);
    api_triangular_vector(&c, BLAS_TRSV, uplo, transA, diag, n, dA, ldda, db, incb);
    call_close_void(&c);
}

void magmablas_dtrsv(magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t n, const double *dA,
        magma_int_t ldda, double *db, magma_int_t incb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsv"}, TYPE_D, "uplo transA diag n @dA ldda @db incb queue", db);
    queue_argument(&c, queue);
    api_triangular_vector(&c, BLAS_TRSV, uplo, transA, diag, n, dA, ldda, db, incb);
    call_close_void(&c);
}

void magmablas_ctrsv(magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t n,
        const magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *db, magma_int_t incb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsv"}, TYPE_C, "uplo transA diag n @dA ldda @db incb queue", db);
    queue_argument(&c, queue);
    api_triangular_vector(&c, BLAS_TRSV, uplo, transA, diag, n, dA, ldda, db, incb);
    call_close_void(&c);
}

void magmablas_ztrsv(magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t n,
        const magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex *db, magma_int_t incb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsv"}, TYPE_Z, "uplo transA diag n @dA ldda @db incb queue", db);
    queue_argument(&c, queue);
    api_triangular_vector(&c, BLAS_TRSV, uplo, transA, diag, n, dA, ldda, db, incb);
    call_close_void(&c);
}

void magma_ssymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, float alpha, const float *dA,
        magma_int_t ldda, const float *dB, magma_int_t lddb, float beta, float *dC, magma_int_t lddc,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_ssymm"}, TYPE_S, "side uplo m n alpha @dA ldda @dB lddb beta @dC lddc queue",
            dC);
    queue_argument(&c, queue);
    api_hemm(&c, HERMITIAN, side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
    call_close_void(&c);
}

void magma_dsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, double alpha, const double *dA,
        magma_int_t ldda, const double *dB, magma_int_t lddb, double beta, double *dC, magma_int_t lddc,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dsymm"}, TYPE_D, "side uplo m n alpha @dA ldda @dB lddb beta @dC lddc queue",
            dC);
    queue_argument(&c, queue);
    api_hemm(&c, HERMITIAN, side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
    call_close_void(&c);
}

void magma_chemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dB, magma_int_t lddb,
        magmaFloatComplex beta, magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_chemm"}, TYPE_C, "side uplo m n alpha @dA ldda @dB lddb beta @dC lddc queue",
            dC);
    queue_argument(&c, queue);
    api_hemm(&c, HERMITIAN, side, uplo, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb, SCALAR_OF(beta), dC, lddc);
    call_close_void(&c);
}

void magma_zhemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dB, magma_int_t lddb,
        magmaDoubleComplex beta, magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zhemm"}, TYPE_Z, "side uplo m n alpha @dA ldda @dB lddb beta @dC lddc queue",
            dC);
    queue_argument(&c, queue);
    api_hemm(&c, HERMITIAN, side, uplo, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb, SCALAR_OF(beta), dC, lddc);
    call_close_void(&c);
}

void magmablas_ssymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, float alpha,
        const float *dA, magma_int_t ldda, const float *dB, magma_int_t lddb, float beta, float *dC,
        magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ssymm"}, TYPE_S,
            "side uplo m n alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_hemm(&c, HERMITIAN, side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
    call_close_void(&c);
}

void magmablas_dsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, double alpha,
        const double *dA, magma_int_t ldda, const double *dB, magma_int_t lddb, double beta, double *dC,
        magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dsymm"}, TYPE_D,
            "side uplo m n alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_hemm(&c, HERMITIAN, side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
    call_close_void(&c);
}

void magmablas_chemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dB, magma_int_t lddb,
        magmaFloatComplex beta, magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_chemm"}, TYPE_C,
            "side uplo m n alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_hemm(&c, HERMITIAN, side, uplo, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb, SCALAR_OF(beta), dC, lddc);
    call_close_void(&c);
}

void magmablas_zhemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dB, magma_int_t lddb,
        magmaDoubleComplex beta, magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zhemm"}, TYPE_Z,
            "side uplo m n alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_hemm(&c, HERMITIAN, side, uplo, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb, SCALAR_OF(beta), dC, lddc);
    call_close_void(&c);
}

void magma_csymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dB, magma_int_t lddb,
        magmaFloatComplex beta, magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_csymm"}, TYPE_C, "side uplo m n alpha @dA ldda @dB lddb beta @dC lddc queue",
            dC);
    queue_argument(&c, queue);
    api_hemm(&c, SYMMETRIC, side, uplo, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb, SCALAR_OF(beta), dC, lddc);
    call_close_void(&c);
}

void magma_zsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dB, magma_int_t lddb,
        magmaDoubleComplex beta, magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zsymm"}, TYPE_Z, "side uplo m n alpha @dA ldda @dB lddb beta @dC lddc queue",
            dC);
    queue_argument(&c, queue);
    api_hemm(&c, SYMMETRIC, side, uplo, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb, SCALAR_OF(beta), dC, lddc);
    call_close_void(&c);
}

void magmablas_csymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dB, magma_int_t lddb,
        magmaFloatComplex beta, magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_csymm"}, TYPE_C,
            "side uplo m n alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_hemm(&c, SYMMETRIC, side, uplo, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb, SCALAR_OF(beta), dC, lddc);
    call_close_void(&c);
}

void magmablas_zsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dB, magma_int_t lddb,
        magmaDoubleComplex beta, magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zsymm"}, TYPE_Z,
            "side uplo m n alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_hemm(&c, SYMMETRIC, side, uplo, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb, SCALAR_OF(beta), dC, lddc);
    call_close_void(&c);
}

void magma_sgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        float alpha, const float *dA, magma_int_t ldda, const float *dB, magma_int_t lddb, float beta, float *dC,
        magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_sgemm"}, TYPE_S,
            "transA transB m n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_gemm(&c, BLAS_CUBLAS, transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
    call_close_void(&c);
}

void magma_dgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        double alpha, const double *dA, magma_int_t ldda, const double *dB, magma_int_t lddb, double beta,
        double *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dgemm"}, TYPE_D,
            "transA transB m n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_gemm(&c, BLAS_CUBLAS, transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
    call_close_void(&c);
}

void magma_cgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dB,
        magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_cgemm"}, TYPE_C,
            "transA transB m n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_gemm(&c, BLAS_CUBLAS, transA, transB, m, n, k, SCALAR_OF(alpha), dA, ldda, dB, lddb, SCALAR_OF(beta), dC,
            lddc);
    call_close_void(&c);
}

void magma_zgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dB,
        magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zgemm"}, TYPE_Z,
            "transA transB m n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_gemm(&c, BLAS_CUBLAS, transA, transB, m, n, k, SCALAR_OF(alpha), dA, ldda, dB, lddb, SCALAR_OF(beta), dC,
            lddc);
    call_close_void(&c);
}

void magma_ssyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha, const float *dA,
        magma_int_t ldda, float beta, float *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_ssyrk"}, TYPE_S, "uplo trans n k alpha @dA ldda beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_k(&c, BLAS_CUBLAS, HERMITIAN, uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc);
    call_close_void(&c);
}

void magma_dsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        const double *dA, magma_int_t ldda, double beta, double *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dsyrk"}, TYPE_D, "uplo trans n k alpha @dA ldda beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_k(&c, BLAS_CUBLAS, HERMITIAN, uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc);
    call_close_void(&c);
}

void magma_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, float beta, magmaFloatComplex *dC, magma_int_t lddc,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_cherk"}, TYPE_C, "uplo trans n k alpha @dA ldda beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_k(&c, BLAS_CUBLAS, HERMITIAN, uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc);
    call_close_void(&c);
}

void magma_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, double beta, magmaDoubleComplex *dC, magma_int_t lddc,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zherk"}, TYPE_Z, "uplo trans n k alpha @dA ldda beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_k(&c, BLAS_CUBLAS, HERMITIAN, uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc);
    call_close_void(&c);
}

void magma_csyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex beta, magmaFloatComplex *dC,
        magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_csyrk"}, TYPE_C, "uplo trans n k alpha @dA ldda beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_k(&c, BLAS_CUBLAS, SYMMETRIC, uplo, trans, n, k, SCALAR_OF(alpha), dA, ldda, SCALAR_OF(beta), dC, lddc);
    call_close_void(&c);
}

void magma_zsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex beta, magmaDoubleComplex *dC,
        magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zsyrk"}, TYPE_Z, "uplo trans n k alpha @dA ldda beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_k(&c, BLAS_CUBLAS, SYMMETRIC, uplo, trans, n, k, SCALAR_OF(alpha), dA, ldda, SCALAR_OF(beta), dC, lddc);
    call_close_void(&c);
}

void magma_ssyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha, const float *dA,
        magma_int_t ldda, const float *dB, magma_int_t lddb, float beta, float *dC, magma_int_t lddc,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_ssyr2k"}, TYPE_S,
            "uplo trans n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_2k(&c, BLAS_CUBLAS, HERMITIAN, uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
    call_close_void(&c);
}

void magma_dsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        const double *dA, magma_int_t ldda, const double *dB, magma_int_t lddb, double beta, double *dC,
        magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dsyr2k"}, TYPE_D,
            "uplo trans n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_2k(&c, BLAS_CUBLAS, HERMITIAN, uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
    call_close_void(&c);
}

void magma_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dB, magma_int_t lddb, float beta,
        magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_cher2k"}, TYPE_C,
            "uplo trans n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_2k(&c, BLAS_CUBLAS, HERMITIAN, uplo, trans, n, k, SCALAR_OF(alpha), dA, ldda, dB, lddb, beta, dC, lddc);
    call_close_void(&c);
}

void magma_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dB, magma_int_t lddb, double beta,
        magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zher2k"}, TYPE_Z,
            "uplo trans n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_2k(&c, BLAS_CUBLAS, HERMITIAN, uplo, trans, n, k, SCALAR_OF(alpha), dA, ldda, dB, lddb, beta, dC, lddc);
    call_close_void(&c);
}

void magma_csyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dB, magma_int_t lddb,
        magmaFloatComplex beta, magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_csyr2k"}, TYPE_C,
            "uplo trans n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_2k(&c, BLAS_CUBLAS, SYMMETRIC, uplo, trans, n, k, SCALAR_OF(alpha), dA, ldda, dB, lddb,
            SCALAR_OF(beta), dC, lddc);
    call_close_void(&c);
}

void magma_zsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dB, magma_int_t lddb,
        magmaDoubleComplex beta, magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zsyr2k"}, TYPE_Z,
            "uplo trans n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_rank_2k(&c, BLAS_CUBLAS, SYMMETRIC, uplo, trans, n, k, SCALAR_OF(alpha), dA, ldda, dB, lddb,
            SCALAR_OF(beta), dC, lddc);
    call_close_void(&c);
}

void magma_strsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, float alpha, const float *dA, magma_int_t ldda, float *dB, magma_int_t lddb,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_strsm"}, TYPE_S, "side uplo transA diag m n alpha @dA ldda @dB lddb queue",
            dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_CUBLAS, dev_trsm, side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magma_dtrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, double alpha, const double *dA, magma_int_t ldda, double *dB, magma_int_t lddb,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dtrsm"}, TYPE_D, "side uplo transA diag m n alpha @dA ldda @dB lddb queue",
            dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_CUBLAS, dev_trsm, side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magma_ctrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *dB,
        magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_ctrsm"}, TYPE_C, "side uplo transA diag m n alpha @dA ldda @dB lddb queue",
            dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_CUBLAS, dev_trsm, side, uplo, transA, diag, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magma_ztrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_ztrsm"}, TYPE_Z, "side uplo transA diag m n alpha @dA ldda @dB lddb queue",
            dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_CUBLAS, dev_trsm, side, uplo, transA, diag, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magma_strmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, float alpha, const float *dA, magma_int_t ldda, float *dB, magma_int_t lddb,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_strmm"}, TYPE_S, "side uplo transA diag m n alpha @dA ldda @dB lddb queue",
            dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_CUBLAS, dev_trmm, side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magma_dtrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, double alpha, const double *dA, magma_int_t ldda, double *dB, magma_int_t lddb,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dtrmm"}, TYPE_D, "side uplo transA diag m n alpha @dA ldda @dB lddb queue",
            dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_CUBLAS, dev_trmm, side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magma_ctrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *dB,
        magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_ctrmm"}, TYPE_C, "side uplo transA diag m n alpha @dA ldda @dB lddb queue",
            dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_CUBLAS, dev_trmm, side, uplo, transA, diag, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb);
    call_close_void(&c);
}

void magma_ztrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_ztrmm"}, TYPE_Z, "side uplo transA diag m n alpha @dA ldda @dB lddb queue",
            dB);
    queue_argument(&c, queue);
    api_triangular(&c, BLAS_CUBLAS, dev_trmm, side, uplo, transA, diag, m, n, SCALAR_OF(alpha), dA, ldda, dB, lddb);
    call_close_void(&c);
}

magma_int_t magmaf_isamax_(magma_int_t const *n, const float *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    return (magma_isamax)(*n, *dx, *incx, *queue);
}

magma_int_t magmaf_idamax_(magma_int_t const *n, const double *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    return (magma_idamax)(*n, *dx, *incx, *queue);
}

magma_int_t magmaf_icamax_(magma_int_t const *n, const magmaFloatComplex *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    return (magma_icamax)(*n, *dx, *incx, *queue);
}

magma_int_t magmaf_izamax_(magma_int_t const *n, const magmaDoubleComplex *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    return (magma_izamax)(*n, *dx, *incx, *queue);
}

magma_int_t magmaf_isamin_(magma_int_t const *n, const float *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    return (magma_isamin)(*n, *dx, *incx, *queue);
}

magma_int_t magmaf_idamin_(magma_int_t const *n, const double *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    return (magma_idamin)(*n, *dx, *incx, *queue);
}

magma_int_t magmaf_icamin_(magma_int_t const *n, const magmaFloatComplex *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    return (magma_icamin)(*n, *dx, *incx, *queue);
}

magma_int_t magmaf_izamin_(magma_int_t const *n, const magmaDoubleComplex *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    return (magma_izamin)(*n, *dx, *incx, *queue);
}

float magmaf_sasum_(magma_int_t const *n, const float *const *dx, magma_int_t const *incx, magma_queue_t const *queue)
{
    return (magma_sasum)(*n, *dx, *incx, *queue);
}

double magmaf_dasum_(magma_int_t const *n, const double *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    return (magma_dasum)(*n, *dx, *incx, *queue);
}

float magmaf_scasum_(magma_int_t const *n, const magmaFloatComplex *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    return (magma_scasum)(*n, *dx, *incx, *queue);
}

double magmaf_dzasum_(magma_int_t const *n, const magmaDoubleComplex *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    return (magma_dzasum)(*n, *dx, *incx, *queue);
}

float magmaf_snrm2_(magma_int_t const *n, const float *const *dx, magma_int_t const *incx, magma_queue_t const *queue)
{
    return (magma_snrm2)(*n, *dx, *incx, *queue);
}

double magmaf_dnrm2_(magma_int_t const *n, const double *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    return (magma_dnrm2)(*n, *dx, *incx, *queue);
}

float magmaf_scnrm2_(magma_int_t const *n, const magmaFloatComplex *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    return (magma_scnrm2)(*n, *dx, *incx, *queue);
}

double magmaf_dznrm2_(magma_int_t const *n, const magmaDoubleComplex *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    return (magma_dznrm2)(*n, *dx, *incx, *queue);
}

float magmaf_sdot_(magma_int_t const *n, const float *const *dx, magma_int_t const *incx, const float *const *dy,
        magma_int_t const *incy, magma_queue_t const *queue)
{
    return (magma_sdot)(*n, *dx, *incx, *dy, *incy, *queue);
}

double magmaf_ddot_(magma_int_t const *n, const double *const *dx, magma_int_t const *incx, const double *const *dy,
        magma_int_t const *incy, magma_queue_t const *queue)
{
    return (magma_ddot)(*n, *dx, *incx, *dy, *incy, *queue);
}

magmaFloatComplex magmaf_cdotc_(magma_int_t const *n, const magmaFloatComplex *const *dx, magma_int_t const *incx,
        const magmaFloatComplex *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    return (magma_cdotc)(*n, *dx, *incx, *dy, *incy, *queue);
}

magmaDoubleComplex magmaf_zdotc_(magma_int_t const *n, const magmaDoubleComplex *const *dx, magma_int_t const *incx,
        const magmaDoubleComplex *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    return (magma_zdotc)(*n, *dx, *incx, *dy, *incy, *queue);
}

magmaFloatComplex magmaf_cdotu_(magma_int_t const *n, const magmaFloatComplex *const *dx, magma_int_t const *incx,
        const magmaFloatComplex *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    return (magma_cdotu)(*n, *dx, *incx, *dy, *incy, *queue);
}

magmaDoubleComplex magmaf_zdotu_(magma_int_t const *n, const magmaDoubleComplex *const *dx, magma_int_t const *incx,
        const magmaDoubleComplex *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    return (magma_zdotu)(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_saxpy_(magma_int_t const *n, float const *alpha, const float *const *dx, magma_int_t const *incx,
        float *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_saxpy)(*n, *alpha, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_daxpy_(magma_int_t const *n, double const *alpha, const double *const *dx, magma_int_t const *incx,
        double *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_daxpy)(*n, *alpha, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_caxpy_(magma_int_t const *n, const float *alpha, const magmaFloatComplex *const *dx,
        magma_int_t const *incx, magmaFloatComplex *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_caxpy)(*n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dx, *incx, *dy, *incy, *queue);
}

void magmaf_zaxpy_(magma_int_t const *n, const double *alpha, const magmaDoubleComplex *const *dx,
        magma_int_t const *incx, magmaDoubleComplex *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_zaxpy)(*n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dx, *incx, *dy, *incy, *queue);
}

void magmaf_scopy_(magma_int_t const *n, const float *const *dx, magma_int_t const *incx, float *const *dy,
        magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_scopy)(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_dcopy_(magma_int_t const *n, const double *const *dx, magma_int_t const *incx, double *const *dy,
        magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_dcopy)(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_ccopy_(magma_int_t const *n, const magmaFloatComplex *const *dx, magma_int_t const *incx,
        magmaFloatComplex *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_ccopy)(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_zcopy_(magma_int_t const *n, const magmaDoubleComplex *const *dx, magma_int_t const *incx,
        magmaDoubleComplex *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_zcopy)(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_sswap_(magma_int_t const *n, float *const *dx, magma_int_t const *incx, float *const *dy,
        magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_sswap)(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_dswap_(magma_int_t const *n, double *const *dx, magma_int_t const *incx, double *const *dy,
        magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_dswap)(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_cswap_(magma_int_t const *n, magmaFloatComplex *const *dx, magma_int_t const *incx,
        magmaFloatComplex *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_cswap)(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_zswap_(magma_int_t const *n, magmaDoubleComplex *const *dx, magma_int_t const *incx,
        magmaDoubleComplex *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_zswap)(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmablasf_sswap_(magma_int_t const *n, float *const *dx, magma_int_t const *incx, float *const *dy,
        magma_int_t const *incy, magma_queue_t const *queue)
{
    (magmablas_sswap)(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmablasf_dswap_(magma_int_t const *n, double *const *dx, magma_int_t const *incx, double *const *dy,
        magma_int_t const *incy, magma_queue_t const *queue)
{
    (magmablas_dswap)(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmablasf_cswap_(magma_int_t const *n, magmaFloatComplex *const *dx, magma_int_t const *incx,
        magmaFloatComplex *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magmablas_cswap)(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmablasf_zswap_(magma_int_t const *n, magmaDoubleComplex *const *dx, magma_int_t const *incx,
        magmaDoubleComplex *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magmablas_zswap)(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_sscal_(magma_int_t const *n, float const *alpha, float *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    (magma_sscal)(*n, *alpha, *dx, *incx, *queue);
}

void magmaf_dscal_(magma_int_t const *n, double const *alpha, double *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    (magma_dscal)(*n, *alpha, *dx, *incx, *queue);
}

void magmaf_cscal_(magma_int_t const *n, const float *alpha, magmaFloatComplex *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    (magma_cscal)(*n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dx, *incx, *queue);
}

void magmaf_zscal_(magma_int_t const *n, const double *alpha, magmaDoubleComplex *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    (magma_zscal)(*n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dx, *incx, *queue);
}

void magmaf_csscal_(magma_int_t const *n, float const *alpha, magmaFloatComplex *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    (magma_csscal)(*n, *alpha, *dx, *incx, *queue);
}

void magmaf_zdscal_(magma_int_t const *n, double const *alpha, magmaDoubleComplex *const *dx,
        magma_int_t const *incx, magma_queue_t const *queue)
{
    (magma_zdscal)(*n, *alpha, *dx, *incx, *queue);
}

void magmaf_srot_(magma_int_t const *n, float *const *dx, magma_int_t const *incx, float *const *dy,
        magma_int_t const *incy, float const *dc, float const *ds, magma_queue_t const *queue)
{
    (magma_srot)(*n, *dx, *incx, *dy, *incy, *dc, *ds, *queue);
}

void magmaf_drot_(magma_int_t const *n, double *const *dx, magma_int_t const *incx, double *const *dy,
        magma_int_t const *incy, double const *dc, double const *ds, magma_queue_t const *queue)
{
    (magma_drot)(*n, *dx, *incx, *dy, *incy, *dc, *ds, *queue);
}

void magmaf_crot_(magma_int_t const *n, magmaFloatComplex *const *dx, magma_int_t const *incx,
        magmaFloatComplex *const *dy, magma_int_t const *incy, float const *dc, const float *ds,
        magma_queue_t const *queue)
{
    (magma_crot)(*n, *dx, *incx, *dy, *incy, *dc, MAGMA_C_MAKE(ds[0], ds[1]), *queue);
}

void magmaf_zrot_(magma_int_t const *n, magmaDoubleComplex *const *dx, magma_int_t const *incx,
        magmaDoubleComplex *const *dy, magma_int_t const *incy, double const *dc, const double *ds,
        magma_queue_t const *queue)
{
    (magma_zrot)(*n, *dx, *incx, *dy, *incy, *dc, MAGMA_Z_MAKE(ds[0], ds[1]), *queue);
}

void magmaf_csrot_(magma_int_t const *n, magmaFloatComplex *const *dx, magma_int_t const *incx,
        magmaFloatComplex *const *dy, magma_int_t const *incy, float const *dc, float const *ds,
        magma_queue_t const *queue)
{
    (magma_csrot)(*n, *dx, *incx, *dy, *incy, *dc, *ds, *queue);
}

void magmaf_zdrot_(magma_int_t const *n, magmaDoubleComplex *const *dx, magma_int_t const *incx,
        magmaDoubleComplex *const *dy, magma_int_t const *incy, double const *dc, double const *ds,
        magma_queue_t const *queue)
{
    (magma_zdrot)(*n, *dx, *incx, *dy, *incy, *dc, *ds, *queue);
}

void magmaf_srotg_(float *const *a, float *const *b, float *const *c, float *const *s, magma_queue_t const *queue)
{
    (magma_srotg)(*a, *b, *c, *s, *queue);
}

void magmaf_srotg_with_arrays(float *const *a, float *const *b, float *const *c, float *const *s,
        magma_queue_t const *queue)
{
    (magma_srotg)(*a, *b, *c, *s, *queue);
}

void magmaf_srotg_with_addresses(float *const *a, float *const *b, float *const *c, float *const *s,
        magma_queue_t const *queue)
{
    (magma_srotg)(*a, *b, *c, *s, *queue);
}

void magmaf_drotg_(double *const *a, double *const *b, double *const *c, double *const *s, magma_queue_t const *queue)
{
    (magma_drotg)(*a, *b, *c, *s, *queue);
}

void magmaf_drotg_with_arrays(double *const *a, double *const *b, double *const *c, double *const *s,
        magma_queue_t const *queue)
{
    (magma_drotg)(*a, *b, *c, *s, *queue);
}

void magmaf_drotg_with_addresses(double *const *a, double *const *b, double *const *c, double *const *s,
        magma_queue_t const *queue)
{
    (magma_drotg)(*a, *b, *c, *s, *queue);
}

void magmaf_crotg_(magmaFloatComplex *const *a, magmaFloatComplex *const *b, float *const *c,
        magmaFloatComplex *const *s, magma_queue_t const *queue)
{
    (magma_crotg)(*a, *b, *c, *s, *queue);
}

void magmaf_crotg_with_arrays(magmaFloatComplex *const *a, magmaFloatComplex *const *b, float *const *c,
        magmaFloatComplex *const *s, magma_queue_t const *queue)
{
    (magma_crotg)(*a, *b, *c, *s, *queue);
}

void magmaf_crotg_with_addresses(magmaFloatComplex *const *a, magmaFloatComplex *const *b, float *const *c,
        magmaFloatComplex *const *s, magma_queue_t const *queue)
{
    (magma_crotg)(*a, *b, *c, *s, *queue);
}

void magmaf_zrotg_(magmaDoubleComplex *const *a, magmaDoubleComplex *const *b, double *const *c,
        magmaDoubleComplex *const *s, magma_queue_t const *queue)
{
    (magma_zrotg)(*a, *b, *c, *s, *queue);
}

void magmaf_zrotg_with_arrays(magmaDoubleComplex *const *a, magmaDoubleComplex *const *b, double *const *c,
        magmaDoubleComplex *const *s, magma_queue_t const *queue)
{
    (magma_zrotg)(*a, *b, *c, *s, *queue);
}

void magmaf_zrotg_with_addresses(magmaDoubleComplex *const *a, magmaDoubleComplex *const *b, double *const *c,
        magmaDoubleComplex *const *s, magma_queue_t const *queue)
{
    (magma_zrotg)(*a, *b, *c, *s, *queue);
}

void magmaf_srotm_(magma_int_t const *n, float *const *dx, magma_int_t const *incx, float *const *dy,
        magma_int_t const *incy, const float *const *param, magma_queue_t const *queue)
{
    (magma_srotm)(*n, *dx, *incx, *dy, *incy, *param, *queue);
}

void magmaf_srotm_with_arrays(magma_int_t const *n, float *const *dx, magma_int_t const *incx, float *const *dy,
        magma_int_t const *incy, const float *const *param, magma_queue_t const *queue)
{
    (magma_srotm)(*n, *dx, *incx, *dy, *incy, *param, *queue);
}

void magmaf_srotm_with_addresses(magma_int_t const *n, float *const *dx, magma_int_t const *incx, float *const *dy,
        magma_int_t const *incy, const float *const *param, magma_queue_t const *queue)
{
    (magma_srotm)(*n, *dx, *incx, *dy, *incy, *param, *queue);
}

void magmaf_drotm_(magma_int_t const *n, double *const *dx, magma_int_t const *incx, double *const *dy,
        magma_int_t const *incy, const double *const *param, magma_queue_t const *queue)
{
    (magma_drotm)(*n, *dx, *incx, *dy, *incy, *param, *queue);
}

void magmaf_drotm_with_arrays(magma_int_t const *n, double *const *dx, magma_int_t const *incx, double *const *dy,
        magma_int_t const *incy, const double *const *param, magma_queue_t const *queue)
{
    (magma_drotm)(*n, *dx, *incx, *dy, *incy, *param, *queue);
}

void magmaf_drotm_with_addresses(magma_int_t const *n, double *const *dx, magma_int_t const *incx, double *const *dy,
        magma_int_t const *incy, const double *const *param, magma_queue_t const *queue)
{
    (magma_drotm)(*n, *dx, *incx, *dy, *incy, *param, *queue);
}

void magmaf_srotmg_(float *const *d1, float *const *d2, float *const *x1, const float *const *y1,
        float *const *param, magma_queue_t const *queue)
{
    (magma_srotmg)(*d1, *d2, *x1, *y1, *param, *queue);
}

void magmaf_srotmg_with_arrays(float *const *d1, float *const *d2, float *const *x1, const float *const *y1,
        float *const *param, magma_queue_t const *queue)
{
    (magma_srotmg)(*d1, *d2, *x1, *y1, *param, *queue);
}

void magmaf_srotmg_with_addresses(float *const *d1, float *const *d2, float *const *x1, const float *const *y1,
        float *const *param, magma_queue_t const *queue)
{
    (magma_srotmg)(*d1, *d2, *x1, *y1, *param, *queue);
}

void magmaf_drotmg_(double *const *d1, double *const *d2, double *const *x1, const double *const *y1,
        double *const *param, magma_queue_t const *queue)
{
    (magma_drotmg)(*d1, *d2, *x1, *y1, *param, *queue);
}

void magmaf_drotmg_with_arrays(double *const *d1, double *const *d2, double *const *x1, const double *const *y1,
        double *const *param, magma_queue_t const *queue)
{
    (magma_drotmg)(*d1, *d2, *x1, *y1, *param, *queue);
}

void magmaf_drotmg_with_addresses(double *const *d1, double *const *d2, double *const *x1, const double *const *y1,
        double *const *param, magma_queue_t const *queue)
{
    (magma_drotmg)(*d1, *d2, *x1, *y1, *param, *queue);
}

void magmaf_sgemv_(const char *transA, magma_int_t const *m, magma_int_t const *n, float const *alpha,
        const float *const *dA, magma_int_t const *ldda, const float *const *dx, magma_int_t const *incx,
        float const *beta, float *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_sgemv)(constant_from_letter("trans", *transA), *m, *n, *alpha, *dA, *ldda, *dx, *incx, *beta, *dy, *incy,
            *queue);
}

void magmaf_dgemv_(const char *transA, magma_int_t const *m, magma_int_t const *n, double const *alpha,
        const double *const *dA, magma_int_t const *ldda, const double *const *dx, magma_int_t const *incx,
        double const *beta, double *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_dgemv)(constant_from_letter("trans", *transA), *m, *n, *alpha, *dA, *ldda, *dx, *incx, *beta, *dy, *incy,
            *queue);
}

void magmaf_cgemv_(const char *transA, magma_int_t const *m, magma_int_t const *n, const float *alpha,
        const magmaFloatComplex *const *dA, magma_int_t const *ldda, const magmaFloatComplex *const *dx,
        magma_int_t const *incx, const float *beta, magmaFloatComplex *const *dy, magma_int_t const *incy,
        magma_queue_t const *queue)
{
    (magma_cgemv)(constant_from_letter("trans", *transA), *m, *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dx,
            *incx, MAGMA_C_MAKE(beta[0], beta[1]), *dy, *incy, *queue);
}

void magmaf_zgemv_(const char *transA, magma_int_t const *m, magma_int_t const *n, const double *alpha,
        const magmaDoubleComplex *const *dA, magma_int_t const *ldda, const magmaDoubleComplex *const *dx,
        magma_int_t const *incx, const double *beta, magmaDoubleComplex *const *dy, magma_int_t const *incy,
        magma_queue_t const *queue)
{
    (magma_zgemv)(constant_from_letter("trans", *transA), *m, *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dx,
            *incx, MAGMA_Z_MAKE(beta[0], beta[1]), *dy, *incy, *queue);
}

void magmablasf_sgemv_(const char *trans, magma_int_t const *m, magma_int_t const *n, float const *alpha,
        const float *const *dA, magma_int_t const *ldda, const float *const *dx, magma_int_t const *incx,
        float const *beta, float *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magmablas_sgemv)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA, *ldda, *dx, *incx, *beta, *dy,
            *incy, *queue);
}

void magmablasf_dgemv_(const char *trans, magma_int_t const *m, magma_int_t const *n, double const *alpha,
        const double *const *dA, magma_int_t const *ldda, const double *const *dx, magma_int_t const *incx,
        double const *beta, double *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magmablas_dgemv)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA, *ldda, *dx, *incx, *beta, *dy,
            *incy, *queue);
}

void magmablasf_cgemv_(const char *trans, magma_int_t const *m, magma_int_t const *n, const float *alpha,
        const magmaFloatComplex *const *dA, magma_int_t const *ldda, const magmaFloatComplex *const *dx,
        magma_int_t const *incx, const float *beta, magmaFloatComplex *const *dy, magma_int_t const *incy,
        magma_queue_t const *queue)
{
    (magmablas_cgemv)(constant_from_letter("trans", *trans), *m, *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda,
            *dx, *incx, MAGMA_C_MAKE(beta[0], beta[1]), *dy, *incy, *queue);
}

void magmablasf_zgemv_(const char *trans, magma_int_t const *m, magma_int_t const *n, const double *alpha,
        const magmaDoubleComplex *const *dA, magma_int_t const *ldda, const magmaDoubleComplex *const *dx,
        magma_int_t const *incx, const double *beta, magmaDoubleComplex *const *dy, magma_int_t const *incy,
        magma_queue_t const *queue)
{
    (magmablas_zgemv)(constant_from_letter("trans", *trans), *m, *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda,
            *dx, *incx, MAGMA_Z_MAKE(beta[0], beta[1]), *dy, *incy, *queue);
}

void magmaf_sger_(magma_int_t const *m, magma_int_t const *n, float const *alpha, const float *const *dx,
        magma_int_t const *incx, const float *const *dy, magma_int_t const *incy, float *const *dA,
        magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_sger)(*m, *n, *alpha, *dx, *incx, *dy, *incy, *dA, *ldda, *queue);
}

void magmaf_dger_(magma_int_t const *m, magma_int_t const *n, double const *alpha, const double *const *dx,
        magma_int_t const *incx, const double *const *dy, magma_int_t const *incy, double *const *dA,
        magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_dger)(*m, *n, *alpha, *dx, *incx, *dy, *incy, *dA, *ldda, *queue);
}

void magmaf_cgerc_(magma_int_t const *m, magma_int_t const *n, const float *alpha,
        const magmaFloatComplex *const *dx, magma_int_t const *incx, const magmaFloatComplex *const *dy,
        magma_int_t const *incy, magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_cgerc)(*m, *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dx, *incx, *dy, *incy, *dA, *ldda, *queue);
}

void magmaf_zgerc_(magma_int_t const *m, magma_int_t const *n, const double *alpha,
        const magmaDoubleComplex *const *dx, magma_int_t const *incx, const magmaDoubleComplex *const *dy,
        magma_int_t const *incy, magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_zgerc)(*m, *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dx, *incx, *dy, *incy, *dA, *ldda, *queue);
}

void magmaf_cgeru_(magma_int_t const *m, magma_int_t const *n, const float *alpha,
        const magmaFloatComplex *const *dx, magma_int_t const *incx, const magmaFloatComplex *const *dy,
        magma_int_t const *incy, magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_cgeru)(*m, *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dx, *incx, *dy, *incy, *dA, *ldda, *queue);
}

void magmaf_zgeru_(magma_int_t const *m, magma_int_t const *n, const double *alpha,
        const magmaDoubleComplex *const *dx, magma_int_t const *incx, const magmaDoubleComplex *const *dy,
        magma_int_t const *incy, magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_zgeru)(*m, *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dx, *incx, *dy, *incy, *dA, *ldda, *queue);
}

void magmaf_ssymv_(const char *uplo, magma_int_t const *n, float const *alpha, const float *const *dA,
        magma_int_t const *ldda, const float *const *dx, magma_int_t const *incx, float const *beta,
        float *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_ssymv)(constant_from_letter("uplo", *uplo), *n, *alpha, *dA, *ldda, *dx, *incx, *beta, *dy, *incy, *queue);
}

void magmaf_dsymv_(const char *uplo, magma_int_t const *n, double const *alpha, const double *const *dA,
        magma_int_t const *ldda, const double *const *dx, magma_int_t const *incx, double const *beta,
        double *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_dsymv)(constant_from_letter("uplo", *uplo), *n, *alpha, *dA, *ldda, *dx, *incx, *beta, *dy, *incy, *queue);
}

void magmaf_chemv_(const char *uplo, magma_int_t const *n, const float *alpha, const magmaFloatComplex *const *dA,
        magma_int_t const *ldda, const magmaFloatComplex *const *dx, magma_int_t const *incx, const float *beta,
        magmaFloatComplex *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_chemv)(constant_from_letter("uplo", *uplo), *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dx, *incx,
            MAGMA_C_MAKE(beta[0], beta[1]), *dy, *incy, *queue);
}

void magmaf_zhemv_(const char *uplo, magma_int_t const *n, const double *alpha, const magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, const magmaDoubleComplex *const *dx, magma_int_t const *incx, const double *beta,
        magmaDoubleComplex *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_zhemv)(constant_from_letter("uplo", *uplo), *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dx, *incx,
            MAGMA_Z_MAKE(beta[0], beta[1]), *dy, *incy, *queue);
}

magma_int_t magmablasf_ssymv_(const char *uplo, magma_int_t const *n, float const *alpha, const float *const *dA,
        magma_int_t const *ldda, const float *const *dx, magma_int_t const *incx, float const *beta,
        float *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    return (magmablas_ssymv)(constant_from_letter("uplo", *uplo), *n, *alpha, *dA, *ldda, *dx, *incx, *beta, *dy,
            *incy, *queue);
}

magma_int_t magmablasf_dsymv_(const char *uplo, magma_int_t const *n, double const *alpha, const double *const *dA,
        magma_int_t const *ldda, const double *const *dx, magma_int_t const *incx, double const *beta,
        double *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    return (magmablas_dsymv)(constant_from_letter("uplo", *uplo), *n, *alpha, *dA, *ldda, *dx, *incx, *beta, *dy,
            *incy, *queue);
}

magma_int_t magmablasf_chemv_(const char *uplo, magma_int_t const *n, const float *alpha,
        const magmaFloatComplex *const *dA, magma_int_t const *ldda, const magmaFloatComplex *const *dx,
        magma_int_t const *incx, const float *beta, magmaFloatComplex *const *dy, magma_int_t const *incy,
        magma_queue_t const *queue)
{
    return (magmablas_chemv)(constant_from_letter("uplo", *uplo), *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda,
            *dx, *incx, MAGMA_C_MAKE(beta[0], beta[1]), *dy, *incy, *queue);
}

magma_int_t magmablasf_zhemv_(const char *uplo, magma_int_t const *n, const double *alpha,
        const magmaDoubleComplex *const *dA, magma_int_t const *ldda, const magmaDoubleComplex *const *dx,
        magma_int_t const *incx, const double *beta, magmaDoubleComplex *const *dy, magma_int_t const *incy,
        magma_queue_t const *queue)
{
    return (magmablas_zhemv)(constant_from_letter("uplo", *uplo), *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda,
            *dx, *incx, MAGMA_Z_MAKE(beta[0], beta[1]), *dy, *incy, *queue);
}

magma_int_t magmablasf_ssymv_work_(const char *uplo, magma_int_t const *n, float const *alpha,
        const float *const *dA, magma_int_t const *ldda, const float *const *dx, magma_int_t const *incx,
        float const *beta, float *const *dy, magma_int_t const *incy, float *const *dwork, magma_int_t const *lwork,
        magma_queue_t const *queue)
{
    return (magmablas_ssymv_work)(constant_from_letter("uplo", *uplo), *n, *alpha, *dA, *ldda, *dx, *incx, *beta,
            *dy, *incy, *dwork, *lwork, *queue);
}

magma_int_t magmablasf_dsymv_work_(const char *uplo, magma_int_t const *n, double const *alpha,
        const double *const *dA, magma_int_t const *ldda, const double *const *dx, magma_int_t const *incx,
        double const *beta, double *const *dy, magma_int_t const *incy, double *const *dwork,
        magma_int_t const *lwork, magma_queue_t const *queue)
{
    return (magmablas_dsymv_work)(constant_from_letter("uplo", *uplo), *n, *alpha, *dA, *ldda, *dx, *incx, *beta,
            *dy, *incy, *dwork, *lwork, *queue);
}

magma_int_t magmablasf_chemv_work_(const char *uplo, magma_int_t const *n, const float *alpha,
        const magmaFloatComplex *const *dA, magma_int_t const *ldda, const magmaFloatComplex *const *dx,
        magma_int_t const *incx, const float *beta, magmaFloatComplex *const *dy, magma_int_t const *incy,
        magmaFloatComplex *const *dwork, magma_int_t const *lwork, magma_queue_t const *queue)
{
    return (magmablas_chemv_work)(constant_from_letter("uplo", *uplo), *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA,
            *ldda, *dx, *incx, MAGMA_C_MAKE(beta[0], beta[1]), *dy, *incy, *dwork, *lwork, *queue);
}

magma_int_t magmablasf_zhemv_work_(const char *uplo, magma_int_t const *n, const double *alpha,
        const magmaDoubleComplex *const *dA, magma_int_t const *ldda, const magmaDoubleComplex *const *dx,
        magma_int_t const *incx, const double *beta, magmaDoubleComplex *const *dy, magma_int_t const *incy,
        magmaDoubleComplex *const *dwork, magma_int_t const *lwork, magma_queue_t const *queue)
{
    return (magmablas_zhemv_work)(constant_from_letter("uplo", *uplo), *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA,
            *ldda, *dx, *incx, MAGMA_Z_MAKE(beta[0], beta[1]), *dy, *incy, *dwork, *lwork, *queue);
}

void magmaf_csymv_(const char *uplo, magma_int_t const *n, const float *alpha, const magmaFloatComplex *const *dA,
        magma_int_t const *ldda, const magmaFloatComplex *const *dx, magma_int_t const *incx, const float *beta,
        magmaFloatComplex *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_csymv)(constant_from_letter("uplo", *uplo), *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dx, *incx,
            MAGMA_C_MAKE(beta[0], beta[1]), *dy, *incy, *queue);
}

void magmaf_zsymv_(const char *uplo, magma_int_t const *n, const double *alpha, const magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, const magmaDoubleComplex *const *dx, magma_int_t const *incx, const double *beta,
        magmaDoubleComplex *const *dy, magma_int_t const *incy, magma_queue_t const *queue)
{
    (magma_zsymv)(constant_from_letter("uplo", *uplo), *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dx, *incx,
            MAGMA_Z_MAKE(beta[0], beta[1]), *dy, *incy, *queue);
}

magma_int_t magmablasf_csymv_(const char *uplo, magma_int_t const *n, const float *alpha,
        const magmaFloatComplex *const *dA, magma_int_t const *ldda, const magmaFloatComplex *const *dx,
        magma_int_t const *incx, const float *beta, magmaFloatComplex *const *dy, magma_int_t const *incy,
        magma_queue_t const *queue)
{
    return (magmablas_csymv)(constant_from_letter("uplo", *uplo), *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda,
            *dx, *incx, MAGMA_C_MAKE(beta[0], beta[1]), *dy, *incy, *queue);
}

magma_int_t magmablasf_zsymv_(const char *uplo, magma_int_t const *n, const double *alpha,
        const magmaDoubleComplex *const *dA, magma_int_t const *ldda, const magmaDoubleComplex *const *dx,
        magma_int_t const *incx, const double *beta, magmaDoubleComplex *const *dy, magma_int_t const *incy,
        magma_queue_t const *queue)
{
    return (magmablas_zsymv)(constant_from_letter("uplo", *uplo), *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda,
            *dx, *incx, MAGMA_Z_MAKE(beta[0], beta[1]), *dy, *incy, *queue);
}

magma_int_t magmablasf_csymv_work_(const char *uplo, magma_int_t const *n, const float *alpha,
        const magmaFloatComplex *const *dA, magma_int_t const *ldda, const magmaFloatComplex *const *dx,
        magma_int_t const *incx, const float *beta, magmaFloatComplex *const *dy, magma_int_t const *incy,
        magmaFloatComplex *const *dwork, magma_int_t const *lwork, magma_queue_t const *queue)
{
    return (magmablas_csymv_work)(constant_from_letter("uplo", *uplo), *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA,
            *ldda, *dx, *incx, MAGMA_C_MAKE(beta[0], beta[1]), *dy, *incy, *dwork, *lwork, *queue);
}

magma_int_t magmablasf_zsymv_work_(const char *uplo, magma_int_t const *n, const double *alpha,
        const magmaDoubleComplex *const *dA, magma_int_t const *ldda, const magmaDoubleComplex *const *dx,
        magma_int_t const *incx, const double *beta, magmaDoubleComplex *const *dy, magma_int_t const *incy,
        magmaDoubleComplex *const *dwork, magma_int_t const *lwork, magma_queue_t const *queue)
{
    return (magmablas_zsymv_work)(constant_from_letter("uplo", *uplo), *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA,
            *ldda, *dx, *incx, MAGMA_Z_MAKE(beta[0], beta[1]), *dy, *incy, *dwork, *lwork, *queue);
}

void magmaf_ssyr_(const char *uplo, magma_int_t const *n, float const *alpha, const float *const *dx,
        magma_int_t const *incx, float *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_ssyr)(constant_from_letter("uplo", *uplo), *n, *alpha, *dx, *incx, *dA, *ldda, *queue);
}

void magmaf_dsyr_(const char *uplo, magma_int_t const *n, double const *alpha, const double *const *dx,
        magma_int_t const *incx, double *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_dsyr)(constant_from_letter("uplo", *uplo), *n, *alpha, *dx, *incx, *dA, *ldda, *queue);
}

void magmaf_cher_(const char *uplo, magma_int_t const *n, float const *alpha, const magmaFloatComplex *const *dx,
        magma_int_t const *incx, magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_cher)(constant_from_letter("uplo", *uplo), *n, *alpha, *dx, *incx, *dA, *ldda, *queue);
}

void magmaf_zher_(const char *uplo, magma_int_t const *n, double const *alpha, const magmaDoubleComplex *const *dx,
        magma_int_t const *incx, magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_zher)(constant_from_letter("uplo", *uplo), *n, *alpha, *dx, *incx, *dA, *ldda, *queue);
}

void magmaf_csyr_(const char *uplo, magma_int_t const *n, const float *alpha, const magmaFloatComplex *const *dx,
        magma_int_t const *incx, magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_csyr)(constant_from_letter("uplo", *uplo), *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dx, *incx, *dA, *ldda,
            *queue);
}

void magmaf_zsyr_(const char *uplo, magma_int_t const *n, const double *alpha, const magmaDoubleComplex *const *dx,
        magma_int_t const *incx, magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_zsyr)(constant_from_letter("uplo", *uplo), *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dx, *incx, *dA, *ldda,
            *queue);
}

void magmaf_ssyr2_(const char *uplo, magma_int_t const *n, float const *alpha, const float *const *dx,
        magma_int_t const *incx, const float *const *dy, magma_int_t const *incy, float *const *dA,
        magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_ssyr2)(constant_from_letter("uplo", *uplo), *n, *alpha, *dx, *incx, *dy, *incy, *dA, *ldda, *queue);
}

void magmaf_dsyr2_(const char *uplo, magma_int_t const *n, double const *alpha, const double *const *dx,
        magma_int_t const *incx, const double *const *dy, magma_int_t const *incy, double *const *dA,
        magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_dsyr2)(constant_from_letter("uplo", *uplo), *n, *alpha, *dx, *incx, *dy, *incy, *dA, *ldda, *queue);
}

void magmaf_cher2_(const char *uplo, magma_int_t const *n, const float *alpha, const magmaFloatComplex *const *dx,
        magma_int_t const *incx, const magmaFloatComplex *const *dy, magma_int_t const *incy,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_cher2)(constant_from_letter("uplo", *uplo), *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dx, *incx, *dy, *incy,
            *dA, *ldda, *queue);
}

void magmaf_zher2_(const char *uplo, magma_int_t const *n, const double *alpha, const magmaDoubleComplex *const *dx,
        magma_int_t const *incx, const magmaDoubleComplex *const *dy, magma_int_t const *incy,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_zher2)(constant_from_letter("uplo", *uplo), *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dx, *incx, *dy, *incy,
            *dA, *ldda, *queue);
}

void magmaf_csyr2_(const char *uplo, magma_int_t const *n, const float *alpha, const magmaFloatComplex *const *dx,
        magma_int_t const *incx, const magmaFloatComplex *const *dy, magma_int_t const *incy,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_csyr2)(constant_from_letter("uplo", *uplo), *n, MAGMA_C_MAKE(alpha[0], alpha[1]), *dx, *incx, *dy, *incy,
            *dA, *ldda, *queue);
}

void magmaf_zsyr2_(const char *uplo, magma_int_t const *n, const double *alpha, const magmaDoubleComplex *const *dx,
        magma_int_t const *incx, const magmaDoubleComplex *const *dy, magma_int_t const *incy,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_zsyr2)(constant_from_letter("uplo", *uplo), *n, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dx, *incx, *dy, *incy,
            *dA, *ldda, *queue);
}

void magmaf_strmv_(const char *uplo, const char *trans, const char *diag, magma_int_t const *n,
        const float *const *dA, magma_int_t const *ldda, float *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    (magma_strmv)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            constant_from_letter("diag", *diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmaf_dtrmv_(const char *uplo, const char *trans, const char *diag, magma_int_t const *n,
        const double *const *dA, magma_int_t const *ldda, double *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    (magma_dtrmv)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            constant_from_letter("diag", *diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmaf_ctrmv_(const char *uplo, const char *trans, const char *diag, magma_int_t const *n,
        const magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *dx,
        magma_int_t const *incx, magma_queue_t const *queue)
{
    (magma_ctrmv)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            constant_from_letter("diag", *diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmaf_ztrmv_(const char *uplo, const char *trans, const char *diag, magma_int_t const *n,
        const magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dx,
        magma_int_t const *incx, magma_queue_t const *queue)
{
    (magma_ztrmv)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            constant_from_letter("diag", *diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmablasf_strmv_(const char *uplo, const char *trans, const char *diag, magma_int_t const *n, float *const *dA,
        magma_int_t const *ldda, float *const *dx, magma_int_t const *incx, magma_queue_t const *queue)
{
    (magmablas_strmv)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            constant_from_letter("diag", *diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmablasf_dtrmv_(const char *uplo, const char *trans, const char *diag, magma_int_t const *n,
        double *const *dA, magma_int_t const *ldda, double *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    (magmablas_dtrmv)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            constant_from_letter("diag", *diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmablasf_ctrmv_(const char *uplo, const char *trans, const char *diag, magma_int_t const *n,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    (magmablas_ctrmv)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            constant_from_letter("diag", *diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmablasf_ztrmv_(const char *uplo, const char *trans, const char *diag, magma_int_t const *n,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dx,
        magma_int_t const *incx, magma_queue_t const *queue)
{
    (magmablas_ztrmv)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            constant_from_letter("diag", *diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmaf_strsv_(const char *uplo, const char *trans, const char *diag, magma_int_t const *n,
        const float *const *dA, magma_int_t const *ldda, float *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    (magma_strsv)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            constant_from_letter("diag", *diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmaf_dtrsv_(const char *uplo, const char *trans, const char *diag, magma_int_t const *n,
        const double *const *dA, magma_int_t const *ldda, double *const *dx, magma_int_t const *incx,
        magma_queue_t const *queue)
{
    (magma_dtrsv)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            constant_from_letter("diag", *diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmaf_ctrsv_(const char *uplo, const char *trans, const char *diag, magma_int_t const *n,
        const magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *dx,
        magma_int_t const *incx, magma_queue_t const *queue)
{
    (magma_ctrsv)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            constant_from_letter("diag", *diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmaf_ztrsv_(const char *uplo, const char *trans, const char *diag, magma_int_t const *n,
        const magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dx,
        magma_int_t const *incx, magma_queue_t const *queue)
{
    (magma_ztrsv)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans),
            constant_from_letter("diag", *diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmablasf_strsv_(const char *uplo, const char *transA, const char *diag, magma_int_t const *n,
        const float *const *dA, magma_int_t const *ldda, float *const *db, magma_int_t const *incb,
        magma_queue_t const *queue)
{
    (magmablas_strsv)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *n, *dA, *ldda, *db, *incb, *queue);
}

void magmablasf_dtrsv_(const char *uplo, const char *transA, const char *diag, magma_int_t const *n,
        const double *const *dA, magma_int_t const *ldda, double *const *db, magma_int_t const *incb,
        magma_queue_t const *queue)
{
    (magmablas_dtrsv)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *n, *dA, *ldda, *db, *incb, *queue);
}

void magmablasf_ctrsv_(const char *uplo, const char *transA, const char *diag, magma_int_t const *n,
        const magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *db,
        magma_int_t const *incb, magma_queue_t const *queue)
{
    (magmablas_ctrsv)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *n, *dA, *ldda, *db, *incb, *queue);
}

void magmablasf_ztrsv_(const char *uplo, const char *transA, const char *diag, magma_int_t const *n,
        const magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *db,
        magma_int_t const *incb, magma_queue_t const *queue)
{
    (magmablas_ztrsv)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *transA),
            constant_from_letter("diag", *diag), *n, *dA, *ldda, *db, *incb, *queue);
}

void magmaf_ssymm_(const char *side, const char *uplo, magma_int_t const *m, magma_int_t const *n,
        float const *alpha, const float *const *dA, magma_int_t const *ldda, const float *const *dB,
        magma_int_t const *lddb, float const *beta, float *const *dC, magma_int_t const *lddc,
        magma_queue_t const *queue)
{
    (magma_ssymm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n, *alpha, *dA,
            *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_dsymm_(const char *side, const char *uplo, magma_int_t const *m, magma_int_t const *n,
        double const *alpha, const double *const *dA, magma_int_t const *ldda, const double *const *dB,
        magma_int_t const *lddb, double const *beta, double *const *dC, magma_int_t const *lddc,
        magma_queue_t const *queue)
{
    (magma_dsymm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n, *alpha, *dA,
            *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_chemm_(const char *side, const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const float *alpha, const magmaFloatComplex *const *dA, magma_int_t const *ldda,
        const magmaFloatComplex *const *dB, magma_int_t const *lddb, const float *beta, magmaFloatComplex *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_chemm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, MAGMA_C_MAKE(beta[0], beta[1]), *dC, *lddc,
            *queue);
}

void magmaf_zhemm_(const char *side, const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const double *alpha, const magmaDoubleComplex *const *dA, magma_int_t const *ldda,
        const magmaDoubleComplex *const *dB, magma_int_t const *lddb, const double *beta,
        magmaDoubleComplex *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_zhemm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]), *dC, *lddc,
            *queue);
}

void magmablasf_ssymm_(const char *side, const char *uplo, magma_int_t const *m, magma_int_t const *n,
        float const *alpha, const float *const *dA, magma_int_t const *ldda, const float *const *dB,
        magma_int_t const *lddb, float const *beta, float *const *dC, magma_int_t const *lddc,
        magma_queue_t const *queue)
{
    (magmablas_ssymm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n, *alpha, *dA,
            *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_dsymm_(const char *side, const char *uplo, magma_int_t const *m, magma_int_t const *n,
        double const *alpha, const double *const *dA, magma_int_t const *ldda, const double *const *dB,
        magma_int_t const *lddb, double const *beta, double *const *dC, magma_int_t const *lddc,
        magma_queue_t const *queue)
{
    (magmablas_dsymm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n, *alpha, *dA,
            *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_chemm_(const char *side, const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const float *alpha, const magmaFloatComplex *const *dA, magma_int_t const *ldda,
        const magmaFloatComplex *const *dB, magma_int_t const *lddb, const float *beta, magmaFloatComplex *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_chemm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, MAGMA_C_MAKE(beta[0], beta[1]), *dC, *lddc,
            *queue);
}

void magmablasf_zhemm_(const char *side, const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const double *alpha, const magmaDoubleComplex *const *dA, magma_int_t const *ldda,
        const magmaDoubleComplex *const *dB, magma_int_t const *lddb, const double *beta,
        magmaDoubleComplex *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_zhemm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]), *dC, *lddc,
            *queue);
}

void magmaf_csymm_(const char *side, const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const float *alpha, const magmaFloatComplex *const *dA, magma_int_t const *ldda,
        const magmaFloatComplex *const *dB, magma_int_t const *lddb, const float *beta, magmaFloatComplex *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_csymm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, MAGMA_C_MAKE(beta[0], beta[1]), *dC, *lddc,
            *queue);
}

void magmaf_zsymm_(const char *side, const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const double *alpha, const magmaDoubleComplex *const *dA, magma_int_t const *ldda,
        const magmaDoubleComplex *const *dB, magma_int_t const *lddb, const double *beta,
        magmaDoubleComplex *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_zsymm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]), *dC, *lddc,
            *queue);
}

void magmablasf_csymm_(const char *side, const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const float *alpha, const magmaFloatComplex *const *dA, magma_int_t const *ldda,
        const magmaFloatComplex *const *dB, magma_int_t const *lddb, const float *beta, magmaFloatComplex *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_csymm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, MAGMA_C_MAKE(beta[0], beta[1]), *dC, *lddc,
            *queue);
}

void magmablasf_zsymm_(const char *side, const char *uplo, magma_int_t const *m, magma_int_t const *n,
        const double *alpha, const magmaDoubleComplex *const *dA, magma_int_t const *ldda,
        const magmaDoubleComplex *const *dB, magma_int_t const *lddb, const double *beta,
        magmaDoubleComplex *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magmablas_zsymm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]), *dC, *lddc,
            *queue);
}

void magmaf_sgemm_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, float const *alpha, const float *const *dA, magma_int_t const *ldda,
        const float *const *dB, magma_int_t const *lddb, float const *beta, float *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_sgemm)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m, *n, *k,
            *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_dgemm_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, double const *alpha, const double *const *dA, magma_int_t const *ldda,
        const double *const *dB, magma_int_t const *lddb, double const *beta, double *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_dgemm)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m, *n, *k,
            *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_cgemm_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, const float *alpha, const magmaFloatComplex *const *dA, magma_int_t const *ldda,
        const magmaFloatComplex *const *dB, magma_int_t const *lddb, const float *beta, magmaFloatComplex *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_cgemm)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m, *n, *k,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, MAGMA_C_MAKE(beta[0], beta[1]), *dC, *lddc,
            *queue);
}

void magmaf_zgemm_(const char *transA, const char *transB, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, const double *alpha, const magmaDoubleComplex *const *dA, magma_int_t const *ldda,
        const magmaDoubleComplex *const *dB, magma_int_t const *lddb, const double *beta,
        magmaDoubleComplex *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_zgemm)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m, *n, *k,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]), *dC, *lddc,
            *queue);
}

void magmaf_ssyrk_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        float const *alpha, const float *const *dA, magma_int_t const *ldda, float const *beta, float *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_ssyrk)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k, *alpha, *dA,
            *ldda, *beta, *dC, *lddc, *queue);
}

void magmaf_dsyrk_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        double const *alpha, const double *const *dA, magma_int_t const *ldda, double const *beta, double *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_dsyrk)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k, *alpha, *dA,
            *ldda, *beta, *dC, *lddc, *queue);
}

void magmaf_cherk_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        float const *alpha, const magmaFloatComplex *const *dA, magma_int_t const *ldda, float const *beta,
        magmaFloatComplex *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_cherk)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k, *alpha, *dA,
            *ldda, *beta, *dC, *lddc, *queue);
}

void magmaf_zherk_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        double const *alpha, const magmaDoubleComplex *const *dA, magma_int_t const *ldda, double const *beta,
        magmaDoubleComplex *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_zherk)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k, *alpha, *dA,
            *ldda, *beta, *dC, *lddc, *queue);
}

void magmaf_csyrk_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const float *alpha, const magmaFloatComplex *const *dA, magma_int_t const *ldda, const float *beta,
        magmaFloatComplex *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_csyrk)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, MAGMA_C_MAKE(beta[0], beta[1]), *dC, *lddc, *queue);
}

void magmaf_zsyrk_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const double *alpha, const magmaDoubleComplex *const *dA, magma_int_t const *ldda, const double *beta,
        magmaDoubleComplex *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_zsyrk)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, MAGMA_Z_MAKE(beta[0], beta[1]), *dC, *lddc, *queue);
}

void magmaf_ssyr2k_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        float const *alpha, const float *const *dA, magma_int_t const *ldda, const float *const *dB,
        magma_int_t const *lddb, float const *beta, float *const *dC, magma_int_t const *lddc,
        magma_queue_t const *queue)
{
    (magma_ssyr2k)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k, *alpha, *dA,
            *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_dsyr2k_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        double const *alpha, const double *const *dA, magma_int_t const *ldda, const double *const *dB,
        magma_int_t const *lddb, double const *beta, double *const *dC, magma_int_t const *lddc,
        magma_queue_t const *queue)
{
    (magma_dsyr2k)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k, *alpha, *dA,
            *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_cher2k_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const float *alpha, const magmaFloatComplex *const *dA, magma_int_t const *ldda,
        const magmaFloatComplex *const *dB, magma_int_t const *lddb, float const *beta, magmaFloatComplex *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_cher2k)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_zher2k_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const double *alpha, const magmaDoubleComplex *const *dA, magma_int_t const *ldda,
        const magmaDoubleComplex *const *dB, magma_int_t const *lddb, double const *beta,
        magmaDoubleComplex *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_zher2k)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_csyr2k_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const float *alpha, const magmaFloatComplex *const *dA, magma_int_t const *ldda,
        const magmaFloatComplex *const *dB, magma_int_t const *lddb, const float *beta, magmaFloatComplex *const *dC,
        magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_csyr2k)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, MAGMA_C_MAKE(beta[0], beta[1]), *dC, *lddc,
            *queue);
}

void magmaf_zsyr2k_(const char *uplo, const char *trans, magma_int_t const *n, magma_int_t const *k,
        const double *alpha, const magmaDoubleComplex *const *dA, magma_int_t const *ldda,
        const magmaDoubleComplex *const *dB, magma_int_t const *lddb, const double *beta,
        magmaDoubleComplex *const *dC, magma_int_t const *lddc, magma_queue_t const *queue)
{
    (magma_zsyr2k)(constant_from_letter("uplo", *uplo), constant_from_letter("trans", *trans), *n, *k,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]), *dC, *lddc,
            *queue);
}

void magmaf_strsm_(const char *side, const char *uplo, const char *trans, const char *diag, magma_int_t const *m,
        magma_int_t const *n, float const *alpha, const float *const *dA, magma_int_t const *ldda, float *const *dB,
        magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magma_strsm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA, *ldda,
            *dB, *lddb, *queue);
}

void magmaf_dtrsm_(const char *side, const char *uplo, const char *trans, const char *diag, magma_int_t const *m,
        magma_int_t const *n, double const *alpha, const double *const *dA, magma_int_t const *ldda,
        double *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magma_dtrsm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA, *ldda,
            *dB, *lddb, *queue);
}

void magmaf_ctrsm_(const char *side, const char *uplo, const char *trans, const char *diag, magma_int_t const *m,
        magma_int_t const *n, const float *alpha, const magmaFloatComplex *const *dA, magma_int_t const *ldda,
        magmaFloatComplex *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magma_ctrsm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *queue);
}

void magmaf_ztrsm_(const char *side, const char *uplo, const char *trans, const char *diag, magma_int_t const *m,
        magma_int_t const *n, const double *alpha, const magmaDoubleComplex *const *dA, magma_int_t const *ldda,
        magmaDoubleComplex *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magma_ztrsm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *queue);
}

void magmaf_strmm_(const char *side, const char *uplo, const char *trans, const char *diag, magma_int_t const *m,
        magma_int_t const *n, float const *alpha, const float *const *dA, magma_int_t const *ldda, float *const *dB,
        magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magma_strmm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA, *ldda,
            *dB, *lddb, *queue);
}

void magmaf_dtrmm_(const char *side, const char *uplo, const char *trans, const char *diag, magma_int_t const *m,
        magma_int_t const *n, double const *alpha, const double *const *dA, magma_int_t const *ldda,
        double *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magma_dtrmm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA, *ldda,
            *dB, *lddb, *queue);
}

void magmaf_ctrmm_(const char *side, const char *uplo, const char *trans, const char *diag, magma_int_t const *m,
        magma_int_t const *n, const float *alpha, const magmaFloatComplex *const *dA, magma_int_t const *ldda,
        magmaFloatComplex *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magma_ctrmm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *queue);
}

void magmaf_ztrmm_(const char *side, const char *uplo, const char *trans, const char *diag, magma_int_t const *m,
        magma_int_t const *n, const double *alpha, const magmaDoubleComplex *const *dA, magma_int_t const *ldda,
        magmaDoubleComplex *const *dB, magma_int_t const *lddb, magma_queue_t const *queue)
{
    (magma_ztrmm)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *trans), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA, *ldda, *dB, *lddb, *queue);
}
