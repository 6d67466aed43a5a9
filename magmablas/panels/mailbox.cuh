// Messages between the blocks of a leaf. Each block posts letters in its own outbox, and the others poll them: in its
// shared memory if they form a cluster, and else in L2, which takes several times as long.
#ifndef GABBRO_MAILBOX_CUH
#define GABBRO_MAILBOX_CUH
#include "magmablas/common/launch.cuh"
#include "magmablas/common/letter.cuh"

extern "C" {
#include "control/ops/panel.h"
}

struct Candidate {
    unsigned long long size; // the bits of a non-negative number, which order as it does, with NaN on top
    unsigned row;
};

template <class T, int WIDTH> struct Outbox {
    struct Letters {
        Letter<T> top_row[WIDTH], row[WIDTH];
        Letter<Candidate> candidate;
    } sets[2]; // they take turns, since a block can be at most one exchange ahead of another
    static_assert(sizeof sets <= OUTBOX_BYTES);
};

template <class T, int WIDTH> class Mailbox {
    using Box = Outbox<T, WIDTH>;
    Box *near, *far;

    static __device__ void meet_cluster()
    {
#if __CUDA_ARCH__ >= 900
        asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory");
#else
        __syncthreads();
#endif
    }

    // The same shared variable in another block of the cluster.
    template <class X> static __device__ X *in_block([[maybe_unused]] int block, X *own)
    {
#if __CUDA_ARCH__ >= 900
        return static_cast<X *>(__cluster_map_shared_rank(own, block));
#else
        return own;
#endif
    }

public:
    // `in_global` is null if the grid is one cluster, or one block.
    __device__ Mailbox(Box &in_shared, void *in_global) : near(&in_shared), far(static_cast<Box *>(in_global))
    {
        for (int word = threadIdx.x; word < sizeof(Box) / sizeof(int); word += blockDim.x)
            reinterpret_cast<int *>(near)[word] = 0;
        meet_cluster();
    }

    // Copies block 0's shared `x` to the blocks of the cluster that want it. All call this, and then close.
    template <class X> __device__ void hand_on(X &x, bool wanted) const
    {
        meet_cluster();
        const auto *from = reinterpret_cast<const int4 *>(in_block(0, &x));
        for (int run = threadIdx.x; wanted && run < sizeof x / sizeof(int4); run += blockDim.x)
            reinterpret_cast<int4 *>(&x)[run] = from[run];
    }

    // After the last exchange, since a block's shared memory ends with it.
    __device__ void close() const { meet_cluster(); }

    __device__ auto &own(unsigned tag) const { return (far ? far + blockIdx.x : near)->sets[tag % 2]; }
    __device__ const auto &of(int block, unsigned tag) const
    {
        return (far ? far + block : in_block(block, near))->sets[tag % 2];
    }
};
#endif
