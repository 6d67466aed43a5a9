/* Level 3 BLAS on host matrices, which go to the devices in slabs or else stay on the CPU.
 * placement.h says what all solvers have in common. */
#ifndef GABBRO_SRC_SOLVERS_BLAS_H
#define GABBRO_SRC_SOLVERS_BLAS_H
#include "src/solvers/placement.h"

/* These take the arguments of dev_gemm, dev_herk and dev_trsm. */
dim solve_gemm(scope *s, scalar alpha, mat A, mat B, scalar beta, mat C);
dim solve_herk(scope *s, mat_part uplo, double alpha, mat A, double beta, mat C);
dim solve_trsm(scope *s, mat_side side, mat_part uplo, mat_diag diag, scalar alpha, mat T, mat B);
/* As solve_trsm with an alpha of 1. The info is the position of a zero on T's diagonal, and then B stays as it is. */
dim solve_trtrs(scope *s, mat_part uplo, mat_diag diag, mat T, mat B);

/* These take one device, and no slabs. They read all their operands, even if alpha is 0. */

/* C = alpha A B + beta C, or alpha B A + beta C, for the Hermitian or symmetric matrix with A's lower triangle. */
dim solve_hemm(scope *s, mat_symmetry symmetry, mat_side side, scalar alpha, mat A, mat B, scalar beta, mat C);
/* As dev_rank_2k, or if B is empty, as dev_rank_k. */
dim solve_rank_update(scope *s, mat_symmetry symmetry, mat_part uplo, scalar alpha, mat A, mat B, scalar beta, mat C);
/* As dev_trmm. */
dim solve_trmm(scope *s, mat_side side, mat_part uplo, mat_diag diag, scalar alpha, mat T, mat B);
#endif
