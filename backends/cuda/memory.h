/* The cuda back end's memory. */
#ifndef GABBRO_BACKENDS_CUDA_MEMORY_H
#define GABBRO_BACKENDS_CUDA_MEMORY_H
#include "control/backend.h"

status cuda_allocate(int device, size_t bytes, void **data);
status cuda_release(bool pinned, void *data);
bool cuda_pin(void *data, size_t bytes);
void cuda_unpin(void *data);
status cuda_free_memory(int device, size_t *bytes);
/* Fails with MAGMA_ERR_DEVICE_ALLOC unless so many bytes are free. */
status check_free_memory(context *c, size_t enough);
bool cuda_is_device_memory(const void *data);
bool cuda_is_pageable(const void *data);
bool cuda_can_address(int device, const void *data);

extern const pool_functions cuda_pool;
#endif
