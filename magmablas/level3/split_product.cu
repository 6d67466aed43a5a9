// gemm in single precision on the BF16 tensor cores, in three launches. The first splits the smaller factor into
// pieces. In the second a block owns a tile of C, and leaves it alone if the range of its factors rules out an accurate
// result. The third does those tiles on the FP32 units.
#include "magmablas/level3/block_product.cuh"
#include "magmablas/level3/product.cuh"
#include "magmablas/level3/product_output.cuh"
#include "magmablas/level3/split/main_loop.cuh"

namespace {
using namespace split;

// The tiles of X Y, where Y is the factor in pieces. That is C, or its transpose if C is wide.
template <class T> struct Tiling {
    static constexpr int M = WARPS * WARP_ROWS, N = PACK_COLUMNS / PARTS<T>;
    static_assert(M == PACK_COLUMNS, "verdict_bytes counts such tiles");

    dim m, n;
    bool is_transposed;
    bool *is_left_undone; // by the number of a tile

    INLINE dim count() const { return ceil_div(m, M) * ceil_div(n, N); }
    __device__ Tile tile(unsigned number) const { return tile_in_bands<Tiling>(number, m, n); }
    __device__ Tile in_c(Tile t) const { return is_transposed ? Tile{t.cols, t.rows} : t; }
    __device__ int height_in_c() const { return is_transposed ? N : M; }
};

// The sums go through shared memory, so that a warp updates neighbours in C whatever its orientation and alignment.
template <class Loop, class T>
__device__ __forceinline__ void update_from_shared(const Loop &loop, const Tiling<T> &tiling, const Output<T> &out,
                                                   Tile tile)
{
    constexpr int ELEMENTS = Tiling<T>::M * Tiling<T>::N, EACH = ELEMENTS / THREADS, PADDING = 4;
    const int height = tiling.height_in_c(), ld = height + PADDING;
    T *const sums = shared_memory<T>();
    loop.for_each_sum([&](int i, int j, T sum) { sums[tiling.is_transposed ? j + i * ld : i + j * ld] = sum; });
    __syncthreads();

    const int i = threadIdx.x % height, first = threadIdx.x / height, apart = THREADS / height;
    if (span_len(tile.rows) * span_len(tile.cols) == ELEMENTS && (out.part == FULL || !out.meets_diagonal(tile))) {
        T *const c = out.corner_of(tile) + i + first * out.ld;
        T old[EACH] = {};
#pragma unroll
        for (int at = 0; at < EACH; at++)
            if (!is_zero(out.beta))
                old[at] = c[at * apart * out.ld];
#pragma unroll
        for (int at = 0; at < EACH; at++)
            c[at * apart * out.ld] = multiply_add(out.alpha, sums[i + (first + at * apart) * ld], out.beta * old[at]);
    } else if (i < span_len(tile.rows)) {
#pragma unroll 4
        for (int j = first; j < span_len(tile.cols); j += apart)
            if (out.holds(tile.rows.lo + i, tile.cols.lo + j))
                out.update(tile.rows.lo + i, tile.cols.lo + j, sums[i + j * ld]);
    }
}

template <class T, bool K_MAJOR>
__global__ void __launch_bounds__(THREADS, 1)
    split_product_kernel(View<T> X, const Pack *packs, unsigned steps, Tiling<T> tiling, Output<T> out)
{
    if constexpr (RUNS_HERE<MainLoop<T, K_MAJOR>>) {
        const Tile tile = tiling.tile(blockIdx.x), in_c = tiling.in_c(tile);
        bool is_inaccurate = false;
        if (!out.misses(in_c)) {
            if (tile.is_whole<Tiling<T>>() && !is_zero(out.beta))
                prefetch_to_l2<THREADS>(out.corner_of(in_c), out.ld, span_len(in_c.rows), span_len(in_c.cols));
            const span rows = span_block(tile.rows.lo + threadIdx.x / WARP * WARP_ROWS, WARP_ROWS, X.m);
            const MainLoop<T, K_MAJOR> loop(X.at(rows, span_of(0, X.n)), packs + tile.cols.lo / tiling.N * steps);
            is_inaccurate = __syncthreads_or(!loop.is_accurate(span_len(tile.rows), span_len(tile.cols)));
            if (!is_inaccurate)
                update_from_shared(loop, tiling, out, in_c);
        }
        if (threadIdx.x == 0)
            tiling.is_left_undone[blockIdx.x] = is_inaccurate;
    }
}

// It seldom has any work, so it has few blocks, which take the tiles in turn. Each does the part blockIdx.y of them.
template <class Block, class T = typename Block::T, class Mma = typename Block::Mma>
__global__ void __launch_bounds__(Mma::THREADS, Mma::BLOCKS_PER_SM)
    undone_tiles_kernel(View<T> A, View<T> B, Tiling<T> tiling, Output<T> out)
{
    bool has_work = false;
    for (dim number = blockIdx.x + threadIdx.x * gridDim.x; number < tiling.count(); number += Mma::THREADS * gridDim.x)
        has_work |= tiling.is_left_undone[number];
    if (!__syncthreads_or(has_work))
        return;

    const dim parts_down = tiling.height_in_c() / Mma::M;
    for (unsigned number = blockIdx.x; number < tiling.count(); number += gridDim.x) {
        const Tile tile = tiling.in_c(tiling.tile(number));
        const dim i = tile.rows.lo + blockIdx.y % parts_down * Mma::M,
                  j = tile.cols.lo + blockIdx.y / parts_down * Mma::N;
        const Tile part = {span_block(i, Mma::M, tile.rows.hi), span_block(j, Mma::N, tile.cols.hi)};
        if (!tiling.is_left_undone[number] || i >= tile.rows.hi || j >= tile.cols.hi || out.misses(part))
            continue;
        const span depth = {0, A.n};
        update_tile(Block(A.at(part.rows, depth), B.at(depth, part.cols)), out, part);
        __syncthreads();
    }
}

template <class Block, class T> status launch_undone_tiles(stream *on, const Product<T> &p, Tiling<T> tiling)
{
    using Mma = typename Block::Mma;
    constexpr int PARTS_OF_A_TILE = Tiling<T>::M * Tiling<T>::N / (Mma::M * Mma::N);
    const dim blocks = ceil_div(Mma::BLOCKS_PER_SM * card_of(on)->multiprocessors, PARTS_OF_A_TILE);
    const Grid grid = {dim_min(tiling.count(), blocks), Mma::THREADS, Block::SHARED_BYTES, PARTS_OF_A_TILE};
    return launch<undone_tiles_kernel<Block>>(on, grid, view<T>(p.A), view<T>(p.B), tiling, output_of(p));
}

template <class T> status multiply_in_one_pass(stream *on, const Product<T> &p)
{
    const bool is_wide = p.C.m < p.C.n;
    const mat X = is_wide ? transposed(p.B) : p.A, Y = is_wide ? transposed(p.A) : p.B;
    const Tiling<T> tiling = {X.m, Y.n, is_wide, (bool *)p.pieces.bytes.data};
    Pack *const packs = (Pack *)mat_address(p.pieces.bytes, verdict_bytes(p.C), 0);
    const unsigned steps = ceil_div(PARTS<T> * X.n, PACK_DEPTH);
    const Grid tiles = {tiling.count(), THREADS, sizeof(Stages)};

    status result =
        launch<pack_kernel<T>>(on, {pack_strips(p.C) * steps, THREADS}, view<T>(Y), X.conjugated, packs, steps);
    if (result.code == 0)
        result =
            X.transposed
                ? launch<split_product_kernel<T, true>>(on, tiles, view<T>(X), packs, steps, tiling, output_of(p))
                : launch<split_product_kernel<T, false>>(on, tiles, view<T>(X), packs, steps, tiling, output_of(p));
    using Native = typename PortableMmas<T>::Square;
    return result.code ? result : FOR_STORAGE(BlockProduct, Native, p.A, p.B, launch_undone_tiles, on, p, tiling);
}
} // namespace

// The passes divide the inner dimension evenly.
template <class T> status multiply_in_pieces(stream *on, const Product<T> &p)
{
    constexpr dim STEP = PACK_DEPTH / PARTS<T>;
    const dim most_steps = (p.pieces.bytes.m - verdict_bytes(p.C)) / (pack_strips(p.C) * PACK_BYTES);
    const dim steps = ceil_div(p.A.n, STEP), depth = STEP * ceil_div(steps, ceil_div(steps, most_steps));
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
