// The rows of a leaf: a few columns of a panel, which one kernel factors. A thread owns whole rows, two of them in its
// registers, so a block fills an SM with 512. Where a leaf is too tall for the card's registers, it is narrower, and
// the rows stream through them at every column.
//
// Registers cannot be indexed, so a row turns by one slot with each column. Slot 0 is always the column in hand, and
// the finished columns come last.
#ifndef GABBRO_LEAF_ROWS_CUH
#define GABBRO_LEAF_ROWS_CUH
#include "magmablas/panels/mailbox.cuh"

constexpr int LEAF_THREADS = 256, LEAF_WARPS = LEAF_THREADS / WARP;

template <class T, int WIDTH> struct LeafStorage {
    using Element = T;
    using Row = T[WIDTH];
    static constexpr int SLOTS = WIDTH;

    View<T> A;
    int turns = 0;

    __device__ int column_in(int slot) const { return (slot + turns) % WIDTH; }

    __device__ void load(Row &row, dim i) const
    {
#pragma unroll
        for (int slot = 0; slot < WIDTH; slot++)
            row[slot] = i < A.m && column_in(slot) < A.n ? A.get(i, column_in(slot)) : T{};
    }

    __device__ void store(const Row &row, dim i, const View<T> &to, int more_turns = 0) const
    {
#pragma unroll
        for (int slot = 0; slot < WIDTH; slot++)
            if (column_in(slot + more_turns) < A.n)
                to(i, column_in(slot + more_turns)) = conjugate_if(to.conjugated, row[slot]);
    }
};

template <class T> class ResidentRows : public LeafStorage<T, sizeof(T) == 16 ? WIDE_LEAF / 2 : WIDE_LEAF> {
    static constexpr int HELD = LEAF_ROWS_PER_BLOCK / LEAF_THREADS;
    T held[HELD][ResidentRows::SLOTS];

    static __device__ int row_number(int h) { return (blockIdx.x * HELD + h) * LEAF_THREADS + threadIdx.x; }

public:
    static constexpr bool RESIDENT = true;

    __device__ explicit ResidentRows(const View<T> &A) : ResidentRows::LeafStorage{A}
    {
#pragma unroll
        for (int h = 0; h < HELD; h++)
            this->load(held[h], row_number(h));
    }

    // Calls visit(row, i) for this thread's rows from `first` on.
    template <class Visit> __device__ __forceinline__ void read(int first, Visit visit)
    {
#pragma unroll
        for (int h = 0; h < HELD; h++)
            if (row_number(h) >= first && row_number(h) < this->A.m)
                visit(held[h], row_number(h));
    }

    // The same, where `visit` changes the row and turns it so many times.
    template <class Visit> __device__ __forceinline__ void change(int first, int turns, Visit visit)
    {
        read(first, visit);
        this->turns += turns;
    }

    // For a row of this block. Only its owner calls `visit`.
    template <class Visit> __device__ __forceinline__ void read_one(int i, Visit visit)
    {
#pragma unroll
        for (int h = 0; h < HELD; h++)
            if (row_number(h) == i)
                visit(held[h]);
    }

    __device__ void write_back(int first)
    {
        read(first, [&](auto &row, int i) { this->store(row, i, this->A); });
    }
};

template <class T> class StreamedRows : public LeafStorage<T, NARROW_LEAF> {
public:
    static constexpr bool RESIDENT = false;

    __device__ explicit StreamedRows(const View<T> &A) : StreamedRows::LeafStorage{A} {}

    template <class Visit> __device__ __forceinline__ void read(int first, Visit visit)
    {
        constexpr int BATCH = 32 / sizeof(T); // rows in flight
        const dim stride = dim(gridDim.x) * LEAF_THREADS;
        for (dim i = blockIdx.x * LEAF_THREADS + threadIdx.x; i < this->A.m; i += BATCH * stride) {
            T rows[BATCH][NARROW_LEAF];
#pragma unroll
            for (int b = 0; b < BATCH; b++)
                this->load(rows[b], i + b * stride < first ? this->A.m : i + b * stride);
#pragma unroll
            for (int b = 0; b < BATCH; b++)
                if (i + b * stride >= first && i + b * stride < this->A.m)
                    visit(rows[b], int(i + b * stride));
        }
    }

    template <class Visit> __device__ __forceinline__ void change(int first, int turns, Visit visit)
    {
        read(first, [&](auto &row, int i) {
            visit(row, i);
            this->store(row, i, this->A, turns);
        });
        this->turns += turns;
    }

    template <class Visit> __device__ __forceinline__ void read_one(int i, Visit visit)
    {
        if (i % LEAF_THREADS != threadIdx.x)
            return;
        T row[NARROW_LEAF];
        this->load(row, i);
        visit(row);
    }

    __device__ void write_back(int) {}
};

// Passes row i from its owner to the lanes of the owner's warp, a slot to each. The whole warp calls this.
template <class Rows, class T> __device__ T spread_over_lanes(Rows &rows, int i, T (&room)[Rows::SLOTS])
{
    rows.read_one(i, [&](auto &row) {
#pragma unroll
        for (int slot = 0; slot < Rows::SLOTS; slot++)
            room[slot] = row[slot];
    });
    __syncwarp();
    return room[threadIdx.x % Rows::SLOTS];
}

template <class Rows> Grid leaf_grid(const stream *on, dim m)
{
    const dim blocks =
        Rows::RESIDENT ? ceil_div(m, LEAF_ROWS_PER_BLOCK) : most_leaf_blocks(cuda_device_info(on->device));
    return {blocks, LEAF_THREADS, 0, 1, blocks > 1};
}

// Calls the instance of a function template, over the rows, that suits a leaf of m rows.
#define FOR_LEAF_ROWS(T, on, m, function, ...)                                                                         \
    (fits_in_registers(cuda_device_info((on)->device), m) ? function<ResidentRows<T>>(__VA_ARGS__)                     \
                                                          : function<StreamedRows<T>>(__VA_ARGS__))
#endif
