/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/drivers/on_queue.h"

magma_int_t magma_spotf2_gpu(magma_uplo_t uplo, magma_int_t n, float *dA, magma_int_t ldda, magma_queue_t queue,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_spotf2_gpu"}, TYPE_S, "uplo n @dA ldda queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 6, info);
    const dim result = api_potf2(&c, uplo, n, dA, ldda);
    return call_close(&c, result);
}

magma_int_t magma_dpotf2_gpu(magma_uplo_t uplo, magma_int_t n, double *dA, magma_int_t ldda, magma_queue_t queue,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dpotf2_gpu"}, TYPE_D, "uplo n @dA ldda queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 6, info);
    const dim result = api_potf2(&c, uplo, n, dA, ldda);
    return call_close(&c, result);
}

magma_int_t magma_cpotf2_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cpotf2_gpu"}, TYPE_C, "uplo n @dA ldda queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 6, info);
    const dim result = api_potf2(&c, uplo, n, dA, ldda);
    return call_close(&c, result);
}

magma_int_t magma_zpotf2_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zpotf2_gpu"}, TYPE_Z, "uplo n @dA ldda queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 6, info);
    const dim result = api_potf2(&c, uplo, n, dA, ldda);
    return call_close(&c, result);
}

magma_int_t magma_spotrf_expert(magma_uplo_t uplo, magma_int_t n, float *A, magma_int_t lda, float *dA,
        magma_int_t ldda, magma_int_t *info, magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_spotrf_expert"}, TYPE_S, "uplo n A lda @dA ldda info queues");
    report_info_in(&c, 7, info);
    const dim result = api_potrf_through(&c, uplo, n, A, lda, dA, ldda, queues);
    return call_close(&c, result);
}

magma_int_t magma_dpotrf_expert(magma_uplo_t uplo, magma_int_t n, double *A, magma_int_t lda, double *dA,
        magma_int_t ldda, magma_int_t *info, magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_dpotrf_expert"}, TYPE_D, "uplo n A lda @dA ldda info queues");
    report_info_in(&c, 7, info);
    const dim result = api_potrf_through(&c, uplo, n, A, lda, dA, ldda, queues);
    return call_close(&c, result);
}

magma_int_t magma_cpotrf_expert(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *A, magma_int_t lda,
        magmaFloatComplex *dA, magma_int_t ldda, magma_int_t *info, magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_cpotrf_expert"}, TYPE_C, "uplo n A lda @dA ldda info queues");
    report_info_in(&c, 7, info);
    const dim result = api_potrf_through(&c, uplo, n, A, lda, dA, ldda, queues);
    return call_close(&c, result);
}

magma_int_t magma_zpotrf_expert(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex *A, magma_int_t lda,
        magmaDoubleComplex *dA, magma_int_t ldda, magma_int_t *info, magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_zpotrf_expert"}, TYPE_Z, "uplo n A lda @dA ldda info queues");
    report_info_in(&c, 7, info);
    const dim result = api_potrf_through(&c, uplo, n, A, lda, dA, ldda, queues);
    return call_close(&c, result);
}

magma_int_t magma_sgetf2_gpu(magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda, magma_int_t *ipiv,
        magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgetf2_gpu"}, TYPE_S, "m n @dA ldda ipiv queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 7, info);
    const dim result = api_getf2(&c, m, n, dA, ldda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_dgetf2_gpu(magma_int_t m, magma_int_t n, double *dA, magma_int_t ldda, magma_int_t *ipiv,
        magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgetf2_gpu"}, TYPE_D, "m n @dA ldda ipiv queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 7, info);
    const dim result = api_getf2(&c, m, n, dA, ldda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_cgetf2_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgetf2_gpu"}, TYPE_C, "m n @dA ldda ipiv queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 7, info);
    const dim result = api_getf2(&c, m, n, dA, ldda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_zgetf2_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgetf2_gpu"}, TYPE_Z, "m n @dA ldda ipiv queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 7, info);
    const dim result = api_getf2(&c, m, n, dA, ldda, ipiv);
    return call_close(&c, result);
}

magma_int_t magma_sgeqr2_gpu(magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda, float *dtau, float *dwork,
        magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgeqr2_gpu"}, TYPE_S, "m n @dA ldda @dtau @dwork queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_geqr2(&c, m, n, dA, ldda, dtau);
    return call_close(&c, result);
}

magma_int_t magma_dgeqr2_gpu(magma_int_t m, magma_int_t n, double *dA, magma_int_t ldda, double *dtau, double *dwork,
        magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgeqr2_gpu"}, TYPE_D, "m n @dA ldda @dtau @dwork queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_geqr2(&c, m, n, dA, ldda, dtau);
    return call_close(&c, result);
}

magma_int_t magma_cgeqr2_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dtau, float *dwork, magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgeqr2_gpu"}, TYPE_C, "m n @dA ldda @dtau @dwork queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_geqr2(&c, m, n, dA, ldda, dtau);
    return call_close(&c, result);
}

magma_int_t magma_zgeqr2_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dtau, double *dwork, magma_queue_t queue, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgeqr2_gpu"}, TYPE_Z, "m n @dA ldda @dtau @dwork queue info");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_geqr2(&c, m, n, dA, ldda, dtau);
    return call_close(&c, result);
}

magma_int_t magma_spotrs_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float *dA,
        magma_int_t ldda, float *dB, magma_int_t lddb, magma_int_t *info, void *host_work, magma_int_t *lwork_host,
        void *device_work, magma_int_t *lwork_device, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_spotrs_expert_gpu_work"}, TYPE_S,
            "uplo n nrhs @dA ldda @dB lddb info host_work lwork_host @device_work lwork_device queue");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_potrs_work(&c, uplo, n, nrhs, dA, ldda, dB, lddb, lwork_host, lwork_device);
    return call_close(&c, result);
}

magma_int_t magma_dpotrs_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double *dA,
        magma_int_t ldda, double *dB, magma_int_t lddb, magma_int_t *info, void *host_work, magma_int_t *lwork_host,
        void *device_work, magma_int_t *lwork_device, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dpotrs_expert_gpu_work"}, TYPE_D,
            "uplo n nrhs @dA ldda @dB lddb info host_work lwork_host @device_work lwork_device queue");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_potrs_work(&c, uplo, n, nrhs, dA, ldda, dB, lddb, lwork_host, lwork_device);
    return call_close(&c, result);
}

magma_int_t magma_cpotrs_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, magma_int_t *info, void *host_work,
        magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cpotrs_expert_gpu_work"}, TYPE_C,
            "uplo n nrhs @dA ldda @dB lddb info host_work lwork_host @device_work lwork_device queue");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_potrs_work(&c, uplo, n, nrhs, dA, ldda, dB, lddb, lwork_host, lwork_device);
    return call_close(&c, result);
}

magma_int_t magma_zpotrs_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, magma_int_t *info, void *host_work,
        magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zpotrs_expert_gpu_work"}, TYPE_Z,
            "uplo n nrhs @dA ldda @dB lddb info host_work lwork_host @device_work lwork_device queue");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_potrs_work(&c, uplo, n, nrhs, dA, ldda, dB, lddb, lwork_host, lwork_device);
    return call_close(&c, result);
}

magma_int_t magma_sgetrs_expert_gpu_work(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, float *dA,
        magma_int_t ldda, magma_int_t *ipiv, float *dB, magma_int_t lddb, magma_int_t *info, magma_mode_t mode,
        void *host_work, magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgetrs_expert_gpu_work"}, TYPE_S,
            "trans n nrhs @dA ldda ipiv @dB lddb info mode host_work lwork_host @device_work lwork_device queue");
    queue_argument(&c, queue);
    report_info_in(&c, 9, info);
    const dim result = api_getrs_work(&c, trans, n, nrhs, dA, ldda, ipiv, dB, lddb, mode, lwork_host, lwork_device);
    return call_close(&c, result);
}

magma_int_t magma_dgetrs_expert_gpu_work(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double *dA,
        magma_int_t ldda, magma_int_t *ipiv, double *dB, magma_int_t lddb, magma_int_t *info, magma_mode_t mode,
        void *host_work, magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgetrs_expert_gpu_work"}, TYPE_D,
            "trans n nrhs @dA ldda ipiv @dB lddb info mode host_work lwork_host @device_work lwork_device queue");
    queue_argument(&c, queue);
    report_info_in(&c, 9, info);
    const dim result = api_getrs_work(&c, trans, n, nrhs, dA, ldda, ipiv, dB, lddb, mode, lwork_host, lwork_device);
    return call_close(&c, result);
}

magma_int_t magma_cgetrs_expert_gpu_work(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaFloatComplex *dA,
        magma_int_t ldda, magma_int_t *ipiv, magmaFloatComplex *dB, magma_int_t lddb, magma_int_t *info,
        magma_mode_t mode, void *host_work, magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgetrs_expert_gpu_work"}, TYPE_C,
            "trans n nrhs @dA ldda ipiv @dB lddb info mode host_work lwork_host @device_work lwork_device queue");
    queue_argument(&c, queue);
    report_info_in(&c, 9, info);
    const dim result = api_getrs_work(&c, trans, n, nrhs, dA, ldda, ipiv, dB, lddb, mode, lwork_host, lwork_device);
    return call_close(&c, result);
}

magma_int_t magma_zgetrs_expert_gpu_work(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
        magmaDoubleComplex *dA, magma_int_t ldda, magma_int_t *ipiv, magmaDoubleComplex *dB, magma_int_t lddb,
        magma_int_t *info, magma_mode_t mode, void *host_work, magma_int_t *lwork_host, void *device_work,
        magma_int_t *lwork_device, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgetrs_expert_gpu_work"}, TYPE_Z,
            "trans n nrhs @dA ldda ipiv @dB lddb info mode host_work lwork_host @device_work lwork_device queue");
    queue_argument(&c, queue);
    report_info_in(&c, 9, info);
    const dim result = api_getrs_work(&c, trans, n, nrhs, dA, ldda, ipiv, dB, lddb, mode, lwork_host, lwork_device);
    return call_close(&c, result);
}

magma_int_t magma_sgetri_expert_gpu_work(magma_int_t n, float *dA, magma_int_t ldda, magma_int_t *ipiv,
        magma_int_t *info, magma_mode_t mode, void *host_work, magma_int_t *lwork_host, void *device_work,
        magma_int_t *lwork_device, magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_sgetri_expert_gpu_work"}, TYPE_S,
            "n @dA ldda ipiv info mode host_work lwork_host @device_work lwork_device queues");
    report_info_in(&c, 5, info);
    const dim result = api_getri_work(&c, n, dA, ldda, ipiv, mode, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_dgetri_expert_gpu_work(magma_int_t n, double *dA, magma_int_t ldda, magma_int_t *ipiv,
        magma_int_t *info, magma_mode_t mode, void *host_work, magma_int_t *lwork_host, void *device_work,
        magma_int_t *lwork_device, magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_dgetri_expert_gpu_work"}, TYPE_D,
            "n @dA ldda ipiv info mode host_work lwork_host @device_work lwork_device queues");
    report_info_in(&c, 5, info);
    const dim result = api_getri_work(&c, n, dA, ldda, ipiv, mode, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_cgetri_expert_gpu_work(magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda, magma_int_t *ipiv,
        magma_int_t *info, magma_mode_t mode, void *host_work, magma_int_t *lwork_host, void *device_work,
        magma_int_t *lwork_device, magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_cgetri_expert_gpu_work"}, TYPE_C,
            "n @dA ldda ipiv info mode host_work lwork_host @device_work lwork_device queues");
    report_info_in(&c, 5, info);
    const dim result = api_getri_work(&c, n, dA, ldda, ipiv, mode, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_zgetri_expert_gpu_work(magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda, magma_int_t *ipiv,
        magma_int_t *info, magma_mode_t mode, void *host_work, magma_int_t *lwork_host, void *device_work,
        magma_int_t *lwork_device, magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_zgetri_expert_gpu_work"}, TYPE_Z,
            "n @dA ldda ipiv info mode host_work lwork_host @device_work lwork_device queues");
    report_info_in(&c, 5, info);
    const dim result = api_getri_work(&c, n, dA, ldda, ipiv, mode, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_strtri_expert_gpu_work(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, float *dA,
        magma_int_t ldda, magma_int_t *info, void *host_work, magma_int_t *lwork_host, void *device_work,
        magma_int_t *lwork_device, magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_strtri_expert_gpu_work"}, TYPE_S,
            "uplo diag n @dA ldda info host_work lwork_host @device_work lwork_device queues");
    report_info_in(&c, 6, info);
    const dim result = api_trtri_work(&c, uplo, diag, n, dA, ldda, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_dtrtri_expert_gpu_work(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, double *dA,
        magma_int_t ldda, magma_int_t *info, void *host_work, magma_int_t *lwork_host, void *device_work,
        magma_int_t *lwork_device, magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_dtrtri_expert_gpu_work"}, TYPE_D,
            "uplo diag n @dA ldda info host_work lwork_host @device_work lwork_device queues");
    report_info_in(&c, 6, info);
    const dim result = api_trtri_work(&c, uplo, diag, n, dA, ldda, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_ctrtri_expert_gpu_work(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaFloatComplex *dA,
        magma_int_t ldda, magma_int_t *info, void *host_work, magma_int_t *lwork_host, void *device_work,
        magma_int_t *lwork_device, magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_ctrtri_expert_gpu_work"}, TYPE_C,
            "uplo diag n @dA ldda info host_work lwork_host @device_work lwork_device queues");
    report_info_in(&c, 6, info);
    const dim result = api_trtri_work(&c, uplo, diag, n, dA, ldda, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_ztrtri_expert_gpu_work(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaDoubleComplex *dA,
        magma_int_t ldda, magma_int_t *info, void *host_work, magma_int_t *lwork_host, void *device_work,
        magma_int_t *lwork_device, magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_ztrtri_expert_gpu_work"}, TYPE_Z,
            "uplo diag n @dA ldda info host_work lwork_host @device_work lwork_device queues");
    report_info_in(&c, 6, info);
    const dim result = api_trtri_work(&c, uplo, diag, n, dA, ldda, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_sgegqr_expert_gpu_work(magma_int_t ikind, magma_int_t m, magma_int_t n, float *dA,
        magma_int_t ldda, void *host_work, magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device,
        magma_int_t *info, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgegqr_expert_gpu_work"}, TYPE_S,
            "ikind m n @dA ldda host_work lwork_host @device_work lwork_device info queue");
    queue_argument(&c, queue);
    report_info_in(&c, 10, info);
    const dim result = api_gegqr_work(&c, ikind, m, n, dA, ldda, host_work, lwork_host, lwork_device);
    return call_close(&c, result);
}

magma_int_t magma_dgegqr_expert_gpu_work(magma_int_t ikind, magma_int_t m, magma_int_t n, double *dA,
        magma_int_t ldda, void *host_work, magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device,
        magma_int_t *info, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgegqr_expert_gpu_work"}, TYPE_D,
            "ikind m n @dA ldda host_work lwork_host @device_work lwork_device info queue");
    queue_argument(&c, queue);
    report_info_in(&c, 10, info);
    const dim result = api_gegqr_work(&c, ikind, m, n, dA, ldda, host_work, lwork_host, lwork_device);
    return call_close(&c, result);
}

magma_int_t magma_cgegqr_expert_gpu_work(magma_int_t ikind, magma_int_t m, magma_int_t n, magmaFloatComplex *dA,
        magma_int_t ldda, void *host_work, magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device,
        magma_int_t *info, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgegqr_expert_gpu_work"}, TYPE_C,
            "ikind m n @dA ldda host_work lwork_host @device_work lwork_device info queue");
    queue_argument(&c, queue);
    report_info_in(&c, 10, info);
    const dim result = api_gegqr_work(&c, ikind, m, n, dA, ldda, host_work, lwork_host, lwork_device);
    return call_close(&c, result);
}

magma_int_t magma_zgegqr_expert_gpu_work(magma_int_t ikind, magma_int_t m, magma_int_t n, magmaDoubleComplex *dA,
        magma_int_t ldda, void *host_work, magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device,
        magma_int_t *info, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgegqr_expert_gpu_work"}, TYPE_Z,
            "ikind m n @dA ldda host_work lwork_host @device_work lwork_device info queue");
    queue_argument(&c, queue);
    report_info_in(&c, 10, info);
    const dim result = api_gegqr_work(&c, ikind, m, n, dA, ldda, host_work, lwork_host, lwork_device);
    return call_close(&c, result);
}

void magmaf_spotf2_gpu_(const char *uplo, magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue, magma_int_t *info)
{
    (magma_spotf2_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *queue, info);
}

void magmaf_dpotf2_gpu_(const char *uplo, magma_int_t const *n, double *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue, magma_int_t *info)
{
    (magma_dpotf2_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *queue, info);
}

void magmaf_cpotf2_gpu_(const char *uplo, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_queue_t const *queue, magma_int_t *info)
{
    (magma_cpotf2_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *queue, info);
}

void magmaf_zpotf2_gpu_(const char *uplo, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_queue_t const *queue, magma_int_t *info)
{
    (magma_zpotf2_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *queue, info);
}

void magmaf_spotrf_expert_(const char *uplo, magma_int_t const *n, float *A, magma_int_t const *lda,
        float *const *dA, magma_int_t const *ldda, magma_int_t *info, magma_queue_t queues[2])
{
    (magma_spotrf_expert)(constant_from_letter("uplo", *uplo), *n, A, *lda, *dA, *ldda, info, queues);
}

void magmaf_dpotrf_expert_(const char *uplo, magma_int_t const *n, double *A, magma_int_t const *lda,
        double *const *dA, magma_int_t const *ldda, magma_int_t *info, magma_queue_t queues[2])
{
    (magma_dpotrf_expert)(constant_from_letter("uplo", *uplo), *n, A, *lda, *dA, *ldda, info, queues);
}

void magmaf_cpotrf_expert_(const char *uplo, magma_int_t const *n, magmaFloatComplex *A, magma_int_t const *lda,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_int_t *info, magma_queue_t queues[2])
{
    (magma_cpotrf_expert)(constant_from_letter("uplo", *uplo), *n, A, *lda, *dA, *ldda, info, queues);
}

void magmaf_zpotrf_expert_(const char *uplo, magma_int_t const *n, magmaDoubleComplex *A, magma_int_t const *lda,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_int_t *info, magma_queue_t queues[2])
{
    (magma_zpotrf_expert)(constant_from_letter("uplo", *uplo), *n, A, *lda, *dA, *ldda, info, queues);
}

void magmaf_sgetf2_gpu_(magma_int_t const *m, magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magma_queue_t const *queue, magma_int_t *info)
{
    (magma_sgetf2_gpu)(*m, *n, *dA, *ldda, ipiv, *queue, info);
}

void magmaf_dgetf2_gpu_(magma_int_t const *m, magma_int_t const *n, double *const *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magma_queue_t const *queue, magma_int_t *info)
{
    (magma_dgetf2_gpu)(*m, *n, *dA, *ldda, ipiv, *queue, info);
}

void magmaf_cgetf2_gpu_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magma_queue_t const *queue, magma_int_t *info)
{
    (magma_cgetf2_gpu)(*m, *n, *dA, *ldda, ipiv, *queue, info);
}

void magmaf_zgetf2_gpu_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magma_queue_t const *queue, magma_int_t *info)
{
    (magma_zgetf2_gpu)(*m, *n, *dA, *ldda, ipiv, *queue, info);
}

void magmaf_sgeqr2_gpu_(magma_int_t const *m, magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        float *const *dtau, float *const *dwork, magma_queue_t const *queue, magma_int_t *info)
{
    (magma_sgeqr2_gpu)(*m, *n, *dA, *ldda, *dtau, *dwork, *queue, info);
}

void magmaf_dgeqr2_gpu_(magma_int_t const *m, magma_int_t const *n, double *const *dA, magma_int_t const *ldda,
        double *const *dtau, double *const *dwork, magma_queue_t const *queue, magma_int_t *info)
{
    (magma_dgeqr2_gpu)(*m, *n, *dA, *ldda, *dtau, *dwork, *queue, info);
}

void magmaf_cgeqr2_gpu_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magmaFloatComplex *const *dtau, float *const *dwork, magma_queue_t const *queue,
        magma_int_t *info)
{
    (magma_cgeqr2_gpu)(*m, *n, *dA, *ldda, *dtau, *dwork, *queue, info);
}

void magmaf_zgeqr2_gpu_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magmaDoubleComplex *const *dtau, double *const *dwork, magma_queue_t const *queue,
        magma_int_t *info)
{
    (magma_zgeqr2_gpu)(*m, *n, *dA, *ldda, *dtau, *dwork, *queue, info);
}

void magmaf_spotrs_expert_gpu_work_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        float *const *dA, magma_int_t const *ldda, float *const *dB, magma_int_t const *lddb, magma_int_t *info,
        void *const *host_work, magma_int_t *lwork_host, void *const *device_work, magma_int_t *lwork_device,
        magma_queue_t const *queue)
{
    (magma_spotrs_expert_gpu_work)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info,
            *host_work, lwork_host, *device_work, lwork_device, *queue);
}

void magmaf_dpotrs_expert_gpu_work_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        double *const *dA, magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb, magma_int_t *info,
        void *const *host_work, magma_int_t *lwork_host, void *const *device_work, magma_int_t *lwork_device,
        magma_queue_t const *queue)
{
    (magma_dpotrs_expert_gpu_work)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info,
            *host_work, lwork_host, *device_work, lwork_device, *queue);
}

void magmaf_cpotrs_expert_gpu_work_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *dB, magma_int_t const *lddb,
        magma_int_t *info, void *const *host_work, magma_int_t *lwork_host, void *const *device_work,
        magma_int_t *lwork_device, magma_queue_t const *queue)
{
    (magma_cpotrs_expert_gpu_work)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info,
            *host_work, lwork_host, *device_work, lwork_device, *queue);
}

void magmaf_zpotrs_expert_gpu_work_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, magma_int_t *info, void *const *host_work, magma_int_t *lwork_host,
        void *const *device_work, magma_int_t *lwork_device, magma_queue_t const *queue)
{
    (magma_zpotrs_expert_gpu_work)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info,
            *host_work, lwork_host, *device_work, lwork_device, *queue);
}

void magmaf_sgetrs_expert_gpu_work_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs,
        float *const *dA, magma_int_t const *ldda, magma_int_t *ipiv, float *const *dB, magma_int_t const *lddb,
        magma_int_t *info, const char *mode, void *const *host_work, magma_int_t *lwork_host,
        void *const *device_work, magma_int_t *lwork_device, magma_queue_t const *queue)
{
    (magma_sgetrs_expert_gpu_work)(constant_from_letter("trans", *trans), *n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb,
            info, constant_from_letter("mode", *mode), *host_work, lwork_host, *device_work, lwork_device, *queue);
}

void magmaf_dgetrs_expert_gpu_work_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs,
        double *const *dA, magma_int_t const *ldda, magma_int_t *ipiv, double *const *dB, magma_int_t const *lddb,
        magma_int_t *info, const char *mode, void *const *host_work, magma_int_t *lwork_host,
        void *const *device_work, magma_int_t *lwork_device, magma_queue_t const *queue)
{
    (magma_dgetrs_expert_gpu_work)(constant_from_letter("trans", *trans), *n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb,
            info, constant_from_letter("mode", *mode), *host_work, lwork_host, *device_work, lwork_device, *queue);
}

void magmaf_cgetrs_expert_gpu_work_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_int_t *ipiv, magmaFloatComplex *const *dB,
        magma_int_t const *lddb, magma_int_t *info, const char *mode, void *const *host_work,
        magma_int_t *lwork_host, void *const *device_work, magma_int_t *lwork_device, magma_queue_t const *queue)
{
    (magma_cgetrs_expert_gpu_work)(constant_from_letter("trans", *trans), *n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb,
            info, constant_from_letter("mode", *mode), *host_work, lwork_host, *device_work, lwork_device, *queue);
}

void magmaf_zgetrs_expert_gpu_work_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_int_t *ipiv, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, magma_int_t *info, const char *mode, void *const *host_work,
        magma_int_t *lwork_host, void *const *device_work, magma_int_t *lwork_device, magma_queue_t const *queue)
{
    (magma_zgetrs_expert_gpu_work)(constant_from_letter("trans", *trans), *n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb,
            info, constant_from_letter("mode", *mode), *host_work, lwork_host, *device_work, lwork_device, *queue);
}

void magmaf_sgetri_expert_gpu_work_(magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magma_int_t *info, const char *mode, void *const *host_work, magma_int_t *lwork_host,
        void *const *device_work, magma_int_t *lwork_device, magma_queue_t queues[2])
{
    (magma_sgetri_expert_gpu_work)(*n, *dA, *ldda, ipiv, info, constant_from_letter("mode", *mode), *host_work,
            lwork_host, *device_work, lwork_device, queues);
}

void magmaf_dgetri_expert_gpu_work_(magma_int_t const *n, double *const *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magma_int_t *info, const char *mode, void *const *host_work, magma_int_t *lwork_host,
        void *const *device_work, magma_int_t *lwork_device, magma_queue_t queues[2])
{
    (magma_dgetri_expert_gpu_work)(*n, *dA, *ldda, ipiv, info, constant_from_letter("mode", *mode), *host_work,
            lwork_host, *device_work, lwork_device, queues);
}

void magmaf_cgetri_expert_gpu_work_(magma_int_t const *n, magmaFloatComplex *const *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magma_int_t *info, const char *mode, void *const *host_work, magma_int_t *lwork_host,
        void *const *device_work, magma_int_t *lwork_device, magma_queue_t queues[2])
{
    (magma_cgetri_expert_gpu_work)(*n, *dA, *ldda, ipiv, info, constant_from_letter("mode", *mode), *host_work,
            lwork_host, *device_work, lwork_device, queues);
}

void magmaf_zgetri_expert_gpu_work_(magma_int_t const *n, magmaDoubleComplex *const *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magma_int_t *info, const char *mode, void *const *host_work, magma_int_t *lwork_host,
        void *const *device_work, magma_int_t *lwork_device, magma_queue_t queues[2])
{
    (magma_zgetri_expert_gpu_work)(*n, *dA, *ldda, ipiv, info, constant_from_letter("mode", *mode), *host_work,
            lwork_host, *device_work, lwork_device, queues);
}

void magmaf_strtri_expert_gpu_work_(const char *uplo, const char *diag, magma_int_t const *n, float *const *dA,
        magma_int_t const *ldda, magma_int_t *info, void *const *host_work, magma_int_t *lwork_host,
        void *const *device_work, magma_int_t *lwork_device, magma_queue_t queues[2])
{
    (magma_strtri_expert_gpu_work)(constant_from_letter("uplo", *uplo), constant_from_letter("diag", *diag), *n,
            *dA, *ldda, info, *host_work, lwork_host, *device_work, lwork_device, queues);
}

void magmaf_dtrtri_expert_gpu_work_(const char *uplo, const char *diag, magma_int_t const *n, double *const *dA,
        magma_int_t const *ldda, magma_int_t *info, void *const *host_work, magma_int_t *lwork_host,
        void *const *device_work, magma_int_t *lwork_device, magma_queue_t queues[2])
{
    (magma_dtrtri_expert_gpu_work)(constant_from_letter("uplo", *uplo), constant_from_letter("diag", *diag), *n,
            *dA, *ldda, info, *host_work, lwork_host, *device_work, lwork_device, queues);
}

void magmaf_ctrtri_expert_gpu_work_(const char *uplo, const char *diag, magma_int_t const *n,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_int_t *info, void *const *host_work,
        magma_int_t *lwork_host, void *const *device_work, magma_int_t *lwork_device, magma_queue_t queues[2])
{
    (magma_ctrtri_expert_gpu_work)(constant_from_letter("uplo", *uplo), constant_from_letter("diag", *diag), *n,
            *dA, *ldda, info, *host_work, lwork_host, *device_work, lwork_device, queues);
}

void magmaf_ztrtri_expert_gpu_work_(const char *uplo, const char *diag, magma_int_t const *n,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_int_t *info, void *const *host_work,
        magma_int_t *lwork_host, void *const *device_work, magma_int_t *lwork_device, magma_queue_t queues[2])
{
    (magma_ztrtri_expert_gpu_work)(constant_from_letter("uplo", *uplo), constant_from_letter("diag", *diag), *n,
            *dA, *ldda, info, *host_work, lwork_host, *device_work, lwork_device, queues);
}

void magmaf_sgegqr_expert_gpu_work_(magma_int_t const *ikind, magma_int_t const *m, magma_int_t const *n,
        float *const *dA, magma_int_t const *ldda, void *const *host_work, magma_int_t *lwork_host,
        void *const *device_work, magma_int_t *lwork_device, magma_int_t *info, magma_queue_t const *queue)
{
    (magma_sgegqr_expert_gpu_work)(*ikind, *m, *n, *dA, *ldda, *host_work, lwork_host, *device_work, lwork_device,
            info, *queue);
}

void magmaf_dgegqr_expert_gpu_work_(magma_int_t const *ikind, magma_int_t const *m, magma_int_t const *n,
        double *const *dA, magma_int_t const *ldda, void *const *host_work, magma_int_t *lwork_host,
        void *const *device_work, magma_int_t *lwork_device, magma_int_t *info, magma_queue_t const *queue)
{
    (magma_dgegqr_expert_gpu_work)(*ikind, *m, *n, *dA, *ldda, *host_work, lwork_host, *device_work, lwork_device,
            info, *queue);
}

void magmaf_cgegqr_expert_gpu_work_(magma_int_t const *ikind, magma_int_t const *m, magma_int_t const *n,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, void *const *host_work, magma_int_t *lwork_host,
        void *const *device_work, magma_int_t *lwork_device, magma_int_t *info, magma_queue_t const *queue)
{
    (magma_cgegqr_expert_gpu_work)(*ikind, *m, *n, *dA, *ldda, *host_work, lwork_host, *device_work, lwork_device,
            info, *queue);
}

void magmaf_zgegqr_expert_gpu_work_(magma_int_t const *ikind, magma_int_t const *m, magma_int_t const *n,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, void *const *host_work, magma_int_t *lwork_host,
        void *const *device_work, magma_int_t *lwork_device, magma_int_t *info, magma_queue_t const *queue)
{
    (magma_zgegqr_expert_gpu_work)(*ikind, *m, *n, *dA, *ldda, *host_work, lwork_host, *device_work, lwork_device,
            info, *queue);
}
