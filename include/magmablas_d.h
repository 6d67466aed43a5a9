/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef MAGMABLAS_D_H
#define MAGMABLAS_D_H
#include "magma_copy.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Solves A X = B with the factors of magma_xhetrf_gpu or of LAPACK. It reads ipiv at once, and does not wait for the
 * queue. It takes workspace for a copy of A, and does not look for zeros or NaN in the factors. */
magma_int_t magma_dsytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda,
        magma_int_t *ipiv, double *dB, magma_int_t lddb, magma_int_t *info, magma_queue_t queue);

/* Puts in dneig the numbers of A's positive, negative and zero eigenvalues, from those factors. A NaN counts as a
 * zero. ipiv may be in host or in device memory. It does not wait for the queue. */
magma_int_t magmablas_dsiinertia(magma_uplo_t uplo, magma_int_t n, const double *dA, magma_int_t ldda,
        magma_int_t *ipiv, int *dneig, magma_queue_t queue);

/* The same as magmablas_xheinertia for the factors with no pivoting: it counts the signs of the diagonal's real
 * parts. */
magma_int_t magmablas_ddiinertia(magma_int_t n, const double *dA, magma_int_t ldda, int *dneig, magma_queue_t queue);

/* Distributes the columns of a host matrix, after the past work of each device's queue. */
void magma_dsetmatrix_1D_col_bcyclic(magma_int_t ngpu, magma_int_t m, magma_int_t n, magma_int_t nb,
        const double *hA, magma_int_t lda, double *dA[], magma_int_t ldda, magma_queue_t queues[]);

/* Collects block-cyclic columns in a host matrix, likewise. */
void magma_dgetmatrix_1D_col_bcyclic(magma_int_t ngpu, magma_int_t m, magma_int_t n, magma_int_t nb,
        const double *const dA[], magma_int_t ldda, double *hA, magma_int_t lda, magma_queue_t queues[]);

/* Distributes the rows of a host matrix, after the past work of each device's queue. */
void magma_dsetmatrix_1D_row_bcyclic(magma_int_t ngpu, magma_int_t m, magma_int_t n, magma_int_t nb,
        const double *hA, magma_int_t lda, double *dA[], magma_int_t ldda, magma_queue_t queues[]);

/* Collects block-cyclic rows in a host matrix, likewise. */
void magma_dgetmatrix_1D_row_bcyclic(magma_int_t ngpu, magma_int_t m, magma_int_t n, magma_int_t nb,
        const double *const dA[], magma_int_t ldda, double *hA, magma_int_t lda, magma_queue_t queues[]);

/* C = alpha op(A) op(B) + beta C. */
void magmablas_dgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        double alpha, const double *dA, magma_int_t ldda, const double *dB, magma_int_t lddb, double beta,
        double *dC, magma_int_t lddc, magma_queue_t queue);

/* C = alpha op(A) op(A)^H + beta C, in one triangle. */
void magmablas_dsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha, double *dA,
        magma_int_t ldda, double beta, double *dC, magma_int_t lddc, magma_queue_t queue);

/* C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, in one triangle. */
void magmablas_dsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        double *dA, magma_int_t ldda, double *dB, magma_int_t lddb, double beta, double *dC, magma_int_t lddc,
        magma_queue_t queue);

/* B = alpha inv(op(A)) B, or alpha B inv(op(A)), for a triangular A. It substitutes, so it is backward stable. */
void magmablas_dtrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, double alpha, const double *dA, magma_int_t ldda, double *dB, magma_int_t lddb,
        magma_queue_t queue);

/* The same. The arguments from dX to dinvA_length are not used. */
void magmablas_dtrsm_work(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, double alpha, const double *dA, magma_int_t ldda, double *dB,
        magma_int_t lddb, double *dX, magma_int_t lddx, magma_int_t flag, double *d_dinvA, magma_int_t dinvA_length,
        magma_queue_t queue);

/* The same, but it writes the solution to X, and keeps B. */
void magmablas_dtrsm_outofplace(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t m, magma_int_t n, double alpha, const double *dA, magma_int_t ldda, double *dB,
        magma_int_t lddb, double *dX, magma_int_t lddx, magma_int_t flag, double *d_dinvA, magma_int_t dinvA_length,
        magma_queue_t queue);

/* B = alpha op(A) B, or alpha B op(A), for a triangular A. */
void magmablas_dtrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, double alpha, double *dA, magma_int_t ldda, double *dB, magma_int_t lddb, magma_queue_t queue);

/* B = A, in one triangle or for MagmaFull in all of it. */
void magmablas_dlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const double *dA, magma_int_t ldda,
        double *dB, magma_int_t lddb, magma_queue_t queue);

/* Sets the diagonal to diag, and the rest of one triangle or of all A to offdiag. */
void magmablas_dlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, double offdiag, double diag, double *dA,
        magma_int_t ldda, magma_queue_t queue);

/* The same for the k diagonals of a triangle that start with the main one. */
void magmablas_dlaset_band(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magma_int_t k, double offdiag,
        double diag, double *dA, magma_int_t ldda, magma_queue_t queue);

/* Multiplies one triangle or all of A by cto / cfrom, even where that ratio is out of range. kl and ku are not used. */
void magmablas_dlascl(magma_uplo_t type, magma_int_t kl, magma_int_t ku, double cfrom, double cto, magma_int_t m,
        magma_int_t n, double *dA, magma_int_t ldda, magma_queue_t queue, magma_int_t *info);

/* B = alpha A + B. */
void magmablas_dgeadd(magma_int_t m, magma_int_t n, double alpha, const double *dA, magma_int_t ldda, double *dB,
        magma_int_t lddb, magma_queue_t queue);

/* B = alpha A + beta B. */
void magmablas_dgeadd2(magma_int_t m, magma_int_t n, double alpha, const double *dA, magma_int_t ldda, double beta,
        double *dB, magma_int_t lddb, magma_queue_t queue);

/* C = alpha op(A) + beta op(B). C may be A or B, if that is not transposed and has the same leading dimension. A
 * matrix whose factor is 0 is not read. */
void magmablas_dgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, double alpha,
        const double *dA, magma_int_t ldda, double beta, const double *dB, magma_int_t lddb, double *dC,
        magma_int_t lddc, magma_queue_t queue);

/* AT = A^T, for an m x n matrix A. */
void magmablas_dtranspose(magma_int_t m, magma_int_t n, const double *dA, magma_int_t ldda, double *dAT,
        magma_int_t lddat, magma_queue_t queue);

/* A = A^T. */
void magmablas_dtranspose_inplace(magma_int_t n, double *dA, magma_int_t ldda, magma_queue_t queue);

/* Makes A Hermitian from the triangle uplo. The diagonal becomes real. */
void magmablas_dsymmetrize(magma_uplo_t uplo, magma_int_t m, double *dA, magma_int_t ldda, magma_queue_t queue);

/* The same for ntile blocks of order m, each mstride rows and nstride columns after the last. */
void magmablas_dsymmetrize_tiles(magma_uplo_t uplo, magma_int_t m, double *dA, magma_int_t ldda, magma_int_t ntile,
        magma_int_t mstride, magma_int_t nstride, magma_queue_t queue);

/* Finds the reflector of order n that turns (alpha, x) into (beta, 0), as LAPACK's larfg does. beta overwrites
 * alpha, and the reflector's vector overwrites x. */
void magmablas_dlarfg(magma_int_t n, double *dalpha, double *dx, magma_int_t incx, double *dtau, magma_queue_t queue);

/* For k from k1 to k2, counted from 1, swaps rows k and ipiv[(k - 1) inci] of a matrix with n columns that is stored
 * transposed. ipiv is read before the call returns. */
void magmablas_dlaswp(magma_int_t n, double *dAT, magma_int_t ldda, magma_int_t k1, magma_int_t k2,
        const magma_int_t *ipiv, magma_int_t inci, magma_queue_t queue);

/* The one, infinity, Frobenius or max norm. It is NaN if A holds one, and negative after an error. dwork is not
 * used. */
double magmablas_dlange(magma_norm_t norm, magma_int_t m, magma_int_t n, const double *dA, magma_int_t ldda,
        double *dwork, magma_int_t lwork, magma_queue_t queue);

/* The same as magmablas_xlange, for a Hermitian matrix that is stored in one triangle. */
double magmablas_dlansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const double *dA, magma_int_t ldda,
        double *dwork, magma_int_t lwork, magma_queue_t queue);

/* The position, from 1, of the first element with the largest |re| + |im|. */
magma_int_t magma_idamax(magma_int_t n, const double *dx, magma_int_t incx, magma_queue_t queue);

/* The position, from 1, of the first element with the smallest |re| + |im|. */
magma_int_t magma_idamin(magma_int_t n, const double *dx, magma_int_t incx, magma_queue_t queue);

/* The sum of |re| + |im|. */
double magma_dasum(magma_int_t n, const double *dx, magma_int_t incx, magma_queue_t queue);

/* The Euclidean norm. */
double magma_dnrm2(magma_int_t n, const double *dx, magma_int_t incx, magma_queue_t queue);

/* x^H y. */
double magma_ddot(magma_int_t n, const double *dx, magma_int_t incx, const double *dy, magma_int_t incy,
        magma_queue_t queue);

/* y = alpha x + y. */
void magma_daxpy(magma_int_t n, double alpha, const double *dx, magma_int_t incx, double *dy, magma_int_t incy,
        magma_queue_t queue);

/* y = x. */
void magma_dcopy(magma_int_t n, const double *dx, magma_int_t incx, double *dy, magma_int_t incy,
        magma_queue_t queue);

/* Swaps x and y. */
void magma_dswap(magma_int_t n, double *dx, magma_int_t incx, double *dy, magma_int_t incy, magma_queue_t queue);

/* The same. */
void magmablas_dswap(magma_int_t n, double *dx, magma_int_t incx, double *dy, magma_int_t incy, magma_queue_t queue);

/* x = alpha x. */
void magma_dscal(magma_int_t n, double alpha, double *dx, magma_int_t incx, magma_queue_t queue);

/* Applies the rotation with cosine dc and sine ds to x and y. */
void magma_drot(magma_int_t n, double *dx, magma_int_t incx, double *dy, magma_int_t incy, double dc, double ds,
        magma_queue_t queue);

/* Finds the rotation (c, s) that turns (a, b) into (r, 0). r overwrites a. The four may instead all be in host
 * memory, as in MAGMA, and are then ready on return. */
void magma_drotg(double *da, double *db, double *dc, double *ds, magma_queue_t queue);

/* Applies a modified Givens rotation to x and y. param may also be in host memory, and is then read before it
 * returns. */
void magma_drotm(magma_int_t n, double *dx, magma_int_t incx, double *dy, magma_int_t incy, const double *param,
        magma_queue_t queue);

/* Finds a modified Givens rotation, as the five elements of param. It takes host memory as magma_xrotg does. */
void magma_drotmg(double *d1, double *d2, double *x1, const double *y1, double *param, magma_queue_t queue);

/* y = alpha op(A) x + beta y. */
void magma_dgemv(magma_trans_t transA, magma_int_t m, magma_int_t n, double alpha, const double *dA,
        magma_int_t ldda, const double *dx, magma_int_t incx, double beta, double *dy, magma_int_t incy,
        magma_queue_t queue);

/* The same. */
void magmablas_dgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha, const double *dA,
        magma_int_t ldda, const double *dx, magma_int_t incx, double beta, double *dy, magma_int_t incy,
        magma_queue_t queue);

/* A = alpha x y^H + A. */
void magma_dger(magma_int_t m, magma_int_t n, double alpha, const double *dx, magma_int_t incx, const double *dy,
        magma_int_t incy, double *dA, magma_int_t ldda, magma_queue_t queue);

/* y = alpha A x + beta y, for a Hermitian A. */
void magma_dsymv(magma_uplo_t uplo, magma_int_t n, double alpha, const double *dA, magma_int_t ldda,
        const double *dx, magma_int_t incx, double beta, double *dy, magma_int_t incy, magma_queue_t queue);

/* The same. It returns 0 or an error. */
magma_int_t magmablas_dsymv(magma_uplo_t uplo, magma_int_t n, double alpha, const double *dA, magma_int_t ldda,
        const double *dx, magma_int_t incx, double beta, double *dy, magma_int_t incy, magma_queue_t queue);

/* The same. dwork is not used. */
magma_int_t magmablas_dsymv_work(magma_uplo_t uplo, magma_int_t n, double alpha, const double *dA, magma_int_t ldda,
        const double *dx, magma_int_t incx, double beta, double *dy, magma_int_t incy, double *dwork,
        magma_int_t lwork, magma_queue_t queue);

/* A = alpha x x^H + A, in one triangle. */
void magma_dsyr(magma_uplo_t uplo, magma_int_t n, double alpha, const double *dx, magma_int_t incx, double *dA,
        magma_int_t ldda, magma_queue_t queue);

/* A = alpha x y^H + conj(alpha) y x^H + A, in one triangle. */
void magma_dsyr2(magma_uplo_t uplo, magma_int_t n, double alpha, const double *dx, magma_int_t incx,
        const double *dy, magma_int_t incy, double *dA, magma_int_t ldda, magma_queue_t queue);

/* x = op(A) x, for a triangular A. */
void magma_dtrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const double *dA,
        magma_int_t ldda, double *dx, magma_int_t incx, magma_queue_t queue);

/* The same. */
void magmablas_dtrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, double *dA,
        magma_int_t ldda, double *dx, magma_int_t incx, magma_queue_t queue);

/* x = inv(op(A)) x, for a triangular A. */
void magma_dtrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const double *dA,
        magma_int_t ldda, double *dx, magma_int_t incx, magma_queue_t queue);

/* The same. */
void magmablas_dtrsv(magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t n, const double *dA,
        magma_int_t ldda, double *db, magma_int_t incb, magma_queue_t queue);

/* C = alpha A B + beta C, or alpha B A + beta C, for a Hermitian A. */
void magma_dsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, double alpha, const double *dA,
        magma_int_t ldda, const double *dB, magma_int_t lddb, double beta, double *dC, magma_int_t lddc,
        magma_queue_t queue);

/* The same. */
void magmablas_dsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, double alpha,
        const double *dA, magma_int_t ldda, const double *dB, magma_int_t lddb, double beta, double *dC,
        magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xgemm, by cuBLAS. */
void magma_dgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        double alpha, const double *dA, magma_int_t ldda, const double *dB, magma_int_t lddb, double beta,
        double *dC, magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xherk, by cuBLAS. */
void magma_dsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        const double *dA, magma_int_t ldda, double beta, double *dC, magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xher2k, by cuBLAS. */
void magma_dsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
        const double *dA, magma_int_t ldda, const double *dB, magma_int_t lddb, double beta, double *dC,
        magma_int_t lddc, magma_queue_t queue);

/* The same as magmablas_xtrsm, by cuBLAS. */
void magma_dtrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, double alpha, const double *dA, magma_int_t ldda, double *dB, magma_int_t lddb,
        magma_queue_t queue);

/* The same as magmablas_xtrmm, by cuBLAS. */
void magma_dtrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t m,
        magma_int_t n, double alpha, const double *dA, magma_int_t ldda, double *dB, magma_int_t lddb,
        magma_queue_t queue);

#ifdef __cplusplus
}
#endif
#endif
