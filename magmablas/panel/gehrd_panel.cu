// A panel of the reduction to Hessenberg form, as in LAPACK's lahr2. row_groups.cuh says what a block owns. A column
// takes two barriers of the grid: one before the earlier reflectors are applied to it from the left, and one before its
// own is formed. Every block keeps a copy of T.
#include "magmablas/panel/row_groups.cuh"

namespace {
using namespace row_groups;

template <class T> struct Panel {
    View<T> B, V, Y, factor_T;
    T *tau;
    Side<T> for_left, for_reflector;
    int *arrivals;
};

template <class T> using Triangle = T[MOST_PANEL_REFLECTORS][MOST_PANEL_REFLECTORS + 1]; // by columns

// x = (I - V T^H V^H) B(:, j), for the first j reflectors.
template <class T>
__device__ __forceinline__ void reflect_column(const Panel<T> &p, Shared<T> &shared, const Triangle<T> &factor_T, int j)
{
    const Groups &groups = p.for_left.groups;
    const int exponent = j > 0 ? p.for_left.sums.collect(shared, groups) : 0;
    for (int c = threadIdx.x / WARP, lane = threadIdx.x % WARP; c < j; c += WARPS)
        if (const T w = warp_sum(lane <= c ? conjugate(factor_T[c][lane]) * shared.totals[lane] : T{}); lane == 0)
            shared.overlaps[c] = scalbn(Real<T>(1), exponent) * w;
    const Share share(groups.size, false);
    FOR_OWN_GROUPS (group, groups) {
        const int first = groups.first(group), length = groups.length(group), i = first + threadIdx.x;
        const T given = threadIdx.x < length ? p.B(i, j) : T{};
        __syncthreads();
        if (share.row < length) {
            T sum = {};
#pragma unroll 4
            for (int c = share.slice; c < j; c += share.slices)
                sum = multiply_add(p.V(first + share.row, c), shared.overlaps[c], sum);
            shared.terms[0][threadIdx.x] = sum;
        }
        __syncthreads();
        if (threadIdx.x < length)
            p.for_reflector.x[i] = p.B(i, j) = shared.own[threadIdx.x] =
                given - total_of_slices(shared.terms[0], groups);
        __syncthreads();
        p.for_reflector.sums.publish(shared, groups, group, j, p.V, j);
    }
}

template <class T> __global__ void __launch_bounds__(THREADS, 1) gehrd_kernel(const __grid_constant__ Panel<T> p)
{
    Shared<T> &shared = *shared_memory<Shared<T>>();
    Triangle<T> &factor_T = *(Triangle<T> *)(&shared + 1);
    const Groups &groups = p.for_left.groups;
    const View<T> after_first = p.B.at(span_of(0, p.B.m), span_of(1, p.B.n));
    GridBarrier grid = {p.arrivals};
    for (int j = 0; j < p.V.n; j++) {
        if (j > 0)
            grid.sync();
        reflect_column(p, shared, factor_T, j);
        grid.sync();
        const NewReflector<T> H(shared, groups, p.for_reflector.sums, p.for_reflector.x, j, p.V, j);
        for (int i = threadIdx.x / WARP, c = threadIdx.x % WARP; i <= j; i += WARPS) // T(:, j) = -tau T V^H v
            if (const T sum = warp_sum(i <= c && c < j ? factor_T[c][i] * shared.overlaps[c] : T{}); c == 0)
                factor_T[j][i] = i < j ? -H.tau * sum : H.tau;
        FOR_OWN_GROUPS (group, groups) {
            H.store(groups, group, p.V, p.B, j);
            H.apply(shared, groups, group, 0, after_first, p.Y, j % 2);
            if (j + 1 < p.V.n) {
                if (threadIdx.x < groups.length(group))
                    p.B(groups.first(group) + threadIdx.x, j + 1) = shared.own[threadIdx.x];
                p.for_left.sums.publish(shared, groups, group, -1, p.V, j + 1);
            }
        }
    }
    for (int j = threadIdx.x / WARP, i = threadIdx.x % WARP; blockIdx.x == 0 && j < p.V.n && i < p.V.n; j += WARPS) {
        p.factor_T(i, j) = i <= j ? factor_T[j][i] : T{};
        if (i == j)
            p.tau[j] = factor_T[j][j];
    }
}

template <class T> status reduce_panel(stream *on, const gehrd_panel_args &args)
{
    const Panel<T> p = {view<T>(args.B),
                        view<T>(args.V),
                        view<T>(args.Y),
                        view<T>(args.T),
                        (T *)args.tau.data,
                        Side<T>(on, args.workspace, LEFT, args.B.m),
                        Side<T>(on, args.workspace, RIGHT, args.B.m),
                        (int *)args.workspace.counter.data};
    return launch<gehrd_kernel<T>>(on, grid_for<T>(on, p.for_left.groups.count, sizeof(Triangle<T>)), p);
}
} // namespace

status cuda_gehrd_panel(stream *on, const gehrd_panel_args *p) { return FOR_TYPE(p->B.type, reduce_panel, on, *p); }
