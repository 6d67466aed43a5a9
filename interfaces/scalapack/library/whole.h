/* Gives a job of the ScaLAPACK layer to its solver, once the root has the whole matrices. */
#ifndef GABBRO_INTERFACES_SCALAPACK_LIBRARY_WHOLE_H
#define GABBRO_INTERFACES_SCALAPACK_LIBRARY_WHOLE_H
#include "interfaces/scalapack/library/job.h"

/* The operands are on a device, and `vector` is as in root.h. An error is the scope's. */
grid_answer solve_whole(scope *s, const grid_job *job, const mat operands[GRID_OPERANDS], void *vector);
#endif
