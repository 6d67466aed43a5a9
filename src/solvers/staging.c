#include "src/solvers/staging.h"

#include "src/common/tuning.h"
#include "src/layout/transfer.h"

mat workspace_like(queue *q, mat A) { return scope_alloc_like(q->scope, q->device, A.m, A.n, A); }
mat storage_for(queue *q, mat A) { return A.device == q->device ? A : workspace_like(q, A); }

mat staged(queue *q, mat_part part, mat A)
{
    const mat storage = storage_for(q, A);
    if (storage.device != A.device)
        transfer(q, part, A, storage);
    return storage;
}

mat working_copy(queue *q, mat_part part, mat A)
{
    if (A.device != q->device)
        return staged(q, part, A);
    const mat copy = workspace_like(q, A);
    dev_assign(q, part, A, copy);
    return copy;
}

/* A captured call makes no copy, since its graph would keep the memory for as long as it lives. */
mat staged_aligned(queue *q, mat_part part, mat A, dim depth)
{
    scope *s = q->scope;
    if (A.device != q->device || !gains_by_aligned_copy(A, depth))
        return staged(q, part, A);
    if (s->capture || s->aligned.state == COPIES_GIVEN_UP) {
        s->fallback = "misaligned";
        return A;
    }
    if (s->aligned.state == NO_COPIES_YET)
        s->aligned = (aligned_copies){COPIES_HELD, scope_mark(s), s->stage};
    return working_copy(q, part, A);
}

void unstage_on_device(queue *q, mat_part part, mat storage, mat A)
{
    if (storage.device == A.device && storage.data != A.data)
        dev_assign(q, part, storage, A);
}

void unstage(queue *q, mat_part part, mat storage, mat A)
{
    if (storage.device != A.device)
        transfer(q, part, storage, A);
    else
        unstage_on_device(q, part, storage, A);
}

void deliver(queue *q, mat result, mat to)
{
    if (result.device == to.device)
        dev_assign(q, FULL, result, to);
    else
        transfer(q, FULL, result, to);
}
