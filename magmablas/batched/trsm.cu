// Batched trsm, by substitution. A block owns a strip of columns of one member's B; see level3/triangular_strip.cuh.
// With few right-hand sides a warp owns one of them instead, and finds 32 unknowns at a time, one to a lane. With a
// tiny triangle, a part of a warp owns a few.
#include "magmablas/batched/members.cuh"
#include "magmablas/level3/triangular_strip.cuh"

namespace {
constexpr int FEW_COLUMNS = 4, SOLVING_WARPS = 4, TINY_ORDER = 16, TINY_COLUMNS = 8;

template <class T> __device__ TriangularProblem<T, View<T>> problem_of(const TriangularProblem<T, batch> &p, dim i)
{
    const View<T> B = member<T>(p.B, i);
    const span order = {0, B.m};
    return {true, p.lower, p.unit, p.alpha, member<T>(p.A, i).at(order, order), B};
}

template <class Block, class T = typename Block::T, class Mma = typename Block::Mma>
__global__ void __launch_bounds__(Mma::THREADS, 2) strip_kernel(dim first, TriangularProblem<T, batch> all)
{
    if constexpr (RUNS_HERE<Mma>) {
        const auto p = problem_of(all, first + blockIdx.y);
        if (dim(blockIdx.x) * Mma::N < p.B.n)
            do_strip<Block>(p, blockIdx.x);
    }
}

template <class Block, class T> status launch_strips(stream *on, const TriangularProblem<T, batch> &p)
{
    using Mma = typename Block::Mma;
    const Grid grid = {ceil_div(p.B.shape.n, Mma::N), Mma::THREADS, sizeof(StripShared<Block>)};
    return launch_members<strip_kernel<Block>>(on, p.B.count, grid, p);
}

template <class Mmas, class T> status in_strips(stream *on, const TriangularProblem<T, batch> &p)
{
    return FOR_STORAGE(BlockProduct, typename Mmas::Small, p.A.shape, p.B.shape, launch_strips, on, p);
}

// A triangle of one diagonal block needs no product, which leaves room for many more blocks on an SM.
template <class T> struct SmallSolve {
    static constexpr int ORDER = 32, THREADS = 4 * WARP;
    Triangle<T, ORDER, THREADS> L;
    RightHandSides<T, ORDER, WARP, THREADS> B;
};

template <class T>
__global__ void __launch_bounds__(SmallSolve<T>::THREADS) small_kernel(dim first, TriangularProblem<T, batch> all)
{
    auto &shared = *shared_memory<SmallSolve<T>>();
    const auto p = problem_of(all, first + blockIdx.y);
    const span strip = span_block(dim(blockIdx.x) * WARP, WARP, p.B.n);
    if (!p.B.holds(0, strip.lo))
        return;
    const View<T> B = (p.lower ? p.B : p.B.upside_down()).at(span_of(0, p.B.m), strip);
    shared.L.start_loading(p.lower ? p.A : p.A.in_reverse(), p.unit);
    shared.B.start_loading(B, [](int, int) { return true; });
    cp_async::commit_group();
    await_copy_groups<0>();
    for (int i = threadIdx.x / WARP; i < B.m; i += SmallSolve<T>::THREADS / WARP)
        shared.B.rows[i][threadIdx.x % WARP] = p.alpha * shared.B.rows[i][threadIdx.x % WARP];
    if (!p.unit)
        shared.L.invert_diagonal();
    __syncthreads();
    shared.B.solve(shared.L, B.m, p.unit, p.A.conjugated);
    shared.B.store(B);
}

// A lower triangle in the registers of so many LANES, which have a row each.
template <int LANES, class T> class TriangleInLanes {
    const int i = threadIdx.x % LANES;
    T row[LANES - 1];
    Divisor<T> divisor;

public:
    __device__ TriangleInLanes(const View<T> &L, bool unit)
    {
#pragma unroll
        for (int k = 0; k < LANES - 1; k++)
            row[k] = k < i && i < L.m ? L.get(i, k) : T{};
        divisor = Divisor<T>::of(!unit && i < L.m ? L.get(i, i) : number<T>(1));
    }

    // Turns this lane's element of a right-hand side into its unknown. The whole warp calls it, with its largest order.
    __device__ T solve(T x, int order) const
    {
#pragma unroll
        for (int k = 0; k < LANES - 1 && k < order - 1; k++) {
            const T updated = multiply_add(-row[k], from_lane(divisor.divide(x), k, LANES), x);
            x = i > k ? updated : x;
        }
        return divisor.divide(x);
    }
};

template <class T> __device__ void solve_column(const View<T> &L, bool unit, T alpha, const View<T> &b)
{
    const int n = b.m, lane = threadIdx.x % WARP;
    for (int first = 0; first < n; first += WARP) {
        const int i = min(first + lane, n - 1); // spare lanes repeat the last row
        T x = alpha * b(i, 0);
#pragma unroll 8
        for (int k = 0; k < first; k++)
            x = multiply_add(-L.get(i, k), b(k, 0), x);
        x = TriangleInLanes<WARP, T>(L.at(span_of(first, n), span_of(first, n)), unit).solve(x, n - first);
        if (first + lane < n)
            b(i, 0) = x;
        __syncwarp();
    }
}

template <class T> __global__ void __launch_bounds__(SOLVING_WARPS *WARP) column_kernel(TriangularProblem<T, batch> all)
{
    const dim at = dim(blockIdx.x) * SOLVING_WARPS + threadIdx.x / WARP, j = at % all.B.shape.n;
    if (at >= all.B.count * all.B.shape.n)
        return;
    const auto p = problem_of(all, at / all.B.shape.n);
    const View<T> b = p.B.at(span_of(0, p.B.m), span_of(j, j + 1));
    if (j < p.B.n)
        solve_column(p.lower ? p.A : p.A.in_reverse(), p.unit, p.alpha, p.lower ? b : b.upside_down());
}

// So many `groups` of lanes share a member, and take its columns in turn.
template <int LANES, class T>
__global__ void __launch_bounds__(SOLVING_WARPS *WARP, 4) tiny_kernel(TriangularProblem<T, batch> all, dim groups)
{
    const dim at = (dim(blockIdx.x) * blockDim.x + threadIdx.x) / LANES, index = at / groups;
    const auto p = problem_of(all, dim_min(index, all.B.count - 1)); // spare lanes join the shuffles
    const View<T> B = p.lower ? p.B : p.B.upside_down();
    const int i = threadIdx.x % LANES;
    const dim first = at % groups, n = index < all.B.count && i < B.m ? B.n : 0;
    T x[TINY_COLUMNS];
#pragma unroll
    for (int c = 0; c < TINY_COLUMNS; c++)
        x[c] = first + c * groups < n ? B(i, first + c * groups) : T{};
    const TriangleInLanes<LANES, T> L(n == 0 ? View<T>{} : p.lower ? p.A : p.A.in_reverse(), p.unit);
#pragma unroll
    for (int c = 0; c < TINY_COLUMNS && c * groups < all.B.shape.n; c++) {
        const T unknown = L.solve(p.alpha * x[c], int(all.B.shape.m));
        if (first + c * groups < n)
            B(i, first + c * groups) = unknown;
    }
}

template <int LANES, class T> status in_lanes(stream *on, const TriangularProblem<T, batch> &p)
{
    constexpr int THREADS = SOLVING_WARPS * WARP;
    const dim groups = ceil_div(p.B.shape.n, TINY_COLUMNS);
    return launch<tiny_kernel<LANES, T>>(on, {ceil_div(p.B.count * groups * LANES, THREADS), THREADS}, p, groups);
}

template <class T> status solve(stream *on, const batch_triangular_args &args)
{
    const bool left = args.side == LEFT;
    const TriangularProblem<T, batch> p = {true,
                                           (args.uplo == LOWER) == left,
                                           args.diag == UNIT,
                                           typed<T>(args.alpha),
                                           left ? args.T : batch_transposed(args.T),
                                           left ? args.B : batch_transposed(args.B)};
    if (p.B.shape.m <= TINY_ORDER / 2)
        return in_lanes<TINY_ORDER / 2>(on, p);
    if (p.B.shape.m <= TINY_ORDER && p.B.shape.n <= 2 * WARP)
        return in_lanes<TINY_ORDER>(on, p);
    if (p.B.shape.n > FEW_COLUMNS && p.B.shape.m <= SmallSolve<T>::ORDER)
        return launch_members<small_kernel<T>>(
            on, p.B.count, {ceil_div(p.B.shape.n, WARP), SmallSolve<T>::THREADS, sizeof(SmallSolve<T>)}, p);
    if (p.B.shape.n > FEW_COLUMNS)
        return FOR_MMAS(T, on, in_strips, on, p);
    return launch<column_kernel<T>>(on, {ceil_div(p.B.count * p.B.shape.n, SOLVING_WARPS), SOLVING_WARPS * WARP}, p);
}
} // namespace

status cuda_batch_trsm(stream *on, const batch_triangular_args *p) { return FOR_TYPE(p->B.shape.type, solve, on, *p); }
