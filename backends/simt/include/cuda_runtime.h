// CUDA's keywords and built-in functions, for the host's C++ compiler. As with nvcc, every .cu file starts with this.
#ifndef GABBRO_BACKENDS_SIMT_INCLUDE_CUDA_RUNTIME_H
#define GABBRO_BACKENDS_SIMT_INCLUDE_CUDA_RUNTIME_H
#include "backends/simt/instructions.h"

#include <algorithm> // before __noinline__ is defined, which the standard library spells too
#include <cuda_runtime_api.h>
#include <math.h>
#include <type_traits>
#include <utility>

// NOLINTBEGIN(bugprone-reserved-identifier)
// The kernels are compiled once, with sm_90's branches. The instructions check the card as they run.
#define __CUDACC__ 1
#define __CUDA_ARCH__ 900

#define __host__
#define __device__
#define __global__
#define __grid_constant__
#define __launch_bounds__(...)
#define __forceinline__ inline
#define __noinline__ __attribute__((noinline))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __shared__                                                                                                     \
    simt::declare_static_shared();                                                                                     \
    static thread_local

struct alignas(16) int4 {
    int x, y, z, w;
};
struct alignas(16) double2 {
    double x, y;
};

namespace simt {
// Any bytes that `from` lacks are zero.
template <class To, class From> To bits_as(From from)
{
    To to = {};
    memcpy(&to, &from, std::min(sizeof to, sizeof from));
    return to;
}
} // namespace simt

inline void __syncthreads() { simt::sync_block(false); }
inline int __syncthreads_or(int vote) { return simt::sync_block(vote); }
inline void __syncwarp(unsigned mask = ~0U) { simt::sync_warp(mask); }
inline unsigned __ballot_sync(unsigned mask, int vote) { return simt::ballot(mask, vote); }
inline int __any_sync(unsigned mask, int vote) { return simt::ballot(mask, vote) != 0; }
inline unsigned __reduce_max_sync(unsigned mask, unsigned x) { return simt::reduce_max(mask, x); }

template <class T> T __shfl_sync(unsigned mask, T x, int lane, int width = 32)
{
    const unsigned source = (threadIdx.x % 32 & -width) + (lane & (width - 1));
    return simt::bits_as<T>(simt::shuffle(mask, simt::bits_as<uint64_t>(x), source));
}
template <class T> T __shfl_xor_sync(unsigned mask, T x, int apart)
{
    return simt::bits_as<T>(simt::shuffle(mask, simt::bits_as<uint64_t>(x), (threadIdx.x ^ apart) % 32));
}

// Only one thread executes at a time. A sum is a ticket or a count, on which other blocks may act.
template <class T> T atomicAdd(T *address, std::common_type_t<T> x)
{
    const T old = *address;
    *address = old + x;
    simt::after_signal(true);
    return old;
}
template <class T> T atomicMin(T *address, std::common_type_t<T> x)
{
    return std::exchange(*address, std::min(*address, x));
}
template <class T> T atomicMax(T *address, std::common_type_t<T> x)
{
    return std::exchange(*address, std::max(*address, x));
}
inline void __nanosleep(unsigned) {}

inline int __ffs(int x) { return __builtin_ffs(x); }
inline int __clz(int x) { return x ? __builtin_clz(x) : 32; }
inline float __int_as_float(int x) { return simt::bits_as<float>(x); }
inline float __uint_as_float(unsigned x) { return simt::bits_as<float>(x); }
inline unsigned __float_as_uint(float x) { return simt::bits_as<unsigned>(x); }
inline long long __double_as_longlong(double x) { return simt::bits_as<long long>(x); }
inline int __double2hiint(double x) { return int(__double_as_longlong(x) >> 32); }
inline int __double2loint(double x) { return int(__double_as_longlong(x)); }
inline double __hiloint2double(int hi, int lo) { return simt::bits_as<double>(uint64_t(hi) << 32 | unsigned(lo)); }
template <class R> R rsqrt(R x) { return 1 / sqrt(x); }
// NOLINTEND(bugprone-reserved-identifier)

// These drop a NaN, as fmin and fmax do.
template <class A, class B, class C = std::common_type_t<A, B>> C min(A a, B b)
{
    return C(b) < C(a) || std::isnan(a) ? b : a;
}
template <class A, class B, class C = std::common_type_t<A, B>> C max(A a, B b)
{
    return C(b) > C(a) || std::isnan(a) ? b : a;
}
#endif
