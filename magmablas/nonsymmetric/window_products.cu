// The products that end a round of a QR sweep, in place. A block owns a strip of the rows to the right of a window, or
// of the columns above it or in Z. The strip is as wide as the window, so its owner has read all of it before it
// writes.
#include "magmablas/level3/block_product.cuh"
#include "magmablas/nonsymmetric/rounds.cuh"

namespace {
template <class T>
using OnCudaCores =
    CudaCoreMma<T, WIDEST_SWEEP_WINDOW, 16 * std::max(Run<T>::LENGTH, 2), 12, std::max(Run<T>::LENGTH, 2), 2>;
template <class T> using OnTensorCores = TensorCoreMma<T, WIDEST_SWEEP_WINDOW, 32, 48, 16, 2>;

// X = A X for the strip of that number, where A is K-major.
template <class Mma, bool K_MAJOR, class T>
__device__ void multiply_strip(const View<T> &A, const View<T> &X, dim number)
{
    if (number * Mma::N >= X.n)
        return;
    const View<T> strip = X.at(span_of(0, X.m), span_block(number * Mma::N, Mma::N, X.n));
    const BlockProduct<Mma, true, K_MAJOR> block(A, strip);
    block.for_each_sum([&](int i, int j, T sum) {
        if (i < int(strip.m) && j < int(strip.n))
            strip.data[K_MAJOR ? i + j * strip.col_step : i * strip.row_step + j] = sum;
    });
}

// How many strips of each kind a launch has for a window, at most.
struct Strips {
    unsigned right, above, of_Z;
};

template <class Mma, class T = typename Mma::Element>
__global__ void __launch_bounds__(Mma::THREADS, Mma::BLOCKS_PER_SM)
    strips_kernel(Round round, Strips strips, View<T> workspace, View<T> H, View<T> Z)
{
    if constexpr (RUNS_HERE<Mma>) {
        const dim chain = round.chains.lo + blockIdx.y;
        const span own = round.window(chain);
        View<T> A = round.U_of(chain, workspace).transposed();
        A.conjugated = blockIdx.x < strips.right;
        if (blockIdx.x < strips.right) {
            multiply_strip<Mma, true>(A, H.at(own, span_of(own.hi, H.n)), blockIdx.x); // X = U^H X
        } else {
            const bool is_in_Z = blockIdx.x >= strips.right + strips.above;
            const View<T> X = is_in_Z ? Z.at(span_of(0, Z.m), own) : H.at(span_of(0, own.lo), own);
            multiply_strip<Mma, false>(A, X.transposed(),
                                       blockIdx.x - strips.right - is_in_Z * strips.above); // X^T = U^T X^T
        }
    }
}

// The rows of one window cross the columns of another, so several chains take two launches.
template <class Mma, class T = typename Mma::Element>
status multiply_with(stream *on, const sweep_args &p, const Round &round)
{
    const auto multiply = [&](Strips strips) {
        const Grid grid = {strips.right + strips.above + strips.of_Z, Mma::THREADS,
                           BlockProduct<Mma, true, true>::SHARED_BYTES, int(span_len(round.chains))};
        return grid.blocks == 0 ? success()
                                : launch<strips_kernel<Mma>>(on, grid, round, strips, view<T>(p.workspace.U),
                                                             view<T>(p.H), view<T>(p.Z));
    };
    const unsigned right = ceil_div(p.H.n - round.window(round.chains.hi - 1).hi, Mma::N);
    const unsigned above = ceil_div(round.window(round.chains.lo).lo, Mma::N), of_Z = ceil_div(p.Z.m, Mma::N);
    if (span_len(round.chains) == 1)
        return multiply({right, above, of_Z});
    const status result = multiply({right, 0, of_Z});
    return result.code ? result : multiply({0, above, 0});
}

template <class T> status multiply(stream *on, const sweep_args &p, const Round &round)
{
    if constexpr (!IS_SINGLE<T>)
        if (has_fp64_tensor_cores(on))
            return multiply_with<OnTensorCores<T>>(on, p, round);
    return multiply_with<OnCudaCores<T>>(on, p, round);
}
} // namespace

status launch_window_products(stream *on, const sweep_args &p, const Round &round)
{
    return FOR_TYPE(p.H.type, multiply, on, p, round);
}
