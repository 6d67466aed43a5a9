// trsm and trmm. A block owns a strip of B, as wide as the small engine's tile, and walks along the triangle: for each
// diagonal block the engine sums the part off the diagonal, and the rest is done in shared memory. Solves substitute,
// since explicit inverses are not backward stable. A large triangle is halved, which puts most of the work in gemm.
#include "magmablas/level3/block_product.cuh"
#include "magmablas/level3/product.cuh"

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

// One diagonal block and its rows of B. The rows of an upper triangle are reversed, so that it too is lower here.
template <class T, int M, int N, int THREADS> struct OnChip {
    T triangle[M][M + 1]; // by columns
    T rows[M][N + 1];
    Divisor<T> diagonal[M];

    static __device__ int place(bool lower, dim count, int i) { return lower || i >= count ? i : count - 1 - i; }

    __device__ void start_loading(const Problem<T, View<T>> &p, const View<T> &D, const View<T> &B)
    {
        const mat_part stored = p.lower ? (p.unit ? STRICTLY_LOWER : LOWER) : (p.unit ? STRICTLY_UPPER : UPPER);
        for (int index = threadIdx.x; index < M * M; index += THREADS) {
            const Place at = along_storage<M, M>(D, index);
            const bool wanted = D.holds(at.i, at.j) && in_part(stored, at.i, at.j);
            start_copy(&triangle[place(p.lower, D.m, at.j)][place(p.lower, D.m, at.i)],
                       wanted ? &D(at.i, at.j) : D.data, wanted);
        }
        for (int index = threadIdx.x; index < M * N; index += THREADS) {
            const Place at = along_storage<M, N>(B, index);
            const bool wanted = B.holds(at.i, at.j);
            start_copy(&rows[place(p.lower, D.m, at.i)][at.j], wanted ? &B(at.i, at.j) : B.data, wanted);
        }
        close_copy_group();
    }

    __device__ T entry(const View<T> &D, int i, int k) const { return conjugate_if(D.conjugated, triangle[k][i]); }

    // A few lanes share a column of B, and hold its rows in turn.
    __device__ void substitute(const View<T> &D, bool unit)
    {
        constexpr int LANES = THREADS / N, HELD = M / LANES;
        const int lane = threadIdx.x % LANES, j = threadIdx.x / LANES;
        T x[HELD];
#pragma unroll
        for (int h = 0; h < HELD; h++)
            x[h] = rows[h * LANES + lane][j];
#pragma unroll
        for (int h = 0; h < HELD; h++) {
            if (h * LANES >= D.m)
                break;
#pragma unroll
            for (int owner = 0; owner < LANES; owner++) {
                const int k = h * LANES + owner;
                const T solved = from_lane(unit ? x[h] : diagonal[k].divide(x[h]), owner, LANES);
                if (lane == owner)
                    rows[k][j] = solved;
#pragma unroll
                for (int later = h; later < HELD; later++)
                    x[later] = multiply_add(-entry(D, later * LANES + lane, k), solved, x[later]);
            }
        }
    }

    __device__ T row_times_column(const View<T> &D, bool unit, int i, int j) const
    {
        T sum = unit ? rows[i][j] : entry(D, i, i) * rows[i][j];
#pragma unroll 1
        for (int k = 0; k < i; k++)
            sum = multiply_add(entry(D, i, k), rows[k][j], sum);
        return sum;
    }
};

template <class Engine> using Chip = OnChip<typename Engine::Element, Engine::M, Engine::N, Engine::THREADS>;

template <class Block, class T = typename Block::T>
__device__ void solve_rows(const Problem<T, View<T>> &p, const Block &known, const View<T> &D, const View<T> &B)
{
    using Engine = typename Block::Engine;
    auto &chip = *shared_memory<Chip<Engine>>();
    known.for_each_sum([&](int i, int j, T sum) {
        T &b = chip.rows[chip.place(p.lower, D.m, i)][j];
        b = multiply_add(p.alpha, b, -sum);
    });
    if (threadIdx.x < Engine::M)
        chip.diagonal[threadIdx.x] = Divisor<T>::of(chip.entry(D, threadIdx.x, threadIdx.x));
    __syncthreads();
    chip.substitute(D, p.unit);
    __syncthreads();
    for (int index = threadIdx.x; index < Engine::M * Engine::N; index += Engine::THREADS) {
        const Place at = along_storage<Engine::M, Engine::N>(B, index);
        if (B.holds(at.i, at.j))
            B(at.i, at.j) = chip.rows[chip.place(p.lower, D.m, at.i)][at.j];
    }
}

template <class Block, class T = typename Block::T>
__device__ void multiply_rows(const Problem<T, View<T>> &p, const Block &off_diagonal, const View<T> &D,
                              const View<T> &B)
{
    const auto &chip = *shared_memory<Chip<typename Block::Engine>>();
    off_diagonal.for_each_sum([&](int i, int j, T sum) {
        if (B.holds(i, j))
            B(i, j) = p.alpha * (sum + chip.row_times_column(D, p.unit, chip.place(p.lower, D.m, i), j));
    });
}

template <class Block, class T = typename Block::T, class Engine = typename Block::Engine>
__global__ void __launch_bounds__(Engine::THREADS, Engine::BLOCKS_PER_SM) walk_kernel(Problem<T, View<T>> p)
{
    if constexpr (RUNS_HERE<Engine>) {
        const span strip = span_block(dim(blockIdx.x) * Engine::N, Engine::N, p.B.n);
        const int blocks = ceil_div(p.A.m, Engine::M);
        // A solve needs the rows that it has finished, and a product those that it has not yet overwritten.
        const bool downwards = p.solve == p.lower;
        for (int step = 0; step < blocks; step++) {
            const span k = span_block((downwards ? step : blocks - 1 - step) * Engine::M, Engine::M, p.A.m);
            const span others = p.lower ? span_of(0, k.lo) : span_of(k.hi, p.A.m);
            const View<T> D = p.A.at(k, k), B = p.B.at(k, strip);
            const Block off_diagonal(p.A.at(k, others), p.B.at(others, strip));
            __syncthreads();
            shared_memory<Chip<Engine>>()->start_loading(p, D, B);
            await_copy_groups<0>();
            if (p.solve)
                solve_rows(p, off_diagonal, D, B);
            else
                multiply_rows(p, off_diagonal, D, B);
            __syncthreads();
        }
    }
}

template <class Block, class T> status launch_walk(stream *on, const Problem<T, mat> &p)
{
    using Engine = typename Block::Engine;
    const Grid grid = {ceil_div(p.B.n, Engine::N), Engine::THREADS,
                       std::max(Block::SHARED_BYTES, sizeof(Chip<Engine>))};
    return launch<walk_kernel<Block>>(
        on, grid, Problem<T, View<T>>{p.solve, p.lower, p.unit, p.alpha, view<T>(p.A), view<T>(p.B)});
}

template <class Engines, class T> status walk(stream *on, const Problem<T, mat> &p)
{
    return FOR_STORAGE(typename Engines::Small, p.A, p.B, launch_walk, on, p);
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
