/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef MAGMABLAS_Z_H
#define MAGMABLAS_Z_H
#include "magma_copy.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Solves A X = B with the factors of magma_xhetrf_gpu or of LAPACK. It reads ipiv at once, and does not wait for the
 * queue. It takes workspace for a copy of A, and does not look for zeros or NaN in the factors. */
magma_int_t magma_zhetrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magma_int_t *ipiv, magmaDoubleComplex *dB, magma_int_t lddb, magma_int_t *info,
        magma_queue_t queue);

/* Puts in dneig the numbers of A's positive, negative and zero eigenvalues, from those factors. A NaN counts as a
 * zero. ipiv may be in host or in device memory. It does not wait for the queue. */
magma_int_t magmablas_zheinertia(magma_uplo_t uplo, magma_int_t n, const magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, int *dneig, magma_queue_t queue);

/* The same as magmablas_xheinertia for the factors with no pivoting: it counts the signs of the diagonal's real
 * parts. */
magma_int_t magmablas_zdiinertia(magma_int_t n, const magmaDoubleComplex *dA, magma_int_t ldda, int *dneig,
        magma_queue_t queue);

/* Distributes the columns of a host matrix, after the past work of each device's queue. */
void magma_zsetmatrix_1D_col_bcyclic(magma_int_t ngpu, magma_int_t m, magma_int_t n, magma_int_t nb,
        const magmaDoubleComplex *hA, magma_int_t lda, magmaDoubleComplex *dA[], magma_int_t ldda,
        magma_queue_t queues[]);

/* Collects block-cyclic columns in a host matrix, likewise. */
void magma_zgetmatrix_1D_col_bcyclic(magma_int_t ngpu, magma_int_t m, magma_int_t n, magma_int_t nb,
        const magmaDoubleComplex *const dA[], magma_int_t ldda, magmaDoubleComplex *hA, magma_int_t lda,
        magma_queue_t queues[]);

/* Distributes the rows of a host matrix, after the past work of each device's queue. */
void magma_zsetmatrix_1D_row_bcyclic(magma_int_t ngpu, magma_int_t m, magma_int_t n, magma_int_t nb,
        const magmaDoubleComplex *hA, magma_int_t lda, magmaDoubleComplex *dA[], magma_int_t ldda,
        magma_queue_t queues[]);

/* Collects block-cyclic rows in a host matrix, likewise. */
void magma_zgetmatrix_1D_row_bcyclic(magma_int_t ngpu, magma_int_t m, magma_int_t n, magma_int_t nb,
        const magmaDoubleComplex *const dA[], magma_int_t ldda, magmaDoubleComplex *hA, magma_int_t lda,
        magma_queue_t queues[]);

/* C = alpha op(A) op(B) + beta C. */
void magmablas_zgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dB,
        magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* C = alpha op(A) op(A)^H + beta C, in one triangle. */
void magmablas_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        magmaDoubleComplex *dA, magma_int_t ldda, double beta, magmaDoubleComplex *dC, magma_int_t lddc,
        magma_queue_t queue);

/* C = alpha op(A) op(A)^T + beta C, in one triangle. */
void magmablas_zsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
        magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex beta, magmaDoubleComplex *dC, magma_int_t lddc,
        magma_queue_t queue);

/* C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, in one triangle. */
void magmablas_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
        magmaDoubleComplex alpha, magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex *dB,
        magma_int_t lddb, double beta, magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in one triangle. */
void magmablas_zsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
        magmaDoubleComplex alpha, magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex *dB,
        magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* B = alpha inv(op(A)) B, or alpha B inv(op(A)), for a triangular A. It substitutes, so it is backward stable. */
void magmablas_ztrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue);

/* The same. The arguments from dX to dinvA_length are not used. */
void magmablas_ztrsm_work(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dB, magma_int_t lddb, magmaDoubleComplex *dX, magma_int_t lddx, magma_int_t flag,
        magmaDoubleComplex *d_dinvA, magma_int_t dinvA_length, magma_queue_t queue);

/* The same, but it writes the solution to X, and keeps B. */
void magmablas_ztrsm_outofplace(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dB, magma_int_t lddb, magmaDoubleComplex *dX, magma_int_t lddx, magma_int_t flag,
        magmaDoubleComplex *d_dinvA, magma_int_t dinvA_length, magma_queue_t queue);

/* B = alpha op(A) B, or alpha B op(A), for a triangular A. */
void magmablas_ztrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex *dB,
        magma_int_t lddb, magma_queue_t queue);

/* B = A, in one triangle or for MagmaFull in all of it. */
void magmablas_zlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue);

/* Sets the diagonal to diag, and the rest of one triangle or of all A to offdiag. */
void magmablas_zlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex offdiag,
        magmaDoubleComplex diag, magmaDoubleComplex *dA, magma_int_t ldda, magma_queue_t queue);

/* The same for the k diagonals of a triangle that start with the main one. */
void magmablas_zlaset_band(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaDoubleComplex offdiag, magmaDoubleComplex diag, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_queue_t queue);

/* Multiplies one triangle or all of A by cto / cfrom, even where that ratio is out of range. kl and ku are not used. */
void magmablas_zlascl(magma_uplo_t type, magma_int_t kl, magma_int_t ku, double cfrom, double cto, magma_int_t m,
        magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda, magma_queue_t queue, magma_int_t *info);

/* B = alpha A + B. */
void magmablas_zgeadd(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue);

/* B = alpha A + beta B. */
void magmablas_zgeadd2(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex beta, magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue);

/* C = alpha op(A) + beta op(B). C may be A or B, if that is not transposed and has the same leading dimension. A
 * matrix whose factor is 0 is not read. */
void magmablas_zgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
        magmaDoubleComplex alpha, const magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex beta,
        const magmaDoubleComplex *dB, magma_int_t lddb, magmaDoubleComplex *dC, magma_int_t lddc,
        magma_queue_t queue);

/* AT = A^T, for an m x n matrix A. */
void magmablas_ztranspose(magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dAT, magma_int_t lddat, magma_queue_t queue);

/* AT = A^H, for an m x n matrix A. */
void magmablas_ztranspose_conj(magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dAT, magma_int_t lddat, magma_queue_t queue);

/* A = A^T. */
void magmablas_ztranspose_inplace(magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda, magma_queue_t queue);

/* A = A^H. */
void magmablas_ztranspose_conj_inplace(magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda, magma_queue_t queue);

/* Makes A Hermitian from the triangle uplo. The diagonal becomes real. */
void magmablas_zsymmetrize(magma_uplo_t uplo, magma_int_t m, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_queue_t queue);

/* The same for ntile blocks of order m, each mstride rows and nstride columns after the last. */
void magmablas_zsymmetrize_tiles(magma_uplo_t uplo, magma_int_t m, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t ntile, magma_int_t mstride, magma_int_t nstride, magma_queue_t queue);

/* Finds the reflector of order n that turns (alpha, x) into (beta, 0), as LAPACK's larfg does. beta overwrites
 * alpha, and the reflector's vector overwrites x. */
void magmablas_zlarfg(magma_int_t n, magmaDoubleComplex *dalpha, magmaDoubleComplex *dx, magma_int_t incx,
        magmaDoubleComplex *dtau, magma_queue_t queue);

/* For k from k1 to k2, counted from 1, swaps rows k and ipiv[(k - 1) inci] of a matrix with n columns that is stored
 * transposed. ipiv is read before the call returns. */
void magmablas_zlaswp(magma_int_t n, magmaDoubleComplex *dAT, magma_int_t ldda, magma_int_t k1, magma_int_t k2,
        const magma_int_t *ipiv, magma_int_t inci, magma_queue_t queue);

/* The one, infinity, Frobenius or max norm. It is NaN if A holds one, and negative after an error. dwork is not
 * used. */
double magmablas_zlange(magma_norm_t norm, magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA,
        magma_int_t ldda, double *dwork, magma_int_t lwork, magma_queue_t queue);

/* The same as magmablas_xlange, for a Hermitian matrix that is stored in one triangle. */
double magmablas_zlanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const magmaDoubleComplex *dA,
        magma_int_t ldda, double *dwork, magma_int_t lwork, magma_queue_t queue);

/* The position, from 1, of the first element with the largest |re| + |im|. */
magma_int_t magma_izamax(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx, magma_queue_t queue);

/* The position, from 1, of the first element with the smallest |re| + |im|. */
magma_int_t magma_izamin(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx, magma_queue_t queue);

/* The sum of |re| + |im|. */
double magma_dzasum(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx, magma_queue_t queue);

/* The Euclidean norm. */
double magma_dznrm2(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx, magma_queue_t queue);

/* x^H y. */
magmaDoubleComplex magma_zdotc(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx,
        const magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue);

/* x^T y. */
magmaDoubleComplex magma_zdotu(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx,
        const magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue);

/* y = alpha x + y. */
void magma_zaxpy(magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dx, magma_int_t incx,
        magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue);

/* y = x. */
void magma_zcopy(magma_int_t n, const magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *dy,
        magma_int_t incy, magma_queue_t queue);

/* Swaps x and y. */
void magma_zswap(magma_int_t n, magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *dy, magma_int_t incy,
        magma_queue_t queue);

/* The same. */
void magmablas_zswap(magma_int_t n, magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *dy,
        magma_int_t incy, magma_queue_t queue);

/* x = alpha x. */
void magma_zscal(magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex *dx, magma_int_t incx,
        magma_queue_t queue);

/* x = alpha x, for a real alpha. */
void magma_zdscal(magma_int_t n, double alpha, magmaDoubleComplex *dx, magma_int_t incx, magma_queue_t queue);

/* Applies the rotation with cosine dc and sine ds to x and y. */
void magma_zrot(magma_int_t n, magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *dy, magma_int_t incy,
        double dc, magmaDoubleComplex ds, magma_queue_t queue);

/* The same as magma_xrot, for a real sine. */
void magma_zdrot(magma_int_t n, magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex *dy, magma_int_t incy,
        double dc, double ds, magma_queue_t queue);

/* Finds the rotation (c, s) that turns (a, b) into (r, 0). r overwrites a. The four may instead all be in host
 * memory, as in MAGMA, and are then ready on return. */
void magma_zrotg(magmaDoubleComplex *da, magmaDoubleComplex *db, double *dc, magmaDoubleComplex *ds,
        magma_queue_t queue);

/* y = alpha op(A) x + beta y. */
void magma_zgemv(magma_trans_t transA, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx,
        magmaDoubleComplex beta, magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue);

/* The same. */
void magmablas_zgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx,
        magmaDoubleComplex beta, magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue);

/* A = alpha x y^H + A. */
void magma_zgerc(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dx,
        magma_int_t incx, const magmaDoubleComplex *dy, magma_int_t incy, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_queue_t queue);

/* A = alpha x y^T + A. */
void magma_zgeru(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dx,
        magma_int_t incx, const magmaDoubleComplex *dy, magma_int_t incy, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_queue_t queue);

/* y = alpha A x + beta y, for a Hermitian A. */
void magma_zhemv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA,
        magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex beta,
        magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue);

/* The same. It returns 0 or an error. */
magma_int_t magmablas_zhemv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx,
        magmaDoubleComplex beta, magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue);

/* The same. dwork is not used. */
magma_int_t magmablas_zhemv_work(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx,
        magmaDoubleComplex beta, magmaDoubleComplex *dy, magma_int_t incy, magmaDoubleComplex *dwork,
        magma_int_t lwork, magma_queue_t queue);

/* y = alpha A x + beta y, for a symmetric A. */
void magma_zsymv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA,
        magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx, magmaDoubleComplex beta,
        magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue);

/* The same. It returns 0 or an error. */
magma_int_t magmablas_zsymv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx,
        magmaDoubleComplex beta, magmaDoubleComplex *dy, magma_int_t incy, magma_queue_t queue);

/* The same. dwork is not used. */
magma_int_t magmablas_zsymv_work(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dx, magma_int_t incx,
        magmaDoubleComplex beta, magmaDoubleComplex *dy, magma_int_t incy, magmaDoubleComplex *dwork,
        magma_int_t lwork, magma_queue_t queue);

/* A = alpha x x^H + A, in one triangle. */
void magma_zher(magma_uplo_t uplo, magma_int_t n, double alpha, const magmaDoubleComplex *dx, magma_int_t incx,
        magmaDoubleComplex *dA, magma_int_t ldda, magma_queue_t queue);

/* A = alpha x x^T + A, in one triangle. */
void magma_zsyr(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dx,
        magma_int_t incx, magmaDoubleComplex *dA, magma_int_t ldda, magma_queue_t queue);

/* A = alpha x y^H + conj(alpha) y x^H + A, in one triangle. */
void magma_zher2(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dx,
        magma_int_t incx, const magmaDoubleComplex *dy, magma_int_t incy, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_queue_t queue);

/* A = alpha x y^T + alpha y x^T + A, in one triangle. */
void magma_zsyr2(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dx,
        magma_int_t incx, const magmaDoubleComplex *dy, magma_int_t incy, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_queue_t queue);

/* x = op(A) x, for a triangular A. */
void magma_ztrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
        const magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex *dx, magma_int_t incx,
        magma_queue_t queue);

/* The same. */
void magmablas_ztrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
        magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex *dx, magma_int_t incx, magma_queue_t queue);

/* x = inv(op(A)) x, for a triangular A. */
void magma_ztrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
        const magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex *dx, magma_int_t incx,
        magma_queue_t queue);

/* The same. */
void magmablas_ztrsv(magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t n,
        const magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex *db, magma_int_t incb,
        magma_queue_t queue);

/* C = alpha A B + beta C, or alpha B A + beta C, for a Hermitian A. */
void magma_zhemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dB, magma_int_t lddb,
        magmaDoubleComplex beta, magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* The same. */
void magmablas_zhemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dB, magma_int_t lddb,
        magmaDoubleComplex beta, magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* C = alpha A B + beta C, or alpha B A + beta C, for a symmetric A. */
void magma_zsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dB, magma_int_t lddb,
        magmaDoubleComplex beta, magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* The same. */
void magmablas_zsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dB, magma_int_t lddb,
        magmaDoubleComplex beta, magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xgemm, by cuBLAS. */
void magma_zgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaDoubleComplex alpha, const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dB,
        magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xherk, by cuBLAS. */
void magma_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, double beta, magmaDoubleComplex *dC, magma_int_t lddc,
        magma_queue_t queue);

/* The same as magmablas_xsyrk, by cuBLAS. */
void magma_zsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex beta, magmaDoubleComplex *dC,
        magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xher2k, by cuBLAS. */
void magma_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dB, magma_int_t lddb, double beta,
        magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xsyr2k, by cuBLAS. */
void magma_zsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
        const magmaDoubleComplex *dA, magma_int_t ldda, const magmaDoubleComplex *dB, magma_int_t lddb,
        magmaDoubleComplex beta, magmaDoubleComplex *dC, magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xtrsm, by cuBLAS. */
void magma_ztrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue);

/* The same as magmablas_xtrmm, by cuBLAS. */
void magma_ztrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dB, magma_int_t lddb, magma_queue_t queue);

#ifdef __cplusplus
}
#endif
#endif
