#include "control/binding.h"

#include "control/runtime.h"
#include "control/settings.h"

#include <stdlib.h>

enum { UNBOUND = -1 };

static _Atomic int bound = UNBOUND;
static _Thread_local int followed = UNBOUND;

/* Slurm comes last, since mpirun's ranks may all inherit one value. */
static const char *rank_from_launcher(void)
{
    static const char *const names[] = {"OMPI_COMM_WORLD_LOCAL_RANK", "MPI_LOCALRANKID", "SLURM_LOCALID", NULL};
    for (const char *const *name = names; *name; name++) {
        const char *value = getenv(*name);
        if (value && *value)
            return value;
    }
    return NULL;
}

bool is_a_rank(void) { return rank_from_launcher(); }

/* A process that no launcher started is alone. */
static unsigned long local_rank(void)
{
    const char *value = rank_from_launcher();
    return value ? strtoul(value, NULL, 10) : 0;
}

status bind_to_rank(void)
{
    int listed[MAX_DEVICES];
    const int listed_count = setting_bind_list(listed), count = listed_count ? listed_count : device_count();
    for (int i = 0; i < listed_count; i++)
        if (device_exists(listed[i]).code)
            return failure(MAGMA_ERR_ILLEGAL_VALUE, "GABBRO_BIND: %s", device_exists(listed[i]).cause);

    status result = success();
    for (int tried = 0; tried < count; tried++) {
        const int place = (int)((local_rank() + tried) % count), device = listed_count ? listed[place] : place;
        result = select_device(device);
        if (result.code == 0) {
            bound = followed = device;
            return result;
        }
    }
    return failure(result.code, "none of %d devices can be bound; %s", count, result.cause);
}

status device_for_rank(int *device)
{
    const bool has_chosen = bound != UNBOUND || current_device() != 0;
    const bool stays = !has_chosen && active_backend()->has_context && active_backend()->has_context();
    const status result = has_chosen || stays ? success() : bind_to_rank();
    *device = stays ? (int)(local_rank() % device_count()) : current_device();
    return result;
}

status follow_binding(void)
{
    const int device = bound;
    if (device == followed)
        return success();
    followed = device;
    return select_device(device);
}
