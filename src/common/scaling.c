/* Norms and overflow-safe scaling of a whole matrix: the counterparts of LAPACK's lange, lanhe and lascl. */
#include "src/common/scaling.h"

#include <float.h>
#include <stdlib.h>

mat norms_alloc(queue *q, dim n) { return scope_alloc(q->scope, q->device, n + 1, 1, TYPE_D); }

double norm_of_norms(queue *q, mat norms, vector_norm outer, vector_norm inner, mat_part part, mat A)
{
    const mat of_all = rows_of(norms, span_of(0, 1)), of_columns = rows_of(norms, span_of(1, A.n + 1));
    double norm = 0;
    dev_column_norms(q, inner, part, A, of_columns);
    dev_column_norms(q, outer, FULL, of_columns, of_all);
    dev_copy(q, of_all, mat_view(&norm, 1, 1, 1, TYPE_D, HOST));
    queue_sync(q);
    return norm;
}

double largest_in(queue *q, mat norms, mat_part part, mat A)
{
    const mat of_all = rows_of(norms, span_of(0, 1)), of_columns = rows_of(norms, span_of(1, A.n + 1));
    double largest = 0;
    dev_column_sizes(q, part, A, of_columns);
    dev_column_sizes(q, FULL, of_columns, of_all);
    dev_copy(q, of_all, mat_view(&largest, 1, 1, 1, TYPE_D, HOST));
    queue_sync(q);
    return largest;
}

static void require_finite(queue *q, const char *name, double largest)
{
    if (!isfinite(largest))
        scope_keep(q->scope, failure(MAGMA_ERR_NAN, "%s holds %s", name, isnan(largest) ? "a NaN" : "an infinity"));
}

int largest_exponent(queue *q, mat norms, const char *name, mat_part part, mat A)
{
    const double largest = largest_in(q, norms, part, A);
    require_finite(q, name, largest);
    return isfinite(largest) && largest > 0 ? ilogb(largest) : 0;
}

int safe_shift(queue *q, scaling_policy policy, const char *name, mat_part part, mat A)
{
    const mat of_columns = sizes_alloc(q->scope, q->device, policy, A.n);
    const mat of_all = scope_alloc(q->scope, q->device, of_columns.n, 1, TYPE_D);
    double sizes[HAS_TINY_PART + 1] = {0};
    dev_column_sizes(q, part, A, of_columns);
    dev_column_sizes(q, FULL, of_columns, of_all);
    dev_copy(q, of_all, mat_view(sizes, of_all.m, 1, of_all.m, TYPE_D, HOST));
    queue_sync(q);
    require_finite(q, name, sizes[LARGEST_PART]);
    return column_shift(is_single(A.type), mat_view(sizes, 1, of_all.m, 1, TYPE_D, HOST), 0);
}

void scale_by_power(queue *q, mat_part part, int exponent, mat A)
{
    const int first = abs(exponent) > 100 ? exponent / 2 : 0; /* the whole power might not fit the type */
    if (first != 0)
        dev_scale(q, part, ldexp(1, first), A);
    if (exponent != 0)
        dev_scale(q, part, ldexp(1, exponent - first), A);
}

/* Takes a ratio that is out of range in steps, all in one direction, so that only the result can overflow. */
void scale_by_ratio(queue *q, mat_part part, double from, double to, mat A)
{
    int from_exponent = 0, to_exponent = 0;
    const bool ordinary = isfinite(from) && isfinite(to) && to != 0;
    const double fraction = ordinary ? frexp(to, &to_exponent) / frexp(from, &from_exponent) : to / from;
    const int largest = (is_single(A.type) ? FLT_MAX_EXP : DBL_MAX_EXP) - 4;
    int exponent = to_exponent - from_exponent;
    for (const int step = exponent < 0 ? -largest : largest; abs(exponent) > largest + 1; exponent -= step)
        dev_scale(q, part, ldexp(1, step), A);
    const double rest = ldexp(fraction, exponent);
    dev_scale(q, part, is_single(A.type) ? (float)rest : rest, A); /* every back end then rounds as LAPACK does */
}

void make_diagonal_real(queue *q, mat A)
{
    if (is_complex(A.type))
        dev_fill(q, FULL, 0, 0, imaginary_parts(diagonal(A)));
}
