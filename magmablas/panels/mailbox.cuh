// Messages between the blocks of a cooperative launch, through L2. Every 8-byte word carries its own tag, so a reader
// needs no fence and no counter: one store and one load make an exchange. Tags are never reused and never 0, and the
// mailbox starts as zeros. Two sets of letters take turns, since a block can be at most one exchange ahead of another.
#ifndef GABBRO_MAILBOX_CUH
#define GABBRO_MAILBOX_CUH
#include "magmablas/common/launch.cuh"

extern "C" {
#include "control/ops/panel.h"
}

template <class V> class alignas(16) Letter {
    static constexpr int PAIRS = (sizeof(V) + 7) / 8;
    unsigned long long words[PAIRS][2];

public:
    __device__ void post(const V &value, unsigned tag)
    {
        unsigned halves[PAIRS][2] = {};
        memcpy(halves, &value, sizeof value);
        const unsigned long long stamp = (unsigned long long)tag << 32;
#pragma unroll
        for (int p = 0; p < PAIRS; p++)
            asm volatile("st.relaxed.gpu.global.v2.u64 [%0], {%1, %2};" ::"l"(words[p]), "l"(stamp | halves[p][0]),
                         "l"(stamp | halves[p][1]));
    }

    // Returns whether it has arrived.
    __device__ bool read(V &value, unsigned tag) const
    {
        unsigned halves[PAIRS][2];
        bool arrived = true;
#pragma unroll
        for (int p = 0; p < PAIRS; p++) {
            unsigned long long first, second;
            asm volatile("ld.relaxed.gpu.global.v2.u64 {%0, %1}, [%2];" : "=l"(first), "=l"(second) : "l"(words[p]));
            arrived &= first >> 32 == tag && second >> 32 == tag;
            halves[p][0] = first;
            halves[p][1] = second;
        }
        memcpy(&value, halves, sizeof value);
        return arrived;
    }

    __device__ V await(unsigned tag) const
    {
        V value;
        while (!read(value, tag)) {
        }
        return value;
    }
};

// Calls take(value) for the letters first, first + stride and so on below `count`, in order. Several loads are in
// flight at a time.
template <class V, class Find, class Take>
__device__ __forceinline__ void await_each(int first, int stride, int count, unsigned tag, Find letter, Take take)
{
    constexpr int BATCH = 4;
    for (; first < count; first += BATCH * stride) {
        V values[BATCH];
        for (bool arrived = false; !arrived;) {
            arrived = true;
#pragma unroll
            for (int b = 0; b < BATCH; b++)
                if (first + b * stride < count)
                    arrived &= letter(first + b * stride).read(values[b], tag);
        }
#pragma unroll
        for (int b = 0; b < BATCH; b++)
            if (first + b * stride < count)
                take(values[b]);
    }
}

struct Candidate {
    unsigned long long size; // the bits of a non-negative number, which order as it does, with NaN on top
    unsigned row;
};

template <class T, int WIDTH> struct Mailbox {
    struct Letters {
        Letter<T> top_row[WIDTH], rows[MOST_LEAF_BLOCKS][WIDTH];
        Letter<Candidate> candidates[MOST_LEAF_BLOCKS];
    } sets[2];
    static_assert(sizeof sets <= MAILBOX_BYTES);

    __device__ Letters &operator[](unsigned tag) { return sets[tag % 2]; }
};
#endif
