/* A memory pool of our own in each context, so that the settings of the program's default pool stay as they are. */
#include "backends/cuda/contexts.h"
#include "backends/cuda/memory.h"
#include "backends/cuda/streams.h"
#include "control/host_memory.h"

#include <stdatomic.h>

/* The pool keeps this share of the card when the host next waits, and frees the rest. Other processes cannot make it
 * give way, and a problem that needs more takes far longer than its allocation does. */
enum { IDLE_SHARE_OF_DEVICE = 64 };

static status create_pool(context *c)
{
    const struct cudaMemPoolProps properties = {.allocType = cudaMemAllocationTypePinned,
                                                .location = {cudaMemLocationTypeDevice, c->card}};
    cudaMemPool_t created, none = NULL;
    const status result = cuda_status(cudaMemPoolCreate(&created, &properties));
    if (result.code)
        return result;
    cudaMemPoolSetAttribute(created, cudaMemPoolAttrReleaseThreshold,
                            &(uint64_t){c->info.memory / IDLE_SHARE_OF_DEVICE});
    /* Otherwise one of the program's streams might be made to wait for another. */
    cudaMemPoolSetAttribute(created, cudaMemPoolReuseAllowInternalDependencies, &(int){false});
    return atomic_compare_exchange_strong(&c->pool, &none, created) ? success()
                                                                    : cuda_status(cudaMemPoolDestroy(created));
}

/* Some virtual GPUs have no pools. */
static bool is_available(stream *s)
{
    if (s->context->pool)
        return true;
    CALL_INSIDE(result, enter_context(s->context), create_pool(s->context));
    return result.code == 0;
}

static status allocate(stream *s, size_t bytes, void **data)
{
    CALL_INSIDE(result, enter_context(s->context),
                cuda_status(cudaMallocFromPoolAsync(data, bytes, s->context->pool, cuda_stream(s))));
    return result.code == MAGMA_ERR_DEVICE_ALLOC ? out_of_memory(s->device, bytes) : result;
}

static void release(stream *s, void *data)
{
    CALL_INSIDE(result, enter_context(s->context), cuda_status(cudaFreeAsync(data, cuda_stream(s))));
    (void)result; /* it fails only with the context */
}

const pool_functions cuda_pool = {is_available, allocate, release};
