/* gemm, the rank updates and the triangular routines: by our kernels, by cuBLAS, and on host memory. */
#include "interfaces/call/blas_arguments.h"
#include "interfaces/magma/blas/blas.h"
#include "src/solvers/blas.h"

static queue *queue_with(call *c, blas_provider provider)
{
    c->scope.blas = provider;
    return caller_queue(c);
}

void api_gemm(call *c, blas_provider provider, magma_trans_t trans_a, magma_trans_t trans_b, dim m, dim n, dim k,
              scalar alpha, const void *a, dim lda, const void *b, dim ldb, scalar beta, void *out, dim ldc)
{
    queue *q = queue_with(c, provider);
    const product p = product_arguments(c, q->device, trans_a, trans_b, m, n, k, alpha, a, lda, b, ldb, out, ldc);
    if (call_ok(c))
        dev_gemm(q, alpha, p.A, p.B, beta, p.C);
}

dim api_gemm_host(call *c, magma_trans_t trans_a, magma_trans_t trans_b, dim m, dim n, dim k, scalar alpha,
                  const void *a, dim lda, const void *b, dim ldb, scalar beta, void *out, dim ldc)
{
    const product p = product_arguments(c, HOST, trans_a, trans_b, m, n, k, alpha, a, lda, b, ldb, out, ldc);
    return solve_gemm(&c->scope, alpha, p.A, p.B, beta, p.C);
}

void api_rank_k(call *c, blas_provider provider, mat_symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, dim n,
                dim k, scalar alpha, const void *a, dim lda, scalar beta, void *out, dim ldc)
{
    queue *q = queue_with(c, provider);
    const mat_part part = rank_update_options(c, symmetry, uplo, trans, n, k);
    const mat A = operand_argument(c, 6, q->device, trans, a, n, k, lda, alpha != 0);
    const mat C = matrix_argument(c, 9, q->device, out, n, n, ldc);
    if (call_ok(c))
        dev_rank_k(q, symmetry, part, alpha, A, beta, C);
}

dim api_herk_host(call *c, magma_uplo_t uplo, magma_trans_t trans, dim n, dim k, double alpha, const void *a, dim lda,
                  double beta, void *out, dim ldc)
{
    const mat_part part = rank_update_options(c, HERMITIAN, uplo, trans, n, k);
    const mat A = operand_argument(c, 6, HOST, trans, a, n, k, lda, alpha != 0);
    const mat C = matrix_argument(c, 9, HOST, out, n, n, ldc);
    return solve_herk(&c->scope, part, alpha, A, beta, C);
}

void api_rank_2k(call *c, blas_provider provider, mat_symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, dim n,
                 dim k, scalar alpha, const void *a, dim lda, const void *b, dim ldb, scalar beta, void *out, dim ldc)
{
    queue *q = queue_with(c, provider);
    const mat_part part = rank_update_options(c, symmetry, uplo, trans, n, k);
    const mat A = operand_argument(c, 6, q->device, trans, a, n, k, lda, alpha != 0);
    const mat B = operand_argument(c, 8, q->device, trans, b, n, k, ldb, alpha != 0);
    const mat C = matrix_argument(c, 11, q->device, out, n, n, ldc);
    if (call_ok(c))
        dev_rank_2k(q, symmetry, part, alpha, A, B, beta, C);
}

void api_triangular(call *c, blas_provider provider, triangular_operation *apply, magma_side_t side, magma_uplo_t uplo,
                    magma_trans_t trans, magma_diag_t diag, dim m, dim n, scalar alpha, const void *a, dim lda, void *b,
                    dim ldb)
{
    queue *q = queue_with(c, provider);
    const triangular_problem p =
        triangular_arguments(c, q->device, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb);
    if (call_ok(c))
        apply(q, p.side, p.uplo, p.diag, alpha, p.T, p.B);
}

void api_trsm_into(call *c, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, dim m, dim n,
                   scalar alpha, const void *a, dim lda, void *b, dim ldb, void *x, dim ldx)
{
    queue *q = queue_with(c, BLAS_OWN);
    const triangular_problem p =
        triangular_arguments(c, q->device, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb);
    const mat X = matrix_argument(c, 12, q->device, x, m, n, ldx);
    if (!call_ok(c))
        return;
    dev_assign(q, FULL, p.B, X);
    dev_trsm(q, p.side, p.uplo, p.diag, alpha, p.T, X);
}

dim api_trsm_host(call *c, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, dim m, dim n,
                  scalar alpha, const void *a, dim lda, void *b, dim ldb)
{
    const triangular_problem p = triangular_arguments(c, HOST, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb);
    return solve_trsm(&c->scope, p.side, p.uplo, p.diag, alpha, p.T, p.B);
}
