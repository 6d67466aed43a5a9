#include "testing/stand_in/runtime.h"

#include <cublas_v2.h>
#include <cuda.h>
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
} allocation;

struct stand_in stand_in = {.major = 9, .driver_version = CUDART_VERSION};
static allocation allocations[MOST_ALLOCATIONS];
static _Thread_local int current;
static _Thread_local cudaError_t last_error;

int current_card(void) { return current; }

static cudaError_t answer(cudaError_t error)
{
    stand_in.calls++;
    error = stand_in.every_call_gives ? stand_in.every_call_gives : error;
    last_error = error ? error : last_error;
    return error;
}

/* A full card has no room even for that. */
static cudaError_t with_context(cudaError_t error)
{
    if (current != FULL_CARD)
        stand_in.contexts |= 1U << current;
    return answer(current == FULL_CARD ? cudaErrorMemoryAllocation : error);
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

static CUresult get_context(CUcontext *context)
{
    *context = stand_in.contexts >> current & 1 ? (CUcontext)&stand_in : NULL;
    return CUDA_SUCCESS;
}

cudaError_t cudaGetDriverEntryPointByVersion(const char *symbol, void **funcPtr, unsigned cudaVersion,
                                             unsigned long long flags,
                                             enum cudaDriverEntryPointQueryResult *driverStatus)
{
    (void)cudaVersion, (void)flags;
    if (driverStatus)
        *driverStatus = cudaDriverEntryPointSuccess;
    *funcPtr = strcmp(symbol, "cuCtxGetCurrent") == 0 ? get_context : NULL;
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
                                    .multiProcessorCount = 100,
                                    .pageableMemoryAccess = stand_in.addresses_pageable};
    prop->name[strlen("card ")] += (char)device;
    return answer(cudaSuccess);
}

/* It does not see a fault. */
cudaError_t cudaGetDevice(int *device)
{
    *device = current;
    stand_in.calls++;
    return stand_in.every_call_gives == cudaErrorCudartUnloading ? answer(cudaSuccess) : cudaSuccess;
}

cudaError_t cudaSetDevice(int device)
{
    if (device == EXCLUSIVE)
        return answer(cudaErrorDevicesUnavailable);
    current = device;
    stand_in.contexts |= 1U << device;
    return answer(cudaSuccess);
}

cudaError_t cudaDeviceCanAccessPeer(int *canAccessPeer, int device, int peerDevice)
{
    *canAccessPeer = device != WITH_NO_PEERS && peerDevice != WITH_NO_PEERS;
    return answer(cudaSuccess);
}

cudaError_t cudaDeviceEnablePeerAccess(int peerDevice, unsigned flags)
{
    return answer(stand_in.peer_requests[current][peerDevice]++ || flags ? cudaErrorPeerAccessAlreadyEnabled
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
    allocation *a = allocations;
    while (a->data)
        a++;
    const cudaError_t error = with_context(cudaSuccess);
    if (error)
        return error;
    *data = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    *a = (allocation){*data, bytes, type, current};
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

cudaError_t cudaFree(void *devPtr)
{
    allocation *a = allocation_at(devPtr);
    if (a) {
        munmap(a->data, a->bytes);
        *a = (allocation){0};
        stand_in.objects--;
    }
    return answer(a ? cudaSuccess : cudaErrorInvalidValue);
}

cudaError_t cudaFreeHost(void *ptr) { return cudaFree(ptr); }

cudaError_t cudaMemGetInfo(size_t *free, size_t *total)
{
    *free = *total = (size_t)1 << 30;
    return with_context(cudaSuccess);
}

cudaError_t cudaPointerGetAttributes(struct cudaPointerAttributes *attributes, const void *ptr)
{
    const allocation *a = allocation_at(ptr);
    const bool is_mapped =
        a && (a->type != cudaMemoryTypeDevice || a->card == current || stand_in.peer_requests[current][a->card]);
    *attributes = (struct cudaPointerAttributes){a ? a->type : cudaMemoryTypeUnregistered, a ? a->card : -2,
                                                 is_mapped ? (void *)ptr : NULL};
    return with_context(cudaSuccess);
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
    static char some_address;
    const cudaError_t error = with_context(cudaSuccess);
    stand_in.objects += !error;
    *(void **)handle = error ? NULL : &some_address;
    return error;
}

static cudaError_t destroy_object(void)
{
    stand_in.objects--;
    return answer(cudaSuccess);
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
cudaError_t cudaStreamDestroy(cudaStream_t stream) { return destroy_object(); }
cudaError_t cudaStreamSynchronize(cudaStream_t stream) { return with_context(cudaSuccess); }
cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags) { return answer(cudaSuccess); }
cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned flags) { return create_object(event); }
cudaError_t cudaEventDestroy(cudaEvent_t event) { return destroy_object(); }
cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) { return answer(cudaSuccess); }
cudaError_t cudaEventSynchronize(cudaEvent_t event) { return answer(cudaSuccess); }
cudaError_t cudaEventQuery(cudaEvent_t event) { return answer(cudaSuccess); }
cudaError_t cudaMemsetAsync(void *devPtr, int value, size_t count, cudaStream_t stream) { return answer(cudaSuccess); }
cudaError_t cudaFuncSetAttribute(const void *func, enum cudaFuncAttribute attr, int value)
{
    return answer(stand_in.launches_give);
}

cudaError_t cudaFuncGetAttributes(struct cudaFuncAttributes *attr, const void *func)
{
    *attr = (struct cudaFuncAttributes){.ptxVersion = 75};
    return answer(stand_in.launches_give);
}

cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *config, const void *func, void **args)
{
    stand_in.launches++;
    return with_context(stand_in.launches_give);
}

cublasStatus_t cublasCreate(cublasHandle_t *handle) { return CUBLAS_STATUS_ALLOC_FAILED; }
/* NOLINTEND(misc-unused-parameters) */
