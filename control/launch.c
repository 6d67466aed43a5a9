#include "control/launch.h"

#include <stdlib.h>

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static unsigned long number(const char *name) { return strtoul(variable(name), NULL, 10); }

/* Flux and Slurm come last, since mpirun's ranks may all inherit their values. Slurm gives a batch script a rank too,
 * but a count only to the tasks of srun. A process that no launcher started is alone. */
launch launched_as(void)
{
    static const char *const names[][3] = {{"OMPI_COMM_WORLD_LOCAL_RANK", "OMPI_COMM_WORLD_LOCAL_SIZE"},
                                           {"MV2_COMM_WORLD_LOCAL_RANK", "MV2_COMM_WORLD_LOCAL_SIZE"},
                                           {"MVP_COMM_WORLD_LOCAL_RANK", "MVP_COMM_WORLD_LOCAL_SIZE"},
                                           {"MPI_LOCALRANKID", "MPI_LOCALNRANKS"},
                                           {"PALS_LOCAL_RANKID", "PALS_LOCAL_SIZE"},
                                           {"FLUX_TASK_LOCAL_ID", "FLUX_JOB_SIZE", "FLUX_JOB_NNODES"},
                                           {"SLURM_LOCALID", "SLURM_STEP_NUM_TASKS", "SLURM_STEP_NUM_NODES"}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (*variable(names[i][0]))
            return (launch){number(names[i][0]), number(names[i][1]), names[i][2] ? number(names[i][2]) : 0};
    return (launch){0, 1};
}

unsigned long ranks_on_machine(void)
{
    const launch l = launched_as();
    return l.ranks > 0 ? (l.ranks - 1) / (l.machines > 0 ? l.machines : 1) + 1 : 1;
}
