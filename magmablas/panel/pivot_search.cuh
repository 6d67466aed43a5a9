// The searches for an LU leaf's pivot, in a block and among the blocks' offers, and its inverse. Each has a quick form
// for the usual case, and an exact one for ties and for the ends of the range.
#ifndef GABBRO_MAGMABLAS_PANEL_PIVOT_SEARCH_CUH
#define GABBRO_MAGMABLAS_PANEL_PIVOT_SEARCH_CUH
#include "magmablas/common/division.cuh"
#include "magmablas/panel/pivot_exchange.cuh"

// The leading bits of a size, which order as it does.
template <class T> __device__ unsigned rough_size(T x)
{
    const Real<T> size = IS_COMPLEX<T> ? abs1(x) : real_part(x);
    unsigned words[sizeof size / sizeof(unsigned)];
    memcpy(words, &size, sizeof size);
    return words[!IS_SINGLE<T>] << 1;
}

// A quick search for the largest of some numbered sizes. The number replaces the last bits of a rough size, so one
// maximum finds it. A second maximum counts backwards, and finds the same one unless only an exact search can decide.
struct alignas(8) RoughMaximum {
    static constexpr unsigned NUMBERS = LEAF_ROWS_PER_BLOCK - 1;
    unsigned forwards, backwards;

    __device__ void include(unsigned size, unsigned number, bool takes_part = true)
    {
        const unsigned key = (size & ~NUMBERS) | number;
        forwards = max(forwards, takes_part ? key : 0);
        backwards = max(backwards, takes_part ? key ^ NUMBERS : 0);
    }
    __device__ RoughMaximum in_warp() const { return {largest_in_warp(forwards), largest_in_warp(backwards)}; }
    __device__ bool is_tie() const { return (forwards & NUMBERS) + (backwards & NUMBERS) > NUMBERS; }
    __device__ unsigned number() const { return forwards & NUMBERS; }
};

struct BlockSearch {
    Candidate of_warp[LEAF_WARPS];
    unsigned numbers[LEAF_WARPS];
};

// The number that goes with the best candidate of the block's threads.
__device__ inline unsigned best_in_block(Candidate own, unsigned number, BlockSearch &search)
{
    const int warp = threadIdx.x / WARP, lane = threadIdx.x % WARP;
    if (lane == best_lane(own)) {
        search.of_warp[warp] = own;
        search.numbers[warp] = number;
    }
    __syncthreads();
    return search.numbers[best_lane(search.of_warp[lane % LEAF_WARPS], lane < LEAF_WARPS)];
}

// The block with the best offer. A whole warp calls this.
template <class Exchange> __device__ int best_block(const Exchange &exchange, Round round)
{
    Candidate own = NO_CANDIDATE;
    int best = 0;
#pragma unroll 1
    for (int block = threadIdx.x % WARP; block < gridDim.x; block += WARP) {
        const Candidate other = exchange.offer(round, block).as_candidate();
        own = better(own, other);
        best = own.row == other.row ? block : best;
    }
    return from_lane(best, best_lane(own));
}

// `inverse` with no branch, for a size that is far from the ends of the range.
__device__ inline double quick_inverse(double x)
{
    const double close = inverse_of_normal(x);
    return fma(fma(-x, close, 1.0), close, close);
}
__device__ inline float quick_inverse(float x) { return float(inverse_of_normal(x)); }
__device__ inline Complex<float> quick_inverse(Complex<float> x)
{
    const double scale = inverse_of_normal(squared(Complex<double>{x.re, x.im}));
    return {float(x.re * scale), float(-x.im * scale)};
}
__device__ inline Complex<double> quick_inverse(Complex<double> x)
{
    const bool wide = fabs(x.re) >= fabs(x.im);
    const double larger = wide ? x.re : x.im, smaller = wide ? x.im : x.re;
    const double ratio = branchless_quotient(smaller, larger), scale = quick_inverse(fma(smaller, ratio, larger));
    return wide ? Complex<double>{scale, -ratio * scale} : Complex<double>{ratio * scale, -scale};
}
template <class T> __device__ bool has_quick_inverse(unsigned rough_size)
{
    constexpr unsigned MARGIN = IS_SINGLE<T> ? 8 << 24 : 64 << 21; // in the exponent
    return rough_size - MARGIN < 0 - 2 * MARGIN;
}

template <class T> __device__ Divisor<T> divisor_for(T pivot)
{
    return Divisor<T>::of(is_zero(pivot) ? number<T>(1) : pivot);
}
#endif
