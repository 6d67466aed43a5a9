// The small factors of Cholesky QR with Householder reconstruction, by one block: G = R^H R and A1 - R = V1 U, for a
// leaf with the Gram matrix G and the top rows A1. It also judges whether they are accurate.
//
// Two in-place Gauss-Jordan eliminations run together, a column of both in each step. Their pivot rows and columns pass
// through shared memory, and stay there as the factors and their inverses. A thread holds a few rows of one column.
#ifndef GABBRO_MAGMABLAS_PANEL_RECONSTRUCTION_CUH
#define GABBRO_MAGMABLAS_PANEL_RECONSTRUCTION_CUH
#include "magmablas/common/division.cuh"
#include "magmablas/common/fragments.cuh"
#include "magmablas/common/qr_leaf.cuh"
#include "magmablas/panel/leaf_rows.cuh"

// A column from its diagonal down, as the earlier reflectors would leave it.
template <class S> struct alignas(16) PivotColumn {
    S alpha;                       // its first element
    double squares, least_squares; // its squared norm, and the least that is accepted
};

// R's diagonal element beta, and U's, which is the pivot.
template <class S> struct Diagonals {
    double beta, inverse_beta;
    S pivot, inverse_pivot;

    static __device__ __forceinline__ Diagonals of(const PivotColumn<S> &column)
    {
        const double inverse_beta = -copysign(rsqrt(column.squares), real_part(column.alpha));
        const double rough = column.squares * inverse_beta;
        const double beta = fma(fma(-rough, rough, column.squares), inverse_beta / 2, rough);
        const S pivot = column.alpha - number<S>(beta);
        if constexpr (IS_COMPLEX<S>)
            return {beta, inverse_beta, pivot, inverse_of_normal(squared(pivot)) * conjugate(pivot)};
        else
            return {beta, inverse_beta, pivot, inverse_of_normal(pivot)};
    }
};

template <class S, int WIDTH> struct alignas(16) SmallFactors {
    using Square = S[WIDTH][WIDTH + 2];
    Square R, U;    // below their diagonals are inv(R)^H and inv(V1)
    Square columns; // the multipliers, before their division by the pivot
    PivotColumn<S> pivot_columns[WIDTH];
    Diagonals<S> diagonals[WIDTH];

    // V1 below the diagonal, and otherwise inv(U).
    __device__ S multiplier(int i, int k) const { return columns[k][i] * diagonals[k].inverse_pivot; }
};

template <class T, int WIDTH> class Reconstruction {
    using S = InDouble<T>;
    static constexpr int HELD = WIDTH * WIDTH / LEAF_THREADS;
    // A column's variance inflation factor is its squared norm over its squared distance from the span of the others.
    // It multiplies the rounding errors, which single precision does not see until it is large.
    static constexpr double MOST_INFLATION = IS_SINGLE<T> ? 0x1p16 : 3;
    // So do the squared norms of inv(V1)'s rows. They are near 1 unless the leaf lies mostly in A1, off its diagonal.
    static constexpr double MOST_GROWTH = IS_SINGLE<T> ? 0x1p16 : 2;
    // A column that is zero below its diagonal must get tau = 0, and only Householder's method can tell that it is.
    static constexpr double MOST_ON_DIAGONAL = 1 - 0x1p-26;

    SmallFactors<S, WIDTH> &factors;
    const int j = threadIdx.x % WIDTH, own_first = threadIdx.x / WIDTH * HELD;
    const double squared_norm; // of the leaf's column j
    S G[HELD], B[HELD];        // B starts as A1, and each of its rows loses that of R as it becomes the pivot row

    // Row and column k start again as those of the identity. That row is element `held` of its threads.
    __device__ __forceinline__ void post(int k, int held)
    {
        if (own_first + held == k) {
            factors.R[k][j] = j == k ? number<S>(1) : G[held];
            factors.U[k][j] = j == k ? number<S>(1) : B[held];
            if (j == k) {
                factors.pivot_columns[k].alpha = B[held];
                factors.pivot_columns[k].squares = real_part(G[held]);
            }
            G[held] = S{};
            B[held] = number<S>(j == k);
        }
        if (j == k)
#pragma unroll
            for (int h = 0; h < HELD; h++) {
                factors.columns[k][own_first + h] = B[h];
                G[h] = B[h] = S{};
            }
    }

    // Returns whether the column is acceptable so far.
    __device__ __forceinline__ bool eliminate(int k)
    {
        const PivotColumn<S> column = factors.pivot_columns[k];
        const auto diagonals = Diagonals<S>::of(column);
        const S g = factors.R[k][j], u = factors.U[k][j] - (j > k ? diagonals.inverse_beta : 0) * g;
        const S G_factor = -inverse_of_normal(column.squares) * g, B_factor = -diagonals.inverse_pivot * u;
#pragma unroll
        for (int h = 0; h < HELD; h++) {
            G[h] = multiply_add(conjugate(factors.R[k][own_first + h]), G_factor, G[h]);
            B[h] = multiply_add(factors.columns[k][own_first + h], B_factor, B[h]);
        }
        if (threadIdx.x == LEAF_THREADS - 1)
            factors.diagonals[k] = diagonals;
        return column.squares >= column.least_squares && squared(column.alpha) <= MOST_ON_DIAGONAL * column.squares;
    }

    // Turns the pivot rows into R and U. Returns whether this thread has seen a reason to reject them.
    __device__ __forceinline__ bool finish(int width)
    {
        bool is_inaccurate = false;
#pragma unroll
        for (int h = 0; h < HELD; h++) {
            const int i = own_first + h;
            const Diagonals<S> diagonals = factors.diagonals[i];
            const S r = diagonals.inverse_beta * factors.R[i][j], u = factors.U[i][j];
            factors.R[i][j] = j == i ? number<S>(diagonals.beta) : r;
            factors.U[i][j] = j == i ? diagonals.pivot : j > i ? u - r : u;
            const double growth = warp_sum<WIDTH>(j <= i ? squared(u) : 0);
            const double inflation = -real_part(G[h]) * squared_norm; // G has become -inv(G)
            const bool is_accurate = inflation <= MOST_INFLATION && growth <= MOST_GROWTH;
            is_inaccurate |= i == j && i < width && !is_accurate;
        }
        return is_inaccurate;
    }

public:
    template <class Gram>
    __device__ __forceinline__ Reconstruction(SmallFactors<S, WIDTH> &factors, const Gram &gram,
                                              const S (&A1)[WIDTH][WIDTH + 2])
        : factors(factors), squared_norm(real_part(gram(j, j)))
    {
#pragma unroll
        for (int h = 0; h < HELD; h++) {
            G[h] = gram(own_first + h, j);
            B[h] = A1[own_first + h][j];
        }
    }

    // Every thread returns the same verdict, which is false for squares that are out of range or NaN.
    __device__ __forceinline__ bool run(int width, noise_policy noise)
    {
        const double smallest = noise == DROP_NOISE ? squared<double>(Limits<T>::NEGLIGIBLE) : SMALLEST_SQUARES<S>;
        if (own_first == 0)
            factors.pivot_columns[j].least_squares =
                squared_norm <= 1 / SMALLEST_SQUARES<S> ? fmax(squared_norm * (1 / MOST_INFLATION), smallest) : NAN;
#pragma unroll 1
        for (int first = 0; first < width; first += HELD)
#pragma unroll
            for (int held = 0; held < HELD; held++) {
                if (first + held == width)
                    break;
                post(first + held, held);
                __syncthreads();
                if (!eliminate(first + held))
                    return false;
            }
        __syncthreads();
        return !__syncthreads_or(finish(width));
    }
};
#endif
