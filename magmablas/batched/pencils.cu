// The scaling of pencils in a batch. A warp owns a column, so that a few large members fill the device too, or a member
// in the steps that take only n numbers.
#include "magmablas/common/warp_steps.cuh"

extern "C" {
#include "ops/batched/pencil_steps.h"
}

// A launch with a warp for each member, and then one with a warp for each column.
template <auto FOR_MEMBER, auto FOR_COLUMN> static status run_both(stream *on, const pencil_args &p)
{
    const batch &A = p.pencils.A;
    const status result = run_steps<FOR_MEMBER>(on, A.count, p);
    return result.code ? result : run_steps<FOR_COLUMN>(on, A.count * A.shape.n, p);
}

status cuda_batch_scale_pencils(stream *on, const pencil_args *p)
{
    const status result = run_both<choose_diagonal, measure_column>(on, *p);
    return result.code ? result : run_both<choose_exponent, scale_pencil_column>(on, *p);
}

status cuda_batch_unscale_pencils(stream *on, const pencil_args *p)
{
    return run_both<settle_info, unscale_pencil_column>(on, *p);
}
