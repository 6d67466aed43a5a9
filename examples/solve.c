/* Solves A x = b on the device, where x is all ones. */
#include <magma_v2.h>

#include <stdio.h>

int main(void)
{
    const magma_int_t n = 600;
    double *A, *b, *dA, *db;
    magma_int_t *pivots, info;
    magma_queue_t queue;

    if (magma_init() || magma_dmalloc_cpu(&A, (size_t)n * n) || magma_dmalloc_cpu(&b, n) ||
        magma_imalloc_cpu(&pivots, n) || magma_dmalloc(&dA, (size_t)n * n) || magma_dmalloc(&db, n))
        return 1; /* the library has said why */
    magma_queue_create(0, &queue);

    for (magma_int_t i = 0; i < n; i++) {
        b[i] = 0;
        for (magma_int_t j = 0; j < n; j++)
            b[i] += A[i + j * n] = 1 / ((double)(n - i - j) - 0.5);
    }

    magma_dsetmatrix(n, n, A, n, dA, n, queue);
    magma_dsetvector(n, b, 1, db, 1, queue);
    magma_dgesv_gpu(n, 1, dA, n, pivots, db, n, &info);
    magma_dgetvector(n, db, 1, b, 1, queue);

    double error = 0;
    for (magma_int_t i = 0; i < n; i++)
        error = hypot(error, b[i] - 1);
    printf("info = %lld, error = %.1e\n", (long long)info, error);

    magma_queue_destroy(queue);
    magma_free(dA);
    magma_free(db);
    magma_free_cpu(A);
    magma_free_cpu(b);
    magma_free_cpu(pivots);
    magma_finalize();
    return info == 0 && error < 1e-10 ? 0 : 1;
}
