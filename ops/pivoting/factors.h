/* Steps on the finished factors of L D L'. */
#ifndef GABBRO_OPS_PIVOTING_FACTORS_H
#define GABBRO_OPS_PIVOTING_FACTORS_H
#include "ops/common/wide.h"
#include "ops/pivoting/args.h"

/* A lane takes a column, and the warp a group of them. */
BY_WARP void convert_columns(const conversion_args *p, dim group)
{
    FOR_OWN (j, rows_of_group(group, span_of(0, p->A.n))) {
        const bool starts_pair = *integer_at(p->pivots, j, BLOCK_ORDER) == 2;
        if (starts_pair) {
            set_wide(p->A, j, j + 1, wide_at(p->A, j + 1, j));
            set_wide(p->A, j + 1, j, wide_of(0, 0));
        }
        const dim last = dim_min((j / p->nb + 1) * p->nb, p->A.n - 1);
        for (dim i = j + 1 + starts_pair; i <= last; i++)
            swap_elements(p->A, i, j, *integer_at(p->pivots, i, SWAPPED_WITH) - 1, j);
    }
}

/* A number for row i of a Hermitian D, whose block starts at the row `first`. Those of a block have the signs of its
 * eigenvalues, and their product is its determinant. */
BY_WARP double determinant_factor(mat A, dim i, dim first, bool is_in_pair)
{
    const wide b = is_in_pair ? wide_at(A, first + 1, first) : wide_of(0, 0);
    const double length = hypot(b.re, b.im);
    if (length == 0)
        return wide_at(A, i, i).re;
    const double a = wide_at(A, first, first).re, c = wide_at(A, first + 1, first + 1).re;
    const double rest = (fabs(a) < fabs(c) ? a / length * c : c / length * a) - length;
    return copysign(1.0, a) * (i == first ? length : rest);
}

BY_WARP bool has_odd_count(unsigned bits)
{
    FOR_EACH_PARTNER (apart)
        bits ^= bits >> apart;
    return bits & 1;
}

/* For one warp. LAPACK marks both rows of a pair with a negative pivot, so a second row follows an odd number of those.
 */
BY_WARP void count_inertia(const inertia_args *p, dim warp)
{
    double positive = 0, negative = 0;
    bool is_odd = false;
    for (dim top = warp; top < p->A.n; top += LANES) {
        const dim i = top + lane_number();
        const bool is_in_pair = i < p->ipiv.m && *integer_at(p->ipiv, i, 0) < 0;
        const unsigned in_pairs = lanes_where(is_in_pair), earlier = (1U << lane_number()) - 1;
        const dim first = i - (is_in_pair && is_odd != has_odd_count(in_pairs & earlier));
        const double x = i < p->A.n ? determinant_factor(p->A, i, first, is_in_pair && first + 1 < p->A.n) : 0;
        positive += x > 0;
        negative += x < 0;
        is_odd = is_odd != has_odd_count(in_pairs);
    }
    positive = lanes_sum(positive);
    negative = lanes_sum(negative);
    if (is_first_lane()) {
        p->counts[0] = (int)positive;
        p->counts[1] = (int)negative;
        p->counts[2] = (int)((double)p->A.n - positive - negative);
    }
}
#endif
