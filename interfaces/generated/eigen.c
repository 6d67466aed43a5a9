/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/drivers/eigen.h"

magma_int_t magma_ssyevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, float *A, magma_int_t lda, float *w,
        float *work, magma_int_t lwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssyevd"}, TYPE_S, "jobz uplo n A lda w work lwork iwork liwork info");
    report_info_in(&c, 11, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.jobz = {jobz, 1}, .uplo = {uplo, 2},
            .n = {n, 3}, .A = {A, 4}, .lda = {lda, 5}, .w = {w, 6}, .work = {work, 7}, .lwork = {lwork, 8},
            .iwork = {iwork, 9}, .liwork = {liwork, 10}});
    return call_close(&c, result);
}

magma_int_t magma_dsyevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, double *A, magma_int_t lda, double *w,
        double *work, magma_int_t lwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsyevd"}, TYPE_D, "jobz uplo n A lda w work lwork iwork liwork info");
    report_info_in(&c, 11, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.jobz = {jobz, 1}, .uplo = {uplo, 2},
            .n = {n, 3}, .A = {A, 4}, .lda = {lda, 5}, .w = {w, 6}, .work = {work, 7}, .lwork = {lwork, 8},
            .iwork = {iwork, 9}, .liwork = {liwork, 10}});
    return call_close(&c, result);
}

magma_int_t magma_cheevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *A, magma_int_t lda,
        float *w, magmaFloatComplex *work, magma_int_t lwork, float *rwork, magma_int_t lrwork, magma_int_t *iwork,
        magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cheevd"}, TYPE_C, "jobz uplo n A lda w work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 13, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.jobz = {jobz, 1}, .uplo = {uplo, 2},
            .n = {n, 3}, .A = {A, 4}, .lda = {lda, 5}, .w = {w, 6}, .work = {work, 7}, .lwork = {lwork, 8},
            .rwork = {rwork, 9}, .lrwork = {lrwork, 10}, .iwork = {iwork, 11}, .liwork = {liwork, 12}});
    return call_close(&c, result);
}

magma_int_t magma_zheevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex *A, magma_int_t lda,
        double *w, magmaDoubleComplex *work, magma_int_t lwork, double *rwork, magma_int_t lrwork,
        magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zheevd"}, TYPE_Z, "jobz uplo n A lda w work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 13, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.jobz = {jobz, 1}, .uplo = {uplo, 2},
            .n = {n, 3}, .A = {A, 4}, .lda = {lda, 5}, .w = {w, 6}, .work = {work, 7}, .lwork = {lwork, 8},
            .rwork = {rwork, 9}, .lrwork = {lrwork, 10}, .iwork = {iwork, 11}, .liwork = {liwork, 12}});
    return call_close(&c, result);
}

magma_int_t magma_ssyevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, float *dA, magma_int_t ldda,
        float *w, float *wA, magma_int_t ldwa, float *work, magma_int_t lwork, magma_int_t *iwork,
        magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssyevd_gpu"}, TYPE_S,
            "jobz uplo n @dA ldda w wA ldwa work lwork iwork liwork info");
    report_info_in(&c, 13, info);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.jobz = {jobz, 1}, .uplo = {uplo, 2},
            .n = {n, 3}, .dA = {dA, 4}, .ldda = {ldda, 5}, .w = {w, 6}, .wA = {wA, 7}, .ldwa = {ldwa, 8},
            .work = {work, 9}, .lwork = {lwork, 10}, .iwork = {iwork, 11}, .liwork = {liwork, 12}});
    return call_close(&c, result);
}

magma_int_t magma_dsyevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, double *dA, magma_int_t ldda,
        double *w, double *wA, magma_int_t ldwa, double *work, magma_int_t lwork, magma_int_t *iwork,
        magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsyevd_gpu"}, TYPE_D,
            "jobz uplo n @dA ldda w wA ldwa work lwork iwork liwork info");
    report_info_in(&c, 13, info);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.jobz = {jobz, 1}, .uplo = {uplo, 2},
            .n = {n, 3}, .dA = {dA, 4}, .ldda = {ldda, 5}, .w = {w, 6}, .wA = {wA, 7}, .ldwa = {ldwa, 8},
            .work = {work, 9}, .lwork = {lwork, 10}, .iwork = {iwork, 11}, .liwork = {liwork, 12}});
    return call_close(&c, result);
}

magma_int_t magma_cheevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *dA,
        magma_int_t ldda, float *w, magmaFloatComplex *wA, magma_int_t ldwa, magmaFloatComplex *work,
        magma_int_t lwork, float *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cheevd_gpu"}, TYPE_C,
            "jobz uplo n @dA ldda w wA ldwa work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 15, info);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.jobz = {jobz, 1}, .uplo = {uplo, 2},
            .n = {n, 3}, .dA = {dA, 4}, .ldda = {ldda, 5}, .w = {w, 6}, .wA = {wA, 7}, .ldwa = {ldwa, 8},
            .work = {work, 9}, .lwork = {lwork, 10}, .rwork = {rwork, 11}, .lrwork = {lrwork, 12},
            .iwork = {iwork, 13}, .liwork = {liwork, 14}});
    return call_close(&c, result);
}

magma_int_t magma_zheevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex *dA,
        magma_int_t ldda, double *w, magmaDoubleComplex *wA, magma_int_t ldwa, magmaDoubleComplex *work,
        magma_int_t lwork, double *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zheevd_gpu"}, TYPE_Z,
            "jobz uplo n @dA ldda w wA ldwa work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 15, info);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.jobz = {jobz, 1}, .uplo = {uplo, 2},
            .n = {n, 3}, .dA = {dA, 4}, .ldda = {ldda, 5}, .w = {w, 6}, .wA = {wA, 7}, .ldwa = {ldwa, 8},
            .work = {work, 9}, .lwork = {lwork, 10}, .rwork = {rwork, 11}, .lrwork = {lrwork, 12},
            .iwork = {iwork, 13}, .liwork = {liwork, 14}});
    return call_close(&c, result);
}

magma_int_t magma_ssyevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n, float *A,
        magma_int_t lda, float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t *mout, float *w,
        float *work, magma_int_t lwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssyevdx"}, TYPE_S,
            "jobz range uplo n A lda vl vu il iu mout w work lwork iwork liwork info");
    report_info_in(&c, 17, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .A = {A, 5}, .lda = {lda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .mout = {mout, 11}, .w = {w, 12}, .work = {work, 13},
            .lwork = {lwork, 14}, .iwork = {iwork, 15}, .liwork = {liwork, 16}});
    return call_close(&c, result);
}

magma_int_t magma_dsyevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n, double *A,
        magma_int_t lda, double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t *mout, double *w,
        double *work, magma_int_t lwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsyevdx"}, TYPE_D,
            "jobz range uplo n A lda vl vu il iu mout w work lwork iwork liwork info");
    report_info_in(&c, 17, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .A = {A, 5}, .lda = {lda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .mout = {mout, 11}, .w = {w, 12}, .work = {work, 13},
            .lwork = {lwork, 14}, .iwork = {iwork, 15}, .liwork = {liwork, 16}});
    return call_close(&c, result);
}

magma_int_t magma_cheevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaFloatComplex *A, magma_int_t lda, float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t *mout,
        float *w, magmaFloatComplex *work, magma_int_t lwork, float *rwork, magma_int_t lrwork, magma_int_t *iwork,
        magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cheevdx"}, TYPE_C,
            "jobz range uplo n A lda vl vu il iu mout w work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 19, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .A = {A, 5}, .lda = {lda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .mout = {mout, 11}, .w = {w, 12}, .work = {work, 13},
            .lwork = {lwork, 14}, .rwork = {rwork, 15}, .lrwork = {lrwork, 16}, .iwork = {iwork, 17},
            .liwork = {liwork, 18}});
    return call_close(&c, result);
}

magma_int_t magma_zheevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaDoubleComplex *A, magma_int_t lda, double vl, double vu, magma_int_t il, magma_int_t iu,
        magma_int_t *mout, double *w, magmaDoubleComplex *work, magma_int_t lwork, double *rwork, magma_int_t lrwork,
        magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zheevdx"}, TYPE_Z,
            "jobz range uplo n A lda vl vu il iu mout w work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 19, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .A = {A, 5}, .lda = {lda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .mout = {mout, 11}, .w = {w, 12}, .work = {work, 13},
            .lwork = {lwork, 14}, .rwork = {rwork, 15}, .lrwork = {lrwork, 16}, .iwork = {iwork, 17},
            .liwork = {liwork, 18}});
    return call_close(&c, result);
}

magma_int_t magma_ssyevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n, float *A,
        magma_int_t lda, float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t *mout, float *w,
        float *work, magma_int_t lwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssyevdx_2stage"}, TYPE_S,
            "jobz range uplo n A lda vl vu il iu mout w work lwork iwork liwork info");
    report_info_in(&c, 17, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .A = {A, 5}, .lda = {lda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .mout = {mout, 11}, .w = {w, 12}, .work = {work, 13},
            .lwork = {lwork, 14}, .iwork = {iwork, 15}, .liwork = {liwork, 16}});
    return call_close(&c, result);
}

magma_int_t magma_dsyevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n, double *A,
        magma_int_t lda, double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t *mout, double *w,
        double *work, magma_int_t lwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsyevdx_2stage"}, TYPE_D,
            "jobz range uplo n A lda vl vu il iu mout w work lwork iwork liwork info");
    report_info_in(&c, 17, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .A = {A, 5}, .lda = {lda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .mout = {mout, 11}, .w = {w, 12}, .work = {work, 13},
            .lwork = {lwork, 14}, .iwork = {iwork, 15}, .liwork = {liwork, 16}});
    return call_close(&c, result);
}

magma_int_t magma_cheevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaFloatComplex *A, magma_int_t lda, float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t *mout,
        float *w, magmaFloatComplex *work, magma_int_t lwork, float *rwork, magma_int_t lrwork, magma_int_t *iwork,
        magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cheevdx_2stage"}, TYPE_C,
            "jobz range uplo n A lda vl vu il iu mout w work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 19, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .A = {A, 5}, .lda = {lda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .mout = {mout, 11}, .w = {w, 12}, .work = {work, 13},
            .lwork = {lwork, 14}, .rwork = {rwork, 15}, .lrwork = {lrwork, 16}, .iwork = {iwork, 17},
            .liwork = {liwork, 18}});
    return call_close(&c, result);
}

magma_int_t magma_zheevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaDoubleComplex *A, magma_int_t lda, double vl, double vu, magma_int_t il, magma_int_t iu,
        magma_int_t *mout, double *w, magmaDoubleComplex *work, magma_int_t lwork, double *rwork, magma_int_t lrwork,
        magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zheevdx_2stage"}, TYPE_Z,
            "jobz range uplo n A lda vl vu il iu mout w work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 19, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .A = {A, 5}, .lda = {lda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .mout = {mout, 11}, .w = {w, 12}, .work = {work, 13},
            .lwork = {lwork, 14}, .rwork = {rwork, 15}, .lrwork = {lrwork, 16}, .iwork = {iwork, 17},
            .liwork = {liwork, 18}});
    return call_close(&c, result);
}

magma_int_t magma_ssyevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n, float *dA,
        magma_int_t ldda, float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t *mout, float *w, float *wA,
        magma_int_t ldwa, float *work, magma_int_t lwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssyevdx_gpu"}, TYPE_S,
            "jobz range uplo n @dA ldda vl vu il iu mout w wA ldwa work lwork iwork liwork info");
    report_info_in(&c, 19, info);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .dA = {dA, 5}, .ldda = {ldda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .mout = {mout, 11}, .w = {w, 12}, .wA = {wA, 13}, .ldwa = {ldwa, 14},
            .work = {work, 15}, .lwork = {lwork, 16}, .iwork = {iwork, 17}, .liwork = {liwork, 18}});
    return call_close(&c, result);
}

magma_int_t magma_dsyevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n, double *dA,
        magma_int_t ldda, double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t *mout, double *w,
        double *wA, magma_int_t ldwa, double *work, magma_int_t lwork, magma_int_t *iwork, magma_int_t liwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsyevdx_gpu"}, TYPE_D,
            "jobz range uplo n @dA ldda vl vu il iu mout w wA ldwa work lwork iwork liwork info");
    report_info_in(&c, 19, info);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .dA = {dA, 5}, .ldda = {ldda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .mout = {mout, 11}, .w = {w, 12}, .wA = {wA, 13}, .ldwa = {ldwa, 14},
            .work = {work, 15}, .lwork = {lwork, 16}, .iwork = {iwork, 17}, .liwork = {liwork, 18}});
    return call_close(&c, result);
}

magma_int_t magma_cheevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaFloatComplex *dA, magma_int_t ldda, float vl, float vu, magma_int_t il, magma_int_t iu,
        magma_int_t *mout, float *w, magmaFloatComplex *wA, magma_int_t ldwa, magmaFloatComplex *work,
        magma_int_t lwork, float *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cheevdx_gpu"}, TYPE_C,
            "jobz range uplo n @dA ldda vl vu il iu mout w wA ldwa work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 21, info);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .dA = {dA, 5}, .ldda = {ldda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .mout = {mout, 11}, .w = {w, 12}, .wA = {wA, 13}, .ldwa = {ldwa, 14},
            .work = {work, 15}, .lwork = {lwork, 16}, .rwork = {rwork, 17}, .lrwork = {lrwork, 18},
            .iwork = {iwork, 19}, .liwork = {liwork, 20}});
    return call_close(&c, result);
}

magma_int_t magma_zheevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaDoubleComplex *dA, magma_int_t ldda, double vl, double vu, magma_int_t il, magma_int_t iu,
        magma_int_t *mout, double *w, magmaDoubleComplex *wA, magma_int_t ldwa, magmaDoubleComplex *work,
        magma_int_t lwork, double *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zheevdx_gpu"}, TYPE_Z,
            "jobz range uplo n @dA ldda vl vu il iu mout w wA ldwa work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 21, info);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .dA = {dA, 5}, .ldda = {ldda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .mout = {mout, 11}, .w = {w, 12}, .wA = {wA, 13}, .ldwa = {ldwa, 14},
            .work = {work, 15}, .lwork = {lwork, 16}, .rwork = {rwork, 17}, .lrwork = {lrwork, 18},
            .iwork = {iwork, 19}, .liwork = {liwork, 20}});
    return call_close(&c, result);
}

void magma_ssyevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz, magma_int_t *lwmin,
        magma_int_t *liwmin)
{
    api_eigen_work_sizes(TYPE_S, n, wantz != 0, lwmin, NULL, liwmin);
}

void magma_dsyevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz, magma_int_t *lwmin,
        magma_int_t *liwmin)
{
    api_eigen_work_sizes(TYPE_D, n, wantz != 0, lwmin, NULL, liwmin);
}

void magma_cheevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz, magma_int_t *lwmin,
        magma_int_t *lrwmin, magma_int_t *liwmin)
{
    api_eigen_work_sizes(TYPE_C, n, wantz != 0, lwmin, lrwmin, liwmin);
}

void magma_zheevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz, magma_int_t *lwmin,
        magma_int_t *lrwmin, magma_int_t *liwmin)
{
    api_eigen_work_sizes(TYPE_Z, n, wantz != 0, lwmin, lrwmin, liwmin);
}

magma_int_t magma_cheevx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaFloatComplex *A, magma_int_t lda, float vl, float vu, magma_int_t il, magma_int_t iu, float abstol,
        magma_int_t *mout, float *w, magmaFloatComplex *Z, magma_int_t ldz, magmaFloatComplex *work,
        magma_int_t lwork, float *rwork, magma_int_t *iwork, magma_int_t *ifail, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cheevx"}, TYPE_C,
            "jobz range uplo n A lda vl vu il iu abstol mout w Z ldz work lwork rwork iwork ifail info");
    report_info_in(&c, 21, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .A = {A, 5}, .lda = {lda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .abstol = {abstol, 11}, .mout = {mout, 12}, .w = {w, 13}, .Z = {Z, 14},
            .ldz = {ldz, 15}, .work = {work, 16}, .lwork = {lwork, 17}, .rwork = {rwork, 18}, .iwork = {iwork, 19},
            .ifail = {ifail, 20}});
    return call_close(&c, result);
}

magma_int_t magma_zheevx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaDoubleComplex *A, magma_int_t lda, double vl, double vu, magma_int_t il, magma_int_t iu, double abstol,
        magma_int_t *mout, double *w, magmaDoubleComplex *Z, magma_int_t ldz, magmaDoubleComplex *work,
        magma_int_t lwork, double *rwork, magma_int_t *iwork, magma_int_t *ifail, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zheevx"}, TYPE_Z,
            "jobz range uplo n A lda vl vu il iu abstol mout w Z ldz work lwork rwork iwork ifail info");
    report_info_in(&c, 21, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .A = {A, 5}, .lda = {lda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .abstol = {abstol, 11}, .mout = {mout, 12}, .w = {w, 13}, .Z = {Z, 14},
            .ldz = {ldz, 15}, .work = {work, 16}, .lwork = {lwork, 17}, .rwork = {rwork, 18}, .iwork = {iwork, 19},
            .ifail = {ifail, 20}});
    return call_close(&c, result);
}

magma_int_t magma_cheevx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaFloatComplex *dA, magma_int_t ldda, float vl, float vu, magma_int_t il, magma_int_t iu, float abstol,
        magma_int_t *mout, float *w, magmaFloatComplex *dZ, magma_int_t lddz, magmaFloatComplex *wA,
        magma_int_t ldwa, magmaFloatComplex *wZ, magma_int_t ldwz, magmaFloatComplex *work, magma_int_t lwork,
        float *rwork, magma_int_t *iwork, magma_int_t *ifail, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cheevx_gpu"}, TYPE_C,
            "jobz range uplo n @dA ldda vl vu il iu abstol mout w @dZ lddz wA ldwa wZ ldwz work lwork rwork iwork ifail info");
    report_info_in(&c, 25, info);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .dA = {dA, 5}, .ldda = {ldda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .abstol = {abstol, 11}, .mout = {mout, 12}, .w = {w, 13}, .dZ = {dZ, 14},
            .lddz = {lddz, 15}, .wA = {wA, 16}, .ldwa = {ldwa, 17}, .wZ = {wZ, 18}, .ldwz = {ldwz, 19},
            .work = {work, 20}, .lwork = {lwork, 21}, .rwork = {rwork, 22}, .iwork = {iwork, 23},
            .ifail = {ifail, 24}});
    return call_close(&c, result);
}

magma_int_t magma_zheevx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaDoubleComplex *dA, magma_int_t ldda, double vl, double vu, magma_int_t il, magma_int_t iu,
        double abstol, magma_int_t *mout, double *w, magmaDoubleComplex *dZ, magma_int_t lddz,
        magmaDoubleComplex *wA, magma_int_t ldwa, magmaDoubleComplex *wZ, magma_int_t ldwz, magmaDoubleComplex *work,
        magma_int_t lwork, double *rwork, magma_int_t *iwork, magma_int_t *ifail, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zheevx_gpu"}, TYPE_Z,
            "jobz range uplo n @dA ldda vl vu il iu abstol mout w @dZ lddz wA ldwa wZ ldwz work lwork rwork iwork ifail info");
    report_info_in(&c, 25, info);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .dA = {dA, 5}, .ldda = {ldda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .abstol = {abstol, 11}, .mout = {mout, 12}, .w = {w, 13}, .dZ = {dZ, 14},
            .lddz = {lddz, 15}, .wA = {wA, 16}, .ldwa = {ldwa, 17}, .wZ = {wZ, 18}, .ldwz = {ldwz, 19},
            .work = {work, 20}, .lwork = {lwork, 21}, .rwork = {rwork, 22}, .iwork = {iwork, 23},
            .ifail = {ifail, 24}});
    return call_close(&c, result);
}

magma_int_t magma_cheevr(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaFloatComplex *A, magma_int_t lda, float vl, float vu, magma_int_t il, magma_int_t iu, float abstol,
        magma_int_t *mout, float *w, magmaFloatComplex *Z, magma_int_t ldz, magma_int_t *isuppz,
        magmaFloatComplex *work, magma_int_t lwork, float *rwork, magma_int_t lrwork, magma_int_t *iwork,
        magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cheevr"}, TYPE_C,
            "jobz range uplo n A lda vl vu il iu abstol mout w Z ldz isuppz work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 23, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .A = {A, 5}, .lda = {lda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .abstol = {abstol, 11}, .mout = {mout, 12}, .w = {w, 13}, .Z = {Z, 14},
            .ldz = {ldz, 15}, .isuppz = {isuppz, 16}, .work = {work, 17}, .lwork = {lwork, 18},
            .rwork = {rwork, 19}, .lrwork = {lrwork, 20}, .iwork = {iwork, 21}, .liwork = {liwork, 22}});
    return call_close(&c, result);
}

magma_int_t magma_zheevr(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaDoubleComplex *A, magma_int_t lda, double vl, double vu, magma_int_t il, magma_int_t iu, double abstol,
        magma_int_t *mout, double *w, magmaDoubleComplex *Z, magma_int_t ldz, magma_int_t *isuppz,
        magmaDoubleComplex *work, magma_int_t lwork, double *rwork, magma_int_t lrwork, magma_int_t *iwork,
        magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zheevr"}, TYPE_Z,
            "jobz range uplo n A lda vl vu il iu abstol mout w Z ldz isuppz work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 23, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .A = {A, 5}, .lda = {lda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .abstol = {abstol, 11}, .mout = {mout, 12}, .w = {w, 13}, .Z = {Z, 14},
            .ldz = {ldz, 15}, .isuppz = {isuppz, 16}, .work = {work, 17}, .lwork = {lwork, 18},
            .rwork = {rwork, 19}, .lrwork = {lrwork, 20}, .iwork = {iwork, 21}, .liwork = {liwork, 22}});
    return call_close(&c, result);
}

magma_int_t magma_cheevr_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaFloatComplex *dA, magma_int_t ldda, float vl, float vu, magma_int_t il, magma_int_t iu, float abstol,
        magma_int_t *mout, float *w, magmaFloatComplex *dZ, magma_int_t lddz, magma_int_t *isuppz,
        magmaFloatComplex *wA, magma_int_t ldwa, magmaFloatComplex *wZ, magma_int_t ldwz, magmaFloatComplex *work,
        magma_int_t lwork, float *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cheevr_gpu"}, TYPE_C,
            "jobz range uplo n @dA ldda vl vu il iu abstol mout w @dZ lddz isuppz wA ldwa wZ ldwz work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 27, info);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .dA = {dA, 5}, .ldda = {ldda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .abstol = {abstol, 11}, .mout = {mout, 12}, .w = {w, 13}, .dZ = {dZ, 14},
            .lddz = {lddz, 15}, .isuppz = {isuppz, 16}, .wA = {wA, 17}, .ldwa = {ldwa, 18}, .wZ = {wZ, 19},
            .ldwz = {ldwz, 20}, .work = {work, 21}, .lwork = {lwork, 22}, .rwork = {rwork, 23},
            .lrwork = {lrwork, 24}, .iwork = {iwork, 25}, .liwork = {liwork, 26}});
    return call_close(&c, result);
}

magma_int_t magma_zheevr_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaDoubleComplex *dA, magma_int_t ldda, double vl, double vu, magma_int_t il, magma_int_t iu,
        double abstol, magma_int_t *mout, double *w, magmaDoubleComplex *dZ, magma_int_t lddz, magma_int_t *isuppz,
        magmaDoubleComplex *wA, magma_int_t ldwa, magmaDoubleComplex *wZ, magma_int_t ldwz, magmaDoubleComplex *work,
        magma_int_t lwork, double *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zheevr_gpu"}, TYPE_Z,
            "jobz range uplo n @dA ldda vl vu il iu abstol mout w @dZ lddz isuppz wA ldwa wZ ldwz work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 27, info);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.jobz = {jobz, 1}, .range = {range, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .dA = {dA, 5}, .ldda = {ldda, 6}, .vl = {vl, 7}, .vu = {vu, 8},
            .il = {il, 9}, .iu = {iu, 10}, .abstol = {abstol, 11}, .mout = {mout, 12}, .w = {w, 13}, .dZ = {dZ, 14},
            .lddz = {lddz, 15}, .isuppz = {isuppz, 16}, .wA = {wA, 17}, .ldwa = {ldwa, 18}, .wZ = {wZ, 19},
            .ldwz = {ldwz, 20}, .work = {work, 21}, .lwork = {lwork, 22}, .rwork = {rwork, 23},
            .lrwork = {lrwork, 24}, .iwork = {iwork, 25}, .liwork = {liwork, 26}});
    return call_close(&c, result);
}

magma_int_t magma_ssygvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, float *A,
        magma_int_t lda, float *B, magma_int_t ldb, float *w, float *work, magma_int_t lwork, magma_int_t *iwork,
        magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssygvd"}, TYPE_S, "itype jobz uplo n A lda B ldb w work lwork iwork liwork info");
    report_info_in(&c, 14, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .A = {A, 5}, .lda = {lda, 6}, .B = {B, 7}, .ldb = {ldb, 8}, .w = {w, 9},
            .work = {work, 10}, .lwork = {lwork, 11}, .iwork = {iwork, 12}, .liwork = {liwork, 13}});
    return call_close(&c, result);
}

magma_int_t magma_dsygvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, double *A,
        magma_int_t lda, double *B, magma_int_t ldb, double *w, double *work, magma_int_t lwork, magma_int_t *iwork,
        magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsygvd"}, TYPE_D, "itype jobz uplo n A lda B ldb w work lwork iwork liwork info");
    report_info_in(&c, 14, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .A = {A, 5}, .lda = {lda, 6}, .B = {B, 7}, .ldb = {ldb, 8}, .w = {w, 9},
            .work = {work, 10}, .lwork = {lwork, 11}, .iwork = {iwork, 12}, .liwork = {liwork, 13}});
    return call_close(&c, result);
}

magma_int_t magma_chegvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *A,
        magma_int_t lda, magmaFloatComplex *B, magma_int_t ldb, float *w, magmaFloatComplex *work, magma_int_t lwork,
        float *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_chegvd"}, TYPE_C,
            "itype jobz uplo n A lda B ldb w work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 16, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .A = {A, 5}, .lda = {lda, 6}, .B = {B, 7}, .ldb = {ldb, 8}, .w = {w, 9},
            .work = {work, 10}, .lwork = {lwork, 11}, .rwork = {rwork, 12}, .lrwork = {lrwork, 13},
            .iwork = {iwork, 14}, .liwork = {liwork, 15}});
    return call_close(&c, result);
}

magma_int_t magma_zhegvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
        magmaDoubleComplex *A, magma_int_t lda, magmaDoubleComplex *B, magma_int_t ldb, double *w,
        magmaDoubleComplex *work, magma_int_t lwork, double *rwork, magma_int_t lrwork, magma_int_t *iwork,
        magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zhegvd"}, TYPE_Z,
            "itype jobz uplo n A lda B ldb w work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 16, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .A = {A, 5}, .lda = {lda, 6}, .B = {B, 7}, .ldb = {ldb, 8}, .w = {w, 9},
            .work = {work, 10}, .lwork = {lwork, 11}, .rwork = {rwork, 12}, .lrwork = {lrwork, 13},
            .iwork = {iwork, 14}, .liwork = {liwork, 15}});
    return call_close(&c, result);
}

magma_int_t magma_ssygvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        float *A, magma_int_t lda, float *B, magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu,
        magma_int_t *mout, float *w, float *work, magma_int_t lwork, magma_int_t *iwork, magma_int_t liwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssygvdx"}, TYPE_S,
            "itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork iwork liwork info");
    report_info_in(&c, 20, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .range = {range, 3}, .uplo = {uplo, 4}, .n = {n, 5}, .A = {A, 6}, .lda = {lda, 7}, .B = {B, 8},
            .ldb = {ldb, 9}, .vl = {vl, 10}, .vu = {vu, 11}, .il = {il, 12}, .iu = {iu, 13}, .mout = {mout, 14},
            .w = {w, 15}, .work = {work, 16}, .lwork = {lwork, 17}, .iwork = {iwork, 18}, .liwork = {liwork, 19}});
    return call_close(&c, result);
}

magma_int_t magma_dsygvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        double *A, magma_int_t lda, double *B, magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu,
        magma_int_t *mout, double *w, double *work, magma_int_t lwork, magma_int_t *iwork, magma_int_t liwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsygvdx"}, TYPE_D,
            "itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork iwork liwork info");
    report_info_in(&c, 20, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .range = {range, 3}, .uplo = {uplo, 4}, .n = {n, 5}, .A = {A, 6}, .lda = {lda, 7}, .B = {B, 8},
            .ldb = {ldb, 9}, .vl = {vl, 10}, .vu = {vu, 11}, .il = {il, 12}, .iu = {iu, 13}, .mout = {mout, 14},
            .w = {w, 15}, .work = {work, 16}, .lwork = {lwork, 17}, .iwork = {iwork, 18}, .liwork = {liwork, 19}});
    return call_close(&c, result);
}

magma_int_t magma_chegvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaFloatComplex *A, magma_int_t lda, magmaFloatComplex *B, magma_int_t ldb, float vl, float vu,
        magma_int_t il, magma_int_t iu, magma_int_t *mout, float *w, magmaFloatComplex *work, magma_int_t lwork,
        float *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_chegvdx"}, TYPE_C,
            "itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 22, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .range = {range, 3}, .uplo = {uplo, 4}, .n = {n, 5}, .A = {A, 6}, .lda = {lda, 7}, .B = {B, 8},
            .ldb = {ldb, 9}, .vl = {vl, 10}, .vu = {vu, 11}, .il = {il, 12}, .iu = {iu, 13}, .mout = {mout, 14},
            .w = {w, 15}, .work = {work, 16}, .lwork = {lwork, 17}, .rwork = {rwork, 18}, .lrwork = {lrwork, 19},
            .iwork = {iwork, 20}, .liwork = {liwork, 21}});
    return call_close(&c, result);
}

magma_int_t magma_zhegvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaDoubleComplex *A, magma_int_t lda, magmaDoubleComplex *B, magma_int_t ldb, double vl, double vu,
        magma_int_t il, magma_int_t iu, magma_int_t *mout, double *w, magmaDoubleComplex *work, magma_int_t lwork,
        double *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zhegvdx"}, TYPE_Z,
            "itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 22, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .range = {range, 3}, .uplo = {uplo, 4}, .n = {n, 5}, .A = {A, 6}, .lda = {lda, 7}, .B = {B, 8},
            .ldb = {ldb, 9}, .vl = {vl, 10}, .vu = {vu, 11}, .il = {il, 12}, .iu = {iu, 13}, .mout = {mout, 14},
            .w = {w, 15}, .work = {work, 16}, .lwork = {lwork, 17}, .rwork = {rwork, 18}, .lrwork = {lrwork, 19},
            .iwork = {iwork, 20}, .liwork = {liwork, 21}});
    return call_close(&c, result);
}

magma_int_t magma_ssygvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
        magma_int_t n, float *A, magma_int_t lda, float *B, magma_int_t ldb, float vl, float vu, magma_int_t il,
        magma_int_t iu, magma_int_t *mout, float *w, float *work, magma_int_t lwork, magma_int_t *iwork,
        magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_ssygvdx_2stage"}, TYPE_S,
            "itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork iwork liwork info");
    report_info_in(&c, 20, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .range = {range, 3}, .uplo = {uplo, 4}, .n = {n, 5}, .A = {A, 6}, .lda = {lda, 7}, .B = {B, 8},
            .ldb = {ldb, 9}, .vl = {vl, 10}, .vu = {vu, 11}, .il = {il, 12}, .iu = {iu, 13}, .mout = {mout, 14},
            .w = {w, 15}, .work = {work, 16}, .lwork = {lwork, 17}, .iwork = {iwork, 18}, .liwork = {liwork, 19}});
    return call_close(&c, result);
}

magma_int_t magma_dsygvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
        magma_int_t n, double *A, magma_int_t lda, double *B, magma_int_t ldb, double vl, double vu, magma_int_t il,
        magma_int_t iu, magma_int_t *mout, double *w, double *work, magma_int_t lwork, magma_int_t *iwork,
        magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dsygvdx_2stage"}, TYPE_D,
            "itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork iwork liwork info");
    report_info_in(&c, 20, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .range = {range, 3}, .uplo = {uplo, 4}, .n = {n, 5}, .A = {A, 6}, .lda = {lda, 7}, .B = {B, 8},
            .ldb = {ldb, 9}, .vl = {vl, 10}, .vu = {vu, 11}, .il = {il, 12}, .iu = {iu, 13}, .mout = {mout, 14},
            .w = {w, 15}, .work = {work, 16}, .lwork = {lwork, 17}, .iwork = {iwork, 18}, .liwork = {liwork, 19}});
    return call_close(&c, result);
}

magma_int_t magma_chegvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
        magma_int_t n, magmaFloatComplex *A, magma_int_t lda, magmaFloatComplex *B, magma_int_t ldb, float vl,
        float vu, magma_int_t il, magma_int_t iu, magma_int_t *mout, float *w, magmaFloatComplex *work,
        magma_int_t lwork, float *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_chegvdx_2stage"}, TYPE_C,
            "itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 22, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .range = {range, 3}, .uplo = {uplo, 4}, .n = {n, 5}, .A = {A, 6}, .lda = {lda, 7}, .B = {B, 8},
            .ldb = {ldb, 9}, .vl = {vl, 10}, .vu = {vu, 11}, .il = {il, 12}, .iu = {iu, 13}, .mout = {mout, 14},
            .w = {w, 15}, .work = {work, 16}, .lwork = {lwork, 17}, .rwork = {rwork, 18}, .lrwork = {lrwork, 19},
            .iwork = {iwork, 20}, .liwork = {liwork, 21}});
    return call_close(&c, result);
}

magma_int_t magma_zhegvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
        magma_int_t n, magmaDoubleComplex *A, magma_int_t lda, magmaDoubleComplex *B, magma_int_t ldb, double vl,
        double vu, magma_int_t il, magma_int_t iu, magma_int_t *mout, double *w, magmaDoubleComplex *work,
        magma_int_t lwork, double *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork,
        magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zhegvdx_2stage"}, TYPE_Z,
            "itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 22, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .range = {range, 3}, .uplo = {uplo, 4}, .n = {n, 5}, .A = {A, 6}, .lda = {lda, 7}, .B = {B, 8},
            .ldb = {ldb, 9}, .vl = {vl, 10}, .vu = {vu, 11}, .il = {il, 12}, .iu = {iu, 13}, .mout = {mout, 14},
            .w = {w, 15}, .work = {work, 16}, .lwork = {lwork, 17}, .rwork = {rwork, 18}, .lrwork = {lrwork, 19},
            .iwork = {iwork, 20}, .liwork = {liwork, 21}});
    return call_close(&c, result);
}

magma_int_t magma_chegvx(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaFloatComplex *A, magma_int_t lda, magmaFloatComplex *B, magma_int_t ldb, float vl, float vu,
        magma_int_t il, magma_int_t iu, float abstol, magma_int_t *mout, float *w, magmaFloatComplex *Z,
        magma_int_t ldz, magmaFloatComplex *work, magma_int_t lwork, float *rwork, magma_int_t *iwork,
        magma_int_t *ifail, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_chegvx"}, TYPE_C,
            "itype jobz range uplo n A lda B ldb vl vu il iu abstol mout w Z ldz work lwork rwork iwork ifail info");
    report_info_in(&c, 24, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .range = {range, 3}, .uplo = {uplo, 4}, .n = {n, 5}, .A = {A, 6}, .lda = {lda, 7}, .B = {B, 8},
            .ldb = {ldb, 9}, .vl = {vl, 10}, .vu = {vu, 11}, .il = {il, 12}, .iu = {iu, 13}, .abstol = {abstol, 14},
            .mout = {mout, 15}, .w = {w, 16}, .Z = {Z, 17}, .ldz = {ldz, 18}, .work = {work, 19},
            .lwork = {lwork, 20}, .rwork = {rwork, 21}, .iwork = {iwork, 22}, .ifail = {ifail, 23}});
    return call_close(&c, result);
}

magma_int_t magma_zhegvx(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaDoubleComplex *A, magma_int_t lda, magmaDoubleComplex *B, magma_int_t ldb, double vl, double vu,
        magma_int_t il, magma_int_t iu, double abstol, magma_int_t *mout, double *w, magmaDoubleComplex *Z,
        magma_int_t ldz, magmaDoubleComplex *work, magma_int_t lwork, double *rwork, magma_int_t *iwork,
        magma_int_t *ifail, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zhegvx"}, TYPE_Z,
            "itype jobz range uplo n A lda B ldb vl vu il iu abstol mout w Z ldz work lwork rwork iwork ifail info");
    report_info_in(&c, 24, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .range = {range, 3}, .uplo = {uplo, 4}, .n = {n, 5}, .A = {A, 6}, .lda = {lda, 7}, .B = {B, 8},
            .ldb = {ldb, 9}, .vl = {vl, 10}, .vu = {vu, 11}, .il = {il, 12}, .iu = {iu, 13}, .abstol = {abstol, 14},
            .mout = {mout, 15}, .w = {w, 16}, .Z = {Z, 17}, .ldz = {ldz, 18}, .work = {work, 19},
            .lwork = {lwork, 20}, .rwork = {rwork, 21}, .iwork = {iwork, 22}, .ifail = {ifail, 23}});
    return call_close(&c, result);
}

magma_int_t magma_chegvr(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaFloatComplex *A, magma_int_t lda, magmaFloatComplex *B, magma_int_t ldb, float vl, float vu,
        magma_int_t il, magma_int_t iu, float abstol, magma_int_t *mout, float *w, magmaFloatComplex *Z,
        magma_int_t ldz, magma_int_t *isuppz, magmaFloatComplex *work, magma_int_t lwork, float *rwork,
        magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_chegvr"}, TYPE_C,
            "itype jobz range uplo n A lda B ldb vl vu il iu abstol mout w Z ldz isuppz work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 26, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .range = {range, 3}, .uplo = {uplo, 4}, .n = {n, 5}, .A = {A, 6}, .lda = {lda, 7}, .B = {B, 8},
            .ldb = {ldb, 9}, .vl = {vl, 10}, .vu = {vu, 11}, .il = {il, 12}, .iu = {iu, 13}, .abstol = {abstol, 14},
            .mout = {mout, 15}, .w = {w, 16}, .Z = {Z, 17}, .ldz = {ldz, 18}, .isuppz = {isuppz, 19},
            .work = {work, 20}, .lwork = {lwork, 21}, .rwork = {rwork, 22}, .lrwork = {lrwork, 23},
            .iwork = {iwork, 24}, .liwork = {liwork, 25}});
    return call_close(&c, result);
}

magma_int_t magma_zhegvr(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
        magmaDoubleComplex *A, magma_int_t lda, magmaDoubleComplex *B, magma_int_t ldb, double vl, double vu,
        magma_int_t il, magma_int_t iu, double abstol, magma_int_t *mout, double *w, magmaDoubleComplex *Z,
        magma_int_t ldz, magma_int_t *isuppz, magmaDoubleComplex *work, magma_int_t lwork, double *rwork,
        magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zhegvr"}, TYPE_Z,
            "itype jobz range uplo n A lda B ldb vl vu il iu abstol mout w Z ldz isuppz work lwork rwork lrwork iwork liwork info");
    report_info_in(&c, 26, info);
    const dim result = api_eigenproblem(&c, ON_HOST, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .range = {range, 3}, .uplo = {uplo, 4}, .n = {n, 5}, .A = {A, 6}, .lda = {lda, 7}, .B = {B, 8},
            .ldb = {ldb, 9}, .vl = {vl, 10}, .vu = {vu, 11}, .il = {il, 12}, .iu = {iu, 13}, .abstol = {abstol, 14},
            .mout = {mout, 15}, .w = {w, 16}, .Z = {Z, 17}, .ldz = {ldz, 18}, .isuppz = {isuppz, 19},
            .work = {work, 20}, .lwork = {lwork, 21}, .rwork = {rwork, 22}, .lrwork = {lrwork, 23},
            .iwork = {iwork, 24}, .liwork = {liwork, 25}});
    return call_close(&c, result);
}

magma_int_t magma_sstedx(magma_range_t range, magma_int_t n, float vl, float vu, magma_int_t il, magma_int_t iu,
        float *d, float *e, float *Z, magma_int_t ldz, float *rwork, magma_int_t lrwork, magma_int_t *iwork,
        magma_int_t liwork, float *dwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_sstedx"}, TYPE_S,
            "range n vl vu il iu d e Z ldz rwork lrwork iwork liwork @dwork info");
    report_info_in(&c, 16, info);
    const dim result = api_stedx(&c, &(eigen_arguments){.range = {range, 1}, .n = {n, 2}, .vl = {vl, 3},
            .vu = {vu, 4}, .il = {il, 5}, .iu = {iu, 6}, .d = {d, 7}, .e = {e, 8}, .Z = {Z, 9}, .ldz = {ldz, 10},
            .rwork = {rwork, 11}, .lrwork = {lrwork, 12}, .iwork = {iwork, 13}, .liwork = {liwork, 14},
            .dwork = {dwork, 15}});
    return call_close(&c, result);
}

magma_int_t magma_dstedx(magma_range_t range, magma_int_t n, double vl, double vu, magma_int_t il, magma_int_t iu,
        double *d, double *e, double *Z, magma_int_t ldz, double *rwork, magma_int_t lrwork, magma_int_t *iwork,
        magma_int_t liwork, double *dwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_dstedx"}, TYPE_D,
            "range n vl vu il iu d e Z ldz rwork lrwork iwork liwork @dwork info");
    report_info_in(&c, 16, info);
    const dim result = api_stedx(&c, &(eigen_arguments){.range = {range, 1}, .n = {n, 2}, .vl = {vl, 3},
            .vu = {vu, 4}, .il = {il, 5}, .iu = {iu, 6}, .d = {d, 7}, .e = {e, 8}, .Z = {Z, 9}, .ldz = {ldz, 10},
            .rwork = {rwork, 11}, .lrwork = {lrwork, 12}, .iwork = {iwork, 13}, .liwork = {liwork, 14},
            .dwork = {dwork, 15}});
    return call_close(&c, result);
}

magma_int_t magma_cstedx(magma_range_t range, magma_int_t n, float vl, float vu, magma_int_t il, magma_int_t iu,
        float *d, float *e, magmaFloatComplex *Z, magma_int_t ldz, float *rwork, magma_int_t lrwork,
        magma_int_t *iwork, magma_int_t liwork, float *dwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_cstedx"}, TYPE_C,
            "range n vl vu il iu d e Z ldz rwork lrwork iwork liwork @dwork info");
    report_info_in(&c, 16, info);
    const dim result = api_stedx(&c, &(eigen_arguments){.range = {range, 1}, .n = {n, 2}, .vl = {vl, 3},
            .vu = {vu, 4}, .il = {il, 5}, .iu = {iu, 6}, .d = {d, 7}, .e = {e, 8}, .Z = {Z, 9}, .ldz = {ldz, 10},
            .rwork = {rwork, 11}, .lrwork = {lrwork, 12}, .iwork = {iwork, 13}, .liwork = {liwork, 14},
            .dwork = {dwork, 15}});
    return call_close(&c, result);
}

magma_int_t magma_zstedx(magma_range_t range, magma_int_t n, double vl, double vu, magma_int_t il, magma_int_t iu,
        double *d, double *e, magmaDoubleComplex *Z, magma_int_t ldz, double *rwork, magma_int_t lrwork,
        magma_int_t *iwork, magma_int_t liwork, double *dwork, magma_int_t *info)
{
    call c;
    call_open(&c, (origin){"magma_zstedx"}, TYPE_Z,
            "range n vl vu il iu d e Z ldz rwork lrwork iwork liwork @dwork info");
    report_info_in(&c, 16, info);
    const dim result = api_stedx(&c, &(eigen_arguments){.range = {range, 1}, .n = {n, 2}, .vl = {vl, 3},
            .vu = {vu, 4}, .il = {il, 5}, .iu = {iu, 6}, .d = {d, 7}, .e = {e, 8}, .Z = {Z, 9}, .ldz = {ldz, 10},
            .rwork = {rwork, 11}, .lrwork = {lrwork, 12}, .iwork = {iwork, 13}, .liwork = {liwork, 14},
            .dwork = {dwork, 15}});
    return call_close(&c, result);
}

magma_int_t gabbro_ssyevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, float *dA, magma_int_t ldda,
        float *dw, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_ssyevd_gpu"}, TYPE_S, "jobz uplo n @dA ldda @dw queue");
    queue_argument(&c, queue);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.jobz = {jobz, 1}, .uplo = {uplo, 2},
            .n = {n, 3}, .dA = {dA, 4}, .ldda = {ldda, 5}, .dw = {dw, 6}});
    return call_close(&c, result);
}

magma_int_t gabbro_dsyevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, double *dA, magma_int_t ldda,
        double *dw, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_dsyevd_gpu"}, TYPE_D, "jobz uplo n @dA ldda @dw queue");
    queue_argument(&c, queue);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.jobz = {jobz, 1}, .uplo = {uplo, 2},
            .n = {n, 3}, .dA = {dA, 4}, .ldda = {ldda, 5}, .dw = {dw, 6}});
    return call_close(&c, result);
}

magma_int_t gabbro_cheevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex *dA,
        magma_int_t ldda, float *dw, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_cheevd_gpu"}, TYPE_C, "jobz uplo n @dA ldda @dw queue");
    queue_argument(&c, queue);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.jobz = {jobz, 1}, .uplo = {uplo, 2},
            .n = {n, 3}, .dA = {dA, 4}, .ldda = {ldda, 5}, .dw = {dw, 6}});
    return call_close(&c, result);
}

magma_int_t gabbro_zheevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex *dA,
        magma_int_t ldda, double *dw, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_zheevd_gpu"}, TYPE_Z, "jobz uplo n @dA ldda @dw queue");
    queue_argument(&c, queue);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.jobz = {jobz, 1}, .uplo = {uplo, 2},
            .n = {n, 3}, .dA = {dA, 4}, .ldda = {ldda, 5}, .dw = {dw, 6}});
    return call_close(&c, result);
}

magma_int_t gabbro_ssygvd_gpu(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, float *dA,
        magma_int_t ldda, float *dB, magma_int_t lddb, float *dw, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_ssygvd_gpu"}, TYPE_S, "itype jobz uplo n @dA ldda @dB lddb @dw queue");
    queue_argument(&c, queue);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .dA = {dA, 5}, .ldda = {ldda, 6}, .dB = {dB, 7}, .lddb = {lddb, 8},
            .dw = {dw, 9}});
    return call_close(&c, result);
}

magma_int_t gabbro_dsygvd_gpu(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, double *dA,
        magma_int_t ldda, double *dB, magma_int_t lddb, double *dw, magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_dsygvd_gpu"}, TYPE_D, "itype jobz uplo n @dA ldda @dB lddb @dw queue");
    queue_argument(&c, queue);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .dA = {dA, 5}, .ldda = {ldda, 6}, .dB = {dB, 7}, .lddb = {lddb, 8},
            .dw = {dw, 9}});
    return call_close(&c, result);
}

magma_int_t gabbro_chegvd_gpu(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
        magmaFloatComplex *dA, magma_int_t ldda, magmaFloatComplex *dB, magma_int_t lddb, float *dw,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_chegvd_gpu"}, TYPE_C, "itype jobz uplo n @dA ldda @dB lddb @dw queue");
    queue_argument(&c, queue);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .dA = {dA, 5}, .ldda = {ldda, 6}, .dB = {dB, 7}, .lddb = {lddb, 8},
            .dw = {dw, 9}});
    return call_close(&c, result);
}

magma_int_t gabbro_zhegvd_gpu(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
        magmaDoubleComplex *dA, magma_int_t ldda, magmaDoubleComplex *dB, magma_int_t lddb, double *dw,
        magma_queue_t queue)
{
    call c;
    call_open(&c, (origin){"gabbro_zhegvd_gpu"}, TYPE_Z, "itype jobz uplo n @dA ldda @dB lddb @dw queue");
    queue_argument(&c, queue);
    const dim result = api_eigenproblem(&c, ON_DEVICE, &(eigen_arguments){.itype = {itype, 1}, .jobz = {jobz, 2},
            .uplo = {uplo, 3}, .n = {n, 4}, .dA = {dA, 5}, .ldda = {ldda, 6}, .dB = {dB, 7}, .lddb = {lddb, 8},
            .dw = {dw, 9}});
    return call_close(&c, result);
}

void magmaf_ssyevd_(const char *jobz, const char *uplo, magma_int_t const *n, float *A, magma_int_t const *lda,
        float *w, float *work, magma_int_t const *lwork, magma_int_t *iwork, magma_int_t const *liwork,
        magma_int_t *info)
{
    (magma_ssyevd)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n, A, *lda, w, work,
            *lwork, iwork, *liwork, info);
}

void magmaf_dsyevd_(const char *jobz, const char *uplo, magma_int_t const *n, double *A, magma_int_t const *lda,
        double *w, double *work, magma_int_t const *lwork, magma_int_t *iwork, magma_int_t const *liwork,
        magma_int_t *info)
{
    (magma_dsyevd)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n, A, *lda, w, work,
            *lwork, iwork, *liwork, info);
}

void magmaf_cheevd_(const char *jobz, const char *uplo, magma_int_t const *n, magmaFloatComplex *A,
        magma_int_t const *lda, float *w, magmaFloatComplex *work, magma_int_t const *lwork, float *rwork,
        magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_cheevd)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n, A, *lda, w, work,
            *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zheevd_(const char *jobz, const char *uplo, magma_int_t const *n, magmaDoubleComplex *A,
        magma_int_t const *lda, double *w, magmaDoubleComplex *work, magma_int_t const *lwork, double *rwork,
        magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_zheevd)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n, A, *lda, w, work,
            *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevd_gpu_(const char *jobz, const char *uplo, magma_int_t const *n, float *const *dA,
        magma_int_t const *ldda, float *w, float *wA, magma_int_t const *ldwa, float *work, magma_int_t const *lwork,
        magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_ssyevd_gpu)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n, *dA, *ldda, w,
            wA, *ldwa, work, *lwork, iwork, *liwork, info);
}

void magmaf_dsyevd_gpu_(const char *jobz, const char *uplo, magma_int_t const *n, double *const *dA,
        magma_int_t const *ldda, double *w, double *wA, magma_int_t const *ldwa, double *work,
        magma_int_t const *lwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_dsyevd_gpu)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n, *dA, *ldda, w,
            wA, *ldwa, work, *lwork, iwork, *liwork, info);
}

void magmaf_cheevd_gpu_(const char *jobz, const char *uplo, magma_int_t const *n, magmaFloatComplex *const *dA,
        magma_int_t const *ldda, float *w, magmaFloatComplex *wA, magma_int_t const *ldwa, magmaFloatComplex *work,
        magma_int_t const *lwork, float *rwork, magma_int_t const *lrwork, magma_int_t *iwork,
        magma_int_t const *liwork, magma_int_t *info)
{
    (magma_cheevd_gpu)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n, *dA, *ldda, w,
            wA, *ldwa, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zheevd_gpu_(const char *jobz, const char *uplo, magma_int_t const *n, magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, double *w, magmaDoubleComplex *wA, magma_int_t const *ldwa,
        magmaDoubleComplex *work, magma_int_t const *lwork, double *rwork, magma_int_t const *lrwork,
        magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_zheevd_gpu)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n, *dA, *ldda, w,
            wA, *ldwa, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevdx_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n, float *A,
        magma_int_t const *lda, float const *vl, float const *vu, magma_int_t const *il, magma_int_t const *iu,
        magma_int_t *mout, float *w, float *work, magma_int_t const *lwork, magma_int_t *iwork,
        magma_int_t const *liwork, magma_int_t *info)
{
    (magma_ssyevdx)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, iwork,
            *liwork, info);
}

void magmaf_dsyevdx_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n, double *A,
        magma_int_t const *lda, double const *vl, double const *vu, magma_int_t const *il, magma_int_t const *iu,
        magma_int_t *mout, double *w, double *work, magma_int_t const *lwork, magma_int_t *iwork,
        magma_int_t const *liwork, magma_int_t *info)
{
    (magma_dsyevdx)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, iwork,
            *liwork, info);
}

void magmaf_cheevdx_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n,
        magmaFloatComplex *A, magma_int_t const *lda, float const *vl, float const *vu, magma_int_t const *il,
        magma_int_t const *iu, magma_int_t *mout, float *w, magmaFloatComplex *work, magma_int_t const *lwork,
        float *rwork, magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_cheevdx)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, rwork,
            *lrwork, iwork, *liwork, info);
}

void magmaf_zheevdx_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n,
        magmaDoubleComplex *A, magma_int_t const *lda, double const *vl, double const *vu, magma_int_t const *il,
        magma_int_t const *iu, magma_int_t *mout, double *w, magmaDoubleComplex *work, magma_int_t const *lwork,
        double *rwork, magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_zheevdx)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, rwork,
            *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevdx_2stage_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n, float *A,
        magma_int_t const *lda, float const *vl, float const *vu, magma_int_t const *il, magma_int_t const *iu,
        magma_int_t *mout, float *w, float *work, magma_int_t const *lwork, magma_int_t *iwork,
        magma_int_t const *liwork, magma_int_t *info)
{
    (magma_ssyevdx_2stage)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, iwork,
            *liwork, info);
}

void magmaf_dsyevdx_2stage_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n, double *A,
        magma_int_t const *lda, double const *vl, double const *vu, magma_int_t const *il, magma_int_t const *iu,
        magma_int_t *mout, double *w, double *work, magma_int_t const *lwork, magma_int_t *iwork,
        magma_int_t const *liwork, magma_int_t *info)
{
    (magma_dsyevdx_2stage)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, iwork,
            *liwork, info);
}

void magmaf_cheevdx_2stage_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n,
        magmaFloatComplex *A, magma_int_t const *lda, float const *vl, float const *vu, magma_int_t const *il,
        magma_int_t const *iu, magma_int_t *mout, float *w, magmaFloatComplex *work, magma_int_t const *lwork,
        float *rwork, magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_cheevdx_2stage)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, rwork,
            *lrwork, iwork, *liwork, info);
}

void magmaf_zheevdx_2stage_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n,
        magmaDoubleComplex *A, magma_int_t const *lda, double const *vl, double const *vu, magma_int_t const *il,
        magma_int_t const *iu, magma_int_t *mout, double *w, magmaDoubleComplex *work, magma_int_t const *lwork,
        double *rwork, magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_zheevdx_2stage)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, rwork,
            *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevdx_gpu_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n,
        float *const *dA, magma_int_t const *ldda, float const *vl, float const *vu, magma_int_t const *il,
        magma_int_t const *iu, magma_int_t *mout, float *w, float *wA, magma_int_t const *ldwa, float *work,
        magma_int_t const *lwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_ssyevdx_gpu)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *vl, *vu, *il, *iu, mout, w, wA, *ldwa, work,
            *lwork, iwork, *liwork, info);
}

void magmaf_dsyevdx_gpu_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n,
        double *const *dA, magma_int_t const *ldda, double const *vl, double const *vu, magma_int_t const *il,
        magma_int_t const *iu, magma_int_t *mout, double *w, double *wA, magma_int_t const *ldwa, double *work,
        magma_int_t const *lwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_dsyevdx_gpu)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *vl, *vu, *il, *iu, mout, w, wA, *ldwa, work,
            *lwork, iwork, *liwork, info);
}

void magmaf_cheevdx_gpu_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, float const *vl, float const *vu,
        magma_int_t const *il, magma_int_t const *iu, magma_int_t *mout, float *w, magmaFloatComplex *wA,
        magma_int_t const *ldwa, magmaFloatComplex *work, magma_int_t const *lwork, float *rwork,
        magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_cheevdx_gpu)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *vl, *vu, *il, *iu, mout, w, wA, *ldwa, work,
            *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zheevdx_gpu_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, double const *vl, double const *vu,
        magma_int_t const *il, magma_int_t const *iu, magma_int_t *mout, double *w, magmaDoubleComplex *wA,
        magma_int_t const *ldwa, magmaDoubleComplex *work, magma_int_t const *lwork, double *rwork,
        magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_zheevdx_gpu)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *vl, *vu, *il, *iu, mout, w, wA, *ldwa, work,
            *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevdx_getworksize_(magma_int_t const *n, magma_int_t const *threads, magma_int_t const *wantz,
        magma_int_t *lwmin, magma_int_t *liwmin)
{
    (magma_ssyevdx_getworksize)(*n, *threads, *wantz, lwmin, liwmin);
}

void magmaf_dsyevdx_getworksize_(magma_int_t const *n, magma_int_t const *threads, magma_int_t const *wantz,
        magma_int_t *lwmin, magma_int_t *liwmin)
{
    (magma_dsyevdx_getworksize)(*n, *threads, *wantz, lwmin, liwmin);
}

void magmaf_cheevdx_getworksize_(magma_int_t const *n, magma_int_t const *threads, magma_int_t const *wantz,
        magma_int_t *lwmin, magma_int_t *lrwmin, magma_int_t *liwmin)
{
    (magma_cheevdx_getworksize)(*n, *threads, *wantz, lwmin, lrwmin, liwmin);
}

void magmaf_zheevdx_getworksize_(magma_int_t const *n, magma_int_t const *threads, magma_int_t const *wantz,
        magma_int_t *lwmin, magma_int_t *lrwmin, magma_int_t *liwmin)
{
    (magma_zheevdx_getworksize)(*n, *threads, *wantz, lwmin, lrwmin, liwmin);
}

void magmaf_cheevx_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n,
        magmaFloatComplex *A, magma_int_t const *lda, float const *vl, float const *vu, magma_int_t const *il,
        magma_int_t const *iu, float const *abstol, magma_int_t *mout, float *w, magmaFloatComplex *Z,
        magma_int_t const *ldz, magmaFloatComplex *work, magma_int_t const *lwork, float *rwork, magma_int_t *iwork,
        magma_int_t *ifail, magma_int_t *info)
{
    (magma_cheevx)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, *vl, *vu, *il, *iu, *abstol, mout, w, Z, *ldz, work,
            *lwork, rwork, iwork, ifail, info);
}

void magmaf_zheevx_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n,
        magmaDoubleComplex *A, magma_int_t const *lda, double const *vl, double const *vu, magma_int_t const *il,
        magma_int_t const *iu, double const *abstol, magma_int_t *mout, double *w, magmaDoubleComplex *Z,
        magma_int_t const *ldz, magmaDoubleComplex *work, magma_int_t const *lwork, double *rwork,
        magma_int_t *iwork, magma_int_t *ifail, magma_int_t *info)
{
    (magma_zheevx)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, *vl, *vu, *il, *iu, *abstol, mout, w, Z, *ldz, work,
            *lwork, rwork, iwork, ifail, info);
}

void magmaf_cheevx_gpu_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, float const *vl, float const *vu,
        magma_int_t const *il, magma_int_t const *iu, float const *abstol, magma_int_t *mout, float *w,
        magmaFloatComplex *const *dZ, magma_int_t const *lddz, magmaFloatComplex *wA, magma_int_t const *ldwa,
        magmaFloatComplex *wZ, magma_int_t const *ldwz, magmaFloatComplex *work, magma_int_t const *lwork,
        float *rwork, magma_int_t *iwork, magma_int_t *ifail, magma_int_t *info)
{
    (magma_cheevx_gpu)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *vl, *vu, *il, *iu, *abstol, mout, w, *dZ, *lddz,
            wA, *ldwa, wZ, *ldwz, work, *lwork, rwork, iwork, ifail, info);
}

void magmaf_zheevx_gpu_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, double const *vl, double const *vu,
        magma_int_t const *il, magma_int_t const *iu, double const *abstol, magma_int_t *mout, double *w,
        magmaDoubleComplex *const *dZ, magma_int_t const *lddz, magmaDoubleComplex *wA, magma_int_t const *ldwa,
        magmaDoubleComplex *wZ, magma_int_t const *ldwz, magmaDoubleComplex *work, magma_int_t const *lwork,
        double *rwork, magma_int_t *iwork, magma_int_t *ifail, magma_int_t *info)
{
    (magma_zheevx_gpu)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *vl, *vu, *il, *iu, *abstol, mout, w, *dZ, *lddz,
            wA, *ldwa, wZ, *ldwz, work, *lwork, rwork, iwork, ifail, info);
}

void magmaf_cheevr_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n,
        magmaFloatComplex *A, magma_int_t const *lda, float const *vl, float const *vu, magma_int_t const *il,
        magma_int_t const *iu, float const *abstol, magma_int_t *mout, float *w, magmaFloatComplex *Z,
        magma_int_t const *ldz, magma_int_t *isuppz, magmaFloatComplex *work, magma_int_t const *lwork, float *rwork,
        magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_cheevr)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, *vl, *vu, *il, *iu, *abstol, mout, w, Z, *ldz, isuppz,
            work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zheevr_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n,
        magmaDoubleComplex *A, magma_int_t const *lda, double const *vl, double const *vu, magma_int_t const *il,
        magma_int_t const *iu, double const *abstol, magma_int_t *mout, double *w, magmaDoubleComplex *Z,
        magma_int_t const *ldz, magma_int_t *isuppz, magmaDoubleComplex *work, magma_int_t const *lwork,
        double *rwork, magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_zheevr)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, *vl, *vu, *il, *iu, *abstol, mout, w, Z, *ldz, isuppz,
            work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_cheevr_gpu_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, float const *vl, float const *vu,
        magma_int_t const *il, magma_int_t const *iu, float const *abstol, magma_int_t *mout, float *w,
        magmaFloatComplex *const *dZ, magma_int_t const *lddz, magma_int_t *isuppz, magmaFloatComplex *wA,
        magma_int_t const *ldwa, magmaFloatComplex *wZ, magma_int_t const *ldwz, magmaFloatComplex *work,
        magma_int_t const *lwork, float *rwork, magma_int_t const *lrwork, magma_int_t *iwork,
        magma_int_t const *liwork, magma_int_t *info)
{
    (magma_cheevr_gpu)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *vl, *vu, *il, *iu, *abstol, mout, w, *dZ, *lddz,
            isuppz, wA, *ldwa, wZ, *ldwz, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zheevr_gpu_(const char *jobz, const char *range, const char *uplo, magma_int_t const *n,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, double const *vl, double const *vu,
        magma_int_t const *il, magma_int_t const *iu, double const *abstol, magma_int_t *mout, double *w,
        magmaDoubleComplex *const *dZ, magma_int_t const *lddz, magma_int_t *isuppz, magmaDoubleComplex *wA,
        magma_int_t const *ldwa, magmaDoubleComplex *wZ, magma_int_t const *ldwz, magmaDoubleComplex *work,
        magma_int_t const *lwork, double *rwork, magma_int_t const *lrwork, magma_int_t *iwork,
        magma_int_t const *liwork, magma_int_t *info)
{
    (magma_zheevr_gpu)(constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, *dA, *ldda, *vl, *vu, *il, *iu, *abstol, mout, w, *dZ, *lddz,
            isuppz, wA, *ldwa, wZ, *ldwz, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssygvd_(magma_int_t const *itype, const char *jobz, const char *uplo, magma_int_t const *n, float *A,
        magma_int_t const *lda, float *B, magma_int_t const *ldb, float *w, float *work, magma_int_t const *lwork,
        magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_ssygvd)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n, A, *lda, B,
            *ldb, w, work, *lwork, iwork, *liwork, info);
}

void magmaf_dsygvd_(magma_int_t const *itype, const char *jobz, const char *uplo, magma_int_t const *n, double *A,
        magma_int_t const *lda, double *B, magma_int_t const *ldb, double *w, double *work, magma_int_t const *lwork,
        magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_dsygvd)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n, A, *lda, B,
            *ldb, w, work, *lwork, iwork, *liwork, info);
}

void magmaf_chegvd_(magma_int_t const *itype, const char *jobz, const char *uplo, magma_int_t const *n,
        magmaFloatComplex *A, magma_int_t const *lda, magmaFloatComplex *B, magma_int_t const *ldb, float *w,
        magmaFloatComplex *work, magma_int_t const *lwork, float *rwork, magma_int_t const *lrwork,
        magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_chegvd)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n, A, *lda, B,
            *ldb, w, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zhegvd_(magma_int_t const *itype, const char *jobz, const char *uplo, magma_int_t const *n,
        magmaDoubleComplex *A, magma_int_t const *lda, magmaDoubleComplex *B, magma_int_t const *ldb, double *w,
        magmaDoubleComplex *work, magma_int_t const *lwork, double *rwork, magma_int_t const *lrwork,
        magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_zhegvd)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n, A, *lda, B,
            *ldb, w, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssygvdx_(magma_int_t const *itype, const char *jobz, const char *range, const char *uplo,
        magma_int_t const *n, float *A, magma_int_t const *lda, float *B, magma_int_t const *ldb, float const *vl,
        float const *vu, magma_int_t const *il, magma_int_t const *iu, magma_int_t *mout, float *w, float *work,
        magma_int_t const *lwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_ssygvdx)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work, *lwork,
            iwork, *liwork, info);
}

void magmaf_dsygvdx_(magma_int_t const *itype, const char *jobz, const char *range, const char *uplo,
        magma_int_t const *n, double *A, magma_int_t const *lda, double *B, magma_int_t const *ldb, double const *vl,
        double const *vu, magma_int_t const *il, magma_int_t const *iu, magma_int_t *mout, double *w, double *work,
        magma_int_t const *lwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_dsygvdx)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work, *lwork,
            iwork, *liwork, info);
}

void magmaf_chegvdx_(magma_int_t const *itype, const char *jobz, const char *range, const char *uplo,
        magma_int_t const *n, magmaFloatComplex *A, magma_int_t const *lda, magmaFloatComplex *B,
        magma_int_t const *ldb, float const *vl, float const *vu, magma_int_t const *il, magma_int_t const *iu,
        magma_int_t *mout, float *w, magmaFloatComplex *work, magma_int_t const *lwork, float *rwork,
        magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_chegvdx)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work, *lwork,
            rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zhegvdx_(magma_int_t const *itype, const char *jobz, const char *range, const char *uplo,
        magma_int_t const *n, magmaDoubleComplex *A, magma_int_t const *lda, magmaDoubleComplex *B,
        magma_int_t const *ldb, double const *vl, double const *vu, magma_int_t const *il, magma_int_t const *iu,
        magma_int_t *mout, double *w, magmaDoubleComplex *work, magma_int_t const *lwork, double *rwork,
        magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_zhegvdx)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work, *lwork,
            rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssygvdx_2stage_(magma_int_t const *itype, const char *jobz, const char *range, const char *uplo,
        magma_int_t const *n, float *A, magma_int_t const *lda, float *B, magma_int_t const *ldb, float const *vl,
        float const *vu, magma_int_t const *il, magma_int_t const *iu, magma_int_t *mout, float *w, float *work,
        magma_int_t const *lwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_ssygvdx_2stage)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work, *lwork,
            iwork, *liwork, info);
}

void magmaf_dsygvdx_2stage_(magma_int_t const *itype, const char *jobz, const char *range, const char *uplo,
        magma_int_t const *n, double *A, magma_int_t const *lda, double *B, magma_int_t const *ldb, double const *vl,
        double const *vu, magma_int_t const *il, magma_int_t const *iu, magma_int_t *mout, double *w, double *work,
        magma_int_t const *lwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_dsygvdx_2stage)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work, *lwork,
            iwork, *liwork, info);
}

void magmaf_chegvdx_2stage_(magma_int_t const *itype, const char *jobz, const char *range, const char *uplo,
        magma_int_t const *n, magmaFloatComplex *A, magma_int_t const *lda, magmaFloatComplex *B,
        magma_int_t const *ldb, float const *vl, float const *vu, magma_int_t const *il, magma_int_t const *iu,
        magma_int_t *mout, float *w, magmaFloatComplex *work, magma_int_t const *lwork, float *rwork,
        magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_chegvdx_2stage)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work, *lwork,
            rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zhegvdx_2stage_(magma_int_t const *itype, const char *jobz, const char *range, const char *uplo,
        magma_int_t const *n, magmaDoubleComplex *A, magma_int_t const *lda, magmaDoubleComplex *B,
        magma_int_t const *ldb, double const *vl, double const *vu, magma_int_t const *il, magma_int_t const *iu,
        magma_int_t *mout, double *w, magmaDoubleComplex *work, magma_int_t const *lwork, double *rwork,
        magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_zhegvdx_2stage)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work, *lwork,
            rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_chegvx_(magma_int_t const *itype, const char *jobz, const char *range, const char *uplo,
        magma_int_t const *n, magmaFloatComplex *A, magma_int_t const *lda, magmaFloatComplex *B,
        magma_int_t const *ldb, float const *vl, float const *vu, magma_int_t const *il, magma_int_t const *iu,
        float const *abstol, magma_int_t *mout, float *w, magmaFloatComplex *Z, magma_int_t const *ldz,
        magmaFloatComplex *work, magma_int_t const *lwork, float *rwork, magma_int_t *iwork, magma_int_t *ifail,
        magma_int_t *info)
{
    (magma_chegvx)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, *abstol, mout, w, Z,
            *ldz, work, *lwork, rwork, iwork, ifail, info);
}

void magmaf_zhegvx_(magma_int_t const *itype, const char *jobz, const char *range, const char *uplo,
        magma_int_t const *n, magmaDoubleComplex *A, magma_int_t const *lda, magmaDoubleComplex *B,
        magma_int_t const *ldb, double const *vl, double const *vu, magma_int_t const *il, magma_int_t const *iu,
        double const *abstol, magma_int_t *mout, double *w, magmaDoubleComplex *Z, magma_int_t const *ldz,
        magmaDoubleComplex *work, magma_int_t const *lwork, double *rwork, magma_int_t *iwork, magma_int_t *ifail,
        magma_int_t *info)
{
    (magma_zhegvx)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, *abstol, mout, w, Z,
            *ldz, work, *lwork, rwork, iwork, ifail, info);
}

void magmaf_chegvr_(magma_int_t const *itype, const char *jobz, const char *range, const char *uplo,
        magma_int_t const *n, magmaFloatComplex *A, magma_int_t const *lda, magmaFloatComplex *B,
        magma_int_t const *ldb, float const *vl, float const *vu, magma_int_t const *il, magma_int_t const *iu,
        float const *abstol, magma_int_t *mout, float *w, magmaFloatComplex *Z, magma_int_t const *ldz,
        magma_int_t *isuppz, magmaFloatComplex *work, magma_int_t const *lwork, float *rwork,
        magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_chegvr)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, *abstol, mout, w, Z,
            *ldz, isuppz, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zhegvr_(magma_int_t const *itype, const char *jobz, const char *range, const char *uplo,
        magma_int_t const *n, magmaDoubleComplex *A, magma_int_t const *lda, magmaDoubleComplex *B,
        magma_int_t const *ldb, double const *vl, double const *vu, magma_int_t const *il, magma_int_t const *iu,
        double const *abstol, magma_int_t *mout, double *w, magmaDoubleComplex *Z, magma_int_t const *ldz,
        magma_int_t *isuppz, magmaDoubleComplex *work, magma_int_t const *lwork, double *rwork,
        magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, magma_int_t *info)
{
    (magma_zhegvr)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("range", *range),
            constant_from_letter("uplo", *uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, *abstol, mout, w, Z,
            *ldz, isuppz, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_sstedx_(const char *range, magma_int_t const *n, float const *vl, float const *vu, magma_int_t const *il,
        magma_int_t const *iu, float *d, float *e, float *Z, magma_int_t const *ldz, float *rwork,
        magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, float *const *dwork,
        magma_int_t *info)
{
    (magma_sstedx)(constant_from_letter("range", *range), *n, *vl, *vu, *il, *iu, d, e, Z, *ldz, rwork, *lrwork,
            iwork, *liwork, *dwork, info);
}

void magmaf_dstedx_(const char *range, magma_int_t const *n, double const *vl, double const *vu,
        magma_int_t const *il, magma_int_t const *iu, double *d, double *e, double *Z, magma_int_t const *ldz,
        double *rwork, magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork,
        double *const *dwork, magma_int_t *info)
{
    (magma_dstedx)(constant_from_letter("range", *range), *n, *vl, *vu, *il, *iu, d, e, Z, *ldz, rwork, *lrwork,
            iwork, *liwork, *dwork, info);
}

void magmaf_cstedx_(const char *range, magma_int_t const *n, float const *vl, float const *vu, magma_int_t const *il,
        magma_int_t const *iu, float *d, float *e, magmaFloatComplex *Z, magma_int_t const *ldz, float *rwork,
        magma_int_t const *lrwork, magma_int_t *iwork, magma_int_t const *liwork, float *const *dwork,
        magma_int_t *info)
{
    (magma_cstedx)(constant_from_letter("range", *range), *n, *vl, *vu, *il, *iu, d, e, Z, *ldz, rwork, *lrwork,
            iwork, *liwork, *dwork, info);
}

void magmaf_zstedx_(const char *range, magma_int_t const *n, double const *vl, double const *vu,
        magma_int_t const *il, magma_int_t const *iu, double *d, double *e, magmaDoubleComplex *Z,
        magma_int_t const *ldz, double *rwork, magma_int_t const *lrwork, magma_int_t *iwork,
        magma_int_t const *liwork, double *const *dwork, magma_int_t *info)
{
    (magma_zstedx)(constant_from_letter("range", *range), *n, *vl, *vu, *il, *iu, d, e, Z, *ldz, rwork, *lrwork,
            iwork, *liwork, *dwork, info);
}

magma_int_t gabbrof_ssyevd_gpu_(const char *jobz, const char *uplo, magma_int_t const *n, float *const *dA,
        magma_int_t const *ldda, float *const *dw, magma_queue_t const *queue)
{
    return (gabbro_ssyevd_gpu)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n, *dA,
            *ldda, *dw, *queue);
}

magma_int_t gabbrof_dsyevd_gpu_(const char *jobz, const char *uplo, magma_int_t const *n, double *const *dA,
        magma_int_t const *ldda, double *const *dw, magma_queue_t const *queue)
{
    return (gabbro_dsyevd_gpu)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n, *dA,
            *ldda, *dw, *queue);
}

magma_int_t gabbrof_cheevd_gpu_(const char *jobz, const char *uplo, magma_int_t const *n,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, float *const *dw, magma_queue_t const *queue)
{
    return (gabbro_cheevd_gpu)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n, *dA,
            *ldda, *dw, *queue);
}

magma_int_t gabbrof_zheevd_gpu_(const char *jobz, const char *uplo, magma_int_t const *n,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, double *const *dw, magma_queue_t const *queue)
{
    return (gabbro_zheevd_gpu)(constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n, *dA,
            *ldda, *dw, *queue);
}

magma_int_t gabbrof_ssygvd_gpu_(magma_int_t const *itype, const char *jobz, const char *uplo, magma_int_t const *n,
        float *const *dA, magma_int_t const *ldda, float *const *dB, magma_int_t const *lddb, float *const *dw,
        magma_queue_t const *queue)
{
    return (gabbro_ssygvd_gpu)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n,
            *dA, *ldda, *dB, *lddb, *dw, *queue);
}

magma_int_t gabbrof_dsygvd_gpu_(magma_int_t const *itype, const char *jobz, const char *uplo, magma_int_t const *n,
        double *const *dA, magma_int_t const *ldda, double *const *dB, magma_int_t const *lddb, double *const *dw,
        magma_queue_t const *queue)
{
    return (gabbro_dsygvd_gpu)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n,
            *dA, *ldda, *dB, *lddb, *dw, *queue);
}

magma_int_t gabbrof_chegvd_gpu_(magma_int_t const *itype, const char *jobz, const char *uplo, magma_int_t const *n,
        magmaFloatComplex *const *dA, magma_int_t const *ldda, magmaFloatComplex *const *dB, magma_int_t const *lddb,
        float *const *dw, magma_queue_t const *queue)
{
    return (gabbro_chegvd_gpu)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n,
            *dA, *ldda, *dB, *lddb, *dw, *queue);
}

magma_int_t gabbrof_zhegvd_gpu_(magma_int_t const *itype, const char *jobz, const char *uplo, magma_int_t const *n,
        magmaDoubleComplex *const *dA, magma_int_t const *ldda, magmaDoubleComplex *const *dB,
        magma_int_t const *lddb, double *const *dw, magma_queue_t const *queue)
{
    return (gabbro_zhegvd_gpu)(*itype, constant_from_letter("vec", *jobz), constant_from_letter("uplo", *uplo), *n,
            *dA, *ldda, *dB, *lddb, *dw, *queue);
}
