// The emulator's magmablas/arch/bf16.cuh.
#ifndef GABBRO_BACKENDS_SIMT_INCLUDE_MAGMABLAS_ARCH_BF16_CUH
#define GABBRO_BACKENDS_SIMT_INCLUDE_MAGMABLAS_ARCH_BF16_CUH

inline unsigned cvt_bf16x2(float first, float second)
{
    const auto rounded = [](float x) {
        const unsigned bits = __float_as_uint(x);
        return isnan(x) ? 0x7fff : (bits + 0x7fff + (bits >> 16) % 2) >> 16;
    };
    return rounded(second) << 16 | rounded(first);
}
#endif
