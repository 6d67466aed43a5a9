/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/drivers/forms.h"

magma_int_t magma_sgelqf(magma_int_t m, magma_int_t n, float *A, magma_int_t lda, float *tau, float *work,
        magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgelqf"}, TYPE_S, "m n A lda tau work lwork info");
    report_info_in(&c, 8, info);
    const dim result = api_factor_as(&c, ON_HOST, AS_LQ, m, n, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dgelqf(magma_int_t m, magma_int_t n, double *A, magma_int_t lda, double *tau, double *work,
        magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgelqf"}, TYPE_D, "m n A lda tau work lwork info");
    report_info_in(&c, 8, info);
    const dim result = api_factor_as(&c, ON_HOST, AS_LQ, m, n, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cgelqf(magma_int_t m, magma_int_t n, magmaFloatComplex *A, magma_int_t lda, magmaFloatComplex *tau,
        magmaFloatComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgelqf"}, TYPE_C, "m n A lda tau work lwork info");
    report_info_in(&c, 8, info);
    const dim result = api_factor_as(&c, ON_HOST, AS_LQ, m, n, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zgelqf(magma_int_t m, magma_int_t n, magmaDoubleComplex *A, magma_int_t lda,
        magmaDoubleComplex *tau, magmaDoubleComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgelqf"}, TYPE_Z, "m n A lda tau work lwork info");
    report_info_in(&c, 8, info);
    const dim result = api_factor_as(&c, ON_HOST, AS_LQ, m, n, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sgelqf_gpu(magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda, float *tau, float *work,
        magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgelqf_gpu"}, TYPE_S, "m n @dA ldda tau work lwork info");
    report_info_in(&c, 8, info);
    const dim result = api_factor_as(&c, ON_DEVICE, AS_LQ, m, n, dA, ldda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dgelqf_gpu(magma_int_t m, magma_int_t n, double *dA, magma_int_t ldda, double *tau, double *work,
        magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgelqf_gpu"}, TYPE_D, "m n @dA ldda tau work lwork info");
    report_info_in(&c, 8, info);
    const dim result = api_factor_as(&c, ON_DEVICE, AS_LQ, m, n, dA, ldda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cgelqf_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magmaFloatComplex *tau, magmaFloatComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgelqf_gpu"}, TYPE_C, "m n @dA ldda tau work lwork info");
    report_info_in(&c, 8, info);
    const dim result = api_factor_as(&c, ON_DEVICE, AS_LQ, m, n, dA, ldda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zgelqf_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magmaDoubleComplex *tau, magmaDoubleComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgelqf_gpu"}, TYPE_Z, "m n @dA ldda tau work lwork info");
    report_info_in(&c, 8, info);
    const dim result = api_factor_as(&c, ON_DEVICE, AS_LQ, m, n, dA, ldda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sgeqlf(magma_int_t m, magma_int_t n, float *A, magma_int_t lda, float *tau, float *work,
        magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgeqlf"}, TYPE_S, "m n A lda tau work lwork info");
    report_info_in(&c, 8, info);
    const dim result = api_factor_as(&c, ON_HOST, AS_QL, m, n, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dgeqlf(magma_int_t m, magma_int_t n, double *A, magma_int_t lda, double *tau, double *work,
        magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgeqlf"}, TYPE_D, "m n A lda tau work lwork info");
    report_info_in(&c, 8, info);
    const dim result = api_factor_as(&c, ON_HOST, AS_QL, m, n, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cgeqlf(magma_int_t m, magma_int_t n, magmaFloatComplex *A, magma_int_t lda, magmaFloatComplex *tau,
        magmaFloatComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgeqlf"}, TYPE_C, "m n A lda tau work lwork info");
    report_info_in(&c, 8, info);
    const dim result = api_factor_as(&c, ON_HOST, AS_QL, m, n, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zgeqlf(magma_int_t m, magma_int_t n, magmaDoubleComplex *A, magma_int_t lda,
        magmaDoubleComplex *tau, magmaDoubleComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgeqlf"}, TYPE_Z, "m n A lda tau work lwork info");
    report_info_in(&c, 8, info);
    const dim result = api_factor_as(&c, ON_HOST, AS_QL, m, n, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sorglq(magma_int_t m, magma_int_t n, magma_int_t k, float *A, magma_int_t lda, float *tau,
        float *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sorglq"}, TYPE_S, "m n k A lda tau work lwork info");
    report_info_in(&c, 9, info);
    const dim result = api_unglq(&c, m, n, k, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dorglq(magma_int_t m, magma_int_t n, magma_int_t k, double *A, magma_int_t lda, double *tau,
        double *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dorglq"}, TYPE_D, "m n k A lda tau work lwork info");
    report_info_in(&c, 9, info);
    const dim result = api_unglq(&c, m, n, k, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cunglq(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex *A, magma_int_t lda,
        magmaFloatComplex *tau, magmaFloatComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cunglq"}, TYPE_C, "m n k A lda tau work lwork info");
    report_info_in(&c, 9, info);
    const dim result = api_unglq(&c, m, n, k, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zunglq(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex *A, magma_int_t lda,
        magmaDoubleComplex *tau, magmaDoubleComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zunglq"}, TYPE_Z, "m n k A lda tau work lwork info");
    report_info_in(&c, 9, info);
    const dim result = api_unglq(&c, m, n, k, A, lda, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sormlq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        float *A, magma_int_t lda, float *tau, float *C, magma_int_t ldc, float *work, magma_int_t lwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sormlq"}, TYPE_S, "side trans m n k A lda tau C ldc work lwork info");
    report_info_in(&c, 13, info);
    const dim result = api_apply_as(&c, ON_HOST, AS_LQ, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dormlq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        double *A, magma_int_t lda, double *tau, double *C, magma_int_t ldc, double *work, magma_int_t lwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dormlq"}, TYPE_D, "side trans m n k A lda tau C ldc work lwork info");
    report_info_in(&c, 13, info);
    const dim result = api_apply_as(&c, ON_HOST, AS_LQ, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cunmlq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaFloatComplex *A, magma_int_t lda, magmaFloatComplex *tau, magmaFloatComplex *C, magma_int_t ldc,
        magmaFloatComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cunmlq"}, TYPE_C, "side trans m n k A lda tau C ldc work lwork info");
    report_info_in(&c, 13, info);
    const dim result = api_apply_as(&c, ON_HOST, AS_LQ, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zunmlq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaDoubleComplex *A, magma_int_t lda, magmaDoubleComplex *tau, magmaDoubleComplex *C, magma_int_t ldc,
        magmaDoubleComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zunmlq"}, TYPE_Z, "side trans m n k A lda tau C ldc work lwork info");
    report_info_in(&c, 13, info);
    const dim result = api_apply_as(&c, ON_HOST, AS_LQ, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sormql(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        float *A, magma_int_t lda, float *tau, float *C, magma_int_t ldc, float *work, magma_int_t lwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sormql"}, TYPE_S, "side trans m n k A lda tau C ldc work lwork info");
    report_info_in(&c, 13, info);
    const dim result = api_apply_as(&c, ON_HOST, AS_QL, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dormql(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        double *A, magma_int_t lda, double *tau, double *C, magma_int_t ldc, double *work, magma_int_t lwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dormql"}, TYPE_D, "side trans m n k A lda tau C ldc work lwork info");
    report_info_in(&c, 13, info);
    const dim result = api_apply_as(&c, ON_HOST, AS_QL, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cunmql(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaFloatComplex *A, magma_int_t lda, magmaFloatComplex *tau, magmaFloatComplex *C, magma_int_t ldc,
        magmaFloatComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cunmql"}, TYPE_C, "side trans m n k A lda tau C ldc work lwork info");
    report_info_in(&c, 13, info);
    const dim result = api_apply_as(&c, ON_HOST, AS_QL, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zunmql(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaDoubleComplex *A, magma_int_t lda, magmaDoubleComplex *tau, magmaDoubleComplex *C, magma_int_t ldc,
        magmaDoubleComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zunmql"}, TYPE_Z, "side trans m n k A lda tau C ldc work lwork info");
    report_info_in(&c, 13, info);
    const dim result = api_apply_as(&c, ON_HOST, AS_QL, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sormql2_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        float *dA, magma_int_t ldda, float *tau, float *dC, magma_int_t lddc, const float *wA, magma_int_t ldwa,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sormql2_gpu"}, TYPE_S, "side trans m n k @dA ldda tau @dC lddc wA ldwa info");
    report_info_in(&c, 13, info);
    const dim result = api_apply_as(&c, ON_DEVICE, AS_QL, side, trans, m, n, k, dA, ldda, tau, dC, lddc, NULL, 1);
    return call_close(&c, result);
}

magma_int_t magma_dormql2_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        double *dA, magma_int_t ldda, double *tau, double *dC, magma_int_t lddc, const double *wA, magma_int_t ldwa,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dormql2_gpu"}, TYPE_D, "side trans m n k @dA ldda tau @dC lddc wA ldwa info");
    report_info_in(&c, 13, info);
    const dim result = api_apply_as(&c, ON_DEVICE, AS_QL, side, trans, m, n, k, dA, ldda, tau, dC, lddc, NULL, 1);
    return call_close(&c, result);
}

magma_int_t magma_cunmql2_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *tau, magmaFloatComplex *dC, magma_int_t lddc,
        const magmaFloatComplex *wA, magma_int_t ldwa, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cunmql2_gpu"}, TYPE_C, "side trans m n k @dA ldda tau @dC lddc wA ldwa info");
    report_info_in(&c, 13, info);
    const dim result = api_apply_as(&c, ON_DEVICE, AS_QL, side, trans, m, n, k, dA, ldda, tau, dC, lddc, NULL, 1);
    return call_close(&c, result);
}

magma_int_t magma_zunmql2_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex *tau, magmaDoubleComplex *dC, magma_int_t lddc,
        const magmaDoubleComplex *wA, magma_int_t ldwa, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zunmql2_gpu"}, TYPE_Z, "side trans m n k @dA ldda tau @dC lddc wA ldwa info");
    report_info_in(&c, 13, info);
    const dim result = api_apply_as(&c, ON_DEVICE, AS_QL, side, trans, m, n, k, dA, ldda, tau, dC, lddc, NULL, 1);
    return call_close(&c, result);
}

magma_int_t magma_sormrq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        float *A, magma_int_t lda, float *tau, float *C, magma_int_t ldc, float *work, magma_int_t lwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sormrq"}, TYPE_S, "side trans m n k A lda tau C ldc work lwork info");
    report_info_in(&c, 13, info);
    const dim result = api_apply_as(&c, ON_HOST, AS_RQ, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dormrq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        double *A, magma_int_t lda, double *tau, double *C, magma_int_t ldc, double *work, magma_int_t lwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dormrq"}, TYPE_D, "side trans m n k A lda tau C ldc work lwork info");
    report_info_in(&c, 13, info);
    const dim result = api_apply_as(&c, ON_HOST, AS_RQ, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cunmrq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaFloatComplex *A, magma_int_t lda, magmaFloatComplex *tau, magmaFloatComplex *C, magma_int_t ldc,
        magmaFloatComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cunmrq"}, TYPE_C, "side trans m n k A lda tau C ldc work lwork info");
    report_info_in(&c, 13, info);
    const dim result = api_apply_as(&c, ON_HOST, AS_RQ, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zunmrq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
        magmaDoubleComplex *A, magma_int_t lda, magmaDoubleComplex *tau, magmaDoubleComplex *C, magma_int_t ldc,
        magmaDoubleComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zunmrq"}, TYPE_Z, "side trans m n k A lda tau C ldc work lwork info");
    report_info_in(&c, 13, info);
    const dim result = api_apply_as(&c, ON_HOST, AS_RQ, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sggrqf(magma_int_t m, magma_int_t p, magma_int_t n, float *A, magma_int_t lda, float *taua,
        float *B, magma_int_t ldb, float *taub, float *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sggrqf"}, TYPE_S, "m p n A lda taua B ldb taub work lwork info");
    report_info_in(&c, 12, info);
    const dim result = api_ggrqf(&c, m, p, n, A, lda, taua, B, ldb, taub, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dggrqf(magma_int_t m, magma_int_t p, magma_int_t n, double *A, magma_int_t lda, double *taua,
        double *B, magma_int_t ldb, double *taub, double *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dggrqf"}, TYPE_D, "m p n A lda taua B ldb taub work lwork info");
    report_info_in(&c, 12, info);
    const dim result = api_ggrqf(&c, m, p, n, A, lda, taua, B, ldb, taub, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cggrqf(magma_int_t m, magma_int_t p, magma_int_t n, magmaFloatComplex *A, magma_int_t lda,
        magmaFloatComplex *taua, magmaFloatComplex *B, magma_int_t ldb, magmaFloatComplex *taub,
        magmaFloatComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cggrqf"}, TYPE_C, "m p n A lda taua B ldb taub work lwork info");
    report_info_in(&c, 12, info);
    const dim result = api_ggrqf(&c, m, p, n, A, lda, taua, B, ldb, taub, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zggrqf(magma_int_t m, magma_int_t p, magma_int_t n, magmaDoubleComplex *A, magma_int_t lda,
        magmaDoubleComplex *taua, magmaDoubleComplex *B, magma_int_t ldb, magmaDoubleComplex *taub,
        magmaDoubleComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zggrqf"}, TYPE_Z, "m p n A lda taua B ldb taub work lwork info");
    report_info_in(&c, 12, info);
    const dim result = api_ggrqf(&c, m, p, n, A, lda, taua, B, ldb, taub, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sgglse(magma_int_t m, magma_int_t n, magma_int_t p, float *A, magma_int_t lda, float *B,
        magma_int_t ldb, float *target, float *d, float *x, float *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgglse"}, TYPE_S, "m n p A lda B ldb target d x work lwork info");
    report_info_in(&c, 13, info);
    const dim result = api_gglse(&c, m, n, p, A, lda, B, ldb, target, d, x, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dgglse(magma_int_t m, magma_int_t n, magma_int_t p, double *A, magma_int_t lda, double *B,
        magma_int_t ldb, double *target, double *d, double *x, double *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgglse"}, TYPE_D, "m n p A lda B ldb target d x work lwork info");
    report_info_in(&c, 13, info);
    const dim result = api_gglse(&c, m, n, p, A, lda, B, ldb, target, d, x, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cgglse(magma_int_t m, magma_int_t n, magma_int_t p, magmaFloatComplex *A, magma_int_t lda,
        magmaFloatComplex *B, magma_int_t ldb, magmaFloatComplex *target, magmaFloatComplex *d, magmaFloatComplex *x,
        magmaFloatComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgglse"}, TYPE_C, "m n p A lda B ldb target d x work lwork info");
    report_info_in(&c, 13, info);
    const dim result = api_gglse(&c, m, n, p, A, lda, B, ldb, target, d, x, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zgglse(magma_int_t m, magma_int_t n, magma_int_t p, magmaDoubleComplex *A, magma_int_t lda,
        magmaDoubleComplex *B, magma_int_t ldb, magmaDoubleComplex *target, magmaDoubleComplex *d,
        magmaDoubleComplex *x, magmaDoubleComplex *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgglse"}, TYPE_Z, "m n p A lda B ldb target d x work lwork info");
    report_info_in(&c, 13, info);
    const dim result = api_gglse(&c, m, n, p, A, lda, B, ldb, target, d, x, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sgegqr_gpu(magma_int_t ikind, magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda,
        float *dwork, float *work, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgegqr_gpu"}, TYPE_S, "ikind m n @dA ldda @dwork work info");
    report_info_in(&c, 8, info);
    const dim result = api_gegqr(&c, ikind, m, n, dA, ldda, ARRAY(work, 7));
    return call_close(&c, result);
}

magma_int_t magma_dgegqr_gpu(magma_int_t ikind, magma_int_t m, magma_int_t n, double *dA, magma_int_t ldda,
        double *dwork, double *work, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgegqr_gpu"}, TYPE_D, "ikind m n @dA ldda @dwork work info");
    report_info_in(&c, 8, info);
    const dim result = api_gegqr(&c, ikind, m, n, dA, ldda, ARRAY(work, 7));
    return call_close(&c, result);
}

magma_int_t magma_cgegqr_gpu(magma_int_t ikind, magma_int_t m, magma_int_t n, magmaFloatComplex *dA,
        magma_int_t ldda, magmaFloatComplex *dwork, magmaFloatComplex *work, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgegqr_gpu"}, TYPE_C, "ikind m n @dA ldda @dwork work info");
    report_info_in(&c, 8, info);
    const dim result = api_gegqr(&c, ikind, m, n, dA, ldda, ARRAY(work, 7));
    return call_close(&c, result);
}

magma_int_t magma_zgegqr_gpu(magma_int_t ikind, magma_int_t m, magma_int_t n, magmaDoubleComplex *dA,
        magma_int_t ldda, magmaDoubleComplex *dwork, magmaDoubleComplex *work, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgegqr_gpu"}, TYPE_Z, "ikind m n @dA ldda @dwork work info");
    report_info_in(&c, 8, info);
    const dim result = api_gegqr(&c, ikind, m, n, dA, ldda, ARRAY(work, 7));
    return call_close(&c, result);
}

magma_int_t magma_sgeqp3(magma_int_t m, magma_int_t n, float *A, magma_int_t lda, magma_int_t *jpvt, float *tau,
        float *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgeqp3"}, TYPE_S, "m n A lda jpvt tau work lwork info");
    report_info_in(&c, 9, info);
    const dim result = api_geqp3(&c, ON_HOST, m, n, A, lda, jpvt, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dgeqp3(magma_int_t m, magma_int_t n, double *A, magma_int_t lda, magma_int_t *jpvt, double *tau,
        double *work, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgeqp3"}, TYPE_D, "m n A lda jpvt tau work lwork info");
    report_info_in(&c, 9, info);
    const dim result = api_geqp3(&c, ON_HOST, m, n, A, lda, jpvt, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cgeqp3(magma_int_t m, magma_int_t n, magmaFloatComplex *A, magma_int_t lda, magma_int_t *jpvt,
        magmaFloatComplex *tau, magmaFloatComplex *work, magma_int_t lwork, float *rwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgeqp3"}, TYPE_C, "m n A lda jpvt tau work lwork rwork info");
    report_info_in(&c, 10, info);
    const dim result = api_geqp3(&c, ON_HOST, m, n, A, lda, jpvt, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zgeqp3(magma_int_t m, magma_int_t n, magmaDoubleComplex *A, magma_int_t lda, magma_int_t *jpvt,
        magmaDoubleComplex *tau, magmaDoubleComplex *work, magma_int_t lwork, double *rwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgeqp3"}, TYPE_Z, "m n A lda jpvt tau work lwork rwork info");
    report_info_in(&c, 10, info);
    const dim result = api_geqp3(&c, ON_HOST, m, n, A, lda, jpvt, tau, work, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sgeqp3_gpu(magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda, magma_int_t *jpvt,
        float *tau, float *dwork, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sgeqp3_gpu"}, TYPE_S, "m n @dA ldda jpvt @tau @dwork lwork info");
    report_info_in(&c, 9, info);
    const dim result = api_geqp3(&c, ON_DEVICE, m, n, dA, ldda, jpvt, tau, NULL, lwork);
    return call_close(&c, result);
}

magma_int_t magma_dgeqp3_gpu(magma_int_t m, magma_int_t n, double *dA, magma_int_t ldda, magma_int_t *jpvt,
        double *tau, double *dwork, magma_int_t lwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dgeqp3_gpu"}, TYPE_D, "m n @dA ldda jpvt @tau @dwork lwork info");
    report_info_in(&c, 9, info);
    const dim result = api_geqp3(&c, ON_DEVICE, m, n, dA, ldda, jpvt, tau, NULL, lwork);
    return call_close(&c, result);
}

magma_int_t magma_cgeqp3_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *jpvt, magmaFloatComplex *tau, magmaFloatComplex *dwork, magma_int_t lwork, float *rwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cgeqp3_gpu"}, TYPE_C, "m n @dA ldda jpvt @tau @dwork lwork rwork info");
    report_info_in(&c, 10, info);
    const dim result = api_geqp3(&c, ON_DEVICE, m, n, dA, ldda, jpvt, tau, NULL, lwork);
    return call_close(&c, result);
}

magma_int_t magma_zgeqp3_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *jpvt, magmaDoubleComplex *tau, magmaDoubleComplex *dwork, magma_int_t lwork, double *rwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zgeqp3_gpu"}, TYPE_Z, "m n @dA ldda jpvt @tau @dwork lwork rwork info");
    report_info_in(&c, 10, info);
    const dim result = api_geqp3(&c, ON_DEVICE, m, n, dA, ldda, jpvt, tau, NULL, lwork);
    return call_close(&c, result);
}

magma_int_t magma_sgeqp3_expert_gpu_work(magma_int_t m, magma_int_t n, float *dA, magma_int_t ldda,
        magma_int_t *jpvt, float *tau, void *host_work, magma_int_t *lwork_host, void *device_work,
        magma_int_t *lwork_device, magma_int_t *info, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_sgeqp3_expert_gpu_work"}, TYPE_S,
            "m n @dA ldda jpvt @tau host_work lwork_host @device_work lwork_device info queue");
    queue_argument(&c, queue);
    report_info_in(&c, 11, info);
    const dim result = api_geqp3_work(&c, m, n, dA, ldda, jpvt, tau, lwork_host, lwork_device);
    return call_close(&c, result);
}

magma_int_t magma_dgeqp3_expert_gpu_work(magma_int_t m, magma_int_t n, double *dA, magma_int_t ldda,
        magma_int_t *jpvt, double *tau, void *host_work, magma_int_t *lwork_host, void *device_work,
        magma_int_t *lwork_device, magma_int_t *info, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_dgeqp3_expert_gpu_work"}, TYPE_D,
            "m n @dA ldda jpvt @tau host_work lwork_host @device_work lwork_device info queue");
    queue_argument(&c, queue);
    report_info_in(&c, 11, info);
    const dim result = api_geqp3_work(&c, m, n, dA, ldda, jpvt, tau, lwork_host, lwork_device);
    return call_close(&c, result);
}

magma_int_t magma_cgeqp3_expert_gpu_work(magma_int_t m, magma_int_t n, magmaFloatComplex *dA, magma_int_t ldda,
        magma_int_t *jpvt, magmaFloatComplex *tau, void *host_work, magma_int_t *lwork_host, void *device_work,
        magma_int_t *lwork_device, magma_int_t *info, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_cgeqp3_expert_gpu_work"}, TYPE_C,
            "m n @dA ldda jpvt @tau host_work lwork_host @device_work lwork_device info queue");
    queue_argument(&c, queue);
    report_info_in(&c, 11, info);
    const dim result = api_geqp3_work(&c, m, n, dA, ldda, jpvt, tau, lwork_host, lwork_device);
    return call_close(&c, result);
}

magma_int_t magma_zgeqp3_expert_gpu_work(magma_int_t m, magma_int_t n, magmaDoubleComplex *dA, magma_int_t ldda,
        magma_int_t *jpvt, magmaDoubleComplex *tau, void *host_work, magma_int_t *lwork_host, void *device_work,
        magma_int_t *lwork_device, magma_int_t *info, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"magma_zgeqp3_expert_gpu_work"}, TYPE_Z,
            "m n @dA ldda jpvt @tau host_work lwork_host @device_work lwork_device info queue");
    queue_argument(&c, queue);
    report_info_in(&c, 11, info);
    const dim result = api_geqp3_work(&c, m, n, dA, ldda, jpvt, tau, lwork_host, lwork_device);
    return call_close(&c, result);
}

void magmaf_sgelqf_(magma_int_t const *m, magma_int_t const *n, float *A, magma_int_t const *lda, float *tau,
        float *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sgelqf)(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_dgelqf_(magma_int_t const *m, magma_int_t const *n, double *A, magma_int_t const *lda, double *tau,
        double *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dgelqf)(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_cgelqf_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *A, magma_int_t const *lda,
        magmaFloatComplex *tau, magmaFloatComplex *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_cgelqf)(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_zgelqf_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *A, magma_int_t const *lda,
        magmaDoubleComplex *tau, magmaDoubleComplex *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_zgelqf)(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_sgelqf_gpu_(magma_int_t const *m, magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        float *tau, float *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sgelqf_gpu)(*m, *n, *dA, *ldda, tau, work, *lwork, info);
}

void magmaf_dgelqf_gpu_(magma_int_t const *m, magma_int_t const *n, double *const *dA, magma_int_t const *ldda,
        double *tau, double *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dgelqf_gpu)(*m, *n, *dA, *ldda, tau, work, *lwork, info);
}

void magmaf_cgelqf_gpu_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magmaFloatComplex *tau, magmaFloatComplex *work, magma_int_t const *lwork,
        magma_int_t *info)
{
    (magma_cgelqf_gpu)(*m, *n, *dA, *ldda, tau, work, *lwork, info);
}

void magmaf_zgelqf_gpu_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magmaDoubleComplex *tau, magmaDoubleComplex *work, magma_int_t const *lwork,
        magma_int_t *info)
{
    (magma_zgelqf_gpu)(*m, *n, *dA, *ldda, tau, work, *lwork, info);
}

void magmaf_sgeqlf_(magma_int_t const *m, magma_int_t const *n, float *A, magma_int_t const *lda, float *tau,
        float *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sgeqlf)(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_dgeqlf_(magma_int_t const *m, magma_int_t const *n, double *A, magma_int_t const *lda, double *tau,
        double *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dgeqlf)(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_cgeqlf_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *A, magma_int_t const *lda,
        magmaFloatComplex *tau, magmaFloatComplex *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_cgeqlf)(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_zgeqlf_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *A, magma_int_t const *lda,
        magmaDoubleComplex *tau, magmaDoubleComplex *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_zgeqlf)(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_sorglq_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *k, float *A,
        magma_int_t const *lda, float *tau, float *const *dT, magma_int_t const *nb, magma_int_t *info)
{
    (magma_sorglq)(*m, *n, *k, A, *lda, tau, *dT, *nb, info);
}

void magmaf_sorglq_with_arrays(magma_int_t const *m, magma_int_t const *n, magma_int_t const *k, float *const *A,
        magma_int_t const *lda, float *const *tau, float *const *dT, magma_int_t const *nb, magma_int_t *info)
{
    (magma_sorglq)(*m, *n, *k, *A, *lda, *tau, *dT, *nb, info);
}

void magmaf_sorglq_with_addresses(magma_int_t const *m, magma_int_t const *n, magma_int_t const *k, float *const *A,
        magma_int_t const *lda, float *const *tau, float *const *dT, magma_int_t const *nb, magma_int_t *info)
{
    (magma_sorglq)(*m, *n, *k, *A, *lda, *tau, *dT, *nb, info);
}

void magmaf_dorglq_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *k, double *A,
        magma_int_t const *lda, double *tau, double *const *dT, magma_int_t const *nb, magma_int_t *info)
{
    (magma_dorglq)(*m, *n, *k, A, *lda, tau, *dT, *nb, info);
}

void magmaf_dorglq_with_arrays(magma_int_t const *m, magma_int_t const *n, magma_int_t const *k, double *const *A,
        magma_int_t const *lda, double *const *tau, double *const *dT, magma_int_t const *nb, magma_int_t *info)
{
    (magma_dorglq)(*m, *n, *k, *A, *lda, *tau, *dT, *nb, info);
}

void magmaf_dorglq_with_addresses(magma_int_t const *m, magma_int_t const *n, magma_int_t const *k, double *const *A,
        magma_int_t const *lda, double *const *tau, double *const *dT, magma_int_t const *nb, magma_int_t *info)
{
    (magma_dorglq)(*m, *n, *k, *A, *lda, *tau, *dT, *nb, info);
}

void magmaf_cunglq_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *k, magmaFloatComplex *A,
        magma_int_t const *lda, magmaFloatComplex *tau, magmaFloatComplex *const *dT, magma_int_t const *nb,
        magma_int_t *info)
{
    (magma_cunglq)(*m, *n, *k, A, *lda, tau, *dT, *nb, info);
}

void magmaf_cunglq_with_arrays(magma_int_t const *m, magma_int_t const *n, magma_int_t const *k,
        magmaFloatComplex *const *A, magma_int_t const *lda, magmaFloatComplex *const *tau,
        magmaFloatComplex *const *dT, magma_int_t const *nb, magma_int_t *info)
{
    (magma_cunglq)(*m, *n, *k, *A, *lda, *tau, *dT, *nb, info);
}

void magmaf_cunglq_with_addresses(magma_int_t const *m, magma_int_t const *n, magma_int_t const *k,
        magmaFloatComplex *const *A, magma_int_t const *lda, magmaFloatComplex *const *tau,
        magmaFloatComplex *const *dT, magma_int_t const *nb, magma_int_t *info)
{
    (magma_cunglq)(*m, *n, *k, *A, *lda, *tau, *dT, *nb, info);
}

void magmaf_zunglq_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *k, magmaDoubleComplex *A,
        magma_int_t const *lda, magmaDoubleComplex *tau, magmaDoubleComplex *const *dT, magma_int_t const *nb,
        magma_int_t *info)
{
    (magma_zunglq)(*m, *n, *k, A, *lda, tau, *dT, *nb, info);
}

void magmaf_zunglq_with_arrays(magma_int_t const *m, magma_int_t const *n, magma_int_t const *k,
        magmaDoubleComplex *const *A, magma_int_t const *lda, magmaDoubleComplex *const *tau,
        magmaDoubleComplex *const *dT, magma_int_t const *nb, magma_int_t *info)
{
    (magma_zunglq)(*m, *n, *k, *A, *lda, *tau, *dT, *nb, info);
}

void magmaf_zunglq_with_addresses(magma_int_t const *m, magma_int_t const *n, magma_int_t const *k,
        magmaDoubleComplex *const *A, magma_int_t const *lda, magmaDoubleComplex *const *tau,
        magmaDoubleComplex *const *dT, magma_int_t const *nb, magma_int_t *info)
{
    (magma_zunglq)(*m, *n, *k, *A, *lda, *tau, *dT, *nb, info);
}

void magmaf_sormlq_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, float *A, magma_int_t const *lda, float *tau, float *C, magma_int_t const *ldc,
        float *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sormlq)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m, *n, *k, A, *lda,
            tau, C, *ldc, work, *lwork, info);
}

void magmaf_dormlq_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, double *A, magma_int_t const *lda, double *tau, double *C, magma_int_t const *ldc,
        double *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dormlq)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m, *n, *k, A, *lda,
            tau, C, *ldc, work, *lwork, info);
}

void magmaf_cunmlq_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, magmaFloatComplex *A, magma_int_t const *lda, magmaFloatComplex *tau,
        magmaFloatComplex *C, magma_int_t const *ldc, magmaFloatComplex *work, magma_int_t const *lwork,
        magma_int_t *info)
{
    (magma_cunmlq)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m, *n, *k, A, *lda,
            tau, C, *ldc, work, *lwork, info);
}

void magmaf_zunmlq_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, magmaDoubleComplex *A, magma_int_t const *lda, magmaDoubleComplex *tau,
        magmaDoubleComplex *C, magma_int_t const *ldc, magmaDoubleComplex *work, magma_int_t const *lwork,
        magma_int_t *info)
{
    (magma_zunmlq)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m, *n, *k, A, *lda,
            tau, C, *ldc, work, *lwork, info);
}

void magmaf_sormql_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, float *A, magma_int_t const *lda, float *tau, float *C, magma_int_t const *ldc,
        float *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sormql)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m, *n, *k, A, *lda,
            tau, C, *ldc, work, *lwork, info);
}

void magmaf_dormql_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, double *A, magma_int_t const *lda, double *tau, double *C, magma_int_t const *ldc,
        double *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dormql)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m, *n, *k, A, *lda,
            tau, C, *ldc, work, *lwork, info);
}

void magmaf_cunmql_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, magmaFloatComplex *A, magma_int_t const *lda, magmaFloatComplex *tau,
        magmaFloatComplex *C, magma_int_t const *ldc, magmaFloatComplex *work, magma_int_t const *lwork,
        magma_int_t *info)
{
    (magma_cunmql)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m, *n, *k, A, *lda,
            tau, C, *ldc, work, *lwork, info);
}

void magmaf_zunmql_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, magmaDoubleComplex *A, magma_int_t const *lda, magmaDoubleComplex *tau,
        magmaDoubleComplex *C, magma_int_t const *ldc, magmaDoubleComplex *work, magma_int_t const *lwork,
        magma_int_t *info)
{
    (magma_zunmql)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m, *n, *k, A, *lda,
            tau, C, *ldc, work, *lwork, info);
}

void magmaf_sormql2_gpu_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, float *const *dA, magma_int_t const *ldda, float *tau, float *const *dC,
        magma_int_t const *lddc, const float *wA, magma_int_t const *ldwa, magma_int_t *info)
{
    (magma_sormql2_gpu)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m, *n, *k, *dA,
            *ldda, tau, *dC, *lddc, wA, *ldwa, info);
}

void magmaf_dormql2_gpu_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, double *const *dA, magma_int_t const *ldda, double *tau, double *const *dC,
        magma_int_t const *lddc, const double *wA, magma_int_t const *ldwa, magma_int_t *info)
{
    (magma_dormql2_gpu)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m, *n, *k, *dA,
            *ldda, tau, *dC, *lddc, wA, *ldwa, info);
}

void magmaf_cunmql2_gpu_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *tau,
        magmaFloatComplex *const *dC, magma_int_t const *lddc, const magmaFloatComplex *wA, magma_int_t const *ldwa,
        magma_int_t *info)
{
    (magma_cunmql2_gpu)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m, *n, *k, *dA,
            *ldda, tau, *dC, *lddc, wA, *ldwa, info);
}

void magmaf_zunmql2_gpu_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *tau,
        magmaDoubleComplex *const *dC, magma_int_t const *lddc, const magmaDoubleComplex *wA,
        magma_int_t const *ldwa, magma_int_t *info)
{
    (magma_zunmql2_gpu)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m, *n, *k, *dA,
            *ldda, tau, *dC, *lddc, wA, *ldwa, info);
}

void magmaf_sormrq_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, float *A, magma_int_t const *lda, float *tau, float *C, magma_int_t const *ldc,
        float *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sormrq)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m, *n, *k, A, *lda,
            tau, C, *ldc, work, *lwork, info);
}

void magmaf_dormrq_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, double *A, magma_int_t const *lda, double *tau, double *C, magma_int_t const *ldc,
        double *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dormrq)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m, *n, *k, A, *lda,
            tau, C, *ldc, work, *lwork, info);
}

void magmaf_cunmrq_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, magmaFloatComplex *A, magma_int_t const *lda, magmaFloatComplex *tau,
        magmaFloatComplex *C, magma_int_t const *ldc, magmaFloatComplex *work, magma_int_t const *lwork,
        magma_int_t *info)
{
    (magma_cunmrq)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m, *n, *k, A, *lda,
            tau, C, *ldc, work, *lwork, info);
}

void magmaf_zunmrq_(const char *side, const char *trans, magma_int_t const *m, magma_int_t const *n,
        magma_int_t const *k, magmaDoubleComplex *A, magma_int_t const *lda, magmaDoubleComplex *tau,
        magmaDoubleComplex *C, magma_int_t const *ldc, magmaDoubleComplex *work, magma_int_t const *lwork,
        magma_int_t *info)
{
    (magma_zunmrq)(constant_from_letter("side", *side), constant_from_letter("trans", *trans), *m, *n, *k, A, *lda,
            tau, C, *ldc, work, *lwork, info);
}

void magmaf_sggrqf_(magma_int_t const *m, magma_int_t const *p, magma_int_t const *n, float *A,
        magma_int_t const *lda, float *taua, float *B, magma_int_t const *ldb, float *taub, float *work,
        magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sggrqf)(*m, *p, *n, A, *lda, taua, B, *ldb, taub, work, *lwork, info);
}

void magmaf_dggrqf_(magma_int_t const *m, magma_int_t const *p, magma_int_t const *n, double *A,
        magma_int_t const *lda, double *taua, double *B, magma_int_t const *ldb, double *taub, double *work,
        magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dggrqf)(*m, *p, *n, A, *lda, taua, B, *ldb, taub, work, *lwork, info);
}

void magmaf_cggrqf_(magma_int_t const *m, magma_int_t const *p, magma_int_t const *n, magmaFloatComplex *A,
        magma_int_t const *lda, magmaFloatComplex *taua, magmaFloatComplex *B, magma_int_t const *ldb,
        magmaFloatComplex *taub, magmaFloatComplex *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_cggrqf)(*m, *p, *n, A, *lda, taua, B, *ldb, taub, work, *lwork, info);
}

void magmaf_zggrqf_(magma_int_t const *m, magma_int_t const *p, magma_int_t const *n, magmaDoubleComplex *A,
        magma_int_t const *lda, magmaDoubleComplex *taua, magmaDoubleComplex *B, magma_int_t const *ldb,
        magmaDoubleComplex *taub, magmaDoubleComplex *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_zggrqf)(*m, *p, *n, A, *lda, taua, B, *ldb, taub, work, *lwork, info);
}

void magmaf_sgglse_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *p, float *A,
        magma_int_t const *lda, float *B, magma_int_t const *ldb, float *c, float *d, float *x, float *work,
        magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sgglse)(*m, *n, *p, A, *lda, B, *ldb, c, d, x, work, *lwork, info);
}

void magmaf_dgglse_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *p, double *A,
        magma_int_t const *lda, double *B, magma_int_t const *ldb, double *c, double *d, double *x, double *work,
        magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dgglse)(*m, *n, *p, A, *lda, B, *ldb, c, d, x, work, *lwork, info);
}

void magmaf_cgglse_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *p, magmaFloatComplex *A,
        magma_int_t const *lda, magmaFloatComplex *B, magma_int_t const *ldb, magmaFloatComplex *c,
        magmaFloatComplex *d, magmaFloatComplex *x, magmaFloatComplex *work, magma_int_t const *lwork,
        magma_int_t *info)
{
    (magma_cgglse)(*m, *n, *p, A, *lda, B, *ldb, c, d, x, work, *lwork, info);
}

void magmaf_zgglse_(magma_int_t const *m, magma_int_t const *n, magma_int_t const *p, magmaDoubleComplex *A,
        magma_int_t const *lda, magmaDoubleComplex *B, magma_int_t const *ldb, magmaDoubleComplex *c,
        magmaDoubleComplex *d, magmaDoubleComplex *x, magmaDoubleComplex *work, magma_int_t const *lwork,
        magma_int_t *info)
{
    (magma_zgglse)(*m, *n, *p, A, *lda, B, *ldb, c, d, x, work, *lwork, info);
}

void magmaf_sgegqr_gpu_(magma_int_t const *ikind, magma_int_t const *m, magma_int_t const *n, float *const *dA,
        magma_int_t const *ldda, float *const *dwork, float *work, magma_int_t *info)
{
    (magma_sgegqr_gpu)(*ikind, *m, *n, *dA, *ldda, *dwork, work, info);
}

void magmaf_dgegqr_gpu_(magma_int_t const *ikind, magma_int_t const *m, magma_int_t const *n, double *const *dA,
        magma_int_t const *ldda, double *const *dwork, double *work, magma_int_t *info)
{
    (magma_dgegqr_gpu)(*ikind, *m, *n, *dA, *ldda, *dwork, work, info);
}

void magmaf_cgegqr_gpu_(magma_int_t const *ikind, magma_int_t const *m, magma_int_t const *n,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *dwork,
        magmaFloatComplex *work, magma_int_t *info)
{
    (magma_cgegqr_gpu)(*ikind, *m, *n, *dA, *ldda, *dwork, work, info);
}

void magmaf_zgegqr_gpu_(magma_int_t const *ikind, magma_int_t const *m, magma_int_t const *n,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dwork,
        magmaDoubleComplex *work, magma_int_t *info)
{
    (magma_zgegqr_gpu)(*ikind, *m, *n, *dA, *ldda, *dwork, work, info);
}

void magmaf_sgeqp3_(magma_int_t const *m, magma_int_t const *n, float *A, magma_int_t const *lda, magma_int_t *jpvt,
        float *tau, float *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sgeqp3)(*m, *n, A, *lda, jpvt, tau, work, *lwork, info);
}

void magmaf_dgeqp3_(magma_int_t const *m, magma_int_t const *n, double *A, magma_int_t const *lda, magma_int_t *jpvt,
        double *tau, double *work, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dgeqp3)(*m, *n, A, *lda, jpvt, tau, work, *lwork, info);
}

void magmaf_cgeqp3_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *A, magma_int_t const *lda,
        magma_int_t *jpvt, magmaFloatComplex *tau, magmaFloatComplex *work, magma_int_t const *lwork, float *rwork,
        magma_int_t *info)
{
    (magma_cgeqp3)(*m, *n, A, *lda, jpvt, tau, work, *lwork, rwork, info);
}

void magmaf_zgeqp3_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *A, magma_int_t const *lda,
        magma_int_t *jpvt, magmaDoubleComplex *tau, magmaDoubleComplex *work, magma_int_t const *lwork,
        double *rwork, magma_int_t *info)
{
    (magma_zgeqp3)(*m, *n, A, *lda, jpvt, tau, work, *lwork, rwork, info);
}

void magmaf_sgeqp3_gpu_(magma_int_t const *m, magma_int_t const *n, float *const *dA, magma_int_t const *ldda,
        magma_int_t *jpvt, float *tau, float *const *dwork, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sgeqp3_gpu)(*m, *n, *dA, *ldda, jpvt, tau, *dwork, *lwork, info);
}

void magmaf_sgeqp3_gpu_with_arrays(magma_int_t const *m, magma_int_t const *n, float *const *dA,
        magma_int_t const *ldda, magma_int_t *const *jpvt, float *const *tau, float *const *dwork,
        magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sgeqp3_gpu)(*m, *n, *dA, *ldda, *jpvt, *tau, *dwork, *lwork, info);
}

void magmaf_sgeqp3_gpu_with_addresses(magma_int_t const *m, magma_int_t const *n, float *const *dA,
        magma_int_t const *ldda, magma_int_t *const *jpvt, float *const *tau, float *const *dwork,
        magma_int_t const *lwork, magma_int_t *info)
{
    (magma_sgeqp3_gpu)(*m, *n, *dA, *ldda, *jpvt, *tau, *dwork, *lwork, info);
}

void magmaf_dgeqp3_gpu_(magma_int_t const *m, magma_int_t const *n, double *const *dA, magma_int_t const *ldda,
        magma_int_t *jpvt, double *tau, double *const *dwork, magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dgeqp3_gpu)(*m, *n, *dA, *ldda, jpvt, tau, *dwork, *lwork, info);
}

void magmaf_dgeqp3_gpu_with_arrays(magma_int_t const *m, magma_int_t const *n, double *const *dA,
        magma_int_t const *ldda, magma_int_t *const *jpvt, double *const *tau, double *const *dwork,
        magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dgeqp3_gpu)(*m, *n, *dA, *ldda, *jpvt, *tau, *dwork, *lwork, info);
}

void magmaf_dgeqp3_gpu_with_addresses(magma_int_t const *m, magma_int_t const *n, double *const *dA,
        magma_int_t const *ldda, magma_int_t *const *jpvt, double *const *tau, double *const *dwork,
        magma_int_t const *lwork, magma_int_t *info)
{
    (magma_dgeqp3_gpu)(*m, *n, *dA, *ldda, *jpvt, *tau, *dwork, *lwork, info);
}

void magmaf_cgeqp3_gpu_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *jpvt, magmaFloatComplex *tau, magmaFloatComplex *const *dwork,
        magma_int_t const *lwork, float *rwork, magma_int_t *info)
{
    (magma_cgeqp3_gpu)(*m, *n, *dA, *ldda, jpvt, tau, *dwork, *lwork, rwork, info);
}

void magmaf_cgeqp3_gpu_with_arrays(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *const *jpvt, magmaFloatComplex *const *tau,
        magmaFloatComplex *const *dwork, magma_int_t const *lwork, float *const *rwork, magma_int_t *info)
{
    (magma_cgeqp3_gpu)(*m, *n, *dA, *ldda, *jpvt, *tau, *dwork, *lwork, *rwork, info);
}

void magmaf_cgeqp3_gpu_with_addresses(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *const *jpvt, magmaFloatComplex *const *tau,
        magmaFloatComplex *const *dwork, magma_int_t const *lwork, float *const *rwork, magma_int_t *info)
{
    (magma_cgeqp3_gpu)(*m, *n, *dA, *ldda, *jpvt, *tau, *dwork, *lwork, *rwork, info);
}

void magmaf_zgeqp3_gpu_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *jpvt, magmaDoubleComplex *tau, magmaDoubleComplex *const *dwork,
        magma_int_t const *lwork, double *rwork, magma_int_t *info)
{
    (magma_zgeqp3_gpu)(*m, *n, *dA, *ldda, jpvt, tau, *dwork, *lwork, rwork, info);
}

void magmaf_zgeqp3_gpu_with_arrays(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *const *jpvt, magmaDoubleComplex *const *tau,
        magmaDoubleComplex *const *dwork, magma_int_t const *lwork, double *const *rwork, magma_int_t *info)
{
    (magma_zgeqp3_gpu)(*m, *n, *dA, *ldda, *jpvt, *tau, *dwork, *lwork, *rwork, info);
}

void magmaf_zgeqp3_gpu_with_addresses(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *const *jpvt, magmaDoubleComplex *const *tau,
        magmaDoubleComplex *const *dwork, magma_int_t const *lwork, double *const *rwork, magma_int_t *info)
{
    (magma_zgeqp3_gpu)(*m, *n, *dA, *ldda, *jpvt, *tau, *dwork, *lwork, *rwork, info);
}

void magmaf_sgeqp3_expert_gpu_work_(magma_int_t const *m, magma_int_t const *n, float *const *dA,
        magma_int_t const *ldda, magma_int_t *jpvt, float *const *tau, void *const *host_work,
        magma_int_t *lwork_host, void *const *device_work, magma_int_t *lwork_device, magma_int_t *info,
        magma_queue_t const *queue)
{
    (magma_sgeqp3_expert_gpu_work)(*m, *n, *dA, *ldda, jpvt, *tau, *host_work, lwork_host, *device_work,
            lwork_device, info, *queue);
}

void magmaf_dgeqp3_expert_gpu_work_(magma_int_t const *m, magma_int_t const *n, double *const *dA,
        magma_int_t const *ldda, magma_int_t *jpvt, double *const *tau, void *const *host_work,
        magma_int_t *lwork_host, void *const *device_work, magma_int_t *lwork_device, magma_int_t *info,
        magma_queue_t const *queue)
{
    (magma_dgeqp3_expert_gpu_work)(*m, *n, *dA, *ldda, jpvt, *tau, *host_work, lwork_host, *device_work,
            lwork_device, info, *queue);
}

void magmaf_cgeqp3_expert_gpu_work_(magma_int_t const *m, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *jpvt, magmaFloatComplex *const *tau, void *const *host_work,
        magma_int_t *lwork_host, void *const *device_work, magma_int_t *lwork_device, magma_int_t *info,
        magma_queue_t const *queue)
{
    (magma_cgeqp3_expert_gpu_work)(*m, *n, *dA, *ldda, jpvt, *tau, *host_work, lwork_host, *device_work,
            lwork_device, info, *queue);
}

void magmaf_zgeqp3_expert_gpu_work_(magma_int_t const *m, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_int_t *jpvt, magmaDoubleComplex *const *tau, void *const *host_work,
        magma_int_t *lwork_host, void *const *device_work, magma_int_t *lwork_device, magma_int_t *info,
        magma_queue_t const *queue)
{
    (magma_zgeqp3_expert_gpu_work)(*m, *n, *dA, *ldda, jpvt, *tau, *host_work, lwork_host, *device_work,
            lwork_device, info, *queue);
}
