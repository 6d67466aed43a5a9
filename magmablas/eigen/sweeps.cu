// Applies a bulge chase's reflectors to vectors on the FP64 tensor cores, in double precision for every type.
//
// A thread block takes a group of sweeps down a strip of columns, behind the one that has the next group of that
// strip. A warp owns 16 real columns or 8 complex ones. It keeps the rows that one step of the group spans in
// accumulators, transposed, as a window that slides down. A step goes in blocks of 8 reflectors, I - U V^H, which span
// only 8 rows more than one does. An accumulator can be the next product's first factor as it is, so the vectors never
// pass through shared memory. U and V do, in the order in which the lanes read them, which a first kernel writes out.
#include "magmablas/arch/global.cuh"
#include "magmablas/arch/mma.cuh"
#include "magmablas/arch/tma.cuh"
#include "magmablas/common/launch.cuh"
#include "magmablas/eigen/band_width.cuh"

#include <climits>

extern "C" {
#include "ops/eigen/sweeps_args.h"
}

namespace {
constexpr int WARPS = 8, THREADS = WARPS * WARP;
constexpr int TILE = 8; // the rows of an accumulator, and the reflectors of a block
constexpr int SWEEPS = SWEEPS_IN_A_GROUP, BLOCKS = SWEEPS / TILE; // in a step of a group

template <class T> using Wide = std::conditional_t<IS_COMPLEX<T>, Complex<double>, double>;
template <class T> constexpr int PARTS = IS_COMPLEX<T> ? 2 : 1;
template <class T> constexpr int WARP_COLUMNS = 16 / PARTS<T>;
template <class T> constexpr int STEP_TILES = BAND_WIDTH<T> / TILE;
template <class T> constexpr int BLOCK_TILES = STEP_TILES<T> + 1;

struct alignas(16) Pair {
    double x[2];
};

// In the tile j, lane 4 g + t has conj(V(2 t + i, g)) and -U(g, 2 t + i), for i = 0 and 1.
template <class T> struct PackedBlock {
    static constexpr int PAIRS = 2 * BLOCK_TILES<T> * PARTS<T> * WARP;
    enum Factor { V, U };
    Pair pairs[PAIRS];

    static __device__ int place(Factor factor, int tile, int part, int lane)
    {
        return ((factor * BLOCK_TILES<T> + tile) * PARTS<T> + part) * WARP + lane;
    }
};

template <class T> constexpr dim STEP_BYTES = BLOCKS * sizeof(PackedBlock<T>);

// The groups of one launch, last first. Group g starts at the sweep g SWEEPS - 1, so that its windows start at
// multiples of TILE rows. Each has a step more for every b rows below.
template <class T> struct Groups {
    static constexpr int MORE_STEPS = SWEEPS / BAND_WIDTH<T>;
    static_assert(SWEEPS % BAND_WIDTH<T> == 0);
    int n, last, count, warps_across;
    int *counters;

    INLINE int first_row(int group) const { return (last - group) * SWEEPS; }
    INLINE int steps(int group) const { return int(ceil_div(n - first_row(group), BAND_WIDTH<T>)); }
    INLINE int steps_before(int group) const { return group * steps(0) + MORE_STEPS * (group * (group - 1) / 2); }

    __device__ int &tickets() const { return counters[0]; }
    // All rows above this one are finished, in the columns of one warp.
    __device__ int &progress(int group, int warp) const { return counters[1 + group * warps_across + warp]; }
};

// A warp packs one block. The columns of U follow from u_c = tau_c (v_c - U V^H v_c), with the columns before c.
template <class T>
__global__ void __launch_bounds__(2 * WARP) pack_kernel(View<T> reflectors, Groups<T> groups, PackedBlock<T> *packed)
{
    using W = Wide<T>;
    using Block = PackedBlock<T>;
    constexpr int ROWS = TILE * BLOCK_TILES<T>;
    __shared__ struct {
        W V[TILE][ROWS + 1], U[TILE][ROWS + 1], gram[TILE][TILE], tau[TILE];
    } of_warp[2];
    auto &[V, U, gram, tau] = of_warp[threadIdx.x / WARP];
    const int lane = threadIdx.x % WARP, g = lane / 4, t = lane % 4;
    const int group = blockIdx.y, index = 2 * blockIdx.x + threadIdx.x / WARP, step = index / BLOCKS;
    for (int warp = threadIdx.x; warp < groups.warps_across && blockIdx.x == 0; warp += 2 * WARP)
        groups.progress(group, warp) = 0;
    if (index == 0 && group == 0 && lane == 0)
        groups.tickets() = 0;
    if (step >= groups.steps(group))
        return;

    const int sweep = groups.first_row(group) + (BLOCKS - 1 - index % BLOCKS) * TILE + g - 1;
    const int top = sweep + 1 + step * BAND_WIDTH<T>;
#pragma unroll
    for (int row = 0; row < ROWS; row += 4) {
        const int i = row + t - g;
        const bool is_kept = sweep >= 0 && 0 <= i && i < BAND_WIDTH<T> && top + i < groups.n;
        const T x = is_kept ? reflectors(kept_row(sweep, top) + i, kept_column(sweep, groups.n)) : T{};
        const W kept = number<W>(real_part(x), imag_part(x));
        V[g][row + t] = i == 0 ? number<W>(1) : kept;
        if (i == 0)
            tau[g] = kept;
    }
    __syncwarp();

    W sums[2] = {};
#pragma unroll 8
    for (int row = 0; row < ROWS; row++)
        for (int i = 0; i < 2; i++)
            sums[i] = multiply_add(conjugate(V[g][row]), V[2 * t + i][row], sums[i]);
    gram[g][2 * t] = sums[0];
    gram[g][2 * t + 1] = sums[1];
    __syncwarp();

    for (int row = lane; row < ROWS; row += WARP) {
        W u[TILE];
#pragma unroll
        for (int c = 0; c < TILE; c++) {
            u[c] = V[c][row];
#pragma unroll
            for (int d = 0; d < c; d++)
                u[c] = multiply_add(-u[d], gram[d][c], u[c]);
            U[c][row] = u[c] = tau[c] * u[c];
        }
    }
    __syncwarp();

    Block &block = packed[dim(groups.steps_before(group)) * BLOCKS + index];
    const auto store = [&](typename Block::Factor factor, int tile, W first, W second) {
        for (int part = 0; part < PARTS<T>; part++) {
            const int place = Block::place(factor, tile, part, lane);
            block.pairs[place ^ place / 8 % 8] = // TMA's swizzle undoes this one
                part == 0 ? Pair{{real_part(first), real_part(second)}} : Pair{{imag_part(first), imag_part(second)}};
        }
    };
    for (int tile = 0, row = 0; tile < BLOCK_TILES<T>; tile++, row += TILE) {
        store(Block::V, tile, conjugate(V[g][row + 2 * t]), conjugate(V[g][row + 2 * t + 1]));
        store(Block::U, tile, -U[2 * t][row + g], -U[2 * t + 1][row + g]);
    }
}

// A ring of packed blocks in shared memory. The warps take turns to refill it, and may drift half a ring apart.
template <class T> struct Ring {
    static constexpr int STAGES = 16 * sizeof(PackedBlock<T>) < SWEEPS_SHARED_BYTES ? 16 : 8;
    static constexpr int LINES = sizeof(PackedBlock<T>) / (tma::BOX_WIDTH * sizeof(double));
    PackedBlock<T> stages[STAGES];
    mbarrier full[STAGES], empty[STAGES];
    int ticket;

    __device__ void load(const tma::TensorMap &packed, unsigned first, unsigned block)
    {
        if (block >= STAGES)
            empty[block % STAGES].wait(block / STAGES - 1);
        full[block % STAGES].arrive_expect_tx(sizeof(PackedBlock<T>));
        tma::load_2d(&stages[block % STAGES], packed, 0, (first + block) * LINES, full[block % STAGES]);
    }
};

// Lane 4 g + t has the rows 2 t and 2 t + 1 of a tile: first of the column g, and then of the column g + 8. If they are
// complex, it has their real parts and then their imaginary parts.
template <class T> class Window {
    static constexpr int TILES = BLOCKS + STEP_TILES<T>, OWN_COLUMNS = 2 / PARTS<T>;
    using Tile = double[4];
    using Block = PackedBlock<T>;
    struct alignas(2 * sizeof(T) < 16 ? 2 * sizeof(T) : 16) TwoRows {
        T x[2];
    };

    Tile tiles[TILES];
    const View<T> &E;
    const int lane = threadIdx.x % WARP, first_column;

    static __device__ __forceinline__ void multiply(const Tile &a, Pair b, Tile &sums)
    {
        mma::m16n8k8(sums, {{a[0], a[2]}, {a[1], a[3]}}, b.x);
    }

    static __device__ __forceinline__ void set(Tile &tile, int h, int i, T x)
    {
        tile[2 * h + i] = real_part(x);
        if constexpr (IS_COMPLEX<T>)
            tile[2 + i] = imag_part(x);
    }
    static __device__ __forceinline__ T get(const Tile &tile, int h, int i)
    {
        return number<T>(Real<T>(tile[2 * h + i]), Real<T>(tile[2 + i]));
    }

    // Calls whole(tile, h, two rows) for the COUNT tiles from FIRST on, or else at the matrix's edge part(tile, h, i,
    // whether it exists, element). The thread's columns count by h, and its rows by i.
    template <int FIRST, int COUNT, class Whole, class Part>
    __device__ __forceinline__ void for_each(int top, Whole whole, Part part)
    {
        const int row = top + FIRST * TILE + lane % 4 * 2, rows_left = int(E.m) - row;
#pragma unroll
        for (int h = 0; h < OWN_COLUMNS; h++) {
            const int column = first_column + lane / 4 + 8 * h;
            T *const own = E.data + row + column * E.col_step;
            if (column < E.n && top + (FIRST + COUNT) * TILE <= E.m) {
#pragma unroll
                for (int j = 0; j < COUNT; j++)
                    whole(tiles[FIRST + j], h, *reinterpret_cast<TwoRows *>(own + j * TILE));
            } else {
#pragma unroll
                for (int j = 0; j < COUNT; j++)
#pragma unroll
                    for (int i = 0; i < 2; i++)
                        part(tiles[FIRST + j], h, i, column < E.n && j * TILE + i < rows_left, own + j * TILE + i);
            }
        }
    }

    template <int FIRST> __device__ __forceinline__ void load_from(int top)
    {
        for_each<FIRST, TILES - FIRST>(
            top,
            [](Tile &tile, int h, TwoRows rows) {
                set(tile, h, 0, rows.x[0]);
                set(tile, h, 1, rows.x[1]);
            },
            [](Tile &tile, int h, int i, bool exists, const T *x) { set(tile, h, i, exists ? *x : T{}); });
    }

public:
    static constexpr int ROWS = TILES * TILE;

    __device__ Window(const View<T> &E, int first_column) : E(E), first_column(first_column) {}

    __device__ __forceinline__ void load_all(int top) { load_from<0>(top); }
    __device__ __forceinline__ void load_last(int top) { load_from<BLOCKS>(top); }

    __device__ __forceinline__ void prefetch_next(int top) const
    {
        constexpr int PER_LINE = 128 / sizeof(T);
        const int column = first_column + lane % WARP_COLUMNS<T>;
#pragma unroll
        for (int i = 0; i < BAND_WIDTH<T>; i += PER_LINE * (WARP / WARP_COLUMNS<T>)) {
            const int row = top + ROWS + i + lane / WARP_COLUMNS<T> * PER_LINE;
            if (E.holds(row, column))
                prefetch_l2(E.data + row + column * E.col_step);
        }
    }

    // Stores the first b rows, and moves the others up.
    __device__ __forceinline__ void slide(int top)
    {
        for_each<0, STEP_TILES<T>>(
            top,
            [](const Tile &tile, int h, TwoRows &rows) {
                rows = {{get(tile, h, 0), get(tile, h, 1)}};
            },
            [](const Tile &tile, int h, int i, bool exists, T *x) {
                if (exists)
                    *x = get(tile, h, i);
            });
#pragma unroll
        for (int j = 0; j < BLOCKS; j++)
#pragma unroll
            for (int i = 0; i < 4; i++)
                tiles[j][i] = tiles[j + STEP_TILES<T>][i];
    }

    // P = V^H E, and then E -= U P, for the tiles from `first` on.
    __device__ __forceinline__ void reflect(int first, const Block &block)
    {
        Tile P[PARTS<T>] = {};
#pragma unroll
        for (int j = 0; j < BLOCK_TILES<T>; j++)
#pragma unroll
            for (int part = 0; part < PARTS<T>; part++)
                multiply(tiles[first + j], block.pairs[Block::place(Block::V, j, part, lane)], P[part]);
        if constexpr (IS_COMPLEX<T>) { // from the products with V's two parts, to P and i P
#pragma unroll
            for (int i = 0; i < 2; i++) {
                const double re = P[0][i] - P[1][2 + i], im = P[0][2 + i] + P[1][i];
                P[0][i] = P[1][2 + i] = re;
                P[0][2 + i] = im;
                P[1][i] = -im;
            }
        }
#pragma unroll
        for (int part = 0; part < PARTS<T>; part++)
#pragma unroll
            for (int j = 0; j < BLOCK_TILES<T>; j++)
                multiply(P[part], block.pairs[Block::place(Block::U, j, part, lane)], tiles[first + j]);
    }
};

// Thread blocks take their work in order as they start, so none waits for one that has not started.
template <class T>
__global__ void __launch_bounds__(THREADS, 1)
    sweeps_kernel(const __grid_constant__ tma::TensorMap packed, const __grid_constant__ Groups<T> groups,
                  const __grid_constant__ View<T> E)
{
#if __CUDA_ARCH__ >= 900
    constexpr int STAGES = Ring<T>::STAGES, AHEAD = STAGES / 2;
    Ring<T> &ring = *shared_memory<Ring<T>>();
    if (threadIdx.x < STAGES) {
        ring.full[threadIdx.x].init(1);
        ring.empty[threadIdx.x].init(WARPS);
    }
    if (threadIdx.x == 0)
        ring.ticket = atomicAdd(&groups.tickets(), 1);
    __syncthreads();

    const int warp = from_lane(int(threadIdx.x / WARP), 0), strips = groups.warps_across / WARPS;
    const int ticket = from_lane(ring.ticket, 0), group = ticket / strips, across = ticket % strips * WARPS + warp;
    const unsigned first_block = groups.steps_before(group) * BLOCKS, blocks = groups.steps(group) * BLOCKS;
    if (warp < AHEAD)
        ring.load(packed, first_block, warp);

    Window<T> window(E, across * WARP_COLUMNS<T>);
    int top = groups.first_row(group), ready = group == 0 ? INT_MAX : 0;
    const auto await_rows = [&] {
        while (ready < top + window.ROWS)
            ready = ld_acquire(groups.progress(group - 1, across));
    };
    await_rows();
    window.load_all(top);
    for (unsigned block = 0; block < blocks;) {
        window.prefetch_next(top);
#pragma unroll
        for (int tile = BLOCKS - 1; tile >= 0; tile--, block++) {
            if (tile % WARPS == warp && block + AHEAD < blocks)
                ring.load(packed, first_block, block + AHEAD);
            ring.full[block % STAGES].wait(block / STAGES);
            window.reflect(tile, ring.stages[block % STAGES]);
            // An arrival can overtake this warp's last reads of shared memory, so it is for the block before.
            if (tile < BLOCKS - 1 || block > 0)
                ring.empty[(block - 1) % STAGES].arrive();
        }
        window.slide(top);
        top += BAND_WIDTH<T>;
        await_rows();
        window.load_last(top);
        __syncwarp();
        if (threadIdx.x % WARP == 0)
            st_release(groups.progress(group, across), block < blocks ? top : INT_MAX);
    }
#endif
}

// As many groups as the workspace holds, or a few less if that fills the last wave of blocks better.
template <class T> int groups_to_launch(Groups<T> groups, const sweeps_args &p, int multiprocessors)
{
    int most = 1;
    while (most <= groups.last &&
           counter_bytes(most + 1, p.E.n) + groups.steps_before(most + 1) * STEP_BYTES<T> <= p.workspace.m)
        most++;
    const auto filled = [&](int count) {
        const dim blocks = dim(count) * groups.warps_across / WARPS;
        return double(blocks) / double(round_up(blocks, multiprocessors));
    };
    int best = most;
    for (int count = most; 2 * count > most && most <= groups.last; count--)
        best = filled(count) > filled(best) ? count : best;
    return best;
}

template <class T> status apply_sweeps(stream *on, const sweeps_args &p)
{
    constexpr int LINE_BYTES = tma::BOX_WIDTH * sizeof(double);
    static_assert(sizeof(Ring<T>) <= SWEEPS_SHARED_BYTES);
    assert(STEP_BYTES<T> == packed_step_bytes(BAND_WIDTH<T>, p.E.type));
    const int n = p.E.m, strips = ceil_div(p.E.n, WARPS * WARP_COLUMNS<T>);
    status result = success();
    Groups<T> groups = {n, (n - 1) / SWEEPS, 0, strips * WARPS, (int *)p.workspace.data};
    for (; groups.last >= 0 && result.code == 0; groups.last -= groups.count) {
        groups.count = groups_to_launch(groups, p, card_of(on)->multiprocessors);
        auto *const packed = (PackedBlock<T> *)((char *)p.workspace.data + counter_bytes(groups.count, p.E.n));
        tma::TensorMap map;
        if (!tma::encode_2d(&map, packed, tma::BOX_WIDTH,
                            groups.steps_before(groups.count) * STEP_BYTES<T> / LINE_BYTES, LINE_BYTES, Ring<T>::LINES))
            return failure(MAGMA_ERR_UNKNOWN, "the driver cannot map the reflectors for TMA");
        const Grid packing = {groups.steps(groups.count - 1) * BLOCKS / 2, 2 * WARP, 0, groups.count};
        result = launch<pack_kernel<T>>(on, packing, view<T>(p.reflectors), groups, packed);
        if (result.code == 0)
            result = launch<sweeps_kernel<T>>(on, {dim(groups.count) * strips, THREADS, sizeof(Ring<T>)}, map, groups,
                                              view<T>(p.E));
    }
    return result;
}

} // namespace

status cuda_apply_sweeps(stream *on, const sweeps_args *p) { return FOR_TYPE(p->E.type, apply_sweeps, on, *p); }
