// A warp's matrix multiply-accumulate (MMA) on the tensor cores of sm_80 and later.
#ifndef GABBRO_MAGMABLAS_ARCH_MMA_CUH
#define GABBRO_MAGMABLAS_ARCH_MMA_CUH
#include "magmablas/arch/half.cuh"

namespace mma {
// C += A B, for 16 x 16 times 16 x 8. Shallower shapes are slower on sm_90: m8n8k4 by half. Lane 4 g + t holds
// a[q][h] = A(g + 8 h, t + 4 q), b[q] = B(t + 4 q, g) and c[2 h + j] = C(g + 8 h, 2 t + j).
__device__ __forceinline__ void m16n8k16(double (&c)[4], const double (&a)[4][2], const double (&b)[4])
{
#if __CUDA_ARCH__ >= 900
    asm("mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64"
        " {%0,%1,%2,%3}, {%4,%5,%6,%7,%8,%9,%10,%11}, {%12,%13,%14,%15}, {%0,%1,%2,%3};"
        : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
        : "d"(a[0][0]), "d"(a[0][1]), "d"(a[1][0]), "d"(a[1][1]), "d"(a[2][0]), "d"(a[2][1]), "d"(a[3][0]),
          "d"(a[3][1]), "d"(b[0]), "d"(b[1]), "d"(b[2]), "d"(b[3]));
#elif __CUDA_ARCH__ >= 800 // which has only m8n8k4
#pragma unroll
    for (int q = 0; q < 4; q++)
#pragma unroll
        for (int h = 0; h < 2; h++)
            asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1}, {%2}, {%3}, {%0,%1};"
                : "+d"(c[2 * h]), "+d"(c[2 * h + 1])
                : "d"(a[q][h]), "d"(b[q]));
#endif
}

// The same for 16 x 8 times 8 x 8, from sm_90.
__device__ __forceinline__ void m16n8k8(double (&c)[4], const double (&a)[2][2], const double (&b)[2])
{
#if __CUDA_ARCH__ >= 900
    asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
        : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
        : "d"(a[0][0]), "d"(a[0][1]), "d"(a[1][0]), "d"(a[1][1]), "d"(b[0]), "d"(b[1]));
#endif
}

// C += A B, for 16 x 16 times 16 x 8 in 16 bits, with sums that are truncated to FP32. A word is two neighbours along
// the depth: a[2 q + h] = A(g + 8 h, 8 q + 2 t + {0, 1}) and b[q] = B(8 q + 2 t + {0, 1}, g). C is as above.
template <Half HALF>
__device__ __forceinline__ void m16n8k16(float (&c)[4], const unsigned (&a)[4], const unsigned (&b)[2])
{
#if __CUDA_ARCH__ >= 800
#define MMA(types)                                                                                                     \
    asm("mma.sync.aligned.m16n8k16.row.col.f32" types ".f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"     \
        : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])                                                               \
        : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]))
    if constexpr (HALF == Half::BF16)
        MMA(".bf16.bf16");
    else
        MMA(".f16.f16");
#undef MMA
#endif
}
} // namespace mma
#endif
