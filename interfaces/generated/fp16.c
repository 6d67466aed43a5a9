/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/blas/fp16.h"

void magma_hgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaHalf alpha, const magmaHalf *dA, magma_int_t ldda, const magmaHalf *dB, magma_int_t lddb,
        magmaHalf beta, magmaHalf *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_hgemm"}, TYPE_BYTE,
            "transA transB m n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_fp16_gemm(&c, TYPE_BYTE, transA, transB, m, n, k, value_of_half(alpha), ALONE(dA, 7), ldda, ALONE(dB, 9),
            lddb, value_of_half(beta), ALONE(dC, 12), lddc, one_member);
    call_close_void(&c);
}

void magma_hgemmx(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
        float alpha, const magmaHalf *dA, magma_int_t ldda, const magmaHalf *dB, magma_int_t lddb, float beta,
        float *dC, magma_int_t lddc, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_hgemmx"}, TYPE_BYTE,
            "transA transB m n k alpha @dA ldda @dB lddb beta @dC lddc queue", dC);
    queue_argument(&c, queue);
    api_fp16_gemm(&c, TYPE_S, transA, transB, m, n, k, alpha, ALONE(dA, 7), ldda, ALONE(dB, 9), lddb, beta,
            ALONE(dC, 12), lddc, one_member);
    call_close_void(&c);
}

magma_int_t magmablas_hgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
        magma_int_t k, magmaHalf alpha, const magmaHalf *const *dA_array, magma_int_t ldda,
        const magmaHalf *const *dB_array, magma_int_t lddb, magmaHalf beta, magmaHalf **dC_array, magma_int_t lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_hgemm_batched"}, TYPE_BYTE,
            "transA transB m n k alpha @dA_array ldda @dB_array lddb beta @dC_array lddc batchCount queue");
    queue_argument(&c, queue);
    const dim result = api_fp16_gemm(&c, TYPE_BYTE, transA, transB, m, n, k, value_of_half(alpha),
            LISTED(dA_array, 7), ldda, LISTED(dB_array, 9), lddb, value_of_half(beta), LISTED(dC_array, 12), lddc,
            INTEGER(batchCount, 14));
    return call_close(&c, result);
}

void magma_hset_pointer(magmaHalf **output_array, magmaHalf *input, magma_int_t lda, magma_int_t row,
        magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_hset_pointer"}, TYPE_BYTE,
            "@output_array @input lda row column batch_offset batchCount queue", output_array);
    queue_argument(&c, queue);
    api_set_pointer(&c, sizeof(magmaHalf), output_array, input, lda, row, column, batch_offset, batchCount);
    call_close_void(&c);
}

void magmablas_slag2h(magma_int_t m, magma_int_t n, const float *dA, magma_int_t ldda, magmaHalf *dB,
        magma_int_t lddb, magma_int_t *info, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magmablas_slag2h"}, TYPE_BYTE, "m n @dA ldda @dB lddb info queue");
    queue_argument(&c, queue);
    report_info_in(&c, 7, info);
    const dim result = api_lag2h(&c, m, n, dA, ldda, dB, lddb);
    call_close(&c, result);
}

void magmablas_hlag2s(magma_int_t m, magma_int_t n, const magmaHalf *dA, magma_int_t ldda, float *dB,
        magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_hlag2s"}, TYPE_BYTE, "m n @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_fp16_convert(&c, TYPE_BYTE, TYPE_S, m, n, ALONE(dA, 3), ldda, ALONE(dB, 5), lddb, ARRAY(NULL, 0), one_member);
    call_close_void(&c);
}

void magmablas_slag2h_batched(magma_int_t m, magma_int_t n, const float *const *dA_array, magma_int_t ldda,
        magmaHalf **dB_array, magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_slag2h_batched"}, TYPE_BYTE,
            "m n @dA_array ldda @dB_array lddb @info_array batchCount queue", dB_array || info_array);
    queue_argument(&c, queue);
    api_fp16_convert(&c, TYPE_S, TYPE_BYTE, m, n, LISTED(dA_array, 3), ldda, LISTED(dB_array, 5), lddb,
            ARRAY(info_array, 7), INTEGER(batchCount, 8));
    call_close_void(&c);
}

void magmablas_hlag2s_batched(magma_int_t m, magma_int_t n, const magmaHalf *const *dA_array, magma_int_t ldda,
        float **dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_hlag2s_batched"}, TYPE_BYTE,
            "m n @dA_array ldda @dB_array lddb batchCount queue", dB_array);
    queue_argument(&c, queue);
    api_fp16_convert(&c, TYPE_BYTE, TYPE_S, m, n, LISTED(dA_array, 3), ldda, LISTED(dB_array, 5), lddb,
            ARRAY(NULL, 0), INTEGER(batchCount, 7));
    call_close_void(&c);
}

void magmablas_convert_sp2hp(magma_int_t m, magma_int_t n, const float *dA, magma_int_t ldda, magmaHalf *dB,
        magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_convert_sp2hp"}, TYPE_BYTE, "m n @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_fp16_convert(&c, TYPE_S, TYPE_BYTE, m, n, ALONE(dA, 3), ldda, ALONE(dB, 5), lddb, ARRAY(NULL, 0), one_member);
    call_close_void(&c);
}

void magmablas_convert_dp2hp(magma_int_t m, magma_int_t n, const double *dA, magma_int_t ldda, magmaHalf *dB,
        magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_convert_dp2hp"}, TYPE_BYTE, "m n @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_fp16_convert(&c, TYPE_D, TYPE_BYTE, m, n, ALONE(dA, 3), ldda, ALONE(dB, 5), lddb, ARRAY(NULL, 0), one_member);
    call_close_void(&c);
}

void magmablas_convert_hp2sp(magma_int_t m, magma_int_t n, const magmaHalf *dA, magma_int_t ldda, float *dB,
        magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_convert_hp2sp"}, TYPE_BYTE, "m n @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_fp16_convert(&c, TYPE_BYTE, TYPE_S, m, n, ALONE(dA, 3), ldda, ALONE(dB, 5), lddb, ARRAY(NULL, 0), one_member);
    call_close_void(&c);
}

void magmablas_convert_hp2dp(magma_int_t m, magma_int_t n, const magmaHalf *dA, magma_int_t ldda, double *dB,
        magma_int_t lddb, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magmablas_convert_hp2dp"}, TYPE_BYTE, "m n @dA ldda @dB lddb queue", dB);
    queue_argument(&c, queue);
    api_fp16_convert(&c, TYPE_BYTE, TYPE_D, m, n, ALONE(dA, 3), ldda, ALONE(dB, 5), lddb, ARRAY(NULL, 0), one_member);
    call_close_void(&c);
}
