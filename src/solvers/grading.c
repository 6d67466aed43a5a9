#include "src/solvers/grading.h"

#include "ops/scaling/scaling.h"

/* A matrix has `order` values. So it may have any number of small lines, if that many others are large. */
static bool lacks_large_lines(const double *sizes, dim lines, dim order, double least)
{
    dim large = 0, small = 0;
    for (dim i = 0; i < lines && large < order; i++) {
        large += sizes[i] >= least;
        small += 0 < sizes[i] && sizes[i] < least;
    }
    return small > 0 && large < order;
}

/* A diagonal element may be small by chance. In D A D its column is small too, by the square root. */
static bool has_small_diagonal(const double *columns, const double *diagonal, dim n, double largest, double ratio)
{
    for (dim i = 0; i < n; i++)
        if (columns[i] > 0 && columns[i] < largest / sqrt(ratio) && fabs(diagonal[i]) < largest / ratio)
            return true;
    return false;
}

/* The sizes of the columns, and then those of the rows or the diagonal. */
static void measure(queue *q, mat_part part, mat A, mat sizes)
{
    const mat first = rows_of(sizes, span_of(0, A.n)), second = rows_of(sizes, span_of(A.n, sizes.m));
    if (part == FULL) {
        dev_column_sizes(q, FULL, A, first);
        dev_column_sizes(q, FULL, transposed(A), second);
    } else {
        dev_column_norms(q, NORM_MAX, part, A, first);
        dev_convert(q, FULL, real_parts(diagonal(A)), (mat){0}, mat_view(second.data, 1, A.n, 1, TYPE_D, q->device));
    }
}

grading find_grading(queue *q, mat_part part, double ratio, batch A)
{
    scope *s = q->scope;
    const dim m = A.shape.m, n = A.shape.n;
    const mat sizes = scope_alloc(s, q->device, n + m, A.count, TYPE_D),
              on_host = scope_alloc(s, HOST, n + m, A.count, TYPE_D);
    for (dim i = 0; i < A.count && scope_ok(s); i++)
        measure(q, part, member_of(A, i), cols_of(sizes, span_of(i, i + 1)));
    dev_copy(q, sizes, on_host);
    queue_sync(q);

    grading found = {0};
    for (dim i = 0; i < A.count && scope_ok(s); i++) {
        const double *columns = mat_address(on_host, 0, i), *second = columns + n;
        double largest = 0;
        for (dim j = 0; j < n; j++)
            largest = joined_norm(NORM_MAX, largest, columns[j]);
        if (!isfinite(largest))
            scope_keep(s, failure(MAGMA_ERR_NAN, "the matrix is not finite"));
        found.largest = fmax(found.largest, largest);
        found.is_graded |= part == FULL ? lacks_large_lines(columns, n, dim_min(m, n), largest / ratio) ||
                                              lacks_large_lines(second, m, dim_min(m, n), largest / ratio)
                                        : has_small_diagonal(columns, second, n, largest, ratio);
    }
    return found;
}
