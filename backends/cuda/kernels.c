/* Loading the kernels, and what their launchers ask. */
#include "backends/cuda/contexts.h"
#include "backends/cuda/memory.h"

#include <pthread.h>

const listed_kernel *all_kernels;

/* It also lifts the default limits on the kernel's shared memory and cluster size to those of the card. */
static cudaError_t load(const void *kernel, const device_info *card, int *arch)
{
    struct cudaFuncAttributes attributes;
    cudaError_t error = cudaFuncGetAttributes(&attributes, kernel);
    if (error)
        return error;
    *arch = 10 * attributes.ptxVersion;
    error = cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                 (int)(card->shared_per_block_optin - attributes.sharedSizeBytes));
    if (error || *arch < 900)
        return error;
    return cudaFuncSetAttribute(kernel, cudaFuncAttributeNonPortableClusterSizeAllowed, true);
}

/* A kernel that has once lacked the memory to load stays unloaded in its context: CUDA reports success at a second
 * attempt, and then fails its launch. So loading starts only with memory to spare, and such a failure is final. */
static status load_all(context *c)
{
    if (c->has_lost_a_kernel)
        return failure(MAGMA_ERR_DEVICE_ALLOC, "the memory ran out at the first attempt, and CUDA allows no second");
    const status spare = check_free_memory(c, 32 << 20);
    if (spare.code)
        return spare;
    int arch = 0;
    for (const listed_kernel *kernel = all_kernels; kernel; kernel = kernel->next) {
        const status result = cuda_status(load(kernel->function, &c->info, &arch));
        if (result.code == MAGMA_ERR_DEVICE_ALLOC)
            c->has_lost_a_kernel = true;
        if (result.code)
            return result;
    }
    c->loaded_arch = arch;
    return success();
}

status load_kernels(context *c)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* or one thread's success could hide another's failure */
    if (c->loaded_arch)
        return success();
    pthread_mutex_lock(&lock);
    const status result = c->loaded_arch ? success() : load_all(c);
    pthread_mutex_unlock(&lock);
    return result.code ? failure(result.code, "the kernels cannot be loaded: %s", result.cause) : result;
}

const device_info *card_of(const stream *on) { return cuda_device_info(on->device); }
const void *context_of(const stream *on) { return on->context; }

int loaded_arch(const stream *on)
{
    const context *c = existing_context(on->device);
    return c ? c->loaded_arch : 0;
}
