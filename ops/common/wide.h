/* The arithmetic of warp_steps.h: double complex for every type, in a form that C and CUDA share. */
#ifndef GABBRO_OPS_COMMON_WIDE_H
#define GABBRO_OPS_COMMON_WIDE_H
#include "ops/common/warp_steps.h"

#include <math.h>

typedef struct {
    double re, im;
} wide;

BY_WARP wide wide_of(double re, double im)
{
    const wide x = {re, im};
    return x;
}

BY_WARP wide wide_conj(wide x) { return wide_of(x.re, -x.im); }
BY_WARP wide wide_scaled(double factor, wide x) { return wide_of(factor * x.re, factor * x.im); }
BY_WARP wide wide_over(wide x, double divisor) { return wide_of(x.re / divisor, x.im / divisor); }
BY_WARP double wide_size(wide x) { return fabs(x.re) + fabs(x.im); }
BY_WARP double largest_part_of(wide x) { return fabs(x.re) > fabs(x.im) ? fabs(x.re) : fabs(x.im); }

BY_WARP wide wide_shifted(wide x, int exponent)
{
    return exponent == 0 ? x : wide_of(ldexp(x.re, exponent), ldexp(x.im, exponent));
}

/* c - a b */
BY_WARP wide wide_less(wide c, wide a, wide b)
{
    return wide_of(c.re - a.re * b.re + a.im * b.im, c.im - a.re * b.im - a.im * b.re);
}

BY_WARP wide wide_quotient(wide x, wide divisor)
{
    const double length = hypot(divisor.re, divisor.im);
    return wide_over(wide_less(wide_of(0, 0), x, wide_over(wide_conj(divisor), length)), -length);
}

BY_WARP dim element_index(mat A, dim i, dim j) { return A.transposed ? j + i * A.ld : i + j * A.ld; }

BY_WARP wide wide_at(mat A, dim i, dim j)
{
    const dim k = element_index(A, i, j);
    const float *single = (const float *)A.data;
    const double *twice = (const double *)A.data, sign = A.conjugated ? -1 : 1;
    switch (A.type) {
    case TYPE_S: return wide_of(single[k], 0);
    case TYPE_D: return wide_of(twice[k], 0);
    case TYPE_C: return wide_of(single[2 * k], sign * single[2 * k + 1]);
    default: return wide_of(twice[2 * k], sign * twice[2 * k + 1]);
    }
}

BY_WARP void set_wide(mat A, dim i, dim j, wide x)
{
    const dim k = element_index(A, i, j);
    float *single = (float *)A.data;
    double *twice = (double *)A.data;
    x = A.conjugated ? wide_conj(x) : x;
    switch (A.type) {
    case TYPE_S: single[k] = (float)x.re; break;
    case TYPE_D: twice[k] = x.re; break;
    case TYPE_C: single[2 * k] = (float)x.re, single[2 * k + 1] = (float)x.im; break;
    default: twice[2 * k] = x.re, twice[2 * k + 1] = x.im;
    }
}

BY_WARP void swap_elements(mat A, dim i, dim j, dim other_i, dim other_j)
{
    const wide x = wide_at(A, i, j);
    set_wide(A, i, j, wide_at(A, other_i, other_j));
    set_wide(A, other_i, other_j, x);
}

/* Of a TYPE_PIVOT view. */
BY_WARP pivot *integer_at(mat A, dim i, dim j) { return (pivot *)A.data + element_index(A, i, j); }
/* Of such a column, which may be empty. */
BY_WARP int entry_or_zero(mat column, dim i) { return column.m > 0 ? (int)*integer_at(column, i, 0) : 0; }
#endif
