/* The nonsymmetric eigenproblem, and the Hessenberg form. placement.h says what all solvers have in common. If a solver
 * rejects a NaN or an infinity, it fills its outputs with NaN. */
#ifndef GABBRO_SRC_SOLVERS_NONSYMMETRIC_H
#define GABBRO_SRC_SOLVERS_NONSYMMETRIC_H
#include "src/solvers/placement.h"

/* The eigenvalues, and the left and right vectors unless VL or VR is empty, in LAPACK's forms. A stays as it is. The
 * values are a row. In the real types it has their real parts, and in the complex ones `imaginary_parts` is empty. A
 * positive info means that only the values after that position were found; all other outputs are then NaN. If the
 * caller has another library, the call is declined instead. */
dim solve_geev(scope *s, mat A, mat values, mat imaginary_parts, mat VL, mat VR);
/* The same for the Schur form A = Z T Z^H. T overwrites A, and Z may be empty. */
dim solve_gees(scope *s, mat A, mat values, mat imaginary_parts, mat Z);

/* These two are for the LAPACK layer, and take host memory. Where the QR iteration fails, they decline the call. */

/* The rows `scale`, `norm` and those of the reciprocal condition numbers are real, and the last two may be empty. */
typedef struct {
    bool may_permute, may_scale;
    mat A, values, imaginary_parts, VL, VR;
    mat scale, norm, of_values, of_vectors;
    span active; /* an output */
} expert_eigenproblem;
/* As LAPACK's geevx, but the scale factors are our own. It also declines if they or the balanced matrix overflow. */
void solve_geevx(scope *s, expert_eigenproblem *p);

typedef struct {
    span active;
    bool wants_form, multiplies; /* Z is multiplied by the Schur vectors, or else set to them */
    mat H, values, imaginary_parts, Z;
} hessenberg_eigenproblem;
/* As LAPACK's hseqr. It ignores what is below the subdiagonal, and outside `active` what is on it. Z may be empty. */
void solve_hseqr(scope *s, const hessenberg_eigenproblem *p);

/* A = Q H Q^H, in LAPACK's form, for a matrix that is triangular outside `active`. `tau` is a row of n - 1. */
dim solve_gehrd(scope *s, span active, mat A, mat tau);
/* A = Q */
dim solve_unghr(scope *s, span active, mat A, mat tau);
#endif
