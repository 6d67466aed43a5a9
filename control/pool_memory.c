#include "control/pool_memory.h"

#include "control/devices.h"
#include "control/host_memory.h"
#include "control/settings.h"

#include <stdlib.h>

/* Only the cache counts its blocks against GABBRO_DEVICE_MEMORY. */
status pool_memory_take(size_t bytes, stream *first_user, block **b)
{
    const pool_functions *pool = active_backend()->pool;
    if (!pool || setting(SETTING_DEVICE_MEMORY) || !pool->is_available(first_user))
        return memory_take(first_user->device, bytes, first_user, b);

    block *fresh = malloc(sizeof *fresh);
    if (!fresh)
        return out_of_memory(HOST, sizeof *fresh);
    *fresh = (block){.bytes = bytes, .device = first_user->device, .is_pooled = true};
    const status result = pool->allocate(first_user, bytes, &fresh->data);
    if (result.code)
        free(fresh);
    else
        *b = fresh;
    return result;
}

void pool_memory_give_back(block *b, stream *last_user)
{
    active_backend()->pool->release(last_user, b->data);
    free(b);
}
