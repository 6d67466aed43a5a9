/* What a device offers. */
#ifndef GABBRO_CORE_DEVICE_INFO_H
#define GABBRO_CORE_DEVICE_INFO_H
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char name[256];
    int arch;            /* 900 for compute capability 9.0 */
    int multiprocessors; /* those of this context, which may have only a part of the card */
    int threads_per_block, threads_per_multiprocessor;
    size_t shared_per_block, shared_per_block_optin, shared_per_multiprocessor;
    size_t memory, l2_bytes;
    bool addresses_pageable; /* ordinary host memory, as on a Grace Hopper */
    bool has_slow_fp64; /* at under a quarter of the rate of FP32, as on all cards but those for computing centres */
} device_info;
#endif
