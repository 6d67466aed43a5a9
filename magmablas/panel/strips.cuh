// The rows of a leaf as the tensor cores take them: in strips of 16, which the warps along the grid's x take in turn.
// The elements come straight from global memory, in double precision, and with zeros beyond the matrix.
#ifndef GABBRO_MAGMABLAS_PANEL_STRIPS_CUH
#define GABBRO_MAGMABLAS_PANEL_STRIPS_CUH
#include "magmablas/common/fragments.cuh"
#include "magmablas/panel/leaf_rows.cuh"

constexpr int STRIP_ROWS = 16;
static_assert(STRIP_ROWS * LEAF_WARPS == STRIP_ROWS_PER_BLOCK);

// Calls visit(i) with the first row of each of this warp's strips.
template <class Visit> __device__ __forceinline__ void for_own_strips(int m, Visit visit)
{
    const int own = blockIdx.x * STRIP_ROWS_PER_BLOCK + threadIdx.x / WARP * STRIP_ROWS;
#pragma unroll 1
    for (int i = own; i < m; i += gridDim.x * STRIP_ROWS_PER_BLOCK)
        visit(i);
}

// A matrix from a lane's first element on. The offsets from there are constants, which makes the addresses cheap.
template <class T> class LaneView {
    T *corner;
    dim row_step, col_step;
    int m, n;
    bool conjugated;

    // In two steps, or the compiler would keep every sum of two offsets in registers.
    __device__ __forceinline__ T *address(int i, int j) const
    {
        return in_register(in_register(corner + i * row_step) + j * col_step);
    }

public:
    __device__ LaneView(const View<T> &A, int i, int j)
        : corner(in_register(&A(i, j))), row_step(A.row_step), col_step(A.col_step), m(int(A.m) - i), n(int(A.n) - j),
          conjugated(A.conjugated)
    {
    }
    __device__ __forceinline__ InDouble<T> get(int i, int j) const
    {
        const T *const element = address(i, j);
        return converted<InDouble<T>>(conjugate_if(conjugated, i < m && j < n ? *element : T{}));
    }
    __device__ __forceinline__ void set(int i, int j, InDouble<T> x) const
    {
        T *const element = address(i, j);
        if (i < m && j < n)
            *element = conjugate_if(conjugated, converted<T>(x));
    }
};

// A strip as a factor of a product.
template <class T, int WIDTH> struct Strip {
    Fragment<InDouble<T>> at[WIDTH / 8];

    // For a sum over the rows. Fragment f has the columns from 8 f.
    static __device__ __forceinline__ Strip by_columns(const View<T> &A, int first)
    {
        const LaneView<T> own(A, first + lane_in_quad(), quad_of_lane());
        Strip strip;
#pragma unroll
        for (int e = 0; e < WIDTH / 2; e++)
            strip.at[e / 4].x[e % 4] = own.get(e % 4 * 4, e / 4 * 8);
        return strip;
    }

    // For a sum over the columns. Fragments 2 d and 2 d + 1 have the upper and the lower rows, in the columns from 16
    // d.
    static __device__ __forceinline__ Strip by_rows(const View<T> &A, int first)
    {
        const LaneView<T> own(A, first + quad_of_lane(), lane_in_quad());
        Strip strip;
#pragma unroll
        for (int e = 0; e < WIDTH / 2; e++)
            strip.at[e / 4].x[e % 4] = own.get(e / 4 % 2 * 8, e / 8 * 16 + e % 4 * 4);
        return strip;
    }
};

// A strip as a result. Accumulator c has the columns from 8 c.
template <class T, int WIDTH> struct StripSums {
    Accumulator<InDouble<T>> at[WIDTH / 8];

    __device__ __forceinline__ void load(const View<T> &A, int first)
    {
        const LaneView<T> own(A, first + quad_of_lane(), 2 * lane_in_quad());
#pragma unroll
        for (int e = 0; e < WIDTH / 2; e++)
            at[e / 4].set(e % 4, own.get(e / 2 % 2 * 8, e / 4 * 8 + e % 2));
    }

    __device__ __forceinline__ void store(const View<T> &A, int first) const
    {
        const LaneView<T> own(A, first + quad_of_lane(), 2 * lane_in_quad());
#pragma unroll
        for (int e = 0; e < WIDTH / 2; e++)
            own.set(e / 2 % 2 * 8, e / 4 * 8 + e % 2, at[e / 4].get(e % 4));
    }
};

// The sum of term(0) to term(count - 1). Short runs keep its rounding errors small, and their loads in flight together.
template <class S, class Term> __device__ __forceinline__ S sum_in_runs(int count, Term term)
{
    S sum = {};
#pragma unroll 1
    for (int first = 0; first < count; first += 8) {
        S of_run = {};
#pragma unroll
        for (int k = first; k < first + 8; k++)
            of_run = of_run + (k < count ? term(k) : S{});
        sum = sum + of_run;
    }
    return sum;
}
#endif
