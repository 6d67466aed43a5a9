// BF16, the upper half of a float. A word holds two, of which the first is in its lower half.
#ifndef GABBRO_MAGMABLAS_ARCH_BF16_CUH
#define GABBRO_MAGMABLAS_ARCH_BF16_CUH

// Rounds to nearest. It needs sm_80.
__device__ __forceinline__ unsigned cvt_bf16x2([[maybe_unused]] float first, [[maybe_unused]] float second)
{
    unsigned word = 0;
#if __CUDA_ARCH__ >= 800
    asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(word) : "f"(second), "f"(first));
#endif
    return word;
}
#endif
