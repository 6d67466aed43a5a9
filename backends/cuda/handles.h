/* The cuBLAS and cuSPARSE handles of a stream. */
#ifndef GABBRO_BACKENDS_CUDA_HANDLES_H
#define GABBRO_BACKENDS_CUDA_HANDLES_H
#include "backends/cuda/memory.h"
#include "backends/cuda/streams.h"

/* These run inside the stream's context. */
void bind_borrowed_handles(stream *s);
void close_handles(stream *s);

/* cuBLAS loads each of its kernels at its first use, and may fail half way through a call if it lacks the memory. */
enum { BYTES_FOR_CUBLAS = 128 << 20 };

/* The sole use of a stream's cuBLAS handle. A borrowed handle goes back in the state that it came in. */
typedef struct {
    stream *on;
    cublasHandle_t handle;
    cudaStream_t earlier_stream;
    cublasPointerMode_t earlier_pointer_mode;
    cublasMath_t earlier_math;
} blas_lease;

/* `inputs` is the type of the matrices that cuBLAS will read, or TYPE_BYTE for half precision. */
status blas_acquire(stream *s, cublasPointerMode_t scalars, mat_type inputs, blas_lease *lease);
status blas_release(const blas_lease *lease, cublasStatus_t outcome);
#endif
