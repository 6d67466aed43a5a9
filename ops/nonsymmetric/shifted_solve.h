/* Back substitution with T - lambda I, as in LAPACK's trevc, with a warp for each vector. The vector is scaled down
 * before a division would take an unknown past 2^8, so nothing overflows. */
#ifndef GABBRO_OPS_NONSYMMETRIC_SHIFTED_SOLVE_H
#define GABBRO_OPS_NONSYMMETRIC_SHIFTED_SOLVE_H
#include "ops/common/wide.h"
#include "ops/nonsymmetric/args.h"

BY_WARP bool has_real_type(mat T) { return T.type == TYPE_S || T.type == TYPE_D; }

/* The block of T's diagonal that holds the row i. Whatever T holds, it has one or two rows, all inside `rows`. */
BY_WARP span schur_block(mat T, span rows, dim i)
{
    if (has_real_type(T) && i > rows.lo && wide_at(T, i, i - 1).re != 0)
        return span_of(i - 1, i + 1);
    return span_of(i, i + 1 + (has_real_type(T) && i + 1 < rows.hi && wide_at(T, i + 1, i).re != 0));
}

typedef struct {
    span columns; /* of X */
    wide value;   /* of a pair, the one above the axis */
    double least_pivot;
    bool is_eigenvalue; /* of T's block in those columns */
} shift;

BY_WARP shift eigenvalue_at(mat T, dim j)
{
    const span own = schur_block(T, span_of(0, T.n), j);
    shift s = {own, wide_at(T, own.lo, own.lo), 0, true};
    if (span_len(own) == 2)
        s.value.im = sqrt(wide_size(wide_at(T, own.lo, own.lo + 1))) * sqrt(wide_size(wide_at(T, own.lo + 1, own.lo)));
    s.least_pivot = fmax((T.type == TYPE_S || T.type == TYPE_C ? 0x1p-24 : 0x1p-53) * wide_size(s.value), DBL_MIN);
    return s;
}

/* The columns of X that hold the vector of the value j in a TYPE_Z column. */
BY_WARP span columns_of_vector(mat X, mat values, dim j)
{
    const double side = has_real_type(X) ? wide_at(values, j, 0).im : 0;
    return span_of(j - (side < 0), j + 1 + (side > 0 && j + 1 < X.n));
}

BY_WARP shift given_shift(const shifted_args *p, dim j)
{
    const shift s = {columns_of_vector(p->X, p->shifts, j), wide_at(p->shifts, j, 0), p->least_pivot, false};
    return s;
}

BY_WARP wide shifted_at(mat T, const shift *s, dim i, dim j)
{
    return wide_less(wide_at(T, i, j), s->value, wide_of(i == j, 0));
}

/* Whether the row i says 0 x = 0, but for rounding errors. Their quotient would make two vectors nearly parallel. */
BY_WARP bool is_all_noise(const shifted_args *p, const shift *s, dim i, double divisor, double numerator)
{
    if (!s->is_eigenvalue)
        return false;
    const dim j = s->columns.lo;
    return divisor <= wide_at(p->noise, i, VALUE_NOISE).re + wide_at(p->noise, j, VALUE_NOISE).re &&
           numerator <= fmin(wide_at(p->noise, i, ROW_NOISE).re, wide_at(p->noise, j, COLUMN_NOISE).re);
}

/* Some rows of a vector, and the power of two by which they have been scaled. */
typedef struct {
    span rows;
    int exponent;
    wide x[MOST_SHIFTED_ROWS];
} segment;

BY_WARP wide *unknown(segment *v, dim i) { return &v->x[i - v->rows.lo]; }

BY_WARP wide as_pivot(const shift *s, wide x) { return wide_size(x) < s->least_pivot ? wide_of(s->least_pivot, 0) : x; }

BY_WARP void divide_row(const shifted_args *p, const shift *s, dim i, wide divisor, segment *v)
{
    const double size = wide_size(*unknown(v, i));
    if (is_all_noise(p, s, i, wide_size(divisor), size)) {
        *unknown(v, i) = wide_of(0, 0);
        return;
    }
    divisor = as_pivot(s, divisor);
    if (0x1p-7 * size > wide_size(divisor) && size <= DBL_MAX) {
        const int exponent = ilogb(wide_size(divisor)) - ilogb(size);
        v->exponent += exponent;
        for (dim k = v->rows.lo; k < v->rows.hi; k++)
            *unknown(v, k) = wide_shifted(*unknown(v, k), exponent);
    }
    *unknown(v, i) = wide_quotient(*unknown(v, i), divisor);
}

/* With complete pivoting. */
BY_WARP void solve_pair(const shifted_args *p, const shift *s, dim top, segment *v)
{
    const mat T = p->T;
    int i = 0, j = 0;
    for (int k = 1; k < 4; k++)
        if (wide_size(shifted_at(T, s, top + k % 2, top + k / 2)) > wide_size(shifted_at(T, s, top + i, top + j)))
            i = k % 2, j = k / 2;
    const wide first = shifted_at(T, s, top + i, top + j), beside = shifted_at(T, s, top + i, top + !j);
    const wide multiplier = wide_quotient(shifted_at(T, s, top + !i, top + j), as_pivot(s, first));
    wide *x = unknown(v, top);
    x[!i] = wide_less(x[!i], multiplier, x[i]);
    divide_row(p, s, top + !i, wide_less(shifted_at(T, s, top + !i, top + !j), multiplier, beside), v);
    x[i] = wide_less(x[i], beside, x[!i]);
    divide_row(p, s, top + i, first, v);
    const wide of_pivot = x[i], of_other = x[!i];
    x[j] = of_pivot;
    x[!j] = of_other;
}

/* The eigenvector of a block of order 2. If the block is a multiple of I but for noise, any vector will do, and the one
 * chosen is orthogonal to its conjugate. */
BY_WARP void start_pair(const shifted_args *p, const shift *s, wide *x)
{
    const dim top = s->columns.lo;
    const double above = wide_at(p->T, top, top + 1).re, below = wide_at(p->T, top + 1, top).re;
    const double larger = fmax(fabs(above), s->value.im);
    const bool is_scalar = is_all_noise(p, s, top, 2 * s->value.im, fabs(above + below));
    x[0] = wide_of(is_scalar ? copysign(1.0, above) : above / larger, 0);
    x[1] = wide_of(0, is_scalar ? 1 : s->value.im / larger);
}

BY_WARP void solve_diagonal_block(const shifted_args *p, const shift *s, span block, segment *v)
{
    const bool is_own = s->is_eigenvalue && block.lo == s->columns.lo;
    if (is_own && span_len(block) == 2)
        start_pair(p, s, unknown(v, block.lo));
    else if (is_own)
        *unknown(v, block.lo) = wide_of(1, 0);
    else if (span_len(block) == 2)
        solve_pair(p, s, block.lo, v);
    else
        divide_row(p, s, block.lo, shifted_at(p->T, s, block.lo, block.lo), v);
}

BY_WARP wide vector_at(mat X, span own, dim i)
{
    return span_len(own) == 1 ? wide_at(X, i, own.lo) : wide_of(wide_at(X, i, own.lo).re, wide_at(X, i, own.lo + 1).re);
}

BY_WARP void set_vector(mat X, span own, dim i, wide x)
{
    set_wide(X, i, own.lo, x);
    if (span_len(own) == 2)
        set_wide(X, i, own.lo + 1, wide_of(x.im, 0));
}

/* Returns the exponent by which it has scaled these rows. */
BY_WARP int substitute_rows(const shifted_args *p, const shift *s, span rows)
{
    segment v = {rows, 0, {{0, 0}}};
    for (dim i = rows.lo; i < rows.hi; i++)
        *unknown(&v, i) = vector_at(p->X, s->columns, i);
    for (span block = span_of(rows.hi, rows.hi); block.lo > rows.lo;) {
        block = schur_block(p->T, span_of(rows.lo, block.lo), block.lo - 1);
        solve_diagonal_block(p, s, block, &v);
        for (dim j = block.lo; j < block.hi; j++)
            for (dim i = rows.lo; i < block.lo; i++)
                v.x[i - rows.lo] = wide_less(v.x[i - rows.lo], wide_at(p->T, i, j), v.x[j - rows.lo]);
    }
    for (dim i = rows.lo; i < rows.hi; i++)
        set_vector(p->X, s->columns, i, *unknown(&v, i));
    return v.exponent;
}

BY_WARP void solve_shifted(const shifted_args *p, dim number)
{
    const dim j = shifted_columns(p).lo + number;
    const shift s = p->shifts.m > 0 ? given_shift(p, j) : eigenvalue_at(p->T, j);
    if (s.columns.lo != j)
        return;
    const dim length = s.is_eigenvalue ? s.columns.hi : p->T.n;
    const span rows = span_of(p->rows.lo, dim_min(p->rows.hi, length));
    const int exponent = (int)lanes_sum(is_first_lane() ? substitute_rows(p, &s, rows) : 0);
    FOR_OWN (i, span_of(0, exponent ? length : 0))
        if (i < rows.lo || i >= rows.hi)
            set_vector(p->X, s.columns, i, wide_shifted(vector_at(p->X, s.columns, i), exponent));
}
#endif
