// Cholesky of a panel, or of a whole matrix, in one launch. A block owns one square tile. It subtracts the products of
// the tiles on its left as each becomes ready, and then factors its tile or solves for it. Tiles are handed out by
// columns, in the order in which blocks start, so a block waits only for blocks that are running.
#include "magmablas/common/counter.cuh"
#include "magmablas/level3/block_product.cuh"
#include "magmablas/level3/substitution.cuh"

extern "C" {
#include "control/ops/panel.h"
}

namespace {
struct Progress {
    int tiles_taken;
    int finished_in_row[1]; // and so on, for each row of tiles
};

template <class Block> struct Shared {
    using Engine = typename Block::Engine;
    using T = typename Block::T;
    static constexpr int SIDE = Engine::M, THREADS = Engine::THREADS;
    static_assert(Engine::N == SIDE && SIDE >= SMALLEST_POTRF_TILE && THREADS == 128);

    union {
        char stages[Block::SHARED_BYTES];
        Triangle<T, SIDE, THREADS> triangle;
    };
    RightHandSides<T, SIDE, SIDE, THREADS> tile; // transposed: a "row" of it is a column
    int ticket;
};

// Threads form a 16 x 8 grid, and hold the tile's elements in turn. Leaves each column as it was before its scaling.
template <class T, int SIDE> __device__ void eliminate(T (&columns)[SIDE][SIDE + 1], int count)
{
    constexpr int DOWN = 16, ACROSS = 8, ROWS = SIDE / DOWN, COLS = SIDE / ACROSS;
    const int down = threadIdx.x % DOWN, across = threadIdx.x / DOWN;
    T a[COLS][ROWS];
#pragma unroll
    for (int at = 0; at < COLS * ROWS; at++)
        a[at / ROWS][at % ROWS] = columns[at / ROWS * ACROSS + across][at % ROWS * DOWN + down];
#pragma unroll
    for (int first = 0; first < COLS; first++)
#pragma unroll 1
        for (int k = first * ACROSS; k < min((first + 1) * ACROSS, count); k++) {
            constexpr int PER_ROW = DOWN / ACROSS;
#pragma unroll
            for (int r = first / PER_ROW; r < ROWS; r++)
                if (across == k % ACROSS)
                    columns[k][r * DOWN + down] = a[first][r];
            __syncthreads();
            const Real<T> scale = rsqrt(real_part(columns[k][k]));
            T l[ROWS];
#pragma unroll
            for (int r = first / PER_ROW; r < ROWS; r++)
                l[r] = scale * columns[k][r * DOWN + down];
#pragma unroll
            for (int c = first; c < COLS; c++) {
                const T u = -(scale * conjugate(columns[k][c * ACROSS + across]));
#pragma unroll
                for (int r = c / PER_ROW; r < ROWS; r++)
                    a[c][r] = multiply_add(l[r], u, a[c][r]);
            }
        }
}

template <class Block, class T>
__device__ void factor_diagonal(Shared<Block> &shared, const View<T> &D, dim first, pivot *info)
{
    constexpr int SIDE = Shared<Block>::SIDE, THREADS = Shared<Block>::THREADS;
    auto &columns = shared.tile.rows;
    const int m = D.m, n = D.n, own = threadIdx.x;
    eliminate(columns, n);

    Real<T> *const scales = reinterpret_cast<Real<T> *>(shared.stages);
    const Real<T> square = own < n ? real_part(columns[own][own]) : 1;
    if (own < n) {
        scales[own] = rsqrt(square);
        D(own, own) = number<T>(square > 0 ? sqrt(square) : square);
    }
    if (__syncthreads_or(!(square > 0)) && own == 0) {
        int k = 0;
        while (real_part(columns[k][k]) > 0)
            k++;
        if (*(volatile pivot *)info == 0) // diagonal tiles finish in order
            *info = first + k + 1;
    }
    for_each_place<SIDE, SIDE, THREADS>(D, [&](int i, int k, T *to) {
        if (k < i && i < m && k < n)
            *to = scales[k] * columns[k][i];
    });
}

template <class Block, class T> __device__ void solve_tile(Shared<Block> &shared, const View<T> &L, const View<T> &X)
{
    shared.triangle.start_loading(L, false);
    close_copy_group();
    await_copy_groups<0>();
    shared.triangle.invert_diagonal();
    __syncthreads();
    shared.tile.solve(shared.triangle, L.n, false, true);
    shared.tile.store(X.transposed());
}

template <class Block, class T = typename Block::T, class Engine = typename Block::Engine>
__global__ void __launch_bounds__(Engine::THREADS, Engine::BLOCKS_PER_SM)
    potrf_kernel(View<T> A, dim first, Progress *progress, pivot *info)
{
    if constexpr (RUNS_HERE<Engine>) {
        constexpr int SIDE = Engine::M;
        auto &shared = *shared_memory<Shared<Block>>();
        int *const finished = progress->finished_in_row;
        if (threadIdx.x == 0)
            shared.ticket = atomicAdd(&progress->tiles_taken, 1);
        __syncthreads();
        const int tiles_down = ceil_div(A.m, SIDE);
        int i = shared.ticket, j = 0;
        while (i >= tiles_down)
            i -= tiles_down - ++j;
        const span rows = span_block(dim(i) * SIDE, SIDE, A.m), cols = span_block(dim(j) * SIDE, SIDE, A.n),
                   left = {0, cols.lo};

        shared.tile.start_loading(A.at(rows, cols).transposed(),
                                  [&](int column, int row) { return i > j || row >= column; });
        close_copy_group();
        View<T> adjoint_left = A.at(cols, left).transposed();
        adjoint_left.conjugated = IS_COMPLEX<T>;
        int ready = 0;
        const Block product(A.at(rows, left), adjoint_left, [&](int depth) {
            while (ready * SIDE <= depth)
                ready = min(acquire(finished[i]), acquire(finished[j]));
        });
        product.for_each_sum(
            [&](int row, int column, T sum) { shared.tile.rows[column][row] = shared.tile.rows[column][row] - sum; });
        if (i > j && threadIdx.x == 0)
            while (acquire(finished[j]) <= j) {
            }
        __syncthreads();

        if (i == j)
            factor_diagonal(shared, A.at(rows, cols), first + cols.lo, info);
        else
            solve_tile(shared, A.at(cols, cols), A.at(rows, cols));
        __syncthreads();
        if (threadIdx.x == 0)
            release(finished[i], j + 1);
    }
}

template <class Block> status launch_tiles(stream *on, const potrf_panel_args &p)
{
    using Engine = typename Block::Engine;
    const dim down = ceil_div(p.A.m, Engine::M), across = ceil_div(p.A.n, Engine::M);
    const Grid grid = {down * across - across * (across - 1) / 2, Engine::THREADS, sizeof(Shared<Block>)};
    auto A = view<typename Block::T>(p.A);
    A.conjugated = false; // the factor of the conjugate is the conjugate of the factor
    const status result = cuda_status(cudaMemsetAsync(p.progress.data, 0, (down + 1) * sizeof(int), cuda_stream(on)));
    return result.code ? result
                       : launch<potrf_kernel<Block>>(on, grid, A, p.first_column, (Progress *)p.progress.data,
                                                     (pivot *)p.info.data);
}

template <class Engines> status potrf_with(stream *on, const potrf_panel_args &p)
{
    using Engine = typename Engines::Square;
    return p.A.transposed ? launch_tiles<BlockProduct<Engine, true, true>>(on, p)
                          : launch_tiles<BlockProduct<Engine, false, false>>(on, p);
}

template <class T> status potrf_panel(stream *on, const potrf_panel_args &p)
{
    return FOR_ENGINES(T, on->device, potrf_with, on, p);
}
} // namespace

status cuda_potrf_panel(stream *on, const void *args)
{
    const auto &p = *static_cast<const potrf_panel_args *>(args);
    return FOR_TYPE(p.A.type, potrf_panel, on, p);
}
