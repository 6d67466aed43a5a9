/* A scope's workspace. */
#include "control/memory.h"
#include "control/runtime.h"
#include "control/scope.h"

static status take_block(scope *s, int device, size_t bytes, void **data)
{
    block *b;
    const status result = memory_take(device, bytes, s->caller.stream, &b);
    if (result.code == 0) {
        b->next = s->workspace.youngest;
        s->workspace.youngest = b;
        *data = b->data;
    }
    return result;
}

/* Pinning makes copies faster, and nothing depends on it. A call that stays on the CPU does not need the GPU for it. */
static status take_host_block(scope *s, size_t bytes, void **data)
{
    if (s->uses_devices && take_block(s, HOST, bytes, data).code == 0)
        return success();
    if (s->uses_devices)
        s->fallback = "unpinned";
    return take_block(s, UNPINNED, bytes, data);
}

static bool take_from_reserve(scope *s, int device, size_t bytes, void **data)
{
    const dim alignment = 256; /* as CUDA's */
    const mat reserve = s->reserves[device];
    const dim first = round_up(s->workspace.reserve_used[device], alignment);
    if (first > reserve.m || bytes > (size_t)(reserve.m - first))
        return false;
    *data = mat_address(reserve, first, 0);
    s->workspace.reserve_used[device] = first + (dim)bytes;
    return true;
}

static status take_storage(scope *s, mat *A)
{
    size_t bytes;
    if (__builtin_mul_overflow(A->ld * type_size(A->type), A->n, &bytes))
        return failure(A->device == HOST ? MAGMA_ERR_HOST_ALLOC : MAGMA_ERR_DEVICE_ALLOC,
                       "a workspace of %lld x %lld elements is too large", (long long)A->m, (long long)A->n);
    if (A->device == HOST)
        return take_host_block(s, bytes, &A->data);
    return take_from_reserve(s, A->device, bytes, &A->data) ? success() : take_block(s, A->device, bytes, &A->data);
}

/* Columns start on 64 bytes, for vector loads, and never 4096 bytes apart, where a CPU cache maps them to one set. */
static dim padded_height(dim m, mat_type type)
{
    const dim line = 64 / type_size(type), ld = round_up(m, line);
    return ld * type_size(type) % 4096 == 0 ? ld + 2 * line : ld;
}

mat scope_alloc(scope *s, int device, dim m, dim n, mat_type type)
{
    mat A = mat_view(NULL, m, n, m > 1 && n > 1 ? padded_height(m, type) : dim_max(m, 1), type, device);
    if (scope_ok(s) && !is_empty(A))
        scope_keep(s, take_storage(s, &A));
    return A;
}

mat scope_alloc_like(scope *s, int device, dim m, dim n, mat like)
{
    return flipped_like(scope_alloc(s, device, like.transposed ? n : m, like.transposed ? m : n, like.type), like);
}

void scope_reserve(scope *s, int device, dim bytes)
{
    assert(is_empty(s->reserves[device]));
    s->reserves[device] = scope_alloc(s, device, bytes, 1, TYPE_BYTE);
}

dim reserve_left(const scope *s, int device) { return s->reserves[device].m - s->workspace.reserve_used[device]; }

mat queue_scratch(queue *q, dim bytes)
{
    mat wanted = mat_view(NULL, bytes, 1, bytes, TYPE_BYTE, q->device);
    if (q->scratch.m < bytes && scope_ok(q->scope) && take_block(q->scope, q->device, bytes, &wanted.data).code == 0)
        q->scratch = wanted;
    if (q->scratch.m >= bytes)
        return q->scratch;
    q->scope->fallback = "no-scratch";
    return (mat){0};
}

workspace_mark scope_mark(scope *s) { return s->workspace; }

void scope_give_back(scope *s, workspace_mark mark, stream *last_user)
{
    for (block *b = s->workspace.youngest, *next; b != mark.youngest; b = next) {
        next = b->next;
        if (b->data == s->transfers.buffers.data)
            s->transfers.buffers = (mat){0};
        memory_give_back(b, last_user);
    }
    s->workspace = mark;
}

void scope_release(scope *s, workspace_mark mark)
{
    scope_wait(s);
    for (int device = 0; device < MAX_DEVICES; device++)
        for (int role = 0; role < QUEUES_PER_DEVICE; role++)
            s->own[device][role].scratch = (mat){0};
    scope_give_back(s, mark, NULL);
}
