// LU of a few columns of each member, by one block. A thread holds a row in registers, and only its number moves in a
// swap. A leaf with too many rows for that is factored where it lies.
#include "magmablas/batched/members.cuh"
#include "magmablas/common/candidate.cuh"
#include "magmablas/common/swaps.cuh"

namespace {
constexpr int MOST_THREADS = 512;

template <class T> class Leaf {
    Real<T> tolerance;
    pivot *info;
    int first, found = 0;

public:
    const View<T> A;
    pivot *const pivots; // or none
    const int m, n, steps;

    __device__ Leaf(const batch_getrf_args &p, dim i)
        : tolerance(p.least.each.m ? static_cast<const Real<T> *>(p.least.each.data)[i] : Real<T>(p.least.all)),
          info(p.info + i), first(p.first), A(member<T>(p.A, i)),
          pivots(p.pivots.shape.m ? member<pivot>(p.pivots, i).data : nullptr), m(A.m), n(A.n), steps(min(m, n))
    {
    }

    // Takes note of column j's pivot, and returns it or its replacement.
    __device__ T accepted(T x, int j)
    {
        if (!(taxicab(x) > tolerance)) { // rare, and all threads agree
            if (tolerance > 0)
                found += taxicab(x) != tolerance;
            else if (found == 0)
                found = first + j + 1;
            x = taxicab(x) < tolerance ? number<T>(real_part(x) < 0 ? -tolerance : tolerance) : x;
        }
        return x;
    }

    // Thread j has the row of column j's pivot.
    __device__ void report(int pivot_row) const
    {
        if (pivots && threadIdx.x < steps)
            pivots[threadIdx.x] = first + pivot_row + 1;
        if (threadIdx.x == 0 && found && (tolerance > 0 || *info == 0))
            *info += found;
    }
};

template <class T> __device__ Divisor<T> divisor_of(T pivot)
{
    return Divisor<T>::of(is_zero(pivot) ? number<T>(1) : pivot);
}

// A barrier must come before the next call.
template <int THREADS> __device__ int best_row(Candidate own)
{
    const int lane = threadIdx.x % WARP, winner = best_lane(own), warps = blockDim.x / WARP;
    if constexpr (THREADS == WARP) {
        return __shfl_sync(WHOLE_WARP, own.row, winner);
    } else {
        __shared__ Candidate of_warp[THREADS / WARP];
        if (lane == winner)
            of_warp[threadIdx.x / WARP] = own;
        __syncthreads();
        return of_warp[best_lane(of_warp[min(lane, warps - 1)], lane < warps)].row;
    }
}

template <class T, int WIDTH, int THREADS>
__global__ void __launch_bounds__(THREADS) resident_kernel(dim first, batch_getrf_args p)
{
    __shared__ __align__(16) T pivot_rows[2][WIDTH];
    Leaf<T> leaf(p, first + blockIdx.y);
    const bool has_row = threadIdx.x < leaf.m;
    int position = threadIdx.x, own_pivot = 0;
    T row[WIDTH];
#pragma unroll
    for (int k = 0; k < WIDTH; k++)
        row[k] = has_row && k < leaf.n ? leaf.A(position, k) : T{};

#pragma unroll
    for (int j = 0; j < WIDTH; j++) {
        if (j >= leaf.steps)
            continue;
        T *const u = pivot_rows[j % 2];
        if (leaf.pivots) {
            const int best = best_row<THREADS>(has_row && position >= j ? candidate(row[j], position) : NO_CANDIDATE);
            position = after_swap(position, j, best);
            own_pivot = threadIdx.x == j ? best : own_pivot;
        }
        if (position == j)
#pragma unroll
            for (int k = j - j % Run<T>::LENGTH; k < WIDTH; k++)
                u[k] = row[k];
        THREADS == WARP ? __syncwarp() : __syncthreads();
        const T pivot = leaf.accepted(u[j], j), l = divisor_of(pivot).divide(row[j]);
        row[j] = position > j ? l : position == j ? pivot : row[j];
        if (position > j)
#pragma unroll
            for (int k = j + 1; k < WIDTH; k++)
                row[k] = multiply_add(-l, u[k], row[k]);
    }

#pragma unroll
    for (int k = 0; k < WIDTH; k++)
        if (has_row && k < leaf.n)
            leaf.A(position, k) = row[k];
    leaf.report(own_pivot);
}

template <class T> __global__ void __launch_bounds__(MOST_THREADS) streaming_kernel(dim first, batch_getrf_args p)
{
    __shared__ T u[BATCH_LEAF];
    Leaf<T> leaf(p, first + blockIdx.y);
    const View<T> &A = leaf.A;
    int own_pivot = 0;
    for (int j = 0; j < leaf.steps; j++) {
        Candidate own = NO_CANDIDATE;
        for (dim i = j + threadIdx.x; i < (leaf.pivots ? leaf.m : j + 1); i += MOST_THREADS)
            own = better(own, candidate(A(i, j), i));
        const int best = best_row<MOST_THREADS>(own);
        own_pivot = threadIdx.x == j ? best : own_pivot;
        if (const int k = threadIdx.x; k < leaf.n) {
            const T arriving = u[k] = A(best, k);
            A(best, k) = A(j, k);
            A(j, k) = arriving;
        }
        __syncthreads();

        const T pivot = leaf.accepted(u[j], j);
        const Divisor<T> divisor = divisor_of(pivot);
        if (threadIdx.x == 0)
            A(j, j) = pivot;
        for (dim i = j + 1 + threadIdx.x; i < leaf.m; i += MOST_THREADS) {
            const T l = A(i, j) = divisor.divide(A(i, j));
            for (int start = j + 1; start < leaf.n; start += IN_FLIGHT) {
                T x[IN_FLIGHT];
#pragma unroll
                for (int k = 0; k < IN_FLIGHT; k++)
                    x[k] = start + k < leaf.n ? A(i, start + k) : T{};
#pragma unroll
                for (int k = 0; k < IN_FLIGHT; k++)
                    if (start + k < leaf.n)
                        A(i, start + k) = multiply_add(-l, u[start + k], x[k]);
            }
        }
        __syncthreads();
    }
    leaf.report(own_pivot);
}

template <class T> status factor_leaves(stream *on, const batch_getrf_args &p)
{
    constexpr int WIDTH = sizeof(T) == 16 ? BATCH_LEAF / 2 : BATCH_LEAF, NARROW = 8;
    const dim m = p.A.shape.m, count = p.A.count;
    assert(p.A.shape.n <= WIDTH);
    if (m > MOST_THREADS)
        return launch_members<streaming_kernel<T>>(on, count, {1, MOST_THREADS}, p);
    if (m > WARP)
        return launch_members<resident_kernel<T, WIDTH, MOST_THREADS>>(on, count, {1, int(round_up(m, WARP))}, p);
    return p.A.shape.n > NARROW ? launch_members<resident_kernel<T, WIDTH, WARP>>(on, count, {1, WARP}, p)
                                : launch_members<resident_kernel<T, NARROW, WARP>>(on, count, {1, WARP}, p);
}
} // namespace

status cuda_batch_getrf_leaf(stream *on, const void *args)
{
    const auto &p = *static_cast<const batch_getrf_args *>(args);
    return FOR_TYPE(p.A.shape.type, factor_leaves, on, p);
}
