/* The symbols of BLAS and CBLAS. */
#include "interfaces/lapack/entry.h"

#include <string.h>

static dim least_of(dim a, dim b, dim c) { return dim_min(dim_min(a, b), c); }

#define GEMM(symbol, type)                                                                                             \
    void symbol(letter ta, letter tb, integer m, integer n, integer k, void *alpha, MATRIX(A), MATRIX(B), void *beta,  \
                MATRIX(C), length l1, length l2)                                                                       \
        OFFERED(symbol,                                                                                                \
                (AS_GEMM, type, least_of(*m, *n, *k), {*ta, *tb}, *m, *n, *k, {A, *ldA}, {B, *ldB}, {C, *ldC},         \
                 load_element(type, alpha), load_element(type, beta)),                                                 \
                ta, tb, m, n, k, alpha, A, ldA, B, ldB, beta, C, ldC, l1, l2)
#define HERK(symbol, type)                                                                                             \
    void symbol(letter uplo, letter trans, integer n, integer k, void *alpha, MATRIX(A), void *beta, MATRIX(C),        \
                length l1, length l2)                                                                                  \
        OFFERED(symbol,                                                                                                \
                (AS_HERK, type, dim_min(*n, *k), {*uplo, *trans}, 0, *n, *k, {A, *ldA}, .C = {C, *ldC},                \
                 load_element(real_type(type), alpha), load_element(real_type(type), beta)),                           \
                uplo, trans, n, k, alpha, A, ldA, beta, C, ldC, l1, l2)
#define TRSM(symbol, type)                                                                                             \
    void symbol(letter side, letter uplo, letter trans, letter diag, integer m, integer n, void *alpha, MATRIX(A),     \
                MATRIX(B), length l1, length l2, length l3, length l4)                                                 \
        OFFERED(symbol,                                                                                                \
                (AS_TRSM, type, dim_min(*m, *n), {*side, *uplo, *trans, *diag}, *m, *n, 0, {A, *ldA}, .C = {B, *ldB},  \
                 load_element(type, alpha)),                                                                           \
                side, uplo, trans, diag, m, n, alpha, A, ldA, B, ldB, l1, l2, l3, l4)

GEMM(sgemm_, TYPE_S)
GEMM(dgemm_, TYPE_D)
GEMM(cgemm_, TYPE_C)
GEMM(zgemm_, TYPE_Z)
HERK(ssyrk_, TYPE_S)
HERK(dsyrk_, TYPE_D)
HERK(cherk_, TYPE_C)
HERK(zherk_, TYPE_Z)
TRSM(strsm_, TYPE_S)
TRSM(dtrsm_, TYPE_D)
TRSM(ctrsm_, TYPE_C)
TRSM(ztrsm_, TYPE_Z)

/* CBLAS numbers each kind of option from one of these on. */
enum { ROW_MAJOR = 101, COLUMN_MAJOR, FIRST_TRANS = 111, FIRST_UPLO = 121, FIRST_DIAG = 131, FIRST_SIDE = 141 };

static char letter_for(int option, int first, const char *letters)
{
    return (char)(first <= option && option - first < (int)strlen(letters) ? letters[option - first] : '?');
}

/* Rows in order are the transpose's columns, so the job is then the transposed one. */
static bool takes_gemm(const char *routine, mat_type type, int layout, int ta, int tb, int m, int n, int k,
                       scalar alpha, lapack_matrix A, lapack_matrix B, scalar beta, lapack_matrix C)
{
    if (layout == ROW_MAJOR)
        return takes_gemm(routine, type, COLUMN_MAJOR, tb, ta, n, m, k, alpha, B, A, beta, C);
    return layout == COLUMN_MAJOR &&
           gabbro_run_for_lapack(&(lapack_job){routine,
                                               AS_GEMM,
                                               type,
                                               least_of(m, n, k),
                                               {letter_for(ta, FIRST_TRANS, "NTC"), letter_for(tb, FIRST_TRANS, "NTC")},
                                               m,
                                               n,
                                               k,
                                               A,
                                               B,
                                               C,
                                               alpha,
                                               beta});
}

static bool takes_herk(const char *routine, mat_type type, int layout, int uplo, int trans, int n, int k, double alpha,
                       lapack_matrix A, double beta, lapack_matrix C)
{
    const bool flips = layout == ROW_MAJOR;
    const char *transposes = !flips ? "NTC" : is_complex(type) ? "C?N" : "TNN";
    return (flips || layout == COLUMN_MAJOR) &&
           gabbro_run_for_lapack(&(lapack_job){
               routine,
               AS_HERK,
               type,
               dim_min(n, k),
               {letter_for(uplo, FIRST_UPLO, flips ? "LU" : "UL"), letter_for(trans, FIRST_TRANS, transposes)},
               0,
               n,
               k,
               A,
               .C = C,
               alpha,
               beta});
}

static bool takes_trsm(const char *routine, mat_type type, int layout, int side, int uplo, int trans, int diag, int m,
                       int n, scalar alpha, lapack_matrix A, lapack_matrix B)
{
    const bool flips = layout == ROW_MAJOR;
    return (flips || layout == COLUMN_MAJOR) &&
           gabbro_run_for_lapack(&(lapack_job){
               routine,
               AS_TRSM,
               type,
               dim_min(m, n),
               {letter_for(side, FIRST_SIDE, flips ? "RL" : "LR"), letter_for(uplo, FIRST_UPLO, flips ? "LU" : "UL"),
                letter_for(trans, FIRST_TRANS, "NTC"), letter_for(diag, FIRST_DIAG, "NU")},
               flips ? n : m,
               flips ? m : n,
               0,
               A,
               .C = B,
               alpha});
}

/* CBLAS takes real scalars by value, and complex ones by address. */
#define BY_VALUE(type, x) (x)
#define BY_ADDRESS(type, x) load_element(type, x)
#define GIVEN(X) ((lapack_matrix){X, ld##X})

#define CBLAS_GEMM(symbol, type, T, VALUE)                                                                             \
    void symbol(int layout, int ta, int tb, int m, int n, int k, T alpha, void *A, int ldA, void *B, int ldB, T beta,  \
                void *C, int ldC)                                                                                      \
    {                                                                                                                  \
        if (!takes_gemm(#symbol, type, layout, ta, tb, m, n, k, VALUE(type, alpha), GIVEN(A), GIVEN(B),                \
                        VALUE(type, beta), GIVEN(C)))                                                                  \
            CALL_NEXT(symbol, layout, ta, tb, m, n, k, alpha, A, ldA, B, ldB, beta, C, ldC);                           \
    }
#define CBLAS_HERK(symbol, type, T)                                                                                    \
    void symbol(int layout, int uplo, int trans, int n, int k, T alpha, void *A, int ldA, T beta, void *C, int ldC)    \
    {                                                                                                                  \
        if (!takes_herk(#symbol, type, layout, uplo, trans, n, k, alpha, GIVEN(A), beta, GIVEN(C)))                    \
            CALL_NEXT(symbol, layout, uplo, trans, n, k, alpha, A, ldA, beta, C, ldC);                                 \
    }
#define CBLAS_TRSM(symbol, type, T, VALUE)                                                                             \
    void symbol(int layout, int side, int uplo, int trans, int diag, int m, int n, T alpha, void *A, int ldA, void *B, \
                int ldB)                                                                                               \
    {                                                                                                                  \
        if (!takes_trsm(#symbol, type, layout, side, uplo, trans, diag, m, n, VALUE(type, alpha), GIVEN(A), GIVEN(B))) \
            CALL_NEXT(symbol, layout, side, uplo, trans, diag, m, n, alpha, A, ldA, B, ldB);                           \
    }

CBLAS_GEMM(cblas_sgemm, TYPE_S, float, BY_VALUE)
CBLAS_GEMM(cblas_dgemm, TYPE_D, double, BY_VALUE)
CBLAS_GEMM(cblas_cgemm, TYPE_C, const void *, BY_ADDRESS)
CBLAS_GEMM(cblas_zgemm, TYPE_Z, const void *, BY_ADDRESS)
CBLAS_HERK(cblas_ssyrk, TYPE_S, float)
CBLAS_HERK(cblas_dsyrk, TYPE_D, double)
CBLAS_HERK(cblas_cherk, TYPE_C, float)
CBLAS_HERK(cblas_zherk, TYPE_Z, double)
CBLAS_TRSM(cblas_strsm, TYPE_S, float, BY_VALUE)
CBLAS_TRSM(cblas_dtrsm, TYPE_D, double, BY_VALUE)
CBLAS_TRSM(cblas_ctrsm, TYPE_C, const void *, BY_ADDRESS)
CBLAS_TRSM(cblas_ztrsm, TYPE_Z, const void *, BY_ADDRESS)
