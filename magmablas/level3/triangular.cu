// trsm and trmm. A block owns a strip of B, as wide as the small engine's tile, and walks along the triangle: for each
// diagonal block the engine sums the part off the diagonal, and the rest is done in shared memory. A large triangle is
// halved, which puts most of the work in gemm.
#include "magmablas/level3/block_product.cuh"
#include "magmablas/level3/product.cuh"
#include "magmablas/level3/substitution.cuh"

extern "C" {
#include "magmablas/level3/launchers.h"
}

namespace {
constexpr dim LARGEST_WALK = 256; // a longer walk saves launches, but runs more of its flops on small tiles

// B = alpha inv(A) B, or alpha A B.
template <class T, class Matrix> struct Problem {
    bool solve, lower, unit;
    T alpha;
    Matrix A, B;
};

template <class Block, class T = typename Block::T, class Engine = typename Block::Engine> struct Shared {
    char stages[Block::SHARED_BYTES];
    Triangle<T, Engine::M, Engine::THREADS> L;
    RightHandSides<T, Engine::M, Engine::N, Engine::THREADS> B;

    __device__ T row_times_column(const View<T> &D, bool unit, int i, int j)
    {
        T sum = unit ? B.rows[i][j] : T{};
#pragma unroll 1
        for (int k = 0; k < i + !unit; k++)
            sum = multiply_add(conjugate_if(D.conjugated, L(i, k)), B.rows[k][j], sum);
        return sum;
    }
};

// Turning an upper triangle and its rows of B upside down makes it a lower one.
template <class Block, class T> __device__ void do_rows(const Problem<T, View<T>> &p, span k, span strip)
{
    auto &shared = *shared_memory<Shared<Block>>();
    const View<T> D = p.lower ? p.A.at(k, k) : p.A.at(k, k).half_turned();
    const View<T> B = p.lower ? p.B.at(k, strip) : p.B.at(k, strip).upside_down();
    const int order = D.m;
    const auto place = [&](int i) { return p.lower || i >= order ? i : order - 1 - i; };
    shared.L.start_loading(D, p.unit);
    shared.B.start_loading(B, [](int, int) { return true; });
    close_copy_group();

    const span others = p.lower ? span_of(0, k.lo) : span_of(k.hi, p.A.m);
    const Block off_diagonal(p.A.at(k, others), p.B.at(others, strip));
    if (!p.solve) {
        off_diagonal.for_each_sum([&](int i, int j, T sum) {
            if (B.holds(i, j))
                B(place(i), j) = p.alpha * (sum + shared.row_times_column(D, p.unit, place(i), j));
        });
        return;
    }
    off_diagonal.for_each_sum([&](int i, int j, T sum) {
        T &b = shared.B.rows[place(i)][j];
        b = multiply_add(p.alpha, b, -sum);
    });
    if (!p.unit)
        shared.L.invert_diagonal();
    __syncthreads();
    shared.B.solve(shared.L, order, p.unit, D.conjugated);
    shared.B.store(B);
}

template <class Block, class T = typename Block::T, class Engine = typename Block::Engine>
__global__ void __launch_bounds__(Engine::THREADS, 2) walk_kernel(Problem<T, View<T>> p)
{
    if constexpr (RUNS_HERE<Engine>) {
        const span strip = span_block(dim(blockIdx.x) * Engine::N, Engine::N, p.B.n);
        const int blocks = ceil_div(p.A.m, Engine::M);
        // A solve needs the rows that it has finished, and a product those that it has not yet overwritten.
        const bool downwards = p.solve == p.lower;
        for (int step = 0; step < blocks; step++) {
            do_rows<Block>(p, span_block((downwards ? step : blocks - 1 - step) * Engine::M, Engine::M, p.A.m), strip);
            __syncthreads();
        }
    }
}

template <class Block, class T> status launch_walk(stream *on, const Problem<T, mat> &p)
{
    using Engine = typename Block::Engine;
    const Grid grid = {ceil_div(p.B.n, Engine::N), Engine::THREADS, sizeof(Shared<Block>)};
    return launch<walk_kernel<Block>>(
        on, grid, Problem<T, View<T>>{p.solve, p.lower, p.unit, p.alpha, view<T>(p.A), view<T>(p.B)});
}

template <class Engines, class T> status walk(stream *on, const Problem<T, mat> &p)
{
    return FOR_STORAGE(BlockProduct, typename Engines::Small, p.A, p.B, launch_walk, on, p);
}

template <class T> status halve(stream *on, const Problem<T, mat> &p)
{
    const dim n = p.A.n;
    if (n <= LARGEST_WALK)
        return FOR_ENGINES(T, on->device, walk, on, p);
    const span top = {0, ceil_div(n, LARGEST_WALK) / 2 * LARGEST_WALK}, bottom = {top.hi, n};
    const span source = p.lower ? top : bottom, target = p.lower ? bottom : top; // of the block off the diagonal
    const auto half = [&](span k, T alpha) {
        return halve<T>(on, {p.solve, p.lower, p.unit, alpha, at(p.A, k, k), rows_of(p.B, k)});
    };
    const T one = number<T>(1);
    status result = half(p.solve ? source : target, p.alpha);
    if (result.code == 0)
        result = multiply<T>(on, {p.solve ? -one : p.alpha, at(p.A, target, source), rows_of(p.B, source),
                                  p.solve ? p.alpha : one, rows_of(p.B, target)});
    return result.code ? result : p.solve ? half(target, one) : half(source, p.alpha);
}

template <class T> status triangular(stream *on, const triangular_args &p)
{
    const bool left = p.side == LEFT;
    return halve<T>(on, {p.solve, (p.uplo == LOWER) == left, p.diag == UNIT, typed<T>(p.alpha),
                         left ? p.T : transposed(p.T), left ? p.B : transposed(p.B)});
}
} // namespace

status launch_triangular(stream *on, const triangular_args *p) { return FOR_TYPE(p->B.type, triangular, on, *p); }
