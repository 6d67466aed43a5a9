// Eigenvalues and singular values with no vectors, by multisection on Sturm counts (ops/eigen/sturm.h); LAPACK's stebz
// bisects instead. A thread counts at one point in each round. The first round is shared by all values, and after it a
// group of lanes owns one value. More lanes take fewer rounds but more arithmetic, so a value gets as many as leave
// each scheduler two warps.
#include "magmablas/batched/members.cuh"
#include "magmablas/common/division.cuh"

extern "C" {
#include "ops/eigen/merge/state.h"
#include "ops/eigen/sturm.h"
}

namespace {
// The kernels' bound of this many blocks lets the compiler spend registers on loading ahead, and on overlapping the two
// divisions.
constexpr int THREADS = 4 * WARP, BLOCKS_PER_SM = 2;

struct Search {
    sturm_problem problem;
    int *counts; // of the first round, at n * lanes points
    double *values;
};

template <bool IS_BIDIAGONAL> __device__ Search search_of(const values_args &p, dim member)
{
    const merge_state s = merge_state_of(&p.workspace, member);
    return {{s.diagonal, s.below, s.n, IS_BIDIAGONAL, p.is_single}, (int *)s.terms, s.sorted_values};
}

// At least two, as first_part needs.
__device__ int first_points(const Search &s, int lanes) { return max(s.problem.n * lanes, 2); }

// One of the parts into which the first round's points cut all values. Singular values take twice as long a count, and
// so their points crowd around 2^40, where the driver's scaling puts the values of an ordinary matrix.
__device__ interval first_part(sturm_problem p, int points, int number)
{
    const interval all = all_values(p), around_2_40 = {all.lo + (uint64_t(1023 + 16) << 52), uint64_t(48) << 52};
    const interval likely = p.is_bidiagonal ? around_2_40 : all;
    const uint64_t end = likely.lo + likely.width;
    return number == 0        ? interval{all.lo, likely.lo - all.lo}
           : number == points ? interval{end, all.lo + all.width - end}
                              : numbered_part(likely, part_width(likely, points - 2), number - 1);
}

template <bool IS_BIDIAGONAL>
__global__ void __launch_bounds__(THREADS, BLOCKS_PER_SM) first_round_kernel(dim first_member, values_args p, int lanes)
{
    const Search s = search_of<IS_BIDIAGONAL>(p, first_member + blockIdx.y);
    const int point = blockIdx.x * THREADS + threadIdx.x, points = first_points(s, lanes);
    if (point < points && s.problem.n > 0)
        s.counts[point] = values_before_end(s.problem, first_part(s.problem, points, point));
}

template <bool IS_BIDIAGONAL>
__global__ void __launch_bounds__(THREADS, BLOCKS_PER_SM)
    multisection_kernel(dim first_member, values_args p, int lanes)
{
    const Search s = search_of<IS_BIDIAGONAL>(p, first_member + blockIdx.y);
    const int n = s.problem.n, points = first_points(s, lanes), thread = blockIdx.x * THREADS + threadIdx.x;
    if ((thread & -WARP) / lanes >= n)
        return;
    const int index = thread / lanes, wanted = min(index, n - 1);
    int first = 0;
    for (int last = points; first < last;) {
        const int middle = (first + last) / 2;
        if (s.counts[middle] > wanted)
            last = middle;
        else
            first = middle + 1;
    }
    const double value = multisect(s.problem, wanted, first_part(s.problem, points, first), lanes);
    if (index < n && thread % lanes == 0)
        s.values[index] = value;
}

template <bool IS_BIDIAGONAL> status search(stream *on, const values_args &p, int lanes)
{
    const batch &T = p.workspace.T;
    const dim threads = round_up(T.shape.m * lanes, WARP);
    const Grid grid = {ceil_div(threads, THREADS), int(dim_min(threads, THREADS))};
    const status result = launch_members<first_round_kernel<IS_BIDIAGONAL>>(on, T.count, grid, p, lanes);
    return result.code ? result : launch_members<multisection_kernel<IS_BIDIAGONAL>>(on, T.count, grid, p, lanes);
}
} // namespace

status cuda_find_values(stream *on, const values_args *p)
{
    static_assert(WARP * sizeof(int) <= MERGE_STATE_BYTES_PER_ROW);
    const batch &T = p->workspace.T;
    int lanes = WARP;
    while (lanes > 1 && T.shape.m * lanes > WARP &&
           T.count * T.shape.m * lanes > BLOCKS_PER_SM * THREADS * card_of(on)->multiprocessors)
        lanes /= 2;
    return p->workspace.is_bidiagonal ? search<true>(on, *p, lanes) : search<false>(on, *p, lanes);
}
