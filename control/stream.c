#include "control/stream.h"

#include "control/fork.h"
#include "control/runtime.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_IDLE_STREAMS = 16 }; /* on each device */

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static stream *defaults[MAX_DEVICES];
static stream *idle[MAX_DEVICES];
static int idle_count[MAX_DEVICES];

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
    if (s->mark)
        active_backend()->event_destroy(s->mark);
    active_backend()->stream_close(s);
    free(s);
}

status default_stream(int device, stream **s)
{
    status result = success();
    pthread_mutex_lock(&lock);
    if (!defaults[device])
        result = stream_create(device, STREAM_DEFAULT, (borrowed_handles){0}, &defaults[device]);
    *s = defaults[device];
    pthread_mutex_unlock(&lock);
    return result;
}

status stream_or_default(stream *given, stream **s)
{
    *s = given;
    return given ? success() : default_stream(current_device(), s);
}

/* An asynchronous call gives its streams back with their work unfinished. Others should not queue behind that. */
static bool holds_up(const stream *s, const stream *caller)
{
    return s->caller_serial != caller->serial && !active_backend()->event_done(s->mark);
}

status stream_take(int device, stream_kind kind, const stream *caller, stream **s)
{
    pthread_mutex_lock(&lock);
    stream **link = &idle[device];
    while (*link && ((*link)->kind != kind || holds_up(*link, caller)))
        link = &(*link)->next_idle;
    *s = *link;
    if (*s) {
        *link = (*s)->next_idle;
        idle_count[device]--;
    }
    pthread_mutex_unlock(&lock);
    const status result = *s ? success() : stream_create(device, kind, (borrowed_handles){0}, s);
    if (*s)
        (*s)->caller_serial = caller->serial;
    return result;
}

void stream_give_back(stream *s)
{
    pthread_mutex_lock(&lock);
    const bool kept = idle_count[s->device] < MOST_IDLE_STREAMS;
    if (kept) {
        s->next_idle = idle[s->device];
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
    for (int device = 0; device < MAX_DEVICES; device++) {
        while (idle[device]) {
            stream *s = idle[device];
            idle[device] = s->next_idle;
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
