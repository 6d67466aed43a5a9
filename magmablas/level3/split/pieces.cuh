// A float is exactly the sum of three BF16 pieces, and six of the nine products of pieces give a product to within its
// own rounding error. A complex row of A acts as the real one [re im ...], and an element of B as [re im; -im re].
#ifndef GABBRO_MAGMABLAS_LEVEL3_SPLIT_PIECES_CUH
#define GABBRO_MAGMABLAS_LEVEL3_SPLIT_PIECES_CUH
#include "magmablas/arch/bf16.cuh"
#include "magmablas/common/launch.cuh"

extern "C" {
#include "ops/level3/pieces.h"
}

namespace split {
constexpr int PIECES = 3, TERMS = 6, WARPS = 8, THREADS = WARPS * WARP;
constexpr int MMAS_DEEP = PACK_DEPTH / 16, MMAS_WIDE = PACK_COLUMNS / 8; // in a pack
template <class T> constexpr int PARTS = IS_COMPLEX<T> ? 2 : 1;

// Which piece of each factor a term takes, where 0 is the largest. The smallest terms come first.
struct Term {
    int a, b;
};
__device__ constexpr Term term(int number)
{
    constexpr Term all[TERMS] = {{2, 0}, {0, 2}, {1, 1}, {1, 0}, {0, 1}, {0, 0}};
    return all[number];
}

// Two neighbours along the real depth.
struct alignas(8) Pair {
    float first, second;
};

// Rounds a pair to BF16, and leaves the remainder in it.
__device__ __forceinline__ unsigned take_piece(Pair &x)
{
    const unsigned word = cvt_bf16x2(x.first, x.second);
    x.first -= __uint_as_float(word << 16);
    x.second -= __uint_as_float(word >> 16 << 16);
    return word;
}

// The least and the greatest magnitude among numbers that are not zero. The bits of magnitudes are in the same order as
// their values, with NaN last. Negating the bits reverses that order, but leaves zero first.
struct alignas(8) Range {
    unsigned greatest_bits, negated_least_bits;

    __device__ void include(Range other)
    {
        greatest_bits = max(greatest_bits, other.greatest_bits);
        negated_least_bits = max(negated_least_bits, other.negated_least_bits);
    }
    __device__ void include(float x)
    {
        const unsigned bits = __float_as_uint(x) & 0x7fffffff;
        include(Range{bits, -bits});
    }
    __device__ void include(Pair x)
    {
        include(x.first);
        include(x.second);
    }
    __device__ Range in_warp() const { return {largest_in_warp(greatest_bits), largest_in_warp(negated_least_bits)}; }
    __device__ float greatest() const { return __uint_as_float(greatest_bits); }
    __device__ float least() const { return negated_least_bits ? __uint_as_float(-negated_least_bits) : INFINITY; }
};

// A tile of B, as the tensor cores read it.
struct alignas(128) Pack {
    unsigned words[PIECES][MMAS_DEEP][MMAS_WIDE][2][WARP];
    Range ranges[WARPS];
};
static_assert(sizeof(Pack) == PACK_BYTES);

// The least magnitude at which a sum of so many terms is sure to be accurate, or NaN if none is. What tensor cores do
// at the ends of the range is unspecified. So nothing may overflow, and either nothing underflows, or the sum dwarfs
// the 2^-126 that each piece and each term could lose.
__device__ inline float least_accurate_sum(Range A, Range B, float depth)
{
    const float a = A.greatest(), b = B.greatest();
    const bool stays_finite = a < 0x1p127F && b < 0x1p127F && a * b * depth < 0x1p126F;
    if (!stays_finite)
        return NAN;
    const bool underflows = fminf(A.least(), B.least()) < 0x1p-103F || A.least() * B.least() < 0x1p-96F;
    return underflows ? 0x1p-96F * depth * (1 + a + b) : 0;
}

// The pair in a real column of B that meets pair k of a row of A.
template <class T> __device__ Pair pair_of(const View<T> &B, dim k, dim column, bool conjugates_a)
{
    const auto element = [&](dim i, dim j) { return B.holds(i, j) ? B.get(i, j) : T{}; };
    if constexpr (IS_COMPLEX<T>) {
        const T b = element(k, column / 2);
        const float sign = conjugates_a ? -1 : 1;
        return column % 2 ? Pair{b.im, sign * b.re} : Pair{b.re, -sign * b.im};
    } else {
        return {element(2 * k, column), element(2 * k + 1, column)};
    }
}

// A block makes one pack. Those of a strip of columns lie side by side.
template <class T> __global__ void pack_kernel(View<T> B, bool conjugates_a, Pack *packs, unsigned steps)
{
    const unsigned lane = threadIdx.x % WARP, warp = threadIdx.x / WARP;
    const dim first_pair = dim(blockIdx.x % steps) * PACK_DEPTH / 2,
              first_column = dim(blockIdx.x / steps) * PACK_COLUMNS;
    Pair pairs[MMAS_WIDE / WARPS][2 * MMAS_DEEP];
#pragma unroll
    for (int j = 0; j < MMAS_WIDE / WARPS; j++)
#pragma unroll
        for (int k = 0; k < 2 * MMAS_DEEP; k++)
            pairs[j][k] = pair_of(B, first_pair + 4 * k + lane % 4, first_column + 8 * (j * WARPS + warp) + lane / 4,
                                  conjugates_a);

    Pack &pack = packs[blockIdx.x];
    Range range = {};
#pragma unroll
    for (int j = 0; j < MMAS_WIDE / WARPS; j++)
#pragma unroll
        for (int k = 0; k < 2 * MMAS_DEEP; k++) {
            range.include(pairs[j][k]);
#pragma unroll
            for (int piece = 0; piece < PIECES; piece++)
                pack.words[piece][k / 2][j * WARPS + warp][k % 2][lane] = take_piece(pairs[j][k]);
        }
    range = range.in_warp();
    if (lane == 0)
        pack.ranges[warp] = range;
}
} // namespace split
#endif
