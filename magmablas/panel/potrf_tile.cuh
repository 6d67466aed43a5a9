// One square tile of a Cholesky factor. Its block subtracts the products of the tiles on its left, and then factors the
// tile or solves for it.
#ifndef GABBRO_MAGMABLAS_PANEL_POTRF_TILE_CUH
#define GABBRO_MAGMABLAS_PANEL_POTRF_TILE_CUH
#include "magmablas/common/division.cuh"
#include "magmablas/level3/block_product.cuh"
#include "magmablas/level3/substitution.cuh"

extern "C" {
#include "ops/panel/args.h"
}

template <class Block> struct CholeskyShared {
    using Mma = typename Block::Mma;
    using T = typename Block::T;
    static constexpr int SIDE = Mma::M, THREADS = Mma::THREADS;
    static_assert(Mma::N == SIDE && SIDE >= SMALLEST_POTRF_TILE && THREADS == 128);

    union {
        char stages[Block::SHARED_BYTES];
        Triangle<T, SIDE, THREADS> triangle;
    };
    RightHandSides<T, SIDE, SIDE, THREADS> tile; // transposed: a "row" of it is a column
    int ticket, finished[2];                     // for the launch that takes many columns of tiles
};

// What becomes of the column below a pivot of exactly 0. With zeros, the factorization goes on, and gives a factor of a
// semidefinite matrix. Either way that pivot's position is the info.
enum class ZeroPivot { DIVIDES, LEAVES_ZEROS };

template <ZeroPivot ZERO, class R> __device__ R column_scale(R square)
{
    const R scale = branchless_rsqrt(square);
    return ZERO == ZeroPivot::LEAVES_ZEROS && square == 0 ? 0 : scale;
}

// A warp holds a quarter of the columns, from their diagonal down, and a lane some rows of those. Each warp in turn
// factors its columns, and hands them to the later warps a few at a time. Leaves squares on the diagonal.
template <ZeroPivot ZERO, class T, int SIDE> __device__ void eliminate(T (&columns)[SIDE][SIDE + 1], int count)
{
    constexpr int OWN = SIDE / 4, ROWS = SIDE / WARP, AT_A_TIME = 4;
    const int lane = threadIdx.x % WARP, first = from_lane(int(threadIdx.x / WARP), 0) * OWN;
    const auto row = [&](int r) { return min(first + lane + r * WARP, SIDE); }; // the last is padding
    T a[OWN][ROWS];
#pragma unroll
    for (int at = 0; at < OWN * ROWS; at++)
        a[at / ROWS][at % ROWS] = columns[first + at / ROWS][row(at % ROWS)];
    const auto subtract = [&](int c, const T(&l)[ROWS], T in_row_c) {
#pragma unroll
        for (int r = 0; r < ROWS; r++)
            a[c][r] = multiply_add(l[r], -conjugate(in_row_c), a[c][r]);
    };
    const auto subtract_earlier = [&](int k) {
        T l[ROWS];
#pragma unroll
        for (int r = 0; r < ROWS; r++)
            l[r] = columns[k][row(r)];
#pragma unroll
        for (int c = 0; c < OWN; c++)
            subtract(c, l, columns[k][first + c]);
    };
    // The lane of the next pivot finds its square without waiting for the other lanes.
    const auto factor_own = [&](int k, Real<T> &square) {
        const Real<T> scale = from_lane(column_scale<ZERO>(square), k);
        T l[ROWS];
#pragma unroll
        for (int r = 0; r < ROWS; r++) {
            l[r] = scale * a[k][r];
            if (row(r) < SIDE)
                columns[first + k][row(r)] = r == 0 && lane == k ? number<T>(square) : l[r];
        }
        square = real_part(multiply_add(l[0], -conjugate(l[0]), a[(k + 1) % OWN][0]));
        __syncwarp();
#pragma unroll
        for (int c = k + 1; c < OWN; c++)
            subtract(c, l, columns[first + k][first + c]);
    };

#pragma unroll 1
    for (int quarter = 0; quarter < count; quarter += OWN) {
        Real<T> square = real_part(a[0][0]);
#pragma unroll
        for (int group = 0; group < OWN; group += AT_A_TIME) {
            if (first == quarter) {
#pragma unroll
                for (int k = group; k < group + AT_A_TIME; k++)
                    factor_own(k, square);
            }
            __syncthreads();
            if (first > quarter) {
#pragma unroll(IS_COMPLEX <T> &&ROWS > 1 ? 1 : AT_A_TIME) // more would overflow the instruction cache
                for (int k = group; k < group + AT_A_TIME; k++)
                    subtract_earlier(quarter + k);
            }
        }
    }
}

template <ZeroPivot ZERO, class Block, class T>
__device__ void factor_diagonal(CholeskyShared<Block> &shared, const View<T> &D, dim first, pivot *info)
{
    constexpr int SIDE = CholeskyShared<Block>::SIDE, THREADS = CholeskyShared<Block>::THREADS;
    auto &columns = shared.tile.rows;
    const int m = D.m, n = D.n, own = threadIdx.x;
    eliminate<ZERO>(columns, n);

    const Real<T> square = own < n ? real_part(columns[own][own]) : 1;
    if (own < n)
        D(own, own) = number<T>(square > 0 ? sqrt(square) : square);
    if (__syncthreads_or(!(square > 0)) && own == 0) {
        int k = 0;
        while (real_part(columns[k][k]) > 0)
            k++;
        if (*(volatile pivot *)info == 0) // diagonal tiles finish in order
            *info = first + k + 1;
    }
    for_each_place<SIDE, SIDE, THREADS>(D, [&](int i, int k, T *to) {
        const T x = columns[k][i]; // outside the branch, so that the loads overlap
        if (k < i && i < m && k < n)
            *to = x;
    });
}

template <ZeroPivot ZERO, class Block, class T>
__device__ void solve_tile(CholeskyShared<Block> &shared, const View<T> &L, const View<T> &X)
{
    shared.triangle.start_loading(L, false);
    cp_async::commit_group();
    await_copy_groups<0>();
    shared.triangle.invert_diagonal();
    const int own = threadIdx.x;
    if (ZERO == ZeroPivot::LEAVES_ZEROS && own < L.n && real_part(shared.triangle(own, own)) == 0)
        shared.triangle.diagonal[own] = {};
    __syncthreads();
    shared.tile.solve(shared.triangle, L.n, false, true);
    shared.tile.store(X.transposed());
}

// Tile (i, j) of A, which starts at the column `first` of the whole matrix. The callbacks return once the tiles on the
// left may be read up to a depth, and once the diagonal tile may.
template <class Block, ZeroPivot ZERO, class T, class AwaitDepth, class AwaitDiagonal>
__device__ __forceinline__ void finish_tile(const View<T> &A, int i, int j, dim first, pivot *info,
                                            AwaitDepth await_depth, AwaitDiagonal await_diagonal)
{
    constexpr int SIDE = CholeskyShared<Block>::SIDE;
    auto &shared = *shared_memory<CholeskyShared<Block>>();
    const span rows = span_block(dim(i) * SIDE, SIDE, A.m), cols = span_block(dim(j) * SIDE, SIDE, A.n),
               left = {0, cols.lo};
    shared.tile.start_loading(A.at(rows, cols).transposed(),
                              [&](int column, int row) { return i > j || row >= column; });
    cp_async::commit_group();
    View<T> adjoint_left = A.at(cols, left).transposed();
    adjoint_left.conjugated = IS_COMPLEX<T>;
    const Block product(A.at(rows, left), adjoint_left, await_depth);
    product.for_each_sum(
        [&](int row, int column, T sum) { shared.tile.rows[column][row] = shared.tile.rows[column][row] - sum; });
    await_diagonal();
    __syncthreads();

    if (i == j)
        factor_diagonal<ZERO>(shared, A.at(rows, cols), first + cols.lo, info);
    else
        solve_tile<ZERO>(shared, A.at(cols, cols), A.at(rows, cols));
}
#endif
