#include "testing/stand_in/runtime.h"

#include <cublas_v2.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { MOST_ALLOCATIONS = 64 };

typedef struct {
    char *data;
    size_t bytes;
    enum cudaMemoryType type;
    int card;
    unsigned long long id;
} allocation;

struct stand_in stand_in = {GABBRO_OLDEST_PTX / 10, GABBRO_OLDEST_PTX % 10, CUDART_VERSION, MULTIPROCESSORS};
static allocation allocations[MOST_ALLOCATIONS];
static _Thread_local cudaError_t last_error;

cudaError_t answer(cudaError_t error)
{
    stand_in.calls++;
    error = stand_in.every_call_gives ? stand_in.every_call_gives : error;
    last_error = error ? error : last_error;
    return error;
}

/* As most of the runtime's calls do, it makes a context if the thread has none. A full card can do nothing in that. */
static cudaError_t with_context(cudaError_t error)
{
    bound_context_id();
    return answer(current_card() == FULL_CARD ? cudaErrorMemoryAllocation : error);
}

/* The handle of a stream or an event is the id of its context. */
static cudaError_t with_object(const void *handle)
{
    return with_context(!handle || is_live_context_id((uintptr_t)handle) ? cudaSuccess : cudaErrorContextIsDestroyed);
}

cudaError_t cudaGetLastError(void)
{
    const cudaError_t error = last_error;
    last_error = cudaSuccess;
    return error;
}

cudaError_t cudaDriverGetVersion(int *driverVersion)
{
    *driverVersion = stand_in.driver_version;
    return answer(cudaSuccess);
}

cudaError_t cudaGetDeviceCount(int *count)
{
    *count = CARDS;
    return answer(cudaSuccess);
}

cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *prop, int device)
{
    *prop = (struct cudaDeviceProp){.name = "card 0",
                                    .totalGlobalMem = (size_t)1 << 30,
                                    .major = stand_in.major,
                                    .minor = stand_in.minor,
                                    .multiProcessorCount = MULTIPROCESSORS,
                                    .pageableMemoryAccess = stand_in.addresses_pageable};
    prop->name[strlen("card ")] += (char)device;
    return answer(cudaSuccess);
}

cudaError_t cudaDeviceGetAttribute(int *value, enum cudaDeviceAttr attr, int device)
{
    (void)device;
    *value = 2;
    return answer(attr == cudaDevAttrSingleToDoublePrecisionPerfRatio ? cudaSuccess : cudaErrorInvalidValue);
}

/* It does not see a fault. */
cudaError_t cudaGetDevice(int *device)
{
    *device = current_card();
    stand_in.calls++;
    return stand_in.every_call_gives == cudaErrorCudartUnloading ? answer(cudaSuccess) : cudaSuccess;
}

cudaError_t cudaDeviceCanAccessPeer(int *canAccessPeer, int device, int peerDevice)
{
    *canAccessPeer = device != WITH_NO_PEERS && peerDevice != WITH_NO_PEERS;
    return answer(cudaSuccess);
}

cudaError_t cudaDeviceEnablePeerAccess(int peerDevice, unsigned flags)
{
    return answer(stand_in.peer_requests[current_card()][peerDevice]++ || flags ? cudaErrorPeerAccessAlreadyEnabled
                                                                                : cudaSuccess);
}

static allocation *allocation_at(const void *data)
{
    for (allocation *a = allocations; a < allocations + MOST_ALLOCATIONS; a++)
        if ((uintptr_t)data - (uintptr_t)a->data < a->bytes)
            return a;
    return NULL;
}

/* The host can touch device memory only during a copy. */
static void open_device_memory(bool open)
{
    for (const allocation *a = allocations; a < allocations + MOST_ALLOCATIONS; a++)
        if (a->type == cudaMemoryTypeDevice)
            mprotect(a->data, a->bytes, open ? PROT_READ | PROT_WRITE : PROT_NONE);
}

static cudaError_t allocate(enum cudaMemoryType type, size_t bytes, void **data)
{
    static unsigned long long ids;
    allocation *a = allocations;
    while (a->data)
        a++;
    const cudaError_t error = with_context(cudaSuccess);
    if (error)
        return error;
    *data = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    *a = (allocation){*data, bytes, type, current_card(), ++ids};
    stand_in.objects++;
    open_device_memory(false);
    return error;
}

cudaError_t cudaMalloc(void **devPtr, size_t size) { return allocate(cudaMemoryTypeDevice, size, devPtr); }

cudaError_t cudaMallocManaged(void **devPtr, size_t size, unsigned flags)
{
    (void)flags;
    return allocate(cudaMemoryTypeManaged, size, devPtr);
}

cudaError_t cudaHostAlloc(void **pHost, size_t size, unsigned flags)
{
    (void)flags;
    return allocate(cudaMemoryTypeHost, size, pHost);
}

static void release(allocation *a)
{
    munmap(a->data, a->bytes);
    *a = (allocation){0};
    stand_in.objects--;
}

void free_memory_of(int card)
{
    for (allocation *a = allocations; a < allocations + MOST_ALLOCATIONS; a++)
        if (a->data && a->card == card)
            release(a);
}

cudaError_t cudaFree(void *devPtr)
{
    allocation *a = allocation_at(devPtr);
    if (a)
        release(a);
    return with_context(a ? cudaSuccess : cudaErrorInvalidValue);
}

cudaError_t cudaFreeHost(void *ptr) { return cudaFree(ptr); }

cudaError_t cudaMemGetInfo(size_t *free, size_t *total)
{
    *total = (size_t)1 << 30;
    *free = stand_in.is_full ? 0 : *total;
    return with_context(cudaSuccess);
}

void describe_pointer(const void *data, struct cudaPointerAttributes *attributes, unsigned long long *id)
{
    const allocation *a = allocation_at(data);
    const int card = current_card();
    const bool is_mapped =
        a && (a->type != cudaMemoryTypeDevice || a->card == card || stand_in.peer_requests[card][a->card]);
    *attributes = (struct cudaPointerAttributes){a ? a->type : cudaMemoryTypeUnregistered, a ? a->card : -2,
                                                 is_mapped ? (void *)data : NULL};
    *id = a ? a->id : 0;
}

cudaError_t cudaMemcpy2DAsync(void *dst, size_t dpitch, const void *src, size_t spitch, size_t width, size_t height,
                              enum cudaMemcpyKind kind, cudaStream_t stream)
{
    (void)kind, (void)stream;
    const cudaError_t error = with_context(cudaSuccess);
    open_device_memory(true);
    for (size_t j = 0; j < height && !error; j++)
        memcpy((char *)dst + j * dpitch, (const char *)src + j * spitch, width);
    open_device_memory(false);
    return error;
}

cudaError_t cudaMemcpyAsync(void *dst, const void *src, size_t count, enum cudaMemcpyKind kind, cudaStream_t stream)
{
    return cudaMemcpy2DAsync(dst, count, src, count, count, 1, kind, stream);
}

static cudaError_t create_object(void *handle)
{
    const cudaError_t error = with_context(cudaSuccess);
    stand_in.objects += !error;
    const uintptr_t id = error ? 0 : bound_context_id();
    memcpy(handle, &id, sizeof id);
    return error;
}

static cudaError_t destroy_object(const void *handle)
{
    stand_in.objects--;
    if (!is_live_context_id((uintptr_t)handle))
        abort(); /* as CUDA crashes */
    return with_object(handle);
}

/* NOLINTBEGIN(misc-unused-parameters): the signatures are CUDA's */
#pragma GCC diagnostic ignored "-Wunused-parameter"

cudaError_t cudaDeviceGetStreamPriorityRange(int *leastPriority, int *greatestPriority)
{
    *leastPriority = *greatestPriority = 0;
    return with_context(cudaSuccess);
}

cudaError_t cudaStreamCreateWithPriority(cudaStream_t *pStream, unsigned flags, int priority)
{
    return create_object(pStream);
}
cudaError_t cudaStreamDestroy(cudaStream_t stream) { return destroy_object(stream); }
cudaError_t cudaStreamSynchronize(cudaStream_t stream) { return with_object(stream); }
cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags) { return with_object(event); }
cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned flags) { return create_object(event); }
cudaError_t cudaEventDestroy(cudaEvent_t event) { return destroy_object(event); }
cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) { return with_object(event); }
cudaError_t cudaEventSynchronize(cudaEvent_t event) { return with_object(event); }
cudaError_t cudaEventQuery(cudaEvent_t event) { return with_object(event); }
cudaError_t cudaMemsetAsync(void *devPtr, int value, size_t count, cudaStream_t stream) { return answer(cudaSuccess); }
cudaError_t cudaFuncSetAttribute(const void *func, enum cudaFuncAttribute attr, int value)
{
    return with_context(stand_in.kernels_give);
}

cudaError_t cudaFuncGetAttributes(struct cudaFuncAttributes *attr, const void *func)
{
    *attr = (struct cudaFuncAttributes){.ptxVersion = 75};
    return with_context(stand_in.kernels_give);
}

cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *config, const void *func, void **args)
{
    stand_in.launches++;
    return with_object(config->stream);
}

cublasStatus_t cublasCreate(cublasHandle_t *handle) { return CUBLAS_STATUS_ALLOC_FAILED; }
/* NOLINTEND(misc-unused-parameters) */
