// The blocks of a cluster, which reach each other's shared memory. Code for cards before sm_90 has clusters of one.
#ifndef GABBRO_MAGMABLAS_ARCH_CLUSTER_CUH
#define GABBRO_MAGMABLAS_ARCH_CLUSTER_CUH
#include "magmablas/arch/mbarrier.cuh"

#include <cstring>

namespace cluster {
constexpr int MAX_SIZE = 16;

#if __CUDA_ARCH__ >= 900
constexpr bool SUPPORTED = true;

__device__ inline void sync() { asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory"); }

// The same shared variable in another block.
template <class X> __device__ X *map_shared(int block, X *own)
{
    return static_cast<X *>(__cluster_map_shared_rank(own, block));
}
#else
constexpr bool SUPPORTED = false;

__device__ inline void sync() { __syncthreads(); }
template <class X> __device__ X *map_shared(int, X *own) { return own; }
#endif

// Stores a value in a block's `place`, and counts its bytes at that block's `arrival`.
template <class V> __device__ void st_async(int block, V &place, const V &value, mbarrier &arrival)
{
    unsigned to = __cvta_generic_to_shared(&place), barrier = arrival.address(), word[4] = {};
    memcpy(word, &value, sizeof value);
    asm("mapa.shared::cluster.u32 %0, %0, %2; mapa.shared::cluster.u32 %1, %1, %2;"
        : "+r"(to), "+r"(barrier)
        : "r"(block));
#define SEND(shape, words)                                                                                             \
    asm volatile("st.async.weak.shared::cluster.mbarrier::complete_tx::bytes" shape " [%0], " words                    \
                 ", [%1];" ::"r"(to),                                                                                  \
                 "r"(barrier), "r"(word[0]), "r"(word[1]), "r"(word[2]), "r"(word[3])                                  \
                 : "memory")
    if constexpr (sizeof value == 4)
        SEND(".b32", "%2"); // NOLINT(bugprone-branch-clone): it does not compare the instructions
    else if constexpr (sizeof value == 8)
        SEND(".v2.b32", "{%2, %3}");
    else
        SEND(".v4.b32", "{%2, %3, %4, %5}");
#undef SEND
}
} // namespace cluster
#endif
