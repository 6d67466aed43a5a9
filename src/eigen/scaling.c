#include "src/eigen/scaling.h"

#include <stdlib.h>

mat norms_alloc(queue *q, dim n) { return scope_alloc(q->scope, q->device, n + 1, 1, TYPE_D); }

int largest_exponent(queue *q, mat norms, const char *name, mat_part part, mat A)
{
    const mat of_all = rows_of(norms, span_of(0, 1)), of_columns = rows_of(norms, span_of(1, A.n + 1));
    double largest = 0;
    dev_column_norms(q, NORM_MAX, part, A, of_columns);
    dev_column_norms(q, NORM_MAX, FULL, of_columns, of_all);
    dev_copy(q, of_all, mat_view(&largest, 1, 1, 1, TYPE_D, HOST));
    queue_sync(q);
    if (!isfinite(largest))
        scope_keep(q->scope, failure(MAGMA_ERR_NAN, "%s holds %s", name, isnan(largest) ? "a NaN" : "an infinity"));
    return isfinite(largest) && largest > 0 ? ilogb(largest) : 0;
}

void scale_by_power(queue *q, mat_part part, int exponent, mat A)
{
    const int first = abs(exponent) > 100 ? exponent / 2 : 0; /* the whole power might not fit the type */
    if (first != 0)
        dev_scale(q, part, ldexp(1, first), A);
    if (exponent != 0)
        dev_scale(q, part, ldexp(1, exponent - first), A);
}

void make_diagonal_real(queue *q, mat A)
{
    if (is_complex(A.type))
        dev_fill(q, FULL, 0, 0, imaginary_parts(diagonal(A)));
}
