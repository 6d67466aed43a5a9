/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef MAGMABLAS_ZC_H
#define MAGMABLAS_ZC_H
#include "magma_copy.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Copies A to the other precision. info is 1 if a value is beyond the range of single precision. */
void magmablas_clag2z(magma_int_t m, magma_int_t n, const magmaFloatComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue, magma_int_t *info);
void magmablas_zlag2c(magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dB, magma_int_t lddb, magma_queue_t queue, magma_int_t *info);

/* The same as magmablas_xlag2y, for one triangle. */
void magmablas_clat2z(magma_uplo_t uplo, magma_int_t n, const magmaFloatComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue, magma_int_t *info);
void magmablas_zlat2c(magma_uplo_t uplo, magma_int_t n, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dB, magma_int_t lddb, magma_queue_t queue, magma_int_t *info);

#ifdef __cplusplus
}
#endif
#endif
