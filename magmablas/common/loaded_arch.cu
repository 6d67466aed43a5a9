#include "magmablas/common/launch.cuh"

static __global__ void empty_kernel() {}

int loaded_arch(int device)
{
    static std::atomic<int> arch[MAX_DEVICES];
    cudaFuncAttributes attributes;
    if (arch[device] == 0 && cuda_status(cudaFuncGetAttributes(&attributes, empty_kernel)).code == 0)
        arch[device] = 10 * attributes.ptxVersion;
    return arch[device];
}
