/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/drivers/svd.h"

magma_int_t magma_sgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, float *A, magma_int_t lda, float *s,
        float *U, magma_int_t ldu, float *VT, magma_int_t ldvt, float *work, magma_int_t lwork, magma_int_t *iwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgesdd"}, TYPE_S, "jobz m n A lda s U ldu VT ldvt work lwork iwork info");
    report_info_in(&c, 14, info);
    const dim result = api_gesdd(&c, ON_HOST, jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, double *A, magma_int_t lda, double *s,
        double *U, magma_int_t ldu, double *VT, magma_int_t ldvt, double *work, magma_int_t lwork,
        magma_int_t *iwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgesdd"}, TYPE_D, "jobz m n A lda s U ldu VT ldvt work lwork iwork info");
    report_info_in(&c, 14, info);
    const dim result = api_gesdd(&c, ON_HOST, jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaFloatComplex *A, magma_int_t lda,
        float *s, magmaFloatComplex *U, magma_int_t ldu, magmaFloatComplex *VT, magma_int_t ldvt,
        magmaFloatComplex *work, magma_int_t lwork, float *rwork, magma_int_t *iwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgesdd"}, TYPE_C, "jobz m n A lda s U ldu VT ldvt work lwork rwork iwork info");
    report_info_in(&c, 15, info);
    const dim result = api_gesdd(&c, ON_HOST, jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaDoubleComplex *A, magma_int_t lda,
        double *s, magmaDoubleComplex *U, magma_int_t ldu, magmaDoubleComplex *VT, magma_int_t ldvt,
        magmaDoubleComplex *work, magma_int_t lwork, double *rwork, magma_int_t *iwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgesdd"}, TYPE_Z, "jobz m n A lda s U ldu VT ldvt work lwork rwork iwork info");
    report_info_in(&c, 15, info);
    const dim result = api_gesdd(&c, ON_HOST, jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n, float *A,
        magma_int_t lda, float *s, float *U, magma_int_t ldu, float *VT, magma_int_t ldvt, float *work,
        magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgesvd"}, TYPE_S, "jobu jobvt m n A lda s U ldu VT ldvt work lwork info");
    report_info_in(&c, 14, info);
    const dim result = api_gesvd(&c, ON_HOST, jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n, double *A,
        magma_int_t lda, double *s, double *U, magma_int_t ldu, double *VT, magma_int_t ldvt, double *work,
        magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgesvd"}, TYPE_D, "jobu jobvt m n A lda s U ldu VT ldvt work lwork info");
    report_info_in(&c, 14, info);
    const dim result = api_gesvd(&c, ON_HOST, jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n, magmaFloatComplex *A,
        magma_int_t lda, float *s, magmaFloatComplex *U, magma_int_t ldu, magmaFloatComplex *VT, magma_int_t ldvt,
        magmaFloatComplex *work, magma_int_t lwork, float *rwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgesvd"}, TYPE_C, "jobu jobvt m n A lda s U ldu VT ldvt work lwork rwork info");
    report_info_in(&c, 15, info);
    const dim result = api_gesvd(&c, ON_HOST, jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n, magmaDoubleComplex *A,
        magma_int_t lda, double *s, magmaDoubleComplex *U, magma_int_t ldu, magmaDoubleComplex *VT, magma_int_t ldvt,
        magmaDoubleComplex *work, magma_int_t lwork, double *rwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgesvd"}, TYPE_Z, "jobu jobvt m n A lda s U ldu VT ldvt work lwork rwork info");
    report_info_in(&c, 15, info);
    const dim result = api_gesvd(&c, ON_HOST, jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork);
    return call_close(&c, result);
}

magma_int_t gabbro_sgesdd_gpu(magma_vec_t jobz, magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda, float *ds,
        float *dU, magma_int_t lddu, float *dVT, magma_int_t lddvt, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_sgesdd_gpu"}, TYPE_S, "jobz m n @dA ldda @ds @dU lddu @dVT lddvt queue");
    queue_argument(&c, queue);
    const dim result = api_gesdd(&c, ON_DEVICE, jobz, m, n, dA, ldda, ds, dU, lddu, dVT, lddvt, NULL, 1);
    return call_close(&c, result);
}

magma_int_t gabbro_dgesdd_gpu(magma_vec_t jobz, magma_int_t m, magma_int_t n, double *dA, magma_int_t ldda,
        double *ds, double *dU, magma_int_t lddu, double *dVT, magma_int_t lddvt, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_dgesdd_gpu"}, TYPE_D, "jobz m n @dA ldda @ds @dU lddu @dVT lddvt queue");
    queue_argument(&c, queue);
    const dim result = api_gesdd(&c, ON_DEVICE, jobz, m, n, dA, ldda, ds, dU, lddu, dVT, lddvt, NULL, 1);
    return call_close(&c, result);
}

magma_int_t gabbro_cgesdd_gpu(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaFloatComplex *dA,
        magma_int_t ldda, float *ds, magmaFloatComplex *dU, magma_int_t lddu, magmaFloatComplex *dVT,
        magma_int_t lddvt, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_cgesdd_gpu"}, TYPE_C, "jobz m n @dA ldda @ds @dU lddu @dVT lddvt queue");
    queue_argument(&c, queue);
    const dim result = api_gesdd(&c, ON_DEVICE, jobz, m, n, dA, ldda, ds, dU, lddu, dVT, lddvt, NULL, 1);
    return call_close(&c, result);
}

magma_int_t gabbro_zgesdd_gpu(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaDoubleComplex *dA,
        magma_int_t ldda, double *ds, magmaDoubleComplex *dU, magma_int_t lddu, magmaDoubleComplex *dVT,
        magma_int_t lddvt, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_zgesdd_gpu"}, TYPE_Z, "jobz m n @dA ldda @ds @dU lddu @dVT lddvt queue");
    queue_argument(&c, queue);
    const dim result = api_gesdd(&c, ON_DEVICE, jobz, m, n, dA, ldda, ds, dU, lddu, dVT, lddvt, NULL, 1);
    return call_close(&c, result);
}

magma_int_t gabbro_sgelsd_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, const float *dA, magma_int_t ldda,
        float *dB, magma_int_t lddb, float *ds, float rcond, magma_int_t *rank, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_sgelsd_gpu"}, TYPE_S, "m n nrhs @dA ldda @dB lddb @ds rcond rank queue");
    queue_argument(&c, queue);
    const dim result = api_gelsd(&c, m, n, nrhs, dA, ldda, dB, lddb, ds, rcond, rank);
    return call_close(&c, result);
}

magma_int_t gabbro_dgelsd_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, const double *dA, magma_int_t ldda,
        double *dB, magma_int_t lddb, double *ds, double rcond, magma_int_t *rank, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_dgelsd_gpu"}, TYPE_D, "m n nrhs @dA ldda @dB lddb @ds rcond rank queue");
    queue_argument(&c, queue);
    const dim result = api_gelsd(&c, m, n, nrhs, dA, ldda, dB, lddb, ds, rcond, rank);
    return call_close(&c, result);
}

magma_int_t gabbro_cgelsd_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, const magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, float *ds, float rcond, magma_int_t *rank,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_cgelsd_gpu"}, TYPE_C, "m n nrhs @dA ldda @dB lddb @ds rcond rank queue");
    queue_argument(&c, queue);
    const dim result = api_gelsd(&c, m, n, nrhs, dA, ldda, dB, lddb, ds, rcond, rank);
    return call_close(&c, result);
}

magma_int_t gabbro_zgelsd_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, const magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, double *ds, double rcond, magma_int_t *rank,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_zgelsd_gpu"}, TYPE_Z, "m n nrhs @dA ldda @dB lddb @ds rcond rank queue");
    queue_argument(&c, queue);
    const dim result = api_gelsd(&c, m, n, nrhs, dA, ldda, dB, lddb, ds, rcond, rank);
    return call_close(&c, result);
}

magma_int_t magma_sgebrd(magma_int_t m, magma_int_t n, float *A, magma_int_t lda, float *d, float *e, float *tauq,
        float *taup, float *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgebrd"}, TYPE_S, "m n A lda d e tauq taup work lwork info");
    report_info_in(&c, 11, info);
    const dim result = api_gebrd(&c, m, n, A, lda, d, e, tauq, taup, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dgebrd(magma_int_t m, magma_int_t n, double *A, magma_int_t lda, double *d, double *e,
        double *tauq, double *taup, double *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgebrd"}, TYPE_D, "m n A lda d e tauq taup work lwork info");
    report_info_in(&c, 11, info);
    const dim result = api_gebrd(&c, m, n, A, lda, d, e, tauq, taup, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cgebrd(magma_int_t m, magma_int_t n, magmaFloatComplex *A, magma_int_t lda, float *d, float *e,
        magmaFloatComplex *tauq, magmaFloatComplex *taup, magmaFloatComplex *work, magma_int_t lwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgebrd"}, TYPE_C, "m n A lda d e tauq taup work lwork info");
    report_info_in(&c, 11, info);
    const dim result = api_gebrd(&c, m, n, A, lda, d, e, tauq, taup, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zgebrd(magma_int_t m, magma_int_t n, magmaDoubleComplex *A, magma_int_t lda, double *d, double *e,
        magmaDoubleComplex *tauq, magmaDoubleComplex *taup, magmaDoubleComplex *work, magma_int_t lwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgebrd"}, TYPE_Z, "m n A lda d e tauq taup work lwork info");
    report_info_in(&c, 11, info);
    const dim result = api_gebrd(&c, m, n, A, lda, d, e, tauq, taup, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sorgbr(magma_vect_t vect, magma_int_t m, magma_int_t n, magma_int_t k, float *A, magma_int_t lda,
        float *tau, float *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sorgbr"}, TYPE_S, "vect m n k A lda tau work lwork info");
    report_info_in(&c, 10, info);
    const dim result = api_ungbr(&c, vect, m, n, k, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dorgbr(magma_vect_t vect, magma_int_t m, magma_int_t n, magma_int_t k, double *A, magma_int_t lda,
        double *tau, double *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dorgbr"}, TYPE_D, "vect m n k A lda tau work lwork info");
    report_info_in(&c, 10, info);
    const dim result = api_ungbr(&c, vect, m, n, k, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cungbr(magma_vect_t vect, magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex *A,
        magma_int_t lda, magmaFloatComplex *tau, magmaFloatComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cungbr"}, TYPE_C, "vect m n k A lda tau work lwork info");
    report_info_in(&c, 10, info);
    const dim result = api_ungbr(&c, vect, m, n, k, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zungbr(magma_vect_t vect, magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex *A,
        magma_int_t lda, magmaDoubleComplex *tau, magmaDoubleComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zungbr"}, TYPE_Z, "vect m n k A lda tau work lwork info");
    report_info_in(&c, 10, info);
    const dim result = api_ungbr(&c, vect, m, n, k, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sormbr(magma_vect_t vect, magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
        magma_int_t k, float *A, magma_int_t lda, float *tau, float *C, magma_int_t ldc, float *work,
        magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sormbr"}, TYPE_S, "vect side trans m n k A lda tau C ldc work lwork info");
    report_info_in(&c, 14, info);
    const dim result = api_unmbr(&c, vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dormbr(magma_vect_t vect, magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
        magma_int_t k, double *A, magma_int_t lda, double *tau, double *C, magma_int_t ldc, double *work,
        magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dormbr"}, TYPE_D, "vect side trans m n k A lda tau C ldc work lwork info");
    report_info_in(&c, 14, info);
    const dim result = api_unmbr(&c, vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cunmbr(magma_vect_t vect, magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
        magma_int_t k, magmaFloatComplex *A, magma_int_t lda, magmaFloatComplex *tau, magmaFloatComplex *C,
        magma_int_t ldc, magmaFloatComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cunmbr"}, TYPE_C, "vect side trans m n k A lda tau C ldc work lwork info");
    report_info_in(&c, 14, info);
    const dim result = api_unmbr(&c, vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zunmbr(magma_vect_t vect, magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
        magma_int_t k, magmaDoubleComplex *A, magma_int_t lda, magmaDoubleComplex *tau, magmaDoubleComplex *C,
        magma_int_t ldc, magmaDoubleComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zunmbr"}, TYPE_Z, "vect side trans m n k A lda tau C ldc work lwork info");
    report_info_in(&c, 14, info);
    const dim result = api_unmbr(&c, vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork);
    return call_close(&c, result);
}

void magmaf_sgesdd_(const char *jobz, magma_int_t const *m, magma_int_t const *n, float *A, magma_int_t const *lda,
        float *s, float *U, magma_int_t const *ldu, float *VT, magma_int_t const *ldvt, float *work,
        magma_int_t const *lwork, magma_int_t *iwork, magma_int_t *info)
{
    (magma_sgesdd)(constant_from_letter("vec", *jobz), *m, *n, A, *lda, s, U, *ldu, VT, *ldvt, work, *lwork, iwork,
            info);
}

void magmaf_dgesdd_(const char *jobz, magma_int_t const *m, magma_int_t const *n, double *A, magma_int_t const *lda,
        double *s, double *U, magma_int_t const *ldu, double *VT, magma_int_t const *ldvt, double *work,
        magma_int_t const *lwork, magma_int_t *iwork, magma_int_t *info)
{
    (magma_dgesdd)(constant_from_letter("vec", *jobz), *m, *n, A, *lda, s, U, *ldu, VT, *ldvt, work, *lwork, iwork,
            info);
}

void magmaf_cgesdd_(const char *jobz, magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *A,
        magma_int_t const *lda, float *s, magmaFloatComplex *U, magma_int_t const *ldu, magmaFloatComplex *VT,
        magma_int_t const *ldvt, magmaFloatComplex *work, magma_int_t const *lwork, float *rwork, magma_int_t *iwork,
        magma_int_t *info)
{
    (magma_cgesdd)(constant_from_letter("vec", *jobz), *m, *n, A, *lda, s, U, *ldu, VT, *ldvt, work, *lwork, rwork,
            iwork, info);
}

void magmaf_zgesdd_(const char *jobz, magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *A,
        magma_int_t const *lda, double *s, magmaDoubleComplex *U, magma_int_t const *ldu, magmaDoubleComplex *VT,
        magma_int_t const *ldvt, magmaDoubleComplex *work, magma_int_t const *lwork, double *rwork,
        magma_int_t *iwork, magma_int_t *info)
{
    (magma_zgesdd)(constant_from_letter("vec", *jobz), *m, *n, A, *lda, s, U, *ldu, VT, *ldvt, work, *lwork, rwork,
            iwork, info);
}

void magmaf_sgesvd_(const char *jobu, const char *jobvt, magma_int_t const *m, magma_int_t const *n, float *A,
        magma_int_t const *lda, float *s, float *U, magma_int_t const *ldu, float *VT, magma_int_t const *ldvt,
        float *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sgesvd)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobvt), *m, *n, A, *lda, s, U,
            *ldu, VT, *ldvt, work, *lwork, info);
}

void magmaf_dgesvd_(const char *jobu, const char *jobvt, magma_int_t const *m, magma_int_t const *n, double *A,
        magma_int_t const *lda, double *s, double *U, magma_int_t const *ldu, double *VT, magma_int_t const *ldvt,
        double *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dgesvd)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobvt), *m, *n, A, *lda, s, U,
            *ldu, VT, *ldvt, work, *lwork, info);
}

void magmaf_cgesvd_(const char *jobu, const char *jobvt, magma_int_t const *m, magma_int_t const *n,
        magmaFloatComplex *A, magma_int_t const *lda, float *s, magmaFloatComplex *U, magma_int_t const *ldu,
        magmaFloatComplex *VT, magma_int_t const *ldvt, magmaFloatComplex *work, magma_int_t const *lwork,
        float *rwork, magma_int_t *info)
{
    (magma_cgesvd)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobvt), *m, *n, A, *lda, s, U,
            *ldu, VT, *ldvt, work, *lwork, rwork, info);
}

void magmaf_zgesvd_(const char *jobu, const char *jobvt, magma_int_t const *m, magma_int_t const *n,
        magmaDoubleComplex *A, magma_int_t const *lda, double *s, magmaDoubleComplex *U, magma_int_t const *ldu,
        magmaDoubleComplex *VT, magma_int_t const *ldvt, magmaDoubleComplex *work, magma_int_t const *lwork,
        double *rwork, magma_int_t *info)
{
    (magma_zgesvd)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobvt), *m, *n, A, *lda, s, U,
            *ldu, VT, *ldvt, work, *lwork, rwork, info);
}

magma_int_t gabbrof_sgesdd_gpu_(const char *jobz, magma_int_t const *m, magma_int_t const *n, float *const *dA,
        magma_int_t const *ldda, float *const *ds, float *const *dU, magma_int_t const *lddu, float *const *dVT,
        magma_int_t const *lddvt, magma_queue_t const *queue)
{
    return (gabbro_sgesdd_gpu)(constant_from_letter("vec", *jobz), *m, *n, *dA, *ldda, *ds, *dU, *lddu, *dVT,
            *lddvt, *queue);
}

magma_int_t gabbrof_dgesdd_gpu_(const char *jobz, magma_int_t const *m, magma_int_t const *n, double *const *dA,
        magma_int_t const *ldda, double *const *ds, double *const *dU, magma_int_t const *lddu, double *const *dVT,
        magma_int_t const *lddvt, magma_queue_t const *queue)
{
    return (gabbro_dgesdd_gpu)(constant_from_letter("vec", *jobz), *m, *n, *dA, *ldda, *ds, *dU, *lddu, *dVT,
            *lddvt, *queue);
}

magma_int_t gabbrof_cgesdd_gpu_(const char *jobz, magma_int_t const *m, magma_int_t const *n,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, float *const *ds, magmaFloatComplex *const *dU,
        magma_int_t const *lddu, magmaFloatComplex *const *dVT, magma_int_t const *lddvt, magma_queue_t const *queue)
{
    return (gabbro_cgesdd_gpu)(constant_from_letter("vec", *jobz), *m, *n, *dA, *ldda, *ds, *dU, *lddu, *dVT,
            *lddvt, *queue);
}

magma_int_t gabbrof_zgesdd_gpu_(const char *jobz, magma_int_t const *m, magma_int_t const *n,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, double *const *ds, magmaDoubleComplex *const *dU,
        magma_int_t const *lddu, magmaDoubleComplex *const *dVT, magma_int_t const *lddvt, magma_queue_t const *queue)
{
    return (gabbro_zgesdd_gpu)(constant_from_letter("vec", *jobz), *m, *n, *dA, *ldda, *ds, *dU, *lddu, *dVT,
            *lddvt, *queue);
}

magma_int_t gabbrof_sgelsd_gpu_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *nrhs,
        const float *const *dA, magma_int_t const *ldda, float *const *dB, magma_int_t const *lddb, float *const *ds,
        float const *rcond, magma_int_t *rank, magma_queue_t const *queue)
{
    return (gabbro_sgelsd_gpu)(*m, *n, *nrhs, *dA, *ldda, *dB, *lddb, *ds, *rcond, rank, *queue);
}

magma_int_t gabbrof_dgelsd_gpu_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *nrhs,
        const double *const *dA, magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb,
        double *const *ds, double const *rcond, magma_int_t *rank, magma_queue_t const *queue)
{
    return (gabbro_dgelsd_gpu)(*m, *n, *nrhs, *dA, *ldda, *dB, *lddb, *ds, *rcond, rank, *queue);
}

magma_int_t gabbrof_cgelsd_gpu_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *nrhs,
        const magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *dB,
        magma_int_t const *lddb, float *const *ds, float const *rcond, magma_int_t *rank, magma_queue_t const *queue)
{
    return (gabbro_cgelsd_gpu)(*m, *n, *nrhs, *dA, *ldda, *dB, *lddb, *ds, *rcond, rank, *queue);
}

magma_int_t gabbrof_zgelsd_gpu_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *nrhs,
        const magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, double *const *ds, double const *rcond, magma_int_t *rank,
        magma_queue_t const *queue)
{
    return (gabbro_zgelsd_gpu)(*m, *n, *nrhs, *dA, *ldda, *dB, *lddb, *ds, *rcond, rank, *queue);
}

void magmaf_sgebrd_(magma_int_t const *m, magma_int_t const *n, float *A, magma_int_t const *lda, float *d, float *e,
        float *tauq, float *taup, float *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sgebrd)(*m, *n, A, *lda, d, e, tauq, taup, work, *lwork, info);
}

void magmaf_dgebrd_(magma_int_t const *m, magma_int_t const *n, double *A, magma_int_t const *lda, double *d,
        double *e, double *tauq, double *taup, double *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dgebrd)(*m, *n, A, *lda, d, e, tauq, taup, work, *lwork, info);
}

void magmaf_cgebrd_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *A, magma_int_t const *lda,
        float *d, float *e, magmaFloatComplex *tauq, magmaFloatComplex *taup, magmaFloatComplex *work,
        magma_int_t const *lwork, magma_int_t *info)
{
    (magma_cgebrd)(*m, *n, A, *lda, d, e, tauq, taup, work, *lwork, info);
}

void magmaf_zgebrd_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *A, magma_int_t const *lda,
        double *d, double *e, magmaDoubleComplex *tauq, magmaDoubleComplex *taup, magmaDoubleComplex *work,
        magma_int_t const *lwork, magma_int_t *info)
{
    (magma_zgebrd)(*m, *n, A, *lda, d, e, tauq, taup, work, *lwork, info);
}

void magmaf_sorgbr_(const char *vect, magma_int_t const *m, magma_int_t const *n, magma_int_t const *k, float *A,
        magma_int_t const *lda, float *tau, float *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sorgbr)(constant_from_letter("vect", *vect), *m, *n, *k, A, *lda, tau, work, *lwork, info);
}

void magmaf_dorgbr_(const char *vect, magma_int_t const *m, magma_int_t const *n, magma_int_t const *k, double *A,
        magma_int_t const *lda, double *tau, double *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dorgbr)(constant_from_letter("vect", *vect), *m, *n, *k, A, *lda, tau, work, *lwork, info);
}

void magmaf_cungbr_(const char *vect, magma_int_t const *m, magma_int_t const *n, magma_int_t const *k,
        magmaFloatComplex *A, magma_int_t const *lda, magmaFloatComplex *tau, magmaFloatComplex *work,
        magma_int_t const *lwork, magma_int_t *info)
{
    (magma_cungbr)(constant_from_letter("vect", *vect), *m, *n, *k, A, *lda, tau, work, *lwork, info);
}

void magmaf_zungbr_(const char *vect, magma_int_t const *m, magma_int_t const *n, magma_int_t const *k,
        magmaDoubleComplex *A, magma_int_t const *lda, magmaDoubleComplex *tau, magmaDoubleComplex *work,
        magma_int_t const *lwork, magma_int_t *info)
{
    (magma_zungbr)(constant_from_letter("vect", *vect), *m, *n, *k, A, *lda, tau, work, *lwork, info);
}

void magmaf_sormbr_(const char *vect, const char *side, const char *trans, magma_int_t const *m,
        magma_int_t const *n, magma_int_t const *k, float *A, magma_int_t const *lda, float *tau, float *C,
        magma_int_t const *ldc, float *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sormbr)(constant_from_letter("vect", *vect), constant_from_letter("side", *side),
            constant_from_letter("trans", *trans), *m, *n, *k, A, *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_dormbr_(const char *vect, const char *side, const char *trans, magma_int_t const *m,
        magma_int_t const *n, magma_int_t const *k, double *A, magma_int_t const *lda, double *tau, double *C,
        magma_int_t const *ldc, double *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dormbr)(constant_from_letter("vect", *vect), constant_from_letter("side", *side),
            constant_from_letter("trans", *trans), *m, *n, *k, A, *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_cunmbr_(const char *vect, const char *side, const char *trans, magma_int_t const *m,
        magma_int_t const *n, magma_int_t const *k, magmaFloatComplex *A, magma_int_t const *lda,
        magmaFloatComplex *tau, magmaFloatComplex *C, magma_int_t const *ldc, magmaFloatComplex *work,
        magma_int_t const *lwork, magma_int_t *info)
{
    (magma_cunmbr)(constant_from_letter("vect", *vect), constant_from_letter("side", *side),
            constant_from_letter("trans", *trans), *m, *n, *k, A, *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_zunmbr_(const char *vect, const char *side, const char *trans, magma_int_t const *m,
        magma_int_t const *n, magma_int_t const *k, magmaDoubleComplex *A, magma_int_t const *lda,
        magmaDoubleComplex *tau, magmaDoubleComplex *C, magma_int_t const *ldc, magmaDoubleComplex *work,
        magma_int_t const *lwork, magma_int_t *info)
{
    (magma_zunmbr)(constant_from_letter("vect", *vect), constant_from_letter("side", *side),
            constant_from_letter("trans", *trans), *m, *n, *k, A, *lda, tau, C, *ldc, work, *lwork, info);
}
