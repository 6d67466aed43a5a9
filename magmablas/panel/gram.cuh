// The Gram matrix A^H A of a leaf, in double precision and in every block. Each sum has a fixed order, and is finished
// in one place, so all blocks agree to the last bit.
#ifndef GABBRO_MAGMABLAS_PANEL_GRAM_CUH
#define GABBRO_MAGMABLAS_PANEL_GRAM_CUH
#include "magmablas/common/tagged_slot.cuh"
#include "magmablas/panel/strips.cuh"

// It lives in shared memory. Its entries are the first 16 rows, and then the lower right corner if there are 32.
template <class S, int WIDTH> class Gram {
    static constexpr int ROWS = Accumulator<S>::ROWS, COLS = Accumulator<S>::COLS;
    static constexpr int ENTRIES = ROWS * WIDTH + (WIDTH - ROWS) * (WIDTH - ROWS);
    static_assert(WIDTH <= 2 * ROWS && ENTRIES * sizeof(TaggedSlot<S>) <= GRAM_BYTES * (IS_COMPLEX<S> ? 2 : 1));
    using Slots = TaggedSlot<S>[ENTRIES];

    S of_warp[LEAF_WARPS][ENTRIES], received[ENTRIES + MOST_LEAF_BLOCKS], total[ENTRIES];

    // An accumulator's elements lie together, in the order of its lanes.
    static __device__ int entry(int i, int j)
    {
        const int tile = i < ROWS ? j / COLS : (WIDTH + j - ROWS) / COLS;
        return (tile * ROWS + i % ROWS) * COLS + j % COLS;
    }

    template <class T> __device__ __forceinline__ void sum_own_strips(const View<T> &A)
    {
        Accumulator<S> sums[WIDTH / ROWS][WIDTH / COLS];
        for_own_strips(A.m, [&](int first) {
            const auto columns = Strip<T, WIDTH>::by_columns(A, first);
#pragma unroll
            for (int r = 0; r < WIDTH / ROWS; r++)
#pragma unroll
                for (int c = 2 * r; c < WIDTH / COLS; c++)
                    sums[r][c].add(conjugate(columns.at[2 * r]), conjugate(columns.at[2 * r + 1]), columns.at[c]);
        });
#pragma unroll
        for (int r = 0; r < WIDTH / ROWS; r++)
#pragma unroll
            for (int c = 2 * r; c < WIDTH / COLS; c++)
                sums[r][c].for_each(
                    [&](int i, int j, S sum) { of_warp[threadIdx.x / WARP][entry(r * ROWS + i, c * COLS + j)] = sum; });
    }

    // Each block adds up a share of the entries, from the partial sums that all have posted.
    __device__ void reduce_scatter(const Slots *partial, Slots &sums, unsigned tag)
    {
        const int blocks = gridDim.x, share = (ENTRIES + blocks - 1) / blocks, first = blockIdx.x * share;
        const int count = max(min(share, ENTRIES - first), 0);
        await_each<S>(
            threadIdx.x, LEAF_THREADS, count * blocks,
            tag, [&](int job) -> auto & { return partial[job / count][first + job % count]; },
            [&](int job, S x) { received[job] = x; });
        __syncthreads();
        for (int e = threadIdx.x; e < count; e += LEAF_THREADS)
            sums[first + e].store(sum_in_runs<S>(blocks, [&](int block) { return received[block * count + e]; }), tag);
    }

public:
    // The whole grid calls this. No block returns before all have read their rows.
    template <class T> __device__ __forceinline__ void form(const View<T> &A, void *buffers, unsigned tag)
    {
        Slots &sums = *static_cast<Slots *>(buffers), *const partial = &sums + 1;
        sum_own_strips(A);
        __syncthreads();
#pragma unroll
        for (int e = threadIdx.x; e < ENTRIES; e += LEAF_THREADS)
            if (gridDim.x == 1)
                total[e] = sum_of_warps(of_warp, e);
            else
                partial[blockIdx.x][e].store(sum_of_warps(of_warp, e), tag);
        if (gridDim.x > 1) {
            reduce_scatter(partial, sums, tag);
            await_each<S>(
                threadIdx.x, LEAF_THREADS, ENTRIES, tag, [&](int e) -> auto & { return sums[e]; },
                [&](int e, S x) { total[e] = x; });
        }
        __syncthreads();
    }

    __device__ S operator()(int i, int j) const { return i <= j ? total[entry(i, j)] : conjugate(total[entry(j, i)]); }
};
#endif
