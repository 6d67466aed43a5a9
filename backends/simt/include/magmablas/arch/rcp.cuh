// The emulator's magmablas/arch/rcp.cuh.
#ifndef GABBRO_BACKENDS_SIMT_INCLUDE_MAGMABLAS_ARCH_RCP_CUH
#define GABBRO_BACKENDS_SIMT_INCLUDE_MAGMABLAS_ARCH_RCP_CUH

// The instructions read and write only the upper words, and flush subnormal numbers to zero.
inline double upper_word(double x)
{
    return fpclassify(x) == FP_SUBNORMAL ? copysign(0.0, x) : __hiloint2double(__double2hiint(x), 0);
}
inline double rcp_approx(double x) { return upper_word(1 / upper_word(x)); }
inline double rsqrt_approx(double x) { return upper_word(1 / sqrt(upper_word(x))); }
#endif
