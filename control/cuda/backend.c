/* The cuda back end: its table, and the order of work. */
#include "control/cuda/devices.h"
#include "control/cuda/memory.h"
#include "control/cuda/streams.h"

/* The default stream is that of the current device, so every use of a stream enters its device. */

static status stream_sync(stream *s)
{
    int previous;
    const status result = cuda_enter(s->device, &previous);
    return leave_with(previous, result.code ? result : cuda_status(cudaStreamSynchronize(cuda_stream(s))));
}

static status enqueue(stream *s, const task *t)
{
    int previous;
    const status result = cuda_enter(s->device, &previous);
    return leave_with(previous, result.code ? result : t->op->cuda(s, t->args));
}

static status event_create(int device, bool timed, event **e)
{
    int previous;
    cudaEvent_t created = NULL;
    status result = cuda_enter(device, &previous);
    if (result.code == 0)
        result = cuda_status(cudaEventCreateWithFlags(&created, timed ? cudaEventDefault : cudaEventDisableTiming));
    *e = (event *)created;
    return leave_with(previous, result);
}

static void event_destroy(event *e) { cuda_status(cudaEventDestroy((cudaEvent_t)e)); }

static status event_record(event *e, stream *s)
{
    int previous;
    const status result = cuda_enter(s->device, &previous);
    return leave_with(previous, result.code ? result : cuda_status(cudaEventRecord((cudaEvent_t)e, cuda_stream(s))));
}

static status event_wait(event *e, stream *s)
{
    int previous;
    const status result = cuda_enter(s->device, &previous);
    return leave_with(previous,
                      result.code ? result : cuda_status(cudaStreamWaitEvent(cuda_stream(s), (cudaEvent_t)e, 0)));
}

static status event_sync(event *e) { return cuda_status(cudaEventSynchronize((cudaEvent_t)e)); }
static bool event_done(event *e) { return cudaEventQuery((cudaEvent_t)e) != cudaErrorNotReady; }

static double event_seconds(event *from, event *to)
{
    float milliseconds = 0;
    cuda_status(cudaEventElapsedTime(&milliseconds, (cudaEvent_t)from, (cudaEvent_t)to));
    return 1e-3 * milliseconds;
}

const backend cuda_backend = {
    .name = "cuda",
    .runs_kernels = true,
    .reuses_memory = true,
    .start = cuda_start,
    .describe = cuda_describe,
    .select = cuda_select,
    .connect = cuda_connect,
    .current = cuda_current,
    .has_context = cuda_has_context,
    .allocate = cuda_allocate,
    .release = cuda_release,
    .free_memory = cuda_free_memory,
    .is_device_memory = cuda_is_device_memory,
    .is_pageable = cuda_is_pageable,
    .can_address = cuda_can_address,
    .stream_open = cuda_stream_open,
    .stream_close = cuda_stream_close,
    .stream_sync = stream_sync,
    .enqueue = enqueue,
    .event_create = event_create,
    .event_destroy = event_destroy,
    .event_record = event_record,
    .event_wait = event_wait,
    .event_sync = event_sync,
    .event_done = event_done,
    .event_seconds = event_seconds,
};
