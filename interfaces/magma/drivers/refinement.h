/* The mixed-precision solvers' arguments. Each function returns LAPACK's non-negative info. */
#ifndef GABBRO_INTERFACES_MAGMA_DRIVERS_REFINEMENT_H
#define GABBRO_INTERFACES_MAGMA_DRIVERS_REFINEMENT_H
#include "interfaces/call/arguments.h"
#include "src/refinement/refinement.h"

dim api_refined_gesv(call *c, refinement_method method, magma_trans_t trans, dim n, dim nrhs, void *a, dim lda,
                     magma_int_t *ipiv, magma_int_t *device_ipiv, const void *b, dim ldb, void *x, dim ldx,
                     void *single_work, magma_int_t *iter);
dim api_refined_posv(call *c, refinement_method method, magma_uplo_t uplo, dim n, dim nrhs, void *a, dim lda,
                     const void *b, dim ldb, void *x, dim ldx, magma_int_t *iter);
/* For the routines that take work arrays, which refine plainly. */
dim api_refined_hermitian(call *c, square_factorization by, magma_uplo_t uplo, dim n, dim nrhs, void *a, dim lda,
                          const void *b, dim ldb, void *x, dim ldx, void *single_work, magma_int_t *iter);
dim api_refined_gels(call *c, dim m, dim n, dim nrhs, void *a, dim lda, const void *b, dim ldb, void *x, dim ldx,
                     magma_int_t *iter);
dim api_getrf_in_fp16(call *c, dim m, dim n, void *a, dim lda, magma_int_t *ipiv);
#endif
