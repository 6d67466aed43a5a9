/* The running back end and its logical devices. All of this needs a start that succeeded. */
#ifndef GABBRO_CONTROL_DEVICES_H
#define GABBRO_CONTROL_DEVICES_H
#include "control/backend.h"

/* For start-up alone. */
void set_backend(const backend *b, int physical_devices, int logical_devices);
void replace_lost_backend(const backend *b); /* after a fork */

const backend *active_backend(void);
bool has_lost_devices(void); /* in a fork, so that memory, queues and events from before it are dead */
int device_count(void);
int physical_device(int device);
status device_exists(dim device);
int current_device(void);
status select_device(dim device);
status on_device(int device, status result); /* names the device in a failure */

/* For a choice that depends on the kernels' limits. Returns false where the device runs no kernels. */
bool describe_kernel_card(int device, device_info *card);
/* Whether the stream's kernels were compiled for this architecture or a later one, such as 900, and get so much shared
 * memory. It may be NULL. */
bool runs_kernel_for(stream *s, int arch, size_t shared_bytes);

/* Lets two devices copy to each other directly, where the hardware can. */
status connect_devices(int a, int b);
/* Whether it is host memory that a device cannot copy at full speed. */
bool is_pageable_memory(const void *data);
/* Pins host memory that is not ours, and returns it. NULL means that it stays pageable, which only slows its copies. */
void *pin_memory(void *data, size_t bytes);
/* Takes what pin_memory has returned, once the copies have ended. */
void unpin_memory(void *pinned);

/* See context_functions. On a back end without contexts, the context is NULL and always alive. */
status find_context(int device, context **found);
bool is_context_alive(context *c);

double wall_seconds(void);
#endif
