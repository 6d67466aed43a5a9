// Left-looking tile Cholesky of a panel, or of a whole matrix, in one launch; the result is that of LAPACK's potrf. A
// block owns one tile, and uses those on its left as each becomes ready. Blocks take tiles column by column, in the
// order in which they start, so a block waits only for blocks that are running.
#include "magmablas/arch/global.cuh"
#include "magmablas/panel/potrf_tile.cuh"

namespace {
struct Progress {
    int tiles_taken;
    int finished_in_row[1]; // and so on, for each row of tiles
};

template <class Block, ZeroPivot ZERO, class T = typename Block::T, class Mma = typename Block::Mma>
__global__ void __launch_bounds__(Mma::THREADS, Mma::BLOCKS_PER_SM)
    potrf_kernel(View<T> A, dim first, Progress *progress, pivot *info)
{
    if constexpr (RUNS_HERE<Mma>) {
        constexpr int SIDE = Mma::M;
        auto &shared = *shared_memory<CholeskyShared<Block>>();
        int *const finished = progress->finished_in_row;
        if (threadIdx.x == 0)
            shared.ticket = atomicAdd(&progress->tiles_taken, 1);
        __syncthreads();
        const int tiles_down = ceil_div(A.m, SIDE);
        int i = shared.ticket, j = 0;
        while (i >= tiles_down)
            i -= tiles_down - ++j;
        int ready = 0;
        const auto await_depth = [&](int depth) {
            while (ready * SIDE <= depth)
                ready = min(ld_acquire(finished[i]), ld_acquire(finished[j]));
        };
        const auto await_diagonal = [&] {
            if (i > j && threadIdx.x == 0)
                while (ld_acquire(finished[j]) <= j) {
                }
        };
        finish_tile<Block, ZERO>(A, i, j, first, info, await_depth, await_diagonal);
        __syncthreads();
        if (threadIdx.x == 0)
            st_release(finished[i], j + 1);
    }
}

template <class Block, ZeroPivot ZERO> status launch_tiles(stream *on, const potrf_panel_args &p)
{
    using Mma = typename Block::Mma;
    const dim down = ceil_div(p.A.m, Mma::M), across = ceil_div(p.A.n, Mma::M);
    const Grid grid = {down * across - across * (across - 1) / 2, Mma::THREADS, sizeof(CholeskyShared<Block>)};
    auto A = view<typename Block::T>(p.A);
    A.conjugated = false; // the factor of the conjugate is the conjugate of the factor
    const status result = cuda_status(cudaMemsetAsync(p.progress.data, 0, (down + 1) * sizeof(int), cuda_stream(on)));
    return result.code ? result
                       : launch<potrf_kernel<Block, ZERO>>(on, grid, A, p.first_column, (Progress *)p.progress.data,
                                                           (pivot *)p.info.data);
}

// A zero pivot has the effect that it has in cuSOLVER, whose triangles differ in this.
template <class Mmas> status potrf_with(stream *on, const potrf_panel_args &p)
{
    using Mma = typename Mmas::Square;
    return p.A.transposed ? launch_tiles<BlockProduct<Mma, true, true>, ZeroPivot::DIVIDES>(on, p)
                          : launch_tiles<BlockProduct<Mma, false, false>, ZeroPivot::LEAVES_ZEROS>(on, p);
}

template <class T> status potrf_panel(stream *on, const potrf_panel_args &p)
{
    return FOR_MMAS(T, on, potrf_with, on, p);
}
} // namespace

status cuda_potrf_panel(stream *on, const potrf_panel_args *p) { return FOR_TYPE(p->A.type, potrf_panel, on, *p); }
