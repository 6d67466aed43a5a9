// The columns that one thread block owns in a one-stage reduction. They go to the blocks cyclically, in groups of four.
// Their last rows, which the reduction needs longest, are resident in shared memory, and any rows that do not fit there
// stay in global memory. A team of lanes owns a group, or a slice of its rows if the groups are few.
#ifndef GABBRO_MAGMABLAS_EIGEN_OWN_COLUMNS_CUH
#define GABBRO_MAGMABLAS_EIGEN_OWN_COLUMNS_CUH
#include "magmablas/arch/cp_async.cuh"
#include "magmablas/common/launch.cuh"

extern "C" {
#include "ops/eigen/args.h"
}

constexpr int GROUP = REDUCTION_GRANULE, MOST_WORKER_WARPS = 8;

INLINE int padded(int length) { return (length + GROUP - 1) & -GROUP; }

// The padding spreads a row's elements over the banks.
template <class T> INLINE int resident_ld(int rows) { return rows == 0 ? 0 : rows + Run<T>::LENGTH; }

// For a run of the columns of a matrix X, their elements of X^H x, and of X^H's column at the head of x.
template <class T> struct PartialResults {
    Run<T> products, elements;
};

// A pass makes the update X -= left[0] right[0]^H + left[1] right[1]^H, and multiplies by x. The kernels' own types
// of operands say how these follow from the vectors that they keep.
template <class T> struct RowOperands {
    Run<T> left[2], x;
};
template <class T> struct ColumnOperands {
    Run<T> right[2];
};

template <class T> __device__ __forceinline__ Run<T> run_at(const T *vector, int i)
{
    return *(const Run<T> *)&vector[i];
}

template <class T> class OwnColumns {
    static constexpr int RUN = Run<T>::LENGTH, FEWEST_LANES = 8; // which cover all banks

    T *global, *resident; // both point to row 0
    int ld, rows, first_resident, shared_ld, workers;
    int groups, first_live = 0; // counted among the block's own
    int lanes, slices, slice, team, teams;

    static __device__ int first_column_of(int group) { return (blockIdx.x + group * gridDim.x) * GROUP; }
    __device__ T *in_global(int group) const { return global + dim(first_column_of(group)) * ld; }
    __device__ T *in_shared(int group) const { return resident + group * GROUP * shared_ld; }

    __device__ void form_teams(int first_row)
    {
        const int live = max(groups - first_live, 1), warps = workers / WARP;
        lanes = live <= warps ? WARP : live <= 2 * warps ? WARP / 2 : FEWEST_LANES;
        slices = 2 * live > warps ? 1 : max(min(warps / live, (rows - first_row + WARP * RUN - 1) / (WARP * RUN)), 1);
        team = threadIdx.x >> (__ffs(lanes) - 1);
        teams = workers >> (__ffs(lanes) - 1);
        slice = 0;
        if (slices > 1) {
            slice = team % slices;
            team /= slices;
        }
    }

    static __device__ __forceinline__ void load(const T *first, int step, Run<T> (&a)[GROUP])
    {
#pragma unroll
        for (int c = 0; c < GROUP; c++)
            a[c] = run_at(first, c * step);
    }

    // For one run of a group's rows, which `a` holds.
    static __device__ __forceinline__ void update_and_multiply(Run<T> (&a)[GROUP], const RowOperands<T> &own,
                                                               const ColumnOperands<T> (&columns)[GROUP / RUN],
                                                               T *first, int step, T (&sums)[GROUP])
    {
#pragma unroll
        for (int c = 0; c < GROUP; c++) {
#pragma unroll
            for (int e = 0; e < RUN; e++) {
                T &element = a[c].element[e];
#pragma unroll
                for (int u = 0; u < 2; u++)
                    element = multiply_add(-own.left[u].element[e],
                                           conjugate(columns[c / RUN].right[u].element[c % RUN]), element);
                sums[c] = multiply_add(conjugate(element), own.x.element[e], sums[c]);
            }
            *(Run<T> *)&first[c * step] = a[c];
        }
    }

    template <class Operands>
    __device__ __forceinline__ void pass_group(int group, int head, const Operands &operands, T (&sums)[GROUP]) const
    {
        ColumnOperands<T> columns[GROUP / RUN];
#pragma unroll
        for (int r = 0; r < GROUP / RUN; r++)
            columns[r] = operands.columns(first_column_of(group) + r * RUN);
        const int stride = slices * lanes * RUN;
        int i = (head & -RUN) + (slice * lanes + (threadIdx.x & (lanes - 1))) * RUN;
        Run<T> a[GROUP], next[GROUP];
#pragma unroll 1
        for (T *first = in_global(group) + i; i < first_resident; i += stride, first += stride) {
            const bool has_next = i + stride < first_resident; // two runs keep more loads in flight
            load(first, ld, a);
            if (has_next)
                load(first + stride, ld, next);
            update_and_multiply(a, operands.rows(i), columns, first, ld, sums);
            if (has_next) {
                i += stride;
                first += stride;
                update_and_multiply(next, operands.rows(i), columns, first, ld, sums);
            }
        }
#pragma unroll 1
        for (T *first = in_shared(group) + i; i < rows; i += stride, first += stride) {
            load(first, shared_ld, a);
            update_and_multiply(a, operands.rows(i), columns, first, shared_ld, sums);
        }
    }

    // Calls copy(global run, shared run) for the resident part of the live columns, from a row on.
    template <class Copy> __device__ void for_each_resident_run(int first_row, Copy copy) const
    {
        for (int c = first_live * GROUP + threadIdx.x / FEWEST_LANES; c < groups * GROUP;
             c += blockDim.x / FEWEST_LANES) {
            T *const far = in_global(c / GROUP) + c % GROUP * ld;
            T *const near = in_shared(c / GROUP) + c % GROUP * shared_ld;
            for (int i = max(first_row, first_resident) + threadIdx.x % FEWEST_LANES * RUN; i < rows;
                 i += FEWEST_LANES * RUN)
                copy((Run<T> *)&far[i], (Run<T> *)&near[i]);
        }
    }

public:
    // X is padded with zeros to whole groups, in both directions. The first threads are the workers, which make the
    // passes. A barrier must follow.
    __device__ OwnColumns(const View<T> &X, T *storage, int resident_rows, int workers)
        : global(X.data), ld(X.col_step), rows(padded(X.m)), first_resident(max(rows - resident_rows, 0)),
          shared_ld(resident_ld<T>(resident_rows)), workers(workers),
          groups((padded(X.n) / GROUP + gridDim.x - 1 - blockIdx.x) / gridDim.x)
    {
        resident = storage - first_resident;
        form_teams(0);
        for_each_resident_run(0, [](const Run<T> *far, Run<T> *near) { cp_async::copy(near, far); });
        cp_async::commit_group();
        cp_async::wait_group<0>();
    }

    // The columns before this one need no more work. It may advance by one group at most.
    __device__ void advance_to(int column)
    {
        if (first_column_of(first_live) + GROUP <= column) {
            first_live++;
            form_teams(column);
        }
    }

    // The live columns are numbered from 0. The first and the last few may lie outside the trailing matrix.
    __device__ int live_columns() const { return (groups - first_live) * GROUP; }
    __device__ int column_of(unsigned live) const { return first_column_of(first_live + live / GROUP) + live % GROUP; }
    __device__ int live_number_if_alone(int column) const { return column - first_live * GROUP; }

    // Applies the update to the live columns from the row `head` on, and leaves their products with x in `partials`.
    template <class Operands>
    __device__ __forceinline__ void pass(int head, const Operands &operands, T *partials) const
    {
        const int lane = threadIdx.x & (lanes - 1), place_in_warp = threadIdx.x % WARP >> (__ffs(lanes) - 1);
#pragma unroll 1
        for (int group = first_live + team; group - place_in_warp < groups; group += teams) {
            T sums[GROUP] = {};
            if (group < groups)
                pass_group(group, head, operands, sums);
            __syncwarp();
            const T sum = sum_slots<GROUP>(sums, lanes);
            if (lane < GROUP && group < groups)
                partials[slice * live_columns() + (group - first_live) * GROUP + lane] = sum;
        }
    }

    // Those of a run of live columns, after a pass and a barrier.
    __device__ __forceinline__ PartialResults<T> results(unsigned live, int head, const T *partials) const
    {
        const int group = first_live + live / GROUP;
        PartialResults<T> found = {run_at(partials, live)};
        const auto read_row = [&](const T *first, int step) {
#pragma unroll
            for (int e = 0; e < RUN; e++)
                found.elements.element[e] = conjugate(first[head + (live % GROUP + e) * step]);
        };
        if (head < first_resident)
            read_row(in_global(group), ld);
        else
            read_row(in_shared(group), shared_ld);
        if (slices > 1) {
#pragma unroll
            for (int s = 1; s < MOST_WORKER_WARPS; s++) {
                const Run<T> more = s < slices ? run_at(partials, s * live_columns() + live) : Run<T>{};
#pragma unroll
                for (int e = 0; e < RUN; e++)
                    found.products.element[e] = found.products.element[e] + more.element[e];
            }
        }
        return found;
    }

    // Where the reflector goes that replaces this column, or null unless the block owns it.
    __device__ T *place_for_reflector(int column) const
    {
        const int before = first_live > 0 ? first_column_of(first_live - 1) : -2 * GROUP;
        const bool is_own = unsigned(column - before) < GROUP || unsigned(column - first_column_of(first_live)) < GROUP;
        return is_own ? global + dim(column) * ld : nullptr;
    }

    // Applies the last update, and returns the trailing matrix from this row and column on to global memory.
    template <class Operands> __device__ void write_back(int first, const Operands &operands, T *partials)
    {
        advance_to(first);
        if (threadIdx.x < workers)
            pass(first, operands, partials);
        __syncthreads();
        for_each_resident_run(first, [](Run<T> *far, const Run<T> *near) { *far = *near; });
    }
};
#endif
