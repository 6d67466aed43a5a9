/* The cuda back end's devices. */
#ifndef GABBRO_CUDA_DEVICES_H
#define GABBRO_CUDA_DEVICES_H
#include "control/cuda/cuda_backend.h"

status cuda_start(int *physical_devices);
status cuda_describe(int device, device_info *info);
status cuda_select(int device);
status cuda_connect(int a, int b);
int cuda_current(int last_selected);
bool cuda_has_context(void);

/* Whether this thread has used a device, so that a call which needs a context is unlikely to make one. */
bool cuda_in_use(void);

enum { UNCHANGED = -1 }; /* as the previous device of cuda_enter */

static inline status leave_with(int previous, status result)
{
    cuda_leave(previous);
    return result;
}
#endif
