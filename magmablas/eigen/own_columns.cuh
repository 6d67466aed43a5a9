// The columns that one thread block owns in a one-stage reduction. They go to the blocks cyclically, in groups
// of four. The last groups, which the reduction needs longest, stay in shared memory, and any that do not fit there
// stay in global memory. A team of lanes owns a group, or a slice of its rows if the groups are few.
#ifndef GABBRO_MAGMABLAS_EIGEN_OWN_COLUMNS_CUH
#define GABBRO_MAGMABLAS_EIGEN_OWN_COLUMNS_CUH
#include "magmablas/arch/cp_async.cuh"
#include "magmablas/common/launch.cuh"

extern "C" {
#include "ops/eigen/args.h"
}

constexpr int GROUP = REDUCTION_GRANULE;

INLINE int padded(int length) { return (length + GROUP - 1) & -GROUP; }

// The padding spreads a row's elements over the banks.
template <class T> INLINE int resident_ld(int rows) { return padded(rows) + Run<T>::LENGTH; }

// For column j of a matrix X, the element j of X^H x, and of X^H's column at the head of x.
template <class T> struct alignas(sizeof(T) == 4 ? 8 : 16) PartialResult {
    T product, element;
};

// X -= left[0] right[0]^H + left[1] right[1]^H
template <class T> struct RankTwoUpdate {
    const T *left[2], *right[2];
};

template <class T> class OwnColumns {
    static constexpr int RUN = Run<T>::LENGTH, FEWEST_LANES = 8; // which cover all banks

    T *global, *resident;
    int ld, rows;
    int groups, first_resident, first_live = 0; // counted among the block's own
    int lanes, slices, slice, team, teams;

    static __device__ int first_column_of(int group) { return (blockIdx.x + group * gridDim.x) * GROUP; }
    __device__ T *in_global(int group) const { return global + dim(first_column_of(group)) * ld; }
    __device__ T *in_shared(int group) const
    {
        return resident + (group - first_resident) * GROUP * resident_ld<T>(rows);
    }

    __device__ void form_teams(int first_row)
    {
        const int live = max(groups - first_live, 1), warps = blockDim.x / WARP;
        lanes = live <= warps ? WARP : live <= 2 * warps ? WARP / 2 : FEWEST_LANES;
        slices = 2 * live > warps ? 1 : max(min(warps / live, (rows - first_row + WARP * RUN - 1) / (WARP * RUN)), 1);
        team = threadIdx.x >> (__ffs(lanes) - 1);
        teams = blockDim.x >> (__ffs(lanes) - 1);
        slice = 0;
        if (slices > 1) {
            slice = team % slices;
            team /= slices;
        }
    }

    __device__ __forceinline__ void update_and_multiply(T *group, int group_ld, int j, int first_row,
                                                        const RankTwoUpdate<T> &update, const T *x,
                                                        T (&sums)[GROUP]) const
    {
        Run<T> right[2][GROUP / RUN];
#pragma unroll
        for (int r = 0; r < 2 * GROUP / RUN; r++)
            right[r % 2][r / 2] = *(const Run<T> *)&update.right[r % 2][j + r / 2 * RUN];
#pragma unroll 1
        for (int i = first_row + (slice * lanes + (threadIdx.x & (lanes - 1))) * RUN; i < rows;
             i += slices * lanes * RUN) {
            Run<T> a[GROUP];
#pragma unroll
            for (int c = 0; c < GROUP; c++)
                a[c] = *(const Run<T> *)&group[i + c * group_ld];
            const Run<T> left[] = {*(const Run<T> *)&update.left[0][i], *(const Run<T> *)&update.left[1][i]},
                         own_x = *(const Run<T> *)&x[i];
#pragma unroll
            for (int c = 0; c < GROUP; c++) {
#pragma unroll
                for (int e = 0; e < RUN; e++) {
                    T &element = a[c].element[e];
#pragma unroll
                    for (int u = 0; u < 2; u++)
                        element =
                            multiply_add(-left[u].element[e], conjugate(right[u][c / RUN].element[c % RUN]), element);
                    sums[c] = multiply_add(conjugate(element), own_x.element[e], sums[c]);
                }
                *(Run<T> *)&group[i + c * group_ld] = a[c];
            }
        }
    }

    // Calls copy(global run, shared run) for the resident live columns, from a row on.
    template <class Copy> __device__ void for_each_resident_run(int first_row, Copy copy) const
    {
        for (int c = max(first_resident, first_live) * GROUP + threadIdx.x / FEWEST_LANES; c < groups * GROUP;
             c += blockDim.x / FEWEST_LANES) {
            T *const far = in_global(c / GROUP) + c % GROUP * ld;
            T *const near = in_shared(c / GROUP) + c % GROUP * resident_ld<T>(rows);
            for (int i = first_row + threadIdx.x % FEWEST_LANES * RUN; i < rows; i += FEWEST_LANES * RUN)
                copy((Run<T> *)&far[i], (Run<T> *)&near[i]);
        }
    }

public:
    // X is padded with zeros to whole groups, in both directions. A barrier must follow.
    __device__ OwnColumns(const View<T> &X, T *storage, int capacity)
        : global(X.data), resident(storage), ld(X.col_step), rows(padded(X.m)),
          groups((padded(X.n) / GROUP + gridDim.x - 1 - blockIdx.x) / gridDim.x),
          first_resident(max(groups - capacity / (GROUP * resident_ld<T>(rows)), 0))
    {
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
    __device__ int column_of(int live) const { return first_column_of(first_live + live / GROUP) + live % GROUP; }
    __device__ int live_number_if_alone(int column) const { return column - first_live * GROUP; }

    // Applies the update to the live columns from the row `head` on, and leaves their products with x in `partials`.
    __device__ __forceinline__ void pass(int head, const RankTwoUpdate<T> &update, const T *x, T *partials) const
    {
        const int lane = threadIdx.x & (lanes - 1), place_in_warp = threadIdx.x % WARP >> (__ffs(lanes) - 1);
#pragma unroll 1
        for (int group = first_live + team; group - place_in_warp < groups; group += teams) {
            const int j = first_column_of(group), first_row = head & -RUN;
            T sums[GROUP] = {};
            if (group < first_resident)
                update_and_multiply(in_global(group), ld, j, first_row, update, x, sums);
            else if (group < groups)
                update_and_multiply(in_shared(group), resident_ld<T>(rows), j, first_row, update, x, sums);
            const T sum = sum_slots<GROUP>(sums, lanes);
            if (lane < GROUP && group < groups)
                partials[slice * live_columns() + (group - first_live) * GROUP + lane] = sum;
        }
    }

    // After a pass and a barrier.
    __device__ __forceinline__ PartialResult<T> result(int live, int head, const T *partials) const
    {
        const int group = first_live + live / GROUP;
        const T element = group < first_resident ? in_global(group)[head + live % GROUP * ld]
                                                 : in_shared(group)[head + live % GROUP * resident_ld<T>(rows)];
        T product = partials[live];
#pragma unroll 4
        for (int s = 1; s < slices; s++)
            product = product + partials[s * live_columns() + live];
        return {product, conjugate(element)};
    }

    // The owner of a column that is no longer live overwrites it with v, whose elements before `head` are zeros.
    __device__ void keep_reflector(int column, int head, const T *v) const
    {
        if (unsigned(column) / GROUP % gridDim.x == blockIdx.x)
            for (int i = (head & -GROUP) + threadIdx.x * RUN; i < rows; i += blockDim.x * RUN)
                *(Run<T> *)&global[i + dim(column) * ld] = *(const Run<T> *)&v[i];
    }

    // Applies the last update, and returns the trailing matrix from this row and column on to global memory.
    __device__ void write_back(int first, const RankTwoUpdate<T> &update, T *partials)
    {
        advance_to(first);
        pass(first, update, update.left[0], partials);
        __syncthreads();
        for_each_resident_run(first, [](Run<T> *far, const Run<T> *near) { *far = *near; });
    }
};
#endif
