/* Turns ScaLAPACK's arguments into a job. Whatever we do not take is left to ScaLAPACK, which also reports bad ones. */
#ifndef GABBRO_INTERFACES_SCALAPACK_DESCRIPTORS_H
#define GABBRO_INTERFACES_SCALAPACK_DESCRIPTORS_H
#include "interfaces/scalapack/library/job.h"

/* The four arguments that pass a submatrix. Rows and columns count from 1. */
typedef struct {
    void *data;
    const int *row, *col, *descriptor;
} submatrix;

grid_job job_for(grid_operation operation, mat_type type, submatrix A);
void set_operand(grid_job *job, int operand, intent use, mat_part part, distributed X);
void refuse_unless(grid_job *job, bool holds, refusal otherwise);
/* The ranks take a job only if they have the same values. All the functions below see to that for theirs. */
void must_be_alike(grid_job *job, dim value);

scalar scalar_argument(grid_job *job, scalar value);
/* The position of a Fortran option among the upper-case letters. */
int letter_argument(grid_job *job, const char *given, const char *letters);
mat_part triangle_option(grid_job *job, const char *uplo);
mat_diag diagonal_option(grid_job *job, const char *diag);

distributed distributed_argument(grid_job *job, submatrix A, dim m, dim n);
/* One with square blocks, that starts with a whole one. */
distributed square_blocked_argument(grid_job *job, submatrix A, dim m, dim n);

typedef enum { AS_STORED, AS_TRANSPOSE, AS_ADJOINT } transposition; /* in the order of the letters NTC */
distributed transformed(transposition op, distributed X);
/* The view of a Hermitian matrix, or of its Cholesky factor, whose lower triangle is the stored one. */
distributed as_lower_triangle(mat_part uplo, distributed X);

/* How many of the whole matrix's rows, or columns, the rank holds ahead of the submatrix's. */
dim held_ahead(axis a, const int *first);
#endif
