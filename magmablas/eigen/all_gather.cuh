// The one exchange in each step of a one-stage reduction: every block of a member gets the partial results of all
// columns, a run of columns to a thread. Each block must have a live column in every step, which keeps it within one
// step of the others.
#ifndef GABBRO_MAGMABLAS_EIGEN_ALL_GATHER_CUH
#define GABBRO_MAGMABLAS_EIGEN_ALL_GATHER_CUH
#include "magmablas/arch/cluster.cuh"
#include "magmablas/arch/global.cuh"
#include "magmablas/eigen/own_columns.cuh"

// A run in global memory. It is all ones until it is written, which no arithmetic gives, so the data is its own flag.
struct alignas(16) RingSlot {
    static constexpr unsigned long long EMPTY = ~0ULL;
    unsigned long long words[2];

    template <class X> __device__ void store(const X &value)
    {
        RingSlot bits;
        memcpy(&bits, &value, sizeof bits);
        st_relaxed(words, bits.words[0], bits.words[1]);
    }
    __device__ void load(const RingSlot &from) { ld_relaxed(from.words, words[0], words[1]); }
    __device__ bool is_empty() const { return words[0] == EMPTY || words[1] == EMPTY; }
};

// A block that is alone reads its own results. The blocks of a cluster send theirs to each other's shared memory, which
// has a row of slots for each parity of the step. Otherwise the slots are in L2, in a ring with a row for each step,
// which has the products and then the elements. Rows are emptied a third of the ring at a time, and a fence then falls
// between that and their next use in both the writer and the readers.
template <class T> class AllGather {
    using Results = PartialResults<T>;
    static constexpr int RUN = Run<T>::LENGTH, THIRD = EXCHANGE_RING / 3;

    LaunchKind kind;
    int row_length, workers;
    Results *inbox;
    mbarrier *arrivals;
    RingSlot *ring;
    unsigned step = 0;
    int ring_row = 0;

    // A warp sends to a block.
    __device__ __forceinline__ void send_to_cluster(const OwnColumns<T> &X, int head, int first, int end,
                                                    const T *partials)
    {
        mbarrier &arrival = arrivals[step % 2];
        if (threadIdx.x < WARP)
            arrival.arrive_expect_tx((padded(end) - (first & -GROUP)) / RUN * sizeof(Results));
#pragma unroll 1
        for (int live = threadIdx.x % WARP * RUN; live < X.live_columns(); live += WARP * RUN) {
            const Results results = X.results(live, head, partials);
            Results &slot = inbox[step % 2 * row_length + unsigned(X.column_of(live)) / RUN];
#pragma unroll 1
            for (int block = threadIdx.x / WARP; block < gridDim.x; block += workers / WARP) {
                cluster::st_async(block, slot.products, results.products, arrival);
                cluster::st_async(block, slot.elements, results.elements, arrival);
            }
        }
    }

    __device__ __forceinline__ void send_to_ring(const OwnColumns<T> &X, int head, const T *partials)
    {
#pragma unroll 1
        for (int live = threadIdx.x * RUN; live < X.live_columns(); live += workers * RUN) {
            const Results results = X.results(live, head, partials);
            RingSlot *const slot = &ring[ring_row * 2 * row_length + unsigned(X.column_of(live)) / RUN];
            slot[0].store(results.products);
            slot[row_length].store(results.elements);
        }
    }

    // All blocks read all slots, and polling them all would take L2's bandwidth from the stores that are awaited. So a
    // warp first polls one slot. Then it has several loads in flight at a time, and repeats only those that fail.
    template <class Take> __device__ __forceinline__ void await_ring(int first, int end, Take take)
    {
        constexpr int BATCH = 4;
        const int stride = workers * RUN;
        const RingSlot *const row = &ring[ring_row * 2 * row_length];
        if (const int j = first - threadIdx.x % WARP * RUN; j < end)
            for (RingSlot probe = {{RingSlot::EMPTY}}; probe.is_empty();)
                probe.load(row[unsigned(j) / RUN]);
#pragma unroll 1
        for (int j = first; j < end; j += BATCH * stride) {
            const RingSlot *const from = &row[unsigned(j) / RUN];
            RingSlot slots[BATCH][2];
            bool is_awaited[BATCH];
#pragma unroll
            for (int b = 0; b < BATCH; b++)
                is_awaited[b] = j + b * stride < end;
            for (bool waits = true; waits;) {
#pragma unroll
                for (int at = 0; at < 2 * BATCH; at++)
                    if (is_awaited[at / 2])
                        slots[at / 2][at % 2].load(from[at / 2 * workers + at % 2 * row_length]);
                waits = false;
#pragma unroll
                for (int b = 0; b < BATCH; b++)
                    waits |= is_awaited[b] = is_awaited[b] & (slots[b][0].is_empty() | slots[b][1].is_empty());
            }
#pragma unroll
            for (int b = 0; b < BATCH && j + b * stride < end; b++) {
                Results results;
                memcpy(&results, slots[b], sizeof results);
                take(j + b * stride, results);
            }
        }
    }

    // All blocks have sent the last step's results, and so have read those of the third of the ring before that.
    __device__ void empty_old_rows()
    {
        constexpr int SLOTS = GROUP / RUN, HALF_ROWS = 2 * THIRD; // a group's slots in half a row
        RingSlot *const old = &ring[(ring_row - 1 + 2 * THIRD) % EXCHANGE_RING * 2 * row_length];
        for (unsigned at = threadIdx.x % WARP;; at += WARP) {
            const int slot = (blockIdx.x + at / (HALF_ROWS * SLOTS) * gridDim.x) * SLOTS + at % SLOTS;
            if (slot >= row_length)
                break;
            old[at / SLOTS % HALF_ROWS * row_length + slot].store(RingSlot{{RingSlot::EMPTY, RingSlot::EMPTY}});
        }
        fence_acq_rel();
    }

public:
    // For up to `length` columns. A call of sync_member must follow.
    __device__ AllGather(LaunchKind kind, int length, int workers, Results *inbox, mbarrier (&arrivals)[2],
                         RingSlot *rings)
        : kind(kind), row_length(length / RUN), workers(workers), inbox(inbox), arrivals(arrivals),
          ring(rings + dim(blockIdx.y) * EXCHANGE_RING * 2 * row_length)
    {
        if constexpr (cluster::SUPPORTED)
            if (kind == LaunchKind::CLUSTER && threadIdx.x < 2)
                arrivals[threadIdx.x].init(1);
    }

    __device__ void sync_member() const
    {
        if (kind == LaunchKind::CLUSTER)
            cluster::sync();
        else
            __syncthreads();
    }

    // The workers call these two after X's pass and a barrier, for the groups with the columns from `first` to `end`.
    __device__ __forceinline__ void send(const OwnColumns<T> &X, int head, int first, int end, const T *partials)
    {
        if (kind == LaunchKind::COOPERATIVE)
            send_to_ring(X, head, partials);
        if constexpr (cluster::SUPPORTED)
            if (kind == LaunchKind::CLUSTER)
                send_to_cluster(X, head, first, end, partials);
    }

    // Calls take(j, results) for the run of columns from j on.
    template <class Take>
    __device__ __forceinline__ void receive(const OwnColumns<T> &X, int head, int first, int end, const T *partials,
                                            Take take)
    {
        first = (first & -GROUP) + threadIdx.x * RUN;
        if (kind == LaunchKind::COOPERATIVE)
            return await_ring(first, padded(end), take);
        if constexpr (cluster::SUPPORTED)
            if (kind == LaunchKind::CLUSTER)
                arrivals[step % 2].wait_cluster(step / 2);
#pragma unroll 1
        for (int j = first; j < padded(end); j += workers * RUN)
            take(j, kind == LaunchKind::CLUSTER ? inbox[step % 2 * row_length + unsigned(j) / RUN]
                                                : X.results(X.live_number_if_alone(j), head, partials));
    }

    // For all threads, after the barrier that ends a pass. The workers send and receive first.
    __device__ void end_step()
    {
        if (kind == LaunchKind::COOPERATIVE && step % THIRD == 1 && step > 1 && threadIdx.x + WARP >= blockDim.x)
            empty_old_rows();
        step++;
        ring_row = ring_row + 1 == EXCHANGE_RING ? 0 : ring_row + 1;
    }
};
#endif
