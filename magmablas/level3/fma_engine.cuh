// Sums of products by fused multiply-adds: for single precision, and for every type on cards before sm_90.
// A block owns M x N sums and a thread THREAD_M x THREAD_N of them, in runs. A warp is 8 x 4 threads, so each of its
// loads from shared memory takes one pass.
#ifndef GABBRO_FMA_ENGINE_CUH
#define GABBRO_FMA_ENGINE_CUH
#include "magmablas/level3/tile_loader.cuh"

template <class T, int M_, int N_, int THREAD_M, int THREAD_N, int BLOCKS_PER_SM_> class FmaEngine {
    static constexpr int RUN = Run<T>::LENGTH, DOWN = M_ / THREAD_M, ACROSS = N_ / THREAD_N;

    T sums[THREAD_N][THREAD_M] = {};

    static __device__ int down() { return threadIdx.x / WARP % (DOWN / 8) * 8 + threadIdx.x % 8; }
    static __device__ int across() { return threadIdx.x / WARP / (DOWN / 8) * 4 + threadIdx.x % WARP / 8; }

public:
    using Element = T;
    static constexpr int M = M_, N = N_, THREADS = DOWN * ACROSS, BLOCKS_PER_SM = BLOCKS_PER_SM_;
    static constexpr int DEPTH = 8, SLICE_DEPTH = 1, STAGES = 3, FROM_ARCH = 0;
    static constexpr int RUNS = THREAD_M / RUN, COLUMNS = THREAD_N;

    // A deep operand is transposed on its way in. The padding spreads those stores over the banks.
    template <bool> using LayoutA = TileLayout<M, DEPTH, false, RUN>;
    template <bool> using LayoutB = TileLayout<N, DEPTH, false, RUN>;

    struct Slice {
        Run<T> a[RUNS], b[THREAD_N / RUN];
    };

    template <class A, class B> static __device__ __forceinline__ void load(Slice &s, const T *a, const T *b, int k)
    {
#pragma unroll
        for (int r = 0; r < RUNS; r++)
            s.a[r] = *(const Run<T> *)&a[A::offset(run_row(r), k)];
#pragma unroll
        for (int c = 0; c < COLUMNS; c += RUN)
            s.b[c / RUN] = *(const Run<T> *)&b[B::offset(column(c), k)];
    }

    // Adds a b, or a conj(b).
    __device__ __forceinline__ void add_product(const Slice &s, bool conjugate_b)
    {
#pragma unroll
        for (int j = 0; j < THREAD_N; j++) {
            const T b = conjugate_if(conjugate_b, s.b[j / RUN].element[j % RUN]);
#pragma unroll
            for (int i = 0; i < THREAD_M; i++)
                sums[j][i] = multiply_add(s.a[i / RUN].element[i % RUN], b, sums[j][i]);
        }
    }

    static __device__ int run_row(int r) { return (r * DOWN + down()) * RUN; }
    static __device__ int column(int c) { return (c / RUN * ACROSS + across()) * RUN + c % RUN; }
    __device__ T sum(int r, int element, int c) const { return sums[c][r * RUN + element]; }
};
#endif
