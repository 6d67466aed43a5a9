/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef MAGMABLAS_H_H
#define MAGMABLAS_H_H
#include "magma_copy.h"

#ifdef __cplusplus
extern "C" {
#endif

/* C = alpha op(A) op(B) + beta C. */
void magma_hgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaHalf alpha, const magmaHalf *dA, magma_int_t ldda, const magmaHalf *dB, magma_int_t lddb,
        magmaHalf beta, magmaHalf *dC, magma_int_t lddc, magma_queue_t queue);

/* The same, with C and the scalars in single precision. */
void magma_hgemmx(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        float alpha, const magmaHalf *dA, magma_int_t ldda, const magmaHalf *dB, magma_int_t lddb, float beta,
        float *dC, magma_int_t lddc, magma_queue_t queue);

/* Does what magma_hgemm does, for each member. cuBLAS wants the members on 16 bytes if k is a multiple of 8, and on
 * 4 if it is even. */
magma_int_t magmablas_hgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
        magma_int_t k, magmaHalf alpha, const magmaHalf *const *dA_array, magma_int_t ldda,
        const magmaHalf *const *dB_array, magma_int_t lddb, magmaHalf beta, magmaHalf **dC_array, magma_int_t lddc,
        magma_int_t batchCount, magma_queue_t queue);

/* The same as magma_xset_pointer. */
void magma_hset_pointer(magmaHalf **output_array, magmaHalf *input, magma_int_t lda, magma_int_t row,
        magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount, magma_queue_t queue);

/* Copies A to half precision, and waits. info is 1 if a value is beyond 65504. */
void magmablas_slag2h(magma_int_t m, magma_int_t n, const float *dA, magma_int_t ldda, magmaHalf *dB,
        magma_int_t lddb, magma_int_t *info, magma_queue_t queue);

/* Copies A to single precision. */
void magmablas_hlag2s(magma_int_t m, magma_int_t n, const magmaHalf *dA, magma_int_t ldda, float *dB,
        magma_int_t lddb, magma_queue_t queue);

/* Does what magmablas_slag2h does, for each member, with no wait. */
void magmablas_slag2h_batched(magma_int_t m, magma_int_t n, const float *const *dA_array, magma_int_t ldda,
        magmaHalf **dB_array, magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);

/* Does what magmablas_hlag2s does, for each member. */
void magmablas_hlag2s_batched(magma_int_t m, magma_int_t n, const magmaHalf *const *dA_array, magma_int_t ldda,
        float **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);

/* Copies A to half precision, with no wait. */
void magmablas_convert_sp2hp(magma_int_t m, magma_int_t n, const float *dA, magma_int_t ldda, magmaHalf *dB,
        magma_int_t lddb, magma_queue_t queue);

/* The same from double precision. */
void magmablas_convert_dp2hp(magma_int_t m, magma_int_t n, const double *dA, magma_int_t ldda, magmaHalf *dB,
        magma_int_t lddb, magma_queue_t queue);

/* The same as magmablas_hlag2s. */
void magmablas_convert_hp2sp(magma_int_t m, magma_int_t n, const magmaHalf *dA, magma_int_t ldda, float *dB,
        magma_int_t lddb, magma_queue_t queue);

/* Copies A to double precision. */
void magmablas_convert_hp2dp(magma_int_t m, magma_int_t n, const magmaHalf *dA, magma_int_t ldda, double *dB,
        magma_int_t lddb, magma_queue_t queue);

#ifdef __cplusplus
}
#endif
#endif
