/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef MAGMABLAS_DS_H
#define MAGMABLAS_DS_H
#include "magma_copy.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Copies A to the other precision. info is 1 if a value is beyond the range of single precision. */
void magmablas_slag2d(magma_int_t m, magma_int_t n, const float *dA, magma_int_t ldda, double *dB, magma_int_t lddb,
        magma_queue_t queue, magma_int_t *info);
void magmablas_dlag2s(magma_int_t m, magma_int_t n, const double *dA, magma_int_t ldda, float *dB, magma_int_t lddb,
        magma_queue_t queue, magma_int_t *info);

/* The same as magmablas_xlag2y, for one triangle. */
void magmablas_slat2d(magma_uplo_t uplo, magma_int_t n, const float *dA, magma_int_t ldda, double *dB,
        magma_int_t lddb, magma_queue_t queue, magma_int_t *info);
void magmablas_dlat2s(magma_uplo_t uplo, magma_int_t n, const double *dA, magma_int_t ldda, float *dB,
        magma_int_t lddb, magma_queue_t queue, magma_int_t *info);

#ifdef __cplusplus
}
#endif
#endif
