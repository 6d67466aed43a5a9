// One-stage Householder reduction to tridiagonal form, as in LAPACK's hetd2, by the method of one_stage.cuh. A block
// owns whole columns of the full matrix. By symmetry, the owner of column j has the elements j of A v and of the next
// column to reduce.
#include "magmablas/eigen/stages.cuh"

namespace {
constexpr int VECTORS = HETRD_VECTORS;

// The last reflector v has left A -= v w^H + w v^H pending. Its w, and the next column, need a sum over the block, so
// the pass works them out from v, y and the column as it was before.
template <class T> struct Operands {
    T *v, *y, *old_column;
    Real<T> shift = 0; // w = y - shift v
    T w_head = {};

    __device__ T w_of(T v_i, T y_i) const { return y_i - shift * v_i; }
    __device__ T x_of(T v_i, T y_i, T old) const { return multiply_add(-v_i, conjugate(w_head), old - w_of(v_i, y_i)); }
    __device__ T x(int i) const { return x_of(v[i], y[i], old_column[i]); }

    __device__ __forceinline__ RowOperands<T> rows(int i) const
    {
        RowOperands<T> own = {{run_at(v, i), run_at(y, i)}, run_at(old_column, i)};
#pragma unroll
        for (int e = 0; e < Run<T>::LENGTH; e++) {
            own.x.element[e] = x_of(own.left[0].element[e], own.left[1].element[e], own.x.element[e]);
            own.left[1].element[e] = w_of(own.left[0].element[e], own.left[1].element[e]);
        }
        return own;
    }

    __device__ __forceinline__ ColumnOperands<T> columns(int j) const
    {
        const RowOperands<T> own = rows(j);
        return {{own.left[1], own.left[0]}};
    }

    __device__ void set(int i, T v_i, T y_i, T old) const
    {
        v[i] = v_i;
        y[i] = y_i;
        old_column[i] = old;
    }

    // Replaces a run of the vectors with those of the reflector H, and keeps its v in `reflector` unless that is null.
    // The head's row is no longer needed, so it gets zeros. Returns the run's part of Re (tau v)^H y.
    __device__ __forceinline__ Real<T> advance(const StepReflector<T> &H, int head, int first,
                                               const PartialResults<T> &results, T *reflector,
                                               SharedScalars<T> &shared) const
    {
        const Run<T> x = rows(first).x;
        Run<T> whole_v, new_v, new_y, column;
        T y_head = {}, element_head = {};
        Real<T> overlap = 0;
#pragma unroll
        for (int e = 0; e < Run<T>::LENGTH; e++) {
            const int i = first + e;
            const T element = results.elements.element[e], y_i = H.y(results.products.element[e], element);
            whole_v.element[e] = i == head ? number<T>(1) : H.scale * x.element[e];
            overlap += real_part(conjugate(H.tau * whole_v.element[e]) * (i >= head ? y_i : T{}));
            new_v.element[e] = i > head ? whole_v.element[e] : T{};
            new_y.element[e] = i > head ? y_i : T{};
            column.element[e] = i > head ? element : T{};
            y_head = i == head ? y_i : y_head;
            element_head = i == head ? element : element_head;
        }
        *(Run<T> *)&v[first] = new_v;
        *(Run<T> *)&y[first] = new_y;
        *(Run<T> *)&old_column[first] = column;
        if (reflector)
            *(Run<T> *)&reflector[first] = whole_v;
        if (first == (head & -Run<T>::LENGTH)) {
            shared.y_head = y_head;
            shared.element_head = element_head;
        }
        return overlap;
    }

    // After each warp has left its part of Re (tau v)^H y, and a barrier.
    __device__ __forceinline__ void complete(const SharedScalars<T> &shared)
    {
        Real<T> sums[MOST_WORKER_WARPS];
#pragma unroll
        for (int i = 0; i < MOST_WORKER_WARPS; i++)
            sums[i] = shared.of_warp[i];
#pragma unroll
        for (int half = MOST_WORKER_WARPS / 2; half > 0; half /= 2)
#pragma unroll
            for (int i = 0; i < half; i++)
                sums[i] += sums[i + half];
        shift = sums[0] / 2;
        w_head = w_of(number<T>(1), shared.y_head);
    }
};

template <class T>
__global__ void __launch_bounds__(MOST_THREADS, 1) hetrd_kernel(dim first, reduction_args p, Stage<T> stage)
{
    const dim index = first + blockIdx.y;
    const View<T> whole = member<T>(p.workspace.X[LEFT], index);
    const span steps = stage.steps(whole.n);
    if (span_len(steps) <= 0)
        return;
    const View<double> outputs = member<double>(p.T, index);
    double *const diagonal = &outputs(steps.lo, 0), *const beside = &outputs(steps.lo, 1);
    T *const tau = &member<T>(p.workspace.tau, index)(steps.lo, LEFT);
    const int n = whole.n - steps.lo, last_head = min(int(span_len(steps)), n - 1);

    const SharedLayout<T, VECTORS> shared(stage);
    SharedScalars<T> &scalars = shared.scalars;
    AllGather<T> exchange = all_gather_for(stage, scalars, shared.inbox);
    OwnColumns<T> A(trailing(whole, steps.lo), shared.resident, stage.resident_rows[0], stage.workers);
    Operands<T> pending = {shared.vectors, shared.vectors + stage.length, shared.vectors + 2 * stage.length};
    const bool is_worker = own_warp() * WARP < stage.workers, is_last_warp = (own_warp() + 1) * WARP == blockDim.x;
    exchange.sync_member();

    bool is_rescaled = false;
    for (int head = 0; head <= last_head;) { // the column is head - 1
        A.advance_to(head);
        const Real<T> beta = is_last_warp ? find_reflector(pending, head, n, is_rescaled, scalars.H) : 0;
        if (is_worker)
            A.pass(head, pending, shared.partials);
        __syncthreads();

        const StepReflector<T> H = scalars.H;
        is_rescaled = H.needs_rescaling;
        if (is_rescaled) { // and the step starts again
            for (int i = head + threadIdx.x; i < n; i += blockDim.x)
                pending.set(i, T{}, T{}, RESCALING<T> * pending.x(i));
            __syncthreads();
            continue;
        }
        if (is_worker) {
            exchange.send(A, head, head, n, shared.partials);
            T *const reflector = A.place_for_reflector(head - 1);
            Real<T> overlap = 0;
            exchange.receive(A, head, head, n, shared.partials, [&](int j, const PartialResults<T> &results) {
                overlap += pending.advance(H, head, j, results, reflector, scalars);
            });
            __syncwarp();
            overlap = warp_sum(overlap);
            if (threadIdx.x % WARP == 0)
                scalars.of_warp[threadIdx.x / WARP] = overlap;
        }
        if (writes_scalars() && head > 0) {
            beside[head - 1] = beta;
            tau[head - 1] = H.tau;
        }
        exchange.end_step();
        __syncthreads();
        pending.complete(scalars);
        if (writes_scalars())
            diagonal[head] = real_part(scalars.element_head) - 2 * real_part(pending.w_head);
        head++;
    }
    if (writes_scalars())
        beside[n - 1] = 0;
    if (stage.to_order > 0) {
        if (threadIdx.x == 0)
            pending.set(last_head, number<T>(1), scalars.y_head, T{});
        __syncthreads();
        A.write_back(last_head, pending, shared.partials);
    }
    exchange.sync_member();
}

template <class T> status hetrd(stream *on, const reduction_args &p)
{
    return Stages<hetrd_kernel<T>, T, 1, VECTORS>(on, p).launch_all();
}
} // namespace

status cuda_hetrd(stream *on, const reduction_args *p) { return FOR_TYPE(p->workspace.tau.shape.type, hetrd, on, *p); }
