// What the one-stage reductions to tridiagonal and bidiagonal form share. Their time is that of a column's latency, so
// the matrix stays on chip, and a step takes one pass over it and one exchange. The pass applies the updates that are
// pending, and multiplies by the next column. That column is not normalized first: its reflector is worked out while
// the results travel, by every block for itself.
#ifndef GABBRO_MAGMABLAS_EIGEN_ONE_STAGE_CUH
#define GABBRO_MAGMABLAS_EIGEN_ONE_STAGE_CUH
#include "magmablas/batched/members.cuh"
#include "magmablas/common/householder.cuh"
#include "magmablas/eigen/all_gather.cuh"

constexpr int MOST_WARPS = 16;

// One launch, which takes the trailing matrices from one order down to another. It starts and ends at a whole group of
// columns, so a member may be up to three columns ahead.
template <class T> struct Stage {
    int from_order, to_order;
    LaunchKind kind;
    int length;           // of each vector
    int partials;         // elements
    int resident_each[2]; // elements, of the matrix and of its adjoint
    PartialResult<T> *rings;

    __device__ span steps(int n) const
    {
        return span_of(padded(max(n - from_order, 0)), to_order ? padded(max(n - to_order, 0)) : n);
    }
};

// The start of shared memory. The vectors, the partial sums, a cluster's slots and the resident columns follow.
template <class T> struct alignas(16) SharedScalars {
    Real<T> of_warp[2][MOST_WARPS];
    PartialResult<T> at_head;
    T head;
    mbarrier arrivals[2];

    // The next sum needs the other buffer, or a barrier.
    __device__ __forceinline__ Real<T> sum(Real<T> x, int buffer)
    {
        using Sums = Run<Real<T>>;
        x = warp_sum(x);
        if (threadIdx.x % WARP == 0)
            of_warp[buffer][threadIdx.x / WARP] = x;
        __syncthreads();
        Sums total = *(const Sums *)of_warp[buffer];
#pragma unroll
        for (int first = Sums::LENGTH; first < MOST_WARPS; first += Sums::LENGTH)
            if (first * WARP < blockDim.x) {
                const Sums more = *(const Sums *)&of_warp[buffer][first];
#pragma unroll
                for (int e = 0; e < Sums::LENGTH; e++)
                    total.element[e] += more.element[e];
            }
        x = total.element[0] + total.element[1];
        if constexpr (Sums::LENGTH == 4)
            x += total.element[2] + total.element[3];
        return x;
    }
};

template <class T, int VECTORS> struct SharedLayout {
    SharedScalars<T> &scalars = *shared_memory<SharedScalars<T>>();
    T *vectors, *partials;
    PartialResult<T> *inbox;
    T *resident;

    static dim bytes_before_resident(const Stage<T> &stage)
    {
        const dim slots = stage.kind == LaunchKind::CLUSTER ? 2 * stage.length : 0;
        return sizeof(SharedScalars<T>) + (VECTORS * stage.length + stage.partials + 2 * slots) * sizeof(T);
    }

    // The scalars and the vectors start as zeros.
    __device__ explicit SharedLayout(const Stage<T> &stage)
        : vectors((T *)(&scalars + 1)), partials(vectors + VECTORS * stage.length),
          inbox((PartialResult<T> *)(partials + stage.partials)),
          resident((T *)(inbox + (stage.kind == LaunchKind::CLUSTER ? 2 * stage.length : 0)))
    {
        for (Run<T> *run = (Run<T> *)&scalars + threadIdx.x; run < (Run<T> *)partials; run += blockDim.x)
            *run = {};
        __syncthreads();
    }
};

// The column that the next reflector reduces. Its head is the element that remains. `x` has the tail, and zeros before
// and after that, until it becomes the reflector's v.
template <class T> class NextColumn {
    Real<T> tail_squares = 0;
    T head_element;
    bool is_rescaled;

public:
    T *x;
    int head, end;

    // The vector was last used with a head at most two rows higher, but perhaps with more rows.
    __device__ NextColumn(T *x, int head, int end) : x(x), head(head), end(end)
    {
        if (threadIdx.x < min(head, 2))
            x[head - 1 - threadIdx.x] = T{};
        if (end + threadIdx.x < padded(end))
            x[end + threadIdx.x] = T{};
    }

    __device__ void set(SharedScalars<T> &shared, int i, T element)
    {
        if (i == head)
            shared.head = element;
        tail_squares += squared(x[i] = i == head ? T{} : element);
    }

    // After all elements are set. It ends in a barrier.
    __device__ __forceinline__ void finish(SharedScalars<T> &shared)
    {
        tail_squares = shared.sum(tail_squares, 1);
        head_element = shared.head;
        is_rescaled = tail_squares + squared(head_element) < SMALLEST_SQUARES<T>;
        if (!is_rescaled)
            return;
        head_element = RESCALING<T> * head_element;
        tail_squares = 0;
        for (int i = head + 1 + threadIdx.x; i < end; i += blockDim.x)
            tail_squares += squared(x[i] = RESCALING<T> * x[i]);
        tail_squares = shared.sum(tail_squares, 0);
    }

    __device__ __forceinline__ void read(SharedScalars<T> &shared, const View<T> &X)
    {
        for (int i = head + threadIdx.x; i < end; i += blockDim.x)
            set(shared, i, X(i, 0));
        finish(shared);
    }

    // Turns x into v. Thread t writes the rows head + t, head + t + blockDim.x and so on.
    __device__ __forceinline__ Reflector<T> reflect()
    {
        Reflector<T> H = Reflector<T>::unless_negligible(head_element, tail_squares);
        H.beta *= is_rescaled ? 1 / RESCALING<T> : 1;
#pragma unroll 1
        for (int i = head + threadIdx.x; i < end; i += blockDim.x)
            x[i] = i == head ? number<T>(1) : H.scale * x[i];
        return H;
    }
};

template <class T> __device__ View<T> trailing(const View<T> &X, dim first)
{
    return X.at(span_of(first, X.m), span_of(first, X.n));
}

// For the outputs that all blocks know. The last warp of the last block has the least else to do.
__device__ inline bool writes_scalars() { return blockIdx.x + 1 == gridDim.x && threadIdx.x + 1 == blockDim.x; }

template <class T>
__device__ AllGather<T> all_gather_for(const Stage<T> &stage, SharedScalars<T> &scalars, PartialResult<T> *inbox)
{
    return {stage.kind, stage.length, inbox, scalars.arrivals,
            stage.rings + dim(blockIdx.y) * EXCHANGE_RING * stage.length};
}
#endif
