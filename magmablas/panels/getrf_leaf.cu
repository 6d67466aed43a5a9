// LU of a leaf with partial pivoting; leaf_rows.cuh says who owns what. For each column every block posts its best
// candidate with that whole row, and all pick the same winner. At the end the warps share out the panel's other
// columns, to swap their rows and solve for U, which saves two launches.
#include "magmablas/panels/leaf_rows.cuh"

namespace {
constexpr Candidate NO_CANDIDATE = {0, ~0U};

template <class T> __device__ Candidate candidate(T x, int row)
{
    const Real<T> size = IS_COMPLEX<T> ? fabs(real_part(x)) + fabs(imag_part(x)) : fabs(real_part(x));
    return {(unsigned long long)__double_as_longlong(size) & ~0ULL >> 1, unsigned(row)};
}

// Of equals, the first.
__device__ Candidate better(Candidate a, Candidate b)
{
    return b.size > a.size || (b.size == a.size && b.row < a.row) ? b : a;
}

__device__ Candidate best_in_warp(Candidate c)
{
#if __CUDA_ARCH__ >= 800
    const unsigned high = __reduce_max_sync(WHOLE_WARP, unsigned(c.size >> 32));
    const unsigned low = __reduce_max_sync(WHOLE_WARP, c.size >> 32 == high ? unsigned(c.size) : 0);
    const unsigned long long size = (unsigned long long)high << 32 | low;
    return {size, __reduce_min_sync(WHOLE_WARP, c.size == size ? c.row : NO_CANDIDATE.row)};
#else
    for (int apart = WARP / 2; apart > 0; apart /= 2)
        c = better(c, {__shfl_xor_sync(WHOLE_WARP, c.size, apart), __shfl_xor_sync(WHOLE_WARP, c.row, apart)});
    return c;
#endif
}

template <class T> struct Leaf {
    View<T> panel; // from the leaf's first row down
    span cols;
    dim solve_end, first_row;
    pivot *pivots, *info; // no pivots, no pivoting
    void *mailbox;
};

template <class T, int WIDTH> struct alignas(16) Shared {
    T unfinished[WIDTH];        // of the pivot row, with zeros for the finished columns
    T top_row[2][WIDTH];        // which takes the pivot row's place
    T leaving[2][WIDTH];        // rooms for spread_over_lanes
    T pivot_rows[WIDTH][WIDTH]; // row j has turned j times
    int pivot_row[WIDTH];
    Candidate of_warp[LEAF_WARPS];

    __device__ void accept_pivot(int j, int row, T value)
    {
        const int slot = threadIdx.x % WARP;
        if (slot < WIDTH) {
            pivot_rows[j][slot] = value;
            unfinished[slot] = slot < WIDTH - j ? value : T{};
        }
        if (slot == 0)
            pivot_row[j] = row;
    }
    __device__ T factor(int i, int column) const { return pivot_rows[i][(column - i + WIDTH) % WIDTH]; }
};

// Fills in the pivot row and the top row of column j. Different warps post and listen, so that none waits for another.
template <class Rows, class T, int WIDTH>
__device__ __forceinline__ void agree_on_pivot(const Leaf<T> &leaf, Rows &rows, Shared<T, WIDTH> &shared, int j,
                                               Candidate own)
{
    const int warp = threadIdx.x / WARP, lane = threadIdx.x % WARP;
    const bool alone = gridDim.x == 1;
    const unsigned tag = leaf.first_row + j + 1;
    auto &letters = (*static_cast<Mailbox<T, WIDTH> *>(leaf.mailbox))[tag];

    own = best_in_warp(own);
    if (lane == 0)
        shared.of_warp[warp] = own;
    __syncthreads();
    own = best_in_warp(shared.of_warp[lane % LEAF_WARPS]);
    const int owner = own.row % LEAF_THREADS / WARP, listener = (owner + 1) % LEAF_WARPS;
    if (warp == owner && own.row != NO_CANDIDATE.row) {
        const T value = spread_over_lanes(rows, own.row, shared.leaving[0]);
        if (alone)
            shared.accept_pivot(j, own.row, value);
        else if (lane < WIDTH)
            letters.rows[blockIdx.x][lane].post(value, tag);
    }
    if (warp == listener && !alone && lane == 0)
        letters.candidates[blockIdx.x].post(own, tag);
    if (warp == 0 && blockIdx.x == 0) {
        const T value = spread_over_lanes(rows, j, shared.top_row[j % 2]);
        if (!alone && lane < WIDTH)
            letters.top_row[lane].post(value, tag);
    }
    if (warp == listener && !alone) {
        Candidate best = NO_CANDIDATE;
        await_each<Candidate>(
            lane, WARP, gridDim.x, tag, [&](int block) -> auto & { return letters.candidates[block]; },
            [&](Candidate c) { best = better(best, c); });
        const unsigned row = best_in_warp(best).row;
        const int block = Rows::RESIDENT ? row / LEAF_ROWS_PER_BLOCK : row / LEAF_THREADS % gridDim.x;
        shared.accept_pivot(j, row, letters.rows[block][lane % WIDTH].await(tag));
    }
    if (warp == (listener + 1) % LEAF_WARPS && blockIdx.x > 0 && lane < WIDTH)
        shared.top_row[j % 2][lane] = letters.top_row[lane].await(tag);
    __syncthreads();
}

// A lane owns one of the leaf's top rows. Only those move down, so each lane makes at most two moves.
template <class T, int WIDTH> __device__ void swap_and_solve(const Leaf<T> &leaf, const Shared<T, WIDTH> &shared)
{
    constexpr int BATCH = 64 / sizeof(T) > 8 ? 8 : 64 / sizeof(T);
    const View<T> &A = leaf.panel;
    const int lane = threadIdx.x % WARP, width = span_len(leaf.cols);
    const auto swapped = [&](int row, int j) {
        return row == j ? shared.pivot_row[j] : row == shared.pivot_row[j] ? j : row;
    };
    int source = lane, destination = lane;
    for (int j = 0; j < width; j++) {
        source = swapped(source, width - 1 - j);
        destination = swapped(destination, j);
    }

    const dim warps = gridDim.x * LEAF_WARPS, others = A.n - width;
    for (dim first = (threadIdx.x / WARP * gridDim.x + blockIdx.x) * BATCH; first < others; first += warps * BATCH) {
        const auto column = [&](int b) {
            return (leaf.cols.hi + first + b) - (leaf.cols.hi + first + b >= A.n ? A.n : 0);
        };
        const auto is_solved = [&](int b) { return leaf.cols.hi + first + b < leaf.solve_end; };
        T arriving[BATCH] = {}, leaving[BATCH];
#pragma unroll
        for (int b = 0; b < BATCH; b++)
            if (lane < width && first + b < others) {
                arriving[b] = A(source, column(b));
                leaving[b] = A(lane, column(b));
            }
        __syncwarp();
        for (int j = 0; j < width - 1 && is_solved(0); j++) {
            const T l = shared.factor(lane % WIDTH, j);
#pragma unroll
            for (int b = 0; b < BATCH; b++) {
                const T u = from_lane(arriving[b], j);
                if (lane > j && is_solved(b))
                    arriving[b] = multiply_add(-l, u, arriving[b]);
            }
        }
#pragma unroll
        for (int b = 0; b < BATCH; b++)
            if (lane < width && first + b < others) {
                A(lane, column(b)) = arriving[b];
                if (destination >= width)
                    A(destination, column(b)) = leaving[b];
            }
    }
}

template <class T, int WIDTH> __device__ void store_top(const Leaf<T> &leaf, const Shared<T, WIDTH> &shared)
{
    const int i = threadIdx.x % WARP, width = span_len(leaf.cols);
    for (int j = threadIdx.x / WARP; j < width && i < width; j += LEAF_WARPS)
        leaf.panel(i, leaf.cols.lo + j) = shared.factor(i, j);
    if (threadIdx.x >= WARP)
        return;
    if (i < width && leaf.pivots)
        leaf.pivots[i] = leaf.first_row + shared.pivot_row[i] + 1;
    const unsigned zero_pivots = __ballot_sync(WHOLE_WARP, i < width && is_zero(shared.factor(i, i)));
    if (i == 0 && zero_pivots && *leaf.info == 0)
        *leaf.info = leaf.first_row + __ffs(zero_pivots);
}

template <class Rows, class T = typename Rows::Element>
__global__ void __launch_bounds__(LEAF_THREADS, 1) getrf_leaf_kernel(Leaf<T> leaf)
{
    constexpr int WIDTH = Rows::SLOTS;
    __shared__ Shared<T, WIDTH> shared;
    const int width = span_len(leaf.cols);
    Rows rows(leaf.panel.at(span_of(0, leaf.panel.m), leaf.cols));
    Candidate own = NO_CANDIDATE;
    const auto offer = [&](T x, int i, int j) {
        if (leaf.pivots || i == j)
            own = better(own, candidate(x, i));
    };
    rows.read(0, [&](auto &row, int i) { offer(row[0], i, 0); });

#pragma unroll 1
    for (int j = 0; j < width; j++) {
        agree_on_pivot(leaf, rows, shared, j, own);
        const T pivot_value = shared.unfinished[0];
        const Divisor<T> divisor = Divisor<T>::of(is_zero(pivot_value) ? number<T>(1) : pivot_value);
        own = NO_CANDIDATE;
        rows.change(j + 1, 1, [&](auto &row, int i) {
            if (i == shared.pivot_row[j])
#pragma unroll
                for (int slot = 0; slot < WIDTH; slot++)
                    row[slot] = shared.top_row[j % 2][slot];
            const T l = divisor.divide(row[0]);
#pragma unroll
            for (int slot = 1; slot < WIDTH; slot++)
                row[slot - 1] = multiply_add(-l, shared.unfinished[slot], row[slot]);
            row[WIDTH - 1] = l;
            offer(row[0], i, j + 1);
        });
    }
    rows.write_back(width);
    __syncthreads();
    if (blockIdx.x == 0)
        store_top(leaf, shared);
    swap_and_solve(leaf, shared);
}

template <class Rows> status launch_leaf(stream *on, const getrf_leaf_args &p)
{
    using T = typename Rows::Element;
    assert(span_len(p.cols) <= Rows::SLOTS);
    const Leaf<T> leaf = {view<T>(p.panel),
                          p.cols,
                          p.solve_end,
                          p.first_row,
                          is_empty(p.pivots) ? nullptr : (pivot *)p.pivots.data,
                          (pivot *)p.info.data,
                          p.mailbox.data};
    return launch<getrf_leaf_kernel<Rows>>(on, leaf_grid<Rows>(on, p.panel.m), leaf);
}

template <class T> status getrf_leaf(stream *on, const getrf_leaf_args &p)
{
    return FOR_LEAF_ROWS(T, on, p.panel.m, launch_leaf, on, p);
}
} // namespace

status cuda_getrf_leaf(stream *on, const void *args)
{
    const auto &p = *static_cast<const getrf_leaf_args *>(args);
    return FOR_TYPE(p.panel.type, getrf_leaf, on, p);
}
