// From a batch to the kernels' views of its members.
#ifndef GABBRO_MAGMABLAS_BATCHED_MEMBERS_CUH
#define GABBRO_MAGMABLAS_BATCHED_MEMBERS_CUH
#include "magmablas/common/launch.cuh"

extern "C" {
#include "ops/batched/args.h"
}

template <class T> __device__ View<T> member(const batch &A, dim i)
{
    const mat X = member_of_size(&A, i, sizeof(T));
    return {(T *)X.data, X.m, X.n, X.transposed ? X.ld : 1, X.transposed ? 1 : X.ld, X.conjugated};
}

// Gives each member a value of blockIdx.y. The kernel's first argument is the member for which that is 0.
template <auto KERNEL, class... Arguments>
status launch_members(stream *on, dim count, Grid grid, Arguments... arguments)
{
    constexpr dim MAX_BLOCKS_Y = 65535;
    status result = success();
    for (dim first = 0; first < count && result.code == 0; first += MAX_BLOCKS_Y) {
        grid.blocks_y = int(dim_min(count - first, MAX_BLOCKS_Y));
        result = launch<KERNEL>(on, grid, first, arguments...);
    }
    return result;
}

namespace members {
constexpr int THREADS = 256;

template <class Visit> __global__ void __launch_bounds__(THREADS) kernel(dim count, dim each, Visit visit)
{
    for (dim at = dim(blockIdx.x) * THREADS + threadIdx.x; at < count * each; at += dim(gridDim.x) * THREADS)
        visit(at / each, at % each);
}
} // namespace members

// Calls visit(member, index) with `each` indices for each member, so that small members share a block. Where `each` is
// a multiple of the warp, the lanes of a warp get one member.
template <class Visit> status for_each_index(stream *on, dim count, dim each, Visit visit)
{
    using namespace members;
    return launch<kernel<Visit>>(on, {dim_min(ceil_div(count * each, THREADS), 1 << 20), THREADS}, count, each, visit);
}

// An infinite pivot shows that the elimination has overflowed, and would put zeros in a solution.
template <class T> __device__ bool is_bad_pivot(T x)
{
    return is_zero(x) || !isfinite(real_part(x)) || !isfinite(imag_part(x));
}
#endif
