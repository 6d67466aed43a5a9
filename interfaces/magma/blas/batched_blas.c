/* Batched BLAS, copies and lists of pointers. */
#include "interfaces/magma/drivers/batched.h"
#include "src/batched/batched.h"

static void list_members(call *c, void *list, batch A)
{
    require_array(c, 1, list, A.count > 0);
    require_array(c, 2, A.pointers ? (const void *)A.pointers : A.shape.data, A.count > 0);
    if (call_ok(c))
        dev_list_members(caller_queue(c), A, (void **)list);
}

void api_set_pointer(call *c, dim element_size, void *list, const void *first, dim ld, dim row, dim column, dim stride,
                     dim count)
{
    const mat bytes = mat_view(first, 1, 1, ld, TYPE_BYTE, caller_queue(c)->device);
    list_members(c, list,
                 (batch){bytes, count_argument(c, INTEGER(count, 7)), stride * element_size,
                         .first_row = row * element_size, column * element_size});
}

void api_displace_pointers(call *c, void *list, const void *given, dim ld, dim row, dim column, dim count)
{
    const mat element = mat_view(NULL, 1, 1, ld, c->type, caller_queue(c)->device);
    list_members(
        c, list,
        (batch){element, count_argument(c, INTEGER(count, 6)), 0, (void *const *)given, .first_row = row, column});
}

void api_lacpy_batched(call *c, magma_uplo_t uplo, dim m, dim n, const void *a, dim lda, void *b, dim ldb, dim count)
{
    count = count_argument(c, INTEGER(count, 8));
    const mat_part part = part_argument(c, 1, uplo);
    const numbers rows = size_argument(c, count, SAME(m, 2)), cols = size_argument(c, count, SAME(n, 3));
    const batch A = matrices_argument(c, count, LISTED(a, 4), rows, cols, SAME(lda, 5));
    const batch B = matrices_argument(c, count, LISTED(b, 6), rows, cols, SAME(ldb, 7));
    if (call_ok(c))
        dev_batch_assign(caller_queue(c), part, A, B);
}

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
    if (call_ok(c))
        dev_batch_gemv(caller_queue(c), alpha, A, X, beta, Y);
}

void api_herk_batched(call *c, magma_uplo_t uplo, magma_trans_t trans, dim n, dim k, double alpha, const void *a,
                      dim lda, double beta, void *out, dim ldc, dim count)
{
    count = count_argument(c, INTEGER(count, 11));
    const mat_part part = triangle_argument(c, 1, uplo);
    require_reflection(c, 2, trans, HERMITIAN);
    const numbers order = size_argument(c, count, SAME(n, 3)), depth = depth_argument(c, count, SAME(k, 4));
    const batch A = batch_argument(c, count, trans, LISTED(a, 6), order, depth, SAME(lda, 7), alpha != 0);
    const batch C = matrices_argument(c, count, LISTED(out, 9), order, order, SAME(ldc, 10));
    if (call_ok(c))
        dev_batch_herk(caller_queue(c), part, alpha, A, beta, C);
}

void api_trsm_batched(call *c, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, numbers m,
                      numbers n, scalar alpha, members a, numbers lda, members b, numbers ldb,
                      integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    const bool left = side_argument(c, 1, side) == LEFT;
    const mat_part part = triangle_argument(c, 2, uplo);
    require_trans(c, 3, trans);
    const mat_diag unit = diag_argument(c, 4, diag);
    m = size_argument(c, count, m);
    n = size_argument(c, count, n);
    const numbers order = left ? m : n;
    const bool solves = alpha != 0 && m.value > 0 && n.value > 0;
    const batch A = batch_argument(c, count, trans, a, order, order, lda, solves);
    const batch B = matrices_argument(c, count, b, m, n, ldb);
    const batch T = left ? A : batch_transposed(A);
    if (call_ok(c))
        trsm_batched(caller_queue(c), part_flipped_like(part, T.shape), unit, alpha, T, left ? B : batch_transposed(B));
}
