/* What an MPI launcher has told this process of its place on the machine. The ScaLAPACK layer links a copy. */
#ifndef GABBRO_CONTROL_LAUNCH_H
#define GABBRO_CONTROL_LAUNCH_H

typedef struct {
    unsigned long local_rank;
    unsigned long ranks; /* on this machine, or under Flux and Slurm in the whole job. It is 0 if unknown */
} launch;

launch launched_as(void);
#endif
