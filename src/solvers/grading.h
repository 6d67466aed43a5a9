/* Whether a matrix is graded: whether its rows or columns differ so much in size that Jacobi's methods find its small
 * values more accurately than divide and conquer can, whose errors are relative to the largest value. */
#ifndef GABBRO_SRC_SOLVERS_GRADING_H
#define GABBRO_SRC_SOLVERS_GRADING_H
#include "core/batch.h"
#include "ops/ops.h"

typedef struct {
    bool is_graded; /* in any member */
    double largest; /* element, nearly */
} grading;

/* The members lie a stride apart, and are Hermitian if the part is LOWER. They are graded where a size is below the
 * largest by more than the ratio. This waits for q, and a NaN or an infinity fails the scope. */
grading find_grading(queue *q, mat_part part, double ratio, batch A);
#endif
