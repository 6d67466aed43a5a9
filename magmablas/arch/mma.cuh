// A warp's matrix multiply-accumulate (MMA) on the FP64 tensor cores of sm_90.
#ifndef GABBRO_MAGMABLAS_ARCH_MMA_CUH
#define GABBRO_MAGMABLAS_ARCH_MMA_CUH

namespace mma {
// C += A B, for 16 x 16 times 16 x 8. Shallower shapes are slower: m8n8k4 by half. Lane 4 g + t holds
// a[q][h] = A(g + 8 h, t + 4 q), b[q] = B(t + 4 q, g) and c[2 h + j] = C(g + 8 h, 2 t + j).
__device__ __forceinline__ void m16n8k16(double (&c)[4], const double (&a)[4][2], const double (&b)[4])
{
#if __CUDA_ARCH__ >= 900
    asm("mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64"
        " {%0,%1,%2,%3}, {%4,%5,%6,%7,%8,%9,%10,%11}, {%12,%13,%14,%15}, {%0,%1,%2,%3};"
        : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
        : "d"(a[0][0]), "d"(a[0][1]), "d"(a[1][0]), "d"(a[1][1]), "d"(a[2][0]), "d"(a[2][1]), "d"(a[3][0]),
          "d"(a[3][1]), "d"(b[0]), "d"(b[1]), "d"(b[2]), "d"(b[3]));
#endif
}

// The same for 16 x 8 times 8 x 8.
__device__ __forceinline__ void m16n8k8(double (&c)[4], const double (&a)[2][2], const double (&b)[2])
{
#if __CUDA_ARCH__ >= 900
    asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
        : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
        : "d"(a[0][0]), "d"(a[0][1]), "d"(a[1][0]), "d"(a[1][1]), "d"(b[0]), "d"(b[1]));
#endif
}
} // namespace mma
#endif
