// The products of one level of divide and conquer, for all members. A thread block owns a tile of one child's rows.
#include "magmablas/batched/members.cuh"
#include "magmablas/level3/block_product.cuh"
#include "magmablas/level3/product_output.cuh"

extern "C" {
#include "ops/eigen/args.h"
}

namespace {
template <class Block, class T = typename Block::T, class Mma = typename Block::Mma>
__global__ void __launch_bounds__(Mma::THREADS, Mma::BLOCKS_PER_SM)
    product_kernel(dim first, merge_product_args p, unsigned down, unsigned across)
{
    if constexpr (RUNS_HERE<Mma>) {
        const dim number = first + blockIdx.y;
        const View<T> C = member<T>(p.C, number);
        const child_product k = product_of_child(C.m, C.n, p.parents, blockIdx.x / across / down);
        const Tile tile = {span_block(k.rows.lo + dim(blockIdx.x / across % down) * Mma::M, Mma::M, k.rows.hi),
                           span_block(dim(blockIdx.x % across) * Mma::N, Mma::N, k.cols.hi)};
        if (tile.rows.lo >= k.rows.hi || tile.cols.lo >= k.cols.hi)
            return;
        const Block block(
            member<T>(p.Q, number), member<T>(p.M, number), tile.rows, tile.cols, span_less(k.rows, k.rows.lo), [] {},
            k.rows.lo);
        update_tile(block, Output<T>{1, 0, C.data, C.col_step, FULL, false}, tile);
    }
}

template <class Mmas> status multiply_with(stream *on, const merge_product_args &p)
{
    using Mma = typename Mmas::Square;
    using Block = BlockProduct<Mma, false, true>;
    const unsigned down = ceil_div(longest_block(merge_level(p.C.shape.m, 2 * p.parents)), Mma::M),
                   across = ceil_div(p.C.shape.n, Mma::N);
    const Grid grid = {2 * p.parents * down * across, Mma::THREADS, Block::SHARED_BYTES};
    return launch_members<product_kernel<Block>>(on, p.C.count, grid, p, down, across);
}
} // namespace

status cuda_merge_product(stream *on, const merge_product_args *p)
{
    return is_single(p->C.shape.type) ? multiply_with<PortableMmas<float>>(on, *p)
                                      : FOR_MMAS(double, on, multiply_with, on, *p);
}
