/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/drivers/drivers.h"

magma_int_t magma_sgetrf(magma_int_t m, magma_int_t n, float *A, magma_int_t lda, magma_int_t *ipiv,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgetrf"}, TYPE_S, "m n A lda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_getrf(&c, ON_HOST, m, n, A, lda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_dgetrf(magma_int_t m, magma_int_t n, double *A, magma_int_t lda, magma_int_t *ipiv,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgetrf"}, TYPE_D, "m n A lda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_getrf(&c, ON_HOST, m, n, A, lda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_cgetrf(magma_int_t m, magma_int_t n, magmaFloatComplex *A, magma_int_t lda, magma_int_t *ipiv,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgetrf"}, TYPE_C, "m n A lda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_getrf(&c, ON_HOST, m, n, A, lda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_zgetrf(magma_int_t m, magma_int_t n, magmaDoubleComplex *A, magma_int_t lda, magma_int_t *ipiv,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgetrf"}, TYPE_Z, "m n A lda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_getrf(&c, ON_HOST, m, n, A, lda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_sgetrf_gpu(magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda, magma_int_t *ipiv,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgetrf_gpu"}, TYPE_S, "m n @dA ldda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_getrf(&c, ON_DEVICE, m, n, dA, ldda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_dgetrf_gpu(magma_int_t m, magma_int_t n, double *dA, magma_int_t ldda, magma_int_t *ipiv,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgetrf_gpu"}, TYPE_D, "m n @dA ldda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_getrf(&c, ON_DEVICE, m, n, dA, ldda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_cgetrf_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgetrf_gpu"}, TYPE_C, "m n @dA ldda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_getrf(&c, ON_DEVICE, m, n, dA, ldda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_zgetrf_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgetrf_gpu"}, TYPE_Z, "m n @dA ldda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_getrf(&c, ON_DEVICE, m, n, dA, ldda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_sgetrf_nopiv(magma_int_t m, magma_int_t n, float *A, magma_int_t lda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgetrf_nopiv"}, TYPE_S, "m n A lda info");
    report_info_in(&c, 5, info);
    const dim result = api_getrf_nopiv(&c, ON_HOST, m, n, A, lda);
    return call_close(&c, result);
}

magma_int_t magma_dgetrf_nopiv(magma_int_t m, magma_int_t n, double *A, magma_int_t lda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgetrf_nopiv"}, TYPE_D, "m n A lda info");
    report_info_in(&c, 5, info);
    const dim result = api_getrf_nopiv(&c, ON_HOST, m, n, A, lda);
    return call_close(&c, result);
}

magma_int_t magma_cgetrf_nopiv(magma_int_t m, magma_int_t n, magmaFloatComplex *A, magma_int_t lda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgetrf_nopiv"}, TYPE_C, "m n A lda info");
    report_info_in(&c, 5, info);
    const dim result = api_getrf_nopiv(&c, ON_HOST, m, n, A, lda);
    return call_close(&c, result);
}

magma_int_t magma_zgetrf_nopiv(magma_int_t m, magma_int_t n, magmaDoubleComplex *A, magma_int_t lda,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgetrf_nopiv"}, TYPE_Z, "m n A lda info");
    report_info_in(&c, 5, info);
    const dim result = api_getrf_nopiv(&c, ON_HOST, m, n, A, lda);
    return call_close(&c, result);
}

magma_int_t magma_sgetf2_nopiv(magma_int_t m, magma_int_t n, float *A, magma_int_t lda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgetf2_nopiv"}, TYPE_S, "m n A lda info");
    report_info_in(&c, 5, info);
    const dim result = api_getrf_nopiv(&c, ON_HOST, m, n, A, lda);
    return call_close(&c, result);
}

magma_int_t magma_dgetf2_nopiv(magma_int_t m, magma_int_t n, double *A, magma_int_t lda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgetf2_nopiv"}, TYPE_D, "m n A lda info");
    report_info_in(&c, 5, info);
    const dim result = api_getrf_nopiv(&c, ON_HOST, m, n, A, lda);
    return call_close(&c, result);
}

magma_int_t magma_cgetf2_nopiv(magma_int_t m, magma_int_t n, magmaFloatComplex *A, magma_int_t lda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgetf2_nopiv"}, TYPE_C, "m n A lda info");
    report_info_in(&c, 5, info);
    const dim result = api_getrf_nopiv(&c, ON_HOST, m, n, A, lda);
    return call_close(&c, result);
}

magma_int_t magma_zgetf2_nopiv(magma_int_t m, magma_int_t n, magmaDoubleComplex *A, magma_int_t lda,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgetf2_nopiv"}, TYPE_Z, "m n A lda info");
    report_info_in(&c, 5, info);
    const dim result = api_getrf_nopiv(&c, ON_HOST, m, n, A, lda);
    return call_close(&c, result);
}

magma_int_t magma_sgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgetrf_nopiv_gpu"}, TYPE_S, "m n @dA ldda info");
    report_info_in(&c, 5, info);
    const dim result = api_getrf_nopiv(&c, ON_DEVICE, m, n, dA, ldda);
    return call_close(&c, result);
}

magma_int_t magma_dgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, double *dA, magma_int_t ldda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgetrf_nopiv_gpu"}, TYPE_D, "m n @dA ldda info");
    report_info_in(&c, 5, info);
    const dim result = api_getrf_nopiv(&c, ON_DEVICE, m, n, dA, ldda);
    return call_close(&c, result);
}

magma_int_t magma_cgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgetrf_nopiv_gpu"}, TYPE_C, "m n @dA ldda info");
    report_info_in(&c, 5, info);
    const dim result = api_getrf_nopiv(&c, ON_DEVICE, m, n, dA, ldda);
    return call_close(&c, result);
}

magma_int_t magma_zgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgetrf_nopiv_gpu"}, TYPE_Z, "m n @dA ldda info");
    report_info_in(&c, 5, info);
    const dim result = api_getrf_nopiv(&c, ON_DEVICE, m, n, dA, ldda);
    return call_close(&c, result);
}

magma_int_t magma_sgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, float *dA, magma_int_t ldda,
        magma_int_t *ipiv, float *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgetrs_gpu"}, TYPE_S, "trans n nrhs @dA ldda ipiv @dB lddb info");
    report_info_in(&c, 9, info);
    const dim result = api_getrs(&c, ON_DEVICE, trans, n, nrhs, dA, ldda, ipiv, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_dgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda,
        magma_int_t *ipiv, double *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgetrs_gpu"}, TYPE_D, "trans n nrhs @dA ldda ipiv @dB lddb info");
    report_info_in(&c, 9, info);
    const dim result = api_getrs(&c, ON_DEVICE, trans, n, nrhs, dA, ldda, ipiv, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_cgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaFloatComplex *dA,
        magma_int_t ldda, magma_int_t *ipiv, magmaFloatComplex *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgetrs_gpu"}, TYPE_C, "trans n nrhs @dA ldda ipiv @dB lddb info");
    report_info_in(&c, 9, info);
    const dim result = api_getrs(&c, ON_DEVICE, trans, n, nrhs, dA, ldda, ipiv, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_zgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magma_int_t *ipiv, magmaDoubleComplex *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgetrs_gpu"}, TYPE_Z, "trans n nrhs @dA ldda ipiv @dB lddb info");
    report_info_in(&c, 9, info);
    const dim result = api_getrs(&c, ON_DEVICE, trans, n, nrhs, dA, ldda, ipiv, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_sgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, float *dA, magma_int_t ldda,
        float *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgetrs_nopiv_gpu"}, TYPE_S, "trans n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_getrs_nopiv(&c, ON_DEVICE, trans, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_dgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double *dA,
        magma_int_t ldda, double *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgetrs_nopiv_gpu"}, TYPE_D, "trans n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_getrs_nopiv(&c, ON_DEVICE, trans, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_cgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgetrs_nopiv_gpu"}, TYPE_C, "trans n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_getrs_nopiv(&c, ON_DEVICE, trans, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_zgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgetrs_nopiv_gpu"}, TYPE_Z, "trans n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_getrs_nopiv(&c, ON_DEVICE, trans, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_sgesv(magma_int_t n, magma_int_t nrhs, float *A, magma_int_t lda, magma_int_t *ipiv, float *B,
        magma_int_t ldb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgesv"}, TYPE_S, "n nrhs A lda ipiv B ldb info");
    report_info_in(&c, 8, info);
    const dim result = api_gesv(&c, ON_HOST, n, nrhs, A, lda, ipiv, B, ldb);
    return call_close(&c, result);
}

magma_int_t magma_dgesv(magma_int_t n, magma_int_t nrhs, double *A, magma_int_t lda, magma_int_t *ipiv, double *B,
        magma_int_t ldb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgesv"}, TYPE_D, "n nrhs A lda ipiv B ldb info");
    report_info_in(&c, 8, info);
    const dim result = api_gesv(&c, ON_HOST, n, nrhs, A, lda, ipiv, B, ldb);
    return call_close(&c, result);
}

magma_int_t magma_cgesv(magma_int_t n, magma_int_t nrhs, magmaFloatComplex *A, magma_int_t lda, magma_int_t *ipiv,
        magmaFloatComplex *B, magma_int_t ldb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgesv"}, TYPE_C, "n nrhs A lda ipiv B ldb info");
    report_info_in(&c, 8, info);
    const dim result = api_gesv(&c, ON_HOST, n, nrhs, A, lda, ipiv, B, ldb);
    return call_close(&c, result);
}

magma_int_t magma_zgesv(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *A, magma_int_t lda, magma_int_t *ipiv,
        magmaDoubleComplex *B, magma_int_t ldb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgesv"}, TYPE_Z, "n nrhs A lda ipiv B ldb info");
    report_info_in(&c, 8, info);
    const dim result = api_gesv(&c, ON_HOST, n, nrhs, A, lda, ipiv, B, ldb);
    return call_close(&c, result);
}

magma_int_t magma_sgesv_gpu(magma_int_t n, magma_int_t nrhs, float *dA, magma_int_t ldda, magma_int_t *ipiv,
        float *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgesv_gpu"}, TYPE_S, "n nrhs @dA ldda ipiv @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_gesv(&c, ON_DEVICE, n, nrhs, dA, ldda, ipiv, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_dgesv_gpu(magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda, magma_int_t *ipiv,
        double *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgesv_gpu"}, TYPE_D, "n nrhs @dA ldda ipiv @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_gesv(&c, ON_DEVICE, n, nrhs, dA, ldda, ipiv, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_cgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, magmaFloatComplex *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgesv_gpu"}, TYPE_C, "n nrhs @dA ldda ipiv @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_gesv(&c, ON_DEVICE, n, nrhs, dA, ldda, ipiv, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_zgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, magmaDoubleComplex *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgesv_gpu"}, TYPE_Z, "n nrhs @dA ldda ipiv @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_gesv(&c, ON_DEVICE, n, nrhs, dA, ldda, ipiv, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_sgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, float *dA, magma_int_t ldda, float *dB,
        magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgesv_nopiv_gpu"}, TYPE_S, "n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 7, info);
    const dim result = api_gesv_nopiv(&c, ON_DEVICE, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_dgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda, double *dB,
        magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgesv_nopiv_gpu"}, TYPE_D, "n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 7, info);
    const dim result = api_gesv_nopiv(&c, ON_DEVICE, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_cgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgesv_nopiv_gpu"}, TYPE_C, "n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 7, info);
    const dim result = api_gesv_nopiv(&c, ON_DEVICE, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_zgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgesv_nopiv_gpu"}, TYPE_Z, "n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 7, info);
    const dim result = api_gesv_nopiv(&c, ON_DEVICE, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_sgetri_gpu(magma_int_t n, float *dA, magma_int_t ldda, magma_int_t *ipiv, float *dwork,
        magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgetri_gpu"}, TYPE_S, "n @dA ldda ipiv @dwork lwork info");
    report_info_in(&c, 7, info);
    const dim result = api_getri(&c, ON_DEVICE, n, dA, ldda, ipiv, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dgetri_gpu(magma_int_t n, double *dA, magma_int_t ldda, magma_int_t *ipiv, double *dwork,
        magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgetri_gpu"}, TYPE_D, "n @dA ldda ipiv @dwork lwork info");
    report_info_in(&c, 7, info);
    const dim result = api_getri(&c, ON_DEVICE, n, dA, ldda, ipiv, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cgetri_gpu(magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda, magma_int_t *ipiv,
        magmaFloatComplex *dwork, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgetri_gpu"}, TYPE_C, "n @dA ldda ipiv @dwork lwork info");
    report_info_in(&c, 7, info);
    const dim result = api_getri(&c, ON_DEVICE, n, dA, ldda, ipiv, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zgetri_gpu(magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda, magma_int_t *ipiv,
        magmaDoubleComplex *dwork, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgetri_gpu"}, TYPE_Z, "n @dA ldda ipiv @dwork lwork info");
    report_info_in(&c, 7, info);
    const dim result = api_getri(&c, ON_DEVICE, n, dA, ldda, ipiv, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sgesv_rbt(magma_bool_t ref, magma_int_t n, magma_int_t nrhs, float *A, magma_int_t lda, float *B,
        magma_int_t ldb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgesv_rbt"}, TYPE_S, "ref n nrhs A lda B ldb info");
    report_info_in(&c, 8, info);
    const dim result = api_gesv_rbt(&c, ref, n, nrhs, A, lda, B, ldb);
    return call_close(&c, result);
}

magma_int_t magma_dgesv_rbt(magma_bool_t ref, magma_int_t n, magma_int_t nrhs, double *A, magma_int_t lda, double *B,
        magma_int_t ldb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgesv_rbt"}, TYPE_D, "ref n nrhs A lda B ldb info");
    report_info_in(&c, 8, info);
    const dim result = api_gesv_rbt(&c, ref, n, nrhs, A, lda, B, ldb);
    return call_close(&c, result);
}

magma_int_t magma_cgesv_rbt(magma_bool_t ref, magma_int_t n, magma_int_t nrhs, magmaFloatComplex *A, magma_int_t lda,
        magmaFloatComplex *B, magma_int_t ldb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgesv_rbt"}, TYPE_C, "ref n nrhs A lda B ldb info");
    report_info_in(&c, 8, info);
    const dim result = api_gesv_rbt(&c, ref, n, nrhs, A, lda, B, ldb);
    return call_close(&c, result);
}

magma_int_t magma_zgesv_rbt(magma_bool_t ref, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *A,
        magma_int_t lda, magmaDoubleComplex *B, magma_int_t ldb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgesv_rbt"}, TYPE_Z, "ref n nrhs A lda B ldb info");
    report_info_in(&c, 8, info);
    const dim result = api_gesv_rbt(&c, ref, n, nrhs, A, lda, B, ldb);
    return call_close(&c, result);
}

void magmaf_sgetrf_(magma_int_t const *m, magma_int_t const *n, float *A, magma_int_t const *lda, magma_int_t *ipiv,
        magma_int_t *info)
{
    (magma_sgetrf)(*m, *n, A, *lda, ipiv, info);
}

void magmaf_dgetrf_(magma_int_t const *m, magma_int_t const *n, double *A, magma_int_t const *lda, magma_int_t *ipiv,
        magma_int_t *info)
{
    (magma_dgetrf)(*m, *n, A, *lda, ipiv, info);
}

void magmaf_cgetrf_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *A, magma_int_t const *lda,
        magma_int_t *ipiv, magma_int_t *info)
{
    (magma_cgetrf)(*m, *n, A, *lda, ipiv, info);
}

void magmaf_zgetrf_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *A, magma_int_t const *lda,
        magma_int_t *ipiv, magma_int_t *info)
{
    (magma_zgetrf)(*m, *n, A, *lda, ipiv, info);
}

void magmaf_sgetrf_gpu_(magma_int_t const *m, magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magma_int_t *info)
{
    (magma_sgetrf_gpu)(*m, *n, *dA, *ldda, ipiv, info);
}

void magmaf_dgetrf_gpu_(magma_int_t const *m, magma_int_t const *n, double *const *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magma_int_t *info)
{
    (magma_dgetrf_gpu)(*m, *n, *dA, *ldda, ipiv, info);
}

void magmaf_cgetrf_gpu_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magma_int_t *info)
{
    (magma_cgetrf_gpu)(*m, *n, *dA, *ldda, ipiv, info);
}

void magmaf_zgetrf_gpu_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magma_int_t *info)
{
    (magma_zgetrf_gpu)(*m, *n, *dA, *ldda, ipiv, info);
}

void magmaf_sgetrf_nopiv_(magma_int_t const *m, magma_int_t const *n, float *A, magma_int_t const *lda,
        magma_int_t *info)
{
    (magma_sgetrf_nopiv)(*m, *n, A, *lda, info);
}

void magmaf_dgetrf_nopiv_(magma_int_t const *m, magma_int_t const *n, double *A, magma_int_t const *lda,
        magma_int_t *info)
{
    (magma_dgetrf_nopiv)(*m, *n, A, *lda, info);
}

void magmaf_cgetrf_nopiv_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *A, magma_int_t const *lda,
        magma_int_t *info)
{
    (magma_cgetrf_nopiv)(*m, *n, A, *lda, info);
}

void magmaf_zgetrf_nopiv_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *A, magma_int_t const *lda,
        magma_int_t *info)
{
    (magma_zgetrf_nopiv)(*m, *n, A, *lda, info);
}

void magmaf_sgetf2_nopiv_(magma_int_t const *m, magma_int_t const *n, float *A, magma_int_t const *lda,
        magma_int_t *info)
{
    (magma_sgetf2_nopiv)(*m, *n, A, *lda, info);
}

void magmaf_dgetf2_nopiv_(magma_int_t const *m, magma_int_t const *n, double *A, magma_int_t const *lda,
        magma_int_t *info)
{
    (magma_dgetf2_nopiv)(*m, *n, A, *lda, info);
}

void magmaf_cgetf2_nopiv_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *A, magma_int_t const *lda,
        magma_int_t *info)
{
    (magma_cgetf2_nopiv)(*m, *n, A, *lda, info);
}

void magmaf_zgetf2_nopiv_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *A, magma_int_t const *lda,
        magma_int_t *info)
{
    (magma_zgetf2_nopiv)(*m, *n, A, *lda, info);
}

void magmaf_sgetrf_nopiv_gpu_(magma_int_t const *m, magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        magma_int_t *info)
{
    (magma_sgetrf_nopiv_gpu)(*m, *n, *dA, *ldda, info);
}

void magmaf_dgetrf_nopiv_gpu_(magma_int_t const *m, magma_int_t const *n, double *const *dA, magma_int_t const *ldda,
        magma_int_t *info)
{
    (magma_dgetrf_nopiv_gpu)(*m, *n, *dA, *ldda, info);
}

void magmaf_cgetrf_nopiv_gpu_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *info)
{
    (magma_cgetrf_nopiv_gpu)(*m, *n, *dA, *ldda, info);
}

void magmaf_zgetrf_nopiv_gpu_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *info)
{
    (magma_zgetrf_nopiv_gpu)(*m, *n, *dA, *ldda, info);
}

void magmaf_sgetrs_gpu_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs, float *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, float *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_sgetrs_gpu)(constant_from_letter("trans", *trans), *n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb, info);
}

void magmaf_dgetrs_gpu_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs, double *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, double *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_dgetrs_gpu)(constant_from_letter("trans", *trans), *n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb, info);
}

void magmaf_cgetrs_gpu_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_int_t *ipiv, magmaFloatComplex *const *dB,
        magma_int_t const *lddb, magma_int_t *info)
{
    (magma_cgetrs_gpu)(constant_from_letter("trans", *trans), *n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb, info);
}

void magmaf_zgetrs_gpu_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_int_t *ipiv, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, magma_int_t *info)
{
    (magma_zgetrs_gpu)(constant_from_letter("trans", *trans), *n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb, info);
}

void magmaf_sgetrs_nopiv_gpu_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs, float *const *dA,
        magma_int_t const *ldda, float *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_sgetrs_nopiv_gpu)(constant_from_letter("trans", *trans), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_dgetrs_nopiv_gpu_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs, double *const *dA,
        magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_dgetrs_nopiv_gpu)(constant_from_letter("trans", *trans), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_cgetrs_nopiv_gpu_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *dB, magma_int_t const *lddb,
        magma_int_t *info)
{
    (magma_cgetrs_nopiv_gpu)(constant_from_letter("trans", *trans), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_zgetrs_nopiv_gpu_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, magma_int_t *info)
{
    (magma_zgetrs_nopiv_gpu)(constant_from_letter("trans", *trans), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_sgesv_(magma_int_t const *n, magma_int_t const *nrhs, float *A, magma_int_t const *lda,
        magma_int_t *ipiv, float *B, magma_int_t const *ldb, magma_int_t *info)
{
    (magma_sgesv)(*n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_dgesv_(magma_int_t const *n, magma_int_t const *nrhs, double *A, magma_int_t const *lda,
        magma_int_t *ipiv, double *B, magma_int_t const *ldb, magma_int_t *info)
{
    (magma_dgesv)(*n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_cgesv_(magma_int_t const *n, magma_int_t const *nrhs, magmaFloatComplex *A, magma_int_t const *lda,
        magma_int_t *ipiv, magmaFloatComplex *B, magma_int_t const *ldb, magma_int_t *info)
{
    (magma_cgesv)(*n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_zgesv_(magma_int_t const *n, magma_int_t const *nrhs, magmaDoubleComplex *A, magma_int_t const *lda,
        magma_int_t *ipiv, magmaDoubleComplex *B, magma_int_t const *ldb, magma_int_t *info)
{
    (magma_zgesv)(*n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_sgesv_gpu_(magma_int_t const *n, magma_int_t const *nrhs, float *const *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, float *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_sgesv_gpu)(*n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb, info);
}

void magmaf_dgesv_gpu_(magma_int_t const *n, magma_int_t const *nrhs, double *const *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, double *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_dgesv_gpu)(*n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb, info);
}

void magmaf_cgesv_gpu_(magma_int_t const *n, magma_int_t const *nrhs, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magmaFloatComplex *const *dB, magma_int_t const *lddb,
        magma_int_t *info)
{
    (magma_cgesv_gpu)(*n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb, info);
}

void magmaf_zgesv_gpu_(magma_int_t const *n, magma_int_t const *nrhs, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magmaDoubleComplex *const *dB, magma_int_t const *lddb,
        magma_int_t *info)
{
    (magma_zgesv_gpu)(*n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb, info);
}

void magmaf_sgesv_nopiv_gpu_(magma_int_t const *n, magma_int_t const *nrhs, float *const *dA,
        magma_int_t const *ldda, float *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_sgesv_nopiv_gpu)(*n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_dgesv_nopiv_gpu_(magma_int_t const *n, magma_int_t const *nrhs, double *const *dA,
        magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_dgesv_nopiv_gpu)(*n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_cgesv_nopiv_gpu_(magma_int_t const *n, magma_int_t const *nrhs, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magmaFloatComplex *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_cgesv_nopiv_gpu)(*n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_zgesv_nopiv_gpu_(magma_int_t const *n, magma_int_t const *nrhs, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magmaDoubleComplex *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_zgesv_nopiv_gpu)(*n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_sgetri_gpu_(magma_int_t const *n, float *const *dA, magma_int_t const *ldda, magma_int_t *ipiv,
        float *const *dwork, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sgetri_gpu)(*n, *dA, *ldda, ipiv, *dwork, *lwork, info);
}

void magmaf_dgetri_gpu_(magma_int_t const *n, double *const *dA, magma_int_t const *ldda, magma_int_t *ipiv,
        double *const *dwork, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dgetri_gpu)(*n, *dA, *ldda, ipiv, *dwork, *lwork, info);
}

void magmaf_cgetri_gpu_(magma_int_t const *n, magmaFloatComplex *const *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magmaFloatComplex *const *dwork, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_cgetri_gpu)(*n, *dA, *ldda, ipiv, *dwork, *lwork, info);
}

void magmaf_zgetri_gpu_(magma_int_t const *n, magmaDoubleComplex *const *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magmaDoubleComplex *const *dwork, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_zgetri_gpu)(*n, *dA, *ldda, ipiv, *dwork, *lwork, info);
}

void magmaf_sgesv_rbt_(const char *ref, magma_int_t const *n, magma_int_t const *nrhs, float *A,
        magma_int_t const *lda, float *B, magma_int_t const *ldb, magma_int_t *info)
{
    (magma_sgesv_rbt)(constant_from_letter("bool", *ref), *n, *nrhs, A, *lda, B, *ldb, info);
}

void magmaf_dgesv_rbt_(const char *ref, magma_int_t const *n, magma_int_t const *nrhs, double *A,
        magma_int_t const *lda, double *B, magma_int_t const *ldb, magma_int_t *info)
{
    (magma_dgesv_rbt)(constant_from_letter("bool", *ref), *n, *nrhs, A, *lda, B, *ldb, info);
}

void magmaf_cgesv_rbt_(const char *ref, magma_int_t const *n, magma_int_t const *nrhs, magmaFloatComplex *A,
        magma_int_t const *lda, magmaFloatComplex *B, magma_int_t const *ldb, magma_int_t *info)
{
    (magma_cgesv_rbt)(constant_from_letter("bool", *ref), *n, *nrhs, A, *lda, B, *ldb, info);
}

void magmaf_zgesv_rbt_(const char *ref, magma_int_t const *n, magma_int_t const *nrhs, magmaDoubleComplex *A,
        magma_int_t const *lda, magmaDoubleComplex *B, magma_int_t const *ldb, magma_int_t *info)
{
    (magma_zgesv_rbt)(constant_from_letter("bool", *ref), *n, *nrhs, A, *lda, B, *ldb, info);
}
