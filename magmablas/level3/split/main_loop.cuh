// The main loop of a split product, which takes a run in each step. A warp owns 16 rows of the block's tile. It loads
// its rows of A by itself and splits them in registers, while all warps share the packs of B.
#ifndef GABBRO_MAGMABLAS_LEVEL3_SPLIT_MAIN_LOOP_CUH
#define GABBRO_MAGMABLAS_LEVEL3_SPLIT_MAIN_LOOP_CUH
#include "magmablas/arch/mma.cuh"
#include "magmablas/arch/registers.cuh"
#include "magmablas/arch/tma.cuh"
#include "magmablas/arch/wgmma.cuh"
#include "magmablas/level3/split/schemes.cuh"
#include "magmablas/level3/tile_loader.cuh"

namespace split {
constexpr int STAGES = 3, WARPGROUP = 4, LOADED_DEPTH = 32;

// What a warp loads of A at once. Lines that are a quarter longer leave its loads with no bank conflicts.
template <class T, bool K_MAJOR_> struct RowsLayout {
    static constexpr bool K_MAJOR = K_MAJOR_;
    static constexpr int EXTENT = WARP_ROWS, DEPTH = LOADED_DEPTH / PARTS<T>, SIZE = EXTENT * DEPTH * 5 / 4;

    static INLINE constexpr int offset(int i, int k)
    {
        return K_MAJOR ? i * DEPTH * 5 / 4 + k : k * EXTENT * 5 / 4 + i;
    }
};

// A block may run both loops, so only their operands overlap.
template <Half HALF> struct Stages {
    Range columns[SPLIT_TILE];
    struct {
        mbarrier full[STAGES], empty[STAGES], issued[WARPS / WARPGROUP];
    } barriers[2];
    Pack<HALF> b[STAGES];
    float a[STAGES][RUN<HALF> / LOADED_DEPTH][WARPS][RowsLayout<float, true>::SIZE];
};
static_assert(sizeof(Stages<Half::BF16>) <= BF16_SHARED_BYTES && sizeof(Stages<Half::FP16>) <= FP16_SHARED_BYTES);

template <class T, bool K_MAJOR, class Scheme> class MainLoop {
    static constexpr Half HALF = Scheme::HALF;
    static constexpr int LOADS = RUN<HALF> / LOADED_DEPTH, PAIRS = RUN<HALF> / 8, MMAS = TERMS<HALF> * MMAS_DEEP<HALF>;
    using Layout = RowsLayout<T, K_MAJOR>;

    // A run of this thread's two rows of A, before and after it is split.
    struct Rows {
        Pair pairs[2][PAIRS];
        float weights[2];
    };
    struct Fragments {
        unsigned words[PIECES<HALF>][MMAS_DEEP<HALF>][4];
        float weights[2];
    };

    Stages<HALF> &stages = *shared_memory<Stages<HALF>>();
    const int warp = from_lane(int(threadIdx.x / WARP), 0), lane = threadIdx.x % WARP;
    Scheme scheme;
    TileLoader<T, Layout, K_MAJOR, WARP> loader;
    const Pack<HALF> *const packs;
    const int depth, steps;
    Sums &sums;

    __device__ T *own_rows(unsigned step, int load) const { return (T *)stages.a[step % STAGES][load][warp]; }

    __device__ __forceinline__ void fetch_rows(int step)
    {
#pragma unroll
        for (int load = 0; load < LOADS; load++)
            if (step < steps)
                loader.load_unrolled(own_rows(step, load), depth - (step * LOADS + load) * Layout::DEPTH);
        cp_async::commit_group();
    }

    __device__ __forceinline__ Rows read_rows(int step)
    {
        Rows rows;
#pragma unroll
        for (int h = 0; h < 2; h++) {
#pragma unroll
            for (int p = 0; p < PAIRS; p++) {
                const T *const tile = own_rows(step, p / 4);
                const int i = lane / 4 + 8 * h, k = 2 * (lane % 4 + p % 4 * 4);
                if constexpr (IS_COMPLEX<T> || K_MAJOR)
                    rows.pairs[h][p] = *(const Pair *)&tile[Layout::offset(i, k / PARTS<T>)];
                else
                    rows.pairs[h][p] = {tile[Layout::offset(i, k)], tile[Layout::offset(i, k + 1)]};
            }
            rows.weights[h] = scheme.prepare(h, rows.pairs[h]);
        }
        return rows;
    }

    __device__ __forceinline__ static Fragments in_pieces(Rows rows)
    {
        Fragments a = {{}, {rows.weights[0], rows.weights[1]}};
#pragma unroll
        for (int at = 0; at < 2 * PAIRS; at++)
#pragma unroll
            for (int piece = 0; piece < PIECES<HALF>; piece++)
                a.words[piece][at / 4][at % 4] = in_register(take_piece<HALF>(rows.pairs[at % 2][at / 2]));
        return a;
    }

    __device__ __forceinline__ void add_run(const Fragments &a, int j, const float (&run)[4])
    {
#pragma unroll
        for (int e = 0; e < 4; e++)
            sums.of_mma[j][e] = fmaf(a.weights[e / 2], run[e], sums.of_mma[j][e]);
    }

    // TMA loads the packs. The two warpgroups take turns on the tensor cores, so that one adds its run and splits its
    // next rows while the other multiplies.
    template <class Started> __device__ __forceinline__ void multiply_by_warpgroups(Started started)
    {
        auto &barriers = stages.barriers[int(HALF)];
        const auto fetch_pack = [&](unsigned step) {
            if (warp < WARPS - 1 || int(step) >= steps)
                return;
            if (step >= STAGES)
                barriers.empty[step % STAGES].wait(step / STAGES - 1);
            barriers.full[step % STAGES].arrive_expect_tx(sizeof *packs);
            tma::load_1d(&stages.b[step % STAGES], packs + step, sizeof *packs, barriers.full[step % STAGES]);
        };
        const auto next_rows = [&](int step) {
            cp_async::wait_group<STAGES - 2>();
            __syncwarp();
            fetch_rows(step + STAGES - 1);
            return read_rows(step);
        };

        if (threadIdx.x == THREADS - 1) {
            for (int stage = 0; stage < STAGES; stage++) {
                barriers.full[stage].init(1);
                barriers.empty[stage].init(WARPS);
            }
            for (mbarrier &issued : barriers.issued)
                issued.init(WARPGROUP);
        }
        __syncwarp();
        for (int step = 0; step < STAGES; step++)
            fetch_pack(step);
#pragma unroll 1
        for (int step = 0; step < STAGES - 1; step++)
            fetch_rows(step);
        started();
        __syncthreads();

        const int group = warp / WARPGROUP;
        float run[MMAS_WIDE][4] = {};
        Rows rows = next_rows(0);
#pragma unroll 1
        for (unsigned step = 0; int(step) < steps; step++) {
            const Fragments a = in_pieces(rows);
            barriers.full[step % STAGES].wait(step / STAGES);
            if (step + group > 0)
                barriers.issued[1 - group].wait(step + group - 1);
            wgmma::fence();
#pragma unroll
            for (int at = 0; at < MMAS; at++) {
                const Term t = term<HALF>(at);
                wgmma::m64n128k16<HALF>(run, a.words[t.a][t.k], stages.b[step % STAGES].tiles,
                                        Pack<HALF>::tile_of(t.b, t.k), at > 0);
            }
            wgmma::commit_group();
            barriers.issued[group].arrive();
            if (int(step) + 1 < steps)
                rows = next_rows(step + 1);
            wgmma::wait_all(run);
            barriers.empty[step % STAGES].arrive();
#pragma unroll
            for (int j = 0; j < MMAS_WIDE; j++)
                add_run(a, j, run[j]);
            fetch_pack(step + STAGES);
        }
    }

    // The block's threads load the packs.
    template <class Started> __device__ __forceinline__ void multiply_by_warps(Started started)
    {
        const auto fetch = [&](unsigned step) {
            for (unsigned at = threadIdx.x; at < sizeof *packs / sizeof(int4) && int(step) < steps; at += THREADS)
                cp_async::copy((int4 *)&stages.b[step % STAGES] + at, (const int4 *)(packs + step) + at);
            fetch_rows(step);
        };
#pragma unroll 1
        for (int step = 0; step < STAGES - 1; step++)
            fetch(step);
        started();
#pragma unroll 1
        for (unsigned step = 0; int(step) < steps; step++) {
            await_copy_groups<STAGES - 2>();
            fetch(step + STAGES - 1);
            const Fragments a = in_pieces(read_rows(step));
#pragma unroll
            for (int j = 0; j < MMAS_WIDE; j++) {
                float run[4] = {};
#pragma unroll
                for (int at = 0; at < MMAS; at++) {
                    const Term t = term<HALF>(at);
                    const auto &b = stages.b[step % STAGES].tiles[Pack<HALF>::tile_of(t.b, t.k)][j];
                    mma::m16n8k16<HALF>(run, a.words[t.a][t.k], {b[0][lane], b[1][lane]});
                }
                add_run(a, j, run);
            }
        }
    }

public:
    static constexpr int FROM_ARCH = SPLIT_FROM_ARCH;

    // For this warp's rows of A, and the packs of a strip of B.
    __device__ __forceinline__ MainLoop(Scheme with, const View<T> &A, const Pack<HALF> *strip, Sums &result)
        : scheme(with), loader(A), packs(strip), depth(A.n), steps(ceil_div(A.n, LOADS * Layout::DEPTH)), sums(result)
    {
    }

    // Returns whether all of the block's sums are accurate. It calls `on_start` once its first loads are under way.
    template <class OnStart> __device__ __forceinline__ bool multiply(const Range *of_columns, OnStart on_start)
    {
        const auto started = [&] {
            const Range column = of_columns[threadIdx.x % SPLIT_TILE];
            on_start();
            if (threadIdx.x < SPLIT_TILE)
                stages.columns[threadIdx.x] = column;
        };
        sums = {};
        if (!wgmma::runs_here())
            multiply_by_warps(started);
        else if constexpr (wgmma::IS_COMPILED)
            multiply_by_warpgroups(started);
        return !__syncthreads_or(!scheme.finish(sums, stages.columns));
    }
};
} // namespace split
#endif
