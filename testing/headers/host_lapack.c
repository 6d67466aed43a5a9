/* Solves a system by the host's routines, under MAGMA's names for them. */
#include <magma_lapack.h>

#include <stdio.h>

int main(void)
{
    const magma_int_t n = 2, one = 1;
    const double alpha = 1, beta = 0, x[] = {1, 2};
    double A[] = {4, 2, 2, 5}, b[2];
    magma_int_t info;
    blasf77_dgemv("N", &n, &n, &alpha, A, &n, x, &one, &beta, b, &one);
    lapackf77_dposv("L", &n, &one, A, &n, b, &n, &info);
    puts(info == 0 && b[0] == x[0] && b[1] == x[1] ? "right" : "wrong");
    return 0;
}
