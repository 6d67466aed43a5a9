// A panel of the reduction to bidiagonal form, as in LAPACK's labrd. row_groups.cuh says what a block owns, here of the
// matrix and of its adjoint. The two sides take turns, with one barrier of the grid for each reflector: a reflector
// from the left of A is one from the right of A^H, and leaves the column of A^H from which the next is formed.
#include "magmablas/panel/row_groups.cuh"

namespace {
using namespace row_groups;

// The true matrix is A - L R^H. The right side sees its adjoint.
template <class T> struct SideView : Side<T> {
    View<T> A, L;
    T *tau;
};

template <class T> struct Panel {
    SideView<T> sides[2];
    int *arrivals;
};

template <class T> __global__ void __launch_bounds__(THREADS, 1) gebrd_kernel(const __grid_constant__ Panel<T> p)
{
    Shared<T> &shared = *shared_memory<Shared<T>>();
    const auto publish = [&](const SideView<T> &side, int group, int head, int count) {
        if (const int i = side.groups.first(group) + threadIdx.x; threadIdx.x < side.groups.length(group) && i >= head)
            side.x[i] = shared.own[threadIdx.x];
        side.sums.publish(shared, side.groups, group, head, side.L, count);
    };
    const SideView<T> &left = p.sides[LEFT];
    FOR_OWN_GROUPS (group, left.groups) {
        __syncthreads();
        if (threadIdx.x < left.groups.length(group))
            shared.own[threadIdx.x] = left.A.get(left.groups.first(group) + threadIdx.x, 0);
        __syncthreads();
        publish(left, group, 0, 0);
    }

    GridBarrier grid = {p.arrivals};
    for (int count = 0; count < left.L.n; count++) {
        const SideView<T> &own = p.sides[count % 2], &other = p.sides[1 - count % 2];
        const int column = count / 2, head = (count + 1) / 2;
        grid.sync();
        const NewReflector<T> H(shared, own.groups, own.sums, own.x, head, own.L, count);
        if (blockIdx.x == 0 && threadIdx.x == 0)
            own.tau[column] = H.tau;
        FOR_OWN_GROUPS (group, own.groups)
            H.store(own.groups, group, own.L, own.A, column);
        FOR_OWN_GROUPS (group, other.groups) {
            H.apply(shared, other.groups, group, column + 1, other.A, other.L, column % 2);
            publish(other, group, column + 1, count + 1);
        }
    }
}

template <class T> status reduce_panel(stream *on, const gebrd_panel_args &args)
{
    const auto side = [&](mat_side which, mat A, mat L, mat tau) {
        return SideView<T>{Side<T>(on, args.workspace, which, A.m), view<T>(A), view<T>(L), (T *)tau.data};
    };
    const Panel<T> p = {
        {side(LEFT, args.A, args.L, args.left_tau), side(RIGHT, adjoint(args.A), args.R, args.right_tau)},
        (int *)args.workspace.counter.data};
    const int groups = std::max(p.sides[LEFT].groups.count, p.sides[RIGHT].groups.count);
    return launch<gebrd_kernel<T>>(on, grid_for<T>(on, groups), p);
}
} // namespace

status cuda_gebrd_panel(stream *on, const gebrd_panel_args *p) { return FOR_TYPE(p->A.type, reduce_panel, on, *p); }
