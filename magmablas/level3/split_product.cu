// gemm in single precision on the tensor cores, in three launches. The first splits the smaller factor into pieces. In
// the second a block owns a tile of C. It tries FP16 pieces if those may do, and then BF16 ones, and leaves the tile
// alone if neither is accurate. The third does those tiles on the FP32 units.
#include "magmablas/level3/block_product.cuh"
#include "magmablas/level3/split/main_loop.cuh"
#include "magmablas/level3/split/pack.cuh"
#include "magmablas/level3/split/update.cuh"
#include "magmablas/level3/split_k.cuh"

namespace {
using namespace split;

// The tiles of X Y, where Y is the factor in pieces. That is C, or its transpose if C is wide.
template <class T> struct Tiling {
    static constexpr int M = SPLIT_TILE, N = SPLIT_TILE / PARTS<T>;

    dim m, n;
    bool is_transposed;
    SplitK slices;
    bool *is_left_undone; // by slice, and by the number of a tile

    INLINE dim count() const { return ceil_div(m, M) * ceil_div(n, N); }
    __device__ Tile tile(unsigned number) const { return tile_in_bands<Tiling>(number, m, n); }
    __device__ Tile in_c(Tile t) const { return is_transposed ? Tile{t.cols, t.rows} : t; }
};

template <class T, bool K_MAJOR>
__global__ void __launch_bounds__(THREADS, 1)
    split_product_kernel(View<T> X, PackedFactor Y, product_accuracy accuracy, Tiling<T> tiling, Output<T> out)
{
    if constexpr (RUNS_HERE<MainLoop<T, K_MAJOR, Fp16Scheme>>) {
        const Tile tile = tiling.tile(blockIdx.x), in_c = tiling.in_c(tile);
        const span own_rows = span_block(tile.rows.lo + threadIdx.x / WARP * WARP_ROWS, WARP_ROWS, X.m);
        const View<T> A = X.at(own_rows, tiling.slices.part_of(X.n, blockIdx.y));
        const dim column = PARTS<T> * tile.cols.lo;
        out.C += blockIdx.y * tiling.slices.size;
        const auto prefetch = [&] {
            if (tile.is_whole<Tiling<T>>() && !is_zero(out.beta))
                prefetch_to_l2<THREADS>(out.corner_of(in_c), out.ld, span_len(in_c.rows), span_len(in_c.cols));
        };
        Sums sums;
        const auto succeeds = [&](auto scheme) {
            using Scheme = decltype(scheme);
            return MainLoop<T, K_MAJOR, Scheme>(scheme, A, Y.pack_at<Scheme::HALF>(Y.slice().lo, column), sums)
                .multiply(Y.range_of(column), prefetch);
        };

        bool is_done = out.misses(in_c);
        if (!is_done) {
            is_done = (Y.fp16 && succeeds(Fp16Scheme{accuracy == THE_NORM ? 0 : 0x1p-12F})) ||
                      succeeds(Bf16Scheme<T>{int(span_len(tile.rows)), int(span_len(tile.cols)), int(A.n)});
            if (is_done)
                TileUpdate<T>{tiling.is_transposed}(sums, out, in_c);
        }
        if (threadIdx.x == 0)
            tiling.is_left_undone[blockIdx.y * gridDim.x + blockIdx.x] = !is_done;
    }
}

// It seldom has any work, so it has few blocks, which take the tiles in turn. Each does the part blockIdx.y of them.
template <class Block, class T = typename Block::T, class Mma = typename Block::Mma>
__global__ void __launch_bounds__(Mma::THREADS, Mma::BLOCKS_PER_SM)
    undone_tiles_kernel(View<T> A, View<T> B, Tiling<T> tiling, Output<T> out)
{
    const unsigned tiles = tiling.count(), all = tiles * tiling.slices.count;
    bool has_work = false;
    for (dim number = blockIdx.x + threadIdx.x * gridDim.x; number < all; number += Mma::THREADS * gridDim.x)
        has_work |= tiling.is_left_undone[number];
    if (!__syncthreads_or(has_work))
        return;

    const dim parts_down = (tiling.is_transposed ? tiling.N : tiling.M) / Mma::M;
    for (unsigned number = blockIdx.x; number < all; number += gridDim.x) {
        const Tile tile = tiling.in_c(tiling.tile(number % tiles));
        const dim i = tile.rows.lo + blockIdx.y % parts_down * Mma::M,
                  j = tile.cols.lo + blockIdx.y / parts_down * Mma::N;
        const Tile part = {span_block(i, Mma::M, tile.rows.hi), span_block(j, Mma::N, tile.cols.hi)};
        if (!tiling.is_left_undone[number] || i >= tile.rows.hi || j >= tile.cols.hi || out.misses(part))
            continue;
        const span depth = tiling.slices.part_of(A.n, number / tiles);
        Output<T> of_slice = out;
        of_slice.C += number / tiles * tiling.slices.size;
        update_tile(Block(A.at(part.rows, depth), B.at(depth, part.cols)), of_slice, part);
        __syncthreads();
    }
}

template <class Block, class T>
status launch_undone_tiles(stream *on, const Product<T> &p, Tiling<T> tiling, Output<T> out)
{
    using Mma = typename Block::Mma;
    constexpr int PARTS_OF_A_TILE = Tiling<T>::M * Tiling<T>::N / (Mma::M * Mma::N);
    const dim blocks = ceil_div(Mma::BLOCKS_PER_SM * card_of(on)->multiprocessors, PARTS_OF_A_TILE);
    const Grid grid = {dim_min(tiling.count() * tiling.slices.count, blocks), Mma::THREADS, Block::SHARED_BYTES,
                       PARTS_OF_A_TILE};
    return launch<undone_tiles_kernel<Block>>(on, grid, view<T>(p.A), view<T>(p.B), tiling, out);
}

// The real depth of the slices whose waves of blocks end soonest. Starting and ending a block takes as long as some
// depth does, and so does adding the slices.
dim fastest_slice_depth(const stream *on, dim tiles, dim depth, dim most_slices)
{
    constexpr dim OF_A_BLOCK = 192, OF_ADDING = 256;
    const auto slice_depth = [&](dim count) { return round_up(ceil_div(depth, count), SPLIT_DEPTH); };
    const auto time = [&](dim count) {
        const dim waves = ceil_div(count * tiles, card_of(on)->multiprocessors);
        return waves * (slice_depth(count) + OF_A_BLOCK) + (count > 1 ? OF_ADDING : 0);
    };
    dim best = 1;
    for (dim count = 2; count <= most_slices; count++)
        best = time(count) < time(best) ? count : best;
    return slice_depth(best);
}

template <class T> status multiply_in_one_pass(stream *on, const Product<T> &p)
{
    const bool is_wide = p.C.m < p.C.n, tries_fp16 = p.pieces.accuracy != EACH_ELEMENT;
    const mat X = is_wide ? transposed(p.B) : p.A, Y = is_wide ? transposed(p.A) : p.B;
    const piece_layout layout = piece_layout_of(p.C, X.n, p.pieces.accuracy);
    char *const buffer = (char *)p.pieces.bytes.data;
    const dim depth = round_up(PARTS<T> * X.n, SPLIT_DEPTH), strips = split_strips(p.C);
    const dim working_tiles = split_tiles(p.C) - (p.part == FULL ? 0 : strips * (strips / PARTS<T> - 1) / 2);
    const PackedFactor packed = {(Pack<Half::BF16> *)(buffer + layout.bf16),
                                 tries_fp16 ? (Pack<Half::FP16> *)(buffer + layout.fp16) : nullptr,
                                 (Range *)(buffer + layout.ranges),
                                 strips * SPLIT_TILE,
                                 depth,
                                 fastest_slice_depth(on, working_tiles, depth, layout.most_slices)};

    const auto multiply = [&](Output<T> out, SplitK slices) {
        const Tiling<T> tiling = {X.m, Y.n, is_wide, slices, (bool *)(buffer + layout.verdicts)};
        const size_t shared_bytes = tries_fp16 ? sizeof(Stages<Half::FP16>) : sizeof(Stages<Half::BF16>);
        const Grid grid = {tiling.count(), THREADS, shared_bytes, slices.count};
        const auto launch_tiles = [&](auto k_major) {
            return launch<split_product_kernel<T, k_major>>(on, grid, view<T>(X), packed, p.pieces.accuracy, tiling,
                                                            out);
        };
        status result = launch_packing<T>(on, Y, X.conjugated, packed);
        if (result.code == 0)
            result = X.transposed ? launch_tiles(std::true_type{}) : launch_tiles(std::false_type{});
        using Native = typename PortableMmas<T>::Square;
        return result.code ? result
                           : FOR_STORAGE(BlockProduct, Native, p.A, p.B, launch_undone_tiles, on, p, tiling, out);
    };
    return multiply_in_slices(on, p, packed.slice_depth / PARTS<T>, buffer + layout.partial_sums, multiply);
}
} // namespace

// The passes divide the inner dimension evenly.
template <class T> status multiply_in_pieces(stream *on, const Product<T> &p)
{
    dim depth = p.A.n;
    for (dim passes = 2; piece_layout_of(p.C, depth, p.pieces.accuracy).end > p.pieces.bytes.m; passes++)
        depth = round_up(ceil_div(p.A.n, passes), SPLIT_DEPTH / PARTS<T>);
    status result = success();
    for (dim k = 0; k < p.A.n && result.code == 0; k += depth) {
        Product<T> pass = p;
        pass.A = cols_of(p.A, span_block(k, depth, p.A.n));
        pass.B = rows_of(p.B, span_block(k, depth, p.A.n));
        pass.beta = k == 0 ? p.beta : number<T>(1);
        result = multiply_in_one_pass(on, pass);
    }
    return result;
}

template status multiply_in_pieces(stream *, const Product<float> &);
template status multiply_in_pieces(stream *, const Product<Complex<float>> &);
