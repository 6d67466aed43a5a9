/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef MAGMA_CBATCHED_H
#define MAGMA_CBATCHED_H
#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Factors each member as magma_xgbtrf_native does. It waits for the queue. */
magma_int_t magma_cgbtrf_batched(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magmaFloatComplex **dAB_array, magma_int_t lddab, magma_int_t **dipiv_array, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue);

/* The same, but it does not wait. */
magma_int_t magma_cgbtrf_batched_work(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magmaFloatComplex **dAB_array, magma_int_t lddab, magma_int_t **dipiv_array, magma_int_t *info_array,
        void *device_work, magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue);

/* The same as magma_xgbtrf_batched, for members that lie a stride apart. It waits for the queue. */
magma_int_t magma_cgbtrf_batched_strided(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magmaFloatComplex *dAB, magma_int_t lddab, magma_int_t strideAB, magma_int_t *dipiv, magma_int_t stride_piv,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);

/* The same, but it does not wait. */
magma_int_t magma_cgbtrf_batched_strided_work(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magmaFloatComplex *dAB, magma_int_t lddab, magma_int_t strideAB, magma_int_t *dipiv, magma_int_t stride_piv,
        magma_int_t *info_array, void *device_work, magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue);

/* The same as magma_xgbtrf_batched, for a band of any width. */
magma_int_t magma_cgbtrf_batched_sliding_window_loopin(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magmaFloatComplex **dAB_array, magma_int_t lddab, magma_int_t **ipiv_array, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue);

/* Solves op(A) X = B with those factors and pivots, which the host cannot check. Unless info_array is NULL, a member
 * with a bad pivot gets its position there, and keeps its B. */
magma_int_t magma_cgbtrs_batched(magma_trans_t transA, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magma_int_t nrhs, magmaFloatComplex **dA_array, magma_int_t ldda, magma_int_t **dipiv_array,
        magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue);

/* Factors and solves. It waits for the queue. */
magma_int_t magma_cgbsv_batched(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        magmaFloatComplex **dA_array, magma_int_t ldda, magma_int_t **dipiv_array, magmaFloatComplex **dB_array,
        magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);

/* The same, but it does not wait. */
magma_int_t magma_cgbsv_batched_work(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        magmaFloatComplex **dA_array, magma_int_t ldda, magma_int_t **dipiv_array, magmaFloatComplex **dB_array,
        magma_int_t lddb, magma_int_t *info_array, void *device_work, magma_int_t *lwork, magma_int_t batchCount,
        magma_queue_t queue);

/* The same as magma_xgbsv_batched, for members that lie a stride apart. It waits for the queue. */
magma_int_t magma_cgbsv_batched_strided(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        magmaFloatComplex *dA, magma_int_t ldda, magma_int_t strideA, magma_int_t *dipiv, magma_int_t stride_piv,
        magmaFloatComplex *dB, magma_int_t lddb, magma_int_t strideB, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue);

/* The same, but it does not wait. */
magma_int_t magma_cgbsv_batched_strided_work(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        magmaFloatComplex *dA, magma_int_t ldda, magma_int_t strideA, magma_int_t *dipiv, magma_int_t stride_piv,
        magmaFloatComplex *dB, magma_int_t lddb, magma_int_t strideB, magma_int_t *info_array, void *device_work,
        magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue);

/* Sets output_array[i] to input + i * batch_offset + row + column * lda. */
void magma_cset_pointer(magmaFloatComplex **output_array, magmaFloatComplex *input, magma_int_t lda,
        magma_int_t row, magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount, magma_queue_t queue);

/* Sets output_array[i] to input_array[i] + row + column * lda. */
void magma_cdisplace_pointers(magmaFloatComplex **output_array, magmaFloatComplex **input_array, magma_int_t lda,
        magma_int_t row, magma_int_t column, magma_int_t batchCount, magma_queue_t queue);

/* Factors each member as magma_xgetrf_gpu does. A member's info is the position of its first pivot that is zero or
 * not finite. It waits for the queue unless m = n <= 32. */
magma_int_t magma_cgetrf_batched(magma_int_t m, magma_int_t n, magmaFloatComplex **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);

/* The same with no pivoting. It waits for the queue. */
magma_int_t magma_cgetrf_nopiv_batched(magma_int_t m, magma_int_t n, magmaFloatComplex **dA_array, magma_int_t ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);

/* Solves op(A) X = B with those factors. The pivots must lie between 1 and n, which the host cannot check. */
magma_int_t magma_cgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaFloatComplex **dA_array,
        magma_int_t ldda, magma_int_t **dipiv_array, magmaFloatComplex **dB_array, magma_int_t lddb,
        magma_int_t batchCount, magma_queue_t queue);

/* The same with no pivoting. Unless info_array is NULL, a member with a bad pivot gets its position there, and keeps
 * its B. */
magma_int_t magma_cgetrs_nopiv_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
        magmaFloatComplex **dA_array, magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);

/* Factors and solves. A member with a bad pivot keeps its B. It waits for the queue if n is above 32. */
magma_int_t magma_cgesv_batched(magma_int_t n, magma_int_t nrhs, magmaFloatComplex **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue);

/* The same with no pivoting. It waits for the queue. */
magma_int_t magma_cgesv_nopiv_batched(magma_int_t n, magma_int_t nrhs, magmaFloatComplex **dA_array,
        magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue);

/* The same as magma_xgesv_batched, with the pivots in workspace. It makes no butterfly transformation. It waits for
 * the queue. */
magma_int_t magma_cgesv_rbt_batched(magma_int_t n, magma_int_t nrhs, magmaFloatComplex **dA_array, magma_int_t ldda,
        magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue);

/* Writes the inverses, from the factors of magma_xgetrf_batched, except for members with a bad pivot. It waits for
 * the queue. */
magma_int_t magma_cgetri_outofplace_batched(magma_int_t n, magmaFloatComplex **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, magmaFloatComplex **dinvA_array, magma_int_t lddia, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue);

/* Factors each member as magma_xpotrf_gpu does, in either triangle. */
magma_int_t magma_cpotrf_batched(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex **dA_array, magma_int_t ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);

/* Solves A X = B with those factors. It waits for the queue. */
magma_int_t magma_cpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex **dA_array,
        magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t batchCount,
        magma_queue_t queue);

/* Factors and solves. A member that is not positive definite keeps its B. It waits for the queue. */
magma_int_t magma_cposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex **dA_array,
        magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue);

/* Factors each member as magma_xgeqrf2_gpu does. A member's info is the position of the first NaN on R's diagonal.
 * With n above 32 it takes up to about 256 MiB of workspace. It waits for the queue. */
magma_int_t magma_cgeqrf_batched(magma_int_t m, magma_int_t n, magmaFloatComplex **dA_array, magma_int_t ldda,
        magmaFloatComplex **dtau_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue);

/* Overwrites each C with op(Q) C or C op(Q), for the Q from magma_xgeqrf_batched. Each info becomes 0. `device_work`
 * is not used: a negative length is a query, which sets it to 0. */
magma_int_t magma_cunmqr_batched(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
        magma_int_t k, magmaFloatComplex **dA_array, magma_int_t ldda, magmaFloatComplex **dtau_array,
        magmaFloatComplex **dC_array, magma_int_t lddc, void *device_work, int64_t *lwork_device,
        magma_int_t *dinfo_array, magma_int_t batchCount, magma_queue_t queue);

/* Overwrites the top of each B with the least-squares solution of A X = B, and A with its QR factors, for
 * MagmaNoTrans and m >= n. A member's info is the position of the first zero, infinity or NaN on R's diagonal, and
 * it then keeps its B. `hwork` is not used, and a query answers 1. */
magma_int_t magma_cgels_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
        magmaFloatComplex **dA_array, magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb,
        magmaFloatComplex *hwork, magma_int_t lwork, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue);

/* C = alpha op(A) op(B) + beta C, for each member. */
void magmablas_cgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
        magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);

/* The same. */
void magma_cgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);

/* The same, for members that lie so many elements apart. A stride of 0 gives all members the same A or B. */
void magmablas_cgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
        magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda, magma_int_t strideA,
        const magmaFloatComplex *dB, magma_int_t lddb, magma_int_t strideB, magmaFloatComplex beta,
        magmaFloatComplex *dC, magma_int_t lddc, magma_int_t strideC, magma_int_t batchCount, magma_queue_t queue);

/* y = alpha op(A) x + beta y, for each member. Increments may be negative, as in BLAS. */
void magmablas_cgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *const *dA_array, magma_int_t ldda, const magmaFloatComplex *const *dx_array,
        magma_int_t incx, magmaFloatComplex beta, magmaFloatComplex **dy_array, magma_int_t incy,
        magma_int_t batchCount, magma_queue_t queue);

/* The same, for members that lie so many elements apart. A stride of 0 gives all members the same A or x. */
void magmablas_cgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, magma_int_t strideA, const magmaFloatComplex *dx,
        magma_int_t incx, magma_int_t stridex, magmaFloatComplex beta, magmaFloatComplex *dy, magma_int_t incy,
        magma_int_t stridey, magma_int_t batchCount, magma_queue_t queue);

/* y = alpha A x + beta y, for each Hermitian member. Increments may be negative. */
void magmablas_chemv_batched(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
        magmaFloatComplex **dA_array, magma_int_t ldda, magmaFloatComplex **dx_array, magma_int_t incx,
        magmaFloatComplex beta, magmaFloatComplex **dy_array, magma_int_t incy, magma_int_t batchCount,
        magma_queue_t queue);

/* Solves op(A) x = b for each triangular member. x overwrites b, whose increment is positive. */
void magmablas_ctrsv_batched(magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t n,
        magmaFloatComplex **dA_array, magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t incb,
        magma_int_t batchCount, magma_queue_t queue);

/* Does what magmablas_xhemm does, for each member. */
void magmablas_chemm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
        magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t ldda, magmaFloatComplex **dB_array,
        magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex **dC_array, magma_int_t lddc,
        magma_int_t batchCount, magma_queue_t queue);

/* C = alpha op(A) op(A)^H + beta C in one triangle, for each member. */
void magmablas_cherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        const magmaFloatComplex *const *dA_array, magma_int_t ldda, float beta, magmaFloatComplex **dC_array,
        magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);

/* The same. */
void magma_cherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        const magmaFloatComplex *const *dA_array, magma_int_t ldda, float beta, magmaFloatComplex **dC_array,
        magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);

/* C = alpha op(A) op(A)^T + beta C in one triangle, for each member. */
void magmablas_csyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t ldda, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);

/* Does what magmablas_xher2k does, for each member. */
void magmablas_cher2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t lddb, float beta, magmaFloatComplex **dC_array,
        magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);

/* Does what magmablas_xsyr2k does, for each member. */
void magmablas_csyr2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);

/* B = alpha op(A) B or alpha B op(A), for each triangular member. An infinity or a NaN in B may reach up to 63
 * elements that do not depend on it. */
void magmablas_ctrmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t ldda,
        magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);

/* Solves op(A) X = alpha B or X op(A) = alpha B for each member, by substitution. X overwrites B. */
void magmablas_ctrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t ldda,
        magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);

/* The same. It inverts no block. */
void magmablas_ctrsm_inv_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t ldda,
        magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);

/* The same. `flag`, X and the arguments from dinvA_array to resetozero are not used. */
void magmablas_ctrsm_inv_work_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t flag, magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex **dA_array,
        magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb, magmaFloatComplex **dX_array,
        magma_int_t lddx, magmaFloatComplex **dinvA_array, magma_int_t dinvA_length, magmaFloatComplex **dA_displ,
        magmaFloatComplex **dB_displ, magmaFloatComplex **dX_displ, magmaFloatComplex **dinvA_displ,
        magma_int_t resetozero, magma_int_t batchCount, magma_queue_t queue);

/* The same, but it writes the solutions to X, and keeps B. */
void magmablas_ctrsm_inv_outofplace_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t flag, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        magmaFloatComplex **dA_array, magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb,
        magmaFloatComplex **dX_array, magma_int_t lddx, magmaFloatComplex **dinvA_array, magma_int_t dinvA_length,
        magmaFloatComplex **dA_displ, magmaFloatComplex **dB_displ, magmaFloatComplex **dX_displ,
        magmaFloatComplex **dinvA_displ, magma_int_t resetozero, magma_int_t batchCount, magma_queue_t queue);

/* Copies a triangle or the whole of each member. */
void magmablas_clacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
        const magmaFloatComplex *const *dA_array, magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb,
        magma_int_t batchCount, magma_queue_t queue);

/* Does what magmablas_xlaset does, for each member. */
void magmablas_claset_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex offdiag,
        magmaFloatComplex diag, magmaFloatComplex **dA_array, magma_int_t ldda, magma_int_t batchCount,
        magma_queue_t queue);

/* B = alpha A + B, for each member. */
void magmablas_cgeadd_batched(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *const *dA_array, magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb,
        magma_int_t batchCount, magma_queue_t queue);

/* AT = A^T, for each m x n member. */
void magmablas_ctranspose_batched(magma_int_t m, magma_int_t n, magmaFloatComplex **dA_array, magma_int_t ldda,
        magmaFloatComplex **dAT_array, magma_int_t lddat, magma_int_t batchCount, magma_queue_t queue);

/* AT = A^H, for each m x n member. */
void magmablas_ctranspose_conj_batched(magma_int_t m, magma_int_t n, magmaFloatComplex **dA_array, magma_int_t ldda,
        magmaFloatComplex **dAT_array, magma_int_t lddat, magma_int_t batchCount, magma_queue_t queue);

/* The same as magmablas_xlacpy_batched. */
void blas_clacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaFloatComplex *const *hA_array,
        magma_int_t lda, magmaFloatComplex **hB_array, magma_int_t ldb, magma_int_t batchCount);

/* The same as magmablas_xgemm_batched. */
void blas_cgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *hA_array, magma_int_t lda,
        const magmaFloatComplex *const *hB_array, magma_int_t ldb, magmaFloatComplex beta,
        magmaFloatComplex **hC_array, magma_int_t ldc, magma_int_t batchCount);

/* The same as magmablas_xhemm_batched. */
void blas_chemm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        magmaFloatComplex **hA_array, magma_int_t lda, magmaFloatComplex **hB_array, magma_int_t ldb,
        magmaFloatComplex beta, magmaFloatComplex **hC_array, magma_int_t ldc, magma_int_t batchCount);

/* The same as magmablas_xherk_batched. */
void blas_cherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        const magmaFloatComplex *const *hA_array, magma_int_t lda, float beta, magmaFloatComplex **hC_array,
        magma_int_t ldc, magma_int_t batchCount);

/* The same as magmablas_xher2k_batched. */
void blas_cher2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
        magmaFloatComplex alpha, const magmaFloatComplex *const *hA_array, magma_int_t lda,
        const magmaFloatComplex *const *hB_array, magma_int_t ldb, float beta, magmaFloatComplex **hC_array,
        magma_int_t ldc, magma_int_t batchCount);

/* The same as magmablas_xtrsm_batched. */
void blas_ctrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex **hA_array, magma_int_t lda,
        magmaFloatComplex **hB_array, magma_int_t ldb, magma_int_t batchCount);

/* The same as magmablas_xtrmm_batched. */
void blas_ctrmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex **hA_array, magma_int_t lda,
        magmaFloatComplex **hB_array, magma_int_t ldb, magma_int_t batchCount);

/* A = U diag(S) V^H for each member, at any m and n. S descends, and U and V have min(m, n) orthonormal columns,
 * also where A lacks full rank. The output is V, and not V^H. A job is MagmaVec or MagmaSomeVec, which mean the
 * same, or else MagmaNoVec, and then that array is not used. A is unchanged, unless m >= n and U is A itself. A
 * member with a NaN or an infinity gets NaN in its outputs and the info MAGMA_ERR_NAN. A positive info is the number
 * of sweeps, 100 + min(m, n), after which the member had not converged. */
magma_int_t magma_cgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
        magmaFloatComplex **dA_array, magma_int_t ldda, float **dS_array, magmaFloatComplex **dU_array,
        magma_int_t lddu, magmaFloatComplex **dV_array, magma_int_t lddv, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue);

/* The same as magma_xgesvj_batched. `device_work` is not used: a negative device_lwork is a query, which sets it to
 * 0. */
magma_int_t magma_cgesvj_expert_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg, magma_int_t norg,
        magmaFloatComplex **dA_array, magma_int_t ldda, float **dS_array, magmaFloatComplex **dU_array,
        magma_int_t lddu, magmaFloatComplex **dV_array, magma_int_t lddv, magma_int_t *info_array,
        void *device_work, int64_t *device_lwork, magma_int_t batchCount, magma_queue_t queue);

/* The same, with strides. */
magma_int_t magma_cgesvj_expert_batched_strided(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg,
        magma_int_t norg, magmaFloatComplex *dA, magma_int_t ldda, magma_int_t strideA, float *dS,
        magma_int_t strideS, magmaFloatComplex *dU, magma_int_t lddu, magma_int_t strideU, magmaFloatComplex *dV,
        magma_int_t lddv, magma_int_t strideV, magma_int_t *dinfo_array, void *device_work, int64_t *device_lwork,
        magma_int_t batchCount, magma_queue_t queue);

/* The same as magma_xgesvj_expert_batched. MAGMA's begins with a QR factorization, and this does not. */
magma_int_t magma_cgesvj_qr_expert_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg, magma_int_t norg,
        magmaFloatComplex **dA_array, magma_int_t ldda, float **dS_array, magmaFloatComplex **dU_array,
        magma_int_t lddu, magmaFloatComplex **dV_array, magma_int_t lddv, magma_int_t *info_array,
        void *device_work, int64_t *device_lwork, magma_int_t batchCount, magma_queue_t queue);

/* The same, with at most max_sweeps sweeps. A member that needs more gets max_sweeps as its info, and the factors
 * that they have reached, of which one is not yet orthogonal. nb and the heevj arguments tune MAGMA's method, so
 * they are checked and then ignored. */
magma_int_t magma_cgesvj_blocked_expert_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg,
        magma_int_t norg, magmaFloatComplex **dA_array, magma_int_t ldda, float **dS_array,
        magmaFloatComplex **dU_array, magma_int_t lddu, magmaFloatComplex **dV_array, magma_int_t lddv,
        magma_int_t *info_array, magma_int_t nb, magma_int_t max_sweeps, magma_int_t heevj_max_sweeps,
        float heevj_tol, float heevj_tol_min, float heevj_tol_scal, void *device_work, int64_t *device_lwork,
        magma_int_t batchCount, magma_queue_t queue);

#ifdef __cplusplus
}
#endif
#endif
