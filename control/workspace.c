/* A scope's workspace. */
#include "control/devices.h"
#include "control/graph_memory.h"
#include "control/pool_memory.h"
#include "control/scope.h"

enum { ALIGNMENT = 256 }; /* as CUDA's */

/* The scope's own queues may have started already, and must follow the allocation too. */
static status take_from_pool(scope *s, size_t bytes, block **b)
{
    const status result = pool_memory_take(bytes, s->caller.stream, b);
    for (int role = 0; role < QUEUES_PER_DEVICE && result.code == 0; role++)
        queue_after(&s->devices[scope_place(s, s->caller.device)].own[role], &s->caller);
    return result;
}

static status take_into(block **list, scope *s, int device, size_t bytes, void **data)
{
    block *b;
    const status result = s->capture ? graph_memory_take(device, bytes, s->caller.stream, s->capture, &b)
                          : s->is_guest && s->caller.stream && device == s->caller.device
                              ? take_from_pool(s, bytes, &b)
                              : memory_take(device, bytes, s->caller.stream, &b);
    if (result.code == 0) {
        b->next = *list;
        *list = b;
        *data = b->data;
    }
    return result;
}

static void give_back_from(block **list, scope *s, const block *end, stream *last_user)
{
    while (*list != end) {
        block *b = *list;
        *list = b->next;
        if (b->data == s->transfers.buffers.data)
            s->transfers.buffers = (mat){0};
        if (s->capture)
            graph_memory_reuse(b, s->caller.stream, s->capture);
        else if (b->is_pooled)
            pool_memory_give_back(b, last_user ? last_user : s->caller.stream);
        else
            memory_give_back(b, last_user);
    }
}

/* The scope's own queues must have finished, or be followed by the caller's. */
static void give_back_scratch(scope *s)
{
    s->caller.scratch = (mat){0};
    for (int place = 0; place < s->device_count; place++)
        for (int role = 0; role < QUEUES_PER_DEVICE; role++)
            s->devices[place].own[role].scratch = (mat){0};
    give_back_from(&s->scratch, s, NULL, s->caller.stream);
}

static status take_block(scope *s, int device, size_t bytes, void **data)
{
    const status result = take_into(&s->workspace.youngest, s, device, bytes, data);
    if (result.code != MAGMA_ERR_DEVICE_ALLOC || !s->scratch || s->capture || s->is_guest)
        return result;
    scope_wait(s); /* the call can do without its scratch, but not without this */
    give_back_scratch(s);
    s->fallback = "no-scratch";
    return take_into(&s->workspace.youngest, s, device, bytes, data);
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
    const int place = scope_place(s, device);
    const mat reserve = s->devices[place].reserve;
    const dim first = round_up(s->workspace.reserve_used[place], ALIGNMENT);
    if (first > reserve.m || bytes > (size_t)(reserve.m - first))
        return false;
    *data = mat_address(reserve, first, 0);
    s->workspace.reserve_used[place] = first + (dim)bytes;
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
    const status result = scope_ok(s) && !is_empty(A) ? take_storage(s, &A) : success();
    if (result.code == MAGMA_ERR_DEVICE_ALLOC && s->aligned.state == COPIES_HELD && s->stage == s->aligned.stage)
        s->stage = MAY_FALL_BACK;
    scope_keep(s, result);
    return A;
}

mat scope_alloc_like(scope *s, int device, dim m, dim n, mat like)
{
    return flipped_like(scope_alloc(s, device, like.transposed ? n : m, like.transposed ? m : n, like.type), like);
}

void scope_reserve(scope *s, int device, dim bytes)
{
    if (s->is_guest && has_reserve(s, device))
        return;
    assert(!has_reserve(s, device));
    const mat reserve = scope_alloc(s, device, bytes, 1, TYPE_BYTE);
    s->devices[scope_place(s, device)].reserve = reserve;
}

void scope_become_guest(scope *s, void *buffer, dim bytes)
{
    const int device = s->caller.device;
    const dim skipped = dim_min((dim)(-(uintptr_t)buffer % ALIGNMENT), bytes);
    s->is_guest = true;
    s->devices[scope_place(s, device)].reserve =
        rows_of(mat_view(buffer, bytes, 1, dim_max(bytes, 1), TYPE_BYTE, device), span_of(skipped, bytes));
}

bool has_reserve(scope *s, int device) { return !is_empty(s->devices[scope_place(s, device)].reserve); }

dim reserve_left(scope *s, int device)
{
    const int place = scope_place(s, device);
    return s->devices[place].reserve.m - s->workspace.reserve_used[place];
}

mat queue_scratch(queue *q, dim bytes)
{
    scope *s = q->scope;
    mat wanted = mat_view(NULL, bytes, 1, bytes, TYPE_BYTE, q->device);
    if (q->scratch.m < bytes && scope_ok(s) && take_into(&s->scratch, s, q->device, bytes, &wanted.data).code == 0)
        q->scratch = wanted;
    if (q->scratch.m >= bytes)
        return q->scratch;
    s->fallback = "no-scratch";
    return (mat){0};
}

workspace_mark scope_mark(scope *s) { return s->workspace; }

void scope_give_back(scope *s, workspace_mark mark, stream *last_user)
{
    give_back_scratch(s);
    give_back_from(&s->workspace.youngest, s, mark.youngest, last_user);
    s->workspace = mark;
}

void scope_release(scope *s, workspace_mark mark)
{
    scope_wait(s);
    scope_give_back(s, mark, NULL);
}

void scope_release_in_order(scope *s, workspace_mark mark)
{
    if (!s->caller.stream) {
        scope_release(s, mark);
        return;
    }
    queue *own = s->devices[scope_place(s, s->caller.device)].own;
    for (int role = 0; role < QUEUES_PER_DEVICE; role++)
        queue_after(&s->caller, &own[role]);
    for (int role = 0; role < QUEUES_PER_DEVICE; role++)
        queue_after(&own[role], &s->caller);
    scope_give_back(s, mark, s->caller.stream);
}

workspace_attempt scope_attempt(scope *s)
{
    const workspace_attempt attempt = {scope_mark(s), s->stage, scope_ok(s)};
    if (attempt.was_ok)
        s->stage = MAY_FALL_BACK;
    return attempt;
}

bool attempt_failed(scope *s, workspace_attempt attempt, const char *fallback)
{
    const bool lacks_memory = attempt.was_ok && scope_falls_back(s);
    if (attempt.was_ok && s->stage == MAY_FALL_BACK) /* any other error has been reported, and ends the call */
        s->stage = attempt.stage;
    if (lacks_memory) {
        s->error = 0;
        s->fallback = fallback;
        give_back_from(&s->workspace.youngest, s, attempt.mark.youngest, s->caller.stream);
        s->workspace = attempt.mark;
    }
    return lacks_memory;
}
