/* How a solver's arguments get to the device of its main queue, and back. */
#ifndef GABBRO_SRC_SOLVERS_STAGING_H
#define GABBRO_SRC_SOLVERS_STAGING_H
#include "ops/ops.h"

/* A itself, if q can work on it, and otherwise workspace for it on q's device. */
mat storage_for(queue *q, mat A);
/* The same, with at least that part of A in it. */
mat staged(queue *q, mat_part part, mat A);
/* The same, for a driver that spends about `depth` multiply-adds on each element, and only within FOR_EACH_ROUTE. If A
 * is on the device and its columns are misaligned, this is an aligned copy where that pays. */
mat staged_aligned(queue *q, mat_part part, mat A, dim depth);
/* As storage_for and staged, but never A itself. */
mat workspace_like(queue *q, mat A);
mat working_copy(queue *q, mat_part part, mat A);
/* Copies a part back from the storage, if that is not A itself. */
void unstage(queue *q, mat_part part, mat storage, mat A);
/* The same, but only from an aligned copy. It follows a driver that writes back to the host by itself. */
void unstage_on_device(queue *q, mat_part part, mat storage, mat A);
/* Copies a result from the workspace to the caller, in either memory. */
void deliver(queue *q, mat result, mat to);
#endif
