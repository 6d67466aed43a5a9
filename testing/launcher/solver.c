/* A module that calls LAPACK and CBLAS, and checks their results. The build may choose the size of the integers, and
 * rename the routines. */
#include <math.h>
#include <stdint.h>

#ifdef WIDE
typedef int64_t integer;
#else
typedef int integer;
#endif

void dgetrf_(const integer *m, const integer *n, double *A, const integer *lda, integer *ipiv, integer *info);
void dgetrs_(const char *trans, const integer *n, const integer *nrhs, const double *A, const integer *lda,
             const integer *ipiv, double *B, const integer *ldb, integer *info, unsigned long trans_length);
void cblas_dgemm(int layout, int transa, int transb, integer m, integer n, integer k, double alpha, const double *A,
                 integer lda, const double *B, integer ldb, double beta, double *C, integer ldc);

enum { N = 20, ROW_MAJOR = 101, TRANSPOSED = 112, AS_IT_IS = 111 };

/* Returns 1 if all is right. The matrix is large on its antidiagonal, which fixes the pivots. */
int work(void)
{
    const integer n = N, one = 1;
    double A[N][N], x[N], b[N];
    integer pivots[N + 1], info = -1, solved = -1;
    for (int j = 0; j < N; j++) {
        for (int i = 0; i < N; i++)
            A[j][i] = i + j == N - 1 ? 100 : 1.0 / (1 + i + 2 * j);
        x[j] = j + 1;
        pivots[j] = pivots[N] = -1;
    }
    cblas_dgemm(ROW_MAJOR, TRANSPOSED, AS_IT_IS, n, 1, n, 1, *A, n, x, 1, 0, b, 1);
    dgetrf_(&n, &n, *A, &n, pivots, &info);
    dgetrs_("N", &n, &one, *A, &n, pivots, b, &n, &solved, 1);
    int is_right = info == 0 && solved == 0 && pivots[N] == -1;
    for (int i = 0; i < N; i++)
        is_right &= pivots[i] == (i < N / 2 ? N - i : i + 1) && fabs(b[i] - x[i]) < 1e-13;
    return is_right;
}
