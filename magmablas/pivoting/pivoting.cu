// The column steps of Bunch-Kaufman factorization, as in LAPACK's lahef, and of QR with column pivoting, as in laqps.
// The steps are in ops/pivoting/. A warp owns a group of 32 rows, or one row or column.
#include "magmablas/common/warp_steps.cuh"

extern "C" {
#include "ops/pivoting/bunch_kaufman.h"
#include "ops/pivoting/factors.h"
#include "ops/pivoting/longest_column.h"
}

namespace {
// With the type as a constant, the loads of a row's sum can be in flight together.
template <auto PHASE, class T> struct Phase {
    hetrf_args args;
    dim step;

    __device__ void operator()(dim group) const
    {
        hetrf_args p = args;
        p.A.type = p.L.type = p.W.type = p.updated.type = mat_type(2 * IS_COMPLEX<T> + !IS_SINGLE<T>);
        PHASE(&p, step, group);
    }
};

template <class T, auto... PHASES> status take_steps(stream *on, const hetrf_args &p)
{
    status result = success();
    for (dim step = 0; step < p.nb; step++)
        ((result = result.code ? result : for_each_warp(on, groups_in(p.A), Phase<PHASES, T>{p, step})), ...);
    return result;
}

template <class T> status factor_panel(stream *on, const hetrf_args &p)
{
    return is_empty(p.pivots) ? take_steps<T, update_current, eliminate_block>(on, p)
                              : take_steps<T, update_current, update_candidate, eliminate_block>(on, p);
}
} // namespace

status cuda_advance_longest(stream *on, const column_args *p)
{
    const status result = run_steps<choose_longest>(on, 1, *p);
    return result.code ? result : run_steps<swap_with_chosen>(on, groups_in(p->X.A), *p);
}

status cuda_downdate_norms(stream *on, const column_args *p)
{
    return run_steps<downdate_norm>(on, p->X.A.n - p->k - 1, *p);
}

status cuda_hetrf_panel(stream *on, const hetrf_args *p) { return FOR_TYPE(p->A.type, factor_panel, on, *p); }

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
