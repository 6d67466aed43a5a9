/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/drivers/indefinite.h"

magma_int_t magma_ssytrf(magma_uplo_t uplo, magma_int_t n, float *A, magma_int_t lda, magma_int_t *ipiv,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssytrf"}, TYPE_S, "uplo n A lda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_hetrf(&c, ON_HOST, uplo, n, A, lda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_dsytrf(magma_uplo_t uplo, magma_int_t n, double *A, magma_int_t lda, magma_int_t *ipiv,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsytrf"}, TYPE_D, "uplo n A lda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_hetrf(&c, ON_HOST, uplo, n, A, lda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_chetrf(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *A, magma_int_t lda, magma_int_t *ipiv,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_chetrf"}, TYPE_C, "uplo n A lda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_hetrf(&c, ON_HOST, uplo, n, A, lda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_zhetrf(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex *A, magma_int_t lda, magma_int_t *ipiv,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zhetrf"}, TYPE_Z, "uplo n A lda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_hetrf(&c, ON_HOST, uplo, n, A, lda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_ssytrf_gpu(magma_uplo_t uplo, magma_int_t n, float *dA, magma_int_t ldda, magma_int_t *ipiv,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssytrf_gpu"}, TYPE_S, "uplo n @dA ldda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_hetrf(&c, ON_DEVICE, uplo, n, dA, ldda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_dsytrf_gpu(magma_uplo_t uplo, magma_int_t n, double *dA, magma_int_t ldda, magma_int_t *ipiv,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsytrf_gpu"}, TYPE_D, "uplo n @dA ldda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_hetrf(&c, ON_DEVICE, uplo, n, dA, ldda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_chetrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_chetrf_gpu"}, TYPE_C, "uplo n @dA ldda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_hetrf(&c, ON_DEVICE, uplo, n, dA, ldda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_zhetrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zhetrf_gpu"}, TYPE_Z, "uplo n @dA ldda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_hetrf(&c, ON_DEVICE, uplo, n, dA, ldda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_ssysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float *A, magma_int_t lda,
        magma_int_t *ipiv, float *B, magma_int_t ldb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssysv"}, TYPE_S, "uplo n nrhs A lda ipiv B ldb info");
    report_info_in(&c, 9, info);
    const dim result = api_hesv(&c, uplo, n, nrhs, A, lda, ipiv, B, ldb);
    return call_close(&c, result);
}

magma_int_t magma_dsysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double *A, magma_int_t lda,
        magma_int_t *ipiv, double *B, magma_int_t ldb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsysv"}, TYPE_D, "uplo n nrhs A lda ipiv B ldb info");
    report_info_in(&c, 9, info);
    const dim result = api_hesv(&c, uplo, n, nrhs, A, lda, ipiv, B, ldb);
    return call_close(&c, result);
}

magma_int_t magma_chesv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex *A, magma_int_t lda,
        magma_int_t *ipiv, magmaFloatComplex *B, magma_int_t ldb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_chesv"}, TYPE_C, "uplo n nrhs A lda ipiv B ldb info");
    report_info_in(&c, 9, info);
    const dim result = api_hesv(&c, uplo, n, nrhs, A, lda, ipiv, B, ldb);
    return call_close(&c, result);
}

magma_int_t magma_zhesv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *A, magma_int_t lda,
        magma_int_t *ipiv, magmaDoubleComplex *B, magma_int_t ldb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zhesv"}, TYPE_Z, "uplo n nrhs A lda ipiv B ldb info");
    report_info_in(&c, 9, info);
    const dim result = api_hesv(&c, uplo, n, nrhs, A, lda, ipiv, B, ldb);
    return call_close(&c, result);
}

magma_int_t magma_ssytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float *dA, magma_int_t ldda,
        magma_int_t *ipiv, float *dB, magma_int_t lddb, magma_int_t *info, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_ssytrs_gpu"}, TYPE_S, "uplo n nrhs @dA ldda ipiv @dB lddb info queue");
    queue_argument(&c, queue);
    report_info_in(&c, 9, info);
    const dim result = api_hetrs(&c, uplo, n, nrhs, dA, ldda, ipiv, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_dsytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda,
        magma_int_t *ipiv, double *dB, magma_int_t lddb, magma_int_t *info, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dsytrs_gpu"}, TYPE_D, "uplo n nrhs @dA ldda ipiv @dB lddb info queue");
    queue_argument(&c, queue);
    report_info_in(&c, 9, info);
    const dim result = api_hetrs(&c, uplo, n, nrhs, dA, ldda, ipiv, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_chetrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex *dA,
        magma_int_t ldda, magma_int_t *ipiv, magmaFloatComplex *dB, magma_int_t lddb, magma_int_t *info,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_chetrs_gpu"}, TYPE_C, "uplo n nrhs @dA ldda ipiv @dB lddb info queue");
    queue_argument(&c, queue);
    report_info_in(&c, 9, info);
    const dim result = api_hetrs(&c, uplo, n, nrhs, dA, ldda, ipiv, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_zhetrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magma_int_t *ipiv, magmaDoubleComplex *dB, magma_int_t lddb, magma_int_t *info,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zhetrs_gpu"}, TYPE_Z, "uplo n nrhs @dA ldda ipiv @dB lddb info queue");
    queue_argument(&c, queue);
    report_info_in(&c, 9, info);
    const dim result = api_hetrs(&c, uplo, n, nrhs, dA, ldda, ipiv, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magmablas_ssiinertia(magma_uplo_t uplo, magma_int_t n, const float *dA, magma_int_t ldda,
        magma_int_t *ipiv, int *dneig, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_ssiinertia"}, TYPE_S, "uplo n @dA ldda ipiv @dneig queue");
    queue_argument(&c, queue);
    const dim result = api_heinertia(&c, uplo, n, dA, ldda, ipiv, dneig);
    return call_close(&c, result);
}

magma_int_t magmablas_dsiinertia(magma_uplo_t uplo, magma_int_t n, const double *dA, magma_int_t ldda,
        magma_int_t *ipiv, int *dneig, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_dsiinertia"}, TYPE_D, "uplo n @dA ldda ipiv @dneig queue");
    queue_argument(&c, queue);
    const dim result = api_heinertia(&c, uplo, n, dA, ldda, ipiv, dneig);
    return call_close(&c, result);
}

magma_int_t magmablas_cheinertia(magma_uplo_t uplo, magma_int_t n, const magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, int *dneig, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_cheinertia"}, TYPE_C, "uplo n @dA ldda ipiv @dneig queue");
    queue_argument(&c, queue);
    const dim result = api_heinertia(&c, uplo, n, dA, ldda, ipiv, dneig);
    return call_close(&c, result);
}

magma_int_t magmablas_zheinertia(magma_uplo_t uplo, magma_int_t n, const magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, int *dneig, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_zheinertia"}, TYPE_Z, "uplo n @dA ldda ipiv @dneig queue");
    queue_argument(&c, queue);
    const dim result = api_heinertia(&c, uplo, n, dA, ldda, ipiv, dneig);
    return call_close(&c, result);
}

magma_int_t magma_ssidi(magma_uplo_t uplo, float *A, magma_int_t lda, magma_int_t n, magma_int_t *ipiv, float *det,
        magma_int_t *inert, float *work, magma_int_t job, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssidi"}, TYPE_S, "uplo A lda n ipiv det inert work job info");
    report_info_in(&c, 10, info);
    const dim result = api_sidi(&c, uplo, A, lda, n, ipiv, det, inert, job);
    return call_close(&c, result);
}

magma_int_t magma_dsidi(magma_uplo_t uplo, double *A, magma_int_t lda, magma_int_t n, magma_int_t *ipiv, double *det,
        magma_int_t *inert, double *work, magma_int_t job, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsidi"}, TYPE_D, "uplo A lda n ipiv det inert work job info");
    report_info_in(&c, 10, info);
    const dim result = api_sidi(&c, uplo, A, lda, n, ipiv, det, inert, job);
    return call_close(&c, result);
}

magma_int_t magma_ssytrf_aasen(magma_uplo_t uplo, magma_int_t cpu_panel, magma_int_t n, float *A, magma_int_t lda,
        magma_int_t *ipiv, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssytrf_aasen"}, TYPE_S, "uplo cpu_panel n A lda ipiv info");
    report_info_in(&c, 7, info);
    const dim result = api_hetrf_aasen(&c, uplo, cpu_panel, n, A, lda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_dsytrf_aasen(magma_uplo_t uplo, magma_int_t cpu_panel, magma_int_t n, double *A, magma_int_t lda,
        magma_int_t *ipiv, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsytrf_aasen"}, TYPE_D, "uplo cpu_panel n A lda ipiv info");
    report_info_in(&c, 7, info);
    const dim result = api_hetrf_aasen(&c, uplo, cpu_panel, n, A, lda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_chetrf_aasen(magma_uplo_t uplo, magma_int_t cpu_panel, magma_int_t n, magmaFloatComplex *A,
        magma_int_t lda, magma_int_t *ipiv, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_chetrf_aasen"}, TYPE_C, "uplo cpu_panel n A lda ipiv info");
    report_info_in(&c, 7, info);
    const dim result = api_hetrf_aasen(&c, uplo, cpu_panel, n, A, lda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_zhetrf_aasen(magma_uplo_t uplo, magma_int_t cpu_panel, magma_int_t n, magmaDoubleComplex *A,
        magma_int_t lda, magma_int_t *ipiv, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zhetrf_aasen"}, TYPE_Z, "uplo cpu_panel n A lda ipiv info");
    report_info_in(&c, 7, info);
    const dim result = api_hetrf_aasen(&c, uplo, cpu_panel, n, A, lda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_get_ssytrf_aasen_nb(magma_int_t n)
{
    return AASEN_BAND;
}

magma_int_t magma_get_dsytrf_aasen_nb(magma_int_t n)
{
    return AASEN_BAND;
}

magma_int_t magma_get_chetrf_aasen_nb(magma_int_t n)
{
    return AASEN_BAND;
}

magma_int_t magma_get_zhetrf_aasen_nb(magma_int_t n)
{
    return AASEN_BAND;
}

magma_int_t magma_ssytrf_nopiv(magma_uplo_t uplo, magma_int_t n, float *A, magma_int_t lda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssytrf_nopiv"}, TYPE_S, "uplo n A lda info");
    report_info_in(&c, 5, info);
    const dim result = api_hetrf_nopiv(&c, HERMITIAN, ON_HOST, uplo, n, ARRAY(A, 3), lda);
    return call_close(&c, result);
}

magma_int_t magma_dsytrf_nopiv(magma_uplo_t uplo, magma_int_t n, double *A, magma_int_t lda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsytrf_nopiv"}, TYPE_D, "uplo n A lda info");
    report_info_in(&c, 5, info);
    const dim result = api_hetrf_nopiv(&c, HERMITIAN, ON_HOST, uplo, n, ARRAY(A, 3), lda);
    return call_close(&c, result);
}

magma_int_t magma_chetrf_nopiv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *A, magma_int_t lda,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_chetrf_nopiv"}, TYPE_C, "uplo n A lda info");
    report_info_in(&c, 5, info);
    const dim result = api_hetrf_nopiv(&c, HERMITIAN, ON_HOST, uplo, n, ARRAY(A, 3), lda);
    return call_close(&c, result);
}

magma_int_t magma_zhetrf_nopiv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex *A, magma_int_t lda,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zhetrf_nopiv"}, TYPE_Z, "uplo n A lda info");
    report_info_in(&c, 5, info);
    const dim result = api_hetrf_nopiv(&c, HERMITIAN, ON_HOST, uplo, n, ARRAY(A, 3), lda);
    return call_close(&c, result);
}

magma_int_t magma_ssytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, float *dA, magma_int_t ldda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssytrf_nopiv_gpu"}, TYPE_S, "uplo n @dA ldda info");
    report_info_in(&c, 5, info);
    const dim result = api_hetrf_nopiv(&c, HERMITIAN, ON_DEVICE, uplo, n, ARRAY(dA, 3), ldda);
    return call_close(&c, result);
}

magma_int_t magma_dsytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, double *dA, magma_int_t ldda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsytrf_nopiv_gpu"}, TYPE_D, "uplo n @dA ldda info");
    report_info_in(&c, 5, info);
    const dim result = api_hetrf_nopiv(&c, HERMITIAN, ON_DEVICE, uplo, n, ARRAY(dA, 3), ldda);
    return call_close(&c, result);
}

magma_int_t magma_chetrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_chetrf_nopiv_gpu"}, TYPE_C, "uplo n @dA ldda info");
    report_info_in(&c, 5, info);
    const dim result = api_hetrf_nopiv(&c, HERMITIAN, ON_DEVICE, uplo, n, ARRAY(dA, 3), ldda);
    return call_close(&c, result);
}

magma_int_t magma_zhetrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zhetrf_nopiv_gpu"}, TYPE_Z, "uplo n @dA ldda info");
    report_info_in(&c, 5, info);
    const dim result = api_hetrf_nopiv(&c, HERMITIAN, ON_DEVICE, uplo, n, ARRAY(dA, 3), ldda);
    return call_close(&c, result);
}

magma_int_t magma_ssytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float *dA, magma_int_t ldda,
        float *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssytrs_nopiv_gpu"}, TYPE_S, "uplo n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_hesv_nopiv(&c, HERMITIAN, true, uplo, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_dsytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda,
        double *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsytrs_nopiv_gpu"}, TYPE_D, "uplo n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_hesv_nopiv(&c, HERMITIAN, true, uplo, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_chetrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_chetrs_nopiv_gpu"}, TYPE_C, "uplo n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_hesv_nopiv(&c, HERMITIAN, true, uplo, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_zhetrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zhetrs_nopiv_gpu"}, TYPE_Z, "uplo n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_hesv_nopiv(&c, HERMITIAN, true, uplo, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_ssysv_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float *dA, magma_int_t ldda,
        float *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssysv_nopiv_gpu"}, TYPE_S, "uplo n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_hesv_nopiv(&c, HERMITIAN, false, uplo, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_dsysv_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double *dA, magma_int_t ldda,
        double *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsysv_nopiv_gpu"}, TYPE_D, "uplo n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_hesv_nopiv(&c, HERMITIAN, false, uplo, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_chesv_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_chesv_nopiv_gpu"}, TYPE_C, "uplo n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_hesv_nopiv(&c, HERMITIAN, false, uplo, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_zhesv_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zhesv_nopiv_gpu"}, TYPE_Z, "uplo n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_hesv_nopiv(&c, HERMITIAN, false, uplo, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_ssytrf_nopiv_cpu(magma_uplo_t uplo, magma_int_t n, magma_int_t ib, float *A, magma_int_t lda,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssytrf_nopiv_cpu"}, TYPE_S, "uplo n ib A lda info");
    report_info_in(&c, 6, info);
    const dim result = api_hetrf_nopiv_cpu(&c, HERMITIAN, uplo, n, ib, A, lda);
    return call_close(&c, result);
}

magma_int_t magma_dsytrf_nopiv_cpu(magma_uplo_t uplo, magma_int_t n, magma_int_t ib, double *A, magma_int_t lda,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsytrf_nopiv_cpu"}, TYPE_D, "uplo n ib A lda info");
    report_info_in(&c, 6, info);
    const dim result = api_hetrf_nopiv_cpu(&c, HERMITIAN, uplo, n, ib, A, lda);
    return call_close(&c, result);
}

magma_int_t magma_chetrf_nopiv_cpu(magma_uplo_t uplo, magma_int_t n, magma_int_t ib, magmaFloatComplex *A,
        magma_int_t lda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_chetrf_nopiv_cpu"}, TYPE_C, "uplo n ib A lda info");
    report_info_in(&c, 6, info);
    const dim result = api_hetrf_nopiv_cpu(&c, HERMITIAN, uplo, n, ib, A, lda);
    return call_close(&c, result);
}

magma_int_t magma_zhetrf_nopiv_cpu(magma_uplo_t uplo, magma_int_t n, magma_int_t ib, magmaDoubleComplex *A,
        magma_int_t lda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zhetrf_nopiv_cpu"}, TYPE_Z, "uplo n ib A lda info");
    report_info_in(&c, 6, info);
    const dim result = api_hetrf_nopiv_cpu(&c, HERMITIAN, uplo, n, ib, A, lda);
    return call_close(&c, result);
}

magma_int_t magmablas_sdiinertia(magma_int_t n, const float *dA, magma_int_t ldda, int *dneig, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_sdiinertia"}, TYPE_S, "n @dA ldda @dneig queue");
    queue_argument(&c, queue);
    const dim result = api_diinertia(&c, n, dA, ldda, dneig);
    return call_close(&c, result);
}

magma_int_t magmablas_ddiinertia(magma_int_t n, const double *dA, magma_int_t ldda, int *dneig, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_ddiinertia"}, TYPE_D, "n @dA ldda @dneig queue");
    queue_argument(&c, queue);
    const dim result = api_diinertia(&c, n, dA, ldda, dneig);
    return call_close(&c, result);
}

magma_int_t magmablas_cdiinertia(magma_int_t n, const magmaFloatComplex *dA, magma_int_t ldda, int *dneig,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_cdiinertia"}, TYPE_C, "n @dA ldda @dneig queue");
    queue_argument(&c, queue);
    const dim result = api_diinertia(&c, n, dA, ldda, dneig);
    return call_close(&c, result);
}

magma_int_t magmablas_zdiinertia(magma_int_t n, const magmaDoubleComplex *dA, magma_int_t ldda, int *dneig,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_zdiinertia"}, TYPE_Z, "n @dA ldda @dneig queue");
    queue_argument(&c, queue);
    const dim result = api_diinertia(&c, n, dA, ldda, dneig);
    return call_close(&c, result);
}

magma_int_t magma_csytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_csytrf_nopiv_gpu"}, TYPE_C, "uplo n @dA ldda info");
    report_info_in(&c, 5, info);
    const dim result = api_hetrf_nopiv(&c, SYMMETRIC, ON_DEVICE, uplo, n, ARRAY(dA, 3), ldda);
    return call_close(&c, result);
}

magma_int_t magma_zsytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zsytrf_nopiv_gpu"}, TYPE_Z, "uplo n @dA ldda info");
    report_info_in(&c, 5, info);
    const dim result = api_hetrf_nopiv(&c, SYMMETRIC, ON_DEVICE, uplo, n, ARRAY(dA, 3), ldda);
    return call_close(&c, result);
}

magma_int_t magma_csytrf_nopiv_cpu(magma_uplo_t uplo, magma_int_t n, magma_int_t ib, magmaFloatComplex *A,
        magma_int_t lda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_csytrf_nopiv_cpu"}, TYPE_C, "uplo n ib A lda info");
    report_info_in(&c, 6, info);
    const dim result = api_hetrf_nopiv_cpu(&c, SYMMETRIC, uplo, n, ib, A, lda);
    return call_close(&c, result);
}

magma_int_t magma_zsytrf_nopiv_cpu(magma_uplo_t uplo, magma_int_t n, magma_int_t ib, magmaDoubleComplex *A,
        magma_int_t lda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zsytrf_nopiv_cpu"}, TYPE_Z, "uplo n ib A lda info");
    report_info_in(&c, 6, info);
    const dim result = api_hetrf_nopiv_cpu(&c, SYMMETRIC, uplo, n, ib, A, lda);
    return call_close(&c, result);
}

magma_int_t magma_csytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_csytrs_nopiv_gpu"}, TYPE_C, "uplo n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_hesv_nopiv(&c, SYMMETRIC, true, uplo, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_zsytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zsytrs_nopiv_gpu"}, TYPE_Z, "uplo n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_hesv_nopiv(&c, SYMMETRIC, true, uplo, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_csysv_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_csysv_nopiv_gpu"}, TYPE_C, "uplo n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_hesv_nopiv(&c, SYMMETRIC, false, uplo, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

magma_int_t magma_zsysv_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zsysv_nopiv_gpu"}, TYPE_Z, "uplo n nrhs @dA ldda @dB lddb info");
    report_info_in(&c, 8, info);
    const dim result = api_hesv_nopiv(&c, SYMMETRIC, false, uplo, n, nrhs, dA, ldda, dB, lddb);
    return call_close(&c, result);
}

void magmaf_ssytrf_(const char *uplo, magma_int_t const *n, float *A, magma_int_t const *lda, magma_int_t *ipiv,
        magma_int_t *info)
{
    (magma_ssytrf)(constant_from_letter("uplo", *uplo), *n, A, *lda, ipiv, info);
}

void magmaf_dsytrf_(const char *uplo, magma_int_t const *n, double *A, magma_int_t const *lda, magma_int_t *ipiv,
        magma_int_t *info)
{
    (magma_dsytrf)(constant_from_letter("uplo", *uplo), *n, A, *lda, ipiv, info);
}

void magmaf_chetrf_(const char *uplo, magma_int_t const *n, magmaFloatComplex *A, magma_int_t const *lda,
        magma_int_t *ipiv, magma_int_t *info)
{
    (magma_chetrf)(constant_from_letter("uplo", *uplo), *n, A, *lda, ipiv, info);
}

void magmaf_zhetrf_(const char *uplo, magma_int_t const *n, magmaDoubleComplex *A, magma_int_t const *lda,
        magma_int_t *ipiv, magma_int_t *info)
{
    (magma_zhetrf)(constant_from_letter("uplo", *uplo), *n, A, *lda, ipiv, info);
}

void magmaf_ssytrf_gpu_(const char *uplo, magma_int_t const *n, float *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magma_int_t *info)
{
    (magma_ssytrf_gpu)(constant_from_letter("uplo", *uplo), *n, dA, *ldda, ipiv, info);
}

void magmaf_ssytrf_gpu_with_arrays(const char *uplo, magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        magma_int_t *const *ipiv, magma_int_t *info)
{
    (magma_ssytrf_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *ipiv, info);
}

void magmaf_ssytrf_gpu_with_addresses(const char *uplo, magma_int_t const *n, float *const *dA,
        magma_int_t const *ldda, magma_int_t *const *ipiv, magma_int_t *info)
{
    (magma_ssytrf_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *ipiv, info);
}

void magmaf_dsytrf_gpu_(const char *uplo, magma_int_t const *n, double *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magma_int_t *info)
{
    (magma_dsytrf_gpu)(constant_from_letter("uplo", *uplo), *n, dA, *ldda, ipiv, info);
}

void magmaf_dsytrf_gpu_with_arrays(const char *uplo, magma_int_t const *n, double *const *dA,
        magma_int_t const *ldda, magma_int_t *const *ipiv, magma_int_t *info)
{
    (magma_dsytrf_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *ipiv, info);
}

void magmaf_dsytrf_gpu_with_addresses(const char *uplo, magma_int_t const *n, double *const *dA,
        magma_int_t const *ldda, magma_int_t *const *ipiv, magma_int_t *info)
{
    (magma_dsytrf_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *ipiv, info);
}

void magmaf_chetrf_gpu_(const char *uplo, magma_int_t const *n, magmaFloatComplex *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magma_int_t *info)
{
    (magma_chetrf_gpu)(constant_from_letter("uplo", *uplo), *n, dA, *ldda, ipiv, info);
}

void magmaf_chetrf_gpu_with_arrays(const char *uplo, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *const *ipiv, magma_int_t *info)
{
    (magma_chetrf_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *ipiv, info);
}

void magmaf_chetrf_gpu_with_addresses(const char *uplo, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *const *ipiv, magma_int_t *info)
{
    (magma_chetrf_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *ipiv, info);
}

void magmaf_zhetrf_gpu_(const char *uplo, magma_int_t const *n, magmaDoubleComplex *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magma_int_t *info)
{
    (magma_zhetrf_gpu)(constant_from_letter("uplo", *uplo), *n, dA, *ldda, ipiv, info);
}

void magmaf_zhetrf_gpu_with_arrays(const char *uplo, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *const *ipiv, magma_int_t *info)
{
    (magma_zhetrf_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *ipiv, info);
}

void magmaf_zhetrf_gpu_with_addresses(const char *uplo, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *const *ipiv, magma_int_t *info)
{
    (magma_zhetrf_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *ipiv, info);
}

void magmaf_ssysv_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs, float *A, magma_int_t const *lda,
        magma_int_t *ipiv, float *B, magma_int_t const *ldb, magma_int_t *info)
{
    (magma_ssysv)(constant_from_letter("uplo", *uplo), *n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_dsysv_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs, double *A,
        magma_int_t const *lda, magma_int_t *ipiv, double *B, magma_int_t const *ldb, magma_int_t *info)
{
    (magma_dsysv)(constant_from_letter("uplo", *uplo), *n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_chesv_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs, magmaFloatComplex *A,
        magma_int_t const *lda, magma_int_t *ipiv, magmaFloatComplex *B, magma_int_t const *ldb, magma_int_t *info)
{
    (magma_chesv)(constant_from_letter("uplo", *uplo), *n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_zhesv_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs, magmaDoubleComplex *A,
        magma_int_t const *lda, magma_int_t *ipiv, magmaDoubleComplex *B, magma_int_t const *ldb, magma_int_t *info)
{
    (magma_zhesv)(constant_from_letter("uplo", *uplo), *n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_ssytrs_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs, float *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, float *dB, magma_int_t const *lddb, magma_int_t *info,
        magma_queue_t const *queue)
{
    (magma_ssytrs_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, dA, *ldda, ipiv, dB, *lddb, info, *queue);
}

void magmaf_ssytrs_gpu_with_arrays(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs, float *const *dA,
        magma_int_t const *ldda, magma_int_t *const *ipiv, float *const *dB, magma_int_t const *lddb,
        magma_int_t *info, magma_queue_t const *queue)
{
    (magma_ssytrs_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *ipiv, *dB, *lddb, info, *queue);
}

void magmaf_ssytrs_gpu_with_addresses(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        float *const *dA, magma_int_t const *ldda, magma_int_t *const *ipiv, float *const *dB,
        magma_int_t const *lddb, magma_int_t *info, magma_queue_t const *queue)
{
    (magma_ssytrs_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *ipiv, *dB, *lddb, info, *queue);
}

void magmaf_dsytrs_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs, double *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, double *dB, magma_int_t const *lddb, magma_int_t *info,
        magma_queue_t const *queue)
{
    (magma_dsytrs_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, dA, *ldda, ipiv, dB, *lddb, info, *queue);
}

void magmaf_dsytrs_gpu_with_arrays(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        double *const *dA, magma_int_t const *ldda, magma_int_t *const *ipiv, double *const *dB,
        magma_int_t const *lddb, magma_int_t *info, magma_queue_t const *queue)
{
    (magma_dsytrs_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *ipiv, *dB, *lddb, info, *queue);
}

void magmaf_dsytrs_gpu_with_addresses(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        double *const *dA, magma_int_t const *ldda, magma_int_t *const *ipiv, double *const *dB,
        magma_int_t const *lddb, magma_int_t *info, magma_queue_t const *queue)
{
    (magma_dsytrs_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *ipiv, *dB, *lddb, info, *queue);
}

void magmaf_chetrs_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs, magmaFloatComplex *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magmaFloatComplex *dB, magma_int_t const *lddb,
        magma_int_t *info, magma_queue_t const *queue)
{
    (magma_chetrs_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, dA, *ldda, ipiv, dB, *lddb, info, *queue);
}

void magmaf_chetrs_gpu_with_arrays(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_int_t *const *ipiv,
        magmaFloatComplex *const *dB, magma_int_t const *lddb, magma_int_t *info, magma_queue_t const *queue)
{
    (magma_chetrs_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *ipiv, *dB, *lddb, info, *queue);
}

void magmaf_chetrs_gpu_with_addresses(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_int_t *const *ipiv,
        magmaFloatComplex *const *dB, magma_int_t const *lddb, magma_int_t *info, magma_queue_t const *queue)
{
    (magma_chetrs_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *ipiv, *dB, *lddb, info, *queue);
}

void magmaf_zhetrs_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs, magmaDoubleComplex *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magmaDoubleComplex *dB, magma_int_t const *lddb,
        magma_int_t *info, magma_queue_t const *queue)
{
    (magma_zhetrs_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, dA, *ldda, ipiv, dB, *lddb, info, *queue);
}

void magmaf_zhetrs_gpu_with_arrays(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_int_t *const *ipiv,
        magmaDoubleComplex *const *dB, magma_int_t const *lddb, magma_int_t *info, magma_queue_t const *queue)
{
    (magma_zhetrs_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *ipiv, *dB, *lddb, info, *queue);
}

void magmaf_zhetrs_gpu_with_addresses(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_int_t *const *ipiv,
        magmaDoubleComplex *const *dB, magma_int_t const *lddb, magma_int_t *info, magma_queue_t const *queue)
{
    (magma_zhetrs_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *ipiv, *dB, *lddb, info, *queue);
}

magma_int_t magmablasf_ssiinertia_(const char *uplo, magma_int_t const *n, const float *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, int *const *dneig, magma_queue_t const *queue)
{
    return (magmablas_ssiinertia)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, ipiv, *dneig, *queue);
}

magma_int_t magmablasf_dsiinertia_(const char *uplo, magma_int_t const *n, const double *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, int *const *dneig, magma_queue_t const *queue)
{
    return (magmablas_dsiinertia)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, ipiv, *dneig, *queue);
}

magma_int_t magmablasf_cheinertia_(const char *uplo, magma_int_t const *n, const magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, int *const *dneig, magma_queue_t const *queue)
{
    return (magmablas_cheinertia)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, ipiv, *dneig, *queue);
}

magma_int_t magmablasf_zheinertia_(const char *uplo, magma_int_t const *n, const magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, int *const *dneig, magma_queue_t const *queue)
{
    return (magmablas_zheinertia)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, ipiv, *dneig, *queue);
}

void magmaf_ssidi_(const char *uplo, float *A, magma_int_t const *lda, magma_int_t const *n, magma_int_t *ipiv,
        float *det, magma_int_t *inert, float *work, magma_int_t const *job, magma_int_t *info)
{
    (magma_ssidi)(constant_from_letter("uplo", *uplo), A, *lda, *n, ipiv, det, inert, work, *job, info);
}

void magmaf_dsidi_(const char *uplo, double *A, magma_int_t const *lda, magma_int_t const *n, magma_int_t *ipiv,
        double *det, magma_int_t *inert, double *work, magma_int_t const *job, magma_int_t *info)
{
    (magma_dsidi)(constant_from_letter("uplo", *uplo), A, *lda, *n, ipiv, det, inert, work, *job, info);
}

void magmaf_ssytrf_aasen_(const char *uplo, magma_int_t const *cpu_panel, magma_int_t const *n, float *A,
        magma_int_t const *lda, magma_int_t *ipiv, magma_int_t *info)
{
    (magma_ssytrf_aasen)(constant_from_letter("uplo", *uplo), *cpu_panel, *n, A, *lda, ipiv, info);
}

void magmaf_dsytrf_aasen_(const char *uplo, magma_int_t const *cpu_panel, magma_int_t const *n, double *A,
        magma_int_t const *lda, magma_int_t *ipiv, magma_int_t *info)
{
    (magma_dsytrf_aasen)(constant_from_letter("uplo", *uplo), *cpu_panel, *n, A, *lda, ipiv, info);
}

void magmaf_chetrf_aasen_(const char *uplo, magma_int_t const *cpu_panel, magma_int_t const *n, magmaFloatComplex *A,
        magma_int_t const *lda, magma_int_t *ipiv, magma_int_t *info)
{
    (magma_chetrf_aasen)(constant_from_letter("uplo", *uplo), *cpu_panel, *n, A, *lda, ipiv, info);
}

void magmaf_zhetrf_aasen_(const char *uplo, magma_int_t const *cpu_panel, magma_int_t const *n,
        magmaDoubleComplex *A, magma_int_t const *lda, magma_int_t *ipiv, magma_int_t *info)
{
    (magma_zhetrf_aasen)(constant_from_letter("uplo", *uplo), *cpu_panel, *n, A, *lda, ipiv, info);
}

magma_int_t magmaf_get_ssytrf_aasen_nb_(magma_int_t const *n)
{
    return (magma_get_ssytrf_aasen_nb)(*n);
}

magma_int_t magmaf_get_dsytrf_aasen_nb_(magma_int_t const *n)
{
    return (magma_get_dsytrf_aasen_nb)(*n);
}

magma_int_t magmaf_get_chetrf_aasen_nb_(magma_int_t const *n)
{
    return (magma_get_chetrf_aasen_nb)(*n);
}

magma_int_t magmaf_get_zhetrf_aasen_nb_(magma_int_t const *n)
{
    return (magma_get_zhetrf_aasen_nb)(*n);
}

void magmaf_ssytrf_nopiv_(const char *uplo, magma_int_t const *n, float *A, magma_int_t const *lda, magma_int_t *info)
{
    (magma_ssytrf_nopiv)(constant_from_letter("uplo", *uplo), *n, A, *lda, info);
}

void magmaf_dsytrf_nopiv_(const char *uplo, magma_int_t const *n, double *A, magma_int_t const *lda,
        magma_int_t *info)
{
    (magma_dsytrf_nopiv)(constant_from_letter("uplo", *uplo), *n, A, *lda, info);
}

void magmaf_chetrf_nopiv_(const char *uplo, magma_int_t const *n, magmaFloatComplex *A, magma_int_t const *lda,
        magma_int_t *info)
{
    (magma_chetrf_nopiv)(constant_from_letter("uplo", *uplo), *n, A, *lda, info);
}

void magmaf_zhetrf_nopiv_(const char *uplo, magma_int_t const *n, magmaDoubleComplex *A, magma_int_t const *lda,
        magma_int_t *info)
{
    (magma_zhetrf_nopiv)(constant_from_letter("uplo", *uplo), *n, A, *lda, info);
}

void magmaf_ssytrf_nopiv_gpu_(const char *uplo, magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        magma_int_t *info)
{
    (magma_ssytrf_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info);
}

void magmaf_dsytrf_nopiv_gpu_(const char *uplo, magma_int_t const *n, double *const *dA, magma_int_t const *ldda,
        magma_int_t *info)
{
    (magma_dsytrf_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info);
}

void magmaf_chetrf_nopiv_gpu_(const char *uplo, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *info)
{
    (magma_chetrf_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info);
}

void magmaf_zhetrf_nopiv_gpu_(const char *uplo, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *info)
{
    (magma_zhetrf_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info);
}

void magmaf_ssytrs_nopiv_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs, float *const *dA,
        magma_int_t const *ldda, float *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_ssytrs_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_dsytrs_nopiv_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs, double *const *dA,
        magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_dsytrs_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_chetrs_nopiv_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *dB, magma_int_t const *lddb,
        magma_int_t *info)
{
    (magma_chetrs_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_zhetrs_nopiv_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, magma_int_t *info)
{
    (magma_zhetrs_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_ssysv_nopiv_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs, float *const *dA,
        magma_int_t const *ldda, float *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_ssysv_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_dsysv_nopiv_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs, double *const *dA,
        magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_dsysv_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_chesv_nopiv_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *dB, magma_int_t const *lddb,
        magma_int_t *info)
{
    (magma_chesv_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_zhesv_nopiv_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, magma_int_t *info)
{
    (magma_zhesv_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_ssytrf_nopiv_cpu_(const char *uplo, magma_int_t const *n, magma_int_t const *ib, float *A,
        magma_int_t const *lda, magma_int_t *info)
{
    (magma_ssytrf_nopiv_cpu)(constant_from_letter("uplo", *uplo), *n, *ib, A, *lda, info);
}

void magmaf_dsytrf_nopiv_cpu_(const char *uplo, magma_int_t const *n, magma_int_t const *ib, double *A,
        magma_int_t const *lda, magma_int_t *info)
{
    (magma_dsytrf_nopiv_cpu)(constant_from_letter("uplo", *uplo), *n, *ib, A, *lda, info);
}

void magmaf_chetrf_nopiv_cpu_(const char *uplo, magma_int_t const *n, magma_int_t const *ib, magmaFloatComplex *A,
        magma_int_t const *lda, magma_int_t *info)
{
    (magma_chetrf_nopiv_cpu)(constant_from_letter("uplo", *uplo), *n, *ib, A, *lda, info);
}

void magmaf_zhetrf_nopiv_cpu_(const char *uplo, magma_int_t const *n, magma_int_t const *ib, magmaDoubleComplex *A,
        magma_int_t const *lda, magma_int_t *info)
{
    (magma_zhetrf_nopiv_cpu)(constant_from_letter("uplo", *uplo), *n, *ib, A, *lda, info);
}

magma_int_t magmablasf_sdiinertia_(magma_int_t const *n, const float *const *dA, magma_int_t const *ldda,
        int *const *dneig, magma_queue_t const *queue)
{
    return (magmablas_sdiinertia)(*n, *dA, *ldda, *dneig, *queue);
}

magma_int_t magmablasf_ddiinertia_(magma_int_t const *n, const double *const *dA, magma_int_t const *ldda,
        int *const *dneig, magma_queue_t const *queue)
{
    return (magmablas_ddiinertia)(*n, *dA, *ldda, *dneig, *queue);
}

magma_int_t magmablasf_cdiinertia_(magma_int_t const *n, const magmaFloatComplex *const *dA, magma_int_t const *ldda,
        int *const *dneig, magma_queue_t const *queue)
{
    return (magmablas_cdiinertia)(*n, *dA, *ldda, *dneig, *queue);
}

magma_int_t magmablasf_zdiinertia_(magma_int_t const *n, const magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, int *const *dneig, magma_queue_t const *queue)
{
    return (magmablas_zdiinertia)(*n, *dA, *ldda, *dneig, *queue);
}

void magmaf_csytrf_nopiv_gpu_(const char *uplo, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *info)
{
    (magma_csytrf_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info);
}

void magmaf_zsytrf_nopiv_gpu_(const char *uplo, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *info)
{
    (magma_zsytrf_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info);
}

void magmaf_csytrf_nopiv_cpu_(const char *uplo, magma_int_t const *n, magma_int_t const *ib, magmaFloatComplex *A,
        magma_int_t const *lda, magma_int_t *info)
{
    (magma_csytrf_nopiv_cpu)(constant_from_letter("uplo", *uplo), *n, *ib, A, *lda, info);
}

void magmaf_zsytrf_nopiv_cpu_(const char *uplo, magma_int_t const *n, magma_int_t const *ib, magmaDoubleComplex *A,
        magma_int_t const *lda, magma_int_t *info)
{
    (magma_zsytrf_nopiv_cpu)(constant_from_letter("uplo", *uplo), *n, *ib, A, *lda, info);
}

void magmaf_csytrs_nopiv_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *dB, magma_int_t const *lddb,
        magma_int_t *info)
{
    (magma_csytrs_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_zsytrs_nopiv_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, magma_int_t *info)
{
    (magma_zsytrs_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_csysv_nopiv_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *dB, magma_int_t const *lddb,
        magma_int_t *info)
{
    (magma_csysv_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_zsysv_nopiv_gpu_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, magma_int_t *info)
{
    (magma_zsysv_nopiv_gpu)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}
