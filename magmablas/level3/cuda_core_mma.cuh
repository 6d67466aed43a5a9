// A block's matrix multiply-accumulate on the CUDA cores, by FMA: for single precision, and for every type on cards
// with no FP64 tensor cores. A block owns M x N sums and a thread THREAD_M x THREAD_N of them, in runs of 16 bytes. A
// warp is 8 x 4 threads, so its loads from shared memory have no bank conflicts.
#ifndef GABBRO_MAGMABLAS_LEVEL3_CUDA_CORE_MMA_CUH
#define GABBRO_MAGMABLAS_LEVEL3_CUDA_CORE_MMA_CUH
#include "magmablas/level3/tile_loader.cuh"

// A K-major operand is transposed on its way in. The padding spreads those stores over the banks.
template <class T, int EXTENT_, int DEPTH_> struct PaddedLayout {
    static constexpr int EXTENT = EXTENT_, DEPTH = DEPTH_, LD = EXTENT + Run<T>::LENGTH, SIZE = LD * DEPTH;
    static constexpr bool K_MAJOR = false;

    static INLINE constexpr int offset(int i, int k) { return k * LD + i; }
};

template <class T, int M_, int N_, int THREAD_M, int THREAD_N, int BLOCKS_PER_SM_, int DEPTH_ = 8> class CudaCoreMma {
    static constexpr int RUN = Run<T>::LENGTH, DOWN = M_ / THREAD_M, ACROSS = N_ / THREAD_N;

    T sums[THREAD_N][THREAD_M] = {};

    static __device__ int down() { return threadIdx.x / WARP % (DOWN / 8) * 8 + threadIdx.x % 8; }
    static __device__ int across() { return threadIdx.x / WARP / (DOWN / 8) * 4 + threadIdx.x % WARP / 8; }

public:
    using Element = T;
    static constexpr int M = M_, N = N_, THREADS = DOWN * ACROSS, BLOCKS_PER_SM = BLOCKS_PER_SM_;
    static constexpr int DEPTH = DEPTH_, STAGES = 3, FROM_ARCH = 0;
    static constexpr int RUNS = THREAD_M / RUN, COLUMNS = THREAD_N;

    template <bool> using LayoutA = PaddedLayout<T, M, DEPTH>;
    template <bool> using LayoutB = PaddedLayout<T, N, DEPTH>;

    // Adds a b, or a conj(b), for the tiles of one stage.
    template <class A, class B>
    __device__ __forceinline__ void add_product(const T *a_tile, const T *b_tile, bool conjugate_b)
    {
#pragma unroll
        for (int k = 0; k < DEPTH; k++) {
            Run<T> a[RUNS], b[COLUMNS / RUN];
#pragma unroll
            for (int r = 0; r < RUNS; r++)
                a[r] = *(const Run<T> *)&a_tile[A::offset(run_row(r), k)];
#pragma unroll
            for (int c = 0; c < COLUMNS; c += RUN)
                b[c / RUN] = *(const Run<T> *)&b_tile[B::offset(column(c), k)];
#pragma unroll
            for (int j = 0; j < THREAD_N; j++) {
                const T factor = conjugate_if(conjugate_b, b[j / RUN].element[j % RUN]);
#pragma unroll
                for (int i = 0; i < THREAD_M; i++)
                    sums[j][i] = multiply_add(a[i / RUN].element[i % RUN], factor, sums[j][i]);
            }
        }
    }

    static __device__ int run_row(int r) { return (r * DOWN + down()) * RUN; }
    static __device__ int column(int c) { return (c / RUN * ACROSS + across()) * RUN + c % RUN; }
    __device__ T sum(int r, int element, int c) const { return sums[c][r * RUN + element]; }
};
#endif
