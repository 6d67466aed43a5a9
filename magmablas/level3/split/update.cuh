// The epilogue of a split product. The sums go through shared memory, so that a warp updates neighbours in C whatever
// its orientation and alignment.
#ifndef GABBRO_MAGMABLAS_LEVEL3_SPLIT_UPDATE_CUH
#define GABBRO_MAGMABLAS_LEVEL3_SPLIT_UPDATE_CUH
#include "magmablas/level3/product_output.cuh"
#include "magmablas/level3/split/main_loop.cuh"

namespace split {
template <class T> class TileUpdate {
    static constexpr int ELEMENTS = SPLIT_TILE * SPLIT_TILE / PARTS<T>;

    const bool is_transposed;
    const int height = is_transposed ? SPLIT_TILE / PARTS<T> : SPLIT_TILE, ld = height + 4;
    T *const staged = (T *)shared_memory<Stages<Half::BF16>>()->b; // past the mbarriers, which must stay as they are

    __device__ __forceinline__ void stage(Sums &sums) const
    {
        if (is_transposed)
            sums.for_each<T>([&](int i, int j, T sum) { staged[j + i * ld] = sum; });
        else
            sums.for_each<T>([&](int i, int j, T sum) { staged[i + j * ld] = sum; });
        __syncthreads();
    }

    // A thread takes so many neighbours at once.
    template <int LENGTH>
    __device__ __forceinline__ void update_whole(Sums &sums, const Output<T> &out, T *corner) const
    {
        struct alignas(LENGTH * sizeof(T)) Unit {
            T element[LENGTH];
        };
        constexpr int EACH = ELEMENTS / LENGTH / THREADS;
        const int i = threadIdx.x * LENGTH % height, j = threadIdx.x * LENGTH / height,
                  apart = THREADS * LENGTH / height;
        T *const c = corner + i + j * out.ld;
        Unit old[EACH] = {};
#pragma unroll
        for (int at = 0; at < EACH; at++)
            if (!is_zero(out.beta))
                old[at] = *(const Unit *)(c + at * apart * out.ld);
        stage(sums);
#pragma unroll
        for (int at = 0; at < EACH; at++) {
            Unit x = *(const Unit *)&staged[i + (j + at * apart) * ld];
#pragma unroll
            for (int e = 0; e < LENGTH; e++)
                x.element[e] = multiply_add(out.alpha, x.element[e], out.beta * old[at].element[e]);
            *(Unit *)(c + at * apart * out.ld) = x;
        }
    }

    __device__ __forceinline__ void update_with_guards(Sums &sums, const Output<T> &out, Tile tile) const
    {
        stage(sums);
        const int i = threadIdx.x % height;
#pragma unroll 4
        for (int j = threadIdx.x / height; j < span_len(tile.cols); j += THREADS / height)
            if (i < span_len(tile.rows) && out.holds(tile.rows.lo + i, tile.cols.lo + j))
                out.update(tile.rows.lo + i, tile.cols.lo + j, staged[i + j * ld]);
    }

public:
    __device__ explicit TileUpdate(bool transposed) : is_transposed(transposed) {}

    __device__ __forceinline__ void operator()(Sums &sums, const Output<T> &out, Tile tile) const
    {
        T *const corner = out.corner_of(tile);
        if (span_len(tile.rows) * span_len(tile.cols) < ELEMENTS || (out.part != FULL && out.meets_diagonal(tile)))
            update_with_guards(sums, out, tile);
        else if (allows_runs(corner, out.ld))
            update_whole<Run<T>::LENGTH>(sums, out, corner);
        else
            update_whole<1>(sums, out, corner);
    }
};
} // namespace split
#endif
