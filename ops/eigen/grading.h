/* What the reductions need so as to keep the small values of a graded matrix. */
#ifndef GABBRO_OPS_EIGEN_GRADING_H
#define GABBRO_OPS_EIGEN_GRADING_H
#include "core/mat.h"

#include <math.h>

/* The e for which a matrix is to be divided by 2^e, from the exponent of its largest element. With vectors that element
 * ends near 1. For values alone it ends as high as sums of squares allow, so much smaller ones stay clear of underflow.
 */
HOST_DEVICE static inline int scaling_exponent(bool with_vectors, mat_type type, int largest)
{
    const int lowest = 40, highest = type == TYPE_S || type == TYPE_C ? lowest : 480;
    return largest - (with_vectors ? 0 : largest < lowest ? lowest : largest > highest ? highest : largest);
}

/* Whether no element is much larger than one before it. */
HOST_DEVICE static inline bool never_rises(const double *first, dim step, dim n)
{
    const double slack = 64;
    double least = INFINITY;
    for (dim i = 0; i < n; i++) {
        if (fabs(first[i * step]) > slack * least)
            return false;
        least = fmin(least, fabs(first[i * step]));
    }
    return true;
}

/* Householder's reduction to tridiagonal form keeps small eigenvalues if it starts at the large end. LAPACK's starts at
 * the last row if the upper triangle is stored, and so does ours, unless the diagonal speaks for the other end. */
HOST_DEVICE static inline bool starts_at_last_row(bool is_upper, const double *diagonal, dim n)
{
    const bool falls = never_rises(diagonal, 1, n), rises = never_rises(diagonal + n - 1, -1, n);
    return falls == rises ? is_upper : rises;
}
#endif
