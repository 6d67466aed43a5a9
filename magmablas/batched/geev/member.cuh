// What a block keeps while it solves one nonsymmetric eigenproblem, and arithmetic that is safe across the whole range.
// T is double or Wide. Single precision is widened as it is loaded.
#ifndef GABBRO_MAGMABLAS_BATCHED_GEEV_MEMBER_CUH
#define GABBRO_MAGMABLAS_BATCHED_GEEV_MEMBER_CUH
#include "magmablas/common/division.cuh"
#include "magmablas/common/qr_leaf.cuh"

extern "C" {
#include "ops/batched/geev_args.h"
#include "ops/common/wide.h"
}

// NOLINTBEGIN(*-parentheses)
#define FOR_THREADS(i, lo, hi) for (int i = (lo) + int(threadIdx.x); (i) < (hi); (i) += int(blockDim.x))
#define FOR_LANES(i, lo, hi) for (int i = (lo) + lane_number(); (i) < (hi); (i) += WARP)
// NOLINTEND(*-parentheses)

namespace geev {
using Wide = Complex<double>;

constexpr int NO_EXPONENT = -(1 << 24); // that of 0

// The second Schur form is found only if balancing has spoilt a vector of the first.
enum Form { BALANCED, UNSCALED };

// An eigenvalue of A is 2^-exponent times `scaled`.
struct Eigenvalue {
    Wide scaled;
    int exponent;
};

// About one row and column of the permuted matrix.
struct Row {
    int source;                    // its index in A
    int block_lo, block_hi;        // its diagonal block
    int scale, step;               // the exponent of its element of D, and the last change of that
    int largest, largest_in_block; // the exponents of its largest elements
    Eigenvalue value[2];           // by form
    double value_noise;            // the rounding error that its eigenvalue may have, in T
    double block_noise;            // and that of any element of its block
    double residual[2];            // of its vectors, by side
};
static_assert(sizeof(Row) <= GEEV_ROW_BYTES);

struct Range {
    int lo, hi;
};

// A row or a column.
template <class T> struct Line {
    T *first;
    int step;

    __device__ T &operator[](int i) const { return first[i * step]; }
    __device__ Line from(int i) const { return {first + i * step, step}; }
};

constexpr int CHUNK = 8; // the elements of a line that a thread loads before it stores any, so that the loads overlap

// x[i] = element(i)
template <class T, class Element> __device__ void assign(Line<T> x, int length, Element element)
{
    for (int first = 0; first < length; first += CHUNK) {
        T chunk[CHUNK];
#pragma unroll
        for (int c = 0; c < CHUNK; c++)
            chunk[c] = element(min(first + c, length - 1));
#pragma unroll
        for (int c = 0; c < CHUNK; c++)
            if (first + c < length)
                x[first + c] = chunk[c];
    }
}

template <class T> struct Square {
    T *data;
    int ld;

    __device__ T &operator()(int i, int j) const { return data[i + j * ld]; }
    __device__ Line<T> row(int i) const { return {data + i, ld}; }
    __device__ Line<T> column(int j) const { return {data + j * ld, 1}; }
};

// I - tau v v^H, where v = (1, second, third).
template <class T> struct ShortReflector {
    T tau, second, third;
};

// Z H Z^H = inv(D) P^T A P D 2^exponent. Until H is a Schur form T, each diagonal block has an exponent of its own.
template <class T> struct Member {
    mat A;
    int n;
    bool with_vectors;
    Row *rows;
    Square<T> H, Z;
    Square<T> B;     // P^T A P, at the scale that a step needs
    Line<Wide> x, y; // each thread has its own
    ShortReflector<T> *reflectors;
    T *window; // in shared memory, or null if H is there
    int exponent;

    __device__ bool is_single() const { return A.type == TYPE_S || A.type == TYPE_C; }
    __device__ int digits() const { return is_single() ? FLT_MANT_DIG : DBL_MANT_DIG; }
    // The exponent that a largest element gets. It is as high as the sums allow, which keeps small ones from underflow.
    __device__ int top() const { return DBL_MAX_EXP - 16 - 2 * (31 - __clz(n)); }
};

__device__ inline mat member_in(const batch &A, dim number)
{
    const mat_type type = A.shape.type;
    return member_of_size(&A, number, type == TYPE_S ? 4 : type == TYPE_Z ? 16 : 8);
}

template <class T> __device__ Wide widened(T x) { return {real_part(x), imag_part(x)}; }
template <class T> __device__ T narrowed(Wide x) { return number<T>(x.re, x.im); }
template <class T> __device__ double larger_part(T x) { return fmax(fabs(real_part(x)), fabs(imag_part(x))); }
template <class T> __device__ int exponent_of(T x) { return is_zero(x) ? NO_EXPONENT : ilogb(larger_part(x)); }

// These keep to the exponents of normal numbers, and so take only a few integer instructions.
__device__ inline double power_of_two(int exponent) { return __hiloint2double((exponent + 1023) << 20, 0); }
__device__ inline int normal_exponent(double size) { return max(__double2hiint(size) >> 20, 1) - 1023; }

// For a quotient that does not overflow, and a divisor other than 0.
__device__ inline Wide quotient(Wide x, Wide divisor)
{
    const double unit = power_of_two(-normal_exponent(abs1(divisor)));
    const Wide near_one = unit * divisor;
    return (unit * x) * (inverse_of_normal(squared(near_one)) * conjugate(near_one));
}

// The Euclidean norm, by one thread or one warp. Each warp finds it for itself, so their number changes no result.
template <int LANES, class T> __device__ __noinline__ double norm(Line<T> x, int length)
{
    double largest = 0, squares = 0;
#pragma unroll 4
    for (int i = threadIdx.x % LANES; i < length; i += LANES)
        largest = fmax(largest, abs1(x[i]));
    for (int apart = LANES / 2; apart > 0; apart /= 2)
        largest = fmax(largest, from_partner(largest, apart));
    const int exponent = normal_exponent(largest);
#pragma unroll 4
    for (int i = threadIdx.x % LANES; i < length; i += LANES)
        squares += squared(power_of_two(-exponent) * x[i]);
    return power_of_two(exponent) * sqrt(warp_sum<LANES>(squares));
}
} // namespace geev
#endif
