#include "control/devices.h"

#include <time.h>

static const backend *active;
static int physical_count = 1, logical_count = 1;
static bool lost_devices;
static _Thread_local int selected_device;

void set_backend(const backend *b, int physical_devices, int logical_devices)
{
    active = b;
    physical_count = physical_devices;
    logical_count = logical_devices;
}

void replace_lost_backend(const backend *b)
{
    active = b;
    lost_devices = true;
}

const backend *active_backend(void) { return active; }
bool has_lost_devices(void) { return lost_devices; }
int device_count(void) { return logical_count; }
int physical_device(int device) { return device % physical_count; }
int current_device(void) { return active->current(selected_device); }

status device_exists(dim device)
{
    if (0 <= device && device < logical_count)
        return success();
    return failure(MAGMA_ERR_ILLEGAL_VALUE, "there is no device %lld; the devices are 0 to %d", (long long)device,
                   logical_count - 1);
}

status on_device(int device, status result)
{
    return result.code && device != HOST ? failure(result.code, "on device %d, %s", device, result.cause) : result;
}

status select_device(dim device)
{
    status result = device_exists(device);
    if (result.code == 0)
        result = on_device((int)device, active->select((int)device));
    if (result.code == 0)
        selected_device = (int)device;
    return result;
}

status connect_devices(int a, int b) { return active->connect ? active->connect(a, b) : success(); }
bool is_pageable_memory(const void *data) { return active->is_pageable(data); }

void *pin_memory(void *data, size_t bytes) { return active->pin && active->pin(data, bytes) ? data : NULL; }

void unpin_memory(void *pinned)
{
    if (pinned)
        active->unpin(pinned);
}

status find_context(int device, context **found)
{
    *found = NULL;
    return active->contexts ? on_device(device, active->contexts->find(device, found)) : success();
}

bool is_context_alive(context *c) { return !active->contexts || active->contexts->is_alive(c); }

double wall_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

bool describe_kernel_card(int device, device_info *card)
{
    const backend *b = active_backend();
    return device != HOST && b->runs_kernels && b->describe(device, card).code == 0;
}

bool runs_kernel_for(stream *s, int arch, size_t shared_bytes)
{
    device_info card;
    return s && describe_kernel_card(s->device, &card) && card.shared_per_block_optin >= shared_bytes &&
           active_backend()->kernel_arch(s) >= arch;
}
