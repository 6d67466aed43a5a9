// Sums of products on the FP64 tensor cores of sm_90. A block owns M x N sums and a warp WARP_M x WARP_N of them,
// as 16 x 8 tiles. Of each tile a lane holds two rows of two columns. A complex product is four real ones.
#ifndef GABBRO_TENSOR_ENGINE_CUH
#define GABBRO_TENSOR_ENGINE_CUH
#include "magmablas/level3/tile_loader.cuh"

// c += a b, for 16 x 4 QUADS times 4 QUADS x 8. The shape m8n8k4 runs at half the rate of these.
template <int QUADS>
__device__ __forceinline__ void mma(double (&c)[4], const double (&a)[QUADS][2], const double (&b)[QUADS])
{
#if __CUDA_ARCH__ >= 900
    if constexpr (QUADS == 1)
        asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0,%1,%2,%3},{%4,%5},{%6},{%0,%1,%2,%3};"
            : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
            : "d"(a[0][0]), "d"(a[0][1]), "d"(b[0]));
    else
        asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0,%1,%2,%3},{%4,%5,%6,%7},{%8,%9},{%0,%1,%2,%3};"
            : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
            : "d"(a[0][0]), "d"(a[0][1]), "d"(a[1][0]), "d"(a[1][1]), "d"(b[0]), "d"(b[1]));
#else
    __trap();
#endif
}

// In the integer unit, since the FP64 unit is the one that is busy.
__device__ __forceinline__ double negated_if(bool wanted, double x)
{
    return __hiloint2double(__double2hiint(x) ^ int(unsigned(wanted) << 31), __double2loint(x));
}

template <class T, int M_, int N_, int WARP_M, int WARP_N, int BLOCKS_PER_SM_, int QUADS = 1,
          int DEPTH_ = 128 / sizeof(T), int STAGES_ = 4>
class TensorEngine {
    static constexpr bool COMPLEX = IS_COMPLEX<T>;
    static constexpr int TILES_M = WARP_M / 16, TILES_N = WARP_N / 8;

    static constexpr int PARTS = COMPLEX ? 2 : 1, RE = 0, IM = PARTS - 1;

    double sums[PARTS][TILES_M][TILES_N][4] = {};

    static __device__ int warp_row() { return threadIdx.x / WARP % (M_ / WARP_M) * WARP_M; }
    static __device__ int warp_column() { return threadIdx.x / WARP / (M_ / WARP_M) * WARP_N; }
    static __device__ int group() { return threadIdx.x % WARP / 4; }
    static __device__ int member() { return threadIdx.x % 4; }
    // A real lane's two rows are neighbours, so that they move as one run.
    static __device__ int row(int tile, int half)
    {
        return warp_row() + 16 * tile + (COMPLEX ? group() + 8 * half : 2 * group() + half);
    }

    __device__ __forceinline__ void add_real_product(int part, const double (&a)[TILES_M][QUADS][2],
                                                     const double (&b)[TILES_N][QUADS], bool negated)
    {
#pragma unroll
        for (int j = 0; j < TILES_N; j++) {
            double signed_b[QUADS];
#pragma unroll
            for (int q = 0; q < QUADS; q++)
                signed_b[q] = negated_if(negated, b[j][q]);
#pragma unroll
            for (int i = 0; i < TILES_M; i++)
                mma(sums[part][i][j], a[i], signed_b);
        }
    }

public:
    using Element = T;
    static constexpr int M = M_, N = N_, THREADS = M / WARP_M * (N / WARP_N) * WARP, BLOCKS_PER_SM = BLOCKS_PER_SM_;
    static constexpr int DEPTH = DEPTH_, SLICE_DEPTH = 4 * QUADS, STAGES = STAGES_, FROM_ARCH = 900;

    // The paddings keep the loads of a slice free of bank conflicts.
    template <bool DEEP> using LayoutA = TileLayout<M, DEPTH, DEEP, (COMPLEX == DEEP ? 4 : 2)>;
    template <bool DEEP> using LayoutB = TileLayout<N, DEPTH, DEEP, (COMPLEX && !DEEP ? 2 : 4)>;

    struct Slice {
        double a[PARTS][TILES_M][QUADS][2], b[PARTS][TILES_N][QUADS];
    };

    template <class A, class B> static __device__ __forceinline__ void load(Slice &s, const T *a, const T *b, int first)
    {
#pragma unroll
        for (int q = 0; q < QUADS; q++) {
            const int k = first + 4 * q + member();
#pragma unroll
            for (int i = 0; i < TILES_M; i++)
#pragma unroll
                for (int half = 0; half < 2; half++) {
                    const T x =
                        COMPLEX || A::DEEP
                            ? a[A::offset(row(i, half), k)]
                            : Run<T>(*(const Run<T> *)&a[A::offset(row(i, 0), k)]).element[half % Run<T>::LENGTH];
                    s.a[IM][i][q][half] = imag_part(x);
                    s.a[RE][i][q][half] = real_part(x);
                }
#pragma unroll
            for (int j = 0; j < TILES_N; j++) {
                const T x = b[B::offset(warp_column() + 8 * j + group(), k)];
                s.b[IM][j][q] = imag_part(x);
                s.b[RE][j][q] = real_part(x);
            }
        }
    }

    // Adds a b, or a conj(b).
    __device__ __forceinline__ void add_product(const Slice &s, bool conjugate_b)
    {
        add_real_product(RE, s.a[RE], s.b[RE], false);
        if constexpr (COMPLEX) {
            add_real_product(IM, s.a[IM], s.b[RE], false);
            add_real_product(RE, s.a[IM], s.b[IM], !conjugate_b);
            add_real_product(IM, s.a[RE], s.b[IM], conjugate_b);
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
