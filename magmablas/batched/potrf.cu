// Batched Cholesky, as in LAPACK's potrf. Up to order 32 a warp owns a member, and a lane keeps a row in registers.
// Beyond that the method is left-looking and a block owns a tile. Each column of tiles then takes two launches: one for
// the diagonal tile, and one for those below it.
#include "magmablas/batched/members.cuh"
#include "magmablas/panel/potrf_tile.cuh"

namespace {
template <class T> __global__ void __launch_bounds__(WARP) warp_kernel(dim first, batch_info_args p)
{
    __shared__ __align__(16) T columns[2][WARP];
    const View<T> A = member<T>(p.A, first + blockIdx.y);
    const int n = A.n, i = threadIdx.x;
    T row[WARP];
    Real<T> own_square = 1;
#pragma unroll
    for (int j = 0; j < WARP; j++)
        row[j] = j <= i && i < n ? A(i, j) : T{};
#pragma unroll
    for (int j = 0; j < WARP; j++)
        if (j < n) {
            const Real<T> square = from_lane(real_part(row[j]), j);
            own_square = i == j ? square : own_square;
            columns[j % 2][i] = row[j] = rsqrt(square) * row[j];
            __syncwarp();
#pragma unroll
            for (int k = j + 1; k < WARP; k++)
                row[k] = multiply_add(-row[j], conjugate(columns[j % 2][k]), row[k]);
        }

    const T diagonal = number<T>(own_square > 0 ? sqrt(own_square) : own_square);
#pragma unroll
    for (int j = 0; j < WARP; j++)
        if (j <= i && i < n)
            A(i, j) = j == i ? diagonal : row[j];
    const unsigned bad = __ballot_sync(WHOLE_WARP, !(own_square > 0));
    if (i == 0 && bad)
        p.info[first + blockIdx.y] = __ffs(bad);
}

template <class Block, class T = typename Block::T, class Mma = typename Block::Mma>
__global__ void __launch_bounds__(Mma::THREADS, Mma::BLOCKS_PER_SM)
    tile_kernel(dim first, batch_info_args p, int top, int j)
{
    if constexpr (RUNS_HERE<Mma>) {
        View<T> A = member<T>(p.A, first + blockIdx.y);
        A.conjugated = false; // the factor of the conjugate is the conjugate of the factor
        const int i = top + blockIdx.x;
        if (dim(i) * Mma::M < A.m)
            finish_tile<Block, ZeroPivot::DIVIDES>(A, i, j, 0, &p.info[first + blockIdx.y], AllReady{}, [] {});
    }
}

template <class Block> status launch_tiles(stream *on, const batch_info_args &p)
{
    const int tiles = int(ceil_div(p.A.shape.n, Block::Mma::M));
    const auto finish = [&](int top, int count, int j) {
        const Grid grid = {count, Block::Mma::THREADS, sizeof(CholeskyShared<Block>)};
        return launch_members<tile_kernel<Block>>(on, p.A.count, grid, p, top, j);
    };
    status result = success();
    for (int j = 0; j < tiles && result.code == 0; j++) {
        result = finish(j, 1, j);
        if (result.code == 0 && j + 1 < tiles)
            result = finish(j + 1, tiles - j - 1, j);
    }
    return result;
}

template <class Mmas> status factor_tiles(stream *on, const batch_info_args &p)
{
    using Mma = typename Mmas::Square;
    return p.A.shape.transposed ? launch_tiles<BlockProduct<Mma, true, true>>(on, p)
                                : launch_tiles<BlockProduct<Mma, false, false>>(on, p);
}

template <class T> status potrf(stream *on, const batch_info_args &p)
{
    return p.A.shape.n <= WARP ? launch_members<warp_kernel<T>>(on, p.A.count, {1, WARP}, p)
                               : FOR_MMAS(T, on, factor_tiles, on, p);
}
} // namespace

status cuda_batch_potrf(stream *on, const batch_info_args *p) { return FOR_TYPE(p->A.shape.type, potrf, on, *p); }
