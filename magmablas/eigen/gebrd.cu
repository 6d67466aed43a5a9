// One-stage Householder reduction to bidiagonal form, as in LAPACK's gebd2, by the method of one_stage.cuh. Both the
// matrix and its adjoint are kept, and a block owns whole columns of each. The two sides then take turns at the same
// step, and neither needs a sum across blocks. A reflector's update is pending on each copy until that copy's next
// pass.
#include "magmablas/eigen/stages.cuh"

namespace {
constexpr int VECTORS = GEBRD_VECTORS;

// The side's last reflector left X -= v y^H pending on its own copy X, and the adjoint of that on the other.
template <class T> struct Side {
    OwnColumns<T> X;
    int columns;
    T *v, *y;
};

template <class T> struct Operands {
    const T *left[2], *right[2], *x;

    __device__ RowOperands<T> rows(int i) const { return {{run_at(left[0], i), run_at(left[1], i)}, run_at(x, i)}; }
    __device__ ColumnOperands<T> columns(int j) const { return {{run_at(right[0], j), run_at(right[1], j)}}; }
};

template <class T> __device__ Operands<T> pending_on(const Side<T> &own, const Side<T> &other, const T *x)
{
    return {{own.v, other.y}, {own.y, other.v}, x};
}

// Turns x into the reflector's v, and keeps that in `reflector` unless it is null.
template <class T>
__device__ __forceinline__ void form_v(const StepReflector<T> &H, int head, int end, int workers, T *x, T *reflector)
{
    constexpr int RUN = Run<T>::LENGTH;
#pragma unroll 1
    for (int first = (head & -GROUP) + threadIdx.x * RUN; first < padded(end); first += workers * RUN) {
        Run<T> v = run_at(x, first);
#pragma unroll
        for (int e = 0; e < RUN; e++)
            v.element[e] = first + e == head ? number<T>(1) : H.scale * v.element[e];
        *(Run<T> *)&x[first] = v;
        if (reflector)
            *(Run<T> *)&reflector[first] = v;
    }
}

// Sets a run of y, and of the other side's next column X^H e - y, with zeros before that column's head. Returns whether
// any element of it is large enough for the pass's products.
template <class T>
__device__ __forceinline__ bool form_y(const StepReflector<T> &H, int next_head, int first,
                                       const PartialResults<T> &results, T *y, T *x)
{
    Run<T> new_y, column;
    bool has_large_element = false;
#pragma unroll
    for (int e = 0; e < Run<T>::LENGTH; e++) {
        const bool is_live = first + e >= next_head;
        const T product = is_live ? results.products.element[e] : T{},
                element = is_live ? results.elements.element[e] : T{};
        new_y.element[e] = H.y(product, element);
        column.element[e] = H.inverse_beta == 0 ? element : H.inverse_beta * product;
        has_large_element |= squared(column.element[e]) >= SMALLEST_SQUARES<T>;
    }
    *(Run<T> *)&y[first] = new_y;
    *(Run<T> *)&x[first] = column;
    return has_large_element;
}

template <class T>
__global__ void __launch_bounds__(MOST_THREADS, 1) gebrd_kernel(dim first, reduction_args p, Stage<T> stage)
{
    const dim index = first + blockIdx.y;
    const View<T> whole = member<T>(p.workspace.X[LEFT], index);
    const span steps = stage.steps(whole.n);
    if (span_len(steps) <= 0)
        return;
    const View<T> A = trailing(whole, steps.lo), adjoint = trailing(member<T>(p.workspace.X[RIGHT], index), steps.lo);
    const View<double> outputs = member<double>(p.T, index).at(steps, span_of(0, 2));
    const View<T> tau = member<T>(p.workspace.tau, index).at(steps, span_of(0, 2));
    const int reflectors = min(2 * int(span_len(steps)), 2 * int(A.n) - 1), workers = stage.workers;

    const SharedLayout<T, VECTORS> shared(stage);
    AllGather<T> exchange = all_gather_for(stage, shared.scalars, shared.inbox);
    const auto vector = [&](int i) { return shared.vectors + i * stage.length; };
    Side<T> own = {{adjoint, shared.resident + stage.adjoint_start, stage.resident_rows[1], workers},
                   int(A.m),
                   vector(0),
                   vector(1)};
    Side<T> other = {{A, shared.resident, stage.resident_rows[0], workers}, int(A.n), vector(2), vector(3)};
    T *x = vector(4);
    const bool is_worker = own_warp() * WARP < workers, is_last_warp = (own_warp() + 1) * WARP == blockDim.x;
    if (writes_scalars())
        outputs(A.n - 1, RIGHT) = 0;
    exchange.sync_member();

    bool is_rescaled = false;
    for (int reflector = -1; reflector < reflectors; reflector++) {
        const int k = reflector >> 1, side = reflector & 1, head = k + side;
        own.X.advance_to(k + 1);
        const Real<T> beta =
            is_last_warp ? find_reflector(pending_on(own, other, x), head, other.columns, is_rescaled, shared.scalars.H)
                         : 0;
        if (is_worker)
            own.X.pass(head, pending_on(own, other, x), shared.partials);
        __syncthreads();

        T *const v = x;
        x = own.v;
        own.v = v;
        bool has_large_element = false;
        if (is_worker) {
            exchange.send(own.X, head, k + 1, own.columns, shared.partials);
            const StepReflector<T> H = shared.scalars.H;
            form_v(H, head, other.columns, workers, v, own.X.place_for_reflector(k));
            exchange.receive(own.X, head, k + 1, own.columns, shared.partials,
                             [&](int j, const PartialResults<T> &results) {
                                 has_large_element |= form_y(H, k + 1, j, results, own.y, x);
                             });
        }
        if (writes_scalars() && k >= 0) {
            outputs(k, side) = beta;
            tau(k, side) = shared.scalars.H.tau;
        }
        exchange.end_step();
        is_rescaled = !__syncthreads_or(has_large_element);
        if (is_rescaled) {
            for (int j = k + 1 + threadIdx.x; j < own.columns; j += blockDim.x)
                x[j] = RESCALING<T> * x[j];
            __syncthreads();
        }
        const Side<T> done = own;
        own = other;
        other = done;
    }
    if (stage.to_order > 0) {
        own.X.write_back(reflectors / 2, pending_on(own, other, x), shared.partials);
        for (int j = threadIdx.x; j < own.columns; j += blockDim.x)
            own.y[j] = T{}; // the adjoint has had that update
        __syncthreads();
        other.X.write_back(reflectors / 2, pending_on(other, own, x), shared.partials);
    }
    exchange.sync_member();
}

template <class T> status gebrd(stream *on, const reduction_args &p)
{
    return Stages<gebrd_kernel<T>, T, 2, VECTORS>(on, p).launch_all();
}
} // namespace

status cuda_gebrd(stream *on, const reduction_args *p) { return FOR_TYPE(p->workspace.tau.shape.type, gebrd, on, *p); }
