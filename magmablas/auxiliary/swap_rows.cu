// Row swaps, a batch at a time. A thread follows one row back through the batch to find where its new contents come
// from, which turns the swaps into a gather.
#include "magmablas/common/elementwise.cuh"
#include "magmablas/common/swaps.cuh"

extern "C" {
#include "control/ops/auxiliary.h"
}

namespace {
constexpr int BATCH = 256, THREADS = 2 * BATCH;
constexpr int IN_FLIGHT = 8; // columns, to cover the latency of scattered loads

// The swaps of first + s with partner[s].
struct Batch {
    int first, count;
    int *partner;

    __device__ Batch(const pivot *pivots, span steps, swap_order order, int number, int (&room)[BATCH]) : partner(room)
    {
        const dim from_top = order == FORWARD ? number : ceil_div(span_len(steps), BATCH) - 1 - number;
        first = steps.lo + from_top * BATCH;
        count = dim_min(BATCH, steps.hi - first);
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
};

template <class T> __device__ void gather(const View<T> &A, span cols, int from, int to)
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

// A block owns some columns, and a thread one of the rows that a batch touches.
template <class T>
__global__ void __launch_bounds__(THREADS)
    swap_kernel(const pivot *pivots, span steps, swap_order order, dim width, View<T> A)
{
    __shared__ int partners[BATCH];
    const int s = threadIdx.x % BATCH;
    for (int number = 0; number * BATCH < span_len(steps); number++) {
        const Batch batch(pivots, steps, order, number, partners);
        // Two threads may own one row. They then store the same values.
        const int row = s >= batch.count ? -1 : threadIdx.x < BATCH ? batch.first + s : partners[s];
        gather(A, span_block(blockIdx.x * width, width, A.n), batch.follow(row, order == FORWARD ? BACKWARD : FORWARD),
               row);
    }
}

// Memory limits the swaps, and a third of the SMs use it up. The rest stay free for other queues.
template <class T> status swap_rows(stream *on, const swap_args &p)
{
    const dim blocks = dim_max(cuda_device_info(on->device)->multiprocessors / 3, 1);
    const dim width = round_up(ceil_div(p.A.n, blocks), IN_FLIGHT);
    return launch<swap_kernel<T>>(on, {ceil_div(p.A.n, width), THREADS}, (const pivot *)p.pivots.data, p.steps, p.order,
                                  width, view<T>(p.A));
}

__global__ void __launch_bounds__(BATCH) trace_kernel(const pivot *pivots, span steps, dim m, pivot *offsets)
{
    __shared__ int partners[BATCH];
    const dim i = steps.lo + blockIdx.x * BATCH + threadIdx.x;
    int source = i < m ? i + offsets[i] : -1;
    for (int number = 0; number * BATCH < span_len(steps); number++)
        source = Batch(pivots, steps, BACKWARD, number, partners).follow(source, BACKWARD);
    if (i < m)
        offsets[i] = source - i;
}

template <class T> status gather_rows(stream *on, const gather_args &p)
{
    const pivot *offsets = (const pivot *)p.offsets.data;
    const View<T> from = view<T>(p.from), to = view<T>(p.to);
    return for_each_element(on, FULL, to.m, to.n, [=] __device__(dim i, dim j) { to(i, j) = from(i + offsets[i], j); });
}
} // namespace

status cuda_swap_rows(stream *on, const void *args)
{
    const auto &p = *static_cast<const swap_args *>(args);
    return FOR_TYPE(p.A.type, swap_rows, on, p);
}

status cuda_trace_rows(stream *on, const void *args)
{
    const auto &p = *static_cast<const swap_args *>(args);
    return launch<trace_kernel>(on, {ceil_div(p.A.m - p.steps.lo, BATCH), BATCH}, (const pivot *)p.pivots.data, p.steps,
                                p.A.m, (pivot *)p.A.data);
}

status cuda_gather_rows(stream *on, const void *args)
{
    const auto &p = *static_cast<const gather_args *>(args);
    return FOR_TYPE(p.to.type, gather_rows, on, p);
}
