// The merges of divide and conquer above the leaves, as in LAPACK's laed1: a launch for each step in ops/eigen/merge/.
// A team of lanes owns a row. Teams are as small as leaves the card full, since the lanes of one repeat much of its
// work.
#include "magmablas/batched/members.cuh"
#include "magmablas/common/division.cuh"

extern "C" {
#include "ops/eigen/merge/steps.h"
}

namespace {
constexpr int THREADS = 4 * WARP;

// Each kind of matrix has a copy of the step, which spares its inner loops a test.
template <auto STEP> __global__ void __launch_bounds__(THREADS) step_kernel(dim first, merge_args p, int lanes)
{
    merge_state s = merge_state_of(&p.workspace, first + blockIdx.y);
    const int thread = blockIdx.x * blockDim.x + threadIdx.x;
    if (s.n <= 0 || (thread & -WARP) / lanes >= s.n)
        return;
    const merge_team t = team_in_level(s.n, p.parents, thread, lanes);
    if (s.is_bidiagonal) { // NOLINT(bugprone-branch-clone)
        s.is_bidiagonal = true;
        STEP(&s, t);
    } else {
        s.is_bidiagonal = false;
        STEP(&s, t);
    }
}

__global__ void __launch_bounds__(THREADS) vectors_kernel(dim first, merge_args p, int lanes)
{
    const merge_state s = merge_state_of(&p.workspace, first + blockIdx.y);
    const int thread = blockIdx.x * blockDim.x + threadIdx.x;
    if (s.n > 0 && thread / lanes < s.n)
        write_vector(&s, team_in_level(s.n, p.parents, thread, lanes), p.parents, &p.wanted, first + blockIdx.y);
}

int team_size(const stream *on, const merge_args &p, int least)
{
    const batch &T = p.workspace.T;
    const dim filling_threads = 512 * dim(card_of(on)->multiprocessors), fewest_terms = 4;
    int lanes = least;
    while (lanes < WARP && T.count * T.shape.m * lanes < filling_threads &&
           2 * lanes * fewest_terms * p.parents <= T.shape.m)
        lanes *= 2;
    return lanes;
}

template <auto KERNEL> status launch_teams(stream *on, const merge_args &p, int lanes)
{
    const dim threads = round_up(p.workspace.T.shape.m * lanes, WARP);
    const Grid grid = {ceil_div(threads, THREADS), int(dim_min(threads, THREADS))};
    return launch_members<KERNEL>(on, p.workspace.T.count, grid, p, lanes);
}

template <auto... STEPS> status launch_steps(stream *on, const merge_args &p)
{
    status result = success();
    ((result = result.code ? result : launch_teams<step_kernel<STEPS>>(on, p, team_size(on, p, 1))), ...);
    return result;
}
} // namespace

status cuda_merge(stream *on, const merge_args *p)
{
    const status result = launch_steps<MERGE_STEPS>(on, *p);
    return result.code || p->parents > 1 ? result : launch_steps<sort_values>(on, *p);
}

// Eight lanes write whole sectors.
status cuda_merged_vectors(stream *on, const merge_args *p)
{
    return launch_teams<vectors_kernel>(on, *p, team_size(on, *p, 8));
}
