/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef MAGMA_ZC_H
#define MAGMA_ZC_H
#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Solves op(A) X = B by LU. ipiv and dipiv both get the last factorization's pivots, in LAPACK's form. */
magma_int_t magma_zcgesv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magma_int_t *ipiv, magma_int_t *dipiv, magmaDoubleComplex *dB, magma_int_t lddb,
        magmaDoubleComplex *dX, magma_int_t lddx, magmaDoubleComplex *dworkd, magmaFloatComplex *dworks,
        magma_int_t *iter, magma_int_t *info);

/* Solves A X = B by Cholesky. */
magma_int_t magma_zcposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magmaDoubleComplex *dX, magma_int_t lddx,
        magmaDoubleComplex *dworkd, magmaFloatComplex *dworks, magma_int_t *iter, magma_int_t *info);

/* Solves a Hermitian indefinite system by L D L^H with no pivoting. The fallback has Bunch and Kaufman's pivots,
 * which are not returned, so the factors that it leaves in A are of no use. */
magma_int_t magma_zchesv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magmaDoubleComplex *dX, magma_int_t lddx,
        magmaDoubleComplex *dworkd, magmaFloatComplex *dworks, magma_int_t *iter, magma_int_t *info);

/* Finds the least-squares solution of A X = B by QR, for m >= n. It allocates the copy of A. */
magma_int_t magma_zcgeqrsv_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magmaDoubleComplex *dX, magma_int_t lddx,
        magma_int_t *iter, magma_int_t *info);

#ifdef __cplusplus
}
#endif
#endif
