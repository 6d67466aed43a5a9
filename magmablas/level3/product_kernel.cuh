// gemm's kernel. A block owns one tile of C; mma_shapes.cuh says how large, and why.
//
// It is slow to compile, so each precision has a file that instantiates it. Other files include product.cuh.
#ifndef GABBRO_MAGMABLAS_LEVEL3_PRODUCT_KERNEL_CUH
#define GABBRO_MAGMABLAS_LEVEL3_PRODUCT_KERNEL_CUH
#include "magmablas/level3/block_product.cuh"
#include "magmablas/level3/product.cuh"
#include "magmablas/level3/split_k.cuh"
#include "magmablas/level3/tma_product.cuh"

namespace {
constexpr int SHORTEST_SLICE = 128; // below this, a slice's start and end outweigh its work
// The errors of like terms grow with their number, so a sum that is split at all takes this many idle SMs if it can.
constexpr int SLICES_FOR_ACCURACY = 8;

template <class Block, class T = typename Block::T, class Mma = typename Block::Mma>
__global__ void __launch_bounds__(Mma::THREADS, Mma::BLOCKS_PER_SM)
    product_kernel(const __grid_constant__ typename Block::Operand A, const __grid_constant__ typename Block::Operand B,
                   Output<T> out, SplitK slices)
{
    if constexpr (RUNS_HERE<Block>) {
        const Tile tile = tile_in_bands<Mma>(blockIdx.x, A.m, B.n);
        if (out.misses(tile))
            return;
        out.C += blockIdx.y * slices.size;
        const auto prefetch = [&] {
            if (tile.is_whole<Mma>() && !is_zero(out.beta))
                prefetch_to_l2<Mma::THREADS>(out.corner_of(tile), out.ld, Mma::M, Mma::N);
        };

        const span depth = slices.part_of(A.n, blockIdx.y);
        const Block block(A, B, tile.rows, tile.cols, depth, prefetch);
        update_tile(block, out, tile);
    }
}

template <class Mma> dim tile_count(mat C) { return ceil_div(C.m, Mma::M) * ceil_div(C.n, Mma::N); }

template <class Block, class T> status launch_tiles(stream *on, const Product<T> &p, Output<T> out, SplitK slices)
{
    using Mma = typename Block::Mma;
    const Grid grid = {tile_count<Mma>(p.C), Mma::THREADS, Block::SHARED_BYTES, slices.count};
    typename Block::Operand A, B;
    status result = Block::describe(p.A, &A);
    if (result.code == 0)
        result = Block::describe(p.B, &B);
    return result.code ? result : launch<product_kernel<Block>>(on, grid, A, B, out, slices);
}

template <class T> dim most_slices(const Product<T> &p, dim wanted = 1)
{
    const dim fitting = p.scratch.m / dim(sizeof(T)) / (slice_ld<T>(p.C) * p.C.n);
    return dim_max(dim_min(fitting, dim_max(p.A.n / SHORTEST_SLICE, wanted)), 1);
}

template <class Mma, class T> dim working_tiles(const Product<T> &p)
{
    const dim all = tile_count<Mma>(p.C);
    return p.part == FULL ? all : (all + ceil_div(p.C.n, Mma::N)) / 2;
}

template <template <class, bool, bool> class Kind, class Mma, class T>
status multiply_on(stream *on, const Product<T> &p)
{
    const dim slots = Mma::BLOCKS_PER_SM * card_of(on)->multiprocessors;
    const dim count = dim_min(slots / working_tiles<Mma>(p), most_slices(p, SLICES_FOR_ACCURACY));
    const dim depth = count <= 1 ? p.A.n : round_up(ceil_div(p.A.n, count), Mma::DEPTH);
    return multiply_in_slices(on, p, depth, p.scratch.data, [&](Output<T> out, SplitK slices) {
        return FOR_STORAGE(Kind, Mma, p.A, p.B, launch_tiles, on, p, out, slices);
    });
}

template <class Mmas, class T> status multiply_with(stream *on, const Product<T> &p)
{
    using Large = typename Mmas::Large;
    using Small = typename Mmas::Small;
    const bool thin = 2 * p.C.m <= Large::M || 2 * p.C.n <= Large::N;
    const bool few = working_tiles<Large>(p) * most_slices(p) < card_of(on)->multiprocessors;
    if (thin || few)
        return multiply_on<BlockProduct, Small>(on, p);
    if constexpr (std::is_same_v<Large, typename PortableMmas<T>::Large>)
        return multiply_on<BlockProduct, Large>(on, p);
    else if (loaded_arch(on) >= TmaProduct<Large, true, true>::FROM_ARCH && can_be_mapped(p.A) && can_be_mapped(p.B))
        return multiply_on<TmaProduct, Large>(on, p);
    else
        return multiply_on<BlockProduct, typename Mmas::Square>(on, p);
}

} // namespace

template <class T> status multiply(stream *on, Product<T> p)
{
    assert(!p.C.conjugated);
    if (p.C.transposed)
        p = {p.alpha,          transposed(p.B), transposed(p.A), p.beta, stored(p.C), p.pieces,
             mirrored(p.part), p.real_diagonal, p.scratch,       p.cols, p.rows};
    if (p.A.n == 0) // so that an infinite alpha makes no NaN
        p.alpha = T{};
    if constexpr (IS_SINGLE<T>)
        if (is_split(p.pieces, p.C, p.A.n))
            return multiply_in_pieces(on, p);
    return FOR_MMAS(T, on, multiply_with, on, p);
}
#endif
