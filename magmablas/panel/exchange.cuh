// An all-gather among the blocks of a Householder leaf. In each round every participant sends a row of sums, and block
// 0 sends the top row too. A lane handles one slot of a row.
//
// The blocks of a cluster store these in each other's shared memory. Blocks that are too many for a cluster store them
// in tagged slots in global memory and poll the others', which takes several times as long. Both kinds of buffer are
// double, since a block can be at most one round ahead of another.
#ifndef GABBRO_MAGMABLAS_PANEL_EXCHANGE_CUH
#define GABBRO_MAGMABLAS_PANEL_EXCHANGE_CUH
#include "magmablas/arch/cluster.cuh"
#include "magmablas/common/launch.cuh"
#include "magmablas/common/tagged_slot.cuh"

extern "C" {
#include "ops/panel/args.h"
}

template <class T, int WIDTH> struct ClusterBuffer {
    struct alignas(16) {
        T rows[cluster::MAX_SIZE + 1][WIDTH]; // the top row follows those of the participants
        mbarrier arrival;
    } sets[2];
};

template <class T, int WIDTH> struct GlobalBuffer {
    struct {
        TaggedSlot<T> top_row[WIDTH], row[WIDTH];
    } sets[2];
    static_assert(sizeof sets <= EXCHANGE_BYTES);
};

template <class T, int WIDTH> class Exchange {
    ClusterBuffer<T, WIDTH> &cluster_buffer;
    GlobalBuffer<T, WIDTH> *global_buffers;
    unsigned first_tag, round_number = -1U;

    static __device__ int slot() { return threadIdx.x % WIDTH; }
    __device__ bool in_cluster() const { return cluster::SUPPORTED && !global_buffers; }
    __device__ unsigned tag() const { return first_tag + round_number; }
    __device__ auto &received() const { return cluster_buffer.sets[round_number % 2]; }
    __device__ auto &stored_by(int block) const { return global_buffers[block].sets[tag() % 2]; }
    __device__ TaggedSlot<T> &global_slot(int number) const
    {
        return number < participants ? stored_by(number).row[slot()] : stored_by(0).top_row[slot()];
    }

    // Where a row is narrower than the warp, the spare lanes send it to other blocks.
    __device__ void send(int number, T x) const
    {
        const int copy = threadIdx.x % WARP / WIDTH;
        if constexpr (cluster::SUPPORTED)
#pragma unroll 4
            for (int block = copy; block < (in_cluster() ? participants : 0); block += WARP / WIDTH)
                cluster::st_async(block, received().rows[number][slot()], x, received().arrival);
        if (!in_cluster() && copy == 0)
            global_slot(number).store(x, tag());
    }

public:
    const int participants; // the first blocks. A single one exchanges nothing

    // The whole grid calls this. `in_l2` is null if that is one cluster, or one block.
    __device__ Exchange(ClusterBuffer<T, WIDTH> &cluster_buffer, void *in_l2, int participants, unsigned first_tag)
        : cluster_buffer(cluster_buffer), global_buffers(static_cast<GlobalBuffer<T, WIDTH> *>(in_l2)),
          first_tag(first_tag), participants(participants)
    {
        if (!in_cluster() || participants == 1)
            return;
        if constexpr (cluster::SUPPORTED)
            if (threadIdx.x < 2)
                cluster_buffer.sets[threadIdx.x].arrival.init(1);
        cluster::sync();
    }

    // All of a participant's threads call this, with a barrier between one round and the next.
    __device__ void begin()
    {
        round_number++;
        const int bytes = (participants + 1) * sizeof(T[WIDTH]);
        if constexpr (cluster::SUPPORTED)
            if (in_cluster() && participants > 1 && threadIdx.x + WARP >= blockDim.x)
                received().arrival.arrive_expect_tx(bytes);
    }

    // A whole warp calls each of these.
    __device__ void send_row(T x) const { send(blockIdx.x, x); }
    __device__ void send_top_row(T x) const { send(participants, x); }

    // A thread calls this before it reads.
    __device__ void await() const
    {
        if constexpr (cluster::SUPPORTED)
            if (in_cluster())
                received().arrival.wait_cluster(round_number / 2);
    }

    // Calls take(number, x) for the rows first, first + stride and so on. The top row has the number `participants`.
    template <class Take> __device__ __forceinline__ void each_row(int first, int stride, Take take) const
    {
        const auto find = [&](int number) -> auto & { return global_slot(number); };
        if (!in_cluster())
            return await_each<T>(first, stride, participants + 1, tag(), find, take);
#pragma unroll 1
        for (int number = first; number <= participants; number += stride)
            take(number, received().rows[number][slot()]);
    }

    // All call this after the last round, since a block's shared memory is gone once it exits.
    __device__ void close() const { cluster::sync(); }
};
#endif
