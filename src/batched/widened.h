/* Eigenproblems of single precision, solved in double. That is more accurate than any method in single precision,
 * Jacobi's on a graded matrix included, unless the grading spans nearly all of a double's digits. */
#ifndef GABBRO_SRC_BATCHED_WIDENED_H
#define GABBRO_SRC_BATCHED_WIDENED_H
#include "ops/batched/batched.h"
#include "ops/ops.h"

/* As heevd_batched, for matrices and columns of values that lie side by side in one array each. */
void heevd_batched_in_double(queue *q, bool with_vectors, batch A, batch values, mat info);
#endif
