/* Batched copies and sums, and lists of pointers. */
#include "interfaces/magma/drivers/batched.h"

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

void api_lacpy_batched(call *c, magma_uplo_t uplo, numbers m, numbers n, members a, numbers lda, members b, numbers ldb,
                       integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    const mat_part part = part_argument(c, 1, uplo);
    m = size_argument(c, count, m);
    n = size_argument(c, count, n);
    const batch A = matrices_argument(c, count, a, m, n, lda);
    const batch B = matrices_argument(c, count, b, m, n, ldb);
    if (call_ok(c))
        dev_batch_assign(caller_queue(c), part, A, B);
}

void api_laset_batched(call *c, magma_uplo_t uplo, numbers m, numbers n, scalar off_diagonal, scalar on_diagonal,
                       members a, numbers lda, integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    const mat_part part = part_argument(c, 1, uplo);
    m = size_argument(c, count, m);
    const batch A = matrices_argument(c, count, a, m, size_argument(c, count, n), lda);
    if (call_ok(c))
        dev_batch_fill_part(caller_queue(c), part, off_diagonal, on_diagonal, A);
}

void api_geadd_batched(call *c, dim m, dim n, scalar alpha, const void *a, dim lda, void *b, dim ldb, dim count)
{
    count = count_argument(c, INTEGER(count, 8));
    const numbers rows = size_argument(c, count, SAME(m, 1)), cols = size_argument(c, count, SAME(n, 2));
    const batch A = matrices_argument(c, count, LISTED(a, 4), rows, cols, SAME(lda, 5));
    const batch B = matrices_argument(c, count, LISTED(b, 6), rows, cols, SAME(ldb, 7));
    if (call_ok(c))
        dev_batch_add(caller_queue(c), alpha, A, B);
}

void api_transpose_batched(call *c, mat_symmetry symmetry, dim m, dim n, const void *a, dim lda, void *b, dim ldb,
                           dim count)
{
    count = count_argument(c, INTEGER(count, 7));
    const numbers cols = size_argument(c, count, SAME(m, 1)), rows = size_argument(c, count, SAME(n, 2));
    const magma_trans_t trans = symmetry == HERMITIAN ? MagmaConjTrans : MagmaTrans;
    const batch AT = batch_argument(c, count, trans, LISTED(a, 3), rows, cols, SAME(lda, 4), true);
    const batch B = matrices_argument(c, count, LISTED(b, 5), rows, cols, SAME(ldb, 6));
    if (call_ok(c))
        dev_batch_assign(caller_queue(c), FULL, AT, B);
}
