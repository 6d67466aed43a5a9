// Batched gemm. A block owns a tile of one member's C. Where that tile would be mostly empty, a thread
// owns an element instead, or a warp does if the sum is long and A is K-major.
#ifndef GABBRO_MAGMABLAS_BATCHED_PRODUCT_KERNEL_CUH
#define GABBRO_MAGMABLAS_BATCHED_PRODUCT_KERNEL_CUH
#include "magmablas/batched/square_tiles.cuh"

namespace {
template <class T> struct Products {
    mat_part part;
    T alpha, beta;
    batch A, B, C;
    bool real_diagonal;
};

template <class T> struct OneProduct {
    View<T> A, B, C;
    dim depth;
    Output<T> out;

    __device__ OneProduct(const Products<T> &p, dim i)
        : A(member<T>(p.A, i)), B(member<T>(p.B, i)), C(member<T>(p.C, i)),
          depth(dim_min(A.n, B.m)), out{depth > 0 ? p.alpha : T{}, p.beta, C.data, C.col_step, p.part, p.real_diagonal}
    {
    }
};

template <class Block, class T = typename Block::T, class Mma = typename Block::Mma>
__global__ void __launch_bounds__(Mma::THREADS, Mma::BLOCKS_PER_SM) tile_kernel(dim first, Products<T> all)
{
    if constexpr (RUNS_HERE<Mma>) {
        const OneProduct<T> p(all, first + blockIdx.y);
        const unsigned down = ceil_div(all.C.shape.m, Mma::M);
        const Tile tile = {span_block(dim(blockIdx.x % down) * Mma::M, Mma::M, p.C.m),
                           span_block(dim(blockIdx.x / down) * Mma::N, Mma::N, p.C.n)};
        if (!p.C.holds(tile.rows.lo, tile.cols.lo))
            return;
        const auto prefetch = [&] { prefetch_tile<Mma>(p.out, tile); };
        update_square(Block(p.A, p.B, tile.rows, tile.cols, span_of(0, p.depth), prefetch), p.out, tile);
    }
}

template <class Block, class T> status launch_tiles(stream *on, const Products<T> &p)
{
    using Mma = typename Block::Mma;
    const dim tiles = ceil_div(p.C.shape.m, Mma::M) * ceil_div(p.C.shape.n, Mma::N);
    return launch_members<tile_kernel<Block>>(on, p.C.count, {tiles, Mma::THREADS, Block::SHARED_BYTES}, p);
}

template <class Mmas, class T> status multiply_tiles(stream *on, const Products<T> &p)
{
    // In c this kernel fits the registers of a fourth block on an SM, which the other products would not.
    using Square =
        std::conditional_t<std::is_same_v<T, Complex<float>>, CudaCoreMma<T, 64, 64, 8, 4, 4>, typename Mmas::Square>;
    return prefers_small_tiles(p.C.shape)
               ? FOR_STORAGE(BlockProduct, SmallSquare<Mmas>, p.A.shape, p.B.shape, launch_tiles, on, p)
               : FOR_STORAGE(BlockProduct, Square, p.A.shape, p.B.shape, launch_tiles, on, p);
}

template <class T> status multiply_elements(stream *on, const Products<T> &all)
{
    const dim m = all.C.shape.m, lanes = all.A.shape.transposed && all.A.shape.n >= 2 * WARP ? WARP : 1;
    return for_each_index(on, all.C.count, m * all.C.shape.n * lanes, [=] __device__(dim number, dim at) {
        const OneProduct<T> p(all, number);
        const dim element = lanes > 1 ? at / WARP : at, lane = lanes > 1 ? at % WARP : 0;
        const dim j = element / m, i = element - j * m;
        if (!p.C.holds(i, j) || !p.out.holds(i, j))
            return;
        T sum = {};
#pragma unroll 8
        for (dim k = lane; k < (is_zero(all.alpha) ? 0 : p.depth); k += lanes)
            sum = multiply_add(p.A.get(i, k), p.B.get(k, j), sum);
        sum = lanes > 1 ? warp_sum(sum) : sum;
        if (lane == 0)
            p.out.update(i, j, sum);
    });
}

template <class T> Products<T> products_of(const batch_product_args &p)
{
    return {p.part, typed<T>(p.alpha), typed<T>(p.beta), p.A, p.B, p.C, p.real_diagonal};
}
} // namespace

template <class T> status product(stream *on, const batch_product_args &p)
{
    const bool is_thin = p.C.shape.n == 1 || is_tiny(p.C.shape) || p.part != FULL; // a triangle is only scaled
    return is_thin ? multiply_elements(on, products_of<T>(p))
                   : FOR_SQUARES(T, on, multiply_tiles, on, products_of<T>(p));
}

// The kernels are slow to compile, so product_complex.cu has half of them.
extern template status product<Complex<float>>(stream *, const batch_product_args &);
extern template status product<Complex<double>>(stream *, const batch_product_args &);
#endif
