// The eigenvectors of one member, by the rules of the single solver in src/nonsymmetric. A thread owns a vector, and
// keeps it in the member's x while it is in the basis Z, and otherwise in y.
#ifndef GABBRO_MAGMABLAS_BATCHED_GEEV_VECTORS_CUH
#define GABBRO_MAGMABLAS_BATCHED_GEEV_VECTORS_CUH
#include "magmablas/batched/geev/balance.cuh"
#include "magmablas/batched/geev/substitution.cuh"

namespace geev {
__device__ inline Wide value_times_power(Eigenvalue value, int exponent)
{
    return times_power(value.scaled, exponent - value.exponent);
}

// In a real type, a pair has two rows of T and two columns of the output. The thread of the first finds its vector.
template <class T> __device__ Range rows_of_value(const Member<T> &m, Form form, int j)
{
    const double side = IS_COMPLEX<T> ? 0 : m.rows[j].value[form].scaled.im;
    return {j - (side < 0), j + 1 + (side > 0)};
}

// Brings T's diagonal blocks to the common scale, and estimates what the QR iteration may have left in their elements.
// The errors of many like terms add up, which is the part that grows as n.
template <class T> __device__ void join_blocks(const Member<T> &m, Form form)
{
    const double relative_noise = (16 + 2 * sqrt(double(m.n))) * power_of_two(-m.digits()) + m.n * DBL_EPSILON;
    FOR_THREADS (i, 0, m.n) {
        Row &row = m.rows[i];
        double largest = 0;
        for (int j = row.block_lo; j < row.block_hi; j++) {
            m.H(i, j) = times_power(m.H(i, j), m.exponent - row.value[form].exponent);
            largest = fmax(largest, abs1(m.H(i, j)));
        }
        row.value_noise = relative_noise * largest;
    }
    __syncthreads();
    FOR_THREADS (i, 0, m.n) {
        double noise = 0;
        for (int k = m.rows[i].block_lo; k < m.rows[i].block_hi; k++)
            noise = fmax(noise, m.rows[k].value_noise);
        m.rows[i].block_noise = noise;
    }
    __syncthreads();
}

template <class T> __device__ bool has_close_values(const Member<T> &m, Form form)
{
    bool found = false;
    FOR_THREADS (j, 0, m.n) {
        const Row &row = m.rows[j];
        for (int i = row.block_lo; i < j; i++)
            found |= times_power(abs1(m.rows[i].value[form].scaled - row.value[form].scaled),
                                 m.exponent - row.value[form].exponent) <= 2 * row.block_noise;
    }
    return __syncthreads_or(found);
}

// A graded matrix can have accurate eigenvalues far below a roundoff of its norm. So the error of one is measured, as
// the distance of its block of T from that of Z^H B Z. One measurement can be small by chance, and is taken many times
// over. To that comes what a few roundoffs in each element of B could do.
template <class T> __device__ double measured_noise(const Member<T> &m, Range own)
{
    constexpr double MARGIN = 256, ROUNDOFFS = 32;
    double error = 0, sizes = 0;
    for (int j = own.lo; j < own.hi; j++) {
        for (int k = 0; k < m.n; k++)
            m.x[k] = widened(m.Z(k, j));
        for (int i = 0; i < m.n; i++) {
            double size = 0;
            for (int k = 0; k < m.n; k++)
                size = fma(abs1(m.B(i, k)), abs1(m.x[k]), size);
            sizes = fma(size, abs1(m.x[i]), sizes);
            m.y[i] = dot(m.B.row(i), false, m.x, m.n);
        }
        for (int i = own.lo; i < own.hi; i++)
            error = fmax(error, abs1(dot(m.Z.column(i), true, m.y, m.n) - widened(m.H(i, j))));
    }
    return MARGIN * error + ROUNDOFFS * power_of_two(-m.digits()) * sizes;
}

// By these estimates, the substitution tells a repeated eigenvalue from two that are only small.
template <class T> __device__ void estimate_value_noise(const Member<T> &m, Form form)
{
    const bool is_measured = has_close_values(m, form);
    if (is_measured)
        load(m, m.B, [&](int i, int j) { return m.rows[j].scale - m.rows[i].scale + m.exponent; });
    FOR_THREADS (j, 0, m.n)
        m.rows[j].value_noise =
            is_measured ? fmin(m.rows[j].block_noise, measured_noise(m, rows_of_value(m, form, j))) : 0;
    __syncthreads();
}

// y = D^power y, with the length 1 and a largest element that is real. The squares are added by Kahan's method, since
// the errors of many equal ones would not cancel.
__device__ __noinline__ inline void normalize(const Row *rows, int power, Line<Wide> y, int n)
{
    int exponent = NO_EXPONENT, top = 0;
    for (int i = 0; i < n; i++)
        exponent = max(exponent, exponent_of(y[i]) + power * rows[i].scale);
    double squares = 0, excess = 0, largest = 0;
    for (int i = 0; i < n; i++) {
        const double square = squared(y[i] = times_power(y[i], power * rows[i].scale - exponent));
        const double term = square - excess, sum = squares + term;
        excess = (sum - squares) - term;
        squares = sum;
        top = square > largest ? i : top;
        largest = fmax(largest, square);
    }
    const Wide factor = (1 / sqrt(largest * squares)) * conjugate(y[top]);
    assign(y, n, [&](int i) { return factor * y[i]; });
    y[top].im = 0;
}

// One vector of the output V.
template <class T> struct Eigenvector {
    const Member<T> &m;
    mat V;
    mat_side side;
    Range columns;

    __device__ bool is_pair() const { return columns.hi - columns.lo == 2; }

    __device__ Wide stored(int i) const
    {
        const wide first = wide_at(V, m.rows[i].source, columns.lo);
        return {first.re, is_pair() ? wide_at(V, m.rows[i].source, columns.lo + 1).re : first.im};
    }

    __device__ void store() const
    {
        for (int i = 0; i < m.n; i++) {
            const Wide y = m.y[i];
            set_wide(V, m.rows[i].source, columns.lo, {y.re, y.im});
            if (is_pair())
                set_wide(V, m.rows[i].source, columns.lo + 1, {y.im, 0});
        }
    }

    __device__ Wide from_basis(int i) const { return dot(m.Z.row(i), false, m.x, m.n); } // of Z x

    __device__ void to_basis() const // x = Z^H y
    {
        for (int i = 0; i < m.n; i++)
            m.x[i] = dot(m.Z.column(i), true, m.y, m.n);
    }

    __device__ void find(Form form) const
    {
        const Wide value = value_times_power(m.rows[columns.lo].value[form], m.exponent);
        ShiftedSystem<T> system(m, side, value, fmax(DBL_EPSILON / 2 * abs1(value), DBL_MIN));
        system.find_eigenvector(columns.lo, is_pair());
        for (int i = 0; i < m.n; i++)
            m.y[i] = from_basis(i);
        normalize(m.rows, side == LEFT ? -1 : 1, m.y, m.n);
        store();
    }
};

// Calls visit(vector) for each that is wanted.
template <class T, class Visit>
__device__ void for_own_vectors(const Member<T> &m, const batch (&vectors)[2], dim number, Form form, Visit visit)
{
#pragma unroll 1
    for (int side = LEFT; side <= RIGHT; side++)
        FOR_THREADS (j, 0, vectors[side].count * vectors[side].shape.m > 0 ? m.n : 0)
            if (const Range columns = rows_of_value(m, form, j); columns.lo == j)
                visit(Eigenvector<T>{m, member_in(vectors[side], number), mat_side(side), columns});
}
} // namespace geev
#endif
