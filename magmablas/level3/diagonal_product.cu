// gemm in place with a block diagonal matrix. A thread block owns one tile of C. The tile is as tall as a diagonal
// block, so its owner is the only one to read it, and has read all of it before it writes.
#include "magmablas/level3/block_product.cuh"
#include "magmablas/level3/product_output.cuh"
#include "magmablas/level3/tma_product.cuh"

extern "C" {
#include "ops/level3/args.h"
}

namespace {
// Neighbouring blocks go across C, so that they share their part of D.
template <class Block, class T = typename Block::T, class Mma = typename Block::Mma>
__global__ void __launch_bounds__(Mma::THREADS, Mma::BLOCKS_PER_SM)
    diagonal_kernel(const __grid_constant__ typename Block::Operand D,
                    const __grid_constant__ typename Block::Operand B, Output<T> out, partition blocks)
{
    if constexpr (RUNS_HERE<Mma>) {
        const unsigned across = ceil_div(B.n, Mma::N);
        const span rows = span_block(blockIdx.x / across * blocks.granule, blocks.granule, blocks.n);
        const Tile tile = {rows, span_block(dim(blockIdx.x % across) * Mma::N, Mma::N, B.n)};
        const Block block(
            D, B, tile.rows, tile.cols, span_of(0, span_len(rows)), [] {}, rows.lo);
        update_tile(block, out, tile);
    }
}

template <class Block, class T = typename Block::T> status launch_tiles(stream *on, const diagonal_product_args &p)
{
    using Mma = typename Block::Mma;
    const Grid grid = {p.blocks.count * ceil_div(p.C.n, Mma::N), Mma::THREADS, Block::SHARED_BYTES};
    assert(p.blocks.granule <= Mma::M && p.blocks.count == granules_in(p.blocks));
    const Output<T> out = {number<T>(1), T{}, (T *)p.C.data, p.C.ld, FULL, false};
    typename Block::Operand D, B;
    status result = Block::describe(p.D, &D);
    if (result.code == 0)
        result = Block::describe(p.C, &B);
    return result.code ? result : launch<diagonal_kernel<Block>>(on, grid, D, B, out, p.blocks);
}

template <class Mmas> status multiply_with(stream *on, const diagonal_product_args &p)
{
    using Large = typename Mmas::Large;
    if constexpr (Large::FROM_ARCH < 900)
        return launch_tiles<BlockProduct<Large, false, true>>(on, p);
    else
        return launch_tiles<TmaProduct<Large, false, true>>(on, p);
}

template <class T> status diagonal_product(stream *on, const diagonal_product_args &p)
{
    return FOR_MMAS(T, on, multiply_with, on, p);
}
} // namespace

status cuda_diagonal_product(stream *on, const diagonal_product_args *p)
{
    return FOR_TYPE(p->C.type, diagonal_product, on, *p);
}
