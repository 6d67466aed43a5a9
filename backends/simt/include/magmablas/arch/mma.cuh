// The emulator's magmablas/arch/mma.cuh.
#ifndef GABBRO_BACKENDS_SIMT_INCLUDE_MAGMABLAS_ARCH_MMA_CUH
#define GABBRO_BACKENDS_SIMT_INCLUDE_MAGMABLAS_ARCH_MMA_CUH

namespace mma {
inline void m16n8k16(double (&c)[4], const double (&a)[4][2], const double (&b)[4]) { simt::mma_m16n8k16(c, a, b); }
inline void m16n8k8(double (&c)[4], const double (&a)[2][2], const double (&b)[2])
{
    simt::require(simt::arch >= 900, "this card has no mma.m16n8k8 in double precision");
    simt::mma_m16n8k16(c, {{a[0][0], a[0][1]}, {a[1][0], a[1][1]}}, {b[0], b[1]});
}
template <simt::Half HALF> void m16n8k16(float (&c)[4], const unsigned (&a)[4], const unsigned (&b)[2])
{
    simt::mma_m16n8k16(HALF, c, a, b);
}
} // namespace mma
#endif
