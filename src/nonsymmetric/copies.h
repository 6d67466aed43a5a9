/* Copies in the workspace of the call. */
#ifndef GABBRO_SRC_NONSYMMETRIC_COPIES_H
#define GABBRO_SRC_NONSYMMETRIC_COPIES_H
#include "ops/ops.h"

static inline mat alloc_like(queue *q, mat A) { return scope_alloc(q->scope, q->device, A.m, A.n, A.type); }

/* The host matrix must stay as it is until the next wait for q. */
static inline mat uploaded(queue *q, mat A)
{
    const mat copy = alloc_like(q, A);
    dev_copy(q, A, copy);
    return copy;
}

/* Waits for q. */
static inline mat downloaded(queue *q, mat A)
{
    const mat copy = scope_alloc(q->scope, HOST, A.m, A.n, A.type);
    dev_copy(q, A, copy);
    queue_sync(q);
    return copy;
}
#endif
