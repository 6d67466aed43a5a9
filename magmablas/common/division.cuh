// Division in double precision with no branch, so that the compiler can overlap independent ones.
#ifndef GABBRO_MAGMABLAS_COMMON_DIVISION_CUH
#define GABBRO_MAGMABLAS_COMMON_DIVISION_CUH
#include "magmablas/arch/rcp.cuh"

#include <cmath>

// a / b to within a roundoff, and exactly if that is a double. b may be zero or infinite, and 0 / 0 is 0. The tests
// read only the upper word, which spares the FP64 units.
__device__ inline double branchless_quotient(double a, double b)
{
    const double rough_inverse = rcp_approx(b), rough = a * rough_inverse;
    const double inverse = fma(fma(-b, rough_inverse, 1.0), rough_inverse, rough_inverse);
    const double remainder = fma(-b, rough, a), refined = fma(remainder, inverse, rough);
    const bool a_is_zero = (__double2hiint(a) & 0x7fffffff) == 0;
    const double zero_or_infinite = __hiloint2double(a_is_zero ? 0 : __double2hiint(rough), 0);
    return fabsf(__int_as_float(__double2hiint(remainder))) < INFINITY ? refined : zero_or_infinite;
}

// 1 / x to within a roundoff, where both are normal numbers.
__device__ inline double inverse_of_normal(double x)
{
    const double rough = rcp_approx(x), error = fma(-x, rough, 1.0);
    return fma(fma(error, error, error), rough, rough);
}

// 1 / sqrt(x) to within a roundoff, for any x. In single precision CUDA's own has no branch.
__device__ inline float branchless_rsqrt(float x) { return rsqrt(x); }
__device__ inline double branchless_rsqrt(double x)
{
    const bool is_tiny = __double2hiint(x) < 1 << 22;
    const double normal = is_tiny ? 0x1p128 * x : x, rough = rsqrt_approx(normal);
    const double error = fma(-normal * rough, rough, 1.0), unscaled = is_tiny ? 0x1p64 * rough : rough;
    return fabs(error) < 1 ? fma(fma(error, 0.375, 0.5), error * unscaled, unscaled) : rough;
}
#endif
