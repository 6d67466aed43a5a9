/* Gather, solve and scatter: one rank of the grid computes, on the whole matrices. The others never open Gabbro. */
#ifndef GABBRO_INTERFACES_SCALAPACK_GATHER_H
#define GABBRO_INTERFACES_SCALAPACK_GATHER_H
#include "interfaces/scalapack/library/job.h"

/* Every rank of the grid calls this, once they have voted for the job. `function` is ScaLAPACK's. */
grid_answer solve_by_gathering(const grid_job *job, const void *function);
#endif
