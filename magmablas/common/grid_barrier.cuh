// A barrier for all the blocks of a cooperative launch.
#ifndef GABBRO_MAGMABLAS_COMMON_GRID_BARRIER_CUH
#define GABBRO_MAGMABLAS_COMMON_GRID_BARRIER_CUH
#include "magmablas/arch/global.cuh"

// The count of arrivals starts at 0.
struct GridBarrier {
    int *arrivals;
    int expected = 0;

    __device__ void sync()
    {
        expected += gridDim.x;
        __syncthreads();
        if (threadIdx.x == 0) {
            fence_acq_rel();
            atomicAdd(arrivals, 1);
            while (ld_acquire(*arrivals) < expected) {
            }
        }
        __syncthreads();
    }
};
#endif
