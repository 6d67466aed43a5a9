/* Copies, element-wise operations, row swaps and norms. The last view is written, and empty views are fine. */
#ifndef GABBRO_OPS_AUXILIARY_AUXILIARY_H
#define GABBRO_OPS_AUXILIARY_AUXILIARY_H
#include "core/block_cyclic.h"
#include "core/partition.h"
#include "core/task.h"

#include <math.h>

/* Between any two memories. The views have one type and one orientation. */
void dev_copy(queue *q, mat from, mat to);

/* Within one device, in any orientation. */

/* to = from, in one part. */
void dev_assign(queue *q, mat_part part, mat from, mat to);
/* The same, from one precision to the other or from real to complex. Sets `overflow`, which is 1 x 1 or empty, to 1 if
 * a value is out of range. */
void dev_convert(queue *q, mat_part part, mat from, mat overflow, mat to);
/* Columns of doubles. Each may be empty, which stands for ones. */
typedef struct {
    mat rows, cols;
    bool divides; /* by `cols`, except where one is 0. Not in a transposed view */
} weights;
/* to = diag(rows) from diag(cols), in one orientation and either precision. */
void dev_weigh(queue *q, mat_part part, weights by, mat from, mat to);
/* to = from in a triangle whose diagonal starts at the row `first_row`, and 0 elsewhere. Both have one orientation. */
void dev_expand_triangle(queue *q, mat_part uplo, mat_diag diag, dim first_row, mat from, mat to);
/* The same as dev_assign, with the order of from's rows and of its columns reversed. */
void dev_reverse(queue *q, mat_part part, mat from, mat to);
/* Between some rows of `whole`, in a part of it, and the matrix of those rows alone. Both have one orientation. */
void dev_pack_rows(queue *q, mat_part part, local_rows rows, mat whole, mat packed);
void dev_unpack_rows(queue *q, local_rows rows, mat packed, mat whole);
void dev_fill(queue *q, mat_part part, scalar off_diagonal, scalar on_diagonal, mat A);
void dev_clear(queue *q, mat column); /* of any type, such as an info */
void dev_scale(queue *q, mat_part part, double factor, mat A);
/* Rounds both parts of each element to a multiple of the step, which is a power of two. */
void dev_round(queue *q, double step, mat A);
/* B = alpha A + beta B */
void dev_add(queue *q, scalar alpha, mat A, scalar beta, mat B);
/* A = A' for a square A, or in a strict triangle of it alone. */
void dev_reflect(queue *q, mat_symmetry symmetry, mat_part part, mat A);

/* What a QR panel does with a column that has cancelled to less than its own rounding errors, or than those of 1.
 * Dropping it is backward stable in a matrix whose largest element is near 1, but loses its small values. Reflecting it
 * can make nearly parallel reflectors, whose errors add up. */
typedef enum { REFLECT_NOISE, DROP_NOISE } noise_policy;

typedef enum { FORWARD, BACKWARD } swap_order;
/* For each i in `steps`, swaps rows i and pivots(i) - 1. */
void dev_swap_rows(queue *q, mat pivots, span steps, swap_order order, mat A);

/* The same, forwards, for the swaps of an elimination: each is with a row that is not above it. */
void dev_swap_rows_down(queue *q, mat pivots, span steps, mat A);
/* A long sequence of swaps is faster as a permutation, which is first traced and then gathered. `offsets` is a
 * TYPE_PIVOT column that says how far below each row its new contents are; zeros move nothing. This puts the swaps
 * `steps`, in this order, before those that the offsets already stand for. */
void dev_trace_rows(queue *q, mat pivots, span steps, swap_order order, mat offsets);
/* to(i, :) = from(i + offsets(i), :). Both have one orientation. */
void dev_gather_rows(queue *q, mat offsets, mat from, mat to);

typedef enum { NORM_ONE, NORM_TWO, NORM_MAX } vector_norm;
/* The norm of a vector, from those of its two halves. A NaN is never lost. */
HOST_DEVICE static inline double joined_norm(vector_norm norm, double a, double b)
{
    if (norm == NORM_ONE || isnan(a) || isnan(b))
        return a + b;
    return norm == NORM_TWO ? hypot(a, b) : fmax(a, b);
}
/* One double for each column of A. Unless the part is FULL, A is Hermitian and stored in that triangle. */
void dev_column_norms(queue *q, vector_norm norm, mat_part part, mat A, mat norms);
#endif
