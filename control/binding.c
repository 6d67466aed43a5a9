#include "control/binding.h"

#include "control/runtime.h"
#include "control/settings.h"

#include <stdlib.h>

enum { UNBOUND = -1 };

static _Atomic int bound = UNBOUND;
static _Thread_local int followed = UNBOUND;

typedef struct {
    unsigned long local_rank, ranks;
} placement;

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* Slurm comes last, since mpirun's ranks may all inherit its values. It gives a batch script a rank too, but a count
 * only to the tasks of srun. A process that no launcher started is alone. */
static placement launched_as(void)
{
    static const char *const names[][2] = {{"OMPI_COMM_WORLD_LOCAL_RANK", "OMPI_COMM_WORLD_LOCAL_SIZE"},
                                           {"MPI_LOCALRANKID", "MPI_LOCALNRANKS"},
                                           {"SLURM_LOCALID", "SLURM_STEP_NUM_TASKS"}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (*variable(names[i][0]))
            return (placement){strtoul(variable(names[i][0]), NULL, 10), strtoul(variable(names[i][1]), NULL, 10)};
    return (placement){0, 1};
}

static unsigned long local_rank(void) { return launched_as().local_rank; }
bool has_fellow_ranks(void) { return local_rank() > 0 || launched_as().ranks > 1; }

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
