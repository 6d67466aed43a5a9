/* Back substitution with T - lambda I, for a crew at each eigenvector. No unknown stays above 2^20, and no pivot is
 * below 2^-400, so nothing overflows. */
#ifndef GABBRO_STEPS_SHIFTED_SOLVE_H
#define GABBRO_STEPS_SHIFTED_SOLVE_H
#include "control/ops/schur.h"
#include "control/steps/wide.h"

/* The block of T's diagonal that holds the row i. */
BY_CREW span schur_block(mat T, dim i)
{
    const bool is_real = T.type == TYPE_S || T.type == TYPE_D;
    return span_of(i - (is_real && i > 0 && wide_at(T, i, i - 1).re != 0),
                   i + 1 + (is_real && i + 1 < T.n && wide_at(T, i + 1, i).re != 0));
}

typedef struct {
    span own;   /* the eigenvalue's block */
    wide value; /* of a pair, the one above the axis */
    double least_pivot;
} shift;

BY_CREW shift shift_of(mat T, span own)
{
    shift s = {own, wide_at(T, own.lo, own.lo)};
    if (span_len(own) == 2)
        s.value.im = sqrt(wide_size(wide_at(T, own.lo, own.lo + 1))) * sqrt(wide_size(wide_at(T, own.lo + 1, own.lo)));
    s.least_pivot = fmax((T.type == TYPE_S || T.type == TYPE_C ? 0x1p-24 : 0x1p-53) * wide_size(s.value), 0x1p-400);
    return s;
}

BY_CREW wide shifted_at(mat T, const shift *s, dim i, dim j)
{
    return wide_less(wide_at(T, i, j), s->value, wide_of(i == j, 0));
}

BY_CREW wide as_pivot(const shift *s, wide x) { return wide_size(x) < s->least_pivot ? wide_of(s->least_pivot, 0) : x; }

/* With complete pivoting. */
BY_CREW void solve_pair(mat T, const shift *s, dim top, wide *x)
{
    int i = 0, j = 0;
    for (int k = 1; k < 4; k++)
        if (wide_size(shifted_at(T, s, top + k % 2, top + k / 2)) > wide_size(shifted_at(T, s, top + i, top + j)))
            i = k % 2, j = k / 2;
    const wide first = as_pivot(s, shifted_at(T, s, top + i, top + j)), beside = shifted_at(T, s, top + i, top + !j);
    const wide multiplier = wide_quotient(shifted_at(T, s, top + !i, top + j), first), leading = x[i];
    const wide second = as_pivot(s, wide_less(shifted_at(T, s, top + !i, top + !j), multiplier, beside));
    x[!j] = wide_quotient(wide_less(x[!i], multiplier, leading), second);
    x[j] = wide_quotient(wide_less(leading, beside, x[!j]), first);
}

/* x starts at the block's first row. */
BY_CREW void solve_diagonal_block(mat T, const shift *s, span block, wide *x)
{
    if (block.lo != s->own.lo && span_len(block) == 2) {
        solve_pair(T, s, block.lo, x);
    } else if (block.lo != s->own.lo) {
        x[0] = wide_quotient(x[0], as_pivot(s, shifted_at(T, s, block.lo, block.lo)));
    } else if (span_len(block) == 2) {
        const double above = wide_at(T, block.lo, block.lo + 1).re, larger = fmax(fabs(above), s->value.im);
        x[0] = wide_of(above / larger, 0);
        x[1] = wide_of(0, s->value.im / larger);
    } else {
        x[0] = wide_of(1, 0);
    }
}

BY_CREW wide vector_at(mat X, span own, dim i)
{
    return span_len(own) == 1 ? wide_at(X, i, own.lo) : wide_of(wide_at(X, i, own.lo).re, wide_at(X, i, own.lo + 1).re);
}

BY_CREW void set_vector(mat X, span own, dim i, wide x)
{
    set_wide(X, i, own.lo, x);
    if (span_len(own) == 2)
        set_wide(X, i, own.lo + 1, wide_of(x.im, 0));
}

/* Returns the exponent by which it has scaled these rows. */
BY_CREW int substitute_rows(mat T, const shift *s, span rows, mat X)
{
    wide x[MOST_SHIFTED_ROWS] = {{0, 0}};
    int scaled_by = 0;
    for (dim i = rows.lo; i < rows.hi; i++)
        x[i - rows.lo] = vector_at(X, s->own, i);
    for (span block = span_of(rows.hi, rows.hi); block.lo > rows.lo;) {
        block = schur_block(T, block.lo - 1);
        solve_diagonal_block(T, s, block, x + (block.lo - rows.lo));
        const double size = fmax(wide_size(x[block.lo - rows.lo]), wide_size(x[block.hi - 1 - rows.lo]));
        if (size > 0x1p20) {
            scaled_by -= ilogb(size);
            for (dim i = rows.lo; i < rows.hi; i++)
                x[i - rows.lo] = wide_shifted(x[i - rows.lo], -ilogb(size));
        }
        for (dim j = block.lo; j < block.hi; j++)
            for (dim i = rows.lo; i < block.lo; i++)
                x[i - rows.lo] = wide_less(x[i - rows.lo], wide_at(T, i, j), x[j - rows.lo]);
    }
    for (dim i = rows.lo; i < rows.hi; i++)
        set_vector(X, s->own, i, x[i - rows.lo]);
    return scaled_by;
}

BY_CREW void solve_shifted(const shifted_args *p, dim later)
{
    const span own = schur_block(p->T, p->rows.lo + later), rows = span_of(p->rows.lo, dim_min(p->rows.hi, own.hi));
    if (own.lo != p->rows.lo + later)
        return;
    const shift s = shift_of(p->T, own);
    const int exponent = (int)crew_sum(leads_crew() ? substitute_rows(p->T, &s, rows, p->X) : 0);
    FOR_OWN (i, span_of(0, exponent ? own.hi : 0))
        if (i < rows.lo || i >= rows.hi)
            set_vector(p->X, own, i, wide_shifted(vector_at(p->X, own, i), exponent));
}
#endif
