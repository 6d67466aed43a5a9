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

template <class T>
__global__ void __launch_bounds__(MOST_WARPS *WARP, 1) gebrd_kernel(dim first, reduction_args p, Stage<T> stage)
{
    const dim index = first + blockIdx.y;
    const View<T> whole = member<T>(p.workspace.X[LEFT], index);
    const span steps = stage.steps(whole.n);
    if (span_len(steps) <= 0)
        return;
    const View<T> A = trailing(whole, steps.lo);
    const View<double> outputs = member<double>(p.T, index).at(steps, span_of(0, 2));
    const View<T> tau = member<T>(p.workspace.tau, index).at(steps, span_of(0, 2));
    const int reflectors = min(2 * int(span_len(steps)), 2 * int(A.n) - 1);

    const SharedLayout<T, VECTORS> shared(stage);
    AllGather<T> exchange = all_gather_for(stage, shared.scalars, shared.inbox);
    const auto vector = [&](int i) { return shared.vectors + i * stage.length; };
    Side<T> own = {{A, shared.resident, stage.resident_each[0]}, int(A.n), vector(0), vector(1)};
    Side<T> other = {{trailing(member<T>(p.workspace.X[RIGHT], index), steps.lo),
                      shared.resident + stage.resident_each[0], stage.resident_each[1]},
                     int(A.m),
                     vector(2),
                     vector(3)};
    NextColumn<T> column(vector(4), 0, A.m);
    column.read(shared.scalars, A);
    if (writes_scalars())
        outputs(A.n - 1, RIGHT) = 0;
    exchange.sync_member();

    for (int reflector = 0; reflector < reflectors; reflector++) {
        const int k = reflector / 2, side = reflector % 2, head = column.head;
        own.X.advance_to(k + 1);
        own.X.pass(head, {{own.v, other.y}, {own.y, other.v}}, column.x, shared.partials);
        __syncthreads();
        exchange.send(own.X, head, k + 1, own.columns, shared.partials);
        const Reflector<T> H = column.reflect();
        T *const next = own.v;
        own.v = column.x;
        column = NextColumn<T>(next, k + 1, own.columns);
        if (writes_scalars()) {
            outputs(k, side) = H.beta;
            tau(k, side) = H.tau;
        }
        if (threadIdx.x + 1 == blockDim.x)
            own.y[k] = T{};

        exchange.receive(own.X, head, k + 1, own.columns, shared.partials, [&](int j, PartialResult<T> partial) {
            const T y = own.y[j] = H.tau * multiply_add(H.scale, partial.product, partial.element); // tau X^H v
            column.set(shared.scalars, j, partial.element - y);
        });
        column.finish(shared.scalars);
        own.X.keep_reflector(k, head, own.v);
        exchange.end_step();
        const Side<T> done = own;
        own = other;
        other = done;
    }
    if (stage.to_order > 0) {
        own.X.write_back(reflectors / 2, {{own.v, other.y}, {own.y, other.v}}, shared.partials);
        for (int j = threadIdx.x; j < own.columns; j += blockDim.x)
            own.y[j] = T{}; // the adjoint has had that update
        __syncthreads();
        other.X.write_back(reflectors / 2, {{other.v, own.y}, {other.y, own.y}}, shared.partials);
    }
    exchange.sync_member();
}

template <class T> status gebrd(stream *on, const reduction_args &p)
{
    return Stages<gebrd_kernel<T>, T, 2, VECTORS>(on, p).launch_all();
}
} // namespace

status cuda_gebrd(stream *on, const reduction_args *p) { return FOR_TYPE(p->workspace.tau.shape.type, gebrd, on, *p); }
