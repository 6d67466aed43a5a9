/* A LAPACK of one routine, which gives its library's number as its info. */
#ifndef NUMBER
#define NUMBER 1
#endif

void dgetrf_(const void *m, const void *n, const void *A, const void *lda, const void *ipiv, int *info)
{
    (void)m, (void)n, (void)A, (void)lda, (void)ipiv;
    *info = NUMBER;
}
