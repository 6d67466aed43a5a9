// Divide and conquer on the device: a launch for each step in control/merge/steps.h, and a warp for each row.
#include "magmablas/common/launch.cuh"

extern "C" {
#include "control/merge/steps.h"
}

namespace {
constexpr int WARPS = 8;

template <class Step> __global__ void __launch_bounds__(WARPS *WARP) row_kernel(dim n, Step step)
{
    const dim i = dim(blockIdx.x) * WARPS + threadIdx.x / WARP;
    if (i < n)
        step(i);
}

template <class Step> status for_each_row(stream *on, dim n, Step step)
{
    return launch<row_kernel<Step>>(on, {ceil_div(n, WARPS), WARPS * WARP}, n, step);
}

template <void (*STEP)(const merge_state *, dim)> struct MergeStep {
    merge_state s;
    __device__ void operator()(dim i) const { STEP(&s, i); }
};

template <auto... STEPS> status run_steps(stream *on, const merge_state &s)
{
    status result = success();
    ((result = result.code ? result : for_each_row(on, s.wholes.n, MergeStep<STEPS>{s})), ...);
    return result;
}
} // namespace

status cuda_tear(stream *on, const void *args)
{
    const auto *p = static_cast<const merge_args *>(args);
    const merge_state s = merge_state_of(p);
    const dim n = p->room.values.m;
    return for_each_row(on, n, [=] __device__(dim i) { tear_row(&s, n, i); });
}

status cuda_merge(stream *on, const void *args)
{
    return run_steps<sort_pair, deflate, find_root, correct_and_sort, find_ends>(
        on, merge_state_of(static_cast<const merge_args *>(args)));
}

status cuda_merged_vectors(stream *on, const void *args)
{
    const auto *p = static_cast<const merge_args *>(args);
    const merge_state s = merge_state_of(p);
    const dim first_column = p->first_column;
    const mat M = p->M;
    return for_each_row(on, M.m, [=] __device__(dim i) { write_vector(&s, first_column, M, i); });
}
