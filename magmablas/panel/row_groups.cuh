// The steps that the panels of ops/panel/two_sided.h share. The rows are cut into groups, and a block owns whole
// groups: their part of the matrix and of every vector. So the product of the matrix with a reflector needs no sum
// among blocks, and a barrier of the grid is needed only for the products with the earlier reflectors, and for a
// column's norm.
#ifndef GABBRO_MAGMABLAS_PANEL_ROW_GROUPS_CUH
#define GABBRO_MAGMABLAS_PANEL_ROW_GROUPS_CUH
#include "magmablas/common/grid_barrier.cuh"
#include "magmablas/common/householder.cuh"
#include "magmablas/common/launch.cuh"

extern "C" {
#include "ops/panel/args.h"
}

namespace row_groups {
constexpr int THREADS = 512, WARPS = THREADS / WARP, MOST_GROUP_ROWS = 128;

struct Groups {
    int rows, size, count;

    static Groups of(dim rows, int blocks)
    {
        const dim rounds = ceil_div(rows, dim(blocks) * MOST_GROUP_ROWS);
        const dim size = dim_max(round_up(ceil_div(rows, blocks * rounds), 4), FEWEST_GROUP_ROWS);
        return {int(rows), int(size), int(ceil_div(rows, size))};
    }
    __device__ int first(int group) const { return group * size; }
    __device__ int length(int group) const { return min(size, rows - first(group)); }
};

// In a group's products with a vector, a thread owns a row and a slice of the columns. Neighbours are so in storage
// too.
struct Share {
    int row, slice, slices;

    __device__ Share(int group_size, bool along_rows) : slices(THREADS / group_size)
    {
        row = along_rows ? threadIdx.x / slices : threadIdx.x % group_size;
        slice = along_rows ? threadIdx.x % slices : threadIdx.x / group_size;
        row = slice < slices ? row : group_size;
    }
};

template <class T> struct alignas(16) Shared {
    T totals[GROUP_SUMS]; // of all groups' partial sums
    T overlaps[MOST_PANEL_REFLECTORS], head_row[MOST_PANEL_REFLECTORS];
    T own[MOST_GROUP_ROWS]; // a group's part of a vector
    T terms[2][THREADS];
};

template <class T> __device__ T total_of_slices(const T *terms, const Groups &groups)
{
    T sum = {};
#pragma unroll 4
    for (int slice = 0; slice < THREADS / groups.size; slice++)
        sum = sum + terms[slice * groups.size + threadIdx.x];
    return sum;
}

__device__ inline int warp_max(int x) { return int(largest_in_warp(unsigned(x) ^ 1U << 31) ^ 1U << 31); }

// Sums over the elements of a vector x after its head: V^H x, and then |x|^2. Each group scales its part by a power of
// two, so that nothing overflows or underflows.
template <class T> struct TailSums {
    static constexpr int SQUARES = MOST_PANEL_REFLECTORS, EXPONENT = SQUARES + 1;
    static constexpr int LOWEST_EXPONENT = IS_SINGLE<T> ? -120 : -1000;
    View<T> partial; // a row for each group

    // x is in `own`. V has `count` columns.
    __device__ __forceinline__ void publish(const Shared<T> &shared, const Groups &groups, int group, int head,
                                            const View<T> &V, int count) const
    {
        const int lane = threadIdx.x % WARP, first = groups.first(group), length = groups.length(group);
        Real<T> largest = 0;
        for (int i = lane; i < length; i += WARP)
            if (first + i >= head)
                largest = fmax(largest, fmax(fabs(real_part(shared.own[i])), fabs(imag_part(shared.own[i]))));
        const int exponent = max(warp_max(largest > 0 ? ilogb(largest) : LOWEST_EXPONENT), LOWEST_EXPONENT);
        const Real<T> factor = scalbn(Real<T>(1), -exponent);
        T sums[3] = {};
        const int columns[] = {int(threadIdx.x / WARP), int(threadIdx.x / WARP + WARPS), SQUARES};
        for (int i = lane; i < length; i += WARP) {
            const T x = first + i > head ? factor * shared.own[i] : T{};
#pragma unroll
            for (int c = 0; c < 2; c++)
                if (columns[c] < count && first + i > head)
                    sums[c] = multiply_add(conjugate(V(first + i, columns[c])), x, sums[c]);
            sums[2] = sums[2] + number<T>(squared(x));
        }
#pragma unroll
        for (int c = 0; c < 3; c++)
            if (const T sum = warp_sum(sums[c]); lane == 0 && (c < 2 || threadIdx.x == 0))
                partial(group, columns[c]) = sum;
        if (threadIdx.x == 0)
            partial(group, EXPONENT) = number<T>(exponent);
    }

    // Sets the block's `totals` for x 2^-e, and returns e.
    __device__ __forceinline__ int collect(Shared<T> &shared, const Groups &groups) const
    {
        const int lane = threadIdx.x % WARP,
                  columns[] = {int(threadIdx.x / WARP), int(threadIdx.x / WARP + WARPS), SQUARES};
        int exponent = LOWEST_EXPONENT;
#pragma unroll 5
        for (int group = lane; group < groups.count; group += WARP)
            exponent = max(exponent, int(real_part(partial(group, EXPONENT))));
        exponent = warp_max(exponent);
        T sums[3] = {};
#pragma unroll 5
        for (int group = lane; group < groups.count; group += WARP) {
            const Real<T> factor = scalbn(Real<T>(1), int(real_part(partial(group, EXPONENT))) - exponent);
#pragma unroll
            for (int c = 0; c < 3; c++)
                sums[c] = sums[c] + (c < 2 ? factor : factor * factor) * partial(group, columns[c]);
        }
#pragma unroll
        for (int c = 0; c < 3; c++)
            if (const T sum = warp_sum(sums[c]); lane == 0 && (c < 2 || threadIdx.x == 0))
                shared.totals[columns[c]] = sum;
        __syncthreads();
        return exponent;
    }
};

// The reflector of a column x from its head on. It comes after those in V's first `count` columns.
template <class T> struct NewReflector {
    const T *x;
    int head, count;
    Real<T> factor, beta;
    T tau, scale; // v = scale factor x

    // Also sets the block's `overlaps` to V^H v, and its `head_row` to V(head, :)^H.
    __device__ __forceinline__ NewReflector(Shared<T> &shared, const Groups &groups, const TailSums<T> &sums,
                                            const T *x, int head, const View<T> &V, int count)
        : x(x), head(head), count(count)
    {
        const T alpha = x[head], in_head_row = threadIdx.x < count ? conjugate(V(head, threadIdx.x)) : T{};
        const int exponent = sums.collect(shared, groups);
        factor = scalbn(Real<T>(1), -exponent);
        const Reflector<T> H(factor * alpha, real_part(shared.totals[sums.SQUARES]));
        beta = scalbn(H.beta, exponent);
        tau = H.tau;
        scale = H.scale;
        if (threadIdx.x < count) {
            shared.head_row[threadIdx.x] = in_head_row;
            shared.overlaps[threadIdx.x] = multiply_add(scale, shared.totals[threadIdx.x], in_head_row);
        }
        __syncthreads();
    }

    // Puts a group's part of v in V's next column, and in LAPACK's form in a column of A.
    __device__ __forceinline__ void store(const Groups &groups, int group, const View<T> &V, const View<T> &A,
                                          int column) const
    {
        if (const int i = groups.first(group) + threadIdx.x; threadIdx.x < groups.length(group)) {
            const T v = i > head ? scale * (factor * x[i]) : number<T>(i == head);
            V(i, count) = v;
            if (i >= head)
                A(i, column) = conjugate_if(A.conjugated, i == head ? number<T>(beta) : v);
        }
    }

    // A thread's part of M(i, head + 1:) x(head + 1:) factor. Odd steps go backwards, to start with what is still in
    // L2.
    __device__ __forceinline__ T multiply_tail(const View<T> &M, int i, const Share &share, bool backwards) const
    {
        constexpr int BATCH = 64 / sizeof(T);
        const int step = backwards ? -share.slices : share.slices;
        int left = int(M.n) - head - 1 - share.slice,
            j = backwards ? int(M.n) - 1 - share.slice : head + 1 + share.slice;
        const dim stride = step * M.col_step;
        T sums[4] = {};
#pragma unroll 1
        for (const T *a = &M(i, j); left > 0; left -= BATCH * share.slices, j += BATCH * step, a += BATCH * stride) {
            T row[BATCH], column[BATCH];
#pragma unroll
            for (int b = 0; b < BATCH; b++) {
                row[b] = b * share.slices < left ? a[b * stride] : T{};
                column[b] = b * share.slices < left ? x[j + b * step] : T{};
            }
#pragma unroll
            for (int b = 0; b < BATCH; b++)
                sums[b % 4] = multiply_add(conjugate_if(M.conjugated, row[b]), factor * column[b], sums[b % 4]);
        }
        return (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }

    // Applies the reflector from the right to the true matrix M - Y V^H, in a group's rows from `first_live` on. Y gets
    // its next column, and `own` the true matrix's column `head`.
    __device__ __forceinline__ void apply(Shared<T> &shared, const Groups &groups, int group, int first_live,
                                          const View<T> &M, const View<T> &Y, bool backwards) const
    {
        const Share share(groups.size, M.row_step != 1);
        const int first = groups.first(group), length = groups.length(group);
        const bool finishes = threadIdx.x < length && first + int(threadIdx.x) >= first_live;
        const T at_head = finishes ? M.get(first + threadIdx.x, head) : T{};
        if (const int i = first + share.row; share.row < length && i >= first_live) {
            T product = {}, deferred = {};
#pragma unroll 4
            for (int c = share.slice; c < count; c += share.slices) {
                product = multiply_add(-Y(i, c), shared.overlaps[c], product);
                deferred = multiply_add(Y(i, c), shared.head_row[c], deferred);
            }
            shared.terms[1][share.slice * groups.size + share.row] = deferred;
            shared.terms[0][share.slice * groups.size + share.row] =
                multiply_add(scale, multiply_tail(M, i, share, backwards), product);
        }
        __syncthreads();
        if (finishes) {
            const T y = tau * (at_head + total_of_slices(shared.terms[0], groups));
            Y(first + threadIdx.x, count) = y;
            shared.own[threadIdx.x] = at_head - total_of_slices(shared.terms[1], groups) - y;
        }
        __syncthreads();
    }
};

// A side's part of the workspace.
template <class T> struct Side {
    Groups groups;
    T *x;
    TailSums<T> sums;

    Side(stream *on, const two_sided_workspace &w, mat_side side, dim rows)
        : groups(Groups::of(rows, card_of(on)->multiprocessors)), x((T *)mat_address(w.columns, 0, side)),
          sums{view<T>(cols_of(w.partial_sums, span_of(side * GROUP_SUMS, (side + 1) * GROUP_SUMS)))}
    {
    }
};

template <class T> Grid grid_for(stream *on, int groups, size_t more_bytes = 0)
{
    return {std::min(groups, card_of(on)->multiprocessors), THREADS, sizeof(Shared<T>) + more_bytes, 1,
            LaunchKind::COOPERATIVE};
}
} // namespace row_groups

// NOLINTNEXTLINE(bugprone-macro-parentheses): `group` is a name to declare
#define FOR_OWN_GROUPS(group, groups) for (int group = blockIdx.x; (group) < (groups).count; (group) += gridDim.x)
#endif
