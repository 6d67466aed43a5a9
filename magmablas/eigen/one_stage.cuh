// What the one-stage reductions to tridiagonal and bidiagonal form share. Their time is that of a column's latency, so
// the matrix stays on chip, and a step takes one pass over it, one exchange and two barriers.
//
// The pass applies the updates that are pending, and multiplies by the next column x. That is not normalized first:
// meanwhile the last warp of each block works out its reflector. For H^H x = beta e, with e the unit vector at x's
// head, H^H X = X - v y^H, where y = X^H e - X^H x / beta. A launch starts with a step whose x is zero, which only
// fetches the first column.
#ifndef GABBRO_MAGMABLAS_EIGEN_ONE_STAGE_CUH
#define GABBRO_MAGMABLAS_EIGEN_ONE_STAGE_CUH
#include "magmablas/batched/members.cuh"
#include "magmablas/common/householder.cuh"
#include "magmablas/eigen/all_gather.cuh"

// A block may have one warp besides its workers, which makes no passes.
constexpr int MOST_THREADS = (MOST_WORKER_WARPS + 1) * WARP;

// One launch, which takes the trailing matrices from one order down to another. It starts and ends at a whole group of
// columns, so a member may be up to three columns ahead.
template <class T> struct Stage {
    int from_order, to_order;
    LaunchKind kind;
    int workers;          // threads
    int length;           // of each vector
    int partials;         // elements
    int resident_rows[2]; // of the matrix and of its adjoint
    int adjoint_start;    // among the resident elements
    RingSlot *rings;

    __device__ span steps(int n) const
    {
        return span_of(padded(max(n - from_order, 0)), to_order ? padded(max(n - to_order, 0)) : n);
    }
};

// The index of the warp, in a form that the compiler knows to be the same in all lanes.
__device__ inline int own_warp() { return from_lane(int(threadIdx.x / WARP), 0); }

// A reflector, for the column as the pass has seen it.
template <class T> struct alignas(16) StepReflector {
    T tau, scale;
    Real<T> inverse_beta; // 0 for the identity
    bool needs_rescaling; // the column is too small for the pass's products

    __device__ T y(T product, T element) const { return inverse_beta == 0 ? T{} : element - inverse_beta * product; }
};

// The start of shared memory. The vectors, the partial sums, a cluster's slots and the resident columns follow.
template <class T> struct alignas(16) SharedScalars {
    Real<T> of_warp[MOST_WORKER_WARPS];
    StepReflector<T> H;
    T y_head, element_head;
    mbarrier arrivals[2];
};

template <class T, class Operands> __device__ bool has_nonzero(const Operands &operands, int head, int end)
{
    constexpr int RUN = Run<T>::LENGTH;
    bool found = false;
#pragma unroll 1
    for (int i = (head & -RUN) + threadIdx.x % WARP * RUN; i < end; i += WARP * RUN)
        for (const T x : operands.rows(i).x.element)
            found |= !is_zero(x);
    return __any_sync(WHOLE_WARP, found);
}

// For a warp. Sets H for the column from `head` to `end`, and returns beta.
template <class T, class Operands>
__device__ __forceinline__ Real<T> find_reflector(const Operands &operands, int head, int end, bool is_rescaled,
                                                  StepReflector<T> &H)
{
    constexpr int RUN = Run<T>::LENGTH;
    const Run<T> top = operands.rows(head & -RUN).x;
    T alpha = {};
    Real<T> top_squares = 0, squares = 0;
#pragma unroll
    for (int e = 0; e < RUN; e++) {
        alpha = e == head % unsigned(RUN) ? top.element[e] : alpha;
        top_squares += e > head % unsigned(RUN) ? squared(top.element[e]) : 0;
    }
#pragma unroll 1
    for (int i = (head & -RUN) + RUN + threadIdx.x % WARP * RUN; i < end; i += 2 * WARP * RUN) {
        const bool has_second = i + WARP * RUN < end;
        const Run<T> first = operands.rows(i).x, second = operands.rows(has_second ? i + WARP * RUN : i).x;
        Real<T> of_second = 0;
#pragma unroll
        for (int e = 0; e < RUN; e++) {
            squares += squared(first.element[e]);
            of_second += squared(second.element[e]);
        }
        squares += has_second ? of_second : 0;
    }
    __syncwarp();
    squares = top_squares + warp_sum(squares);
    const Reflector<T> found = Reflector<T>::unless_negligible(alpha, squares);
    const bool is_small = !is_rescaled && squares + squared(alpha) < SMALLEST_SQUARES<T>;
    const StepReflector<T> scalars = {found.tau, found.scale, is_zero(found.tau) ? 0 : 1 / found.beta,
                                      is_small && has_nonzero<T>(operands, head, end)};
    if (threadIdx.x % WARP == 0)
        H = scalars;
    return found.beta * (is_rescaled ? 1 / RESCALING<T> : 1);
}

template <class T, int VECTORS> struct SharedLayout {
    SharedScalars<T> &scalars = *shared_memory<SharedScalars<T>>();
    T *vectors, *partials;
    PartialResults<T> *inbox;
    T *resident;

    static dim bytes_before_resident(const Stage<T> &stage)
    {
        const dim slots = stage.kind == LaunchKind::CLUSTER ? 2 * stage.length : 0;
        return sizeof(SharedScalars<T>) + (VECTORS * stage.length + stage.partials + 2 * slots) * sizeof(T);
    }

    // The scalars and the vectors start as zeros.
    __device__ explicit SharedLayout(const Stage<T> &stage)
        : vectors((T *)(&scalars + 1)), partials(vectors + VECTORS * stage.length),
          inbox((PartialResults<T> *)(partials + stage.partials)),
          resident((T *)inbox + (stage.kind == LaunchKind::CLUSTER ? 4 * stage.length : 0))
    {
        for (Run<T> *run = (Run<T> *)&scalars + threadIdx.x; run < (Run<T> *)partials; run += blockDim.x)
            *run = {};
        __syncthreads();
    }
};

template <class T> __device__ View<T> trailing(const View<T> &X, dim first)
{
    return X.at(span_of(first, X.m), span_of(first, X.n));
}

// For the outputs that all blocks know. The last block has the fewest columns.
__device__ inline bool writes_scalars() { return blockIdx.x + 1 == gridDim.x && threadIdx.x + 1 == blockDim.x; }

template <class T>
__device__ AllGather<T> all_gather_for(const Stage<T> &stage, SharedScalars<T> &scalars, PartialResults<T> *inbox)
{
    return {stage.kind, stage.length, stage.workers, inbox, scalars.arrivals, stage.rings};
}
#endif
