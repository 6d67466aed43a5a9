/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef MAGMA_AUXILIARY_H
#define MAGMA_AUXILIARY_H
#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Starts the library, and counts one reference to it. Any other call starts it too. */
magma_int_t magma_init(void);

/* Drops one reference. The last one frees the cached workspace and streams; the library stays usable. */
magma_int_t magma_finalize(void);

/* The version of MAGMA's API: 2.9.0. */
void magma_version(magma_int_t *major, magma_int_t *minor, magma_int_t *micro);

/* Prints the versions, the back end and the devices on stdout. */
void magma_print_environment(void);

/* MAGMA_NUM_GPUS, or 1 if it is not set, and at most the number of devices. */
magma_int_t magma_num_gpus(void);

/* Lists up to size devices. */
void magma_getdevices(magma_device_t *devices, magma_int_t size, magma_int_t *num_dev);

/* Gets the current device. */
void magma_getdevice(magma_device_t *dev);

/* Sets the current device. */
void magma_setdevice(magma_device_t dev);

/* The compute capability of the current device, such as 900 for 9.0. It is 0 where there is no GPU. */
magma_int_t magma_getdevice_arch(void);

/* The number of multiprocessors of the current device. */
magma_int_t magma_getdevice_multiprocessor_count(void);

/* The most threads in a block. */
magma_int_t magma_getdevice_num_threads_block(void);

/* The most threads on a multiprocessor. */
magma_int_t magma_getdevice_num_threads_multiprocessor(void);

/* The bytes of shared memory that a block gets without asking. */
size_t magma_getdevice_shmem_block(void);

/* The bytes of shared memory that a block can ask for. */
size_t magma_getdevice_shmem_block_optin(void);

/* The bytes of shared memory on a multiprocessor. */
size_t magma_getdevice_shmem_multiprocessor(void);

/* Creates a queue, which is ordered with the default stream, and makes its device the current one. After an error
 * the queue is NULL. */
void magma_queue_create_internal(magma_device_t device, magma_queue_t *queue, const char *func, const char *file,
        int line);
#define magma_queue_create(...) magma_queue_create_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* Creates a queue that borrows the caller's stream and handles, and makes its device the current one. Each may be
 * NULL. */
void magma_queue_create_from_cuda_internal(magma_device_t device, cudaStream_t cuda_stream, cublasHandle_t cublas,
        cusparseHandle_t cusparse, magma_queue_t *queue, const char *func, const char *file, int line);
#define magma_queue_create_from_cuda(...) magma_queue_create_from_cuda_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* Destroys a queue. Its work still finishes. */
void magma_queue_destroy_internal(magma_queue_t queue, const char *func, const char *file, int line);
#define magma_queue_destroy(...) magma_queue_destroy_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* Waits for a queue's work. */
void magma_queue_sync_internal(magma_queue_t queue, const char *func, const char *file, int line);
#define magma_queue_sync(...) magma_queue_sync_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* A queue's device. */
magma_int_t magma_queue_get_device(magma_queue_t queue);

/* A queue's stream. NULL where there is no GPU. */
cudaStream_t magma_queue_get_cuda_stream(magma_queue_t queue);

/* A queue's cuBLAS handle. NULL where there is no GPU. */
cublasHandle_t magma_queue_get_cublas_handle(magma_queue_t queue);

/* A queue's cuSPARSE handle, for a program that links cuSPARSE. NULL where there is no GPU. */
cusparseHandle_t magma_queue_get_cusparse_handle(magma_queue_t queue);

/* Creates an event on the current device. */
void magma_event_create(magma_event_t *event);

/* Creates an event that records no time, which is cheaper. */
void magma_event_create_untimed(magma_event_t *event);

/* Destroys an event. */
void magma_event_destroy(magma_event_t event);

/* Makes the event stand for the queue's work so far. */
void magma_event_record(magma_event_t event, magma_queue_t queue);

/* Polls an event. As in MAGMA, it returns nothing. */
void magma_event_query(magma_event_t event);

/* Waits for an event. */
void magma_event_sync(magma_event_t event);

/* Makes the queue's later work follow an event. */
void magma_queue_wait_event(magma_queue_t queue, magma_event_t event);

/* Seconds on a clock that never steps. */
double magma_wtime(void);

/* Waits for a queue, and then reads that clock. */
double magma_sync_wtime(magma_queue_t queue);

/* Describes what a routine returned. */
const char *magma_strerror(magma_int_t error);

/* Reports on stderr that the routine name returned -minus_info. */
void magma_xerbla(const char *name, magma_int_t minus_info);

/* Allocates on the current device. */
magma_int_t magma_malloc(void **ptr, size_t bytes);

/* Allocates aligned host memory. */
magma_int_t magma_malloc_cpu(void **ptr, size_t bytes);

/* Allocates pinned host memory, which copies fastest. */
magma_int_t magma_malloc_pinned(void **ptr, size_t bytes);

/* Allocates n elements on the current device. */
magma_int_t magma_smalloc(float **ptr, size_t n);
magma_int_t magma_dmalloc(double **ptr, size_t n);
magma_int_t magma_cmalloc(magmaFloatComplex **ptr, size_t n);
magma_int_t magma_zmalloc(magmaDoubleComplex **ptr, size_t n);
magma_int_t magma_imalloc(magma_int_t **ptr, size_t n);
magma_int_t magma_index_malloc(magma_index_t **ptr, size_t n);
magma_int_t magma_uindex_malloc(magma_uindex_t **ptr, size_t n);

/* Allocates n elements of host memory. */
magma_int_t magma_smalloc_cpu(float **ptr, size_t n);
magma_int_t magma_dmalloc_cpu(double **ptr, size_t n);
magma_int_t magma_cmalloc_cpu(magmaFloatComplex **ptr, size_t n);
magma_int_t magma_zmalloc_cpu(magmaDoubleComplex **ptr, size_t n);
magma_int_t magma_imalloc_cpu(magma_int_t **ptr, size_t n);
magma_int_t magma_index_malloc_cpu(magma_index_t **ptr, size_t n);
magma_int_t magma_uindex_malloc_cpu(magma_uindex_t **ptr, size_t n);

/* Allocates n elements of pinned host memory. */
magma_int_t magma_smalloc_pinned(float **ptr, size_t n);
magma_int_t magma_dmalloc_pinned(double **ptr, size_t n);
magma_int_t magma_cmalloc_pinned(magmaFloatComplex **ptr, size_t n);
magma_int_t magma_zmalloc_pinned(magmaDoubleComplex **ptr, size_t n);
magma_int_t magma_imalloc_pinned(magma_int_t **ptr, size_t n);
magma_int_t magma_index_malloc_pinned(magma_index_t **ptr, size_t n);
magma_int_t magma_uindex_malloc_pinned(magma_uindex_t **ptr, size_t n);

/* Frees device memory. */
magma_int_t magma_free_internal(void *ptr, const char *func, const char *file, int line);
#define magma_free(...) magma_free_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* Frees host memory. */
magma_int_t magma_free_cpu(void *ptr);

/* Frees pinned host memory. */
magma_int_t magma_free_pinned_internal(void *ptr, const char *func, const char *file, int line);
#define magma_free_pinned(...) magma_free_pinned_internal(__VA_ARGS__, MAGMA_CALL_SITE)

/* Sets count bytes, and waits. */
magma_int_t magma_memset(void *ptr, int value, size_t count);

/* Enqueues the setting of count bytes. */
magma_int_t magma_memset_async(void *ptr, int value, size_t count, magma_queue_t queue);

/* The memory of the current device. */
magma_int_t magma_mem_info(size_t *free_bytes, size_t *total_bytes);

/* The free bytes on a queue's device. */
size_t magma_mem_size(magma_queue_t queue);

/* 1 for device or managed memory, and otherwise 0. */
magma_int_t magma_is_devptr(const void *ptr);

/* Prints a matrix on stdout, with four decimals. A number below 0.001, or of a million or more, gets an exponent. */
void magma_sprint(magma_int_t m, magma_int_t n, const float *A, magma_int_t lda);
void magma_dprint(magma_int_t m, magma_int_t n, const double *A, magma_int_t lda);
void magma_cprint(magma_int_t m, magma_int_t n, const magmaFloatComplex *A, magma_int_t lda);
void magma_zprint(magma_int_t m, magma_int_t n, const magmaDoubleComplex *A, magma_int_t lda);

/* Prints a device matrix on stdout. */
void magma_sprint_gpu(magma_int_t m, magma_int_t n, const float *dA, magma_int_t ldda, magma_queue_t queue);
void magma_dprint_gpu(magma_int_t m, magma_int_t n, const double *dA, magma_int_t ldda, magma_queue_t queue);
void magma_cprint_gpu(magma_int_t m, magma_int_t n, const magmaFloatComplex *dA, magma_int_t ldda,
        magma_queue_t queue);
void magma_zprint_gpu(magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA, magma_int_t ldda,
        magma_queue_t queue);

/* Prints a matrix of integers on stdout. */
void magma_iprint(magma_int_t m, magma_int_t n, const magma_int_t *A, magma_int_t lda);

/* Prints a device matrix of integers on stdout. */
void magma_iprint_gpu(magma_int_t m, magma_int_t n, magma_int_t *dA, magma_int_t ldda, magma_queue_t queue);

/* A workspace length as an element, rounded up. */
float magma_smake_lwork(magma_int_t lwork);
double magma_dmake_lwork(magma_int_t lwork);
magmaFloatComplex magma_cmake_lwork(magma_int_t lwork);
magmaDoubleComplex magma_zmake_lwork(magma_int_t lwork);

/* The square root. */
float magma_ssqrt(float x);
double magma_dsqrt(double x);
magmaFloatComplex magma_csqrt(magmaFloatComplex x);
magmaDoubleComplex magma_zsqrt(magmaDoubleComplex x);

/* The modulus. */
float magma_cabsf(magmaFloatComplex x);
double magma_cabs(magmaDoubleComplex x);

/* Copies as much of a string as fits in size bytes, with its terminator. Returns the length of src. */
size_t magma_strlcpy(char *dst, const char *src, size_t size);

/* MAGMA_NUM_THREADS, or else the number of the host BLAS's threads. */
magma_int_t magma_get_parallel_numthreads(void);

/* The number of the host BLAS's threads. */
magma_int_t magma_get_lapack_numthreads(void);

/* Sets that number for the whole process, unless numthreads is below 1. */
void magma_set_lapack_numthreads(magma_int_t numthreads);

/* The number of threads that the program's next OpenMP region would get, or 1 if it has no OpenMP. */
magma_int_t magma_get_omp_numthreads(void);

/* Sets that number, unless numthreads is below 1 or the program has no OpenMP. */
void magma_set_omp_numthreads(magma_int_t numthreads);

/* 128, the leaf size in MAGMA's workspace formulas. */
magma_int_t magma_get_smlsize_divideconquer(void);

/* Turns n swaps into a permutation: row i of the result is row newipiv[i] of the original, from 0. The swaps are
 * made in reverse order unless trans is MagmaNoTrans. */
void magma_swp2pswp(magma_trans_t trans, magma_int_t n, magma_int_t *ipiv, magma_int_t *newipiv);

/* The local indices dj0 <= j < dj1 that device dev has of the global indices j0 <= j < j1, when blocks of nb are
 * distributed block-cyclically over ngpu devices. */
void magma_indices_1D_bcyclic(magma_int_t nb, magma_int_t ngpu, magma_int_t dev, magma_int_t j0, magma_int_t j1,
        magma_int_t *dj0, magma_int_t *dj1);

/* Sorts the first ngpu devices into ncmplx groups whose kernels can use each other's memory: those on one card. Row
 * g of gnode lists a group, and gnode[g][MagmaMaxGPUs] is its size. */
magma_int_t magma_buildconnection_mgpu(magma_int_t gnode[MagmaMaxGPUs+2][MagmaMaxGPUs+2], magma_int_t *ncmplx,
        magma_int_t ngpu);

/* The same as magma_xasum, on host memory. */
float magma_cblas_sasum(magma_int_t n, const float *x, magma_int_t incx);
double magma_cblas_dasum(magma_int_t n, const double *x, magma_int_t incx);
float magma_cblas_scasum(magma_int_t n, const magmaFloatComplex *x, magma_int_t incx);
double magma_cblas_dzasum(magma_int_t n, const magmaDoubleComplex *x, magma_int_t incx);

/* The same as magma_xnrm2, on host memory. */
float magma_cblas_snrm2(magma_int_t n, const float *x, magma_int_t incx);
double magma_cblas_dnrm2(magma_int_t n, const double *x, magma_int_t incx);
float magma_cblas_scnrm2(magma_int_t n, const magmaFloatComplex *x, magma_int_t incx);
double magma_cblas_dznrm2(magma_int_t n, const magmaDoubleComplex *x, magma_int_t incx);

/* x^H y, on host memory. */
float magma_cblas_sdot(magma_int_t n, const float *x, magma_int_t incx, const float *y, magma_int_t incy);
double magma_cblas_ddot(magma_int_t n, const double *x, magma_int_t incx, const double *y, magma_int_t incy);
magmaFloatComplex magma_cblas_cdotc(magma_int_t n, const magmaFloatComplex *x, magma_int_t incx,
        const magmaFloatComplex *y, magma_int_t incy);
magmaDoubleComplex magma_cblas_zdotc(magma_int_t n, const magmaDoubleComplex *x, magma_int_t incx,
        const magmaDoubleComplex *y, magma_int_t incy);

/* x^T y, on host memory. */
magmaFloatComplex magma_cblas_cdotu(magma_int_t n, const magmaFloatComplex *x, magma_int_t incx,
        const magmaFloatComplex *y, magma_int_t incy);
magmaDoubleComplex magma_cblas_zdotu(magma_int_t n, const magmaDoubleComplex *x, magma_int_t incx,
        const magmaDoubleComplex *y, magma_int_t incy);

/* Whether either part is NaN. */
int magma_s_isnan(float x);
int magma_d_isnan(double x);
int magma_c_isnan(magmaFloatComplex x);
int magma_z_isnan(magmaDoubleComplex x);

/* Whether either part is infinite. */
int magma_s_isinf(float x);
int magma_d_isinf(double x);
int magma_c_isinf(magmaFloatComplex x);
int magma_z_isinf(magmaDoubleComplex x);

/* Whether either part is NaN or infinite. */
int magma_s_isnan_inf(float x);
int magma_d_isnan_inf(double x);
int magma_c_isnan_inf(magmaFloatComplex x);
int magma_z_isnan_inf(magmaDoubleComplex x);

/* Counts the elements that hold a NaN, and the others that hold an infinity, in one triangle or in all of A. Returns
 * the sum. Either count may be NULL. */
magma_int_t magma_snan_inf(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const float *A, magma_int_t lda,
        magma_int_t *cnt_nan, magma_int_t *cnt_inf);
magma_int_t magma_dnan_inf(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const double *A, magma_int_t lda,
        magma_int_t *cnt_nan, magma_int_t *cnt_inf);
magma_int_t magma_cnan_inf(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaFloatComplex *A,
        magma_int_t lda, magma_int_t *cnt_nan, magma_int_t *cnt_inf);
magma_int_t magma_znan_inf(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaDoubleComplex *A,
        magma_int_t lda, magma_int_t *cnt_nan, magma_int_t *cnt_inf);

/* The same on device memory. It copies the matrix to the host, and waits. */
magma_int_t magma_snan_inf_gpu(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const float *dA, magma_int_t ldda,
        magma_int_t *cnt_nan, magma_int_t *cnt_inf, magma_queue_t queue);
magma_int_t magma_dnan_inf_gpu(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const double *dA, magma_int_t ldda,
        magma_int_t *cnt_nan, magma_int_t *cnt_inf, magma_queue_t queue);
magma_int_t magma_cnan_inf_gpu(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaFloatComplex *dA,
        magma_int_t ldda, magma_int_t *cnt_nan, magma_int_t *cnt_inf, magma_queue_t queue);
magma_int_t magma_znan_inf_gpu(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA,
        magma_int_t ldda, magma_int_t *cnt_nan, magma_int_t *cnt_inf, magma_queue_t queue);

#ifdef __cplusplus
}
#endif
#endif
