#include "ops/fp16/args.h"

#include "ops/batched/operands.h"
#include "ops/ops.h"

/* The same storage, with a half-precision batch measured in bytes. */
static batch storage_of(batch A)
{
    batch S = batch_stored(A);
    if (is_fp16(S)) {
        S.shape.m *= 2;
        S.shape.ld *= 2;
        S.stride *= 2;
    }
    return S;
}

void dev_fp16_convert(queue *q, batch from, mat overflow, batch to)
{
    assert(is_fp16(from) != is_fp16(to) && !from.shape.transposed && !to.shape.transposed);
    const fp16_convert_args args = {from, to, is_empty(overflow) ? NULL : overflow.data};
    dev_clear(q, overflow);
    if (!is_empty_batch(to))
        queue_submit(q, TASK(fp16_convert, args, 0, reads_all(storage_of(from)), writes(FULL, overflow),
                             writes_all(storage_of(to))));
}

void dev_fp16_gemm(queue *q, float alpha, batch A, batch B, float beta, batch C)
{
    assert(is_fp16(A) && is_fp16(B) && !C.shape.transposed);
    const fp16_gemm_args args = {alpha, beta, A, B, C};
    queue_submit(q, TASK(fp16_gemm, args, flops_of(C, 2 * (double)A.shape.n), reads_all(storage_of(A)),
                         reads_all(storage_of(B)), writes_all(storage_of(C))));
}
