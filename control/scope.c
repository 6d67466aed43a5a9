#include "control/scope.h"

#include "control/memory.h"
#include "control/runtime.h"
#include "control/stream.h"
#include "control/trace.h"

void scope_open(scope *s, origin from)
{
    *s = (scope){.from = from,
                 .blas = (blas_provider)setting(SETTING_BLAS),
                 .panel = (panel_place)setting(SETTING_PANEL),
                 .host = {s, HOST}};
    scope_keep(s, runtime_start());
}

bool scope_ok(const scope *s) { return s->error == 0; }

void scope_keep(scope *s, status result)
{
    if (scope_ok(s) && result.code) {
        s->error = report(s->from, result);
        s->may_retreat = false;
    }
}

void scope_lacks_memory(scope *s, status result)
{
    if (scope_ok(s) && s->may_retreat && result.code == MAGMA_ERR_DEVICE_ALLOC) {
        s->error = result.code;
        s->lack = result.cause;
    }
    scope_keep(s, result);
}

static void give_back_until(scope *s, workspace_mark mark, stream *last_user)
{
    while (s->workspace != mark.youngest) {
        block *b = s->workspace;
        s->workspace = b->next;
        memory_give_back(b, last_user);
    }
}

workspace_mark scope_mark(scope *s) { return (workspace_mark){s->workspace}; }

void scope_release(scope *s, workspace_mark mark)
{
    for (int device = 0; device < MAX_DEVICES; device++)
        for (int role = 0; role < QUEUES_PER_DEVICE; role++) {
            queue_sync(&s->own[device][role]);
            s->own[device][role].scratch = (mat){0};
        }
    for (const block *b = s->workspace; b != mark.youngest; b = b->next)
        if (b->data == s->transfer_buffers.data)
            s->transfer_buffers = (mat){0};
    give_back_until(s, mark, NULL);
}

int scope_close(scope *s)
{
    stream *caller = s->caller.stream;
    for (int device = 0; device < MAX_DEVICES; device++)
        for (int role = 0; role < QUEUES_PER_DEVICE; role++) {
            stream *own = s->own[device][role].stream;
            if (!own)
                continue;
            if (caller)
                scope_keep(s, stream_follow(caller, own));
            if (!caller || !scope_ok(s))
                scope_keep(s, active_backend()->stream_sync(own));
            stream_give_back(own);
        }
    give_back_until(s, (workspace_mark){NULL}, caller);
    return s->error;
}

static status start_own_queue(queue *q, queue_role role)
{
    static const stream_kind kinds[QUEUES_PER_DEVICE] = {STREAM_BULK, STREAM_PRESSING, STREAM_URGENT, STREAM_BULK};
    stream *earlier = q->scope->caller.stream;
    status result = earlier ? success() : default_stream(q->device, &earlier);
    if (result.code == 0)
        result = stream_take(q->device, kinds[role], earlier, &q->stream);
    return result.code ? result : stream_follow(q->stream, earlier);
}

queue *scope_queue(scope *s, int device, queue_role role)
{
    if (device == HOST)
        return &s->host;
    queue *q = &s->own[device][role];
    if (!q->scope) {
        *q = (queue){.scope = s, .device = device};
        if (scope_ok(s))
            scope_keep(s, on_device(device, start_own_queue(q, role)));
    }
    return q;
}

queue *scope_attach(scope *s, stream *given)
{
    queue *q = &s->caller;
    q->scope = s;
    if (scope_ok(s))
        scope_keep(s, stream_or_default(given, &q->stream));
    q->device = q->stream ? q->stream->device : 0;
    return q;
}

static status take_workspace(scope *s, mat *A)
{
    size_t bytes;
    if (__builtin_mul_overflow(A->ld * type_size(A->type), A->n, &bytes))
        return failure(MAGMA_ERR_ALLOCATION, "a workspace of %lld x %lld elements is too large", (long long)A->m,
                       (long long)A->n);
    block *b;
    const status result = memory_take(A->device, bytes, s->caller.stream, &b);
    if (result.code == 0) {
        b->next = s->workspace;
        s->workspace = b;
        A->data = b->data;
    }
    return result;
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
        scope_lacks_memory(s, take_workspace(s, &A));
    return A;
}

mat scope_alloc_like(scope *s, int device, dim m, dim n, mat like)
{
    return flipped_like(scope_alloc(s, device, like.transposed ? n : m, like.transposed ? m : n, like.type), like);
}

mat queue_scratch(queue *q, dim bytes)
{
    mat wanted = mat_view(NULL, bytes, 1, bytes, TYPE_BYTE, q->device);
    if (q->scratch.m < bytes && scope_ok(q->scope) && take_workspace(q->scope, &wanted).code == 0)
        q->scratch = wanted;
    return q->scratch.m < bytes ? (mat){0} : q->scratch;
}

void queue_after(queue *q, queue *other)
{
    if (q->stream && other->stream && q != other && scope_ok(q->scope))
        scope_keep(q->scope, stream_follow(q->stream, other->stream));
}

void queue_sync(queue *q)
{
    if (q->stream) /* even after an error: work in flight may write to the caller's memory */
        scope_keep(q->scope, active_backend()->stream_sync(q->stream));
}

static bool writes_anything(const task *t)
{
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (t->operands[i].written && !is_empty(t->operands[i].view))
            return true;
    return false;
}

static bool owns_operands(const queue *q, const task *t)
{
    for (int i = 0; i < MAX_OPERANDS; i++) {
        const mat A = t->operands[i].view;
        const bool is_host_result = A.device == HOST && t->operands[i].written && A.m * A.n == 1;
        if (!is_empty(A) && A.device != q->device && !is_host_result && !(t->op->crosses_devices && q->device != HOST))
            return false;
    }
    return true;
}

static status run_on_host(const task *t)
{
    const backend *b = active_backend();
    const status result = b->admit_host_task ? b->admit_host_task(t) : success();
    if (result.code == 0)
        t->op->host(t->args);
    return result;
}

void queue_submit(queue *q, const task *t)
{
    if (!scope_ok(q->scope) || !writes_anything(t))
        return;
    assert(owns_operands(q, t));
    trace_span *span = trace_begin(t->op->name, q->stream, t->flops);
    const status result = q->stream ? active_backend()->enqueue(q->stream, t) : run_on_host(t);
    if (result.code)
        scope_keep(q->scope, on_device(q->device, failure(result.code, "%s failed: %s", t->op->name, result.cause)));
    trace_end(span, q->stream);
}
