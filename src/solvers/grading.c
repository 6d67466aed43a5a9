#include "src/solvers/grading.h"

#include "ops/batched/line_sizes.h"
#include "ops/scaling/scaling.h"
#include "src/common/tuning.h"

#include <float.h>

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

/* The grading at which we are as accurate as NVIDIA in the smallest value, as measured. Our error there grows with the
 * ratio, and NVIDIA's with the order. */
static double harmless_ratio(rival_method rival, dim order)
{
    return fmax(64, (rival == RIVAL_GESVDJ ? 8 : rival == RIVAL_GESVD ? 1 : 2) * (double)order);
}

/* Whether a size is below the member's largest by more than the ratio. */
static bool is_graded(mat_part part, mat shape, const double *sizes, double largest, double ratio)
{
    const dim order = dim_min(shape.m, shape.n);
    const double *second = sizes + shape.n;
    if (part == LOWER)
        return has_small_diagonal(sizes, second, order, largest, ratio);
    return lacks_large_lines(sizes, shape.n, order, largest / ratio) ||
           lacks_large_lines(second, shape.m, order, largest / ratio);
}

/* Double precision gains nine digits on single. */
grading find_grading(queue *q, rival_method rival, batch A)
{
    const mat_part part = rival == RIVAL_SYEVJ ? LOWER : FULL;
    const double ratio = harmless_ratio(rival, dim_min(A.shape.m, A.shape.n));
    const double ratio_in_double = is_single(A.shape.type) ? ratio * FLT_EPSILON / DBL_EPSILON : ratio;
    scope *s = q->scope;
    const dim m = A.shape.m, n = A.shape.n;
    const mat sizes = scope_alloc(s, q->device, n + m, A.count, TYPE_D),
              on_host = scope_alloc(s, HOST, n + m, A.count, TYPE_D);
    const bool together = factors_together(q, A.shape, A.count);
    if (together)
        dev_batch_line_sizes(q, part, A, sizes);
    for (dim i = 0; i < A.count && !together && scope_ok(s); i++)
        measure(q, part, member_of(A, i), cols_of(sizes, span_of(i, i + 1)));
    dev_copy(q, sizes, on_host);
    queue_sync(q);

    grading found = {0};
    for (dim i = 0; i < A.count && scope_ok(s); i++) {
        const double *columns = mat_address(on_host, 0, i);
        double largest = 0;
        for (dim j = 0; j < n; j++)
            largest = joined_norm(NORM_MAX, largest, columns[j]);
        if (!isfinite(largest))
            scope_keep(s, failure(MAGMA_ERR_NAN, "the matrix is not finite"));
        found.largest = fmax(found.largest, largest);
        if (found.path != AT_NVIDIA && is_graded(part, A.shape, columns, largest, ratio))
            found.path = is_graded(part, A.shape, columns, largest, ratio_in_double) ? AT_NVIDIA : IN_DOUBLE;
    }
    return found;
}
