/* Some of MAGMA's testers call cuBLAS beside Gabbro, and fail unless both results are right. Where there is no GPU,
 * this takes cuBLAS's place in them, with the host's BLAS. It shares no code with the library. */
#include <cblas.h>

/* From the values of cuBLAS's constants. */
#define OP(trans) (CblasNoTrans + (trans))
#define SIDE(side) (CblasLeft + (side))
#define UPLO(uplo) (CblasLower - (uplo))
#define DIAG(diag) (CblasNonUnit + (diag))

/* CBLAS takes real scalars by value. */
#define BY_VALUE(address) (*(address))
#define BY_ADDRESS(address) (address)

/* NOLINTBEGIN(bugprone-macro-parentheses): T is a type */
#define DEFINE_ROUTINES(X, p, T, SCALAR)                                                                               \
    int cublas##X##gemvBatched(void *handle, int trans, int m, int n, const T *alpha, T **A, int lda, T **x, int incx, \
                               const T *beta, T **y, int incy, int count)                                              \
    {                                                                                                                  \
        for (int i = 0; i < count; i++)                                                                                \
            cblas_##p##gemv(CblasColMajor, OP(trans), m, n, SCALAR(alpha), A[i], lda, x[i], incx, SCALAR(beta), y[i],  \
                            incy);                                                                                     \
        return (void)handle, 0;                                                                                        \
    }                                                                                                                  \
    int cublas##X##gemvStridedBatched(void *handle, int trans, int m, int n, const T *alpha, T *A, int lda,            \
                                      long long stride_a, T *x, int incx, long long stride_x, const T *beta, T *y,     \
                                      int incy, long long stride_y, int count)                                         \
    {                                                                                                                  \
        for (int i = 0; i < count; i++, A += stride_a, x += stride_x, y += stride_y)                                   \
            cublas##X##gemvBatched(handle, trans, m, n, alpha, &A, lda, &x, incx, beta, &y, incy, 1);                  \
        return 0;                                                                                                      \
    }                                                                                                                  \
    int cublas##X##trsmBatched(void *handle, int side, int uplo, int trans, int diag, int m, int n, const T *alpha,    \
                               T **A, int lda, T **B, int ldb, int count)                                              \
    {                                                                                                                  \
        for (int i = 0; i < count; i++)                                                                                \
            cblas_##p##trsm(CblasColMajor, SIDE(side), UPLO(uplo), OP(trans), DIAG(diag), m, n, SCALAR(alpha), A[i],   \
                            lda, B[i], ldb);                                                                           \
        return (void)handle, 0;                                                                                        \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

DEFINE_ROUTINES(S, s, float, BY_VALUE)
DEFINE_ROUTINES(D, d, double, BY_VALUE)
DEFINE_ROUTINES(C, c, float _Complex, BY_ADDRESS)
DEFINE_ROUTINES(Z, z, double _Complex, BY_ADDRESS)
