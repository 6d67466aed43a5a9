/* BLAS on lists of host matrices. Each member goes to the routine for one matrix, on the host's queue. */
#ifndef GABBRO_INTERFACES_MAGMA_BLAS_HOST_BATCHED_H
#define GABBRO_INTERFACES_MAGMA_BLAS_HOST_BATCHED_H
#include "interfaces/magma/blas/blas.h"

void api_each_lacpy(call *c, magma_uplo_t uplo, dim m, dim n, const void *a, dim lda, const void *b, dim ldb,
                    dim count);
void api_each_gemm(call *c, magma_trans_t trans_a, magma_trans_t trans_b, dim m, dim n, dim k, scalar alpha,
                   const void *a, dim lda, const void *b, dim ldb, scalar beta, const void *out, dim ldc, dim count);
void api_each_hemm(call *c, magma_side_t side, magma_uplo_t uplo, dim m, dim n, scalar alpha, const void *a, dim lda,
                   const void *b, dim ldb, scalar beta, const void *out, dim ldc, dim count);
void api_each_herk(call *c, magma_uplo_t uplo, magma_trans_t trans, dim n, dim k, double alpha, const void *a, dim lda,
                   double beta, const void *out, dim ldc, dim count);
void api_each_her2k(call *c, magma_uplo_t uplo, magma_trans_t trans, dim n, dim k, scalar alpha, const void *a, dim lda,
                    const void *b, dim ldb, double beta, const void *out, dim ldc, dim count);
void api_each_triangular(call *c, triangular_operation *apply, magma_side_t side, magma_uplo_t uplo,
                         magma_trans_t trans, magma_diag_t diag, dim m, dim n, scalar alpha, const void *a, dim lda,
                         const void *b, dim ldb, dim count);
#endif
