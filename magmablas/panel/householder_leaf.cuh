// Householder QR of a leaf, as in LAPACK's geqrt2; leaf_rows.cuh says what a block and a thread own. Each column costs
// one all-reduce: that of its products with every slot. Slot 0 gives its norm, the unfinished slots its reflector's
// effect, and the finished ones a column of T. Powers of two keep those sums in range, so the result is as stable as
// LAPACK's at any rank or scale.
#ifndef GABBRO_MAGMABLAS_PANEL_HOUSEHOLDER_LEAF_CUH
#define GABBRO_MAGMABLAS_PANEL_HOUSEHOLDER_LEAF_CUH
#include "magmablas/panel/exchange.cuh"
#include "magmablas/panel/geqrt_leaf.cuh"

namespace householder_leaf {
template <class T, int WIDTH> struct alignas(16) Shared {
    T of_warp[2][LEAF_WARPS][WIDTH]; // before and after the exchange between blocks
    T top_row[WIDTH], leaving[WIDTH];
    CommonRow<T, WIDTH> multipliers[LEAF_WARPS]; // each warp works them out for itself
    Overlaps<T, WIDTH> overlaps;
    ClusterBuffer<T, WIDTH> cluster_buffer;
};

// For a lane's slot: the sum over all rows, and the top row's element. Every block adds in the same order, so all agree
// to the last bit.
template <class T> struct Reduced {
    T total, top;
};

template <class Rows, class T, int WIDTH>
__device__ __forceinline__ Reduced<T> all_reduce(Exchange<T, WIDTH> &exchange, Rows &rows, Shared<T, WIDTH> &shared,
                                                 int j, T (&own)[WIDTH])
{
    const int warp = threadIdx.x / WARP, lane = threadIdx.x % WARP;
    const bool alone = exchange.participants == 1;
    auto &before = shared.of_warp[0], &after = shared.of_warp[1];
    const T in_warp = sum_slots<WIDTH>(own);
    if (lane < WIDTH)
        before[warp][lane] = in_warp;
    __syncthreads();

    exchange.begin();
    if (warp == 1 && !alone)
        exchange.send_row(sum_of_warps(before, lane % WIDTH));
    if (warp == 0 && blockIdx.x == 0) {
        const T value = scatter_to_lanes(rows, j, shared.leaving);
        if (!alone)
            exchange.send_top_row(value);
        else if (lane < WIDTH)
            shared.top_row[lane] = value;
    }
    T total = alone ? in_warp : T{};
    if (lane < WIDTH && !alone) {
        exchange.await();
        exchange.each_row(warp, LEAF_WARPS, [&](int number, T x) {
            if (number < exchange.participants)
                total = total + x;
            else
                shared.top_row[lane] = x;
        });
    }
    if (lane < WIDTH)
        after[warp][lane] = total;
    __syncthreads();
    return {sum_of_warps(after, lane % WIDTH), shared.top_row[lane % WIDTH]};
}

template <class Rows, class T, int WIDTH> __device__ __forceinline__ void add_magnitudes(Rows &rows, T (&sums)[WIDTH])
{
    rows.read(0, [&](auto &row, int) {
#pragma unroll
        for (int s = 0; s < WIDTH; s++)
            sums[s] = sums[s] + number<T>(abs1(row[s]));
    });
}

// A column that was multiplied by 2^shift is dropped if its squares come to less than this.
template <class T> __device__ Real<T> dropped_squares(noise_policy noise, int shift)
{
    return noise == DROP_NOISE ? fmax(Limits<T>::NOISE_SQUARES, squared(times_power(Limits<T>::NEGLIGIBLE, shift))) : 0;
}

// The whole grid calls this. A cluster may have more blocks than the rows need.
template <class Rows, class T> __device__ __forceinline__ void factor(const QrLeaf<T> &leaf)
{
    constexpr int WIDTH = Rows::SLOTS;
    using Limit = Limits<T>;
    __shared__ Shared<T, WIDTH> shared;
    const int width = leaf.A.n, slot = threadIdx.x % WIDTH;
    const int blocks = dim_min(gridDim.x, ceil_div(leaf.A.m, LEAF_ROWS_PER_BLOCK));
    const bool writes_top_rows = blockIdx.x == 0 && threadIdx.x >= LEAF_THREADS - WIDTH;
    CommonRow<T, WIDTH> &own_multipliers = shared.multipliers[threadIdx.x / WARP];
    Exchange<T, WIDTH> exchange(shared.cluster_buffer, leaf.global_buffers, blocks, leaf.first_tag);
    if (blockIdx.x >= blocks)
        return exchange.close();
    Rows rows(leaf.A);
    T sums[WIDTH] = {};

    // Changes the rows from `first` on, and sums the products of those below it.
    const auto update_rows = [&](int first, int rotations, T multiplier, auto change) {
        __syncwarp();
        if (threadIdx.x % WARP < WIDTH)
            own_multipliers.slot[slot] = multiplier;
        __syncwarp();
        const CommonRow<T, WIDTH> multipliers = own_multipliers;
#pragma unroll
        for (T &sum : sums)
            sum = T{};
        bool has_tail = false;
        const auto alter = [&](auto &row, int) { change(row, multipliers.slot); };
        rows.change(first, rotations, alter, [&](auto &row, int i) {
            const T x = i > first ? conjugate(row[0]) : T{};
#pragma unroll
            for (int s = 0; s < WIDTH; s++)
                sums[s] = multiply_add(x, row[s], sums[s]);
            has_tail |= !is_zero(x);
        });
        sums[0] =
            sums[0] + number<T>(Real<T>(has_tail) * Limit::SMALLEST); // it is reflected even if its squares vanish
    };
    const auto scale_slots = [&](int first, int exponent) {
        update_rows(first, 0, times_power(number<T>(1), exponent), [&](auto &row, auto &multipliers) {
#pragma unroll
            for (int s = 0; s < WIDTH; s++)
                row[s] = real_part(multipliers[s]) * row[s];
        });
    };

    add_magnitudes(rows, sums);
    const Real<T> size = real_part(all_reduce(exchange, rows, shared, 0, sums).total);
    const int shift = shift_for<T>(size); // of the column that has this lane's number
    const Real<T> noise_squares = dropped_squares<T>(leaf.noise, shift);
    int exponent = shift, raises = 0;
    bool rescales = true;

#pragma unroll 1
    for (int j = 0; j < width;) {
        if (rescales)
            scale_slots(j, exponent);
        const Reduced<T> reduced = all_reduce(exchange, rows, shared, j, sums);
        const T alpha = from_lane(reduced.top, 0);
        const Real<T> tail_squares = from_lane(real_part(reduced.total), 0);
        const bool dropped = tail_squares + squared(alpha) < from_lane(noise_squares, j);
        rescales = !dropped && tail_squares + squared(alpha) < SMALLEST_SQUARES<T> && raises < Limit::MOST_RAISES;
        if (rescales) {
            exponent = slot == 0 ? Limit::RAISE : 0;
            raises++;
            continue;
        }

        const Reflector<T> H = Reflector<T>::unless(dropped, alpha, tail_squares);
        const int column = rows.column_in(slot);
        const T overlap = multiply_add(conjugate(H.scale), reduced.total, reduced.top); // v^H times the slot
        const T multiplier = column > j ? conjugate(H.tau) * overlap : T{};
        const int column_shift = from_lane(shift, column);
        if (writes_top_rows && column < width) {
            const T r = column > j ? reduced.top - multiplier : number<T>(H.beta);
            const int undo = -column_shift - (column == j ? raises * Limit::RAISE : 0);
            leaf.A(j, column) = conjugate_if(leaf.A.conjugated, column < j ? reduced.top : times_power(r, undo));
            leaf.V(j, column) = column < j ? reduced.top : number<T>(column == j);
            shared.overlaps.of[column][j] = column == j ? H.tau : conjugate(overlap);
        }
        raises = 0;
        update_rows(++j, 1, multiplier, [&](auto &row, auto &multipliers) {
            const T v = H.scale * row[0];
#pragma unroll
            for (int s = 1; s < WIDTH; s++)
                row[s - 1] = multiply_add(-v, multipliers[s], row[s]);
            row[WIDTH - 1] = v;
        });
    }
    exchange.close();
    rows.write_back(width, leaf.V);
    if (blockIdx.x == 0 && threadIdx.x < width) {
        shared.overlaps.store_t(leaf.T_factor.at(span_of(0, width), span_of(0, width)));
        leaf.tau(0, threadIdx.x) = shared.overlaps.of[threadIdx.x][threadIdx.x];
    }
}
} // namespace householder_leaf
#endif
