/* Whether a matrix is graded: whether its rows or columns differ so much in size that Jacobi's methods find its small
 * values more accurately than divide and conquer can, whose errors are relative to the largest value. */
#ifndef GABBRO_SRC_SOLVERS_GRADING_H
#define GABBRO_SRC_SOLVERS_GRADING_H
#include "core/batch.h"
#include "ops/ops.h"

/* NVIDIA's routines that can find small values. With no vectors, we are as accurate as its gesvd. */
typedef enum { NO_RIVAL, RIVAL_SYEVJ, RIVAL_GESVDJ, RIVAL_GESVD } rival_method;
typedef enum { IN_ITS_PRECISION, IN_DOUBLE, AT_NVIDIA } accurate_path;

typedef struct {
    accurate_path path;
    double largest; /* element, nearly */
} grading;

/* How to be as accurate as the rival in every member. The members lie a stride apart, and for syevj they are Hermitian
 * and stored in the lower triangle. This waits for q, and a NaN or an infinity fails the scope. */
grading find_grading(queue *q, rival_method rival, batch A);
#endif
