// The band kernels take a chunk of columns between two waits for global memory.
#ifndef GABBRO_MAGMABLAS_BAND_CHUNKS_CUH
#define GABBRO_MAGMABLAS_BAND_CHUNKS_CUH
#include "magmablas/arch/cp_async.cuh"
#include "magmablas/batched/members.cuh"

extern "C" {
#include "ops/band/args.h"
}

constexpr int SHORTEST_CHUNK = 8, LONGEST_CHUNK = WARP;

struct Chunks {
    int length;
    size_t shared_bytes; // 0 if not even the shortest fits, and the kernel must work in global memory
};

// A member is a chain of short steps, so a multiprocessor needs several at once. Within that, longer chunks wait less.
template <class Bytes> Chunks chunks_for(const stream *on, dim steps, Bytes bytes_for)
{
    constexpr int MEMBERS_AT_ONCE = 8, RESERVED_BYTES = 1024; // which the card keeps for each block
    const device_info *card = card_of(on);
    const double share = double(card->shared_per_multiprocessor) / MEMBERS_AT_ONCE - RESERVED_BYTES;
    int length = LONGEST_CHUNK;
    while (length > SHORTEST_CHUNK && (bytes_for(length) > share || length / 2 >= steps))
        length /= 2;
    const double bytes = bytes_for(length);
    return {length, bytes <= double(card->shared_per_block_optin) ? size_t(bytes) : 0};
}

// Waits for the whole block's copies.
__device__ inline void await_chunk()
{
    cp_async::commit_group();
    cp_async::wait_group<0>();
    __syncthreads();
}
#endif
