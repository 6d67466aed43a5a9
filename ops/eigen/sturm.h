/* Eigenvalues of a symmetric tridiagonal matrix by multisection with Sturm counts, as in LAPACK's stebz. The singular
 * values of a bidiagonal matrix are the positive eigenvalues of its Golub-Kahan form, which has a zero diagonal and the
 * matrix's elements beside that.
 *
 * A count is exact for a matrix whose elements differ by a few roundoffs each, so small values are as accurate as the
 * elements allow. Intervals are divided by the number of doubles in them, so a tiny value takes no more steps. */
#ifndef GABBRO_OPS_EIGEN_STURM_H
#define GABBRO_OPS_EIGEN_STURM_H
#include "ops/common/warp_steps.h"

#include <float.h>
#include <math.h>
#include <string.h>

typedef struct {
    const double *diagonal, *beside;
    int n;
    bool is_bidiagonal;
    bool is_single; /* the values will be rounded to single precision */
} sturm_problem;

#ifdef __CUDACC__ /* after division.cuh */
BY_WARP double pivot_quotient(double a, double b) { return branchless_quotient(a, b); }
BY_WARP int first_lane(unsigned lanes) { return __ffs(lanes) - 1; }
#else
BY_WARP double pivot_quotient(double a, double b) { return a == 0 ? 0 : a / b; }
BY_WARP int first_lane(unsigned lanes) { return __builtin_ctz(lanes); }
#endif

BY_WARP double shifted_diagonal(sturm_problem p, int i, double x) { return p.is_bidiagonal ? -x : p.diagonal[i] - x; }

/* The element between the rows i and i + 1. */
BY_WARP double off_diagonal(sturm_problem p, int i)
{
    return !p.is_bidiagonal ? p.beside[i] : (i & 1 ? p.beside : p.diagonal)[i >> 1];
}

/* A zero pivot makes the next one infinite, which is harmless. No element is squared, since that could underflow. */
BY_WARP double next_pivot(double previous, double beside, double diagonal)
{
    return diagonal - beside * pivot_quotient(beside, previous);
}

BY_WARP int sign_bit(double x) { return signbit(x) != 0; }

/* The number of eigenvalues below x, which is that of the negative pivots of T - x I. Elimination works from both ends
 * to the middle, so that two divisions are under way at once. */
BY_WARP int count_below(sturm_problem p, double x)
{
    const int order = p.is_bidiagonal ? 2 * p.n : p.n, half = order / 2;
    double top = shifted_diagonal(p, 0, x), bottom = shifted_diagonal(p, order - 1, x);
    int count = 0;
    if (order == 1)
        return sign_bit(top);
    UNROLLED
    for (int i = 1; i < half; i++) {
        count += sign_bit(top) + sign_bit(bottom);
        top = next_pivot(top, off_diagonal(p, i - 1), shifted_diagonal(p, i, x));
        bottom = next_pivot(bottom, off_diagonal(p, order - 1 - i), shifted_diagonal(p, order - 1 - i, x));
    }
    if (order % 2) {
        count += sign_bit(top);
        top = next_pivot(top, off_diagonal(p, half - 1), shifted_diagonal(p, half, x));
    }
    return count + sign_bit(bottom) + sign_bit(next_pivot(bottom, off_diagonal(p, order - 1 - half), top));
}

/* Ordinals number the doubles in ascending order. */
#define ORDINAL_OF_ZERO ((uint64_t)1 << 63)

BY_WARP double double_at(uint64_t ordinal)
{
    const uint64_t bits = ordinal >= ORDINAL_OF_ZERO ? ordinal - ORDINAL_OF_ZERO : -ordinal;
    double x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

BY_WARP uint64_t at_most(uint64_t x, uint64_t limit) { return x < limit ? x : limit; }

/* The doubles whose ordinals are from lo on, and below lo + width. */
typedef struct {
    uint64_t lo, width;
} interval;

BY_WARP interval all_values(sturm_problem p)
{
    const uint64_t reach = (uint64_t)2040 << 52;
    const interval all = {ORDINAL_OF_ZERO - (p.is_bidiagonal ? 0 : reach), p.is_bidiagonal ? reach : 2 * reach};
    return all;
}

/* So many points cut an interval into parts of this width. The last parts may be shorter, or empty. */
BY_WARP uint64_t part_width(interval whole, int points) { return (whole.width + points) / (points + 1); }

BY_WARP interval numbered_part(interval whole, uint64_t width, int number)
{
    const uint64_t skipped = at_most(number * width, whole.width - 1);
    const interval part = {whole.lo + skipped, at_most(width, whole.width - skipped)};
    return part;
}

/* The number of values below the end of an interval. */
BY_WARP int values_before_end(sturm_problem p, interval part)
{
    return count_below(p, double_at(part.lo + part.width)) - (p.is_bidiagonal ? p.n : 0);
}

/* The value with this index in ascending order, which lies in the interval. Each group of `lanes` lanes, a power of
 * two, finds one value, and all lanes of the warp must call this. Every search divides an interval at the same points,
 * so the values ascend even where rounding keeps the counts from doing so. */
BY_WARP double multisect(sturm_problem p, int index, interval around, int lanes)
{
    const uint64_t resolution = p.is_single ? 1 << 27 : 1;
    const int lane = lane_number() % lanes;
    while (lanes_where(around.width > resolution)) {
        const uint64_t width = part_width(around, lanes);
        const bool is_reached = values_before_end(p, numbered_part(around, width, lane)) > index;
        const unsigned reached = lanes_where(is_reached) >> (lane_number() - lane) & ~0U >> (32 - lanes);
        if (around.width > resolution)
            around = numbered_part(around, width, reached ? first_lane(reached) : lanes);
    }
    return fabs(double_at(around.lo)) < DBL_MIN ? 0 : double_at(around.lo);
}
#endif
