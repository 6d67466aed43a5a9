/* CUDA's errors in our terms. */
#include "control/cuda/cuda_backend.h"

static bool kills_context(cudaError_t error)
{
    return error == cudaErrorIllegalAddress || error == cudaErrorLaunchTimeout || error == cudaErrorAssert ||
           (cudaErrorHardwareStackError <= error && error <= cudaErrorLaunchFailure);
}

static const char *remedy(cudaError_t error)
{
    switch (error) {
    case cudaErrorCudartUnloading: return "; finish all calls before the process starts to exit";
    case cudaErrorDevicesUnavailable: return "; choose another device, or let GABBRO_BIND do that";
    case cudaErrorNoKernelImageForDevice:
    case cudaErrorJitCompilerNotFound:
    case cudaErrorUnsupportedPtxVersion:
    case cudaErrorJitCompilationDisabled: return "; rebuild the library with this card in GPU_TARGET";
    default: return "";
    }
}

status cuda_status(cudaError_t error)
{
    if (error == cudaSuccess)
        return success();
    cudaGetLastError(); /* it is ours: the program should not find it later */
    const int code = error == cudaErrorMemoryAllocation ? MAGMA_ERR_DEVICE_ALLOC
                     : kills_context(error)             ? DEVICE_LOST
                                                        : MAGMA_ERR_UNKNOWN;
    return failure(code, "CUDA error %d: %s%s", (int)error, cudaGetErrorString(error), remedy(error));
}
