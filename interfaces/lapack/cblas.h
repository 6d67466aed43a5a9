/* Turns a call of CBLAS into one of BLAS. */
#ifndef GABBRO_INTERFACES_LAPACK_CBLAS_H
#define GABBRO_INTERFACES_LAPACK_CBLAS_H
#include "core/element.h"
#include "interfaces/lapack/routine.h"

enum { CBLAS_ROW_MAJOR = 101, CBLAS_COLUMN_MAJOR };

/* BLAS's letter for an option, or one that no routine takes. */
char letter_for_option(lapack_parameter parameter, int option);

/* Rows in order are the transpose's columns, so this gives the transposed job. That may keep its alpha in `spare`. */
void transpose_job(lapack_job *job, typed_scalar *spare);
#endif
