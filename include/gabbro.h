/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef GABBRO_H
#define GABBRO_H
#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Does what magma_xheevd_gpu does, in the order of `queue`, with the eigenvalues on the device. It waits for the
 * queue at the start, to look at A, and with panels on the GPU returns once the work is enqueued. The result is
 * info. */
magma_int_t gabbro_ssyevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, float *dA, magma_int_t ldda,
        float *dw, magma_queue_t queue);
magma_int_t gabbro_dsyevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, double *dA, magma_int_t ldda,
        double *dw, magma_queue_t queue);
magma_int_t gabbro_cheevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *dA,
        magma_int_t ldda, float *dw, magma_queue_t queue);
magma_int_t gabbro_zheevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex *dA,
        magma_int_t ldda, double *dw, magma_queue_t queue);

/* Likewise for magma_xhegvd. It waits until the problem is in standard form. */
magma_int_t gabbro_ssygvd_gpu(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, float *dA,
        magma_int_t ldda, float *dB, magma_int_t lddb, float *dw, magma_queue_t queue);
magma_int_t gabbro_dsygvd_gpu(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, double *dA,
        magma_int_t ldda, double *dB, magma_int_t lddb, double *dw, magma_queue_t queue);
magma_int_t gabbro_chegvd_gpu(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
        magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, float *dw,
        magma_queue_t queue);
magma_int_t gabbro_zhegvd_gpu(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
        magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, double *dw,
        magma_queue_t queue);

/* Does what magma_xgesdd does, on device memory and in the order of `queue`. It waits for the queue for A's norm,
 * and may return before the work has run. The result is info. */
magma_int_t gabbro_sgesdd_gpu(magma_vec_t jobz, magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda,
        float *ds, float *dU, magma_int_t lddu, float *dVT, magma_int_t lddvt, magma_queue_t queue);
magma_int_t gabbro_dgesdd_gpu(magma_vec_t jobz, magma_int_t m, magma_int_t n, double *dA, magma_int_t ldda,
        double *ds, double *dU, magma_int_t lddu, double *dVT, magma_int_t lddvt, magma_queue_t queue);
magma_int_t gabbro_cgesdd_gpu(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaFloatComplex *dA,
        magma_int_t ldda, float *ds, magmaFloatComplex *dU, magma_int_t lddu, magmaFloatComplex *dVT,
        magma_int_t lddvt, magma_queue_t queue);
magma_int_t gabbro_zgesdd_gpu(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaDoubleComplex *dA,
        magma_int_t ldda, double *ds, magmaDoubleComplex *dU, magma_int_t lddu, magmaDoubleComplex *dVT,
        magma_int_t lddvt, magma_queue_t queue);

/* Finds the X of least norm that minimizes |A X - B|, for an A of any shape and rank, as LAPACK's gelsd does. `dB`
 * has max(m, n) rows, and X overwrites the first n. If the rank is n, the norm of a column's other rows is that of
 * its residual. `rank`, in host memory, counts the singular values above `rcond` times the largest, and the others
 * are taken as 0. An `rcond` that is not between 0 and 1 stands for the unit roundoff. A stays as it is. The routine
 * waits for `queue`, and may return before the last work has run. The result is info. */
magma_int_t gabbro_sgelsd_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, const float *dA, magma_int_t ldda,
        float *dB, magma_int_t lddb, float *ds, float rcond, magma_int_t *rank, magma_queue_t queue);
magma_int_t gabbro_dgelsd_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, const double *dA, magma_int_t ldda,
        double *dB, magma_int_t lddb, double *ds, double rcond, magma_int_t *rank, magma_queue_t queue);
magma_int_t gabbro_cgelsd_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, const magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, float *ds, float rcond, magma_int_t *rank,
        magma_queue_t queue);
magma_int_t gabbro_zgelsd_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, const magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, double *ds, double rcond, magma_int_t *rank,
        magma_queue_t queue);

/* Does what magma_xgeev does, on device memory and in the order of `queue`. A stays as it is. The routine waits for
 * `queue`, keeps one CPU core busy, and may return before its last copies have run. The result is info. */
magma_int_t gabbro_sgeev_gpu(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, const float *dA, magma_int_t ldda,
        float *dwr, float *dwi, float *dVL, magma_int_t lddvl, float *dVR, magma_int_t lddvr, magma_queue_t queue);
magma_int_t gabbro_dgeev_gpu(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, const double *dA,
        magma_int_t ldda, double *dwr, double *dwi, double *dVL, magma_int_t lddvl, double *dVR, magma_int_t lddvr,
        magma_queue_t queue);
magma_int_t gabbro_cgeev_gpu(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, const magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex *dw, magmaFloatComplex *dVL, magma_int_t lddvl, magmaFloatComplex *dVR,
        magma_int_t lddvr, magma_queue_t queue);
magma_int_t gabbro_zgeev_gpu(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, const magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dw, magmaDoubleComplex *dVL, magma_int_t lddvl,
        magmaDoubleComplex *dVR, magma_int_t lddvr, magma_queue_t queue);

/* Likewise finds the Schur form A = VS T VS^H, as LAPACK's gees does with no sorting. T overwrites A, and with
 * MagmaVec the unitary VS is returned. T is upper triangular, but in the real types has a block of order 2 for each
 * pair of values, with equal diagonal elements and off-diagonal ones of opposite signs. After a positive info, T and
 * VS are NaN. */
magma_int_t gabbro_sgees_gpu(magma_vec_t jobvs, magma_int_t n, float *dA, magma_int_t ldda, float *dwr, float *dwi,
        float *dVS, magma_int_t lddvs, magma_queue_t queue);
magma_int_t gabbro_dgees_gpu(magma_vec_t jobvs, magma_int_t n, double *dA, magma_int_t ldda, double *dwr,
        double *dwi, double *dVS, magma_int_t lddvs, magma_queue_t queue);
magma_int_t gabbro_cgees_gpu(magma_vec_t jobvs, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dw, magmaFloatComplex *dVS, magma_int_t lddvs, magma_queue_t queue);
magma_int_t gabbro_zgees_gpu(magma_vec_t jobvs, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dw, magmaDoubleComplex *dVS, magma_int_t lddvs, magma_queue_t queue);

/* Does what magmablas_xgemm does, on host matrices of any size. Returns 0 or an error, once it has finished. */
magma_int_t gabbro_sgemm_host(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
        magma_int_t k, float alpha, const float *A, magma_int_t lda, const float *B, magma_int_t ldb, float beta,
        float *C, magma_int_t ldc);
magma_int_t gabbro_dgemm_host(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
        magma_int_t k, double alpha, const double *A, magma_int_t lda, const double *B, magma_int_t ldb,
        double beta, double *C, magma_int_t ldc);
magma_int_t gabbro_cgemm_host(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
        magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex *A, magma_int_t lda,
        const magmaFloatComplex *B, magma_int_t ldb, magmaFloatComplex beta, magmaFloatComplex *C, magma_int_t ldc);
magma_int_t gabbro_zgemm_host(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
        magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex *A, magma_int_t lda,
        const magmaDoubleComplex *B, magma_int_t ldb, magmaDoubleComplex beta, magmaDoubleComplex *C,
        magma_int_t ldc);

/* Likewise for magmablas_xherk. */
magma_int_t gabbro_ssyrk_host(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        const float *A, magma_int_t lda, float beta, float *C, magma_int_t ldc);
magma_int_t gabbro_dsyrk_host(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        const double *A, magma_int_t lda, double beta, double *C, magma_int_t ldc);
magma_int_t gabbro_cherk_host(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        const magmaFloatComplex *A, magma_int_t lda, float beta, magmaFloatComplex *C, magma_int_t ldc);
magma_int_t gabbro_zherk_host(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        const magmaDoubleComplex *A, magma_int_t lda, double beta, magmaDoubleComplex *C, magma_int_t ldc);

/* Likewise for magmablas_xtrsm. */
magma_int_t gabbro_strsm_host(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, float alpha, const float *A, magma_int_t lda, float *B, magma_int_t ldb);
magma_int_t gabbro_dtrsm_host(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, double alpha, const double *A, magma_int_t lda, double *B, magma_int_t ldb);
magma_int_t gabbro_ctrsm_host(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *A, magma_int_t lda,
        magmaFloatComplex *B, magma_int_t ldb);
magma_int_t gabbro_ztrsm_host(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *A, magma_int_t lda,
        magmaDoubleComplex *B, magma_int_t ldb);

/* Enqueues what magma_xpotrf_gpu does. */
magma_int_t gabbro_spotrf_async(magma_uplo_t uplo, magma_int_t n, float *dA, magma_int_t ldda, magma_int_t *dinfo,
        magma_queue_t queue);
magma_int_t gabbro_dpotrf_async(magma_uplo_t uplo, magma_int_t n, double *dA, magma_int_t ldda, magma_int_t *dinfo,
        magma_queue_t queue);
magma_int_t gabbro_cpotrf_async(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *dinfo, magma_queue_t queue);
magma_int_t gabbro_zpotrf_async(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *dinfo, magma_queue_t queue);

/* Enqueues what magma_xpotrs_gpu does. */
magma_int_t gabbro_spotrs_async(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, const float *dA,
        magma_int_t ldda, float *dB, magma_int_t lddb, magma_queue_t queue);
magma_int_t gabbro_dpotrs_async(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, const double *dA,
        magma_int_t ldda, double *dB, magma_int_t lddb, magma_queue_t queue);
magma_int_t gabbro_cpotrs_async(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, const magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, magma_queue_t queue);
magma_int_t gabbro_zpotrs_async(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, const magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue);

/* Enqueues what magma_xgetrf_gpu does. */
magma_int_t gabbro_sgetrf_async(magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda, magma_int_t *dipiv,
        magma_int_t *dinfo, magma_queue_t queue);
magma_int_t gabbro_dgetrf_async(magma_int_t m, magma_int_t n, double *dA, magma_int_t ldda, magma_int_t *dipiv,
        magma_int_t *dinfo, magma_queue_t queue);
magma_int_t gabbro_cgetrf_async(magma_int_t m, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *dipiv, magma_int_t *dinfo, magma_queue_t queue);
magma_int_t gabbro_zgetrf_async(magma_int_t m, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *dipiv, magma_int_t *dinfo, magma_queue_t queue);

/* Enqueues what magma_xgetrs_gpu does. The pivots must lie between 1 and n, which the host cannot check. */
magma_int_t gabbro_sgetrs_async(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, const float *dA,
        magma_int_t ldda, const magma_int_t *dipiv, float *dB, magma_int_t lddb, magma_queue_t queue);
magma_int_t gabbro_dgetrs_async(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, const double *dA,
        magma_int_t ldda, const magma_int_t *dipiv, double *dB, magma_int_t lddb, magma_queue_t queue);
magma_int_t gabbro_cgetrs_async(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, const magmaFloatComplex *dA,
        magma_int_t ldda, const magma_int_t *dipiv, magmaFloatComplex *dB, magma_int_t lddb, magma_queue_t queue);
magma_int_t gabbro_zgetrs_async(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, const magmaDoubleComplex *dA,
        magma_int_t ldda, const magma_int_t *dipiv, magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue);

/* Enqueues what magma_xgeqrf2_gpu does. dinfo becomes 0. */
magma_int_t gabbro_sgeqrf_async(magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda, float *dtau,
        magma_int_t *dinfo, magma_queue_t queue);
magma_int_t gabbro_dgeqrf_async(magma_int_t m, magma_int_t n, double *dA, magma_int_t ldda, double *dtau,
        magma_int_t *dinfo, magma_queue_t queue);
magma_int_t gabbro_cgeqrf_async(magma_int_t m, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dtau, magma_int_t *dinfo, magma_queue_t queue);
magma_int_t gabbro_zgeqrf_async(magma_int_t m, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dtau, magma_int_t *dinfo, magma_queue_t queue);

/* Enqueues what magma_xgeqrs_gpu does. dinfo > 0 is the position of a zero on R's diagonal, and B is then undefined. */
magma_int_t gabbro_sgeqrs_async(magma_int_t m, magma_int_t n, magma_int_t nrhs, const float *dA, magma_int_t ldda,
        const float *dtau, float *dB, magma_int_t lddb, magma_int_t *dinfo, magma_queue_t queue);
magma_int_t gabbro_dgeqrs_async(magma_int_t m, magma_int_t n, magma_int_t nrhs, const double *dA, magma_int_t ldda,
        const double *dtau, double *dB, magma_int_t lddb, magma_int_t *dinfo, magma_queue_t queue);
magma_int_t gabbro_cgeqrs_async(magma_int_t m, magma_int_t n, magma_int_t nrhs, const magmaFloatComplex *dA,
        magma_int_t ldda, const magmaFloatComplex *dtau, magmaFloatComplex *dB, magma_int_t lddb,
        magma_int_t *dinfo, magma_queue_t queue);
magma_int_t gabbro_zgeqrs_async(magma_int_t m, magma_int_t n, magma_int_t nrhs, const magmaDoubleComplex *dA,
        magma_int_t ldda, const magmaDoubleComplex *dtau, magmaDoubleComplex *dB, magma_int_t lddb,
        magma_int_t *dinfo, magma_queue_t queue);

/* Puts each member's eigenvalues in w, ascending. With MagmaVec the eigenvectors overwrite A, which is otherwise
 * unchanged. A member with a NaN or an infinity gets the info MAGMA_ERR_NAN, and its values and vectors become NaN. */
magma_int_t gabbro_ssyevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, float **dA_array,
        magma_int_t ldda, float **dw_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gabbro_dsyevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, double **dA_array,
        magma_int_t ldda, double **dw_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gabbro_cheevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex **dA_array,
        magma_int_t ldda, float **dw_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gabbro_zheevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex **dA_array,
        magma_int_t ldda, double **dw_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);

/* Likewise for A x = lambda B x, A B x = lambda x or B A x = lambda x, as itype is 1, 2 or 3. B gets its Cholesky
 * factor, and the vectors are normalized as in magma_xhegvd. If B's leading minor of order i is not positive
 * definite, the info is n + i, the values become NaN, and A and B are unchanged. The info is MAGMA_ERR_NAN if A or B
 * is not finite, or if B is so near to singular that the standard form overflows; the values and vectors then become
 * NaN, and B is unchanged. */
magma_int_t gabbro_ssygvd_batched(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
        float **dA_array, magma_int_t ldda, float **dB_array, magma_int_t lddb, float **dw_array,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gabbro_dsygvd_batched(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
        double **dA_array, magma_int_t ldda, double **dB_array, magma_int_t lddb, double **dw_array,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gabbro_chegvd_batched(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
        magmaFloatComplex **dA_array, magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb,
        float **dw_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gabbro_zhegvd_batched(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
        magmaDoubleComplex **dA_array, magma_int_t ldda, magmaDoubleComplex **dB_array, magma_int_t lddb,
        double **dw_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);

/* A = U diag(s) VT for each member, with the jobs of magma_xgesdd and s descending. A is unchanged unless jobz is
 * MagmaOverwriteVec. A list that the job does not use may be NULL. A member with a NaN or an infinity gets the info
 * MAGMA_ERR_NAN, and its values and vectors become NaN. */
magma_int_t gabbro_sgesdd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n, float **dA_array,
        magma_int_t ldda, float **ds_array, float **dU_array, magma_int_t lddu, float **dVT_array,
        magma_int_t lddvt, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gabbro_dgesdd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n, double **dA_array,
        magma_int_t ldda, double **ds_array, double **dU_array, magma_int_t lddu, double **dVT_array,
        magma_int_t lddvt, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gabbro_cgesdd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaFloatComplex **dA_array,
        magma_int_t ldda, float **ds_array, magmaFloatComplex **dU_array, magma_int_t lddu,
        magmaFloatComplex **dVT_array, magma_int_t lddvt, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue);
magma_int_t gabbro_zgesdd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaDoubleComplex **dA_array,
        magma_int_t ldda, double **ds_array, magmaDoubleComplex **dU_array, magma_int_t lddu,
        magmaDoubleComplex **dVT_array, magma_int_t lddvt, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue);

/* Finds each member's eigenvalues, and with MagmaVec its left or right vectors, in the forms of magma_xgeev. A is
 * unchanged, and must not overlap an output. A list that the jobs do not use may be NULL. A positive info means that
 * only the values after that position were found; the other values and the vectors are NaN. A member with a NaN or
 * an infinity gets the info MAGMA_ERR_NAN, and its values and vectors become NaN. Beyond order 96, a call may solve
 * the members one by one. It then waits for the queue, and cannot be captured. */
magma_int_t gabbro_sgeev_batched(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, float **dA_array,
        magma_int_t ldda, float **dwr_array, float **dwi_array, float **dVL_array, magma_int_t lddvl,
        float **dVR_array, magma_int_t lddvr, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gabbro_dgeev_batched(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, double **dA_array,
        magma_int_t ldda, double **dwr_array, double **dwi_array, double **dVL_array, magma_int_t lddvl,
        double **dVR_array, magma_int_t lddvr, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gabbro_cgeev_batched(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaFloatComplex **dA_array,
        magma_int_t ldda, magmaFloatComplex **dw_array, magmaFloatComplex **dVL_array, magma_int_t lddvl,
        magmaFloatComplex **dVR_array, magma_int_t lddvr, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue);
magma_int_t gabbro_zgeev_batched(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaDoubleComplex **dA_array,
        magma_int_t ldda, magmaDoubleComplex **dw_array, magmaDoubleComplex **dVL_array, magma_int_t lddvl,
        magmaDoubleComplex **dVR_array, magma_int_t lddvr, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue);

/* Does what gabbro_xheevd_batched does, in a time that follows the members' own orders. n and ldda have an entry for
 * each member. In host memory, pinned or not, they are read before the call returns, and a graph keeps a copy of
 * them. They may also be in device or managed memory; the call then waits for the queue to read them, and cannot be
 * captured. */
magma_int_t gabbro_ssyevd_vbatched(magma_vec_t jobz, magma_uplo_t uplo, const magma_int_t *n, float **dA_array,
        const magma_int_t *ldda, float **dw_array, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue);
magma_int_t gabbro_dsyevd_vbatched(magma_vec_t jobz, magma_uplo_t uplo, const magma_int_t *n, double **dA_array,
        const magma_int_t *ldda, double **dw_array, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue);
magma_int_t gabbro_cheevd_vbatched(magma_vec_t jobz, magma_uplo_t uplo, const magma_int_t *n,
        magmaFloatComplex **dA_array, const magma_int_t *ldda, float **dw_array, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue);
magma_int_t gabbro_zheevd_vbatched(magma_vec_t jobz, magma_uplo_t uplo, const magma_int_t *n,
        magmaDoubleComplex **dA_array, const magma_int_t *ldda, double **dw_array, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue);

/* Likewise for gabbro_xgesdd_batched. Tall and wide members may be mixed, and with MagmaOverwriteVec each one's
 * shape decides which of its vectors overwrite A. A list that no member uses may be NULL, and so may its leading
 * dimensions. */
magma_int_t gabbro_sgesdd_vbatched(magma_vec_t jobz, const magma_int_t *m, const magma_int_t *n, float **dA_array,
        const magma_int_t *ldda, float **ds_array, float **dU_array, const magma_int_t *lddu, float **dVT_array,
        const magma_int_t *lddvt, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gabbro_dgesdd_vbatched(magma_vec_t jobz, const magma_int_t *m, const magma_int_t *n, double **dA_array,
        const magma_int_t *ldda, double **ds_array, double **dU_array, const magma_int_t *lddu, double **dVT_array,
        const magma_int_t *lddvt, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gabbro_cgesdd_vbatched(magma_vec_t jobz, const magma_int_t *m, const magma_int_t *n,
        magmaFloatComplex **dA_array, const magma_int_t *ldda, float **ds_array, magmaFloatComplex **dU_array,
        const magma_int_t *lddu, magmaFloatComplex **dVT_array, const magma_int_t *lddvt, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue);
magma_int_t gabbro_zgesdd_vbatched(magma_vec_t jobz, const magma_int_t *m, const magma_int_t *n,
        magmaDoubleComplex **dA_array, const magma_int_t *ldda, double **ds_array, magmaDoubleComplex **dU_array,
        const magma_int_t *lddu, magmaDoubleComplex **dVT_array, const magma_int_t *lddvt, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue);

/* Changes the setting that has this environment variable's name. NULL or an empty string restores its default. */
magma_int_t gabbro_set(const char *name, const char *value);

/* The back end in use: cuda, host or check. NULL if the library could not start. */
const char *gabbro_backend(void);

/* Gabbro's own version, as major.minor.patch. */
const char *gabbro_version(void);

/* The name of the current device. It is valid until this thread calls this routine again. */
const char *gabbro_device_name(void);

/* Does what GABBRO_BIND does: makes one device current in every thread, by the local rank of this MPI process.
 * Returns 0, or an error if no device can be used. */
magma_int_t gabbro_bind_to_rank(void);

/* Waits for a queue. Returns 0, or the first error of a void call that has left stale output on its device, and
 * clears that. */
magma_int_t gabbro_queue_status(magma_queue_t queue);

/* Returns the last error of any call in this thread, or 0, and clears it. Unless it is NULL, message gets the
 * error's line as a C string of at most size bytes. 1024 are enough. */
magma_int_t gabbro_last_error(char *message, magma_int_t size);

/* How many calls have failed in this process, with the repeats that were not printed. */
magma_int_t gabbro_error_count(void);

#ifdef __cplusplus
}
#endif
#endif
