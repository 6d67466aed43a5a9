/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef MAGMA_HTC_H
#define MAGMA_HTC_H
#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The same as magma_dsgesv_gpu, but it scales the rows into range, and goes on by GMRES where plain refinement is
 * slow. `iter` counts those steps too, of which there are at most 100 for all right-hand sides together. */
magma_int_t magma_dsgesv_iteref_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double *dA,
        magma_int_t ldda, magma_int_t *ipiv, magma_int_t *dipiv, double *dB, magma_int_t lddb, double *dX,
        magma_int_t lddx, double *dworkd, float *dworks, magma_int_t *iter, magma_int_t *info);

/* The same again, with the factorization's large products in half precision on the tensor cores. cuBLAS does those,
 * so with GABBRO_BLAS=own they stay in single precision, as they do under GABBRO_DEVICE_MEMORY. */
magma_int_t magma_dhgesv_iteref_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double *dA,
        magma_int_t ldda, magma_int_t *ipiv, magma_int_t *dipiv, double *dB, magma_int_t lddb, double *dX,
        magma_int_t lddx, double *dworkd, float *dworks, magma_int_t *iter, magma_int_t *info);

/* Solves A X = B by Cholesky, in the manner of magma_dhgesv_iteref_gpu. It allocates the copy of A. */
magma_int_t magma_dshposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda,
        double *dB, magma_int_t lddb, double *dX, magma_int_t lddx, magma_int_t *iter, magma_int_t *info);

/* The same. */
magma_int_t magma_dshposv_native(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda,
        double *dB, magma_int_t lddb, double *dX, magma_int_t lddx, magma_int_t *iter, magma_int_t *info);

/* The same as magma_sgetrf_gpu, with the large products in half precision as in magma_dhgesv_iteref_gpu. Nothing is
 * scaled, so the elements of U must stay below 65504. */
magma_int_t magma_htgetrf_gpu(magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda, magma_int_t *ipiv,
        magma_int_t *info);

#ifdef __cplusplus
}
#endif
#endif
