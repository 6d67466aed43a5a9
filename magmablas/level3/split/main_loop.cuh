// The main loop of a split product. A warp owns 16 rows of the block's tile. It loads its rows of A by itself and
// splits them in registers, while all warps share the packs of B.
//
// Tensor cores truncate as they add, so the bias of a long sum would grow with its length. Each pack's sums therefore
// start from zero, and FP32 units add them up.
#ifndef GABBRO_MAGMABLAS_LEVEL3_SPLIT_MAIN_LOOP_CUH
#define GABBRO_MAGMABLAS_LEVEL3_SPLIT_MAIN_LOOP_CUH
#include "magmablas/arch/mma.cuh"
#include "magmablas/arch/registers.cuh"
#include "magmablas/arch/tma.cuh"
#include "magmablas/arch/wgmma.cuh"
#include "magmablas/level3/split/pieces.cuh"
#include "magmablas/level3/tile_loader.cuh"

namespace split {
constexpr int WARP_ROWS = 16, A_STAGES = 3, B_STAGES = 4, WARPGROUP = 4;

// A warp's tile of A. Lines that are a quarter longer leave its loads with no bank conflicts.
template <class T, bool K_MAJOR_> struct RowsLayout {
    static constexpr bool K_MAJOR = K_MAJOR_;
    static constexpr int EXTENT = WARP_ROWS, DEPTH = PACK_DEPTH / PARTS<T>, SIZE = EXTENT * DEPTH * 5 / 4;

    static INLINE constexpr int offset(int i, int k)
    {
        return K_MAJOR ? i * DEPTH * 5 / 4 + k : k * EXTENT * 5 / 4 + i;
    }
};

struct Stages {
    Pack b[B_STAGES];
    float a[A_STAGES][WARPS][RowsLayout<float, true>::SIZE];
    mbarrier full[B_STAGES], empty[B_STAGES], issued[WARPS / WARPGROUP];
};
static_assert(sizeof(Stages) <= SPLIT_SHARED_BYTES);

template <class T, bool K_MAJOR> class MainLoop {
    using Layout = RowsLayout<T, K_MAJOR>;
    using Fragments = unsigned[PIECES][MMAS_DEEP][4];

    Stages &stages = *shared_memory<Stages>();
    const int warp = from_lane(int(threadIdx.x / WARP), 0), lane = threadIdx.x % WARP;
    TileLoader<T, Layout, K_MAJOR, WARP> rows;
    const Pack *const packs;
    const int depth, steps;
    Range a_range = {}, b_range = {};
    float sums[MMAS_WIDE][4] = {};

    __device__ T *own_rows(unsigned step) const { return (T *)stages.a[step % A_STAGES][warp]; }

    __device__ __forceinline__ void fetch_rows(int step)
    {
        if (step < steps)
            rows.load(own_rows(step), depth - step * Layout::DEPTH, false);
    }

    __device__ __forceinline__ void split_rows(int step, Fragments &a)
    {
        const T *const tile = own_rows(step);
#pragma unroll
        for (int at = 0; at < 4 * MMAS_DEEP; at++) {
            const int i = lane / 4 + at % 2 * 8, k = lane % 4 + at / 2 * 4; // a row, and a pair in it
            Pair x;
            if constexpr (IS_COMPLEX<T> || K_MAJOR)
                x = *(const Pair *)&tile[Layout::offset(i, 2 * k / PARTS<T>)];
            else
                x = {tile[Layout::offset(i, 2 * k)], tile[Layout::offset(i, 2 * k + 1)]};
            a_range.include(x);
#pragma unroll
            for (int piece = 0; piece < PIECES; piece++)
                a[piece][at / 4][at % 4] = in_register(take_piece(x));
        }
    }

    __device__ __forceinline__ void add_run(int j, const float (&run)[4])
    {
#pragma unroll
        for (int e = 0; e < 4; e++)
            sums[j][e] += run[e];
    }

    // TMA loads the packs. The two warpgroups take turns on the tensor cores, so that one adds its run and splits its
    // next rows while the other multiplies.
    __device__ __forceinline__ void multiply_by_warpgroups()
    {
        if (threadIdx.x < B_STAGES) {
            stages.full[threadIdx.x].init(1);
            stages.empty[threadIdx.x].init(WARPS);
        }
        if (threadIdx.x < WARPS / WARPGROUP)
            stages.issued[threadIdx.x].init(WARPGROUP);
        __syncthreads();

        const auto fetch_pack = [&](unsigned step) {
            if (warp < WARPS - 1 || int(step) >= steps)
                return;
            if (step >= B_STAGES)
                stages.empty[step % B_STAGES].wait(step / B_STAGES - 1);
            stages.full[step % B_STAGES].arrive_expect_tx(sizeof(Pack));
            tma::load_1d(&stages.b[step % B_STAGES], packs + step, sizeof(Pack), stages.full[step % B_STAGES]);
        };
        for (int step = 0; step < B_STAGES - 1; step++)
            fetch_pack(step);
#pragma unroll 1
        for (int step = 0; step < A_STAGES - 1; step++) {
            fetch_rows(step);
            cp_async::commit_group();
        }

        const int group = warp / WARPGROUP;
        float run[MMAS_WIDE][4] = {};
#pragma unroll 1
        for (unsigned step = 0; int(step) < steps; step++) {
            cp_async::wait_group<A_STAGES - 2>();
            __syncwarp();
            fetch_rows(step + A_STAGES - 1);
            cp_async::commit_group();
            fetch_pack(step + B_STAGES - 1);
            Fragments a;
            split_rows(step, a);

            const Pack &pack = stages.b[step % B_STAGES];
            stages.full[step % B_STAGES].wait(step / B_STAGES);
            b_range.include(pack.ranges[lane % WARPS]);
            if (step + group > 0)
                stages.issued[1 - group].wait(step + group - 1);
            wgmma::fence();
#pragma unroll
            for (int at = 0; at < TERMS * MMAS_DEEP; at++) {
                const Term t = term(at / MMAS_DEEP);
                wgmma::m64n128k16_bf16(run, a[t.a][at % MMAS_DEEP], pack.words[t.b][at % MMAS_DEEP], at > 0);
            }
            wgmma::commit_group();
            stages.issued[group].arrive();
            wgmma::wait_all(run);
            stages.empty[step % B_STAGES].arrive();
#pragma unroll
            for (int j = 0; j < MMAS_WIDE; j++)
                add_run(j, run[j]);
        }
    }

    // The block's threads load the packs.
    __device__ __forceinline__ void multiply_by_warps()
    {
        const auto fetch = [&](unsigned step) {
            fetch_rows(step);
            for (unsigned at = threadIdx.x; at < sizeof(Pack) / sizeof(int4) && int(step) < steps; at += THREADS)
                cp_async::copy((int4 *)&stages.b[step % B_STAGES] + at, (const int4 *)(packs + step) + at);
            cp_async::commit_group();
        };
#pragma unroll 1
        for (int step = 0; step < A_STAGES - 1; step++)
            fetch(step);
#pragma unroll 1
        for (unsigned step = 0; int(step) < steps; step++) {
            await_copy_groups<A_STAGES - 2>();
            fetch(step + A_STAGES - 1);
            Fragments a;
            split_rows(step, a);

            const Pack &pack = stages.b[step % B_STAGES];
            b_range.include(pack.ranges[lane % WARPS]);
#pragma unroll
            for (int j = 0; j < MMAS_WIDE; j++) {
                float run[4] = {};
#pragma unroll
                for (int at = 0; at < TERMS * MMAS_DEEP; at++) {
                    const Term t = term(at / MMAS_DEEP);
                    const auto &b = pack.words[t.b][at % MMAS_DEEP][j];
                    mma::m16n8k16_bf16(run, a[t.a][at % MMAS_DEEP], {b[0][lane], b[1][lane]});
                }
                add_run(j, run);
            }
        }
    }

public:
    static constexpr int FROM_ARCH = SPLIT_FROM_ARCH;

    // For this warp's rows of A, and the packs of a strip of B.
    __device__ __forceinline__ MainLoop(const View<T> &A, const Pack *strip)
        : rows(A), packs(strip), depth(A.n), steps(ceil_div(A.n, Layout::DEPTH))
    {
        if constexpr (wgmma::IS_COMPILED)
            if (wgmma::runs_here()) {
                multiply_by_warpgroups();
                return;
            }
        multiply_by_warps();
    }

    // Whether this thread's sums in a tile of m x n are as accurate as those of the FP32 units. A whole warp asks.
    __device__ __forceinline__ bool is_accurate(int m, int n) const
    {
        float least = INFINITY;
        for_each_sum([&](int i, int j, T sum) { least = i < m && j < n ? fminf(least, abs1(sum)) : least; });
        return least >= least_accurate_sum(a_range.in_warp(), b_range.in_warp(), float(steps) * PACK_DEPTH);
    }

    // Calls visit(i, j, sum) for each of this thread's elements of the tile.
    template <class Visit> __device__ __forceinline__ void for_each_sum(Visit visit) const
    {
#pragma unroll
        for (int j = 0; j < MMAS_WIDE; j++)
#pragma unroll
            for (int e = 0; e < 4; e += PARTS<T>)
                visit(WARP_ROWS * warp + lane / 4 + e / 2 * 8, (8 * j + lane % 4 * 2 + e % 2) / PARTS<T>,
                      number<T>(sums[j][e], sums[j][e | 1]));
    }
};
} // namespace split
#endif
