/* Estimates of the rounding errors in a Schur form, by which back substitution tells a repeated eigenvalue from two
 * that are only small. A graded matrix can have accurate eigenvalues far below a roundoff of its norm, so the error of
 * each is measured, as its distance from the Rayleigh quotient of its Schur vector. */
#include "src/common/scaling.h"
#include "src/nonsymmetric/schur.h"

#include <stdlib.h>

/* One measurement can be small by chance, so it is taken this many times over. */
enum { MARGIN = 256 };

/* What the QR iteration may leave in an element of T, as a part of the largest one. */
static double relative_noise(mat T) { return (16 + 2 * sqrt((double)T.n)) * roundoff_of(T.type); }

/* A projection on a slanted line, which keeps close values close, and separates real ones and imaginary ones alike. */
static double projection(scalar x) { return creal(x) + 0.618 * cimag(x); }

static int compare_projections(const void *first, const void *second)
{
    const double a = projection(*(const scalar *)first), b = projection(*(const scalar *)second);
    return (a > b) - (a < b);
}

bool has_close_values(queue *q, mat T, mat values)
{
    const double distance = 2 * relative_noise(T) * largest_in(q, norms_alloc(q, T.n), FULL, T);
    scalar *sorted = scope_alloc(q->scope, HOST, values.m, 1, TYPE_Z).data;
    if (!scope_ok(q->scope))
        return false;
    for (dim j = 0; j < values.m; j++)
        sorted[j] = value_at(values, j);
    qsort(sorted, values.m, sizeof *sorted, compare_projections);
    for (dim j = 0; j < values.m; j++)
        for (dim i = j - 1; i >= 0 && projection(sorted[j] - sorted[i]) <= 2 * distance; i--)
            if (abs1(sorted[j] - sorted[i]) <= distance)
                return true;
    return false;
}

static double largest_measure(mat measures, span rows, int column)
{
    double largest = 0;
    for (dim i = rows.lo; i < rows.hi; i++)
        largest = fmax(largest, creal(mat_get(measures, i, column)));
    return largest;
}

void estimate_noise(block_form P, mat measures, const schur_form *F)
{
    const double relative = relative_noise(F->T);
    FOR_EACH_BLOCK (k, P, span_of(0, P.A.n)) {
        /* The errors of many like terms add up, and can pass the usual level. */
        const double measured = 2 * largest_measure(measures, k, ERROR_IN_BLOCK);
        const double in_rows = fmax(measured, relative * largest_measure(measures, k, LARGEST_IN_ROW)),
                     in_columns = fmax(measured, relative * largest_measure(measures, k, LARGEST_IN_COLUMN)),
                     in_block = fmax(measured, relative * largest_measure(measures, k, LARGEST_IN_BLOCK));
        FOR_EACH_VECTOR (own, rows_of(F->values, k)) {
            const span rows = {k.lo + own.lo, k.lo + own.hi};
            for (dim i = rows.lo; i < rows.hi; i++) {
                mat_set(F->noise, i, ROW_NOISE, in_rows);
                mat_set(F->noise, i, COLUMN_NOISE, in_columns);
                mat_set(F->noise, i, VALUE_NOISE,
                        fmin(in_block, MARGIN * largest_measure(measures, rows, ERROR_IN_PAIR)));
            }
        }
    }
}
