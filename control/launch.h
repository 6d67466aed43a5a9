/* What an MPI launcher has told this process of its place on the machine. The ScaLAPACK layer links a copy. */
#ifndef GABBRO_CONTROL_LAUNCH_H
#define GABBRO_CONTROL_LAUNCH_H

typedef struct {
    unsigned long local_rank;
    unsigned long ranks;    /* on this machine, or under Flux and Slurm in the whole job. It is 0 if unknown */
    unsigned long machines; /* over which those are spread, under Flux and Slurm. Otherwise it is 0 */
} launch;

launch launched_as(void);
/* Under Flux and Slurm it is the job's average. It is 1 if unknown. */
unsigned long ranks_on_machine(void);
#endif
