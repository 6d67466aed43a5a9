/* The cuda back end: its table, and the order of work. */
#include "backends/cuda/contexts.h"
#include "backends/cuda/devices.h"
#include "backends/cuda/memory.h"
#include "backends/cuda/streams.h"

static status stream_sync(stream *s)
{
    CALL_INSIDE(result, enter_context(s->context), cuda_status(cudaStreamSynchronize(cuda_stream(s))));
    return result;
}

/* A copy needs no kernel, and so works on a card that is too full to load them. */
static status run(stream *s, const task *t)
{
    const status loaded = t->op->crosses_devices ? success() : load_kernels(s->context);
    return loaded.code ? loaded : t->op->cuda(s, t->args);
}

static status enqueue(stream *s, const task *t)
{
    CALL_INSIDE(result, enter_context(s->context), run(s, t));
    return result;
}

static status event_create(int device, bool timed, event **e)
{
    cudaEvent_t created = NULL;
    const unsigned flags = timed ? cudaEventDefault : cudaEventDisableTiming;
    CALL_INSIDE(result, enter_device(device), cuda_status(cudaEventCreateWithFlags(&created, flags)));
    *e = (event *)created;
    return result;
}

static void event_destroy(event *e)
{
    CALL_INSIDE(result, enter_device(HOST), cuda_status(cudaEventDestroy((cudaEvent_t)e)));
    (void)result; /* it fails during the exit of the process */
}

static status event_record(event *e, stream *s)
{
    CALL_INSIDE(result, enter_context(s->context), cuda_status(cudaEventRecord((cudaEvent_t)e, cuda_stream(s))));
    return result;
}

static status event_wait(event *e, stream *s)
{
    CALL_INSIDE(result, enter_context(s->context), cuda_status(cudaStreamWaitEvent(cuda_stream(s), (cudaEvent_t)e, 0)));
    return result;
}

static status event_sync(event *e)
{
    CALL_INSIDE(result, enter_device(HOST), cuda_status(cudaEventSynchronize((cudaEvent_t)e)));
    return result;
}

static bool event_done(event *e)
{
    const context_entry entry = enter_device(HOST);
    const bool is_done = entry.result.code || cudaEventQuery((cudaEvent_t)e) != cudaErrorNotReady;
    leave(entry, success());
    return is_done;
}

static double event_seconds(event *from, event *to)
{
    float milliseconds = 0;
    CALL_INSIDE(result, enter_device(HOST),
                cuda_status(cudaEventElapsedTime(&milliseconds, (cudaEvent_t)from, (cudaEvent_t)to)));
    return result.code ? 0 : 1e-3 * milliseconds;
}

static status find_cuda_object(stream *s, cuda_object wanted, void **object)
{
    if (wanted != CUDA_STREAM)
        return wanted == BLAS_HANDLE ? cuda_blas_handle(s, object) : cuda_sparse_handle(s, object);
    *object = cuda_stream(s);
    return success();
}

/* If the kernels cannot be loaded, the next task says so. */
static int kernel_arch(stream *s)
{
    if (s->context->loaded_arch)
        return s->context->loaded_arch;
    CALL_INSIDE(result, enter_context(s->context), load_kernels(s->context));
    return result.code ? 0 : s->context->loaded_arch;
}

const backend cuda_backend = {
    .name = "cuda",
    .has_devices = true,
    .runs_kernels = true,
    .reuses_memory = true,
    .contexts = &cuda_contexts,
    .captures = &cuda_captures,
    .pool = &cuda_pool,
    .start = cuda_start,
    .describe = cuda_describe,
    .kernel_arch = kernel_arch,
    .select = cuda_select,
    .connect = cuda_connect,
    .current = cuda_current,
    .allocate = cuda_allocate,
    .release = cuda_release,
    .pin = cuda_pin,
    .unpin = cuda_unpin,
    .free_memory = cuda_free_memory,
    .is_device_memory = cuda_is_device_memory,
    .is_pageable = cuda_is_pageable,
    .can_address = cuda_can_address,
    .stream_open = cuda_stream_open,
    .stream_close = cuda_stream_close,
    .stream_sync = stream_sync,
    .enqueue = enqueue,
    .find_cuda_object = find_cuda_object,
    .event_create = event_create,
    .event_destroy = event_destroy,
    .event_record = event_record,
    .event_wait = event_wait,
    .event_sync = event_sync,
    .event_done = event_done,
    .event_seconds = event_seconds,
};
