/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/drivers/jacobi.h"

magma_int_t magma_sgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n, float **dA_array,
        magma_int_t ldda, float **dS_array, float **dU_array, magma_int_t lddu, float **dV_array, magma_int_t lddv,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgesvj_batched"}, TYPE_S,
            "jobu jobv m n @dA_array ldda @dS_array @dU_array lddu @dV_array lddv @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(m, 3), SAME(n, 4), LISTED(dA_array, 5), SAME(ldda, 6),
            LISTED(dS_array, 7), LISTED(dU_array, 8), SAME(lddu, 9), LISTED(dV_array, 10), SAME(lddv, 11),
            ARRAY(info_array, 12), INTEGER(batchCount, 13), PLAIN_JACOBI);
    return call_close(&c, result);
}

magma_int_t magma_dgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n, double **dA_array,
        magma_int_t ldda, double **dS_array, double **dU_array, magma_int_t lddu, double **dV_array,
        magma_int_t lddv, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgesvj_batched"}, TYPE_D,
            "jobu jobv m n @dA_array ldda @dS_array @dU_array lddu @dV_array lddv @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(m, 3), SAME(n, 4), LISTED(dA_array, 5), SAME(ldda, 6),
            LISTED(dS_array, 7), LISTED(dU_array, 8), SAME(lddu, 9), LISTED(dV_array, 10), SAME(lddv, 11),
            ARRAY(info_array, 12), INTEGER(batchCount, 13), PLAIN_JACOBI);
    return call_close(&c, result);
}

magma_int_t magma_cgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
        magmaFloatComplex **dA_array, magma_int_t ldda, float **dS_array, magmaFloatComplex **dU_array,
        magma_int_t lddu, magmaFloatComplex **dV_array, magma_int_t lddv, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgesvj_batched"}, TYPE_C,
            "jobu jobv m n @dA_array ldda @dS_array @dU_array lddu @dV_array lddv @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(m, 3), SAME(n, 4), LISTED(dA_array, 5), SAME(ldda, 6),
            LISTED(dS_array, 7), LISTED(dU_array, 8), SAME(lddu, 9), LISTED(dV_array, 10), SAME(lddv, 11),
            ARRAY(info_array, 12), INTEGER(batchCount, 13), PLAIN_JACOBI);
    return call_close(&c, result);
}

magma_int_t magma_zgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
        magmaDoubleComplex **dA_array, magma_int_t ldda, double **dS_array, magmaDoubleComplex **dU_array,
        magma_int_t lddu, magmaDoubleComplex **dV_array, magma_int_t lddv, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgesvj_batched"}, TYPE_Z,
            "jobu jobv m n @dA_array ldda @dS_array @dU_array lddu @dV_array lddv @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(m, 3), SAME(n, 4), LISTED(dA_array, 5), SAME(ldda, 6),
            LISTED(dS_array, 7), LISTED(dU_array, 8), SAME(lddu, 9), LISTED(dV_array, 10), SAME(lddv, 11),
            ARRAY(info_array, 12), INTEGER(batchCount, 13), PLAIN_JACOBI);
    return call_close(&c, result);
}

magma_int_t magma_sgesvj_batched_strided(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg, magma_int_t norg,
        float *dA, magma_int_t ldda, magma_int_t strideA, float *dS, magma_int_t strideS, float *dU,
        magma_int_t lddu, magma_int_t strideU, float *dV, magma_int_t lddv, magma_int_t strideV,
        magma_int_t *dinfo_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgesvj_batched_strided"}, TYPE_S,
            "jobu jobv morg norg @dA ldda strideA @dS strideS @dU lddu strideU @dV lddv strideV @dinfo_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), STRIDED(dA, 5, strideA, 7),
            SAME(ldda, 6), STRIDED(dS, 8, strideS, 9), STRIDED(dU, 10, strideU, 12), SAME(lddu, 11),
            STRIDED(dV, 13, strideV, 15), SAME(lddv, 14), ARRAY(dinfo_array, 16), INTEGER(batchCount, 17),
            PLAIN_JACOBI);
    return call_close(&c, result);
}

magma_int_t magma_dgesvj_batched_strided(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg, magma_int_t norg,
        double *dA, magma_int_t ldda, magma_int_t strideA, double *dS, magma_int_t strideS, double *dU,
        magma_int_t lddu, magma_int_t strideU, double *dV, magma_int_t lddv, magma_int_t strideV,
        magma_int_t *dinfo_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgesvj_batched_strided"}, TYPE_D,
            "jobu jobv morg norg @dA ldda strideA @dS strideS @dU lddu strideU @dV lddv strideV @dinfo_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), STRIDED(dA, 5, strideA, 7),
            SAME(ldda, 6), STRIDED(dS, 8, strideS, 9), STRIDED(dU, 10, strideU, 12), SAME(lddu, 11),
            STRIDED(dV, 13, strideV, 15), SAME(lddv, 14), ARRAY(dinfo_array, 16), INTEGER(batchCount, 17),
            PLAIN_JACOBI);
    return call_close(&c, result);
}

magma_int_t magma_cgesvj_batched_strided(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg, magma_int_t norg,
        magmaFloatComplex *dA, magma_int_t ldda, magma_int_t strideA, float *dS, magma_int_t strideS,
        magmaFloatComplex *dU, magma_int_t lddu, magma_int_t strideU, magmaFloatComplex *dV, magma_int_t lddv,
        magma_int_t strideV, magma_int_t *dinfo_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgesvj_batched_strided"}, TYPE_C,
            "jobu jobv morg norg @dA ldda strideA @dS strideS @dU lddu strideU @dV lddv strideV @dinfo_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), STRIDED(dA, 5, strideA, 7),
            SAME(ldda, 6), STRIDED(dS, 8, strideS, 9), STRIDED(dU, 10, strideU, 12), SAME(lddu, 11),
            STRIDED(dV, 13, strideV, 15), SAME(lddv, 14), ARRAY(dinfo_array, 16), INTEGER(batchCount, 17),
            PLAIN_JACOBI);
    return call_close(&c, result);
}

magma_int_t magma_zgesvj_batched_strided(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg, magma_int_t norg,
        magmaDoubleComplex *dA, magma_int_t ldda, magma_int_t strideA, double *dS, magma_int_t strideS,
        magmaDoubleComplex *dU, magma_int_t lddu, magma_int_t strideU, magmaDoubleComplex *dV, magma_int_t lddv,
        magma_int_t strideV, magma_int_t *dinfo_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgesvj_batched_strided"}, TYPE_Z,
            "jobu jobv morg norg @dA ldda strideA @dS strideS @dU lddu strideU @dV lddv strideV @dinfo_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), STRIDED(dA, 5, strideA, 7),
            SAME(ldda, 6), STRIDED(dS, 8, strideS, 9), STRIDED(dU, 10, strideU, 12), SAME(lddu, 11),
            STRIDED(dV, 13, strideV, 15), SAME(lddv, 14), ARRAY(dinfo_array, 16), INTEGER(batchCount, 17),
            PLAIN_JACOBI);
    return call_close(&c, result);
}

magma_int_t magma_sgesvj_expert_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg, magma_int_t norg,
        float **dA_array, magma_int_t ldda, float **dS_array, float **dU_array, magma_int_t lddu, float **dV_array,
        magma_int_t lddv, magma_int_t *info_array, void *device_work, int64_t *device_lwork, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgesvj_expert_batched"}, TYPE_S,
            "jobu jobv morg norg @dA_array ldda @dS_array @dU_array lddu @dV_array lddv @info_array @device_work device_lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), LISTED(dA_array, 5),
            SAME(ldda, 6), LISTED(dS_array, 7), LISTED(dU_array, 8), SAME(lddu, 9), LISTED(dV_array, 10),
            SAME(lddv, 11), ARRAY(info_array, 12), INTEGER(batchCount, 15), JACOBI_WITH_WORK(device_lwork, 14));
    return call_close(&c, result);
}

magma_int_t magma_dgesvj_expert_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg, magma_int_t norg,
        double **dA_array, magma_int_t ldda, double **dS_array, double **dU_array, magma_int_t lddu,
        double **dV_array, magma_int_t lddv, magma_int_t *info_array, void *device_work, int64_t *device_lwork,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgesvj_expert_batched"}, TYPE_D,
            "jobu jobv morg norg @dA_array ldda @dS_array @dU_array lddu @dV_array lddv @info_array @device_work device_lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), LISTED(dA_array, 5),
            SAME(ldda, 6), LISTED(dS_array, 7), LISTED(dU_array, 8), SAME(lddu, 9), LISTED(dV_array, 10),
            SAME(lddv, 11), ARRAY(info_array, 12), INTEGER(batchCount, 15), JACOBI_WITH_WORK(device_lwork, 14));
    return call_close(&c, result);
}

magma_int_t magma_cgesvj_expert_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg, magma_int_t norg,
        magmaFloatComplex **dA_array, magma_int_t ldda, float **dS_array, magmaFloatComplex **dU_array,
        magma_int_t lddu, magmaFloatComplex **dV_array, magma_int_t lddv, magma_int_t *info_array, void *device_work,
        int64_t *device_lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgesvj_expert_batched"}, TYPE_C,
            "jobu jobv morg norg @dA_array ldda @dS_array @dU_array lddu @dV_array lddv @info_array @device_work device_lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), LISTED(dA_array, 5),
            SAME(ldda, 6), LISTED(dS_array, 7), LISTED(dU_array, 8), SAME(lddu, 9), LISTED(dV_array, 10),
            SAME(lddv, 11), ARRAY(info_array, 12), INTEGER(batchCount, 15), JACOBI_WITH_WORK(device_lwork, 14));
    return call_close(&c, result);
}

magma_int_t magma_zgesvj_expert_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg, magma_int_t norg,
        magmaDoubleComplex **dA_array, magma_int_t ldda, double **dS_array, magmaDoubleComplex **dU_array,
        magma_int_t lddu, magmaDoubleComplex **dV_array, magma_int_t lddv, magma_int_t *info_array,
        void *device_work, int64_t *device_lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgesvj_expert_batched"}, TYPE_Z,
            "jobu jobv morg norg @dA_array ldda @dS_array @dU_array lddu @dV_array lddv @info_array @device_work device_lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), LISTED(dA_array, 5),
            SAME(ldda, 6), LISTED(dS_array, 7), LISTED(dU_array, 8), SAME(lddu, 9), LISTED(dV_array, 10),
            SAME(lddv, 11), ARRAY(info_array, 12), INTEGER(batchCount, 15), JACOBI_WITH_WORK(device_lwork, 14));
    return call_close(&c, result);
}

magma_int_t magma_sgesvj_expert_batched_strided(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg,
        magma_int_t norg, float *dA, magma_int_t ldda, magma_int_t strideA, float *dS, magma_int_t strideS,
        float *dU, magma_int_t lddu, magma_int_t strideU, float *dV, magma_int_t lddv, magma_int_t strideV,
        magma_int_t *dinfo_array, void *device_work, int64_t *device_lwork, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgesvj_expert_batched_strided"}, TYPE_S,
            "jobu jobv morg norg @dA ldda strideA @dS strideS @dU lddu strideU @dV lddv strideV @dinfo_array @device_work device_lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), STRIDED(dA, 5, strideA, 7),
            SAME(ldda, 6), STRIDED(dS, 8, strideS, 9), STRIDED(dU, 10, strideU, 12), SAME(lddu, 11),
            STRIDED(dV, 13, strideV, 15), SAME(lddv, 14), ARRAY(dinfo_array, 16), INTEGER(batchCount, 19),
            JACOBI_WITH_WORK(device_lwork, 18));
    return call_close(&c, result);
}

magma_int_t magma_dgesvj_expert_batched_strided(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg,
        magma_int_t norg, double *dA, magma_int_t ldda, magma_int_t strideA, double *dS, magma_int_t strideS,
        double *dU, magma_int_t lddu, magma_int_t strideU, double *dV, magma_int_t lddv, magma_int_t strideV,
        magma_int_t *dinfo_array, void *device_work, int64_t *device_lwork, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgesvj_expert_batched_strided"}, TYPE_D,
            "jobu jobv morg norg @dA ldda strideA @dS strideS @dU lddu strideU @dV lddv strideV @dinfo_array @device_work device_lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), STRIDED(dA, 5, strideA, 7),
            SAME(ldda, 6), STRIDED(dS, 8, strideS, 9), STRIDED(dU, 10, strideU, 12), SAME(lddu, 11),
            STRIDED(dV, 13, strideV, 15), SAME(lddv, 14), ARRAY(dinfo_array, 16), INTEGER(batchCount, 19),
            JACOBI_WITH_WORK(device_lwork, 18));
    return call_close(&c, result);
}

magma_int_t magma_cgesvj_expert_batched_strided(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg,
        magma_int_t norg, magmaFloatComplex *dA, magma_int_t ldda, magma_int_t strideA, float *dS,
        magma_int_t strideS, magmaFloatComplex *dU, magma_int_t lddu, magma_int_t strideU, magmaFloatComplex *dV,
        magma_int_t lddv, magma_int_t strideV, magma_int_t *dinfo_array, void *device_work, int64_t *device_lwork,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgesvj_expert_batched_strided"}, TYPE_C,
            "jobu jobv morg norg @dA ldda strideA @dS strideS @dU lddu strideU @dV lddv strideV @dinfo_array @device_work device_lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), STRIDED(dA, 5, strideA, 7),
            SAME(ldda, 6), STRIDED(dS, 8, strideS, 9), STRIDED(dU, 10, strideU, 12), SAME(lddu, 11),
            STRIDED(dV, 13, strideV, 15), SAME(lddv, 14), ARRAY(dinfo_array, 16), INTEGER(batchCount, 19),
            JACOBI_WITH_WORK(device_lwork, 18));
    return call_close(&c, result);
}

magma_int_t magma_zgesvj_expert_batched_strided(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg,
        magma_int_t norg, magmaDoubleComplex *dA, magma_int_t ldda, magma_int_t strideA, double *dS,
        magma_int_t strideS, magmaDoubleComplex *dU, magma_int_t lddu, magma_int_t strideU, magmaDoubleComplex *dV,
        magma_int_t lddv, magma_int_t strideV, magma_int_t *dinfo_array, void *device_work, int64_t *device_lwork,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgesvj_expert_batched_strided"}, TYPE_Z,
            "jobu jobv morg norg @dA ldda strideA @dS strideS @dU lddu strideU @dV lddv strideV @dinfo_array @device_work device_lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), STRIDED(dA, 5, strideA, 7),
            SAME(ldda, 6), STRIDED(dS, 8, strideS, 9), STRIDED(dU, 10, strideU, 12), SAME(lddu, 11),
            STRIDED(dV, 13, strideV, 15), SAME(lddv, 14), ARRAY(dinfo_array, 16), INTEGER(batchCount, 19),
            JACOBI_WITH_WORK(device_lwork, 18));
    return call_close(&c, result);
}

magma_int_t magma_sgesvj_qr_expert_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg, magma_int_t norg,
        float **dA_array, magma_int_t ldda, float **dS_array, float **dU_array, magma_int_t lddu, float **dV_array,
        magma_int_t lddv, magma_int_t *info_array, void *device_work, int64_t *device_lwork, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgesvj_qr_expert_batched"}, TYPE_S,
            "jobu jobv morg norg @dA_array ldda @dS_array @dU_array lddu @dV_array lddv @info_array @device_work device_lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), LISTED(dA_array, 5),
            SAME(ldda, 6), LISTED(dS_array, 7), LISTED(dU_array, 8), SAME(lddu, 9), LISTED(dV_array, 10),
            SAME(lddv, 11), ARRAY(info_array, 12), INTEGER(batchCount, 15), JACOBI_WITH_WORK(device_lwork, 14));
    return call_close(&c, result);
}

magma_int_t magma_dgesvj_qr_expert_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg, magma_int_t norg,
        double **dA_array, magma_int_t ldda, double **dS_array, double **dU_array, magma_int_t lddu,
        double **dV_array, magma_int_t lddv, magma_int_t *info_array, void *device_work, int64_t *device_lwork,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgesvj_qr_expert_batched"}, TYPE_D,
            "jobu jobv morg norg @dA_array ldda @dS_array @dU_array lddu @dV_array lddv @info_array @device_work device_lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), LISTED(dA_array, 5),
            SAME(ldda, 6), LISTED(dS_array, 7), LISTED(dU_array, 8), SAME(lddu, 9), LISTED(dV_array, 10),
            SAME(lddv, 11), ARRAY(info_array, 12), INTEGER(batchCount, 15), JACOBI_WITH_WORK(device_lwork, 14));
    return call_close(&c, result);
}

magma_int_t magma_cgesvj_qr_expert_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg, magma_int_t norg,
        magmaFloatComplex **dA_array, magma_int_t ldda, float **dS_array, magmaFloatComplex **dU_array,
        magma_int_t lddu, magmaFloatComplex **dV_array, magma_int_t lddv, magma_int_t *info_array, void *device_work,
        int64_t *device_lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgesvj_qr_expert_batched"}, TYPE_C,
            "jobu jobv morg norg @dA_array ldda @dS_array @dU_array lddu @dV_array lddv @info_array @device_work device_lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), LISTED(dA_array, 5),
            SAME(ldda, 6), LISTED(dS_array, 7), LISTED(dU_array, 8), SAME(lddu, 9), LISTED(dV_array, 10),
            SAME(lddv, 11), ARRAY(info_array, 12), INTEGER(batchCount, 15), JACOBI_WITH_WORK(device_lwork, 14));
    return call_close(&c, result);
}

magma_int_t magma_zgesvj_qr_expert_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg, magma_int_t norg,
        magmaDoubleComplex **dA_array, magma_int_t ldda, double **dS_array, magmaDoubleComplex **dU_array,
        magma_int_t lddu, magmaDoubleComplex **dV_array, magma_int_t lddv, magma_int_t *info_array,
        void *device_work, int64_t *device_lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgesvj_qr_expert_batched"}, TYPE_Z,
            "jobu jobv morg norg @dA_array ldda @dS_array @dU_array lddu @dV_array lddv @info_array @device_work device_lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), LISTED(dA_array, 5),
            SAME(ldda, 6), LISTED(dS_array, 7), LISTED(dU_array, 8), SAME(lddu, 9), LISTED(dV_array, 10),
            SAME(lddv, 11), ARRAY(info_array, 12), INTEGER(batchCount, 15), JACOBI_WITH_WORK(device_lwork, 14));
    return call_close(&c, result);
}

magma_int_t magma_sgesvj_blocked_expert_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg,
        magma_int_t norg, float **dA_array, magma_int_t ldda, float **dS_array, float **dU_array, magma_int_t lddu,
        float **dV_array, magma_int_t lddv, magma_int_t *info_array, magma_int_t nb, magma_int_t max_sweeps,
        magma_int_t heevj_max_sweeps, float heevj_tol, float heevj_tol_min, float heevj_tol_scal, void *device_work,
        int64_t *device_lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgesvj_blocked_expert_batched"}, TYPE_S,
            "jobu jobv morg norg @dA_array ldda @dS_array @dU_array lddu @dV_array lddv @info_array nb max_sweeps heevj_max_sweeps heevj_tol heevj_tol_min heevj_tol_scal @device_work device_lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), LISTED(dA_array, 5),
            SAME(ldda, 6), LISTED(dS_array, 7), LISTED(dU_array, 8), SAME(lddu, 9), LISTED(dV_array, 10),
            SAME(lddv, 11), ARRAY(info_array, 12), INTEGER(batchCount, 21),
            BLOCKED_JACOBI(nb, 13, max_sweeps, 14, heevj_max_sweeps, 15, heevj_tol, 16, heevj_tol_min, 17, heevj_tol_scal, 18, device_lwork, 20));
    return call_close(&c, result);
}

magma_int_t magma_dgesvj_blocked_expert_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg,
        magma_int_t norg, double **dA_array, magma_int_t ldda, double **dS_array, double **dU_array,
        magma_int_t lddu, double **dV_array, magma_int_t lddv, magma_int_t *info_array, magma_int_t nb,
        magma_int_t max_sweeps, magma_int_t heevj_max_sweeps, double heevj_tol, double heevj_tol_min,
        double heevj_tol_scal, void *device_work, int64_t *device_lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgesvj_blocked_expert_batched"}, TYPE_D,
            "jobu jobv morg norg @dA_array ldda @dS_array @dU_array lddu @dV_array lddv @info_array nb max_sweeps heevj_max_sweeps heevj_tol heevj_tol_min heevj_tol_scal @device_work device_lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), LISTED(dA_array, 5),
            SAME(ldda, 6), LISTED(dS_array, 7), LISTED(dU_array, 8), SAME(lddu, 9), LISTED(dV_array, 10),
            SAME(lddv, 11), ARRAY(info_array, 12), INTEGER(batchCount, 21),
            BLOCKED_JACOBI(nb, 13, max_sweeps, 14, heevj_max_sweeps, 15, heevj_tol, 16, heevj_tol_min, 17, heevj_tol_scal, 18, device_lwork, 20));
    return call_close(&c, result);
}

magma_int_t magma_cgesvj_blocked_expert_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg,
        magma_int_t norg, magmaFloatComplex **dA_array, magma_int_t ldda, float **dS_array,
        magmaFloatComplex **dU_array, magma_int_t lddu, magmaFloatComplex **dV_array, magma_int_t lddv,
        magma_int_t *info_array, magma_int_t nb, magma_int_t max_sweeps, magma_int_t heevj_max_sweeps,
        float heevj_tol, float heevj_tol_min, float heevj_tol_scal, void *device_work, int64_t *device_lwork,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgesvj_blocked_expert_batched"}, TYPE_C,
            "jobu jobv morg norg @dA_array ldda @dS_array @dU_array lddu @dV_array lddv @info_array nb max_sweeps heevj_max_sweeps heevj_tol heevj_tol_min heevj_tol_scal @device_work device_lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), LISTED(dA_array, 5),
            SAME(ldda, 6), LISTED(dS_array, 7), LISTED(dU_array, 8), SAME(lddu, 9), LISTED(dV_array, 10),
            SAME(lddv, 11), ARRAY(info_array, 12), INTEGER(batchCount, 21),
            BLOCKED_JACOBI(nb, 13, max_sweeps, 14, heevj_max_sweeps, 15, heevj_tol, 16, heevj_tol_min, 17, heevj_tol_scal, 18, device_lwork, 20));
    return call_close(&c, result);
}

magma_int_t magma_zgesvj_blocked_expert_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t morg,
        magma_int_t norg, magmaDoubleComplex **dA_array, magma_int_t ldda, double **dS_array,
        magmaDoubleComplex **dU_array, magma_int_t lddu, magmaDoubleComplex **dV_array, magma_int_t lddv,
        magma_int_t *info_array, magma_int_t nb, magma_int_t max_sweeps, magma_int_t heevj_max_sweeps,
        double heevj_tol, double heevj_tol_min, double heevj_tol_scal, void *device_work, int64_t *device_lwork,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgesvj_blocked_expert_batched"}, TYPE_Z,
            "jobu jobv morg norg @dA_array ldda @dS_array @dU_array lddu @dV_array lddv @info_array nb max_sweeps heevj_max_sweeps heevj_tol heevj_tol_min heevj_tol_scal @device_work device_lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesvj_batched(&c, jobu, jobv, SAME(morg, 3), SAME(norg, 4), LISTED(dA_array, 5),
            SAME(ldda, 6), LISTED(dS_array, 7), LISTED(dU_array, 8), SAME(lddu, 9), LISTED(dV_array, 10),
            SAME(lddv, 11), ARRAY(info_array, 12), INTEGER(batchCount, 21),
            BLOCKED_JACOBI(nb, 13, max_sweeps, 14, heevj_max_sweeps, 15, heevj_tol, 16, heevj_tol_min, 17, heevj_tol_scal, 18, device_lwork, 20));
    return call_close(&c, result);
}

magma_int_t magmaf_sgesvj_batched_(const char *jobu, const char *jobv, magma_int_t const *m, magma_int_t const *n,
        float **const *dA_array, magma_int_t const *ldda, float **const *dS_array, float **const *dU_array,
        magma_int_t const *lddu, float **const *dV_array, magma_int_t const *lddv, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgesvj_batched)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobv), *m, *n,
            *dA_array, *ldda, *dS_array, *dU_array, *lddu, *dV_array, *lddv, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_dgesvj_batched_(const char *jobu, const char *jobv, magma_int_t const *m, magma_int_t const *n,
        double **const *dA_array, magma_int_t const *ldda, double **const *dS_array, double **const *dU_array,
        magma_int_t const *lddu, double **const *dV_array, magma_int_t const *lddv, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgesvj_batched)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobv), *m, *n,
            *dA_array, *ldda, *dS_array, *dU_array, *lddu, *dV_array, *lddv, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_cgesvj_batched_(const char *jobu, const char *jobv, magma_int_t const *m, magma_int_t const *n,
        magmaFloatComplex **const *dA_array, magma_int_t const *ldda, float **const *dS_array,
        magmaFloatComplex **const *dU_array, magma_int_t const *lddu, magmaFloatComplex **const *dV_array,
        magma_int_t const *lddv, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_cgesvj_batched)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobv), *m, *n,
            *dA_array, *ldda, *dS_array, *dU_array, *lddu, *dV_array, *lddv, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_zgesvj_batched_(const char *jobu, const char *jobv, magma_int_t const *m, magma_int_t const *n,
        magmaDoubleComplex **const *dA_array, magma_int_t const *ldda, double **const *dS_array,
        magmaDoubleComplex **const *dU_array, magma_int_t const *lddu, magmaDoubleComplex **const *dV_array,
        magma_int_t const *lddv, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_zgesvj_batched)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobv), *m, *n,
            *dA_array, *ldda, *dS_array, *dU_array, *lddu, *dV_array, *lddv, *info_array, *batchCount, *queue);
}

void magmaf_sgesvj_batched_strided_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, float *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        float *const *dS, magma_int_t const *strideS, float *const *dU, magma_int_t const *lddu,
        magma_int_t const *strideU, float *const *dV, magma_int_t const *lddv, magma_int_t const *strideV,
        magma_int_t *const *dinfo_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magma_sgesvj_batched_strided)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobv), *morg,
            *norg, *dA, *ldda, *strideA, *dS, *strideS, *dU, *lddu, *strideU, *dV, *lddv, *strideV, *dinfo_array,
            *batchCount, *queue);
}

void magmaf_dgesvj_batched_strided_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, double *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        double *const *dS, magma_int_t const *strideS, double *const *dU, magma_int_t const *lddu,
        magma_int_t const *strideU, double *const *dV, magma_int_t const *lddv, magma_int_t const *strideV,
        magma_int_t *const *dinfo_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magma_dgesvj_batched_strided)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobv), *morg,
            *norg, *dA, *ldda, *strideA, *dS, *strideS, *dU, *lddu, *strideU, *dV, *lddv, *strideV, *dinfo_array,
            *batchCount, *queue);
}

void magmaf_cgesvj_batched_strided_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        float *const *dS, magma_int_t const *strideS, magmaFloatComplex *const *dU, magma_int_t const *lddu,
        magma_int_t const *strideU, magmaFloatComplex *const *dV, magma_int_t const *lddv,
        magma_int_t const *strideV, magma_int_t *const *dinfo_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magma_cgesvj_batched_strided)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobv), *morg,
            *norg, *dA, *ldda, *strideA, *dS, *strideS, *dU, *lddu, *strideU, *dV, *lddv, *strideV, *dinfo_array,
            *batchCount, *queue);
}

void magmaf_zgesvj_batched_strided_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        double *const *dS, magma_int_t const *strideS, magmaDoubleComplex *const *dU, magma_int_t const *lddu,
        magma_int_t const *strideU, magmaDoubleComplex *const *dV, magma_int_t const *lddv,
        magma_int_t const *strideV, magma_int_t *const *dinfo_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magma_zgesvj_batched_strided)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobv), *morg,
            *norg, *dA, *ldda, *strideA, *dS, *strideS, *dU, *lddu, *strideU, *dV, *lddv, *strideV, *dinfo_array,
            *batchCount, *queue);
}

magma_int_t magmaf_sgesvj_expert_batched_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, float **const *dA_array, magma_int_t const *ldda, float **const *dS_array,
        float **const *dU_array, magma_int_t const *lddu, float **const *dV_array, magma_int_t const *lddv,
        magma_int_t *const *info_array, void *const *device_work, int64_t *device_lwork,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgesvj_expert_batched)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobv),
            *morg, *norg, *dA_array, *ldda, *dS_array, *dU_array, *lddu, *dV_array, *lddv, *info_array,
            *device_work, device_lwork, *batchCount, *queue);
}

magma_int_t magmaf_dgesvj_expert_batched_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, double **const *dA_array, magma_int_t const *ldda, double **const *dS_array,
        double **const *dU_array, magma_int_t const *lddu, double **const *dV_array, magma_int_t const *lddv,
        magma_int_t *const *info_array, void *const *device_work, int64_t *device_lwork,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgesvj_expert_batched)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobv),
            *morg, *norg, *dA_array, *ldda, *dS_array, *dU_array, *lddu, *dV_array, *lddv, *info_array,
            *device_work, device_lwork, *batchCount, *queue);
}

magma_int_t magmaf_cgesvj_expert_batched_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, magmaFloatComplex **const *dA_array, magma_int_t const *ldda,
        float **const *dS_array, magmaFloatComplex **const *dU_array, magma_int_t const *lddu,
        magmaFloatComplex **const *dV_array, magma_int_t const *lddv, magma_int_t *const *info_array,
        void *const *device_work, int64_t *device_lwork, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgesvj_expert_batched)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobv),
            *morg, *norg, *dA_array, *ldda, *dS_array, *dU_array, *lddu, *dV_array, *lddv, *info_array,
            *device_work, device_lwork, *batchCount, *queue);
}

magma_int_t magmaf_zgesvj_expert_batched_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, magmaDoubleComplex **const *dA_array, magma_int_t const *ldda,
        double **const *dS_array, magmaDoubleComplex **const *dU_array, magma_int_t const *lddu,
        magmaDoubleComplex **const *dV_array, magma_int_t const *lddv, magma_int_t *const *info_array,
        void *const *device_work, int64_t *device_lwork, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgesvj_expert_batched)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobv),
            *morg, *norg, *dA_array, *ldda, *dS_array, *dU_array, *lddu, *dV_array, *lddv, *info_array,
            *device_work, device_lwork, *batchCount, *queue);
}

magma_int_t magmaf_sgesvj_expert_batched_strided_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, float *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        float *const *dS, magma_int_t const *strideS, float *const *dU, magma_int_t const *lddu,
        magma_int_t const *strideU, float *const *dV, magma_int_t const *lddv, magma_int_t const *strideV,
        magma_int_t *const *dinfo_array, void *const *device_work, int64_t *device_lwork,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgesvj_expert_batched_strided)(constant_from_letter("vec", *jobu),
            constant_from_letter("vec", *jobv), *morg, *norg, *dA, *ldda, *strideA, *dS, *strideS, *dU, *lddu,
            *strideU, *dV, *lddv, *strideV, *dinfo_array, *device_work, device_lwork, *batchCount, *queue);
}

magma_int_t magmaf_dgesvj_expert_batched_strided_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, double *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        double *const *dS, magma_int_t const *strideS, double *const *dU, magma_int_t const *lddu,
        magma_int_t const *strideU, double *const *dV, magma_int_t const *lddv, magma_int_t const *strideV,
        magma_int_t *const *dinfo_array, void *const *device_work, int64_t *device_lwork,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgesvj_expert_batched_strided)(constant_from_letter("vec", *jobu),
            constant_from_letter("vec", *jobv), *morg, *norg, *dA, *ldda, *strideA, *dS, *strideS, *dU, *lddu,
            *strideU, *dV, *lddv, *strideV, *dinfo_array, *device_work, device_lwork, *batchCount, *queue);
}

magma_int_t magmaf_cgesvj_expert_batched_strided_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        float *const *dS, magma_int_t const *strideS, magmaFloatComplex *const *dU, magma_int_t const *lddu,
        magma_int_t const *strideU, magmaFloatComplex *const *dV, magma_int_t const *lddv,
        magma_int_t const *strideV, magma_int_t *const *dinfo_array, void *const *device_work, int64_t *device_lwork,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgesvj_expert_batched_strided)(constant_from_letter("vec", *jobu),
            constant_from_letter("vec", *jobv), *morg, *norg, *dA, *ldda, *strideA, *dS, *strideS, *dU, *lddu,
            *strideU, *dV, *lddv, *strideV, *dinfo_array, *device_work, device_lwork, *batchCount, *queue);
}

magma_int_t magmaf_zgesvj_expert_batched_strided_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        double *const *dS, magma_int_t const *strideS, magmaDoubleComplex *const *dU, magma_int_t const *lddu,
        magma_int_t const *strideU, magmaDoubleComplex *const *dV, magma_int_t const *lddv,
        magma_int_t const *strideV, magma_int_t *const *dinfo_array, void *const *device_work, int64_t *device_lwork,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgesvj_expert_batched_strided)(constant_from_letter("vec", *jobu),
            constant_from_letter("vec", *jobv), *morg, *norg, *dA, *ldda, *strideA, *dS, *strideS, *dU, *lddu,
            *strideU, *dV, *lddv, *strideV, *dinfo_array, *device_work, device_lwork, *batchCount, *queue);
}

magma_int_t magmaf_sgesvj_qr_expert_batched_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, float **const *dA_array, magma_int_t const *ldda, float **const *dS_array,
        float **const *dU_array, magma_int_t const *lddu, float **const *dV_array, magma_int_t const *lddv,
        magma_int_t *const *info_array, void *const *device_work, int64_t *device_lwork,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgesvj_qr_expert_batched)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobv),
            *morg, *norg, *dA_array, *ldda, *dS_array, *dU_array, *lddu, *dV_array, *lddv, *info_array,
            *device_work, device_lwork, *batchCount, *queue);
}

magma_int_t magmaf_dgesvj_qr_expert_batched_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, double **const *dA_array, magma_int_t const *ldda, double **const *dS_array,
        double **const *dU_array, magma_int_t const *lddu, double **const *dV_array, magma_int_t const *lddv,
        magma_int_t *const *info_array, void *const *device_work, int64_t *device_lwork,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgesvj_qr_expert_batched)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobv),
            *morg, *norg, *dA_array, *ldda, *dS_array, *dU_array, *lddu, *dV_array, *lddv, *info_array,
            *device_work, device_lwork, *batchCount, *queue);
}

magma_int_t magmaf_cgesvj_qr_expert_batched_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, magmaFloatComplex **const *dA_array, magma_int_t const *ldda,
        float **const *dS_array, magmaFloatComplex **const *dU_array, magma_int_t const *lddu,
        magmaFloatComplex **const *dV_array, magma_int_t const *lddv, magma_int_t *const *info_array,
        void *const *device_work, int64_t *device_lwork, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgesvj_qr_expert_batched)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobv),
            *morg, *norg, *dA_array, *ldda, *dS_array, *dU_array, *lddu, *dV_array, *lddv, *info_array,
            *device_work, device_lwork, *batchCount, *queue);
}

magma_int_t magmaf_zgesvj_qr_expert_batched_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, magmaDoubleComplex **const *dA_array, magma_int_t const *ldda,
        double **const *dS_array, magmaDoubleComplex **const *dU_array, magma_int_t const *lddu,
        magmaDoubleComplex **const *dV_array, magma_int_t const *lddv, magma_int_t *const *info_array,
        void *const *device_work, int64_t *device_lwork, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgesvj_qr_expert_batched)(constant_from_letter("vec", *jobu), constant_from_letter("vec", *jobv),
            *morg, *norg, *dA_array, *ldda, *dS_array, *dU_array, *lddu, *dV_array, *lddv, *info_array,
            *device_work, device_lwork, *batchCount, *queue);
}

magma_int_t magmaf_sgesvj_blocked_expert_batched_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, float **const *dA_array, magma_int_t const *ldda, float **const *dS_array,
        float **const *dU_array, magma_int_t const *lddu, float **const *dV_array, magma_int_t const *lddv,
        magma_int_t *const *info_array, magma_int_t const *nb, magma_int_t const *max_sweeps,
        magma_int_t const *heevj_max_sweeps, float const *heevj_tol, float const *heevj_tol_min,
        float const *heevj_tol_scal, void *const *device_work, int64_t *device_lwork, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_sgesvj_blocked_expert_batched)(constant_from_letter("vec", *jobu),
            constant_from_letter("vec", *jobv), *morg, *norg, *dA_array, *ldda, *dS_array, *dU_array, *lddu,
            *dV_array, *lddv, *info_array, *nb, *max_sweeps, *heevj_max_sweeps, *heevj_tol, *heevj_tol_min,
            *heevj_tol_scal, *device_work, device_lwork, *batchCount, *queue);
}

magma_int_t magmaf_dgesvj_blocked_expert_batched_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, double **const *dA_array, magma_int_t const *ldda, double **const *dS_array,
        double **const *dU_array, magma_int_t const *lddu, double **const *dV_array, magma_int_t const *lddv,
        magma_int_t *const *info_array, magma_int_t const *nb, magma_int_t const *max_sweeps,
        magma_int_t const *heevj_max_sweeps, double const *heevj_tol, double const *heevj_tol_min,
        double const *heevj_tol_scal, void *const *device_work, int64_t *device_lwork, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_dgesvj_blocked_expert_batched)(constant_from_letter("vec", *jobu),
            constant_from_letter("vec", *jobv), *morg, *norg, *dA_array, *ldda, *dS_array, *dU_array, *lddu,
            *dV_array, *lddv, *info_array, *nb, *max_sweeps, *heevj_max_sweeps, *heevj_tol, *heevj_tol_min,
            *heevj_tol_scal, *device_work, device_lwork, *batchCount, *queue);
}

magma_int_t magmaf_cgesvj_blocked_expert_batched_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, magmaFloatComplex **const *dA_array, magma_int_t const *ldda,
        float **const *dS_array, magmaFloatComplex **const *dU_array, magma_int_t const *lddu,
        magmaFloatComplex **const *dV_array, magma_int_t const *lddv, magma_int_t *const *info_array,
        magma_int_t const *nb, magma_int_t const *max_sweeps, magma_int_t const *heevj_max_sweeps,
        float const *heevj_tol, float const *heevj_tol_min, float const *heevj_tol_scal, void *const *device_work,
        int64_t *device_lwork, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgesvj_blocked_expert_batched)(constant_from_letter("vec", *jobu),
            constant_from_letter("vec", *jobv), *morg, *norg, *dA_array, *ldda, *dS_array, *dU_array, *lddu,
            *dV_array, *lddv, *info_array, *nb, *max_sweeps, *heevj_max_sweeps, *heevj_tol, *heevj_tol_min,
            *heevj_tol_scal, *device_work, device_lwork, *batchCount, *queue);
}

magma_int_t magmaf_zgesvj_blocked_expert_batched_(const char *jobu, const char *jobv, magma_int_t const *morg,
        magma_int_t const *norg, magmaDoubleComplex **const *dA_array, magma_int_t const *ldda,
        double **const *dS_array, magmaDoubleComplex **const *dU_array, magma_int_t const *lddu,
        magmaDoubleComplex **const *dV_array, magma_int_t const *lddv, magma_int_t *const *info_array,
        magma_int_t const *nb, magma_int_t const *max_sweeps, magma_int_t const *heevj_max_sweeps,
        double const *heevj_tol, double const *heevj_tol_min, double const *heevj_tol_scal, void *const *device_work,
        int64_t *device_lwork, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgesvj_blocked_expert_batched)(constant_from_letter("vec", *jobu),
            constant_from_letter("vec", *jobv), *morg, *norg, *dA_array, *ldda, *dS_array, *dU_array, *lddu,
            *dV_array, *lddv, *info_array, *nb, *max_sweeps, *heevj_max_sweeps, *heevj_tol, *heevj_tol_min,
            *heevj_tol_scal, *device_work, device_lwork, *batchCount, *queue);
}
