/* Batched level 2 and level 3 BLAS. */
#include "interfaces/magma/drivers/batched.h"
#include "src/batched/batched.h"

void api_gemm_batched(call *c, magma_trans_t trans_a, magma_trans_t trans_b, numbers m, numbers n, numbers k,
                      scalar alpha, members a, numbers lda, members b, numbers ldb, scalar beta, members out,
                      numbers ldc, integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    require_trans(c, 1, trans_a);
    require_trans(c, 2, trans_b);
    m = size_argument(c, count, m);
    n = size_argument(c, count, n);
    k = depth_argument(c, count, k);
    const bool multiplies = alpha != 0 && m.value > 0 && n.value > 0;
    const batch A = batch_argument(c, count, trans_a, a, m, k, lda, multiplies);
    const batch B = batch_argument(c, count, trans_b, b, k, n, ldb, multiplies);
    const batch C = batch_argument(c, count, MagmaNoTrans, out, m, n, ldc, true);
    if (out.is_strided && count > 1 && !is_empty_batch(C))
        require(c, out.stride.position, C.stride, C.stride >= m.value, "keep the outputs apart");
    if (call_ok(c))
        dev_batch_gemm(caller_queue(c), alpha, A, B, beta, C);
}

void api_gemv_batched(call *c, magma_trans_t trans, numbers m, numbers n, scalar alpha, members a, numbers lda,
                      members x, numbers incx, scalar beta, members y, numbers incy, integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    require_trans(c, 1, trans);
    m = size_argument(c, count, m);
    n = size_argument(c, count, n);
    const numbers rows = trans == MagmaNoTrans ? m : n, cols = trans == MagmaNoTrans ? n : m;
    const batch A = batch_argument(c, count, trans, a, rows, cols, lda, true);
    const batch X = vectors_argument(c, count, x, cols, incx);
    const batch Y = vectors_argument(c, count, y, rows, incy);
    if (y.is_strided && count > 1 && !is_empty_batch(A))
        require(c, y.stride.position, Y.stride, Y.stride > 0, "keep the outputs apart");
    if (call_ok(c))
        dev_batch_gemv(caller_queue(c), alpha, A, X, beta, Y);
}

void api_hemv_batched(call *c, magma_uplo_t uplo, numbers n, scalar alpha, members a, numbers lda, members x,
                      numbers incx, scalar beta, members y, numbers incy, integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    const mat_part part = triangle_argument(c, 1, uplo);
    n = size_argument(c, count, n);
    const batch A = matrices_argument(c, count, a, n, n, lda);
    const batch X = vectors_argument(c, count, x, n, incx);
    const batch Y = vectors_argument(c, count, y, n, incy);
    if (call_ok(c))
        dev_batch_hemv(caller_queue(c), alpha, as_lower_triangles(part, A), X, beta, Y);
}

void api_trsv_batched(call *c, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, dim n, const void *a, dim lda,
                      void *x, dim incx, dim count)
{
    count = count_argument(c, INTEGER(count, 9));
    const mat_part part = triangle_argument(c, 1, uplo);
    require_trans(c, 2, trans);
    const mat_diag unit = diag_argument(c, 3, diag);
    const numbers order = size_argument(c, count, SAME(n, 4));
    const batch T = batch_argument(c, count, trans, LISTED(a, 5), order, order, SAME(lda, 6), true);
    const batch X = vectors_argument(c, count, LISTED(x, 7), order, SAME(incx, 8));
    require_between(c, 8, incx, 1, largest_size);
    if (call_ok(c))
        trsv_batched(caller_queue(c), part_flipped_like(part, T.shape), unit, T, X);
}

void api_hemm_batched(call *c, magma_side_t side, magma_uplo_t uplo, numbers m, numbers n, scalar alpha, members a,
                      numbers lda, members b, numbers ldb, scalar beta, members out, numbers ldc,
                      integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    const mat_side from = side_argument(c, 1, side);
    const mat_part part = triangle_argument(c, 2, uplo);
    m = size_argument(c, count, m);
    n = size_argument(c, count, n);
    const numbers order = from == LEFT ? m : n;
    const bool multiplies = alpha != 0 && m.value > 0 && n.value > 0;
    const batch A = batch_argument(c, count, MagmaNoTrans, a, order, order, lda, multiplies);
    const batch B = batch_argument(c, count, MagmaNoTrans, b, m, n, ldb, multiplies);
    const batch C = matrices_argument(c, count, out, m, n, ldc);
    if (call_ok(c))
        dev_batch_hemm(caller_queue(c), from, alpha, as_lower_triangles(part, A), B, beta, C);
}

/* The first four arguments of a rank update. Returns the triangle. */
static mat_part update_options(call *c, dim count, mat_symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans,
                               numbers *n, numbers *k)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    require_reflection(c, 2, trans, symmetry);
    *n = size_argument(c, count, *n);
    *k = depth_argument(c, count, *k);
    return part;
}

void api_rank_k_batched(call *c, mat_symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, numbers n, numbers k,
                        scalar alpha, members a, numbers lda, scalar beta, members out, numbers ldc,
                        integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    const mat_part part = update_options(c, count, symmetry, uplo, trans, &n, &k);
    const batch A = batch_argument(c, count, trans, a, n, k, lda, alpha != 0);
    const batch C = matrices_argument(c, count, out, n, n, ldc);
    if (call_ok(c))
        dev_batch_gemmt(caller_queue(c), symmetry, part, alpha, A, batch_reflected(symmetry, A), beta, C);
}

void api_rank_2k_batched(call *c, mat_symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, numbers n, numbers k,
                         scalar alpha, members a, numbers lda, members b, numbers ldb, scalar beta, members out,
                         numbers ldc, integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    const mat_part part = update_options(c, count, symmetry, uplo, trans, &n, &k);
    const batch A = batch_argument(c, count, trans, a, n, k, lda, alpha != 0);
    const batch B = batch_argument(c, count, trans, b, n, k, ldb, alpha != 0);
    const batch C = matrices_argument(c, count, out, n, n, ldc);
    if (call_ok(c))
        dev_batch_rank_2k(caller_queue(c), symmetry, part, alpha, A, batch_reflected(symmetry, B), beta, C);
}

/* A triangular routine's arguments. On the right, T is transposed, so that it acts on B's transpose from the left. */
typedef struct {
    mat_side side;
    mat_part uplo;
    mat_diag diag;
    numbers m, n;
    batch T, B;
} triangular_batches;

static triangular_batches triangles_argument(call *c, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
                                             magma_diag_t diag, numbers m, numbers n, scalar alpha, members a,
                                             numbers lda, members b, numbers ldb, integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    const mat_side from = side_argument(c, 1, side);
    const mat_part part = triangle_argument(c, 2, uplo);
    require_trans(c, 3, trans);
    const mat_diag unit = diag_argument(c, 4, diag);
    m = size_argument(c, count, m);
    n = size_argument(c, count, n);
    const numbers order = from == LEFT ? m : n;
    const batch A = batch_argument(c, count, trans, a, order, order, lda, alpha != 0 && m.value > 0 && n.value > 0);
    const batch T = from == LEFT ? A : batch_transposed(A), B = matrices_argument(c, count, b, m, n, ldb);
    return (triangular_batches){from, part_flipped_like(part, T.shape), unit, m, n, T, B};
}

static void apply(call *c, triangular_job job, const triangular_batches *p, scalar alpha, batch B)
{
    (job == SOLVE ? trsm_batched : dev_batch_trmm)(caller_queue(c), p->uplo, p->diag, alpha, p->T,
                                                   p->side == LEFT ? B : batch_transposed(B));
}

void api_triangular_batched(call *c, triangular_job job, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
                            magma_diag_t diag, numbers m, numbers n, scalar alpha, members a, numbers lda, members b,
                            numbers ldb, integer_argument batch_count)
{
    const triangular_batches p =
        triangles_argument(c, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, batch_count);
    if (call_ok(c))
        apply(c, job, &p, alpha, p.B);
}

void api_trsm_batched_into(call *c, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                           numbers m, numbers n, scalar alpha, members a, numbers lda, members b, numbers ldb,
                           members x, numbers ldx, integer_argument batch_count)
{
    const triangular_batches p =
        triangles_argument(c, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, batch_count);
    const batch X = matrices_argument(c, p.B.count, x, p.m, p.n, ldx);
    if (!call_ok(c))
        return;
    dev_batch_assign(caller_queue(c), FULL, p.B, X);
    apply(c, SOLVE, &p, alpha, X);
}
