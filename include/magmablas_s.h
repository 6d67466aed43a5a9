/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef MAGMABLAS_S_H
#define MAGMABLAS_S_H
#include "magma_copy.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Solves A X = B with the factors of magma_xhetrf_gpu or of LAPACK. It reads ipiv at once, and does not wait for the
 * queue. It takes workspace for a copy of A, and does not look for zeros or NaN in the factors. */
magma_int_t magma_ssytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float *dA, magma_int_t ldda,
        magma_int_t *ipiv, float *dB, magma_int_t lddb, magma_int_t *info, magma_queue_t queue);

/* Puts in dneig the numbers of A's positive, negative and zero eigenvalues, from those factors. A NaN counts as a
 * zero. ipiv may be in host or in device memory. It does not wait for the queue. */
magma_int_t magmablas_ssiinertia(magma_uplo_t uplo, magma_int_t n, const float *dA, magma_int_t ldda,
        magma_int_t *ipiv, int *dneig, magma_queue_t queue);

/* The same as magmablas_xheinertia for the factors with no pivoting: it counts the signs of the diagonal's real
 * parts. */
magma_int_t magmablas_sdiinertia(magma_int_t n, const float *dA, magma_int_t ldda, int *dneig, magma_queue_t queue);

/* Distributes the columns of a host matrix, after the past work of each device's queue. */
void magma_ssetmatrix_1D_col_bcyclic(magma_int_t ngpu, magma_int_t m, magma_int_t n, magma_int_t nb,
        const float *hA, magma_int_t lda, float *dA[], magma_int_t ldda, magma_queue_t queues[]);

/* Collects block-cyclic columns in a host matrix, likewise. */
void magma_sgetmatrix_1D_col_bcyclic(magma_int_t ngpu, magma_int_t m, magma_int_t n, magma_int_t nb,
        const float *const dA[], magma_int_t ldda, float *hA, magma_int_t lda, magma_queue_t queues[]);

/* Distributes the rows of a host matrix, after the past work of each device's queue. */
void magma_ssetmatrix_1D_row_bcyclic(magma_int_t ngpu, magma_int_t m, magma_int_t n, magma_int_t nb,
        const float *hA, magma_int_t lda, float *dA[], magma_int_t ldda, magma_queue_t queues[]);

/* Collects block-cyclic rows in a host matrix, likewise. */
void magma_sgetmatrix_1D_row_bcyclic(magma_int_t ngpu, magma_int_t m, magma_int_t n, magma_int_t nb,
        const float *const dA[], magma_int_t ldda, float *hA, magma_int_t lda, magma_queue_t queues[]);

/* C = alpha op(A) op(B) + beta C. */
void magmablas_sgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        float alpha, const float *dA, magma_int_t ldda, const float *dB, magma_int_t lddb, float beta, float *dC,
        magma_int_t lddc, magma_queue_t queue);

/* C = alpha op(A) op(A)^H + beta C, in one triangle. */
void magmablas_ssyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha, float *dA,
        magma_int_t ldda, float beta, float *dC, magma_int_t lddc, magma_queue_t queue);

/* C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, in one triangle. */
void magmablas_ssyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha, float *dA,
        magma_int_t ldda, float *dB, magma_int_t lddb, float beta, float *dC, magma_int_t lddc, magma_queue_t queue);

/* B = alpha inv(op(A)) B, or alpha B inv(op(A)), for a triangular A. It substitutes, so it is backward stable. */
void magmablas_strsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, float alpha, const float *dA, magma_int_t ldda, float *dB, magma_int_t lddb,
        magma_queue_t queue);

/* The same. The arguments from dX to dinvA_length are not used. */
void magmablas_strsm_work(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, float alpha, const float *dA, magma_int_t ldda, float *dB, magma_int_t lddb,
        float *dX, magma_int_t lddx, magma_int_t flag, float *d_dinvA, magma_int_t dinvA_length, magma_queue_t queue);

/* The same, but it writes the solution to X, and keeps B. */
void magmablas_strsm_outofplace(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, float alpha, const float *dA, magma_int_t ldda, float *dB, magma_int_t lddb,
        float *dX, magma_int_t lddx, magma_int_t flag, float *d_dinvA, magma_int_t dinvA_length, magma_queue_t queue);

/* B = alpha op(A) B, or alpha B op(A), for a triangular A. */
void magmablas_strmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, float alpha, float *dA, magma_int_t ldda, float *dB, magma_int_t lddb, magma_queue_t queue);

/* B = A, in one triangle or for MagmaFull in all of it. */
void magmablas_slacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const float *dA, magma_int_t ldda, float *dB,
        magma_int_t lddb, magma_queue_t queue);

/* Sets the diagonal to diag, and the rest of one triangle or of all A to offdiag. */
void magmablas_slaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, float offdiag, float diag, float *dA,
        magma_int_t ldda, magma_queue_t queue);

/* The same for the k diagonals of a triangle that start with the main one. */
void magmablas_slaset_band(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magma_int_t k, float offdiag,
        float diag, float *dA, magma_int_t ldda, magma_queue_t queue);

/* Multiplies one triangle or all of A by cto / cfrom, even where that ratio is out of range. kl and ku are not used. */
void magmablas_slascl(magma_uplo_t type, magma_int_t kl, magma_int_t ku, float cfrom, float cto, magma_int_t m,
        magma_int_t n, float *dA, magma_int_t ldda, magma_queue_t queue, magma_int_t *info);

/* B = alpha A + B. */
void magmablas_sgeadd(magma_int_t m, magma_int_t n, float alpha, const float *dA, magma_int_t ldda, float *dB,
        magma_int_t lddb, magma_queue_t queue);

/* B = alpha A + beta B. */
void magmablas_sgeadd2(magma_int_t m, magma_int_t n, float alpha, const float *dA, magma_int_t ldda, float beta,
        float *dB, magma_int_t lddb, magma_queue_t queue);

/* C = alpha op(A) + beta op(B). C may be A or B, if that is not transposed and has the same leading dimension. A
 * matrix whose factor is 0 is not read. */
void magmablas_sgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, float alpha,
        const float *dA, magma_int_t ldda, float beta, const float *dB, magma_int_t lddb, float *dC,
        magma_int_t lddc, magma_queue_t queue);

/* AT = A^T, for an m x n matrix A. */
void magmablas_stranspose(magma_int_t m, magma_int_t n, const float *dA, magma_int_t ldda, float *dAT,
        magma_int_t lddat, magma_queue_t queue);

/* A = A^T. */
void magmablas_stranspose_inplace(magma_int_t n, float *dA, magma_int_t ldda, magma_queue_t queue);

/* Makes A Hermitian from the triangle uplo. The diagonal becomes real. */
void magmablas_ssymmetrize(magma_uplo_t uplo, magma_int_t m, float *dA, magma_int_t ldda, magma_queue_t queue);

/* The same for ntile blocks of order m, each mstride rows and nstride columns after the last. */
void magmablas_ssymmetrize_tiles(magma_uplo_t uplo, magma_int_t m, float *dA, magma_int_t ldda, magma_int_t ntile,
        magma_int_t mstride, magma_int_t nstride, magma_queue_t queue);

/* Finds the reflector of order n that turns (alpha, x) into (beta, 0), as LAPACK's larfg does. beta overwrites
 * alpha, and the reflector's vector overwrites x. */
void magmablas_slarfg(magma_int_t n, float *dalpha, float *dx, magma_int_t incx, float *dtau, magma_queue_t queue);

/* For k from k1 to k2, counted from 1, swaps rows k and ipiv[(k - 1) inci] of a matrix with n columns that is stored
 * transposed. ipiv is read before the call returns. */
void magmablas_slaswp(magma_int_t n, float *dAT, magma_int_t ldda, magma_int_t k1, magma_int_t k2,
        const magma_int_t *ipiv, magma_int_t inci, magma_queue_t queue);

/* The one, infinity, Frobenius or max norm. It is NaN if A holds one, and negative after an error. dwork is not
 * used. */
float magmablas_slange(magma_norm_t norm, magma_int_t m, magma_int_t n, const float *dA, magma_int_t ldda,
        float *dwork, magma_int_t lwork, magma_queue_t queue);

/* The same as magmablas_xlange, for a Hermitian matrix that is stored in one triangle. */
float magmablas_slansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const float *dA, magma_int_t ldda,
        float *dwork, magma_int_t lwork, magma_queue_t queue);

/* The position, from 1, of the first element with the largest |re| + |im|. */
magma_int_t magma_isamax(magma_int_t n, const float *dx, magma_int_t incx, magma_queue_t queue);

/* The position, from 1, of the first element with the smallest |re| + |im|. */
magma_int_t magma_isamin(magma_int_t n, const float *dx, magma_int_t incx, magma_queue_t queue);

/* The sum of |re| + |im|. */
float magma_sasum(magma_int_t n, const float *dx, magma_int_t incx, magma_queue_t queue);

/* The Euclidean norm. */
float magma_snrm2(magma_int_t n, const float *dx, magma_int_t incx, magma_queue_t queue);

/* x^H y. */
float magma_sdot(magma_int_t n, const float *dx, magma_int_t incx, const float *dy, magma_int_t incy,
        magma_queue_t queue);

/* y = alpha x + y. */
void magma_saxpy(magma_int_t n, float alpha, const float *dx, magma_int_t incx, float *dy, magma_int_t incy,
        magma_queue_t queue);

/* y = x. */
void magma_scopy(magma_int_t n, const float *dx, magma_int_t incx, float *dy, magma_int_t incy, magma_queue_t queue);

/* Swaps x and y. */
void magma_sswap(magma_int_t n, float *dx, magma_int_t incx, float *dy, magma_int_t incy, magma_queue_t queue);

/* The same. */
void magmablas_sswap(magma_int_t n, float *dx, magma_int_t incx, float *dy, magma_int_t incy, magma_queue_t queue);

/* x = alpha x. */
void magma_sscal(magma_int_t n, float alpha, float *dx, magma_int_t incx, magma_queue_t queue);

/* Applies the rotation with cosine dc and sine ds to x and y. */
void magma_srot(magma_int_t n, float *dx, magma_int_t incx, float *dy, magma_int_t incy, float dc, float ds,
        magma_queue_t queue);

/* Finds the rotation (c, s) that turns (a, b) into (r, 0). r overwrites a. The four may instead all be in host
 * memory, as in MAGMA, and are then ready on return. */
void magma_srotg(float *da, float *db, float *dc, float *ds, magma_queue_t queue);

/* Applies a modified Givens rotation to x and y. param may also be in host memory, and is then read before it
 * returns. */
void magma_srotm(magma_int_t n, float *dx, magma_int_t incx, float *dy, magma_int_t incy, const float *param,
        magma_queue_t queue);

/* Finds a modified Givens rotation, as the five elements of param. It takes host memory as magma_xrotg does. */
void magma_srotmg(float *d1, float *d2, float *x1, const float *y1, float *param, magma_queue_t queue);

/* y = alpha op(A) x + beta y. */
void magma_sgemv(magma_trans_t transA, magma_int_t m, magma_int_t n, float alpha, const float *dA, magma_int_t ldda,
        const float *dx, magma_int_t incx, float beta, float *dy, magma_int_t incy, magma_queue_t queue);

/* The same. */
void magmablas_sgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha, const float *dA,
        magma_int_t ldda, const float *dx, magma_int_t incx, float beta, float *dy, magma_int_t incy,
        magma_queue_t queue);

/* A = alpha x y^H + A. */
void magma_sger(magma_int_t m, magma_int_t n, float alpha, const float *dx, magma_int_t incx, const float *dy,
        magma_int_t incy, float *dA, magma_int_t ldda, magma_queue_t queue);

/* y = alpha A x + beta y, for a Hermitian A. */
void magma_ssymv(magma_uplo_t uplo, magma_int_t n, float alpha, const float *dA, magma_int_t ldda, const float *dx,
        magma_int_t incx, float beta, float *dy, magma_int_t incy, magma_queue_t queue);

/* The same. It returns 0 or an error. */
magma_int_t magmablas_ssymv(magma_uplo_t uplo, magma_int_t n, float alpha, const float *dA, magma_int_t ldda,
        const float *dx, magma_int_t incx, float beta, float *dy, magma_int_t incy, magma_queue_t queue);

/* The same. dwork is not used. */
magma_int_t magmablas_ssymv_work(magma_uplo_t uplo, magma_int_t n, float alpha, const float *dA, magma_int_t ldda,
        const float *dx, magma_int_t incx, float beta, float *dy, magma_int_t incy, float *dwork, magma_int_t lwork,
        magma_queue_t queue);

/* A = alpha x x^H + A, in one triangle. */
void magma_ssyr(magma_uplo_t uplo, magma_int_t n, float alpha, const float *dx, magma_int_t incx, float *dA,
        magma_int_t ldda, magma_queue_t queue);

/* A = alpha x y^H + conj(alpha) y x^H + A, in one triangle. */
void magma_ssyr2(magma_uplo_t uplo, magma_int_t n, float alpha, const float *dx, magma_int_t incx, const float *dy,
        magma_int_t incy, float *dA, magma_int_t ldda, magma_queue_t queue);

/* x = op(A) x, for a triangular A. */
void magma_strmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const float *dA,
        magma_int_t ldda, float *dx, magma_int_t incx, magma_queue_t queue);

/* The same. */
void magmablas_strmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, float *dA,
        magma_int_t ldda, float *dx, magma_int_t incx, magma_queue_t queue);

/* x = inv(op(A)) x, for a triangular A. */
void magma_strsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const float *dA,
        magma_int_t ldda, float *dx, magma_int_t incx, magma_queue_t queue);

/* The same. */
void magmablas_strsv(magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t n, const float *dA,
        magma_int_t ldda, float *db, magma_int_t incb, magma_queue_t queue);

/* C = alpha A B + beta C, or alpha B A + beta C, for a Hermitian A. */
void magma_ssymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, float alpha, const float *dA,
        magma_int_t ldda, const float *dB, magma_int_t lddb, float beta, float *dC, magma_int_t lddc,
        magma_queue_t queue);

/* The same. */
void magmablas_ssymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, float alpha,
        const float *dA, magma_int_t ldda, const float *dB, magma_int_t lddb, float beta, float *dC,
        magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xgemm, by cuBLAS. */
void magma_sgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        float alpha, const float *dA, magma_int_t ldda, const float *dB, magma_int_t lddb, float beta, float *dC,
        magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xherk, by cuBLAS. */
void magma_ssyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha, const float *dA,
        magma_int_t ldda, float beta, float *dC, magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xher2k, by cuBLAS. */
void magma_ssyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        const float *dA, magma_int_t ldda, const float *dB, magma_int_t lddb, float beta, float *dC,
        magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xtrsm, by cuBLAS. */
void magma_strsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, float alpha, const float *dA, magma_int_t ldda, float *dB, magma_int_t lddb,
        magma_queue_t queue);

/* The same as magmablas_xtrmm, by cuBLAS. */
void magma_strmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, float alpha, const float *dA, magma_int_t ldda, float *dB, magma_int_t lddb,
        magma_queue_t queue);

#ifdef __cplusplus
}
#endif
#endif
