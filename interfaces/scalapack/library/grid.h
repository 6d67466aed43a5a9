/* The ScaLAPACK layer's call of the distributed loops, in which every rank computes on a device. */
#ifndef GABBRO_INTERFACES_SCALAPACK_LIBRARY_GRID_H
#define GABBRO_INTERFACES_SCALAPACK_LIBRARY_GRID_H
#include "interfaces/scalapack/library/job.h"

/* Starts the run time. If that fails, it says why once. */
bool starts_for(const grid_job *job);

/* It is exported for the layer, and is no part of the API. It begins with a vote, which a rank that cannot open Gabbro
 * must join. The refusal and the info are as in a grid_answer. */
refusal gabbro_run_on_grid(const grid_job *job, int *info);
#endif
