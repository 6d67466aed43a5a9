// The special function unit's reciprocals.
#ifndef GABBRO_MAGMABLAS_ARCH_RCP_CUH
#define GABBRO_MAGMABLAS_ARCH_RCP_CUH

// 20 bits of 1 / x. A subnormal x counts as zero.
__device__ inline double rcp_approx(double x)
{
    double inverse;
    asm("rcp.approx.ftz.f64 %0, %1;" : "=d"(inverse) : "d"(x));
    return inverse;
}

// The same for 1 / sqrt(x).
__device__ inline double rsqrt_approx(double x)
{
    double inverse;
    asm("rsqrt.approx.ftz.f64 %0, %1;" : "=d"(inverse) : "d"(x));
    return inverse;
}
#endif
