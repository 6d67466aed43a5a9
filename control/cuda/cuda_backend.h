/* What the cuda back end's files and the kernels' launchers share. */
#ifndef GABBRO_CUDA_BACKEND_H
#define GABBRO_CUDA_BACKEND_H
#include "control/backend.h"

#include <cuda_runtime_api.h>

status cuda_status(cudaError_t error);
cudaStream_t cuda_stream(const stream *s);

/* Read once for each device. */
const device_info *cuda_device_info(int device);

/* Makes the logical device current until cuda_leave, which takes *previous. */
status cuda_enter(int device, int *previous);
void cuda_leave(int previous);

/* The handles of a stream, made at first use. */
status cuda_blas_handle(stream *s, void **handle);
status cuda_sparse_handle(stream *s, void **handle);
#endif
