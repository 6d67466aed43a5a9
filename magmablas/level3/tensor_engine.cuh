// Sums of products on the FP64 tensor cores of sm_90. A block owns M x N sums and a warp WARP_M x WARP_N of them,
// as 16 x 8 tiles. Of each tile a lane holds two rows of two columns. A complex product is four real ones.
#ifndef GABBRO_TENSOR_ENGINE_CUH
#define GABBRO_TENSOR_ENGINE_CUH
#include "magmablas/level3/tile_loader.cuh"

// c += a b for 16 x 4 times 4 x 8. The shape m8n8k4 runs at half this rate.
__device__ __forceinline__ void mma(double (&c)[4], double a_upper, double a_lower, double b)
{
#if __CUDA_ARCH__ >= 900
    asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0,%1,%2,%3},{%4,%5},{%6},{%0,%1,%2,%3};"
        : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
        : "d"(a_upper), "d"(a_lower), "d"(b));
#else
    __trap();
#endif
}

// In the integer unit, since the FP64 unit is the one that is busy.
__device__ __forceinline__ double negated_if(bool wanted, double x)
{
    return __hiloint2double(__double2hiint(x) ^ int(unsigned(wanted) << 31), __double2loint(x));
}

template <class T, int M_, int N_, int WARP_M, int WARP_N, int BLOCKS_PER_SM_> class TensorEngine {
    static constexpr bool COMPLEX = IS_COMPLEX<T>;
    static constexpr int TILES_M = WARP_M / 16, TILES_N = WARP_N / 8;

    double sums[COMPLEX ? 2 : 1][TILES_M][TILES_N][4] = {};

    static __device__ int warp_row() { return threadIdx.x / WARP % (M_ / WARP_M) * WARP_M; }
    static __device__ int warp_column() { return threadIdx.x / WARP / (M_ / WARP_M) * WARP_N; }
    static __device__ int group() { return threadIdx.x % WARP / 4; }
    static __device__ int member() { return threadIdx.x % 4; }
    // A real lane's two rows are neighbours, so that they move as one run.
    static __device__ int row(int tile, int half)
    {
        return warp_row() + 16 * tile + (COMPLEX ? group() + 8 * half : 2 * group() + half);
    }

public:
    using Element = T;
    static constexpr int M = M_, N = N_, THREADS = M / WARP_M * (N / WARP_N) * WARP, BLOCKS_PER_SM = BLOCKS_PER_SM_;
    static constexpr int DEPTH = COMPLEX ? 8 : 16, SLICE_DEPTH = 4, STAGES = 4, FROM_ARCH = 900;

    // The paddings keep the loads of a slice free of bank conflicts.
    template <bool DEEP> using LayoutA = TileLayout<M, DEPTH, DEEP, (COMPLEX == DEEP ? 4 : 2)>;
    template <bool DEEP> using LayoutB = TileLayout<N, DEPTH, DEEP, (COMPLEX && !DEEP ? 2 : 4)>;

    struct Slice {
        T a[TILES_M][2], b[TILES_N];
    };

    template <class A, class B> static __device__ __forceinline__ void load(Slice &s, const T *a, const T *b, int k)
    {
#pragma unroll
        for (int i = 0; i < TILES_M; i++)
            if constexpr (COMPLEX || A::DEEP) {
                s.a[i][0] = a[A::offset(row(i, 0), k + member())];
                s.a[i][1] = a[A::offset(row(i, 1), k + member())];
            } else {
                const Run<T> both = *(const Run<T> *)&a[A::offset(row(i, 0), k + member())];
                s.a[i][0] = both.element[0];
                s.a[i][1] = both.element[1];
            }
#pragma unroll
        for (int j = 0; j < TILES_N; j++)
            s.b[j] = b[B::offset(warp_column() + 8 * j + group(), k + member())];
    }

    // Adds a b, or a conj(b).
    __device__ __forceinline__ void add_product(const Slice &s, bool conjugate_b)
    {
#pragma unroll
        for (int j = 0; j < TILES_N; j++)
#pragma unroll
            for (int i = 0; i < TILES_M; i++) {
                mma(sums[0][i][j], real_part(s.a[i][0]), real_part(s.a[i][1]), real_part(s.b[j]));
                if constexpr (COMPLEX)
                    mma(sums[1][i][j], s.a[i][0].im, s.a[i][1].im, s.b[j].re);
            }
        if constexpr (COMPLEX)
#pragma unroll
            for (int j = 0; j < TILES_N; j++)
#pragma unroll
                for (int i = 0; i < TILES_M; i++) {
                    mma(sums[0][i][j], s.a[i][0].im, s.a[i][1].im, negated_if(!conjugate_b, s.b[j].im));
                    mma(sums[1][i][j], s.a[i][0].re, s.a[i][1].re, negated_if(conjugate_b, s.b[j].im));
                }
    }

    // A thread's sums are RUNS runs in each of COLUMNS columns.
    static constexpr int RUNS = (COMPLEX ? 2 : 1) * TILES_M, COLUMNS = 2 * TILES_N;
    static __device__ int run_row(int r) { return COMPLEX ? row(r / 2, r % 2) : row(r, 0); }
    static __device__ int column(int c) { return warp_column() + 8 * (c / 2) + 2 * member() + c % 2; }
    __device__ T sum(int r, int element, int c) const
    {
        if constexpr (COMPLEX)
            return {sums[0][r / 2][c / 2][r % 2 * 2 + c % 2], sums[1][r / 2][c / 2][r % 2 * 2 + c % 2]};
        else
            return sums[0][r][c / 2][element * 2 + c % 2];
    }
};
#endif
