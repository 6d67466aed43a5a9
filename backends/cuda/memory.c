#include "backends/cuda/memory.h"

#include "backends/cuda/contexts.h"
#include "control/devices.h"
#include "control/host_memory.h"

static status allocate(int device, size_t bytes, void **data)
{
    const cudaError_t error =
        device == HOST ? cudaHostAlloc(data, bytes, cudaHostAllocPortable) : cudaMalloc(data, bytes);
    const status result = cuda_status(error);
    return error == cudaErrorMemoryAllocation ? out_of_memory(device, bytes) : on_device(device, result);
}

status cuda_allocate(int device, size_t bytes, void **data)
{
    const context_entry entry = enter_device(device);
    return leave(entry, entry.result.code ? on_device(device, entry.result) : allocate(device, bytes, data));
}

static bool is_exiting(void)
{
    const cudaError_t error = cudaGetDevice(&(int){0});
    cuda_status(error);
    return error == cudaErrorCudartUnloading;
}

status cuda_release(bool pinned, void *data)
{
    if (is_exiting()) /* from a static destructor */
        return success();
    CALL_INSIDE(result, enter_device(HOST), cuda_status(pinned ? cudaFreeHost(data) : cudaFree(data)));
    return result;
}

bool cuda_pin(void *data, size_t bytes)
{
    CALL_INSIDE(result, enter_device(HOST), cuda_status(cudaHostRegister(data, bytes, cudaHostRegisterPortable)));
    return result.code == 0;
}

/* It fails only if the context is lost, and the memory is then no longer pinned. */
void cuda_unpin(void *data)
{
    CALL_INSIDE(result, enter_device(HOST), cuda_status(cudaHostUnregister(data)));
    (void)result;
}

status cuda_free_memory(int device, size_t *bytes)
{
    CALL_INSIDE(result, enter_device(device), cuda_status(cudaMemGetInfo(bytes, &(size_t){0})));
    return result;
}

status check_free_memory(context *c, size_t enough)
{
    size_t bytes = 0;
    CALL_INSIDE(result, enter_context(c), cuda_status(cudaMemGetInfo(&bytes, &(size_t){0})));
    if (result.code || bytes >= enough)
        return result;
    return failure(MAGMA_ERR_DEVICE_ALLOC, "only %zu bytes are free on device %d", bytes, c->card);
}

typedef struct {
    bool is_known;    /* false once CUDA answers nothing but errors */
    unsigned type;    /* a CUmemorytype, or 0 for ordinary host memory */
    unsigned managed; /* whose type is that of device memory */
    int card;
    CUdeviceptr alias; /* in the current context, or 0 if that cannot address it */
} pointer_facts;

static pointer_facts facts_about(const void *data)
{
    pointer_facts p = {0};
    CUpointer_attribute wanted[] = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_IS_MANAGED,
                                    CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, CU_POINTER_ATTRIBUTE_DEVICE_POINTER};
    void *answers[] = {&p.type, &p.managed, &p.card, &p.alias};
    p.is_known = !driver.pointer_attributes(4, wanted, answers, (CUdeviceptr)data);
    return p;
}

bool cuda_is_device_memory(const void *data) { return facts_about(data).type == CU_MEMORYTYPE_DEVICE; }
bool cuda_is_pageable(const void *data) { return facts_about(data).type == 0; }

static bool is_memory_of_a_peer(int device, const void *data)
{
    const context_entry entry = enter_device(device);
    const bool is_mapped = entry.result.code || facts_about(data).alias;
    leave(entry, success());
    return is_mapped;
}

/* After an error here, the call's next step meets the same error and reports it. */
bool cuda_can_address(int device, const void *data)
{
    const pointer_facts p = facts_about(data);
    const bool is_on_a_card = p.type == CU_MEMORYTYPE_DEVICE && !p.managed;
    if (!p.is_known)
        return true;
    if (device == HOST)
        return !is_on_a_card;
    if (p.type == 0)
        return cuda_device_info(device == ANY_DEVICE ? 0 : device)->addresses_pageable;
    return !is_on_a_card || device == ANY_DEVICE || p.card == physical_device(device) ||
           is_memory_of_a_peer(device, data);
}
