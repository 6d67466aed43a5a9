// What each kind of pieces needs besides products. A scheme prepares each run of a thread's two rows of A, and returns
// the weight of that run's sums. In the end it judges whether the sums are accurate, for which a whole warp asks.
#ifndef GABBRO_MAGMABLAS_LEVEL3_SPLIT_SCHEMES_CUH
#define GABBRO_MAGMABLAS_LEVEL3_SPLIT_SCHEMES_CUH
#include "magmablas/level3/split/pieces.cuh"

namespace split {
constexpr int WARP_ROWS = 16, WARPS = SPLIT_TILE / WARP_ROWS, THREADS = WARPS * WARP;

// A thread's sums in its block's tile: two rows, and a quarter of the real columns.
struct Sums {
    static constexpr int COLUMNS = 2 * MMAS_WIDE;
    float of_mma[MMAS_WIDE][4];

    __device__ static int row(int h) { return WARP_ROWS * (threadIdx.x / WARP) + threadIdx.x % WARP / 4 + 8 * h; }
    __device__ static int column(int c) { return MMA_COLUMNS * (c / 2) + threadIdx.x % 4 * 2 + c % 2; }
    __device__ float &operator()(int h, int c) { return of_mma[c / 2][2 * h + c % 2]; }

    // Calls visit(i, j, sum) for each of these elements of the tile.
    template <class T, class Visit> __device__ __forceinline__ void for_each(Visit visit)
    {
#pragma unroll
        for (int c = 0; c < COLUMNS; c += PARTS<T>)
#pragma unroll
            for (int h = 0; h < 2; h++)
                visit(row(h), column(c) / PARTS<T>, number<T>((*this)(h, c), (*this)(h, c | 1)));
    }
};

// BF16 has the range of FP32, but what tensor cores do at its ends is unspecified. So nothing may overflow, and either
// nothing underflows, or each sum dwarfs the 2^-126 that each piece and each term could lose.
template <class T> struct Bf16Scheme {
    static constexpr Half HALF = Half::BF16;
    int m, n, depth; // of the tile's product
    Range of_a = {};

    template <int PAIRS> __device__ __forceinline__ float prepare(int, Pair (&run)[PAIRS])
    {
#pragma unroll
        for (const Pair &x : run)
            of_a.include(x);
        return 1;
    }

    __device__ __forceinline__ bool finish(Sums &sums, const Range (&columns)[SPLIT_TILE]) const
    {
        Range of_b = {};
#pragma unroll
        for (int j = 0; j < SPLIT_TILE; j += WARP)
            of_b.include(columns[j + threadIdx.x % WARP]);
        const Range A = of_a.in_warp(), B = of_b.in_warp();
        const float a = A.greatest(), b = B.greatest(), terms = float(PARTS<T>) * float(depth);
        bool is_accurate = a < 0x1p127F && b < 0x1p127F && a * b * terms < 0x1p126F;
        if (fminf(A.least(), B.least()) < 0x1p-103F || A.least() * B.least() < 0x1p-96F)
            sums.for_each<T>([&](int i, int j, T sum) {
                is_accurate &= i >= m || j >= n || abs1(sum) >= 0x1p-96F * terms * (1 + a + b);
            });
        return is_accurate;
    }
};

// FP16 has little range, so each column of B is scaled, and each run of each row of A. An element then has an error of
// up to 2^-39 of its line's greatest. That is harmless if each row and each column of the sums has an element that
// reaches a fraction of the product of those two greatest. Opposite gradings fail this test.
struct Fp16Scheme {
    static constexpr Half HALF = Half::FP16;
    float fraction;
    float greatest_in_row[2] = {};

    template <int PAIRS> __device__ __forceinline__ float prepare(int h, Pair (&run)[PAIRS])
    {
        float greatest = 0;
#pragma unroll
        for (const Pair &x : run)
            greatest = fmaxf(greatest, fmaxf(fabsf(x.first), fabsf(x.second)));
        greatest = fmaxf(greatest, from_partner(greatest, 1));
        greatest = fmaxf(greatest, from_partner(greatest, 2));
        greatest_in_row[h] = fmaxf(greatest_in_row[h], greatest);
        const Scaling scaling = {greatest};
#pragma unroll
        for (Pair &x : run)
            x = x * scaling.factor();
        return scaling.unit() * (1 / (Scaling::TOP * Scaling::TOP));
    }

    // It also undoes the scaling of the columns. The masks have a bit for each of this thread's columns.
    __device__ __forceinline__ bool finish(Sums &sums, const Range (&columns)[SPLIT_TILE]) const
    {
        unsigned nonzero = 0, large[2] = {};
        float total = 0;
#pragma unroll
        for (int c = 0; c < Sums::COLUMNS; c++) {
            const Range column = columns[Sums::column(c)];
            nonzero |= unsigned(column.greatest_bits != 0) << c;
#pragma unroll
            for (int h = 0; h < 2; h++) {
                large[h] |= unsigned(fabsf(sums(h, c)) > fraction * Scaling{greatest_in_row[h]}.unit()) << c;
                sums(h, c) *= Scaling{column.greatest()}.unit();
                total += fabsf(sums(h, c));
            }
        }
        bool are_lines_large = true;
#pragma unroll
        for (int h = 0; h < 2; h++) {
            const unsigned in_row = any_among(large[h], 1, 4);
            are_lines_large &= in_row != 0 || nonzero == 0 || greatest_in_row[h] == 0;
        }
        const unsigned wanted = greatest_in_row[0] + greatest_in_row[1] > 0 ? nonzero : 0;
        are_lines_large &= (wanted & ~any_among(large[0] | large[1], 4, WARP)) == 0;
        return total < INFINITY && (are_lines_large || fraction == 0);
    }

    // The union over the lanes that are multiples of `nearest` apart, in groups of so many.
    __device__ static unsigned any_among(unsigned mask, int nearest, int lanes)
    {
        for (int apart = nearest; apart < lanes; apart *= 2)
            mask |= from_partner(mask, apart);
        return mask;
    }
};
} // namespace split
#endif
