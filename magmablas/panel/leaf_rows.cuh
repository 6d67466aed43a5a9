// The rows of a leaf: a few columns of a panel, which one kernel factors. A thread owns whole rows, two of them in its
// registers, so a block fills an SM with 512. Where a leaf is too tall for the card's registers, it is narrower, and
// the rows stream through them at every column.
//
// Registers cannot be indexed, so a row rotates by one slot with each column. Slot 0 is always the current column, and
// the finished columns come last.
#ifndef GABBRO_MAGMABLAS_PANEL_LEAF_ROWS_CUH
#define GABBRO_MAGMABLAS_PANEL_LEAF_ROWS_CUH
#include "magmablas/arch/registers.cuh"
#include "magmablas/common/launch.cuh"

extern "C" {
#include "ops/panel/args.h"
}

constexpr int LEAF_THREADS = 256, LEAF_WARPS = LEAF_THREADS / WARP;

template <class T, int COUNT> __device__ T sum_of_warps(const T (&of_warp)[LEAF_WARPS][COUNT], int i)
{
    const auto of = [&](int warp) { return of_warp[warp][i]; };
    return ((of(0) + of(1)) + (of(2) + of(3))) + ((of(4) + of(5)) + (of(6) + of(7)));
}

template <class T, int WIDTH> struct LeafStorage {
    using Element = T;
    using Row = T[WIDTH];
    static constexpr int SLOTS = WIDTH;

    View<T> A;
    int rotations = 0;

    __device__ int column_in(int slot) const { return (slot + rotations) % WIDTH; }

    // Calls visit(slot, element) for the elements of row i of X, after so many rotations.
    template <class Visit>
    static __device__ __forceinline__ void each_slot(const View<T> &X, dim i, int rotations, Visit visit)
    {
        const int n = i < X.m ? X.n : 0;
        T *const first = &X(i, 0), *address = first + rotations % WIDTH * X.col_step;
#pragma unroll
        for (int slot = 0; slot < WIDTH; slot++) {
            const int column = (slot + rotations) % WIDTH;
            if (column < n)
                visit(slot, *address);
            // Otherwise the compiler works each address out afresh, inside its branch.
            address = in_register(column == WIDTH - 1 ? first : address + X.col_step);
        }
    }

    __device__ __forceinline__ void load(Row &row, dim i, int rotations) const
    {
#pragma unroll
        for (T &x : row)
            x = T{};
        each_slot(A, i, rotations, [&](int slot, const T &x) { row[slot] = conjugate_if(A.conjugated, x); });
    }

    static __device__ __forceinline__ void store(const Row &row, dim i, int rotations, const View<T> &to)
    {
        each_slot(to, i, rotations, [&](int slot, T &x) { x = conjugate_if(to.conjugated, row[slot]); });
    }
};

template <class T> class ResidentRows : public LeafStorage<T, sizeof(T) == 16 ? WIDE_LEAF / 2 : WIDE_LEAF> {
    static constexpr int ROWS_PER_THREAD = LEAF_ROWS_PER_BLOCK / LEAF_THREADS;
    T registers[ROWS_PER_THREAD][ResidentRows::SLOTS];

    static __device__ int row_number(int h) { return (blockIdx.x * ROWS_PER_THREAD + h) * LEAF_THREADS + threadIdx.x; }

public:
    static constexpr bool RESIDENT = true;

    __device__ explicit ResidentRows(const View<T> &A) : ResidentRows::LeafStorage{A}
    {
#pragma unroll
        for (int h = 0; h < ROWS_PER_THREAD; h++)
            this->load(registers[h], row_number(h), 0);
    }

    // Calls visit(row, i) for this thread's rows from `first` on.
    template <class Visit> __device__ __forceinline__ void read(int first, Visit visit)
    {
#pragma unroll
        for (int h = 0; h < ROWS_PER_THREAD; h++)
            if (row_number(h) >= first && row_number(h) < this->A.m)
                visit(registers[h], row_number(h));
    }

    // `alter` changes a row and rotates it so many times, and `then` reads it. The rows before `first` are lost.
    template <class Alter, class Then>
    __device__ __forceinline__ void change(int first, int rotations, Alter alter, Then then)
    {
#pragma unroll
        for (int h = 0; h < ROWS_PER_THREAD; h++)
            alter(registers[h], row_number(h));
        read(first, then);
        this->rotations += rotations;
    }

    // For a row of this block. Only its owner calls `visit`.
    template <class Visit> __device__ __forceinline__ void read_one(int i, Visit visit)
    {
#pragma unroll
        for (int h = 0; h < ROWS_PER_THREAD; h++)
            if (row_number(h) == i)
                visit(registers[h]);
    }

    // Stores the rows from `first` on in the leaf, and in `copy`.
    __device__ __forceinline__ void write_back(int first, const View<T> &copy)
    {
        constexpr int WIDTH = ResidentRows::SLOTS;
#pragma unroll 1
        for (; this->rotations < WIDTH;
             this->rotations++) // with each column in its own slot, the stores take far less code
#pragma unroll
            for (auto &row : registers) {
                const T leaving = row[0];
#pragma unroll
                for (int slot = 0; slot < WIDTH; slot++)
                    row[slot] = slot + 1 < WIDTH ? row[(slot + 1) % WIDTH] : leaving;
            }
        read(first, [&](auto &row, int i) {
            this->store(row, i, 0, this->A);
            this->store(row, i, 0, copy);
        });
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
                this->load(rows[b], i + b * stride < first ? this->A.m : i + b * stride, this->rotations);
#pragma unroll
            for (int b = 0; b < BATCH; b++)
                if (i + b * stride >= first && i + b * stride < this->A.m)
                    visit(rows[b], int(i + b * stride));
        }
    }

    template <class Alter, class Then>
    __device__ __forceinline__ void change(int first, int rotations, Alter alter, Then then)
    {
        read(first, [&](auto &row, int i) {
            alter(row, i);
            then(row, i);
            this->store(row, i, this->rotations + rotations, this->A);
        });
        this->rotations += rotations;
    }

    template <class Visit> __device__ __forceinline__ void read_one(int i, Visit visit)
    {
        if (i % LEAF_THREADS != threadIdx.x)
            return;
        T row[NARROW_LEAF];
        this->load(row, i, this->rotations);
        visit(row);
    }

    __device__ void write_back(int first, const View<T> &copy)
    {
        read(first, [&](auto &row, int i) { this->store(row, i, this->rotations, copy); });
    }
};

// Passes row i from its owner to the lanes of the owner's warp, a slot to each. The whole warp calls this.
template <class Rows, class T> __device__ T scatter_to_lanes(Rows &rows, int i, T (&staging)[Rows::SLOTS])
{
    rows.read_one(i, [&](auto &row) {
#pragma unroll
        for (int slot = 0; slot < Rows::SLOTS; slot++)
            staging[slot] = row[slot];
    });
    __syncwarp();
    return staging[threadIdx.x % Rows::SLOTS];
}

// A row that all threads use. It goes to registers once, since shared memory is slow to broadcast it.
template <class T, int WIDTH> struct alignas(16) CommonRow {
    T slot[WIDTH];
};
#endif
