// Balancing makes eigenvalues more accurate, but undoing it can magnify the errors in a vector until it is no
// eigenvector of A at all. So its residual is checked. A bad one is mended with the Schur form of the unscaled matrix,
// and keeps its balanced value.
#ifndef GABBRO_MAGMABLAS_BATCHED_GEEV_RESIDUALS_CUH
#define GABBRO_MAGMABLAS_BATCHED_GEEV_RESIDUALS_CUH
#include "magmablas/batched/geev/vectors.cuh"

namespace geev {
// B = P^T A P 2^exponent has its largest element near 1. The unscaled T is then the Schur form of B 2^top.
struct ResidualCheck {
    int exponent;
    double norm, tolerance;
};

// Sets B.
template <class T> __device__ ResidualCheck prepare_check(const Member<T> &m)
{
    int largest = NO_EXPONENT;
    FOR_LANES (i, 0, m.n)
        for (int j = 0; j < m.n; j++)
            largest = max(largest, exponent_of(permuted_element(m, i, j)));
    for (int apart = WARP / 2; apart > 0; apart /= 2)
        largest = max(largest, from_partner(largest, apart));
    load(m, m.B, [&](int, int) { return -largest; });
    const double size = norm<WARP>(m.B.column(0), m.n * m.n);
    return {-largest, size, (8 + sqrt(double(m.n))) * power_of_two(-m.digits()) * size};
}

// Leaves the residual in x, and returns its norm.
template <class T> __device__ double residual_of_y(const Eigenvector<T> &v, const ResidualCheck &check)
{
    const Member<T> &m = v.m;
    const Wide value = value_times_power(m.rows[v.columns.lo].value[BALANCED], check.exponent);
    const bool is_left = v.side == LEFT;
    double squares = 0;
    for (int i = 0; i < m.n; i++) {
        const Wide product = dot(is_left ? m.B.column(i) : m.B.row(i), is_left, m.y, m.n);
        squares += squared(m.x[i] = product - conjugate_if(is_left, value) * m.y[i]);
    }
    return sqrt(squares);
}

// x = inv(T - value I) x, or with the adjoint on the left side, where x is first multiplied by `factor`.
template <class T> __device__ void solve(const Eigenvector<T> &v, mat_side side, double least_pivot, double factor)
{
    const Member<T> &m = v.m;
    assign(m.x, m.n, [&](int i) { return factor * m.x[i]; });
    const Wide value = value_times_power(m.rows[v.columns.lo].value[BALANCED], m.exponent);
    ShiftedSystem<T>(m, side, value, least_pivot).substitute(m.n, m.n);
}

// y = v - inv(B - value I) r, for the stored vector v and its residual r. The correction is small along the directions
// whose pivots are below the least.
template <class T> __device__ void refine(const Eigenvector<T> &v, const ResidualCheck &check, double least_pivot)
{
    const Member<T> &m = v.m;
    for (int i = 0; i < m.n; i++)
        m.y[i] = v.stored(i);
    residual_of_y(v, check);
    assign(m.y, m.n, [&](int i) { return m.x[i]; });
    v.to_basis();
    solve(v, v.side, least_pivot, power_of_two(m.top()));
    for (int i = 0; i < m.n; i++)
        m.y[i] = v.stored(i) - v.from_basis(i);
}

// It also solves with the adjoint, or it would miss the least residual of an ill-conditioned eigenvalue. The vector is
// perturbed first, since a bad one can be exactly orthogonal to the good one.
template <class T> __device__ void iterate_inversely(const Eigenvector<T> &v, double least_pivot)
{
    const Member<T> &m = v.m;
    for (int i = 0; i < m.n; i++)
        m.y[i] = v.stored(i) + widened(0x1p-18 * ((i + 1) * (v.columns.lo + 38) % 127 - 63.5));
    v.to_basis();
    solve(v, v.side == LEFT ? RIGHT : LEFT, least_pivot, least_pivot);
    solve(v, v.side, least_pivot, least_pivot);
    for (int i = 0; i < m.n; i++)
        m.y[i] = v.from_basis(i);
}

// In a graded matrix, many vectors have small residuals for a tiny eigenvalue, and the balanced one is usually close to
// the true one. So refinement tries the smallest corrections first, and inverse iteration comes last. Returns false if
// the value is so wrong that no vector suits it.
template <class T> __device__ bool mend(const Eigenvector<T> &v, const ResidualCheck &check)
{
    constexpr int REFINEMENTS = 4;
    const Member<T> &m = v.m;
    double best = m.rows[v.columns.lo].residual[v.side];
    for (int step = 1; step <= REFINEMENTS + 1 && !(best <= check.tolerance); step++) {
        const bool is_last = step > REFINEMENTS;
        const double least_pivot =
            check.norm * power_of_two(m.top() - m.digits() * min(step, REFINEMENTS) / REFINEMENTS);
        if (is_last)
            iterate_inversely(v, least_pivot);
        else
            refine(v, check, least_pivot);
        normalize(m.rows, 0, m.y, m.n);
        const double residual = residual_of_y(v, check);
        if (residual <= check.tolerance || (is_last && residual < best)) {
            v.store();
            best = residual;
        }
    }
    return best <= 4 * check.tolerance;
}
} // namespace geev
#endif
