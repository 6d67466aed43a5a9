/* Mixed-precision solvers of A X = B on a device, as LAPACK's dsgesv. placement.h says what all solvers have in common.
 * Each tries refinement, and then falls back on double precision, which overwrites A with its factors. */
#ifndef GABBRO_SRC_SOLVERS_REFINEMENT_H
#define GABBRO_SRC_SOLVERS_REFINEMENT_H
#include "src/refinement/refinement.h"
#include "src/solvers/placement.h"

typedef struct {
    dim info; /* of the fallback */
    dim iter; /* the number of corrections, or why refinement gave up; 0 after an error */
} refinement_result;

/* `work` is device memory for n * n elements in single precision, or NULL for the solver to take its own. */

/* `pivots` is on the device, and `pivots_on_host` gets a copy. */
refinement_result solve_refined_gesv(scope *s, refinement_method method, mat A, mat pivots, mat pivots_on_host, mat B,
                                     mat X, void *work);
/* From the lower triangle. */
refinement_result solve_refined_posv(scope *s, refinement_method method, mat A, mat B, mat X, void *work);
/* Likewise, for an indefinite A. Only the fallback pivots. */
refinement_result solve_refined_hesv(scope *s, mat A, mat B, mat X, void *work);
/* For a tall A. */
refinement_result solve_refined_gels(scope *s, mat A, mat B, mat X);
#endif
