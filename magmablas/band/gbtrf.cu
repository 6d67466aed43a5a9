// LU of band matrices, as in LAPACK's gbtf2. A block owns a member. A step touches only kl + 1 rows and kl + ku + 1
// columns, so the block keeps a window in shared memory, which slides down the diagonal and is circular on both sides.
// Each element is read once and written once. A band whose window does not fit is factored in place.
//
// Every warp finds the pivot for itself. In an update, the threads form a tile of DOWN rows.
#include "magmablas/band/chunks.cuh"
#include "magmablas/band/narrow.cuh"
#include "magmablas/common/candidate.cuh"

namespace {
constexpr int DOWN = 8, ROWS_AT_ONCE = 4, COLUMNS_FOR_A_THREAD = 4, MOST_THREADS = 1024;

__device__ int row_in_tile() { return threadIdx.x % DOWN; }
__device__ int column_in_tile() { return threadIdx.x / DOWN; }
__device__ int tile_width() { return blockDim.x / DOWN; }

// Both count from the current diagonal element.
template <class T> struct CircularWindow {
    T *data;
    int height, width, top = 0, left = 0;

    static __device__ int wrapped(int index, int length) { return index < length ? index : index - length; }
    __device__ T &operator()(int i, int j) const
    {
        return data[wrapped(top + i, height) + wrapped(left + j, width) * height];
    }
    __device__ void slide()
    {
        top = wrapped(top + 1, height);
        left = wrapped(left + 1, width);
    }
};

template <class T> struct WindowInPlace {
    T *data;
    dim ld;

    __device__ T &operator()(int i, int j) const { return data[i + j * ld]; }
    __device__ void slide() { data += ld + 1; }
};

// An odd multiple of DOWN keeps neighbouring columns of a tile in different banks.
INLINE dim window_height(dim kl, int chunk) { return round_up(kl + chunk + DOWN, 2 * DOWN) - DOWN; }

template <class T> struct Member {
    View<T> A;
    pivot *pivots;
    int kl, ku;
    int reach = 0; // the last column, from the current one, in which the earlier pivots' rows have elements

    __device__ Member(const band_lu_args &p, dim number)
        : A(member<T>(band_as_dense(&p.A), number)), pivots(member<pivot>(p.pivots, number).data), kl(int(p.A.kl)),
          ku(int(p.A.ku))
    {
    }
};

template <class Window> __device__ int pivot_row(const Window &W, int below)
{
    Candidate best = NO_CANDIDATE;
    for (int i = threadIdx.x % WARP; i <= below; i += WARP)
        best = better(best, candidate(W(i, 0), i));
    return int(from_lane(best.row, best_lane(best)));
}

// W(1:below, 1:reach) -= W(1:below, 0) W(0, 1:reach)
template <class T, class Window> __device__ void update(const Window &W, int below, int reach)
{
    for (int first = 1 + row_in_tile(); first <= below; first += ROWS_AT_ONCE * DOWN) {
        T l[ROWS_AT_ONCE], x[ROWS_AT_ONCE];
#pragma unroll
        for (int r = 0; r < ROWS_AT_ONCE; r++)
            l[r] = first + r * DOWN <= below ? -W(first + r * DOWN, 0) : T{};
#pragma unroll 1
        for (int j = 1 + column_in_tile(); j <= reach; j += tile_width()) {
            const T u = W(0, j);
#pragma unroll
            for (int r = 0; r < ROWS_AT_ONCE; r++)
                x[r] = first + r * DOWN <= below ? W(first + r * DOWN, j) : T{};
#pragma unroll
            for (int r = 0; r < ROWS_AT_ONCE; r++)
                if (first + r * DOWN <= below)
                    W(first + r * DOWN, j) = multiply_add(l[r], u, x[r]);
        }
    }
}

// Step k. If it writes to the window, it ends with a barrier.
template <class T, class Window> __device__ void eliminate(Member<T> &own, const Window &W, dim k)
{
    const int below = int(dim_min(own.kl, own.A.m - 1 - k)), p = pivot_row(W, below);
    const T chosen = W(p, 0), displaced = W(0, 0);
    if (threadIdx.x == 0)
        own.pivots[k] = pivot(k + p + 1);
    own.reach--;
    if (is_zero(chosen))
        return;
    own.reach = max(own.reach, int(dim_min(own.ku + p, own.A.n - 1 - k)));
    const Divisor<T> divisor = Divisor<T>::of(chosen);
    __syncthreads();
    for (int j = 1 + threadIdx.x; j <= own.reach && p > 0; j += blockDim.x) {
        const T x = W(0, j);
        W(0, j) = W(p, j);
        W(p, j) = x;
    }
    for (int i = blockDim.x - 1 - threadIdx.x; i <= below; i += blockDim.x) // by the warps that swap least
        W(i, 0) = i == 0 ? chosen : divisor.divide(i == p ? displaced : W(i, 0));
    __syncthreads();
    update<T>(W, below, own.reach);
    __syncthreads();
}

template <class Visit> __device__ void for_each_in(int top, int bottom, int left, int right, Visit visit)
{
    for (int j = left + column_in_tile(); j < right; j += tile_width())
        for (int i = top + row_in_tile(); i < bottom; i += DOWN)
            visit(i, j);
}

template <class T> __global__ void __launch_bounds__(MOST_THREADS) window_kernel(band_lu_args p, int chunk)
{
    Member<T> own(p, blockIdx.x);
    const int kl = own.kl, ku = own.ku, kv = kl + ku;
    CircularWindow<T> W = {shared_memory<T>(), int(window_height(kl, chunk)), kv + chunk};
    for (dim first = 0, steps = band_steps(&p.A); first < steps; first += chunk) {
        const WindowInPlace<T> stored = {&own.A(first, first), own.A.col_step};
        const CircularWindow<T> start = W;
        const int length = int(dim_min(chunk, steps - first));
        const int rows = int(dim_min(kl + chunk, own.A.m - first)), cols = int(dim_min(kv + chunk, own.A.n - first));
        const int kept_cols = first > 0 ? min(kv, cols) : 0; // which have their first kl rows already

        const auto load = [&](int i, int j) {
            const bool is_given = i - j <= kl && j - i <= ku;
            cp_async::copy(&start(i, j), is_given ? &stored(i, j) : stored.data, is_given);
        };
        for_each_in(0, rows, kept_cols, cols, load);
        for_each_in(kl, rows, 0, kept_cols, load);
        await_chunk();

        for (int k = 0; k < length; k++, W.slide())
            eliminate(own, W, first + k);

        const auto store = [&](int i, int j) {
            if (i - j <= kl && j - i <= kv)
                stored(i, j) = start(i, j);
        };
        for_each_in(0, rows, 0, length, store);
        for_each_in(0, length, length, cols, store);
        __syncthreads();
    }
}

template <class T> __global__ void __launch_bounds__(MOST_THREADS) in_place_kernel(band_lu_args p)
{
    Member<T> own(p, blockIdx.x);
    for (dim j = column_in_tile(); j < own.A.n; j += tile_width())
        for (dim i = band_rows(&p.A, j).lo + row_in_tile(); i < dim_min(j - own.ku, own.A.m); i += DOWN)
            own.A(i, j) = T{};
    __syncthreads();
    WindowInPlace<T> W = {own.A.data, own.A.col_step};
    for (dim k = 0; k < band_steps(&p.A); k++, W.slide())
        eliminate(own, W, k);
}

template <class T> status factor(stream *on, const band_lu_args &p)
{
    if (narrow::suits_factor<8>(p.A))
        return narrow::factor<T, 8>(on, p);
    if (narrow::suits_factor<15>(p.A))
        return narrow::factor<T, 15>(on, p);
    const dim kv = p.A.kl + p.A.ku, widest = dim_min(kv, p.A.storage.shape.n);
    const int threads = int(std::clamp<dim>(round_up(DOWN * widest / COLUMNS_FOR_A_THREAD, WARP), WARP, MOST_THREADS));
    const Chunks chunks = chunks_for(on, band_steps(&p.A), [&](int length) {
        return double(window_height(p.A.kl, length)) * double(kv + length) * sizeof(T);
    });
    const Grid grid = {p.A.storage.count, threads, chunks.shared_bytes};
    return grid.shared_bytes ? launch<window_kernel<T>>(on, grid, p, chunks.length)
                             : launch<in_place_kernel<T>>(on, grid, p);
}
} // namespace

status cuda_gbtrf(stream *on, const band_lu_args *p) { return FOR_TYPE(p->A.storage.shape.type, factor, on, *p); }
