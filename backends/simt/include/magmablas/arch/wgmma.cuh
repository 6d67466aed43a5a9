// The emulator's magmablas/arch/wgmma.cuh.
#ifndef GABBRO_BACKENDS_SIMT_INCLUDE_MAGMABLAS_ARCH_WGMMA_CUH
#define GABBRO_BACKENDS_SIMT_INCLUDE_MAGMABLAS_ARCH_WGMMA_CUH

namespace wgmma {
constexpr bool IS_COMPILED = true;
inline bool runs_here() { return simt::arch == 900; }

inline void fence() {}
inline void m64n128k16_bf16(float (&c)[16][4], const unsigned (&a)[4], const unsigned (&b)[16][2][32], bool accumulates)
{
    simt::wgmma_start({&c, &a, &b, accumulates});
}
inline void commit_group() {}
inline void wait_all(float (&)[16][4]) { simt::wgmma_wait(); }
} // namespace wgmma
#endif
