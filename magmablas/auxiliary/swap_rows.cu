// Row swaps. A block owns some columns. It takes the swaps a batch at a time and makes them one gather: a thread owns
// one of the rows that the batch touches, and finds where that row's new contents come from.
#include "magmablas/common/launch.cuh"

extern "C" {
#include "control/ops/auxiliary.h"
}

namespace {
constexpr int BATCH = 256, THREADS = 2 * BATCH;
constexpr int IN_FLIGHT = 8; // columns, to cover the latency of scattered loads
constexpr int MOST_COLUMNS = 64;

// Follows a row back through the swaps of first + s with partner[s].
__device__ int source_of(int row, int first, int count, const int *partner, swap_order order)
{
#pragma unroll 8
    for (int step = 0; step < count; step++) {
        const int s = order == FORWARD ? count - 1 - step : step;
        row = row == first + s ? partner[s] : row == partner[s] ? first + s : row;
    }
    return row;
}

template <class T> __device__ void gather(const View<T> &A, span cols, int from, int to)
{
    for (dim j = cols.lo; j < cols.hi; j += IN_FLIGHT) {
        T moved[IN_FLIGHT];
#pragma unroll
        for (int c = 0; c < IN_FLIGHT; c++)
            if (from != to && j + c < cols.hi)
                moved[c] = A(from, j + c);
        __syncthreads();
#pragma unroll
        for (int c = 0; c < IN_FLIGHT; c++)
            if (from != to && j + c < cols.hi)
                A(to, j + c) = moved[c];
    }
}

template <class T>
__global__ void __launch_bounds__(THREADS)
    kernel(const pivot *pivots, span steps, swap_order order, dim width, View<T> A)
{
    __shared__ int partner[BATCH];
    const int s = threadIdx.x % BATCH, batches = ceil_div(span_len(steps), BATCH);
    for (int b = 0; b < batches; b++) {
        const span batch = span_block(steps.lo + dim(order == FORWARD ? b : batches - 1 - b) * BATCH, BATCH, steps.hi);
        const int first = batch.lo, count = span_len(batch);
        if (threadIdx.x < count)
            partner[s] = pivots[first + s] - 1;
        __syncthreads();
        // Two threads may own one row. They then store the same values.
        const int row = s >= count ? -1 : threadIdx.x < BATCH ? first + s : partner[s];
        const int source = s >= count ? row : source_of(row, first, count, partner, order);
        gather(A, span_block(blockIdx.x * width, width, A.n), source, row);
    }
}

template <class T> status swap_rows(stream *on, const swap_args &p)
{
    const dim share = ceil_div(p.A.n, 2 * cuda_device_info(on->device)->multiprocessors);
    const dim width = dim_min(round_up(share, IN_FLIGHT), MOST_COLUMNS);
    return launch<kernel<T>>(on, {ceil_div(p.A.n, width), THREADS}, (const pivot *)p.pivots.data, p.steps, p.order,
                             width, view<T>(p.A));
}
} // namespace

status cuda_swap_rows(stream *on, const void *args)
{
    const auto &p = *static_cast<const swap_args *>(args);
    return FOR_TYPE(p.A.type, swap_rows, on, p);
}
