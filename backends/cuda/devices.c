#include "backends/cuda/devices.h"

#include "backends/cuda/contexts.h"
#include "control/devices.h"

#include <stdio.h>

enum { OLDEST_ARCH = 750 };

static device_info infos[DEVICE_LIMIT]; /* by physical device */

const device_info *card_info(int card) { return &infos[card]; }

const device_info *cuda_device_info(int device)
{
    const context *c = existing_context(device);
    return c ? &c->info : card_info(physical_device(device));
}

static status read_device_info(int physical)
{
    struct cudaDeviceProp p;
    int fp32_over_fp64;
    status result = cuda_status(cudaGetDeviceProperties(&p, physical));
    if (result.code == 0)
        result =
            cuda_status(cudaDeviceGetAttribute(&fp32_over_fp64, cudaDevAttrSingleToDoublePrecisionPerfRatio, physical));
    if (result.code)
        return result;
    infos[physical] = (device_info){.arch = 100 * p.major + 10 * p.minor,
                                    .multiprocessors = p.multiProcessorCount,
                                    .threads_per_block = p.maxThreadsPerBlock,
                                    .threads_per_multiprocessor = p.maxThreadsPerMultiProcessor,
                                    .shared_per_block = p.sharedMemPerBlock,
                                    .shared_per_block_optin = p.sharedMemPerBlockOptin,
                                    .shared_per_multiprocessor = p.sharedMemPerMultiprocessor,
                                    .memory = p.totalGlobalMem,
                                    .addresses_pageable = p.pageableMemoryAccess,
                                    .l2_bytes = (size_t)p.l2CacheSize,
                                    .has_slow_fp64 = fp32_over_fp64 > 4};
    snprintf(infos[physical].name, sizeof infos[physical].name, "%s", p.name);
    return result;
}

static bool has_machine_code(int arch)
{
    static const int built[] = {GABBRO_ARCHS 0};
    const int *code = built;
    while (*code && !(*code / 10 == arch / 100 && *code <= arch / 10))
        code++;
    return *code;
}

/* Any other card runs our PTX, which only a driver as new as the compiler can read. Loading a kernel would tell us
 * the same, but it would make a context. */
static status check_code_for(const device_info *card)
{
    int version = 0;
    if (card->arch < OLDEST_ARCH)
        return failure(MAGMA_ERR_NOT_SUPPORTED, "the %s is older than compute capability 7.5", card->name);
    if (!has_machine_code(card->arch) && card->arch / 10 < GABBRO_OLDEST_PTX)
        return failure(MAGMA_ERR_NOT_SUPPORTED, "the library has no code for the %s; rebuild it with GPU_TARGET=sm_%d",
                       card->name, card->arch / 10);
    if (has_machine_code(card->arch) || cudaDriverGetVersion(&version) != cudaSuccess || version >= CUDART_VERSION)
        return success();
    return failure(MAGMA_ERR_NOT_SUPPORTED,
                   "the library has no machine code for the %s, and a driver for CUDA %d.%d cannot compile its PTX; "
                   "rebuild it with GPU_TARGET=sm_%d, or update the driver",
                   card->name, version / 1000, version % 1000 / 10, card->arch / 10);
}

status cuda_start(int *physical_devices)
{
    int count = 0; /* left unwritten when there is no driver */
    status result = cuda_status(cudaGetDeviceCount(&count));
    if (result.code || count == 0)
        return failure(MAGMA_ERR_NOT_FOUND, "no GPU is usable: %s", result.code ? result.cause : "none was found");
    count = (int)dim_min(count, DEVICE_LIMIT);
    for (int physical = 0; physical < count && result.code == 0; physical++)
        result = read_device_info(physical);
    *physical_devices = count;
    if (result.code == 0)
        result = check_code_for(&infos[0]);
    return result.code ? result : find_driver_functions();
}

status cuda_describe(int device, device_info *info)
{
    *info = *cuda_device_info(device);
    return success();
}

/* A thread that is on that device already keeps its context, which need not be the primary one. */
status cuda_select(int device)
{
    const context *c = current_context();
    return c && c->card == physical_device(device) ? success() : cuda_status(cudaSetDevice(physical_device(device)));
}

static status enable_peer(int device, int peer)
{
    int possible = 0;
    context *own, *other;
    status result = cuda_status(cudaDeviceCanAccessPeer(&possible, physical_device(device), physical_device(peer)));
    if (result.code || !possible)
        return result;
    result = on_device(device, cuda_contexts.find(device, &own));
    if (result.code == 0)
        result = on_device(peer, cuda_contexts.find(peer, &other));
    if (result.code || own->peers[other->card] == other)
        return result;
    CALL_INSIDE(enabled, enter_context(own), cuda_status(cudaDeviceEnablePeerAccess(other->card, 0)));
    (void)enabled; /* the program may have done it already */
    own->peers[other->card] = other;
    return result;
}

/* Without peer access, CUDA stages the same copies through the host. */
status cuda_connect(int a, int b)
{
    if (physical_device(a) == physical_device(b))
        return success();
    const status result = enable_peer(a, b);
    return result.code ? result : enable_peer(b, a);
}

int cuda_current(int last_selected)
{
    int physical;
    if (cudaGetDevice(&physical) != cudaSuccess || physical == physical_device(last_selected))
        return last_selected;
    return physical < device_count() ? physical : last_selected;
}
