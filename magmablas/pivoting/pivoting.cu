// The column steps of QR with column pivoting, as in LAPACK's laqps, and the steps on the factors of L D L'. They are
// in ops/pivoting/. A warp owns a group of 32 rows, or one row or column.
#include "magmablas/common/grid_barrier.cuh"
#include "magmablas/common/warp_steps.cuh"

extern "C" {
#include "ops/pivoting/bunch_kaufman.h"
#include "ops/pivoting/factors.h"
#include "ops/pivoting/longest_column.h"
}

status cuda_advance_longest(stream *on, const column_args *p)
{
    const status result = run_steps<choose_longest>(on, 1, *p);
    return result.code ? result : run_steps<swap_with_chosen>(on, groups_in(p->X.A), *p);
}

status cuda_downdate_norms(stream *on, const column_args *p)
{
    return run_steps<downdate_norm>(on, p->X.A.n - p->k - 1, *p);
}

status cuda_divide_by_blocks(stream *on, const block_division_args *p) { return run_steps<divide_row>(on, p->B.m, *p); }

status cuda_scale_blocks(stream *on, const block_scaling_args *p)
{
    return run_steps<scale_block_column>(on, p->A.n, *p);
}

status cuda_convert_factors(stream *on, const conversion_args *p)
{
    return run_steps<convert_columns>(on, groups_in(p->A), *p);
}

status cuda_count_inertia(stream *on, const inertia_args *p) { return run_steps<count_inertia>(on, 1, *p); }
