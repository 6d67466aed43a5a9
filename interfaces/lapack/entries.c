/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/lapack/library/lapack.h"
#include "interfaces/next_library.h"

void sgemm_(const char *transa, const char *transb, const int *m, const int *n, const int *k, void *alpha, void *A,
        const int *lda, void *B, const int *ldb, void *beta, void *C, const int *ldc, size_t transa_length,
        size_t transb_length)
{
    const lapack_job job = {__func__, "transa transb m n k alpha A lda B ldb beta C ldc", AS_GEMM, TYPE_S,
            .transa = *transa, .transb = *transb, .m = *m, .n = *n, .k = *k, .alpha = alpha, .A = A, .lda = *lda,
            .B = B, .ldb = *ldb, .beta = beta, .C = C, .ldc = *ldc};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(sgemm_, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, transa_length, transb_length);
}

void dgemm_(const char *transa, const char *transb, const int *m, const int *n, const int *k, void *alpha, void *A,
        const int *lda, void *B, const int *ldb, void *beta, void *C, const int *ldc, size_t transa_length,
        size_t transb_length)
{
    const lapack_job job = {__func__, "transa transb m n k alpha A lda B ldb beta C ldc", AS_GEMM, TYPE_D,
            .transa = *transa, .transb = *transb, .m = *m, .n = *n, .k = *k, .alpha = alpha, .A = A, .lda = *lda,
            .B = B, .ldb = *ldb, .beta = beta, .C = C, .ldc = *ldc};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dgemm_, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, transa_length, transb_length);
}

void cgemm_(const char *transa, const char *transb, const int *m, const int *n, const int *k, void *alpha, void *A,
        const int *lda, void *B, const int *ldb, void *beta, void *C, const int *ldc, size_t transa_length,
        size_t transb_length)
{
    const lapack_job job = {__func__, "transa transb m n k alpha A lda B ldb beta C ldc", AS_GEMM, TYPE_C,
            .transa = *transa, .transb = *transb, .m = *m, .n = *n, .k = *k, .alpha = alpha, .A = A, .lda = *lda,
            .B = B, .ldb = *ldb, .beta = beta, .C = C, .ldc = *ldc};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cgemm_, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, transa_length, transb_length);
}

void zgemm_(const char *transa, const char *transb, const int *m, const int *n, const int *k, void *alpha, void *A,
        const int *lda, void *B, const int *ldb, void *beta, void *C, const int *ldc, size_t transa_length,
        size_t transb_length)
{
    const lapack_job job = {__func__, "transa transb m n k alpha A lda B ldb beta C ldc", AS_GEMM, TYPE_Z,
            .transa = *transa, .transb = *transb, .m = *m, .n = *n, .k = *k, .alpha = alpha, .A = A, .lda = *lda,
            .B = B, .ldb = *ldb, .beta = beta, .C = C, .ldc = *ldc};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zgemm_, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, transa_length, transb_length);
}

void ssymm_(const char *side, const char *uplo, const int *m, const int *n, void *alpha, void *A, const int *lda,
        void *B, const int *ldb, void *beta, void *C, const int *ldc, size_t side_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "side uplo m n alpha A lda B ldb beta C ldc", AS_HEMM, TYPE_S, .side = *side,
            .uplo = *uplo, .m = *m, .n = *n, .alpha = alpha, .A = A, .lda = *lda, .B = B, .ldb = *ldb, .beta = beta,
            .C = C, .ldc = *ldc};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ssymm_, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, side_length, uplo_length);
}

void dsymm_(const char *side, const char *uplo, const int *m, const int *n, void *alpha, void *A, const int *lda,
        void *B, const int *ldb, void *beta, void *C, const int *ldc, size_t side_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "side uplo m n alpha A lda B ldb beta C ldc", AS_HEMM, TYPE_D, .side = *side,
            .uplo = *uplo, .m = *m, .n = *n, .alpha = alpha, .A = A, .lda = *lda, .B = B, .ldb = *ldb, .beta = beta,
            .C = C, .ldc = *ldc};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dsymm_, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, side_length, uplo_length);
}

void chemm_(const char *side, const char *uplo, const int *m, const int *n, void *alpha, void *A, const int *lda,
        void *B, const int *ldb, void *beta, void *C, const int *ldc, size_t side_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "side uplo m n alpha A lda B ldb beta C ldc", AS_HEMM, TYPE_C, .side = *side,
            .uplo = *uplo, .m = *m, .n = *n, .alpha = alpha, .A = A, .lda = *lda, .B = B, .ldb = *ldb, .beta = beta,
            .C = C, .ldc = *ldc};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(chemm_, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, side_length, uplo_length);
}

void zhemm_(const char *side, const char *uplo, const int *m, const int *n, void *alpha, void *A, const int *lda,
        void *B, const int *ldb, void *beta, void *C, const int *ldc, size_t side_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "side uplo m n alpha A lda B ldb beta C ldc", AS_HEMM, TYPE_Z, .side = *side,
            .uplo = *uplo, .m = *m, .n = *n, .alpha = alpha, .A = A, .lda = *lda, .B = B, .ldb = *ldb, .beta = beta,
            .C = C, .ldc = *ldc};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zhemm_, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, side_length, uplo_length);
}

void ssyr2k_(const char *uplo, const char *trans, const int *n, const int *k, void *alpha, void *A, const int *lda,
        void *B, const int *ldb, void *beta, void *C, const int *ldc, size_t uplo_length, size_t trans_length)
{
    const lapack_job job = {__func__, "uplo trans n k alpha A lda B ldb beta C ldc", AS_HER2K, TYPE_S,
            .uplo = *uplo, .trans = *trans, .n = *n, .k = *k, .alpha = alpha, .A = A, .lda = *lda, .B = B,
            .ldb = *ldb, .beta = beta, .C = C, .ldc = *ldc};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ssyr2k_, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, uplo_length, trans_length);
}

void dsyr2k_(const char *uplo, const char *trans, const int *n, const int *k, void *alpha, void *A, const int *lda,
        void *B, const int *ldb, void *beta, void *C, const int *ldc, size_t uplo_length, size_t trans_length)
{
    const lapack_job job = {__func__, "uplo trans n k alpha A lda B ldb beta C ldc", AS_HER2K, TYPE_D,
            .uplo = *uplo, .trans = *trans, .n = *n, .k = *k, .alpha = alpha, .A = A, .lda = *lda, .B = B,
            .ldb = *ldb, .beta = beta, .C = C, .ldc = *ldc};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dsyr2k_, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, uplo_length, trans_length);
}

void cher2k_(const char *uplo, const char *trans, const int *n, const int *k, void *alpha, void *A, const int *lda,
        void *B, const int *ldb, void *beta, void *C, const int *ldc, size_t uplo_length, size_t trans_length)
{
    const lapack_job job = {__func__, "uplo trans n k alpha A lda B ldb beta C ldc", AS_HER2K, TYPE_C,
            .uplo = *uplo, .trans = *trans, .n = *n, .k = *k, .alpha = alpha, .A = A, .lda = *lda, .B = B,
            .ldb = *ldb, .beta = beta, .C = C, .ldc = *ldc};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cher2k_, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, uplo_length, trans_length);
}

void zher2k_(const char *uplo, const char *trans, const int *n, const int *k, void *alpha, void *A, const int *lda,
        void *B, const int *ldb, void *beta, void *C, const int *ldc, size_t uplo_length, size_t trans_length)
{
    const lapack_job job = {__func__, "uplo trans n k alpha A lda B ldb beta C ldc", AS_HER2K, TYPE_Z,
            .uplo = *uplo, .trans = *trans, .n = *n, .k = *k, .alpha = alpha, .A = A, .lda = *lda, .B = B,
            .ldb = *ldb, .beta = beta, .C = C, .ldc = *ldc};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zher2k_, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, uplo_length, trans_length);
}

void ssyrk_(const char *uplo, const char *trans, const int *n, const int *k, void *alpha, void *A, const int *lda,
        void *beta, void *C, const int *ldc, size_t uplo_length, size_t trans_length)
{
    const lapack_job job = {__func__, "uplo trans n k alpha A lda beta C ldc", AS_HERK, TYPE_S, .uplo = *uplo,
            .trans = *trans, .n = *n, .k = *k, .alpha = alpha, .A = A, .lda = *lda, .beta = beta, .C = C,
            .ldc = *ldc};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ssyrk_, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, uplo_length, trans_length);
}

void dsyrk_(const char *uplo, const char *trans, const int *n, const int *k, void *alpha, void *A, const int *lda,
        void *beta, void *C, const int *ldc, size_t uplo_length, size_t trans_length)
{
    const lapack_job job = {__func__, "uplo trans n k alpha A lda beta C ldc", AS_HERK, TYPE_D, .uplo = *uplo,
            .trans = *trans, .n = *n, .k = *k, .alpha = alpha, .A = A, .lda = *lda, .beta = beta, .C = C,
            .ldc = *ldc};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dsyrk_, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, uplo_length, trans_length);
}

void cherk_(const char *uplo, const char *trans, const int *n, const int *k, void *alpha, void *A, const int *lda,
        void *beta, void *C, const int *ldc, size_t uplo_length, size_t trans_length)
{
    const lapack_job job = {__func__, "uplo trans n k alpha A lda beta C ldc", AS_HERK, TYPE_C, .uplo = *uplo,
            .trans = *trans, .n = *n, .k = *k, .alpha = alpha, .A = A, .lda = *lda, .beta = beta, .C = C,
            .ldc = *ldc};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cherk_, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, uplo_length, trans_length);
}

void zherk_(const char *uplo, const char *trans, const int *n, const int *k, void *alpha, void *A, const int *lda,
        void *beta, void *C, const int *ldc, size_t uplo_length, size_t trans_length)
{
    const lapack_job job = {__func__, "uplo trans n k alpha A lda beta C ldc", AS_HERK, TYPE_Z, .uplo = *uplo,
            .trans = *trans, .n = *n, .k = *k, .alpha = alpha, .A = A, .lda = *lda, .beta = beta, .C = C,
            .ldc = *ldc};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zherk_, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, uplo_length, trans_length);
}

void strmm_(const char *side, const char *uplo, const char *transa, const char *diag, const int *m, const int *n,
        void *alpha, void *A, const int *lda, void *B, const int *ldb, size_t side_length, size_t uplo_length,
        size_t transa_length, size_t diag_length)
{
    const lapack_job job = {__func__, "side uplo transa diag m n alpha A lda B ldb", AS_TRMM, TYPE_S, .side = *side,
            .uplo = *uplo, .transa = *transa, .diag = *diag, .m = *m, .n = *n, .alpha = alpha, .A = A, .lda = *lda,
            .B = B, .ldb = *ldb};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(strmm_, side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb, side_length, uplo_length,
                transa_length, diag_length);
}

void dtrmm_(const char *side, const char *uplo, const char *transa, const char *diag, const int *m, const int *n,
        void *alpha, void *A, const int *lda, void *B, const int *ldb, size_t side_length, size_t uplo_length,
        size_t transa_length, size_t diag_length)
{
    const lapack_job job = {__func__, "side uplo transa diag m n alpha A lda B ldb", AS_TRMM, TYPE_D, .side = *side,
            .uplo = *uplo, .transa = *transa, .diag = *diag, .m = *m, .n = *n, .alpha = alpha, .A = A, .lda = *lda,
            .B = B, .ldb = *ldb};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dtrmm_, side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb, side_length, uplo_length,
                transa_length, diag_length);
}

void ctrmm_(const char *side, const char *uplo, const char *transa, const char *diag, const int *m, const int *n,
        void *alpha, void *A, const int *lda, void *B, const int *ldb, size_t side_length, size_t uplo_length,
        size_t transa_length, size_t diag_length)
{
    const lapack_job job = {__func__, "side uplo transa diag m n alpha A lda B ldb", AS_TRMM, TYPE_C, .side = *side,
            .uplo = *uplo, .transa = *transa, .diag = *diag, .m = *m, .n = *n, .alpha = alpha, .A = A, .lda = *lda,
            .B = B, .ldb = *ldb};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ctrmm_, side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb, side_length, uplo_length,
                transa_length, diag_length);
}

void ztrmm_(const char *side, const char *uplo, const char *transa, const char *diag, const int *m, const int *n,
        void *alpha, void *A, const int *lda, void *B, const int *ldb, size_t side_length, size_t uplo_length,
        size_t transa_length, size_t diag_length)
{
    const lapack_job job = {__func__, "side uplo transa diag m n alpha A lda B ldb", AS_TRMM, TYPE_Z, .side = *side,
            .uplo = *uplo, .transa = *transa, .diag = *diag, .m = *m, .n = *n, .alpha = alpha, .A = A, .lda = *lda,
            .B = B, .ldb = *ldb};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ztrmm_, side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb, side_length, uplo_length,
                transa_length, diag_length);
}

void strsm_(const char *side, const char *uplo, const char *transa, const char *diag, const int *m, const int *n,
        void *alpha, void *A, const int *lda, void *B, const int *ldb, size_t side_length, size_t uplo_length,
        size_t transa_length, size_t diag_length)
{
    const lapack_job job = {__func__, "side uplo transa diag m n alpha A lda B ldb", AS_TRSM, TYPE_S, .side = *side,
            .uplo = *uplo, .transa = *transa, .diag = *diag, .m = *m, .n = *n, .alpha = alpha, .A = A, .lda = *lda,
            .B = B, .ldb = *ldb};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(strsm_, side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb, side_length, uplo_length,
                transa_length, diag_length);
}

void dtrsm_(const char *side, const char *uplo, const char *transa, const char *diag, const int *m, const int *n,
        void *alpha, void *A, const int *lda, void *B, const int *ldb, size_t side_length, size_t uplo_length,
        size_t transa_length, size_t diag_length)
{
    const lapack_job job = {__func__, "side uplo transa diag m n alpha A lda B ldb", AS_TRSM, TYPE_D, .side = *side,
            .uplo = *uplo, .transa = *transa, .diag = *diag, .m = *m, .n = *n, .alpha = alpha, .A = A, .lda = *lda,
            .B = B, .ldb = *ldb};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dtrsm_, side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb, side_length, uplo_length,
                transa_length, diag_length);
}

void ctrsm_(const char *side, const char *uplo, const char *transa, const char *diag, const int *m, const int *n,
        void *alpha, void *A, const int *lda, void *B, const int *ldb, size_t side_length, size_t uplo_length,
        size_t transa_length, size_t diag_length)
{
    const lapack_job job = {__func__, "side uplo transa diag m n alpha A lda B ldb", AS_TRSM, TYPE_C, .side = *side,
            .uplo = *uplo, .transa = *transa, .diag = *diag, .m = *m, .n = *n, .alpha = alpha, .A = A, .lda = *lda,
            .B = B, .ldb = *ldb};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ctrsm_, side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb, side_length, uplo_length,
                transa_length, diag_length);
}

void ztrsm_(const char *side, const char *uplo, const char *transa, const char *diag, const int *m, const int *n,
        void *alpha, void *A, const int *lda, void *B, const int *ldb, size_t side_length, size_t uplo_length,
        size_t transa_length, size_t diag_length)
{
    const lapack_job job = {__func__, "side uplo transa diag m n alpha A lda B ldb", AS_TRSM, TYPE_Z, .side = *side,
            .uplo = *uplo, .transa = *transa, .diag = *diag, .m = *m, .n = *n, .alpha = alpha, .A = A, .lda = *lda,
            .B = B, .ldb = *ldb};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ztrsm_, side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb, side_length, uplo_length,
                transa_length, diag_length);
}

void sgeev_(const char *jobvl, const char *jobvr, const int *n, void *A, const int *lda, void *wr, void *wi,
        void *VL, const int *ldvl, void *VR, const int *ldvr, void *work, const int *lwork, void *info,
        size_t jobvl_length, size_t jobvr_length)
{
    const lapack_job job = {__func__, "jobvl jobvr n A lda wr wi VL ldvl VR ldvr work lwork info", AS_GEEV, TYPE_S,
            .jobvl = *jobvl, .jobvr = *jobvr, .n = *n, .A = A, .lda = *lda, .wr = wr, .wi = wi, .VL = VL,
            .ldvl = *ldvl, .VR = VR, .ldvr = *ldvr, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(sgeev_, jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info, jobvl_length,
                jobvr_length);
}

void dgeev_(const char *jobvl, const char *jobvr, const int *n, void *A, const int *lda, void *wr, void *wi,
        void *VL, const int *ldvl, void *VR, const int *ldvr, void *work, const int *lwork, void *info,
        size_t jobvl_length, size_t jobvr_length)
{
    const lapack_job job = {__func__, "jobvl jobvr n A lda wr wi VL ldvl VR ldvr work lwork info", AS_GEEV, TYPE_D,
            .jobvl = *jobvl, .jobvr = *jobvr, .n = *n, .A = A, .lda = *lda, .wr = wr, .wi = wi, .VL = VL,
            .ldvl = *ldvl, .VR = VR, .ldvr = *ldvr, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dgeev_, jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info, jobvl_length,
                jobvr_length);
}

void cgeev_(const char *jobvl, const char *jobvr, const int *n, void *A, const int *lda, void *w, void *VL,
        const int *ldvl, void *VR, const int *ldvr, void *work, const int *lwork, void *rwork, void *info,
        size_t jobvl_length, size_t jobvr_length)
{
    const lapack_job job = {__func__, "jobvl jobvr n A lda w VL ldvl VR ldvr work lwork rwork info", AS_GEEV,
            TYPE_C, .jobvl = *jobvl, .jobvr = *jobvr, .n = *n, .A = A, .lda = *lda, .w = w, .VL = VL, .ldvl = *ldvl,
            .VR = VR, .ldvr = *ldvr, .work = work, .lwork = *lwork, .rwork = rwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cgeev_, jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info, jobvl_length,
                jobvr_length);
}

void zgeev_(const char *jobvl, const char *jobvr, const int *n, void *A, const int *lda, void *w, void *VL,
        const int *ldvl, void *VR, const int *ldvr, void *work, const int *lwork, void *rwork, void *info,
        size_t jobvl_length, size_t jobvr_length)
{
    const lapack_job job = {__func__, "jobvl jobvr n A lda w VL ldvl VR ldvr work lwork rwork info", AS_GEEV,
            TYPE_Z, .jobvl = *jobvl, .jobvr = *jobvr, .n = *n, .A = A, .lda = *lda, .w = w, .VL = VL, .ldvl = *ldvl,
            .VR = VR, .ldvr = *ldvr, .work = work, .lwork = *lwork, .rwork = rwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zgeev_, jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info, jobvl_length,
                jobvr_length);
}

void sgels_(const char *trans, const int *m, const int *n, const int *nrhs, void *A, const int *lda, void *B,
        const int *ldb, void *work, const int *lwork, void *info, size_t trans_length)
{
    const lapack_job job = {__func__, "trans m n nrhs A lda B ldb work lwork info", AS_GELS, TYPE_S,
            .trans = *trans, .m = *m, .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb,
            .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(sgels_, trans, m, n, nrhs, A, lda, B, ldb, work, lwork, info, trans_length);
}

void dgels_(const char *trans, const int *m, const int *n, const int *nrhs, void *A, const int *lda, void *B,
        const int *ldb, void *work, const int *lwork, void *info, size_t trans_length)
{
    const lapack_job job = {__func__, "trans m n nrhs A lda B ldb work lwork info", AS_GELS, TYPE_D,
            .trans = *trans, .m = *m, .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb,
            .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dgels_, trans, m, n, nrhs, A, lda, B, ldb, work, lwork, info, trans_length);
}

void cgels_(const char *trans, const int *m, const int *n, const int *nrhs, void *A, const int *lda, void *B,
        const int *ldb, void *work, const int *lwork, void *info, size_t trans_length)
{
    const lapack_job job = {__func__, "trans m n nrhs A lda B ldb work lwork info", AS_GELS, TYPE_C,
            .trans = *trans, .m = *m, .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb,
            .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cgels_, trans, m, n, nrhs, A, lda, B, ldb, work, lwork, info, trans_length);
}

void zgels_(const char *trans, const int *m, const int *n, const int *nrhs, void *A, const int *lda, void *B,
        const int *ldb, void *work, const int *lwork, void *info, size_t trans_length)
{
    const lapack_job job = {__func__, "trans m n nrhs A lda B ldb work lwork info", AS_GELS, TYPE_Z,
            .trans = *trans, .m = *m, .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb,
            .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zgels_, trans, m, n, nrhs, A, lda, B, ldb, work, lwork, info, trans_length);
}

void sgelsd_(const int *m, const int *n, const int *nrhs, void *A, const int *lda, void *B, const int *ldb, void *s,
        void *rcond, void *rank, void *work, const int *lwork, void *iwork, void *info)
{
    const lapack_job job = {__func__, "m n nrhs A lda B ldb s rcond rank work lwork iwork info", AS_GELSD, TYPE_S,
            .m = *m, .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb, .s = s, .rcond = rcond,
            .rank = rank, .work = work, .lwork = *lwork, .iwork = iwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(sgelsd_, m, n, nrhs, A, lda, B, ldb, s, rcond, rank, work, lwork, iwork, info);
}

void dgelsd_(const int *m, const int *n, const int *nrhs, void *A, const int *lda, void *B, const int *ldb, void *s,
        void *rcond, void *rank, void *work, const int *lwork, void *iwork, void *info)
{
    const lapack_job job = {__func__, "m n nrhs A lda B ldb s rcond rank work lwork iwork info", AS_GELSD, TYPE_D,
            .m = *m, .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb, .s = s, .rcond = rcond,
            .rank = rank, .work = work, .lwork = *lwork, .iwork = iwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dgelsd_, m, n, nrhs, A, lda, B, ldb, s, rcond, rank, work, lwork, iwork, info);
}

void cgelsd_(const int *m, const int *n, const int *nrhs, void *A, const int *lda, void *B, const int *ldb, void *s,
        void *rcond, void *rank, void *work, const int *lwork, void *rwork, void *iwork, void *info)
{
    const lapack_job job = {__func__, "m n nrhs A lda B ldb s rcond rank work lwork rwork iwork info", AS_GELSD,
            TYPE_C, .m = *m, .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb, .s = s,
            .rcond = rcond, .rank = rank, .work = work, .lwork = *lwork, .rwork = rwork, .iwork = iwork,
            .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cgelsd_, m, n, nrhs, A, lda, B, ldb, s, rcond, rank, work, lwork, rwork, iwork, info);
}

void zgelsd_(const int *m, const int *n, const int *nrhs, void *A, const int *lda, void *B, const int *ldb, void *s,
        void *rcond, void *rank, void *work, const int *lwork, void *rwork, void *iwork, void *info)
{
    const lapack_job job = {__func__, "m n nrhs A lda B ldb s rcond rank work lwork rwork iwork info", AS_GELSD,
            TYPE_Z, .m = *m, .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb, .s = s,
            .rcond = rcond, .rank = rank, .work = work, .lwork = *lwork, .rwork = rwork, .iwork = iwork,
            .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zgelsd_, m, n, nrhs, A, lda, B, ldb, s, rcond, rank, work, lwork, rwork, iwork, info);
}

void sgeqp3_(const int *m, const int *n, void *A, const int *lda, void *jpvt, void *tau, void *work,
        const int *lwork, void *info)
{
    const lapack_job job = {__func__, "m n A lda jpvt tau work lwork info", AS_GEQP3, TYPE_S, .m = *m, .n = *n,
            .A = A, .lda = *lda, .jpvt = jpvt, .tau = tau, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(sgeqp3_, m, n, A, lda, jpvt, tau, work, lwork, info);
}

void dgeqp3_(const int *m, const int *n, void *A, const int *lda, void *jpvt, void *tau, void *work,
        const int *lwork, void *info)
{
    const lapack_job job = {__func__, "m n A lda jpvt tau work lwork info", AS_GEQP3, TYPE_D, .m = *m, .n = *n,
            .A = A, .lda = *lda, .jpvt = jpvt, .tau = tau, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dgeqp3_, m, n, A, lda, jpvt, tau, work, lwork, info);
}

void cgeqp3_(const int *m, const int *n, void *A, const int *lda, void *jpvt, void *tau, void *work,
        const int *lwork, void *rwork, void *info)
{
    const lapack_job job = {__func__, "m n A lda jpvt tau work lwork rwork info", AS_GEQP3, TYPE_C, .m = *m,
            .n = *n, .A = A, .lda = *lda, .jpvt = jpvt, .tau = tau, .work = work, .lwork = *lwork, .rwork = rwork,
            .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cgeqp3_, m, n, A, lda, jpvt, tau, work, lwork, rwork, info);
}

void zgeqp3_(const int *m, const int *n, void *A, const int *lda, void *jpvt, void *tau, void *work,
        const int *lwork, void *rwork, void *info)
{
    const lapack_job job = {__func__, "m n A lda jpvt tau work lwork rwork info", AS_GEQP3, TYPE_Z, .m = *m,
            .n = *n, .A = A, .lda = *lda, .jpvt = jpvt, .tau = tau, .work = work, .lwork = *lwork, .rwork = rwork,
            .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zgeqp3_, m, n, A, lda, jpvt, tau, work, lwork, rwork, info);
}

void sgeqrf_(const int *m, const int *n, void *A, const int *lda, void *tau, void *work, const int *lwork, void *info)
{
    const lapack_job job = {__func__, "m n A lda tau work lwork info", AS_GEQRF, TYPE_S, .m = *m, .n = *n, .A = A,
            .lda = *lda, .tau = tau, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(sgeqrf_, m, n, A, lda, tau, work, lwork, info);
}

void dgeqrf_(const int *m, const int *n, void *A, const int *lda, void *tau, void *work, const int *lwork, void *info)
{
    const lapack_job job = {__func__, "m n A lda tau work lwork info", AS_GEQRF, TYPE_D, .m = *m, .n = *n, .A = A,
            .lda = *lda, .tau = tau, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dgeqrf_, m, n, A, lda, tau, work, lwork, info);
}

void cgeqrf_(const int *m, const int *n, void *A, const int *lda, void *tau, void *work, const int *lwork, void *info)
{
    const lapack_job job = {__func__, "m n A lda tau work lwork info", AS_GEQRF, TYPE_C, .m = *m, .n = *n, .A = A,
            .lda = *lda, .tau = tau, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cgeqrf_, m, n, A, lda, tau, work, lwork, info);
}

void zgeqrf_(const int *m, const int *n, void *A, const int *lda, void *tau, void *work, const int *lwork, void *info)
{
    const lapack_job job = {__func__, "m n A lda tau work lwork info", AS_GEQRF, TYPE_Z, .m = *m, .n = *n, .A = A,
            .lda = *lda, .tau = tau, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zgeqrf_, m, n, A, lda, tau, work, lwork, info);
}

void sgesdd_(const char *jobz, const int *m, const int *n, void *A, const int *lda, void *s, void *U, const int *ldu,
        void *Vt, const int *ldvt, void *work, const int *lwork, void *iwork, void *info, size_t jobz_length)
{
    const lapack_job job = {__func__, "jobz m n A lda s U ldu Vt ldvt work lwork iwork info", AS_GESDD, TYPE_S,
            .jobz = *jobz, .m = *m, .n = *n, .A = A, .lda = *lda, .s = s, .U = U, .ldu = *ldu, .Vt = Vt,
            .ldvt = *ldvt, .work = work, .lwork = *lwork, .iwork = iwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(sgesdd_, jobz, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, iwork, info, jobz_length);
}

void dgesdd_(const char *jobz, const int *m, const int *n, void *A, const int *lda, void *s, void *U, const int *ldu,
        void *Vt, const int *ldvt, void *work, const int *lwork, void *iwork, void *info, size_t jobz_length)
{
    const lapack_job job = {__func__, "jobz m n A lda s U ldu Vt ldvt work lwork iwork info", AS_GESDD, TYPE_D,
            .jobz = *jobz, .m = *m, .n = *n, .A = A, .lda = *lda, .s = s, .U = U, .ldu = *ldu, .Vt = Vt,
            .ldvt = *ldvt, .work = work, .lwork = *lwork, .iwork = iwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dgesdd_, jobz, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, iwork, info, jobz_length);
}

void cgesdd_(const char *jobz, const int *m, const int *n, void *A, const int *lda, void *s, void *U, const int *ldu,
        void *Vt, const int *ldvt, void *work, const int *lwork, void *rwork, void *iwork, void *info,
        size_t jobz_length)
{
    const lapack_job job = {__func__, "jobz m n A lda s U ldu Vt ldvt work lwork rwork iwork info", AS_GESDD,
            TYPE_C, .jobz = *jobz, .m = *m, .n = *n, .A = A, .lda = *lda, .s = s, .U = U, .ldu = *ldu, .Vt = Vt,
            .ldvt = *ldvt, .work = work, .lwork = *lwork, .rwork = rwork, .iwork = iwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cgesdd_, jobz, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, rwork, iwork, info, jobz_length);
}

void zgesdd_(const char *jobz, const int *m, const int *n, void *A, const int *lda, void *s, void *U, const int *ldu,
        void *Vt, const int *ldvt, void *work, const int *lwork, void *rwork, void *iwork, void *info,
        size_t jobz_length)
{
    const lapack_job job = {__func__, "jobz m n A lda s U ldu Vt ldvt work lwork rwork iwork info", AS_GESDD,
            TYPE_Z, .jobz = *jobz, .m = *m, .n = *n, .A = A, .lda = *lda, .s = s, .U = U, .ldu = *ldu, .Vt = Vt,
            .ldvt = *ldvt, .work = work, .lwork = *lwork, .rwork = rwork, .iwork = iwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zgesdd_, jobz, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, rwork, iwork, info, jobz_length);
}

void sgesv_(const int *n, const int *nrhs, void *A, const int *lda, void *ipiv, void *B, const int *ldb, void *info)
{
    const lapack_job job = {__func__, "n nrhs A lda ipiv B ldb info", AS_GESV, TYPE_S, .n = *n, .nrhs = *nrhs,
            .A = A, .lda = *lda, .ipiv = ipiv, .B = B, .ldb = *ldb, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(sgesv_, n, nrhs, A, lda, ipiv, B, ldb, info);
}

void dgesv_(const int *n, const int *nrhs, void *A, const int *lda, void *ipiv, void *B, const int *ldb, void *info)
{
    const lapack_job job = {__func__, "n nrhs A lda ipiv B ldb info", AS_GESV, TYPE_D, .n = *n, .nrhs = *nrhs,
            .A = A, .lda = *lda, .ipiv = ipiv, .B = B, .ldb = *ldb, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dgesv_, n, nrhs, A, lda, ipiv, B, ldb, info);
}

void cgesv_(const int *n, const int *nrhs, void *A, const int *lda, void *ipiv, void *B, const int *ldb, void *info)
{
    const lapack_job job = {__func__, "n nrhs A lda ipiv B ldb info", AS_GESV, TYPE_C, .n = *n, .nrhs = *nrhs,
            .A = A, .lda = *lda, .ipiv = ipiv, .B = B, .ldb = *ldb, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cgesv_, n, nrhs, A, lda, ipiv, B, ldb, info);
}

void zgesv_(const int *n, const int *nrhs, void *A, const int *lda, void *ipiv, void *B, const int *ldb, void *info)
{
    const lapack_job job = {__func__, "n nrhs A lda ipiv B ldb info", AS_GESV, TYPE_Z, .n = *n, .nrhs = *nrhs,
            .A = A, .lda = *lda, .ipiv = ipiv, .B = B, .ldb = *ldb, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zgesv_, n, nrhs, A, lda, ipiv, B, ldb, info);
}

void sgesvd_(const char *jobu, const char *jobvt, const int *m, const int *n, void *A, const int *lda, void *s,
        void *U, const int *ldu, void *Vt, const int *ldvt, void *work, const int *lwork, void *info,
        size_t jobu_length, size_t jobvt_length)
{
    const lapack_job job = {__func__, "jobu jobvt m n A lda s U ldu Vt ldvt work lwork info", AS_GESVD, TYPE_S,
            .jobu = *jobu, .jobvt = *jobvt, .m = *m, .n = *n, .A = A, .lda = *lda, .s = s, .U = U, .ldu = *ldu,
            .Vt = Vt, .ldvt = *ldvt, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(sgesvd_, jobu, jobvt, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, info, jobu_length,
                jobvt_length);
}

void dgesvd_(const char *jobu, const char *jobvt, const int *m, const int *n, void *A, const int *lda, void *s,
        void *U, const int *ldu, void *Vt, const int *ldvt, void *work, const int *lwork, void *info,
        size_t jobu_length, size_t jobvt_length)
{
    const lapack_job job = {__func__, "jobu jobvt m n A lda s U ldu Vt ldvt work lwork info", AS_GESVD, TYPE_D,
            .jobu = *jobu, .jobvt = *jobvt, .m = *m, .n = *n, .A = A, .lda = *lda, .s = s, .U = U, .ldu = *ldu,
            .Vt = Vt, .ldvt = *ldvt, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dgesvd_, jobu, jobvt, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, info, jobu_length,
                jobvt_length);
}

void cgesvd_(const char *jobu, const char *jobvt, const int *m, const int *n, void *A, const int *lda, void *s,
        void *U, const int *ldu, void *Vt, const int *ldvt, void *work, const int *lwork, void *rwork, void *info,
        size_t jobu_length, size_t jobvt_length)
{
    const lapack_job job = {__func__, "jobu jobvt m n A lda s U ldu Vt ldvt work lwork rwork info", AS_GESVD,
            TYPE_C, .jobu = *jobu, .jobvt = *jobvt, .m = *m, .n = *n, .A = A, .lda = *lda, .s = s, .U = U,
            .ldu = *ldu, .Vt = Vt, .ldvt = *ldvt, .work = work, .lwork = *lwork, .rwork = rwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cgesvd_, jobu, jobvt, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, rwork, info, jobu_length,
                jobvt_length);
}

void zgesvd_(const char *jobu, const char *jobvt, const int *m, const int *n, void *A, const int *lda, void *s,
        void *U, const int *ldu, void *Vt, const int *ldvt, void *work, const int *lwork, void *rwork, void *info,
        size_t jobu_length, size_t jobvt_length)
{
    const lapack_job job = {__func__, "jobu jobvt m n A lda s U ldu Vt ldvt work lwork rwork info", AS_GESVD,
            TYPE_Z, .jobu = *jobu, .jobvt = *jobvt, .m = *m, .n = *n, .A = A, .lda = *lda, .s = s, .U = U,
            .ldu = *ldu, .Vt = Vt, .ldvt = *ldvt, .work = work, .lwork = *lwork, .rwork = rwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zgesvd_, jobu, jobvt, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, rwork, info, jobu_length,
                jobvt_length);
}

void sgetrf_(const int *m, const int *n, void *A, const int *lda, void *ipiv, void *info)
{
    const lapack_job job = {__func__, "m n A lda ipiv info", AS_GETRF, TYPE_S, .m = *m, .n = *n, .A = A,
            .lda = *lda, .ipiv = ipiv, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(sgetrf_, m, n, A, lda, ipiv, info);
}

void dgetrf_(const int *m, const int *n, void *A, const int *lda, void *ipiv, void *info)
{
    const lapack_job job = {__func__, "m n A lda ipiv info", AS_GETRF, TYPE_D, .m = *m, .n = *n, .A = A,
            .lda = *lda, .ipiv = ipiv, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dgetrf_, m, n, A, lda, ipiv, info);
}

void cgetrf_(const int *m, const int *n, void *A, const int *lda, void *ipiv, void *info)
{
    const lapack_job job = {__func__, "m n A lda ipiv info", AS_GETRF, TYPE_C, .m = *m, .n = *n, .A = A,
            .lda = *lda, .ipiv = ipiv, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cgetrf_, m, n, A, lda, ipiv, info);
}

void zgetrf_(const int *m, const int *n, void *A, const int *lda, void *ipiv, void *info)
{
    const lapack_job job = {__func__, "m n A lda ipiv info", AS_GETRF, TYPE_Z, .m = *m, .n = *n, .A = A,
            .lda = *lda, .ipiv = ipiv, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zgetrf_, m, n, A, lda, ipiv, info);
}

void sgetri_(const int *n, void *A, const int *lda, void *ipiv, void *work, const int *lwork, void *info)
{
    const lapack_job job = {__func__, "n A lda ipiv work lwork info", AS_GETRI, TYPE_S, .n = *n, .A = A,
            .lda = *lda, .ipiv = ipiv, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(sgetri_, n, A, lda, ipiv, work, lwork, info);
}

void dgetri_(const int *n, void *A, const int *lda, void *ipiv, void *work, const int *lwork, void *info)
{
    const lapack_job job = {__func__, "n A lda ipiv work lwork info", AS_GETRI, TYPE_D, .n = *n, .A = A,
            .lda = *lda, .ipiv = ipiv, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dgetri_, n, A, lda, ipiv, work, lwork, info);
}

void cgetri_(const int *n, void *A, const int *lda, void *ipiv, void *work, const int *lwork, void *info)
{
    const lapack_job job = {__func__, "n A lda ipiv work lwork info", AS_GETRI, TYPE_C, .n = *n, .A = A,
            .lda = *lda, .ipiv = ipiv, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cgetri_, n, A, lda, ipiv, work, lwork, info);
}

void zgetri_(const int *n, void *A, const int *lda, void *ipiv, void *work, const int *lwork, void *info)
{
    const lapack_job job = {__func__, "n A lda ipiv work lwork info", AS_GETRI, TYPE_Z, .n = *n, .A = A,
            .lda = *lda, .ipiv = ipiv, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zgetri_, n, A, lda, ipiv, work, lwork, info);
}

void sgetrs_(const char *trans, const int *n, const int *nrhs, void *A, const int *lda, void *ipiv, void *B,
        const int *ldb, void *info, size_t trans_length)
{
    const lapack_job job = {__func__, "trans n nrhs A lda ipiv B ldb info", AS_GETRS, TYPE_S, .trans = *trans,
            .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .ipiv = ipiv, .B = B, .ldb = *ldb, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(sgetrs_, trans, n, nrhs, A, lda, ipiv, B, ldb, info, trans_length);
}

void dgetrs_(const char *trans, const int *n, const int *nrhs, void *A, const int *lda, void *ipiv, void *B,
        const int *ldb, void *info, size_t trans_length)
{
    const lapack_job job = {__func__, "trans n nrhs A lda ipiv B ldb info", AS_GETRS, TYPE_D, .trans = *trans,
            .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .ipiv = ipiv, .B = B, .ldb = *ldb, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dgetrs_, trans, n, nrhs, A, lda, ipiv, B, ldb, info, trans_length);
}

void cgetrs_(const char *trans, const int *n, const int *nrhs, void *A, const int *lda, void *ipiv, void *B,
        const int *ldb, void *info, size_t trans_length)
{
    const lapack_job job = {__func__, "trans n nrhs A lda ipiv B ldb info", AS_GETRS, TYPE_C, .trans = *trans,
            .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .ipiv = ipiv, .B = B, .ldb = *ldb, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cgetrs_, trans, n, nrhs, A, lda, ipiv, B, ldb, info, trans_length);
}

void zgetrs_(const char *trans, const int *n, const int *nrhs, void *A, const int *lda, void *ipiv, void *B,
        const int *ldb, void *info, size_t trans_length)
{
    const lapack_job job = {__func__, "trans n nrhs A lda ipiv B ldb info", AS_GETRS, TYPE_Z, .trans = *trans,
            .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .ipiv = ipiv, .B = B, .ldb = *ldb, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zgetrs_, trans, n, nrhs, A, lda, ipiv, B, ldb, info, trans_length);
}

void ssyev_(const char *jobz, const char *uplo, const int *n, void *A, const int *lda, void *w, void *work,
        const int *lwork, void *info, size_t jobz_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "jobz uplo n A lda w work lwork info", AS_HEEV, TYPE_S, .jobz = *jobz,
            .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .w = w, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ssyev_, jobz, uplo, n, A, lda, w, work, lwork, info, jobz_length, uplo_length);
}

void dsyev_(const char *jobz, const char *uplo, const int *n, void *A, const int *lda, void *w, void *work,
        const int *lwork, void *info, size_t jobz_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "jobz uplo n A lda w work lwork info", AS_HEEV, TYPE_D, .jobz = *jobz,
            .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .w = w, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dsyev_, jobz, uplo, n, A, lda, w, work, lwork, info, jobz_length, uplo_length);
}

void cheev_(const char *jobz, const char *uplo, const int *n, void *A, const int *lda, void *w, void *work,
        const int *lwork, void *rwork, void *info, size_t jobz_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "jobz uplo n A lda w work lwork rwork info", AS_HEEV, TYPE_C, .jobz = *jobz,
            .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .w = w, .work = work, .lwork = *lwork, .rwork = rwork,
            .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cheev_, jobz, uplo, n, A, lda, w, work, lwork, rwork, info, jobz_length, uplo_length);
}

void zheev_(const char *jobz, const char *uplo, const int *n, void *A, const int *lda, void *w, void *work,
        const int *lwork, void *rwork, void *info, size_t jobz_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "jobz uplo n A lda w work lwork rwork info", AS_HEEV, TYPE_Z, .jobz = *jobz,
            .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .w = w, .work = work, .lwork = *lwork, .rwork = rwork,
            .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zheev_, jobz, uplo, n, A, lda, w, work, lwork, rwork, info, jobz_length, uplo_length);
}

void ssyevd_(const char *jobz, const char *uplo, const int *n, void *A, const int *lda, void *w, void *work,
        const int *lwork, void *iwork, const int *liwork, void *info, size_t jobz_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "jobz uplo n A lda w work lwork iwork liwork info", AS_HEEVD, TYPE_S,
            .jobz = *jobz, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .w = w, .work = work, .lwork = *lwork,
            .iwork = iwork, .liwork = *liwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ssyevd_, jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info, jobz_length, uplo_length);
}

void dsyevd_(const char *jobz, const char *uplo, const int *n, void *A, const int *lda, void *w, void *work,
        const int *lwork, void *iwork, const int *liwork, void *info, size_t jobz_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "jobz uplo n A lda w work lwork iwork liwork info", AS_HEEVD, TYPE_D,
            .jobz = *jobz, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .w = w, .work = work, .lwork = *lwork,
            .iwork = iwork, .liwork = *liwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dsyevd_, jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info, jobz_length, uplo_length);
}

void cheevd_(const char *jobz, const char *uplo, const int *n, void *A, const int *lda, void *w, void *work,
        const int *lwork, void *rwork, const int *lrwork, void *iwork, const int *liwork, void *info,
        size_t jobz_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "jobz uplo n A lda w work lwork rwork lrwork iwork liwork info", AS_HEEVD,
            TYPE_C, .jobz = *jobz, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .w = w, .work = work,
            .lwork = *lwork, .rwork = rwork, .lrwork = *lrwork, .iwork = iwork, .liwork = *liwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cheevd_, jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info, jobz_length,
                uplo_length);
}

void zheevd_(const char *jobz, const char *uplo, const int *n, void *A, const int *lda, void *w, void *work,
        const int *lwork, void *rwork, const int *lrwork, void *iwork, const int *liwork, void *info,
        size_t jobz_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "jobz uplo n A lda w work lwork rwork lrwork iwork liwork info", AS_HEEVD,
            TYPE_Z, .jobz = *jobz, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .w = w, .work = work,
            .lwork = *lwork, .rwork = rwork, .lrwork = *lrwork, .iwork = iwork, .liwork = *liwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zheevd_, jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info, jobz_length,
                uplo_length);
}

void ssyevr_(const char *jobz, const char *range, const char *uplo, const int *n, void *A, const int *lda, void *vl,
        void *vu, const int *il, const int *iu, void *abstol, void *found, void *w, void *Z, const int *ldz,
        void *isuppz, void *work, const int *lwork, void *iwork, const int *liwork, void *info, size_t jobz_length,
        size_t range_length, size_t uplo_length)
{
    const lapack_job job = {__func__,
            "jobz range uplo n A lda vl vu il iu abstol found w Z ldz isuppz work lwork iwork liwork info",
            AS_HEEVR, TYPE_S, .jobz = *jobz, .range = *range, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .vl = vl,
            .vu = vu, .il = *il, .iu = *iu, .abstol = abstol, .found = found, .w = w, .Z = Z, .ldz = *ldz,
            .isuppz = isuppz, .work = work, .lwork = *lwork, .iwork = iwork, .liwork = *liwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ssyevr_, jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, isuppz, work,
                lwork, iwork, liwork, info, jobz_length, range_length, uplo_length);
}

void dsyevr_(const char *jobz, const char *range, const char *uplo, const int *n, void *A, const int *lda, void *vl,
        void *vu, const int *il, const int *iu, void *abstol, void *found, void *w, void *Z, const int *ldz,
        void *isuppz, void *work, const int *lwork, void *iwork, const int *liwork, void *info, size_t jobz_length,
        size_t range_length, size_t uplo_length)
{
    const lapack_job job = {__func__,
            "jobz range uplo n A lda vl vu il iu abstol found w Z ldz isuppz work lwork iwork liwork info",
            AS_HEEVR, TYPE_D, .jobz = *jobz, .range = *range, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .vl = vl,
            .vu = vu, .il = *il, .iu = *iu, .abstol = abstol, .found = found, .w = w, .Z = Z, .ldz = *ldz,
            .isuppz = isuppz, .work = work, .lwork = *lwork, .iwork = iwork, .liwork = *liwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dsyevr_, jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, isuppz, work,
                lwork, iwork, liwork, info, jobz_length, range_length, uplo_length);
}

void cheevr_(const char *jobz, const char *range, const char *uplo, const int *n, void *A, const int *lda, void *vl,
        void *vu, const int *il, const int *iu, void *abstol, void *found, void *w, void *Z, const int *ldz,
        void *isuppz, void *work, const int *lwork, void *rwork, const int *lrwork, void *iwork, const int *liwork,
        void *info, size_t jobz_length, size_t range_length, size_t uplo_length)
{
    const lapack_job job = {__func__,
            "jobz range uplo n A lda vl vu il iu abstol found w Z ldz isuppz work lwork rwork lrwork iwork liwork info",
            AS_HEEVR, TYPE_C, .jobz = *jobz, .range = *range, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .vl = vl,
            .vu = vu, .il = *il, .iu = *iu, .abstol = abstol, .found = found, .w = w, .Z = Z, .ldz = *ldz,
            .isuppz = isuppz, .work = work, .lwork = *lwork, .rwork = rwork, .lrwork = *lrwork, .iwork = iwork,
            .liwork = *liwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cheevr_, jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, isuppz, work,
                lwork, rwork, lrwork, iwork, liwork, info, jobz_length, range_length, uplo_length);
}

void zheevr_(const char *jobz, const char *range, const char *uplo, const int *n, void *A, const int *lda, void *vl,
        void *vu, const int *il, const int *iu, void *abstol, void *found, void *w, void *Z, const int *ldz,
        void *isuppz, void *work, const int *lwork, void *rwork, const int *lrwork, void *iwork, const int *liwork,
        void *info, size_t jobz_length, size_t range_length, size_t uplo_length)
{
    const lapack_job job = {__func__,
            "jobz range uplo n A lda vl vu il iu abstol found w Z ldz isuppz work lwork rwork lrwork iwork liwork info",
            AS_HEEVR, TYPE_Z, .jobz = *jobz, .range = *range, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .vl = vl,
            .vu = vu, .il = *il, .iu = *iu, .abstol = abstol, .found = found, .w = w, .Z = Z, .ldz = *ldz,
            .isuppz = isuppz, .work = work, .lwork = *lwork, .rwork = rwork, .lrwork = *lrwork, .iwork = iwork,
            .liwork = *liwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zheevr_, jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, isuppz, work,
                lwork, rwork, lrwork, iwork, liwork, info, jobz_length, range_length, uplo_length);
}

void ssyevx_(const char *jobz, const char *range, const char *uplo, const int *n, void *A, const int *lda, void *vl,
        void *vu, const int *il, const int *iu, void *abstol, void *found, void *w, void *Z, const int *ldz,
        void *work, const int *lwork, void *iwork, void *ifail, void *info, size_t jobz_length, size_t range_length,
        size_t uplo_length)
{
    const lapack_job job = {__func__,
            "jobz range uplo n A lda vl vu il iu abstol found w Z ldz work lwork iwork ifail info", AS_HEEVX,
            TYPE_S, .jobz = *jobz, .range = *range, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .vl = vl, .vu = vu,
            .il = *il, .iu = *iu, .abstol = abstol, .found = found, .w = w, .Z = Z, .ldz = *ldz, .work = work,
            .lwork = *lwork, .iwork = iwork, .ifail = ifail, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ssyevx_, jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork,
                iwork, ifail, info, jobz_length, range_length, uplo_length);
}

void dsyevx_(const char *jobz, const char *range, const char *uplo, const int *n, void *A, const int *lda, void *vl,
        void *vu, const int *il, const int *iu, void *abstol, void *found, void *w, void *Z, const int *ldz,
        void *work, const int *lwork, void *iwork, void *ifail, void *info, size_t jobz_length, size_t range_length,
        size_t uplo_length)
{
    const lapack_job job = {__func__,
            "jobz range uplo n A lda vl vu il iu abstol found w Z ldz work lwork iwork ifail info", AS_HEEVX,
            TYPE_D, .jobz = *jobz, .range = *range, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .vl = vl, .vu = vu,
            .il = *il, .iu = *iu, .abstol = abstol, .found = found, .w = w, .Z = Z, .ldz = *ldz, .work = work,
            .lwork = *lwork, .iwork = iwork, .ifail = ifail, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dsyevx_, jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork,
                iwork, ifail, info, jobz_length, range_length, uplo_length);
}

void cheevx_(const char *jobz, const char *range, const char *uplo, const int *n, void *A, const int *lda, void *vl,
        void *vu, const int *il, const int *iu, void *abstol, void *found, void *w, void *Z, const int *ldz,
        void *work, const int *lwork, void *rwork, void *iwork, void *ifail, void *info, size_t jobz_length,
        size_t range_length, size_t uplo_length)
{
    const lapack_job job = {__func__,
            "jobz range uplo n A lda vl vu il iu abstol found w Z ldz work lwork rwork iwork ifail info", AS_HEEVX,
            TYPE_C, .jobz = *jobz, .range = *range, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .vl = vl, .vu = vu,
            .il = *il, .iu = *iu, .abstol = abstol, .found = found, .w = w, .Z = Z, .ldz = *ldz, .work = work,
            .lwork = *lwork, .rwork = rwork, .iwork = iwork, .ifail = ifail, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cheevx_, jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork,
                rwork, iwork, ifail, info, jobz_length, range_length, uplo_length);
}

void zheevx_(const char *jobz, const char *range, const char *uplo, const int *n, void *A, const int *lda, void *vl,
        void *vu, const int *il, const int *iu, void *abstol, void *found, void *w, void *Z, const int *ldz,
        void *work, const int *lwork, void *rwork, void *iwork, void *ifail, void *info, size_t jobz_length,
        size_t range_length, size_t uplo_length)
{
    const lapack_job job = {__func__,
            "jobz range uplo n A lda vl vu il iu abstol found w Z ldz work lwork rwork iwork ifail info", AS_HEEVX,
            TYPE_Z, .jobz = *jobz, .range = *range, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .vl = vl, .vu = vu,
            .il = *il, .iu = *iu, .abstol = abstol, .found = found, .w = w, .Z = Z, .ldz = *ldz, .work = work,
            .lwork = *lwork, .rwork = rwork, .iwork = iwork, .ifail = ifail, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zheevx_, jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork,
                rwork, iwork, ifail, info, jobz_length, range_length, uplo_length);
}

void ssygv_(const int *itype, const char *jobz, const char *uplo, const int *n, void *A, const int *lda, void *B,
        const int *ldb, void *w, void *work, const int *lwork, void *info, size_t jobz_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "itype jobz uplo n A lda B ldb w work lwork info", AS_HEGV, TYPE_S,
            .itype = *itype, .jobz = *jobz, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .B = B, .ldb = *ldb,
            .w = w, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ssygv_, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, info, jobz_length, uplo_length);
}

void dsygv_(const int *itype, const char *jobz, const char *uplo, const int *n, void *A, const int *lda, void *B,
        const int *ldb, void *w, void *work, const int *lwork, void *info, size_t jobz_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "itype jobz uplo n A lda B ldb w work lwork info", AS_HEGV, TYPE_D,
            .itype = *itype, .jobz = *jobz, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .B = B, .ldb = *ldb,
            .w = w, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dsygv_, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, info, jobz_length, uplo_length);
}

void chegv_(const int *itype, const char *jobz, const char *uplo, const int *n, void *A, const int *lda, void *B,
        const int *ldb, void *w, void *work, const int *lwork, void *rwork, void *info, size_t jobz_length,
        size_t uplo_length)
{
    const lapack_job job = {__func__, "itype jobz uplo n A lda B ldb w work lwork rwork info", AS_HEGV, TYPE_C,
            .itype = *itype, .jobz = *jobz, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .B = B, .ldb = *ldb,
            .w = w, .work = work, .lwork = *lwork, .rwork = rwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(chegv_, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, info, jobz_length,
                uplo_length);
}

void zhegv_(const int *itype, const char *jobz, const char *uplo, const int *n, void *A, const int *lda, void *B,
        const int *ldb, void *w, void *work, const int *lwork, void *rwork, void *info, size_t jobz_length,
        size_t uplo_length)
{
    const lapack_job job = {__func__, "itype jobz uplo n A lda B ldb w work lwork rwork info", AS_HEGV, TYPE_Z,
            .itype = *itype, .jobz = *jobz, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .B = B, .ldb = *ldb,
            .w = w, .work = work, .lwork = *lwork, .rwork = rwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zhegv_, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, info, jobz_length,
                uplo_length);
}

void ssygvd_(const int *itype, const char *jobz, const char *uplo, const int *n, void *A, const int *lda, void *B,
        const int *ldb, void *w, void *work, const int *lwork, void *iwork, const int *liwork, void *info,
        size_t jobz_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "itype jobz uplo n A lda B ldb w work lwork iwork liwork info", AS_HEGVD,
            TYPE_S, .itype = *itype, .jobz = *jobz, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .B = B,
            .ldb = *ldb, .w = w, .work = work, .lwork = *lwork, .iwork = iwork, .liwork = *liwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ssygvd_, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info, jobz_length,
                uplo_length);
}

void dsygvd_(const int *itype, const char *jobz, const char *uplo, const int *n, void *A, const int *lda, void *B,
        const int *ldb, void *w, void *work, const int *lwork, void *iwork, const int *liwork, void *info,
        size_t jobz_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "itype jobz uplo n A lda B ldb w work lwork iwork liwork info", AS_HEGVD,
            TYPE_D, .itype = *itype, .jobz = *jobz, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .B = B,
            .ldb = *ldb, .w = w, .work = work, .lwork = *lwork, .iwork = iwork, .liwork = *liwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dsygvd_, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info, jobz_length,
                uplo_length);
}

void chegvd_(const int *itype, const char *jobz, const char *uplo, const int *n, void *A, const int *lda, void *B,
        const int *ldb, void *w, void *work, const int *lwork, void *rwork, const int *lrwork, void *iwork,
        const int *liwork, void *info, size_t jobz_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "itype jobz uplo n A lda B ldb w work lwork rwork lrwork iwork liwork info",
            AS_HEGVD, TYPE_C, .itype = *itype, .jobz = *jobz, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .B = B,
            .ldb = *ldb, .w = w, .work = work, .lwork = *lwork, .rwork = rwork, .lrwork = *lrwork, .iwork = iwork,
            .liwork = *liwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(chegvd_, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork, info,
                jobz_length, uplo_length);
}

void zhegvd_(const int *itype, const char *jobz, const char *uplo, const int *n, void *A, const int *lda, void *B,
        const int *ldb, void *w, void *work, const int *lwork, void *rwork, const int *lrwork, void *iwork,
        const int *liwork, void *info, size_t jobz_length, size_t uplo_length)
{
    const lapack_job job = {__func__, "itype jobz uplo n A lda B ldb w work lwork rwork lrwork iwork liwork info",
            AS_HEGVD, TYPE_Z, .itype = *itype, .jobz = *jobz, .uplo = *uplo, .n = *n, .A = A, .lda = *lda, .B = B,
            .ldb = *ldb, .w = w, .work = work, .lwork = *lwork, .rwork = rwork, .lrwork = *lrwork, .iwork = iwork,
            .liwork = *liwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zhegvd_, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork, info,
                jobz_length, uplo_length);
}

void ssygvx_(const int *itype, const char *jobz, const char *range, const char *uplo, const int *n, void *A,
        const int *lda, void *B, const int *ldb, void *vl, void *vu, const int *il, const int *iu, void *abstol,
        void *found, void *w, void *Z, const int *ldz, void *work, const int *lwork, void *iwork, void *ifail,
        void *info, size_t jobz_length, size_t range_length, size_t uplo_length)
{
    const lapack_job job = {__func__,
            "itype jobz range uplo n A lda B ldb vl vu il iu abstol found w Z ldz work lwork iwork ifail info",
            AS_HEGVX, TYPE_S, .itype = *itype, .jobz = *jobz, .range = *range, .uplo = *uplo, .n = *n, .A = A,
            .lda = *lda, .B = B, .ldb = *ldb, .vl = vl, .vu = vu, .il = *il, .iu = *iu, .abstol = abstol,
            .found = found, .w = w, .Z = Z, .ldz = *ldz, .work = work, .lwork = *lwork, .iwork = iwork,
            .ifail = ifail, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ssygvx_, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, found, w, Z, ldz,
                work, lwork, iwork, ifail, info, jobz_length, range_length, uplo_length);
}

void dsygvx_(const int *itype, const char *jobz, const char *range, const char *uplo, const int *n, void *A,
        const int *lda, void *B, const int *ldb, void *vl, void *vu, const int *il, const int *iu, void *abstol,
        void *found, void *w, void *Z, const int *ldz, void *work, const int *lwork, void *iwork, void *ifail,
        void *info, size_t jobz_length, size_t range_length, size_t uplo_length)
{
    const lapack_job job = {__func__,
            "itype jobz range uplo n A lda B ldb vl vu il iu abstol found w Z ldz work lwork iwork ifail info",
            AS_HEGVX, TYPE_D, .itype = *itype, .jobz = *jobz, .range = *range, .uplo = *uplo, .n = *n, .A = A,
            .lda = *lda, .B = B, .ldb = *ldb, .vl = vl, .vu = vu, .il = *il, .iu = *iu, .abstol = abstol,
            .found = found, .w = w, .Z = Z, .ldz = *ldz, .work = work, .lwork = *lwork, .iwork = iwork,
            .ifail = ifail, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dsygvx_, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, found, w, Z, ldz,
                work, lwork, iwork, ifail, info, jobz_length, range_length, uplo_length);
}

void chegvx_(const int *itype, const char *jobz, const char *range, const char *uplo, const int *n, void *A,
        const int *lda, void *B, const int *ldb, void *vl, void *vu, const int *il, const int *iu, void *abstol,
        void *found, void *w, void *Z, const int *ldz, void *work, const int *lwork, void *rwork, void *iwork,
        void *ifail, void *info, size_t jobz_length, size_t range_length, size_t uplo_length)
{
    const lapack_job job = {__func__,
            "itype jobz range uplo n A lda B ldb vl vu il iu abstol found w Z ldz work lwork rwork iwork ifail info",
            AS_HEGVX, TYPE_C, .itype = *itype, .jobz = *jobz, .range = *range, .uplo = *uplo, .n = *n, .A = A,
            .lda = *lda, .B = B, .ldb = *ldb, .vl = vl, .vu = vu, .il = *il, .iu = *iu, .abstol = abstol,
            .found = found, .w = w, .Z = Z, .ldz = *ldz, .work = work, .lwork = *lwork, .rwork = rwork,
            .iwork = iwork, .ifail = ifail, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(chegvx_, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, found, w, Z, ldz,
                work, lwork, rwork, iwork, ifail, info, jobz_length, range_length, uplo_length);
}

void zhegvx_(const int *itype, const char *jobz, const char *range, const char *uplo, const int *n, void *A,
        const int *lda, void *B, const int *ldb, void *vl, void *vu, const int *il, const int *iu, void *abstol,
        void *found, void *w, void *Z, const int *ldz, void *work, const int *lwork, void *rwork, void *iwork,
        void *ifail, void *info, size_t jobz_length, size_t range_length, size_t uplo_length)
{
    const lapack_job job = {__func__,
            "itype jobz range uplo n A lda B ldb vl vu il iu abstol found w Z ldz work lwork rwork iwork ifail info",
            AS_HEGVX, TYPE_Z, .itype = *itype, .jobz = *jobz, .range = *range, .uplo = *uplo, .n = *n, .A = A,
            .lda = *lda, .B = B, .ldb = *ldb, .vl = vl, .vu = vu, .il = *il, .iu = *iu, .abstol = abstol,
            .found = found, .w = w, .Z = Z, .ldz = *ldz, .work = work, .lwork = *lwork, .rwork = rwork,
            .iwork = iwork, .ifail = ifail, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zhegvx_, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, found, w, Z, ldz,
                work, lwork, rwork, iwork, ifail, info, jobz_length, range_length, uplo_length);
}

void ssysv_(const char *uplo, const int *n, const int *nrhs, void *A, const int *lda, void *ipiv, void *B,
        const int *ldb, void *work, const int *lwork, void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n nrhs A lda ipiv B ldb work lwork info", AS_HESV, TYPE_S,
            .uplo = *uplo, .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .ipiv = ipiv, .B = B, .ldb = *ldb,
            .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ssysv_, uplo, n, nrhs, A, lda, ipiv, B, ldb, work, lwork, info, uplo_length);
}

void dsysv_(const char *uplo, const int *n, const int *nrhs, void *A, const int *lda, void *ipiv, void *B,
        const int *ldb, void *work, const int *lwork, void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n nrhs A lda ipiv B ldb work lwork info", AS_HESV, TYPE_D,
            .uplo = *uplo, .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .ipiv = ipiv, .B = B, .ldb = *ldb,
            .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dsysv_, uplo, n, nrhs, A, lda, ipiv, B, ldb, work, lwork, info, uplo_length);
}

void chesv_(const char *uplo, const int *n, const int *nrhs, void *A, const int *lda, void *ipiv, void *B,
        const int *ldb, void *work, const int *lwork, void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n nrhs A lda ipiv B ldb work lwork info", AS_HESV, TYPE_C,
            .uplo = *uplo, .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .ipiv = ipiv, .B = B, .ldb = *ldb,
            .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(chesv_, uplo, n, nrhs, A, lda, ipiv, B, ldb, work, lwork, info, uplo_length);
}

void zhesv_(const char *uplo, const int *n, const int *nrhs, void *A, const int *lda, void *ipiv, void *B,
        const int *ldb, void *work, const int *lwork, void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n nrhs A lda ipiv B ldb work lwork info", AS_HESV, TYPE_Z,
            .uplo = *uplo, .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .ipiv = ipiv, .B = B, .ldb = *ldb,
            .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zhesv_, uplo, n, nrhs, A, lda, ipiv, B, ldb, work, lwork, info, uplo_length);
}

void ssytrf_(const char *uplo, const int *n, void *A, const int *lda, void *ipiv, void *work, const int *lwork,
        void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n A lda ipiv work lwork info", AS_HETRF, TYPE_S, .uplo = *uplo, .n = *n,
            .A = A, .lda = *lda, .ipiv = ipiv, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ssytrf_, uplo, n, A, lda, ipiv, work, lwork, info, uplo_length);
}

void dsytrf_(const char *uplo, const int *n, void *A, const int *lda, void *ipiv, void *work, const int *lwork,
        void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n A lda ipiv work lwork info", AS_HETRF, TYPE_D, .uplo = *uplo, .n = *n,
            .A = A, .lda = *lda, .ipiv = ipiv, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dsytrf_, uplo, n, A, lda, ipiv, work, lwork, info, uplo_length);
}

void chetrf_(const char *uplo, const int *n, void *A, const int *lda, void *ipiv, void *work, const int *lwork,
        void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n A lda ipiv work lwork info", AS_HETRF, TYPE_C, .uplo = *uplo, .n = *n,
            .A = A, .lda = *lda, .ipiv = ipiv, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(chetrf_, uplo, n, A, lda, ipiv, work, lwork, info, uplo_length);
}

void zhetrf_(const char *uplo, const int *n, void *A, const int *lda, void *ipiv, void *work, const int *lwork,
        void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n A lda ipiv work lwork info", AS_HETRF, TYPE_Z, .uplo = *uplo, .n = *n,
            .A = A, .lda = *lda, .ipiv = ipiv, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zhetrf_, uplo, n, A, lda, ipiv, work, lwork, info, uplo_length);
}

void sposv_(const char *uplo, const int *n, const int *nrhs, void *A, const int *lda, void *B, const int *ldb,
        void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n nrhs A lda B ldb info", AS_POSV, TYPE_S, .uplo = *uplo, .n = *n,
            .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(sposv_, uplo, n, nrhs, A, lda, B, ldb, info, uplo_length);
}

void dposv_(const char *uplo, const int *n, const int *nrhs, void *A, const int *lda, void *B, const int *ldb,
        void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n nrhs A lda B ldb info", AS_POSV, TYPE_D, .uplo = *uplo, .n = *n,
            .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dposv_, uplo, n, nrhs, A, lda, B, ldb, info, uplo_length);
}

void cposv_(const char *uplo, const int *n, const int *nrhs, void *A, const int *lda, void *B, const int *ldb,
        void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n nrhs A lda B ldb info", AS_POSV, TYPE_C, .uplo = *uplo, .n = *n,
            .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cposv_, uplo, n, nrhs, A, lda, B, ldb, info, uplo_length);
}

void zposv_(const char *uplo, const int *n, const int *nrhs, void *A, const int *lda, void *B, const int *ldb,
        void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n nrhs A lda B ldb info", AS_POSV, TYPE_Z, .uplo = *uplo, .n = *n,
            .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zposv_, uplo, n, nrhs, A, lda, B, ldb, info, uplo_length);
}

void spotrf_(const char *uplo, const int *n, void *A, const int *lda, void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n A lda info", AS_POTRF, TYPE_S, .uplo = *uplo, .n = *n, .A = A,
            .lda = *lda, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(spotrf_, uplo, n, A, lda, info, uplo_length);
}

void dpotrf_(const char *uplo, const int *n, void *A, const int *lda, void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n A lda info", AS_POTRF, TYPE_D, .uplo = *uplo, .n = *n, .A = A,
            .lda = *lda, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dpotrf_, uplo, n, A, lda, info, uplo_length);
}

void cpotrf_(const char *uplo, const int *n, void *A, const int *lda, void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n A lda info", AS_POTRF, TYPE_C, .uplo = *uplo, .n = *n, .A = A,
            .lda = *lda, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cpotrf_, uplo, n, A, lda, info, uplo_length);
}

void zpotrf_(const char *uplo, const int *n, void *A, const int *lda, void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n A lda info", AS_POTRF, TYPE_Z, .uplo = *uplo, .n = *n, .A = A,
            .lda = *lda, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zpotrf_, uplo, n, A, lda, info, uplo_length);
}

void spotri_(const char *uplo, const int *n, void *A, const int *lda, void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n A lda info", AS_POTRI, TYPE_S, .uplo = *uplo, .n = *n, .A = A,
            .lda = *lda, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(spotri_, uplo, n, A, lda, info, uplo_length);
}

void dpotri_(const char *uplo, const int *n, void *A, const int *lda, void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n A lda info", AS_POTRI, TYPE_D, .uplo = *uplo, .n = *n, .A = A,
            .lda = *lda, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dpotri_, uplo, n, A, lda, info, uplo_length);
}

void cpotri_(const char *uplo, const int *n, void *A, const int *lda, void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n A lda info", AS_POTRI, TYPE_C, .uplo = *uplo, .n = *n, .A = A,
            .lda = *lda, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cpotri_, uplo, n, A, lda, info, uplo_length);
}

void zpotri_(const char *uplo, const int *n, void *A, const int *lda, void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n A lda info", AS_POTRI, TYPE_Z, .uplo = *uplo, .n = *n, .A = A,
            .lda = *lda, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zpotri_, uplo, n, A, lda, info, uplo_length);
}

void spotrs_(const char *uplo, const int *n, const int *nrhs, void *A, const int *lda, void *B, const int *ldb,
        void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n nrhs A lda B ldb info", AS_POTRS, TYPE_S, .uplo = *uplo, .n = *n,
            .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(spotrs_, uplo, n, nrhs, A, lda, B, ldb, info, uplo_length);
}

void dpotrs_(const char *uplo, const int *n, const int *nrhs, void *A, const int *lda, void *B, const int *ldb,
        void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n nrhs A lda B ldb info", AS_POTRS, TYPE_D, .uplo = *uplo, .n = *n,
            .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dpotrs_, uplo, n, nrhs, A, lda, B, ldb, info, uplo_length);
}

void cpotrs_(const char *uplo, const int *n, const int *nrhs, void *A, const int *lda, void *B, const int *ldb,
        void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n nrhs A lda B ldb info", AS_POTRS, TYPE_C, .uplo = *uplo, .n = *n,
            .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cpotrs_, uplo, n, nrhs, A, lda, B, ldb, info, uplo_length);
}

void zpotrs_(const char *uplo, const int *n, const int *nrhs, void *A, const int *lda, void *B, const int *ldb,
        void *info, size_t uplo_length)
{
    const lapack_job job = {__func__, "uplo n nrhs A lda B ldb info", AS_POTRS, TYPE_Z, .uplo = *uplo, .n = *n,
            .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zpotrs_, uplo, n, nrhs, A, lda, B, ldb, info, uplo_length);
}

void strtri_(const char *uplo, const char *diag, const int *n, void *A, const int *lda, void *info,
        size_t uplo_length, size_t diag_length)
{
    const lapack_job job = {__func__, "uplo diag n A lda info", AS_TRTRI, TYPE_S, .uplo = *uplo, .diag = *diag,
            .n = *n, .A = A, .lda = *lda, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(strtri_, uplo, diag, n, A, lda, info, uplo_length, diag_length);
}

void dtrtri_(const char *uplo, const char *diag, const int *n, void *A, const int *lda, void *info,
        size_t uplo_length, size_t diag_length)
{
    const lapack_job job = {__func__, "uplo diag n A lda info", AS_TRTRI, TYPE_D, .uplo = *uplo, .diag = *diag,
            .n = *n, .A = A, .lda = *lda, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dtrtri_, uplo, diag, n, A, lda, info, uplo_length, diag_length);
}

void ctrtri_(const char *uplo, const char *diag, const int *n, void *A, const int *lda, void *info,
        size_t uplo_length, size_t diag_length)
{
    const lapack_job job = {__func__, "uplo diag n A lda info", AS_TRTRI, TYPE_C, .uplo = *uplo, .diag = *diag,
            .n = *n, .A = A, .lda = *lda, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ctrtri_, uplo, diag, n, A, lda, info, uplo_length, diag_length);
}

void ztrtri_(const char *uplo, const char *diag, const int *n, void *A, const int *lda, void *info,
        size_t uplo_length, size_t diag_length)
{
    const lapack_job job = {__func__, "uplo diag n A lda info", AS_TRTRI, TYPE_Z, .uplo = *uplo, .diag = *diag,
            .n = *n, .A = A, .lda = *lda, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ztrtri_, uplo, diag, n, A, lda, info, uplo_length, diag_length);
}

void strtrs_(const char *uplo, const char *trans, const char *diag, const int *n, const int *nrhs, void *A,
        const int *lda, void *B, const int *ldb, void *info, size_t uplo_length, size_t trans_length,
        size_t diag_length)
{
    const lapack_job job = {__func__, "uplo trans diag n nrhs A lda B ldb info", AS_TRTRS, TYPE_S, .uplo = *uplo,
            .trans = *trans, .diag = *diag, .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb,
            .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(strtrs_, uplo, trans, diag, n, nrhs, A, lda, B, ldb, info, uplo_length, trans_length, diag_length);
}

void dtrtrs_(const char *uplo, const char *trans, const char *diag, const int *n, const int *nrhs, void *A,
        const int *lda, void *B, const int *ldb, void *info, size_t uplo_length, size_t trans_length,
        size_t diag_length)
{
    const lapack_job job = {__func__, "uplo trans diag n nrhs A lda B ldb info", AS_TRTRS, TYPE_D, .uplo = *uplo,
            .trans = *trans, .diag = *diag, .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb,
            .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dtrtrs_, uplo, trans, diag, n, nrhs, A, lda, B, ldb, info, uplo_length, trans_length, diag_length);
}

void ctrtrs_(const char *uplo, const char *trans, const char *diag, const int *n, const int *nrhs, void *A,
        const int *lda, void *B, const int *ldb, void *info, size_t uplo_length, size_t trans_length,
        size_t diag_length)
{
    const lapack_job job = {__func__, "uplo trans diag n nrhs A lda B ldb info", AS_TRTRS, TYPE_C, .uplo = *uplo,
            .trans = *trans, .diag = *diag, .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb,
            .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ctrtrs_, uplo, trans, diag, n, nrhs, A, lda, B, ldb, info, uplo_length, trans_length, diag_length);
}

void ztrtrs_(const char *uplo, const char *trans, const char *diag, const int *n, const int *nrhs, void *A,
        const int *lda, void *B, const int *ldb, void *info, size_t uplo_length, size_t trans_length,
        size_t diag_length)
{
    const lapack_job job = {__func__, "uplo trans diag n nrhs A lda B ldb info", AS_TRTRS, TYPE_Z, .uplo = *uplo,
            .trans = *trans, .diag = *diag, .n = *n, .nrhs = *nrhs, .A = A, .lda = *lda, .B = B, .ldb = *ldb,
            .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(ztrtrs_, uplo, trans, diag, n, nrhs, A, lda, B, ldb, info, uplo_length, trans_length, diag_length);
}

void sorgqr_(const int *m, const int *n, const int *k, void *A, const int *lda, void *tau, void *work,
        const int *lwork, void *info)
{
    const lapack_job job = {__func__, "m n k A lda tau work lwork info", AS_UNGQR, TYPE_S, .m = *m, .n = *n,
            .k = *k, .A = A, .lda = *lda, .tau = tau, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(sorgqr_, m, n, k, A, lda, tau, work, lwork, info);
}

void dorgqr_(const int *m, const int *n, const int *k, void *A, const int *lda, void *tau, void *work,
        const int *lwork, void *info)
{
    const lapack_job job = {__func__, "m n k A lda tau work lwork info", AS_UNGQR, TYPE_D, .m = *m, .n = *n,
            .k = *k, .A = A, .lda = *lda, .tau = tau, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dorgqr_, m, n, k, A, lda, tau, work, lwork, info);
}

void cungqr_(const int *m, const int *n, const int *k, void *A, const int *lda, void *tau, void *work,
        const int *lwork, void *info)
{
    const lapack_job job = {__func__, "m n k A lda tau work lwork info", AS_UNGQR, TYPE_C, .m = *m, .n = *n,
            .k = *k, .A = A, .lda = *lda, .tau = tau, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cungqr_, m, n, k, A, lda, tau, work, lwork, info);
}

void zungqr_(const int *m, const int *n, const int *k, void *A, const int *lda, void *tau, void *work,
        const int *lwork, void *info)
{
    const lapack_job job = {__func__, "m n k A lda tau work lwork info", AS_UNGQR, TYPE_Z, .m = *m, .n = *n,
            .k = *k, .A = A, .lda = *lda, .tau = tau, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zungqr_, m, n, k, A, lda, tau, work, lwork, info);
}

void sormqr_(const char *side, const char *trans, const int *m, const int *n, const int *k, void *A, const int *lda,
        void *tau, void *C, const int *ldc, void *work, const int *lwork, void *info, size_t side_length,
        size_t trans_length)
{
    const lapack_job job = {__func__, "side trans m n k A lda tau C ldc work lwork info", AS_UNMQR, TYPE_S,
            .side = *side, .trans = *trans, .m = *m, .n = *n, .k = *k, .A = A, .lda = *lda, .tau = tau, .C = C,
            .ldc = *ldc, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(sormqr_, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info, side_length, trans_length);
}

void dormqr_(const char *side, const char *trans, const int *m, const int *n, const int *k, void *A, const int *lda,
        void *tau, void *C, const int *ldc, void *work, const int *lwork, void *info, size_t side_length,
        size_t trans_length)
{
    const lapack_job job = {__func__, "side trans m n k A lda tau C ldc work lwork info", AS_UNMQR, TYPE_D,
            .side = *side, .trans = *trans, .m = *m, .n = *n, .k = *k, .A = A, .lda = *lda, .tau = tau, .C = C,
            .ldc = *ldc, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(dormqr_, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info, side_length, trans_length);
}

void cunmqr_(const char *side, const char *trans, const int *m, const int *n, const int *k, void *A, const int *lda,
        void *tau, void *C, const int *ldc, void *work, const int *lwork, void *info, size_t side_length,
        size_t trans_length)
{
    const lapack_job job = {__func__, "side trans m n k A lda tau C ldc work lwork info", AS_UNMQR, TYPE_C,
            .side = *side, .trans = *trans, .m = *m, .n = *n, .k = *k, .A = A, .lda = *lda, .tau = tau, .C = C,
            .ldc = *ldc, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(cunmqr_, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info, side_length, trans_length);
}

void zunmqr_(const char *side, const char *trans, const int *m, const int *n, const int *k, void *A, const int *lda,
        void *tau, void *C, const int *ldc, void *work, const int *lwork, void *info, size_t side_length,
        size_t trans_length)
{
    const lapack_job job = {__func__, "side trans m n k A lda tau C ldc work lwork info", AS_UNMQR, TYPE_Z,
            .side = *side, .trans = *trans, .m = *m, .n = *n, .k = *k, .A = A, .lda = *lda, .tau = tau, .C = C,
            .ldc = *ldc, .work = work, .lwork = *lwork, .info = info};
    if (!gabbro_run_for_lapack(&job))
        CALL_NEXT(zunmqr_, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info, side_length, trans_length);
}
