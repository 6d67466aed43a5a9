/* Workspace for a call inside a program that may want all of the device's memory. It comes in stream order from a
 * pool, which CUDA empties when the program's own allocation would otherwise fail. Our cache cannot give way so. */
#ifndef GABBRO_CONTROL_POOL_MEMORY_H
#define GABBRO_CONTROL_POOL_MEMORY_H
#include "control/memory.h"

/* The block is ready once the past work of `first_user` is done. Without a pool, it comes from the cache. */
status pool_memory_take(size_t bytes, stream *first_user, block **b);
/* For a block that has `is_pooled`. No work uses it after the past work of `last_user`. */
void pool_memory_give_back(block *b, stream *last_user);
#endif
