// Splits B into packs. A complex row of A acts as the real one [re im ...], and an element of B as [re im; -im re].
#ifndef GABBRO_MAGMABLAS_LEVEL3_SPLIT_PACK_CUH
#define GABBRO_MAGMABLAS_LEVEL3_SPLIT_PACK_CUH
#include "magmablas/level3/split/pieces.cuh"

namespace split {
constexpr int MOST_PACKING_WARPS = 32;

// All depths here count real numbers, and are multiples of SPLIT_DEPTH.
struct PackedFactor {
    Pack<Half::BF16> *bf16; // those of a strip of columns lie side by side
    Pack<Half::FP16> *fp16; // likewise, or null
    Range *ranges;          // of each column, in each slice
    dim columns, depth, slice_depth;

    __device__ span slice() const { return span_block(blockIdx.y * slice_depth, slice_depth, depth); }
    __device__ Range *range_of(dim column) const { return ranges + blockIdx.y * columns + column; }

    template <Half HALF> __device__ Pack<HALF> *pack_at(dim k, dim column) const
    {
        const dim number = (column / SPLIT_TILE * depth + k) / RUN<HALF>;
        if constexpr (HALF == Half::BF16)
            return bf16 + number;
        else
            return fp16 + number;
    }
};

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

// Four lanes share a column, and the warps take turns along its slice. Returns the range of this thread's part.
template <Half HALF, class T>
__device__ __forceinline__ Range pack_column(const View<T> &B, bool conjugates_a, const PackedFactor &packed,
                                             dim column, float scale)
{
    constexpr int PAIRS = SPLIT_DEPTH / 8;
    const unsigned lane = threadIdx.x % WARP, j = column % SPLIT_TILE / MMA_COLUMNS;
    const span slice = packed.slice();
    Range range = {};
    for (dim top = slice.lo + threadIdx.x / WARP * SPLIT_DEPTH; top < slice.hi;
         top += blockDim.x / WARP * SPLIT_DEPTH) {
        Pair pairs[PAIRS];
#pragma unroll
        for (int p = 0; p < PAIRS; p++)
            pairs[p] = pair_of(B, top / 2 + 4 * p + lane % 4, column, conjugates_a) * scale;
        Pack<HALF> *const packs = packed.pack_at<HALF>(top, column);
#pragma unroll
        for (int p = 0; p < PAIRS; p++) {
            Pack<HALF> &pack = packs[p / 2 / MMAS_DEEP<HALF>];
            range.include(pairs[p]);
#pragma unroll
            for (int piece = 0; piece < PIECES<HALF>; piece++)
                pack.tiles[pack.tile_of(piece, p / 2 % MMAS_DEEP<HALF>)][j][p % 2][lane] = take_piece<HALF>(pairs[p]);
        }
    }
    return range;
}

// A block owns a few columns in the slice blockIdx.y. Their BF16 pieces come first, since the scaling of the FP16 ones
// needs their ranges.
template <class T>
__global__ void __launch_bounds__(MOST_PACKING_WARPS *WARP)
    pack_kernel(View<T> B, bool conjugates_a, PackedFactor packed)
{
    auto &of_threads = *shared_memory<Range[MOST_PACKING_WARPS][MMA_COLUMNS][4]>();
    const unsigned own = threadIdx.x % WARP / 4;
    const dim column = dim(blockIdx.x) * MMA_COLUMNS + own;
    of_threads[threadIdx.x / WARP][own][threadIdx.x % 4] = pack_column<Half::BF16>(B, conjugates_a, packed, column, 1);
    __syncthreads();

    Range range = {};
    for (unsigned warp = 0; warp < blockDim.x / WARP; warp++)
        range.include(of_threads[warp][own][threadIdx.x % 4]);
    for (int apart = 1; apart < 4; apart *= 2)
        range.include(Range{from_partner(range.greatest_bits, apart), from_partner(range.negated_least_bits, apart)});
    if (threadIdx.x == 4 * own)
        *packed.range_of(column) = range;
    if (packed.fp16)
        pack_column<Half::FP16>(B, conjugates_a, packed, column, Scaling{range.greatest()}.factor());
}

template <class T> status launch_packing(stream *on, mat B, bool conjugates_a, const PackedFactor &packed)
{
    const int threads = WARP * dim_min(packed.slice_depth / SPLIT_DEPTH, MOST_PACKING_WARPS);
    const Grid grid = {packed.columns / MMA_COLUMNS, threads, threads * sizeof(Range),
                       int(ceil_div(packed.depth, packed.slice_depth))};
    return launch<pack_kernel<T>>(on, grid, view<T>(B), conjugates_a, packed);
}
} // namespace split
#endif
