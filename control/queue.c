/* A scope's first error, its queues, and the tasks that go through them. */
#include "control/devices.h"
#include "control/host_task.h"
#include "control/scope.h"
#include "control/stream.h"
#include "control/trace.h"

bool scope_ok(const scope *s) { return s->error == 0; }

void scope_keep(scope *s, status result)
{
    if (!scope_ok(s) || result.code == 0)
        return;
    if (s->stage == MAY_FALL_BACK && result.code == MAGMA_ERR_DEVICE_ALLOC) {
        s->error = result.code;
        s->lack = result.cause;
        return;
    }
    const bool can_hand_on = s->is_guest || (s->placement.has_other_library && s->placement.is_out_of_place);
    if (can_hand_on && s->stage != HAS_WRITTEN && (is_lack_of_memory(result.code) || result.code == MAGMA_ERR_NAN)) {
        s->error = result.code;
        s->stage = MAY_FAIL;
        return;
    }
    if (s->stage == HAS_WRITTEN && is_lack_of_memory(result.code))
        result = failure(MAGMA_ERR_UNKNOWN, "part of the way through, %s", result.cause);
    if (s->stage == MAY_FALL_BACK)
        s->stage = MAY_FAIL;
    s->error = report(s->from, result);
}

void scope_wait(scope *s)
{
    for (int place = 0; place < s->device_count; place++)
        for (int role = 0; role < QUEUES_PER_DEVICE; role++)
            queue_sync(&s->devices[place].own[role]);
}

bool scope_may_wait(scope *s)
{
    if (s->capture)
        scope_keep(s, refusal_to_wait());
    return !s->capture;
}

int scope_place(scope *s, int device)
{
    for (int place = 0; place < s->device_count; place++)
        if (s->devices[place].device == device)
            return place;
    assert(s->device_count < MAX_DEVICES);
    s->devices[s->device_count].device = device;
    return s->device_count++;
}

/* The stream whose past work the scope's own queues follow. */
static status find_earlier_stream(const queue *q, stream **earlier)
{
    const scope *s = q->scope;
    *earlier = s->caller.stream;
    if (*earlier)
        return s->capture && !s->never_waits ? refusal_to_wait() : success();
    const status result = default_stream(q->device, earlier);
    return result.code ? result : stream_may_be_awaited(*earlier);
}

static status start_own_queue(queue *q)
{
    static const stream_kind kinds[QUEUES_PER_DEVICE] = {STREAM_LOW, STREAM_MIDDLE, STREAM_HIGH, STREAM_LOW};
    stream *earlier;
    status result = find_earlier_stream(q, &earlier);
    if (result.code == 0)
        result = stream_take(q->device, kinds[q->role], earlier, q->scope->capture, &q->stream);
    return result.code ? result : stream_follow(q->stream, earlier);
}

queue *scope_queue(scope *s, int device, queue_role role)
{
    if (device == HOST)
        return &s->host;
    queue *q = &s->devices[scope_place(s, device)].own[role];
    if (!q->stream) {
        *q = (queue){.scope = s, .device = device, .role = role};
        s->uses_devices = true;
        if (scope_ok(s))
            scope_keep(s, on_device(device, start_own_queue(q)));
    }
    return q;
}

/* The whole call runs in the context of the caller's queue, so that its own queues and workspace are there too. */
static status attach_stream(scope *s, stream *given)
{
    const context_functions *contexts = active_backend()->contexts;
    stream *found;
    status result = stream_or_default(given, &found);
    if (result.code == 0)
        result = stream_capture(found, &s->capture);
    if (result.code)
        return result;
    s->caller.stream = found;
    s->has_pushed_context = contexts && contexts->push(found->context);
    return result;
}

queue *scope_attach(scope *s, stream *given)
{
    assert(!s->caller.stream);
    s->caller = (queue){.scope = s, .device = given ? given->device : scope_ok(s) ? current_device() : 0};
    s->uses_devices = true;
    if (scope_ok(s))
        scope_keep(s, attach_stream(s, given));
    return &s->caller;
}

void queue_after(queue *q, queue *other)
{
    if (q->stream && other->stream && q != other && scope_ok(q->scope))
        scope_keep(q->scope, stream_follow(q->stream, other->stream));
}

void queue_after_stream(queue *q, stream *other)
{
    if (other && other != q->stream && scope_ok(q->scope)) {
        scope_keep(q->scope, stream_may_be_awaited(other));
        queue_after(q, &(queue){q->scope, other->device, other});
    }
}

void queue_sync(queue *q)
{
    if (q->stream && scope_may_wait(q->scope)) /* even after an error: work in flight may write the caller's memory */
        scope_keep(q->scope, active_backend()->stream_sync(q->stream));
}

void queue_sync_unless_captured(queue *q)
{
    if (!q->scope->capture)
        queue_sync(q);
}

static status refusal_of_stale_input(sticky_error earlier)
{
    return failure(MAGMA_ERR_SEQUENCE_FLUSHED,
                   "%s has failed on device %d, so the data there may be stale; gabbro_queue_status returns that "
                   "error and clears it",
                   earlier.routine, earlier.device);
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
        run_host_task(t);
    return result;
}

void queue_submit(queue *q, const task *t)
{
    if (q->scope->stale_input.code && !q->scope->runs_on_stale_input && writes_anything(t))
        scope_keep(q->scope, refusal_of_stale_input(q->scope->stale_input));
    if (!scope_ok(q->scope) || !writes_anything(t))
        return;
    assert(owns_operands(q, t));
    stream *timed = q->scope->capture ? NULL : q->stream; /* a graph's work has no time yet */
    trace_span *span = trace_begin(t->op->name, timed, t->flops);
    const status result = q->stream ? active_backend()->enqueue(q->stream, t) : run_on_host(t);
    if (result.code && q->scope->stage == MAY_FAIL && q->scope->has_run_tasks) /* perhaps in the caller's memory */
        scope_commit(q->scope);
    /* A copy on the caller's queue is either the whole call, or brings an argument into workspace. */
    q->scope->has_run_tasks |= !(t->op->crosses_devices && q == &q->scope->caller);
    if (result.code)
        scope_keep(q->scope, on_device(q->device, failure(result.code, "%s failed: %s", t->op->name, result.cause)));
    trace_end(span, timed);
}
