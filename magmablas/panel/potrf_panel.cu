// Left-looking tile Cholesky of a panel, or of a whole matrix, in one launch; the result is that of LAPACK's potrf. A
// block owns one tile, and uses those on its left as each becomes ready. Blocks take tiles column by column, in the
// order in which they start, so a block waits only for blocks that are running.
#include "magmablas/arch/global.cuh"
#include "magmablas/panel/potrf_tile.cuh"

namespace {
struct Progress {
    struct alignas(POTRF_COUNTER_BYTES) Counter {
        int value;
    } tiles_taken, finished_in_row[1]; // and so on, for each row of tiles
};

template <class Block, ZeroPivot ZERO, class T = typename Block::T, class Mma = typename Block::Mma>
__global__ void __launch_bounds__(Mma::THREADS, Mma::BLOCKS_PER_SM)
    potrf_kernel(View<T> A, dim first, Progress *progress, pivot *info)
{
    if constexpr (RUNS_HERE<Mma>) {
        constexpr int SIDE = Mma::M;
        auto &shared = *shared_memory<CholeskyShared<Block>>();
        const auto finished = [&](int row) -> int & { return progress->finished_in_row[row].value; };
        if (threadIdx.x == 0)
            shared.ticket = atomicAdd(&progress->tiles_taken.value, 1);
        __syncthreads();
        const int tiles_down = ceil_div(A.m, SIDE);
        int i = shared.ticket, j = 0;
        while (i >= tiles_down)
            i -= tiles_down - ++j;
        int ready = 0;
        const auto await_depth = [&](int depth) {
            if (depth < ready * SIDE)
                return;
            __syncthreads();
            for (int count = 0; threadIdx.x < 2 && count * SIDE <= depth;)
                shared.finished[threadIdx.x] = count = ld_acquire(finished(threadIdx.x ? i : j));
            __syncthreads();
            ready = min(shared.finished[0], shared.finished[1]);
        };
        const auto await_diagonal = [&] {
            if (i > j && threadIdx.x == 0)
                while (ld_acquire(finished(j)) <= j) {
                }
        };
        finish_tile<Block, ZERO>(A, i, j, first, info, await_depth, await_diagonal);
        __syncthreads();
        if (threadIdx.x == 0)
            st_release(finished(i), j + 1);
    }
}

template <class Block, ZeroPivot ZERO> status launch_tiles(stream *on, const potrf_panel_args &p)
{
    using Mma = typename Block::Mma;
    const dim down = ceil_div(p.A.m, Mma::M), across = ceil_div(p.A.n, Mma::M);
    // Other blocks on its SM slow a diagonal tile down. A third of the shared memory leaves room for only one of them.
    const device_info *card = card_of(on);
    const size_t third = std::min(card->shared_per_multiprocessor / 3, card->shared_per_block_optin);
    const bool keeps_apart = p.is_bound_by_latency && Mma::BLOCKS_PER_SM > 2;
    const Grid grid = {down * across - across * (across - 1) / 2, Mma::THREADS,
                       std::max(sizeof(CholeskyShared<Block>), keeps_apart ? third : 0)};
    auto A = view<typename Block::T>(p.A);
    A.conjugated = false; // the factor of the conjugate is the conjugate of the factor
    const status result =
        cuda_status(cudaMemsetAsync(p.progress.data, 0, (down + 1) * POTRF_COUNTER_BYTES, cuda_stream(on)));
    return result.code ? result
                       : launch<potrf_kernel<Block, ZERO>>(on, grid, A, p.first_column, (Progress *)p.progress.data,
                                                           (pivot *)p.info.data);
}

// A zero pivot has the effect that it has in cuSOLVER, whose triangles differ in this.
template <class Mma> status potrf_in_tiles(stream *on, const potrf_panel_args &p)
{
    return p.A.transposed ? launch_tiles<BlockProduct<Mma, true, true>, ZeroPivot::DIVIDES>(on, p)
                          : launch_tiles<BlockProduct<Mma, false, false>, ZeroPivot::LEAVES_ZEROS>(on, p);
}

template <class Mmas> status potrf_with(stream *on, const potrf_panel_args &p)
{
    using Square = typename Mmas::Square;
    using T = typename Square::Element;
    if constexpr (IS_COMPLEX<T> && IS_SINGLE<T>)
        if (p.is_bound_by_latency) // these take less than half the time for a column
            return potrf_in_tiles<CudaCoreMma<T, SMALLEST_POTRF_TILE, SMALLEST_POTRF_TILE, 4, 2, 4>>(on, p);
    return potrf_in_tiles<Square>(on, p);
}

template <class T> status potrf_panel(stream *on, const potrf_panel_args &p)
{
    return FOR_MMAS(T, on, potrf_with, on, p);
}
} // namespace

status cuda_potrf_panel(stream *on, const potrf_panel_args *p) { return FOR_TYPE(p->A.type, potrf_panel, on, *p); }
