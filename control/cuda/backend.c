/* The cuda back end: devices, memory and events. */
#include "control/cuda/streams.h"
#include "control/host/host.h"
#include "control/runtime.h"

#include <stdio.h>

enum { UNCHANGED = -1, OLDEST_ARCH = 750 };

static bool kills_context(cudaError_t error)
{
    return error == cudaErrorIllegalAddress ||
           (cudaErrorHardwareStackError <= error && error <= cudaErrorLaunchFailure);
}

status cuda_status(cudaError_t error)
{
    if (error == cudaSuccess)
        return success();
    cudaGetLastError(); /* it is ours: the program should not find it later */
    const int code = error == cudaErrorMemoryAllocation ? MAGMA_ERR_DEVICE_ALLOC : MAGMA_ERR_UNKNOWN;
    return failure(code, "CUDA error %d: %s%s", (int)error, cudaGetErrorString(error),
                   kills_context(error) ? "; this process cannot use the device again" : "");
}

status cuda_enter(int device, int *previous)
{
    int current = UNCHANGED;
    cudaError_t error = cudaGetDevice(&current);
    *previous = error == cudaSuccess && current != physical_device(device) ? current : UNCHANGED;
    if (*previous != UNCHANGED)
        error = cudaSetDevice(physical_device(device));
    return cuda_status(error);
}

void cuda_leave(int previous)
{
    if (previous != UNCHANGED)
        cudaSetDevice(previous);
}

static status leave_with(int previous, status result)
{
    cuda_leave(previous);
    return result;
}

static device_info infos[MAX_DEVICES]; /* by physical device */

const device_info *cuda_device_info(int device) { return &infos[physical_device(device)]; }

static status read_device_info(int physical)
{
    struct cudaDeviceProp p;
    const status result = cuda_status(cudaGetDeviceProperties(&p, physical));
    if (result.code)
        return result;
    infos[physical] = (device_info){.arch = 100 * p.major + 10 * p.minor,
                                    .multiprocessors = p.multiProcessorCount,
                                    .threads_per_block = p.maxThreadsPerBlock,
                                    .threads_per_multiprocessor = p.maxThreadsPerMultiProcessor,
                                    .shared_per_block = p.sharedMemPerBlock,
                                    .shared_per_block_optin = p.sharedMemPerBlockOptin,
                                    .shared_per_multiprocessor = p.sharedMemPerMultiprocessor,
                                    .memory = p.totalGlobalMem};
    snprintf(infos[physical].name, sizeof infos[physical].name, "%s", p.name);
    return result;
}

static status start(int *physical_devices)
{
    int count = 0; /* left unwritten when there is no driver */
    status result = cuda_status(cudaGetDeviceCount(&count));
    if (result.code || count == 0)
        return failure(MAGMA_ERR_NOT_FOUND, "no GPU is usable: %s", result.code ? result.cause : "none was found");
    count = (int)dim_min(count, MAX_DEVICES);
    for (int physical = 0; physical < count && result.code == 0; physical++)
        result = read_device_info(physical);
    if (result.code == 0 && infos[0].arch < OLDEST_ARCH)
        return failure(MAGMA_ERR_NOT_SUPPORTED, "the %s is older than compute capability 7.5", infos[0].name);
    *physical_devices = count;
    return result;
}

static status describe(int device, device_info *info)
{
    *info = *cuda_device_info(device);
    return success();
}

static status select_cuda_device(int device) { return cuda_status(cudaSetDevice(physical_device(device))); }

static status enable_peer(int device, int peer)
{
    int previous, possible = 0;
    status result = cuda_status(cudaDeviceCanAccessPeer(&possible, physical_device(device), physical_device(peer)));
    if (result.code || !possible)
        return result;
    result = cuda_enter(device, &previous);
    if (result.code == 0)
        cuda_status(cudaDeviceEnablePeerAccess(physical_device(peer), 0)); /* the program may have done it already */
    return leave_with(previous, on_device(device, result));
}

/* Without peer access, CUDA stages the same copies through the host. */
static status connect_devices(int a, int b)
{
    static _Atomic bool tried[MAX_DEVICES][MAX_DEVICES];
    _Atomic bool *pair =
        &tried[dim_min(physical_device(a), physical_device(b))][dim_max(physical_device(a), physical_device(b))];
    if (physical_device(a) == physical_device(b) || *pair)
        return success();
    status result = enable_peer(a, b);
    if (result.code == 0)
        result = enable_peer(b, a);
    *pair = result.code == 0;
    return result;
}

static int current(int last_selected)
{
    int physical;
    if (cudaGetDevice(&physical) != cudaSuccess || physical == physical_device(last_selected))
        return last_selected;
    return physical < device_count() ? physical : last_selected;
}

static status allocate(int device, size_t bytes, void **data)
{
    int previous = UNCHANGED;
    const status entered = device == HOST ? success() : cuda_enter(device, &previous);
    if (entered.code)
        return leave_with(previous, on_device(device, entered));
    const cudaError_t error =
        device == HOST ? cudaHostAlloc(data, bytes, cudaHostAllocPortable) : cudaMalloc(data, bytes);
    const status result = cuda_status(error);
    return leave_with(previous,
                      error == cudaErrorMemoryAllocation ? out_of_memory(device, bytes) : on_device(device, result));
}

static status release(bool pinned, void *data)
{
    const cudaError_t error = pinned ? cudaFreeHost(data) : cudaFree(data);
    return error == cudaErrorCudartUnloading ? success() : cuda_status(error); /* from a static destructor */
}

static status free_memory(int device, size_t *bytes)
{
    int previous;
    size_t total;
    const status result = cuda_enter(device, &previous);
    return leave_with(previous, result.code ? result : cuda_status(cudaMemGetInfo(bytes, &total)));
}

static enum cudaMemoryType memory_type(const void *data)
{
    struct cudaPointerAttributes attributes;
    return cuda_status(cudaPointerGetAttributes(&attributes, data)).code ? cudaMemoryTypeUnregistered : attributes.type;
}

static bool is_device_memory(const void *data)
{
    const enum cudaMemoryType type = memory_type(data);
    return type == cudaMemoryTypeDevice || type == cudaMemoryTypeManaged;
}

static bool is_pageable(const void *data) { return memory_type(data) == cudaMemoryTypeUnregistered; }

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
    .start = start,
    .describe = describe,
    .select = select_cuda_device,
    .connect = connect_devices,
    .current = current,
    .allocate = allocate,
    .release = release,
    .free_memory = free_memory,
    .is_device_memory = is_device_memory,
    .is_pageable = is_pageable,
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
