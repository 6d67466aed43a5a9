/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/drivers/nonsymmetric.h"

magma_int_t magma_sgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, float *A, magma_int_t lda, float *wr,
        float *wi, float *VL, magma_int_t ldvl, float *VR, magma_int_t ldvr, float *work, magma_int_t lwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgeev"}, TYPE_S, "jobvl jobvr n A lda wr wi VL ldvl VR ldvr work lwork info");
    report_info_in(&c, 14, info);
    const dim result = api_geev(&c, 0, jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, double *A, magma_int_t lda, double *wr,
        double *wi, double *VL, magma_int_t ldvl, double *VR, magma_int_t ldvr, double *work, magma_int_t lwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgeev"}, TYPE_D, "jobvl jobvr n A lda wr wi VL ldvl VR ldvr work lwork info");
    report_info_in(&c, 14, info);
    const dim result = api_geev(&c, 0, jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaFloatComplex *A, magma_int_t lda,
        magmaFloatComplex *w, magmaFloatComplex *VL, magma_int_t ldvl, magmaFloatComplex *VR, magma_int_t ldvr,
        magmaFloatComplex *work, magma_int_t lwork, float *rwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgeev"}, TYPE_C, "jobvl jobvr n A lda w VL ldvl VR ldvr work lwork rwork info");
    report_info_in(&c, 14, info);
    const dim result = api_geev(&c, 0, jobvl, jobvr, n, A, lda, w, NULL, VL, ldvl, VR, ldvr, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaDoubleComplex *A, magma_int_t lda,
        magmaDoubleComplex *w, magmaDoubleComplex *VL, magma_int_t ldvl, magmaDoubleComplex *VR, magma_int_t ldvr,
        magmaDoubleComplex *work, magma_int_t lwork, double *rwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgeev"}, TYPE_Z, "jobvl jobvr n A lda w VL ldvl VR ldvr work lwork rwork info");
    report_info_in(&c, 14, info);
    const dim result = api_geev(&c, 0, jobvl, jobvr, n, A, lda, w, NULL, VL, ldvl, VR, ldvr, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sgeev_m(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, float *A, magma_int_t lda, float *wr,
        float *wi, float *VL, magma_int_t ldvl, float *VR, magma_int_t ldvr, float *work, magma_int_t lwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgeev_m"}, TYPE_S, "jobvl jobvr n A lda wr wi VL ldvl VR ldvr work lwork info");
    report_info_in(&c, 14, info);
    const dim result = api_geev(&c, magma_num_gpus(), jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work,
            lwork);
    return call_close(&c, result);
}

magma_int_t magma_dgeev_m(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, double *A, magma_int_t lda,
        double *wr, double *wi, double *VL, magma_int_t ldvl, double *VR, magma_int_t ldvr, double *work,
        magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgeev_m"}, TYPE_D, "jobvl jobvr n A lda wr wi VL ldvl VR ldvr work lwork info");
    report_info_in(&c, 14, info);
    const dim result = api_geev(&c, magma_num_gpus(), jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work,
            lwork);
    return call_close(&c, result);
}

magma_int_t magma_cgeev_m(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaFloatComplex *A, magma_int_t lda,
        magmaFloatComplex *w, magmaFloatComplex *VL, magma_int_t ldvl, magmaFloatComplex *VR, magma_int_t ldvr,
        magmaFloatComplex *work, magma_int_t lwork, float *rwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgeev_m"}, TYPE_C, "jobvl jobvr n A lda w VL ldvl VR ldvr work lwork rwork info");
    report_info_in(&c, 14, info);
    const dim result = api_geev(&c, magma_num_gpus(), jobvl, jobvr, n, A, lda, w, NULL, VL, ldvl, VR, ldvr, work,
            lwork);
    return call_close(&c, result);
}

magma_int_t magma_zgeev_m(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaDoubleComplex *A,
        magma_int_t lda, magmaDoubleComplex *w, magmaDoubleComplex *VL, magma_int_t ldvl, magmaDoubleComplex *VR,
        magma_int_t ldvr, magmaDoubleComplex *work, magma_int_t lwork, double *rwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgeev_m"}, TYPE_Z, "jobvl jobvr n A lda w VL ldvl VR ldvr work lwork rwork info");
    report_info_in(&c, 14, info);
    const dim result = api_geev(&c, magma_num_gpus(), jobvl, jobvr, n, A, lda, w, NULL, VL, ldvl, VR, ldvr, work,
            lwork);
    return call_close(&c, result);
}

magma_int_t gabbro_sgeev_gpu(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, const float *dA, magma_int_t ldda,
        float *dwr, float *dwi, float *dVL, magma_int_t lddvl, float *dVR, magma_int_t lddvr, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_sgeev_gpu"}, TYPE_S,
            "jobvl jobvr n @dA ldda @dwr @dwi @dVL lddvl @dVR lddvr queue");
    queue_argument(&c, queue);
    const dim result = api_geev_gpu(&c, jobvl, jobvr, n, dA, ldda, dwr, dwi, dVL, lddvl, dVR, lddvr);
    return call_close(&c, result);
}

magma_int_t gabbro_dgeev_gpu(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, const double *dA, magma_int_t ldda,
        double *dwr, double *dwi, double *dVL, magma_int_t lddvl, double *dVR, magma_int_t lddvr, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_dgeev_gpu"}, TYPE_D,
            "jobvl jobvr n @dA ldda @dwr @dwi @dVL lddvl @dVR lddvr queue");
    queue_argument(&c, queue);
    const dim result = api_geev_gpu(&c, jobvl, jobvr, n, dA, ldda, dwr, dwi, dVL, lddvl, dVR, lddvr);
    return call_close(&c, result);
}

magma_int_t gabbro_cgeev_gpu(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, const magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex *dw, magmaFloatComplex *dVL, magma_int_t lddvl, magmaFloatComplex *dVR,
        magma_int_t lddvr, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_cgeev_gpu"}, TYPE_C, "jobvl jobvr n @dA ldda @dw @dVL lddvl @dVR lddvr queue");
    queue_argument(&c, queue);
    const dim result = api_geev_gpu(&c, jobvl, jobvr, n, dA, ldda, dw, NULL, dVL, lddvl, dVR, lddvr);
    return call_close(&c, result);
}

magma_int_t gabbro_zgeev_gpu(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, const magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dw, magmaDoubleComplex *dVL, magma_int_t lddvl,
        magmaDoubleComplex *dVR, magma_int_t lddvr, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_zgeev_gpu"}, TYPE_Z, "jobvl jobvr n @dA ldda @dw @dVL lddvl @dVR lddvr queue");
    queue_argument(&c, queue);
    const dim result = api_geev_gpu(&c, jobvl, jobvr, n, dA, ldda, dw, NULL, dVL, lddvl, dVR, lddvr);
    return call_close(&c, result);
}

magma_int_t gabbro_sgees_gpu(magma_vec_t jobvs, magma_int_t n, float *dA, magma_int_t ldda, float *dwr, float *dwi,
        float *dVS, magma_int_t lddvs, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_sgees_gpu"}, TYPE_S, "jobvs n @dA ldda @dwr @dwi @dVS lddvs queue");
    queue_argument(&c, queue);
    const dim result = api_gees_gpu(&c, jobvs, n, dA, ldda, dwr, dwi, dVS, lddvs);
    return call_close(&c, result);
}

magma_int_t gabbro_dgees_gpu(magma_vec_t jobvs, magma_int_t n, double *dA, magma_int_t ldda, double *dwr,
        double *dwi, double *dVS, magma_int_t lddvs, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_dgees_gpu"}, TYPE_D, "jobvs n @dA ldda @dwr @dwi @dVS lddvs queue");
    queue_argument(&c, queue);
    const dim result = api_gees_gpu(&c, jobvs, n, dA, ldda, dwr, dwi, dVS, lddvs);
    return call_close(&c, result);
}

magma_int_t gabbro_cgees_gpu(magma_vec_t jobvs, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *dw, magmaFloatComplex *dVS, magma_int_t lddvs, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_cgees_gpu"}, TYPE_C, "jobvs n @dA ldda @dw @dVS lddvs queue");
    queue_argument(&c, queue);
    const dim result = api_gees_gpu(&c, jobvs, n, dA, ldda, dw, NULL, dVS, lddvs);
    return call_close(&c, result);
}

magma_int_t gabbro_zgees_gpu(magma_vec_t jobvs, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *dw, magmaDoubleComplex *dVS, magma_int_t lddvs, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_zgees_gpu"}, TYPE_Z, "jobvs n @dA ldda @dw @dVS lddvs queue");
    queue_argument(&c, queue);
    const dim result = api_gees_gpu(&c, jobvs, n, dA, ldda, dw, NULL, dVS, lddvs);
    return call_close(&c, result);
}

magma_int_t magma_sgehrd(magma_int_t n, magma_int_t ilo, magma_int_t ihi, float *A, magma_int_t lda, float *tau,
        float *work, magma_int_t lwork, float *dT, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgehrd"}, TYPE_S, "n ilo ihi A lda tau work lwork @dT info");
    report_info_in(&c, 10, info);
    const dim result = api_gehrd(&c, n, ilo, ihi, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dgehrd(magma_int_t n, magma_int_t ilo, magma_int_t ihi, double *A, magma_int_t lda, double *tau,
        double *work, magma_int_t lwork, double *dT, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgehrd"}, TYPE_D, "n ilo ihi A lda tau work lwork @dT info");
    report_info_in(&c, 10, info);
    const dim result = api_gehrd(&c, n, ilo, ihi, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cgehrd(magma_int_t n, magma_int_t ilo, magma_int_t ihi, magmaFloatComplex *A, magma_int_t lda,
        magmaFloatComplex *tau, magmaFloatComplex *work, magma_int_t lwork, magmaFloatComplex *dT, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgehrd"}, TYPE_C, "n ilo ihi A lda tau work lwork @dT info");
    report_info_in(&c, 10, info);
    const dim result = api_gehrd(&c, n, ilo, ihi, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zgehrd(magma_int_t n, magma_int_t ilo, magma_int_t ihi, magmaDoubleComplex *A, magma_int_t lda,
        magmaDoubleComplex *tau, magmaDoubleComplex *work, magma_int_t lwork, magmaDoubleComplex *dT,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgehrd"}, TYPE_Z, "n ilo ihi A lda tau work lwork @dT info");
    report_info_in(&c, 10, info);
    const dim result = api_gehrd(&c, n, ilo, ihi, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sgehrd2(magma_int_t n, magma_int_t ilo, magma_int_t ihi, float *A, magma_int_t lda, float *tau,
        float *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgehrd2"}, TYPE_S, "n ilo ihi A lda tau work lwork info");
    report_info_in(&c, 9, info);
    const dim result = api_gehrd(&c, n, ilo, ihi, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dgehrd2(magma_int_t n, magma_int_t ilo, magma_int_t ihi, double *A, magma_int_t lda, double *tau,
        double *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgehrd2"}, TYPE_D, "n ilo ihi A lda tau work lwork info");
    report_info_in(&c, 9, info);
    const dim result = api_gehrd(&c, n, ilo, ihi, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cgehrd2(magma_int_t n, magma_int_t ilo, magma_int_t ihi, magmaFloatComplex *A, magma_int_t lda,
        magmaFloatComplex *tau, magmaFloatComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgehrd2"}, TYPE_C, "n ilo ihi A lda tau work lwork info");
    report_info_in(&c, 9, info);
    const dim result = api_gehrd(&c, n, ilo, ihi, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zgehrd2(magma_int_t n, magma_int_t ilo, magma_int_t ihi, magmaDoubleComplex *A, magma_int_t lda,
        magmaDoubleComplex *tau, magmaDoubleComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgehrd2"}, TYPE_Z, "n ilo ihi A lda tau work lwork info");
    report_info_in(&c, 9, info);
    const dim result = api_gehrd(&c, n, ilo, ihi, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sgehrd_m(magma_int_t n, magma_int_t ilo, magma_int_t ihi, float *A, magma_int_t lda, float *tau,
        float *work, magma_int_t lwork, float *hT, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgehrd_m"}, TYPE_S, "n ilo ihi A lda tau work lwork hT info");
    report_info_in(&c, 10, info);
    const dim result = api_gehrd(&c, n, ilo, ihi, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dgehrd_m(magma_int_t n, magma_int_t ilo, magma_int_t ihi, double *A, magma_int_t lda, double *tau,
        double *work, magma_int_t lwork, double *hT, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgehrd_m"}, TYPE_D, "n ilo ihi A lda tau work lwork hT info");
    report_info_in(&c, 10, info);
    const dim result = api_gehrd(&c, n, ilo, ihi, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cgehrd_m(magma_int_t n, magma_int_t ilo, magma_int_t ihi, magmaFloatComplex *A, magma_int_t lda,
        magmaFloatComplex *tau, magmaFloatComplex *work, magma_int_t lwork, magmaFloatComplex *hT, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgehrd_m"}, TYPE_C, "n ilo ihi A lda tau work lwork hT info");
    report_info_in(&c, 10, info);
    const dim result = api_gehrd(&c, n, ilo, ihi, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zgehrd_m(magma_int_t n, magma_int_t ilo, magma_int_t ihi, magmaDoubleComplex *A, magma_int_t lda,
        magmaDoubleComplex *tau, magmaDoubleComplex *work, magma_int_t lwork, magmaDoubleComplex *hT,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgehrd_m"}, TYPE_Z, "n ilo ihi A lda tau work lwork hT info");
    report_info_in(&c, 10, info);
    const dim result = api_gehrd(&c, n, ilo, ihi, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sorghr(magma_int_t n, magma_int_t ilo, magma_int_t ihi, float *A, magma_int_t lda, float *tau,
        float *dT, magma_int_t nb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sorghr"}, TYPE_S, "n ilo ihi A lda tau @dT nb info");
    report_info_in(&c, 9, info);
    const dim result = api_unghr(&c, n, ilo, ihi, A, lda, tau);
    return call_close(&c, result);
}

magma_int_t magma_dorghr(magma_int_t n, magma_int_t ilo, magma_int_t ihi, double *A, magma_int_t lda, double *tau,
        double *dT, magma_int_t nb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dorghr"}, TYPE_D, "n ilo ihi A lda tau @dT nb info");
    report_info_in(&c, 9, info);
    const dim result = api_unghr(&c, n, ilo, ihi, A, lda, tau);
    return call_close(&c, result);
}

magma_int_t magma_cunghr(magma_int_t n, magma_int_t ilo, magma_int_t ihi, magmaFloatComplex *A, magma_int_t lda,
        magmaFloatComplex *tau, magmaFloatComplex *dT, magma_int_t nb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cunghr"}, TYPE_C, "n ilo ihi A lda tau @dT nb info");
    report_info_in(&c, 9, info);
    const dim result = api_unghr(&c, n, ilo, ihi, A, lda, tau);
    return call_close(&c, result);
}

magma_int_t magma_zunghr(magma_int_t n, magma_int_t ilo, magma_int_t ihi, magmaDoubleComplex *A, magma_int_t lda,
        magmaDoubleComplex *tau, magmaDoubleComplex *dT, magma_int_t nb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zunghr"}, TYPE_Z, "n ilo ihi A lda tau @dT nb info");
    report_info_in(&c, 9, info);
    const dim result = api_unghr(&c, n, ilo, ihi, A, lda, tau);
    return call_close(&c, result);
}

magma_int_t magma_sorghr_m(magma_int_t n, magma_int_t ilo, magma_int_t ihi, float *A, magma_int_t lda, float *tau,
        float *hT, magma_int_t nb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sorghr_m"}, TYPE_S, "n ilo ihi A lda tau hT nb info");
    report_info_in(&c, 9, info);
    const dim result = api_unghr(&c, n, ilo, ihi, A, lda, tau);
    return call_close(&c, result);
}

magma_int_t magma_dorghr_m(magma_int_t n, magma_int_t ilo, magma_int_t ihi, double *A, magma_int_t lda, double *tau,
        double *hT, magma_int_t nb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dorghr_m"}, TYPE_D, "n ilo ihi A lda tau hT nb info");
    report_info_in(&c, 9, info);
    const dim result = api_unghr(&c, n, ilo, ihi, A, lda, tau);
    return call_close(&c, result);
}

magma_int_t magma_cunghr_m(magma_int_t n, magma_int_t ilo, magma_int_t ihi, magmaFloatComplex *A, magma_int_t lda,
        magmaFloatComplex *tau, magmaFloatComplex *hT, magma_int_t nb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cunghr_m"}, TYPE_C, "n ilo ihi A lda tau hT nb info");
    report_info_in(&c, 9, info);
    const dim result = api_unghr(&c, n, ilo, ihi, A, lda, tau);
    return call_close(&c, result);
}

magma_int_t magma_zunghr_m(magma_int_t n, magma_int_t ilo, magma_int_t ihi, magmaDoubleComplex *A, magma_int_t lda,
        magmaDoubleComplex *tau, magmaDoubleComplex *hT, magma_int_t nb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zunghr_m"}, TYPE_Z, "n ilo ihi A lda tau hT nb info");
    report_info_in(&c, 9, info);
    const dim result = api_unghr(&c, n, ilo, ihi, A, lda, tau);
    return call_close(&c, result);
}

void magmaf_sgeev_(const char *jobvl, const char *jobvr, magma_int_t const *n, float *A, magma_int_t const *lda,
        float *wr, float *wi, float *VL, magma_int_t const *ldvl, float *VR, magma_int_t const *ldvr, float *work,
        magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sgeev)(constant_from_letter("vec", *jobvl), constant_from_letter("vec", *jobvr), *n, A, *lda, wr, wi, VL,
            *ldvl, VR, *ldvr, work, *lwork, info);
}

void magmaf_dgeev_(const char *jobvl, const char *jobvr, magma_int_t const *n, double *A, magma_int_t const *lda,
        double *wr, double *wi, double *VL, magma_int_t const *ldvl, double *VR, magma_int_t const *ldvr,
        double *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dgeev)(constant_from_letter("vec", *jobvl), constant_from_letter("vec", *jobvr), *n, A, *lda, wr, wi, VL,
            *ldvl, VR, *ldvr, work, *lwork, info);
}

void magmaf_cgeev_(const char *jobvl, const char *jobvr, magma_int_t const *n, magmaFloatComplex *A,
        magma_int_t const *lda, magmaFloatComplex *w, magmaFloatComplex *VL, magma_int_t const *ldvl,
        magmaFloatComplex *VR, magma_int_t const *ldvr, magmaFloatComplex *work, magma_int_t const *lwork,
        float *rwork, magma_int_t *info)
{
    (magma_cgeev)(constant_from_letter("vec", *jobvl), constant_from_letter("vec", *jobvr), *n, A, *lda, w, VL,
            *ldvl, VR, *ldvr, work, *lwork, rwork, info);
}

void magmaf_zgeev_(const char *jobvl, const char *jobvr, magma_int_t const *n, magmaDoubleComplex *A,
        magma_int_t const *lda, magmaDoubleComplex *w, magmaDoubleComplex *VL, magma_int_t const *ldvl,
        magmaDoubleComplex *VR, magma_int_t const *ldvr, magmaDoubleComplex *work, magma_int_t const *lwork,
        double *rwork, magma_int_t *info)
{
    (magma_zgeev)(constant_from_letter("vec", *jobvl), constant_from_letter("vec", *jobvr), *n, A, *lda, w, VL,
            *ldvl, VR, *ldvr, work, *lwork, rwork, info);
}

void magmaf_sgeev_m_(const char *jobvl, const char *jobvr, magma_int_t const *n, float *A, magma_int_t const *lda,
        float *wr, float *wi, float *VL, magma_int_t const *ldvl, float *VR, magma_int_t const *ldvr, float *work,
        magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sgeev_m)(constant_from_letter("vec", *jobvl), constant_from_letter("vec", *jobvr), *n, A, *lda, wr, wi,
            VL, *ldvl, VR, *ldvr, work, *lwork, info);
}

void magmaf_dgeev_m_(const char *jobvl, const char *jobvr, magma_int_t const *n, double *A, magma_int_t const *lda,
        double *wr, double *wi, double *VL, magma_int_t const *ldvl, double *VR, magma_int_t const *ldvr,
        double *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dgeev_m)(constant_from_letter("vec", *jobvl), constant_from_letter("vec", *jobvr), *n, A, *lda, wr, wi,
            VL, *ldvl, VR, *ldvr, work, *lwork, info);
}

void magmaf_cgeev_m_(const char *jobvl, const char *jobvr, magma_int_t const *n, magmaFloatComplex *A,
        magma_int_t const *lda, magmaFloatComplex *w, magmaFloatComplex *VL, magma_int_t const *ldvl,
        magmaFloatComplex *VR, magma_int_t const *ldvr, magmaFloatComplex *work, magma_int_t const *lwork,
        float *rwork, magma_int_t *info)
{
    (magma_cgeev_m)(constant_from_letter("vec", *jobvl), constant_from_letter("vec", *jobvr), *n, A, *lda, w, VL,
            *ldvl, VR, *ldvr, work, *lwork, rwork, info);
}

void magmaf_zgeev_m_(const char *jobvl, const char *jobvr, magma_int_t const *n, magmaDoubleComplex *A,
        magma_int_t const *lda, magmaDoubleComplex *w, magmaDoubleComplex *VL, magma_int_t const *ldvl,
        magmaDoubleComplex *VR, magma_int_t const *ldvr, magmaDoubleComplex *work, magma_int_t const *lwork,
        double *rwork, magma_int_t *info)
{
    (magma_zgeev_m)(constant_from_letter("vec", *jobvl), constant_from_letter("vec", *jobvr), *n, A, *lda, w, VL,
            *ldvl, VR, *ldvr, work, *lwork, rwork, info);
}

magma_int_t gabbrof_sgeev_gpu_(const char *jobvl, const char *jobvr, magma_int_t const *n, const float *const *dA,
        magma_int_t const *ldda, float *const *dwr, float *const *dwi, float *const *dVL, magma_int_t const *lddvl,
        float *const *dVR, magma_int_t const *lddvr, magma_queue_t const *queue)
{
    return (gabbro_sgeev_gpu)(constant_from_letter("vec", *jobvl), constant_from_letter("vec", *jobvr), *n, *dA,
            *ldda, *dwr, *dwi, *dVL, *lddvl, *dVR, *lddvr, *queue);
}

magma_int_t gabbrof_dgeev_gpu_(const char *jobvl, const char *jobvr, magma_int_t const *n, const double *const *dA,
        magma_int_t const *ldda, double *const *dwr, double *const *dwi, double *const *dVL,
        magma_int_t const *lddvl, double *const *dVR, magma_int_t const *lddvr, magma_queue_t const *queue)
{
    return (gabbro_dgeev_gpu)(constant_from_letter("vec", *jobvl), constant_from_letter("vec", *jobvr), *n, *dA,
            *ldda, *dwr, *dwi, *dVL, *lddvl, *dVR, *lddvr, *queue);
}

magma_int_t gabbrof_cgeev_gpu_(const char *jobvl, const char *jobvr, magma_int_t const *n,
        const magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *dw,
        magmaFloatComplex *const *dVL, magma_int_t const *lddvl, magmaFloatComplex *const *dVR,
        magma_int_t const *lddvr, magma_queue_t const *queue)
{
    return (gabbro_cgeev_gpu)(constant_from_letter("vec", *jobvl), constant_from_letter("vec", *jobvr), *n, *dA,
            *ldda, *dw, *dVL, *lddvl, *dVR, *lddvr, *queue);
}

magma_int_t gabbrof_zgeev_gpu_(const char *jobvl, const char *jobvr, magma_int_t const *n,
        const magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dw,
        magmaDoubleComplex *const *dVL, magma_int_t const *lddvl, magmaDoubleComplex *const *dVR,
        magma_int_t const *lddvr, magma_queue_t const *queue)
{
    return (gabbro_zgeev_gpu)(constant_from_letter("vec", *jobvl), constant_from_letter("vec", *jobvr), *n, *dA,
            *ldda, *dw, *dVL, *lddvl, *dVR, *lddvr, *queue);
}

magma_int_t gabbrof_sgees_gpu_(const char *jobvs, magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        float *const *dwr, float *const *dwi, float *const *dVS, magma_int_t const *lddvs, magma_queue_t const *queue)
{
    return (gabbro_sgees_gpu)(constant_from_letter("vec", *jobvs), *n, *dA, *ldda, *dwr, *dwi, *dVS, *lddvs, *queue);
}

magma_int_t gabbrof_dgees_gpu_(const char *jobvs, magma_int_t const *n, double *const *dA, magma_int_t const *ldda,
        double *const *dwr, double *const *dwi, double *const *dVS, magma_int_t const *lddvs,
        magma_queue_t const *queue)
{
    return (gabbro_dgees_gpu)(constant_from_letter("vec", *jobvs), *n, *dA, *ldda, *dwr, *dwi, *dVS, *lddvs, *queue);
}

magma_int_t gabbrof_cgees_gpu_(const char *jobvs, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magmaFloatComplex *const *dw, magmaFloatComplex *const *dVS,
        magma_int_t const *lddvs, magma_queue_t const *queue)
{
    return (gabbro_cgees_gpu)(constant_from_letter("vec", *jobvs), *n, *dA, *ldda, *dw, *dVS, *lddvs, *queue);
}

magma_int_t gabbrof_zgees_gpu_(const char *jobvs, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magmaDoubleComplex *const *dw, magmaDoubleComplex *const *dVS,
        magma_int_t const *lddvs, magma_queue_t const *queue)
{
    return (gabbro_zgees_gpu)(constant_from_letter("vec", *jobvs), *n, *dA, *ldda, *dw, *dVS, *lddvs, *queue);
}

void magmaf_sgehrd_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, float *A,
        magma_int_t const *lda, float *tau, float *work, magma_int_t const *lwork, float *const *dT,
        magma_int_t *info)
{
    (magma_sgehrd)(*n, *ilo, *ihi, A, *lda, tau, work, *lwork, *dT, info);
}

void magmaf_dgehrd_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, double *A,
        magma_int_t const *lda, double *tau, double *work, magma_int_t const *lwork, double *const *dT,
        magma_int_t *info)
{
    (magma_dgehrd)(*n, *ilo, *ihi, A, *lda, tau, work, *lwork, *dT, info);
}

void magmaf_cgehrd_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, magmaFloatComplex *A,
        magma_int_t const *lda, magmaFloatComplex *tau, magmaFloatComplex *work, magma_int_t const *lwork,
        magmaFloatComplex *const *dT, magma_int_t *info)
{
    (magma_cgehrd)(*n, *ilo, *ihi, A, *lda, tau, work, *lwork, *dT, info);
}

void magmaf_zgehrd_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, magmaDoubleComplex *A,
        magma_int_t const *lda, magmaDoubleComplex *tau, magmaDoubleComplex *work, magma_int_t const *lwork,
        magmaDoubleComplex *const *dT, magma_int_t *info)
{
    (magma_zgehrd)(*n, *ilo, *ihi, A, *lda, tau, work, *lwork, *dT, info);
}

void magmaf_sgehrd2_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, float *A,
        magma_int_t const *lda, float *tau, float *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sgehrd2)(*n, *ilo, *ihi, A, *lda, tau, work, *lwork, info);
}

void magmaf_dgehrd2_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, double *A,
        magma_int_t const *lda, double *tau, double *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dgehrd2)(*n, *ilo, *ihi, A, *lda, tau, work, *lwork, info);
}

void magmaf_cgehrd2_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, magmaFloatComplex *A,
        magma_int_t const *lda, magmaFloatComplex *tau, magmaFloatComplex *work, magma_int_t const *lwork,
        magma_int_t *info)
{
    (magma_cgehrd2)(*n, *ilo, *ihi, A, *lda, tau, work, *lwork, info);
}

void magmaf_zgehrd2_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, magmaDoubleComplex *A,
        magma_int_t const *lda, magmaDoubleComplex *tau, magmaDoubleComplex *work, magma_int_t const *lwork,
        magma_int_t *info)
{
    (magma_zgehrd2)(*n, *ilo, *ihi, A, *lda, tau, work, *lwork, info);
}

void magmaf_sgehrd_m_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, float *A,
        magma_int_t const *lda, float *tau, float *work, magma_int_t const *lwork, float *hT, magma_int_t *info)
{
    (magma_sgehrd_m)(*n, *ilo, *ihi, A, *lda, tau, work, *lwork, hT, info);
}

void magmaf_dgehrd_m_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, double *A,
        magma_int_t const *lda, double *tau, double *work, magma_int_t const *lwork, double *hT, magma_int_t *info)
{
    (magma_dgehrd_m)(*n, *ilo, *ihi, A, *lda, tau, work, *lwork, hT, info);
}

void magmaf_cgehrd_m_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, magmaFloatComplex *A,
        magma_int_t const *lda, magmaFloatComplex *tau, magmaFloatComplex *work, magma_int_t const *lwork,
        magmaFloatComplex *hT, magma_int_t *info)
{
    (magma_cgehrd_m)(*n, *ilo, *ihi, A, *lda, tau, work, *lwork, hT, info);
}

void magmaf_zgehrd_m_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, magmaDoubleComplex *A,
        magma_int_t const *lda, magmaDoubleComplex *tau, magmaDoubleComplex *work, magma_int_t const *lwork,
        magmaDoubleComplex *hT, magma_int_t *info)
{
    (magma_zgehrd_m)(*n, *ilo, *ihi, A, *lda, tau, work, *lwork, hT, info);
}

void magmaf_sorghr_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, float *A,
        magma_int_t const *lda, float *tau, float *const *dT, magma_int_t const *nb, magma_int_t *info)
{
    (magma_sorghr)(*n, *ilo, *ihi, A, *lda, tau, *dT, *nb, info);
}

void magmaf_dorghr_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, double *A,
        magma_int_t const *lda, double *tau, double *const *dT, magma_int_t const *nb, magma_int_t *info)
{
    (magma_dorghr)(*n, *ilo, *ihi, A, *lda, tau, *dT, *nb, info);
}

void magmaf_cunghr_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, magmaFloatComplex *A,
        magma_int_t const *lda, magmaFloatComplex *tau, magmaFloatComplex *const *dT, magma_int_t const *nb,
        magma_int_t *info)
{
    (magma_cunghr)(*n, *ilo, *ihi, A, *lda, tau, *dT, *nb, info);
}

void magmaf_zunghr_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, magmaDoubleComplex *A,
        magma_int_t const *lda, magmaDoubleComplex *tau, magmaDoubleComplex *const *dT, magma_int_t const *nb,
        magma_int_t *info)
{
    (magma_zunghr)(*n, *ilo, *ihi, A, *lda, tau, *dT, *nb, info);
}

void magmaf_sorghr_m_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, float *A,
        magma_int_t const *lda, float *tau, float *hT, magma_int_t const *nb, magma_int_t *info)
{
    (magma_sorghr_m)(*n, *ilo, *ihi, A, *lda, tau, hT, *nb, info);
}

void magmaf_dorghr_m_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, double *A,
        magma_int_t const *lda, double *tau, double *hT, magma_int_t const *nb, magma_int_t *info)
{
    (magma_dorghr_m)(*n, *ilo, *ihi, A, *lda, tau, hT, *nb, info);
}

void magmaf_cunghr_m_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, magmaFloatComplex *A,
        magma_int_t const *lda, magmaFloatComplex *tau, magmaFloatComplex *hT, magma_int_t const *nb,
        magma_int_t *info)
{
    (magma_cunghr_m)(*n, *ilo, *ihi, A, *lda, tau, hT, *nb, info);
}

void magmaf_zunghr_m_(magma_int_t const *n, magma_int_t const *ilo, magma_int_t const *ihi, magmaDoubleComplex *A,
        magma_int_t const *lda, magmaDoubleComplex *tau, magmaDoubleComplex *hT, magma_int_t const *nb,
        magma_int_t *info)
{
    (magma_zunghr_m)(*n, *ilo, *ihi, A, *lda, tau, hT, *nb, info);
}
