// Batched forms of LAPACK's lacpy, laset and laswp, of geadd, and the search of each diagonal for a bad pivot.
#include "magmablas/batched/members.cuh"
#include "magmablas/common/swaps.cuh"

template <class T> static status assign(stream *on, const batch_assign_args &p)
{
    const dim m = p.to.shape.m;
    return for_each_index(on, p.to.count, m * p.to.shape.n, [=] __device__(dim number, dim at) {
        const View<T> to = member<T>(p.to, number);
        if (to.holds(at % m, at / m) && in_part(p.part, at % m, at / m))
            to(at % m, at / m) = member<T>(p.from, number).get(at % m, at / m);
    });
}

template <class T> static status fill(stream *on, const batch_fill_args &p)
{
    const batch all = p.A;
    const mat_part part = p.part;
    const T off_diagonal = typed<T>(p.off_diagonal), on_diagonal = typed<T>(p.on_diagonal);
    return for_each_index(on, all.count, all.shape.m * all.shape.n, [=] __device__(dim number, dim at) {
        const View<T> A = member<T>(all, number);
        const dim i = at % all.shape.m, j = at / all.shape.m;
        if (A.holds(i, j) && in_part(part, i, j))
            A(i, j) = i == j ? on_diagonal : off_diagonal;
    });
}

template <class T> static status add(stream *on, const batch_add_args &p)
{
    const batch from = p.A, to = p.B;
    const T alpha = typed<T>(p.alpha);
    return for_each_index(on, to.count, to.shape.m * to.shape.n, [=] __device__(dim number, dim at) {
        const View<T> B = member<T>(to, number);
        const dim i = at % to.shape.m, j = at / to.shape.m;
        if (B.holds(i, j))
            B(i, j) = multiply_add(alpha, member<T>(from, number).get(i, j), B(i, j));
    });
}

template <class T> static status find_bad_pivot(stream *on, const batch_info_args &p)
{
    return for_each_index(on, p.A.count, WARP, [=] __device__(dim number, dim lane) {
        const View<T> A = member<T>(p.A, number);
        dim position = 0;
        for (dim first = 0; first < A.n && position == 0; first += WARP) {
            const dim j = first + lane;
            const unsigned bad = __ballot_sync(WHOLE_WARP, j < A.n && is_bad_pivot(A(j, j)));
            position = bad ? first + __ffs(bad) : 0;
        }
        if (lane == 0)
            p.info[number] = position;
    });
}

namespace {
constexpr int SWAPPED_COLUMNS = 32; // for each block

template <class T, int RUN> __global__ void __launch_bounds__(2 * RUN) swap_kernel(dim first, batch_swap_args p)
{
    const View<pivot> pivots = member<pivot>(p.pivots, first + blockIdx.y);
    const View<T> A = member<T>(p.A, first + blockIdx.y);
    const span steps = {p.steps.lo, dim_min(p.steps.hi, dim_min(pivots.m, A.m))};
    swap_rows_in<RUN>(pivots.data, steps, p.order, A, span_block(blockIdx.x * SWAPPED_COLUMNS, SWAPPED_COLUMNS, A.n));
}

// A longer run passes over the rows less often, but each thread follows its row further.
template <class T> status swap_rows(stream *on, const batch_swap_args &p)
{
    const dim strips = ceil_div(p.A.shape.n, SWAPPED_COLUMNS), steps = span_len(p.steps);
    return steps <= 32   ? launch_members<swap_kernel<T, 32>>(on, p.A.count, {strips, 64}, p)
           : steps <= 64 ? launch_members<swap_kernel<T, 64>>(on, p.A.count, {strips, 128}, p)
                         : launch_members<swap_kernel<T, 128>>(on, p.A.count, {strips, 256}, p);
}
} // namespace

status cuda_list_members(stream *on, const list_members_args *given)
{
    const auto p = *given;
    const dim size = type_size(p.A.shape.type);
    return for_each_index(on, p.A.count, 1, [=] __device__(dim number, dim) {
        p.pointers[number] = member_of_size(&p.A, number, size).data;
    });
}

status cuda_gather_entries(stream *on, const gather_entries_args *given)
{
    const auto p = *given;
    const dim words = p.entry_bytes / dim(sizeof(uint32_t));
    return for_each_index(on, p.indices.m, words, [=] __device__(dim i, dim word) {
        ((uint32_t *)p.to)[i * words + word] =
            ((const uint32_t *)p.from)[((const pivot *)p.indices.data)[i] * words + word];
    });
}

status cuda_batch_assign(stream *on, const batch_assign_args *p) { return FOR_TYPE(p->to.shape.type, assign, on, *p); }

status cuda_batch_fill(stream *on, const batch_fill_args *p) { return FOR_TYPE(p->A.shape.type, fill, on, *p); }

status cuda_batch_add(stream *on, const batch_add_args *p) { return FOR_TYPE(p->B.shape.type, add, on, *p); }

status cuda_batch_find_bad_pivot(stream *on, const batch_info_args *p)
{
    return FOR_TYPE(p->A.shape.type, find_bad_pivot, on, *p);
}

status cuda_batch_swap_rows(stream *on, const batch_swap_args *p)
{
    return FOR_TYPE(p->A.shape.type, swap_rows, on, *p);
}
