// LU of a few leaves, by Crout's method. For each, the blocks first eliminate its columns; see elimination.cuh. Then
// the warps divide all the panel's columns among them, to move the rows and solve for U. Taking all this in one launch
// also keeps the SMs, for which each launch has to wait while the trailing matrix is updated.
#include "magmablas/panel/elimination.cuh"

namespace {
constexpr int COLUMN_LANES = 8, COLUMNS_AT_ONCE = LEAF_THREADS / COLUMN_LANES;

// Turns a column's pivot rows into U's, if it `is_solved`. The deferred rows of U are above `column`.
template <int WIDTH, class T, int ROWS>
__device__ __forceinline__ void solve_column(const LuLeaf<T> &leaf, const T *column, bool is_solved,
                                             T (&arriving)[ROWS])
{
    constexpr int DEFERRED_ROWS = WIDTH == NARROW_LEAF ? 1 : (MOST_LEAVES_IN_A_LAUNCH - 1) * ROWS;
    const auto *const L = shared_memory<FactorLine<T, WIDTH>>();
    const int top = threadIdx.x % COLUMN_LANES;
    T above[DEFERRED_ROWS], x[ROWS];
#pragma unroll
    for (int h = 0, i = top - leaf.deferred; h < DEFERRED_ROWS; h++, i += COLUMN_LANES)
        above[h] = is_solved && i < 0 ? column[i] : T{};
#pragma unroll
    for (int h = 0; h < ROWS; h++)
        x[h] = arriving[h];
    // Subtracts the product of the column k of L, from its row `below` on, and an element that a lane has.
    const auto subtract = [&](int k, int below, T own, int lane) {
        const T u = from_lane(own, lane, COLUMN_LANES);
#pragma unroll
        for (int h = 0, i = top; h < ROWS; h++, i += COLUMN_LANES)
            if ((h + 1) * COLUMN_LANES > below) {
                const T updated = multiply_add(-L[k].slot[i], u, x[h]);
                x[h] = h * COLUMN_LANES >= below || i >= below ? updated : x[h];
            }
    };
#pragma unroll 1
    for (int k = 0; k < leaf.deferred; k += COLUMN_LANES) {
#pragma unroll
        for (int lane = 0; lane < COLUMN_LANES; lane++)
            subtract(k + lane, 0, above[0], lane);
#pragma unroll
        for (int h = 1; h < DEFERRED_ROWS; h++)
            above[h - 1] = above[h];
    }
#pragma unroll
    for (int k = 0; k < WIDTH - 1; k++)
        subtract(leaf.deferred + k, k + 1, x[k / COLUMN_LANES], k % COLUMN_LANES);
#pragma unroll
    for (int h = 0; h < ROWS; h++)
        arriving[h] = is_solved ? x[h] : arriving[h];
}

// A few lanes own a column of the panel, and each of them some of the leaf's top rows. Only those move down, so a lane
// makes at most two moves for each.
template <class T, int WIDTH>
__device__ void swap_and_solve(const LuLeaf<T> &leaf, const LuShared<T, WIDTH> &shared, int destination_of_lane)
{
    constexpr int ROWS = WIDTH / COLUMN_LANES, WARP_COLUMNS = WARP / COLUMN_LANES;
    const int top = threadIdx.x % COLUMN_LANES, width = leaf.width, n = leaf.all.panel.n;
    const int left = int(leaf.all.cols.lo) + leaf.deferred;
#pragma unroll 1
    for (int first = (uniform_warp() * gridDim.x + blockIdx.x) * WARP_COLUMNS; first < n;
         first += gridDim.x * COLUMNS_AT_ONCE) {
        const int j = first + threadIdx.x % WARP / COLUMN_LANES, height = j < n ? width : 0;
        T *const column = leaf.address(0, j - left), arriving[ROWS], leaving[ROWS];
#pragma unroll
        for (int h = 0, i = top; h < ROWS; h++, i += COLUMN_LANES) {
            arriving[h] = i < height ? column[shared.origins[i]] : T{};
            leaving[h] = i < height ? column[i] : T{};
        }
        __syncwarp();
        const bool is_solved = j >= left + width && j < leaf.all.solve_end;
        if (__any_sync(WHOLE_WARP, is_solved))
            solve_column<WIDTH>(leaf, column, is_solved, arriving);
#pragma unroll
        for (int h = 0, i = top; h < ROWS; h++, i += COLUMN_LANES) {
            const int destination = from_lane(destination_of_lane, i);
            if (i < height)
                column[i] = arriving[h];
            if (i < height && destination >= width)
                column[destination] = leaving[h];
        }
    }
}

template <class T, int WIDTH>
__device__ void start_loading_pivot_rows(const LuLeaf<T> &leaf, const LuShared<T, WIDTH> &shared)
{
    auto *const L = shared_memory<FactorLine<T, WIDTH>>() + leaf.deferred;
    const int i = threadIdx.x % WIDTH, origin = i < leaf.width ? shared.origins[i] : 0;
#pragma unroll 4
    for (int j = int(threadIdx.x / WIDTH) - leaf.deferred; j < WIDTH; j += LEAF_THREADS / WIDTH)
        cp_async::copy(&L[j].slot[i], leaf.address(origin, j), j < i && i < leaf.width);
    cp_async::commit_group();
}

// For one warp.
template <class T, int WIDTH> __device__ void store_pivots(const LuLeaf<T> &leaf, const LuShared<T, WIDTH> &shared)
{
    const int i = threadIdx.x % WARP;
    const dim first_row = leaf.all.first_row + leaf.deferred;
    if (i < leaf.width && leaf.all.pivots)
        leaf.all.pivots[leaf.deferred + i] = first_row + shared.positions[i] + 1;
    const unsigned zero_pivots = __ballot_sync(WHOLE_WARP, i < leaf.width && shared.is_zero_pivot[i]);
    if (i == 0 && zero_pivots && *leaf.all.info == 0)
        *leaf.all.info = first_row + __ffs(zero_pivots);
}

template <class T, int WIDTH, template <class, int> class ExchangeOf>
__global__ void __launch_bounds__(LEAF_THREADS, 1) getrf_leaf_kernel(const __grid_constant__ LuLeaves<T> leaves)
{
    using Exchange = ExchangeOf<T, WIDTH>;
    struct Memory {
        LuShared<T, WIDTH> shared;
        typename Exchange::Buffer buffer;
    };
    __shared__ Memory memory;
    auto &[shared, buffer] = *shared_in_register(&memory);
    const Exchange exchange(buffer, leaves.global_buffers, leaves.first_row);
    Round round;
#pragma unroll 1
    for (int first = 0; first < span_len(leaves.cols); first += WIDTH) {
        const LuLeaf<T> leaf(leaves, first, WIDTH);
        if (first > 0)
            exchange.sync(round);
        if constexpr (WIDTH == NARROW_LEAF)
            eliminate_in_memory(leaf, shared, exchange, round);
        else
            EliminationInRegisters(leaf, shared, exchange).run(round);
        exchange.sync(round);

        const bool solves = leaves.solve_end > leaves.cols.lo + first + leaf.width;
        if (solves)
            start_loading_pivot_rows(leaf, shared);
        int destination = threadIdx.x % WARP;
#pragma unroll 8
        for (int j = 0; j < leaf.width; j++)
            destination = after_swap(destination, j, shared.positions[j]);
        cp_async::wait_group<0>();
        if (solves) // the swaps overwrite those rows
            exchange.sync(round);
        swap_and_solve(leaf, shared, destination);
        if (blockIdx.x == 0 && threadIdx.x < WARP)
            store_pivots(leaf, shared);
    }
}

// A cluster gets more blocks than the rows need, to share the panel's columns.
template <class T> status getrf_leaf(stream *on, const getrf_leaf_args &p)
{
    constexpr int WIDTH = ResidentRows<T>::SLOTS, SHARING_BLOCKS = 8;
    constexpr auto IN_CLUSTER = getrf_leaf_kernel<T, WIDTH, ClusterPivotExchange>;
    const bool is_resident = fits_in_registers(card_of(on), p.panel.m);
    assert(span_len(p.cols) <= (is_resident ? MOST_LEAVES_IN_A_LAUNCH * WIDTH : NARROW_LEAF));
    const LuLeaves<T> leaves = {view<T>(p.panel),
                                p.cols,
                                p.solve_end,
                                p.first_row,
                                is_empty(p.pivots) ? nullptr : (pivot *)p.pivots.data,
                                (pivot *)p.info.data,
                                p.exchange_buffers.data};
    const dim blocks = leaf_blocks(card_of(on), p.panel.m);
    const size_t bytes = round_up(span_len(p.cols), WIDTH) * sizeof(FactorLine<T, WIDTH>);
    const Grid grid = {blocks, LEAF_THREADS, bytes, 1, blocks > 1 ? LaunchKind::COOPERATIVE : LaunchKind::PLAIN};
    if (!is_resident)
        return launch<getrf_leaf_kernel<T, NARROW_LEAF, GlobalPivotExchange>>(on, grid, leaves);
    const dim largest = dim_min(largest_cluster<IN_CLUSTER>(on, LEAF_THREADS), cluster::MAX_SIZE);
    if (dim_max(blocks, 2) > largest)
        return launch<getrf_leaf_kernel<T, WIDTH, GlobalPivotExchange>>(on, grid, leaves);
    const dim sharing = std::clamp<dim>(ceil_div(p.panel.n, COLUMNS_AT_ONCE), 2, dim_min(SHARING_BLOCKS, largest));
    return launch<IN_CLUSTER>(on, {dim_max(blocks, sharing), LEAF_THREADS, bytes, 1, LaunchKind::CLUSTER}, leaves);
}
} // namespace

status cuda_getrf_leaf(stream *on, const getrf_leaf_args *p) { return FOR_TYPE(p->panel.type, getrf_leaf, on, *p); }
