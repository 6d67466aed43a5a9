// Back substitution with T - lambda I, as in LAPACK's trevc, by one thread. The vector is scaled down before a division
// would take an unknown past 2^8, so nothing overflows.
#ifndef GABBRO_MAGMABLAS_BATCHED_GEEV_SUBSTITUTION_CUH
#define GABBRO_MAGMABLAS_BATCHED_GEEV_SUBSTITUTION_CUH
#include "magmablas/batched/geev/member.cuh"

namespace geev {
// The sum of a[i] x[i], in which a may be conjugated.
template <class T> __device__ __noinline__ Wide dot(Line<T> a, bool conjugated, Line<Wide> x, int length)
{
    Wide sum = {};
#pragma unroll CHUNK
    for (int i = 0; i < length; i++)
        if constexpr (IS_COMPLEX<T>)
            sum = multiply_add(conjugate_if(conjugated, a[i]), x[i], sum);
        else
            sum = sum + a[i] * x[i];
    return sum;
}

// The system with T - shift I on the right side, and with its adjoint on the left. That is a Schur form again once its
// rows and columns are reversed, and the indices here count in that order.
template <class T> struct ShiftedSystem {
    static constexpr int NO_VALUE = -1;

    int n;
    bool is_left;
    T *corner;
    int row_step, col_step;
    Line<Row> rows;
    Line<Wide> x;
    Wide shift;
    double least_pivot;
    int own = NO_VALUE; // the row whose eigenvalue is the shift

    __device__ ShiftedSystem(const Member<T> &m, mat_side side, Wide value, double least)
        : n(m.n), is_left(side == LEFT), corner(&m.H(index(0), index(0))), row_step(is_left ? -m.H.ld : 1),
          col_step(is_left ? -1 : m.H.ld), rows{m.rows + index(0), is_left ? -1 : 1}, x{&m.x[index(0)],
                                                                                        is_left ? -m.x.step : m.x.step},
          shift(conjugate_if(is_left, value)), least_pivot(least)
    {
    }

    __device__ int index(int i) const { return is_left ? n - 1 - i : i; }
    __device__ Line<T> row(int i) const { return {corner + i * row_step, col_step}; }
    __device__ Wide at(int i, int j) const
    {
        return widened(conjugate_if(is_left, row(i)[j])) - (i == j ? shift : Wide{});
    }

    // Whether the row i says 0 x = 0, but for rounding errors. Their quotient would make two vectors nearly parallel.
    __device__ bool is_all_noise(int i, double divisor, double numerator) const
    {
        return own != NO_VALUE && divisor <= rows[i].value_noise + rows[own].value_noise &&
               numerator <= fmin(rows[i].block_noise, rows[own].block_noise);
    }

    __device__ Wide as_pivot(Wide divisor) const
    {
        return abs1(divisor) < least_pivot ? widened(least_pivot) : divisor;
    }

    __device__ void divide(int i, Wide divisor) const
    {
        const double size = abs1(x[i]);
        if (is_all_noise(i, abs1(divisor), size)) {
            x[i] = {};
            return;
        }
        divisor = as_pivot(divisor);
        if (0x1p-7 * size > abs1(divisor)) {
            const int exponent = normal_exponent(abs1(divisor)) - normal_exponent(size);
            const double half = power_of_two(exponent / 2), rest = power_of_two(exponent - exponent / 2);
            assign(x, n, [&](int k) { return rest * (half * x[k]); });
        }
        x[i] = quotient(x[i], divisor);
    }

    // With complete pivoting.
    __device__ void solve_pair(int top) const
    {
        int i = top, j = top;
        for (int k = 1; k < 4; k++)
            if (abs1(at(top + k % 2, top + k / 2)) > abs1(at(i, j)))
                i = top + k % 2, j = top + k / 2;
        const int other_i = 2 * top + 1 - i, other_j = 2 * top + 1 - j;
        const Wide beside = at(i, other_j), multiplier = quotient(at(other_i, j), as_pivot(at(i, j)));
        x[other_i] = x[other_i] - multiplier * x[i];
        divide(other_i, at(other_i, other_j) - multiplier * beside);
        x[i] = x[i] - beside * x[other_i];
        divide(i, at(i, j));
        const Wide of_pivot = x[i], of_other = x[other_i];
        x[j] = of_pivot;
        x[other_j] = of_other;
    }

    // Finds the unknowns above `known`, where x has the right-hand side. It is 0 from `length` on. All threads go
    // through all rows, so that those of a warp read the same elements of T.
    __device__ __noinline__ void substitute(int known, int length) const
    {
        for (int end = n, top = 0; end > 0; end = top) {
            top = end - 1 - (end > 1 && !is_zero(row(end - 1)[end - 2]));
            if (end > known)
                continue;
            for (int i = top; i < end; i++)
                x[i] = x[i] - dot(row(i).from(end), is_left, x.from(end), length - end);
            if (end - top == 2)
                solve_pair(top);
            else
                divide(top, at(top, top));
        }
    }

    // The eigenvector of a pair's block. If that is a multiple of I but for noise, any vector will do, and the one
    // chosen is orthogonal to its conjugate.
    __device__ void start_pair(int top) const
    {
        const Wide a = at(top, top), b = at(top, top + 1), c = at(top + 1, top), d = at(top + 1, top + 1);
        const bool is_scalar = is_all_noise(top, 2 * fabs(shift.im), abs1(b + c) + abs1(a - d));
        const bool by_first_row = abs1(b) >= abs1(c);
        const Wide larger = as_pivot(by_first_row ? b : c);
        x[top] = is_scalar || by_first_row ? widened(1.0) : -quotient(d, larger);
        x[top + 1] = is_scalar      ? Wide{0, copysign(1.0, b.re) * copysign(1.0, shift.im)}
                     : by_first_row ? -quotient(a, larger)
                                    : widened(1.0);
    }

    // x = the eigenvector of the value in T's row j, which is the first of its rows.
    __device__ void find_eigenvector(int j, bool is_pair)
    {
        own = min(index(j), index(j + is_pair));
        for (int i = 0; i < n; i++)
            x[i] = widened(double(i == own));
        if (is_pair)
            start_pair(own);
        substitute(own, own + 1 + is_pair);
    }
};
} // namespace geev
#endif
