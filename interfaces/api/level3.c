/* The level 3 routines that both our kernels and cuBLAS provide. */
#include "interfaces/api/blas.h"

static queue *attach(call *c, blas_provider provider, stream *on)
{
    c->scope.blas = provider;
    return scope_attach(&c->scope, on);
}

void api_gemm(call *c, blas_provider provider, magma_trans_t trans_a, magma_trans_t trans_b, dim m, dim n, dim k,
              scalar alpha, const void *a, dim lda, const void *b, dim ldb, scalar beta, void *out, dim ldc, stream *on)
{
    queue *q = attach(c, provider, on);
    require_trans(c, 1, trans_a);
    require_trans(c, 2, trans_b);
    require_size(c, 3, m);
    require_size(c, 4, n);
    require_size(c, 5, k);
    const mat A = operand_argument(c, 7, q->device, trans_a, a, m, k, lda, alpha != 0 && n > 0);
    const mat B = operand_argument(c, 9, q->device, trans_b, b, k, n, ldb, alpha != 0 && m > 0);
    const mat C = matrix_argument(c, 12, q->device, out, m, n, ldc);
    if (call_ok(c))
        dev_gemm(q, alpha, A, B, beta, C);
}

static mat_part rank_update_options(call *c, mat_symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, dim n,
                                    dim k)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    require_reflection(c, 2, trans, symmetry);
    require_size(c, 3, n);
    require_size(c, 4, k);
    return part;
}

void api_rank_k(call *c, blas_provider provider, mat_symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, dim n,
                dim k, scalar alpha, const void *a, dim lda, scalar beta, void *out, dim ldc, stream *on)
{
    queue *q = attach(c, provider, on);
    const mat_part part = rank_update_options(c, symmetry, uplo, trans, n, k);
    const mat A = operand_argument(c, 6, q->device, trans, a, n, k, lda, alpha != 0);
    const mat C = matrix_argument(c, 9, q->device, out, n, n, ldc);
    if (call_ok(c))
        dev_rank_k(q, symmetry, part, alpha, A, beta, C);
}

void api_rank_2k(call *c, blas_provider provider, mat_symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, dim n,
                 dim k, scalar alpha, const void *a, dim lda, const void *b, dim ldb, scalar beta, void *out, dim ldc,
                 stream *on)
{
    queue *q = attach(c, provider, on);
    const mat_part part = rank_update_options(c, symmetry, uplo, trans, n, k);
    const mat A = operand_argument(c, 6, q->device, trans, a, n, k, lda, alpha != 0);
    const mat B = operand_argument(c, 8, q->device, trans, b, n, k, ldb, alpha != 0);
    const mat C = matrix_argument(c, 11, q->device, out, n, n, ldc);
    if (call_ok(c))
        dev_rank_2k(q, symmetry, part, alpha, A, B, beta, C);
}

void api_triangular(call *c, blas_provider provider, triangular_operation *apply, magma_side_t side, magma_uplo_t uplo,
                    magma_trans_t trans, magma_diag_t diag, dim m, dim n, scalar alpha, const void *a, dim lda, void *b,
                    dim ldb, stream *on)
{
    queue *q = attach(c, provider, on);
    const mat_side hand = side_argument(c, 1, side);
    const mat_part part = triangle_argument(c, 2, uplo);
    require_trans(c, 3, trans);
    const mat_diag unit = diag_argument(c, 4, diag);
    require_size(c, 5, m);
    require_size(c, 6, n);
    const dim order = hand == LEFT ? m : n;
    const mat T = operand_argument(c, 8, q->device, trans, a, order, order, lda, alpha != 0 && m > 0 && n > 0);
    const mat B = matrix_argument(c, 10, q->device, b, m, n, ldb);
    if (call_ok(c))
        apply(q, hand, part_flipped_like(part, T), unit, alpha, T, B);
}
