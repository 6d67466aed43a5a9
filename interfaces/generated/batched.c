/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/drivers/batched.h"

void magma_sset_pointer(float **output_array, float *input, magma_int_t lda, magma_int_t row, magma_int_t column,
        magma_int_t batch_offset, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_sset_pointer"}, TYPE_S,
            "@output_array @input lda row column batch_offset batchCount queue", output_array);
    queue_argument(&c, queue);
    api_set_pointer(&c, sizeof(float), output_array, input, lda, row, column, batch_offset, batchCount);
    call_close_void(&c);
}

void magma_dset_pointer(double **output_array, double *input, magma_int_t lda, magma_int_t row, magma_int_t column,
        magma_int_t batch_offset, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dset_pointer"}, TYPE_D,
            "@output_array @input lda row column batch_offset batchCount queue", output_array);
    queue_argument(&c, queue);
    api_set_pointer(&c, sizeof(double), output_array, input, lda, row, column, batch_offset, batchCount);
    call_close_void(&c);
}

void magma_cset_pointer(magmaFloatComplex **output_array, magmaFloatComplex *input, magma_int_t lda, magma_int_t row,
        magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_cset_pointer"}, TYPE_C,
            "@output_array @input lda row column batch_offset batchCount queue", output_array);
    queue_argument(&c, queue);
    api_set_pointer(&c, sizeof(magmaFloatComplex), output_array, input, lda, row, column, batch_offset, batchCount);
    call_close_void(&c);
}

void magma_zset_pointer(magmaDoubleComplex **output_array, magmaDoubleComplex *input, magma_int_t lda,
        magma_int_t row, magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zset_pointer"}, TYPE_Z,
            "@output_array @input lda row column batch_offset batchCount queue", output_array);
    queue_argument(&c, queue);
    api_set_pointer(&c, sizeof(magmaDoubleComplex), output_array, input, lda, row, column, batch_offset, batchCount);
    call_close_void(&c);
}

void magma_iset_pointer(magma_int_t **output_array, magma_int_t *input, magma_int_t lda, magma_int_t row,
        magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_iset_pointer"}, TYPE_BYTE,
            "@output_array @input lda row column batch_offset batchCount queue", output_array);
    queue_argument(&c, queue);
    api_set_pointer(&c, sizeof(magma_int_t), output_array, input, lda, row, column, batch_offset, batchCount);
    call_close_void(&c);
}

void magma_sdisplace_pointers(float **output_array, float **input_array, magma_int_t lda, magma_int_t row,
        magma_int_t column, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_sdisplace_pointers"}, TYPE_S,
            "@output_array @input_array lda row column batchCount queue", output_array);
    queue_argument(&c, queue);
    api_displace_pointers(&c, output_array, input_array, lda, row, column, batchCount);
    call_close_void(&c);
}

void magma_ddisplace_pointers(double **output_array, double **input_array, magma_int_t lda, magma_int_t row,
        magma_int_t column, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_ddisplace_pointers"}, TYPE_D,
            "@output_array @input_array lda row column batchCount queue", output_array);
    queue_argument(&c, queue);
    api_displace_pointers(&c, output_array, input_array, lda, row, column, batchCount);
    call_close_void(&c);
}

void magma_cdisplace_pointers(magmaFloatComplex **output_array, magmaFloatComplex **input_array, magma_int_t lda,
        magma_int_t row, magma_int_t column, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_cdisplace_pointers"}, TYPE_C,
            "@output_array @input_array lda row column batchCount queue", output_array);
    queue_argument(&c, queue);
    api_displace_pointers(&c, output_array, input_array, lda, row, column, batchCount);
    call_close_void(&c);
}

void magma_zdisplace_pointers(magmaDoubleComplex **output_array, magmaDoubleComplex **input_array, magma_int_t lda,
        magma_int_t row, magma_int_t column, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zdisplace_pointers"}, TYPE_Z,
            "@output_array @input_array lda row column batchCount queue", output_array);
    queue_argument(&c, queue);
    api_displace_pointers(&c, output_array, input_array, lda, row, column, batchCount);
    call_close_void(&c);
}

magma_int_t magma_sgetrf_batched(magma_int_t m, magma_int_t n, float **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgetrf_batched"}, TYPE_S,
            "m n @dA_array ldda @dipiv_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, SAME(m, 1), SAME(n, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            SWAPPING(dipiv_array, 5), ARRAY(info_array, 6), INTEGER(batchCount, 7));
    return call_close(&c, result);
}

magma_int_t magma_dgetrf_batched(magma_int_t m, magma_int_t n, double **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgetrf_batched"}, TYPE_D,
            "m n @dA_array ldda @dipiv_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, SAME(m, 1), SAME(n, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            SWAPPING(dipiv_array, 5), ARRAY(info_array, 6), INTEGER(batchCount, 7));
    return call_close(&c, result);
}

magma_int_t magma_cgetrf_batched(magma_int_t m, magma_int_t n, magmaFloatComplex **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgetrf_batched"}, TYPE_C,
            "m n @dA_array ldda @dipiv_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, SAME(m, 1), SAME(n, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            SWAPPING(dipiv_array, 5), ARRAY(info_array, 6), INTEGER(batchCount, 7));
    return call_close(&c, result);
}

magma_int_t magma_zgetrf_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgetrf_batched"}, TYPE_Z,
            "m n @dA_array ldda @dipiv_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, SAME(m, 1), SAME(n, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            SWAPPING(dipiv_array, 5), ARRAY(info_array, 6), INTEGER(batchCount, 7));
    return call_close(&c, result);
}

magma_int_t magma_sgetrf_nopiv_batched(magma_int_t m, magma_int_t n, float **dA_array, magma_int_t ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgetrf_nopiv_batched"}, TYPE_S, "m n @dA_array ldda @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, SAME(m, 1), SAME(n, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            NO_PIVOTING, ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_dgetrf_nopiv_batched(magma_int_t m, magma_int_t n, double **dA_array, magma_int_t ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgetrf_nopiv_batched"}, TYPE_D, "m n @dA_array ldda @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, SAME(m, 1), SAME(n, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            NO_PIVOTING, ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_cgetrf_nopiv_batched(magma_int_t m, magma_int_t n, magmaFloatComplex **dA_array, magma_int_t ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgetrf_nopiv_batched"}, TYPE_C, "m n @dA_array ldda @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, SAME(m, 1), SAME(n, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            NO_PIVOTING, ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_zgetrf_nopiv_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex **dA_array, magma_int_t ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgetrf_nopiv_batched"}, TYPE_Z, "m n @dA_array ldda @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrf_batched(&c, SAME(m, 1), SAME(n, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            NO_PIVOTING, ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_sgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, float **dA_array,
        magma_int_t ldda, magma_int_t **dipiv_array, float **dB_array, magma_int_t lddb, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgetrs_batched"}, TYPE_S,
            "trans n nrhs @dA_array ldda @dipiv_array @dB_array lddb batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrs_batched(&c, trans, SAME(n, 2), SAME(nrhs, 3), LISTED(dA_array, 4), SAME(ldda, 5),
            SWAPPING(dipiv_array, 6), LISTED(dB_array, 7), SAME(lddb, 8), ARRAY(NULL, 0), INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_dgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double **dA_array,
        magma_int_t ldda, magma_int_t **dipiv_array, double **dB_array, magma_int_t lddb, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgetrs_batched"}, TYPE_D,
            "trans n nrhs @dA_array ldda @dipiv_array @dB_array lddb batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrs_batched(&c, trans, SAME(n, 2), SAME(nrhs, 3), LISTED(dA_array, 4), SAME(ldda, 5),
            SWAPPING(dipiv_array, 6), LISTED(dB_array, 7), SAME(lddb, 8), ARRAY(NULL, 0), INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_cgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaFloatComplex **dA_array,
        magma_int_t ldda, magma_int_t **dipiv_array, magmaFloatComplex **dB_array, magma_int_t lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgetrs_batched"}, TYPE_C,
            "trans n nrhs @dA_array ldda @dipiv_array @dB_array lddb batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrs_batched(&c, trans, SAME(n, 2), SAME(nrhs, 3), LISTED(dA_array, 4), SAME(ldda, 5),
            SWAPPING(dipiv_array, 6), LISTED(dB_array, 7), SAME(lddb, 8), ARRAY(NULL, 0), INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_zgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex **dA_array,
        magma_int_t ldda, magma_int_t **dipiv_array, magmaDoubleComplex **dB_array, magma_int_t lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgetrs_batched"}, TYPE_Z,
            "trans n nrhs @dA_array ldda @dipiv_array @dB_array lddb batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrs_batched(&c, trans, SAME(n, 2), SAME(nrhs, 3), LISTED(dA_array, 4), SAME(ldda, 5),
            SWAPPING(dipiv_array, 6), LISTED(dB_array, 7), SAME(lddb, 8), ARRAY(NULL, 0), INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_sgetrs_nopiv_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, float **dA_array,
        magma_int_t ldda, float **dB_array, magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgetrs_nopiv_batched"}, TYPE_S,
            "trans n nrhs @dA_array ldda @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrs_batched(&c, trans, SAME(n, 2), SAME(nrhs, 3), LISTED(dA_array, 4), SAME(ldda, 5),
            NO_PIVOTING, LISTED(dB_array, 6), SAME(lddb, 7), ARRAY(info_array, 8), INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_dgetrs_nopiv_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double **dA_array,
        magma_int_t ldda, double **dB_array, magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgetrs_nopiv_batched"}, TYPE_D,
            "trans n nrhs @dA_array ldda @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrs_batched(&c, trans, SAME(n, 2), SAME(nrhs, 3), LISTED(dA_array, 4), SAME(ldda, 5),
            NO_PIVOTING, LISTED(dB_array, 6), SAME(lddb, 7), ARRAY(info_array, 8), INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_cgetrs_nopiv_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
        magmaFloatComplex **dA_array, magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgetrs_nopiv_batched"}, TYPE_C,
            "trans n nrhs @dA_array ldda @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrs_batched(&c, trans, SAME(n, 2), SAME(nrhs, 3), LISTED(dA_array, 4), SAME(ldda, 5),
            NO_PIVOTING, LISTED(dB_array, 6), SAME(lddb, 7), ARRAY(info_array, 8), INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_zgetrs_nopiv_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
        magmaDoubleComplex **dA_array, magma_int_t ldda, magmaDoubleComplex **dB_array, magma_int_t lddb,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgetrs_nopiv_batched"}, TYPE_Z,
            "trans n nrhs @dA_array ldda @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getrs_batched(&c, trans, SAME(n, 2), SAME(nrhs, 3), LISTED(dA_array, 4), SAME(ldda, 5),
            NO_PIVOTING, LISTED(dB_array, 6), SAME(lddb, 7), ARRAY(info_array, 8), INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_sgesv_batched(magma_int_t n, magma_int_t nrhs, float **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, float **dB_array, magma_int_t lddb, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgesv_batched"}, TYPE_S,
            "n nrhs @dA_array ldda @dipiv_array @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesv_batched(&c, SAME(n, 1), SAME(nrhs, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            SWAPPING(dipiv_array, 5), LISTED(dB_array, 6), SAME(lddb, 7), ARRAY(info_array, 8),
            INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_dgesv_batched(magma_int_t n, magma_int_t nrhs, double **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, double **dB_array, magma_int_t lddb, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgesv_batched"}, TYPE_D,
            "n nrhs @dA_array ldda @dipiv_array @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesv_batched(&c, SAME(n, 1), SAME(nrhs, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            SWAPPING(dipiv_array, 5), LISTED(dB_array, 6), SAME(lddb, 7), ARRAY(info_array, 8),
            INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_cgesv_batched(magma_int_t n, magma_int_t nrhs, magmaFloatComplex **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgesv_batched"}, TYPE_C,
            "n nrhs @dA_array ldda @dipiv_array @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesv_batched(&c, SAME(n, 1), SAME(nrhs, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            SWAPPING(dipiv_array, 5), LISTED(dB_array, 6), SAME(lddb, 7), ARRAY(info_array, 8),
            INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_zgesv_batched(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, magmaDoubleComplex **dB_array, magma_int_t lddb, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgesv_batched"}, TYPE_Z,
            "n nrhs @dA_array ldda @dipiv_array @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesv_batched(&c, SAME(n, 1), SAME(nrhs, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            SWAPPING(dipiv_array, 5), LISTED(dB_array, 6), SAME(lddb, 7), ARRAY(info_array, 8),
            INTEGER(batchCount, 9));
    return call_close(&c, result);
}

magma_int_t magma_sgesv_nopiv_batched(magma_int_t n, magma_int_t nrhs, float **dA_array, magma_int_t ldda,
        float **dB_array, magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgesv_nopiv_batched"}, TYPE_S,
            "n nrhs @dA_array ldda @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesv_batched(&c, SAME(n, 1), SAME(nrhs, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            NO_PIVOTING, LISTED(dB_array, 5), SAME(lddb, 6), ARRAY(info_array, 7), INTEGER(batchCount, 8));
    return call_close(&c, result);
}

magma_int_t magma_dgesv_nopiv_batched(magma_int_t n, magma_int_t nrhs, double **dA_array, magma_int_t ldda,
        double **dB_array, magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgesv_nopiv_batched"}, TYPE_D,
            "n nrhs @dA_array ldda @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesv_batched(&c, SAME(n, 1), SAME(nrhs, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            NO_PIVOTING, LISTED(dB_array, 5), SAME(lddb, 6), ARRAY(info_array, 7), INTEGER(batchCount, 8));
    return call_close(&c, result);
}

magma_int_t magma_cgesv_nopiv_batched(magma_int_t n, magma_int_t nrhs, magmaFloatComplex **dA_array,
        magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgesv_nopiv_batched"}, TYPE_C,
            "n nrhs @dA_array ldda @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesv_batched(&c, SAME(n, 1), SAME(nrhs, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            NO_PIVOTING, LISTED(dB_array, 5), SAME(lddb, 6), ARRAY(info_array, 7), INTEGER(batchCount, 8));
    return call_close(&c, result);
}

magma_int_t magma_zgesv_nopiv_batched(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex **dA_array,
        magma_int_t ldda, magmaDoubleComplex **dB_array, magma_int_t lddb, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgesv_nopiv_batched"}, TYPE_Z,
            "n nrhs @dA_array ldda @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesv_batched(&c, SAME(n, 1), SAME(nrhs, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            NO_PIVOTING, LISTED(dB_array, 5), SAME(lddb, 6), ARRAY(info_array, 7), INTEGER(batchCount, 8));
    return call_close(&c, result);
}

magma_int_t magma_sgesv_rbt_batched(magma_int_t n, magma_int_t nrhs, float **dA_array, magma_int_t ldda,
        float **dB_array, magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgesv_rbt_batched"}, TYPE_S,
            "n nrhs @dA_array ldda @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesv_rbt_batched(&c, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_dgesv_rbt_batched(magma_int_t n, magma_int_t nrhs, double **dA_array, magma_int_t ldda,
        double **dB_array, magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgesv_rbt_batched"}, TYPE_D,
            "n nrhs @dA_array ldda @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesv_rbt_batched(&c, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_cgesv_rbt_batched(magma_int_t n, magma_int_t nrhs, magmaFloatComplex **dA_array, magma_int_t ldda,
        magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgesv_rbt_batched"}, TYPE_C,
            "n nrhs @dA_array ldda @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesv_rbt_batched(&c, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_zgesv_rbt_batched(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex **dA_array, magma_int_t ldda,
        magmaDoubleComplex **dB_array, magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgesv_rbt_batched"}, TYPE_Z,
            "n nrhs @dA_array ldda @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gesv_rbt_batched(&c, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_sgetri_outofplace_batched(magma_int_t n, float **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, float **dinvA_array, magma_int_t lddia, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgetri_outofplace_batched"}, TYPE_S,
            "n @dA_array ldda @dipiv_array @dinvA_array lddia @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getri_batched(&c, n, dA_array, ldda, dipiv_array, dinvA_array, lddia, info_array,
            batchCount);
    return call_close(&c, result);
}

magma_int_t magma_dgetri_outofplace_batched(magma_int_t n, double **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, double **dinvA_array, magma_int_t lddia, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgetri_outofplace_batched"}, TYPE_D,
            "n @dA_array ldda @dipiv_array @dinvA_array lddia @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getri_batched(&c, n, dA_array, ldda, dipiv_array, dinvA_array, lddia, info_array,
            batchCount);
    return call_close(&c, result);
}

magma_int_t magma_cgetri_outofplace_batched(magma_int_t n, magmaFloatComplex **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, magmaFloatComplex **dinvA_array, magma_int_t lddia, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgetri_outofplace_batched"}, TYPE_C,
            "n @dA_array ldda @dipiv_array @dinvA_array lddia @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getri_batched(&c, n, dA_array, ldda, dipiv_array, dinvA_array, lddia, info_array,
            batchCount);
    return call_close(&c, result);
}

magma_int_t magma_zgetri_outofplace_batched(magma_int_t n, magmaDoubleComplex **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, magmaDoubleComplex **dinvA_array, magma_int_t lddia, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgetri_outofplace_batched"}, TYPE_Z,
            "n @dA_array ldda @dipiv_array @dinvA_array lddia @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_getri_batched(&c, n, dA_array, ldda, dipiv_array, dinvA_array, lddia, info_array,
            batchCount);
    return call_close(&c, result);
}

magma_int_t magma_spotrf_batched(magma_uplo_t uplo, magma_int_t n, float **dA_array, magma_int_t ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_spotrf_batched"}, TYPE_S, "uplo n @dA_array ldda @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_potrf_batched(&c, uplo, SAME(n, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_dpotrf_batched(magma_uplo_t uplo, magma_int_t n, double **dA_array, magma_int_t ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dpotrf_batched"}, TYPE_D, "uplo n @dA_array ldda @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_potrf_batched(&c, uplo, SAME(n, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_cpotrf_batched(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex **dA_array, magma_int_t ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cpotrf_batched"}, TYPE_C, "uplo n @dA_array ldda @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_potrf_batched(&c, uplo, SAME(n, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_zpotrf_batched(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex **dA_array, magma_int_t ldda,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zpotrf_batched"}, TYPE_Z, "uplo n @dA_array ldda @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_potrf_batched(&c, uplo, SAME(n, 2), LISTED(dA_array, 3), SAME(ldda, 4),
            ARRAY(info_array, 5), INTEGER(batchCount, 6));
    return call_close(&c, result);
}

magma_int_t magma_spotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float **dA_array,
        magma_int_t ldda, float **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_spotrs_batched"}, TYPE_S,
            "uplo n nrhs @dA_array ldda @dB_array lddb batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_potrs_batched(&c, uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_dpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double **dA_array,
        magma_int_t ldda, double **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dpotrs_batched"}, TYPE_D,
            "uplo n nrhs @dA_array ldda @dB_array lddb batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_potrs_batched(&c, uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_cpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex **dA_array,
        magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cpotrs_batched"}, TYPE_C,
            "uplo n nrhs @dA_array ldda @dB_array lddb batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_potrs_batched(&c, uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_zpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex **dA_array,
        magma_int_t ldda, magmaDoubleComplex **dB_array, magma_int_t lddb, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zpotrs_batched"}, TYPE_Z,
            "uplo n nrhs @dA_array ldda @dB_array lddb batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_potrs_batched(&c, uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_sposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float **dA_array,
        magma_int_t ldda, float **dB_array, magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sposv_batched"}, TYPE_S,
            "uplo n nrhs @dA_array ldda @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_posv_batched(&c, uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_dposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double **dA_array,
        magma_int_t ldda, double **dB_array, magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dposv_batched"}, TYPE_D,
            "uplo n nrhs @dA_array ldda @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_posv_batched(&c, uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_cposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex **dA_array,
        magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cposv_batched"}, TYPE_C,
            "uplo n nrhs @dA_array ldda @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_posv_batched(&c, uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_zposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex **dA_array,
        magma_int_t ldda, magmaDoubleComplex **dB_array, magma_int_t lddb, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zposv_batched"}, TYPE_Z,
            "uplo n nrhs @dA_array ldda @dB_array lddb @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_posv_batched(&c, uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_sgeqrf_batched(magma_int_t m, magma_int_t n, float **dA_array, magma_int_t ldda,
        float **dtau_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgeqrf_batched"}, TYPE_S,
            "m n @dA_array ldda @dtau_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_geqrf_batched(&c, m, n, dA_array, ldda, dtau_array, info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_dgeqrf_batched(magma_int_t m, magma_int_t n, double **dA_array, magma_int_t ldda,
        double **dtau_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgeqrf_batched"}, TYPE_D,
            "m n @dA_array ldda @dtau_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_geqrf_batched(&c, m, n, dA_array, ldda, dtau_array, info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_cgeqrf_batched(magma_int_t m, magma_int_t n, magmaFloatComplex **dA_array, magma_int_t ldda,
        magmaFloatComplex **dtau_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgeqrf_batched"}, TYPE_C,
            "m n @dA_array ldda @dtau_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_geqrf_batched(&c, m, n, dA_array, ldda, dtau_array, info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_zgeqrf_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex **dA_array, magma_int_t ldda,
        magmaDoubleComplex **dtau_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgeqrf_batched"}, TYPE_Z,
            "m n @dA_array ldda @dtau_array @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_geqrf_batched(&c, m, n, dA_array, ldda, dtau_array, info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_sormqr_batched(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        float **dA_array, magma_int_t ldda, float **dtau_array, float **dC_array, magma_int_t lddc,
        void *device_work, int64_t *lwork_device, magma_int_t *dinfo_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sormqr_batched"}, TYPE_S,
            "side trans m n k @dA_array ldda @dtau_array @dC_array lddc @device_work lwork_device @dinfo_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_unmqr_batched(&c, side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc,
            lwork_device, dinfo_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_dormqr_batched(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        double **dA_array, magma_int_t ldda, double **dtau_array, double **dC_array, magma_int_t lddc,
        void *device_work, int64_t *lwork_device, magma_int_t *dinfo_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dormqr_batched"}, TYPE_D,
            "side trans m n k @dA_array ldda @dtau_array @dC_array lddc @device_work lwork_device @dinfo_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_unmqr_batched(&c, side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc,
            lwork_device, dinfo_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_cunmqr_batched(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaFloatComplex **dA_array, magma_int_t ldda, magmaFloatComplex **dtau_array, magmaFloatComplex **dC_array,
        magma_int_t lddc, void *device_work, int64_t *lwork_device, magma_int_t *dinfo_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cunmqr_batched"}, TYPE_C,
            "side trans m n k @dA_array ldda @dtau_array @dC_array lddc @device_work lwork_device @dinfo_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_unmqr_batched(&c, side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc,
            lwork_device, dinfo_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_zunmqr_batched(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaDoubleComplex **dA_array, magma_int_t ldda, magmaDoubleComplex **dtau_array,
        magmaDoubleComplex **dC_array, magma_int_t lddc, void *device_work, int64_t *lwork_device,
        magma_int_t *dinfo_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zunmqr_batched"}, TYPE_Z,
            "side trans m n k @dA_array ldda @dtau_array @dC_array lddc @device_work lwork_device @dinfo_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_unmqr_batched(&c, side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc,
            lwork_device, dinfo_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_sgels_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
        float **dA_array, magma_int_t ldda, float **dB_array, magma_int_t lddb, float *hwork, magma_int_t lwork,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgels_batched"}, TYPE_S,
            "trans m n nrhs @dA_array ldda @dB_array lddb hwork lwork @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gels_batched(&c, trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork,
            info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_dgels_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
        double **dA_array, magma_int_t ldda, double **dB_array, magma_int_t lddb, double *hwork, magma_int_t lwork,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgels_batched"}, TYPE_D,
            "trans m n nrhs @dA_array ldda @dB_array lddb hwork lwork @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gels_batched(&c, trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork,
            info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_cgels_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
        magmaFloatComplex **dA_array, magma_int_t ldda, magmaFloatComplex **dB_array, magma_int_t lddb,
        magmaFloatComplex *hwork, magma_int_t lwork, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgels_batched"}, TYPE_C,
            "trans m n nrhs @dA_array ldda @dB_array lddb hwork lwork @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gels_batched(&c, trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork,
            info_array, batchCount);
    return call_close(&c, result);
}

magma_int_t magma_zgels_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
        magmaDoubleComplex **dA_array, magma_int_t ldda, magmaDoubleComplex **dB_array, magma_int_t lddb,
        magmaDoubleComplex *hwork, magma_int_t lwork, magma_int_t *info_array, magma_int_t batchCount,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgels_batched"}, TYPE_Z,
            "trans m n nrhs @dA_array ldda @dB_array lddb hwork lwork @info_array batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_gels_batched(&c, trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork,
            info_array, batchCount);
    return call_close(&c, result);
}

void magmaf_sset_pointer_(float **const *output_array, float *const *input, magma_int_t const *lda,
        magma_int_t const *row, magma_int_t const *column, magma_int_t const *batch_offset,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magma_sset_pointer)(*output_array, *input, *lda, *row, *column, *batch_offset, *batchCount, *queue);
}

void magmaf_dset_pointer_(double **const *output_array, double *const *input, magma_int_t const *lda,
        magma_int_t const *row, magma_int_t const *column, magma_int_t const *batch_offset,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magma_dset_pointer)(*output_array, *input, *lda, *row, *column, *batch_offset, *batchCount, *queue);
}

void magmaf_cset_pointer_(magmaFloatComplex **const *output_array, magmaFloatComplex *const *input,
        magma_int_t const *lda, magma_int_t const *row, magma_int_t const *column, magma_int_t const *batch_offset,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magma_cset_pointer)(*output_array, *input, *lda, *row, *column, *batch_offset, *batchCount, *queue);
}

void magmaf_zset_pointer_(magmaDoubleComplex **const *output_array, magmaDoubleComplex *const *input,
        magma_int_t const *lda, magma_int_t const *row, magma_int_t const *column, magma_int_t const *batch_offset,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magma_zset_pointer)(*output_array, *input, *lda, *row, *column, *batch_offset, *batchCount, *queue);
}

void magmaf_iset_pointer_(magma_int_t **const *output_array, magma_int_t *const *input, magma_int_t const *lda,
        magma_int_t const *row, magma_int_t const *column, magma_int_t const *batch_offset,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magma_iset_pointer)(*output_array, *input, *lda, *row, *column, *batch_offset, *batchCount, *queue);
}

void magmaf_sdisplace_pointers_(float **const *output_array, float **const *input_array, magma_int_t const *lda,
        magma_int_t const *row, magma_int_t const *column, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magma_sdisplace_pointers)(*output_array, *input_array, *lda, *row, *column, *batchCount, *queue);
}

void magmaf_ddisplace_pointers_(double **const *output_array, double **const *input_array, magma_int_t const *lda,
        magma_int_t const *row, magma_int_t const *column, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    (magma_ddisplace_pointers)(*output_array, *input_array, *lda, *row, *column, *batchCount, *queue);
}

void magmaf_cdisplace_pointers_(magmaFloatComplex **const *output_array, magmaFloatComplex **const *input_array,
        magma_int_t const *lda, magma_int_t const *row, magma_int_t const *column, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magma_cdisplace_pointers)(*output_array, *input_array, *lda, *row, *column, *batchCount, *queue);
}

void magmaf_zdisplace_pointers_(magmaDoubleComplex **const *output_array, magmaDoubleComplex **const *input_array,
        magma_int_t const *lda, magma_int_t const *row, magma_int_t const *column, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    (magma_zdisplace_pointers)(*output_array, *input_array, *lda, *row, *column, *batchCount, *queue);
}

magma_int_t magmaf_sgetrf_batched_(magma_int_t const *m, magma_int_t const *n, float **const *dA_array,
        magma_int_t const *ldda, magma_int_t **const *dipiv_array, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgetrf_batched)(*m, *n, *dA_array, *ldda, *dipiv_array, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_dgetrf_batched_(magma_int_t const *m, magma_int_t const *n, double **const *dA_array,
        magma_int_t const *ldda, magma_int_t **const *dipiv_array, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgetrf_batched)(*m, *n, *dA_array, *ldda, *dipiv_array, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_cgetrf_batched_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex **const *dA_array,
        magma_int_t const *ldda, magma_int_t **const *dipiv_array, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgetrf_batched)(*m, *n, *dA_array, *ldda, *dipiv_array, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_zgetrf_batched_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex **const *dA_array,
        magma_int_t const *ldda, magma_int_t **const *dipiv_array, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgetrf_batched)(*m, *n, *dA_array, *ldda, *dipiv_array, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_sgetrf_nopiv_batched_(magma_int_t const *m, magma_int_t const *n, float **const *dA_array,
        magma_int_t const *ldda, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_sgetrf_nopiv_batched)(*m, *n, *dA_array, *ldda, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_dgetrf_nopiv_batched_(magma_int_t const *m, magma_int_t const *n, double **const *dA_array,
        magma_int_t const *ldda, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_dgetrf_nopiv_batched)(*m, *n, *dA_array, *ldda, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_cgetrf_nopiv_batched_(magma_int_t const *m, magma_int_t const *n,
        magmaFloatComplex **const *dA_array, magma_int_t const *ldda, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgetrf_nopiv_batched)(*m, *n, *dA_array, *ldda, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_zgetrf_nopiv_batched_(magma_int_t const *m, magma_int_t const *n,
        magmaDoubleComplex **const *dA_array, magma_int_t const *ldda, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgetrf_nopiv_batched)(*m, *n, *dA_array, *ldda, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_sgetrs_batched_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs,
        float **const *dA_array, magma_int_t const *ldda, magma_int_t **const *dipiv_array, float **const *dB_array,
        magma_int_t const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgetrs_batched)(constant_from_letter("trans", *trans), *n, *nrhs, *dA_array, *ldda, *dipiv_array,
            *dB_array, *lddb, *batchCount, *queue);
}

magma_int_t magmaf_dgetrs_batched_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs,
        double **const *dA_array, magma_int_t const *ldda, magma_int_t **const *dipiv_array,
        double **const *dB_array, magma_int_t const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgetrs_batched)(constant_from_letter("trans", *trans), *n, *nrhs, *dA_array, *ldda, *dipiv_array,
            *dB_array, *lddb, *batchCount, *queue);
}

magma_int_t magmaf_cgetrs_batched_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs,
        magmaFloatComplex **const *dA_array, magma_int_t const *ldda, magma_int_t **const *dipiv_array,
        magmaFloatComplex **const *dB_array, magma_int_t const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_cgetrs_batched)(constant_from_letter("trans", *trans), *n, *nrhs, *dA_array, *ldda, *dipiv_array,
            *dB_array, *lddb, *batchCount, *queue);
}

magma_int_t magmaf_zgetrs_batched_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex **const *dA_array, magma_int_t const *ldda, magma_int_t **const *dipiv_array,
        magmaDoubleComplex **const *dB_array, magma_int_t const *lddb, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_zgetrs_batched)(constant_from_letter("trans", *trans), *n, *nrhs, *dA_array, *ldda, *dipiv_array,
            *dB_array, *lddb, *batchCount, *queue);
}

magma_int_t magmaf_sgetrs_nopiv_batched_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs,
        float **const *dA_array, magma_int_t const *ldda, float **const *dB_array, magma_int_t const *lddb,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgetrs_nopiv_batched)(constant_from_letter("trans", *trans), *n, *nrhs, *dA_array, *ldda,
            *dB_array, *lddb, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_dgetrs_nopiv_batched_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs,
        double **const *dA_array, magma_int_t const *ldda, double **const *dB_array, magma_int_t const *lddb,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgetrs_nopiv_batched)(constant_from_letter("trans", *trans), *n, *nrhs, *dA_array, *ldda,
            *dB_array, *lddb, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_cgetrs_nopiv_batched_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs,
        magmaFloatComplex **const *dA_array, magma_int_t const *ldda, magmaFloatComplex **const *dB_array,
        magma_int_t const *lddb, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_cgetrs_nopiv_batched)(constant_from_letter("trans", *trans), *n, *nrhs, *dA_array, *ldda,
            *dB_array, *lddb, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_zgetrs_nopiv_batched_(const char *trans, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex **const *dA_array, magma_int_t const *ldda, magmaDoubleComplex **const *dB_array,
        magma_int_t const *lddb, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_zgetrs_nopiv_batched)(constant_from_letter("trans", *trans), *n, *nrhs, *dA_array, *ldda,
            *dB_array, *lddb, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_sgesv_batched_(magma_int_t const *n, magma_int_t const *nrhs, float **const *dA_array,
        magma_int_t const *ldda, magma_int_t **const *dipiv_array, float **const *dB_array, magma_int_t const *lddb,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgesv_batched)(*n, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_dgesv_batched_(magma_int_t const *n, magma_int_t const *nrhs, double **const *dA_array,
        magma_int_t const *ldda, magma_int_t **const *dipiv_array, double **const *dB_array, magma_int_t const *lddb,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgesv_batched)(*n, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_cgesv_batched_(magma_int_t const *n, magma_int_t const *nrhs, magmaFloatComplex **const *dA_array,
        magma_int_t const *ldda, magma_int_t **const *dipiv_array, magmaFloatComplex **const *dB_array,
        magma_int_t const *lddb, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_cgesv_batched)(*n, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_zgesv_batched_(magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex **const *dA_array, magma_int_t const *ldda, magma_int_t **const *dipiv_array,
        magmaDoubleComplex **const *dB_array, magma_int_t const *lddb, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgesv_batched)(*n, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_sgesv_nopiv_batched_(magma_int_t const *n, magma_int_t const *nrhs, float **const *dA_array,
        magma_int_t const *ldda, float **const *dB_array, magma_int_t const *lddb, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgesv_nopiv_batched)(*n, *nrhs, *dA_array, *ldda, *dB_array, *lddb, *info_array, *batchCount,
            *queue);
}

magma_int_t magmaf_dgesv_nopiv_batched_(magma_int_t const *n, magma_int_t const *nrhs, double **const *dA_array,
        magma_int_t const *ldda, double **const *dB_array, magma_int_t const *lddb, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgesv_nopiv_batched)(*n, *nrhs, *dA_array, *ldda, *dB_array, *lddb, *info_array, *batchCount,
            *queue);
}

magma_int_t magmaf_cgesv_nopiv_batched_(magma_int_t const *n, magma_int_t const *nrhs,
        magmaFloatComplex **const *dA_array, magma_int_t const *ldda, magmaFloatComplex **const *dB_array,
        magma_int_t const *lddb, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_cgesv_nopiv_batched)(*n, *nrhs, *dA_array, *ldda, *dB_array, *lddb, *info_array, *batchCount,
            *queue);
}

magma_int_t magmaf_zgesv_nopiv_batched_(magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex **const *dA_array, magma_int_t const *ldda, magmaDoubleComplex **const *dB_array,
        magma_int_t const *lddb, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_zgesv_nopiv_batched)(*n, *nrhs, *dA_array, *ldda, *dB_array, *lddb, *info_array, *batchCount,
            *queue);
}

magma_int_t magmaf_sgesv_rbt_batched_(magma_int_t const *n, magma_int_t const *nrhs, float **const *dA_array,
        magma_int_t const *ldda, float **const *dB_array, magma_int_t const *lddb, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgesv_rbt_batched)(*n, *nrhs, *dA_array, *ldda, *dB_array, *lddb, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_dgesv_rbt_batched_(magma_int_t const *n, magma_int_t const *nrhs, double **const *dA_array,
        magma_int_t const *ldda, double **const *dB_array, magma_int_t const *lddb, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgesv_rbt_batched)(*n, *nrhs, *dA_array, *ldda, *dB_array, *lddb, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_cgesv_rbt_batched_(magma_int_t const *n, magma_int_t const *nrhs,
        magmaFloatComplex **const *dA_array, magma_int_t const *ldda, magmaFloatComplex **const *dB_array,
        magma_int_t const *lddb, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_cgesv_rbt_batched)(*n, *nrhs, *dA_array, *ldda, *dB_array, *lddb, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_zgesv_rbt_batched_(magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex **const *dA_array, magma_int_t const *ldda, magmaDoubleComplex **const *dB_array,
        magma_int_t const *lddb, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_zgesv_rbt_batched)(*n, *nrhs, *dA_array, *ldda, *dB_array, *lddb, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_sgetri_outofplace_batched_(magma_int_t const *n, float **const *dA_array, magma_int_t const *ldda,
        magma_int_t **const *dipiv_array, float **const *dinvA_array, magma_int_t const *lddia,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgetri_outofplace_batched)(*n, *dA_array, *ldda, *dipiv_array, *dinvA_array, *lddia, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_dgetri_outofplace_batched_(magma_int_t const *n, double **const *dA_array,
        magma_int_t const *ldda, magma_int_t **const *dipiv_array, double **const *dinvA_array,
        magma_int_t const *lddia, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_dgetri_outofplace_batched)(*n, *dA_array, *ldda, *dipiv_array, *dinvA_array, *lddia, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_cgetri_outofplace_batched_(magma_int_t const *n, magmaFloatComplex **const *dA_array,
        magma_int_t const *ldda, magma_int_t **const *dipiv_array, magmaFloatComplex **const *dinvA_array,
        magma_int_t const *lddia, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_cgetri_outofplace_batched)(*n, *dA_array, *ldda, *dipiv_array, *dinvA_array, *lddia, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_zgetri_outofplace_batched_(magma_int_t const *n, magmaDoubleComplex **const *dA_array,
        magma_int_t const *ldda, magma_int_t **const *dipiv_array, magmaDoubleComplex **const *dinvA_array,
        magma_int_t const *lddia, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_zgetri_outofplace_batched)(*n, *dA_array, *ldda, *dipiv_array, *dinvA_array, *lddia, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_spotrf_batched_(const char *uplo, magma_int_t const *n, float **const *dA_array,
        magma_int_t const *ldda, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_spotrf_batched)(constant_from_letter("uplo", *uplo), *n, *dA_array, *ldda, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_dpotrf_batched_(const char *uplo, magma_int_t const *n, double **const *dA_array,
        magma_int_t const *ldda, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_dpotrf_batched)(constant_from_letter("uplo", *uplo), *n, *dA_array, *ldda, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_cpotrf_batched_(const char *uplo, magma_int_t const *n, magmaFloatComplex **const *dA_array,
        magma_int_t const *ldda, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_cpotrf_batched)(constant_from_letter("uplo", *uplo), *n, *dA_array, *ldda, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_zpotrf_batched_(const char *uplo, magma_int_t const *n, magmaDoubleComplex **const *dA_array,
        magma_int_t const *ldda, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_zpotrf_batched)(constant_from_letter("uplo", *uplo), *n, *dA_array, *ldda, *info_array,
            *batchCount, *queue);
}

magma_int_t magmaf_spotrs_batched_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        float **const *dA_array, magma_int_t const *ldda, float **const *dB_array, magma_int_t const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_spotrs_batched)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA_array, *ldda, *dB_array,
            *lddb, *batchCount, *queue);
}

magma_int_t magmaf_dpotrs_batched_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        double **const *dA_array, magma_int_t const *ldda, double **const *dB_array, magma_int_t const *lddb,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dpotrs_batched)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA_array, *ldda, *dB_array,
            *lddb, *batchCount, *queue);
}

magma_int_t magmaf_cpotrs_batched_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaFloatComplex **const *dA_array, magma_int_t const *ldda, magmaFloatComplex **const *dB_array,
        magma_int_t const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cpotrs_batched)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA_array, *ldda, *dB_array,
            *lddb, *batchCount, *queue);
}

magma_int_t magmaf_zpotrs_batched_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex **const *dA_array, magma_int_t const *ldda, magmaDoubleComplex **const *dB_array,
        magma_int_t const *lddb, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zpotrs_batched)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA_array, *ldda, *dB_array,
            *lddb, *batchCount, *queue);
}

magma_int_t magmaf_sposv_batched_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        float **const *dA_array, magma_int_t const *ldda, float **const *dB_array, magma_int_t const *lddb,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sposv_batched)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA_array, *ldda, *dB_array, *lddb,
            *info_array, *batchCount, *queue);
}

magma_int_t magmaf_dposv_batched_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        double **const *dA_array, magma_int_t const *ldda, double **const *dB_array, magma_int_t const *lddb,
        magma_int_t *const *info_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dposv_batched)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA_array, *ldda, *dB_array, *lddb,
            *info_array, *batchCount, *queue);
}

magma_int_t magmaf_cposv_batched_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaFloatComplex **const *dA_array, magma_int_t const *ldda, magmaFloatComplex **const *dB_array,
        magma_int_t const *lddb, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_cposv_batched)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA_array, *ldda, *dB_array, *lddb,
            *info_array, *batchCount, *queue);
}

magma_int_t magmaf_zposv_batched_(const char *uplo, magma_int_t const *n, magma_int_t const *nrhs,
        magmaDoubleComplex **const *dA_array, magma_int_t const *ldda, magmaDoubleComplex **const *dB_array,
        magma_int_t const *lddb, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_zposv_batched)(constant_from_letter("uplo", *uplo), *n, *nrhs, *dA_array, *ldda, *dB_array, *lddb,
            *info_array, *batchCount, *queue);
}

magma_int_t magmaf_sgeqrf_batched_(magma_int_t const *m, magma_int_t const *n, float **const *dA_array,
        magma_int_t const *ldda, float **const *dtau_array, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgeqrf_batched)(*m, *n, *dA_array, *ldda, *dtau_array, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_dgeqrf_batched_(magma_int_t const *m, magma_int_t const *n, double **const *dA_array,
        magma_int_t const *ldda, double **const *dtau_array, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgeqrf_batched)(*m, *n, *dA_array, *ldda, *dtau_array, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_cgeqrf_batched_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex **const *dA_array,
        magma_int_t const *ldda, magmaFloatComplex **const *dtau_array, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cgeqrf_batched)(*m, *n, *dA_array, *ldda, *dtau_array, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_zgeqrf_batched_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex **const *dA_array,
        magma_int_t const *ldda, magmaDoubleComplex **const *dtau_array, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zgeqrf_batched)(*m, *n, *dA_array, *ldda, *dtau_array, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_sormqr_batched_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, float **const *dA_array, magma_int_t const *ldda, float **const *dtau_array,
        float **const *dC_array, magma_int_t const *lddc, void *const *device_work, int64_t *lwork_device,
        magma_int_t *const *dinfo_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sormqr_batched)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m,
            *n, *k, *dA_array, *ldda, *dtau_array, *dC_array, *lddc, *device_work, lwork_device, *dinfo_array,
            *batchCount, *queue);
}

magma_int_t magmaf_dormqr_batched_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, double **const *dA_array, magma_int_t const *ldda, double **const *dtau_array,
        double **const *dC_array, magma_int_t const *lddc, void *const *device_work, int64_t *lwork_device,
        magma_int_t *const *dinfo_array, magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dormqr_batched)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m,
            *n, *k, *dA_array, *ldda, *dtau_array, *dC_array, *lddc, *device_work, lwork_device, *dinfo_array,
            *batchCount, *queue);
}

magma_int_t magmaf_cunmqr_batched_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, magmaFloatComplex **const *dA_array, magma_int_t const *ldda,
        magmaFloatComplex **const *dtau_array, magmaFloatComplex **const *dC_array, magma_int_t const *lddc,
        void *const *device_work, int64_t *lwork_device, magma_int_t *const *dinfo_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_cunmqr_batched)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m,
            *n, *k, *dA_array, *ldda, *dtau_array, *dC_array, *lddc, *device_work, lwork_device, *dinfo_array,
            *batchCount, *queue);
}

magma_int_t magmaf_zunmqr_batched_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, magmaDoubleComplex **const *dA_array, magma_int_t const *ldda,
        magmaDoubleComplex **const *dtau_array, magmaDoubleComplex **const *dC_array, magma_int_t const *lddc,
        void *const *device_work, int64_t *lwork_device, magma_int_t *const *dinfo_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_zunmqr_batched)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m,
            *n, *k, *dA_array, *ldda, *dtau_array, *dC_array, *lddc, *device_work, lwork_device, *dinfo_array,
            *batchCount, *queue);
}

magma_int_t magmaf_sgels_batched_(const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *nrhs, float **const *dA_array, magma_int_t const *ldda, float **const *dB_array,
        magma_int_t const *lddb, float *hwork, magma_int_t const *lwork, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_sgels_batched)(constant_from_letter("trans", *trans), *m, *n, *nrhs, *dA_array, *ldda, *dB_array,
            *lddb, hwork, *lwork, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_dgels_batched_(const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *nrhs, double **const *dA_array, magma_int_t const *ldda, double **const *dB_array,
        magma_int_t const *lddb, double *hwork, magma_int_t const *lwork, magma_int_t *const *info_array,
        magma_int_t const *batchCount, magma_queue_t const *queue)
{
    return (magma_dgels_batched)(constant_from_letter("trans", *trans), *m, *n, *nrhs, *dA_array, *ldda, *dB_array,
            *lddb, hwork, *lwork, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_cgels_batched_(const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *nrhs, magmaFloatComplex **const *dA_array, magma_int_t const *ldda,
        magmaFloatComplex **const *dB_array, magma_int_t const *lddb, magmaFloatComplex *hwork,
        magma_int_t const *lwork, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_cgels_batched)(constant_from_letter("trans", *trans), *m, *n, *nrhs, *dA_array, *ldda, *dB_array,
            *lddb, hwork, *lwork, *info_array, *batchCount, *queue);
}

magma_int_t magmaf_zgels_batched_(const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *nrhs, magmaDoubleComplex **const *dA_array, magma_int_t const *ldda,
        magmaDoubleComplex **const *dB_array, magma_int_t const *lddb, magmaDoubleComplex *hwork,
        magma_int_t const *lwork, magma_int_t *const *info_array, magma_int_t const *batchCount,
        magma_queue_t const *queue)
{
    return (magma_zgels_batched)(constant_from_letter("trans", *trans), *m, *n, *nrhs, *dA_array, *ldda, *dB_array,
            *lddb, hwork, *lwork, *info_array, *batchCount, *queue);
}

void magma_sgetrf_batched_subroutine(magma_int_t m, magma_int_t n, float **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_sgetrf_batched"}, TYPE_S,
            "m n @dA_array ldda @dipiv_array @info_array batchCount queue", dA_array || dipiv_array || info_array);
    queue_argument(&c, queue);
    api_getrf_batched(&c, SAME(m, 1), SAME(n, 2), LISTED(dA_array, 3), SAME(ldda, 4), SWAPPING(dipiv_array, 5),
            ARRAY(info_array, 6), INTEGER(batchCount, 7));
    call_close_void(&c);
}

void magma_dgetrf_batched_subroutine(magma_int_t m, magma_int_t n, double **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dgetrf_batched"}, TYPE_D,
            "m n @dA_array ldda @dipiv_array @info_array batchCount queue", dA_array || dipiv_array || info_array);
    queue_argument(&c, queue);
    api_getrf_batched(&c, SAME(m, 1), SAME(n, 2), LISTED(dA_array, 3), SAME(ldda, 4), SWAPPING(dipiv_array, 5),
            ARRAY(info_array, 6), INTEGER(batchCount, 7));
    call_close_void(&c);
}

void magma_cgetrf_batched_subroutine(magma_int_t m, magma_int_t n, magmaFloatComplex **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_cgetrf_batched"}, TYPE_C,
            "m n @dA_array ldda @dipiv_array @info_array batchCount queue", dA_array || dipiv_array || info_array);
    queue_argument(&c, queue);
    api_getrf_batched(&c, SAME(m, 1), SAME(n, 2), LISTED(dA_array, 3), SAME(ldda, 4), SWAPPING(dipiv_array, 5),
            ARRAY(info_array, 6), INTEGER(batchCount, 7));
    call_close_void(&c);
}

void magma_zgetrf_batched_subroutine(magma_int_t m, magma_int_t n, magmaDoubleComplex **dA_array, magma_int_t ldda,
        magma_int_t **dipiv_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zgetrf_batched"}, TYPE_Z,
            "m n @dA_array ldda @dipiv_array @info_array batchCount queue", dA_array || dipiv_array || info_array);
    queue_argument(&c, queue);
    api_getrf_batched(&c, SAME(m, 1), SAME(n, 2), LISTED(dA_array, 3), SAME(ldda, 4), SWAPPING(dipiv_array, 5),
            ARRAY(info_array, 6), INTEGER(batchCount, 7));
    call_close_void(&c);
}
