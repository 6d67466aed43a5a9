// What the batched products share. Many of their tiles lie on an edge or a diagonal, so the epilogue takes a part of a
// tile straight from the registers.
#ifndef GABBRO_MAGMABLAS_BATCHED_SQUARE_TILES_CUH
#define GABBRO_MAGMABLAS_BATCHED_SQUARE_TILES_CUH
#include "magmablas/batched/members.cuh"
#include "magmablas/level3/block_product.cuh"
#include "magmablas/level3/product_output.cuh"

constexpr int SMALL_SIDE = 32, TINY_ELEMENTS = 128;

// Even a small tile would be mostly empty, so a thread owns an element of such a C.
inline bool is_tiny(mat C) { return C.m * C.n <= TINY_ELEMENTS; }
// The tensor cores have time to spare in d, so there small tiles also win where they waste less at the edges.
inline bool prefers_small_tiles(mat C)
{
    const dim side = dim_min(C.m, C.n);
    return side <= SMALL_SIDE || (C.type == TYPE_D && side < 4 * SMALL_SIDE);
}

template <class Mmas> struct SmallSquareOf {
    using type = typename Mmas::Square;
};
template <> struct SmallSquareOf<FastestMmas<double>> {
    using type = TensorCoreMma<double, SMALL_SIDE, SMALL_SIDE, 16, 16, 5>;
};
template <class T> struct SmallSquareOf<PortableMmas<T>> {
    using type = std::conditional_t<PortableMmas<T>::Square::M == SMALL_SIDE, typename PortableMmas<T>::Square,
                                    CudaCoreMma<T, SMALL_SIDE, SMALL_SIDE, 4, 4, 8>>;
};
template <class Mmas> using SmallSquare = typename SmallSquareOf<Mmas>::type;

// Like FOR_MMAS, with one set of kernels for single precision.
#define FOR_SQUARES(T, on, function, ...)                                                                              \
    (!IS_SINGLE<T> && has_fp64_tensor_cores(on)                                                                        \
         ? function<std::conditional_t<IS_SINGLE<T>, PortableMmas<T>, FastestMmas<T>>>(__VA_ARGS__)                    \
         : function<PortableMmas<T>>(__VA_ARGS__))

template <class Mma, class T> __device__ void prefetch_tile(const Output<T> &out, Tile tile)
{
    if (tile.is_whole<Mma>() && !is_zero(out.beta))
        prefetch_to_l2<Mma::THREADS>(out.corner_of(tile), out.ld, Mma::M, Mma::N);
}

// The tile's corner is on the diagonal if `out` has only a triangle. Two columns load before either is stored.
template <class Sums, class T> __device__ void update_elements(const Sums &sums, const Output<T> &out, Tile tile)
{
    using Mma = typename Sums::Mma;
    constexpr int RUN = Run<T>::LENGTH, ROWS = Mma::RUNS * RUN;
    T *const corner = out.corner_of(tile);
    const int m = int(span_len(tile.rows)), n = int(span_len(tile.cols));
    const auto row = [](int r) { return Mma::run_row(r / RUN) + r % RUN; };
    const auto holds = [&](int i, int j) {
        return i < m && j < n && (out.part == LOWER ? i >= j : out.part == FULL || i <= j);
    };
    const auto kept = [&](int i, int j, T x) {
        return IS_COMPLEX<T> && out.real_diagonal && i == j ? number<T>(real_part(x)) : x;
    };
#pragma unroll
    for (int first = 0; first < Mma::COLUMNS; first += 2) {
        T old[2 * ROWS];
#pragma unroll
        for (int at = 0; at < 2 * ROWS; at++) {
            const int i = row(at % ROWS), j = Mma::column(first + at / ROWS);
            old[at] = holds(i, j) && !is_zero(out.beta) ? kept(i, j, corner[i + j * out.ld]) : T{};
        }
#pragma unroll
        for (int at = 0; at < 2 * ROWS; at++) {
            const int r = at % ROWS, c = first + at / ROWS, i = row(r), j = Mma::column(c);
            if (holds(i, j))
                corner[i + j * out.ld] =
                    kept(i, j, multiply_add(out.alpha, sums.sum(r / RUN, r % RUN, c), out.beta * old[at]));
        }
    }
}

template <class Sums, class T>
__device__ __forceinline__ void update_square(const Sums &sums, const Output<T> &out, Tile tile)
{
    if (out.part == FULL && tile.is_whole<typename Sums::Mma>() && allows_runs(out.corner_of(tile), out.ld))
        update_in_runs(sums, out, out.corner_of(tile));
    else
        update_elements(sums, out, tile);
}
#endif
