// Row interchanges, as in LAPACK's laswp, a run of pivots at a time. A thread follows one row back through the run to
// find where its new contents come from, which makes the swaps a gather.
#ifndef GABBRO_MAGMABLAS_COMMON_SWAPS_CUH
#define GABBRO_MAGMABLAS_COMMON_SWAPS_CUH
#include "magmablas/common/launch.cuh"

// Where a row is once the rows a and b have changed places. Branches would make this several times slower.
__device__ inline int after_swap(int row, int a, int b)
{
    const int unless_a = row == b ? a : row;
    return row == a ? b : unless_a;
}

constexpr int IN_FLIGHT = 8; // columns, to cover the latency of scattered loads

struct alignas(8) Move {
    int from, to;
};

// The swaps of first + s with partner[s].
template <int LENGTH> struct SwapRun {
    int first, count;
    int *partner;

    __device__ SwapRun(const pivot *pivots, span steps, swap_order order, int number, int (&buffer)[LENGTH])
        : partner(buffer)
    {
        const dim from_top = order == FORWARD ? number : ceil_div(span_len(steps), LENGTH) - 1 - number;
        first = steps.lo + from_top * LENGTH;
        count = dim_min(LENGTH, steps.hi - first);
        __syncthreads();
        if (threadIdx.x < count)
            partner[threadIdx.x] = pivots[first + threadIdx.x] - 1;
        __syncthreads();
    }

    __device__ int follow(int row, swap_order order) const
    {
        if (order == FORWARD)
#pragma unroll 16
            for (int s = 0; s < count; s++)
                row = after_swap(row, first + s, partner[s]);
        else
#pragma unroll 16
            for (int s = count - 1; s >= 0; s--)
                row = after_swap(row, first + s, partner[s]);
        return row;
    }

    // For a block of 2 LENGTH threads, of which each owns one of the rows that the run touches. Two may own one row.
    // They then store the same values.
    __device__ Move own_move(swap_order order) const
    {
        const int s = threadIdx.x % LENGTH, row = s >= count ? -1 : threadIdx.x < LENGTH ? first + s : partner[s];
        return {follow(row, order == FORWARD ? BACKWARD : FORWARD), row};
    }
};

template <class T> __device__ void move_row(const View<T> &A, span cols, int from, int to)
{
    for (dim j = cols.lo; j < cols.hi; j += IN_FLIGHT) {
        const int count = from == to ? 0 : dim_min(IN_FLIGHT, cols.hi - j);
        const T *const source = &A(from, j);
        T *const target = &A(to, j), moved[IN_FLIGHT];
#pragma unroll
        for (int c = 0; c < IN_FLIGHT; c++)
            if (c < count)
                moved[c] = source[c * A.col_step];
        __syncthreads();
#pragma unroll
        for (int c = 0; c < IN_FLIGHT; c++)
            if (c < count)
                target[c * A.col_step] = moved[c];
    }
}

// For a block of 2 LENGTH threads.
template <int LENGTH, class T>
__device__ void swap_rows_in(const pivot *pivots, span steps, swap_order order, const View<T> &A, span cols)
{
    __shared__ int partners[LENGTH];
    for (int number = 0; number * LENGTH < span_len(steps); number++) {
        const Move move = SwapRun<LENGTH>(pivots, steps, order, number, partners).own_move(order);
        move_row(A, cols, move.from, move.to);
    }
}
#endif
