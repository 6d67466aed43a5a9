#include "control/cuda/devices.h"

#include "control/runtime.h"

#include <cudaTypedefs.h>
#include <stdio.h>

enum { OLDEST_ARCH = 750 };

static _Thread_local bool in_use;

bool cuda_in_use(void) { return in_use; }

status cuda_enter(int device, int *previous)
{
    int current = UNCHANGED;
    cudaError_t error = cudaGetDevice(&current);
    *previous = error == cudaSuccess && current != physical_device(device) ? current : UNCHANGED;
    if (*previous != UNCHANGED)
        error = cudaSetDevice(physical_device(device));
    in_use = true;
    return cuda_status(error);
}

void cuda_leave(int previous)
{
    if (previous != UNCHANGED)
        cudaSetDevice(previous);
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
                                    .memory = p.totalGlobalMem,
                                    .addresses_pageable = p.pageableMemoryAccess};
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
    int driver = 0;
    if (card->arch < OLDEST_ARCH)
        return failure(MAGMA_ERR_NOT_SUPPORTED, "the %s is older than compute capability 7.5", card->name);
    if (has_machine_code(card->arch) || cudaDriverGetVersion(&driver) != cudaSuccess || driver >= CUDART_VERSION)
        return success();
    return failure(MAGMA_ERR_NOT_SUPPORTED,
                   "the library has no machine code for the %s, and a driver for CUDA %d.%d cannot compile its PTX; "
                   "rebuild it with GPU_TARGET=sm_%d, or update the driver",
                   card->name, driver / 1000, driver % 1000 / 10, card->arch / 10);
}

status cuda_start(int *physical_devices)
{
    int count = 0; /* left unwritten when there is no driver */
    status result = cuda_status(cudaGetDeviceCount(&count));
    if (result.code || count == 0)
        return failure(MAGMA_ERR_NOT_FOUND, "no GPU is usable: %s", result.code ? result.cause : "none was found");
    count = (int)dim_min(count, MAX_DEVICES);
    for (int physical = 0; physical < count && result.code == 0; physical++)
        result = read_device_info(physical);
    *physical_devices = count;
    return result.code ? result : check_code_for(&infos[0]);
}

status cuda_describe(int device, device_info *info)
{
    *info = *cuda_device_info(device);
    return success();
}

status cuda_select(int device) { return cuda_status(cudaSetDevice(physical_device(device))); }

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
status cuda_connect(int a, int b)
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

int cuda_current(int last_selected)
{
    int physical;
    if (cudaGetDevice(&physical) != cudaSuccess || physical == physical_device(last_selected))
        return last_selected;
    return physical < device_count() ? physical : last_selected;
}

bool cuda_has_context(void)
{
    PFN_cuCtxGetCurrent_v4000 get_current = NULL; /* the driver's, which we do not link */
    CUcontext context = NULL;
    cuda_status(
        cudaGetDriverEntryPointByVersion("cuCtxGetCurrent", (void **)&get_current, 12000, cudaEnableDefault, NULL));
    return get_current && get_current(&context) == CUDA_SUCCESS && context;
}
