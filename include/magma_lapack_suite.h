/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef MAGMA_LAPACK_SUITE_H
#define MAGMA_LAPACK_SUITE_H
#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The routines of LAPACK's test suite that MAGMA's testers call. No LAPACK library has them. */

#define lapackf77_sbdt01 sbdt01_
void lapackf77_sbdt01(const magma_int_t *m, const magma_int_t *n, const magma_int_t *kd, float *A,
        const magma_int_t *lda, float *Q, const magma_int_t *ldq, float *d, float *e, float *Pt,
        const magma_int_t *ldpt, float *work, float *resid);
#define lapackf77_dbdt01 dbdt01_
void lapackf77_dbdt01(const magma_int_t *m, const magma_int_t *n, const magma_int_t *kd, double *A,
        const magma_int_t *lda, double *Q, const magma_int_t *ldq, double *d, double *e, double *Pt,
        const magma_int_t *ldpt, double *work, double *resid);
#define lapackf77_cbdt01 cbdt01_
void lapackf77_cbdt01(const magma_int_t *m, const magma_int_t *n, const magma_int_t *kd, magmaFloatComplex *A,
        const magma_int_t *lda, magmaFloatComplex *Q, const magma_int_t *ldq, float *d, float *e,
        magmaFloatComplex *Pt, const magma_int_t *ldpt, magmaFloatComplex *work, float *rwork, float *resid);
#define lapackf77_zbdt01 zbdt01_
void lapackf77_zbdt01(const magma_int_t *m, const magma_int_t *n, const magma_int_t *kd, magmaDoubleComplex *A,
        const magma_int_t *lda, magmaDoubleComplex *Q, const magma_int_t *ldq, double *d, double *e,
        magmaDoubleComplex *Pt, const magma_int_t *ldpt, magmaDoubleComplex *work, double *rwork, double *resid);

#define lapackf77_sget22 sget22_
void lapackf77_sget22(const char *transa, const char *transe, const char *transw, const magma_int_t *n, float *A,
        const magma_int_t *lda, float *E, const magma_int_t *lde, float *wr, float *wi, float *work, float *result);
#define lapackf77_dget22 dget22_
void lapackf77_dget22(const char *transa, const char *transe, const char *transw, const magma_int_t *n, double *A,
        const magma_int_t *lda, double *E, const magma_int_t *lde, double *wr, double *wi, double *work,
        double *result);
#define lapackf77_cget22 cget22_
void lapackf77_cget22(const char *transa, const char *transe, const char *transw, const magma_int_t *n,
        magmaFloatComplex *A, const magma_int_t *lda, magmaFloatComplex *E, const magma_int_t *lde,
        magmaFloatComplex *w, magmaFloatComplex *work, float *rwork, float *result);
#define lapackf77_zget22 zget22_
void lapackf77_zget22(const char *transa, const char *transe, const char *transw, const magma_int_t *n,
        magmaDoubleComplex *A, const magma_int_t *lda, magmaDoubleComplex *E, const magma_int_t *lde,
        magmaDoubleComplex *w, magmaDoubleComplex *work, double *rwork, double *result);

#define lapackf77_ssyt21 ssyt21_
void lapackf77_ssyt21(const magma_int_t *itype, const char *uplo, const magma_int_t *n, const magma_int_t *kband,
        float *A, const magma_int_t *lda, float *d, float *e, float *U, const magma_int_t *ldu, float *V,
        const magma_int_t *ldv, float *tau, float *work, float *result);
#define lapackf77_dsyt21 dsyt21_
void lapackf77_dsyt21(const magma_int_t *itype, const char *uplo, const magma_int_t *n, const magma_int_t *kband,
        double *A, const magma_int_t *lda, double *d, double *e, double *U, const magma_int_t *ldu, double *V,
        const magma_int_t *ldv, double *tau, double *work, double *result);
#define lapackf77_chet21 chet21_
void lapackf77_chet21(const magma_int_t *itype, const char *uplo, const magma_int_t *n, const magma_int_t *kband,
        magmaFloatComplex *A, const magma_int_t *lda, float *d, float *e, magmaFloatComplex *U,
        const magma_int_t *ldu, magmaFloatComplex *V, const magma_int_t *ldv, magmaFloatComplex *tau,
        magmaFloatComplex *work, float *rwork, float *result);
#define lapackf77_zhet21 zhet21_
void lapackf77_zhet21(const magma_int_t *itype, const char *uplo, const magma_int_t *n, const magma_int_t *kband,
        magmaDoubleComplex *A, const magma_int_t *lda, double *d, double *e, magmaDoubleComplex *U,
        const magma_int_t *ldu, magmaDoubleComplex *V, const magma_int_t *ldv, magmaDoubleComplex *tau,
        magmaDoubleComplex *work, double *rwork, double *result);

#define lapackf77_ssyt22 ssyt22_
void lapackf77_ssyt22(const magma_int_t *itype, const char *uplo, const magma_int_t *n, const magma_int_t *m,
        const magma_int_t *kband, float *A, const magma_int_t *lda, float *d, float *e, float *U,
        const magma_int_t *ldu, float *V, const magma_int_t *ldv, float *tau, float *work, float *result);
#define lapackf77_dsyt22 dsyt22_
void lapackf77_dsyt22(const magma_int_t *itype, const char *uplo, const magma_int_t *n, const magma_int_t *m,
        const magma_int_t *kband, double *A, const magma_int_t *lda, double *d, double *e, double *U,
        const magma_int_t *ldu, double *V, const magma_int_t *ldv, double *tau, double *work, double *result);
#define lapackf77_chet22 chet22_
void lapackf77_chet22(const magma_int_t *itype, const char *uplo, const magma_int_t *n, const magma_int_t *m,
        const magma_int_t *kband, magmaFloatComplex *A, const magma_int_t *lda, float *d, float *e,
        magmaFloatComplex *U, const magma_int_t *ldu, magmaFloatComplex *V, const magma_int_t *ldv,
        magmaFloatComplex *tau, magmaFloatComplex *work, float *rwork, float *result);
#define lapackf77_zhet22 zhet22_
void lapackf77_zhet22(const magma_int_t *itype, const char *uplo, const magma_int_t *n, const magma_int_t *m,
        const magma_int_t *kband, magmaDoubleComplex *A, const magma_int_t *lda, double *d, double *e,
        magmaDoubleComplex *U, const magma_int_t *ldu, magmaDoubleComplex *V, const magma_int_t *ldv,
        magmaDoubleComplex *tau, magmaDoubleComplex *work, double *rwork, double *result);

#define lapackf77_shst01 shst01_
void lapackf77_shst01(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, float *A,
        const magma_int_t *lda, float *H, const magma_int_t *ldh, float *Q, const magma_int_t *ldq, float *work,
        const magma_int_t *lwork, float *result);
#define lapackf77_dhst01 dhst01_
void lapackf77_dhst01(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, double *A,
        const magma_int_t *lda, double *H, const magma_int_t *ldh, double *Q, const magma_int_t *ldq, double *work,
        const magma_int_t *lwork, double *result);
#define lapackf77_chst01 chst01_
void lapackf77_chst01(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, magmaFloatComplex *A,
        const magma_int_t *lda, magmaFloatComplex *H, const magma_int_t *ldh, magmaFloatComplex *Q,
        const magma_int_t *ldq, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, float *result);
#define lapackf77_zhst01 zhst01_
void lapackf77_zhst01(const magma_int_t *n, const magma_int_t *ilo, const magma_int_t *ihi, magmaDoubleComplex *A,
        const magma_int_t *lda, magmaDoubleComplex *H, const magma_int_t *ldh, magmaDoubleComplex *Q,
        const magma_int_t *ldq, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, double *result);

#define lapackf77_sstt21 sstt21_
void lapackf77_sstt21(const magma_int_t *n, const magma_int_t *kband, float *AD, float *AE, float *SD, float *SE,
        float *U, const magma_int_t *ldu, float *work, float *result);
#define lapackf77_dstt21 dstt21_
void lapackf77_dstt21(const magma_int_t *n, const magma_int_t *kband, double *AD, double *AE, double *SD,
        double *SE, double *U, const magma_int_t *ldu, double *work, double *result);
#define lapackf77_cstt21 cstt21_
void lapackf77_cstt21(const magma_int_t *n, const magma_int_t *kband, float *AD, float *AE, float *SD, float *SE,
        magmaFloatComplex *U, const magma_int_t *ldu, magmaFloatComplex *work, float *rwork, float *result);
#define lapackf77_zstt21 zstt21_
void lapackf77_zstt21(const magma_int_t *n, const magma_int_t *kband, double *AD, double *AE, double *SD,
        double *SE, magmaDoubleComplex *U, const magma_int_t *ldu, magmaDoubleComplex *work, double *rwork,
        double *result);

#define lapackf77_sort01 sort01_
void lapackf77_sort01(const char *rowcol, const magma_int_t *m, const magma_int_t *n, float *U,
        const magma_int_t *ldu, float *work, const magma_int_t *lwork, float *resid);
#define lapackf77_dort01 dort01_
void lapackf77_dort01(const char *rowcol, const magma_int_t *m, const magma_int_t *n, double *U,
        const magma_int_t *ldu, double *work, const magma_int_t *lwork, double *resid);
#define lapackf77_cunt01 cunt01_
void lapackf77_cunt01(const char *rowcol, const magma_int_t *m, const magma_int_t *n, magmaFloatComplex *U,
        const magma_int_t *ldu, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, float *resid);
#define lapackf77_zunt01 zunt01_
void lapackf77_zunt01(const char *rowcol, const magma_int_t *m, const magma_int_t *n, magmaDoubleComplex *U,
        const magma_int_t *ldu, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, double *resid);

#define lapackf77_sqpt01 sqpt01_
float lapackf77_sqpt01(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, float *A, float *Af,
        const magma_int_t *lda, float *tau, magma_int_t *jpvt, float *work, const magma_int_t *lwork);
#define lapackf77_dqpt01 dqpt01_
double lapackf77_dqpt01(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, double *A, double *Af,
        const magma_int_t *lda, double *tau, magma_int_t *jpvt, double *work, const magma_int_t *lwork);
#define lapackf77_cqpt01 cqpt01_
float lapackf77_cqpt01(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaFloatComplex *A,
        magmaFloatComplex *Af, const magma_int_t *lda, magmaFloatComplex *tau, magma_int_t *jpvt,
        magmaFloatComplex *work, const magma_int_t *lwork);
#define lapackf77_zqpt01 zqpt01_
double lapackf77_zqpt01(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaDoubleComplex *A,
        magmaDoubleComplex *Af, const magma_int_t *lda, magmaDoubleComplex *tau, magma_int_t *jpvt,
        magmaDoubleComplex *work, const magma_int_t *lwork);

#define lapackf77_sqrt02 sqrt02_
void lapackf77_sqrt02(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, float *A, float *AF,
        float *Q, float *R, const magma_int_t *lda, float *tau, float *work, const magma_int_t *lwork, float *rwork,
        float *result);
#define lapackf77_dqrt02 dqrt02_
void lapackf77_dqrt02(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, double *A, double *AF,
        double *Q, double *R, const magma_int_t *lda, double *tau, double *work, const magma_int_t *lwork,
        double *rwork, double *result);
#define lapackf77_cqrt02 cqrt02_
void lapackf77_cqrt02(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaFloatComplex *A,
        magmaFloatComplex *AF, magmaFloatComplex *Q, magmaFloatComplex *R, const magma_int_t *lda,
        magmaFloatComplex *tau, magmaFloatComplex *work, const magma_int_t *lwork, float *rwork, float *result);
#define lapackf77_zqrt02 zqrt02_
void lapackf77_zqrt02(const magma_int_t *m, const magma_int_t *n, const magma_int_t *k, magmaDoubleComplex *A,
        magmaDoubleComplex *AF, magmaDoubleComplex *Q, magmaDoubleComplex *R, const magma_int_t *lda,
        magmaDoubleComplex *tau, magmaDoubleComplex *work, const magma_int_t *lwork, double *rwork, double *result);

#define lapackf77_slatms slatms_
void lapackf77_slatms(const magma_int_t *m, const magma_int_t *n, const char *dist, magma_int_t *iseed,
        const char *sym, float *d, const magma_int_t *mode, const float *cond, const float *dmax,
        const magma_int_t *kl, const magma_int_t *ku, const char *pack, float *A, const magma_int_t *lda,
        float *work, magma_int_t *info);
#define lapackf77_dlatms dlatms_
void lapackf77_dlatms(const magma_int_t *m, const magma_int_t *n, const char *dist, magma_int_t *iseed,
        const char *sym, double *d, const magma_int_t *mode, const double *cond, const double *dmax,
        const magma_int_t *kl, const magma_int_t *ku, const char *pack, double *A, const magma_int_t *lda,
        double *work, magma_int_t *info);
#define lapackf77_clatms clatms_
void lapackf77_clatms(const magma_int_t *m, const magma_int_t *n, const char *dist, magma_int_t *iseed,
        const char *sym, float *d, const magma_int_t *mode, const float *cond, const float *dmax,
        const magma_int_t *kl, const magma_int_t *ku, const char *pack, magmaFloatComplex *A,
        const magma_int_t *lda, magmaFloatComplex *work, magma_int_t *info);
#define lapackf77_zlatms zlatms_
void lapackf77_zlatms(const magma_int_t *m, const magma_int_t *n, const char *dist, magma_int_t *iseed,
        const char *sym, double *d, const magma_int_t *mode, const double *cond, const double *dmax,
        const magma_int_t *kl, const magma_int_t *ku, const char *pack, magmaDoubleComplex *A,
        const magma_int_t *lda, magmaDoubleComplex *work, magma_int_t *info);

#ifdef __cplusplus
}
#endif
#endif
