/* The cuda back end's streams, with their library handles. */
#ifndef GABBRO_CUDA_STREAMS_H
#define GABBRO_CUDA_STREAMS_H
#include "control/cuda/cuda_backend.h"

#include <cublas_v2.h>

status cuda_stream_open(stream *s);
void cuda_stream_close(stream *s);

/* The sole use of a stream's cuBLAS handle. A borrowed handle goes back in the state that it came in. */
typedef struct {
    stream *on;
    cublasHandle_t handle;
    cudaStream_t earlier_stream;
    cublasPointerMode_t earlier_pointer_mode;
} blas_lease;

status blas_acquire(stream *s, cublasPointerMode_t scalars, blas_lease *lease);
status blas_release(const blas_lease *lease, cublasStatus_t outcome);
#endif
