/* The scalar steps of the multishift QR iteration, for the host and the device. */
#ifndef GABBRO_OPS_NONSYMMETRIC_SWEEP_STEPS_H
#define GABBRO_OPS_NONSYMMETRIC_SWEEP_STEPS_H
#include "ops/common/wide.h"
#include "ops/nonsymmetric/args.h"

/* In step t the first bulge reflects three rows from active.lo + t on, and the last one does so `lag` steps later. */
HOST_DEVICE static inline span steps_of_leg(const sweep_args *p, dim lag)
{
    const dim first = dim_max(p->leg.lo - p->active.lo - 3, 0);
    return span_of(first, p->leg.hi == p->active.hi ? span_len(p->active) - 1 + lag : p->leg.hi - p->active.lo - 3);
}

/* x = a multiple of the first column of (H - s1 I) (H - s2 I), as in LAPACK's laqr1. `h` has the five elements in the
 * first two columns of H. */
BY_WARP void start_bulge(const shift_set *shifts, int bulge, const wide h[5], wide x[3])
{
    const wide h11 = h[0], h21 = h[1], h12 = h[2], h22 = h[3], h32 = h[4], zero = wide_of(0, 0);
    const double *re = shifts->of[bulge].re, *im = shifts->of[bulge].im;
    const wide less_first = wide_of(h11.re - re[0], h11.im - im[0]),
               less_second = wide_of(h11.re - re[1], h11.im - im[1]);
    const double scale = -fmax(wide_size(less_second) + wide_size(h21), DBL_MIN); /* wide_less subtracts */
    const wide below = wide_over(h21, scale);
    x[0] = wide_less(wide_less(zero, less_first, wide_over(less_second, scale)), h12, below);
    x[1] = wide_less(zero, below, wide_of(less_first.re + (h22.re - re[1]), less_first.im + (h22.im - im[1])));
    x[2] = wide_less(zero, below, h32);
}

/* The criterion of Ahues and Tisseur, as in LAPACK's lahqr. It keeps the small eigenvalues of a graded matrix. */
BY_WARP bool is_negligible_before(mat H, dim i)
{
    const bool single = H.type == TYPE_S || H.type == TYPE_C;
    const double epsilon = single ? FLT_EPSILON : DBL_EPSILON,
                 tiny = (single ? FLT_MIN : DBL_MIN) / epsilon * (double)H.n;
    const wide first = wide_at(H, i - 1, i - 1), second = wide_at(H, i, i);
    const double below = wide_size(wide_at(H, i, i - 1)), above = wide_size(wide_at(H, i - 1, i));
    if (below <= tiny || below > epsilon * (wide_size(first) + wide_size(second)))
        return below <= tiny;
    const double last = wide_size(second), gap = wide_size(wide_of(first.re - second.re, first.im - second.im));
    const double sum = fmax(last, gap) + fmax(below, above);
    return fmin(below, above) * (fmax(below, above) / sum) <=
           fmax(tiny, epsilon * (fmin(last, gap) * (fmax(last, gap) / sum)));
}

BY_WARP void find_splits(const splits_args *p, dim group)
{
    dim last = 0;
    FOR_OWN (i, rows_of_group(group, span_of(1, p->H.n)))
        if (is_negligible_before(p->H, i)) {
            set_wide(p->H, i, i - 1, wide_of(0, 0));
            last = i;
        }
    last = (dim)lanes_max((double)last);
    if (is_first_lane())
        *integer_at(p->splits, group, 0) = (pivot)last;
}
#endif
