// Cholesky QR of a leaf with Householder reconstruction, as in LAPACK's unhr_col, in double precision for every type.
// With A1 the top rows of A and A2 the others, and the signs of R's rows chosen as Householder's method would:
//
//     A^H A = R^H R,    A1 - R = V1 U,    V2 = A2 inv(U),    T = -U inv(R) inv(V1)^H
//
// Every block does the small factorizations for itself, so the Gram matrix is all that the blocks exchange. The errors
// grow with the square of the condition number, so a leaf is taken only if its columns are far from dependent.
#ifndef GABBRO_MAGMABLAS_PANEL_CHOLESKY_LEAF_CUH
#define GABBRO_MAGMABLAS_PANEL_CHOLESKY_LEAF_CUH
#include "magmablas/panel/geqrt_leaf.cuh"
#include "magmablas/panel/gram.cuh"
#include "magmablas/panel/reconstruction.cuh"

namespace cholesky_leaf {
template <class S, int WIDTH> struct Shared : SmallFactors<S, WIDTH> {
    Gram<S, WIDTH> gram;
    S top[WIDTH][WIDTH + 2]; // A1, and at the end U inv(R)
};

// V2 = A2 inv(U), in the leaf and in V.
template <class T, class S, int WIDTH>
__device__ __forceinline__ void store_v2(const Shared<S, WIDTH> &shared, const QrLeaf<T> &leaf)
{
    constexpr int LINES = Fragment<S>::LINES, DEPTH = Fragment<S>::DEPTH;
    const int width = leaf.A.n;
    const span below = {width, leaf.A.m}, all = {0, width};
    const View<T> A2 = leaf.A.at(below, all);
    Fragment<S> inverse_U[WIDTH / DEPTH][WIDTH / LINES];
#pragma unroll
    for (int d = 0; d < WIDTH / DEPTH; d++)
#pragma unroll
        for (int c = 2 * d; c < WIDTH / LINES; c++)
            inverse_U[d][c] = Fragment<S>::of([&](int line, int depth) {
                const int k = d * DEPTH + depth, j = c * LINES + line;
                const S x = shared.multiplier(k, j);
                return k <= j && j < width ? x : S{};
            });

    for_own_strips(A2.m, [&](int first) {
        const auto rows = Strip<T, WIDTH>::by_rows(A2, first);
        StripSums<T, WIDTH> product;
#pragma unroll
        for (int c = 0; c < WIDTH / LINES; c++)
#pragma unroll
            for (int d = 0; d <= c / 2; d++)
                product.at[c].add(rows.at[2 * d], rows.at[2 * d + 1], inverse_U[d][c]);
        product.store(A2, first);
        product.store(leaf.V.at(below, all), first);
    });
}

template <class T, class S, int WIDTH> __device__ void store_top(const Shared<S, WIDTH> &shared, const QrLeaf<T> &leaf)
{
    const int i = threadIdx.x % WIDTH, width = leaf.A.n;
    for (int j = threadIdx.x / WIDTH; i < width && j < width; j += LEAF_THREADS / WIDTH) {
        const T x = converted<T>(i > j ? shared.multiplier(i, j) : shared.R[i][j]);
        leaf.A(i, j) = conjugate_if(leaf.A.conjugated, x);
        leaf.V(i, j) = i > j ? x : number<T>(i == j);
    }
}

// Calls take(i, j, x) for the elements of X Y^H, where X is upper and Y lower triangular. A warp forms a tile. Y's
// diagonal is given apart.
template <class S, int WIDTH, class Diagonal, class Take>
__device__ __forceinline__ void multiply_triangles(int width, const S (&X)[WIDTH][WIDTH + 2],
                                                   const S (&Y)[WIDTH][WIDTH + 2], Diagonal diagonal_of_Y, Take take)
{
    constexpr int ROWS = Accumulator<S>::ROWS, COLS = Accumulator<S>::COLS;
    const int warp = threadIdx.x / WARP, top = warp / (WIDTH / COLS) * ROWS, left = warp % (WIDTH / COLS) * COLS;
    if (top >= WIDTH)
        return;
    const S diagonal = number<S>(diagonal_of_Y(left + quad_of_lane()));
    Accumulator<S> product;
#pragma unroll
    for (int first = 0; first < WIDTH; first += Fragment<S>::DEPTH) {
        const auto rows_from = [&](int row) {
            return Fragment<S>::of([&](int line, int depth) {
                const int i = row + line, k = first + depth;
                const S x = X[i][k];
                return i <= k && k < width ? x : S{};
            });
        };
        const auto columns = Fragment<S>::of([&](int line, int depth) {
            const int j = left + line, k = first + depth;
            const S y = k == j ? diagonal : conjugate(Y[j][k]);
            return k <= j && j < width ? y : S{};
        });
        product.add(rows_from(top), rows_from(top + Fragment<S>::LINES), columns);
    }
    product.for_each([&](int i, int j, S x) { take(top + i, left + j, x); });
}

template <class T, class S, int WIDTH> __device__ void store_t(Shared<S, WIDTH> &shared, const QrLeaf<T> &leaf)
{
    const int width = leaf.A.n;
    multiply_triangles(
        width, shared.U, shared.R, [&](int j) { return inverse_of_normal(real_part(shared.R[j][j])); },
        [&](int i, int j, S x) { shared.top[i][j] = x; });
    __syncthreads();
    multiply_triangles(
        width, shared.top, shared.U, [](int) { return 1.0; },
        [&](int i, int j, S x) {
            if (i < width && j < width)
                leaf.T_factor(i, j) = i <= j ? converted<T>(-x) : T{};
            if (i == j && j < width)
                leaf.tau(0, j) = converted<T>(-x);
        });
}

// The whole grid calls this. If it returns false, it has changed nothing.
template <int WIDTH, class T> __device__ __forceinline__ bool try_to_factor(const QrLeaf<T> &leaf)
{
    auto &shared = *shared_memory<Shared<InDouble<T>, WIDTH>>();
    const span top = {0, leaf.A.n};
    const int i = threadIdx.x % WIDTH, j = threadIdx.x / WIDTH;
    const LaneView<T> of_A1(leaf.A.at(top, top), i, j);
#pragma unroll
    for (int further = 0; further < WIDTH; further += LEAF_THREADS / WIDTH)
        shared.top[i][j + further] = of_A1.get(0, further);
    shared.gram.form(leaf.A, leaf.gram_buffers, leaf.first_tag);
    if (!Reconstruction<T, WIDTH>(shared, shared.gram, shared.top).run(leaf.A.n, leaf.noise))
        return false;
    store_v2(shared, leaf);
    if (blockIdx.x == 0)
        store_top(shared, leaf);
    if (blockIdx.x == gridDim.x - 1)
        store_t(shared, leaf);
    return true;
}
} // namespace cholesky_leaf
#endif
