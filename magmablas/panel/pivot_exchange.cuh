// The all-gather by which the blocks of an LU leaf choose a pivot. In each round every block sends a short offer, and
// later the whole row that it has offered. A block reads that row while the next round's offers are on their way, so
// another can be two rounds ahead of it, and the buffers come in three sets.
//
// The blocks of a cluster store these in each other's shared memory. Blocks that are too many for a cluster store them
// in tagged slots in global memory and poll the others', which takes more than twice as long.
#ifndef GABBRO_MAGMABLAS_PANEL_PIVOT_EXCHANGE_CUH
#define GABBRO_MAGMABLAS_PANEL_PIVOT_EXCHANGE_CUH
#include "magmablas/arch/cluster.cuh"
#include "magmablas/common/candidate.cuh"
#include "magmablas/common/tagged_slot.cuh"
#include "magmablas/panel/leaf_rows.cuh"

template <class T> struct alignas(16) Offer {
    T pivot, next; // `next` lies to its right, and lacks the last column's update
    T multiplier;  // of that update
    int position;  // of the row after the swaps so far, or -1 for no offer
    int origin;    // where it is stored

    __device__ Candidate as_candidate() const { return position < 0 ? NO_CANDIDATE : candidate(pivot, position); }
};

struct Round {
    static constexpr int SETS = 3;
    int count = 0, set = 0, phase = 0;

    __device__ Round next() const { return {count + 1, set + 1 < SETS ? set + 1 : 0, set + 1 < SETS ? phase : !phase}; }
};

template <class T, int WIDTH> class ClusterPivotExchange {
public:
    static constexpr int MOST_BLOCKS = cluster::MAX_SIZE;
    struct Buffer {
        Offer<T> offers[Round::SETS][MOST_BLOCKS];
        CommonRow<T, WIDTH> rows[Round::SETS][MOST_BLOCKS];
        mbarrier offers_arrival[Round::SETS], rows_arrival[Round::SETS];
    };

private:
    Buffer &received;

    static __device__ int runs_of(int slots) { return (slots + Run<T>::LENGTH - 1) / Run<T>::LENGTH; }

    // So many threads send the first runs of 16 bytes to every block.
    template <int THREADS, class X> static __device__ void send(X &place, const X &x, int runs, mbarrier &arrival)
    {
        constexpr int RUNS = sizeof(X) / sizeof(int4);
        const int thread = ~threadIdx.x % THREADS, run = thread % RUNS; // the last warps are the least busy
        const int4 part = reinterpret_cast<const int4 *>(&x)[run];
        if constexpr (cluster::SUPPORTED)
#pragma unroll
            for (int first = 0; first < MOST_BLOCKS; first += THREADS / RUNS) {
                const int block = first + thread / RUNS;
                if (block < gridDim.x && run < runs)
                    cluster::st_async(block, reinterpret_cast<int4 *>(&place)[run], part, arrival);
            }
    }

public:
    __device__ ClusterPivotExchange(Buffer &buffer, void *, dim) : received(buffer)
    {
        const unsigned thread = LEAF_THREADS - 1 - threadIdx.x;
        if constexpr (cluster::SUPPORTED)
            if (thread < 2 * Round::SETS)
                (thread % 2 ? received.offers_arrival : received.rows_arrival)[thread / 2].init(1);
    }

    // A barrier for the block, which must come before the first round.
    __device__ void open() const { cluster::sync(); }

    // One warp calls each of these.
    __device__ void expect(Round round, int slots) const
    {
        if constexpr (cluster::SUPPORTED) {
            received.offers_arrival[round.set].arrive_expect_tx(gridDim.x * sizeof(Offer<T>));
            received.rows_arrival[round.set].arrive_expect_tx(gridDim.x * runs_of(slots) * sizeof(Run<T>));
        }
    }
    __device__ void send_offer(Round round, const Offer<T> &offer) const
    {
        send<WARP>(received.offers[round.set][blockIdx.x], offer, sizeof offer / sizeof(int4),
                   received.offers_arrival[round.set]);
    }
    __device__ T await_row(Round round, int block, int slot) const
    {
        if constexpr (cluster::SUPPORTED)
            received.rows_arrival[round.set].wait_cluster(round.phase);
        return received.rows[round.set][block].slot[slot];
    }

    // All threads call these.
    __device__ void send_row(Round round, const CommonRow<T, WIDTH> &row, int slots) const
    {
        send<LEAF_THREADS>(received.rows[round.set][blockIdx.x], row, runs_of(slots), received.rows_arrival[round.set]);
    }
    __device__ void await_offers(Round round) const
    {
        if constexpr (cluster::SUPPORTED)
            received.offers_arrival[round.set].wait_cluster(round.phase);
    }
    __device__ void sync(Round &) const { cluster::sync(); }

    __device__ const Offer<T> &offer(Round round, int block) const { return received.offers[round.set][block]; }
};

template <class T, int WIDTH> class GlobalPivotExchange {
    using Word = unsigned long long;
    static constexpr int WORDS = sizeof(Offer<T>) / sizeof(Word);

    struct Posted {
        TaggedSlot<Word> offer[WORDS];
        TaggedSlot<T> row[WIDTH];
    };
    static_assert(Round::SETS * sizeof(Posted) <= EXCHANGE_BYTES);

public:
    static constexpr int MOST_BLOCKS = MOST_LEAF_BLOCKS;
    struct Buffer {
        Offer<T> offers[MOST_BLOCKS];
    };

private:
    Buffer &received;
    char *global_buffers;
    unsigned first_tag;

    __device__ unsigned tag(Round round) const { return first_tag + round.count; }
    __device__ Posted &posted(Round round, int block) const
    {
        return reinterpret_cast<Posted *>(global_buffers + block * EXCHANGE_BYTES)[round.set];
    }

public:
    // A leaf takes a round for each column, and three more.
    __device__ GlobalPivotExchange(Buffer &buffer, void *in_l2, dim first_row)
        : received(buffer), global_buffers(static_cast<char *>(in_l2)), first_tag(4 * first_row + 1)
    {
    }

    __device__ void open() const { __syncthreads(); }
    __device__ void expect(Round, int) const {}
    __device__ void send_offer(Round round, const Offer<T> &offer) const
    {
        const int lane = threadIdx.x % WARP;
        if (lane < WORDS)
            posted(round, blockIdx.x).offer[lane].store(reinterpret_cast<const Word *>(&offer)[lane], tag(round));
    }
    __device__ T await_row(Round round, int block, int slot) const
    {
        return posted(round, block).row[slot].await(tag(round));
    }

    __device__ void send_row(Round round, const CommonRow<T, WIDTH> &row, int slots) const
    {
        if (threadIdx.x < slots)
            posted(round, blockIdx.x).row[threadIdx.x].store(row.slot[threadIdx.x], tag(round));
    }
    __device__ void await_offers(Round round) const
    {
        const auto find = [&](int word) -> auto & { return posted(round, word / WORDS).offer[word % WORDS]; };
        const auto take = [&](int word, Word x) { reinterpret_cast<Word *>(received.offers)[word] = x; };
        const int words = gridDim.x * WORDS;
        if (words > LEAF_THREADS)
            await_each<Word>(threadIdx.x, LEAF_THREADS, words, tag(round), find, take);
        else if (threadIdx.x < words)
            take(threadIdx.x, find(threadIdx.x).await(tag(round)));
        __syncthreads();
    }
    // A barrier for the grid, which takes up a round.
    __device__ void sync(Round &round) const
    {
        __syncthreads();
        if (threadIdx.x == 0) {
            fence_acq_rel();
            posted(round, blockIdx.x).offer[0].store(0, tag(round));
        }
        if (threadIdx.x < gridDim.x) {
            posted(round, threadIdx.x).offer[0].await(tag(round));
            fence_acq_rel();
        }
        __syncthreads();
        round = round.next();
    }

    __device__ const Offer<T> &offer(Round, int block) const { return received.offers[block]; }
};
#endif
