// The pieces of a factor, and the order in which their products are added.
#ifndef GABBRO_MAGMABLAS_LEVEL3_SPLIT_PIECES_CUH
#define GABBRO_MAGMABLAS_LEVEL3_SPLIT_PIECES_CUH
#include "magmablas/arch/half.cuh"
#include "magmablas/common/launch.cuh"

extern "C" {
#include "ops/level3/pieces.h"
}

namespace split {
constexpr int MMA_DEPTH = 16, MMA_COLUMNS = 8, MMAS_WIDE = SPLIT_TILE / MMA_COLUMNS;
template <class T> constexpr int PARTS = IS_COMPLEX<T> ? 2 : 1;

// A float is exactly the sum of three BF16 pieces, and six of their nine products give a product to within its own
// rounding error. Two FP16 pieces hold all but its last bit, and three of their products leave out a few roundoffs.
template <Half HALF> constexpr int PIECES = HALF == Half::BF16 ? 3 : 2;
template <Half HALF> constexpr int TERMS = HALF == Half::BF16 ? 6 : 3;

// Tensor cores truncate as they add, so the bias of a long sum would grow with its length. A sum therefore stays in
// them only for a run of this depth, and FP32 units add the runs.
template <Half HALF> constexpr int RUN = HALF == Half::BF16 ? 32 : 64;
template <Half HALF> constexpr int MMAS_DEEP = RUN<HALF> / MMA_DEPTH;

// An MMA of a run: its piece of each factor, where 0 is the largest, and its place along the depth. The smallest terms
// come first.
struct Term {
    int a, b, k;
};
template <Half HALF> __device__ constexpr Term term(int number)
{
    constexpr int pieces[6][2] = {{2, 0}, {0, 2}, {1, 1}, {1, 0}, {0, 1}, {0, 0}};
    const int row = 6 - TERMS<HALF> + number / MMAS_DEEP<HALF>;
    return {pieces[row][0], pieces[row][1], number % MMAS_DEEP<HALF>};
}

// One run of a strip of B, as the tensor cores read it.
template <Half HALF> struct alignas(128) Pack {
    unsigned tiles[PIECES<HALF> * MMAS_DEEP<HALF>][MMAS_WIDE][2][WARP];

    __device__ static constexpr int tile_of(int piece, int k) { return piece * MMAS_DEEP<HALF> + k; }
};

// Two neighbours along the real depth.
struct alignas(8) Pair {
    float first, second;

    __device__ Pair operator*(float x) const { return {x * first, x * second}; }
};

// Rounds a pair, and leaves the remainder in it.
template <Half HALF> __device__ __forceinline__ unsigned take_piece(Pair &x)
{
    const unsigned word = to_halves<HALF>(x.first, x.second);
    x.first -= from_half<HALF>(word, 0);
    x.second -= from_half<HALF>(word, 1);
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

// The scaling of a line into the range of FP16. Its greatest element lands between 2^14 and 2^15, unless it is tiny.
struct Scaling {
    static constexpr float TOP = 0x1p14F;
    float greatest;

    // The power of two that goes to TOP.
    __device__ float unit() const { return __uint_as_float(max(__float_as_uint(greatest) & 0x7f800000, 32U << 23)); }
    __device__ float factor() const { return __uint_as_float(((2U * 127 + 14) << 23) - __float_as_uint(unit())); }
};
} // namespace split
#endif
