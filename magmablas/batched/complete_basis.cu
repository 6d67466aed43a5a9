// A warp owns a member, in shared memory. A lane owns a row, and finds the overlap with one column.
#include "magmablas/batched/members.cuh"

extern "C" {
#include "ops/batched/complete_basis_args.h"
}

namespace {
static_assert(int(LARGEST_COMPLETED_ORDER) <= WARP);

// A NaN counts as long.
__device__ int shortest_row(float squares, bool is_row)
{
    const unsigned shortness = is_row && squares < 2 ? unsigned((2 - squares) * 0x1p20F) : 0;
    return largest_in_warp(shortness * WARP + threadIdx.x) % WARP;
}

template <class T> __global__ void __launch_bounds__(WARP) complete_basis_kernel(dim first, batch_complete_basis_args p)
{
    __shared__ T columns[WARP][WARP + 1], overlaps[WARP];
    const View<T> Q = member<T>(p.Q, first + blockIdx.y);
    const int m = Q.m, own = threadIdx.x;
    Real<T> row_squares = 0;
#pragma unroll 4
    for (int j = 0; j < p.given; j++)
        row_squares += squared(columns[j][own] = own < m ? Q(own, j) : T{});

    for (int k = p.given; k < Q.n; k++) {
        const int row = shortest_row(row_squares, own < m);
        T x = number<T>(own == row);
        __syncwarp();
        for (int j = 0; j < k; j++) // x -= Q Q^H x, where x is a column of the identity
            x = multiply_add(-columns[j][own], conjugate(columns[j][row]), x);
        columns[k][own] = x;
        __syncwarp();
        T overlap = {};
        for (int i = 0; i < m && own < k; i++)
            overlap = multiply_add(conjugate(columns[own][i]), columns[k][i], overlap);
        overlaps[own] = overlap;
        __syncwarp();
        for (int j = 0; j < k; j++) // and once more
            x = multiply_add(-columns[j][own], overlaps[j], x);
        x = rsqrt(warp_sum(squared(x))) * x;
        row_squares += squared(columns[k][own] = x);
        if (own < m)
            Q(own, k) = x;
    }
}

template <class T> status complete_basis(stream *on, const batch_complete_basis_args &p)
{
    return launch_members<complete_basis_kernel<T>>(on, p.Q.count, {1, WARP}, p);
}
} // namespace

status cuda_batch_complete_basis(stream *on, const batch_complete_basis_args *p)
{
    return FOR_TYPE(p->Q.shape.type, complete_basis, on, *p);
}
