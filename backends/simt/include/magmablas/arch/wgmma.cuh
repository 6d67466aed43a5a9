// The emulator's magmablas/arch/wgmma.cuh.
#ifndef GABBRO_BACKENDS_SIMT_INCLUDE_MAGMABLAS_ARCH_WGMMA_CUH
#define GABBRO_BACKENDS_SIMT_INCLUDE_MAGMABLAS_ARCH_WGMMA_CUH

namespace wgmma {
constexpr bool IS_COMPILED = true;
inline bool runs_here() { return simt::arch == 900; }

inline void fence() {}
template <simt::Half HALF>
void m64n128k16(float (&c)[16][4], const unsigned (&a)[4], const unsigned tiles[][16][2][32], int number,
                bool accumulates)
{
    simt::wgmma_start({HALF, &c, &a, tiles + number, accumulates});
}
inline void commit_group() {}
inline void wait_all(float (&)[16][4]) { simt::wgmma_wait(); }
} // namespace wgmma
#endif
