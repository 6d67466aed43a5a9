// Batched Hermitian eigenproblems of so small an order that one launch is fastest, by the method of LAPACK's heev:
// reduction to tridiagonal form (hetd2), Q formed in place (ungtr), and the implicit QL iteration (steqr). A warp owns
// a member, in shared memory. A lane owns a row or a column.
#include "magmablas/batched/members.cuh"
#include "magmablas/common/qr_leaf.cuh"

extern "C" {
#include "ops/eigen/grading.h"
}

namespace {
static_assert(int(LARGEST_QL_ORDER) <= WARP);
#define FOR_OWN(i, lo, hi) if (const int i = (lo) + threadIdx.x; (i) < (hi)) // NOLINT(*-parentheses)

template <class T> __device__ void exchange(T &x, T &y)
{
    const T kept = x;
    x = y;
    y = kept;
}

template <class T> struct Eigenproblem {
    static constexpr int ORDER = LARGEST_QL_ORDER;
    T columns[ORDER][ORDER + 1];
    T tau[ORDER], w[ORDER];
    double d[ORDER], e[ORDER]; // in any precision, so that the rotations lose nothing
    unsigned char ranks[ORDER];
    static constexpr double ROUNDOFF = IS_SINGLE<T> ? 0x1p-26 : 0x1p-52;

    __device__ T &a(int i, int j) { return columns[j][i]; }

    // Returns the largest part of any element, or NaN.
    __device__ Real<T> load(const View<T> &A, int n)
    {
        Real<T> largest = 0;
        bool has_nan = false;
        T row[ORDER]; // so that the loads overlap
        const int i = threadIdx.x;
#pragma unroll
        for (int j = 0; j < ORDER; j++)
            row[j] = j <= i && i < n ? A.get(i, j) : T{};
#pragma unroll
        for (int j = 0; j < ORDER; j++)
            if (j <= i && i < n) {
                const T x = i == j ? number<T>(real_part(row[j])) : row[j];
                a(j, i) = conjugate(x);
                a(i, j) = x;
                largest = fmax(largest, fmax(fabs(real_part(x)), fabs(imag_part(x))));
                has_nan |= isnan(abs1(x));
            }
        for (int apart = WARP / 2; apart > 0; apart /= 2)
            largest = fmax(largest, from_partner(largest, apart));
        __syncwarp();
        return __any_sync(WHOLE_WARP, has_nan) ? NAN : largest;
    }

    __device__ void scale(int n, int exponent)
    {
        const Real<T> half = times_power(Real<T>(1), exponent / 2),
                      rest = times_power(Real<T>(1), exponent - exponent / 2);
        for (int j = 0; j < n; j++)
            FOR_OWN (i, 0, n)
                a(i, j) = rest * (half * a(i, j));
        __syncwarp();
    }

    // Reverses the order of the rows and columns, if the reduction is to start at the last.
    __device__ void orient(int n, bool is_upper)
    {
        FOR_OWN (i, 0, n)
            d[i] = real_part(a(i, i));
        __syncwarp();
        const int swapped_columns = starts_at_last_row(is_upper, d, n) ? (n + 1) / 2 : 0;
        for (int j = 0; j < swapped_columns; j++)
            FOR_OWN (i, 0, 2 * j + 1 == n ? j : n)
                exchange(a(i, j), a(n - 1 - i, n - 1 - j));
        __syncwarp();
    }

    // Leaves reflector k in column k, from row k + 1 on.
    __device__ void reduce(int n)
    {
        for (int k = 0; k < n; k++) {
            const auto v = [&](int i) -> T & { return a(i, k); };
            Real<T> squares = 0, v_A_v = 0;
            FOR_OWN (i, k + 2, n)
                squares += squared(v(i));
            const auto H =
                Reflector<T>::with_rescaling(k + 1 < n ? v(k + 1) : T{}, warp_sum(squares), [&](Real<T> factor) {
                    Real<T> scaled_squares = 0;
                    FOR_OWN (i, k + 2, n)
                        scaled_squares += squared(v(i) = factor * v(i));
                    return warp_sum(scaled_squares);
                });
            __syncwarp();
            if (threadIdx.x == 0) {
                d[k] = real_part(v(k));
                e[k] = H.beta;
                tau[k] = H.tau;
            }
            FOR_OWN (i, k + 1, n)
                v(i) = i == k + 1 ? number<T>(1) : H.scale * v(i);
            __syncwarp();
            FOR_OWN (i, k + 1, n) {
                T product = {};
                for (int j = k + 1; j < n; j++)
                    product = multiply_add(a(i, j), v(j), product);
                w[i] = product;
                v_A_v += real_part(conjugate(v(i)) * product);
            }
            v_A_v = warp_sum(v_A_v);
            FOR_OWN (i, k + 1, n)
                w[i] = two_sided_w(H.tau, v_A_v, v(i), w[i]);
            __syncwarp();
            FOR_OWN (i, k + 1, n) {
                const T v_i = v(i), w_i = w[i];
                for (int j = k + 1; j < n; j++)
                    a(i, j) = reflected_twice(a(i, j), v_i, w_i, v(j), w[j]);
            }
            __syncwarp();
        }
    }

    // Forms Q from the last reflector back. Each step's new column overwrites a reflector that is no longer needed.
    __device__ void form_q(int n)
    {
        for (int k = n - 1; k >= 0; k--) {
            FOR_OWN (i, k, n)
                a(i, k) = a(k, i) = number<T>(i == k);
            __syncwarp();
            FOR_OWN (j, k, k > 0 ? n : 0) {
                const auto v = [&](int i) { return a(i, k - 1); };
                T overlap = {};
                for (int i = k; i < n; i++)
                    overlap = multiply_add(conjugate(v(i)), a(i, j), overlap);
                const T multiplier = tau[k - 1] * overlap;
                for (int i = k; i < n; i++)
                    a(i, j) = multiply_add(-v(i), multiplier, a(i, j));
            }
            __syncwarp();
        }
    }

    // One step of QL on the unreduced block from `top` to `bottom`. Every lane works out the same rotations, and
    // keeps one of the new elements of d and e, so the loop needs no barrier.
    __device__ void sweep(int top, int bottom, int rotated_rows)
    {
        const double gap = (d[top + 1] - d[top]) / (2 * e[top]);
        const double shift = d[top] - e[top] / (gap + copysign(sqrt(fma(gap, gap, 1.0)), gap));
        const int i = threadIdx.x;
        const bool rotates = i < rotated_rows;
        double c = 1, s = 0, p = d[bottom] - shift, own_d = 0, own_e = 0;
        T y = rotates ? a(i, bottom) : T{};
        for (int k = bottom - 1; k >= top; k--) {
            const T x = rotates ? a(i, k) : T{};
            const double beside = e[k], shifted = d[k] - shift, g = c * beside, h = c * p;
            const double squares = fma(p, p, beside * beside), inverse_length = rsqrt(squares);
            own_e = i == k + 1 ? s * (squares * inverse_length) : own_e;
            s = beside * inverse_length;
            c = p * inverse_length;
            p = c * shifted - s * g;
            own_d = i == k + 1 ? shift + (h + s * (c * g + s * shifted)) : own_d;
            if (rotates)
                a(i, k + 1) = Real<T>(s) * x + Real<T>(c) * y;
            y = Real<T>(c) * x - Real<T>(s) * y;
        }
        if (rotates)
            a(i, top) = y;
        __syncwarp();
        if (top <= i && i <= bottom) {
            e[i] = i == top ? s * p : own_e;
            d[i] = i == top ? shift + c * p : own_d;
        }
        __syncwarp();
    }

    // With vectors, the largest element is near 1, and what is negligible beside it is dropped. Values alone take the
    // test of LAPACK's sterf, which keeps small ones. Neither asks for more than a shift can resolve.
    __device__ bool couples(int k, bool with_vectors) const
    {
        constexpr double NEGLIGIBLE = IS_SINGLE<T> ? 0x1p-26 : 0x1p-54;
        if (with_vectors)
            return fabs(e[k]) > NEGLIGIBLE && fabs(e[k]) > 0x1p-53 * (fabs(d[k]) + fabs(d[k + 1]));
        return e[k] * e[k] > fma(ROUNDOFF * ROUNDOFF, fabs(d[k] * d[k + 1]), 0x1p-1000);
    }

    // Makes zeros of the elements that fail the test for values alone, but not of those whose squares only underflow.
    __device__ void split(int n)
    {
        FOR_OWN (k, 0, n - 1)
            if (!couples(k, false) && fabs(e[k]) <= ROUNDOFF * sqrt(fabs(d[k])) * sqrt(fabs(d[k + 1])))
                e[k] = 0;
        __syncwarp();
    }

    // The exponent that brings a block whose squares may underflow back into range, or 0.
    __device__ int exponent_for(int top, int bottom) const
    {
        if (top == bottom || fabs(e[top]) > 0x1p-300)
            return 0;
        double largest = 0;
        for (int k = top; k <= bottom; k++)
            largest = fmax(largest, fmax(fabs(d[k]), fabs(e[k])));
        return max(480 - ilogb(largest), 0);
    }

    __device__ void scale_block(int top, int bottom, int exponent)
    {
        if (exponent == 0)
            return;
        __syncwarp();
        FOR_OWN (k, top, bottom + 1) {
            d[k] = scalbn(d[k], exponent);
            e[k] = scalbn(e[k], exponent);
        }
        __syncwarp();
    }

    __device__ int bottom_of_block(int top, int end, bool with_vectors) const
    {
        const int k = threadIdx.x;
        return __ffs(__ballot_sync(WHOLE_WARP, k >= top && (k + 1 >= end || !couples(k, with_vectors)))) - 1;
    }

    // Shifts come from the top of a block, and would wipe out smaller values below. So the smaller end goes there.
    __device__ void put_smaller_end_first(int top, int bottom)
    {
        const int length = fabs(d[top]) > fabs(d[bottom]) ? bottom + 1 - top : 0;
        __syncwarp();
        FOR_OWN (i, 0, length / 2) {
            exchange(d[top + i], d[bottom - i]);
            exchange(e[top + i], e[bottom - 1 - i]);
        }
        __syncwarp();
    }

    // Both return 0, or the position of an eigenvalue that did not converge.
    __device__ int diagonalize(int top, int end, bool with_vectors)
    {
        for (int sweeps_left = 30 * (end - top); top < end;) {
            const int bottom = bottom_of_block(top, end, with_vectors);
            if (bottom == top)
                top++;
            else if (sweeps_left-- == 0)
                return top + 1;
            else
                sweep(top, bottom, with_vectors ? end : 0);
        }
        return 0;
    }

    __device__ int find_values(int n)
    {
        int info = 0;
        split(n);
        for (int top = 0, bottom = 0; top < n && info == 0; top = ++bottom) {
            while (bottom + 1 < n && e[bottom] != 0)
                bottom++;
            const int exponent = exponent_for(top, bottom);
            scale_block(top, bottom, exponent);
            put_smaller_end_first(top, bottom);
            info = diagonalize(top, bottom + 1, false);
            scale_block(top, bottom, -exponent);
        }
        return info;
    }

    __device__ int rank_of(int k, int n) const
    {
        int rank = 0;
        for (int i = 0; i < n; i++)
            rank += d[i] < d[k] || (d[i] == d[k] && i < k);
        return rank;
    }
};

template <class T> __global__ void __launch_bounds__(WARP) heevd_kernel(dim first, batch_heevd_args p)
{
    Eigenproblem<T> &problem = *shared_memory<Eigenproblem<T>>();
    const View<T> A = member<T>(p.A, first + blockIdx.y), Z = p.A.shape.transposed ? A.transposed() : A;
    Real<T> *const values = member<Real<T>>(p.values, first + blockIdx.y).data;
    const int n = A.n;
    const Real<T> largest = problem.load(A, n);
    int info = MAGMA_ERR_NAN;
    if (isfinite(largest)) {
        const int given = largest > 0 ? ilogb(largest) : 0;
        const int exponent = scaling_exponent(p.with_vectors, IS_SINGLE<T> ? TYPE_S : TYPE_D, given);
        problem.scale(n, -exponent);
        if (!p.with_vectors)
            problem.orient(n, p.A.shape.transposed);
        problem.reduce(n);
        if (p.with_vectors)
            problem.form_q(n);
        info = p.with_vectors ? problem.diagonalize(0, n, true) : problem.find_values(n);
        FOR_OWN (k, 0, n) {
            const int rank = problem.ranks[k] = problem.rank_of(k, n);
            values[rank] = scalbn(problem.d[k], exponent);
        }
        __syncwarp();
        for (int j = 0; j < n && p.with_vectors; j++)
            FOR_OWN (i, 0, n)
                Z(i, problem.ranks[j]) = problem.a(i, j);
    } else {
        FOR_OWN (i, 0, n) {
            values[i] = NAN;
            for (int j = 0; j < n && p.with_vectors; j++)
                Z(i, j) = number<T>(NAN, NAN);
        }
    }
    if (threadIdx.x == 0)
        p.info[first + blockIdx.y] = info;
}

template <class T> status heevd(stream *on, const batch_heevd_args &p)
{
    return launch_members<heevd_kernel<T>>(on, p.A.count, {1, WARP, sizeof(Eigenproblem<T>)}, p);
}
} // namespace

status cuda_batch_heevd(stream *on, const batch_heevd_args *p) { return FOR_TYPE(p->A.shape.type, heevd, on, *p); }
