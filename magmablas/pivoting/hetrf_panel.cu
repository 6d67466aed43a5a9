// A panel of Bunch-Kaufman factorization, as in LAPACK's lahef, in one cooperative launch. If its rows fit the card's
// shared memory, it is resident. Otherwise it takes the steps of ops/pivoting/, in which a warp owns 32 rows.
#include "magmablas/pivoting/resident_panel.cuh"

namespace {
constexpr int WARPS = 8;

// With its type and orientation as constants, the loads of a row's sum can be in flight together.
template <class T> __device__ mat known_as(mat X, bool is_workspace)
{
    X.type = mat_type(2 * IS_COMPLEX<T> + !IS_SINGLE<T>);
    X.transposed = X.transposed && !is_workspace;
    X.conjugated = X.conjugated && !is_workspace;
    return X;
}

template <class T> __global__ void __launch_bounds__(WARPS *WARP, 1) in_memory_kernel(hetrf_args p)
{
    p.A = known_as<T>(p.A, false);
    p.L = known_as<T>(p.L, true);
    p.W = known_as<T>(p.W, true);
    p.updated = known_as<T>(p.updated, true);
    panel_warps warps = {blockIdx.x * WARPS + threadIdx.x / WARP, gridDim.x * WARPS, {(int *)p.state.data}};
    factor_panel(&p, &warps);
}

// More rows in a block make its sums slower, and more blocks the exchange.
template <class T> status launch_panel(stream *on, const hetrf_args &p)
{
    using namespace resident;
    constexpr dim USUAL_ROWS = 128;
    const device_info *card = card_of(on);
    const dim most_blocks = dim_min(card->multiprocessors, p.exchange.m / HETRF_EXCHANGE_BYTES);
    const dim below = dim_max(p.A.m - TOP_ROWS, 1), fewest_rows = ceil_div(below, most_blocks);
    const dim most_rows = round_up(std::clamp(USUAL_ROWS, fewest_rows, below), WARP);
    for (dim rows = most_rows; rows > 0 && rows >= fewest_rows; rows -= WARP) {
        const dim threads = TOP_ROWS + rows;
        const size_t bytes = shared_bytes<T>(p.nb, threads);
        if (threads <= MOST_THREADS && bytes <= card->shared_per_block_optin)
            return launch<kernel<T>>(on, {ceil_div(below, rows), int(threads), bytes, 1, LaunchKind::COOPERATIVE}, p);
    }
    const dim blocks = dim_min(ceil_div(groups_in(p.A), WARPS), card->multiprocessors);
    return launch<in_memory_kernel<T>>(on, {blocks, WARPS * WARP, 0, 1, LaunchKind::COOPERATIVE}, p);
}
} // namespace

status cuda_hetrf_panel(stream *on, const hetrf_args *p) { return FOR_TYPE(p->A.type, launch_panel, on, *p); }
