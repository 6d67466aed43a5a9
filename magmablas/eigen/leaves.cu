// The leaves of divide and conquer, by the same steps as its upper levels (ops/eigen/merge/), from blocks of order 1.
// A warp owns a leaf, in shared memory. A lane owns a row's pair, and the column of that pair's vectors.
#include "magmablas/batched/members.cuh"
#include "magmablas/common/division.cuh"

extern "C" {
#include "ops/eigen/merge/steps.h"
}

namespace {
static_assert(LARGEST_LEAF == WARP);

template <class R> struct LeafVectors {
    R column[WARP][WARP + 1];

    __device__ void start(R diagonal)
    {
        for (int i = 0; i < WARP; i++)
            column[threadIdx.x][i] = i == threadIdx.x ? diagonal : 0;
    }

    // Q = Q M, for the merges whose parents have this order.
    __device__ void merge(const merge_state &s, merge_team t, int order, mat_side side)
    {
        const merged_vector v = vector_of(&s, t, side, t.row);
        const double scale = *vector_scale(&s, side, t.row);
        R sums[WARP] = {};
#pragma unroll 1
        for (int j = t.lo; j < t.hi; j++) {
            const R element = R(scale * vector_element(&s, &v, j));
#pragma unroll
            for (int i = 0; i < WARP; i++)
                if (i < order)
                    sums[i] = fma(column[j][t.lo + i], element, sums[i]);
        }
        __syncwarp();
#pragma unroll
        for (int i = 0; i < WARP; i++)
            if (i < order && t.writes)
                column[t.row][t.lo + i] = sums[i];
    }

    __device__ void store(const merge_state &s, bool is_sorted, const View<R> &to) const
    {
        for (int j = 0; j < s.n && threadIdx.x < s.n; j++)
            to(threadIdx.x, j) = column[is_sorted ? row_for_column(&s, j) : j][threadIdx.x];
    }
};

template <class R, int SIDES> struct Leaf {
    alignas(secular_term) char state[WARP * MERGE_STATE_BYTES_PER_ROW];
    LeafVectors<R> Q[SIDES]; // the right ones come first
};

template <auto... STEPS> __device__ void run_in_turn(const merge_state &s, merge_team t)
{
    ((STEPS(&s, t), __syncwarp()), ...);
}

template <class R, int SIDES> __global__ void __launch_bounds__(WARP) leaves_kernel(dim first, leaves_args p)
{
    Leaf<R, SIDES> &leaf = *shared_memory<Leaf<R, SIDES>>();
    merge_state whole = merge_state_of(&p.workspace, first + blockIdx.y);
    whole.is_bidiagonal = SIDES == 2; // so that the compiler knows it
    const span rows = numbered_block(merge_level(whole.n, p.leaves), blockIdx.x);
    const merge_state s = leaf_state(whole, rows, leaf.state);
    if (s.n <= 0)
        return;
    const merge_team all = team_in_leaf(s.n, WARP, threadIdx.x);
    const block_pair torn = torn_pair(&whole, rows.lo + all.row);
    if (all.writes)
        s.pairs[all.row] = torn;
    for (int i = 0; i < SIDES; i++)
        leaf.Q[i].start(i == 0 ? R(torn.first) : 1);
    __syncwarp();

#pragma unroll 1
    for (int order = 2; order / 2 < s.n; order *= 2) {
        const merge_team t = team_in_leaf(s.n, order, threadIdx.x);
        run_in_turn<MERGE_STEPS>(s, t);
#pragma unroll 1
        for (int i = 0; i < SIDES; i++)
            leaf.Q[i].merge(s, t, order, i == 0 ? RIGHT : LEFT);
        __syncwarp();
    }
    if (p.leaves == 1)
        run_in_turn<sort_values>(s, all);
    if (all.writes)
        whole.pairs[rows.lo + all.row] = s.pairs[all.row];
    for (int i = 0; i < SIDES; i++)
        if (const batch &Q = p.Q[i == 0 ? RIGHT : LEFT]; Q.shape.n > 0)
            leaf.Q[i].store(s, p.leaves == 1, member<R>(Q, first + blockIdx.y).at(rows, span_of(0, s.n)));
}

template <class R, int SIDES> status solve_leaves(stream *on, const leaves_args &p)
{
    return launch_members<leaves_kernel<R, SIDES>>(on, p.workspace.T.count, {p.leaves, WARP, sizeof(Leaf<R, SIDES>)},
                                                   p);
}
} // namespace

status cuda_solve_leaves(stream *on, const leaves_args *p)
{
    const bool in_single = is_single(p->Q[is_empty_batch(p->Q[RIGHT]) ? LEFT : RIGHT].shape.type);
    if (p->workspace.is_bidiagonal)
        return in_single ? solve_leaves<float, 2>(on, *p) : solve_leaves<double, 2>(on, *p);
    return in_single ? solve_leaves<float, 1>(on, *p) : solve_leaves<double, 1>(on, *p);
}
