/* The arguments of the BLAS and auxiliary routines, for all precisions at once. */
#ifndef GABBRO_INTERFACES_MAGMA_BLAS_BLAS_H
#define GABBRO_INTERFACES_MAGMA_BLAS_BLAS_H
#include "interfaces/call/arguments.h"
#include "ops/level12/level12.h"
#include "ops/ops.h"

typedef void triangular_operation(queue *q, mat_side side, mat_part uplo, mat_diag diag, scalar alpha, mat T, mat B);

void api_gemm(call *c, blas_provider provider, magma_trans_t trans_a, magma_trans_t trans_b, dim m, dim n, dim k,
              scalar alpha, const void *a, dim lda, const void *b, dim ldb, scalar beta, void *out, dim ldc);
void api_rank_k(call *c, blas_provider provider, mat_symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, dim n,
                dim k, scalar alpha, const void *a, dim lda, scalar beta, void *out, dim ldc);
void api_rank_2k(call *c, blas_provider provider, mat_symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, dim n,
                 dim k, scalar alpha, const void *a, dim lda, const void *b, dim ldb, scalar beta, void *out, dim ldc);
void api_triangular(call *c, blas_provider provider, triangular_operation *apply, magma_side_t side, magma_uplo_t uplo,
                    magma_trans_t trans, magma_diag_t diag, dim m, dim n, scalar alpha, const void *a, dim lda, void *b,
                    dim ldb);
void api_trsm_into(call *c, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, dim m, dim n,
                   scalar alpha, const void *a, dim lda, void *b, dim ldb, void *x, dim ldx);

dim api_gemm_host(call *c, magma_trans_t trans_a, magma_trans_t trans_b, dim m, dim n, dim k, scalar alpha,
                  const void *a, dim lda, const void *b, dim ldb, scalar beta, void *out, dim ldc);
dim api_herk_host(call *c, magma_uplo_t uplo, magma_trans_t trans, dim n, dim k, double alpha, const void *a, dim lda,
                  double beta, void *out, dim ldc);
dim api_trsm_host(call *c, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, dim m, dim n,
                  scalar alpha, const void *a, dim lda, void *b, dim ldb);

void api_lacpy(call *c, magma_uplo_t uplo, dim m, dim n, const void *a, dim lda, void *b, dim ldb);
void api_laset(call *c, magma_uplo_t uplo, dim m, dim n, scalar off_diagonal, scalar on_diagonal, void *a, dim lda);
void api_laset_band(call *c, magma_uplo_t uplo, dim m, dim n, dim k, scalar off_diagonal, scalar on_diagonal, void *a,
                    dim lda);
dim api_lascl(call *c, magma_uplo_t type, double from, double to, dim m, dim n, void *a, dim lda);
void api_geadd(call *c, dim m, dim n, scalar alpha, const void *a, dim lda, scalar beta, array_argument b, dim ldb);
void api_geam(call *c, magma_trans_t trans_a, magma_trans_t trans_b, dim m, dim n, scalar alpha, const void *a, dim lda,
              scalar beta, const void *b, dim ldb, void *out, dim ldc);
void api_transpose(call *c, mat_symmetry symmetry, dim m, dim n, const void *a, dim lda, void *b, dim ldb);
void api_transpose_in_place(call *c, mat_symmetry symmetry, dim n, void *a, dim lda);
void api_symmetrize(call *c, magma_uplo_t uplo, dim n, void *a, dim lda);
void api_symmetrize_tiles(call *c, magma_uplo_t uplo, dim order, void *a, dim lda, dim tiles, dim down, dim across);
void api_larfg(call *c, dim n, void *alpha, void *x, dim incx, void *tau);
void api_laswp(call *c, dim n, void *a, dim lda, dim first, dim last, const magma_int_t *ipiv, dim inc);
double api_lange(call *c, magma_norm_t norm, dim m, dim n, const void *a, dim lda);
double api_lanhe(call *c, magma_norm_t norm, magma_uplo_t uplo, dim n, const void *a, dim lda);
dim api_lag2(call *c, dim m, dim n, const void *a, dim lda, void *b, dim ldb);
dim api_lat2(call *c, magma_uplo_t uplo, dim n, const void *a, dim lda, void *b, dim ldb);

dim api_index(call *c, blas_routine routine, dim n, const void *x, dim incx);
scalar api_vector_norm(call *c, blas_routine routine, dim n, const void *x, dim incx);
scalar api_dot(call *c, blas_routine routine, dim n, const void *x, dim incx, const void *y, dim incy);
void api_two_vectors(call *c, blas_routine routine, dim n, const void *x, dim incx, void *y, dim incy, scalar cosine,
                     scalar sine);
void api_axpy(call *c, dim n, scalar alpha, const void *x, dim incx, void *y, dim incy);
void api_scal(call *c, blas_routine routine, dim n, scalar alpha, void *x, dim incx);
void api_rotg(call *c, void *a, void *b, void *cosine, void *sine);
void api_rotmg(call *c, void *d1, void *d2, void *x1, const void *y1, void *param);
void api_rotm(call *c, dim n, void *x, dim incx, void *y, dim incy, const void *param);
void api_gemv(call *c, magma_trans_t trans, dim m, dim n, scalar alpha, const void *a, dim lda, const void *x, dim incx,
              scalar beta, void *y, dim incy);
void api_ger(call *c, blas_routine routine, dim m, dim n, scalar alpha, const void *x, dim incx, const void *y,
             dim incy, void *a, dim lda);
dim api_hemv(call *c, mat_symmetry symmetry, magma_uplo_t uplo, dim n, scalar alpha, const void *a, dim lda,
             const void *x, dim incx, scalar beta, void *y, dim incy);
void api_her(call *c, mat_symmetry symmetry, magma_uplo_t uplo, dim n, scalar alpha, const void *x, dim incx, void *a,
             dim lda);
void api_her2(call *c, mat_symmetry symmetry, magma_uplo_t uplo, dim n, scalar alpha, const void *x, dim incx,
              const void *y, dim incy, void *a, dim lda);
void api_triangular_vector(call *c, blas_routine routine, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                           dim n, const void *a, dim lda, void *x, dim incx);
void api_hemm(call *c, mat_symmetry symmetry, magma_side_t side, magma_uplo_t uplo, dim m, dim n, scalar alpha,
              const void *a, dim lda, const void *b, dim ldb, scalar beta, void *out, dim ldc);
#endif
