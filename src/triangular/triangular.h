/* Copies, inverses and products of triangular matrices. They run wholly on the device, with no CPU panel. */
#ifndef GABBRO_SRC_TRIANGULAR_TRIANGULAR_H
#define GABBRO_SRC_TRIANGULAR_TRIANGULAR_H
#include "ops/ops.h"

/* The position, from 1, of the first zero on T's diagonal; 0 if there is none. Waits for q. */
dim zero_on_diagonal(queue *q, mat T);

/* Copies the leading triangle of `from` that fits `to`, and clears the other triangle of `to`. */
void copy_triangle(queue *q, mat_part uplo, mat from, mat to);

/* Writes out, in the top left of `workspace`, the Hermitian matrix whose lower triangle is A's, and returns that. */
mat whole_hermitian(queue *q, mat workspace, mat A);

/* For trtri and lauum. It is the caller's, so that all allocation can come before the first write. */
typedef struct {
    mat columns, rows; /* a block of each, as long as T's */
} triangular_workspace;
triangular_workspace triangular_alloc(queue *q, mat T);

/* T = inv(T). Returns 0, or the position of a zero on the diagonal, and then leaves T as it was. */
dim trtri(queue *q, mat_part uplo, mat_diag diag, triangular_workspace work, mat T);

/* Overwrites the lower triangle L with that of L^H L. */
void lauum(queue *q, triangular_workspace work, mat L);
#endif
