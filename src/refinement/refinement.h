/* Mixed-precision iterative refinement. These solvers factor in single precision, and refine the solution until its
 * backward error is that of double precision. They leave A and B alone, and return the number of corrections, or
 * else why they gave up. */
#ifndef GABBRO_SRC_REFINEMENT_REFINEMENT_H
#define GABBRO_SRC_REFINEMENT_REFINEMENT_H
#include "ops/ops.h"

/* As in LAPACK's `iter`. */
enum { BEYOND_SINGLE_RANGE = -2, SINGLE_FACTORS_FAILED = -3, NOT_CONVERGED = -31 };
enum { MAX_CORRECTIONS = 30 };

typedef enum {
    PLAIN_REFINEMENT,
    WITH_GMRES,  /* which also scales the system into range. Only for real types */
    HALF_UPDATES /* the same, with the factorization's large products in FP16 */
} refinement_method;

/* All but LU take A's lower triangle, and no pivots. */
typedef enum { BY_LU, BY_CHOLESKY, BY_LDL } square_factorization;

/* `factors` has A's orientation. */
dim refine_square(queue *q, refinement_method method, square_factorization by, mat A, mat B, mat factors, mat pivots,
                  mat X);
/* For a tall A. */
dim refine_least_squares(queue *q, mat A, mat B, mat X);

static inline mat_type single_type(mat_type type) { return is_complex(type) ? TYPE_C : TYPE_S; }

/* The backward error at which refinement stops, for sums of n terms. It is LAPACK's. */
static inline double refinement_tolerance(dim n) { return 0x1p-53 * sqrt((double)n); }

/* A residual's own rounding errors can exceed that, so two errors in a row that come near it will do too. */
static inline bool has_converged(double previous_error, double error, dim n)
{
    const double near = 4 * refinement_tolerance(n);
    return error <= refinement_tolerance(n) || (previous_error <= near && error <= near);
}
#endif
