/* What the CPU derives from the factors of a real L D L^T, with `ipiv` in LAPACK's form. */
#ifndef GABBRO_OPS_PIVOTING_CPU_H
#define GABBRO_OPS_PIVOTING_CPU_H
#include "core/task.h"

/* The determinant is det(0) 10^det(1), where the first is 0, or has a size from 1 to below 10. D is in the lower
 * triangle. */
void cpu_sytrf_determinant(scope *s, mat A, mat ipiv, mat det);

/* LAPACK's sytri. `work` has 2 n doubles. Returns 0, or the position of a zero in D, and then leaves A as it was. */
dim cpu_sytri(scope *s, mat_part uplo, mat ipiv, mat work, mat A);
#endif
