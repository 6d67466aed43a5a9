// Right-looking elimination of a leaf's columns with partial pivoting, as in LAPACK's getf2. A thread owns whole rows.
// They stay where they are stored, and a swap changes only their positions.
//
// The time is that of a column's chain of latencies: the search for the pivot in a warp, in a block and among the
// blocks. So a thread first updates only its element of the next column, and the rest of its row while the blocks'
// offers are on their way.
#ifndef GABBRO_MAGMABLAS_PANEL_ELIMINATION_CUH
#define GABBRO_MAGMABLAS_PANEL_ELIMINATION_CUH
#include "magmablas/arch/cp_async.cuh"
#include "magmablas/common/swaps.cuh"
#include "magmablas/panel/pivot_search.cuh"

template <class T> struct LuLeaves {
    View<T> panel; // from the first leaf's first row down
    span cols;
    dim solve_end, first_row;
    pivot *pivots, *info; // `pivots` is null for LU with no pivoting
    void *global_buffers;
};

// One of them. Its rows and columns count from its top left corner.
template <class T> struct LuLeaf {
    const LuLeaves<T> &all;
    int deferred; // the earlier leaves' columns, whose update it still lacks
    int m, width;
    T *corner;

    __device__ LuLeaf(const LuLeaves<T> &all, int first, int widest)
        : all(all), deferred(first), m(int(all.panel.m) - first), width(min(int(span_len(all.cols)) - first, widest)),
          corner(all.panel.data + first + (all.cols.lo + first) * all.panel.col_step)
    {
    }
    __device__ T *address(int i, int j) const { return corner + i + j * all.panel.col_step; }
    __device__ bool may_be_pivot(int position, int j) const { return all.pivots ? position >= j : position == j; }
};

template <class T, int WIDTH> struct LuShared {
    CommonRow<T, WIDTH> offered_row;
    CommonRow<T, WIDTH + 1> pivot_rows[2]; // from the diagonal on, by the parity of the column
    Offer<T> offer;
    RoughMaximum largest[WIDTH];
    BlockSearch search;
    int positions[WIDTH], origins[WIDTH]; // of the pivots
    bool is_zero_pivot[WIDTH];

    __device__ void note_pivot(int j, const Offer<T> &chosen)
    {
        positions[j] = chosen.position;
        origins[j] = chosen.origin;
        is_zero_pivot[j] = is_zero(chosen.pivot);
    }
};

// These lines of dynamic shared memory first hold the deferred rows of U above the leaf, and at the end the columns of
// L in the pivot rows, from the deferred ones on.
template <class T, int WIDTH> using FactorLine = CommonRow<T, WIDTH + 1>;

// The warp's number. The shuffle tells the compiler that the lanes agree, which spares tests for divergence.
__device__ inline int uniform_warp() { return from_lane(int(threadIdx.x / WARP), 0); }

// Calls visit(slot) for the first slots of a row, and perhaps a few more.
template <int WIDTH, class Visit> __device__ __forceinline__ void each_live_slot(int slots, Visit visit)
{
    constexpr int GROUP = WIDTH / 4;
#pragma unroll
    for (int slot = 0; slot < WIDTH; slot++) {
        if (slot > 0 && slot % GROUP == 0 && slot >= slots)
            return;
        visit(slot);
    }
}

// Loads so many elements of a row, and fills up with zeros.
template <class T, int WIDTH>
__device__ __forceinline__ void load_slots(T (&row)[WIDTH], const LuLeaf<T> &leaf, const T *address, int slots)
{
#pragma unroll
    for (int slot = 0; slot < WIDTH; slot++) {
        row[slot] = slot < slots ? *address : T{};
        address = in_register(address + leaf.all.panel.col_step); // or each is worked out afresh, inside its branch
    }
}

// Registers cannot be indexed, so a row moves down by one slot with each column. Slot 0 is the current column, and the
// others lack the last column's update.
template <class T, int WIDTH> struct ResidentRow {
    T slot[WIDTH], multiplier = {};
    T last = {}; // the element that becomes the multiplier, once its pivot is known
    T *multiplier_place;
    int position, origin;
    unsigned competes; // for the next pivot

    __device__ __forceinline__ void load(const LuLeaf<T> &leaf, int i)
    {
        origin = i;
        position = i < leaf.m ? i : -1;
        competes = leaf.may_be_pivot(position, 0);
        multiplier_place = leaf.address(i, 0);
        load_slots(slot, leaf, multiplier_place, position < 0 ? 0 : leaf.width);
    }
};

template <class T, int WIDTH, class Exchange> class EliminationInRegisters {
    static constexpr int ROWS = LEAF_ROWS_PER_BLOCK / LEAF_THREADS;

    const LuLeaf<T> &leaf;
    LuShared<T, WIDTH> &shared;
    const Exchange &exchange;
    ResidentRow<T, WIDTH> rows[ROWS];
    int winner = 0; // the block whose offer was last chosen

    // The blocks take turns to give rows to a warp, so that each has equally few warps at work.
    const int first_row = (uniform_warp() * gridDim.x + blockIdx.x) * ROWS * WARP;
    const bool has_rows = first_row < leaf.m;

    static __device__ unsigned row_number(int h) { return h * LEAF_THREADS + threadIdx.x; }

    __device__ __forceinline__ void start_loading_deferred_rows() const
    {
        auto *const U = shared_memory<FactorLine<T, WIDTH>>();
#pragma unroll 1
        for (int k = threadIdx.x % WARP; k < leaf.deferred; k += WARP)
#pragma unroll
            for (int h = 0, j = threadIdx.x / WARP; h < WIDTH / LEAF_WARPS; h++, j += LEAF_WARPS)
                cp_async::copy(&U[k].slot[j], leaf.address(k - leaf.deferred, j), j < leaf.width);
        cp_async::commit_group();
    }

    // The multipliers of one batch of columns load while the batch before is applied.
    __device__ __forceinline__ void apply_deferred_update()
    {
        constexpr int BATCH = 32 / sizeof(T);
        const auto *const U = shared_memory<FactorLine<T, WIDTH>>();
        const T *from[ROWS];
        T loading[BATCH][ROWS] = {};
#pragma unroll
        for (int h = 0; h < ROWS; h++)
            from[h] = leaf.address(max(rows[h].position, 0), -leaf.deferred);
#pragma unroll 1
        for (int first = -BATCH; first < leaf.deferred; first += BATCH) {
            T l[BATCH][ROWS];
#pragma unroll
            for (int k = 0; k < BATCH; k++)
#pragma unroll
                for (int h = 0; h < ROWS; h++) {
                    l[k][h] = loading[k][h];
                    if (first + BATCH < leaf.deferred)
                        loading[k][h] = *from[h];
                    from[h] += leaf.all.panel.col_step;
                }
            if (first < 0)
                continue;
#pragma unroll
            for (int k = 0; k < BATCH; k++)
#pragma unroll
                for (int j = 0; j < WIDTH; j++)
#pragma unroll
                    for (int h = 0; h < ROWS; h++)
                        rows[h].slot[j] = multiply_add(-l[k][h], U[first + k].slot[j], rows[h].slot[j]);
        }
    }

    // Returns the number of the block's best row for column j.
    __device__ __forceinline__ unsigned search_block(int j)
    {
        RoughMaximum own = {};
#pragma unroll
        for (int h = 0; h < ROWS; h++)
            own.include(rough_size(rows[h].slot[0]), row_number(h), rows[h].competes);
        own = own.in_warp();
        if (threadIdx.x % WARP < 2)
            atomicMax(&shared.largest[j].forwards + threadIdx.x % 2, threadIdx.x % 2 ? own.backwards : own.forwards);
        __syncthreads();
        const RoughMaximum largest = shared.largest[j];
        if (__builtin_expect(!largest.is_tie(), true))
            return largest.number();
        Candidate best = NO_CANDIDATE;
        unsigned number = 0;
#pragma unroll
        for (int h = 0; h < ROWS; h++) {
            if (rows[h].competes)
                best = better(best, candidate(rows[h].slot[0], rows[h].position));
            number = best.row == rows[h].position ? row_number(h) : number;
        }
        return best_in_block(best, number, shared.search);
    }

    // The warp that owns this row sends its offer, and leaves the row for the whole block to send.
    __device__ __forceinline__ void offer_row(Round round, unsigned number, int slots)
    {
#pragma unroll
        for (int h = 0; h < ROWS; h++)
            if (const auto &row = rows[h]; number == row_number(h))
                shared.offer = {row.slot[0], row.slot[1], row.multiplier, row.competes ? row.position : -1, row.origin};
        __syncwarp();
        exchange.send_offer(round, shared.offer);
#pragma unroll
        for (int h = 0; h < ROWS; h++)
            if (number == row_number(h))
                each_live_slot<WIDTH>(slots, [&](int slot) { shared.offered_row.slot[slot] = rows[h].slot[slot]; });
    }

    // One warp brings the winner's row up to date, which makes it a row of U.
    __device__ __forceinline__ void receive_pivot_row(Round round, int j)
    {
        const int lane = threadIdx.x % WARP, slot = lane < leaf.width - j ? lane : 0;
        const Offer<T> chosen = exchange.offer(round, winner);
        const T above = shared.pivot_rows[~j & 1].slot[slot + 1], sent = exchange.await_row(round, winner, slot);
        const T u = slot == 0 ? sent : multiply_add(-chosen.multiplier, above, sent);
        if (lane == slot)
            shared.pivot_rows[j & 1].slot[slot] = u;
        if (lane == slot && blockIdx.x == winner)
            *leaf.address(chosen.origin, j + slot) = u;
        if (lane == 0)
            shared.note_pivot(j, chosen);
    }

    __device__ __forceinline__ void store_multipliers(int j)
    {
#pragma unroll
        for (auto &row : rows) {
            if (row.position > j)
                *row.multiplier_place = row.multiplier;
            row.multiplier_place += leaf.all.panel.col_step;
        }
    }

    // Applies the rest of the update by the pivot row u.
    __device__ __forceinline__ void update(const CommonRow<T, WIDTH + 1> &u, int slots)
    {
        each_live_slot<WIDTH>(slots, [&](int slot) {
#pragma unroll
            for (auto &row : rows)
                if (slot == 0)
                    row.last = row.slot[0];
                else
                    row.slot[slot - 1] = multiply_add(-row.multiplier, u.slot[slot + 1], row.slot[slot]);
        });
    }

    // Chooses among the offers, and updates the next column. Each lane prepares for one offer during the search.
    __device__ __forceinline__ void start_update(Round round, int j)
    {
        const int lane = threadIdx.x % WARP;
        const T above_next = shared.pivot_rows[~j & 1].slot[2];
#pragma unroll
        for (auto &row : rows)
            row.competes = in_register(leaf.all.pivots ? row.position >= j : row.position == j + 1);
        exchange.await_offers(round);

        RoughMaximum largest = {};
        const auto include = [&](int block) {
            const Offer<T> &offer = exchange.offer(round, block);
            largest.include(rough_size(offer.pivot), block, offer.position >= 0);
        };
        int block = lane < gridDim.x ? lane : 0;
        include(block);
        if constexpr (Exchange::MOST_BLOCKS > WARP) {
#pragma unroll 1
            for (int other = lane + WARP; other < gridDim.x; other += WARP)
                include(other);
            block = largest.number();
        }
        const Offer<T> offer = exchange.offer(round, block);
        largest = largest.in_warp();
        winner = largest.number();
        T inverse = from_lane(quick_inverse(offer.pivot), winner % WARP);
        T next = from_lane(multiply_add(-offer.multiplier, above_next, offer.next), winner % WARP);
        int pivot_position = from_lane(offer.position, winner % WARP);
        if (__builtin_expect(largest.is_tie() || !has_quick_inverse<T>(largest.forwards), false)) {
            winner = best_block(exchange, round);
            const Offer<T> chosen = exchange.offer(round, winner);
            const Divisor<T> divisor = divisor_for(chosen.pivot);
            inverse = divisor.scaled_inverse;
            next = multiply_add(-chosen.multiplier, above_next, chosen.next);
            pivot_position = chosen.position;
#pragma unroll
            for (auto &row : rows)
                row.last = divisor.scale * row.last;
        }
#pragma unroll
        for (auto &row : rows) {
            row.multiplier = row.last * inverse;
            row.slot[0] = multiply_add(-row.multiplier, next, row.slot[0]);
            row.competes = row.position != pivot_position ? row.competes : 0;
            row.position = after_swap(row.position, j, pivot_position);
        }
    }

public:
    __device__ EliminationInRegisters(const LuLeaf<T> &leaf, LuShared<T, WIDTH> &shared, const Exchange &exchange)
        : leaf(leaf), shared(shared), exchange(exchange)
    {
    }

    __device__ __forceinline__ void run(Round &round)
    {
        start_loading_deferred_rows();
#pragma unroll
        for (int h = 0; h < ROWS; h++)
            rows[h].load(leaf, first_row + h * WARP + threadIdx.x % WARP);
        if (threadIdx.x <= WIDTH)
            shared.pivot_rows[1].slot[threadIdx.x] = T{};
        if (threadIdx.x < WIDTH)
            shared.largest[threadIdx.x] = {};
        cp_async::wait_group<0>();
        if (leaf.deferred == 0) {
            exchange.open();
        } else {
            __syncthreads();
            if (has_rows)
                apply_deferred_update();
        }

        __syncthreads(); // the compiler then knows that no warp has diverged, and spares the loop its tests for that
        const unsigned warp = threadIdx.x / WARP;
        Round last;
#pragma unroll 1
        for (int j = 0;; j++, last = round, round = round.next()) {
            const int slots = leaf.width - j;
            if (j > 0)
                start_update(last, j - 1);
            if (slots == 0)
                break;
            const unsigned best = search_block(j), role = (warp - best / WARP) % LEAF_WARPS;
            if (role == 0) // three warps work at once
                offer_row(round, best, slots);
            else if (role == 1 && j > 0)
                receive_pivot_row(last, j - 1);
            else if (role == 2)
                exchange.expect(round, slots);
            if (j > 0)
                store_multipliers(j - 1);
            __syncthreads();
            exchange.send_row(round, shared.offered_row, slots);
            if (has_rows)
                update(shared.pivot_rows[~j & 1], slots);
        }
        store_multipliers(leaf.width - 1);
        if (warp == 0)
            receive_pivot_row(last, leaf.width - 1);
    }
};

template <class T> __device__ void keep_better(const LuLeaf<T> &leaf, int j, Offer<T> &own, const Offer<T> &row)
{
    if (leaf.may_be_pivot(row.position, j) && better(own.as_candidate(), row.as_candidate()).row == row.position)
        own = row;
}

// Eliminates column j from a thread's rows in memory, and returns the best of them for the next column.
template <class T, int WIDTH>
__device__ __forceinline__ Offer<T> stream_rows(const LuLeaf<T> &leaf, const LuShared<T, WIDTH> &shared, int j,
                                                Divisor<T> divisor)
{
    constexpr int BATCH = 32 / sizeof(T); // rows in flight
    const dim first = blockIdx.x * LEAF_THREADS + threadIdx.x, stride = dim(gridDim.x) * LEAF_THREADS, m = leaf.m;
    const int slots = leaf.width - j;
    const CommonRow<T, WIDTH + 1> u = shared.pivot_rows[0];
    Offer<T> own = {{}, {}, {}, -1};
    for (dim start = first; start < m; start += BATCH * stride) {
        T rows[BATCH][WIDTH];
        int positions[BATCH];
#pragma unroll
        for (int b = 0; b < BATCH; b++) {
            const dim i = start + b * stride;
            positions[b] = i < m ? i : -1;
            load_slots(rows[b], leaf, leaf.address(i, j), i < m ? slots : 0);
        }
#pragma unroll 1
        for (int k = 0; k <= j; k++)
#pragma unroll
            for (int &position : positions)
                position = after_swap(position, k, shared.positions[k]);
#pragma unroll
        for (int b = 0; b < BATCH; b++) {
            if (positions[b] <= j) // a pivot row, or none
                continue;
            const int i = int(start + b * stride);
            const T l = divisor.divide(rows[b][0]);
            T *address = leaf.address(i, j);
#pragma unroll
            for (int slot = 0; slot < WIDTH; slot++) {
                rows[b][slot] = slot == 0 ? l : multiply_add(-l, u.slot[slot], rows[b][slot]);
                if (slot < slots)
                    *address = rows[b][slot];
                address = in_register(address + leaf.all.panel.col_step);
            }
            keep_better(leaf, j + 1, own, {rows[b][1], {}, {}, positions[b], i});
        }
    }
    return own;
}

// Where a leaf is too tall for the card's registers, it is narrower, and the rows stream through them at every column.
// Each is then updated whole.
template <class T, int WIDTH, class Exchange>
__device__ __forceinline__ void eliminate_in_memory(const LuLeaf<T> &leaf, LuShared<T, WIDTH> &shared,
                                                    const Exchange &exchange, Round &round)
{
    const int lane = threadIdx.x % WARP;
    Offer<T> own = {{}, {}, {}, -1};
#pragma unroll 8
    for (dim i = blockIdx.x * LEAF_THREADS + threadIdx.x; i < leaf.m; i += dim(gridDim.x) * LEAF_THREADS)
        keep_better(leaf, 0, own, {*leaf.address(i, 0), {}, {}, int(i), int(i)});

#pragma unroll 1
    for (int j = 0; j < leaf.width; j++, round = round.next()) {
        const int slots = leaf.width - j;
        const unsigned sender = best_in_block(own.as_candidate(), threadIdx.x, shared.search);
        if (threadIdx.x / WARP == sender / WARP) {
            if (threadIdx.x == sender)
                shared.offer = own;
            __syncwarp();
            exchange.send_offer(round, shared.offer);
            if (lane < slots)
                shared.offered_row.slot[lane] = *leaf.address(shared.offer.origin, j + lane);
        }
        __syncthreads();
        exchange.send_row(round, shared.offered_row, slots);
        exchange.await_offers(round);
        const int winner = best_block(exchange, round);
        const Offer<T> chosen = exchange.offer(round, winner);
        if (threadIdx.x < slots)
            shared.pivot_rows[0].slot[threadIdx.x] = exchange.await_row(round, winner, threadIdx.x);
        if (threadIdx.x == 0)
            shared.note_pivot(j, chosen);
        const Divisor<T> divisor = divisor_for(chosen.pivot);
        __syncthreads();
        own = stream_rows(leaf, shared, j, divisor);
    }
}
#endif
