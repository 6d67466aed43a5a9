// The emulator's magmablas/arch/half.cuh.
#ifndef GABBRO_BACKENDS_SIMT_INCLUDE_MAGMABLAS_ARCH_HALF_CUH
#define GABBRO_BACKENDS_SIMT_INCLUDE_MAGMABLAS_ARCH_HALF_CUH

using simt::Half;

template <Half HALF> unsigned to_halves(float first, float second)
{
    return simt::to_half(HALF, second) << 16 | simt::to_half(HALF, first);
}
template <Half HALF> float from_half(unsigned word, int which) { return simt::from_half(HALF, word, which); }
#endif
