/* The check back end: a simulated device that does everything as late as CUDA's rules allow, and reports misuse. */
#include "backends/check/check.h"
#include "backends/check/graph.h"
#include "backends/check/memory.h"
#include "backends/check/order.h"
#include "backends/host/host.h"
#include "control/devices.h"
#include "control/host_memory.h"

#include <pthread.h>
#include <stdlib.h>

struct event {
    vector_clock clock;
    double seconds;
    capture_id capture; /* in which it was last recorded */
};

/* A slot's own tick outlives its stream, so that old clocks stay true. */
typedef struct {
    const stream *owner;
    vector_clock clock;
    check_graph *graph; /* that takes its tasks, during a capture */
} slot;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static slot slots[CLOCK_SLOTS];
static check_counts counts;
static dim steps_until_failure, waits_until_drop;

static void lock(void) { pthread_mutex_lock(&mutex); }
static void unlock(void) { pthread_mutex_unlock(&mutex); }
static status unlock_with(status result)
{
    unlock();
    return result;
}

static bool count_down(dim *left) { return *left > 0 && --*left == 0; }

static status fallible_step(int code)
{
    counts.fallible_steps++;
    return count_down(&steps_until_failure)
               ? failure(code, "a %s was injected", is_lack_of_memory(code) ? "lack of memory" : "failure")
               : success();
}

check_counts check_take_counts(void)
{
    lock();
    check_counts taken = counts;
    taken.allocations = guarded_allocation_count();
    counts = (check_counts){0};
    unlock();
    return taken;
}

void check_fail_step(dim nth)
{
    lock();
    steps_until_failure = nth;
    unlock();
}

void check_drop_wait(dim nth)
{
    lock();
    waits_until_drop = nth;
    unlock();
}

static status allocate(int device, size_t bytes, void **data)
{
    lock();
    const status result = fallible_step(device == HOST ? MAGMA_ERR_HOST_ALLOC : MAGMA_ERR_DEVICE_ALLOC);
    return unlock_with(result.code ? result : guarded_allocate(device, bytes, data));
}

static status release(bool pinned, void *data)
{
    lock();
    run_pending(NULL); /* cudaFree waits for the device */
    return unlock_with(guarded_release(pinned, data));
}

static bool pin(void *data, size_t bytes)
{
    lock();
    const bool is_pinned = fallible_step(MAGMA_ERR_HOST_ALLOC).code == 0 && guarded_pin(data, bytes);
    unlock();
    return is_pinned;
}

static void unpin(void *data)
{
    lock();
    guarded_unpin(data);
    unlock();
}

static bool has_pool(stream *s) { return (void)s, true; }
static status allocate_in_order(stream *s, size_t bytes, void **data) { return allocate(s->device, bytes, data); }
static void release_in_order(stream *s, void *data) { (void)s, release(false, data); }

static int memory_owner(const void *data)
{
    lock();
    const int owner = guarded_owner(data);
    unlock();
    return owner;
}

static bool is_device_memory(const void *data) { return memory_owner(data) > HOST; }
static bool is_pageable(const void *data) { return memory_owner(data) == NO_OWNER; }

static bool can_address(int device, const void *data)
{
    const int owner = memory_owner(data);
    if (device == HOST)
        return owner <= HOST;
    return owner == HOST || owner == device || (owner > HOST && device == ANY_DEVICE);
}

static status stream_open(stream *s)
{
    lock();
    const status result = fallible_step(MAGMA_ERR_DEVICE_ALLOC);
    for (slot *free_slot = slots; free_slot < slots + CLOCK_SLOTS && result.code == 0; free_slot++)
        if (!free_slot->owner) {
            free_slot->owner = s;
            s->state = free_slot;
            return unlock_with(result);
        }
    return unlock_with(
        result.code ? result : failure(MAGMA_ERR_INTERNAL_LIMIT, "the check back end has only %d queues", CLOCK_SLOTS));
}

static void stream_close(stream *s)
{
    slot *own = s->state;
    lock();
    run_pending(&own->clock);
    own->owner = NULL;
    own->graph = NULL;
    unlock();
}

/* The clock of the stream's next work: the default stream and the user's queues wait for each other. */
static vector_clock *clock_of(const stream *s)
{
    slot *own = s->state;
    if (s->kind == STREAM_DEFAULT || s->kind == STREAM_USER)
        for (const slot *other = slots; other < slots + CLOCK_SLOTS; other++)
            if (other->owner && other->owner->device == s->device &&
                other->owner->kind == (s->kind == STREAM_USER ? STREAM_DEFAULT : STREAM_USER))
                clock_join(&own->clock, &other->clock);
    return &own->clock;
}

static check_graph **graph_of(const stream *s) { return &((slot *)s->state)->graph; }

/* NULL once that capture has ended. */
static check_graph *graph_with(capture_id capture)
{
    for (const slot *any = slots; any < slots + CLOCK_SLOTS && capture; any++)
        if (any->graph && any->graph->capture == capture)
            return any->graph;
    return NULL;
}

/* The graph of a blocking queue, which any use of the default stream would spoil. */
static check_graph *graph_that_bars(const stream *s)
{
    for (const slot *other = slots; other < slots + CLOCK_SLOTS && s->kind == STREAM_DEFAULT; other++)
        if (other->graph && other->owner->kind == STREAM_USER && other->owner->device == s->device)
            return other->graph;
    return NULL;
}

static status spoil(check_graph *g)
{
    if (!g)
        return success();
    g->is_spoilt = true;
    return failure(MAGMA_ERR_UNEXPECTED, "that is not allowed during a capture");
}

static status stream_sync(stream *s)
{
    lock();
    if (*graph_of(s) || graph_that_bars(s))
        return unlock_with(spoil(*graph_of(s) ? *graph_of(s) : graph_that_bars(s)));
    counts.host_waits++;
    run_pending(clock_of(s));
    return unlock_with(fallible_step(MAGMA_ERR_UNKNOWN));
}

static status admit(int device, const task *t, const vector_clock *earlier)
{
    status result = guarded_admit(device, t);
    if (result.code == 0)
        result = find_race(t, earlier);
    counts.races += result.code != 0;
    return result;
}

static status enqueue(stream *s, const task *t)
{
    const int index = (int)((slot *)s->state - slots);
    lock();
    vector_clock *clock = clock_of(s);
    status result = fallible_step(MAGMA_ERR_UNKNOWN);
    if (result.code == 0)
        result = spoil(graph_that_bars(s));
    if (result.code == 0 && *graph_of(s)) {
        clock->ticks[index]++;
        return unlock_with(graph_add_task(*graph_of(s), t));
    }
    if (result.code == 0)
        result = admit(s->device, t, clock);
    if (result.code)
        return unlock_with(result);
    counts.flops[s->device] += t->flops;
    const mat copied = t->operands[0].view;
    if (t->op->crosses_devices && copied.device != t->operands[1].view.device)
        counts.traffic += (double)(copied.m * copied.n * type_size(copied.type));
    clock->ticks[index]++;
    return unlock_with(defer(t, index, clock));
}

static status admit_host_task(const task *t)
{
    static const vector_clock nothing_pending;
    lock();
    counts.cpu_tasks += t->flops > 0;
    counts.overlapped_cpu_tasks += t->flops > 0 && pending_flops() > 0;
    return unlock_with(admit(HOST, t, &nothing_pending));
}

static status event_create(int device, bool timed, event **e)
{
    (void)device, (void)timed;
    lock();
    const status result = unlock_with(fallible_step(MAGMA_ERR_DEVICE_ALLOC));
    *e = result.code ? NULL : calloc(1, sizeof **e);
    return *e || result.code ? result : out_of_memory(HOST, sizeof **e);
}

static void event_destroy(event *e) { free(e); }

static status event_record(event *e, stream *s)
{
    lock();
    *e = (event){*clock_of(s), wall_seconds(), *graph_of(s) ? (*graph_of(s))->capture : 0};
    return unlock_with(spoil(graph_that_bars(s)));
}

static status event_wait(event *e, stream *s)
{
    lock();
    counts.waits++;
    if (e->capture)
        *graph_of(s) = graph_with(e->capture);
    if (!count_down(&waits_until_drop))
        clock_join(clock_of(s), &e->clock);
    return unlock_with(success());
}

static status event_sync(event *e)
{
    lock();
    if (graph_with(e->capture))
        return unlock_with(spoil(graph_with(e->capture)));
    counts.host_waits += any_pending(&e->clock);
    run_pending(&e->clock);
    return unlock_with(success());
}

static bool event_done(event *e)
{
    lock();
    spoil(graph_with(e->capture));
    const bool done = !any_pending(&e->clock);
    unlock();
    return done;
}

static double event_seconds(event *from, event *to) { return to->seconds - from->seconds; }

static status find_capture(stream *s, capture_id *id)
{
    lock();
    *id = *graph_of(s) ? (*graph_of(s))->capture : 0;
    return unlock_with(graph_that_bars(s) ? default_stream_is_barred() : success());
}

static status tie_to_graph(stream *s, void (*release_object)(void *), void *object)
{
    lock();
    return unlock_with(graph_add_object(*graph_of(s), release_object, object));
}

void check_begin_capture(stream *s)
{
    lock();
    *graph_of(s) = graph_create();
    unlock();
}

check_graph *check_end_capture(stream *s)
{
    lock();
    check_graph *g = *graph_of(s);
    for (int i = 0; i < CLOCK_SLOTS; i++)
        if (slots[i].graph == g) {
            g->is_spoilt |= clock_of(s)->ticks[i] < slots[i].clock.ticks[i];
            slots[i].graph = NULL;
        }
    unlock();
    if (!g->is_spoilt)
        return g;
    graph_free(g);
    return NULL;
}

status check_launch_graph(const check_graph *g, stream *s)
{
    status result = success();
    for (const graph_node *node = g->first; node && result.code == 0; node = node->next)
        if (node->task.op)
            result = enqueue(s, &node->task);
    return result;
}

void check_destroy_graph(check_graph *g)
{
    lock();
    run_pending(NULL);
    unlock();
    graph_free(g);
}

const backend check_backend = {
    .name = "check",
    .has_devices = true,
    .captures = &(const capture_functions){find_capture, tie_to_graph},
    .pool = &(const pool_functions){has_pool, allocate_in_order, release_in_order},
    .start = host_start,
    .describe = host_describe,
    .select = host_select,
    .current = host_current,
    .allocate = allocate,
    .release = release,
    .pin = pin,
    .unpin = unpin,
    .free_memory = host_free_memory,
    .is_device_memory = is_device_memory,
    .is_pageable = is_pageable,
    .can_address = can_address,
    .stream_open = stream_open,
    .stream_close = stream_close,
    .stream_sync = stream_sync,
    .enqueue = enqueue,
    .admit_host_task = admit_host_task,
    .event_create = event_create,
    .event_destroy = event_destroy,
    .event_record = event_record,
    .event_wait = event_wait,
    .event_sync = event_sync,
    .event_done = event_done,
    .event_seconds = event_seconds,
};
