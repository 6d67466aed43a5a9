// A block's matrix multiply-accumulate on the FP64 tensor cores. A block owns M x N sums and a warp WARP_M x
// WARP_N of them, as tiles of 16 x 8 doubles. Of each tile a lane has a 16-byte run in two columns. A complex element
// of A acts as the real matrix [re -im; im re], and one of B or C as the column [re; im].
#ifndef GABBRO_MAGMABLAS_LEVEL3_TENSOR_CORE_MMA_CUH
#define GABBRO_MAGMABLAS_LEVEL3_TENSOR_CORE_MMA_CUH
#include "magmablas/arch/mma.cuh"
#include "magmablas/level3/tile_loader.cuh"

// Flips the sign in the integer unit, since the FP64 unit is the one that is busy.
__device__ __forceinline__ double negated_if(bool wanted, double x)
{
    return __hiloint2double(__double2hiint(x) ^ int(unsigned(wanted) << 31), __double2loint(x));
}

// A tile in shared memory, in TMA's 128-byte swizzle: square boxes, whose lines run in the same direction as the
// source's. The 16-byte runs of a line are permuted by its number, so that a warp's load has no bank conflicts.
template <class T, int EXTENT_, bool K_MAJOR_> struct SwizzledLayout {
    static constexpr int RUN = Run<T>::LENGTH, EXTENT = EXTENT_, DEPTH = 8 * RUN, SIZE = EXTENT * DEPTH;
    static constexpr bool K_MAJOR = K_MAJOR_;

    static INLINE constexpr int offset(unsigned i, unsigned k)
    {
        const unsigned line = K_MAJOR ? i % DEPTH : k, along = K_MAJOR ? k : i % DEPTH;
        return (i - i % DEPTH + line) * DEPTH + (along ^ line % 8 * RUN);
    }
};

template <class T, int M_, int N_, int WARP_M, int WARP_N, int BLOCKS_PER_SM_> class TensorCoreMma {
    static constexpr int RUN = Run<T>::LENGTH, BOX = 8 * RUN, TILES_M = WARP_M / BOX, TILES_N = WARP_N / 8;

    double sums[TILES_M][TILES_N][4] = {};

    static __device__ unsigned warp_row() { return threadIdx.x / WARP % (M_ / WARP_M) * WARP_M; }
    static __device__ unsigned warp_column() { return threadIdx.x / WARP / (M_ / WARP_M) * WARP_N; }
    static __device__ unsigned group() { return threadIdx.x % WARP / 4; }
    static __device__ unsigned member() { return threadIdx.x % 4; }

    // A lane takes a quarter of the depth, and any quarter gives the same sum. These choices avoid bank conflicts, and
    // all but the second let a K-major B load 16 bytes at a time.
    template <bool A_K_MAJOR> static __device__ unsigned first_depth()
    {
        const unsigned m = member();
        return RUN == 1 ? 2 * m : A_K_MAJOR ? m ^ m / 2 * 8 : 2 * m ^ m % 2 * 8;
    }
    template <bool A_K_MAJOR> static __device__ constexpr unsigned depth_step(unsigned number)
    {
        return RUN == 1 ? number : A_K_MAJOR ? 4 * number : number / 2 * 8 + number % 2;
    }

    // Offsets combine by exclusive or, so a lane's differ from its first by constants.
    template <class Layout, bool A_K_MAJOR>
    static __device__ const T *place(const T *box, unsigned own_i, unsigned i_step, unsigned number)
    {
        const unsigned bytes = sizeof(T) * Layout::offset(own_i, first_depth<A_K_MAJOR>()) ^
                               sizeof(T) * Layout::offset(i_step, depth_step<A_K_MAJOR>(number));
        return (const T *)((const char *)box + bytes);
    }

    // Two doubles: a run, or the elements at two places.
    template <bool IS_RUN>
    static __device__ __forceinline__ void load_pair(double *pair, const T *first, const T *second)
    {
        const double2 both = IS_RUN ? *(const double2 *)first : double2{real_part(*first), real_part(*second)};
        pair[0] = both.x;
        pair[1] = both.y;
    }

    template <class A> static __device__ __forceinline__ void load_a(double (&a)[4][2], const T *box, bool conjugate_b)
    {
        const auto at = [&](int row, int number) { return place<A, A::K_MAJOR>(box, RUN * group(), row, number); };
#pragma unroll
        for (int number = 0; number < 2 * RUN; number++)
            if constexpr (IS_COMPLEX<T>) {
                load_pair<true>(a[2 * number], at(0, number), nullptr);
                a[2 * number + 1][0] = negated_if(!conjugate_b, a[2 * number][1]);
                a[2 * number + 1][1] = negated_if(conjugate_b, a[2 * number][0]);
            } else {
                load_pair<!A::K_MAJOR>(a[number], at(0, number), at(1, number));
            }
    }

    template <class A, class B> static __device__ __forceinline__ void load_b(double (&b)[4], const T *box, int first)
    {
        const auto at = [&](int number) { return place<B, A::K_MAJOR>(box, group(), first, number); };
#pragma unroll
        for (int half = 0; half < 2; half++)
            load_pair<IS_COMPLEX<T> || (B::K_MAJOR && !A::K_MAJOR)>(b + 2 * half, at(RUN * half), at(RUN * half + 1));
    }

public:
    using Element = T;
    static constexpr int M = M_, N = N_, THREADS = M / WARP_M * (N / WARP_N) * WARP, BLOCKS_PER_SM = BLOCKS_PER_SM_;
    static constexpr int DEPTH = BOX, STAGES = 4, FROM_ARCH = 800;

    template <bool K_MAJOR> using LayoutA = SwizzledLayout<T, M, K_MAJOR>;
    template <bool K_MAJOR> using LayoutB = SwizzledLayout<T, N, K_MAJOR>;

    // Adds a b, or a conj(b), for the tiles of one stage.
    template <class A, class B>
    __device__ __forceinline__ void add_product(const T *a_tile, const T *b_tile, bool conjugate_b)
    {
        double a[TILES_M][4][2], b[TILES_N][4];
#pragma unroll
        for (int j = 0; j < TILES_N; j++)
            load_b<A, B>(b[j], b_tile + warp_column() * BOX + 8 * j / BOX * BOX * BOX, 8 * j % BOX);
#pragma unroll
        for (int i = 0; i < TILES_M; i++)
            load_a<A>(a[i], a_tile + warp_row() * BOX + i * BOX * BOX, conjugate_b);

#pragma unroll
        for (int at = 0; at < TILES_M * TILES_N; at++)
            mma::m16n8k16(sums[at / TILES_N][at % TILES_N], a[at / TILES_N], b[at % TILES_N]);
    }

    // A thread's sums are RUNS runs in each of COLUMNS columns.
    static constexpr int RUNS = TILES_M, COLUMNS = 2 * TILES_N;
    static __device__ int run_row(int r) { return warp_row() + r * BOX + RUN * group(); }
    static __device__ int column(int c) { return warp_column() + 8 * (c / 2) + 2 * member() + c % 2; }
    __device__ T sum(int r, int element, int c) const
    {
        return number<T>(sums[r][c / 2][2 * element + c % 2], sums[r][c / 2][2 + c % 2]);
    }
};
#endif
