// Split-K. Where C has too few tiles to fill the card, the inner dimension is cut into slices, and a second kernel adds
// their sums in order.
#ifndef GABBRO_MAGMABLAS_LEVEL3_SPLIT_K_CUH
#define GABBRO_MAGMABLAS_LEVEL3_SPLIT_K_CUH
#include "magmablas/level3/product_output.cuh"

namespace {
struct SplitK {
    int count;
    dim depth, size; // of a slice: its part of the inner dimension, and the number of its sums

    __device__ span part_of(dim whole_depth, unsigned slice) const
    {
        return span_block(slice * depth, depth, whole_depth);
    }
};

template <class T> dim slice_ld(mat C) { return round_up(C.m, Run<T>::LENGTH); }

// A thread owns one element, since there are few of them and many slices.
template <class T> __global__ void add_slices_kernel(int m, int n, Output<T> out, Output<T> partial, SplitK slices)
{
    const int index = blockIdx.x * blockDim.x + threadIdx.x, i = index % m, j = index / m;
    if (j >= n || !out.holds(i, j))
        return;
    T sum = {};
#pragma unroll 16
    for (int slice = 0; slice < slices.count; slice++)
        sum = sum + partial.C[i + j * partial.ld + slice * slices.size];
    out.update(i, j, sum);
}

// `multiply(out, slices)` launches the product's own kernels. With several slices, their sums go to the scratch.
template <class T, class Multiply>
status multiply_in_slices(stream *on, const Product<T> &p, dim depth, void *scratch, Multiply multiply)
{
    constexpr int THREADS = 128;
    const Output<T> out = output_of(p);
    if (depth >= p.A.n)
        return multiply(out, SplitK{1, depth, 0});
    const Output<T> partial = {number<T>(1), T{}, (T *)scratch, slice_ld<T>(p.C), p.part, false, p.rows, p.cols};
    const SplitK slices = {int(ceil_div(p.A.n, depth)), depth, partial.ld * p.C.n};
    const status result = multiply(partial, slices);
    const Grid grid = {ceil_div(p.C.m * p.C.n, THREADS), THREADS};
    return result.code ? result : launch<add_slices_kernel<T>>(on, grid, int(p.C.m), int(p.C.n), out, partial, slices);
}
} // namespace
#endif
