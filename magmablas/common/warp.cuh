// Exchanges and sums among the lanes of a warp. Every lane gets the same sum, to the last bit.
#ifndef GABBRO_MAGMABLAS_COMMON_WARP_CUH
#define GABBRO_MAGMABLAS_COMMON_WARP_CUH
#include "magmablas/common/numbers.cuh"

constexpr int WARP = 32;
constexpr unsigned WHOLE_WARP = 0xffffffff;

template <class T> __device__ T from_lane(T x, int lane, int width = WARP)
{
    if constexpr (IS_COMPLEX<T>)
        return {from_lane(x.re, lane, width), from_lane(x.im, lane, width)};
    else
        return __shfl_sync(WHOLE_WARP, x, lane, width);
}

template <class T> __device__ T from_partner(T x, int apart)
{
    if constexpr (IS_COMPLEX<T>)
        return {from_partner(x.re, apart), from_partner(x.im, apart)};
    else
        return __shfl_xor_sync(WHOLE_WARP, x, apart);
}

// The sum over each group of so many lanes.
template <int LANES = WARP, class T> __device__ __forceinline__ T warp_sum(T x)
{
#pragma unroll
    for (int apart = LANES / 2; apart > 0; apart /= 2)
        x = x + from_partner(x, apart);
    return x;
}

__device__ inline unsigned largest_in_warp(unsigned x)
{
#if __CUDA_ARCH__ >= 800
    return __reduce_max_sync(WHOLE_WARP, x);
#else
    for (int apart = WARP / 2; apart > 0; apart /= 2)
        x = max(x, __shfl_xor_sync(WHOLE_WARP, x, apart));
    return x;
#endif
}

// The sum over a block of so many warps. The next sum needs another buffer, or a barrier.
template <class R, int WARPS> __device__ R block_sum(R x, R (&of_warp)[WARPS])
{
    x = warp_sum(x);
    if (threadIdx.x % WARP == 0)
        of_warp[threadIdx.x / WARP] = x;
    __syncthreads();
    return warp_sum<WARPS>(of_warp[threadIdx.x % WARPS]);
}

// A reduce-scatter: lane s, modulo WIDTH, gets the sum of x[s] over its team of at least WIDTH lanes. Each round halves
// the sums left in a lane.
template <int REMAINING, class T, int WIDTH> __device__ __forceinline__ T sum_slots(T (&x)[WIDTH], int lanes = WARP)
{
    if constexpr (REMAINING > 1) {
        const bool upper = threadIdx.x & REMAINING / 2;
#pragma unroll
        for (int s = 0; s < REMAINING / 2; s++)
            x[s] = (upper ? x[s + REMAINING / 2] : x[s]) +
                   from_partner(upper ? x[s] : x[s + REMAINING / 2], REMAINING / 2);
        return sum_slots<REMAINING / 2>(x, lanes);
    } else {
#pragma unroll
        for (int apart = WIDTH; apart < WARP; apart *= 2) {
            const T sum = x[0] + from_partner(x[0], apart);
            x[0] = apart < lanes ? sum : x[0];
        }
        return x[0];
    }
}
#endif
