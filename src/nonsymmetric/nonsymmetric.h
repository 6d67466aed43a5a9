/* Nonsymmetric eigenproblems. Matrices are on the queue's device, and eigenvalues on the host, as values.h describes.
 * An info is LAPACK's: only the values after that position were found. */
#ifndef GABBRO_SRC_NONSYMMETRIC_NONSYMMETRIC_H
#define GABBRO_SRC_NONSYMMETRIC_NONSYMMETRIC_H
#include "ops/ops.h"

/* LAPACK's Hessenberg form, of a matrix that is triangular outside `active`. `tau` is a row of n - 1. A NaN or an
 * infinity fails the call before anything is written. */
void gehrd(queue *q, span active, mat A, mat tau);
/* The same with no look at A, whose largest exponent must be safe. */
void gehrd_in_range(queue *q, span active, mat A, mat tau);
/* Overwrites that form with its Q. */
void unghr(queue *q, span active, mat A, mat tau);

/* Overwrites a Hessenberg matrix with its Schur form, or else destroys it. It must have zeros below the subdiagonal,
 * and be scaled by scale_for_qr_iteration, which returns the exponent of its factor. Z is empty, or is multiplied by
 * the Schur vectors. The result is an info. */
dim qr_iteration(queue *q, bool wants_form, mat H, mat Z, mat values);
int scale_for_qr_iteration(queue *q, mat H);

/* The results below are in the workspace of the call, and in the forms of ops/nonsymmetric/nonsymmetric.h. They have
 * matrices only if the info is 0. A is only read, and a NaN or an infinity in it fails the call. */

typedef struct {
    mat values, vectors[2];
    dim info;
} eigensystem;
/* `wanted` is by side. */
eigensystem geev(queue *q, mat A, const bool wanted[2]);

/* The same, with what it has seen of the balanced matrix B = inv(D) A D. */
typedef struct {
    eigensystem system;
    mat T;       /* B's Schur form, if that or any vectors are wanted. It may have overflowed */
    mat scales;  /* D's diagonal, as a real column on the host. It may have overflowed or underflowed */
    double norm; /* B's 1-norm */
} balanced_eigensystem;
balanced_eigensystem geevx(queue *q, mat A, bool may_scale, bool wants_form, const bool wanted[2]);
/* The reciprocal condition numbers of B's values and vectors, in two real rows on the host. Either may be empty. */
void estimate_conditions(queue *q, const balanced_eigensystem *found, mat of_values, mat of_vectors);

/* A = Z T Z^H */
typedef struct {
    mat values, T, Z;
    dim info;
} schur_decomposition;
schur_decomposition gees(queue *q, mat A);
/* The same for a Hessenberg matrix, which must have zeros below the subdiagonal. Each value stays in its own diagonal
 * block, of those between the zeros on the subdiagonal. */
schur_decomposition hseqr(queue *q, bool wants_form, mat H);
#endif
