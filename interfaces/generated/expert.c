/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/drivers/drivers.h"

magma_int_t magma_spotrf_native(magma_uplo_t uplo, magma_int_t n, float *dA, magma_int_t ldda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_spotrf_native"}, TYPE_S, "uplo n @dA ldda info");
    report_info_in(&c, 5, info);
    const dim result = api_potrf_expert(&c, uplo, n, dA, ldda, INTEGER(1, 0), INTEGER(MagmaNative, 0));
    return call_close(&c, result);
}

magma_int_t magma_dpotrf_native(magma_uplo_t uplo, magma_int_t n, double *dA, magma_int_t ldda, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dpotrf_native"}, TYPE_D, "uplo n @dA ldda info");
    report_info_in(&c, 5, info);
    const dim result = api_potrf_expert(&c, uplo, n, dA, ldda, INTEGER(1, 0), INTEGER(MagmaNative, 0));
    return call_close(&c, result);
}

magma_int_t magma_cpotrf_native(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cpotrf_native"}, TYPE_C, "uplo n @dA ldda info");
    report_info_in(&c, 5, info);
    const dim result = api_potrf_expert(&c, uplo, n, dA, ldda, INTEGER(1, 0), INTEGER(MagmaNative, 0));
    return call_close(&c, result);
}

magma_int_t magma_zpotrf_native(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zpotrf_native"}, TYPE_Z, "uplo n @dA ldda info");
    report_info_in(&c, 5, info);
    const dim result = api_potrf_expert(&c, uplo, n, dA, ldda, INTEGER(1, 0), INTEGER(MagmaNative, 0));
    return call_close(&c, result);
}

magma_int_t magma_spotrf_expert_gpu(magma_uplo_t uplo, magma_int_t n, float *dA, magma_int_t ldda, magma_int_t *info,
        magma_int_t nb, magma_mode_t mode)
{
    call c;
    call_open(&c, (origin){"magma_spotrf_expert_gpu"}, TYPE_S, "uplo n @dA ldda info nb mode");
    report_info_in(&c, 5, info);
    const dim result = api_potrf_expert(&c, uplo, n, dA, ldda, INTEGER(nb, 6), INTEGER(mode, 7));
    return call_close(&c, result);
}

magma_int_t magma_dpotrf_expert_gpu(magma_uplo_t uplo, magma_int_t n, double *dA, magma_int_t ldda,
        magma_int_t *info, magma_int_t nb, magma_mode_t mode)
{
    call c;
    call_open(&c, (origin){"magma_dpotrf_expert_gpu"}, TYPE_D, "uplo n @dA ldda info nb mode");
    report_info_in(&c, 5, info);
    const dim result = api_potrf_expert(&c, uplo, n, dA, ldda, INTEGER(nb, 6), INTEGER(mode, 7));
    return call_close(&c, result);
}

magma_int_t magma_cpotrf_expert_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *info, magma_int_t nb, magma_mode_t mode)
{
    call c;
    call_open(&c, (origin){"magma_cpotrf_expert_gpu"}, TYPE_C, "uplo n @dA ldda info nb mode");
    report_info_in(&c, 5, info);
    const dim result = api_potrf_expert(&c, uplo, n, dA, ldda, INTEGER(nb, 6), INTEGER(mode, 7));
    return call_close(&c, result);
}

magma_int_t magma_zpotrf_expert_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *info, magma_int_t nb, magma_mode_t mode)
{
    call c;
    call_open(&c, (origin){"magma_zpotrf_expert_gpu"}, TYPE_Z, "uplo n @dA ldda info nb mode");
    report_info_in(&c, 5, info);
    const dim result = api_potrf_expert(&c, uplo, n, dA, ldda, INTEGER(nb, 6), INTEGER(mode, 7));
    return call_close(&c, result);
}

magma_int_t magma_spotrf_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, float *dA, magma_int_t ldda,
        magma_int_t *info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb, void *host_work,
        magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device, magma_event_t events[2],
        magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_spotrf_expert_gpu_work"}, TYPE_S,
            "uplo n @dA ldda info mode nb recnb host_work lwork_host @device_work lwork_device events queues");
    report_info_in(&c, 5, info);
    const dim result = api_potrf_work(&c, uplo, n, dA, ldda, mode, nb, recnb, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_dpotrf_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, double *dA, magma_int_t ldda,
        magma_int_t *info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb, void *host_work,
        magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device, magma_event_t events[2],
        magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_dpotrf_expert_gpu_work"}, TYPE_D,
            "uplo n @dA ldda info mode nb recnb host_work lwork_host @device_work lwork_device events queues");
    report_info_in(&c, 5, info);
    const dim result = api_potrf_work(&c, uplo, n, dA, ldda, mode, nb, recnb, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_cpotrf_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb, void *host_work,
        magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device, magma_event_t events[2],
        magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_cpotrf_expert_gpu_work"}, TYPE_C,
            "uplo n @dA ldda info mode nb recnb host_work lwork_host @device_work lwork_device events queues");
    report_info_in(&c, 5, info);
    const dim result = api_potrf_work(&c, uplo, n, dA, ldda, mode, nb, recnb, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_zpotrf_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb, void *host_work,
        magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device, magma_event_t events[2],
        magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_zpotrf_expert_gpu_work"}, TYPE_Z,
            "uplo n @dA ldda info mode nb recnb host_work lwork_host @device_work lwork_device events queues");
    report_info_in(&c, 5, info);
    const dim result = api_potrf_work(&c, uplo, n, dA, ldda, mode, nb, recnb, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_sgetrf_native(magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda, magma_int_t *ipiv,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgetrf_native"}, TYPE_S, "m n @dA ldda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_getrf_expert(&c, m, n, dA, ldda, ipiv, INTEGER(1, 0), INTEGER(MagmaNative, 0));
    return call_close(&c, result);
}

magma_int_t magma_dgetrf_native(magma_int_t m, magma_int_t n, double *dA, magma_int_t ldda, magma_int_t *ipiv,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgetrf_native"}, TYPE_D, "m n @dA ldda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_getrf_expert(&c, m, n, dA, ldda, ipiv, INTEGER(1, 0), INTEGER(MagmaNative, 0));
    return call_close(&c, result);
}

magma_int_t magma_cgetrf_native(magma_int_t m, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgetrf_native"}, TYPE_C, "m n @dA ldda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_getrf_expert(&c, m, n, dA, ldda, ipiv, INTEGER(1, 0), INTEGER(MagmaNative, 0));
    return call_close(&c, result);
}

magma_int_t magma_zgetrf_native(magma_int_t m, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgetrf_native"}, TYPE_Z, "m n @dA ldda ipiv info");
    report_info_in(&c, 6, info);
    const dim result = api_getrf_expert(&c, m, n, dA, ldda, ipiv, INTEGER(1, 0), INTEGER(MagmaNative, 0));
    return call_close(&c, result);
}

magma_int_t magma_sgetrf_gpu_expert(magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda, magma_int_t *ipiv,
        magma_int_t *info, magma_int_t nb, magma_mode_t mode)
{
    call c;
    call_open(&c, (origin){"magma_sgetrf_gpu_expert"}, TYPE_S, "m n @dA ldda ipiv info nb mode");
    report_info_in(&c, 6, info);
    const dim result = api_getrf_expert(&c, m, n, dA, ldda, ipiv, INTEGER(nb, 7), INTEGER(mode, 8));
    return call_close(&c, result);
}

magma_int_t magma_dgetrf_gpu_expert(magma_int_t m, magma_int_t n, double *dA, magma_int_t ldda, magma_int_t *ipiv,
        magma_int_t *info, magma_int_t nb, magma_mode_t mode)
{
    call c;
    call_open(&c, (origin){"magma_dgetrf_gpu_expert"}, TYPE_D, "m n @dA ldda ipiv info nb mode");
    report_info_in(&c, 6, info);
    const dim result = api_getrf_expert(&c, m, n, dA, ldda, ipiv, INTEGER(nb, 7), INTEGER(mode, 8));
    return call_close(&c, result);
}

magma_int_t magma_cgetrf_gpu_expert(magma_int_t m, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, magma_int_t *info, magma_int_t nb, magma_mode_t mode)
{
    call c;
    call_open(&c, (origin){"magma_cgetrf_gpu_expert"}, TYPE_C, "m n @dA ldda ipiv info nb mode");
    report_info_in(&c, 6, info);
    const dim result = api_getrf_expert(&c, m, n, dA, ldda, ipiv, INTEGER(nb, 7), INTEGER(mode, 8));
    return call_close(&c, result);
}

magma_int_t magma_zgetrf_gpu_expert(magma_int_t m, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, magma_int_t *info, magma_int_t nb, magma_mode_t mode)
{
    call c;
    call_open(&c, (origin){"magma_zgetrf_gpu_expert"}, TYPE_Z, "m n @dA ldda ipiv info nb mode");
    report_info_in(&c, 6, info);
    const dim result = api_getrf_expert(&c, m, n, dA, ldda, ipiv, INTEGER(nb, 7), INTEGER(mode, 8));
    return call_close(&c, result);
}

magma_int_t magma_sgetrf_expert_gpu_work(magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda,
        magma_int_t *ipiv, magma_int_t *info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb, void *host_work,
        magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device, magma_event_t events[2],
        magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_sgetrf_expert_gpu_work"}, TYPE_S,
            "m n @dA ldda ipiv info mode nb recnb host_work lwork_host @device_work lwork_device events queues");
    report_info_in(&c, 6, info);
    const dim result = api_getrf_work(&c, m, n, dA, ldda, ipiv, mode, nb, recnb, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_dgetrf_expert_gpu_work(magma_int_t m, magma_int_t n, double *dA, magma_int_t ldda,
        magma_int_t *ipiv, magma_int_t *info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb, void *host_work,
        magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device, magma_event_t events[2],
        magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_dgetrf_expert_gpu_work"}, TYPE_D,
            "m n @dA ldda ipiv info mode nb recnb host_work lwork_host @device_work lwork_device events queues");
    report_info_in(&c, 6, info);
    const dim result = api_getrf_work(&c, m, n, dA, ldda, ipiv, mode, nb, recnb, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_cgetrf_expert_gpu_work(magma_int_t m, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, magma_int_t *info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb, void *host_work,
        magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device, magma_event_t events[2],
        magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_cgetrf_expert_gpu_work"}, TYPE_C,
            "m n @dA ldda ipiv info mode nb recnb host_work lwork_host @device_work lwork_device events queues");
    report_info_in(&c, 6, info);
    const dim result = api_getrf_work(&c, m, n, dA, ldda, ipiv, mode, nb, recnb, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_zgetrf_expert_gpu_work(magma_int_t m, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *ipiv, magma_int_t *info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb, void *host_work,
        magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device, magma_event_t events[2],
        magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_zgetrf_expert_gpu_work"}, TYPE_Z,
            "m n @dA ldda ipiv info mode nb recnb host_work lwork_host @device_work lwork_device events queues");
    report_info_in(&c, 6, info);
    const dim result = api_getrf_work(&c, m, n, dA, ldda, ipiv, mode, nb, recnb, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_sgeqrf_expert_gpu_work(magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda, float *tau,
        float *dT, magma_int_t *info, magma_mode_t mode, magma_int_t nb, void *host_work, magma_int_t *lwork_host,
        void *device_work, magma_int_t *lwork_device, magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_sgeqrf_expert_gpu_work"}, TYPE_S,
            "m n @dA ldda tau @dT info mode nb host_work lwork_host @device_work lwork_device queues");
    report_info_in(&c, 7, info);
    const dim result = api_geqrf_work(&c, m, n, dA, ldda, tau, dT, mode, nb, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_dgeqrf_expert_gpu_work(magma_int_t m, magma_int_t n, double *dA, magma_int_t ldda, double *tau,
        double *dT, magma_int_t *info, magma_mode_t mode, magma_int_t nb, void *host_work, magma_int_t *lwork_host,
        void *device_work, magma_int_t *lwork_device, magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_dgeqrf_expert_gpu_work"}, TYPE_D,
            "m n @dA ldda tau @dT info mode nb host_work lwork_host @device_work lwork_device queues");
    report_info_in(&c, 7, info);
    const dim result = api_geqrf_work(&c, m, n, dA, ldda, tau, dT, mode, nb, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_cgeqrf_expert_gpu_work(magma_int_t m, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *tau, magmaFloatComplex *dT, magma_int_t *info, magma_mode_t mode, magma_int_t nb,
        void *host_work, magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device,
        magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_cgeqrf_expert_gpu_work"}, TYPE_C,
            "m n @dA ldda tau @dT info mode nb host_work lwork_host @device_work lwork_device queues");
    report_info_in(&c, 7, info);
    const dim result = api_geqrf_work(&c, m, n, dA, ldda, tau, dT, mode, nb, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

magma_int_t magma_zgeqrf_expert_gpu_work(magma_int_t m, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *tau, magmaDoubleComplex *dT, magma_int_t *info, magma_mode_t mode, magma_int_t nb,
        void *host_work, magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device,
        magma_queue_t queues[2])
{
    call c;
    call_open(&c, (origin){"magma_zgeqrf_expert_gpu_work"}, TYPE_Z,
            "m n @dA ldda tau @dT info mode nb host_work lwork_host @device_work lwork_device queues");
    report_info_in(&c, 7, info);
    const dim result = api_geqrf_work(&c, m, n, dA, ldda, tau, dT, mode, nb, lwork_host, lwork_device, queues);
    return call_close(&c, result);
}

void magmaf_spotrf_native_(const char *uplo, magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        magma_int_t *info)
{
    (magma_spotrf_native)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info);
}

void magmaf_dpotrf_native_(const char *uplo, magma_int_t const *n, double *const *dA, magma_int_t const *ldda,
        magma_int_t *info)
{
    (magma_dpotrf_native)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info);
}

void magmaf_cpotrf_native_(const char *uplo, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *info)
{
    (magma_cpotrf_native)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info);
}

void magmaf_zpotrf_native_(const char *uplo, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *info)
{
    (magma_zpotrf_native)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info);
}

void magmaf_spotrf_expert_gpu_(const char *uplo, magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        magma_int_t *info, magma_int_t const *nb, const char *mode)
{
    (magma_spotrf_expert_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info, *nb,
            constant_from_letter("mode", *mode));
}

void magmaf_dpotrf_expert_gpu_(const char *uplo, magma_int_t const *n, double *const *dA, magma_int_t const *ldda,
        magma_int_t *info, magma_int_t const *nb, const char *mode)
{
    (magma_dpotrf_expert_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info, *nb,
            constant_from_letter("mode", *mode));
}

void magmaf_cpotrf_expert_gpu_(const char *uplo, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *info, magma_int_t const *nb, const char *mode)
{
    (magma_cpotrf_expert_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info, *nb,
            constant_from_letter("mode", *mode));
}

void magmaf_zpotrf_expert_gpu_(const char *uplo, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *info, magma_int_t const *nb, const char *mode)
{
    (magma_zpotrf_expert_gpu)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info, *nb,
            constant_from_letter("mode", *mode));
}

void magmaf_spotrf_expert_gpu_work_(const char *uplo, magma_int_t const *n, float *const *dA,
        magma_int_t const *ldda, magma_int_t *info, const char *mode, magma_int_t const *nb,
        magma_int_t const *recnb, void *const *host_work, magma_int_t *lwork_host, void *const *device_work,
        magma_int_t *lwork_device, magma_event_t events[2], magma_queue_t queues[2])
{
    (magma_spotrf_expert_gpu_work)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info,
            constant_from_letter("mode", *mode), *nb, *recnb, *host_work, lwork_host, *device_work, lwork_device,
            events, queues);
}

void magmaf_dpotrf_expert_gpu_work_(const char *uplo, magma_int_t const *n, double *const *dA,
        magma_int_t const *ldda, magma_int_t *info, const char *mode, magma_int_t const *nb,
        magma_int_t const *recnb, void *const *host_work, magma_int_t *lwork_host, void *const *device_work,
        magma_int_t *lwork_device, magma_event_t events[2], magma_queue_t queues[2])
{
    (magma_dpotrf_expert_gpu_work)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info,
            constant_from_letter("mode", *mode), *nb, *recnb, *host_work, lwork_host, *device_work, lwork_device,
            events, queues);
}

void magmaf_cpotrf_expert_gpu_work_(const char *uplo, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *info, const char *mode, magma_int_t const *nb,
        magma_int_t const *recnb, void *const *host_work, magma_int_t *lwork_host, void *const *device_work,
        magma_int_t *lwork_device, magma_event_t events[2], magma_queue_t queues[2])
{
    (magma_cpotrf_expert_gpu_work)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info,
            constant_from_letter("mode", *mode), *nb, *recnb, *host_work, lwork_host, *device_work, lwork_device,
            events, queues);
}

void magmaf_zpotrf_expert_gpu_work_(const char *uplo, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *info, const char *mode, magma_int_t const *nb,
        magma_int_t const *recnb, void *const *host_work, magma_int_t *lwork_host, void *const *device_work,
        magma_int_t *lwork_device, magma_event_t events[2], magma_queue_t queues[2])
{
    (magma_zpotrf_expert_gpu_work)(constant_from_letter("uplo", *uplo), *n, *dA, *ldda, info,
            constant_from_letter("mode", *mode), *nb, *recnb, *host_work, lwork_host, *device_work, lwork_device,
            events, queues);
}

void magmaf_sgetrf_native_(magma_int_t const *m, magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magma_int_t *info)
{
    (magma_sgetrf_native)(*m, *n, *dA, *ldda, ipiv, info);
}

void magmaf_dgetrf_native_(magma_int_t const *m, magma_int_t const *n, double *const *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magma_int_t *info)
{
    (magma_dgetrf_native)(*m, *n, *dA, *ldda, ipiv, info);
}

void magmaf_cgetrf_native_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magma_int_t *info)
{
    (magma_cgetrf_native)(*m, *n, *dA, *ldda, ipiv, info);
}

void magmaf_zgetrf_native_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magma_int_t *info)
{
    (magma_zgetrf_native)(*m, *n, *dA, *ldda, ipiv, info);
}

void magmaf_sgetrf_gpu_expert_(magma_int_t const *m, magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        magma_int_t *ipiv, magma_int_t *info, magma_int_t const *nb, const char *mode)
{
    (magma_sgetrf_gpu_expert)(*m, *n, *dA, *ldda, ipiv, info, *nb, constant_from_letter("mode", *mode));
}

void magmaf_dgetrf_gpu_expert_(magma_int_t const *m, magma_int_t const *n, double *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magma_int_t *info, magma_int_t const *nb, const char *mode)
{
    (magma_dgetrf_gpu_expert)(*m, *n, *dA, *ldda, ipiv, info, *nb, constant_from_letter("mode", *mode));
}

void magmaf_cgetrf_gpu_expert_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magma_int_t *info, magma_int_t const *nb, const char *mode)
{
    (magma_cgetrf_gpu_expert)(*m, *n, *dA, *ldda, ipiv, info, *nb, constant_from_letter("mode", *mode));
}

void magmaf_zgetrf_gpu_expert_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magma_int_t *info, magma_int_t const *nb, const char *mode)
{
    (magma_zgetrf_gpu_expert)(*m, *n, *dA, *ldda, ipiv, info, *nb, constant_from_letter("mode", *mode));
}

void magmaf_sgetrf_expert_gpu_work_(magma_int_t const *m, magma_int_t const *n, float *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magma_int_t *info, const char *mode, magma_int_t const *nb,
        magma_int_t const *recnb, void *const *host_work, magma_int_t *lwork_host, void *const *device_work,
        magma_int_t *lwork_device, magma_event_t events[2], magma_queue_t queues[2])
{
    (magma_sgetrf_expert_gpu_work)(*m, *n, *dA, *ldda, ipiv, info, constant_from_letter("mode", *mode), *nb, *recnb,
            *host_work, lwork_host, *device_work, lwork_device, events, queues);
}

void magmaf_dgetrf_expert_gpu_work_(magma_int_t const *m, magma_int_t const *n, double *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magma_int_t *info, const char *mode, magma_int_t const *nb,
        magma_int_t const *recnb, void *const *host_work, magma_int_t *lwork_host, void *const *device_work,
        magma_int_t *lwork_device, magma_event_t events[2], magma_queue_t queues[2])
{
    (magma_dgetrf_expert_gpu_work)(*m, *n, *dA, *ldda, ipiv, info, constant_from_letter("mode", *mode), *nb, *recnb,
            *host_work, lwork_host, *device_work, lwork_device, events, queues);
}

void magmaf_cgetrf_expert_gpu_work_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magma_int_t *info, const char *mode, magma_int_t const *nb,
        magma_int_t const *recnb, void *const *host_work, magma_int_t *lwork_host, void *const *device_work,
        magma_int_t *lwork_device, magma_event_t events[2], magma_queue_t queues[2])
{
    (magma_cgetrf_expert_gpu_work)(*m, *n, *dA, *ldda, ipiv, info, constant_from_letter("mode", *mode), *nb, *recnb,
            *host_work, lwork_host, *device_work, lwork_device, events, queues);
}

void magmaf_zgetrf_expert_gpu_work_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *ipiv, magma_int_t *info, const char *mode, magma_int_t const *nb,
        magma_int_t const *recnb, void *const *host_work, magma_int_t *lwork_host, void *const *device_work,
        magma_int_t *lwork_device, magma_event_t events[2], magma_queue_t queues[2])
{
    (magma_zgetrf_expert_gpu_work)(*m, *n, *dA, *ldda, ipiv, info, constant_from_letter("mode", *mode), *nb, *recnb,
            *host_work, lwork_host, *device_work, lwork_device, events, queues);
}

void magmaf_sgeqrf_expert_gpu_work_(magma_int_t const *m, magma_int_t const *n, float *const *dA,
        magma_int_t const *ldda, float *tau, float *const *dT, magma_int_t *info, const char *mode,
        magma_int_t const *nb, void *const *host_work, magma_int_t *lwork_host, void *const *device_work,
        magma_int_t *lwork_device, magma_queue_t queues[2])
{
    (magma_sgeqrf_expert_gpu_work)(*m, *n, *dA, *ldda, tau, *dT, info, constant_from_letter("mode", *mode), *nb,
            *host_work, lwork_host, *device_work, lwork_device, queues);
}

void magmaf_dgeqrf_expert_gpu_work_(magma_int_t const *m, magma_int_t const *n, double *const *dA,
        magma_int_t const *ldda, double *tau, double *const *dT, magma_int_t *info, const char *mode,
        magma_int_t const *nb, void *const *host_work, magma_int_t *lwork_host, void *const *device_work,
        magma_int_t *lwork_device, magma_queue_t queues[2])
{
    (magma_dgeqrf_expert_gpu_work)(*m, *n, *dA, *ldda, tau, *dT, info, constant_from_letter("mode", *mode), *nb,
            *host_work, lwork_host, *device_work, lwork_device, queues);
}

void magmaf_cgeqrf_expert_gpu_work_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magmaFloatComplex *tau, magmaFloatComplex *const *dT, magma_int_t *info,
        const char *mode, magma_int_t const *nb, void *const *host_work, magma_int_t *lwork_host,
        void *const *device_work, magma_int_t *lwork_device, magma_queue_t queues[2])
{
    (magma_cgeqrf_expert_gpu_work)(*m, *n, *dA, *ldda, tau, *dT, info, constant_from_letter("mode", *mode), *nb,
            *host_work, lwork_host, *device_work, lwork_device, queues);
}

void magmaf_zgeqrf_expert_gpu_work_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magmaDoubleComplex *tau, magmaDoubleComplex *const *dT, magma_int_t *info,
        const char *mode, magma_int_t const *nb, void *const *host_work, magma_int_t *lwork_host,
        void *const *device_work, magma_int_t *lwork_device, magma_queue_t queues[2])
{
    (magma_zgeqrf_expert_gpu_work)(*m, *n, *dA, *ldda, tau, *dT, info, constant_from_letter("mode", *mode), *nb,
            *host_work, lwork_host, *device_work, lwork_device, queues);
}
