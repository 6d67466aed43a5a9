// The epilogue of gemm: C = alpha sums + beta C, for the tile of C whose sums a block has.
#ifndef GABBRO_MAGMABLAS_LEVEL3_PRODUCT_OUTPUT_CUH
#define GABBRO_MAGMABLAS_LEVEL3_PRODUCT_OUTPUT_CUH
#include "magmablas/arch/global.cuh"
#include "magmablas/level3/product.cuh"

struct Tile {
    span rows, cols;

    template <class Mma> __device__ bool is_whole() const
    {
        return span_len(rows) == Mma::M && span_len(cols) == Mma::N;
    }
};

// Blocks walk C in bands of 1024 rows, so that the operands of one wave stay in L2.
template <class Shape> __device__ Tile tile_in_bands(unsigned number, dim m, dim n)
{
    constexpr unsigned BAND = 1024 / Shape::M;
    const unsigned down = ceil_div(m, Shape::M), per_band = BAND * ceil_div(n, Shape::N);
    const unsigned top = number / per_band * BAND, height = min(BAND, down - top), within = number % per_band;
    return {span_block(dim(top + within % height) * Shape::M, Shape::M, m),
            span_block(dim(within / height) * Shape::N, Shape::N, n)};
}

template <class T> struct Output {
    T alpha, beta;
    T *C;
    dim ld;
    mat_part part;
    bool real_diagonal;
    local_rows rows, cols;

    __device__ bool holds(dim i, dim j) const { return in_part(part, row_in_whole(rows, i), row_in_whole(cols, j)); }
    __device__ bool misses(Tile t) const
    {
        return !holds(t.rows.hi - 1, t.cols.lo) && !holds(t.rows.lo, t.cols.hi - 1);
    }
    __device__ dim below_diagonal(dim i, dim j) const { return row_in_whole(rows, i) - row_in_whole(cols, j); }
    __device__ bool meets_diagonal(Tile t) const
    {
        return below_diagonal(t.rows.hi - 1, t.cols.lo) >= 0 && below_diagonal(t.rows.lo, t.cols.hi - 1) <= 0;
    }
    __device__ T *corner_of(Tile tile) const { return C + tile.rows.lo + tile.cols.lo * ld; }
    __device__ void update(dim i, dim j, T sum) const
    {
        T &c = C[i + j * ld];
        const auto kept = [&](T x) {
            return IS_COMPLEX<T> && real_diagonal && below_diagonal(i, j) == 0 ? number<T>(real_part(x)) : x;
        };
        c = kept(is_zero(beta) ? alpha * sum : multiply_add(alpha, sum, beta * kept(c)));
    }
};

template <class T> Output<T> output_of(const Product<T> &p)
{
    return {p.alpha, p.beta, (T *)p.C.data, p.C.ld, p.part, p.real_diagonal, p.rows, p.cols};
}

// For a whole tile of m x n.
template <int THREADS, class T> __device__ __forceinline__ void prefetch_to_l2(const T *corner, dim ld, int m, int n)
{
    constexpr int LINE = 128 / sizeof(T);
    const int lines_down = m / LINE;
    for (int line = threadIdx.x; line < lines_down * n; line += THREADS)
        prefetch_l2(corner + line % lines_down * LINE + line / lines_down * ld);
}

// A whole, aligned tile. Two columns load before either is stored, to keep more loads in flight.
template <class Block, class T> __device__ void update_in_runs(const Block &block, const Output<T> &out, T *corner)
{
    using Mma = typename Block::Mma;
    const auto run = [&](int r, int c) { return (Run<T> *)(corner + Mma::run_row(r) + Mma::column(c) * out.ld); };
#pragma unroll
    for (int first = 0; first < Mma::COLUMNS; first += 2) {
        Run<T> old[2][Mma::RUNS] = {};
#pragma unroll
        for (int at = 0; at < 2 * Mma::RUNS; at++)
            if (!is_zero(out.beta))
                old[at % 2][at / 2] = *run(at / 2, first + at % 2);
#pragma unroll
        for (int at = 0; at < 2 * Mma::RUNS; at++) {
            const int r = at / 2, c = first + at % 2;
            Run<T> updated;
#pragma unroll
            for (int e = 0; e < Run<T>::LENGTH; e++)
                updated.element[e] = multiply_add(out.alpha, block.sum(r, e, c), out.beta * old[at % 2][r].element[e]);
            *run(r, c) = updated;
        }
    }
}

// Any other tile goes through shared memory, where a compact loop can test each element.
template <class Block, class T> __device__ void update_with_guards(const Block &block, const Output<T> &out, Tile tile)
{
    using Mma = typename Block::Mma;
    constexpr int FITTING = Block::SHARED_BYTES / sizeof(T) / Mma::M, WIDTH = FITTING < Mma::N ? FITTING : Mma::N;
    T *const sums = shared_memory<T>();
#pragma unroll 1
    for (int first = 0; first < span_len(tile.cols); first += WIDTH) {
        __syncthreads();
        block.for_each_sum([&](int i, int j, T sum) {
            if (first <= j && j < first + WIDTH)
                sums[i + (j - first) * Mma::M] = sum;
        });
        __syncthreads();
#pragma unroll 4
        for (int at = threadIdx.x; at < Mma::M * WIDTH; at += Mma::THREADS) {
            const dim i = tile.rows.lo + at % Mma::M, j = tile.cols.lo + first + at / Mma::M;
            if (i < tile.rows.hi && j < tile.cols.hi && out.holds(i, j))
                out.update(i, j, sums[at]);
        }
    }
}

template <class Block, class T>
__device__ __forceinline__ void update_tile(const Block &block, const Output<T> &out, Tile tile)
{
    T *const corner = out.corner_of(tile);
    if (tile.is_whole<typename Block::Mma>() && allows_runs(corner, out.ld) &&
        (out.part == FULL || !out.meets_diagonal(tile)))
        update_in_runs(block, out, corner);
    else
        update_with_guards(block, out, tile);
}
#endif
