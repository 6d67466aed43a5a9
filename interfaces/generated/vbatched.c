/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/drivers/batched.h"

magma_int_t magma_sgetrf_vbatched(magma_int_t *m, magma_int_t *n, float **dA_array, magma_int_t *ldda,
        magma_int_t **dipiv_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgetrf_vbatched"}, TYPE_S,
            "@m @n @dA_array @ldda @dipiv_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, EACH(m, 1), EACH(n, 2), LISTED(dA_array, 3), EACH(ldda, 4),
            SWAPPING(dipiv_array, 5), ARRAY(info_array, 6), INTEGER(batchCount, 7));
    return call_close(&c, result);
}

magma_int_t magma_dgetrf_vbatched(magma_int_t *m, magma_int_t *n, double **dA_array, magma_int_t *ldda,
        magma_int_t **dipiv_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgetrf_vbatched"}, TYPE_D,
            "@m @n @dA_array @ldda @dipiv_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, EACH(m, 1), EACH(n, 2), LISTED(dA_array, 3), EACH(ldda, 4),
            SWAPPING(dipiv_array, 5), ARRAY(info_array, 6), INTEGER(batchCount, 7));
    return call_close(&c, result);
}

magma_int_t magma_cgetrf_vbatched(magma_int_t *m, magma_int_t *n, magmaFloatComplex **dA_array, magma_int_t *ldda,
        magma_int_t **dipiv_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgetrf_vbatched"}, TYPE_C,
            "@m @n @dA_array @ldda @dipiv_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, EACH(m, 1), EACH(n, 2), LISTED(dA_array, 3), EACH(ldda, 4),
            SWAPPING(dipiv_array, 5), ARRAY(info_array, 6), INTEGER(batchCount, 7));
    return call_close(&c, result);
}

magma_int_t magma_zgetrf_vbatched(magma_int_t *m, magma_int_t *n, magmaDoubleComplex **dA_array, magma_int_t *ldda,
        magma_int_t **dipiv_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgetrf_vbatched"}, TYPE_Z,
            "@m @n @dA_array @ldda @dipiv_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, EACH(m, 1), EACH(n, 2), LISTED(dA_array, 3), EACH(ldda, 4),
            SWAPPING(dipiv_array, 5), ARRAY(info_array, 6), INTEGER(batchCount, 7));
    return call_close(&c, result);
}

magma_int_t magma_sgetrf_vbatched_max_nocheck(magma_int_t *m, magma_int_t *n, magma_int_t *minmn, magma_int_t max_m,
        magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, magma_int_t nb, magma_int_t recnb,
        float **dA_array, magma_int_t *ldda, magma_int_t **dipiv_array, magma_int_t **pivinfo_array,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgetrf_vbatched_max_nocheck"}, TYPE_S,
            "@m @n @minmn max_m max_n max_minmn max_mxn nb recnb @dA_array @ldda @dipiv_array @pivinfo_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, TRUSTED_UP_TO(m, 1, max_m, 4), TRUSTED_UP_TO(n, 2, max_n, 5),
            LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11), SWAPPING(dipiv_array, 12), ARRAY(info_array, 14),
            INTEGER(batchCount, 15));
    return call_close(&c, result);
}

magma_int_t magma_dgetrf_vbatched_max_nocheck(magma_int_t *m, magma_int_t *n, magma_int_t *minmn, magma_int_t max_m,
        magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, magma_int_t nb, magma_int_t recnb,
        double **dA_array, magma_int_t *ldda, magma_int_t **dipiv_array, magma_int_t **pivinfo_array,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgetrf_vbatched_max_nocheck"}, TYPE_D,
            "@m @n @minmn max_m max_n max_minmn max_mxn nb recnb @dA_array @ldda @dipiv_array @pivinfo_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, TRUSTED_UP_TO(m, 1, max_m, 4), TRUSTED_UP_TO(n, 2, max_n, 5),
            LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11), SWAPPING(dipiv_array, 12), ARRAY(info_array, 14),
            INTEGER(batchCount, 15));
    return call_close(&c, result);
}

magma_int_t magma_cgetrf_vbatched_max_nocheck(magma_int_t *m, magma_int_t *n, magma_int_t *minmn, magma_int_t max_m,
        magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, magma_int_t nb, magma_int_t recnb,
        magmaFloatComplex **dA_array, magma_int_t *ldda, magma_int_t **dipiv_array, magma_int_t **pivinfo_array,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgetrf_vbatched_max_nocheck"}, TYPE_C,
            "@m @n @minmn max_m max_n max_minmn max_mxn nb recnb @dA_array @ldda @dipiv_array @pivinfo_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, TRUSTED_UP_TO(m, 1, max_m, 4), TRUSTED_UP_TO(n, 2, max_n, 5),
            LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11), SWAPPING(dipiv_array, 12), ARRAY(info_array, 14),
            INTEGER(batchCount, 15));
    return call_close(&c, result);
}

magma_int_t magma_zgetrf_vbatched_max_nocheck(magma_int_t *m, magma_int_t *n, magma_int_t *minmn, magma_int_t max_m,
        magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, magma_int_t nb, magma_int_t recnb,
        magmaDoubleComplex **dA_array, magma_int_t *ldda, magma_int_t **dipiv_array, magma_int_t **pivinfo_array,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgetrf_vbatched_max_nocheck"}, TYPE_Z,
            "@m @n @minmn max_m max_n max_minmn max_mxn nb recnb @dA_array @ldda @dipiv_array @pivinfo_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, TRUSTED_UP_TO(m, 1, max_m, 4), TRUSTED_UP_TO(n, 2, max_n, 5),
            LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11), SWAPPING(dipiv_array, 12), ARRAY(info_array, 14),
            INTEGER(batchCount, 15));
    return call_close(&c, result);
}

magma_int_t magma_sgetrf_vbatched_max_nocheck_work(magma_int_t *m, magma_int_t *n, magma_int_t max_m,
        magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, float **dA_array, magma_int_t *ldda,
        magma_int_t **dipiv_array, magma_int_t *info_array, void *work, magma_int_t *lwork, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgetrf_vbatched_max_nocheck_work"}, TYPE_S,
            "@m @n max_m max_n max_minmn max_mxn @dA_array @ldda @dipiv_array @info_array @work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched_work(&c, TRUSTED_UP_TO(m, 1, max_m, 3), TRUSTED_UP_TO(n, 2, max_n, 4),
            LISTED(dA_array, 7), EACH_TRUSTED(ldda, 8), SWAPPING(dipiv_array, 9), ARRAY(info_array, 10),
            ARRAY(lwork, 12), INTEGER(batchCount, 13));
    return call_close(&c, result);
}

magma_int_t magma_dgetrf_vbatched_max_nocheck_work(magma_int_t *m, magma_int_t *n, magma_int_t max_m,
        magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, double **dA_array, magma_int_t *ldda,
        magma_int_t **dipiv_array, magma_int_t *info_array, void *work, magma_int_t *lwork, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgetrf_vbatched_max_nocheck_work"}, TYPE_D,
            "@m @n max_m max_n max_minmn max_mxn @dA_array @ldda @dipiv_array @info_array @work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched_work(&c, TRUSTED_UP_TO(m, 1, max_m, 3), TRUSTED_UP_TO(n, 2, max_n, 4),
            LISTED(dA_array, 7), EACH_TRUSTED(ldda, 8), SWAPPING(dipiv_array, 9), ARRAY(info_array, 10),
            ARRAY(lwork, 12), INTEGER(batchCount, 13));
    return call_close(&c, result);
}

magma_int_t magma_cgetrf_vbatched_max_nocheck_work(magma_int_t *m, magma_int_t *n, magma_int_t max_m,
        magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, magmaFloatComplex **dA_array,
        magma_int_t *ldda, magma_int_t **dipiv_array, magma_int_t *info_array, void *work, magma_int_t *lwork,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgetrf_vbatched_max_nocheck_work"}, TYPE_C,
            "@m @n max_m max_n max_minmn max_mxn @dA_array @ldda @dipiv_array @info_array @work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched_work(&c, TRUSTED_UP_TO(m, 1, max_m, 3), TRUSTED_UP_TO(n, 2, max_n, 4),
            LISTED(dA_array, 7), EACH_TRUSTED(ldda, 8), SWAPPING(dipiv_array, 9), ARRAY(info_array, 10),
            ARRAY(lwork, 12), INTEGER(batchCount, 13));
    return call_close(&c, result);
}

magma_int_t magma_zgetrf_vbatched_max_nocheck_work(magma_int_t *m, magma_int_t *n, magma_int_t max_m,
        magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, magmaDoubleComplex **dA_array,
        magma_int_t *ldda, magma_int_t **dipiv_array, magma_int_t *info_array, void *work, magma_int_t *lwork,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgetrf_vbatched_max_nocheck_work"}, TYPE_Z,
            "@m @n max_m max_n max_minmn max_mxn @dA_array @ldda @dipiv_array @info_array @work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched_work(&c, TRUSTED_UP_TO(m, 1, max_m, 3), TRUSTED_UP_TO(n, 2, max_n, 4),
            LISTED(dA_array, 7), EACH_TRUSTED(ldda, 8), SWAPPING(dipiv_array, 9), ARRAY(info_array, 10),
            ARRAY(lwork, 12), INTEGER(batchCount, 13));
    return call_close(&c, result);
}

magma_int_t magma_sgetrf_nopiv_vbatched(magma_int_t *m, magma_int_t *n, float **dA_array, magma_int_t *ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgetrf_nopiv_vbatched"}, TYPE_S,
            "@m @n @dA_array @ldda @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, EACH(m, 1), EACH(n, 2), LISTED(dA_array, 3), EACH(ldda, 4),
            NO_PIVOTING, ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_dgetrf_nopiv_vbatched(magma_int_t *m, magma_int_t *n, double **dA_array, magma_int_t *ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgetrf_nopiv_vbatched"}, TYPE_D,
            "@m @n @dA_array @ldda @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, EACH(m, 1), EACH(n, 2), LISTED(dA_array, 3), EACH(ldda, 4),
            NO_PIVOTING, ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_cgetrf_nopiv_vbatched(magma_int_t *m, magma_int_t *n, magmaFloatComplex **dA_array,
        magma_int_t *ldda, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgetrf_nopiv_vbatched"}, TYPE_C,
            "@m @n @dA_array @ldda @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, EACH(m, 1), EACH(n, 2), LISTED(dA_array, 3), EACH(ldda, 4),
            NO_PIVOTING, ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_zgetrf_nopiv_vbatched(magma_int_t *m, magma_int_t *n, magmaDoubleComplex **dA_array,
        magma_int_t *ldda, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgetrf_nopiv_vbatched"}, TYPE_Z,
            "@m @n @dA_array @ldda @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, EACH(m, 1), EACH(n, 2), LISTED(dA_array, 3), EACH(ldda, 4),
            NO_PIVOTING, ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_sgetrf_nopiv_expert_vbatched(magma_int_t *m, magma_int_t *n, float **dA_array, magma_int_t *ldda,
        float *dtol_array, float eps, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgetrf_nopiv_expert_vbatched"}, TYPE_S,
            "@m @n @dA_array @ldda @dtol_array eps @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, EACH(m, 1), EACH(n, 2), LISTED(dA_array, 3), EACH(ldda, 4),
            STATIC_PIVOTING(dtol_array, 5, eps, 6), ARRAY(info_array, 7), INTEGER(batchCount, 8));
    return call_close(&c, result);
}

magma_int_t magma_dgetrf_nopiv_expert_vbatched(magma_int_t *m, magma_int_t *n, double **dA_array, magma_int_t *ldda,
        double *dtol_array, double eps, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgetrf_nopiv_expert_vbatched"}, TYPE_D,
            "@m @n @dA_array @ldda @dtol_array eps @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, EACH(m, 1), EACH(n, 2), LISTED(dA_array, 3), EACH(ldda, 4),
            STATIC_PIVOTING(dtol_array, 5, eps, 6), ARRAY(info_array, 7), INTEGER(batchCount, 8));
    return call_close(&c, result);
}

magma_int_t magma_cgetrf_nopiv_expert_vbatched(magma_int_t *m, magma_int_t *n, magmaFloatComplex **dA_array,
        magma_int_t *ldda, float *dtol_array, float eps, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgetrf_nopiv_expert_vbatched"}, TYPE_C,
            "@m @n @dA_array @ldda @dtol_array eps @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, EACH(m, 1), EACH(n, 2), LISTED(dA_array, 3), EACH(ldda, 4),
            STATIC_PIVOTING(dtol_array, 5, eps, 6), ARRAY(info_array, 7), INTEGER(batchCount, 8));
    return call_close(&c, result);
}

magma_int_t magma_zgetrf_nopiv_expert_vbatched(magma_int_t *m, magma_int_t *n, magmaDoubleComplex **dA_array,
        magma_int_t *ldda, double *dtol_array, double eps, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgetrf_nopiv_expert_vbatched"}, TYPE_Z,
            "@m @n @dA_array @ldda @dtol_array eps @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, EACH(m, 1), EACH(n, 2), LISTED(dA_array, 3), EACH(ldda, 4),
            STATIC_PIVOTING(dtol_array, 5, eps, 6), ARRAY(info_array, 7), INTEGER(batchCount, 8));
    return call_close(&c, result);
}

magma_int_t magma_sgetrf_nopiv_vbatched_max_nocheck(magma_int_t *m, magma_int_t *n, magma_int_t *minmn,
        magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, magma_int_t nb,
        magma_int_t recnb, float **dA_array, magma_int_t *ldda, float *dtol_array, float eps,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgetrf_nopiv_vbatched_max_nocheck"}, TYPE_S,
            "@m @n @minmn max_m max_n max_minmn max_mxn nb recnb @dA_array @ldda @dtol_array eps @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, TRUSTED_UP_TO(m, 1, max_m, 4), TRUSTED_UP_TO(n, 2, max_n, 5),
            LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11), STATIC_PIVOTING(dtol_array, 12, eps, 13),
            ARRAY(info_array, 14), INTEGER(batchCount, 15));
    return call_close(&c, result);
}

magma_int_t magma_dgetrf_nopiv_vbatched_max_nocheck(magma_int_t *m, magma_int_t *n, magma_int_t *minmn,
        magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, magma_int_t nb,
        magma_int_t recnb, double **dA_array, magma_int_t *ldda, double *dtol_array, double eps,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgetrf_nopiv_vbatched_max_nocheck"}, TYPE_D,
            "@m @n @minmn max_m max_n max_minmn max_mxn nb recnb @dA_array @ldda @dtol_array eps @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, TRUSTED_UP_TO(m, 1, max_m, 4), TRUSTED_UP_TO(n, 2, max_n, 5),
            LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11), STATIC_PIVOTING(dtol_array, 12, eps, 13),
            ARRAY(info_array, 14), INTEGER(batchCount, 15));
    return call_close(&c, result);
}

magma_int_t magma_cgetrf_nopiv_vbatched_max_nocheck(magma_int_t *m, magma_int_t *n, magma_int_t *minmn,
        magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, magma_int_t nb,
        magma_int_t recnb, magmaFloatComplex **dA_array, magma_int_t *ldda, float *dtol_array, float eps,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgetrf_nopiv_vbatched_max_nocheck"}, TYPE_C,
            "@m @n @minmn max_m max_n max_minmn max_mxn nb recnb @dA_array @ldda @dtol_array eps @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, TRUSTED_UP_TO(m, 1, max_m, 4), TRUSTED_UP_TO(n, 2, max_n, 5),
            LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11), STATIC_PIVOTING(dtol_array, 12, eps, 13),
            ARRAY(info_array, 14), INTEGER(batchCount, 15));
    return call_close(&c, result);
}

magma_int_t magma_zgetrf_nopiv_vbatched_max_nocheck(magma_int_t *m, magma_int_t *n, magma_int_t *minmn,
        magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, magma_int_t nb,
        magma_int_t recnb, magmaDoubleComplex **dA_array, magma_int_t *ldda, double *dtol_array, double eps,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgetrf_nopiv_vbatched_max_nocheck"}, TYPE_Z,
            "@m @n @minmn max_m max_n max_minmn max_mxn nb recnb @dA_array @ldda @dtol_array eps @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, TRUSTED_UP_TO(m, 1, max_m, 4), TRUSTED_UP_TO(n, 2, max_n, 5),
            LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11), STATIC_PIVOTING(dtol_array, 12, eps, 13),
            ARRAY(info_array, 14), INTEGER(batchCount, 15));
    return call_close(&c, result);
}

magma_int_t magma_sgetrf_nopiv_vbatched_max_nocheck_work(magma_int_t *m, magma_int_t *n, magma_int_t max_m,
        magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, float **dA_array, magma_int_t *ldda,
        float *dtol_array, float eps, magma_int_t *info_array, void *work, magma_int_t *lwork,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgetrf_nopiv_vbatched_max_nocheck_work"}, TYPE_S,
            "@m @n max_m max_n max_minmn max_mxn @dA_array @ldda @dtol_array eps @info_array @work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched_work(&c, TRUSTED_UP_TO(m, 1, max_m, 3), TRUSTED_UP_TO(n, 2, max_n, 4),
            LISTED(dA_array, 7), EACH_TRUSTED(ldda, 8), STATIC_PIVOTING(dtol_array, 9, eps, 10),
            ARRAY(info_array, 11), ARRAY(lwork, 13), INTEGER(batchCount, 14));
    return call_close(&c, result);
}

magma_int_t magma_dgetrf_nopiv_vbatched_max_nocheck_work(magma_int_t *m, magma_int_t *n, magma_int_t max_m,
        magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, double **dA_array, magma_int_t *ldda,
        double *dtol_array, double eps, magma_int_t *info_array, void *work, magma_int_t *lwork,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgetrf_nopiv_vbatched_max_nocheck_work"}, TYPE_D,
            "@m @n max_m max_n max_minmn max_mxn @dA_array @ldda @dtol_array eps @info_array @work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched_work(&c, TRUSTED_UP_TO(m, 1, max_m, 3), TRUSTED_UP_TO(n, 2, max_n, 4),
            LISTED(dA_array, 7), EACH_TRUSTED(ldda, 8), STATIC_PIVOTING(dtol_array, 9, eps, 10),
            ARRAY(info_array, 11), ARRAY(lwork, 13), INTEGER(batchCount, 14));
    return call_close(&c, result);
}

magma_int_t magma_cgetrf_nopiv_vbatched_max_nocheck_work(magma_int_t *m, magma_int_t *n, magma_int_t max_m,
        magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, magmaFloatComplex **dA_array,
        magma_int_t *ldda, float *dtol_array, float eps, magma_int_t *info_array, void *work, magma_int_t *lwork,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgetrf_nopiv_vbatched_max_nocheck_work"}, TYPE_C,
            "@m @n max_m max_n max_minmn max_mxn @dA_array @ldda @dtol_array eps @info_array @work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched_work(&c, TRUSTED_UP_TO(m, 1, max_m, 3), TRUSTED_UP_TO(n, 2, max_n, 4),
            LISTED(dA_array, 7), EACH_TRUSTED(ldda, 8), STATIC_PIVOTING(dtol_array, 9, eps, 10),
            ARRAY(info_array, 11), ARRAY(lwork, 13), INTEGER(batchCount, 14));
    return call_close(&c, result);
}

magma_int_t magma_zgetrf_nopiv_vbatched_max_nocheck_work(magma_int_t *m, magma_int_t *n, magma_int_t max_m,
        magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, magmaDoubleComplex **dA_array,
        magma_int_t *ldda, double *dtol_array, double eps, magma_int_t *info_array, void *work, magma_int_t *lwork,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgetrf_nopiv_vbatched_max_nocheck_work"}, TYPE_Z,
            "@m @n max_m max_n max_minmn max_mxn @dA_array @ldda @dtol_array eps @info_array @work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched_work(&c, TRUSTED_UP_TO(m, 1, max_m, 3), TRUSTED_UP_TO(n, 2, max_n, 4),
            LISTED(dA_array, 7), EACH_TRUSTED(ldda, 8), STATIC_PIVOTING(dtol_array, 9, eps, 10),
            ARRAY(info_array, 11), ARRAY(lwork, 13), INTEGER(batchCount, 14));
    return call_close(&c, result);
}

magma_int_t magma_spotrf_vbatched(magma_uplo_t uplo, magma_int_t *n, float **dA_array, magma_int_t *ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_spotrf_vbatched"}, TYPE_S, "uplo @n @dA_array @ldda @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_potrf_batched(&c, uplo, EACH(n, 2), LISTED(dA_array, 3), EACH(ldda, 4),
            ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_dpotrf_vbatched(magma_uplo_t uplo, magma_int_t *n, double **dA_array, magma_int_t *ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dpotrf_vbatched"}, TYPE_D, "uplo @n @dA_array @ldda @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_potrf_batched(&c, uplo, EACH(n, 2), LISTED(dA_array, 3), EACH(ldda, 4),
            ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_cpotrf_vbatched(magma_uplo_t uplo, magma_int_t *n, magmaFloatComplex **dA_array, magma_int_t *ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cpotrf_vbatched"}, TYPE_C, "uplo @n @dA_array @ldda @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_potrf_batched(&c, uplo, EACH(n, 2), LISTED(dA_array, 3), EACH(ldda, 4),
            ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_zpotrf_vbatched(magma_uplo_t uplo, magma_int_t *n, magmaDoubleComplex **dA_array,
        magma_int_t *ldda, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zpotrf_vbatched"}, TYPE_Z, "uplo @n @dA_array @ldda @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_potrf_batched(&c, uplo, EACH(n, 2), LISTED(dA_array, 3), EACH(ldda, 4),
            ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_spotrf_vbatched_max_nocheck(magma_uplo_t uplo, magma_int_t *n, float **dA_array, magma_int_t *ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_spotrf_vbatched_max_nocheck"}, TYPE_S,
            "uplo @n @dA_array @ldda @info_array batchCount max_n queue");
    queue_argument(&c, queue);
    const dim result = api_potrf_batched(&c, uplo, TRUSTED_UP_TO(n, 2, max_n, 7), LISTED(dA_array, 3),
            EACH_TRUSTED(ldda, 4), ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_dpotrf_vbatched_max_nocheck(magma_uplo_t uplo, magma_int_t *n, double **dA_array,
        magma_int_t *ldda, magma_int_t *info_array, magma_int_t batchCount, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dpotrf_vbatched_max_nocheck"}, TYPE_D,
            "uplo @n @dA_array @ldda @info_array batchCount max_n queue");
    queue_argument(&c, queue);
    const dim result = api_potrf_batched(&c, uplo, TRUSTED_UP_TO(n, 2, max_n, 7), LISTED(dA_array, 3),
            EACH_TRUSTED(ldda, 4), ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_cpotrf_vbatched_max_nocheck(magma_uplo_t uplo, magma_int_t *n, magmaFloatComplex **dA_array,
        magma_int_t *ldda, magma_int_t *info_array, magma_int_t batchCount, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cpotrf_vbatched_max_nocheck"}, TYPE_C,
            "uplo @n @dA_array @ldda @info_array batchCount max_n queue");
    queue_argument(&c, queue);
    const dim result = api_potrf_batched(&c, uplo, TRUSTED_UP_TO(n, 2, max_n, 7), LISTED(dA_array, 3),
            EACH_TRUSTED(ldda, 4), ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_zpotrf_vbatched_max_nocheck(magma_uplo_t uplo, magma_int_t *n, magmaDoubleComplex **dA_array,
        magma_int_t *ldda, magma_int_t *info_array, magma_int_t batchCount, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zpotrf_vbatched_max_nocheck"}, TYPE_Z,
            "uplo @n @dA_array @ldda @info_array batchCount max_n queue");
    queue_argument(&c, queue);
    const dim result = api_potrf_batched(&c, uplo, TRUSTED_UP_TO(n, 2, max_n, 7), LISTED(dA_array, 3),
            EACH_TRUSTED(ldda, 4), ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magmaf_sgetrf_vbatched_(magma_int_t *const *m, magma_int_t *const *n, float **const *dA_array,
        magma_int_t *const *ldda, magma_int_t **const *dipiv_array, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgetrf_vbatched)(*m, *n, *dA_array, *ldda, *dipiv_array, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_dgetrf_vbatched_(magma_int_t *const *m, magma_int_t *const *n, double **const *dA_array,
        magma_int_t *const *ldda, magma_int_t **const *dipiv_array, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgetrf_vbatched)(*m, *n, *dA_array, *ldda, *dipiv_array, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_cgetrf_vbatched_(magma_int_t *const *m, magma_int_t *const *n,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, magma_int_t **const *dipiv_array,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgetrf_vbatched)(*m, *n, *dA_array, *ldda, *dipiv_array, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_zgetrf_vbatched_(magma_int_t *const *m, magma_int_t *const *n,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, magma_int_t **const *dipiv_array,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgetrf_vbatched)(*m, *n, *dA_array, *ldda, *dipiv_array, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_sgetrf_vbatched_max_nocheck_(magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t *const *minmn, magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t const *max_minmn,
        magma_int_t const *max_mxn, magma_int_t const *nb, magma_int_t const *recnb, float **const *dA_array,
        magma_int_t *const *ldda, magma_int_t **const *dipiv_array, magma_int_t **const *pivinfo_array,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgetrf_vbatched_max_nocheck)(*m, *n, *minmn, *max_m, *max_n, *max_minmn, *max_mxn, *nb, *recnb,
            *dA_array, *ldda, *dipiv_array, *pivinfo_array, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_dgetrf_vbatched_max_nocheck_(magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t *const *minmn, magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t const *max_minmn,
        magma_int_t const *max_mxn, magma_int_t const *nb, magma_int_t const *recnb, double **const *dA_array,
        magma_int_t *const *ldda, magma_int_t **const *dipiv_array, magma_int_t **const *pivinfo_array,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgetrf_vbatched_max_nocheck)(*m, *n, *minmn, *max_m, *max_n, *max_minmn, *max_mxn, *nb, *recnb,
            *dA_array, *ldda, *dipiv_array, *pivinfo_array, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_cgetrf_vbatched_max_nocheck_(magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t *const *minmn, magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t const *max_minmn,
        magma_int_t const *max_mxn, magma_int_t const *nb, magma_int_t const *recnb,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, magma_int_t **const *dipiv_array,
        magma_int_t **const *pivinfo_array, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_cgetrf_vbatched_max_nocheck)(*m, *n, *minmn, *max_m, *max_n, *max_minmn, *max_mxn, *nb, *recnb,
            *dA_array, *ldda, *dipiv_array, *pivinfo_array, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_zgetrf_vbatched_max_nocheck_(magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t *const *minmn, magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t const *max_minmn,
        magma_int_t const *max_mxn, magma_int_t const *nb, magma_int_t const *recnb,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, magma_int_t **const *dipiv_array,
        magma_int_t **const *pivinfo_array, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_zgetrf_vbatched_max_nocheck)(*m, *n, *minmn, *max_m, *max_n, *max_minmn, *max_mxn, *nb, *recnb,
            *dA_array, *ldda, *dipiv_array, *pivinfo_array, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_sgetrf_vbatched_max_nocheck_work_(magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t const *max_minmn, magma_int_t const *max_mxn,
        float **const *dA_array, magma_int_t *const *ldda, magma_int_t **const *dipiv_array,
        magma_int_t *const *info_array, void *const *work, magma_int_t *lwork, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_sgetrf_vbatched_max_nocheck_work)(*m, *n, *max_m, *max_n, *max_minmn, *max_mxn, *dA_array, *ldda,
            *dipiv_array, *info_array, *work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_dgetrf_vbatched_max_nocheck_work_(magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t const *max_minmn, magma_int_t const *max_mxn,
        double **const *dA_array, magma_int_t *const *ldda, magma_int_t **const *dipiv_array,
        magma_int_t *const *info_array, void *const *work, magma_int_t *lwork, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_dgetrf_vbatched_max_nocheck_work)(*m, *n, *max_m, *max_n, *max_minmn, *max_mxn, *dA_array, *ldda,
            *dipiv_array, *info_array, *work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_cgetrf_vbatched_max_nocheck_work_(magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t const *max_minmn, magma_int_t const *max_mxn,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, magma_int_t **const *dipiv_array,
        magma_int_t *const *info_array, void *const *work, magma_int_t *lwork, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_cgetrf_vbatched_max_nocheck_work)(*m, *n, *max_m, *max_n, *max_minmn, *max_mxn, *dA_array, *ldda,
            *dipiv_array, *info_array, *work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_zgetrf_vbatched_max_nocheck_work_(magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t const *max_minmn, magma_int_t const *max_mxn,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, magma_int_t **const *dipiv_array,
        magma_int_t *const *info_array, void *const *work, magma_int_t *lwork, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_zgetrf_vbatched_max_nocheck_work)(*m, *n, *max_m, *max_n, *max_minmn, *max_mxn, *dA_array, *ldda,
            *dipiv_array, *info_array, *work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_sgetrf_nopiv_vbatched_(magma_int_t *const *m, magma_int_t *const *n, float **const *dA_array,
        magma_int_t *const *ldda, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_sgetrf_nopiv_vbatched)(*m, *n, *dA_array, *ldda, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_dgetrf_nopiv_vbatched_(magma_int_t *const *m, magma_int_t *const *n, double **const *dA_array,
        magma_int_t *const *ldda, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_dgetrf_nopiv_vbatched)(*m, *n, *dA_array, *ldda, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_cgetrf_nopiv_vbatched_(magma_int_t *const *m, magma_int_t *const *n,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgetrf_nopiv_vbatched)(*m, *n, *dA_array, *ldda, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_zgetrf_nopiv_vbatched_(magma_int_t *const *m, magma_int_t *const *n,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgetrf_nopiv_vbatched)(*m, *n, *dA_array, *ldda, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_sgetrf_nopiv_expert_vbatched_(magma_int_t *const *m, magma_int_t *const *n,
        float **const *dA_array, magma_int_t *const *ldda, float *const *dtol_array, float const *eps,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgetrf_nopiv_expert_vbatched)(*m, *n, *dA_array, *ldda, *dtol_array, *eps, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_dgetrf_nopiv_expert_vbatched_(magma_int_t *const *m, magma_int_t *const *n,
        double **const *dA_array, magma_int_t *const *ldda, double *const *dtol_array, double const *eps,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgetrf_nopiv_expert_vbatched)(*m, *n, *dA_array, *ldda, *dtol_array, *eps, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_cgetrf_nopiv_expert_vbatched_(magma_int_t *const *m, magma_int_t *const *n,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, float *const *dtol_array, float const *eps,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgetrf_nopiv_expert_vbatched)(*m, *n, *dA_array, *ldda, *dtol_array, *eps, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_zgetrf_nopiv_expert_vbatched_(magma_int_t *const *m, magma_int_t *const *n,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, double *const *dtol_array, double const *eps,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgetrf_nopiv_expert_vbatched)(*m, *n, *dA_array, *ldda, *dtol_array, *eps, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_sgetrf_nopiv_vbatched_max_nocheck_(magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t *const *minmn, magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t const *max_minmn,
        magma_int_t const *max_mxn, magma_int_t const *nb, magma_int_t const *recnb, float **const *dA_array,
        magma_int_t *const *ldda, float *const *dtol_array, float const *eps, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgetrf_nopiv_vbatched_max_nocheck)(*m, *n, *minmn, *max_m, *max_n, *max_minmn, *max_mxn, *nb,
            *recnb, *dA_array, *ldda, *dtol_array, *eps, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_dgetrf_nopiv_vbatched_max_nocheck_(magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t *const *minmn, magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t const *max_minmn,
        magma_int_t const *max_mxn, magma_int_t const *nb, magma_int_t const *recnb, double **const *dA_array,
        magma_int_t *const *ldda, double *const *dtol_array, double const *eps, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgetrf_nopiv_vbatched_max_nocheck)(*m, *n, *minmn, *max_m, *max_n, *max_minmn, *max_mxn, *nb,
            *recnb, *dA_array, *ldda, *dtol_array, *eps, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_cgetrf_nopiv_vbatched_max_nocheck_(magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t *const *minmn, magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t const *max_minmn,
        magma_int_t const *max_mxn, magma_int_t const *nb, magma_int_t const *recnb,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, float *const *dtol_array, float const *eps,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgetrf_nopiv_vbatched_max_nocheck)(*m, *n, *minmn, *max_m, *max_n, *max_minmn, *max_mxn, *nb,
            *recnb, *dA_array, *ldda, *dtol_array, *eps, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_zgetrf_nopiv_vbatched_max_nocheck_(magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t *const *minmn, magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t const *max_minmn,
        magma_int_t const *max_mxn, magma_int_t const *nb, magma_int_t const *recnb,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, double *const *dtol_array, double const *eps,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgetrf_nopiv_vbatched_max_nocheck)(*m, *n, *minmn, *max_m, *max_n, *max_minmn, *max_mxn, *nb,
            *recnb, *dA_array, *ldda, *dtol_array, *eps, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_sgetrf_nopiv_vbatched_max_nocheck_work_(magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t const *max_minmn, magma_int_t const *max_mxn,
        float **const *dA_array, magma_int_t *const *ldda, float *const *dtol_array, float const *eps,
        magma_int_t *const *info_array, void *const *work, magma_int_t *lwork, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_sgetrf_nopiv_vbatched_max_nocheck_work)(*m, *n, *max_m, *max_n, *max_minmn, *max_mxn, *dA_array,
            *ldda, *dtol_array, *eps, *info_array, *work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_dgetrf_nopiv_vbatched_max_nocheck_work_(magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t const *max_minmn, magma_int_t const *max_mxn,
        double **const *dA_array, magma_int_t *const *ldda, double *const *dtol_array, double const *eps,
        magma_int_t *const *info_array, void *const *work, magma_int_t *lwork, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_dgetrf_nopiv_vbatched_max_nocheck_work)(*m, *n, *max_m, *max_n, *max_minmn, *max_mxn, *dA_array,
            *ldda, *dtol_array, *eps, *info_array, *work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_cgetrf_nopiv_vbatched_max_nocheck_work_(magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t const *max_minmn, magma_int_t const *max_mxn,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, float *const *dtol_array, float const *eps,
        magma_int_t *const *info_array, void *const *work, magma_int_t *lwork, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_cgetrf_nopiv_vbatched_max_nocheck_work)(*m, *n, *max_m, *max_n, *max_minmn, *max_mxn, *dA_array,
            *ldda, *dtol_array, *eps, *info_array, *work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_zgetrf_nopiv_vbatched_max_nocheck_work_(magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t const *max_minmn, magma_int_t const *max_mxn,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, double *const *dtol_array, double const *eps,
        magma_int_t *const *info_array, void *const *work, magma_int_t *lwork, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_zgetrf_nopiv_vbatched_max_nocheck_work)(*m, *n, *max_m, *max_n, *max_minmn, *max_mxn, *dA_array,
            *ldda, *dtol_array, *eps, *info_array, *work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_spotrf_vbatched_(const char *uplo, magma_int_t *const *n, float **const *dA_array,
        magma_int_t *const *ldda, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_spotrf_vbatched)(constant_from_letter("uplo", *uplo), *n, *dA_array, *ldda, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_dpotrf_vbatched_(const char *uplo, magma_int_t *const *n, double **const *dA_array,
        magma_int_t *const *ldda, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_dpotrf_vbatched)(constant_from_letter("uplo", *uplo), *n, *dA_array, *ldda, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_cpotrf_vbatched_(const char *uplo, magma_int_t *const *n, magmaFloatComplex **const *dA_array,
        magma_int_t *const *ldda, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_cpotrf_vbatched)(constant_from_letter("uplo", *uplo), *n, *dA_array, *ldda, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_zpotrf_vbatched_(const char *uplo, magma_int_t *const *n, magmaDoubleComplex **const *dA_array,
        magma_int_t *const *ldda, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_zpotrf_vbatched)(constant_from_letter("uplo", *uplo), *n, *dA_array, *ldda, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_spotrf_vbatched_max_nocheck_(const char *uplo, magma_int_t *const *n, float **const *dA_array,
        magma_int_t *const *ldda, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_int_t const *max_n, magma_queue_t const *queue)
{
    return (magma_spotrf_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo), *n, *dA_array, *ldda,
            *info_array, *batchCount, *max_n, *queue);
}

magma_int_t magmaf_dpotrf_vbatched_max_nocheck_(const char *uplo, magma_int_t *const *n, double **const *dA_array,
        magma_int_t *const *ldda, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_int_t const *max_n, magma_queue_t const *queue)
{
    return (magma_dpotrf_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo), *n, *dA_array, *ldda,
            *info_array, *batchCount, *max_n, *queue);
}

magma_int_t magmaf_cpotrf_vbatched_max_nocheck_(const char *uplo, magma_int_t *const *n,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_queue_t const *queue)
{
    return (magma_cpotrf_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo), *n, *dA_array, *ldda,
            *info_array, *batchCount, *max_n, *queue);
}

magma_int_t magmaf_zpotrf_vbatched_max_nocheck_(const char *uplo, magma_int_t *const *n,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_int_t const *max_n, magma_queue_t const *queue)
{
    return (magma_zpotrf_vbatched_max_nocheck)(constant_from_letter("uplo", *uplo), *n, *dA_array, *ldda,
            *info_array, *batchCount, *max_n, *queue);
}
