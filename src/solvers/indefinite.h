/* Hermitian and symmetric indefinite systems. placement.h says what all solvers have in common.
 * With an empty B, they only factor. The info is the position of the first zero pivot. */
#ifndef GABBRO_SRC_SOLVERS_INDEFINITE_H
#define GABBRO_SRC_SOLVERS_INDEFINITE_H
#include "src/solvers/placement.h"

/* As LAPACK's hesv or sysv, with `ipiv` a column in host memory. */
dim solve_hesv(scope *s, mat_symmetry symmetry, mat_part uplo, mat A, mat ipiv, mat B);

/* A = L D L^H with no pivoting, in the lower triangle. For the upper one, pass adjoint(A). */
dim solve_hesv_nopiv(scope *s, mat A, mat B);
/* B = inv(A) B, from those factors on a device. */
dim solve_hetrs_nopiv(scope *s, mat factors, mat B);
#endif
