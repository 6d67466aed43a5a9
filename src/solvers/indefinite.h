/* Hermitian and symmetric indefinite systems. placement.h says what all solvers have in common.
 * With an empty B, they only factor. The info is the position of the first zero pivot. */
#ifndef GABBRO_SRC_SOLVERS_INDEFINITE_H
#define GABBRO_SRC_SOLVERS_INDEFINITE_H
#include "src/solvers/placement.h"

/* As LAPACK's hesv or sysv, with `ipiv` a column in host memory. */
dim solve_hesv(scope *s, mat_symmetry symmetry, mat_part uplo, mat A, mat ipiv, mat B);

/* As LAPACK's hetrs or sytrs, for factors on a device. It never waits. */
dim solve_hetrs(scope *s, mat_symmetry symmetry, mat_part uplo, mat factors, mat ipiv, mat B);

/* A = L D L' with no pivoting, in the lower triangle. For the upper one, pass the reflected view. */
dim solve_hesv_nopiv(scope *s, mat_symmetry symmetry, mat A, mat B);
/* B = inv(A) B, from those factors on a device. */
dim solve_hetrs_nopiv(scope *s, mat_symmetry symmetry, mat factors, mat B);

/* The factorization of hetrf_aasen in indefinite.h, in the lower triangle of a host matrix. */
dim solve_hetrf_aasen(scope *s, dim nb, mat A, mat ipiv);

/* As dev_count_inertia, on the caller's queue, with `ipiv` in either memory. */
dim solve_inertia(scope *s, mat factors, mat ipiv, mat counts);

/* What LINPACK's sidi derives from real factors in host memory. It leaves out the results that are empty. */
typedef struct {
    mat determinant; /* as in ops/pivoting/cpu.h */
    mat inertia;     /* a TYPE_PIVOT column */
    mat inverse;     /* the factors themselves */
} sidi_results;
dim solve_sidi(scope *s, mat_part uplo, mat factors, mat ipiv, sidi_results wanted);
#endif
