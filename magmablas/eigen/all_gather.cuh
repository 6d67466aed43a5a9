// The one exchange in each step of a one-stage reduction: every block of a member gets the partial results of all
// columns. Each block must have a live column in every step, which keeps it within one step of the others.
#ifndef GABBRO_MAGMABLAS_EIGEN_ALL_GATHER_CUH
#define GABBRO_MAGMABLAS_EIGEN_ALL_GATHER_CUH
#include "magmablas/arch/cluster.cuh"
#include "magmablas/arch/global.cuh"
#include "magmablas/eigen/own_columns.cuh"

// A block that is alone reads its own results. The blocks of a cluster send theirs to each other's shared memory, which
// has a row of slots for each parity of the step.
//
// Otherwise the slots are in L2, in a ring with a row for each step. A slot is all ones until it is written, which no
// arithmetic gives, so the data is its own flag. Rows are emptied a third of the ring at a time, and a fence then falls
// between that and their next use in both the writer and the readers.
template <class T> class AllGather {
    using Result = PartialResult<T>;
    using Word = unsigned long long;
    static constexpr int WORDS = sizeof(Result) / sizeof(Word), THIRD = EXCHANGE_RING / 3;
    static constexpr Word EMPTY = ~Word(0);

    struct alignas(Result) Slot {
        Word words[WORDS];

        __device__ void store(const Slot &value)
        {
            if constexpr (WORDS == 1)
                st_relaxed(words[0], value.words[0]);
#pragma unroll
            for (int w = 0; w + 1 < WORDS; w += 2)
                st_relaxed(*(Word(*)[2]) & words[w], value.words[w], value.words[w + 1]);
        }
        __device__ void load(const Slot &from)
        {
            if constexpr (WORDS == 1)
                words[0] = ld_relaxed(from.words[0]);
#pragma unroll
            for (int w = 0; w + 1 < WORDS; w += 2)
                ld_relaxed(*(const Word(*)[2]) & from.words[w], words[w], words[w + 1]);
        }
        __device__ bool is_empty() const
        {
            bool lacks_a_word = false;
#pragma unroll
            for (int w = 0; w < WORDS; w++)
                lacks_a_word |= words[w] == EMPTY;
            return lacks_a_word;
        }
    };

    LaunchKind kind;
    int length;
    Result *inbox;
    mbarrier *arrivals;
    Slot *ring;
    int step = 0, ring_row = 0;

    __device__ void send_to_cluster(const OwnColumns<T> &X, int head, int first, int end, const T *partials)
    {
        mbarrier &arrival = arrivals[step % 2];
        if (threadIdx.x < WARP)
            arrival.arrive_expect_tx((end - first) * sizeof(Result));
        for (int live = threadIdx.x % WARP; live < X.live_columns() && threadIdx.x / WARP < gridDim.x; live += WARP) {
            const int j = X.column_of(live);
            const Result result = X.result(live, head, partials);
            Result &slot = inbox[step % 2 * length + j];
            for (int block = threadIdx.x / WARP; block < gridDim.x && first <= j && j < end; block += blockDim.x / WARP)
                if constexpr (sizeof(Result) <= 16) {
                    cluster::st_async(block, slot, result, arrival);
                } else {
                    cluster::st_async(block, slot.product, result.product, arrival);
                    cluster::st_async(block, slot.element, result.element, arrival);
                }
        }
    }

    __device__ void send_to_ring(const OwnColumns<T> &X, int head, const T *partials)
    {
        for (int live = threadIdx.x; live < X.live_columns(); live += blockDim.x) {
            const Result result = X.result(live, head, partials);
            Slot slot;
            memcpy(&slot, &result, sizeof slot);
            ring[ring_row * length + X.column_of(live)].store(slot);
        }
    }

    // Several loads are in flight at a time.
    template <class Take> __device__ __forceinline__ void await_ring(int first, int end, Take take)
    {
        constexpr int BATCH = WORDS == 4 ? 2 : 4;
#pragma unroll 1
        for (int j = first + threadIdx.x; j < end; j += BATCH * blockDim.x) {
            Slot slots[BATCH];
            bool is_awaited[BATCH], waits = true;
#pragma unroll
            for (int b = 0; b < BATCH; b++)
                is_awaited[b] = j + b * blockDim.x < end;
            while (waits) {
                waits = false;
#pragma unroll
                for (int b = 0; b < BATCH; b++)
                    if (is_awaited[b])
                        slots[b].load(ring[ring_row * length + j + b * blockDim.x]);
#pragma unroll
                for (int b = 0; b < BATCH; b++)
                    waits |= is_awaited[b] = is_awaited[b] && slots[b].is_empty();
            }
#pragma unroll
            for (int b = 0; b < BATCH; b++)
                if (j + b * blockDim.x < end) {
                    Result result;
                    memcpy(&result, &slots[b], sizeof result);
                    take(j + b * blockDim.x, result);
                }
        }
    }

    // All blocks have sent this step's results, and so have read those of the third of the ring before it.
    __device__ void empty_old_rows()
    {
        const int first_row = (ring_row + 2 * THIRD) % EXCHANGE_RING;
        Slot empty;
        memset(&empty, 0xff, sizeof empty);
        for (int at = threadIdx.x % WARP;; at += WARP) {
            const int j = (blockIdx.x + at / (THIRD * GROUP) * gridDim.x) * GROUP + at % GROUP;
            if (j >= length)
                break;
            ring[(first_row + at / GROUP % THIRD) * length + j].store(empty);
        }
        __threadfence();
    }

public:
    // A barrier must follow, of the cluster if there is one.
    __device__ AllGather(LaunchKind kind, int length, Result *inbox, mbarrier (&arrivals)[2], Result *ring)
        : kind(kind), length(length), inbox(inbox), arrivals(arrivals), ring((Slot *)ring)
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

    // These two are for the columns from `first` to `end`, after X's pass and a barrier.
    __device__ __forceinline__ void send(const OwnColumns<T> &X, int head, int first, int end, const T *partials)
    {
        if (kind == LaunchKind::COOPERATIVE)
            send_to_ring(X, head, partials);
        if constexpr (cluster::SUPPORTED)
            if (kind == LaunchKind::CLUSTER)
                send_to_cluster(X, head, first, end, partials);
    }

    // Thread t calls take(j, result) for the columns j = first + t, first + t + blockDim.x and so on.
    template <class Take>
    __device__ __forceinline__ void receive(const OwnColumns<T> &X, int head, int first, int end, const T *partials,
                                            Take take)
    {
        if (kind == LaunchKind::COOPERATIVE)
            return await_ring(first, end, take);
        if constexpr (cluster::SUPPORTED)
            if (kind == LaunchKind::CLUSTER)
                arrivals[step % 2].wait_cluster(step / 2);
#pragma unroll 1
        for (int j = first + threadIdx.x; j < end; j += blockDim.x)
            take(j, kind == LaunchKind::CLUSTER ? inbox[step % 2 * length + j]
                                                : X.result(X.live_number_if_alone(j), head, partials));
    }

    // After `receive` and a barrier.
    __device__ void end_step()
    {
        if (kind == LaunchKind::COOPERATIVE && step % THIRD == 0 && step > 0 && threadIdx.x + WARP >= blockDim.x)
            empty_old_rows();
        step++;
        ring_row = ring_row + 1 == EXCHANGE_RING ? 0 : ring_row + 1;
    }
};
#endif
