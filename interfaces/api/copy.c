/* Copies and memset, on bytes. */
#include "interfaces/api/utilities.h"

static void transfer(queue *q, copy_direction direction, completion when, mat from, mat to)
{
    from.device = direction == TO_DEVICE ? HOST : q->device;
    to.device = direction == TO_HOST ? HOST : q->device;
    if (scope_ok(q->scope))
        dev_copy(q, from, to);
    if (when == WAIT)
        queue_sync(q);
}

static mat as_bytes(mat A, dim size) { return mat_view(A.data, A.m * size, A.n, A.ld * size, TYPE_BYTE, A.device); }

/* The sized forms have one more argument before their arrays. */
static int source_position(const call *c) { return position_of(c, "queue") - 4; }

static mat vector_as_bytes(call *c, int position, const void *data, dim n, dim inc, dim size)
{
    require_array(c, position, data, n > 0);
    require_between(c, position + 1, inc, 1, INT32_MAX);
    return as_bytes(mat_view(data, 1, n, inc, TYPE_BYTE, HOST), call_ok(c) ? size : 0);
}

void api_copy_vector(call *c, copy_direction direction, completion when, dim n, const void *x, dim incx, void *y,
                     dim incy, stream *on, dim size)
{
    queue *q = scope_attach(&c->scope, on);
    require_between(c, 1, n, 0, PTRDIFF_MAX / dim_max(size, 1));
    require_between(c, 2, size, 1, INT32_MAX);
    const mat from = vector_as_bytes(c, source_position(c), x, n, incx, size);
    transfer(q, direction, when, from, vector_as_bytes(c, source_position(c) + 2, y, n, incy, size));
}

void api_copy_matrix(call *c, copy_direction direction, completion when, dim m, dim n, const void *a, dim lda, void *b,
                     dim ldb, stream *on, dim size)
{
    queue *q = scope_attach(&c->scope, on);
    require_size(c, 1, m);
    require_size(c, 2, n);
    require_between(c, 3, size, 1, INT32_MAX);
    const mat A = matrix_argument(c, source_position(c), HOST, a, m, n, lda);
    const mat B = matrix_argument(c, source_position(c) + 2, HOST, b, m, n, ldb);
    if (call_ok(c))
        transfer(q, direction, when, as_bytes(A, size), as_bytes(B, size));
}

void api_copy_sized_vector(call *c, copy_direction direction, completion when, dim n, dim size, const void *x, dim incx,
                           void *y, dim incy, stream *on)
{
    api_copy_vector(c, direction, when, n, x, incx, y, incy, on, size);
}

void api_copy_sized_matrix(call *c, copy_direction direction, completion when, dim m, dim n, dim size, const void *a,
                           dim lda, void *b, dim ldb, stream *on)
{
    api_copy_matrix(c, direction, when, m, n, a, lda, b, ldb, on, size);
}

dim api_memset(call *c, completion when, void *data, int value, size_t count, stream *on)
{
    queue *q = scope_attach(&c->scope, on);
    require_array(c, 1, data, count > 0);
    require_between(c, 3, (dim)count, 0, PTRDIFF_MAX);
    const unsigned char byte = (unsigned char)value;
    if (call_ok(c))
        dev_fill(q, FULL, byte, byte, mat_view(data, (dim)count, 1, (dim)count, TYPE_BYTE, q->device));
    if (when == WAIT)
        queue_sync(q);
    return 0;
}
