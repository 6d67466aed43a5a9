#include "control/binding.h"

#include "control/devices.h"
#include "control/launch.h"
#include "control/settings.h"

enum { UNBOUND = -1 };

static _Atomic int bound = UNBOUND;
static _Thread_local int followed = UNBOUND;

static unsigned long local_rank(void) { return launched_as().local_rank; }
bool has_fellow_ranks(void) { return local_rank() > 0 || launched_as().ranks > 1; }

/* The first device from a place on, in which a context can be had. */
static status find_usable_device(unsigned long first, int *device)
{
    int listed[DEVICE_LIMIT];
    const int listed_count = setting_bind_list(listed), count = listed_count ? listed_count : device_count();
    for (int i = 0; i < listed_count; i++)
        if (device_exists(listed[i]).code)
            return failure(MAGMA_ERR_ILLEGAL_VALUE, "GABBRO_BIND: %s", device_exists(listed[i]).cause);

    status result = success();
    for (int tried = 0; tried < count; tried++) {
        const int place = (int)((first + tried) % count);
        *device = listed_count ? listed[place] : place;
        result = find_context(*device, &(context *){NULL});
        if (result.code == 0)
            return result;
    }
    return failure(result.code, "none of %d devices can be bound; %s", count, result.cause);
}

status bind_to_rank(void)
{
    int device = 0;
    status result = find_usable_device(local_rank(), &device);
    if (result.code == 0)
        result = select_device(device);
    if (result.code == 0)
        bound = followed = device;
    return result;
}

static bool has_chosen_device(void) { return bound != UNBOUND || current_device() != 0; }

status device_for_rank(int *device)
{
    *device = current_device();
    return has_chosen_device() ? success() : find_usable_device(local_rank(), device);
}

status devices_for_grid(int index, int grids, int *first, int *count)
{
    *first = current_device();
    *count = has_chosen_device() ? 1 : (int)dim_max(device_count() / grids, 1);
    return has_chosen_device() ? success() : find_usable_device((unsigned long)index * *count, first);
}

status follow_binding(void)
{
    const int device = bound;
    if (device == followed)
        return success();
    followed = device;
    return select_device(device);
}
