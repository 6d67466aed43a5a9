// Copies that may transpose or change type, as in LAPACK's lacpy and lag2s, and transposition or symmetrization in
// place. A block owns a 32 x 32 tile, which passes through shared memory so that loads and stores both run along the
// storage. A plain copy of long columns needs no such tile, and there a thread owns a piece of a row.
#include "magmablas/common/launch.cuh"

extern "C" {
#include "ops/auxiliary/args.h"
}

namespace {
constexpr int SIDE = 32, THREADS = 256;

struct Corner {
    dim i, j;
};

__device__ Corner own_corner(dim m)
{
    const unsigned tiles_down = ceil_div(m, SIDE);
    return {dim(blockIdx.x % tiles_down) * SIDE, dim(blockIdx.x / tiles_down) * SIDE};
}

Grid tiles_of(mat A) { return {ceil_div(A.m, SIDE) * ceil_div(A.n, SIDE), THREADS}; }

// Visits the elements of the tile that lie in A and in the part.
template <class T, class Visit> __device__ void visit_tile(const View<T> &A, mat_part part, Corner corner, Visit visit)
{
#pragma unroll
    for (int index = 0; index < SIDE * SIDE; index += THREADS) {
        const Place p = along_storage<SIDE, SIDE>(A, index + threadIdx.x);
        if (A.holds(corner.i + p.i, corner.j + p.j) && in_part(part, corner.i + p.i, corner.j + p.j))
            visit(p, corner.i + p.i, corner.j + p.j);
    }
}

template <class T> struct Tile {
    T element[SIDE][SIDE + 1];

    __device__ T &operator[](Place p) { return element[p.j][p.i]; }
    __device__ void load(const View<T> &A, mat_part part, Corner corner)
    {
        visit_tile(A, part, corner, [&](Place p, dim i, dim j) { (*this)[p] = A.get(i, j); });
    }
    __device__ void store(const View<T> &A, mat_part part, Corner corner)
    {
        visit_tile(A, part, corner, [&](Place p, dim i, dim j) { A(i, j) = (*this)[p]; });
    }
};

template <class From, class To>
__global__ void __launch_bounds__(THREADS) assign_kernel(mat_part part, View<From> from, View<To> to, To *overflow)
{
    __shared__ Tile<From> tile;
    const Corner corner = own_corner(to.m);
    tile.load(from, part, corner);
    __syncthreads();
    visit_tile(to, part, corner, [&](Place p, dim i, dim j) {
        const From x = tile[p];
        if (sizeof(To) < sizeof(From) && overflow && (fabs(real_part(x)) > FLT_MAX || fabs(imag_part(x)) > FLT_MAX))
            *overflow = number<To>(1);
        to(i, j) = number<To>(real_part(x), imag_part(x));
    });
}

// So many columns make enough loads in flight to reach the memory's bandwidth.
template <class T> constexpr int PLAIN_COLUMNS = 64 / sizeof(T);

template <class T> __global__ void __launch_bounds__(THREADS) plain_copy_kernel(mat_part part, View<T> from, View<T> to)
{
    const unsigned tiles_down = ceil_div(to.m, THREADS);
    const dim i = dim(blockIdx.x % tiles_down) * THREADS + threadIdx.x,
              first = dim(blockIdx.x / tiles_down) * PLAIN_COLUMNS<T>;
    const dim last = dim_min(first + PLAIN_COLUMNS<T>, to.n) - 1;
    if (i >= to.m || (!in_part(part, i, first) && !in_part(part, i, last)))
        return;
    const auto is_copied = [&](dim j) { return j <= last && in_part(part, i, j); };
    T piece[PLAIN_COLUMNS<T>] = {};
#pragma unroll
    for (int c = 0; c < PLAIN_COLUMNS<T>; c++)
        if (is_copied(first + c))
            piece[c] = from(i, first + c);
#pragma unroll
    for (int c = 0; c < PLAIN_COLUMNS<T>; c++)
        if (is_copied(first + c))
            to(i, first + c) = conjugate_if(from.conjugated, piece[c]);
}

// The block of a tile on or below the diagonal also owns its mirror image.
template <class T> __global__ void __launch_bounds__(THREADS) reflect_kernel(mat_part part, View<T> source, View<T> A)
{
    __shared__ Tile<T> lower, upper;
    const Corner corner = own_corner(A.m), mirror = {corner.j, corner.i};
    if (corner.i < corner.j)
        return;
    lower.load(source, part, corner);
    upper.load(source, part, mirror);
    __syncthreads();
    lower.store(A, part, corner);
    if (corner.i != corner.j)
        upper.store(A, part, mirror);
}

template <class From, class To> status convert(stream *on, const assign_args &p)
{
    return launch<assign_kernel<From, To>>(on, tiles_of(p.to), p.part, view<From>(p.from), view<To>(p.to),
                                           (To *)p.overflow.data);
}

template <class T> status assign(stream *on, const assign_args &p)
{
    using OtherReal = std::conditional_t<IS_SINGLE<T>, double, float>;
    using Other = std::conditional_t<IS_COMPLEX<T>, Complex<OtherReal>, OtherReal>;
    if (p.from.type == p.to.type && !p.from.transposed && p.to.m >= THREADS)
        return launch<plain_copy_kernel<T>>(on,
                                            {ceil_div(p.to.m, THREADS) * ceil_div(p.to.n, PLAIN_COLUMNS<T>), THREADS},
                                            p.part, view<T>(p.from), view<T>(p.to));
    if (p.from.type == real_type(p.to.type))
        return convert<Real<T>, T>(on, p);
    return p.from.type == p.to.type ? convert<T, T>(on, p) : convert<Other, T>(on, p);
}

template <class T> status reflect(stream *on, const reflect_args &p)
{
    return launch<reflect_kernel<T>>(on, tiles_of(p.A), p.part, view<T>(reflected(p.symmetry, p.A)), view<T>(p.A));
}
} // namespace

status cuda_assign(stream *on, const assign_args *p) { return FOR_TYPE(p->to.type, assign, on, *p); }

status cuda_reflect(stream *on, const reflect_args *p) { return FOR_TYPE(p->A.type, reflect, on, *p); }
