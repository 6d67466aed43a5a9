/* The types of MAGMA's API. */
#ifndef MAGMA_TYPES_H
#define MAGMA_TYPES_H
#include "magma_config.h"
#include "magma_constants.h"
#include "magma_errors.h"

#include <assert.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Of the API. Build scripts read these three lines, and many reject a two-digit minor version. */
#define MAGMA_VERSION_MAJOR 2
#define MAGMA_VERSION_MINOR 9
#define MAGMA_VERSION_MICRO 0
#define MAGMA_VERSION_STAGE ""

/* The last arguments of the routines that end in _internal, for error messages. */
#define MAGMA_CALL_SITE __func__, __FILE__, __LINE__

#define MagmaMaxGPUs 8
#define MagmaMaxAccelerators 8

#ifdef MAGMA_HAVE_CUDA
#ifndef CUBLAS_H_ /* the legacy header excludes these */
#include <cublas_v2.h>
#include <cuda.h>
#endif
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations" /* in C, the header warns about itself */
#include <cusparse_v2.h>
#pragma GCC diagnostic pop
typedef cuFloatComplex magmaFloatComplex;
typedef cuDoubleComplex magmaDoubleComplex;
#define MAGMA_HOST_DEVICE __host__ __device__
#else
/* The same layouts as CUDA's. */
typedef struct CUstream_st *cudaStream_t;
typedef struct CUevent_st *cudaEvent_t;
typedef struct cublasContext *cublasHandle_t;
typedef struct cusparseContext *cusparseHandle_t;
typedef struct __attribute__((aligned(8))) {
    float x, y;
} magmaFloatComplex;
typedef struct __attribute__((aligned(16))) {
    double x, y;
} magmaDoubleComplex;
#define MAGMA_HOST_DEVICE
#endif

/* IEEE's binary16. Without CUDA's class, a value is its bits, which are passed in the same way. */
#if defined(MAGMA_HAVE_CUDA) && defined(__cplusplus)
extern "C++" {
#include <cuda_fp16.h>
}
typedef __half magmaHalf;
#else
typedef short magmaHalf;
#endif

#ifdef MAGMA_ILP64
typedef long long magma_int_t;
#else
typedef int magma_int_t;
#endif
typedef int magma_index_t;
typedef unsigned magma_uindex_t;
typedef double real_Double_t;
typedef magma_int_t magma_device_t;
typedef magma_uplo_t magma_type_t;
typedef struct magma_queue *magma_queue_t;
typedef cudaEvent_t magma_event_t;

/* Pointers to device memory. */
typedef void *magma_ptr;
typedef magma_int_t *magmaInt_ptr;
typedef magma_index_t *magmaIndex_ptr;
typedef magma_uindex_t *magmaUIndex_ptr;
typedef magmaHalf *magmaHalf_ptr;
typedef float *magmaFloat_ptr;
typedef double *magmaDouble_ptr;
typedef magmaFloatComplex *magmaFloatComplex_ptr;
typedef magmaDoubleComplex *magmaDoubleComplex_ptr;
typedef const void *magma_const_ptr;
typedef const magma_int_t *magmaInt_const_ptr;
typedef const magma_index_t *magmaIndex_const_ptr;
typedef const magma_uindex_t *magmaUIndex_const_ptr;
typedef const magmaHalf *magmaHalf_const_ptr;
typedef const float *magmaFloat_const_ptr;
typedef const double *magmaDouble_const_ptr;
typedef const magmaFloatComplex *magmaFloatComplex_const_ptr;
typedef const magmaDoubleComplex *magmaDoubleComplex_const_ptr;

MAGMA_HOST_DEVICE static inline magma_int_t magma_ceildiv(magma_int_t x, magma_int_t y) { return x / y + (x % y > 0); }
MAGMA_HOST_DEVICE static inline magma_int_t magma_roundup(magma_int_t x, magma_int_t y)
{
    return magma_ceildiv(x, y) * y;
}

#ifdef CUBLAS_V2_H_
#ifdef __cplusplus
extern "C" {
#endif
/* A constant of another kind is reported, and gives -1, which cuBLAS refuses. */
cublasOperation_t cublas_trans_const(magma_trans_t trans);
cublasFillMode_t cublas_uplo_const(magma_uplo_t uplo);
cublasDiagType_t cublas_diag_const(magma_diag_t diag);
cublasSideMode_t cublas_side_const(magma_side_t side);
#ifdef __cplusplus
}
#endif
#define magma_backend_trans_const cublas_trans_const
#define magma_backend_uplo_const cublas_uplo_const
#define magma_backend_diag_const cublas_diag_const
#define magma_backend_side_const cublas_side_const
#endif

#include "magma_numbers.h"
#endif
