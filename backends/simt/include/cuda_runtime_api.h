// The part of CUDA's runtime API that the launchers use. A launch has finished when it returns.
#ifndef GABBRO_BACKENDS_SIMT_INCLUDE_CUDA_RUNTIME_API_H
#define GABBRO_BACKENDS_SIMT_INCLUDE_CUDA_RUNTIME_API_H
extern "C++" {
#include <cstdint>
#include <cstring>

using cudaError_t = const char *; // the message
using cudaStream_t = void *;
constexpr const char *cudaSuccess = nullptr;

struct uint3 {
    unsigned x, y, z;
};
struct dim3 {
    unsigned x, y, z;
    constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) noexcept : x(x), y(y), z(z) {}
};

// Those of the one thread that is executing.
extern uint3 threadIdx, blockIdx;
extern dim3 blockDim, gridDim;

enum cudaLaunchAttributeID { cudaLaunchAttributeCooperative, cudaLaunchAttributeClusterDimension };

struct cudaLaunchAttribute {
    cudaLaunchAttributeID id;
    union {
        int cooperative;
        uint3 clusterDim;
    } val;
};

struct cudaLaunchConfig_t {
    dim3 gridDim, blockDim;
    size_t dynamicSmemBytes;
    cudaStream_t stream;
    cudaLaunchAttribute *attrs;
    unsigned numAttrs;
};

namespace simt {
cudaError_t launch(const cudaLaunchConfig_t &config, void (*kernel)(const void *), const void *arguments);
int largest_cluster();
} // namespace simt

template <class Kernel, class... Arguments>
cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *config, Kernel kernel, const Arguments &...arguments)
{
    const auto call = [&] { kernel(arguments...); };
    const auto trampoline = [](const void *bound) { (*static_cast<decltype(call) *>(bound))(); };
    return simt::launch(*config, trampoline, &call);
}

template <class Kernel> cudaError_t cudaOccupancyMaxPotentialClusterSize(int *size, Kernel, const cudaLaunchConfig_t *)
{
    *size = simt::largest_cluster();
    return cudaSuccess;
}

template <class Kernel> cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, Kernel, int, size_t)
{
    *blocks = 1;
    return cudaSuccess;
}

inline cudaError_t cudaMemsetAsync(void *data, int byte, size_t bytes, cudaStream_t)
{
    memset(data, byte, bytes);
    return cudaSuccess;
}
}
#endif
