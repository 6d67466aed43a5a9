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

void magmablas_sgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, float alpha, const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array,
        magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemm_vbatched"}, TYPE_S,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH(m, 3), EACH(n, 4), EACH(k, 5), alpha, LISTED(dA_array, 7),
            EACH(ldda, 8), LISTED(dB_array, 9), EACH(lddb, 10), beta, LISTED(dC_array, 12), EACH(lddc, 13),
            INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_dgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, double alpha, const double *const *dA_array, magma_int_t *ldda,
        const double *const *dB_array, magma_int_t *lddb, double beta, double **dC_array, magma_int_t *lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemm_vbatched"}, TYPE_D,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH(m, 3), EACH(n, 4), EACH(k, 5), alpha, LISTED(dA_array, 7),
            EACH(ldda, 8), LISTED(dB_array, 9), EACH(lddb, 10), beta, LISTED(dC_array, 12), EACH(lddc, 13),
            INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_cgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t *lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemm_vbatched"}, TYPE_C,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH(m, 3), EACH(n, 4), EACH(k, 5), SCALAR_OF(alpha), LISTED(dA_array, 7),
            EACH(ldda, 8), LISTED(dB_array, 9), EACH(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12),
            EACH(lddc, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_zgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t *lddb, magmaDoubleComplex beta,
        magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemm_vbatched"}, TYPE_Z,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH(m, 3), EACH(n, 4), EACH(k, 5), SCALAR_OF(alpha), LISTED(dA_array, 7),
            EACH(ldda, 8), LISTED(dB_array, 9), EACH(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12),
            EACH(lddc, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_sgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, float alpha, const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array,
        magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemm_vbatched_nocheck"}, TYPE_S,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH(m, 3), EACH(n, 4), EACH(k, 5), alpha, LISTED(dA_array, 7),
            EACH(ldda, 8), LISTED(dB_array, 9), EACH(lddb, 10), beta, LISTED(dC_array, 12), EACH(lddc, 13),
            INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_dgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, double alpha, const double *const *dA_array, magma_int_t *ldda,
        const double *const *dB_array, magma_int_t *lddb, double beta, double **dC_array, magma_int_t *lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemm_vbatched_nocheck"}, TYPE_D,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH(m, 3), EACH(n, 4), EACH(k, 5), alpha, LISTED(dA_array, 7),
            EACH(ldda, 8), LISTED(dB_array, 9), EACH(lddb, 10), beta, LISTED(dC_array, 12), EACH(lddc, 13),
            INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_cgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t *lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemm_vbatched_nocheck"}, TYPE_C,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH(m, 3), EACH(n, 4), EACH(k, 5), SCALAR_OF(alpha), LISTED(dA_array, 7),
            EACH(ldda, 8), LISTED(dB_array, 9), EACH(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12),
            EACH(lddc, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_zgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t *lddb, magmaDoubleComplex beta,
        magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemm_vbatched_nocheck"}, TYPE_Z,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH(m, 3), EACH(n, 4), EACH(k, 5), SCALAR_OF(alpha), LISTED(dA_array, 7),
            EACH(ldda, 8), LISTED(dB_array, 9), EACH(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12),
            EACH(lddc, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_sgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, float alpha, const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array,
        magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc, magma_int_t max_m, magma_int_t max_n,
        magma_int_t max_k, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemm_vbatched_max"}, TYPE_S,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc max_m max_n max_k batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH_UP_TO(m, 3, max_m, 14), EACH_UP_TO(n, 4, max_n, 15),
            EACH_UP_TO(k, 5, max_k, 16), alpha, LISTED(dA_array, 7), EACH(ldda, 8), LISTED(dB_array, 9),
            EACH(lddb, 10), beta, LISTED(dC_array, 12), EACH(lddc, 13), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_dgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, double alpha, const double *const *dA_array, magma_int_t *ldda,
        const double *const *dB_array, magma_int_t *lddb, double beta, double **dC_array, magma_int_t *lddc,
        magma_int_t max_m, magma_int_t max_n, magma_int_t max_k, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemm_vbatched_max"}, TYPE_D,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc max_m max_n max_k batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH_UP_TO(m, 3, max_m, 14), EACH_UP_TO(n, 4, max_n, 15),
            EACH_UP_TO(k, 5, max_k, 16), alpha, LISTED(dA_array, 7), EACH(ldda, 8), LISTED(dB_array, 9),
            EACH(lddb, 10), beta, LISTED(dC_array, 12), EACH(lddc, 13), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_cgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t *lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t max_m, magma_int_t max_n, magma_int_t max_k,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemm_vbatched_max"}, TYPE_C,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc max_m max_n max_k batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH_UP_TO(m, 3, max_m, 14), EACH_UP_TO(n, 4, max_n, 15),
            EACH_UP_TO(k, 5, max_k, 16), SCALAR_OF(alpha), LISTED(dA_array, 7), EACH(ldda, 8), LISTED(dB_array, 9),
            EACH(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12), EACH(lddc, 13), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_zgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t *lddb, magmaDoubleComplex beta,
        magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t max_m, magma_int_t max_n, magma_int_t max_k,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemm_vbatched_max"}, TYPE_Z,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc max_m max_n max_k batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, EACH_UP_TO(m, 3, max_m, 14), EACH_UP_TO(n, 4, max_n, 15),
            EACH_UP_TO(k, 5, max_k, 16), SCALAR_OF(alpha), LISTED(dA_array, 7), EACH(ldda, 8), LISTED(dB_array, 9),
            EACH(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12), EACH(lddc, 13), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_sgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, float alpha, const float *const *dA_array, magma_int_t *ldda, const float *const *dB_array,
        magma_int_t *lddb, float beta, float **dC_array, magma_int_t *lddc, magma_int_t max_m, magma_int_t max_n,
        magma_int_t max_k, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemm_vbatched_max_nocheck"}, TYPE_S,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc max_m max_n max_k batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, TRUSTED_UP_TO(m, 3, max_m, 14), TRUSTED_UP_TO(n, 4, max_n, 15),
            TRUSTED_UP_TO(k, 5, max_k, 16), alpha, LISTED(dA_array, 7), EACH_TRUSTED(ldda, 8), LISTED(dB_array, 9),
            EACH_TRUSTED(lddb, 10), beta, LISTED(dC_array, 12), EACH_TRUSTED(lddc, 13), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_dgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, double alpha, const double *const *dA_array, magma_int_t *ldda,
        const double *const *dB_array, magma_int_t *lddb, double beta, double **dC_array, magma_int_t *lddc,
        magma_int_t max_m, magma_int_t max_n, magma_int_t max_k, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemm_vbatched_max_nocheck"}, TYPE_D,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc max_m max_n max_k batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, TRUSTED_UP_TO(m, 3, max_m, 14), TRUSTED_UP_TO(n, 4, max_n, 15),
            TRUSTED_UP_TO(k, 5, max_k, 16), alpha, LISTED(dA_array, 7), EACH_TRUSTED(ldda, 8), LISTED(dB_array, 9),
            EACH_TRUSTED(lddb, 10), beta, LISTED(dC_array, 12), EACH_TRUSTED(lddc, 13), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_cgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, magmaFloatComplex alpha, const magmaFloatComplex *const *dA_array, magma_int_t *ldda,
        const magmaFloatComplex *const *dB_array, magma_int_t *lddb, magmaFloatComplex beta,
        magmaFloatComplex **dC_array, magma_int_t *lddc, magma_int_t max_m, magma_int_t max_n, magma_int_t max_k,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemm_vbatched_max_nocheck"}, TYPE_C,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc max_m max_n max_k batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, TRUSTED_UP_TO(m, 3, max_m, 14), TRUSTED_UP_TO(n, 4, max_n, 15),
            TRUSTED_UP_TO(k, 5, max_k, 16), SCALAR_OF(alpha), LISTED(dA_array, 7), EACH_TRUSTED(ldda, 8),
            LISTED(dB_array, 9), EACH_TRUSTED(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12),
            EACH_TRUSTED(lddc, 13), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_zgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t *m, magma_int_t *n,
        magma_int_t *k, magmaDoubleComplex alpha, const magmaDoubleComplex *const *dA_array, magma_int_t *ldda,
        const magmaDoubleComplex *const *dB_array, magma_int_t *lddb, magmaDoubleComplex beta,
        magmaDoubleComplex **dC_array, magma_int_t *lddc, magma_int_t max_m, magma_int_t max_n, magma_int_t max_k,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemm_vbatched_max_nocheck"}, TYPE_Z,
            "transA transB @m @n @k alpha @dA_array @ldda @dB_array @lddb beta @dC_array @lddc max_m max_n max_k batchCount queue",
            dC_array);
    queue_argument(&c, queue);
    api_gemm_batched(&c, transA, transB, TRUSTED_UP_TO(m, 3, max_m, 14), TRUSTED_UP_TO(n, 4, max_n, 15),
            TRUSTED_UP_TO(k, 5, max_k, 16), SCALAR_OF(alpha), LISTED(dA_array, 7), EACH_TRUSTED(ldda, 8),
            LISTED(dB_array, 9), EACH_TRUSTED(lddb, 10), SCALAR_OF(beta), LISTED(dC_array, 12),
            EACH_TRUSTED(lddc, 13), INTEGER(batchCount, 17));
    call_close_void(&c);
}

void magmablas_sgemv_vbatched(magma_trans_t trans, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemv_vbatched"}, TYPE_S,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH(m, 2), EACH(n, 3), alpha, LISTED(dA_array, 5), EACH(ldda, 6),
            LISTED(dx_array, 7), EACH(incx, 8), beta, LISTED(dy_array, 10), EACH(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dgemv_vbatched(magma_trans_t trans, magma_int_t *m, magma_int_t *n, double alpha, double **dA_array,
        magma_int_t *ldda, double **dx_array, magma_int_t *incx, double beta, double **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemv_vbatched"}, TYPE_D,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH(m, 2), EACH(n, 3), alpha, LISTED(dA_array, 5), EACH(ldda, 6),
            LISTED(dx_array, 7), EACH(incx, 8), beta, LISTED(dy_array, 10), EACH(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_cgemv_vbatched(magma_trans_t trans, magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha,
        magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dx_array, magma_int_t *incx,
        magmaFloatComplex beta, magmaFloatComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemv_vbatched"}, TYPE_C,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH(m, 2), EACH(n, 3), SCALAR_OF(alpha), LISTED(dA_array, 5), EACH(ldda, 6),
            LISTED(dx_array, 7), EACH(incx, 8), SCALAR_OF(beta), LISTED(dy_array, 10), EACH(incy, 11),
            INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_zgemv_vbatched(magma_trans_t trans, magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha,
        magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dx_array, magma_int_t *incx,
        magmaDoubleComplex beta, magmaDoubleComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemv_vbatched"}, TYPE_Z,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH(m, 2), EACH(n, 3), SCALAR_OF(alpha), LISTED(dA_array, 5), EACH(ldda, 6),
            LISTED(dx_array, 7), EACH(incx, 8), SCALAR_OF(beta), LISTED(dy_array, 10), EACH(incy, 11),
            INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_sgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n, float alpha,
        float **dA_array, magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array,
        magma_int_t *incy, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemv_vbatched_nocheck"}, TYPE_S,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH(m, 2), EACH(n, 3), alpha, LISTED(dA_array, 5), EACH(ldda, 6),
            LISTED(dx_array, 7), EACH(incx, 8), beta, LISTED(dy_array, 10), EACH(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n, double alpha,
        double **dA_array, magma_int_t *ldda, double **dx_array, magma_int_t *incx, double beta, double **dy_array,
        magma_int_t *incy, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemv_vbatched_nocheck"}, TYPE_D,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH(m, 2), EACH(n, 3), alpha, LISTED(dA_array, 5), EACH(ldda, 6),
            LISTED(dx_array, 7), EACH(incx, 8), beta, LISTED(dy_array, 10), EACH(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_cgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha,
        magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dx_array, magma_int_t *incx,
        magmaFloatComplex beta, magmaFloatComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemv_vbatched_nocheck"}, TYPE_C,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH(m, 2), EACH(n, 3), SCALAR_OF(alpha), LISTED(dA_array, 5), EACH(ldda, 6),
            LISTED(dx_array, 7), EACH(incx, 8), SCALAR_OF(beta), LISTED(dy_array, 10), EACH(incy, 11),
            INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_zgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha,
        magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dx_array, magma_int_t *incx,
        magmaDoubleComplex beta, magmaDoubleComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemv_vbatched_nocheck"}, TYPE_Z,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount queue", dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH(m, 2), EACH(n, 3), SCALAR_OF(alpha), LISTED(dA_array, 5), EACH(ldda, 6),
            LISTED(dx_array, 7), EACH(incx, 8), SCALAR_OF(beta), LISTED(dy_array, 10), EACH(incy, 11),
            INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_sgemv_vbatched_max(magma_trans_t trans, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemv_vbatched_max"}, TYPE_S,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_m max_n queue",
            dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH_UP_TO(m, 2, max_m, 13), EACH_UP_TO(n, 3, max_n, 14), alpha,
            LISTED(dA_array, 5), EACH(ldda, 6), LISTED(dx_array, 7), EACH(incx, 8), beta, LISTED(dy_array, 10),
            EACH(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dgemv_vbatched_max(magma_trans_t trans, magma_int_t *m, magma_int_t *n, double alpha,
        double **dA_array, magma_int_t *ldda, double **dx_array, magma_int_t *incx, double beta, double **dy_array,
        magma_int_t *incy, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemv_vbatched_max"}, TYPE_D,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_m max_n queue",
            dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH_UP_TO(m, 2, max_m, 13), EACH_UP_TO(n, 3, max_n, 14), alpha,
            LISTED(dA_array, 5), EACH(ldda, 6), LISTED(dx_array, 7), EACH(incx, 8), beta, LISTED(dy_array, 10),
            EACH(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_cgemv_vbatched_max(magma_trans_t trans, magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha,
        magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dx_array, magma_int_t *incx,
        magmaFloatComplex beta, magmaFloatComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemv_vbatched_max"}, TYPE_C,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_m max_n queue",
            dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH_UP_TO(m, 2, max_m, 13), EACH_UP_TO(n, 3, max_n, 14), SCALAR_OF(alpha),
            LISTED(dA_array, 5), EACH(ldda, 6), LISTED(dx_array, 7), EACH(incx, 8), SCALAR_OF(beta),
            LISTED(dy_array, 10), EACH(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_zgemv_vbatched_max(magma_trans_t trans, magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha,
        magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dx_array, magma_int_t *incx,
        magmaDoubleComplex beta, magmaDoubleComplex **dy_array, magma_int_t *incy, magma_int_t batchCount,
        magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemv_vbatched_max"}, TYPE_Z,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_m max_n queue",
            dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, EACH_UP_TO(m, 2, max_m, 13), EACH_UP_TO(n, 3, max_n, 14), SCALAR_OF(alpha),
            LISTED(dA_array, 5), EACH(ldda, 6), LISTED(dx_array, 7), EACH(incx, 8), SCALAR_OF(beta),
            LISTED(dy_array, 10), EACH(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_sgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n, float alpha,
        float **dA_array, magma_int_t *ldda, float **dx_array, magma_int_t *incx, float beta, float **dy_array,
        magma_int_t *incy, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_sgemv_vbatched_max_nocheck"}, TYPE_S,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_m max_n queue",
            dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, TRUSTED_UP_TO(m, 2, max_m, 13), TRUSTED_UP_TO(n, 3, max_n, 14), alpha,
            LISTED(dA_array, 5), EACH_TRUSTED(ldda, 6), LISTED(dx_array, 7), EACH_TRUSTED(incx, 8), beta,
            LISTED(dy_array, 10), EACH_TRUSTED(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n, double alpha,
        double **dA_array, magma_int_t *ldda, double **dx_array, magma_int_t *incx, double beta, double **dy_array,
        magma_int_t *incy, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dgemv_vbatched_max_nocheck"}, TYPE_D,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_m max_n queue",
            dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, TRUSTED_UP_TO(m, 2, max_m, 13), TRUSTED_UP_TO(n, 3, max_n, 14), alpha,
            LISTED(dA_array, 5), EACH_TRUSTED(ldda, 6), LISTED(dx_array, 7), EACH_TRUSTED(incx, 8), beta,
            LISTED(dy_array, 10), EACH_TRUSTED(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_cgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n,
        magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dx_array,
        magma_int_t *incx, magmaFloatComplex beta, magmaFloatComplex **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_cgemv_vbatched_max_nocheck"}, TYPE_C,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_m max_n queue",
            dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, TRUSTED_UP_TO(m, 2, max_m, 13), TRUSTED_UP_TO(n, 3, max_n, 14), SCALAR_OF(alpha),
            LISTED(dA_array, 5), EACH_TRUSTED(ldda, 6), LISTED(dx_array, 7), EACH_TRUSTED(incx, 8), SCALAR_OF(beta),
            LISTED(dy_array, 10), EACH_TRUSTED(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_zgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t *m, magma_int_t *n,
        magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dx_array,
        magma_int_t *incx, magmaDoubleComplex beta, magmaDoubleComplex **dy_array, magma_int_t *incy,
        magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_zgemv_vbatched_max_nocheck"}, TYPE_Z,
            "trans @m @n alpha @dA_array @ldda @dx_array @incx beta @dy_array @incy batchCount max_m max_n queue",
            dy_array);
    queue_argument(&c, queue);
    api_gemv_batched(&c, trans, TRUSTED_UP_TO(m, 2, max_m, 13), TRUSTED_UP_TO(n, 3, max_n, 14), SCALAR_OF(alpha),
            LISTED(dA_array, 5), EACH_TRUSTED(ldda, 6), LISTED(dx_array, 7), EACH_TRUSTED(incx, 8), SCALAR_OF(beta),
            LISTED(dy_array, 10), EACH_TRUSTED(incy, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_strsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda, float **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_vbatched"}, TYPE_S,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_trsm_batched(&c, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), alpha, LISTED(dA_array, 8),
            EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dtrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, double alpha, double **dA_array, magma_int_t *ldda, double **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_vbatched"}, TYPE_D,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_trsm_batched(&c, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), alpha, LISTED(dA_array, 8),
            EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ctrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t *ldda,
        magmaFloatComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_vbatched"}, TYPE_C,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_trsm_batched(&c, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), SCALAR_OF(alpha), LISTED(dA_array, 8),
            EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ztrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t *ldda,
        magmaDoubleComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_vbatched"}, TYPE_Z,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_trsm_batched(&c, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), SCALAR_OF(alpha), LISTED(dA_array, 8),
            EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_strsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, float alpha, float **dA_array, magma_int_t *ldda, float **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_vbatched_nocheck"}, TYPE_S,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_trsm_batched(&c, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), alpha, LISTED(dA_array, 8),
            EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_dtrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, double alpha, double **dA_array, magma_int_t *ldda, double **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_vbatched_nocheck"}, TYPE_D,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_trsm_batched(&c, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), alpha, LISTED(dA_array, 8),
            EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ctrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t *ldda,
        magmaFloatComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_vbatched_nocheck"}, TYPE_C,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_trsm_batched(&c, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), SCALAR_OF(alpha), LISTED(dA_array, 8),
            EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_ztrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t *ldda,
        magmaDoubleComplex **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_vbatched_nocheck"}, TYPE_Z,
            "side uplo transA diag @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_trsm_batched(&c, side, uplo, transA, diag, EACH(m, 5), EACH(n, 6), SCALAR_OF(alpha), LISTED(dA_array, 8),
            EACH(ldda, 9), LISTED(dB_array, 10), EACH(lddb, 11), INTEGER(batchCount, 12));
    call_close_void(&c);
}

void magmablas_strsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, float alpha, float **dA_array,
        magma_int_t *ldda, float **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_vbatched_max"}, TYPE_S,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_trsm_batched(&c, side, uplo, transA, diag, EACH_UP_TO(m, 7, max_m, 5), EACH_UP_TO(n, 8, max_n, 6), alpha,
            LISTED(dA_array, 10), EACH(ldda, 11), LISTED(dB_array, 12), EACH(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_dtrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, double alpha, double **dA_array,
        magma_int_t *ldda, double **dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_vbatched_max"}, TYPE_D,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_trsm_batched(&c, side, uplo, transA, diag, EACH_UP_TO(m, 7, max_m, 5), EACH_UP_TO(n, 8, max_n, 6), alpha,
            LISTED(dA_array, 10), EACH(ldda, 11), LISTED(dB_array, 12), EACH(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_ctrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, magmaFloatComplex alpha,
        magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dB_array, magma_int_t *lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_vbatched_max"}, TYPE_C,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_trsm_batched(&c, side, uplo, transA, diag, EACH_UP_TO(m, 7, max_m, 5), EACH_UP_TO(n, 8, max_n, 6),
            SCALAR_OF(alpha), LISTED(dA_array, 10), EACH(ldda, 11), LISTED(dB_array, 12), EACH(lddb, 13),
            INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_ztrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, magmaDoubleComplex alpha,
        magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dB_array, magma_int_t *lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_vbatched_max"}, TYPE_Z,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_trsm_batched(&c, side, uplo, transA, diag, EACH_UP_TO(m, 7, max_m, 5), EACH_UP_TO(n, 8, max_n, 6),
            SCALAR_OF(alpha), LISTED(dA_array, 10), EACH(ldda, 11), LISTED(dB_array, 12), EACH(lddb, 13),
            INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_strsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, float alpha,
        float **dA_array, magma_int_t *ldda, float **dB_array, magma_int_t *lddb, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_strsm_vbatched_max_nocheck"}, TYPE_S,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_trsm_batched(&c, side, uplo, transA, diag, TRUSTED_UP_TO(m, 7, max_m, 5), TRUSTED_UP_TO(n, 8, max_n, 6),
            alpha, LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11), LISTED(dB_array, 12), EACH_TRUSTED(lddb, 13),
            INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_dtrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n, double alpha,
        double **dA_array, magma_int_t *ldda, double **dB_array, magma_int_t *lddb, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_dtrsm_vbatched_max_nocheck"}, TYPE_D,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_trsm_batched(&c, side, uplo, transA, diag, TRUSTED_UP_TO(m, 7, max_m, 5), TRUSTED_UP_TO(n, 8, max_n, 6),
            alpha, LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11), LISTED(dB_array, 12), EACH_TRUSTED(lddb, 13),
            INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_ctrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n,
        magmaFloatComplex alpha, magmaFloatComplex **dA_array, magma_int_t *ldda, magmaFloatComplex **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ctrsm_vbatched_max_nocheck"}, TYPE_C,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_trsm_batched(&c, side, uplo, transA, diag, TRUSTED_UP_TO(m, 7, max_m, 5), TRUSTED_UP_TO(n, 8, max_n, 6),
            SCALAR_OF(alpha), LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11), LISTED(dB_array, 12),
            EACH_TRUSTED(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
}

void magmablas_ztrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m, magma_int_t *n,
        magmaDoubleComplex alpha, magmaDoubleComplex **dA_array, magma_int_t *ldda, magmaDoubleComplex **dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_ztrsm_vbatched_max_nocheck"}, TYPE_Z,
            "side uplo transA diag max_m max_n @m @n alpha @dA_array @ldda @dB_array @lddb batchCount queue",
            dB_array);
    queue_argument(&c, queue);
    api_trsm_batched(&c, side, uplo, transA, diag, TRUSTED_UP_TO(m, 7, max_m, 5), TRUSTED_UP_TO(n, 8, max_n, 6),
            SCALAR_OF(alpha), LISTED(dA_array, 10), EACH_TRUSTED(ldda, 11), LISTED(dB_array, 12),
            EACH_TRUSTED(lddb, 13), INTEGER(batchCount, 14));
    call_close_void(&c);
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

void magmablasf_sgemm_vbatched_(const char *transA, const char *transB, magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t *const *k, float const *alpha, const float *const *const *dA_array, magma_int_t *const *ldda,
        const float *const *const *dB_array, magma_int_t *const *lddb, float const *beta, float **const *dC_array,
        magma_int_t *const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_sgemm_vbatched)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m,
            *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_dgemm_vbatched_(const char *transA, const char *transB, magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t *const *k, double const *alpha, const double *const *const *dA_array, magma_int_t *const *ldda,
        const double *const *const *dB_array, magma_int_t *const *lddb, double const *beta, double **const *dC_array,
        magma_int_t *const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dgemm_vbatched)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m,
            *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_cgemm_vbatched_(const char *transA, const char *transB, magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t *const *k, const float *alpha, const magmaFloatComplex *const *const *dA_array,
        magma_int_t *const *ldda, const magmaFloatComplex *const *const *dB_array, magma_int_t *const *lddb,
        const float *beta, magmaFloatComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_cgemm_vbatched)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m,
            *n, *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zgemm_vbatched_(const char *transA, const char *transB, magma_int_t *const *m, magma_int_t *const *n,
        magma_int_t *const *k, const double *alpha, const magmaDoubleComplex *const *const *dA_array,
        magma_int_t *const *ldda, const magmaDoubleComplex *const *const *dB_array, magma_int_t *const *lddb,
        const double *beta, magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zgemm_vbatched)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB), *m,
            *n, *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_sgemm_vbatched_nocheck_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, float const *alpha, const float *const *const *dA_array,
        magma_int_t *const *ldda, const float *const *const *dB_array, magma_int_t *const *lddb, float const *beta,
        float **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_sgemm_vbatched_nocheck)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta,
            *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_dgemm_vbatched_nocheck_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, double const *alpha, const double *const *const *dA_array,
        magma_int_t *const *ldda, const double *const *const *dB_array, magma_int_t *const *lddb, double const *beta,
        double **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dgemm_vbatched_nocheck)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta,
            *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_cgemm_vbatched_nocheck_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, const float *alpha,
        const magmaFloatComplex *const *const *dA_array, magma_int_t *const *ldda,
        const magmaFloatComplex *const *const *dB_array, magma_int_t *const *lddb, const float *beta,
        magmaFloatComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_cgemm_vbatched_nocheck)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zgemm_vbatched_nocheck_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, const double *alpha,
        const magmaDoubleComplex *const *const *dA_array, magma_int_t *const *ldda,
        const magmaDoubleComplex *const *const *dB_array, magma_int_t *const *lddb, const double *beta,
        magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_zgemm_vbatched_nocheck)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_sgemm_vbatched_max_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, float const *alpha, const float *const *const *dA_array,
        magma_int_t *const *ldda, const float *const *const *dB_array, magma_int_t *const *lddb, float const *beta,
        float **const *dC_array, magma_int_t *const *lddc, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_int_t const *max_k, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_sgemm_vbatched_max)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB),
            *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *max_m, *max_n, *max_k,
            *batchCount, *queue);
}

void magmablasf_dgemm_vbatched_max_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, double const *alpha, const double *const *const *dA_array,
        magma_int_t *const *ldda, const double *const *const *dB_array, magma_int_t *const *lddb, double const *beta,
        double **const *dC_array, magma_int_t *const *lddc, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_int_t const *max_k, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dgemm_vbatched_max)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB),
            *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *max_m, *max_n, *max_k,
            *batchCount, *queue);
}

void magmablasf_cgemm_vbatched_max_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, const float *alpha,
        const magmaFloatComplex *const *const *dA_array, magma_int_t *const *ldda,
        const magmaFloatComplex *const *const *dB_array, magma_int_t *const *lddb, const float *beta,
        magmaFloatComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *max_m,
        magma_int_t const *max_n, magma_int_t const *max_k, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_cgemm_vbatched_max)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB),
            *m, *n, *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc, *max_m, *max_n, *max_k, *batchCount, *queue);
}

void magmablasf_zgemm_vbatched_max_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, const double *alpha,
        const magmaDoubleComplex *const *const *dA_array, magma_int_t *const *ldda,
        const magmaDoubleComplex *const *const *dB_array, magma_int_t *const *lddb, const double *beta,
        magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *max_m,
        magma_int_t const *max_n, magma_int_t const *max_k, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zgemm_vbatched_max)(constant_from_letter("trans", *transA), constant_from_letter("trans", *transB),
            *m, *n, *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb,
            MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc, *max_m, *max_n, *max_k, *batchCount, *queue);
}

void magmablasf_sgemm_vbatched_max_nocheck_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, float const *alpha, const float *const *const *dA_array,
        magma_int_t *const *ldda, const float *const *const *dB_array, magma_int_t *const *lddb, float const *beta,
        float **const *dC_array, magma_int_t *const *lddc, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_int_t const *max_k, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_sgemm_vbatched_max_nocheck)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta,
            *dC_array, *lddc, *max_m, *max_n, *max_k, *batchCount, *queue);
}

void magmablasf_dgemm_vbatched_max_nocheck_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, double const *alpha, const double *const *const *dA_array,
        magma_int_t *const *ldda, const double *const *const *dB_array, magma_int_t *const *lddb, double const *beta,
        double **const *dC_array, magma_int_t *const *lddc, magma_int_t const *max_m, magma_int_t const *max_n,
        magma_int_t const *max_k, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dgemm_vbatched_max_nocheck)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta,
            *dC_array, *lddc, *max_m, *max_n, *max_k, *batchCount, *queue);
}

void magmablasf_cgemm_vbatched_max_nocheck_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, const float *alpha,
        const magmaFloatComplex *const *const *dA_array, magma_int_t *const *ldda,
        const magmaFloatComplex *const *const *dB_array, magma_int_t *const *lddb, const float *beta,
        magmaFloatComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *max_m,
        magma_int_t const *max_n, magma_int_t const *max_k, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_cgemm_vbatched_max_nocheck)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, MAGMA_C_MAKE(beta[0], beta[1]), *dC_array, *lddc, *max_m, *max_n, *max_k, *batchCount,
            *queue);
}

void magmablasf_zgemm_vbatched_max_nocheck_(const char *transA, const char *transB, magma_int_t *const *m,
        magma_int_t *const *n, magma_int_t *const *k, const double *alpha,
        const magmaDoubleComplex *const *const *dA_array, magma_int_t *const *ldda,
        const magmaDoubleComplex *const *const *dB_array, magma_int_t *const *lddb, const double *beta,
        magmaDoubleComplex **const *dC_array, magma_int_t *const *lddc, magma_int_t const *max_m,
        magma_int_t const *max_n, magma_int_t const *max_k, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zgemm_vbatched_max_nocheck)(constant_from_letter("trans", *transA),
            constant_from_letter("trans", *transB), *m, *n, *k, MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda,
            *dB_array, *lddb, MAGMA_Z_MAKE(beta[0], beta[1]), *dC_array, *lddc, *max_m, *max_n, *max_k, *batchCount,
            *queue);
}

void magmablasf_sgemv_vbatched_(const char *trans, magma_int_t *const *m, magma_int_t *const *n, float const *alpha,
        float **const *dA_array, magma_int_t *const *ldda, float **const *dx_array, magma_int_t *const *incx,
        float const *beta, float **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_sgemv_vbatched)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda, *dx_array,
            *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_dgemv_vbatched_(const char *trans, magma_int_t *const *m, magma_int_t *const *n, double const *alpha,
        double **const *dA_array, magma_int_t *const *ldda, double **const *dx_array, magma_int_t *const *incx,
        double const *beta, double **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dgemv_vbatched)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda, *dx_array,
            *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_cgemv_vbatched_(const char *trans, magma_int_t *const *m, magma_int_t *const *n, const float *alpha,
        magmaFloatComplex **const *dA_array, magma_int_t *const *ldda, magmaFloatComplex **const *dx_array,
        magma_int_t *const *incx, const float *beta, magmaFloatComplex **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_cgemv_vbatched)(constant_from_letter("trans", *trans), *m, *n, MAGMA_C_MAKE(alpha[0], alpha[1]),
            *dA_array, *ldda, *dx_array, *incx, MAGMA_C_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount,
            *queue);
}

void magmablasf_zgemv_vbatched_(const char *trans, magma_int_t *const *m, magma_int_t *const *n, const double *alpha,
        magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda, magmaDoubleComplex **const *dx_array,
        magma_int_t *const *incx, const double *beta, magmaDoubleComplex **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_zgemv_vbatched)(constant_from_letter("trans", *trans), *m, *n, MAGMA_Z_MAKE(alpha[0], alpha[1]),
            *dA_array, *ldda, *dx_array, *incx, MAGMA_Z_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount,
            *queue);
}

void magmablasf_sgemv_vbatched_nocheck_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        float const *alpha, float **const *dA_array, magma_int_t *const *ldda, float **const *dx_array,
        magma_int_t *const *incx, float const *beta, float **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_sgemv_vbatched_nocheck)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda,
            *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_dgemv_vbatched_nocheck_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        double const *alpha, double **const *dA_array, magma_int_t *const *ldda, double **const *dx_array,
        magma_int_t *const *incx, double const *beta, double **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dgemv_vbatched_nocheck)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda,
            *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_cgemv_vbatched_nocheck_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        const float *alpha, magmaFloatComplex **const *dA_array, magma_int_t *const *ldda,
        magmaFloatComplex **const *dx_array, magma_int_t *const *incx, const float *beta,
        magmaFloatComplex **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_cgemv_vbatched_nocheck)(constant_from_letter("trans", *trans), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dx_array, *incx, MAGMA_C_MAKE(beta[0], beta[1]),
            *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_zgemv_vbatched_nocheck_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        const double *alpha, magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda,
        magmaDoubleComplex **const *dx_array, magma_int_t *const *incx, const double *beta,
        magmaDoubleComplex **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_zgemv_vbatched_nocheck)(constant_from_letter("trans", *trans), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dx_array, *incx, MAGMA_Z_MAKE(beta[0], beta[1]),
            *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_sgemv_vbatched_max_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        float const *alpha, float **const *dA_array, magma_int_t *const *ldda, float **const *dx_array,
        magma_int_t *const *incx, float const *beta, float **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_sgemv_vbatched_max)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda,
            *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_dgemv_vbatched_max_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        double const *alpha, double **const *dA_array, magma_int_t *const *ldda, double **const *dx_array,
        magma_int_t *const *incx, double const *beta, double **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_dgemv_vbatched_max)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda,
            *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_cgemv_vbatched_max_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        const float *alpha, magmaFloatComplex **const *dA_array, magma_int_t *const *ldda,
        magmaFloatComplex **const *dx_array, magma_int_t *const *incx, const float *beta,
        magmaFloatComplex **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_cgemv_vbatched_max)(constant_from_letter("trans", *trans), *m, *n, MAGMA_C_MAKE(alpha[0], alpha[1]),
            *dA_array, *ldda, *dx_array, *incx, MAGMA_C_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount,
            *max_m, *max_n, *queue);
}

void magmablasf_zgemv_vbatched_max_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        const double *alpha, magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda,
        magmaDoubleComplex **const *dx_array, magma_int_t *const *incx, const double *beta,
        magmaDoubleComplex **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_zgemv_vbatched_max)(constant_from_letter("trans", *trans), *m, *n, MAGMA_Z_MAKE(alpha[0], alpha[1]),
            *dA_array, *ldda, *dx_array, *incx, MAGMA_Z_MAKE(beta[0], beta[1]), *dy_array, *incy, *batchCount,
            *max_m, *max_n, *queue);
}

void magmablasf_sgemv_vbatched_max_nocheck_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        float const *alpha, float **const *dA_array, magma_int_t *const *ldda, float **const *dx_array,
        magma_int_t *const *incx, float const *beta, float **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_sgemv_vbatched_max_nocheck)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda,
            *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_dgemv_vbatched_max_nocheck_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        double const *alpha, double **const *dA_array, magma_int_t *const *ldda, double **const *dx_array,
        magma_int_t *const *incx, double const *beta, double **const *dy_array, magma_int_t *const *incy,
        magma_int_t const *batchCount, magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_dgemv_vbatched_max_nocheck)(constant_from_letter("trans", *trans), *m, *n, *alpha, *dA_array, *ldda,
            *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_cgemv_vbatched_max_nocheck_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        const float *alpha, magmaFloatComplex **const *dA_array, magma_int_t *const *ldda,
        magmaFloatComplex **const *dx_array, magma_int_t *const *incx, const float *beta,
        magmaFloatComplex **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_cgemv_vbatched_max_nocheck)(constant_from_letter("trans", *trans), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dx_array, *incx, MAGMA_C_MAKE(beta[0], beta[1]),
            *dy_array, *incy, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_zgemv_vbatched_max_nocheck_(const char *trans, magma_int_t *const *m, magma_int_t *const *n,
        const double *alpha, magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda,
        magmaDoubleComplex **const *dx_array, magma_int_t *const *incx, const double *beta,
        magmaDoubleComplex **const *dy_array, magma_int_t *const *incy, magma_int_t const *batchCount,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_queue_t const *queue)
{
    (magmablas_zgemv_vbatched_max_nocheck)(constant_from_letter("trans", *trans), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dx_array, *incx, MAGMA_Z_MAKE(beta[0], beta[1]),
            *dy_array, *incy, *batchCount, *max_m, *max_n, *queue);
}

void magmablasf_strsm_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, float const *alpha, float **const *dA_array,
        magma_int_t *const *ldda, float **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_strsm_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrsm_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, double const *alpha, double **const *dA_array,
        magma_int_t *const *ldda, double **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dtrsm_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrsm_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const float *alpha, magmaFloatComplex **const *dA_array,
        magma_int_t *const *ldda, magmaFloatComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ctrsm_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrsm_vbatched_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const double *alpha, magmaDoubleComplex **const *dA_array,
        magma_int_t *const *ldda, magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ztrsm_vbatched)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strsm_vbatched_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, float const *alpha, float **const *dA_array,
        magma_int_t *const *ldda, float **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_strsm_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrsm_vbatched_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, double const *alpha, double **const *dA_array,
        magma_int_t *const *ldda, double **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_dtrsm_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n, *alpha, *dA_array,
            *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrsm_vbatched_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const float *alpha, magmaFloatComplex **const *dA_array,
        magma_int_t *const *ldda, magmaFloatComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ctrsm_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrsm_vbatched_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t *const *m, magma_int_t *const *n, const double *alpha, magmaDoubleComplex **const *dA_array,
        magma_int_t *const *ldda, magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_ztrsm_vbatched_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strsm_vbatched_max_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        float const *alpha, float **const *dA_array, magma_int_t *const *ldda, float **const *dB_array,
        magma_int_t *const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_strsm_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrsm_vbatched_max_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        double const *alpha, double **const *dA_array, magma_int_t *const *ldda, double **const *dB_array,
        magma_int_t *const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dtrsm_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrsm_vbatched_max_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        const float *alpha, magmaFloatComplex **const *dA_array, magma_int_t *const *ldda,
        magmaFloatComplex **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_ctrsm_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrsm_vbatched_max_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        const double *alpha, magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda,
        magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_ztrsm_vbatched_max)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strsm_vbatched_max_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        float const *alpha, float **const *dA_array, magma_int_t *const *ldda, float **const *dB_array,
        magma_int_t *const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_strsm_vbatched_max_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrsm_vbatched_max_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        double const *alpha, double **const *dA_array, magma_int_t *const *ldda, double **const *dB_array,
        magma_int_t *const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magmablas_dtrsm_vbatched_max_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrsm_vbatched_max_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        const float *alpha, magmaFloatComplex **const *dA_array, magma_int_t *const *ldda,
        magmaFloatComplex **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_ctrsm_vbatched_max_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            MAGMA_C_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrsm_vbatched_max_nocheck_(const char *side, const char *uplo, const char *transA, const char *diag,
        magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *const *m, magma_int_t *const *n,
        const double *alpha, magmaDoubleComplex **const *dA_array, magma_int_t *const *ldda,
        magmaDoubleComplex **const *dB_array, magma_int_t *const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magmablas_ztrsm_vbatched_max_nocheck)(constant_from_letter("side", *side), constant_from_letter("uplo", *uplo),
            constant_from_letter("trans", *transA), constant_from_letter("diag", *diag), *max_m, *max_n, *m, *n,
            MAGMA_Z_MAKE(alpha[0], alpha[1]), *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}
