// Small Hermitian eigenproblems. A warp owns a member in shared memory: it reduces that to tridiagonal form, turns the
// reflectors into Q in place, and rotates Q by the QL algorithm. A lane owns rows or columns, 32 apart.
#include "magmablas/batched/members.cuh"
#include "magmablas/common/qr_leaf.cuh"

namespace {
#define FOR_OWN(i, lo, hi) for (int i = (lo) + threadIdx.x; (i) < (hi); (i) += WARP) // NOLINT(*-parentheses)

template <class T, int ORDER> struct Eigenproblem {
    T a[ORDER][ORDER + 1]; // by columns
    T tau[ORDER], w[ORDER];
    double d[ORDER], e[ORDER]; // in any precision, so that the rotations lose nothing

    // Returns the largest part of any element, or NaN.
    __device__ Real<T> load(const View<T> &A, int n)
    {
        Real<T> largest = 0;
        bool has_nan = false;
        for (int j = 0; j < n; j++)
            FOR_OWN (i, j, n) {
                const T x = i == j ? number<T>(real_part(A(i, j))) : A.get(i, j);
                a[i][j] = conjugate(x);
                a[j][i] = x;
                largest = fmax(largest, fmax(fabs(real_part(x)), fabs(imag_part(x))));
                has_nan |= isnan(taxicab(x));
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
                a[j][i] = rest * (half * a[j][i]);
        __syncwarp();
    }

    // Leaves reflector k in column k, from row k + 1 on.
    __device__ void reduce(int n)
    {
        for (int k = 0; k < n; k++) {
            T *const v = a[k];
            Real<T> squares = 0, v_A_v = 0;
            FOR_OWN (i, k + 2, n)
                squares += squared(v[i]);
            const auto H = Reflector<T>::unless_negligible(k + 1 < n ? v[k + 1] : T{}, warp_sum(squares));
            __syncwarp();
            if (threadIdx.x == 0) {
                d[k] = real_part(v[k]);
                e[k] = H.beta;
                tau[k] = H.tau;
            }
            FOR_OWN (i, k + 1, n)
                v[i] = i == k + 1 ? number<T>(1) : H.scale * v[i];
            __syncwarp();
            FOR_OWN (i, k + 1, n) {
                T product = {};
                for (int j = k + 1; j < n; j++)
                    product = multiply_add(a[j][i], v[j], product);
                w[i] = product;
                v_A_v += real_part(conjugate(v[i]) * product);
            }
            v_A_v = warp_sum(v_A_v);
            FOR_OWN (i, k + 1, n)
                w[i] = two_sided_weight(H.tau, v_A_v, v[i], w[i]);
            __syncwarp();
            FOR_OWN (i, k + 1, n) {
                const T v_i = v[i], w_i = w[i];
                for (int j = k + 1; j < n; j++)
                    a[j][i] = reflected_twice(a[j][i], v_i, w_i, v[j], w[j]);
            }
            __syncwarp();
        }
    }

    // From the last reflector back. Each step's new column is that of the reflector before it, which is spent.
    __device__ void form_q(int n)
    {
        for (int k = n - 1; k >= 0; k--) {
            FOR_OWN (i, k, n)
                a[k][i] = a[i][k] = number<T>(i == k);
            __syncwarp();
            FOR_OWN (j, k, k > 0 ? n : 0) {
                const T *const v = a[k - 1];
                T overlap = {};
                for (int i = k; i < n; i++)
                    overlap = multiply_add(conjugate(v[i]), a[j][i], overlap);
                const T multiplier = tau[k - 1] * overlap;
                for (int i = k; i < n; i++)
                    a[j][i] = multiply_add(-v[i], multiplier, a[j][i]);
            }
            __syncwarp();
        }
    }

    // One step of QL on the unreduced block from `top` to `bottom`. Every lane works out the same rotations.
    __device__ void sweep(int top, int bottom, int rotated_rows)
    {
        const double gap = (d[top + 1] - d[top]) / (2 * e[top]);
        const double shift = d[top] - e[top] / (gap + copysign(sqrt(fma(gap, gap, 1.0)), gap));
        double c = 1, s = 0, p = d[bottom] - shift;
        for (int k = bottom - 1; k >= top; k--) {
            const double beside = e[k], shifted = d[k] - shift, g = c * beside, h = c * p;
            const double squares = fma(p, p, beside * beside), inverse_length = rsqrt(squares);
            const double new_beside = s * (squares * inverse_length);
            s = beside * inverse_length;
            c = p * inverse_length;
            p = c * shifted - s * g;
            __syncwarp();
            if (threadIdx.x == 0) {
                e[k + 1] = new_beside;
                d[k + 1] = shift + (h + s * (c * g + s * shifted));
            }
            FOR_OWN (i, 0, rotated_rows) {
                const T x = a[k][i], y = a[k + 1][i];
                a[k + 1][i] = Real<T>(s) * x + Real<T>(c) * y;
                a[k][i] = Real<T>(c) * x - Real<T>(s) * y;
            }
        }
        if (threadIdx.x == 0) {
            e[top] = s * p;
            d[top] = shift + c * p;
        }
        __syncwarp();
    }

    // The largest element is near 1. A shift cannot resolve what is below the last bit of the diagonal, so that goes
    // too.
    __device__ bool couples(int k) const
    {
        constexpr double NEGLIGIBLE = IS_SINGLE<T> ? 0x1p-26 : 0x1p-54;
        return fabs(e[k]) > NEGLIGIBLE && fabs(e[k]) > 0x1p-53 * (fabs(d[k]) + fabs(d[k + 1]));
    }

    // Returns 0, or the position of an eigenvalue that did not converge.
    __device__ int diagonalize(int n, bool with_vectors)
    {
        for (int top = 0, sweeps = 0; top < n; top++)
            while (couples(top)) {
                int bottom = top + 1;
                while (couples(bottom))
                    bottom++;
                if (++sweeps > 30 * n)
                    return top + 1;
                sweep(top, bottom, with_vectors ? n : 0);
            }
        return 0;
    }

    __device__ int rank_of(int k, int n) const
    {
        int rank = 0;
        for (int i = 0; i < n; i++)
            rank += d[i] < d[k] || (d[i] == d[k] && i < k);
        return rank;
    }
};

template <class T, int ORDER> __global__ void __launch_bounds__(WARP) heevd_kernel(dim first, batch_heevd_args p)
{
    auto &problem = *shared_memory<Eigenproblem<T, ORDER>>();
    const View<T> A = member<T>(p.A, first + blockIdx.y), Z = p.A.shape.transposed ? A.transposed() : A;
    Real<T> *const values = member<Real<T>>(p.values, first + blockIdx.y).data;
    const int n = A.n;
    const Real<T> largest = problem.load(A, n);
    int info = MAGMA_ERR_NAN;
    if (isfinite(largest)) {
        const int exponent = largest > 0 ? ilogb(largest) : 0;
        problem.scale(n, -exponent);
        problem.reduce(n);
        if (p.with_vectors)
            problem.form_q(n);
        info = problem.diagonalize(n, p.with_vectors);
        for (int start = 0; start < n; start += WARP) {
            const int k = min(start + int(threadIdx.x), n - 1), rank = problem.rank_of(k, n);
            values[rank] = scalbn(problem.d[k], exponent);
            for (int j = start; j < min(start + WARP, n) && p.with_vectors; j++) {
                const int column = from_lane(rank, j - start);
                FOR_OWN (i, 0, n)
                    Z(i, column) = problem.a[j][i];
            }
        }
    } else {
        FOR_OWN (i, 0, n)
            values[i] = NAN;
    }
    if (threadIdx.x == 0)
        p.info[first + blockIdx.y] = info;
}

template <class T, int ORDER> status launch_order(stream *on, const batch_heevd_args &p)
{
    return launch_members<heevd_kernel<T, ORDER>>(on, p.A.count, {1, WARP, sizeof(Eigenproblem<T, ORDER>)}, p);
}

// Less shared memory lets more members run at once.
template <class T> status heevd(stream *on, const batch_heevd_args &p)
{
    const dim n = p.A.shape.n;
    return n <= 16   ? launch_order<T, 16>(on, p)
           : n <= 32 ? launch_order<T, 32>(on, p)
           : n <= 48 ? launch_order<T, 48>(on, p)
                     : launch_order<T, LARGEST_BATCH_EIGENPROBLEM>(on, p);
}
} // namespace

status cuda_batch_heevd(stream *on, const void *args)
{
    const auto &p = *static_cast<const batch_heevd_args *>(args);
    return FOR_TYPE(p.A.shape.type, heevd, on, p);
}
