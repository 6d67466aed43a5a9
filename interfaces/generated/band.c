/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/drivers/band.h"

magma_int_t magma_sgbtrf_native(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku, float *dAB,
        magma_int_t lddab, magma_int_t *dipiv, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgbtrf_native"}, TYPE_S, "m n kl ku @dAB lddab @dipiv info");
    report_info_in(&c, 8, info);
    const dim result = api_gbsv(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), dAB, lddab, dipiv, NULL, 0, NO_LWORK);
    return call_close(&c, result);
}

magma_int_t magma_dgbtrf_native(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku, double *dAB,
        magma_int_t lddab, magma_int_t *dipiv, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgbtrf_native"}, TYPE_D, "m n kl ku @dAB lddab @dipiv info");
    report_info_in(&c, 8, info);
    const dim result = api_gbsv(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), dAB, lddab, dipiv, NULL, 0, NO_LWORK);
    return call_close(&c, result);
}

magma_int_t magma_cgbtrf_native(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku, magmaFloatComplex *dAB,
        magma_int_t lddab, magma_int_t *dipiv, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgbtrf_native"}, TYPE_C, "m n kl ku @dAB lddab @dipiv info");
    report_info_in(&c, 8, info);
    const dim result = api_gbsv(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), dAB, lddab, dipiv, NULL, 0, NO_LWORK);
    return call_close(&c, result);
}

magma_int_t magma_zgbtrf_native(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magmaDoubleComplex *dAB, magma_int_t lddab, magma_int_t *dipiv, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgbtrf_native"}, TYPE_Z, "m n kl ku @dAB lddab @dipiv info");
    report_info_in(&c, 8, info);
    const dim result = api_gbsv(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), dAB, lddab, dipiv, NULL, 0, NO_LWORK);
    return call_close(&c, result);
}

void magma_sgbtrf_native_work(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku, float *dAB,
        magma_int_t lddab, magma_int_t *dipiv, magma_int_t *info, void *device_work, magma_int_t *lwork,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgbtrf_native_work"}, TYPE_S,
            "m n kl ku @dAB lddab @dipiv info @device_work lwork queue");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_gbsv(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), dAB, lddab, dipiv, NULL, 0, ARRAY(lwork, 10));
    call_close(&c, result);
}

void magma_dgbtrf_native_work(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku, double *dAB,
        magma_int_t lddab, magma_int_t *dipiv, magma_int_t *info, void *device_work, magma_int_t *lwork,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgbtrf_native_work"}, TYPE_D,
            "m n kl ku @dAB lddab @dipiv info @device_work lwork queue");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_gbsv(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), dAB, lddab, dipiv, NULL, 0, ARRAY(lwork, 10));
    call_close(&c, result);
}

void magma_cgbtrf_native_work(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku, magmaFloatComplex *dAB,
        magma_int_t lddab, magma_int_t *dipiv, magma_int_t *info, void *device_work, magma_int_t *lwork,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgbtrf_native_work"}, TYPE_C,
            "m n kl ku @dAB lddab @dipiv info @device_work lwork queue");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_gbsv(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), dAB, lddab, dipiv, NULL, 0, ARRAY(lwork, 10));
    call_close(&c, result);
}

void magma_zgbtrf_native_work(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku, magmaDoubleComplex *dAB,
        magma_int_t lddab, magma_int_t *dipiv, magma_int_t *info, void *device_work, magma_int_t *lwork,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgbtrf_native_work"}, TYPE_Z,
            "m n kl ku @dAB lddab @dipiv info @device_work lwork queue");
    queue_argument(&c, queue);
    report_info_in(&c, 8, info);
    const dim result = api_gbsv(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), dAB, lddab, dipiv, NULL, 0, ARRAY(lwork, 10));
    call_close(&c, result);
}

magma_int_t magma_sgbsv_native(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs, float *dA,
        magma_int_t ldda, magma_int_t *dipiv, float *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgbsv_native"}, TYPE_S, "n kl ku nrhs @dA ldda @dipiv @dB lddb info");
    report_info_in(&c, 10, info);
    const dim result = api_gbsv(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), dA, ldda, dipiv, dB, lddb, NO_LWORK);
    return call_close(&c, result);
}

magma_int_t magma_dgbsv_native(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs, double *dA,
        magma_int_t ldda, magma_int_t *dipiv, double *dB, magma_int_t lddb, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgbsv_native"}, TYPE_D, "n kl ku nrhs @dA ldda @dipiv @dB lddb info");
    report_info_in(&c, 10, info);
    const dim result = api_gbsv(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), dA, ldda, dipiv, dB, lddb, NO_LWORK);
    return call_close(&c, result);
}

magma_int_t magma_cgbsv_native(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        magmaFloatComplex *dA, magma_int_t ldda, magma_int_t *dipiv, magmaFloatComplex *dB, magma_int_t lddb,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgbsv_native"}, TYPE_C, "n kl ku nrhs @dA ldda @dipiv @dB lddb info");
    report_info_in(&c, 10, info);
    const dim result = api_gbsv(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), dA, ldda, dipiv, dB, lddb, NO_LWORK);
    return call_close(&c, result);
}

magma_int_t magma_zgbsv_native(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        magmaDoubleComplex *dA, magma_int_t ldda, magma_int_t *dipiv, magmaDoubleComplex *dB, magma_int_t lddb,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgbsv_native"}, TYPE_Z, "n kl ku nrhs @dA ldda @dipiv @dB lddb info");
    report_info_in(&c, 10, info);
    const dim result = api_gbsv(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), dA, ldda, dipiv, dB, lddb, NO_LWORK);
    return call_close(&c, result);
}

void magma_sgbsv_native_work(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs, float *dA,
        magma_int_t ldda, magma_int_t *dipiv, float *dB, magma_int_t lddb, magma_int_t *info, void *device_work,
        magma_int_t *lwork, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgbsv_native_work"}, TYPE_S,
            "n kl ku nrhs @dA ldda @dipiv @dB lddb info @device_work lwork queue");
    queue_argument(&c, queue);
    report_info_in(&c, 10, info);
    const dim result = api_gbsv(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), dA, ldda, dipiv, dB, lddb,
            ARRAY(lwork, 12));
    call_close(&c, result);
}

void magma_dgbsv_native_work(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs, double *dA,
        magma_int_t ldda, magma_int_t *dipiv, double *dB, magma_int_t lddb, magma_int_t *info, void *device_work,
        magma_int_t *lwork, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgbsv_native_work"}, TYPE_D,
            "n kl ku nrhs @dA ldda @dipiv @dB lddb info @device_work lwork queue");
    queue_argument(&c, queue);
    report_info_in(&c, 10, info);
    const dim result = api_gbsv(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), dA, ldda, dipiv, dB, lddb,
            ARRAY(lwork, 12));
    call_close(&c, result);
}

void magma_cgbsv_native_work(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs, magmaFloatComplex *dA,
        magma_int_t ldda, magma_int_t *dipiv, magmaFloatComplex *dB, magma_int_t lddb, magma_int_t *info,
        void *device_work, magma_int_t *lwork, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgbsv_native_work"}, TYPE_C,
            "n kl ku nrhs @dA ldda @dipiv @dB lddb info @device_work lwork queue");
    queue_argument(&c, queue);
    report_info_in(&c, 10, info);
    const dim result = api_gbsv(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), dA, ldda, dipiv, dB, lddb,
            ARRAY(lwork, 12));
    call_close(&c, result);
}

void magma_zgbsv_native_work(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs, magmaDoubleComplex *dA,
        magma_int_t ldda, magma_int_t *dipiv, magmaDoubleComplex *dB, magma_int_t lddb, magma_int_t *info,
        void *device_work, magma_int_t *lwork, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgbsv_native_work"}, TYPE_Z,
            "n kl ku nrhs @dA ldda @dipiv @dB lddb info @device_work lwork queue");
    queue_argument(&c, queue);
    report_info_in(&c, 10, info);
    const dim result = api_gbsv(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), dA, ldda, dipiv, dB, lddb,
            ARRAY(lwork, 12));
    call_close(&c, result);
}

magma_int_t magma_sgbtrf_batched(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku, float **dAB_array,
        magma_int_t lddab, magma_int_t **dipiv_array, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgbtrf_batched"}, TYPE_S,
            "m n kl ku @dAB_array lddab @dipiv_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), LISTED(dAB_array, 5), lddab,
            LISTED(dipiv_array, 7), NOT_LISTED, 0, ARRAY(info_array, 8), NO_LWORK, INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_dgbtrf_batched(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku, double **dAB_array,
        magma_int_t lddab, magma_int_t **dipiv_array, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgbtrf_batched"}, TYPE_D,
            "m n kl ku @dAB_array lddab @dipiv_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), LISTED(dAB_array, 5), lddab,
            LISTED(dipiv_array, 7), NOT_LISTED, 0, ARRAY(info_array, 8), NO_LWORK, INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_cgbtrf_batched(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magmaFloatComplex **dAB_array, magma_int_t lddab, magma_int_t **dipiv_array, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgbtrf_batched"}, TYPE_C,
            "m n kl ku @dAB_array lddab @dipiv_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), LISTED(dAB_array, 5), lddab,
            LISTED(dipiv_array, 7), NOT_LISTED, 0, ARRAY(info_array, 8), NO_LWORK, INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_zgbtrf_batched(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magmaDoubleComplex **dAB_array, magma_int_t lddab, magma_int_t **dipiv_array, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgbtrf_batched"}, TYPE_Z,
            "m n kl ku @dAB_array lddab @dipiv_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), LISTED(dAB_array, 5), lddab,
            LISTED(dipiv_array, 7), NOT_LISTED, 0, ARRAY(info_array, 8), NO_LWORK, INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_sgbtrf_batched_work(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        float **dAB_array, magma_int_t lddab, magma_int_t **dipiv_array, magma_int_t *info_array, void *device_work,
        magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgbtrf_batched_work"}, TYPE_S,
            "m n kl ku @dAB_array lddab @dipiv_array @info_array @device_work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), LISTED(dAB_array, 5), lddab,
            LISTED(dipiv_array, 7), NOT_LISTED, 0, ARRAY(info_array, 8), ARRAY(lwork, 10), INTEGER(batchCount, 11));
    return call_close(&c, result);
}

magma_int_t magma_dgbtrf_batched_work(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        double **dAB_array, magma_int_t lddab, magma_int_t **dipiv_array, magma_int_t *info_array, void *device_work,
        magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgbtrf_batched_work"}, TYPE_D,
            "m n kl ku @dAB_array lddab @dipiv_array @info_array @device_work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), LISTED(dAB_array, 5), lddab,
            LISTED(dipiv_array, 7), NOT_LISTED, 0, ARRAY(info_array, 8), ARRAY(lwork, 10), INTEGER(batchCount, 11));
    return call_close(&c, result);
}

magma_int_t magma_cgbtrf_batched_work(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magmaFloatComplex **dAB_array, magma_int_t lddab, magma_int_t **dipiv_array, magma_int_t *info_array,
        void *device_work, magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgbtrf_batched_work"}, TYPE_C,
            "m n kl ku @dAB_array lddab @dipiv_array @info_array @device_work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), LISTED(dAB_array, 5), lddab,
            LISTED(dipiv_array, 7), NOT_LISTED, 0, ARRAY(info_array, 8), ARRAY(lwork, 10), INTEGER(batchCount, 11));
    return call_close(&c, result);
}

magma_int_t magma_zgbtrf_batched_work(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magmaDoubleComplex **dAB_array, magma_int_t lddab, magma_int_t **dipiv_array, magma_int_t *info_array,
        void *device_work, magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgbtrf_batched_work"}, TYPE_Z,
            "m n kl ku @dAB_array lddab @dipiv_array @info_array @device_work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), LISTED(dAB_array, 5), lddab,
            LISTED(dipiv_array, 7), NOT_LISTED, 0, ARRAY(info_array, 8), ARRAY(lwork, 10), INTEGER(batchCount, 11));
    return call_close(&c, result);
}

magma_int_t magma_sgbtrf_batched_strided(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku, float *dAB,
        magma_int_t lddab, magma_int_t strideAB, magma_int_t *dipiv, magma_int_t stride_piv, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgbtrf_batched_strided"}, TYPE_S,
            "m n kl ku @dAB lddab strideAB @dipiv stride_piv @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), STRIDED(dAB, 5, strideAB, 7), lddab,
            STRIDED(dipiv, 8, stride_piv, 9), NOT_LISTED, 0, ARRAY(info_array, 10), NO_LWORK,
            INTEGER(batchCount, 11));
    return call_close(&c, result);
}

magma_int_t magma_dgbtrf_batched_strided(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku, double *dAB,
        magma_int_t lddab, magma_int_t strideAB, magma_int_t *dipiv, magma_int_t stride_piv, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgbtrf_batched_strided"}, TYPE_D,
            "m n kl ku @dAB lddab strideAB @dipiv stride_piv @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), STRIDED(dAB, 5, strideAB, 7), lddab,
            STRIDED(dipiv, 8, stride_piv, 9), NOT_LISTED, 0, ARRAY(info_array, 10), NO_LWORK,
            INTEGER(batchCount, 11));
    return call_close(&c, result);
}

magma_int_t magma_cgbtrf_batched_strided(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magmaFloatComplex *dAB, magma_int_t lddab, magma_int_t strideAB, magma_int_t *dipiv, magma_int_t stride_piv,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgbtrf_batched_strided"}, TYPE_C,
            "m n kl ku @dAB lddab strideAB @dipiv stride_piv @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), STRIDED(dAB, 5, strideAB, 7), lddab,
            STRIDED(dipiv, 8, stride_piv, 9), NOT_LISTED, 0, ARRAY(info_array, 10), NO_LWORK,
            INTEGER(batchCount, 11));
    return call_close(&c, result);
}

magma_int_t magma_zgbtrf_batched_strided(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magmaDoubleComplex *dAB, magma_int_t lddab, magma_int_t strideAB, magma_int_t *dipiv, magma_int_t stride_piv,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgbtrf_batched_strided"}, TYPE_Z,
            "m n kl ku @dAB lddab strideAB @dipiv stride_piv @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), STRIDED(dAB, 5, strideAB, 7), lddab,
            STRIDED(dipiv, 8, stride_piv, 9), NOT_LISTED, 0, ARRAY(info_array, 10), NO_LWORK,
            INTEGER(batchCount, 11));
    return call_close(&c, result);
}

magma_int_t magma_sgbtrf_batched_strided_work(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        float *dAB, magma_int_t lddab, magma_int_t strideAB, magma_int_t *dipiv, magma_int_t stride_piv,
        magma_int_t *info_array, void *device_work, magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgbtrf_batched_strided_work"}, TYPE_S,
            "m n kl ku @dAB lddab strideAB @dipiv stride_piv @info_array @device_work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), STRIDED(dAB, 5, strideAB, 7), lddab,
            STRIDED(dipiv, 8, stride_piv, 9), NOT_LISTED, 0, ARRAY(info_array, 10), ARRAY(lwork, 12),
            INTEGER(batchCount, 13));
    return call_close(&c, result);
}

magma_int_t magma_dgbtrf_batched_strided_work(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        double *dAB, magma_int_t lddab, magma_int_t strideAB, magma_int_t *dipiv, magma_int_t stride_piv,
        magma_int_t *info_array, void *device_work, magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgbtrf_batched_strided_work"}, TYPE_D,
            "m n kl ku @dAB lddab strideAB @dipiv stride_piv @info_array @device_work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), STRIDED(dAB, 5, strideAB, 7), lddab,
            STRIDED(dipiv, 8, stride_piv, 9), NOT_LISTED, 0, ARRAY(info_array, 10), ARRAY(lwork, 12),
            INTEGER(batchCount, 13));
    return call_close(&c, result);
}

magma_int_t magma_cgbtrf_batched_strided_work(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magmaFloatComplex *dAB, magma_int_t lddab, magma_int_t strideAB, magma_int_t *dipiv, magma_int_t stride_piv,
        magma_int_t *info_array, void *device_work, magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgbtrf_batched_strided_work"}, TYPE_C,
            "m n kl ku @dAB lddab strideAB @dipiv stride_piv @info_array @device_work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), STRIDED(dAB, 5, strideAB, 7), lddab,
            STRIDED(dipiv, 8, stride_piv, 9), NOT_LISTED, 0, ARRAY(info_array, 10), ARRAY(lwork, 12),
            INTEGER(batchCount, 13));
    return call_close(&c, result);
}

magma_int_t magma_zgbtrf_batched_strided_work(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magmaDoubleComplex *dAB, magma_int_t lddab, magma_int_t strideAB, magma_int_t *dipiv, magma_int_t stride_piv,
        magma_int_t *info_array, void *device_work, magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgbtrf_batched_strided_work"}, TYPE_Z,
            "m n kl ku @dAB lddab strideAB @dipiv stride_piv @info_array @device_work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), STRIDED(dAB, 5, strideAB, 7), lddab,
            STRIDED(dipiv, 8, stride_piv, 9), NOT_LISTED, 0, ARRAY(info_array, 10), ARRAY(lwork, 12),
            INTEGER(batchCount, 13));
    return call_close(&c, result);
}

magma_int_t magma_sgbtrf_batched_sliding_window_loopin(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        float **dAB_array, magma_int_t lddab, magma_int_t **ipiv_array, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgbtrf_batched_sliding_window_loopin"}, TYPE_S,
            "m n kl ku @dAB_array lddab @ipiv_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), LISTED(dAB_array, 5), lddab,
            LISTED(ipiv_array, 7), NOT_LISTED, 0, ARRAY(info_array, 8), NO_LWORK, INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_dgbtrf_batched_sliding_window_loopin(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        double **dAB_array, magma_int_t lddab, magma_int_t **ipiv_array, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgbtrf_batched_sliding_window_loopin"}, TYPE_D,
            "m n kl ku @dAB_array lddab @ipiv_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), LISTED(dAB_array, 5), lddab,
            LISTED(ipiv_array, 7), NOT_LISTED, 0, ARRAY(info_array, 8), NO_LWORK, INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_cgbtrf_batched_sliding_window_loopin(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magmaFloatComplex **dAB_array, magma_int_t lddab, magma_int_t **ipiv_array, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgbtrf_batched_sliding_window_loopin"}, TYPE_C,
            "m n kl ku @dAB_array lddab @ipiv_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), LISTED(dAB_array, 5), lddab,
            LISTED(ipiv_array, 7), NOT_LISTED, 0, ARRAY(info_array, 8), NO_LWORK, INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_zgbtrf_batched_sliding_window_loopin(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magmaDoubleComplex **dAB_array, magma_int_t lddab, magma_int_t **ipiv_array, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgbtrf_batched_sliding_window_loopin"}, TYPE_Z,
            "m n kl ku @dAB_array lddab @ipiv_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND(m, 1, n, 2, kl, 3, ku, 4), LISTED(dAB_array, 5), lddab,
            LISTED(ipiv_array, 7), NOT_LISTED, 0, ARRAY(info_array, 8), NO_LWORK, INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_sgbtrs_batched(magma_trans_t transA, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magma_int_t nrhs, float **dA_array, magma_int_t ldda, magma_int_t **dipiv_array, float **dB_array,
        magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgbtrs_batched"}, TYPE_S,
            "transA n kl ku nrhs @dA_array ldda @dipiv_array @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbtrs_batched(&c, transA, BAND_SYSTEM(n, 2, kl, 3, ku, 4, nrhs, 5), LISTED(dA_array, 6),
            ldda, LISTED(dipiv_array, 8), LISTED(dB_array, 9), lddb, ARRAY(info_array, 11), INTEGER(batchCount, 12));
    return call_close(&c, result);
}

magma_int_t magma_dgbtrs_batched(magma_trans_t transA, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magma_int_t nrhs, double **dA_array, magma_int_t ldda, magma_int_t **dipiv_array, double **dB_array,
        magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgbtrs_batched"}, TYPE_D,
            "transA n kl ku nrhs @dA_array ldda @dipiv_array @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbtrs_batched(&c, transA, BAND_SYSTEM(n, 2, kl, 3, ku, 4, nrhs, 5), LISTED(dA_array, 6),
            ldda, LISTED(dipiv_array, 8), LISTED(dB_array, 9), lddb, ARRAY(info_array, 11), INTEGER(batchCount, 12));
    return call_close(&c, result);
}

magma_int_t magma_cgbtrs_batched(magma_trans_t transA, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magma_int_t nrhs, magmaFloatComplex **dA_array, magma_int_t ldda, magma_int_t **dipiv_array,
        magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgbtrs_batched"}, TYPE_C,
            "transA n kl ku nrhs @dA_array ldda @dipiv_array @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbtrs_batched(&c, transA, BAND_SYSTEM(n, 2, kl, 3, ku, 4, nrhs, 5), LISTED(dA_array, 6),
            ldda, LISTED(dipiv_array, 8), LISTED(dB_array, 9), lddb, ARRAY(info_array, 11), INTEGER(batchCount, 12));
    return call_close(&c, result);
}

magma_int_t magma_zgbtrs_batched(magma_trans_t transA, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magma_int_t nrhs, magmaDoubleComplex **dA_array, magma_int_t ldda, magma_int_t **dipiv_array,
        magmaDoubleComplex **dB_array, magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgbtrs_batched"}, TYPE_Z,
            "transA n kl ku nrhs @dA_array ldda @dipiv_array @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbtrs_batched(&c, transA, BAND_SYSTEM(n, 2, kl, 3, ku, 4, nrhs, 5), LISTED(dA_array, 6),
            ldda, LISTED(dipiv_array, 8), LISTED(dB_array, 9), lddb, ARRAY(info_array, 11), INTEGER(batchCount, 12));
    return call_close(&c, result);
}

magma_int_t magma_sgbsv_batched(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs, float **dA_array,
        magma_int_t ldda, magma_int_t **dipiv_array, float **dB_array, magma_int_t lddb, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgbsv_batched"}, TYPE_S,
            "n kl ku nrhs @dA_array ldda @dipiv_array @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), LISTED(dA_array, 5), ldda,
            LISTED(dipiv_array, 7), LISTED(dB_array, 8), lddb, ARRAY(info_array, 10), NO_LWORK,
            INTEGER(batchCount, 11));
    return call_close(&c, result);
}

magma_int_t magma_dgbsv_batched(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs, double **dA_array,
        magma_int_t ldda, magma_int_t **dipiv_array, double **dB_array, magma_int_t lddb, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgbsv_batched"}, TYPE_D,
            "n kl ku nrhs @dA_array ldda @dipiv_array @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), LISTED(dA_array, 5), ldda,
            LISTED(dipiv_array, 7), LISTED(dB_array, 8), lddb, ARRAY(info_array, 10), NO_LWORK,
            INTEGER(batchCount, 11));
    return call_close(&c, result);
}

magma_int_t magma_cgbsv_batched(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        magmaFloatComplex **dA_array, magma_int_t ldda, magma_int_t **dipiv_array, magmaFloatComplex **dB_array,
        magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgbsv_batched"}, TYPE_C,
            "n kl ku nrhs @dA_array ldda @dipiv_array @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), LISTED(dA_array, 5), ldda,
            LISTED(dipiv_array, 7), LISTED(dB_array, 8), lddb, ARRAY(info_array, 10), NO_LWORK,
            INTEGER(batchCount, 11));
    return call_close(&c, result);
}

magma_int_t magma_zgbsv_batched(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        magmaDoubleComplex **dA_array, magma_int_t ldda, magma_int_t **dipiv_array, magmaDoubleComplex **dB_array,
        magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgbsv_batched"}, TYPE_Z,
            "n kl ku nrhs @dA_array ldda @dipiv_array @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), LISTED(dA_array, 5), ldda,
            LISTED(dipiv_array, 7), LISTED(dB_array, 8), lddb, ARRAY(info_array, 10), NO_LWORK,
            INTEGER(batchCount, 11));
    return call_close(&c, result);
}

magma_int_t magma_sgbsv_batched_work(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        float **dA_array, magma_int_t ldda, magma_int_t **dipiv_array, float **dB_array, magma_int_t lddb,
        magma_int_t *info_array, void *device_work, magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgbsv_batched_work"}, TYPE_S,
            "n kl ku nrhs @dA_array ldda @dipiv_array @dB_array lddb @info_array @device_work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), LISTED(dA_array, 5), ldda,
            LISTED(dipiv_array, 7), LISTED(dB_array, 8), lddb, ARRAY(info_array, 10), ARRAY(lwork, 12),
            INTEGER(batchCount, 13));
    return call_close(&c, result);
}

magma_int_t magma_dgbsv_batched_work(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        double **dA_array, magma_int_t ldda, magma_int_t **dipiv_array, double **dB_array, magma_int_t lddb,
        magma_int_t *info_array, void *device_work, magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgbsv_batched_work"}, TYPE_D,
            "n kl ku nrhs @dA_array ldda @dipiv_array @dB_array lddb @info_array @device_work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), LISTED(dA_array, 5), ldda,
            LISTED(dipiv_array, 7), LISTED(dB_array, 8), lddb, ARRAY(info_array, 10), ARRAY(lwork, 12),
            INTEGER(batchCount, 13));
    return call_close(&c, result);
}

magma_int_t magma_cgbsv_batched_work(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        magmaFloatComplex **dA_array, magma_int_t ldda, magma_int_t **dipiv_array, magmaFloatComplex **dB_array,
        magma_int_t lddb, magma_int_t *info_array, void *device_work, magma_int_t *lwork, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgbsv_batched_work"}, TYPE_C,
            "n kl ku nrhs @dA_array ldda @dipiv_array @dB_array lddb @info_array @device_work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), LISTED(dA_array, 5), ldda,
            LISTED(dipiv_array, 7), LISTED(dB_array, 8), lddb, ARRAY(info_array, 10), ARRAY(lwork, 12),
            INTEGER(batchCount, 13));
    return call_close(&c, result);
}

magma_int_t magma_zgbsv_batched_work(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        magmaDoubleComplex **dA_array, magma_int_t ldda, magma_int_t **dipiv_array, magmaDoubleComplex **dB_array,
        magma_int_t lddb, magma_int_t *info_array, void *device_work, magma_int_t *lwork, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgbsv_batched_work"}, TYPE_Z,
            "n kl ku nrhs @dA_array ldda @dipiv_array @dB_array lddb @info_array @device_work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), LISTED(dA_array, 5), ldda,
            LISTED(dipiv_array, 7), LISTED(dB_array, 8), lddb, ARRAY(info_array, 10), ARRAY(lwork, 12),
            INTEGER(batchCount, 13));
    return call_close(&c, result);
}

magma_int_t magma_sgbsv_batched_strided(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs, float *dA,
        magma_int_t ldda, magma_int_t strideA, magma_int_t *dipiv, magma_int_t stride_piv, float *dB,
        magma_int_t lddb, magma_int_t strideB, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgbsv_batched_strided"}, TYPE_S,
            "n kl ku nrhs @dA ldda strideA @dipiv stride_piv @dB lddb strideB @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), STRIDED(dA, 5, strideA, 7),
            ldda, STRIDED(dipiv, 8, stride_piv, 9), STRIDED(dB, 10, strideB, 12), lddb, ARRAY(info_array, 13),
            NO_LWORK, INTEGER(batchCount, 14));
    return call_close(&c, result);
}

magma_int_t magma_dgbsv_batched_strided(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs, double *dA,
        magma_int_t ldda, magma_int_t strideA, magma_int_t *dipiv, magma_int_t stride_piv, double *dB,
        magma_int_t lddb, magma_int_t strideB, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgbsv_batched_strided"}, TYPE_D,
            "n kl ku nrhs @dA ldda strideA @dipiv stride_piv @dB lddb strideB @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), STRIDED(dA, 5, strideA, 7),
            ldda, STRIDED(dipiv, 8, stride_piv, 9), STRIDED(dB, 10, strideB, 12), lddb, ARRAY(info_array, 13),
            NO_LWORK, INTEGER(batchCount, 14));
    return call_close(&c, result);
}

magma_int_t magma_cgbsv_batched_strided(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        magmaFloatComplex *dA, magma_int_t ldda, magma_int_t strideA, magma_int_t *dipiv, magma_int_t stride_piv,
        magmaFloatComplex *dB, magma_int_t lddb, magma_int_t strideB, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgbsv_batched_strided"}, TYPE_C,
            "n kl ku nrhs @dA ldda strideA @dipiv stride_piv @dB lddb strideB @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), STRIDED(dA, 5, strideA, 7),
            ldda, STRIDED(dipiv, 8, stride_piv, 9), STRIDED(dB, 10, strideB, 12), lddb, ARRAY(info_array, 13),
            NO_LWORK, INTEGER(batchCount, 14));
    return call_close(&c, result);
}

magma_int_t magma_zgbsv_batched_strided(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        magmaDoubleComplex *dA, magma_int_t ldda, magma_int_t strideA, magma_int_t *dipiv, magma_int_t stride_piv,
        magmaDoubleComplex *dB, magma_int_t lddb, magma_int_t strideB, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgbsv_batched_strided"}, TYPE_Z,
            "n kl ku nrhs @dA ldda strideA @dipiv stride_piv @dB lddb strideB @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), STRIDED(dA, 5, strideA, 7),
            ldda, STRIDED(dipiv, 8, stride_piv, 9), STRIDED(dB, 10, strideB, 12), lddb, ARRAY(info_array, 13),
            NO_LWORK, INTEGER(batchCount, 14));
    return call_close(&c, result);
}

magma_int_t magma_sgbsv_batched_strided_work(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        float *dA, magma_int_t ldda, magma_int_t strideA, magma_int_t *dipiv, magma_int_t stride_piv, float *dB,
        magma_int_t lddb, magma_int_t strideB, magma_int_t *info_array, void *device_work, magma_int_t *lwork,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgbsv_batched_strided_work"}, TYPE_S,
            "n kl ku nrhs @dA ldda strideA @dipiv stride_piv @dB lddb strideB @info_array @device_work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), STRIDED(dA, 5, strideA, 7),
            ldda, STRIDED(dipiv, 8, stride_piv, 9), STRIDED(dB, 10, strideB, 12), lddb, ARRAY(info_array, 13),
            ARRAY(lwork, 15), INTEGER(batchCount, 16));
    return call_close(&c, result);
}

magma_int_t magma_dgbsv_batched_strided_work(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        double *dA, magma_int_t ldda, magma_int_t strideA, magma_int_t *dipiv, magma_int_t stride_piv, double *dB,
        magma_int_t lddb, magma_int_t strideB, magma_int_t *info_array, void *device_work, magma_int_t *lwork,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgbsv_batched_strided_work"}, TYPE_D,
            "n kl ku nrhs @dA ldda strideA @dipiv stride_piv @dB lddb strideB @info_array @device_work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), STRIDED(dA, 5, strideA, 7),
            ldda, STRIDED(dipiv, 8, stride_piv, 9), STRIDED(dB, 10, strideB, 12), lddb, ARRAY(info_array, 13),
            ARRAY(lwork, 15), INTEGER(batchCount, 16));
    return call_close(&c, result);
}

magma_int_t magma_cgbsv_batched_strided_work(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        magmaFloatComplex *dA, magma_int_t ldda, magma_int_t strideA, magma_int_t *dipiv, magma_int_t stride_piv,
        magmaFloatComplex *dB, magma_int_t lddb, magma_int_t strideB, magma_int_t *info_array, void *device_work,
        magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgbsv_batched_strided_work"}, TYPE_C,
            "n kl ku nrhs @dA ldda strideA @dipiv stride_piv @dB lddb strideB @info_array @device_work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), STRIDED(dA, 5, strideA, 7),
            ldda, STRIDED(dipiv, 8, stride_piv, 9), STRIDED(dB, 10, strideB, 12), lddb, ARRAY(info_array, 13),
            ARRAY(lwork, 15), INTEGER(batchCount, 16));
    return call_close(&c, result);
}

magma_int_t magma_zgbsv_batched_strided_work(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
        magmaDoubleComplex *dA, magma_int_t ldda, magma_int_t strideA, magma_int_t *dipiv, magma_int_t stride_piv,
        magmaDoubleComplex *dB, magma_int_t lddb, magma_int_t strideB, magma_int_t *info_array, void *device_work,
        magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgbsv_batched_strided_work"}, TYPE_Z,
            "n kl ku nrhs @dA ldda strideA @dipiv stride_piv @dB lddb strideB @info_array @device_work lwork batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gbsv_batched(&c, BAND_SYSTEM(n, 1, kl, 2, ku, 3, nrhs, 4), STRIDED(dA, 5, strideA, 7),
            ldda, STRIDED(dipiv, 8, stride_piv, 9), STRIDED(dB, 10, strideB, 12), lddb, ARRAY(info_array, 13),
            ARRAY(lwork, 15), INTEGER(batchCount, 16));
    return call_close(&c, result);
}

void magmaf_sgbtrf_native_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        float *const *dAB, magma_int_t const *lddab, magma_int_t *const *dipiv, magma_int_t *info)
{
    (magma_sgbtrf_native)(*m, *n, *kl, *ku, *dAB, *lddab, *dipiv, info);
}

void magmaf_dgbtrf_native_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        double *const *dAB, magma_int_t const *lddab, magma_int_t *const *dipiv, magma_int_t *info)
{
    (magma_dgbtrf_native)(*m, *n, *kl, *ku, *dAB, *lddab, *dipiv, info);
}

void magmaf_cgbtrf_native_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magmaFloatComplex *const *dAB, magma_int_t const *lddab, magma_int_t *const *dipiv, magma_int_t *info)
{
    (magma_cgbtrf_native)(*m, *n, *kl, *ku, *dAB, *lddab, *dipiv, info);
}

void magmaf_zgbtrf_native_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magmaDoubleComplex *const *dAB, magma_int_t const *lddab, magma_int_t *const *dipiv, magma_int_t *info)
{
    (magma_zgbtrf_native)(*m, *n, *kl, *ku, *dAB, *lddab, *dipiv, info);
}

void magmaf_sgbtrf_native_work_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, float *const *dAB, magma_int_t const *lddab, magma_int_t *const *dipiv,
        magma_int_t *info, void *const *device_work, magma_int_t *lwork, magma_queue_t const *queue)
{
    (magma_sgbtrf_native_work)(*m, *n, *kl, *ku, *dAB, *lddab, *dipiv, info, *device_work, lwork, *queue);
}

void magmaf_dgbtrf_native_work_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, double *const *dAB, magma_int_t const *lddab, magma_int_t *const *dipiv,
        magma_int_t *info, void *const *device_work, magma_int_t *lwork, magma_queue_t const *queue)
{
    (magma_dgbtrf_native_work)(*m, *n, *kl, *ku, *dAB, *lddab, *dipiv, info, *device_work, lwork, *queue);
}

void magmaf_cgbtrf_native_work_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, magmaFloatComplex *const *dAB, magma_int_t const *lddab, magma_int_t *const *dipiv,
        magma_int_t *info, void *const *device_work, magma_int_t *lwork, magma_queue_t const *queue)
{
    (magma_cgbtrf_native_work)(*m, *n, *kl, *ku, *dAB, *lddab, *dipiv, info, *device_work, lwork, *queue);
}

void magmaf_zgbtrf_native_work_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, magmaDoubleComplex *const *dAB, magma_int_t const *lddab, magma_int_t *const *dipiv,
        magma_int_t *info, void *const *device_work, magma_int_t *lwork, magma_queue_t const *queue)
{
    (magma_zgbtrf_native_work)(*m, *n, *kl, *ku, *dAB, *lddab, *dipiv, info, *device_work, lwork, *queue);
}

void magmaf_sgbsv_native_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, float *const *dA, magma_int_t const *ldda, magma_int_t *const *dipiv,
        float *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_sgbsv_native)(*n, *kl, *ku, *nrhs, *dA, *ldda, *dipiv, *dB, *lddb, info);
}

void magmaf_dgbsv_native_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, double *const *dA, magma_int_t const *ldda, magma_int_t *const *dipiv,
        double *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_dgbsv_native)(*n, *kl, *ku, *nrhs, *dA, *ldda, *dipiv, *dB, *lddb, info);
}

void magmaf_cgbsv_native_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_int_t *const *dipiv,
        magmaFloatComplex *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_cgbsv_native)(*n, *kl, *ku, *nrhs, *dA, *ldda, *dipiv, *dB, *lddb, info);
}

void magmaf_zgbsv_native_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_int_t *const *dipiv,
        magmaDoubleComplex *const *dB, magma_int_t const *lddb, magma_int_t *info)
{
    (magma_zgbsv_native)(*n, *kl, *ku, *nrhs, *dA, *ldda, *dipiv, *dB, *lddb, info);
}

void magmaf_sgbsv_native_work_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, float *const *dA, magma_int_t const *ldda, magma_int_t *const *dipiv,
        float *const *dB, magma_int_t const *lddb, magma_int_t *info, void *const *device_work, magma_int_t *lwork,
        magma_queue_t const *queue)
{
    (magma_sgbsv_native_work)(*n, *kl, *ku, *nrhs, *dA, *ldda, *dipiv, *dB, *lddb, info, *device_work, lwork, *queue);
}

void magmaf_dgbsv_native_work_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, double *const *dA, magma_int_t const *ldda, magma_int_t *const *dipiv,
        double *const *dB, magma_int_t const *lddb, magma_int_t *info, void *const *device_work, magma_int_t *lwork,
        magma_queue_t const *queue)
{
    (magma_dgbsv_native_work)(*n, *kl, *ku, *nrhs, *dA, *ldda, *dipiv, *dB, *lddb, info, *device_work, lwork, *queue);
}

void magmaf_cgbsv_native_work_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_int_t *const *dipiv,
        magmaFloatComplex *const *dB, magma_int_t const *lddb, magma_int_t *info, void *const *device_work,
        magma_int_t *lwork, magma_queue_t const *queue)
{
    (magma_cgbsv_native_work)(*n, *kl, *ku, *nrhs, *dA, *ldda, *dipiv, *dB, *lddb, info, *device_work, lwork, *queue);
}

void magmaf_zgbsv_native_work_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_int_t *const *dipiv,
        magmaDoubleComplex *const *dB, magma_int_t const *lddb, magma_int_t *info, void *const *device_work,
        magma_int_t *lwork, magma_queue_t const *queue)
{
    (magma_zgbsv_native_work)(*n, *kl, *ku, *nrhs, *dA, *ldda, *dipiv, *dB, *lddb, info, *device_work, lwork, *queue);
}

magma_int_t magmaf_sgbtrf_batched_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, float **const *dAB_array, magma_int_t const *lddab, magma_int_t **const *dipiv_array,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgbtrf_batched)(*m, *n, *kl, *ku, *dAB_array, *lddab, *dipiv_array, *info_array, *batchCount,
            *queue);
}

magma_int_t magmaf_dgbtrf_batched_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, double **const *dAB_array, magma_int_t const *lddab, magma_int_t **const *dipiv_array,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgbtrf_batched)(*m, *n, *kl, *ku, *dAB_array, *lddab, *dipiv_array, *info_array, *batchCount,
            *queue);
}

magma_int_t magmaf_cgbtrf_batched_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, magmaFloatComplex **const *dAB_array, magma_int_t const *lddab,
        magma_int_t **const *dipiv_array, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_cgbtrf_batched)(*m, *n, *kl, *ku, *dAB_array, *lddab, *dipiv_array, *info_array, *batchCount,
            *queue);
}

magma_int_t magmaf_zgbtrf_batched_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, magmaDoubleComplex **const *dAB_array, magma_int_t const *lddab,
        magma_int_t **const *dipiv_array, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_zgbtrf_batched)(*m, *n, *kl, *ku, *dAB_array, *lddab, *dipiv_array, *info_array, *batchCount,
            *queue);
}

magma_int_t magmaf_sgbtrf_batched_work_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, float **const *dAB_array, magma_int_t const *lddab, magma_int_t **const *dipiv_array,
        magma_int_t *const *info_array, void *const *device_work, magma_int_t *lwork, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_sgbtrf_batched_work)(*m, *n, *kl, *ku, *dAB_array, *lddab, *dipiv_array, *info_array,
            *device_work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_dgbtrf_batched_work_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, double **const *dAB_array, magma_int_t const *lddab, magma_int_t **const *dipiv_array,
        magma_int_t *const *info_array, void *const *device_work, magma_int_t *lwork, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_dgbtrf_batched_work)(*m, *n, *kl, *ku, *dAB_array, *lddab, *dipiv_array, *info_array,
            *device_work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_cgbtrf_batched_work_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, magmaFloatComplex **const *dAB_array, magma_int_t const *lddab,
        magma_int_t **const *dipiv_array, magma_int_t *const *info_array, void *const *device_work,
        magma_int_t *lwork, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgbtrf_batched_work)(*m, *n, *kl, *ku, *dAB_array, *lddab, *dipiv_array, *info_array,
            *device_work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_zgbtrf_batched_work_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, magmaDoubleComplex **const *dAB_array, magma_int_t const *lddab,
        magma_int_t **const *dipiv_array, magma_int_t *const *info_array, void *const *device_work,
        magma_int_t *lwork, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgbtrf_batched_work)(*m, *n, *kl, *ku, *dAB_array, *lddab, *dipiv_array, *info_array,
            *device_work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_sgbtrf_batched_strided_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, float *const *dAB, magma_int_t const *lddab, magma_int_t const *strideAB,
        magma_int_t *const *dipiv, magma_int_t const *stride_piv, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgbtrf_batched_strided)(*m, *n, *kl, *ku, *dAB, *lddab, *strideAB, *dipiv, *stride_piv,
            *info_array, *batchCount, *queue);
}

magma_int_t magmaf_dgbtrf_batched_strided_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, double *const *dAB, magma_int_t const *lddab, magma_int_t const *strideAB,
        magma_int_t *const *dipiv, magma_int_t const *stride_piv, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgbtrf_batched_strided)(*m, *n, *kl, *ku, *dAB, *lddab, *strideAB, *dipiv, *stride_piv,
            *info_array, *batchCount, *queue);
}

magma_int_t magmaf_cgbtrf_batched_strided_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, magmaFloatComplex *const *dAB, magma_int_t const *lddab, magma_int_t const *strideAB,
        magma_int_t *const *dipiv, magma_int_t const *stride_piv, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgbtrf_batched_strided)(*m, *n, *kl, *ku, *dAB, *lddab, *strideAB, *dipiv, *stride_piv,
            *info_array, *batchCount, *queue);
}

magma_int_t magmaf_zgbtrf_batched_strided_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, magmaDoubleComplex *const *dAB, magma_int_t const *lddab, magma_int_t const *strideAB,
        magma_int_t *const *dipiv, magma_int_t const *stride_piv, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgbtrf_batched_strided)(*m, *n, *kl, *ku, *dAB, *lddab, *strideAB, *dipiv, *stride_piv,
            *info_array, *batchCount, *queue);
}

magma_int_t magmaf_sgbtrf_batched_strided_work_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, float *const *dAB, magma_int_t const *lddab, magma_int_t const *strideAB,
        magma_int_t *const *dipiv, magma_int_t const *stride_piv, magma_int_t *const *info_array,
        void *const *device_work, magma_int_t *lwork, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgbtrf_batched_strided_work)(*m, *n, *kl, *ku, *dAB, *lddab, *strideAB, *dipiv, *stride_piv,
            *info_array, *device_work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_dgbtrf_batched_strided_work_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, double *const *dAB, magma_int_t const *lddab, magma_int_t const *strideAB,
        magma_int_t *const *dipiv, magma_int_t const *stride_piv, magma_int_t *const *info_array,
        void *const *device_work, magma_int_t *lwork, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgbtrf_batched_strided_work)(*m, *n, *kl, *ku, *dAB, *lddab, *strideAB, *dipiv, *stride_piv,
            *info_array, *device_work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_cgbtrf_batched_strided_work_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, magmaFloatComplex *const *dAB, magma_int_t const *lddab, magma_int_t const *strideAB,
        magma_int_t *const *dipiv, magma_int_t const *stride_piv, magma_int_t *const *info_array,
        void *const *device_work, magma_int_t *lwork, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgbtrf_batched_strided_work)(*m, *n, *kl, *ku, *dAB, *lddab, *strideAB, *dipiv, *stride_piv,
            *info_array, *device_work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_zgbtrf_batched_strided_work_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, magmaDoubleComplex *const *dAB, magma_int_t const *lddab, magma_int_t const *strideAB,
        magma_int_t *const *dipiv, magma_int_t const *stride_piv, magma_int_t *const *info_array,
        void *const *device_work, magma_int_t *lwork, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgbtrf_batched_strided_work)(*m, *n, *kl, *ku, *dAB, *lddab, *strideAB, *dipiv, *stride_piv,
            *info_array, *device_work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_sgbtrf_batched_sliding_window_loopin_(magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *kl, magma_int_t const *ku, float **const *dAB_array, magma_int_t const *lddab,
        magma_int_t **const *ipiv_array, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_sgbtrf_batched_sliding_window_loopin)(*m, *n, *kl, *ku, *dAB_array, *lddab, *ipiv_array,
            *info_array, *batchCount, *queue);
}

magma_int_t magmaf_dgbtrf_batched_sliding_window_loopin_(magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *kl, magma_int_t const *ku, double **const *dAB_array, magma_int_t const *lddab,
        magma_int_t **const *ipiv_array, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_dgbtrf_batched_sliding_window_loopin)(*m, *n, *kl, *ku, *dAB_array, *lddab, *ipiv_array,
            *info_array, *batchCount, *queue);
}

magma_int_t magmaf_cgbtrf_batched_sliding_window_loopin_(magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *kl, magma_int_t const *ku, magmaFloatComplex **const *dAB_array, magma_int_t const *lddab,
        magma_int_t **const *ipiv_array, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_cgbtrf_batched_sliding_window_loopin)(*m, *n, *kl, *ku, *dAB_array, *lddab, *ipiv_array,
            *info_array, *batchCount, *queue);
}

magma_int_t magmaf_zgbtrf_batched_sliding_window_loopin_(magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *kl, magma_int_t const *ku, magmaDoubleComplex **const *dAB_array,
        magma_int_t const *lddab, magma_int_t **const *ipiv_array, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgbtrf_batched_sliding_window_loopin)(*m, *n, *kl, *ku, *dAB_array, *lddab, *ipiv_array,
            *info_array, *batchCount, *queue);
}

magma_int_t magmaf_sgbtrs_batched_(const char *transA, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, magma_int_t const *nrhs, float **const *dA_array, magma_int_t const *ldda,
        magma_int_t **const *dipiv_array, float **const *dB_array, magma_int_t const *lddb,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgbtrs_batched)(constant_from_letter("trans", *transA), *n, *kl, *ku, *nrhs, *dA_array, *ldda,
            *dipiv_array, *dB_array, *lddb, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_dgbtrs_batched_(const char *transA, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, magma_int_t const *nrhs, double **const *dA_array, magma_int_t const *ldda,
        magma_int_t **const *dipiv_array, double **const *dB_array, magma_int_t const *lddb,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgbtrs_batched)(constant_from_letter("trans", *transA), *n, *kl, *ku, *nrhs, *dA_array, *ldda,
            *dipiv_array, *dB_array, *lddb, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_cgbtrs_batched_(const char *transA, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, magma_int_t const *nrhs, magmaFloatComplex **const *dA_array, magma_int_t const *ldda,
        magma_int_t **const *dipiv_array, magmaFloatComplex **const *dB_array, magma_int_t const *lddb,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgbtrs_batched)(constant_from_letter("trans", *transA), *n, *kl, *ku, *nrhs, *dA_array, *ldda,
            *dipiv_array, *dB_array, *lddb, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_zgbtrs_batched_(const char *transA, magma_int_t const *n, magma_int_t const *kl,
        magma_int_t const *ku, magma_int_t const *nrhs, magmaDoubleComplex **const *dA_array,
        magma_int_t const *ldda, magma_int_t **const *dipiv_array, magmaDoubleComplex **const *dB_array,
        magma_int_t const *lddb, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_zgbtrs_batched)(constant_from_letter("trans", *transA), *n, *kl, *ku, *nrhs, *dA_array, *ldda,
            *dipiv_array, *dB_array, *lddb, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_sgbsv_batched_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, float **const *dA_array, magma_int_t const *ldda, magma_int_t **const *dipiv_array,
        float **const *dB_array, magma_int_t const *lddb, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgbsv_batched)(*n, *kl, *ku, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_dgbsv_batched_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, double **const *dA_array, magma_int_t const *ldda, magma_int_t **const *dipiv_array,
        double **const *dB_array, magma_int_t const *lddb, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgbsv_batched)(*n, *kl, *ku, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_cgbsv_batched_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, magmaFloatComplex **const *dA_array, magma_int_t const *ldda,
        magma_int_t **const *dipiv_array, magmaFloatComplex **const *dB_array, magma_int_t const *lddb,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgbsv_batched)(*n, *kl, *ku, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_zgbsv_batched_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, magmaDoubleComplex **const *dA_array, magma_int_t const *ldda,
        magma_int_t **const *dipiv_array, magmaDoubleComplex **const *dB_array, magma_int_t const *lddb,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgbsv_batched)(*n, *kl, *ku, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_sgbsv_batched_work_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, float **const *dA_array, magma_int_t const *ldda, magma_int_t **const *dipiv_array,
        float **const *dB_array, magma_int_t const *lddb, magma_int_t *const *info_array, void *const *device_work,
        magma_int_t *lwork, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgbsv_batched_work)(*n, *kl, *ku, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb,
            *info_array, *device_work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_dgbsv_batched_work_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, double **const *dA_array, magma_int_t const *ldda, magma_int_t **const *dipiv_array,
        double **const *dB_array, magma_int_t const *lddb, magma_int_t *const *info_array, void *const *device_work,
        magma_int_t *lwork, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgbsv_batched_work)(*n, *kl, *ku, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb,
            *info_array, *device_work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_cgbsv_batched_work_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, magmaFloatComplex **const *dA_array, magma_int_t const *ldda,
        magma_int_t **const *dipiv_array, magmaFloatComplex **const *dB_array, magma_int_t const *lddb,
        magma_int_t *const *info_array, void *const *device_work, magma_int_t *lwork, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_cgbsv_batched_work)(*n, *kl, *ku, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb,
            *info_array, *device_work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_zgbsv_batched_work_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, magmaDoubleComplex **const *dA_array, magma_int_t const *ldda,
        magma_int_t **const *dipiv_array, magmaDoubleComplex **const *dB_array, magma_int_t const *lddb,
        magma_int_t *const *info_array, void *const *device_work, magma_int_t *lwork, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_zgbsv_batched_work)(*n, *kl, *ku, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb,
            *info_array, *device_work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_sgbsv_batched_strided_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, float *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        magma_int_t *const *dipiv, magma_int_t const *stride_piv, float *const *dB, magma_int_t const *lddb,
        magma_int_t const *strideB, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_sgbsv_batched_strided)(*n, *kl, *ku, *nrhs, *dA, *ldda, *strideA, *dipiv, *stride_piv, *dB, *lddb,
            *strideB, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_dgbsv_batched_strided_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, double *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        magma_int_t *const *dipiv, magma_int_t const *stride_piv, double *const *dB, magma_int_t const *lddb,
        magma_int_t const *strideB, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_dgbsv_batched_strided)(*n, *kl, *ku, *nrhs, *dA, *ldda, *strideA, *dipiv, *stride_piv, *dB, *lddb,
            *strideB, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_cgbsv_batched_strided_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        magma_int_t *const *dipiv, magma_int_t const *stride_piv, magmaFloatComplex *const *dB,
        magma_int_t const *lddb, magma_int_t const *strideB, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgbsv_batched_strided)(*n, *kl, *ku, *nrhs, *dA, *ldda, *strideA, *dipiv, *stride_piv, *dB, *lddb,
            *strideB, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_zgbsv_batched_strided_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        magma_int_t *const *dipiv, magma_int_t const *stride_piv, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, magma_int_t const *strideB, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgbsv_batched_strided)(*n, *kl, *ku, *nrhs, *dA, *ldda, *strideA, *dipiv, *stride_piv, *dB, *lddb,
            *strideB, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_sgbsv_batched_strided_work_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, float *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        magma_int_t *const *dipiv, magma_int_t const *stride_piv, float *const *dB, magma_int_t const *lddb,
        magma_int_t const *strideB, magma_int_t *const *info_array, void *const *device_work, magma_int_t *lwork,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgbsv_batched_strided_work)(*n, *kl, *ku, *nrhs, *dA, *ldda, *strideA, *dipiv, *stride_piv, *dB,
            *lddb, *strideB, *info_array, *device_work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_dgbsv_batched_strided_work_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, double *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        magma_int_t *const *dipiv, magma_int_t const *stride_piv, double *const *dB, magma_int_t const *lddb,
        magma_int_t const *strideB, magma_int_t *const *info_array, void *const *device_work, magma_int_t *lwork,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgbsv_batched_strided_work)(*n, *kl, *ku, *nrhs, *dA, *ldda, *strideA, *dipiv, *stride_piv, *dB,
            *lddb, *strideB, *info_array, *device_work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_cgbsv_batched_strided_work_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, magmaFloatComplex *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        magma_int_t *const *dipiv, magma_int_t const *stride_piv, magmaFloatComplex *const *dB,
        magma_int_t const *lddb, magma_int_t const *strideB, magma_int_t *const *info_array,
        void *const *device_work, magma_int_t *lwork, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgbsv_batched_strided_work)(*n, *kl, *ku, *nrhs, *dA, *ldda, *strideA, *dipiv, *stride_piv, *dB,
            *lddb, *strideB, *info_array, *device_work, lwork, *batchCount, *queue);
}

magma_int_t magmaf_zgbsv_batched_strided_work_(magma_int_t const *n, magma_int_t const *kl, magma_int_t const *ku,
        magma_int_t const *nrhs, magmaDoubleComplex *const *dA, magma_int_t const *ldda, magma_int_t const *strideA,
        magma_int_t *const *dipiv, magma_int_t const *stride_piv, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, magma_int_t const *strideB, magma_int_t *const *info_array,
        void *const *device_work, magma_int_t *lwork, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgbsv_batched_strided_work)(*n, *kl, *ku, *nrhs, *dA, *ldda, *strideA, *dipiv, *stride_piv, *dB,
            *lddb, *strideB, *info_array, *device_work, lwork, *batchCount, *queue);
}
