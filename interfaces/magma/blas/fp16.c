#include "interfaces/magma/blas/fp16.h"

#include "ops/fp16/fp16.h"

/* The leading dimension is the next argument. */
static batch typed_argument(call *c, mat_type type, dim count, magma_trans_t trans, members given, numbers m, numbers n,
                            dim ld)
{
    batch A = batch_argument(c, count, trans, given, m, n, SAME(ld, given.position + 1), true);
    A.shape.type = type;
    return A;
}

dim api_fp16_gemm(call *c, mat_type output, magma_trans_t trans_a, magma_trans_t trans_b, dim m, dim n, dim k,
                  float alpha, members a, dim lda, members b, dim ldb, float beta, members out, dim ldc,
                  integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    require_trans(c, 1, trans_a);
    require_trans(c, 2, trans_b);
    const numbers rows = size_argument(c, count, SAME(m, 3)), cols = size_argument(c, count, SAME(n, 4));
    const numbers depth = depth_argument(c, count, SAME(k, 5));
    const batch A = typed_argument(c, TYPE_BYTE, count, trans_a, a, rows, depth, lda);
    const batch B = typed_argument(c, TYPE_BYTE, count, trans_b, b, depth, cols, ldb);
    const batch C = typed_argument(c, output, count, MagmaNoTrans, out, rows, cols, ldc);
    if (call_ok(c))
        dev_fp16_gemm(caller_queue(c), alpha, A, B, beta, C);
    return 0;
}

typedef struct {
    batch from, to;
} conversion;

static conversion conversion_arguments(call *c, mat_type from, mat_type to, dim m, dim n, members a, dim lda, members b,
                                       dim ldb, integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    const numbers rows = size_argument(c, count, SAME(m, 1)), cols = size_argument(c, count, SAME(n, 2));
    const batch A = typed_argument(c, from, count, MagmaNoTrans, a, rows, cols, lda);
    return (conversion){A, typed_argument(c, to, count, MagmaNoTrans, b, rows, cols, ldb)};
}

void api_fp16_convert(call *c, mat_type from, mat_type to, dim m, dim n, members a, dim lda, members b, dim ldb,
                      array_argument overflows, integer_argument batch_count)
{
    const conversion p = conversion_arguments(c, from, to, m, n, a, lda, b, ldb, batch_count);
    const mat flags = info_argument(c, overflows.position ? p.to.count : 0, overflows);
    if (call_ok(c))
        dev_fp16_convert(caller_queue(c), p.from, flags, p.to);
}

dim api_lag2h(call *c, dim m, dim n, const void *a, dim lda, void *b, dim ldb)
{
    queue *q = caller_queue(c);
    const conversion p =
        conversion_arguments(c, TYPE_S, TYPE_BYTE, m, n, ALONE(a, 3), lda, ALONE(b, 5), ldb, one_member);
    if (!call_ok(c) || is_empty_batch(p.to) || !scope_may_wait(q->scope))
        return 0;
    const mat flag = scope_alloc(q->scope, q->device, 1, 1, TYPE_PIVOT);
    pivot seen = 0;
    dev_fp16_convert(q, p.from, flag, p.to);
    dev_copy(q, flag, mat_view(&seen, 1, 1, 1, TYPE_PIVOT, HOST));
    queue_sync(q);
    return seen;
}
