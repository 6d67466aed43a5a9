/* A program that knows only LAPACK, to be timed with the layer and without. Takes an order or `crossovers`, and
 * prints CSV. */
#include "crossovers.h"

#include <cblas.h>
#include <err.h>
#include <float.h>
#include <lapacke.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WARM_UP_ORDER = 2048, TINY_CALLS = 1000000 };

/* Written to, so that the timed call pays for no fresh pages. */
static void *allocated(size_t count)
{
    void *data = malloc(count * sizeof(double));
    if (!data)
        err(2, "malloc");
    return memset(data, 1, count * sizeof(double));
}

/* |A x - y| over the size of A x for a random x, in units of n roundoffs. It overwrites y. */
static double residual(int n, const double *A, const double *x, double *y)
{
    cblas_dgemv(CblasColMajor, CblasNoTrans, n, n, 1, A, n, x, 1, -1, y, 1);
    const double norm = LAPACKE_dlange(LAPACK_COL_MAJOR, 'F', n, n, A, n) / sqrt(n);
    return cblas_dnrm2(n, y, 1) / (norm * cblas_dnrm2(n, x, 1) * n * DBL_EPSILON);
}

static void print_row(const char *routine, int n, double seconds, int info, double error)
{
    if (info != 0 || !(error <= 1))
        errx(1, "%s failed: info = %d, error = %g", routine, info, error);
    if (n != WARM_UP_ORDER)
        printf("%s,%d,%.6f\n", routine, n, 1e3 * seconds);
}

static void time_drivers(int n)
{
    const size_t size = (size_t)n * n, lwork = 1 + 6 * n + 2 * size, liwork = 3 + 5 * n;
    double *A = allocated(size), *copy = allocated(size), *x = allocated(n), *y = allocated(n),
           *work = allocated(lwork);
    int *integers = allocated(liwork);
    for (size_t j = 0; j < (size_t)n; j++)
        for (size_t i = j; i < (size_t)n; i++)
            A[i + j * n] = A[j + i * n] = x[j] = y[j] = 2 * drand48() - 1;

    memcpy(copy, A, size * sizeof *A);
    double start = now();
    int info = LAPACKE_dgesv_work(LAPACK_COL_MAJOR, n, 1, copy, n, integers, x, n);
    double seconds = now() - start;
    print_row("dgesv", n, seconds, info, residual(n, A, x, y));

    memcpy(copy, A, size * sizeof *A);
    start = now();
    info = LAPACKE_dsyevd_work(LAPACK_COL_MAJOR, 'V', 'L', n, copy, n, x, work, (int)lwork, integers, (int)liwork);
    seconds = now() - start;
    cblas_dgemv(CblasColMajor, CblasNoTrans, n, n, 1, copy, n, x, 1, 0, y, 1); /* V w, which is A times V's sum */
    for (int i = 0; i < n; i++)
        x[i] = 1;
    cblas_dgemv(CblasColMajor, CblasNoTrans, n, n, 1, copy, n, x, 1, 0, work, 1);
    print_row("dsyevd", n, seconds, info, residual(n, A, work, y));

    void *const arrays[] = {A, copy, x, y, work, integers};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free(arrays[i]);
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "crossovers") == 0) {
        time_crossovers();
        return 0;
    }
    const int n = argc == 2 ? (int)strtol(argv[1], NULL, 10) : 0;
    if (n <= WARM_UP_ORDER || n > 32766)
        errx(2, "give an order from 2049 to 32766, or `crossovers`");
    puts("routine,n,ms");
    double one = 1, sum = 0;
    const double start = now();
    for (int i = 0; i < TINY_CALLS; i++)
        cblas_dgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, 1, 1, 1, 1, &one, 1, &one, 1, 1, &sum, 1);
    print_row("dgemm", 1, (now() - start) / TINY_CALLS, 0, 2 * fabs(sum - TINY_CALLS));
    start_the_layer();
    time_drivers(WARM_UP_ORDER);
    time_drivers(n);
    return 0;
}
