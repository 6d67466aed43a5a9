/* The nonsymmetric eigenproblem, and the Hessenberg form. placement.h says what all solvers have in common. If a solver
 * rejects a NaN or an infinity, it fills its outputs with NaN. */
#ifndef GABBRO_SRC_SOLVERS_NONSYMMETRIC_H
#define GABBRO_SRC_SOLVERS_NONSYMMETRIC_H
#include "src/solvers/placement.h"

/* The eigenvalues, and the left and right vectors unless VL or VR is empty, in LAPACK's forms. A stays as it is. The
 * values are a row. In the real types it has their real parts, and in the complex ones `imaginary_parts` is empty. A
 * positive info means that only the values after that position were found; all other outputs are then NaN. */
dim solve_geev(scope *s, mat A, mat values, mat imaginary_parts, mat VL, mat VR);
/* The same for the Schur form A = Z T Z^H. T overwrites A, and Z may be empty. */
dim solve_gees(scope *s, mat A, mat values, mat imaginary_parts, mat Z);

/* A = Q H Q^H, in LAPACK's form, for a matrix that is triangular outside `active`. `tau` is a row of n - 1. */
dim solve_gehrd(scope *s, span active, mat A, mat tau);
/* A = Q */
dim solve_unghr(scope *s, span active, mat A, mat tau);
#endif
