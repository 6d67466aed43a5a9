/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef MAGMA_SVBATCHED_H
#define MAGMA_SVBATCHED_H
#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Does what magma_xgetrf_batched does, and waits for the results. */
magma_int_t magma_sgetrf_vbatched(magma_int_t *m, magma_int_t *n, float **dA_array, magma_int_t *ldda,
        magma_int_t **dipiv_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);

/* The same, with no wait. minmn, max_minmn, max_mxn, nb, recnb and pivinfo_array are not used. */
magma_int_t magma_sgetrf_vbatched_max_nocheck(magma_int_t *m, magma_int_t *n, magma_int_t *minmn, magma_int_t max_m,
        magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, magma_int_t nb, magma_int_t recnb,
        float **dA_array, magma_int_t *ldda, magma_int_t **dipiv_array, magma_int_t **pivinfo_array,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);

/* The same. `work` is not used: a negative lwork is a query, which sets it to 0. */
magma_int_t magma_sgetrf_vbatched_max_nocheck_work(magma_int_t *m, magma_int_t *n, magma_int_t max_m,
        magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, float **dA_array, magma_int_t *ldda,
        magma_int_t **dipiv_array, magma_int_t *info_array, void *work, magma_int_t *lwork, magma_int_t batchCount,
        magma_queue_t queue);

/* Does what magma_xgetrf_nopiv_batched does. */
magma_int_t magma_sgetrf_nopiv_vbatched(magma_int_t *m, magma_int_t *n, float **dA_array, magma_int_t *ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);

/* The same with static pivoting. A member's tolerance is in dtol_array, or is eps if that is NULL. If it is
 * positive, it replaces each pivot with a smaller |re| + |im|, and takes the sign of the real part. That member's
 * info then counts the pivots that were replaced or are NaN. */
magma_int_t magma_sgetrf_nopiv_expert_vbatched(magma_int_t *m, magma_int_t *n, float **dA_array, magma_int_t *ldda,
        float *dtol_array, float eps, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);

/* The same, with no wait. minmn, max_minmn, max_mxn, nb and recnb are not used. */
magma_int_t magma_sgetrf_nopiv_vbatched_max_nocheck(magma_int_t *m, magma_int_t *n, magma_int_t *minmn,
        magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, magma_int_t nb,
        magma_int_t recnb, float **dA_array, magma_int_t *ldda, float *dtol_array, float eps,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);

/* The same. `work` is not used: a negative lwork is a query, which sets it to 0. */
magma_int_t magma_sgetrf_nopiv_vbatched_max_nocheck_work(magma_int_t *m, magma_int_t *n, magma_int_t max_m,
        magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, float **dA_array, magma_int_t *ldda,
        float *dtol_array, float eps, magma_int_t *info_array, void *work, magma_int_t *lwork,
        magma_int_t batchCount, magma_queue_t queue);

/* Does what magma_xpotrf_batched does, and waits for the results. */
magma_int_t magma_spotrf_vbatched(magma_uplo_t uplo, magma_int_t *n, float **dA_array, magma_int_t *ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);

/* The same. It too waits for the results, unless the queue's stream is being captured. */
magma_int_t magma_spotrf_vbatched_max_nocheck(magma_uplo_t uplo, magma_int_t *n, float **dA_array,
        magma_int_t *ldda, magma_int_t *info_array, magma_int_t batchCount, magma_int_t max_n, magma_queue_t queue);

/* Does what magmablas_xgemm_batched does. */
void magmablas_sgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, float alpha, const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array,
        magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_queue_t queue);

/* The same. */
void magmablas_sgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, float alpha, const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array,
        magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_queue_t queue);

/* The same, and checks the sizes against the largest. */
void magmablas_sgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, float alpha, const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array,
        magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc, magma_int_t max_m, magma_int_t max_n,
        magma_int_t max_k, magma_int_t batchCount, magma_queue_t queue);

/* The same, with no wait. */
void magmablas_sgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m,
        magma_int_t *n, magma_int_t *k, float alpha, const float *const *dA_array, magma_int_t *ldda,
        const float *const *dB_array, magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc,
        magma_int_t max_m, magma_int_t max_n, magma_int_t max_k, magma_int_t batchCount, magma_queue_t queue);

/* Does what magmablas_xgemv_batched does. */
void magmablas_sgemv_vbatched(magma_trans_t trans, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_queue_t queue);

/* The same. */
void magmablas_sgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n, float alpha,
        float **dA_array, magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array,
        magma_int_t *incy, magma_int_t batchCount, magma_queue_t queue);

/* The same, and checks the sizes against the largest. */
void magmablas_sgemv_vbatched_max(magma_trans_t trans, magma_int_t *m, magma_int_t *n, float alpha,
        float **dA_array, magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array,
        magma_int_t *incy, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue);

/* The same, with no wait. */
void magmablas_sgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n, float alpha,
        float **dA_array, magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array,
        magma_int_t *incy, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue);

/* Does what magmablas_xtrsm_batched does. */
void magmablas_strsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda, float **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue);

/* The same. */
void magmablas_strsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda, float **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue);

/* The same, and checks the sizes against the largest. */
void magmablas_strsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue);

/* The same, with no wait. */
void magmablas_strsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, float alpha,
        float **dA_array, magma_int_t *ldda, float **dB_array, magma_int_t *lddb, magma_int_t batchCount,
        magma_queue_t queue);

/* The same as magmablas_xtrsm_vbatched. It inverts no block. */
void magmablas_strsm_inv_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda, float **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue);

/* The same. */
void magmablas_strsm_inv_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda,
        float **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue);

/* The same, and checks the sizes against the largest. */
void magmablas_strsm_inv_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda, float **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue);

/* The same, with no wait. */
void magmablas_strsm_inv_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda,
        float **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
        magma_queue_t queue);

/* The same. `flag`, X and the arguments from dinvA_array to resetozero are not used. */
void magmablas_strsm_inv_work_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t flag, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dB_array, magma_int_t *lddb, float **dX_array, magma_int_t *lddx,
        float **dinvA_array, magma_int_t *dinvA_length, float **dA_displ, float **dB_displ, float **dX_displ,
        float **dinvA_displ, magma_int_t resetozero, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
        magma_queue_t queue);

/* The same, but it writes the solutions to X, and keeps B. */
void magmablas_strsm_inv_outofplace_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t flag, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dB_array, magma_int_t *lddb, float **dX_array, magma_int_t *lddx,
        float **dinvA_array, magma_int_t *dinvA_length, float **dA_displ, float **dB_displ, float **dX_displ,
        float **dinvA_displ, magma_int_t resetozero, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
        magma_queue_t queue);

/* Does what magmablas_xtrmm_batched does. */
void magmablas_strmm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda, float **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue);

/* The same. */
void magmablas_strmm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda, float **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue);

/* The same, and checks the sizes against the largest. */
void magmablas_strmm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue);

/* The same, with no wait. */
void magmablas_strmm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, float alpha,
        float **dA_array, magma_int_t *ldda, float **dB_array, magma_int_t *lddb, magma_int_t batchCount,
        magma_queue_t queue);

/* Does what magmablas_xhemv_batched does. */
void magmablas_ssymv_vbatched(magma_uplo_t uplo, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda,
        float **dx_array, magma_int_t *incx, float beta, float **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_queue_t queue);

/* The same. */
void magmablas_ssymv_vbatched_nocheck(magma_uplo_t uplo, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_queue_t queue);

/* The same, and checks the sizes against the largest. */
void magmablas_ssymv_vbatched_max(magma_uplo_t uplo, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_int_t max_n, magma_queue_t queue);

/* The same, with no wait. */
void magmablas_ssymv_vbatched_max_nocheck(magma_uplo_t uplo, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array, magma_int_t *incy,
        magma_int_t max_n, magma_int_t batchCount, magma_queue_t queue);

/* Does what magmablas_xhemm_batched does. */
void magmablas_ssymm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n, float alpha,
        float **dA_array, magma_int_t *ldda, float **dB_array, magma_int_t *lddb, float beta, float **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue);

/* The same. */
void magmablas_ssymm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n,
        float alpha, float **dA_array, magma_int_t *ldda, float **dB_array, magma_int_t *lddb, float beta,
        float **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue);

/* The same, and checks the sizes against the largest. */
void magmablas_ssymm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n, float alpha,
        float **dA_array, magma_int_t *ldda, float **dB_array, magma_int_t *lddb, float beta, float **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue);

/* The same, with no wait. */
void magmablas_ssymm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_int_t *m, magma_int_t *n,
        float alpha, float **dA_array, magma_int_t *ldda, float **dB_array, magma_int_t *lddb, float beta,
        float **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
        magma_queue_t queue);

/* Does what magmablas_xherk_batched does. */
void magmablas_ssyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k, float alpha,
        const float *const *dA_array, magma_int_t *ldda, float beta, float **dC_array, magma_int_t *lddc,
        magma_int_t batchCount, magma_queue_t queue);

/* The same. */
void magmablas_ssyrk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        float alpha, const float *const *dA_array, magma_int_t *ldda, float beta, float **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue);

/* The same, and checks the sizes against the largest. */
void magmablas_ssyrk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        float alpha, const float *const *dA_array, magma_int_t *ldda, float beta, float **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k, magma_queue_t queue);

/* The same, with no wait. */
void magmablas_ssyrk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        float alpha, const float *const *dA_array, magma_int_t *ldda, float beta, float **dC_array,
        magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k, magma_queue_t queue);

/* Does what magmablas_xher2k_batched does. */
void magmablas_ssyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k, float alpha,
        const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array, magma_int_t *lddb,
        float beta, float **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue);

/* The same. */
void magmablas_ssyr2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        float alpha, const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array,
        magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_queue_t queue);

/* The same, and checks the sizes against the largest. */
void magmablas_ssyr2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        float alpha, const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array,
        magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_int_t max_n, magma_int_t max_k, magma_queue_t queue);

/* The same, with no wait. */
void magmablas_ssyr2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magma_int_t *n, magma_int_t *k,
        float alpha, const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array,
        magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_int_t max_n, magma_int_t max_k, magma_queue_t queue);

/* Does what magmablas_xlacpy_batched does, with no wait. */
void magmablas_slacpy_vbatched(magma_uplo_t uplo, magma_int_t max_m, magma_int_t max_n, magma_int_t *m,
        magma_int_t *n, const float *const *dA_array, magma_int_t *ldda, float **dB_array, magma_int_t *lddb,
        magma_int_t batchCount, magma_queue_t queue);

/* Does what magmablas_xlaset_batched does, with no wait. */
void magmablas_slaset_vbatched(magma_uplo_t uplo, magma_int_t max_m, magma_int_t max_n, magma_int_t *m,
        magma_int_t *n, float offdiag, float diag, float **dA_array, magma_int_t *ldda, magma_int_t batchCount,
        magma_queue_t queue);

#ifdef __cplusplus
}
#endif
#endif
