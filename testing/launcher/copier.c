/* A module that copies vectors with BLAS. Only its first two copies could be part of a transposition. */
void dcopy_(const int *n, const double *x, const int *incx, double *y, const int *incy);

enum { N = 1500, STRIDE = 3 };

static void copy(const double *x, int incx, double *y, int incy) { dcopy_(&(int){N}, x, &incx, y, &incy); }

/* Returns 1 if all is right. */
int work(void)
{
    double given[N], A[N][STRIDE] = {0}, gathered[N], reversed[N], plain[N], overlapping[N * STRIDE] = {0};
    for (int i = 0; i < N; i++)
        given[i] = i + 1;
    copy(given, 1, *A + 1, STRIDE);
    copy(*A + 1, STRIDE, gathered, 1);
    copy(*A + 1, -STRIDE, reversed, 1);
    copy(given, 1, plain, 1);
    copy(overlapping, STRIDE, overlapping, 1);
    int is_right = 1;
    for (int i = 0; i < N; i++)
        is_right &= A[i][0] == 0 && A[i][2] == 0 && gathered[i] == i + 1 && reversed[i] == N - i && plain[i] == i + 1;
    return is_right;
}
