/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef MAGMA_DS_H
#define MAGMA_DS_H
#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Solves op(A) X = B by LU. ipiv and dipiv both get the last factorization's pivots, in LAPACK's form. */
magma_int_t magma_dsgesv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda,
        magma_int_t *ipiv, magma_int_t *dipiv, double *dB, magma_int_t lddb, double *dX, magma_int_t lddx,
        double *dworkd, float *dworks, magma_int_t *iter, magma_int_t *info);

/* Solves A X = B by Cholesky. */
magma_int_t magma_dsposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda,
        double *dB, magma_int_t lddb, double *dX, magma_int_t lddx, double *dworkd, float *dworks,
        magma_int_t *iter, magma_int_t *info);

/* Solves a Hermitian indefinite system by L D L^H with no pivoting. The fallback has Bunch and Kaufman's pivots,
 * which are not returned, so the factors that it leaves in A are of no use. */
magma_int_t magma_dssysv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda,
        double *dB, magma_int_t lddb, double *dX, magma_int_t lddx, double *dworkd, float *dworks,
        magma_int_t *iter, magma_int_t *info);

/* Finds the least-squares solution of A X = B by QR, for m >= n. It allocates the copy of A. */
magma_int_t magma_dsgeqrsv_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda,
        double *dB, magma_int_t lddb, double *dX, magma_int_t lddx, magma_int_t *iter, magma_int_t *info);

#ifdef __cplusplus
}
#endif
#endif
