// Recursive trsm and trmm. A large triangle is split in two, which puts most of the work in gemm. For a small one a
// block owns a strip of B; see triangular_strip.cuh.
#ifndef GABBRO_MAGMABLAS_LEVEL3_TRIANGULAR_KERNEL_CUH
#define GABBRO_MAGMABLAS_LEVEL3_TRIANGULAR_KERNEL_CUH
#include "magmablas/level3/product.cuh"
#include "magmablas/level3/triangular_strip.cuh"

extern "C" {
#include "magmablas/level3/launchers.h"
}

namespace {
template <class Block, class T = typename Block::T, class Mma = typename Block::Mma>
__global__ void __launch_bounds__(Mma::THREADS, 2) strip_kernel(TriangularProblem<T, View<T>> p)
{
    if constexpr (RUNS_HERE<Mma>)
        do_strip<Block>(p, blockIdx.x);
}

template <class Block, class T> status launch_strips_of(stream *on, const TriangularProblem<T, mat> &p)
{
    using Mma = typename Block::Mma;
    const Grid grid = {ceil_div(p.B.n, Mma::N), Mma::THREADS, sizeof(StripShared<Block>)};
    return launch<strip_kernel<Block>>(
        on, grid, TriangularProblem<T, View<T>>{p.solve, p.lower, p.unit, p.alpha, view<T>(p.A), view<T>(p.B)});
}

template <class Mmas, class T> status launch_strips(stream *on, const TriangularProblem<T, mat> &p)
{
    return FOR_STORAGE(BlockProduct, typename Mmas::Small, p.A, p.B, launch_strips_of, on, p);
}

template <class T>
status recurse(stream *on, dim largest_block, piece_buffer pieces, const TriangularProblem<T, mat> &p)
{
    const dim n = p.A.n;
    if (n <= largest_block)
        return FOR_MMAS(T, on, launch_strips, on, p);
    const span top = {0, ceil_div(n, largest_block) / 2 * largest_block}, bottom = {top.hi, n};
    const span source = p.lower ? top : bottom, target = p.lower ? bottom : top; // of the block off the diagonal
    const auto half = [&](span k, T alpha) {
        return recurse<T>(on, largest_block, pieces, {p.solve, p.lower, p.unit, alpha, at(p.A, k, k), rows_of(p.B, k)});
    };
    const T one = number<T>(1);
    status result = half(p.solve ? source : target, p.alpha);
    if (result.code == 0)
        result = multiply<T>(on, {p.solve ? -one : p.alpha, at(p.A, target, source), rows_of(p.B, source),
                                  p.solve ? p.alpha : one, rows_of(p.B, target), pieces});
    return result.code ? result : p.solve ? half(target, one) : half(source, p.alpha);
}
} // namespace

template <class T> status triangular(stream *on, const triangular_args &p)
{
    const bool left = p.side == LEFT;
    return recurse<T>(on, p.largest_block, p.pieces,
                      {p.solve, (p.uplo == LOWER) == left, p.diag == UNIT, typed<T>(p.alpha),
                       left ? p.T : transposed(p.T), left ? p.B : transposed(p.B)});
}

// The kernels are slow to compile, so triangular_complex.cu has half of them.
extern template status triangular<Complex<float>>(stream *, const triangular_args &);
extern template status triangular<Complex<double>>(stream *, const triangular_args &);
#endif
