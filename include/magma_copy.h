/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef MAGMA_COPY_H
#define MAGMA_COPY_H
#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Copies a vector from the host to the device, and waits. */
void magma_ssetvector_internal(magma_int_t n, const float *hx_src, magma_int_t incx, float *dy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_ssetvector(...) magma_ssetvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_dsetvector_internal(magma_int_t n, const double *hx_src, magma_int_t incx, double *dy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_dsetvector(...) magma_dsetvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_csetvector_internal(magma_int_t n, const magmaFloatComplex *hx_src, magma_int_t incx,
        magmaFloatComplex *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_csetvector(...) magma_csetvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_zsetvector_internal(magma_int_t n, const magmaDoubleComplex *hx_src, magma_int_t incx,
        magmaDoubleComplex *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_zsetvector(...) magma_zsetvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_isetvector_internal(magma_int_t n, const magma_int_t *hx_src, magma_int_t incx, magma_int_t *dy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_isetvector(...) magma_isetvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_psetvector_internal(magma_int_t n, const magma_ptr *hx_src, magma_int_t incx, magma_ptr *dy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_psetvector(...) magma_psetvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_index_setvector_internal(magma_int_t n, const magma_index_t *hx_src, magma_int_t incx,
        magma_index_t *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_index_setvector(...) magma_index_setvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_uindex_setvector_internal(magma_int_t n, const magma_uindex_t *hx_src, magma_int_t incx,
        magma_uindex_t *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_uindex_setvector(...) magma_uindex_setvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* The same as magma_xsetvector, for elements of elemSize bytes. */
void magma_setvector_internal(magma_int_t n, magma_int_t elemSize, const void *hx_src, magma_int_t incx,
        void *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_setvector(...) magma_setvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* Enqueues the copy of a vector from the host to the device. */
void magma_ssetvector_async_internal(magma_int_t n, const float *hx_src, magma_int_t incx, float *dy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_ssetvector_async(...) magma_ssetvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_dsetvector_async_internal(magma_int_t n, const double *hx_src, magma_int_t incx, double *dy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_dsetvector_async(...) magma_dsetvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_csetvector_async_internal(magma_int_t n, const magmaFloatComplex *hx_src, magma_int_t incx,
        magmaFloatComplex *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_csetvector_async(...) magma_csetvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_zsetvector_async_internal(magma_int_t n, const magmaDoubleComplex *hx_src, magma_int_t incx,
        magmaDoubleComplex *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_zsetvector_async(...) magma_zsetvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_isetvector_async_internal(magma_int_t n, const magma_int_t *hx_src, magma_int_t incx,
        magma_int_t *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_isetvector_async(...) magma_isetvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_psetvector_async_internal(magma_int_t n, const magma_ptr *hx_src, magma_int_t incx, magma_ptr *dy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_psetvector_async(...) magma_psetvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_index_setvector_async_internal(magma_int_t n, const magma_index_t *hx_src, magma_int_t incx,
        magma_index_t *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_index_setvector_async(...) magma_index_setvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_uindex_setvector_async_internal(magma_int_t n, const magma_uindex_t *hx_src, magma_int_t incx,
        magma_uindex_t *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_uindex_setvector_async(...) magma_uindex_setvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* The same as magma_xsetvector_async, for elements of elemSize bytes. */
void magma_setvector_async_internal(magma_int_t n, magma_int_t elemSize, const void *hx_src, magma_int_t incx,
        void *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_setvector_async(...) magma_setvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* Copies a vector from the device to the host, and waits. */
void magma_sgetvector_internal(magma_int_t n, const float *dx_src, magma_int_t incx, float *hy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_sgetvector(...) magma_sgetvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_dgetvector_internal(magma_int_t n, const double *dx_src, magma_int_t incx, double *hy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_dgetvector(...) magma_dgetvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_cgetvector_internal(magma_int_t n, const magmaFloatComplex *dx_src, magma_int_t incx,
        magmaFloatComplex *hy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_cgetvector(...) magma_cgetvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_zgetvector_internal(magma_int_t n, const magmaDoubleComplex *dx_src, magma_int_t incx,
        magmaDoubleComplex *hy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_zgetvector(...) magma_zgetvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_igetvector_internal(magma_int_t n, const magma_int_t *dx_src, magma_int_t incx, magma_int_t *hy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_igetvector(...) magma_igetvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_pgetvector_internal(magma_int_t n, const magma_ptr *dx_src, magma_int_t incx, magma_ptr *hy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_pgetvector(...) magma_pgetvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_index_getvector_internal(magma_int_t n, const magma_index_t *dx_src, magma_int_t incx,
        magma_index_t *hy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_index_getvector(...) magma_index_getvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_uindex_getvector_internal(magma_int_t n, const magma_uindex_t *dx_src, magma_int_t incx,
        magma_uindex_t *hy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_uindex_getvector(...) magma_uindex_getvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* The same as magma_xgetvector, for elements of elemSize bytes. */
void magma_getvector_internal(magma_int_t n, magma_int_t elemSize, const void *dx_src, magma_int_t incx,
        void *hy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_getvector(...) magma_getvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* Enqueues the copy of a vector from the device to the host. */
void magma_sgetvector_async_internal(magma_int_t n, const float *dx_src, magma_int_t incx, float *hy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_sgetvector_async(...) magma_sgetvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_dgetvector_async_internal(magma_int_t n, const double *dx_src, magma_int_t incx, double *hy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_dgetvector_async(...) magma_dgetvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_cgetvector_async_internal(magma_int_t n, const magmaFloatComplex *dx_src, magma_int_t incx,
        magmaFloatComplex *hy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_cgetvector_async(...) magma_cgetvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_zgetvector_async_internal(magma_int_t n, const magmaDoubleComplex *dx_src, magma_int_t incx,
        magmaDoubleComplex *hy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_zgetvector_async(...) magma_zgetvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_igetvector_async_internal(magma_int_t n, const magma_int_t *dx_src, magma_int_t incx,
        magma_int_t *hy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_igetvector_async(...) magma_igetvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_pgetvector_async_internal(magma_int_t n, const magma_ptr *dx_src, magma_int_t incx, magma_ptr *hy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_pgetvector_async(...) magma_pgetvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_index_getvector_async_internal(magma_int_t n, const magma_index_t *dx_src, magma_int_t incx,
        magma_index_t *hy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_index_getvector_async(...) magma_index_getvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_uindex_getvector_async_internal(magma_int_t n, const magma_uindex_t *dx_src, magma_int_t incx,
        magma_uindex_t *hy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_uindex_getvector_async(...) magma_uindex_getvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* The same as magma_xgetvector_async, for elements of elemSize bytes. */
void magma_getvector_async_internal(magma_int_t n, magma_int_t elemSize, const void *dx_src, magma_int_t incx,
        void *hy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_getvector_async(...) magma_getvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* Copies a vector within a device or between two, and waits. */
void magma_scopyvector_internal(magma_int_t n, const float *dx_src, magma_int_t incx, float *dy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_scopyvector(...) magma_scopyvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_dcopyvector_internal(magma_int_t n, const double *dx_src, magma_int_t incx, double *dy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_dcopyvector(...) magma_dcopyvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_ccopyvector_internal(magma_int_t n, const magmaFloatComplex *dx_src, magma_int_t incx,
        magmaFloatComplex *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_ccopyvector(...) magma_ccopyvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_zcopyvector_internal(magma_int_t n, const magmaDoubleComplex *dx_src, magma_int_t incx,
        magmaDoubleComplex *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_zcopyvector(...) magma_zcopyvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_icopyvector_internal(magma_int_t n, const magma_int_t *dx_src, magma_int_t incx, magma_int_t *dy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_icopyvector(...) magma_icopyvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_pcopyvector_internal(magma_int_t n, const magma_ptr *dx_src, magma_int_t incx, magma_ptr *dy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_pcopyvector(...) magma_pcopyvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_index_copyvector_internal(magma_int_t n, const magma_index_t *dx_src, magma_int_t incx,
        magma_index_t *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_index_copyvector(...) magma_index_copyvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_uindex_copyvector_internal(magma_int_t n, const magma_uindex_t *dx_src, magma_int_t incx,
        magma_uindex_t *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_uindex_copyvector(...) magma_uindex_copyvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* The same as magma_xcopyvector, for elements of elemSize bytes. */
void magma_copyvector_internal(magma_int_t n, magma_int_t elemSize, const void *dx_src, magma_int_t incx,
        void *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_copyvector(...) magma_copyvector_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* Enqueues the copy of a vector within a device or between two. */
void magma_scopyvector_async_internal(magma_int_t n, const float *dx_src, magma_int_t incx, float *dy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_scopyvector_async(...) magma_scopyvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_dcopyvector_async_internal(magma_int_t n, const double *dx_src, magma_int_t incx, double *dy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_dcopyvector_async(...) magma_dcopyvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_ccopyvector_async_internal(magma_int_t n, const magmaFloatComplex *dx_src, magma_int_t incx,
        magmaFloatComplex *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_ccopyvector_async(...) magma_ccopyvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_zcopyvector_async_internal(magma_int_t n, const magmaDoubleComplex *dx_src, magma_int_t incx,
        magmaDoubleComplex *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_zcopyvector_async(...) magma_zcopyvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_icopyvector_async_internal(magma_int_t n, const magma_int_t *dx_src, magma_int_t incx,
        magma_int_t *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_icopyvector_async(...) magma_icopyvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_pcopyvector_async_internal(magma_int_t n, const magma_ptr *dx_src, magma_int_t incx, magma_ptr *dy_dst,
        magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_pcopyvector_async(...) magma_pcopyvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_index_copyvector_async_internal(magma_int_t n, const magma_index_t *dx_src, magma_int_t incx,
        magma_index_t *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_index_copyvector_async(...) magma_index_copyvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_uindex_copyvector_async_internal(magma_int_t n, const magma_uindex_t *dx_src, magma_int_t incx,
        magma_uindex_t *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_uindex_copyvector_async(...) magma_uindex_copyvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* The same as magma_xcopyvector_async, for elements of elemSize bytes. */
void magma_copyvector_async_internal(magma_int_t n, magma_int_t elemSize, const void *dx_src, magma_int_t incx,
        void *dy_dst, magma_int_t incy, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_copyvector_async(...) magma_copyvector_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* Copies a matrix from the host to the device, and waits. */
void magma_ssetmatrix_internal(magma_int_t m, magma_int_t n, const float *hA_src, magma_int_t lda, float *dB_dst,
        magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_ssetmatrix(...) magma_ssetmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_dsetmatrix_internal(magma_int_t m, magma_int_t n, const double *hA_src, magma_int_t lda, double *dB_dst,
        magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_dsetmatrix(...) magma_dsetmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_csetmatrix_internal(magma_int_t m, magma_int_t n, const magmaFloatComplex *hA_src, magma_int_t lda,
        magmaFloatComplex *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_csetmatrix(...) magma_csetmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_zsetmatrix_internal(magma_int_t m, magma_int_t n, const magmaDoubleComplex *hA_src, magma_int_t lda,
        magmaDoubleComplex *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_zsetmatrix(...) magma_zsetmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_isetmatrix_internal(magma_int_t m, magma_int_t n, const magma_int_t *hA_src, magma_int_t lda,
        magma_int_t *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_isetmatrix(...) magma_isetmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_psetmatrix_internal(magma_int_t m, magma_int_t n, const magma_ptr *hA_src, magma_int_t lda,
        magma_ptr *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_psetmatrix(...) magma_psetmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_index_setmatrix_internal(magma_int_t m, magma_int_t n, const magma_index_t *hA_src, magma_int_t lda,
        magma_index_t *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_index_setmatrix(...) magma_index_setmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_uindex_setmatrix_internal(magma_int_t m, magma_int_t n, const magma_uindex_t *hA_src, magma_int_t lda,
        magma_uindex_t *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_uindex_setmatrix(...) magma_uindex_setmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* The same as magma_xsetmatrix, for elements of elemSize bytes. */
void magma_setmatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void *hA_src,
        magma_int_t lda, void *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_setmatrix(...) magma_setmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* Enqueues the copy of a matrix from the host to the device. */
void magma_ssetmatrix_async_internal(magma_int_t m, magma_int_t n, const float *hA_src, magma_int_t lda,
        float *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_ssetmatrix_async(...) magma_ssetmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_dsetmatrix_async_internal(magma_int_t m, magma_int_t n, const double *hA_src, magma_int_t lda,
        double *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_dsetmatrix_async(...) magma_dsetmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_csetmatrix_async_internal(magma_int_t m, magma_int_t n, const magmaFloatComplex *hA_src, magma_int_t lda,
        magmaFloatComplex *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_csetmatrix_async(...) magma_csetmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_zsetmatrix_async_internal(magma_int_t m, magma_int_t n, const magmaDoubleComplex *hA_src,
        magma_int_t lda, magmaDoubleComplex *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func,
        const char *file, int line);
#define magma_zsetmatrix_async(...) magma_zsetmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_isetmatrix_async_internal(magma_int_t m, magma_int_t n, const magma_int_t *hA_src, magma_int_t lda,
        magma_int_t *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_isetmatrix_async(...) magma_isetmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_psetmatrix_async_internal(magma_int_t m, magma_int_t n, const magma_ptr *hA_src, magma_int_t lda,
        magma_ptr *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_psetmatrix_async(...) magma_psetmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_index_setmatrix_async_internal(magma_int_t m, magma_int_t n, const magma_index_t *hA_src,
        magma_int_t lda, magma_index_t *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func,
        const char *file, int line);
#define magma_index_setmatrix_async(...) magma_index_setmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_uindex_setmatrix_async_internal(magma_int_t m, magma_int_t n, const magma_uindex_t *hA_src,
        magma_int_t lda, magma_uindex_t *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func,
        const char *file, int line);
#define magma_uindex_setmatrix_async(...) magma_uindex_setmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* The same as magma_xsetmatrix_async, for elements of elemSize bytes. */
void magma_setmatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void *hA_src,
        magma_int_t lda, void *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_setmatrix_async(...) magma_setmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* Copies a matrix from the device to the host, and waits. */
void magma_sgetmatrix_internal(magma_int_t m, magma_int_t n, const float *dA_src, magma_int_t ldda, float *hB_dst,
        magma_int_t ldb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_sgetmatrix(...) magma_sgetmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_dgetmatrix_internal(magma_int_t m, magma_int_t n, const double *dA_src, magma_int_t ldda, double *hB_dst,
        magma_int_t ldb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_dgetmatrix(...) magma_dgetmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_cgetmatrix_internal(magma_int_t m, magma_int_t n, const magmaFloatComplex *dA_src, magma_int_t ldda,
        magmaFloatComplex *hB_dst, magma_int_t ldb, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_cgetmatrix(...) magma_cgetmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_zgetmatrix_internal(magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA_src, magma_int_t ldda,
        magmaDoubleComplex *hB_dst, magma_int_t ldb, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_zgetmatrix(...) magma_zgetmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_igetmatrix_internal(magma_int_t m, magma_int_t n, const magma_int_t *dA_src, magma_int_t ldda,
        magma_int_t *hB_dst, magma_int_t ldb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_igetmatrix(...) magma_igetmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_pgetmatrix_internal(magma_int_t m, magma_int_t n, const magma_ptr *dA_src, magma_int_t ldda,
        magma_ptr *hB_dst, magma_int_t ldb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_pgetmatrix(...) magma_pgetmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_index_getmatrix_internal(magma_int_t m, magma_int_t n, const magma_index_t *dA_src, magma_int_t ldda,
        magma_index_t *hB_dst, magma_int_t ldb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_index_getmatrix(...) magma_index_getmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_uindex_getmatrix_internal(magma_int_t m, magma_int_t n, const magma_uindex_t *dA_src, magma_int_t ldda,
        magma_uindex_t *hB_dst, magma_int_t ldb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_uindex_getmatrix(...) magma_uindex_getmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* The same as magma_xgetmatrix, for elements of elemSize bytes. */
void magma_getmatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void *dA_src,
        magma_int_t ldda, void *hB_dst, magma_int_t ldb, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_getmatrix(...) magma_getmatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* Enqueues the copy of a matrix from the device to the host. */
void magma_sgetmatrix_async_internal(magma_int_t m, magma_int_t n, const float *dA_src, magma_int_t ldda,
        float *hB_dst, magma_int_t ldb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_sgetmatrix_async(...) magma_sgetmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_dgetmatrix_async_internal(magma_int_t m, magma_int_t n, const double *dA_src, magma_int_t ldda,
        double *hB_dst, magma_int_t ldb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_dgetmatrix_async(...) magma_dgetmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_cgetmatrix_async_internal(magma_int_t m, magma_int_t n, const magmaFloatComplex *dA_src,
        magma_int_t ldda, magmaFloatComplex *hB_dst, magma_int_t ldb, magma_queue_t queue, const char *func,
        const char *file, int line);
#define magma_cgetmatrix_async(...) magma_cgetmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_zgetmatrix_async_internal(magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA_src,
        magma_int_t ldda, magmaDoubleComplex *hB_dst, magma_int_t ldb, magma_queue_t queue, const char *func,
        const char *file, int line);
#define magma_zgetmatrix_async(...) magma_zgetmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_igetmatrix_async_internal(magma_int_t m, magma_int_t n, const magma_int_t *dA_src, magma_int_t ldda,
        magma_int_t *hB_dst, magma_int_t ldb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_igetmatrix_async(...) magma_igetmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_pgetmatrix_async_internal(magma_int_t m, magma_int_t n, const magma_ptr *dA_src, magma_int_t ldda,
        magma_ptr *hB_dst, magma_int_t ldb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_pgetmatrix_async(...) magma_pgetmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_index_getmatrix_async_internal(magma_int_t m, magma_int_t n, const magma_index_t *dA_src,
        magma_int_t ldda, magma_index_t *hB_dst, magma_int_t ldb, magma_queue_t queue, const char *func,
        const char *file, int line);
#define magma_index_getmatrix_async(...) magma_index_getmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_uindex_getmatrix_async_internal(magma_int_t m, magma_int_t n, const magma_uindex_t *dA_src,
        magma_int_t ldda, magma_uindex_t *hB_dst, magma_int_t ldb, magma_queue_t queue, const char *func,
        const char *file, int line);
#define magma_uindex_getmatrix_async(...) magma_uindex_getmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* The same as magma_xgetmatrix_async, for elements of elemSize bytes. */
void magma_getmatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void *dA_src,
        magma_int_t ldda, void *hB_dst, magma_int_t ldb, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_getmatrix_async(...) magma_getmatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* Copies a matrix within a device or between two, and waits. */
void magma_scopymatrix_internal(magma_int_t m, magma_int_t n, const float *dA_src, magma_int_t ldda, float *dB_dst,
        magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_scopymatrix(...) magma_scopymatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_dcopymatrix_internal(magma_int_t m, magma_int_t n, const double *dA_src, magma_int_t ldda,
        double *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_dcopymatrix(...) magma_dcopymatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_ccopymatrix_internal(magma_int_t m, magma_int_t n, const magmaFloatComplex *dA_src, magma_int_t ldda,
        magmaFloatComplex *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_ccopymatrix(...) magma_ccopymatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_zcopymatrix_internal(magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA_src, magma_int_t ldda,
        magmaDoubleComplex *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_zcopymatrix(...) magma_zcopymatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_icopymatrix_internal(magma_int_t m, magma_int_t n, const magma_int_t *dA_src, magma_int_t ldda,
        magma_int_t *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_icopymatrix(...) magma_icopymatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_pcopymatrix_internal(magma_int_t m, magma_int_t n, const magma_ptr *dA_src, magma_int_t ldda,
        magma_ptr *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_pcopymatrix(...) magma_pcopymatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_index_copymatrix_internal(magma_int_t m, magma_int_t n, const magma_index_t *dA_src, magma_int_t ldda,
        magma_index_t *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_index_copymatrix(...) magma_index_copymatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_uindex_copymatrix_internal(magma_int_t m, magma_int_t n, const magma_uindex_t *dA_src, magma_int_t ldda,
        magma_uindex_t *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_uindex_copymatrix(...) magma_uindex_copymatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* The same as magma_xcopymatrix, for elements of elemSize bytes. */
void magma_copymatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void *dA_src,
        magma_int_t ldda, void *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_copymatrix(...) magma_copymatrix_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* Enqueues the copy of a matrix within a device or between two. */
void magma_scopymatrix_async_internal(magma_int_t m, magma_int_t n, const float *dA_src, magma_int_t ldda,
        float *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_scopymatrix_async(...) magma_scopymatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_dcopymatrix_async_internal(magma_int_t m, magma_int_t n, const double *dA_src, magma_int_t ldda,
        double *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_dcopymatrix_async(...) magma_dcopymatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_ccopymatrix_async_internal(magma_int_t m, magma_int_t n, const magmaFloatComplex *dA_src,
        magma_int_t ldda, magmaFloatComplex *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func,
        const char *file, int line);
#define magma_ccopymatrix_async(...) magma_ccopymatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_zcopymatrix_async_internal(magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA_src,
        magma_int_t ldda, magmaDoubleComplex *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func,
        const char *file, int line);
#define magma_zcopymatrix_async(...) magma_zcopymatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_icopymatrix_async_internal(magma_int_t m, magma_int_t n, const magma_int_t *dA_src, magma_int_t ldda,
        magma_int_t *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_icopymatrix_async(...) magma_icopymatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_pcopymatrix_async_internal(magma_int_t m, magma_int_t n, const magma_ptr *dA_src, magma_int_t ldda,
        magma_ptr *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file, int line);
#define magma_pcopymatrix_async(...) magma_pcopymatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_index_copymatrix_async_internal(magma_int_t m, magma_int_t n, const magma_index_t *dA_src,
        magma_int_t ldda, magma_index_t *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func,
        const char *file, int line);
#define magma_index_copymatrix_async(...) magma_index_copymatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)
void magma_uindex_copymatrix_async_internal(magma_int_t m, magma_int_t n, const magma_uindex_t *dA_src,
        magma_int_t ldda, magma_uindex_t *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func,
        const char *file, int line);
#define magma_uindex_copymatrix_async(...) magma_uindex_copymatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* The same as magma_xcopymatrix_async, for elements of elemSize bytes. */
void magma_copymatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void *dA_src,
        magma_int_t ldda, void *dB_dst, magma_int_t lddb, magma_queue_t queue, const char *func, const char *file,
        int line);
#define magma_copymatrix_async(...) magma_copymatrix_async_internal(__VA_ARGS__, MAGMA_CALL_SITE)

#ifdef __cplusplus
}
#endif
#endif
