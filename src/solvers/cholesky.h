/* Hermitian positive definite and triangular problems. placement.h says what all solvers have in common.
 * These work on the lower triangle: for A = U^H U, pass adjoint(A). */
#ifndef GABBRO_SRC_SOLVERS_CHOLESKY_H
#define GABBRO_SRC_SOLVERS_CHOLESKY_H
#include "src/solvers/placement.h"

/* A = L L^H. The info is the order of the first leading minor that is not positive definite. */
dim solve_potrf(scope *s, mat A, mat info);
/* The same for a host matrix, in the caller's device matrix dA. Both get the factor. */
dim solve_potrf_through(scope *s, mat A, mat dA);
/* B = inv(L L^H) B */
dim solve_potrs(scope *s, mat L, mat B);
/* Both steps. If the info is not 0, B stays as it is. */
dim solve_posv(scope *s, mat A, mat B);

/* L = inv(L L^H), and T = inv(T). The info is the position of a zero on the diagonal. */
dim solve_potri(scope *s, mat L);
dim solve_trtri(scope *s, mat_part uplo, mat_diag diag, mat T);
/* L = L^H L */
dim solve_lauum(scope *s, mat L);
#endif
