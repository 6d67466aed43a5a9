#include "control/cuda/memory.h"

#include "control/cuda/devices.h"
#include "control/host/host.h"
#include "control/runtime.h"

status cuda_allocate(int device, size_t bytes, void **data)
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

status cuda_release(bool pinned, void *data)
{
    const cudaError_t error = pinned ? cudaFreeHost(data) : cudaFree(data);
    return error == cudaErrorCudartUnloading ? success() : cuda_status(error); /* from a static destructor */
}

status cuda_free_memory(int device, size_t *bytes)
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

bool cuda_is_device_memory(const void *data)
{
    const enum cudaMemoryType type = memory_type(data);
    return type == cudaMemoryTypeDevice || type == cudaMemoryTypeManaged;
}

bool cuda_is_pageable(const void *data) { return memory_type(data) == cudaMemoryTypeUnregistered; }

/* Asking CUDA makes a context, which a program with small host problems should not get. */
static bool host_can_address(const void *data)
{
    return (!cuda_in_use() && host_can_read(data)) || memory_type(data) != cudaMemoryTypeDevice;
}

bool cuda_can_address(int device, const void *data)
{
    if (device == HOST)
        return host_can_address(data);
    int previous = UNCHANGED;
    struct cudaPointerAttributes found = {0};
    const status entered = device == ANY_DEVICE ? success() : cuda_enter(device, &previous);
    if (leave_with(previous, entered.code ? entered : cuda_status(cudaPointerGetAttributes(&found, data))).code)
        return true; /* the call's next step meets the same error, and reports it */
    if (found.type == cudaMemoryTypeUnregistered)
        return cuda_device_info(device == ANY_DEVICE ? 0 : device)->addresses_pageable;
    return found.type != cudaMemoryTypeDevice || device == ANY_DEVICE || found.device == physical_device(device) ||
           found.devicePointer; /* a peer's */
}
