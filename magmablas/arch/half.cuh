// Numbers of 16 bits. BF16 is the upper half of a float, and FP16 has three more bits of precision but little range. A
// word holds two, of which the first is in its lower half.
#ifndef GABBRO_MAGMABLAS_ARCH_HALF_CUH
#define GABBRO_MAGMABLAS_ARCH_HALF_CUH

enum class Half { BF16, FP16 };

// Rounds to nearest. It needs sm_80.
template <Half HALF>
__device__ __forceinline__ unsigned to_halves([[maybe_unused]] float first, [[maybe_unused]] float second)
{
    unsigned word = 0;
#if __CUDA_ARCH__ >= 800
    if constexpr (HALF == Half::BF16)
        asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(word) : "f"(second), "f"(first));
    else
        asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(word) : "f"(second), "f"(first));
#endif
    return word;
}

template <Half HALF> __device__ __forceinline__ float from_half(unsigned word, int which)
{
    float x;
    if constexpr (HALF == Half::BF16)
        x = __uint_as_float(word >> 16 * which << 16);
    else
        asm("cvt.f32.f16 %0, %1;" : "=f"(x) : "h"((unsigned short)(word >> 16 * which)));
    return x;
}
#endif
