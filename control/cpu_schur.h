/* The CPU's share of a nonsymmetric eigenproblem, on host memory and in the forms of dev_schur.h. The matrices must be
 * finite, or LAPACK would exit. */
#ifndef GABBRO_CPU_SCHUR_H
#define GABBRO_CPU_SCHUR_H
#include "control/dev.h"

/* A is triangular outside `active`, once it is permuted and scaled as `scales` says, in LAPACK's form. */
typedef struct {
    span active;
    mat scales;
} balancing;
balancing cpu_balance(scope *s, mat A);

/* Overwrites the Hessenberg matrix H with T, and multiplies Z by the Schur vectors. If Z is empty, H is destroyed.
 * `values` is a complex column, or else the real and the imaginary parts. Returns LAPACK's info. */
dim cpu_schur(scope *s, span active, mat work, mat H, mat Z, mat values);
mat cpu_schur_workspace(scope *s, dim n, mat_type type);

/* Undoes the balancing of some eigenvectors. Each then gets the length 1, and its largest element real. */
void cpu_finish_vectors(scope *s, mat_side side, balancing b, mat values, mat V);

static inline bool starts_pair(mat values, dim j)
{
    const void *imaginary = values.n == 2 ? mat_address(values, j, 1) : NULL;
    return imaginary && (values.type == TYPE_S ? *(const float *)imaginary : *(const double *)imaginary) > 0;
}
#endif
