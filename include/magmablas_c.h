/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef MAGMABLAS_C_H
#define MAGMABLAS_C_H
#include "magma_copy.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Solves A X = B with the factors of magma_xhetrf_gpu or of LAPACK. It reads ipiv at once, and does not wait for the
 * queue. It takes workspace for a copy of A, and does not look for zeros or NaN in the factors. */
magma_int_t magma_chetrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex *dA,
        magma_int_t ldda, magma_int_t *ipiv, magmaFloatComplex *dB, magma_int_t lddb, magma_int_t *info,
        magma_queue_t queue);

/* Puts in dneig the numbers of A's positive, negative and zero eigenvalues, from those factors. A NaN counts as a
 * zero. ipiv may be in host or in device memory. It does not wait for the queue. */
magma_int_t magmablas_cheinertia(magma_uplo_t uplo, magma_int_t n, const magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, int *dneig, magma_queue_t queue);

/* The same as magmablas_xheinertia for the factors with no pivoting: it counts the signs of the diagonal's real
 * parts. */
magma_int_t magmablas_cdiinertia(magma_int_t n, const magmaFloatComplex *dA, magma_int_t ldda, int *dneig,
        magma_queue_t queue);

/* Distributes the columns of a host matrix, after the past work of each device's queue. */
void magma_csetmatrix_1D_col_bcyclic(magma_int_t ngpu, magma_int_t m, magma_int_t n, magma_int_t nb,
        const magmaFloatComplex *hA, magma_int_t lda, magmaFloatComplex *dA[], magma_int_t ldda,
        magma_queue_t queues[]);

/* Collects block-cyclic columns in a host matrix, likewise. */
void magma_cgetmatrix_1D_col_bcyclic(magma_int_t ngpu, magma_int_t m, magma_int_t n, magma_int_t nb,
        const magmaFloatComplex *const dA[], magma_int_t ldda, magmaFloatComplex *hA, magma_int_t lda,
        magma_queue_t queues[]);

/* Distributes the rows of a host matrix, after the past work of each device's queue. */
void magma_csetmatrix_1D_row_bcyclic(magma_int_t ngpu, magma_int_t m, magma_int_t n, magma_int_t nb,
        const magmaFloatComplex *hA, magma_int_t lda, magmaFloatComplex *dA[], magma_int_t ldda,
        magma_queue_t queues[]);

/* Collects block-cyclic rows in a host matrix, likewise. */
void magma_cgetmatrix_1D_row_bcyclic(magma_int_t ngpu, magma_int_t m, magma_int_t n, magma_int_t nb,
        const magmaFloatComplex *const dA[], magma_int_t ldda, magmaFloatComplex *hA, magma_int_t lda,
        magma_queue_t queues[]);

/* C = alpha op(A) op(B) + beta C. */
void magmablas_cgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dB,
        magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* C = alpha op(A) op(A)^H + beta C, in one triangle. */
void magmablas_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        magmaFloatComplex *dA, magma_int_t ldda, float beta, magmaFloatComplex *dC, magma_int_t lddc,
        magma_queue_t queue);

/* C = alpha op(A) op(A)^T + beta C, in one triangle. */
void magmablas_csyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
        magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex beta, magmaFloatComplex *dC, magma_int_t lddc,
        magma_queue_t queue);

/* C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, in one triangle. */
void magmablas_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
        magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, float beta,
        magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in one triangle. */
void magmablas_csyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
        magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, magmaFloatComplex beta,
        magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* B = alpha inv(op(A)) B, or alpha B inv(op(A)), for a triangular A. It substitutes, so it is backward stable. */
void magmablas_ctrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dB, magma_int_t lddb, magma_queue_t queue);

/* The same. The arguments from dX to dinvA_length are not used. */
void magmablas_ctrsm_work(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dB, magma_int_t lddb, magmaFloatComplex *dX, magma_int_t lddx, magma_int_t flag,
        magmaFloatComplex *d_dinvA, magma_int_t dinvA_length, magma_queue_t queue);

/* The same, but it writes the solution to X, and keeps B. */
void magmablas_ctrsm_outofplace(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dB, magma_int_t lddb, magmaFloatComplex *dX, magma_int_t lddx, magma_int_t flag,
        magmaFloatComplex *d_dinvA, magma_int_t dinvA_length, magma_queue_t queue);

/* B = alpha op(A) B, or alpha B op(A), for a triangular A. */
void magmablas_ctrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *dB,
        magma_int_t lddb, magma_queue_t queue);

/* B = A, in one triangle or for MagmaFull in all of it. */
void magmablas_clacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, magma_queue_t queue);

/* Sets the diagonal to diag, and the rest of one triangle or of all A to offdiag. */
void magmablas_claset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex offdiag,
        magmaFloatComplex diag, magmaFloatComplex *dA, magma_int_t ldda, magma_queue_t queue);

/* The same for the k diagonals of a triangle that start with the main one. */
void magmablas_claset_band(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaFloatComplex offdiag, magmaFloatComplex diag, magmaFloatComplex *dA, magma_int_t ldda,
        magma_queue_t queue);

/* Multiplies one triangle or all of A by cto / cfrom, even where that ratio is out of range. kl and ku are not used. */
void magmablas_clascl(magma_uplo_t type, magma_int_t kl, magma_int_t ku, float cfrom, float cto, magma_int_t m,
        magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda, magma_queue_t queue, magma_int_t *info);

/* B = alpha A + B. */
void magmablas_cgeadd(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, magma_queue_t queue);

/* B = alpha A + beta B. */
void magmablas_cgeadd2(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex beta, magmaFloatComplex *dB, magma_int_t lddb, magma_queue_t queue);

/* C = alpha op(A) + beta op(B). C may be A or B, if that is not transposed and has the same leading dimension. A
 * matrix whose factor is 0 is not read. */
void magmablas_cgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
        magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex beta,
        const magmaFloatComplex *dB, magma_int_t lddb, magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* AT = A^T, for an m x n matrix A. */
void magmablas_ctranspose(magma_int_t m, magma_int_t n, const magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dAT, magma_int_t lddat, magma_queue_t queue);

/* AT = A^H, for an m x n matrix A. */
void magmablas_ctranspose_conj(magma_int_t m, magma_int_t n, const magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dAT, magma_int_t lddat, magma_queue_t queue);

/* A = A^T. */
void magmablas_ctranspose_inplace(magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda, magma_queue_t queue);

/* A = A^H. */
void magmablas_ctranspose_conj_inplace(magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda, magma_queue_t queue);

/* Makes A Hermitian from the triangle uplo. The diagonal becomes real. */
void magmablas_csymmetrize(magma_uplo_t uplo, magma_int_t m, magmaFloatComplex *dA, magma_int_t ldda,
        magma_queue_t queue);

/* The same for ntile blocks of order m, each mstride rows and nstride columns after the last. */
void magmablas_csymmetrize_tiles(magma_uplo_t uplo, magma_int_t m, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t ntile, magma_int_t mstride, magma_int_t nstride, magma_queue_t queue);

/* Finds the reflector of order n that turns (alpha, x) into (beta, 0), as LAPACK's larfg does. beta overwrites
 * alpha, and the reflector's vector overwrites x. */
void magmablas_clarfg(magma_int_t n, magmaFloatComplex *dalpha, magmaFloatComplex *dx, magma_int_t incx,
        magmaFloatComplex *dtau, magma_queue_t queue);

/* For k from k1 to k2, counted from 1, swaps rows k and ipiv[(k - 1) inci] of a matrix with n columns that is stored
 * transposed. ipiv is read before the call returns. */
void magmablas_claswp(magma_int_t n, magmaFloatComplex *dAT, magma_int_t ldda, magma_int_t k1, magma_int_t k2,
        const magma_int_t *ipiv, magma_int_t inci, magma_queue_t queue);

/* The one, infinity, Frobenius or max norm. It is NaN if A holds one, and negative after an error. dwork is not
 * used. */
float magmablas_clange(magma_norm_t norm, magma_int_t m, magma_int_t n, const magmaFloatComplex *dA,
        magma_int_t ldda, float *dwork, magma_int_t lwork, magma_queue_t queue);

/* The same as magmablas_xlange, for a Hermitian matrix that is stored in one triangle. */
float magmablas_clanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const magmaFloatComplex *dA,
        magma_int_t ldda, float *dwork, magma_int_t lwork, magma_queue_t queue);

/* The position, from 1, of the first element with the largest |re| + |im|. */
magma_int_t magma_icamax(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx, magma_queue_t queue);

/* The position, from 1, of the first element with the smallest |re| + |im|. */
magma_int_t magma_icamin(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx, magma_queue_t queue);

/* The sum of |re| + |im|. */
float magma_scasum(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx, magma_queue_t queue);

/* The Euclidean norm. */
float magma_scnrm2(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx, magma_queue_t queue);

/* x^H y. */
magmaFloatComplex magma_cdotc(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx,
        const magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue);

/* x^T y. */
magmaFloatComplex magma_cdotu(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx,
        const magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue);

/* y = alpha x + y. */
void magma_caxpy(magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dx, magma_int_t incx,
        magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue);

/* y = x. */
void magma_ccopy(magma_int_t n, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *dy,
        magma_int_t incy, magma_queue_t queue);

/* Swaps x and y. */
void magma_cswap(magma_int_t n, magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *dy, magma_int_t incy,
        magma_queue_t queue);

/* The same. */
void magmablas_cswap(magma_int_t n, magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *dy,
        magma_int_t incy, magma_queue_t queue);

/* x = alpha x. */
void magma_cscal(magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex *dx, magma_int_t incx,
        magma_queue_t queue);

/* x = alpha x, for a real alpha. */
void magma_csscal(magma_int_t n, float alpha, magmaFloatComplex *dx, magma_int_t incx, magma_queue_t queue);

/* Applies the rotation with cosine dc and sine ds to x and y. */
void magma_crot(magma_int_t n, magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *dy, magma_int_t incy,
        float dc, magmaFloatComplex ds, magma_queue_t queue);

/* The same as magma_xrot, for a real sine. */
void magma_csrot(magma_int_t n, magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex *dy, magma_int_t incy,
        float dc, float ds, magma_queue_t queue);

/* Finds the rotation (c, s) that turns (a, b) into (r, 0). r overwrites a. The four may instead all be in host
 * memory, as in MAGMA, and are then ready on return. */
void magma_crotg(magmaFloatComplex *da, magmaFloatComplex *db, float *dc, magmaFloatComplex *ds, magma_queue_t queue);

/* y = alpha op(A) x + beta y. */
void magma_cgemv(magma_trans_t transA, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx,
        magmaFloatComplex beta, magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue);

/* The same. */
void magmablas_cgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx,
        magmaFloatComplex beta, magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue);

/* A = alpha x y^H + A. */
void magma_cgerc(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dx,
        magma_int_t incx, const magmaFloatComplex *dy, magma_int_t incy, magmaFloatComplex *dA, magma_int_t ldda,
        magma_queue_t queue);

/* A = alpha x y^T + A. */
void magma_cgeru(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dx,
        magma_int_t incx, const magmaFloatComplex *dy, magma_int_t incy, magmaFloatComplex *dA, magma_int_t ldda,
        magma_queue_t queue);

/* y = alpha A x + beta y, for a Hermitian A. */
void magma_chemv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA,
        magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex beta,
        magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue);

/* The same. It returns 0 or an error. */
magma_int_t magmablas_chemv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA,
        magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex beta,
        magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue);

/* The same. dwork is not used. */
magma_int_t magmablas_chemv_work(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx,
        magmaFloatComplex beta, magmaFloatComplex *dy, magma_int_t incy, magmaFloatComplex *dwork,
        magma_int_t lwork, magma_queue_t queue);

/* y = alpha A x + beta y, for a symmetric A. */
void magma_csymv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA,
        magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex beta,
        magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue);

/* The same. It returns 0 or an error. */
magma_int_t magmablas_csymv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA,
        magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx, magmaFloatComplex beta,
        magmaFloatComplex *dy, magma_int_t incy, magma_queue_t queue);

/* The same. dwork is not used. */
magma_int_t magmablas_csymv_work(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dx, magma_int_t incx,
        magmaFloatComplex beta, magmaFloatComplex *dy, magma_int_t incy, magmaFloatComplex *dwork,
        magma_int_t lwork, magma_queue_t queue);

/* A = alpha x x^H + A, in one triangle. */
void magma_cher(magma_uplo_t uplo, magma_int_t n, float alpha, const magmaFloatComplex *dx, magma_int_t incx,
        magmaFloatComplex *dA, magma_int_t ldda, magma_queue_t queue);

/* A = alpha x x^T + A, in one triangle. */
void magma_csyr(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dx,
        magma_int_t incx, magmaFloatComplex *dA, magma_int_t ldda, magma_queue_t queue);

/* A = alpha x y^H + conj(alpha) y x^H + A, in one triangle. */
void magma_cher2(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dx,
        magma_int_t incx, const magmaFloatComplex *dy, magma_int_t incy, magmaFloatComplex *dA, magma_int_t ldda,
        magma_queue_t queue);

/* A = alpha x y^T + alpha y x^T + A, in one triangle. */
void magma_csyr2(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dx,
        magma_int_t incx, const magmaFloatComplex *dy, magma_int_t incy, magmaFloatComplex *dA, magma_int_t ldda,
        magma_queue_t queue);

/* x = op(A) x, for a triangular A. */
void magma_ctrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
        const magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *dx, magma_int_t incx, magma_queue_t queue);

/* The same. */
void magmablas_ctrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
        magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *dx, magma_int_t incx, magma_queue_t queue);

/* x = inv(op(A)) x, for a triangular A. */
void magma_ctrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
        const magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *dx, magma_int_t incx, magma_queue_t queue);

/* The same. */
void magmablas_ctrsv(magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t n,
        const magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *db, magma_int_t incb, magma_queue_t queue);

/* C = alpha A B + beta C, or alpha B A + beta C, for a Hermitian A. */
void magma_chemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dB, magma_int_t lddb,
        magmaFloatComplex beta, magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* The same. */
void magmablas_chemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dB, magma_int_t lddb,
        magmaFloatComplex beta, magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* C = alpha A B + beta C, or alpha B A + beta C, for a symmetric A. */
void magma_csymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dB, magma_int_t lddb,
        magmaFloatComplex beta, magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* The same. */
void magmablas_csymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dB, magma_int_t lddb,
        magmaFloatComplex beta, magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xgemm, by cuBLAS. */
void magma_cgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dB,
        magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xherk, by cuBLAS. */
void magma_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, float beta, magmaFloatComplex *dC, magma_int_t lddc,
        magma_queue_t queue);

/* The same as magmablas_xsyrk, by cuBLAS. */
void magma_csyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex beta, magmaFloatComplex *dC,
        magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xher2k, by cuBLAS. */
void magma_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dB, magma_int_t lddb, float beta,
        magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xsyr2k, by cuBLAS. */
void magma_csyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
        const magmaFloatComplex *dA, magma_int_t ldda, const magmaFloatComplex *dB, magma_int_t lddb,
        magmaFloatComplex beta, magmaFloatComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xtrsm, by cuBLAS. */
void magma_ctrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dB, magma_int_t lddb, magma_queue_t queue);

/* The same as magmablas_xtrmm, by cuBLAS. */
void magma_ctrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dB, magma_int_t lddb, magma_queue_t queue);

#ifdef __cplusplus
}
#endif
#endif
