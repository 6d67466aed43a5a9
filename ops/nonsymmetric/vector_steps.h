/* The passes over finished eigenvectors, with a warp for each. */
#ifndef GABBRO_OPS_NONSYMMETRIC_VECTOR_STEPS_H
#define GABBRO_OPS_NONSYMMETRIC_VECTOR_STEPS_H
#include "ops/nonsymmetric/shifted_solve.h"

BY_WARP int exponent_of_row(const vectors_args *p, dim i)
{
    return (p->side == LEFT ? -1 : 1) * entry_or_zero(p->exponents, i);
}

/* The squares are added by Kahan's method, since the errors of many equal ones would not cancel. */
BY_WARP void normalize_vector(const vectors_args *p, dim j)
{
    const mat V = p->V;
    const span own = columns_of_vector(V, p->values, j), rows = span_of(0, V.m);
    if (own.lo != j)
        return;
    double highest = NO_EXPONENT, squares = 0, excess = 0;
    FOR_OWN (i, rows) {
        const double size = largest_part_of(vector_at(V, own, i));
        highest = size > 0 && size <= DBL_MAX ? fmax(highest, (double)(ilogb(size) + exponent_of_row(p, i))) : highest;
    }
    const int shift = -(int)lanes_max(highest);
    pivot_candidate top = pivot_candidate_of(0, 0);
    FOR_OWN (i, rows) {
        const wide y = wide_shifted(vector_at(V, own, i), shift + exponent_of_row(p, i));
        const double square = y.re * y.re + y.im * y.im, term = square - excess, sum = squares + term;
        excess = (sum - squares) - term;
        squares = sum;
        top = stronger(top, pivot_candidate_of(square, i));
    }
    top = best_in_lanes(top);
    const wide largest = wide_shifted(vector_at(V, own, top.index), shift + exponent_of_row(p, top.index));
    const wide negated_factor = wide_over(wide_conj(largest), -sqrt(top.size * lanes_sum(squares)));
    sync_lanes();
    FOR_OWN (i, rows) {
        const wide y =
            wide_less(wide_of(0, 0), negated_factor, wide_shifted(vector_at(V, own, i), shift + exponent_of_row(p, i)));
        set_vector(V, own, i, wide_of(y.re, i == top.index ? 0 : y.im));
    }
}

BY_WARP void subtract_multiple(const vectors_args *p, dim j)
{
    const span own = columns_of_vector(p->V, p->values, j);
    const wide value = wide_shifted(wide_at(p->values, j, 0), p->exponent);
    FOR_OWN (i, span_of(0, own.lo == j ? p->V.m : 0))
        set_vector(
            p->R, own, i,
            wide_less(vector_at(p->R, own, i), p->side == LEFT ? wide_conj(value) : value, vector_at(p->V, own, i)));
}
#endif
