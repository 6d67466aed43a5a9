// Products of small real or complex matrices on the FP64 tensor cores, for a warp that fetches the elements itself.
#ifndef GABBRO_MAGMABLAS_COMMON_FRAGMENTS_CUH
#define GABBRO_MAGMABLAS_COMMON_FRAGMENTS_CUH
#include "magmablas/arch/mma.cuh"
#include "magmablas/common/warp.cuh"

template <class T> using InDouble = std::conditional_t<IS_COMPLEX<T>, Complex<double>, double>;

template <class To, class From> __device__ To converted(From x)
{
    return number<To>(Real<To>(real_part(x)), Real<To>(imag_part(x)));
}

// The tensor cores lay a matrix out over the eight quads of a warp.
__device__ inline int quad_of_lane() { return threadIdx.x % WARP / 4; }
__device__ inline int lane_in_quad() { return threadIdx.x % 4; }

// Eight rows of a left factor, or eight columns of a right one, to a depth of 16.
template <class S> struct Fragment {
    static constexpr int LINES = 8, DEPTH = 16;
    S x[4];

    // From element(line, k).
    template <class Element> static __device__ __forceinline__ Fragment of(Element element)
    {
        Fragment f;
#pragma unroll
        for (int q = 0; q < 4; q++)
            f.x[q] = element(quad_of_lane(), lane_in_quad() + 4 * q);
        return f;
    }
};

template <class S> __device__ __forceinline__ Fragment<S> conjugate(const Fragment<S> &f)
{
    return {{conjugate(f.x[0]), conjugate(f.x[1]), conjugate(f.x[2]), conjugate(f.x[3])}};
}

// A sum of products, of which each lane has four elements.
template <class S> class Accumulator {
    double re[4] = {}, im[4] = {};

public:
    static constexpr int ROWS = 16, COLS = 8;

    __device__ __forceinline__ S get(int e) const { return number<S>(re[e], im[e]); }
    __device__ __forceinline__ void set(int e, S x) { re[e] = real_part(x), im[e] = imag_part(x); }

    // The left factor has the rows of `upper` and then those of `lower`.
    __device__ __forceinline__ void add(const Fragment<S> &upper, const Fragment<S> &lower, const Fragment<S> &right)
    {
        double a_re[4][2], a_im[4][2], b_re[4], b_im[4], minus_b_im[4];
#pragma unroll
        for (int q = 0; q < 4; q++) {
            a_re[q][0] = real_part(upper.x[q]), a_re[q][1] = real_part(lower.x[q]), b_re[q] = real_part(right.x[q]);
            a_im[q][0] = imag_part(upper.x[q]), a_im[q][1] = imag_part(lower.x[q]), b_im[q] = imag_part(right.x[q]);
            minus_b_im[q] = -b_im[q];
        }
        mma::m16n8k16(re, a_re, b_re);
        if constexpr (IS_COMPLEX<S>) {
            mma::m16n8k16(im, a_re, b_im);
            mma::m16n8k16(re, a_im, minus_b_im);
            mma::m16n8k16(im, a_im, b_re);
        }
    }

    // Calls visit(i, j, sum) for this lane's elements.
    template <class Visit> __device__ __forceinline__ void for_each(Visit visit) const
    {
#pragma unroll
        for (int e = 0; e < 4; e++)
            visit(quad_of_lane() + 8 * (e / 2), 2 * lane_in_quad() + e % 2, get(e));
    }
};
#endif
