#include "interfaces/magma/blas/host_batched.h"

/* Whether there is a member i to work on. */
static bool goes_on(call *c, dim i, int count_position, dim count)
{
    if (i == 0) {
        require_size(c, count_position, count);
        *caller_queue(c) = c->scope.host;
    }
    c->size_count = i < count ? 1 : c->size_count; /* the log names the sizes once */
    return i < count && call_ok(c);
}

static void *member(call *c, int position, const void *list, dim i)
{
    return require_array(c, position, list, true) ? ((void *const *)list)[i] : NULL;
}

void api_each_lacpy(call *c, magma_uplo_t uplo, dim m, dim n, const void *a, dim lda, const void *b, dim ldb, dim count)
{
    for (dim i = 0; goes_on(c, i, 8, count); i++)
        api_lacpy(c, uplo, m, n, member(c, 4, a, i), lda, member(c, 6, b, i), ldb);
}

void api_each_gemm(call *c, magma_trans_t trans_a, magma_trans_t trans_b, dim m, dim n, dim k, scalar alpha,
                   const void *a, dim lda, const void *b, dim ldb, scalar beta, const void *out, dim ldc, dim count)
{
    for (dim i = 0; goes_on(c, i, 14, count); i++)
        api_gemm(c, BLAS_OWN, trans_a, trans_b, m, n, k, alpha, member(c, 7, a, i), lda, member(c, 9, b, i), ldb, beta,
                 member(c, 12, out, i), ldc);
}

void api_each_hemm(call *c, magma_side_t side, magma_uplo_t uplo, dim m, dim n, scalar alpha, const void *a, dim lda,
                   const void *b, dim ldb, scalar beta, const void *out, dim ldc, dim count)
{
    for (dim i = 0; goes_on(c, i, 13, count); i++)
        api_hemm(c, HERMITIAN, side, uplo, m, n, alpha, member(c, 6, a, i), lda, member(c, 8, b, i), ldb, beta,
                 member(c, 11, out, i), ldc);
}

void api_each_herk(call *c, magma_uplo_t uplo, magma_trans_t trans, dim n, dim k, double alpha, const void *a, dim lda,
                   double beta, const void *out, dim ldc, dim count)
{
    for (dim i = 0; goes_on(c, i, 11, count); i++)
        api_rank_k(c, BLAS_OWN, HERMITIAN, uplo, trans, n, k, alpha, member(c, 6, a, i), lda, beta,
                   member(c, 9, out, i), ldc);
}

void api_each_her2k(call *c, magma_uplo_t uplo, magma_trans_t trans, dim n, dim k, scalar alpha, const void *a, dim lda,
                    const void *b, dim ldb, double beta, const void *out, dim ldc, dim count)
{
    for (dim i = 0; goes_on(c, i, 13, count); i++)
        api_rank_2k(c, BLAS_OWN, HERMITIAN, uplo, trans, n, k, alpha, member(c, 6, a, i), lda, member(c, 8, b, i), ldb,
                    beta, member(c, 11, out, i), ldc);
}

void api_each_triangular(call *c, triangular_operation *apply, magma_side_t side, magma_uplo_t uplo,
                         magma_trans_t trans, magma_diag_t diag, dim m, dim n, scalar alpha, const void *a, dim lda,
                         const void *b, dim ldb, dim count)
{
    for (dim i = 0; goes_on(c, i, 12, count); i++)
        api_triangular(c, BLAS_OWN, apply, side, uplo, trans, diag, m, n, alpha, member(c, 8, a, i), lda,
                       member(c, 10, b, i), ldb);
}
