/* The steps of the QR iteration that the host's LAPACK does, on host memory and in the forms of
 * ops/nonsymmetric/nonsymmetric.h. `values` is a complex column, or else the real and the imaginary parts. The matrices
 * must be finite. */
#ifndef GABBRO_OPS_NONSYMMETRIC_CPU_H
#define GABBRO_OPS_NONSYMMETRIC_CPU_H
#include "ops/auxiliary/auxiliary.h"

/* Overwrites the Hessenberg matrix H with its Schur form, or else destroys it. Multiplies Z, which is empty or of H's
 * size, by the Schur vectors. Returns LAPACK's info. */
dim cpu_schur(scope *s, bool wants_form, mat H, mat Z, mat values);

/* Aggressive early deflation, by LAPACK's laqr3, in the window of all rows of H but the first: H = Z^H H Z, where Z
 * starts as I. The last values are those that have deflated, and those before them are good shifts, in descending order
 * of size. If none has deflated, H and Z are of no use. */
typedef struct {
    dim deflated, shifts;
} deflation;
deflation cpu_deflate(scope *s, mat work, mat H, mat Z, mat values);
mat cpu_deflation_workspace(scope *s, dim n, mat_type type);
#endif
