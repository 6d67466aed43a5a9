/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/drivers/batched.h"
#include "interfaces/magma/drivers/batched_spectral.h"

magma_int_t gabbro_ssyevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, float **dA_array,
        magma_int_t ldda, float **dw_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_ssyevd_batched"}, TYPE_S,
            "jobz uplo n @dA_array ldda @dw_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_heevd_batched(&c, jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t gabbro_dsyevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, double **dA_array,
        magma_int_t ldda, double **dw_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_dsyevd_batched"}, TYPE_D,
            "jobz uplo n @dA_array ldda @dw_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_heevd_batched(&c, jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t gabbro_cheevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex **dA_array,
        magma_int_t ldda, float **dw_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_cheevd_batched"}, TYPE_C,
            "jobz uplo n @dA_array ldda @dw_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_heevd_batched(&c, jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t gabbro_zheevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex **dA_array,
        magma_int_t ldda, double **dw_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_zheevd_batched"}, TYPE_Z,
            "jobz uplo n @dA_array ldda @dw_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_heevd_batched(&c, jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t gabbro_ssygvd_batched(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
        float **dA_array, magma_int_t ldda, float **dB_array, magma_int_t lddb, float **dw_array,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_ssygvd_batched"}, TYPE_S,
            "itype jobz uplo n @dA_array ldda @dB_array lddb @dw_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_hegvd_batched(&c, itype, jobz, uplo, SAME(n, 4), LISTED(dA_array, 5), SAME(ldda, 6),
            LISTED(dB_array, 7), SAME(lddb, 8), LISTED(dw_array, 9), ARRAY(info_array, 10), INTEGER(batchCount, 11));
    return call_close(&c, result);
}

magma_int_t gabbro_dsygvd_batched(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
        double **dA_array, magma_int_t ldda, double **dB_array, magma_int_t lddb, double **dw_array,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_dsygvd_batched"}, TYPE_D,
            "itype jobz uplo n @dA_array ldda @dB_array lddb @dw_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_hegvd_batched(&c, itype, jobz, uplo, SAME(n, 4), LISTED(dA_array, 5), SAME(ldda, 6),
            LISTED(dB_array, 7), SAME(lddb, 8), LISTED(dw_array, 9), ARRAY(info_array, 10), INTEGER(batchCount, 11));
    return call_close(&c, result);
}

magma_int_t gabbro_chegvd_batched(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
        magmaFloatComplex **dA_array, magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb,
        float **dw_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_chegvd_batched"}, TYPE_C,
            "itype jobz uplo n @dA_array ldda @dB_array lddb @dw_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_hegvd_batched(&c, itype, jobz, uplo, SAME(n, 4), LISTED(dA_array, 5), SAME(ldda, 6),
            LISTED(dB_array, 7), SAME(lddb, 8), LISTED(dw_array, 9), ARRAY(info_array, 10), INTEGER(batchCount, 11));
    return call_close(&c, result);
}

magma_int_t gabbro_zhegvd_batched(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
        magmaDoubleComplex **dA_array, magma_int_t ldda, magmaDoubleComplex **dB_array, magma_int_t lddb,
        double **dw_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_zhegvd_batched"}, TYPE_Z,
            "itype jobz uplo n @dA_array ldda @dB_array lddb @dw_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_hegvd_batched(&c, itype, jobz, uplo, SAME(n, 4), LISTED(dA_array, 5), SAME(ldda, 6),
            LISTED(dB_array, 7), SAME(lddb, 8), LISTED(dw_array, 9), ARRAY(info_array, 10), INTEGER(batchCount, 11));
    return call_close(&c, result);
}

magma_int_t gabbro_sgesdd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n, float **dA_array, magma_int_t ldda,
        float **ds_array, float **dU_array, magma_int_t lddu, float **dVT_array, magma_int_t lddvt,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_sgesdd_batched"}, TYPE_S,
            "jobz m n @dA_array ldda @ds_array @dU_array lddu @dVT_array lddvt @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesdd_batched(&c, jobz, SAME(m, 2), SAME(n, 3), LISTED(dA_array, 4), SAME(ldda, 5),
            LISTED(ds_array, 6), LISTED(dU_array, 7), SAME(lddu, 8), LISTED(dVT_array, 9), SAME(lddvt, 10),
            ARRAY(info_array, 11), INTEGER(batchCount, 12));
    return call_close(&c, result);
}

magma_int_t gabbro_dgesdd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n, double **dA_array,
        magma_int_t ldda, double **ds_array, double **dU_array, magma_int_t lddu, double **dVT_array,
        magma_int_t lddvt, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_dgesdd_batched"}, TYPE_D,
            "jobz m n @dA_array ldda @ds_array @dU_array lddu @dVT_array lddvt @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesdd_batched(&c, jobz, SAME(m, 2), SAME(n, 3), LISTED(dA_array, 4), SAME(ldda, 5),
            LISTED(ds_array, 6), LISTED(dU_array, 7), SAME(lddu, 8), LISTED(dVT_array, 9), SAME(lddvt, 10),
            ARRAY(info_array, 11), INTEGER(batchCount, 12));
    return call_close(&c, result);
}

magma_int_t gabbro_cgesdd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaFloatComplex **dA_array,
        magma_int_t ldda, float **ds_array, magmaFloatComplex **dU_array, magma_int_t lddu,
        magmaFloatComplex **dVT_array, magma_int_t lddvt, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_cgesdd_batched"}, TYPE_C,
            "jobz m n @dA_array ldda @ds_array @dU_array lddu @dVT_array lddvt @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesdd_batched(&c, jobz, SAME(m, 2), SAME(n, 3), LISTED(dA_array, 4), SAME(ldda, 5),
            LISTED(ds_array, 6), LISTED(dU_array, 7), SAME(lddu, 8), LISTED(dVT_array, 9), SAME(lddvt, 10),
            ARRAY(info_array, 11), INTEGER(batchCount, 12));
    return call_close(&c, result);
}

magma_int_t gabbro_zgesdd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaDoubleComplex **dA_array,
        magma_int_t ldda, double **ds_array, magmaDoubleComplex **dU_array, magma_int_t lddu,
        magmaDoubleComplex **dVT_array, magma_int_t lddvt, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_zgesdd_batched"}, TYPE_Z,
            "jobz m n @dA_array ldda @ds_array @dU_array lddu @dVT_array lddvt @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesdd_batched(&c, jobz, SAME(m, 2), SAME(n, 3), LISTED(dA_array, 4), SAME(ldda, 5),
            LISTED(ds_array, 6), LISTED(dU_array, 7), SAME(lddu, 8), LISTED(dVT_array, 9), SAME(lddvt, 10),
            ARRAY(info_array, 11), INTEGER(batchCount, 12));
    return call_close(&c, result);
}

magma_int_t gabbro_sgeev_batched(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, float **dA_array,
        magma_int_t ldda, float **dwr_array, float **dwi_array, float **dVL_array, magma_int_t lddvl,
        float **dVR_array, magma_int_t lddvr, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_sgeev_batched"}, TYPE_S,
            "jobvl jobvr n @dA_array ldda @dwr_array @dwi_array @dVL_array lddvl @dVR_array lddvr @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_geev_batched(&c, jobvl, jobvr, SAME(n, 3), LISTED(dA_array, 4), SAME(ldda, 5),
            LISTED(dwr_array, 6), LISTED(dwi_array, 7), LISTED(dVL_array, 8), SAME(lddvl, 9), LISTED(dVR_array, 10),
            SAME(lddvr, 11), ARRAY(info_array, 12), INTEGER(batchCount, 13));
    return call_close(&c, result);
}

magma_int_t gabbro_dgeev_batched(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, double **dA_array,
        magma_int_t ldda, double **dwr_array, double **dwi_array, double **dVL_array, magma_int_t lddvl,
        double **dVR_array, magma_int_t lddvr, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_dgeev_batched"}, TYPE_D,
            "jobvl jobvr n @dA_array ldda @dwr_array @dwi_array @dVL_array lddvl @dVR_array lddvr @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_geev_batched(&c, jobvl, jobvr, SAME(n, 3), LISTED(dA_array, 4), SAME(ldda, 5),
            LISTED(dwr_array, 6), LISTED(dwi_array, 7), LISTED(dVL_array, 8), SAME(lddvl, 9), LISTED(dVR_array, 10),
            SAME(lddvr, 11), ARRAY(info_array, 12), INTEGER(batchCount, 13));
    return call_close(&c, result);
}

magma_int_t gabbro_cgeev_batched(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaFloatComplex **dA_array,
        magma_int_t ldda, magmaFloatComplex **dw_array, magmaFloatComplex **dVL_array, magma_int_t lddvl,
        magmaFloatComplex **dVR_array, magma_int_t lddvr, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_cgeev_batched"}, TYPE_C,
            "jobvl jobvr n @dA_array ldda @dw_array @dVL_array lddvl @dVR_array lddvr @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_geev_batched(&c, jobvl, jobvr, SAME(n, 3), LISTED(dA_array, 4), SAME(ldda, 5),
            LISTED(dw_array, 6), NOT_LISTED, LISTED(dVL_array, 7), SAME(lddvl, 8), LISTED(dVR_array, 9),
            SAME(lddvr, 10), ARRAY(info_array, 11), INTEGER(batchCount, 12));
    return call_close(&c, result);
}

magma_int_t gabbro_zgeev_batched(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaDoubleComplex **dA_array,
        magma_int_t ldda, magmaDoubleComplex **dw_array, magmaDoubleComplex **dVL_array, magma_int_t lddvl,
        magmaDoubleComplex **dVR_array, magma_int_t lddvr, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_zgeev_batched"}, TYPE_Z,
            "jobvl jobvr n @dA_array ldda @dw_array @dVL_array lddvl @dVR_array lddvr @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_geev_batched(&c, jobvl, jobvr, SAME(n, 3), LISTED(dA_array, 4), SAME(ldda, 5),
            LISTED(dw_array, 6), NOT_LISTED, LISTED(dVL_array, 7), SAME(lddvl, 8), LISTED(dVR_array, 9),
            SAME(lddvr, 10), ARRAY(info_array, 11), INTEGER(batchCount, 12));
    return call_close(&c, result);
}

magma_int_t gabbro_ssyevd_vbatched(magma_vec_t jobz, magma_uplo_t uplo, const magma_int_t *n, float **dA_array,
        const magma_int_t *ldda, float **dw_array, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_ssyevd_vbatched"}, TYPE_S,
            "jobz uplo n @dA_array ldda @dw_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_heevd_vbatched(&c, jobz, uplo, EACH_ANYWHERE(n, 3), LISTED(dA_array, 4),
            EACH_ANYWHERE(ldda, 5), LISTED(dw_array, 6), ARRAY(info_array, 7), INTEGER(batchCount, 8));
    return call_close(&c, result);
}

magma_int_t gabbro_dsyevd_vbatched(magma_vec_t jobz, magma_uplo_t uplo, const magma_int_t *n, double **dA_array,
        const magma_int_t *ldda, double **dw_array, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_dsyevd_vbatched"}, TYPE_D,
            "jobz uplo n @dA_array ldda @dw_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_heevd_vbatched(&c, jobz, uplo, EACH_ANYWHERE(n, 3), LISTED(dA_array, 4),
            EACH_ANYWHERE(ldda, 5), LISTED(dw_array, 6), ARRAY(info_array, 7), INTEGER(batchCount, 8));
    return call_close(&c, result);
}

magma_int_t gabbro_cheevd_vbatched(magma_vec_t jobz, magma_uplo_t uplo, const magma_int_t *n,
        magmaFloatComplex **dA_array, const magma_int_t *ldda, float **dw_array, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_cheevd_vbatched"}, TYPE_C,
            "jobz uplo n @dA_array ldda @dw_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_heevd_vbatched(&c, jobz, uplo, EACH_ANYWHERE(n, 3), LISTED(dA_array, 4),
            EACH_ANYWHERE(ldda, 5), LISTED(dw_array, 6), ARRAY(info_array, 7), INTEGER(batchCount, 8));
    return call_close(&c, result);
}

magma_int_t gabbro_zheevd_vbatched(magma_vec_t jobz, magma_uplo_t uplo, const magma_int_t *n,
        magmaDoubleComplex **dA_array, const magma_int_t *ldda, double **dw_array, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_zheevd_vbatched"}, TYPE_Z,
            "jobz uplo n @dA_array ldda @dw_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_heevd_vbatched(&c, jobz, uplo, EACH_ANYWHERE(n, 3), LISTED(dA_array, 4),
            EACH_ANYWHERE(ldda, 5), LISTED(dw_array, 6), ARRAY(info_array, 7), INTEGER(batchCount, 8));
    return call_close(&c, result);
}

magma_int_t gabbro_sgesdd_vbatched(magma_vec_t jobz, const magma_int_t *m, const magma_int_t *n, float **dA_array,
        const magma_int_t *ldda, float **ds_array, float **dU_array, const magma_int_t *lddu, float **dVT_array,
        const magma_int_t *lddvt, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_sgesdd_vbatched"}, TYPE_S,
            "jobz m n @dA_array ldda @ds_array @dU_array lddu @dVT_array lddvt @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesdd_vbatched(&c, jobz, EACH_ANYWHERE(m, 2), EACH_ANYWHERE(n, 3), LISTED(dA_array, 4),
            EACH_ANYWHERE(ldda, 5), LISTED(ds_array, 6), LISTED(dU_array, 7), EACH_ANYWHERE(lddu, 8),
            LISTED(dVT_array, 9), EACH_ANYWHERE(lddvt, 10), ARRAY(info_array, 11), INTEGER(batchCount, 12));
    return call_close(&c, result);
}

magma_int_t gabbro_dgesdd_vbatched(magma_vec_t jobz, const magma_int_t *m, const magma_int_t *n, double **dA_array,
        const magma_int_t *ldda, double **ds_array, double **dU_array, const magma_int_t *lddu, double **dVT_array,
        const magma_int_t *lddvt, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_dgesdd_vbatched"}, TYPE_D,
            "jobz m n @dA_array ldda @ds_array @dU_array lddu @dVT_array lddvt @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesdd_vbatched(&c, jobz, EACH_ANYWHERE(m, 2), EACH_ANYWHERE(n, 3), LISTED(dA_array, 4),
            EACH_ANYWHERE(ldda, 5), LISTED(ds_array, 6), LISTED(dU_array, 7), EACH_ANYWHERE(lddu, 8),
            LISTED(dVT_array, 9), EACH_ANYWHERE(lddvt, 10), ARRAY(info_array, 11), INTEGER(batchCount, 12));
    return call_close(&c, result);
}

magma_int_t gabbro_cgesdd_vbatched(magma_vec_t jobz, const magma_int_t *m, const magma_int_t *n,
        magmaFloatComplex **dA_array, const magma_int_t *ldda, float **ds_array, magmaFloatComplex **dU_array,
        const magma_int_t *lddu, magmaFloatComplex **dVT_array, const magma_int_t *lddvt, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_cgesdd_vbatched"}, TYPE_C,
            "jobz m n @dA_array ldda @ds_array @dU_array lddu @dVT_array lddvt @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesdd_vbatched(&c, jobz, EACH_ANYWHERE(m, 2), EACH_ANYWHERE(n, 3), LISTED(dA_array, 4),
            EACH_ANYWHERE(ldda, 5), LISTED(ds_array, 6), LISTED(dU_array, 7), EACH_ANYWHERE(lddu, 8),
            LISTED(dVT_array, 9), EACH_ANYWHERE(lddvt, 10), ARRAY(info_array, 11), INTEGER(batchCount, 12));
    return call_close(&c, result);
}

magma_int_t gabbro_zgesdd_vbatched(magma_vec_t jobz, const magma_int_t *m, const magma_int_t *n,
        magmaDoubleComplex **dA_array, const magma_int_t *ldda, double **ds_array, magmaDoubleComplex **dU_array,
        const magma_int_t *lddu, magmaDoubleComplex **dVT_array, const magma_int_t *lddvt, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_zgesdd_vbatched"}, TYPE_Z,
            "jobz m n @dA_array ldda @ds_array @dU_array lddu @dVT_array lddvt @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesdd_vbatched(&c, jobz, EACH_ANYWHERE(m, 2), EACH_ANYWHERE(n, 3), LISTED(dA_array, 4),
            EACH_ANYWHERE(ldda, 5), LISTED(ds_array, 6), LISTED(dU_array, 7), EACH_ANYWHERE(lddu, 8),
            LISTED(dVT_array, 9), EACH_ANYWHERE(lddvt, 10), ARRAY(info_array, 11), INTEGER(batchCount, 12));
    return call_close(&c, result);
}

magma_int_t gabbrof_ssyevd_batched_(const char *jobz, const char *uplo, magma_int_t const *n,
        float **const *dA_array, magma_int_t const *ldda, float **const *dw_array, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_ssyevd_batched)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n,
            *dA_array, *ldda, *dw_array, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_dsyevd_batched_(const char *jobz, const char *uplo, magma_int_t const *n,
        double **const *dA_array, magma_int_t const *ldda, double **const *dw_array, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_dsyevd_batched)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n,
            *dA_array, *ldda, *dw_array, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_cheevd_batched_(const char *jobz, const char *uplo, magma_int_t const *n,
        magmaFloatComplex **const *dA_array, magma_int_t const *ldda, float **const *dw_array,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_cheevd_batched)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n,
            *dA_array, *ldda, *dw_array, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_zheevd_batched_(const char *jobz, const char *uplo, magma_int_t const *n,
        magmaDoubleComplex **const *dA_array, magma_int_t const *ldda, double **const *dw_array,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_zheevd_batched)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n,
            *dA_array, *ldda, *dw_array, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_ssygvd_batched_(magma_int_t const *itype, const char *jobz, const char *uplo,
        magma_int_t const *n, float **const *dA_array, magma_int_t const *ldda, float **const *dB_array,
        magma_int_t const *lddb, float **const *dw_array, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_ssygvd_batched)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo),
            *n, *dA_array, *ldda, *dB_array, *lddb, *dw_array, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_dsygvd_batched_(magma_int_t const *itype, const char *jobz, const char *uplo,
        magma_int_t const *n, double **const *dA_array, magma_int_t const *ldda, double **const *dB_array,
        magma_int_t const *lddb, double **const *dw_array, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_dsygvd_batched)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo),
            *n, *dA_array, *ldda, *dB_array, *lddb, *dw_array, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_chegvd_batched_(magma_int_t const *itype, const char *jobz, const char *uplo,
        magma_int_t const *n, magmaFloatComplex **const *dA_array, magma_int_t const *ldda,
        magmaFloatComplex **const *dB_array, magma_int_t const *lddb, float **const *dw_array,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_chegvd_batched)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo),
            *n, *dA_array, *ldda, *dB_array, *lddb, *dw_array, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_zhegvd_batched_(magma_int_t const *itype, const char *jobz, const char *uplo,
        magma_int_t const *n, magmaDoubleComplex **const *dA_array, magma_int_t const *ldda,
        magmaDoubleComplex **const *dB_array, magma_int_t const *lddb, double **const *dw_array,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_zhegvd_batched)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo),
            *n, *dA_array, *ldda, *dB_array, *lddb, *dw_array, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_sgesdd_batched_(const char *jobz, magma_int_t const *m, magma_int_t const *n,
        float **const *dA_array, magma_int_t const *ldda, float **const *ds_array, float **const *dU_array,
        magma_int_t const *lddu, float **const *dVT_array, magma_int_t const *lddvt, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_sgesdd_batched)(constant_from_letter("vec", *jobz), *m, *n, *dA_array, *ldda, *ds_array,
            *dU_array, *lddu, *dVT_array, *lddvt, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_dgesdd_batched_(const char *jobz, magma_int_t const *m, magma_int_t const *n,
        double **const *dA_array, magma_int_t const *ldda, double **const *ds_array, double **const *dU_array,
        magma_int_t const *lddu, double **const *dVT_array, magma_int_t const *lddvt, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_dgesdd_batched)(constant_from_letter("vec", *jobz), *m, *n, *dA_array, *ldda, *ds_array,
            *dU_array, *lddu, *dVT_array, *lddvt, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_cgesdd_batched_(const char *jobz, magma_int_t const *m, magma_int_t const *n,
        magmaFloatComplex **const *dA_array, magma_int_t const *ldda, float **const *ds_array,
        magmaFloatComplex **const *dU_array, magma_int_t const *lddu, magmaFloatComplex **const *dVT_array,
        magma_int_t const *lddvt, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (gabbro_cgesdd_batched)(constant_from_letter("vec", *jobz), *m, *n, *dA_array, *ldda, *ds_array,
            *dU_array, *lddu, *dVT_array, *lddvt, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_zgesdd_batched_(const char *jobz, magma_int_t const *m, magma_int_t const *n,
        magmaDoubleComplex **const *dA_array, magma_int_t const *ldda, double **const *ds_array,
        magmaDoubleComplex **const *dU_array, magma_int_t const *lddu, magmaDoubleComplex **const *dVT_array,
        magma_int_t const *lddvt, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (gabbro_zgesdd_batched)(constant_from_letter("vec", *jobz), *m, *n, *dA_array, *ldda, *ds_array,
            *dU_array, *lddu, *dVT_array, *lddvt, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_sgeev_batched_(const char *jobvl, const char *jobvr, magma_int_t const *n,
        float **const *dA_array, magma_int_t const *ldda, float **const *dwr_array, float **const *dwi_array,
        float **const *dVL_array, magma_int_t const *lddvl, float **const *dVR_array, magma_int_t const *lddvr,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_sgeev_batched)(constant_from_letter("vec", *jobvl), constant_from_letter("vec", *jobvr), *n,
            *dA_array, *ldda, *dwr_array, *dwi_array, *dVL_array, *lddvl, *dVR_array, *lddvr, *info_array,
            *batchCount, *queue);
}

magma_int_t gabbrof_dgeev_batched_(const char *jobvl, const char *jobvr, magma_int_t const *n,
        double **const *dA_array, magma_int_t const *ldda, double **const *dwr_array, double **const *dwi_array,
        double **const *dVL_array, magma_int_t const *lddvl, double **const *dVR_array, magma_int_t const *lddvr,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_dgeev_batched)(constant_from_letter("vec", *jobvl), constant_from_letter("vec", *jobvr), *n,
            *dA_array, *ldda, *dwr_array, *dwi_array, *dVL_array, *lddvl, *dVR_array, *lddvr, *info_array,
            *batchCount, *queue);
}

magma_int_t gabbrof_cgeev_batched_(const char *jobvl, const char *jobvr, magma_int_t const *n,
        magmaFloatComplex **const *dA_array, magma_int_t const *ldda, magmaFloatComplex **const *dw_array,
        magmaFloatComplex **const *dVL_array, magma_int_t const *lddvl, magmaFloatComplex **const *dVR_array,
        magma_int_t const *lddvr, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (gabbro_cgeev_batched)(constant_from_letter("vec", *jobvl), constant_from_letter("vec", *jobvr), *n,
            *dA_array, *ldda, *dw_array, *dVL_array, *lddvl, *dVR_array, *lddvr, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_zgeev_batched_(const char *jobvl, const char *jobvr, magma_int_t const *n,
        magmaDoubleComplex **const *dA_array, magma_int_t const *ldda, magmaDoubleComplex **const *dw_array,
        magmaDoubleComplex **const *dVL_array, magma_int_t const *lddvl, magmaDoubleComplex **const *dVR_array,
        magma_int_t const *lddvr, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (gabbro_zgeev_batched)(constant_from_letter("vec", *jobvl), constant_from_letter("vec", *jobvr), *n,
            *dA_array, *ldda, *dw_array, *dVL_array, *lddvl, *dVR_array, *lddvr, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_ssyevd_vbatched_(const char *jobz, const char *uplo, const magma_int_t *n,
        float **const *dA_array, const magma_int_t *ldda, float **const *dw_array, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_ssyevd_vbatched)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), n,
            *dA_array, ldda, *dw_array, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_dsyevd_vbatched_(const char *jobz, const char *uplo, const magma_int_t *n,
        double **const *dA_array, const magma_int_t *ldda, double **const *dw_array, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_dsyevd_vbatched)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), n,
            *dA_array, ldda, *dw_array, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_cheevd_vbatched_(const char *jobz, const char *uplo, const magma_int_t *n,
        magmaFloatComplex **const *dA_array, const magma_int_t *ldda, float **const *dw_array,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_cheevd_vbatched)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), n,
            *dA_array, ldda, *dw_array, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_zheevd_vbatched_(const char *jobz, const char *uplo, const magma_int_t *n,
        magmaDoubleComplex **const *dA_array, const magma_int_t *ldda, double **const *dw_array,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_zheevd_vbatched)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), n,
            *dA_array, ldda, *dw_array, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_sgesdd_vbatched_(const char *jobz, const magma_int_t *m, const magma_int_t *n,
        float **const *dA_array, const magma_int_t *ldda, float **const *ds_array, float **const *dU_array,
        const magma_int_t *lddu, float **const *dVT_array, const magma_int_t *lddvt, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_sgesdd_vbatched)(constant_from_letter("vec", *jobz), m, n, *dA_array, ldda, *ds_array, *dU_array,
            lddu, *dVT_array, lddvt, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_dgesdd_vbatched_(const char *jobz, const magma_int_t *m, const magma_int_t *n,
        double **const *dA_array, const magma_int_t *ldda, double **const *ds_array, double **const *dU_array,
        const magma_int_t *lddu, double **const *dVT_array, const magma_int_t *lddvt, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (gabbro_dgesdd_vbatched)(constant_from_letter("vec", *jobz), m, n, *dA_array, ldda, *ds_array, *dU_array,
            lddu, *dVT_array, lddvt, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_cgesdd_vbatched_(const char *jobz, const magma_int_t *m, const magma_int_t *n,
        magmaFloatComplex **const *dA_array, const magma_int_t *ldda, float **const *ds_array,
        magmaFloatComplex **const *dU_array, const magma_int_t *lddu, magmaFloatComplex **const *dVT_array,
        const magma_int_t *lddvt, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (gabbro_cgesdd_vbatched)(constant_from_letter("vec", *jobz), m, n, *dA_array, ldda, *ds_array, *dU_array,
            lddu, *dVT_array, lddvt, *info_array, *batchCount, *queue);
}

magma_int_t gabbrof_zgesdd_vbatched_(const char *jobz, const magma_int_t *m, const magma_int_t *n,
        magmaDoubleComplex **const *dA_array, const magma_int_t *ldda, double **const *ds_array,
        magmaDoubleComplex **const *dU_array, const magma_int_t *lddu, magmaDoubleComplex **const *dVT_array,
        const magma_int_t *lddvt, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (gabbro_zgesdd_vbatched)(constant_from_letter("vec", *jobz), m, n, *dA_array, ldda, *ds_array, *dU_array,
            lddu, *dVT_array, lddvt, *info_array, *batchCount, *queue);
}
