/* A call that has reached the ScaLAPACK layer. Gabbro is opened only for one that this rank would take. */
#ifndef GABBRO_INTERFACES_SCALAPACK_OFFER_H
#define GABBRO_INTERFACES_SCALAPACK_OFFER_H
#include "interfaces/scalapack/library/grid.h"

/* Every rank of the grid calls this, and gets the same answer. After a refusal the job is ScaLAPACK's. */
refusal offer_to_grid(const grid_job *job, int *info);
#endif
