/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/drivers/refinement.h"

magma_int_t magma_dsgesv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda,
        magma_int_t *ipiv, magma_int_t *dipiv, double *dB, magma_int_t lddb, double *dX, magma_int_t lddx,
        double *dworkd, float *dworks, magma_int_t *iter, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsgesv_gpu"}, TYPE_D,
            "trans n nrhs @dA ldda ipiv @dipiv @dB lddb @dX lddx @dworkd @dworks iter info");
    report_info_in(&c, 15, info);
    const dim result = api_refined_gesv(&c, PLAIN_REFINEMENT, trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX,
            lddx, dworks, iter);
    return call_close(&c, result);
}

magma_int_t magma_zcgesv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magma_int_t *ipiv, magma_int_t *dipiv, magmaDoubleComplex *dB, magma_int_t lddb,
        magmaDoubleComplex *dX, magma_int_t lddx, magmaDoubleComplex *dworkd, magmaFloatComplex *dworks,
        magma_int_t *iter, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zcgesv_gpu"}, TYPE_Z,
            "trans n nrhs @dA ldda ipiv @dipiv @dB lddb @dX lddx @dworkd @dworks iter info");
    report_info_in(&c, 15, info);
    const dim result = api_refined_gesv(&c, PLAIN_REFINEMENT, trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX,
            lddx, dworks, iter);
    return call_close(&c, result);
}

magma_int_t magma_dsposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda,
        double *dB, magma_int_t lddb, double *dX, magma_int_t lddx, double *dworkd, float *dworks, magma_int_t *iter,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsposv_gpu"}, TYPE_D,
            "uplo n nrhs @dA ldda @dB lddb @dX lddx @dworkd @dworks iter info");
    report_info_in(&c, 13, info);
    const dim result = api_refined_hermitian(&c, BY_CHOLESKY, uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworks,
            iter);
    return call_close(&c, result);
}

magma_int_t magma_zcposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magmaDoubleComplex *dX, magma_int_t lddx,
        magmaDoubleComplex *dworkd, magmaFloatComplex *dworks, magma_int_t *iter, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zcposv_gpu"}, TYPE_Z,
            "uplo n nrhs @dA ldda @dB lddb @dX lddx @dworkd @dworks iter info");
    report_info_in(&c, 13, info);
    const dim result = api_refined_hermitian(&c, BY_CHOLESKY, uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworks,
            iter);
    return call_close(&c, result);
}

magma_int_t magma_dssysv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda,
        double *dB, magma_int_t lddb, double *dX, magma_int_t lddx, double *dworkd, float *dworks, magma_int_t *iter,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dssysv_gpu"}, TYPE_D,
            "uplo n nrhs @dA ldda @dB lddb @dX lddx @dworkd @dworks iter info");
    report_info_in(&c, 13, info);
    const dim result = api_refined_hermitian(&c, BY_LDL, uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworks, iter);
    return call_close(&c, result);
}

magma_int_t magma_zchesv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magmaDoubleComplex *dX, magma_int_t lddx,
        magmaDoubleComplex *dworkd, magmaFloatComplex *dworks, magma_int_t *iter, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zchesv_gpu"}, TYPE_Z,
            "uplo n nrhs @dA ldda @dB lddb @dX lddx @dworkd @dworks iter info");
    report_info_in(&c, 13, info);
    const dim result = api_refined_hermitian(&c, BY_LDL, uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworks, iter);
    return call_close(&c, result);
}

magma_int_t magma_dsgeqrsv_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda,
        double *dB, magma_int_t lddb, double *dX, magma_int_t lddx, magma_int_t *iter, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsgeqrsv_gpu"}, TYPE_D, "m n nrhs @dA ldda @dB lddb @dX lddx iter info");
    report_info_in(&c, 11, info);
    const dim result = api_refined_gels(&c, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, iter);
    return call_close(&c, result);
}

magma_int_t magma_zcgeqrsv_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magmaDoubleComplex *dX, magma_int_t lddx,
        magma_int_t *iter, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zcgeqrsv_gpu"}, TYPE_Z, "m n nrhs @dA ldda @dB lddb @dX lddx iter info");
    report_info_in(&c, 11, info);
    const dim result = api_refined_gels(&c, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, iter);
    return call_close(&c, result);
}

magma_int_t magma_dsgesv_iteref_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double *dA,
        magma_int_t ldda, magma_int_t *ipiv, magma_int_t *dipiv, double *dB, magma_int_t lddb, double *dX,
        magma_int_t lddx, double *dworkd, float *dworks, magma_int_t *iter, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsgesv_iteref_gpu"}, TYPE_D,
            "trans n nrhs @dA ldda ipiv @dipiv @dB lddb @dX lddx @dworkd @dworks iter info");
    report_info_in(&c, 15, info);
    const dim result = api_refined_gesv(&c, WITH_GMRES, trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx,
            dworks, iter);
    return call_close(&c, result);
}

magma_int_t magma_dhgesv_iteref_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double *dA,
        magma_int_t ldda, magma_int_t *ipiv, magma_int_t *dipiv, double *dB, magma_int_t lddb, double *dX,
        magma_int_t lddx, double *dworkd, float *dworks, magma_int_t *iter, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dhgesv_iteref_gpu"}, TYPE_D,
            "trans n nrhs @dA ldda ipiv @dipiv @dB lddb @dX lddx @dworkd @dworks iter info");
    report_info_in(&c, 15, info);
    const dim result = api_refined_gesv(&c, HALF_UPDATES, trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx,
            dworks, iter);
    return call_close(&c, result);
}

magma_int_t magma_dshposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda,
        double *dB, magma_int_t lddb, double *dX, magma_int_t lddx, magma_int_t *iter, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dshposv_gpu"}, TYPE_D, "uplo n nrhs @dA ldda @dB lddb @dX lddx iter info");
    report_info_in(&c, 11, info);
    const dim result = api_refined_posv(&c, HALF_UPDATES, uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, iter);
    return call_close(&c, result);
}

magma_int_t magma_dshposv_native(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda,
        double *dB, magma_int_t lddb, double *dX, magma_int_t lddx, magma_int_t *iter, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dshposv_native"}, TYPE_D, "uplo n nrhs @dA ldda @dB lddb @dX lddx iter info");
    report_info_in(&c, 11, info);
    const dim result = api_refined_posv(&c, HALF_UPDATES, uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, iter);
    return call_close(&c, result);
}

magma_int_t magma_htgetrf_gpu(magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda, magma_int_t *ipiv,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_htgetrf_gpu"}, TYPE_S, "m n @dA ldda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_getrf_in_fp16(&c, m, n, dA, ldda, ipiv);
    return call_close(&c, result);
}

void magmaf_dsgesv_gpu_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs, double *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magma_int_t *const *dipiv, double *const *dB,
        magma_int_t const *lddb, double *const *dX, magma_int_t const *lddx, double *const *dworkd,
        float *const *dworks, magma_int_t *iter, magma_int_t *info)
{
    (magma_dsgesv_gpu)(constant_from_letter("trans", *trans), *n, *nrhs, *dA, *ldda, ipiv, *dipiv, *dB, *lddb, *dX,
            *lddx, *dworkd, *dworks, iter, info);
}

void magmaf_zcgesv_gpu_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_int_t *ipiv, magma_int_t *const *dipiv,
        magmaDoubleComplex *const *dB, magma_int_t const *lddb, magmaDoubleComplex *const *dX,
        magma_int_t const *lddx, magmaDoubleComplex *const *dworkd, magmaFloatComplex *const *dworks,
        magma_int_t *iter, magma_int_t *info)
{
    (magma_zcgesv_gpu)(constant_from_letter("trans", *trans), *n, *nrhs, *dA, *ldda, ipiv, *dipiv, *dB, *lddb, *dX,
            *lddx, *dworkd, *dworks, iter, info);
}

void magmaf_dsposv_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs, double *const *dA,
        magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb, double *const *dX,
        magma_int_t const *lddx, double *const *dworkd, float *const *dworks, magma_int_t *iter, magma_int_t *info)
{
    (magma_dsposv_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, *dX, *lddx, *dworkd,
            *dworks, iter, info);
}

void magmaf_zcposv_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, magmaDoubleComplex *const *dX, magma_int_t const *lddx,
        magmaDoubleComplex *const *dworkd, magmaFloatComplex *const *dworks, magma_int_t *iter, magma_int_t *info)
{
    (magma_zcposv_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, *dX, *lddx, *dworkd,
            *dworks, iter, info);
}

void magmaf_dssysv_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs, double *const *dA,
        magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb, double *const *dX,
        magma_int_t const *lddx, double *const *dworkd, float *const *dworks, magma_int_t *iter, magma_int_t *info)
{
    (magma_dssysv_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, *dX, *lddx, *dworkd,
            *dworks, iter, info);
}

void magmaf_zchesv_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, magmaDoubleComplex *const *dX, magma_int_t const *lddx,
        magmaDoubleComplex *const *dworkd, magmaFloatComplex *const *dworks, magma_int_t *iter, magma_int_t *info)
{
    (magma_zchesv_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, *dX, *lddx, *dworkd,
            *dworks, iter, info);
}

void magmaf_dsgeqrsv_gpu_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *nrhs, double *const *dA,
        magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb, double *const *dX,
        magma_int_t const *lddx, magma_int_t *iter, magma_int_t *info)
{
    (magma_dsgeqrsv_gpu)(*m, *n, *nrhs, *dA, *ldda, *dB, *lddb, *dX, *lddx, iter, info);
}

void magmaf_zcgeqrsv_gpu_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, magmaDoubleComplex *const *dX, magma_int_t const *lddx, magma_int_t *iter,
        magma_int_t *info)
{
    (magma_zcgeqrsv_gpu)(*m, *n, *nrhs, *dA, *ldda, *dB, *lddb, *dX, *lddx, iter, info);
}

void magmaf_dsgesv_iteref_gpu_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs, double *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magma_int_t *const *dipiv, double *const *dB,
        magma_int_t const *lddb, double *const *dX, magma_int_t const *lddx, double *const *dworkd,
        float *const *dworks, magma_int_t *iter, magma_int_t *info)
{
    (magma_dsgesv_iteref_gpu)(constant_from_letter("trans", *trans), *n, *nrhs, *dA, *ldda, ipiv, *dipiv, *dB,
            *lddb, *dX, *lddx, *dworkd, *dworks, iter, info);
}

void magmaf_dhgesv_iteref_gpu_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs, double *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magma_int_t *const *dipiv, double *const *dB,
        magma_int_t const *lddb, double *const *dX, magma_int_t const *lddx, double *const *dworkd,
        float *const *dworks, magma_int_t *iter, magma_int_t *info)
{
    (magma_dhgesv_iteref_gpu)(constant_from_letter("trans", *trans), *n, *nrhs, *dA, *ldda, ipiv, *dipiv, *dB,
            *lddb, *dX, *lddx, *dworkd, *dworks, iter, info);
}

void magmaf_dshposv_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs, double *const *dA,
        magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb, double *const *dX,
        magma_int_t const *lddx, magma_int_t *iter, magma_int_t *info)
{
    (magma_dshposv_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, *dX, *lddx, iter,
            info);
}

void magmaf_dshposv_native_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs, double *const *dA,
        magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb, double *const *dX,
        magma_int_t const *lddx, magma_int_t *iter, magma_int_t *info)
{
    (magma_dshposv_native)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, *dX, *lddx, iter,
            info);
}

void magmaf_htgetrf_gpu_(magma_int_t const *m, magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magma_int_t *info)
{
    (magma_htgetrf_gpu)(*m, *n, *dA, *ldda, ipiv, info);
}
