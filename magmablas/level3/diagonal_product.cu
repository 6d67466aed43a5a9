// gemm in place with a block diagonal matrix. A thread block owns one tile of C. The tile is as tall as a diagonal
// block, so its owner is the only one to read it, and has read all of it before it writes.
// Cards with FP64 tensor cores have a faster way to do its one job, so it uses plain multiply-adds.
#include "magmablas/level3/block_product.cuh"
#include "magmablas/level3/product_output.cuh"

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

template <class T> status diagonal_product(stream *on, const diagonal_product_args &p)
{
    using Mma = typename PortableMmas<T>::Large;
    using Block = BlockProduct<Mma, false, true>;
    const Grid grid = {p.blocks.count * ceil_div(p.C.n, Mma::N), Mma::THREADS, Block::SHARED_BYTES};
    assert(p.blocks.granule <= Mma::M && p.blocks.count == granules_in(p.blocks));
    const Output<T> out = {number<T>(1), T{}, (T *)p.C.data, p.C.ld, FULL, false};
    typename Block::Operand D, B;
    status result = Block::describe(p.D, &D);
    if (result.code == 0)
        result = Block::describe(p.C, &B);
    return result.code ? result : launch<diagonal_kernel<Block>>(on, grid, D, B, out, p.blocks);
}
} // namespace

status cuda_diagonal_product(stream *on, const diagonal_product_args *p)
{
    return FOR_TYPE(p->C.type, diagonal_product, on, *p);
}
