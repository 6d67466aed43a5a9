// One-stage Householder reduction to tridiagonal form, as in LAPACK's hetd2, by the method of one_stage.cuh. A block
// owns whole columns of the full matrix. By symmetry, the owner of column j has the elements j of A v and of the next
// column to reduce.
#include "magmablas/eigen/stages.cuh"

namespace {
constexpr int VECTORS = HETRD_VECTORS;

template <class T>
__global__ void __launch_bounds__(MOST_WARPS *WARP, 1) hetrd_kernel(dim first, reduction_args p, Stage<T> stage)
{
    const dim index = first + blockIdx.y;
    const View<T> whole = member<T>(p.workspace.X[LEFT], index);
    const span steps = stage.steps(whole.n);
    if (span_len(steps) <= 0)
        return;
    const View<T> X = trailing(whole, steps.lo);
    const View<double> outputs = member<double>(p.T, index);
    double *const diagonal = &outputs(steps.lo, 0), *const beside = &outputs(steps.lo, 1);
    T *const tau = &member<T>(p.workspace.tau, index)(steps.lo, LEFT);
    const int n = X.n, step_count = min(int(span_len(steps)), n - 1);

    const SharedLayout<T, VECTORS> shared(stage);
    AllGather<T> exchange = all_gather_for(stage, shared.scalars, shared.inbox);
    OwnColumns<T> A(X, shared.resident, stage.resident_each[0]);
    T *v = shared.vectors, *const w = v + stage.length;
    NextColumn<T> column(w + stage.length, 1, n);
    column.read(shared.scalars, X);
    if (writes_scalars()) {
        diagonal[0] = real_part(X(0, 0));
        beside[n - 1] = 0;
    }
    exchange.sync_member();

    for (int k = 0; k < step_count; k++) {
        const int head = k + 1;
        A.advance_to(head);
        A.pass(head, {{v, w}, {w, v}}, column.x, shared.partials);
        __syncthreads();
        exchange.send(A, head, head, n, shared.partials);
        const Reflector<T> H = column.reflect();
        T *const next = v;
        v = column.x;

        Real<T> v_A_v = 0;
        exchange.receive(A, head, head, n, shared.partials, [&](int j, PartialResult<T> partial) {
            partial.product = w[j] = multiply_add(H.scale, partial.product, partial.element); // A v
            next[j] = partial.element;
            v_A_v += real_part(conjugate(v[j]) * partial.product);
            if (j == head)
                shared.scalars.at_head = partial;
        });
        v_A_v = shared.scalars.sum(v_A_v, 0);

        const PartialResult<T> at_head = shared.scalars.at_head;
        const T w_head = two_sided_w(H.tau, v_A_v, number<T>(1), at_head.product);
        column = NextColumn<T>(next, head + 1, n);
#pragma unroll 1
        for (int j = head + 1 + threadIdx.x; j < n; j += blockDim.x) {
            w[j] = two_sided_w(H.tau, v_A_v, v[j], w[j]);
            column.set(shared.scalars, j, reflected_twice(next[j], v[j], w[j], number<T>(1), w_head));
        }
        if (writes_scalars()) {
            diagonal[head] = real_part(at_head.element) - 2 * real_part(w_head);
            beside[k] = H.beta;
            tau[k] = H.tau;
        }
        if (threadIdx.x + 1 == blockDim.x) {
            w[k] = T{};
            w[head] = w_head;
        }
        A.keep_reflector(k, head, v);
        exchange.end_step();
        column.finish(shared.scalars);
    }
    if (stage.to_order > 0)
        A.write_back(step_count, {{v, w}, {w, v}}, shared.partials);
    exchange.sync_member();
}

template <class T> status hetrd(stream *on, const reduction_args &p)
{
    return Stages<hetrd_kernel<T>, T, 1, VECTORS>(on, p).launch_all();
}
} // namespace

status cuda_hetrd(stream *on, const reduction_args *p) { return FOR_TYPE(p->workspace.tau.shape.type, hetrd, on, *p); }
