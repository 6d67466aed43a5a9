/* What dev_measure_members finds out about a member. */
#ifndef GABBRO_OPS_EIGEN_MEMBER_SCALE_H
#define GABBRO_OPS_EIGEN_MEMBER_SCALE_H
#include "ops/eigen/args.h"
#include "ops/eigen/grading.h"

typedef struct {
    double largest; /* real or imaginary part. A NaN counts as an infinity */
    bool is_reversed;
} member_scale;

HOST_DEVICE static inline member_scale scale_of(scaling by, dim member)
{
    const member_scale none = {0, false};
    return by.scales.data ? ((const member_scale *)by.scales.data)[member] : none;
}

/* The member is divided by 2 to this power. */
HOST_DEVICE static inline int removed_exponent(scaling by, member_scale scale)
{
    if (scale.largest == 0 || isinf(scale.largest))
        return 0;
    return scaling_exponent(by.with_vectors, by.type, ilogb(scale.largest));
}

HOST_DEVICE static inline mat_part stored_part(member_form form)
{
    return form == WHOLE_MATRIX ? FULL : form == HERMITIAN_IN_LOWER ? LOWER : UPPER;
}
#endif
