// The checking and scaling of the members of a batched eigenproblem or SVD. A block owns a tile of a member.
#include "magmablas/batched/members.cuh"

extern "C" {
#include "ops/eigen/member_scale.h"
}

namespace {
constexpr int TILE = 64, WARPS = 4;

__device__ dim padded_order(dim n) { return round_up(n, REDUCTION_GRANULE); }

// Calls visit(i, j) for the block's tile of a matrix with m x n elements, in a grid whose tiles cover `rows`.
template <class Visit> __device__ void for_own_tile(dim rows, dim m, dim n, Visit visit)
{
    const unsigned down = ceil_div(rows, TILE);
    const span own_rows = span_block(dim(blockIdx.x % down) * TILE, TILE, m),
               own_cols = span_block(dim(blockIdx.x / down) * TILE, TILE, n);
    for (dim i = own_rows.lo + threadIdx.x % WARP; i < own_rows.hi; i += WARP)
#pragma unroll 4
        for (dim j = own_cols.lo + threadIdx.x / WARP; j < own_cols.hi; j += WARPS)
            visit(i, j);
}

Grid tiles_of(mat A) { return {ceil_div(A.m, TILE) * ceil_div(A.n, TILE), WARPS * WARP}; }

template <class T> __device__ T element_of(member_form form, const View<T> &A, dim i, dim j)
{
    const bool is_hermitian = form == HERMITIAN_IN_LOWER, is_mirrored = is_hermitian && i < j;
    if (form == UPPER_TRIANGULAR && i > j)
        return T{};
    const T x = conjugate_if(is_mirrored, A.get(is_mirrored ? j : i, is_mirrored ? i : j));
    return is_hermitian && i == j ? number<T>(real_part(x)) : x;
}

// Doubles that are not negative have the order of their bits.
template <class T> __global__ void __launch_bounds__(WARPS *WARP) measure_kernel(dim first, measure_args p)
{
    const View<T> A = member<T>(p.A, first + blockIdx.y);
    member_scale &scale = ((member_scale *)p.scales.data)[first + blockIdx.y];
    Real<T> largest = 0;
    for_own_tile(p.A.shape.m, A.m, A.n, [&](dim i, dim j) {
        const T x = in_part(stored_part(p.form), i, j) ? element_of(p.form, A, i, j) : T{};
        largest = isnan(abs1(x)) ? INFINITY : fmax(largest, fmax(fabs(real_part(x)), fabs(imag_part(x))));
    });
    for (int apart = WARP / 2; apart > 0; apart /= 2)
        largest = fmax(largest, from_partner(largest, apart));
    if (threadIdx.x % WARP == 0 && largest > 0)
        atomicMax((long long *)&scale.largest, __double_as_longlong(largest));

    if (blockIdx.x > 0 || p.diagonal.shape.n == 0 || A.n == 0)
        return;
    double *const diagonal = member<double>(p.diagonal, first + blockIdx.y).data;
    for (dim i = threadIdx.x; i < A.n; i += blockDim.x)
        diagonal[i] = real_part(A(i, i));
    __syncthreads();
    if (threadIdx.x == 0)
        scale.is_reversed = starts_at_last_row(p.A.shape.transposed, diagonal, A.n);
}

template <class T> __global__ void __launch_bounds__(WARPS *WARP) load_kernel(dim first, load_args p)
{
    const member_scale scale = scale_of(p.by, first + blockIdx.y);
    const View<T> given = member<T>(p.A, first + blockIdx.y), A = scale.is_reversed ? given.in_reverse() : given;
    const View<T> to = member<T>(p.to, first + blockIdx.y);
    const int exponent = -removed_exponent(p.by, scale);
    const Real<T> half = scalbn(Real<T>(1), exponent / 2), rest = scalbn(Real<T>(1), exponent - exponent / 2);
    for_own_tile(p.to.shape.m, padded_order(to.m), padded_order(to.n), [&](dim i, dim j) {
        T x = {};
        if (A.holds(i, j) && !isinf(scale.largest)) // in reverse, the lower triangle is the upper one
            x = scale.is_reversed ? conjugate(element_of(p.form, A.transposed(), i, j)) : element_of(p.form, A, i, j);
        to(i, j) = rest * (half * x);
    });
}

template <class T> status measure(stream *on, const measure_args &p)
{
    return launch_members<measure_kernel<T>>(on, p.A.count, tiles_of(p.A.shape), p);
}

template <class T> status load(stream *on, const load_args &p)
{
    return launch_members<load_kernel<T>>(on, p.A.count, tiles_of(p.A.shape), p);
}

template <class T> status store_values(stream *on, const store_values_args &p)
{
    using R = Real<T>;
    const dim threads = p.found.shape.m;
    return for_each_index(on, p.found.count, threads, [=] __device__(dim number, dim i) {
        const View<double> found = member<double>(p.found, number);
        const member_scale scale = scale_of(p.by, number);
        const bool is_rejected = isinf(scale.largest);
        if (i == 0)
            p.info[number] = is_rejected ? MAGMA_ERR_NAN : 0;
        if (i < found.m) {
            const double value = found(p.descending ? found.m - 1 - i : i, 0);
            member<R>(p.values, number)(i, 0) = is_rejected ? NAN : scalbn(value, removed_exponent(p.by, scale));
        }
        for (int side = 0; side < 2 && is_rejected; side++) {
            const View<T> X = member<T>(p.vectors[side], number);
            for (dim j = 0; j < X.n; j++)
                for (dim row = i; row < X.m; row += threads)
                    X(row, j) = ::number<T>(NAN, NAN);
        }
    });
}
} // namespace

status cuda_measure_members(stream *on, const measure_args *p) { return FOR_TYPE(p->A.shape.type, measure, on, *p); }
status cuda_load_members(stream *on, const load_args *p) { return FOR_TYPE(p->A.shape.type, load, on, *p); }

status cuda_store_values(stream *on, const store_values_args *p) { return FOR_TYPE(p->by.type, store_values, on, *p); }
