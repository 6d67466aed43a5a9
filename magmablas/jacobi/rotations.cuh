// Jacobi rotations of the columns that a block holds. A group of lanes owns a pair of columns for one step, and each of
// its lanes owns every so many runs of 16 bytes. The pairs of a step are disjoint, and a barrier ends it.
#ifndef GABBRO_MAGMABLAS_JACOBI_ROTATIONS_CUH
#define GABBRO_MAGMABLAS_JACOBI_ROTATIONS_CUH
#include "magmablas/batched/members.cuh"

extern "C" {
#include "ops/jacobi/args.h"
}

namespace jacobi {
// What all the members share. The rows that fill up the last run of W or V are zeros.
template <class T> struct Shape {
    dim m;
    int n, lanes;
    unsigned w_runs, runs, ld;
    Real<T> rotated, noise, mixing; // see jacobi_thresholds
};

// The true column of W is the stored one times 2^exponent.
struct alignas(8) Scale {
    int exponent, floor;
};

struct alignas(RUN_BYTES) Header {
    Scale scale;
    double fraction; // of the norm, at the end
};

// Reductions over a group. The whole warp must take part, so a group with no work joins in with no runs.
struct Group {
    int lanes;

    __device__ int lane() const { return threadIdx.x & (lanes - 1); }
    __device__ int number() const { return threadIdx.x >> (__ffs(lanes) - 1); }
    __device__ int count() const { return blockDim.x >> (__ffs(lanes) - 1); }

    template <class... X> __device__ void sum(X &...x) const
    {
        for (int apart = lanes / 2; apart > 0; apart /= 2)
            ((x = x + from_partner(x, apart)), ...);
    }

    template <class X> __device__ X largest(X x) const
    {
        for (int apart = lanes / 2; apart > 0; apart /= 2)
            x = max(x, from_partner(x, apart));
        return x;
    }
};

template <class T> __device__ Header &header_of(const Shape<T> &shape, Run<T> *column)
{
    return *reinterpret_cast<Header *>(column + shape.runs);
}

template <class T> __device__ Real<T> largest_part(T x) { return fmax(fabs(real_part(x)), fabs(imag_part(x))); }

// squares + |x|^2
template <class T> __device__ Real<T> add_square(T x, Real<T> squares)
{
    squares = fma(real_part(x), real_part(x), squares);
    return IS_COMPLEX<T> ? fma(imag_part(x), imag_part(x), squares) : squares;
}

// Brings the largest part of a column near 1, or replaces the column if it is null, and returns whether it was.
template <class T>
__device__ bool normalize(const Shape<T> &shape, Group group, bool is_wanted, Run<T> *column, unsigned seed)
{
    using R = Real<T>;
    const dim m = is_wanted ? shape.m : 0;
    T *const x = reinterpret_cast<T *>(column);
    Scale scale = is_wanted ? header_of(shape, column).scale : Scale{};
    R largest = 0;
    __syncwarp();
#pragma unroll 1
    for (dim i = group.lane(); i < m; i += group.lanes)
        largest = fmax(largest, largest_part(x[i]));
    largest = group.largest(largest);

    const int shift = largest > 0 ? ilogb(largest) : 0;
    const bool is_null = largest == 0 || scale.exponent + shift < scale.floor;
    const R half = scalbn(R(1), -shift / 2), rest = scalbn(R(1), shift / 2 - shift);
#pragma unroll 1
    for (dim i = group.lane(); i < m; i += group.lanes)
        x[i] = is_null ? number<T>(random_part(2 * i, seed), random_part(2 * i + 1, seed)) : rest * (half * x[i]);
    scale.exponent = is_null ? NULL_COLUMN_EXPONENT : scale.exponent + shift;
    if (is_null)
        scale.floor = noise_floor(IS_SINGLE<T>, NULL_COLUMN_EXPONENT, NULL_COLUMN_EXPONENT);
    __syncwarp();
    if (is_wanted && group.lane() == 0)
        header_of(shape, column).scale = scale;
    __syncwarp();
    return is_wanted && is_null;
}

// Of two stored columns: a = x^H x, b = y^H y and g = x^H y.
template <class T> struct Gram {
    Real<T> a, b;
    T g;

    // A long sum goes in pieces, or the errors of like terms would add up, and might never let the sweeps end.
    static __device__ Gram of(Group group, unsigned runs, const Run<T> *x, const Run<T> *y)
    {
        constexpr unsigned RUNS_IN_A_PIECE = 32;
        Gram sums = {};
        for (unsigned r = group.lane(); r < runs;) {
            const unsigned end = min(runs, r + RUNS_IN_A_PIECE * group.lanes);
            Gram piece = {};
#pragma unroll 2
            for (; r < end; r += group.lanes)
                piece.add(x[r], y[r]);
            sums = {sums.a + piece.a, sums.b + piece.b, sums.g + piece.g};
        }
        group.sum(sums.a, sums.b, sums.g);
        return sums;
    }

    __device__ void add(Run<T> x, Run<T> y)
    {
#pragma unroll
        for (int e = 0; e < Run<T>::LENGTH; e++) {
            a = add_square(x.element[e], a);
            b = add_square(y.element[e], b);
            g = multiply_add(conjugate(x.element[e]), y.element[e], g);
        }
    }

    // Within these bounds, nothing in a rotation overflows or underflows.
    static __device__ bool is_in_range(Real<T> squares) { return squares > 0x1p-16F && squares < 0x1p48F; }
};

// x += (c - 1) x + into_x y, and y += (c - 1) y + into_y x. A small angle's cosine would round to 1, and so lengthen
// both columns a little each time. The results may change places.
template <class T>
__device__ void rotate(Group group, unsigned runs, Run<T> *x, Run<T> *y, Real<T> c_less_1, T into_x, T into_y,
                       bool swaps)
{
    Run<T> *const new_x = swaps ? y : x, *const new_y = swaps ? x : y;
#pragma unroll 2
    for (unsigned r = group.lane(); r < runs; r += group.lanes) {
        Run<T> of_x = x[r], of_y = y[r];
#pragma unroll
        for (int e = 0; e < Run<T>::LENGTH; e++) {
            const T old_x = of_x.element[e], old_y = of_y.element[e];
            of_x.element[e] = old_x + multiply_add(into_x, old_y, c_less_1 * old_x);
            of_y.element[e] = old_y + multiply_add(into_y, old_x, c_less_1 * old_y);
        }
        new_x[r] = of_x;
        new_y[r] = of_y;
    }
}

// What a thread has seen in a sweep. Another is needed if some thread saw each of them.
struct Sweep {
    unsigned number;
    bool is_oblique, has_mixed;
};

// Makes x and y orthogonal, which are columns j and k of the member.
template <class T>
__device__ void orthogonalize(const Shape<T> &shape, Group group, bool is_pair, Run<T> *x, Run<T> *y, int j, int k,
                              Sweep &sweep)
{
    using R = Real<T>;
    const unsigned w_runs = is_pair ? shape.w_runs : 0;
    Gram<T> G = Gram<T>::of(group, w_runs, x, y);
    if (__any_sync(WHOLE_WARP, is_pair && !(G.is_in_range(G.a) && G.is_in_range(G.b)))) {
#pragma unroll 1
        for (int second = 0; second < 2; second++)
            if (normalize(shape, group, is_pair && !G.is_in_range(second ? G.b : G.a), second ? y : x,
                          sweep.number * shape.n + (second ? k : j)))
                sweep.is_oblique = sweep.has_mixed = true;
        G = Gram<T>::of(group, w_runs, x, y);
    }
    const Scale of_x = is_pair ? header_of(shape, x).scale : Scale{},
                of_y = is_pair ? header_of(shape, y).scale : Scale{};
    __syncwarp();
    const R g_squared = squared(G.g), a_b = G.a * G.b;
    if (!(g_squared > shape.rotated * a_b))
        return;

    // tan(2 angle) = 2 ratio |g| / gap, and the sine is ratio * sine_over_ratio. The ratio may underflow to 0.
    const int apart = of_x.exponent - of_y.exponent;
    const R ratio = scalbn(R(1), -abs(apart)), ratio_squared = ratio * ratio;
    const R weight_x = apart < 0 ? ratio_squared : 1, weight_y = apart < 0 ? 1 : ratio_squared;
    const R gap = weight_x * G.a - weight_y * G.b, inverse_root = rsqrt(fma(gap, gap, 4 * ratio_squared * g_squared));
    const R c_squared = fma(fabs(gap) / 2, inverse_root, R(0.5)), inverse_c = rsqrt(c_squared);
    const T sine_over_ratio = copysign(inverse_root * inverse_c, gap) * G.g, sine = ratio * sine_over_ratio;
    const R c_less_1 = -squared(sine) / fma(c_squared, inverse_c, R(1));

    const bool is_oblique = g_squared > shape.noise * a_b, swaps = is_oblique && (gap < 0) == (j < k);
    sweep.is_oblique |= is_oblique;
    sweep.has_mixed |= swaps || squared(fmax(weight_x * G.a, weight_y * G.b) * sine_over_ratio) > shape.mixing * a_b;
    rotate(group, w_runs, x, y, c_less_1, weight_y * conjugate(sine_over_ratio), -weight_x * sine_over_ratio, swaps);
    rotate(group, shape.runs - w_runs, x + w_runs, y + w_runs, c_less_1, conjugate(sine), -sine, swaps);
    if (swaps && group.lane() == 0) {
        header_of(shape, x).scale = of_y;
        header_of(shape, y).scale = of_x;
    }
}

struct Pair {
    int first, second;
};

// A round-robin tournament of 2 * pairs players, in 2 * pairs - 1 steps. The last player stays in its place. The
// others meet where their sum is step + 1, modulo their number, which converges like the order that is cyclic by rows.
__device__ inline Pair round_robin(int pairs, int step, int pair)
{
    const int last = 2 * pairs - 1, middle = step + 1 == last ? 0 : (step + 1) / 2 + (step % 2 ? 0 : pairs);
    const int up = middle + pair, down = middle - pair;
    return {up < last ? up : up - last, pair == 0 ? last : down < 0 ? down + last : down};
}

// Two block columns of a member. Columns from the member's n on do not exist.
template <class T> struct Tile {
    Run<T> *left, *right;
    int first_left, first_right, width;

    __device__ int index(int local) const { return local < width ? first_left + local : first_right + local - width; }
    __device__ Run<T> *column(const Shape<T> &shape, int local) const
    {
        return local < width ? left + size_t(local) * shape.ld : right + size_t(local - width) * shape.ld;
    }

    // Rotates each pair that has a column on each side, and with_inner also those within a side.
    __device__ void rotate_pairs(const Shape<T> &shape, bool with_inner, Sweep &sweep) const
    {
        const Group group = {shape.lanes};
        for (int step = 0; step < (with_inner ? 2 * width - 1 : width); step++) {
            for (int first = 0; first < width; first += group.count()) {
                const int pair = min(first + group.number(), width - 1);
                const Pair local = with_inner ? round_robin(width, step, pair)
                                              : Pair{pair, pair + step + (pair + step < width ? width : 0)};
                const int j = index(local.first), k = index(local.second);
                orthogonalize(shape, group, first + group.number() < width && max(j, k) < shape.n,
                              column(shape, local.first), column(shape, local.second), j, k, sweep);
            }
            __syncthreads();
        }
    }
};
} // namespace jacobi
#endif
