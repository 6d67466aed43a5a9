/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/lapack/spellings.h"

static const lapack_routine sgemm = {"transa transb m n k alpha A lda B ldb beta C ldc", AS_GEMM, TYPE_S,
        {PARAMETER(LETTER, transa), PARAMETER(LETTER, transb), PARAMETER(SIZE, m), PARAMETER(SIZE, n),
        PARAMETER(SIZE, k), PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C),
        PARAMETER(INTEGER, ldc)}};
FORTRAN_ENTRIES(sgemm,
    (void *transa, void *transb, void *m, void *n, void *k, void *alpha, void *A, void *lda, void *B, void *ldb,
            void *beta, void *C, void *ldc, size_t transa_length, size_t transb_length),
    (transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc),
    (transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, transa_length, transb_length))
CBLAS_ENTRIES(sgemm,
    (int layout, int transa, int transb, int64_t m, int64_t n, int64_t k, float alpha, void *A, int64_t lda, void *B,
            int64_t ldb, float beta, void *C, int64_t ldc),
    (&layout, &transa, &transb, &m, &n, &k, &alpha, A, &lda, B, &ldb, &beta, C, &ldc),
    (layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc))

static const lapack_routine dgemm = {"transa transb m n k alpha A lda B ldb beta C ldc", AS_GEMM, TYPE_D,
        {PARAMETER(LETTER, transa), PARAMETER(LETTER, transb), PARAMETER(SIZE, m), PARAMETER(SIZE, n),
        PARAMETER(SIZE, k), PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C),
        PARAMETER(INTEGER, ldc)}};
FORTRAN_ENTRIES(dgemm,
    (void *transa, void *transb, void *m, void *n, void *k, void *alpha, void *A, void *lda, void *B, void *ldb,
            void *beta, void *C, void *ldc, size_t transa_length, size_t transb_length),
    (transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc),
    (transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, transa_length, transb_length))
CBLAS_ENTRIES(dgemm,
    (int layout, int transa, int transb, int64_t m, int64_t n, int64_t k, double alpha, void *A, int64_t lda,
            void *B, int64_t ldb, double beta, void *C, int64_t ldc),
    (&layout, &transa, &transb, &m, &n, &k, &alpha, A, &lda, B, &ldb, &beta, C, &ldc),
    (layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc))

static const lapack_routine cgemm = {"transa transb m n k alpha A lda B ldb beta C ldc", AS_GEMM, TYPE_C,
        {PARAMETER(LETTER, transa), PARAMETER(LETTER, transb), PARAMETER(SIZE, m), PARAMETER(SIZE, n),
        PARAMETER(SIZE, k), PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C),
        PARAMETER(INTEGER, ldc)}};
FORTRAN_ENTRIES(cgemm,
    (void *transa, void *transb, void *m, void *n, void *k, void *alpha, void *A, void *lda, void *B, void *ldb,
            void *beta, void *C, void *ldc, size_t transa_length, size_t transb_length),
    (transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc),
    (transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, transa_length, transb_length))
CBLAS_ENTRIES(cgemm,
    (int layout, int transa, int transb, int64_t m, int64_t n, int64_t k, void *alpha, void *A, int64_t lda, void *B,
            int64_t ldb, void *beta, void *C, int64_t ldc),
    (&layout, &transa, &transb, &m, &n, &k, alpha, A, &lda, B, &ldb, beta, C, &ldc),
    (layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc))

static const lapack_routine zgemm = {"transa transb m n k alpha A lda B ldb beta C ldc", AS_GEMM, TYPE_Z,
        {PARAMETER(LETTER, transa), PARAMETER(LETTER, transb), PARAMETER(SIZE, m), PARAMETER(SIZE, n),
        PARAMETER(SIZE, k), PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C),
        PARAMETER(INTEGER, ldc)}};
FORTRAN_ENTRIES(zgemm,
    (void *transa, void *transb, void *m, void *n, void *k, void *alpha, void *A, void *lda, void *B, void *ldb,
            void *beta, void *C, void *ldc, size_t transa_length, size_t transb_length),
    (transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc),
    (transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, transa_length, transb_length))
CBLAS_ENTRIES(zgemm,
    (int layout, int transa, int transb, int64_t m, int64_t n, int64_t k, void *alpha, void *A, int64_t lda, void *B,
            int64_t ldb, void *beta, void *C, int64_t ldc),
    (&layout, &transa, &transb, &m, &n, &k, alpha, A, &lda, B, &ldb, beta, C, &ldc),
    (layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc))

static const lapack_routine ssymm = {"side uplo m n alpha A lda B ldb beta C ldc", AS_HEMM, TYPE_S,
        {PARAMETER(LETTER, side), PARAMETER(LETTER, uplo), PARAMETER(SIZE, m), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc)}};
FORTRAN_ENTRIES(ssymm,
    (void *side, void *uplo, void *m, void *n, void *alpha, void *A, void *lda, void *B, void *ldb, void *beta,
            void *C, void *ldc, size_t side_length, size_t uplo_length),
    (side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc),
    (side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, side_length, uplo_length))
CBLAS_ENTRIES(ssymm,
    (int layout, int side, int uplo, int64_t m, int64_t n, float alpha, void *A, int64_t lda, void *B, int64_t ldb,
            float beta, void *C, int64_t ldc),
    (&layout, &side, &uplo, &m, &n, &alpha, A, &lda, B, &ldb, &beta, C, &ldc),
    (layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc))

static const lapack_routine dsymm = {"side uplo m n alpha A lda B ldb beta C ldc", AS_HEMM, TYPE_D,
        {PARAMETER(LETTER, side), PARAMETER(LETTER, uplo), PARAMETER(SIZE, m), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc)}};
FORTRAN_ENTRIES(dsymm,
    (void *side, void *uplo, void *m, void *n, void *alpha, void *A, void *lda, void *B, void *ldb, void *beta,
            void *C, void *ldc, size_t side_length, size_t uplo_length),
    (side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc),
    (side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, side_length, uplo_length))
CBLAS_ENTRIES(dsymm,
    (int layout, int side, int uplo, int64_t m, int64_t n, double alpha, void *A, int64_t lda, void *B, int64_t ldb,
            double beta, void *C, int64_t ldc),
    (&layout, &side, &uplo, &m, &n, &alpha, A, &lda, B, &ldb, &beta, C, &ldc),
    (layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc))

static const lapack_routine chemm = {"side uplo m n alpha A lda B ldb beta C ldc", AS_HEMM, TYPE_C,
        {PARAMETER(LETTER, side), PARAMETER(LETTER, uplo), PARAMETER(SIZE, m), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc)}};
FORTRAN_ENTRIES(chemm,
    (void *side, void *uplo, void *m, void *n, void *alpha, void *A, void *lda, void *B, void *ldb, void *beta,
            void *C, void *ldc, size_t side_length, size_t uplo_length),
    (side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc),
    (side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, side_length, uplo_length))
CBLAS_ENTRIES(chemm,
    (int layout, int side, int uplo, int64_t m, int64_t n, void *alpha, void *A, int64_t lda, void *B, int64_t ldb,
            void *beta, void *C, int64_t ldc),
    (&layout, &side, &uplo, &m, &n, alpha, A, &lda, B, &ldb, beta, C, &ldc),
    (layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc))

static const lapack_routine zhemm = {"side uplo m n alpha A lda B ldb beta C ldc", AS_HEMM, TYPE_Z,
        {PARAMETER(LETTER, side), PARAMETER(LETTER, uplo), PARAMETER(SIZE, m), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc)}};
FORTRAN_ENTRIES(zhemm,
    (void *side, void *uplo, void *m, void *n, void *alpha, void *A, void *lda, void *B, void *ldb, void *beta,
            void *C, void *ldc, size_t side_length, size_t uplo_length),
    (side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc),
    (side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, side_length, uplo_length))
CBLAS_ENTRIES(zhemm,
    (int layout, int side, int uplo, int64_t m, int64_t n, void *alpha, void *A, int64_t lda, void *B, int64_t ldb,
            void *beta, void *C, int64_t ldc),
    (&layout, &side, &uplo, &m, &n, alpha, A, &lda, B, &ldb, beta, C, &ldc),
    (layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc))

static const lapack_routine ssyr2k = {"uplo trans n k alpha A lda B ldb beta C ldc", AS_HER2K, TYPE_S,
        {PARAMETER(LETTER, uplo), PARAMETER(LETTER, trans), PARAMETER(SIZE, n), PARAMETER(SIZE, k),
        PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc)}};
FORTRAN_ENTRIES(ssyr2k,
    (void *uplo, void *trans, void *n, void *k, void *alpha, void *A, void *lda, void *B, void *ldb, void *beta,
            void *C, void *ldc, size_t uplo_length, size_t trans_length),
    (uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc),
    (uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, uplo_length, trans_length))
CBLAS_ENTRIES(ssyr2k,
    (int layout, int uplo, int trans, int64_t n, int64_t k, float alpha, void *A, int64_t lda, void *B, int64_t ldb,
            float beta, void *C, int64_t ldc),
    (&layout, &uplo, &trans, &n, &k, &alpha, A, &lda, B, &ldb, &beta, C, &ldc),
    (layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc))

static const lapack_routine dsyr2k = {"uplo trans n k alpha A lda B ldb beta C ldc", AS_HER2K, TYPE_D,
        {PARAMETER(LETTER, uplo), PARAMETER(LETTER, trans), PARAMETER(SIZE, n), PARAMETER(SIZE, k),
        PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc)}};
FORTRAN_ENTRIES(dsyr2k,
    (void *uplo, void *trans, void *n, void *k, void *alpha, void *A, void *lda, void *B, void *ldb, void *beta,
            void *C, void *ldc, size_t uplo_length, size_t trans_length),
    (uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc),
    (uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, uplo_length, trans_length))
CBLAS_ENTRIES(dsyr2k,
    (int layout, int uplo, int trans, int64_t n, int64_t k, double alpha, void *A, int64_t lda, void *B, int64_t ldb,
            double beta, void *C, int64_t ldc),
    (&layout, &uplo, &trans, &n, &k, &alpha, A, &lda, B, &ldb, &beta, C, &ldc),
    (layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc))

static const lapack_routine cher2k = {"uplo trans n k alpha A lda B ldb beta C ldc", AS_HER2K, TYPE_C,
        {PARAMETER(LETTER, uplo), PARAMETER(LETTER, trans), PARAMETER(SIZE, n), PARAMETER(SIZE, k),
        PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc)}};
FORTRAN_ENTRIES(cher2k,
    (void *uplo, void *trans, void *n, void *k, void *alpha, void *A, void *lda, void *B, void *ldb, void *beta,
            void *C, void *ldc, size_t uplo_length, size_t trans_length),
    (uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc),
    (uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, uplo_length, trans_length))
CBLAS_ENTRIES(cher2k,
    (int layout, int uplo, int trans, int64_t n, int64_t k, void *alpha, void *A, int64_t lda, void *B, int64_t ldb,
            float beta, void *C, int64_t ldc),
    (&layout, &uplo, &trans, &n, &k, alpha, A, &lda, B, &ldb, &beta, C, &ldc),
    (layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc))

static const lapack_routine zher2k = {"uplo trans n k alpha A lda B ldb beta C ldc", AS_HER2K, TYPE_Z,
        {PARAMETER(LETTER, uplo), PARAMETER(LETTER, trans), PARAMETER(SIZE, n), PARAMETER(SIZE, k),
        PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc)}};
FORTRAN_ENTRIES(zher2k,
    (void *uplo, void *trans, void *n, void *k, void *alpha, void *A, void *lda, void *B, void *ldb, void *beta,
            void *C, void *ldc, size_t uplo_length, size_t trans_length),
    (uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc),
    (uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, uplo_length, trans_length))
CBLAS_ENTRIES(zher2k,
    (int layout, int uplo, int trans, int64_t n, int64_t k, void *alpha, void *A, int64_t lda, void *B, int64_t ldb,
            double beta, void *C, int64_t ldc),
    (&layout, &uplo, &trans, &n, &k, alpha, A, &lda, B, &ldb, &beta, C, &ldc),
    (layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc))

static const lapack_routine ssyrk = {"uplo trans n k alpha A lda beta C ldc", AS_HERK, TYPE_S,
        {PARAMETER(LETTER, uplo), PARAMETER(LETTER, trans), PARAMETER(SIZE, n), PARAMETER(SIZE, k),
        PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, beta),
        PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc)}};
FORTRAN_ENTRIES(ssyrk,
    (void *uplo, void *trans, void *n, void *k, void *alpha, void *A, void *lda, void *beta, void *C, void *ldc,
            size_t uplo_length, size_t trans_length),
    (uplo, trans, n, k, alpha, A, lda, beta, C, ldc),
    (uplo, trans, n, k, alpha, A, lda, beta, C, ldc, uplo_length, trans_length))
CBLAS_ENTRIES(ssyrk,
    (int layout, int uplo, int trans, int64_t n, int64_t k, float alpha, void *A, int64_t lda, float beta, void *C,
            int64_t ldc),
    (&layout, &uplo, &trans, &n, &k, &alpha, A, &lda, &beta, C, &ldc),
    (layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc))

static const lapack_routine dsyrk = {"uplo trans n k alpha A lda beta C ldc", AS_HERK, TYPE_D,
        {PARAMETER(LETTER, uplo), PARAMETER(LETTER, trans), PARAMETER(SIZE, n), PARAMETER(SIZE, k),
        PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, beta),
        PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc)}};
FORTRAN_ENTRIES(dsyrk,
    (void *uplo, void *trans, void *n, void *k, void *alpha, void *A, void *lda, void *beta, void *C, void *ldc,
            size_t uplo_length, size_t trans_length),
    (uplo, trans, n, k, alpha, A, lda, beta, C, ldc),
    (uplo, trans, n, k, alpha, A, lda, beta, C, ldc, uplo_length, trans_length))
CBLAS_ENTRIES(dsyrk,
    (int layout, int uplo, int trans, int64_t n, int64_t k, double alpha, void *A, int64_t lda, double beta, void *C,
            int64_t ldc),
    (&layout, &uplo, &trans, &n, &k, &alpha, A, &lda, &beta, C, &ldc),
    (layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc))

static const lapack_routine cherk = {"uplo trans n k alpha A lda beta C ldc", AS_HERK, TYPE_C,
        {PARAMETER(LETTER, uplo), PARAMETER(LETTER, trans), PARAMETER(SIZE, n), PARAMETER(SIZE, k),
        PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, beta),
        PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc)}};
FORTRAN_ENTRIES(cherk,
    (void *uplo, void *trans, void *n, void *k, void *alpha, void *A, void *lda, void *beta, void *C, void *ldc,
            size_t uplo_length, size_t trans_length),
    (uplo, trans, n, k, alpha, A, lda, beta, C, ldc),
    (uplo, trans, n, k, alpha, A, lda, beta, C, ldc, uplo_length, trans_length))
CBLAS_ENTRIES(cherk,
    (int layout, int uplo, int trans, int64_t n, int64_t k, float alpha, void *A, int64_t lda, float beta, void *C,
            int64_t ldc),
    (&layout, &uplo, &trans, &n, &k, &alpha, A, &lda, &beta, C, &ldc),
    (layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc))

static const lapack_routine zherk = {"uplo trans n k alpha A lda beta C ldc", AS_HERK, TYPE_Z,
        {PARAMETER(LETTER, uplo), PARAMETER(LETTER, trans), PARAMETER(SIZE, n), PARAMETER(SIZE, k),
        PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, beta),
        PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc)}};
FORTRAN_ENTRIES(zherk,
    (void *uplo, void *trans, void *n, void *k, void *alpha, void *A, void *lda, void *beta, void *C, void *ldc,
            size_t uplo_length, size_t trans_length),
    (uplo, trans, n, k, alpha, A, lda, beta, C, ldc),
    (uplo, trans, n, k, alpha, A, lda, beta, C, ldc, uplo_length, trans_length))
CBLAS_ENTRIES(zherk,
    (int layout, int uplo, int trans, int64_t n, int64_t k, double alpha, void *A, int64_t lda, double beta, void *C,
            int64_t ldc),
    (&layout, &uplo, &trans, &n, &k, &alpha, A, &lda, &beta, C, &ldc),
    (layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc))

static const lapack_routine strmm = {"side uplo transa diag m n alpha A lda B ldb", AS_TRMM, TYPE_S,
        {PARAMETER(LETTER, side), PARAMETER(LETTER, uplo), PARAMETER(LETTER, transa), PARAMETER(LETTER, diag),
        PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb)}};
FORTRAN_ENTRIES(strmm,
    (void *side, void *uplo, void *transa, void *diag, void *m, void *n, void *alpha, void *A, void *lda, void *B,
            void *ldb, size_t side_length, size_t uplo_length, size_t transa_length, size_t diag_length),
    (side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb),
    (side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb, side_length, uplo_length, transa_length, diag_length))
CBLAS_ENTRIES(strmm,
    (int layout, int side, int uplo, int transa, int diag, int64_t m, int64_t n, float alpha, void *A, int64_t lda,
            void *B, int64_t ldb),
    (&layout, &side, &uplo, &transa, &diag, &m, &n, &alpha, A, &lda, B, &ldb),
    (layout, side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb))

static const lapack_routine dtrmm = {"side uplo transa diag m n alpha A lda B ldb", AS_TRMM, TYPE_D,
        {PARAMETER(LETTER, side), PARAMETER(LETTER, uplo), PARAMETER(LETTER, transa), PARAMETER(LETTER, diag),
        PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb)}};
FORTRAN_ENTRIES(dtrmm,
    (void *side, void *uplo, void *transa, void *diag, void *m, void *n, void *alpha, void *A, void *lda, void *B,
            void *ldb, size_t side_length, size_t uplo_length, size_t transa_length, size_t diag_length),
    (side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb),
    (side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb, side_length, uplo_length, transa_length, diag_length))
CBLAS_ENTRIES(dtrmm,
    (int layout, int side, int uplo, int transa, int diag, int64_t m, int64_t n, double alpha, void *A, int64_t lda,
            void *B, int64_t ldb),
    (&layout, &side, &uplo, &transa, &diag, &m, &n, &alpha, A, &lda, B, &ldb),
    (layout, side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb))

static const lapack_routine ctrmm = {"side uplo transa diag m n alpha A lda B ldb", AS_TRMM, TYPE_C,
        {PARAMETER(LETTER, side), PARAMETER(LETTER, uplo), PARAMETER(LETTER, transa), PARAMETER(LETTER, diag),
        PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb)}};
FORTRAN_ENTRIES(ctrmm,
    (void *side, void *uplo, void *transa, void *diag, void *m, void *n, void *alpha, void *A, void *lda, void *B,
            void *ldb, size_t side_length, size_t uplo_length, size_t transa_length, size_t diag_length),
    (side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb),
    (side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb, side_length, uplo_length, transa_length, diag_length))
CBLAS_ENTRIES(ctrmm,
    (int layout, int side, int uplo, int transa, int diag, int64_t m, int64_t n, void *alpha, void *A, int64_t lda,
            void *B, int64_t ldb),
    (&layout, &side, &uplo, &transa, &diag, &m, &n, alpha, A, &lda, B, &ldb),
    (layout, side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb))

static const lapack_routine ztrmm = {"side uplo transa diag m n alpha A lda B ldb", AS_TRMM, TYPE_Z,
        {PARAMETER(LETTER, side), PARAMETER(LETTER, uplo), PARAMETER(LETTER, transa), PARAMETER(LETTER, diag),
        PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb)}};
FORTRAN_ENTRIES(ztrmm,
    (void *side, void *uplo, void *transa, void *diag, void *m, void *n, void *alpha, void *A, void *lda, void *B,
            void *ldb, size_t side_length, size_t uplo_length, size_t transa_length, size_t diag_length),
    (side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb),
    (side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb, side_length, uplo_length, transa_length, diag_length))
CBLAS_ENTRIES(ztrmm,
    (int layout, int side, int uplo, int transa, int diag, int64_t m, int64_t n, void *alpha, void *A, int64_t lda,
            void *B, int64_t ldb),
    (&layout, &side, &uplo, &transa, &diag, &m, &n, alpha, A, &lda, B, &ldb),
    (layout, side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb))

static const lapack_routine strsm = {"side uplo transa diag m n alpha A lda B ldb", AS_TRSM, TYPE_S,
        {PARAMETER(LETTER, side), PARAMETER(LETTER, uplo), PARAMETER(LETTER, transa), PARAMETER(LETTER, diag),
        PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb)}};
FORTRAN_ENTRIES(strsm,
    (void *side, void *uplo, void *transa, void *diag, void *m, void *n, void *alpha, void *A, void *lda, void *B,
            void *ldb, size_t side_length, size_t uplo_length, size_t transa_length, size_t diag_length),
    (side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb),
    (side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb, side_length, uplo_length, transa_length, diag_length))
CBLAS_ENTRIES(strsm,
    (int layout, int side, int uplo, int transa, int diag, int64_t m, int64_t n, float alpha, void *A, int64_t lda,
            void *B, int64_t ldb),
    (&layout, &side, &uplo, &transa, &diag, &m, &n, &alpha, A, &lda, B, &ldb),
    (layout, side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb))

static const lapack_routine dtrsm = {"side uplo transa diag m n alpha A lda B ldb", AS_TRSM, TYPE_D,
        {PARAMETER(LETTER, side), PARAMETER(LETTER, uplo), PARAMETER(LETTER, transa), PARAMETER(LETTER, diag),
        PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb)}};
FORTRAN_ENTRIES(dtrsm,
    (void *side, void *uplo, void *transa, void *diag, void *m, void *n, void *alpha, void *A, void *lda, void *B,
            void *ldb, size_t side_length, size_t uplo_length, size_t transa_length, size_t diag_length),
    (side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb),
    (side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb, side_length, uplo_length, transa_length, diag_length))
CBLAS_ENTRIES(dtrsm,
    (int layout, int side, int uplo, int transa, int diag, int64_t m, int64_t n, double alpha, void *A, int64_t lda,
            void *B, int64_t ldb),
    (&layout, &side, &uplo, &transa, &diag, &m, &n, &alpha, A, &lda, B, &ldb),
    (layout, side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb))

static const lapack_routine ctrsm = {"side uplo transa diag m n alpha A lda B ldb", AS_TRSM, TYPE_C,
        {PARAMETER(LETTER, side), PARAMETER(LETTER, uplo), PARAMETER(LETTER, transa), PARAMETER(LETTER, diag),
        PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb)}};
FORTRAN_ENTRIES(ctrsm,
    (void *side, void *uplo, void *transa, void *diag, void *m, void *n, void *alpha, void *A, void *lda, void *B,
            void *ldb, size_t side_length, size_t uplo_length, size_t transa_length, size_t diag_length),
    (side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb),
    (side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb, side_length, uplo_length, transa_length, diag_length))
CBLAS_ENTRIES(ctrsm,
    (int layout, int side, int uplo, int transa, int diag, int64_t m, int64_t n, void *alpha, void *A, int64_t lda,
            void *B, int64_t ldb),
    (&layout, &side, &uplo, &transa, &diag, &m, &n, alpha, A, &lda, B, &ldb),
    (layout, side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb))

static const lapack_routine ztrsm = {"side uplo transa diag m n alpha A lda B ldb", AS_TRSM, TYPE_Z,
        {PARAMETER(LETTER, side), PARAMETER(LETTER, uplo), PARAMETER(LETTER, transa), PARAMETER(LETTER, diag),
        PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb)}};
FORTRAN_ENTRIES(ztrsm,
    (void *side, void *uplo, void *transa, void *diag, void *m, void *n, void *alpha, void *A, void *lda, void *B,
            void *ldb, size_t side_length, size_t uplo_length, size_t transa_length, size_t diag_length),
    (side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb),
    (side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb, side_length, uplo_length, transa_length, diag_length))
CBLAS_ENTRIES(ztrsm,
    (int layout, int side, int uplo, int transa, int diag, int64_t m, int64_t n, void *alpha, void *A, int64_t lda,
            void *B, int64_t ldb),
    (&layout, &side, &uplo, &transa, &diag, &m, &n, alpha, A, &lda, B, &ldb),
    (layout, side, uplo, transa, diag, m, n, alpha, A, lda, B, ldb))

static const lapack_routine sgeev = {"jobvl jobvr n A lda wr wi VL ldvl VR ldvr work lwork info", AS_GEEV, TYPE_S,
        {PARAMETER(LETTER, jobvl), PARAMETER(LETTER, jobvr), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, wr), PARAMETER(ELEMENTS, wi), PARAMETER(ELEMENTS, VL),
        PARAMETER(INTEGER, ldvl), PARAMETER(ELEMENTS, VR), PARAMETER(INTEGER, ldvr), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(sgeev,
    (void *jobvl, void *jobvr, void *n, void *A, void *lda, void *wr, void *wi, void *VL, void *ldvl, void *VR,
            void *ldvr, void *work, void *lwork, void *info, size_t jobvl_length, size_t jobvr_length),
    (jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info),
    (jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info, jobvl_length, jobvr_length))

static const lapack_routine dgeev = {"jobvl jobvr n A lda wr wi VL ldvl VR ldvr work lwork info", AS_GEEV, TYPE_D,
        {PARAMETER(LETTER, jobvl), PARAMETER(LETTER, jobvr), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, wr), PARAMETER(ELEMENTS, wi), PARAMETER(ELEMENTS, VL),
        PARAMETER(INTEGER, ldvl), PARAMETER(ELEMENTS, VR), PARAMETER(INTEGER, ldvr), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dgeev,
    (void *jobvl, void *jobvr, void *n, void *A, void *lda, void *wr, void *wi, void *VL, void *ldvl, void *VR,
            void *ldvr, void *work, void *lwork, void *info, size_t jobvl_length, size_t jobvr_length),
    (jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info),
    (jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info, jobvl_length, jobvr_length))

static const lapack_routine cgeev = {"jobvl jobvr n A lda w VL ldvl VR ldvr work lwork rwork info", AS_GEEV,
        TYPE_C, {PARAMETER(LETTER, jobvl), PARAMETER(LETTER, jobvr), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, VL), PARAMETER(INTEGER, ldvl),
        PARAMETER(ELEMENTS, VR), PARAMETER(INTEGER, ldvr), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cgeev,
    (void *jobvl, void *jobvr, void *n, void *A, void *lda, void *w, void *VL, void *ldvl, void *VR, void *ldvr,
            void *work, void *lwork, void *rwork, void *info, size_t jobvl_length, size_t jobvr_length),
    (jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info),
    (jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info, jobvl_length, jobvr_length))

static const lapack_routine zgeev = {"jobvl jobvr n A lda w VL ldvl VR ldvr work lwork rwork info", AS_GEEV,
        TYPE_Z, {PARAMETER(LETTER, jobvl), PARAMETER(LETTER, jobvr), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, VL), PARAMETER(INTEGER, ldvl),
        PARAMETER(ELEMENTS, VR), PARAMETER(INTEGER, ldvr), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zgeev,
    (void *jobvl, void *jobvr, void *n, void *A, void *lda, void *w, void *VL, void *ldvl, void *VR, void *ldvr,
            void *work, void *lwork, void *rwork, void *info, size_t jobvl_length, size_t jobvr_length),
    (jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info),
    (jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info, jobvl_length, jobvr_length))

static const lapack_routine sgels = {"trans m n nrhs A lda B ldb work lwork info", AS_GELS, TYPE_S,
        {PARAMETER(LETTER, trans), PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb),
        PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(sgels,
    (void *trans, void *m, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *work, void *lwork,
            void *info, size_t trans_length),
    (trans, m, n, nrhs, A, lda, B, ldb, work, lwork, info),
    (trans, m, n, nrhs, A, lda, B, ldb, work, lwork, info, trans_length))

static const lapack_routine dgels = {"trans m n nrhs A lda B ldb work lwork info", AS_GELS, TYPE_D,
        {PARAMETER(LETTER, trans), PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb),
        PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dgels,
    (void *trans, void *m, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *work, void *lwork,
            void *info, size_t trans_length),
    (trans, m, n, nrhs, A, lda, B, ldb, work, lwork, info),
    (trans, m, n, nrhs, A, lda, B, ldb, work, lwork, info, trans_length))

static const lapack_routine cgels = {"trans m n nrhs A lda B ldb work lwork info", AS_GELS, TYPE_C,
        {PARAMETER(LETTER, trans), PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb),
        PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cgels,
    (void *trans, void *m, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *work, void *lwork,
            void *info, size_t trans_length),
    (trans, m, n, nrhs, A, lda, B, ldb, work, lwork, info),
    (trans, m, n, nrhs, A, lda, B, ldb, work, lwork, info, trans_length))

static const lapack_routine zgels = {"trans m n nrhs A lda B ldb work lwork info", AS_GELS, TYPE_Z,
        {PARAMETER(LETTER, trans), PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb),
        PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zgels,
    (void *trans, void *m, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *work, void *lwork,
            void *info, size_t trans_length),
    (trans, m, n, nrhs, A, lda, B, ldb, work, lwork, info),
    (trans, m, n, nrhs, A, lda, B, ldb, work, lwork, info, trans_length))

static const lapack_routine sgelsd = {"m n nrhs A lda B ldb s rcond rank work lwork iwork info", AS_GELSD, TYPE_S,
        {PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, s),
        PARAMETER(ELEMENTS, rcond), PARAMETER(INTEGERS_WRITTEN, rank), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(sgelsd,
    (void *m, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *s, void *rcond, void *rank,
            void *work, void *lwork, void *iwork, void *info),
    (m, n, nrhs, A, lda, B, ldb, s, rcond, rank, work, lwork, iwork, info),
    (m, n, nrhs, A, lda, B, ldb, s, rcond, rank, work, lwork, iwork, info))

static const lapack_routine dgelsd = {"m n nrhs A lda B ldb s rcond rank work lwork iwork info", AS_GELSD, TYPE_D,
        {PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, s),
        PARAMETER(ELEMENTS, rcond), PARAMETER(INTEGERS_WRITTEN, rank), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dgelsd,
    (void *m, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *s, void *rcond, void *rank,
            void *work, void *lwork, void *iwork, void *info),
    (m, n, nrhs, A, lda, B, ldb, s, rcond, rank, work, lwork, iwork, info),
    (m, n, nrhs, A, lda, B, ldb, s, rcond, rank, work, lwork, iwork, info))

static const lapack_routine cgelsd = {"m n nrhs A lda B ldb s rcond rank work lwork rwork iwork info", AS_GELSD,
        TYPE_C, {PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, s),
        PARAMETER(ELEMENTS, rcond), PARAMETER(INTEGERS_WRITTEN, rank), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, iwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cgelsd,
    (void *m, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *s, void *rcond, void *rank,
            void *work, void *lwork, void *rwork, void *iwork, void *info),
    (m, n, nrhs, A, lda, B, ldb, s, rcond, rank, work, lwork, rwork, iwork, info),
    (m, n, nrhs, A, lda, B, ldb, s, rcond, rank, work, lwork, rwork, iwork, info))

static const lapack_routine zgelsd = {"m n nrhs A lda B ldb s rcond rank work lwork rwork iwork info", AS_GELSD,
        TYPE_Z, {PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, s),
        PARAMETER(ELEMENTS, rcond), PARAMETER(INTEGERS_WRITTEN, rank), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, iwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zgelsd,
    (void *m, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *s, void *rcond, void *rank,
            void *work, void *lwork, void *rwork, void *iwork, void *info),
    (m, n, nrhs, A, lda, B, ldb, s, rcond, rank, work, lwork, rwork, iwork, info),
    (m, n, nrhs, A, lda, B, ldb, s, rcond, rank, work, lwork, rwork, iwork, info))

static const lapack_routine sgeqp3 = {"m n A lda jpvt tau work lwork info", AS_GEQP3, TYPE_S, {PARAMETER(SIZE, m),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_READ, jpvt),
        PARAMETER(ELEMENTS, tau), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(sgeqp3,
    (void *m, void *n, void *A, void *lda, void *jpvt, void *tau, void *work, void *lwork, void *info),
    (m, n, A, lda, jpvt, tau, work, lwork, info),
    (m, n, A, lda, jpvt, tau, work, lwork, info))

static const lapack_routine dgeqp3 = {"m n A lda jpvt tau work lwork info", AS_GEQP3, TYPE_D, {PARAMETER(SIZE, m),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_READ, jpvt),
        PARAMETER(ELEMENTS, tau), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dgeqp3,
    (void *m, void *n, void *A, void *lda, void *jpvt, void *tau, void *work, void *lwork, void *info),
    (m, n, A, lda, jpvt, tau, work, lwork, info),
    (m, n, A, lda, jpvt, tau, work, lwork, info))

static const lapack_routine cgeqp3 = {"m n A lda jpvt tau work lwork rwork info", AS_GEQP3, TYPE_C,
        {PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(INTEGERS_READ, jpvt), PARAMETER(ELEMENTS, tau), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cgeqp3,
    (void *m, void *n, void *A, void *lda, void *jpvt, void *tau, void *work, void *lwork, void *rwork, void *info),
    (m, n, A, lda, jpvt, tau, work, lwork, rwork, info),
    (m, n, A, lda, jpvt, tau, work, lwork, rwork, info))

static const lapack_routine zgeqp3 = {"m n A lda jpvt tau work lwork rwork info", AS_GEQP3, TYPE_Z,
        {PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(INTEGERS_READ, jpvt), PARAMETER(ELEMENTS, tau), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zgeqp3,
    (void *m, void *n, void *A, void *lda, void *jpvt, void *tau, void *work, void *lwork, void *rwork, void *info),
    (m, n, A, lda, jpvt, tau, work, lwork, rwork, info),
    (m, n, A, lda, jpvt, tau, work, lwork, rwork, info))

static const lapack_routine sgeqrf = {"m n A lda tau work lwork info", AS_GEQRF, TYPE_S, {PARAMETER(SIZE, m),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, tau),
        PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(sgeqrf,
    (void *m, void *n, void *A, void *lda, void *tau, void *work, void *lwork, void *info),
    (m, n, A, lda, tau, work, lwork, info),
    (m, n, A, lda, tau, work, lwork, info))

static const lapack_routine dgeqrf = {"m n A lda tau work lwork info", AS_GEQRF, TYPE_D, {PARAMETER(SIZE, m),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, tau),
        PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dgeqrf,
    (void *m, void *n, void *A, void *lda, void *tau, void *work, void *lwork, void *info),
    (m, n, A, lda, tau, work, lwork, info),
    (m, n, A, lda, tau, work, lwork, info))

static const lapack_routine cgeqrf = {"m n A lda tau work lwork info", AS_GEQRF, TYPE_C, {PARAMETER(SIZE, m),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, tau),
        PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cgeqrf,
    (void *m, void *n, void *A, void *lda, void *tau, void *work, void *lwork, void *info),
    (m, n, A, lda, tau, work, lwork, info),
    (m, n, A, lda, tau, work, lwork, info))

static const lapack_routine zgeqrf = {"m n A lda tau work lwork info", AS_GEQRF, TYPE_Z, {PARAMETER(SIZE, m),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, tau),
        PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zgeqrf,
    (void *m, void *n, void *A, void *lda, void *tau, void *work, void *lwork, void *info),
    (m, n, A, lda, tau, work, lwork, info),
    (m, n, A, lda, tau, work, lwork, info))

static const lapack_routine sgesdd = {"jobz m n A lda s U ldu Vt ldvt work lwork iwork info", AS_GESDD, TYPE_S,
        {PARAMETER(LETTER, jobz), PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, s), PARAMETER(ELEMENTS, U), PARAMETER(INTEGER, ldu),
        PARAMETER(ELEMENTS, Vt), PARAMETER(INTEGER, ldvt), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(sgesdd,
    (void *jobz, void *m, void *n, void *A, void *lda, void *s, void *U, void *ldu, void *Vt, void *ldvt, void *work,
            void *lwork, void *iwork, void *info, size_t jobz_length),
    (jobz, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, iwork, info),
    (jobz, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, iwork, info, jobz_length))

static const lapack_routine dgesdd = {"jobz m n A lda s U ldu Vt ldvt work lwork iwork info", AS_GESDD, TYPE_D,
        {PARAMETER(LETTER, jobz), PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, s), PARAMETER(ELEMENTS, U), PARAMETER(INTEGER, ldu),
        PARAMETER(ELEMENTS, Vt), PARAMETER(INTEGER, ldvt), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dgesdd,
    (void *jobz, void *m, void *n, void *A, void *lda, void *s, void *U, void *ldu, void *Vt, void *ldvt, void *work,
            void *lwork, void *iwork, void *info, size_t jobz_length),
    (jobz, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, iwork, info),
    (jobz, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, iwork, info, jobz_length))

static const lapack_routine cgesdd = {"jobz m n A lda s U ldu Vt ldvt work lwork rwork iwork info", AS_GESDD,
        TYPE_C, {PARAMETER(LETTER, jobz), PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, s), PARAMETER(ELEMENTS, U), PARAMETER(INTEGER, ldu),
        PARAMETER(ELEMENTS, Vt), PARAMETER(INTEGER, ldvt), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, iwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cgesdd,
    (void *jobz, void *m, void *n, void *A, void *lda, void *s, void *U, void *ldu, void *Vt, void *ldvt, void *work,
            void *lwork, void *rwork, void *iwork, void *info, size_t jobz_length),
    (jobz, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, rwork, iwork, info),
    (jobz, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, rwork, iwork, info, jobz_length))

static const lapack_routine zgesdd = {"jobz m n A lda s U ldu Vt ldvt work lwork rwork iwork info", AS_GESDD,
        TYPE_Z, {PARAMETER(LETTER, jobz), PARAMETER(SIZE, m), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, s), PARAMETER(ELEMENTS, U), PARAMETER(INTEGER, ldu),
        PARAMETER(ELEMENTS, Vt), PARAMETER(INTEGER, ldvt), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, iwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zgesdd,
    (void *jobz, void *m, void *n, void *A, void *lda, void *s, void *U, void *ldu, void *Vt, void *ldvt, void *work,
            void *lwork, void *rwork, void *iwork, void *info, size_t jobz_length),
    (jobz, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, rwork, iwork, info),
    (jobz, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, rwork, iwork, info, jobz_length))

static const lapack_routine sgesv = {"n nrhs A lda ipiv B ldb info", AS_GESV, TYPE_S, {PARAMETER(SIZE, n),
        PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, ipiv),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(sgesv,
    (void *n, void *nrhs, void *A, void *lda, void *ipiv, void *B, void *ldb, void *info),
    (n, nrhs, A, lda, ipiv, B, ldb, info),
    (n, nrhs, A, lda, ipiv, B, ldb, info))

static const lapack_routine dgesv = {"n nrhs A lda ipiv B ldb info", AS_GESV, TYPE_D, {PARAMETER(SIZE, n),
        PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, ipiv),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dgesv,
    (void *n, void *nrhs, void *A, void *lda, void *ipiv, void *B, void *ldb, void *info),
    (n, nrhs, A, lda, ipiv, B, ldb, info),
    (n, nrhs, A, lda, ipiv, B, ldb, info))

static const lapack_routine cgesv = {"n nrhs A lda ipiv B ldb info", AS_GESV, TYPE_C, {PARAMETER(SIZE, n),
        PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, ipiv),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cgesv,
    (void *n, void *nrhs, void *A, void *lda, void *ipiv, void *B, void *ldb, void *info),
    (n, nrhs, A, lda, ipiv, B, ldb, info),
    (n, nrhs, A, lda, ipiv, B, ldb, info))

static const lapack_routine zgesv = {"n nrhs A lda ipiv B ldb info", AS_GESV, TYPE_Z, {PARAMETER(SIZE, n),
        PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, ipiv),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zgesv,
    (void *n, void *nrhs, void *A, void *lda, void *ipiv, void *B, void *ldb, void *info),
    (n, nrhs, A, lda, ipiv, B, ldb, info),
    (n, nrhs, A, lda, ipiv, B, ldb, info))

static const lapack_routine sgesvd = {"jobu jobvt m n A lda s U ldu Vt ldvt work lwork info", AS_GESVD, TYPE_S,
        {PARAMETER(LETTER, jobu), PARAMETER(LETTER, jobvt), PARAMETER(SIZE, m), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, s), PARAMETER(ELEMENTS, U),
        PARAMETER(INTEGER, ldu), PARAMETER(ELEMENTS, Vt), PARAMETER(INTEGER, ldvt), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(sgesvd,
    (void *jobu, void *jobvt, void *m, void *n, void *A, void *lda, void *s, void *U, void *ldu, void *Vt,
            void *ldvt, void *work, void *lwork, void *info, size_t jobu_length, size_t jobvt_length),
    (jobu, jobvt, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, info),
    (jobu, jobvt, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, info, jobu_length, jobvt_length))

static const lapack_routine dgesvd = {"jobu jobvt m n A lda s U ldu Vt ldvt work lwork info", AS_GESVD, TYPE_D,
        {PARAMETER(LETTER, jobu), PARAMETER(LETTER, jobvt), PARAMETER(SIZE, m), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, s), PARAMETER(ELEMENTS, U),
        PARAMETER(INTEGER, ldu), PARAMETER(ELEMENTS, Vt), PARAMETER(INTEGER, ldvt), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dgesvd,
    (void *jobu, void *jobvt, void *m, void *n, void *A, void *lda, void *s, void *U, void *ldu, void *Vt,
            void *ldvt, void *work, void *lwork, void *info, size_t jobu_length, size_t jobvt_length),
    (jobu, jobvt, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, info),
    (jobu, jobvt, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, info, jobu_length, jobvt_length))

static const lapack_routine cgesvd = {"jobu jobvt m n A lda s U ldu Vt ldvt work lwork rwork info", AS_GESVD,
        TYPE_C, {PARAMETER(LETTER, jobu), PARAMETER(LETTER, jobvt), PARAMETER(SIZE, m), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, s), PARAMETER(ELEMENTS, U),
        PARAMETER(INTEGER, ldu), PARAMETER(ELEMENTS, Vt), PARAMETER(INTEGER, ldvt), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cgesvd,
    (void *jobu, void *jobvt, void *m, void *n, void *A, void *lda, void *s, void *U, void *ldu, void *Vt,
            void *ldvt, void *work, void *lwork, void *rwork, void *info, size_t jobu_length, size_t jobvt_length),
    (jobu, jobvt, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, rwork, info),
    (jobu, jobvt, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, rwork, info, jobu_length, jobvt_length))

static const lapack_routine zgesvd = {"jobu jobvt m n A lda s U ldu Vt ldvt work lwork rwork info", AS_GESVD,
        TYPE_Z, {PARAMETER(LETTER, jobu), PARAMETER(LETTER, jobvt), PARAMETER(SIZE, m), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, s), PARAMETER(ELEMENTS, U),
        PARAMETER(INTEGER, ldu), PARAMETER(ELEMENTS, Vt), PARAMETER(INTEGER, ldvt), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zgesvd,
    (void *jobu, void *jobvt, void *m, void *n, void *A, void *lda, void *s, void *U, void *ldu, void *Vt,
            void *ldvt, void *work, void *lwork, void *rwork, void *info, size_t jobu_length, size_t jobvt_length),
    (jobu, jobvt, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, rwork, info),
    (jobu, jobvt, m, n, A, lda, s, U, ldu, Vt, ldvt, work, lwork, rwork, info, jobu_length, jobvt_length))

static const lapack_routine sgetrf = {"m n A lda ipiv info", AS_GETRF, TYPE_S, {PARAMETER(SIZE, m),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, ipiv),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(sgetrf,
    (void *m, void *n, void *A, void *lda, void *ipiv, void *info),
    (m, n, A, lda, ipiv, info),
    (m, n, A, lda, ipiv, info))

static const lapack_routine dgetrf = {"m n A lda ipiv info", AS_GETRF, TYPE_D, {PARAMETER(SIZE, m),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, ipiv),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dgetrf,
    (void *m, void *n, void *A, void *lda, void *ipiv, void *info),
    (m, n, A, lda, ipiv, info),
    (m, n, A, lda, ipiv, info))

static const lapack_routine cgetrf = {"m n A lda ipiv info", AS_GETRF, TYPE_C, {PARAMETER(SIZE, m),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, ipiv),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cgetrf,
    (void *m, void *n, void *A, void *lda, void *ipiv, void *info),
    (m, n, A, lda, ipiv, info),
    (m, n, A, lda, ipiv, info))

static const lapack_routine zgetrf = {"m n A lda ipiv info", AS_GETRF, TYPE_Z, {PARAMETER(SIZE, m),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, ipiv),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zgetrf,
    (void *m, void *n, void *A, void *lda, void *ipiv, void *info),
    (m, n, A, lda, ipiv, info),
    (m, n, A, lda, ipiv, info))

static const lapack_routine sgetri = {"n A lda ipiv work lwork info", AS_GETRI, TYPE_S, {PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_READ, ipiv), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(sgetri,
    (void *n, void *A, void *lda, void *ipiv, void *work, void *lwork, void *info),
    (n, A, lda, ipiv, work, lwork, info),
    (n, A, lda, ipiv, work, lwork, info))

static const lapack_routine dgetri = {"n A lda ipiv work lwork info", AS_GETRI, TYPE_D, {PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_READ, ipiv), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dgetri,
    (void *n, void *A, void *lda, void *ipiv, void *work, void *lwork, void *info),
    (n, A, lda, ipiv, work, lwork, info),
    (n, A, lda, ipiv, work, lwork, info))

static const lapack_routine cgetri = {"n A lda ipiv work lwork info", AS_GETRI, TYPE_C, {PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_READ, ipiv), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cgetri,
    (void *n, void *A, void *lda, void *ipiv, void *work, void *lwork, void *info),
    (n, A, lda, ipiv, work, lwork, info),
    (n, A, lda, ipiv, work, lwork, info))

static const lapack_routine zgetri = {"n A lda ipiv work lwork info", AS_GETRI, TYPE_Z, {PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_READ, ipiv), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zgetri,
    (void *n, void *A, void *lda, void *ipiv, void *work, void *lwork, void *info),
    (n, A, lda, ipiv, work, lwork, info),
    (n, A, lda, ipiv, work, lwork, info))

static const lapack_routine sgetrs = {"trans n nrhs A lda ipiv B ldb info", AS_GETRS, TYPE_S,
        {PARAMETER(LETTER, trans), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_READ, ipiv), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(sgetrs,
    (void *trans, void *n, void *nrhs, void *A, void *lda, void *ipiv, void *B, void *ldb, void *info,
            size_t trans_length),
    (trans, n, nrhs, A, lda, ipiv, B, ldb, info),
    (trans, n, nrhs, A, lda, ipiv, B, ldb, info, trans_length))

static const lapack_routine dgetrs = {"trans n nrhs A lda ipiv B ldb info", AS_GETRS, TYPE_D,
        {PARAMETER(LETTER, trans), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_READ, ipiv), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dgetrs,
    (void *trans, void *n, void *nrhs, void *A, void *lda, void *ipiv, void *B, void *ldb, void *info,
            size_t trans_length),
    (trans, n, nrhs, A, lda, ipiv, B, ldb, info),
    (trans, n, nrhs, A, lda, ipiv, B, ldb, info, trans_length))

static const lapack_routine cgetrs = {"trans n nrhs A lda ipiv B ldb info", AS_GETRS, TYPE_C,
        {PARAMETER(LETTER, trans), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_READ, ipiv), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cgetrs,
    (void *trans, void *n, void *nrhs, void *A, void *lda, void *ipiv, void *B, void *ldb, void *info,
            size_t trans_length),
    (trans, n, nrhs, A, lda, ipiv, B, ldb, info),
    (trans, n, nrhs, A, lda, ipiv, B, ldb, info, trans_length))

static const lapack_routine zgetrs = {"trans n nrhs A lda ipiv B ldb info", AS_GETRS, TYPE_Z,
        {PARAMETER(LETTER, trans), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_READ, ipiv), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zgetrs,
    (void *trans, void *n, void *nrhs, void *A, void *lda, void *ipiv, void *B, void *ldb, void *info,
            size_t trans_length),
    (trans, n, nrhs, A, lda, ipiv, B, ldb, info),
    (trans, n, nrhs, A, lda, ipiv, B, ldb, info, trans_length))

static const lapack_routine ssyev = {"jobz uplo n A lda w work lwork info", AS_HEEV, TYPE_S,
        {PARAMETER(LETTER, jobz), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(ssyev,
    (void *jobz, void *uplo, void *n, void *A, void *lda, void *w, void *work, void *lwork, void *info,
            size_t jobz_length, size_t uplo_length),
    (jobz, uplo, n, A, lda, w, work, lwork, info),
    (jobz, uplo, n, A, lda, w, work, lwork, info, jobz_length, uplo_length))

static const lapack_routine dsyev = {"jobz uplo n A lda w work lwork info", AS_HEEV, TYPE_D,
        {PARAMETER(LETTER, jobz), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dsyev,
    (void *jobz, void *uplo, void *n, void *A, void *lda, void *w, void *work, void *lwork, void *info,
            size_t jobz_length, size_t uplo_length),
    (jobz, uplo, n, A, lda, w, work, lwork, info),
    (jobz, uplo, n, A, lda, w, work, lwork, info, jobz_length, uplo_length))

static const lapack_routine cheev = {"jobz uplo n A lda w work lwork rwork info", AS_HEEV, TYPE_C,
        {PARAMETER(LETTER, jobz), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cheev,
    (void *jobz, void *uplo, void *n, void *A, void *lda, void *w, void *work, void *lwork, void *rwork, void *info,
            size_t jobz_length, size_t uplo_length),
    (jobz, uplo, n, A, lda, w, work, lwork, rwork, info),
    (jobz, uplo, n, A, lda, w, work, lwork, rwork, info, jobz_length, uplo_length))

static const lapack_routine zheev = {"jobz uplo n A lda w work lwork rwork info", AS_HEEV, TYPE_Z,
        {PARAMETER(LETTER, jobz), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zheev,
    (void *jobz, void *uplo, void *n, void *A, void *lda, void *w, void *work, void *lwork, void *rwork, void *info,
            size_t jobz_length, size_t uplo_length),
    (jobz, uplo, n, A, lda, w, work, lwork, rwork, info),
    (jobz, uplo, n, A, lda, w, work, lwork, rwork, info, jobz_length, uplo_length))

static const lapack_routine ssyevd = {"jobz uplo n A lda w work lwork iwork liwork info", AS_HEEVD, TYPE_S,
        {PARAMETER(LETTER, jobz), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(WORK_LENGTH, liwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(ssyevd,
    (void *jobz, void *uplo, void *n, void *A, void *lda, void *w, void *work, void *lwork, void *iwork,
            void *liwork, void *info, size_t jobz_length, size_t uplo_length),
    (jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info),
    (jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info, jobz_length, uplo_length))

static const lapack_routine dsyevd = {"jobz uplo n A lda w work lwork iwork liwork info", AS_HEEVD, TYPE_D,
        {PARAMETER(LETTER, jobz), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(WORK_LENGTH, liwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dsyevd,
    (void *jobz, void *uplo, void *n, void *A, void *lda, void *w, void *work, void *lwork, void *iwork,
            void *liwork, void *info, size_t jobz_length, size_t uplo_length),
    (jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info),
    (jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info, jobz_length, uplo_length))

static const lapack_routine cheevd = {"jobz uplo n A lda w work lwork rwork lrwork iwork liwork info", AS_HEEVD,
        TYPE_C, {PARAMETER(LETTER, jobz), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(ELEMENTS, rwork), PARAMETER(WORK_LENGTH, lrwork), PARAMETER(INTEGERS_WRITTEN, iwork),
        PARAMETER(WORK_LENGTH, liwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cheevd,
    (void *jobz, void *uplo, void *n, void *A, void *lda, void *w, void *work, void *lwork, void *rwork,
            void *lrwork, void *iwork, void *liwork, void *info, size_t jobz_length, size_t uplo_length),
    (jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info),
    (jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info, jobz_length, uplo_length))

static const lapack_routine zheevd = {"jobz uplo n A lda w work lwork rwork lrwork iwork liwork info", AS_HEEVD,
        TYPE_Z, {PARAMETER(LETTER, jobz), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(ELEMENTS, rwork), PARAMETER(WORK_LENGTH, lrwork), PARAMETER(INTEGERS_WRITTEN, iwork),
        PARAMETER(WORK_LENGTH, liwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zheevd,
    (void *jobz, void *uplo, void *n, void *A, void *lda, void *w, void *work, void *lwork, void *rwork,
            void *lrwork, void *iwork, void *liwork, void *info, size_t jobz_length, size_t uplo_length),
    (jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info),
    (jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info, jobz_length, uplo_length))

static const lapack_routine ssyevr = {
        "jobz range uplo n A lda vl vu il iu abstol found w Z ldz isuppz work lwork iwork liwork info", AS_HEEVR,
        TYPE_S, {PARAMETER(LETTER, jobz), PARAMETER(LETTER, range), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, vl), PARAMETER(ELEMENTS, vu),
        PARAMETER(INTEGER, il), PARAMETER(INTEGER, iu), PARAMETER(ELEMENTS, abstol),
        PARAMETER(INTEGERS_WRITTEN, found), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, Z),
        PARAMETER(INTEGER, ldz), PARAMETER(INTEGERS_WRITTEN, isuppz), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(WORK_LENGTH, liwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(ssyevr,
    (void *jobz, void *range, void *uplo, void *n, void *A, void *lda, void *vl, void *vu, void *il, void *iu,
            void *abstol, void *found, void *w, void *Z, void *ldz, void *isuppz, void *work, void *lwork,
            void *iwork, void *liwork, void *info, size_t jobz_length, size_t range_length, size_t uplo_length),
    (jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, isuppz, work, lwork, iwork, liwork, info),
    (jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, isuppz, work, lwork, iwork, liwork,
            info, jobz_length, range_length, uplo_length))

static const lapack_routine dsyevr = {
        "jobz range uplo n A lda vl vu il iu abstol found w Z ldz isuppz work lwork iwork liwork info", AS_HEEVR,
        TYPE_D, {PARAMETER(LETTER, jobz), PARAMETER(LETTER, range), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, vl), PARAMETER(ELEMENTS, vu),
        PARAMETER(INTEGER, il), PARAMETER(INTEGER, iu), PARAMETER(ELEMENTS, abstol),
        PARAMETER(INTEGERS_WRITTEN, found), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, Z),
        PARAMETER(INTEGER, ldz), PARAMETER(INTEGERS_WRITTEN, isuppz), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(WORK_LENGTH, liwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dsyevr,
    (void *jobz, void *range, void *uplo, void *n, void *A, void *lda, void *vl, void *vu, void *il, void *iu,
            void *abstol, void *found, void *w, void *Z, void *ldz, void *isuppz, void *work, void *lwork,
            void *iwork, void *liwork, void *info, size_t jobz_length, size_t range_length, size_t uplo_length),
    (jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, isuppz, work, lwork, iwork, liwork, info),
    (jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, isuppz, work, lwork, iwork, liwork,
            info, jobz_length, range_length, uplo_length))

static const lapack_routine cheevr = {
        "jobz range uplo n A lda vl vu il iu abstol found w Z ldz isuppz work lwork rwork lrwork iwork liwork info",
        AS_HEEVR, TYPE_C, {PARAMETER(LETTER, jobz), PARAMETER(LETTER, range), PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, vl),
        PARAMETER(ELEMENTS, vu), PARAMETER(INTEGER, il), PARAMETER(INTEGER, iu), PARAMETER(ELEMENTS, abstol),
        PARAMETER(INTEGERS_WRITTEN, found), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, Z),
        PARAMETER(INTEGER, ldz), PARAMETER(INTEGERS_WRITTEN, isuppz), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(ELEMENTS, rwork), PARAMETER(WORK_LENGTH, lrwork),
        PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(WORK_LENGTH, liwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cheevr,
    (void *jobz, void *range, void *uplo, void *n, void *A, void *lda, void *vl, void *vu, void *il, void *iu,
            void *abstol, void *found, void *w, void *Z, void *ldz, void *isuppz, void *work, void *lwork,
            void *rwork, void *lrwork, void *iwork, void *liwork, void *info, size_t jobz_length,
            size_t range_length, size_t uplo_length),
    (jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, isuppz, work, lwork, rwork, lrwork,
            iwork, liwork, info),
    (jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, isuppz, work, lwork, rwork, lrwork,
            iwork, liwork, info, jobz_length, range_length, uplo_length))

static const lapack_routine zheevr = {
        "jobz range uplo n A lda vl vu il iu abstol found w Z ldz isuppz work lwork rwork lrwork iwork liwork info",
        AS_HEEVR, TYPE_Z, {PARAMETER(LETTER, jobz), PARAMETER(LETTER, range), PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, vl),
        PARAMETER(ELEMENTS, vu), PARAMETER(INTEGER, il), PARAMETER(INTEGER, iu), PARAMETER(ELEMENTS, abstol),
        PARAMETER(INTEGERS_WRITTEN, found), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, Z),
        PARAMETER(INTEGER, ldz), PARAMETER(INTEGERS_WRITTEN, isuppz), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(ELEMENTS, rwork), PARAMETER(WORK_LENGTH, lrwork),
        PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(WORK_LENGTH, liwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zheevr,
    (void *jobz, void *range, void *uplo, void *n, void *A, void *lda, void *vl, void *vu, void *il, void *iu,
            void *abstol, void *found, void *w, void *Z, void *ldz, void *isuppz, void *work, void *lwork,
            void *rwork, void *lrwork, void *iwork, void *liwork, void *info, size_t jobz_length,
            size_t range_length, size_t uplo_length),
    (jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, isuppz, work, lwork, rwork, lrwork,
            iwork, liwork, info),
    (jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, isuppz, work, lwork, rwork, lrwork,
            iwork, liwork, info, jobz_length, range_length, uplo_length))

static const lapack_routine ssyevx = {
        "jobz range uplo n A lda vl vu il iu abstol found w Z ldz work lwork iwork ifail info", AS_HEEVX, TYPE_S,
        {PARAMETER(LETTER, jobz), PARAMETER(LETTER, range), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, vl), PARAMETER(ELEMENTS, vu),
        PARAMETER(INTEGER, il), PARAMETER(INTEGER, iu), PARAMETER(ELEMENTS, abstol),
        PARAMETER(INTEGERS_WRITTEN, found), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, Z),
        PARAMETER(INTEGER, ldz), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(INTEGERS_WRITTEN, ifail), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(ssyevx,
    (void *jobz, void *range, void *uplo, void *n, void *A, void *lda, void *vl, void *vu, void *il, void *iu,
            void *abstol, void *found, void *w, void *Z, void *ldz, void *work, void *lwork, void *iwork,
            void *ifail, void *info, size_t jobz_length, size_t range_length, size_t uplo_length),
    (jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork, iwork, ifail, info),
    (jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork, iwork, ifail, info,
            jobz_length, range_length, uplo_length))

static const lapack_routine dsyevx = {
        "jobz range uplo n A lda vl vu il iu abstol found w Z ldz work lwork iwork ifail info", AS_HEEVX, TYPE_D,
        {PARAMETER(LETTER, jobz), PARAMETER(LETTER, range), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, vl), PARAMETER(ELEMENTS, vu),
        PARAMETER(INTEGER, il), PARAMETER(INTEGER, iu), PARAMETER(ELEMENTS, abstol),
        PARAMETER(INTEGERS_WRITTEN, found), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, Z),
        PARAMETER(INTEGER, ldz), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(INTEGERS_WRITTEN, ifail), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dsyevx,
    (void *jobz, void *range, void *uplo, void *n, void *A, void *lda, void *vl, void *vu, void *il, void *iu,
            void *abstol, void *found, void *w, void *Z, void *ldz, void *work, void *lwork, void *iwork,
            void *ifail, void *info, size_t jobz_length, size_t range_length, size_t uplo_length),
    (jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork, iwork, ifail, info),
    (jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork, iwork, ifail, info,
            jobz_length, range_length, uplo_length))

static const lapack_routine cheevx = {
        "jobz range uplo n A lda vl vu il iu abstol found w Z ldz work lwork rwork iwork ifail info", AS_HEEVX,
        TYPE_C, {PARAMETER(LETTER, jobz), PARAMETER(LETTER, range), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, vl), PARAMETER(ELEMENTS, vu),
        PARAMETER(INTEGER, il), PARAMETER(INTEGER, iu), PARAMETER(ELEMENTS, abstol),
        PARAMETER(INTEGERS_WRITTEN, found), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, Z),
        PARAMETER(INTEGER, ldz), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(INTEGERS_WRITTEN, ifail),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cheevx,
    (void *jobz, void *range, void *uplo, void *n, void *A, void *lda, void *vl, void *vu, void *il, void *iu,
            void *abstol, void *found, void *w, void *Z, void *ldz, void *work, void *lwork, void *rwork,
            void *iwork, void *ifail, void *info, size_t jobz_length, size_t range_length, size_t uplo_length),
    (jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork, rwork, iwork, ifail, info),
    (jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork, rwork, iwork, ifail, info,
            jobz_length, range_length, uplo_length))

static const lapack_routine zheevx = {
        "jobz range uplo n A lda vl vu il iu abstol found w Z ldz work lwork rwork iwork ifail info", AS_HEEVX,
        TYPE_Z, {PARAMETER(LETTER, jobz), PARAMETER(LETTER, range), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, vl), PARAMETER(ELEMENTS, vu),
        PARAMETER(INTEGER, il), PARAMETER(INTEGER, iu), PARAMETER(ELEMENTS, abstol),
        PARAMETER(INTEGERS_WRITTEN, found), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, Z),
        PARAMETER(INTEGER, ldz), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(INTEGERS_WRITTEN, ifail),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zheevx,
    (void *jobz, void *range, void *uplo, void *n, void *A, void *lda, void *vl, void *vu, void *il, void *iu,
            void *abstol, void *found, void *w, void *Z, void *ldz, void *work, void *lwork, void *rwork,
            void *iwork, void *ifail, void *info, size_t jobz_length, size_t range_length, size_t uplo_length),
    (jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork, rwork, iwork, ifail, info),
    (jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork, rwork, iwork, ifail, info,
            jobz_length, range_length, uplo_length))

static const lapack_routine ssygv = {"itype jobz uplo n A lda B ldb w work lwork info", AS_HEGV, TYPE_S,
        {PARAMETER(INTEGER, itype), PARAMETER(LETTER, jobz), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb),
        PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(ssygv,
    (void *itype, void *jobz, void *uplo, void *n, void *A, void *lda, void *B, void *ldb, void *w, void *work,
            void *lwork, void *info, size_t jobz_length, size_t uplo_length),
    (itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, info),
    (itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, info, jobz_length, uplo_length))

static const lapack_routine dsygv = {"itype jobz uplo n A lda B ldb w work lwork info", AS_HEGV, TYPE_D,
        {PARAMETER(INTEGER, itype), PARAMETER(LETTER, jobz), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb),
        PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dsygv,
    (void *itype, void *jobz, void *uplo, void *n, void *A, void *lda, void *B, void *ldb, void *w, void *work,
            void *lwork, void *info, size_t jobz_length, size_t uplo_length),
    (itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, info),
    (itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, info, jobz_length, uplo_length))

static const lapack_routine chegv = {"itype jobz uplo n A lda B ldb w work lwork rwork info", AS_HEGV, TYPE_C,
        {PARAMETER(INTEGER, itype), PARAMETER(LETTER, jobz), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb),
        PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(chegv,
    (void *itype, void *jobz, void *uplo, void *n, void *A, void *lda, void *B, void *ldb, void *w, void *work,
            void *lwork, void *rwork, void *info, size_t jobz_length, size_t uplo_length),
    (itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, info),
    (itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, info, jobz_length, uplo_length))

static const lapack_routine zhegv = {"itype jobz uplo n A lda B ldb w work lwork rwork info", AS_HEGV, TYPE_Z,
        {PARAMETER(INTEGER, itype), PARAMETER(LETTER, jobz), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb),
        PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zhegv,
    (void *itype, void *jobz, void *uplo, void *n, void *A, void *lda, void *B, void *ldb, void *w, void *work,
            void *lwork, void *rwork, void *info, size_t jobz_length, size_t uplo_length),
    (itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, info),
    (itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, info, jobz_length, uplo_length))

static const lapack_routine ssygvd = {"itype jobz uplo n A lda B ldb w work lwork iwork liwork info", AS_HEGVD,
        TYPE_S, {PARAMETER(INTEGER, itype), PARAMETER(LETTER, jobz), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb),
        PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(WORK_LENGTH, liwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(ssygvd,
    (void *itype, void *jobz, void *uplo, void *n, void *A, void *lda, void *B, void *ldb, void *w, void *work,
            void *lwork, void *iwork, void *liwork, void *info, size_t jobz_length, size_t uplo_length),
    (itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info),
    (itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info, jobz_length, uplo_length))

static const lapack_routine dsygvd = {"itype jobz uplo n A lda B ldb w work lwork iwork liwork info", AS_HEGVD,
        TYPE_D, {PARAMETER(INTEGER, itype), PARAMETER(LETTER, jobz), PARAMETER(LETTER, uplo), PARAMETER(SIZE, n),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb),
        PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(WORK_LENGTH, liwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dsygvd,
    (void *itype, void *jobz, void *uplo, void *n, void *A, void *lda, void *B, void *ldb, void *w, void *work,
            void *lwork, void *iwork, void *liwork, void *info, size_t jobz_length, size_t uplo_length),
    (itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info),
    (itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info, jobz_length, uplo_length))

static const lapack_routine chegvd = {"itype jobz uplo n A lda B ldb w work lwork rwork lrwork iwork liwork info",
        AS_HEGVD, TYPE_C, {PARAMETER(INTEGER, itype), PARAMETER(LETTER, jobz), PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(ELEMENTS, rwork), PARAMETER(WORK_LENGTH, lrwork), PARAMETER(INTEGERS_WRITTEN, iwork),
        PARAMETER(WORK_LENGTH, liwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(chegvd,
    (void *itype, void *jobz, void *uplo, void *n, void *A, void *lda, void *B, void *ldb, void *w, void *work,
            void *lwork, void *rwork, void *lrwork, void *iwork, void *liwork, void *info, size_t jobz_length,
            size_t uplo_length),
    (itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork, info),
    (itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork, info, jobz_length,
            uplo_length))

static const lapack_routine zhegvd = {"itype jobz uplo n A lda B ldb w work lwork rwork lrwork iwork liwork info",
        AS_HEGVD, TYPE_Z, {PARAMETER(INTEGER, itype), PARAMETER(LETTER, jobz), PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(ELEMENTS, rwork), PARAMETER(WORK_LENGTH, lrwork), PARAMETER(INTEGERS_WRITTEN, iwork),
        PARAMETER(WORK_LENGTH, liwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zhegvd,
    (void *itype, void *jobz, void *uplo, void *n, void *A, void *lda, void *B, void *ldb, void *w, void *work,
            void *lwork, void *rwork, void *lrwork, void *iwork, void *liwork, void *info, size_t jobz_length,
            size_t uplo_length),
    (itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork, info),
    (itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork, info, jobz_length,
            uplo_length))

static const lapack_routine ssygvx = {
        "itype jobz range uplo n A lda B ldb vl vu il iu abstol found w Z ldz work lwork iwork ifail info",
        AS_HEGVX, TYPE_S, {PARAMETER(INTEGER, itype), PARAMETER(LETTER, jobz), PARAMETER(LETTER, range),
        PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, vl), PARAMETER(ELEMENTS, vu),
        PARAMETER(INTEGER, il), PARAMETER(INTEGER, iu), PARAMETER(ELEMENTS, abstol),
        PARAMETER(INTEGERS_WRITTEN, found), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, Z),
        PARAMETER(INTEGER, ldz), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(INTEGERS_WRITTEN, ifail), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(ssygvx,
    (void *itype, void *jobz, void *range, void *uplo, void *n, void *A, void *lda, void *B, void *ldb, void *vl,
            void *vu, void *il, void *iu, void *abstol, void *found, void *w, void *Z, void *ldz, void *work,
            void *lwork, void *iwork, void *ifail, void *info, size_t jobz_length, size_t range_length,
            size_t uplo_length),
    (itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork, iwork,
            ifail, info),
    (itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork, iwork,
            ifail, info, jobz_length, range_length, uplo_length))

static const lapack_routine dsygvx = {
        "itype jobz range uplo n A lda B ldb vl vu il iu abstol found w Z ldz work lwork iwork ifail info",
        AS_HEGVX, TYPE_D, {PARAMETER(INTEGER, itype), PARAMETER(LETTER, jobz), PARAMETER(LETTER, range),
        PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, vl), PARAMETER(ELEMENTS, vu),
        PARAMETER(INTEGER, il), PARAMETER(INTEGER, iu), PARAMETER(ELEMENTS, abstol),
        PARAMETER(INTEGERS_WRITTEN, found), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, Z),
        PARAMETER(INTEGER, ldz), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(INTEGERS_WRITTEN, ifail), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dsygvx,
    (void *itype, void *jobz, void *range, void *uplo, void *n, void *A, void *lda, void *B, void *ldb, void *vl,
            void *vu, void *il, void *iu, void *abstol, void *found, void *w, void *Z, void *ldz, void *work,
            void *lwork, void *iwork, void *ifail, void *info, size_t jobz_length, size_t range_length,
            size_t uplo_length),
    (itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork, iwork,
            ifail, info),
    (itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork, iwork,
            ifail, info, jobz_length, range_length, uplo_length))

static const lapack_routine chegvx = {
        "itype jobz range uplo n A lda B ldb vl vu il iu abstol found w Z ldz work lwork rwork iwork ifail info",
        AS_HEGVX, TYPE_C, {PARAMETER(INTEGER, itype), PARAMETER(LETTER, jobz), PARAMETER(LETTER, range),
        PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, vl), PARAMETER(ELEMENTS, vu),
        PARAMETER(INTEGER, il), PARAMETER(INTEGER, iu), PARAMETER(ELEMENTS, abstol),
        PARAMETER(INTEGERS_WRITTEN, found), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, Z),
        PARAMETER(INTEGER, ldz), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(INTEGERS_WRITTEN, ifail),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(chegvx,
    (void *itype, void *jobz, void *range, void *uplo, void *n, void *A, void *lda, void *B, void *ldb, void *vl,
            void *vu, void *il, void *iu, void *abstol, void *found, void *w, void *Z, void *ldz, void *work,
            void *lwork, void *rwork, void *iwork, void *ifail, void *info, size_t jobz_length, size_t range_length,
            size_t uplo_length),
    (itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork, rwork,
            iwork, ifail, info),
    (itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork, rwork,
            iwork, ifail, info, jobz_length, range_length, uplo_length))

static const lapack_routine zhegvx = {
        "itype jobz range uplo n A lda B ldb vl vu il iu abstol found w Z ldz work lwork rwork iwork ifail info",
        AS_HEGVX, TYPE_Z, {PARAMETER(INTEGER, itype), PARAMETER(LETTER, jobz), PARAMETER(LETTER, range),
        PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, vl), PARAMETER(ELEMENTS, vu),
        PARAMETER(INTEGER, il), PARAMETER(INTEGER, iu), PARAMETER(ELEMENTS, abstol),
        PARAMETER(INTEGERS_WRITTEN, found), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, Z),
        PARAMETER(INTEGER, ldz), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(INTEGERS_WRITTEN, ifail),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zhegvx,
    (void *itype, void *jobz, void *range, void *uplo, void *n, void *A, void *lda, void *B, void *ldb, void *vl,
            void *vu, void *il, void *iu, void *abstol, void *found, void *w, void *Z, void *ldz, void *work,
            void *lwork, void *rwork, void *iwork, void *ifail, void *info, size_t jobz_length, size_t range_length,
            size_t uplo_length),
    (itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork, rwork,
            iwork, ifail, info),
    (itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, found, w, Z, ldz, work, lwork, rwork,
            iwork, ifail, info, jobz_length, range_length, uplo_length))

static const lapack_routine ssysv = {"uplo n nrhs A lda ipiv B ldb work lwork info", AS_HESV, TYPE_S,
        {PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, ipiv), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(ssysv,
    (void *uplo, void *n, void *nrhs, void *A, void *lda, void *ipiv, void *B, void *ldb, void *work, void *lwork,
            void *info, size_t uplo_length),
    (uplo, n, nrhs, A, lda, ipiv, B, ldb, work, lwork, info),
    (uplo, n, nrhs, A, lda, ipiv, B, ldb, work, lwork, info, uplo_length))

static const lapack_routine dsysv = {"uplo n nrhs A lda ipiv B ldb work lwork info", AS_HESV, TYPE_D,
        {PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, ipiv), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dsysv,
    (void *uplo, void *n, void *nrhs, void *A, void *lda, void *ipiv, void *B, void *ldb, void *work, void *lwork,
            void *info, size_t uplo_length),
    (uplo, n, nrhs, A, lda, ipiv, B, ldb, work, lwork, info),
    (uplo, n, nrhs, A, lda, ipiv, B, ldb, work, lwork, info, uplo_length))

static const lapack_routine chesv = {"uplo n nrhs A lda ipiv B ldb work lwork info", AS_HESV, TYPE_C,
        {PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, ipiv), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(chesv,
    (void *uplo, void *n, void *nrhs, void *A, void *lda, void *ipiv, void *B, void *ldb, void *work, void *lwork,
            void *info, size_t uplo_length),
    (uplo, n, nrhs, A, lda, ipiv, B, ldb, work, lwork, info),
    (uplo, n, nrhs, A, lda, ipiv, B, ldb, work, lwork, info, uplo_length))

static const lapack_routine zhesv = {"uplo n nrhs A lda ipiv B ldb work lwork info", AS_HESV, TYPE_Z,
        {PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, ipiv), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zhesv,
    (void *uplo, void *n, void *nrhs, void *A, void *lda, void *ipiv, void *B, void *ldb, void *work, void *lwork,
            void *info, size_t uplo_length),
    (uplo, n, nrhs, A, lda, ipiv, B, ldb, work, lwork, info),
    (uplo, n, nrhs, A, lda, ipiv, B, ldb, work, lwork, info, uplo_length))

static const lapack_routine ssytrf = {"uplo n A lda ipiv work lwork info", AS_HETRF, TYPE_S,
        {PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(INTEGERS_WRITTEN, ipiv), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(ssytrf,
    (void *uplo, void *n, void *A, void *lda, void *ipiv, void *work, void *lwork, void *info, size_t uplo_length),
    (uplo, n, A, lda, ipiv, work, lwork, info),
    (uplo, n, A, lda, ipiv, work, lwork, info, uplo_length))

static const lapack_routine dsytrf = {"uplo n A lda ipiv work lwork info", AS_HETRF, TYPE_D,
        {PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(INTEGERS_WRITTEN, ipiv), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dsytrf,
    (void *uplo, void *n, void *A, void *lda, void *ipiv, void *work, void *lwork, void *info, size_t uplo_length),
    (uplo, n, A, lda, ipiv, work, lwork, info),
    (uplo, n, A, lda, ipiv, work, lwork, info, uplo_length))

static const lapack_routine chetrf = {"uplo n A lda ipiv work lwork info", AS_HETRF, TYPE_C,
        {PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(INTEGERS_WRITTEN, ipiv), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(chetrf,
    (void *uplo, void *n, void *A, void *lda, void *ipiv, void *work, void *lwork, void *info, size_t uplo_length),
    (uplo, n, A, lda, ipiv, work, lwork, info),
    (uplo, n, A, lda, ipiv, work, lwork, info, uplo_length))

static const lapack_routine zhetrf = {"uplo n A lda ipiv work lwork info", AS_HETRF, TYPE_Z,
        {PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(INTEGERS_WRITTEN, ipiv), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zhetrf,
    (void *uplo, void *n, void *A, void *lda, void *ipiv, void *work, void *lwork, void *info, size_t uplo_length),
    (uplo, n, A, lda, ipiv, work, lwork, info),
    (uplo, n, A, lda, ipiv, work, lwork, info, uplo_length))

static const lapack_routine shseqr = {"job compz n ilo ihi H ldh wr wi Z ldz work lwork info", AS_HSEQR, TYPE_S,
        {PARAMETER(LETTER, job), PARAMETER(LETTER, compz), PARAMETER(SIZE, n), PARAMETER(INTEGER, ilo),
        PARAMETER(INTEGER, ihi), PARAMETER(ELEMENTS, H), PARAMETER(INTEGER, ldh), PARAMETER(ELEMENTS, wr),
        PARAMETER(ELEMENTS, wi), PARAMETER(ELEMENTS, Z), PARAMETER(INTEGER, ldz), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(shseqr,
    (void *job, void *compz, void *n, void *ilo, void *ihi, void *H, void *ldh, void *wr, void *wi, void *Z,
            void *ldz, void *work, void *lwork, void *info, size_t job_length, size_t compz_length),
    (job, compz, n, ilo, ihi, H, ldh, wr, wi, Z, ldz, work, lwork, info),
    (job, compz, n, ilo, ihi, H, ldh, wr, wi, Z, ldz, work, lwork, info, job_length, compz_length))

static const lapack_routine dhseqr = {"job compz n ilo ihi H ldh wr wi Z ldz work lwork info", AS_HSEQR, TYPE_D,
        {PARAMETER(LETTER, job), PARAMETER(LETTER, compz), PARAMETER(SIZE, n), PARAMETER(INTEGER, ilo),
        PARAMETER(INTEGER, ihi), PARAMETER(ELEMENTS, H), PARAMETER(INTEGER, ldh), PARAMETER(ELEMENTS, wr),
        PARAMETER(ELEMENTS, wi), PARAMETER(ELEMENTS, Z), PARAMETER(INTEGER, ldz), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dhseqr,
    (void *job, void *compz, void *n, void *ilo, void *ihi, void *H, void *ldh, void *wr, void *wi, void *Z,
            void *ldz, void *work, void *lwork, void *info, size_t job_length, size_t compz_length),
    (job, compz, n, ilo, ihi, H, ldh, wr, wi, Z, ldz, work, lwork, info),
    (job, compz, n, ilo, ihi, H, ldh, wr, wi, Z, ldz, work, lwork, info, job_length, compz_length))

static const lapack_routine chseqr = {"job compz n ilo ihi H ldh w Z ldz work lwork info", AS_HSEQR, TYPE_C,
        {PARAMETER(LETTER, job), PARAMETER(LETTER, compz), PARAMETER(SIZE, n), PARAMETER(INTEGER, ilo),
        PARAMETER(INTEGER, ihi), PARAMETER(ELEMENTS, H), PARAMETER(INTEGER, ldh), PARAMETER(ELEMENTS, w),
        PARAMETER(ELEMENTS, Z), PARAMETER(INTEGER, ldz), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(chseqr,
    (void *job, void *compz, void *n, void *ilo, void *ihi, void *H, void *ldh, void *w, void *Z, void *ldz,
            void *work, void *lwork, void *info, size_t job_length, size_t compz_length),
    (job, compz, n, ilo, ihi, H, ldh, w, Z, ldz, work, lwork, info),
    (job, compz, n, ilo, ihi, H, ldh, w, Z, ldz, work, lwork, info, job_length, compz_length))

static const lapack_routine zhseqr = {"job compz n ilo ihi H ldh w Z ldz work lwork info", AS_HSEQR, TYPE_Z,
        {PARAMETER(LETTER, job), PARAMETER(LETTER, compz), PARAMETER(SIZE, n), PARAMETER(INTEGER, ilo),
        PARAMETER(INTEGER, ihi), PARAMETER(ELEMENTS, H), PARAMETER(INTEGER, ldh), PARAMETER(ELEMENTS, w),
        PARAMETER(ELEMENTS, Z), PARAMETER(INTEGER, ldz), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zhseqr,
    (void *job, void *compz, void *n, void *ilo, void *ihi, void *H, void *ldh, void *w, void *Z, void *ldz,
            void *work, void *lwork, void *info, size_t job_length, size_t compz_length),
    (job, compz, n, ilo, ihi, H, ldh, w, Z, ldz, work, lwork, info),
    (job, compz, n, ilo, ihi, H, ldh, w, Z, ldz, work, lwork, info, job_length, compz_length))

static const lapack_routine sposv = {"uplo n nrhs A lda B ldb info", AS_POSV, TYPE_S, {PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(sposv,
    (void *uplo, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *info, size_t uplo_length),
    (uplo, n, nrhs, A, lda, B, ldb, info),
    (uplo, n, nrhs, A, lda, B, ldb, info, uplo_length))

static const lapack_routine dposv = {"uplo n nrhs A lda B ldb info", AS_POSV, TYPE_D, {PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dposv,
    (void *uplo, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *info, size_t uplo_length),
    (uplo, n, nrhs, A, lda, B, ldb, info),
    (uplo, n, nrhs, A, lda, B, ldb, info, uplo_length))

static const lapack_routine cposv = {"uplo n nrhs A lda B ldb info", AS_POSV, TYPE_C, {PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cposv,
    (void *uplo, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *info, size_t uplo_length),
    (uplo, n, nrhs, A, lda, B, ldb, info),
    (uplo, n, nrhs, A, lda, B, ldb, info, uplo_length))

static const lapack_routine zposv = {"uplo n nrhs A lda B ldb info", AS_POSV, TYPE_Z, {PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zposv,
    (void *uplo, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *info, size_t uplo_length),
    (uplo, n, nrhs, A, lda, B, ldb, info),
    (uplo, n, nrhs, A, lda, B, ldb, info, uplo_length))

static const lapack_routine spotrf = {"uplo n A lda info", AS_POTRF, TYPE_S, {PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(spotrf,
    (void *uplo, void *n, void *A, void *lda, void *info, size_t uplo_length),
    (uplo, n, A, lda, info),
    (uplo, n, A, lda, info, uplo_length))

static const lapack_routine dpotrf = {"uplo n A lda info", AS_POTRF, TYPE_D, {PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dpotrf,
    (void *uplo, void *n, void *A, void *lda, void *info, size_t uplo_length),
    (uplo, n, A, lda, info),
    (uplo, n, A, lda, info, uplo_length))

static const lapack_routine cpotrf = {"uplo n A lda info", AS_POTRF, TYPE_C, {PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cpotrf,
    (void *uplo, void *n, void *A, void *lda, void *info, size_t uplo_length),
    (uplo, n, A, lda, info),
    (uplo, n, A, lda, info, uplo_length))

static const lapack_routine zpotrf = {"uplo n A lda info", AS_POTRF, TYPE_Z, {PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zpotrf,
    (void *uplo, void *n, void *A, void *lda, void *info, size_t uplo_length),
    (uplo, n, A, lda, info),
    (uplo, n, A, lda, info, uplo_length))

static const lapack_routine spotri = {"uplo n A lda info", AS_POTRI, TYPE_S, {PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(spotri,
    (void *uplo, void *n, void *A, void *lda, void *info, size_t uplo_length),
    (uplo, n, A, lda, info),
    (uplo, n, A, lda, info, uplo_length))

static const lapack_routine dpotri = {"uplo n A lda info", AS_POTRI, TYPE_D, {PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dpotri,
    (void *uplo, void *n, void *A, void *lda, void *info, size_t uplo_length),
    (uplo, n, A, lda, info),
    (uplo, n, A, lda, info, uplo_length))

static const lapack_routine cpotri = {"uplo n A lda info", AS_POTRI, TYPE_C, {PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cpotri,
    (void *uplo, void *n, void *A, void *lda, void *info, size_t uplo_length),
    (uplo, n, A, lda, info),
    (uplo, n, A, lda, info, uplo_length))

static const lapack_routine zpotri = {"uplo n A lda info", AS_POTRI, TYPE_Z, {PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zpotri,
    (void *uplo, void *n, void *A, void *lda, void *info, size_t uplo_length),
    (uplo, n, A, lda, info),
    (uplo, n, A, lda, info, uplo_length))

static const lapack_routine spotrs = {"uplo n nrhs A lda B ldb info", AS_POTRS, TYPE_S, {PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(spotrs,
    (void *uplo, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *info, size_t uplo_length),
    (uplo, n, nrhs, A, lda, B, ldb, info),
    (uplo, n, nrhs, A, lda, B, ldb, info, uplo_length))

static const lapack_routine dpotrs = {"uplo n nrhs A lda B ldb info", AS_POTRS, TYPE_D, {PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dpotrs,
    (void *uplo, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *info, size_t uplo_length),
    (uplo, n, nrhs, A, lda, B, ldb, info),
    (uplo, n, nrhs, A, lda, B, ldb, info, uplo_length))

static const lapack_routine cpotrs = {"uplo n nrhs A lda B ldb info", AS_POTRS, TYPE_C, {PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cpotrs,
    (void *uplo, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *info, size_t uplo_length),
    (uplo, n, nrhs, A, lda, B, ldb, info),
    (uplo, n, nrhs, A, lda, B, ldb, info, uplo_length))

static const lapack_routine zpotrs = {"uplo n nrhs A lda B ldb info", AS_POTRS, TYPE_Z, {PARAMETER(LETTER, uplo),
        PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zpotrs,
    (void *uplo, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *info, size_t uplo_length),
    (uplo, n, nrhs, A, lda, B, ldb, info),
    (uplo, n, nrhs, A, lda, B, ldb, info, uplo_length))

static const lapack_routine strtri = {"uplo diag n A lda info", AS_TRTRI, TYPE_S, {PARAMETER(LETTER, uplo),
        PARAMETER(LETTER, diag), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(strtri,
    (void *uplo, void *diag, void *n, void *A, void *lda, void *info, size_t uplo_length, size_t diag_length),
    (uplo, diag, n, A, lda, info),
    (uplo, diag, n, A, lda, info, uplo_length, diag_length))

static const lapack_routine dtrtri = {"uplo diag n A lda info", AS_TRTRI, TYPE_D, {PARAMETER(LETTER, uplo),
        PARAMETER(LETTER, diag), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dtrtri,
    (void *uplo, void *diag, void *n, void *A, void *lda, void *info, size_t uplo_length, size_t diag_length),
    (uplo, diag, n, A, lda, info),
    (uplo, diag, n, A, lda, info, uplo_length, diag_length))

static const lapack_routine ctrtri = {"uplo diag n A lda info", AS_TRTRI, TYPE_C, {PARAMETER(LETTER, uplo),
        PARAMETER(LETTER, diag), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(ctrtri,
    (void *uplo, void *diag, void *n, void *A, void *lda, void *info, size_t uplo_length, size_t diag_length),
    (uplo, diag, n, A, lda, info),
    (uplo, diag, n, A, lda, info, uplo_length, diag_length))

static const lapack_routine ztrtri = {"uplo diag n A lda info", AS_TRTRI, TYPE_Z, {PARAMETER(LETTER, uplo),
        PARAMETER(LETTER, diag), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(ztrtri,
    (void *uplo, void *diag, void *n, void *A, void *lda, void *info, size_t uplo_length, size_t diag_length),
    (uplo, diag, n, A, lda, info),
    (uplo, diag, n, A, lda, info, uplo_length, diag_length))

static const lapack_routine strtrs = {"uplo trans diag n nrhs A lda B ldb info", AS_TRTRS, TYPE_S,
        {PARAMETER(LETTER, uplo), PARAMETER(LETTER, trans), PARAMETER(LETTER, diag), PARAMETER(SIZE, n),
        PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(strtrs,
    (void *uplo, void *trans, void *diag, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *info,
            size_t uplo_length, size_t trans_length, size_t diag_length),
    (uplo, trans, diag, n, nrhs, A, lda, B, ldb, info),
    (uplo, trans, diag, n, nrhs, A, lda, B, ldb, info, uplo_length, trans_length, diag_length))

static const lapack_routine dtrtrs = {"uplo trans diag n nrhs A lda B ldb info", AS_TRTRS, TYPE_D,
        {PARAMETER(LETTER, uplo), PARAMETER(LETTER, trans), PARAMETER(LETTER, diag), PARAMETER(SIZE, n),
        PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dtrtrs,
    (void *uplo, void *trans, void *diag, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *info,
            size_t uplo_length, size_t trans_length, size_t diag_length),
    (uplo, trans, diag, n, nrhs, A, lda, B, ldb, info),
    (uplo, trans, diag, n, nrhs, A, lda, B, ldb, info, uplo_length, trans_length, diag_length))

static const lapack_routine ctrtrs = {"uplo trans diag n nrhs A lda B ldb info", AS_TRTRS, TYPE_C,
        {PARAMETER(LETTER, uplo), PARAMETER(LETTER, trans), PARAMETER(LETTER, diag), PARAMETER(SIZE, n),
        PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(ctrtrs,
    (void *uplo, void *trans, void *diag, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *info,
            size_t uplo_length, size_t trans_length, size_t diag_length),
    (uplo, trans, diag, n, nrhs, A, lda, B, ldb, info),
    (uplo, trans, diag, n, nrhs, A, lda, B, ldb, info, uplo_length, trans_length, diag_length))

static const lapack_routine ztrtrs = {"uplo trans diag n nrhs A lda B ldb info", AS_TRTRS, TYPE_Z,
        {PARAMETER(LETTER, uplo), PARAMETER(LETTER, trans), PARAMETER(LETTER, diag), PARAMETER(SIZE, n),
        PARAMETER(SIZE, nrhs), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(ztrtrs,
    (void *uplo, void *trans, void *diag, void *n, void *nrhs, void *A, void *lda, void *B, void *ldb, void *info,
            size_t uplo_length, size_t trans_length, size_t diag_length),
    (uplo, trans, diag, n, nrhs, A, lda, B, ldb, info),
    (uplo, trans, diag, n, nrhs, A, lda, B, ldb, info, uplo_length, trans_length, diag_length))

static const lapack_routine sorgqr = {"m n k A lda tau work lwork info", AS_UNGQR, TYPE_S, {PARAMETER(SIZE, m),
        PARAMETER(SIZE, n), PARAMETER(SIZE, k), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, tau), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(sorgqr,
    (void *m, void *n, void *k, void *A, void *lda, void *tau, void *work, void *lwork, void *info),
    (m, n, k, A, lda, tau, work, lwork, info),
    (m, n, k, A, lda, tau, work, lwork, info))

static const lapack_routine dorgqr = {"m n k A lda tau work lwork info", AS_UNGQR, TYPE_D, {PARAMETER(SIZE, m),
        PARAMETER(SIZE, n), PARAMETER(SIZE, k), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, tau), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dorgqr,
    (void *m, void *n, void *k, void *A, void *lda, void *tau, void *work, void *lwork, void *info),
    (m, n, k, A, lda, tau, work, lwork, info),
    (m, n, k, A, lda, tau, work, lwork, info))

static const lapack_routine cungqr = {"m n k A lda tau work lwork info", AS_UNGQR, TYPE_C, {PARAMETER(SIZE, m),
        PARAMETER(SIZE, n), PARAMETER(SIZE, k), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, tau), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cungqr,
    (void *m, void *n, void *k, void *A, void *lda, void *tau, void *work, void *lwork, void *info),
    (m, n, k, A, lda, tau, work, lwork, info),
    (m, n, k, A, lda, tau, work, lwork, info))

static const lapack_routine zungqr = {"m n k A lda tau work lwork info", AS_UNGQR, TYPE_Z, {PARAMETER(SIZE, m),
        PARAMETER(SIZE, n), PARAMETER(SIZE, k), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, tau), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zungqr,
    (void *m, void *n, void *k, void *A, void *lda, void *tau, void *work, void *lwork, void *info),
    (m, n, k, A, lda, tau, work, lwork, info),
    (m, n, k, A, lda, tau, work, lwork, info))

static const lapack_routine sormqr = {"side trans m n k A lda tau C ldc work lwork info", AS_UNMQR, TYPE_S,
        {PARAMETER(LETTER, side), PARAMETER(LETTER, trans), PARAMETER(SIZE, m), PARAMETER(SIZE, n),
        PARAMETER(SIZE, k), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, tau),
        PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(sormqr,
    (void *side, void *trans, void *m, void *n, void *k, void *A, void *lda, void *tau, void *C, void *ldc,
            void *work, void *lwork, void *info, size_t side_length, size_t trans_length),
    (side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info),
    (side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info, side_length, trans_length))

static const lapack_routine dormqr = {"side trans m n k A lda tau C ldc work lwork info", AS_UNMQR, TYPE_D,
        {PARAMETER(LETTER, side), PARAMETER(LETTER, trans), PARAMETER(SIZE, m), PARAMETER(SIZE, n),
        PARAMETER(SIZE, k), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, tau),
        PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dormqr,
    (void *side, void *trans, void *m, void *n, void *k, void *A, void *lda, void *tau, void *C, void *ldc,
            void *work, void *lwork, void *info, size_t side_length, size_t trans_length),
    (side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info),
    (side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info, side_length, trans_length))

static const lapack_routine cunmqr = {"side trans m n k A lda tau C ldc work lwork info", AS_UNMQR, TYPE_C,
        {PARAMETER(LETTER, side), PARAMETER(LETTER, trans), PARAMETER(SIZE, m), PARAMETER(SIZE, n),
        PARAMETER(SIZE, k), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, tau),
        PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cunmqr,
    (void *side, void *trans, void *m, void *n, void *k, void *A, void *lda, void *tau, void *C, void *ldc,
            void *work, void *lwork, void *info, size_t side_length, size_t trans_length),
    (side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info),
    (side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info, side_length, trans_length))

static const lapack_routine zunmqr = {"side trans m n k A lda tau C ldc work lwork info", AS_UNMQR, TYPE_Z,
        {PARAMETER(LETTER, side), PARAMETER(LETTER, trans), PARAMETER(SIZE, m), PARAMETER(SIZE, n),
        PARAMETER(SIZE, k), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, tau),
        PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zunmqr,
    (void *side, void *trans, void *m, void *n, void *k, void *A, void *lda, void *tau, void *C, void *ldc,
            void *work, void *lwork, void *info, size_t side_length, size_t trans_length),
    (side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info),
    (side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info, side_length, trans_length))

static const lapack_routine csymm = {"side uplo m n alpha A lda B ldb beta C ldc", AS_HEMM,
        TYPE_C, {PARAMETER(LETTER, side), PARAMETER(LETTER, uplo), PARAMETER(SIZE, m),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb),
        PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc)}, .is_symmetric = true};
FORTRAN_ENTRIES(csymm,
    (void *side, void *uplo, void *m, void *n, void *alpha, void *A, void *lda, void *B, void *ldb, void *beta,
            void *C, void *ldc, size_t side_length, size_t uplo_length),
    (side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc),
    (side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, side_length, uplo_length))
CBLAS_ENTRIES(csymm,
    (int layout, int side, int uplo, int64_t m, int64_t n, void *alpha, void *A, int64_t lda, void *B, int64_t ldb,
            void *beta, void *C, int64_t ldc),
    (&layout, &side, &uplo, &m, &n, alpha, A, &lda, B, &ldb, beta, C, &ldc),
    (layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc))

static const lapack_routine zsymm = {"side uplo m n alpha A lda B ldb beta C ldc", AS_HEMM,
        TYPE_Z, {PARAMETER(LETTER, side), PARAMETER(LETTER, uplo), PARAMETER(SIZE, m),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb),
        PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C), PARAMETER(INTEGER, ldc)}, .is_symmetric = true};
FORTRAN_ENTRIES(zsymm,
    (void *side, void *uplo, void *m, void *n, void *alpha, void *A, void *lda, void *B, void *ldb, void *beta,
            void *C, void *ldc, size_t side_length, size_t uplo_length),
    (side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc),
    (side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, side_length, uplo_length))
CBLAS_ENTRIES(zsymm,
    (int layout, int side, int uplo, int64_t m, int64_t n, void *alpha, void *A, int64_t lda, void *B, int64_t ldb,
            void *beta, void *C, int64_t ldc),
    (&layout, &side, &uplo, &m, &n, alpha, A, &lda, B, &ldb, beta, C, &ldc),
    (layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc))

static const lapack_routine csyr2k = {"uplo trans n k alpha A lda B ldb beta C ldc",
        AS_HER2K, TYPE_C, {PARAMETER(LETTER, uplo), PARAMETER(LETTER, trans),
        PARAMETER(SIZE, n), PARAMETER(SIZE, k), PARAMETER(ELEMENTS, alpha),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C),
        PARAMETER(INTEGER, ldc)}, .is_symmetric = true};
FORTRAN_ENTRIES(csyr2k,
    (void *uplo, void *trans, void *n, void *k, void *alpha, void *A, void *lda, void *B, void *ldb, void *beta,
            void *C, void *ldc, size_t uplo_length, size_t trans_length),
    (uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc),
    (uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, uplo_length, trans_length))
CBLAS_ENTRIES(csyr2k,
    (int layout, int uplo, int trans, int64_t n, int64_t k, void *alpha, void *A, int64_t lda, void *B, int64_t ldb,
            void *beta, void *C, int64_t ldc),
    (&layout, &uplo, &trans, &n, &k, alpha, A, &lda, B, &ldb, beta, C, &ldc),
    (layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc))

static const lapack_routine zsyr2k = {"uplo trans n k alpha A lda B ldb beta C ldc",
        AS_HER2K, TYPE_Z, {PARAMETER(LETTER, uplo), PARAMETER(LETTER, trans),
        PARAMETER(SIZE, n), PARAMETER(SIZE, k), PARAMETER(ELEMENTS, alpha),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, B),
        PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C),
        PARAMETER(INTEGER, ldc)}, .is_symmetric = true};
FORTRAN_ENTRIES(zsyr2k,
    (void *uplo, void *trans, void *n, void *k, void *alpha, void *A, void *lda, void *B, void *ldb, void *beta,
            void *C, void *ldc, size_t uplo_length, size_t trans_length),
    (uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc),
    (uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, uplo_length, trans_length))
CBLAS_ENTRIES(zsyr2k,
    (int layout, int uplo, int trans, int64_t n, int64_t k, void *alpha, void *A, int64_t lda, void *B, int64_t ldb,
            void *beta, void *C, int64_t ldc),
    (&layout, &uplo, &trans, &n, &k, alpha, A, &lda, B, &ldb, beta, C, &ldc),
    (layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc))

static const lapack_routine csyrk = {"uplo trans n k alpha A lda beta C ldc", AS_HERK,
        TYPE_C, {PARAMETER(LETTER, uplo), PARAMETER(LETTER, trans), PARAMETER(SIZE, n),
        PARAMETER(SIZE, k), PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C),
        PARAMETER(INTEGER, ldc)}, .is_symmetric = true};
FORTRAN_ENTRIES(csyrk,
    (void *uplo, void *trans, void *n, void *k, void *alpha, void *A, void *lda, void *beta, void *C, void *ldc,
            size_t uplo_length, size_t trans_length),
    (uplo, trans, n, k, alpha, A, lda, beta, C, ldc),
    (uplo, trans, n, k, alpha, A, lda, beta, C, ldc, uplo_length, trans_length))
CBLAS_ENTRIES(csyrk,
    (int layout, int uplo, int trans, int64_t n, int64_t k, void *alpha, void *A, int64_t lda, void *beta, void *C,
            int64_t ldc),
    (&layout, &uplo, &trans, &n, &k, alpha, A, &lda, beta, C, &ldc),
    (layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc))

static const lapack_routine zsyrk = {"uplo trans n k alpha A lda beta C ldc", AS_HERK,
        TYPE_Z, {PARAMETER(LETTER, uplo), PARAMETER(LETTER, trans), PARAMETER(SIZE, n),
        PARAMETER(SIZE, k), PARAMETER(ELEMENTS, alpha), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(ELEMENTS, beta), PARAMETER(ELEMENTS, C),
        PARAMETER(INTEGER, ldc)}, .is_symmetric = true};
FORTRAN_ENTRIES(zsyrk,
    (void *uplo, void *trans, void *n, void *k, void *alpha, void *A, void *lda, void *beta, void *C, void *ldc,
            size_t uplo_length, size_t trans_length),
    (uplo, trans, n, k, alpha, A, lda, beta, C, ldc),
    (uplo, trans, n, k, alpha, A, lda, beta, C, ldc, uplo_length, trans_length))
CBLAS_ENTRIES(zsyrk,
    (int layout, int uplo, int trans, int64_t n, int64_t k, void *alpha, void *A, int64_t lda, void *beta, void *C,
            int64_t ldc),
    (&layout, &uplo, &trans, &n, &k, alpha, A, &lda, beta, C, &ldc),
    (layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc))

static const lapack_routine csysv = {"uplo n nrhs A lda ipiv B ldb work lwork info", AS_HESV,
        TYPE_C, {PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, ipiv),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}, .is_symmetric = true};
FORTRAN_ENTRIES(csysv,
    (void *uplo, void *n, void *nrhs, void *A, void *lda, void *ipiv, void *B, void *ldb, void *work, void *lwork,
            void *info, size_t uplo_length),
    (uplo, n, nrhs, A, lda, ipiv, B, ldb, work, lwork, info),
    (uplo, n, nrhs, A, lda, ipiv, B, ldb, work, lwork, info, uplo_length))

static const lapack_routine zsysv = {"uplo n nrhs A lda ipiv B ldb work lwork info", AS_HESV,
        TYPE_Z, {PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(SIZE, nrhs),
        PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, ipiv),
        PARAMETER(ELEMENTS, B), PARAMETER(INTEGER, ldb), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, info)}, .is_symmetric = true};
FORTRAN_ENTRIES(zsysv,
    (void *uplo, void *n, void *nrhs, void *A, void *lda, void *ipiv, void *B, void *ldb, void *work, void *lwork,
            void *info, size_t uplo_length),
    (uplo, n, nrhs, A, lda, ipiv, B, ldb, work, lwork, info),
    (uplo, n, nrhs, A, lda, ipiv, B, ldb, work, lwork, info, uplo_length))

static const lapack_routine csytrf = {"uplo n A lda ipiv work lwork info", AS_HETRF, TYPE_C,
        {PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, ipiv),
        PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}, .is_symmetric = true};
FORTRAN_ENTRIES(csytrf,
    (void *uplo, void *n, void *A, void *lda, void *ipiv, void *work, void *lwork, void *info, size_t uplo_length),
    (uplo, n, A, lda, ipiv, work, lwork, info),
    (uplo, n, A, lda, ipiv, work, lwork, info, uplo_length))

static const lapack_routine zsytrf = {"uplo n A lda ipiv work lwork info", AS_HETRF, TYPE_Z,
        {PARAMETER(LETTER, uplo), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A),
        PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, ipiv),
        PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, info)}, .is_symmetric = true};
FORTRAN_ENTRIES(zsytrf,
    (void *uplo, void *n, void *A, void *lda, void *ipiv, void *work, void *lwork, void *info, size_t uplo_length),
    (uplo, n, A, lda, ipiv, work, lwork, info),
    (uplo, n, A, lda, ipiv, work, lwork, info, uplo_length))

static const lapack_routine sgees = {"jobvs sort select n A lda sdim wr wi VS ldvs work lwork bwork info", AS_GEES,
        TYPE_S, {PARAMETER(LETTER, jobvs), PARAMETER(LETTER, sort), PARAMETER(ELEMENTS, select),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, sdim),
        PARAMETER(ELEMENTS, wr), PARAMETER(ELEMENTS, wi), PARAMETER(ELEMENTS, VS), PARAMETER(INTEGER, ldvs),
        PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, bwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(sgees,
    (void *jobvs, void *sort, void *select, void *n, void *A, void *lda, void *sdim, void *wr, void *wi, void *VS,
            void *ldvs, void *work, void *lwork, void *bwork, void *info, size_t jobvs_length, size_t sort_length),
    (jobvs, sort, select, n, A, lda, sdim, wr, wi, VS, ldvs, work, lwork, bwork, info),
    (jobvs, sort, select, n, A, lda, sdim, wr, wi, VS, ldvs, work, lwork, bwork, info, jobvs_length, sort_length))

static const lapack_routine dgees = {"jobvs sort select n A lda sdim wr wi VS ldvs work lwork bwork info", AS_GEES,
        TYPE_D, {PARAMETER(LETTER, jobvs), PARAMETER(LETTER, sort), PARAMETER(ELEMENTS, select),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, sdim),
        PARAMETER(ELEMENTS, wr), PARAMETER(ELEMENTS, wi), PARAMETER(ELEMENTS, VS), PARAMETER(INTEGER, ldvs),
        PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, bwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dgees,
    (void *jobvs, void *sort, void *select, void *n, void *A, void *lda, void *sdim, void *wr, void *wi, void *VS,
            void *ldvs, void *work, void *lwork, void *bwork, void *info, size_t jobvs_length, size_t sort_length),
    (jobvs, sort, select, n, A, lda, sdim, wr, wi, VS, ldvs, work, lwork, bwork, info),
    (jobvs, sort, select, n, A, lda, sdim, wr, wi, VS, ldvs, work, lwork, bwork, info, jobvs_length, sort_length))

static const lapack_routine cgees = {"jobvs sort select n A lda sdim w VS ldvs work lwork rwork bwork info",
        AS_GEES, TYPE_C, {PARAMETER(LETTER, jobvs), PARAMETER(LETTER, sort), PARAMETER(ELEMENTS, select),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, sdim),
        PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, VS), PARAMETER(INTEGER, ldvs), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, bwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cgees,
    (void *jobvs, void *sort, void *select, void *n, void *A, void *lda, void *sdim, void *w, void *VS, void *ldvs,
            void *work, void *lwork, void *rwork, void *bwork, void *info, size_t jobvs_length, size_t sort_length),
    (jobvs, sort, select, n, A, lda, sdim, w, VS, ldvs, work, lwork, rwork, bwork, info),
    (jobvs, sort, select, n, A, lda, sdim, w, VS, ldvs, work, lwork, rwork, bwork, info, jobvs_length, sort_length))

static const lapack_routine zgees = {"jobvs sort select n A lda sdim w VS ldvs work lwork rwork bwork info",
        AS_GEES, TYPE_Z, {PARAMETER(LETTER, jobvs), PARAMETER(LETTER, sort), PARAMETER(ELEMENTS, select),
        PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda), PARAMETER(INTEGERS_WRITTEN, sdim),
        PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, VS), PARAMETER(INTEGER, ldvs), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, bwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zgees,
    (void *jobvs, void *sort, void *select, void *n, void *A, void *lda, void *sdim, void *w, void *VS, void *ldvs,
            void *work, void *lwork, void *rwork, void *bwork, void *info, size_t jobvs_length, size_t sort_length),
    (jobvs, sort, select, n, A, lda, sdim, w, VS, ldvs, work, lwork, rwork, bwork, info),
    (jobvs, sort, select, n, A, lda, sdim, w, VS, ldvs, work, lwork, rwork, bwork, info, jobvs_length, sort_length))

static const lapack_routine sgeesx = {
        "jobvs sort select sense n A lda sdim wr wi VS ldvs rconde rcondv work lwork iwork liwork bwork info",
        AS_GEESX, TYPE_S, {PARAMETER(LETTER, jobvs), PARAMETER(LETTER, sort), PARAMETER(ELEMENTS, select),
        PARAMETER(LETTER, sense), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(INTEGERS_WRITTEN, sdim), PARAMETER(ELEMENTS, wr), PARAMETER(ELEMENTS, wi),
        PARAMETER(ELEMENTS, VS), PARAMETER(INTEGER, ldvs), PARAMETER(ELEMENTS, rconde),
        PARAMETER(ELEMENTS, rcondv), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(WORK_LENGTH, liwork), PARAMETER(INTEGERS_WRITTEN, bwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(sgeesx,
    (void *jobvs, void *sort, void *select, void *sense, void *n, void *A, void *lda, void *sdim, void *wr, void *wi,
            void *VS, void *ldvs, void *rconde, void *rcondv, void *work, void *lwork, void *iwork, void *liwork,
            void *bwork, void *info, size_t jobvs_length, size_t sort_length, size_t sense_length),
    (jobvs, sort, select, sense, n, A, lda, sdim, wr, wi, VS, ldvs, rconde, rcondv, work, lwork, iwork, liwork,
            bwork, info),
    (jobvs, sort, select, sense, n, A, lda, sdim, wr, wi, VS, ldvs, rconde, rcondv, work, lwork, iwork, liwork,
            bwork, info, jobvs_length, sort_length, sense_length))

static const lapack_routine dgeesx = {
        "jobvs sort select sense n A lda sdim wr wi VS ldvs rconde rcondv work lwork iwork liwork bwork info",
        AS_GEESX, TYPE_D, {PARAMETER(LETTER, jobvs), PARAMETER(LETTER, sort), PARAMETER(ELEMENTS, select),
        PARAMETER(LETTER, sense), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(INTEGERS_WRITTEN, sdim), PARAMETER(ELEMENTS, wr), PARAMETER(ELEMENTS, wi),
        PARAMETER(ELEMENTS, VS), PARAMETER(INTEGER, ldvs), PARAMETER(ELEMENTS, rconde),
        PARAMETER(ELEMENTS, rcondv), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(WORK_LENGTH, liwork), PARAMETER(INTEGERS_WRITTEN, bwork),
        PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dgeesx,
    (void *jobvs, void *sort, void *select, void *sense, void *n, void *A, void *lda, void *sdim, void *wr, void *wi,
            void *VS, void *ldvs, void *rconde, void *rcondv, void *work, void *lwork, void *iwork, void *liwork,
            void *bwork, void *info, size_t jobvs_length, size_t sort_length, size_t sense_length),
    (jobvs, sort, select, sense, n, A, lda, sdim, wr, wi, VS, ldvs, rconde, rcondv, work, lwork, iwork, liwork,
            bwork, info),
    (jobvs, sort, select, sense, n, A, lda, sdim, wr, wi, VS, ldvs, rconde, rcondv, work, lwork, iwork, liwork,
            bwork, info, jobvs_length, sort_length, sense_length))

static const lapack_routine cgeesx = {
        "jobvs sort select sense n A lda sdim w VS ldvs rconde rcondv work lwork rwork bwork info", AS_GEESX,
        TYPE_C, {PARAMETER(LETTER, jobvs), PARAMETER(LETTER, sort), PARAMETER(ELEMENTS, select),
        PARAMETER(LETTER, sense), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(INTEGERS_WRITTEN, sdim), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, VS),
        PARAMETER(INTEGER, ldvs), PARAMETER(ELEMENTS, rconde), PARAMETER(ELEMENTS, rcondv),
        PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork), PARAMETER(ELEMENTS, rwork),
        PARAMETER(INTEGERS_WRITTEN, bwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cgeesx,
    (void *jobvs, void *sort, void *select, void *sense, void *n, void *A, void *lda, void *sdim, void *w, void *VS,
            void *ldvs, void *rconde, void *rcondv, void *work, void *lwork, void *rwork, void *bwork, void *info,
            size_t jobvs_length, size_t sort_length, size_t sense_length),
    (jobvs, sort, select, sense, n, A, lda, sdim, w, VS, ldvs, rconde, rcondv, work, lwork, rwork, bwork, info),
    (jobvs, sort, select, sense, n, A, lda, sdim, w, VS, ldvs, rconde, rcondv, work, lwork, rwork, bwork, info,
            jobvs_length, sort_length, sense_length))

static const lapack_routine zgeesx = {
        "jobvs sort select sense n A lda sdim w VS ldvs rconde rcondv work lwork rwork bwork info", AS_GEESX,
        TYPE_Z, {PARAMETER(LETTER, jobvs), PARAMETER(LETTER, sort), PARAMETER(ELEMENTS, select),
        PARAMETER(LETTER, sense), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(INTEGERS_WRITTEN, sdim), PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, VS),
        PARAMETER(INTEGER, ldvs), PARAMETER(ELEMENTS, rconde), PARAMETER(ELEMENTS, rcondv),
        PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork), PARAMETER(ELEMENTS, rwork),
        PARAMETER(INTEGERS_WRITTEN, bwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zgeesx,
    (void *jobvs, void *sort, void *select, void *sense, void *n, void *A, void *lda, void *sdim, void *w, void *VS,
            void *ldvs, void *rconde, void *rcondv, void *work, void *lwork, void *rwork, void *bwork, void *info,
            size_t jobvs_length, size_t sort_length, size_t sense_length),
    (jobvs, sort, select, sense, n, A, lda, sdim, w, VS, ldvs, rconde, rcondv, work, lwork, rwork, bwork, info),
    (jobvs, sort, select, sense, n, A, lda, sdim, w, VS, ldvs, rconde, rcondv, work, lwork, rwork, bwork, info,
            jobvs_length, sort_length, sense_length))

static const lapack_routine sgeevx = {
        "balanc jobvl jobvr sense n A lda wr wi VL ldvl VR ldvr first last scale abnrm rconde rcondv work lwork iwork info",
        AS_GEEVX, TYPE_S, {PARAMETER(LETTER, balanc), PARAMETER(LETTER, jobvl), PARAMETER(LETTER, jobvr),
        PARAMETER(LETTER, sense), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, wr), PARAMETER(ELEMENTS, wi), PARAMETER(ELEMENTS, VL), PARAMETER(INTEGER, ldvl),
        PARAMETER(ELEMENTS, VR), PARAMETER(INTEGER, ldvr), PARAMETER(INTEGERS_WRITTEN, first),
        PARAMETER(INTEGERS_WRITTEN, last), PARAMETER(ELEMENTS, scale), PARAMETER(ELEMENTS, abnrm),
        PARAMETER(ELEMENTS, rconde), PARAMETER(ELEMENTS, rcondv), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(sgeevx,
    (void *balanc, void *jobvl, void *jobvr, void *sense, void *n, void *A, void *lda, void *wr, void *wi, void *VL,
            void *ldvl, void *VR, void *ldvr, void *first, void *last, void *scale, void *abnrm, void *rconde,
            void *rcondv, void *work, void *lwork, void *iwork, void *info, size_t balanc_length,
            size_t jobvl_length, size_t jobvr_length, size_t sense_length),
    (balanc, jobvl, jobvr, sense, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, first, last, scale, abnrm, rconde, rcondv,
            work, lwork, iwork, info),
    (balanc, jobvl, jobvr, sense, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, first, last, scale, abnrm, rconde, rcondv,
            work, lwork, iwork, info, balanc_length, jobvl_length, jobvr_length, sense_length))

static const lapack_routine dgeevx = {
        "balanc jobvl jobvr sense n A lda wr wi VL ldvl VR ldvr first last scale abnrm rconde rcondv work lwork iwork info",
        AS_GEEVX, TYPE_D, {PARAMETER(LETTER, balanc), PARAMETER(LETTER, jobvl), PARAMETER(LETTER, jobvr),
        PARAMETER(LETTER, sense), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, wr), PARAMETER(ELEMENTS, wi), PARAMETER(ELEMENTS, VL), PARAMETER(INTEGER, ldvl),
        PARAMETER(ELEMENTS, VR), PARAMETER(INTEGER, ldvr), PARAMETER(INTEGERS_WRITTEN, first),
        PARAMETER(INTEGERS_WRITTEN, last), PARAMETER(ELEMENTS, scale), PARAMETER(ELEMENTS, abnrm),
        PARAMETER(ELEMENTS, rconde), PARAMETER(ELEMENTS, rcondv), PARAMETER(ELEMENTS, work),
        PARAMETER(WORK_LENGTH, lwork), PARAMETER(INTEGERS_WRITTEN, iwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(dgeevx,
    (void *balanc, void *jobvl, void *jobvr, void *sense, void *n, void *A, void *lda, void *wr, void *wi, void *VL,
            void *ldvl, void *VR, void *ldvr, void *first, void *last, void *scale, void *abnrm, void *rconde,
            void *rcondv, void *work, void *lwork, void *iwork, void *info, size_t balanc_length,
            size_t jobvl_length, size_t jobvr_length, size_t sense_length),
    (balanc, jobvl, jobvr, sense, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, first, last, scale, abnrm, rconde, rcondv,
            work, lwork, iwork, info),
    (balanc, jobvl, jobvr, sense, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, first, last, scale, abnrm, rconde, rcondv,
            work, lwork, iwork, info, balanc_length, jobvl_length, jobvr_length, sense_length))

static const lapack_routine cgeevx = {
        "balanc jobvl jobvr sense n A lda w VL ldvl VR ldvr first last scale abnrm rconde rcondv work lwork rwork info",
        AS_GEEVX, TYPE_C, {PARAMETER(LETTER, balanc), PARAMETER(LETTER, jobvl), PARAMETER(LETTER, jobvr),
        PARAMETER(LETTER, sense), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, VL), PARAMETER(INTEGER, ldvl), PARAMETER(ELEMENTS, VR),
        PARAMETER(INTEGER, ldvr), PARAMETER(INTEGERS_WRITTEN, first), PARAMETER(INTEGERS_WRITTEN, last),
        PARAMETER(ELEMENTS, scale), PARAMETER(ELEMENTS, abnrm), PARAMETER(ELEMENTS, rconde),
        PARAMETER(ELEMENTS, rcondv), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(cgeevx,
    (void *balanc, void *jobvl, void *jobvr, void *sense, void *n, void *A, void *lda, void *w, void *VL, void *ldvl,
            void *VR, void *ldvr, void *first, void *last, void *scale, void *abnrm, void *rconde, void *rcondv,
            void *work, void *lwork, void *rwork, void *info, size_t balanc_length, size_t jobvl_length,
            size_t jobvr_length, size_t sense_length),
    (balanc, jobvl, jobvr, sense, n, A, lda, w, VL, ldvl, VR, ldvr, first, last, scale, abnrm, rconde, rcondv, work,
            lwork, rwork, info),
    (balanc, jobvl, jobvr, sense, n, A, lda, w, VL, ldvl, VR, ldvr, first, last, scale, abnrm, rconde, rcondv, work,
            lwork, rwork, info, balanc_length, jobvl_length, jobvr_length, sense_length))

static const lapack_routine zgeevx = {
        "balanc jobvl jobvr sense n A lda w VL ldvl VR ldvr first last scale abnrm rconde rcondv work lwork rwork info",
        AS_GEEVX, TYPE_Z, {PARAMETER(LETTER, balanc), PARAMETER(LETTER, jobvl), PARAMETER(LETTER, jobvr),
        PARAMETER(LETTER, sense), PARAMETER(SIZE, n), PARAMETER(ELEMENTS, A), PARAMETER(INTEGER, lda),
        PARAMETER(ELEMENTS, w), PARAMETER(ELEMENTS, VL), PARAMETER(INTEGER, ldvl), PARAMETER(ELEMENTS, VR),
        PARAMETER(INTEGER, ldvr), PARAMETER(INTEGERS_WRITTEN, first), PARAMETER(INTEGERS_WRITTEN, last),
        PARAMETER(ELEMENTS, scale), PARAMETER(ELEMENTS, abnrm), PARAMETER(ELEMENTS, rconde),
        PARAMETER(ELEMENTS, rcondv), PARAMETER(ELEMENTS, work), PARAMETER(WORK_LENGTH, lwork),
        PARAMETER(ELEMENTS, rwork), PARAMETER(INTEGERS_WRITTEN, info)}};
FORTRAN_ENTRIES(zgeevx,
    (void *balanc, void *jobvl, void *jobvr, void *sense, void *n, void *A, void *lda, void *w, void *VL, void *ldvl,
            void *VR, void *ldvr, void *first, void *last, void *scale, void *abnrm, void *rconde, void *rcondv,
            void *work, void *lwork, void *rwork, void *info, size_t balanc_length, size_t jobvl_length,
            size_t jobvr_length, size_t sense_length),
    (balanc, jobvl, jobvr, sense, n, A, lda, w, VL, ldvl, VR, ldvr, first, last, scale, abnrm, rconde, rcondv, work,
            lwork, rwork, info),
    (balanc, jobvl, jobvr, sense, n, A, lda, w, VL, ldvl, VR, ldvr, first, last, scale, abnrm, rconde, rcondv, work,
            lwork, rwork, info, balanc_length, jobvl_length, jobvr_length, sense_length))
