#include "control/stream.h"

#include "control/devices.h"
#include "control/fork.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_IDLE_STREAMS = 16 }; /* on each device */

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static stream *defaults[DEVICE_LIMIT]; /* a list, with one for each context */
static stream *idle[DEVICE_LIMIT];
static int idle_count[DEVICE_LIMIT];

IN_A_FORKED_CHILD(forget_the_streams)
{
    pthread_mutex_init(&lock, NULL);
    memset(defaults, 0, sizeof defaults);
    memset(idle, 0, sizeof idle);
    memset(idle_count, 0, sizeof idle_count);
}

status stream_create(int device, stream_kind kind, borrowed_handles borrowed, stream **s)
{
    static _Atomic int64_t serials;
    stream *created = malloc(sizeof *created);
    if (!created)
        return failure(MAGMA_ERR_HOST_ALLOC, "there is no host memory for a queue");
    *created = (stream){.device = device, .kind = kind, .serial = ++serials, .borrowed = borrowed};

    status result = active_backend()->stream_open(created);
    if (result.code) {
        free(created);
        return result;
    }
    result = active_backend()->event_create(device, false, &created->mark);
    if (result.code)
        stream_destroy(created);
    else
        *s = created;
    return result;
}

void stream_destroy(stream *s)
{
    if (s->mark && is_context_alive(s->context))
        active_backend()->event_destroy(s->mark);
    active_backend()->stream_close(s);
    free(s);
}

/* Returns how many it has removed. */
static int drop_those_of_dead_contexts(stream **list)
{
    int dropped = 0;
    while (*list) {
        stream *s = *list;
        if (is_context_alive(s->context)) {
            list = &s->next;
            continue;
        }
        *list = s->next;
        stream_destroy(s);
        dropped++;
    }
    return dropped;
}

static status add_default_stream(int device, stream **s)
{
    *s = NULL;
    drop_those_of_dead_contexts(&defaults[device]);
    const status result = stream_create(device, STREAM_DEFAULT, (borrowed_handles){0}, s);
    if (*s) {
        (*s)->next = defaults[device];
        defaults[device] = *s;
    }
    return result;
}

status default_stream(int device, stream **s)
{
    context *wanted;
    status result = find_context(device, &wanted);
    if (result.code)
        return result;
    pthread_mutex_lock(&lock);
    for (*s = defaults[device]; *s && (*s)->context != wanted;)
        *s = (*s)->next;
    if (!*s)
        result = add_default_stream(device, s);
    pthread_mutex_unlock(&lock);
    return result;
}

status stream_or_default(stream *given, stream **s)
{
    *s = given;
    return given ? success() : default_stream(current_device(), s);
}

status stream_capture(stream *s, capture_id *capture)
{
    const capture_functions *captures = active_backend()->captures;
    *capture = 0;
    return captures ? captures->find(s, capture) : success();
}

status refusal_to_wait(void)
{
    return failure(MAGMA_ERR_NOT_SUPPORTED,
                   "it has to wait for its queue, which is being captured in a graph; call it outside the capture");
}

status stream_may_be_awaited(stream *s)
{
    capture_id capture;
    const status result = stream_capture(s, &capture);
    return result.code == 0 && capture ? refusal_to_wait() : result;
}

/* An asynchronous call gives its streams back with their work unfinished, and others should not queue behind that. One
 * that has joined a capture stays in it until that ends. */
static bool is_free_for(stream *s, const stream *caller, capture_id capture)
{
    if (s->capture)
        return s->capture == capture || stream_may_be_awaited(s).code == 0;
    return s->caller_identity == identity_of(caller) || active_backend()->event_done(s->mark);
}

status stream_take(int device, stream_kind kind, const stream *caller, capture_id capture, stream **s)
{
    context *wanted;
    status result = find_context(device, &wanted);
    if (result.code)
        return result;
    pthread_mutex_lock(&lock);
    stream **link = &idle[device];
    while (*link && !((*link)->kind == kind && (*link)->context == wanted && is_free_for(*link, caller, capture)))
        link = &(*link)->next;
    *s = *link;
    if (*s) {
        *link = (*s)->next;
        idle_count[device]--;
    }
    pthread_mutex_unlock(&lock);
    if (!*s)
        result = stream_create(device, kind, (borrowed_handles){0}, s);
    if (*s) {
        (*s)->caller_identity = identity_of(caller);
        (*s)->capture = capture;
        (*s)->misses_when_memory_was_free = -1;
    }
    return result;
}

void stream_give_back(stream *s)
{
    pthread_mutex_lock(&lock);
    if (idle_count[s->device] == MOST_IDLE_STREAMS)
        idle_count[s->device] -= drop_those_of_dead_contexts(&idle[s->device]);
    const bool kept = idle_count[s->device] < MOST_IDLE_STREAMS;
    if (kept) {
        s->next = idle[s->device];
        idle[s->device] = s;
        idle_count[s->device]++;
    }
    pthread_mutex_unlock(&lock);
    if (!kept)
        stream_destroy(s);
}

void streams_trim(void)
{
    pthread_mutex_lock(&lock);
    for (int device = 0; device < DEVICE_LIMIT; device++) {
        while (idle[device]) {
            stream *s = idle[device];
            idle[device] = s->next;
            stream_destroy(s);
        }
        idle_count[device] = 0;
    }
    pthread_mutex_unlock(&lock);
}

status stream_follow(stream *s, stream *other)
{
    const status result = active_backend()->event_record(other->mark, other);
    return result.code ? result : active_backend()->event_wait(other->mark, s);
}
