// Row interchanges, as in LAPACK's laswp. A block owns some columns, and a thread one row of them; common/swaps.cuh has
// the method. Many interchanges can also be composed into one permutation, which a gather then applies.
#include "magmablas/common/elementwise.cuh"
#include "magmablas/common/swaps.cuh"

extern "C" {
#include "ops/auxiliary/args.h"
}

namespace {
constexpr int RUN = 256, THREADS = 2 * RUN;

// A block owns some columns.
template <class T>
__global__ void __launch_bounds__(THREADS)
    swap_kernel(const pivot *pivots, span steps, swap_order order, dim width, View<T> A)
{
    swap_rows_in<RUN>(pivots, steps, order, A, span_block(blockIdx.x * width, width, A.n));
}

constexpr int LINE_BYTES = 128;

// The same where A is stored by rows. Neighbouring threads move a line of a row, and each takes several rows.
template <class T>
__global__ void __launch_bounds__(THREADS)
    swap_stored_rows_kernel(const pivot *pivots, span steps, swap_order order, dim width, View<T> A)
{
    constexpr int LINE = LINE_BYTES / sizeof(T);
    __shared__ int partners[RUN];
    __shared__ Move moves[THREADS];
    const span cols = span_block(blockIdx.x * width, width, A.n);
    const Move *const own = moves + threadIdx.x / LINE * LINE;
    for (int number = 0; number * RUN < span_len(steps); number++) {
        moves[threadIdx.x] = SwapRun<RUN>(pivots, steps, order, number, partners).own_move(order);
        __syncwarp();
        for (dim first = cols.lo; first < cols.hi; first += LINE) {
            const dim j = first + threadIdx.x % LINE;
            T moved[LINE];
#pragma unroll
            for (int r = 0; r < LINE; r++)
                if (j < cols.hi && own[r].from != own[r].to)
                    moved[r] = A.data[own[r].from * A.row_step + j];
            __syncthreads();
#pragma unroll
            for (int r = 0; r < LINE; r++)
                if (j < cols.hi && own[r].from != own[r].to)
                    A.data[own[r].to * A.row_step + j] = moved[r];
        }
    }
}

template <class T> status swap_stored_rows(stream *on, const swap_args &p)
{
    const dim width = round_up(ceil_div(p.A.n, card_of(on)->multiprocessors), LINE_BYTES / sizeof(T));
    return launch<swap_stored_rows_kernel<T>>(on, {ceil_div(p.A.n, width), THREADS}, (const pivot *)p.pivots.data,
                                              p.steps, p.order, width, view<T>(p.A));
}

// Memory bandwidth limits the swaps, and a third of the SMs saturate it. The others stay free for other queues.
template <class T> status swap_rows(stream *on, const swap_args &p)
{
    const dim blocks = dim_max(card_of(on)->multiprocessors / 3, 1);
    const dim width = round_up(ceil_div(p.A.n, blocks), IN_FLIGHT);
    return launch<swap_kernel<T>>(on, {ceil_div(p.A.n, width), THREADS}, (const pivot *)p.pivots.data, p.steps, p.order,
                                  width, view<T>(p.A));
}

__global__ void __launch_bounds__(RUN)
    trace_kernel(const pivot *pivots, span steps, swap_order undoing, dim m, pivot *offsets)
{
    __shared__ int partners[RUN];
    const dim i = steps.lo + blockIdx.x * RUN + threadIdx.x;
    int source = i < m ? i + offsets[i] : -1;
    for (int number = 0; number * RUN < span_len(steps); number++)
        source = SwapRun<RUN>(pivots, steps, undoing, number, partners).follow(source, undoing);
    if (i < m)
        offsets[i] = source - i;
}

template <class T> status gather_rows(stream *on, const gather_args &p)
{
    const pivot *offsets = (const pivot *)p.offsets.data;
    const View<T> from = view<T>(p.from), to = view<T>(p.to);
    const bool is_transposed = p.to.transposed;
    return for_each_element(on, FULL, stored(p.to).m, stored(p.to).n, [=] __device__(dim along, dim across) {
        const dim i = is_transposed ? across : along, j = is_transposed ? along : across;
        to(i, j) = from(i + offsets[i], j);
    });
}
} // namespace

status cuda_swap_rows(stream *on, const swap_args *p)
{
    return p->A.transposed ? FOR_TYPE(p->A.type, swap_stored_rows, on, *p) : FOR_TYPE(p->A.type, swap_rows, on, *p);
}

status cuda_trace_rows(stream *on, const swap_args *p)
{
    return launch<trace_kernel>(on, {ceil_div(p->A.m - p->steps.lo, RUN), RUN}, (const pivot *)p->pivots.data, p->steps,
                                p->order == FORWARD ? BACKWARD : FORWARD, p->A.m, (pivot *)p->A.data);
}

status cuda_gather_rows(stream *on, const gather_args *p) { return FOR_TYPE(p->to.type, gather_rows, on, *p); }
