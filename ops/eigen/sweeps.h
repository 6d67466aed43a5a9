/* The reflectors of dev_chase, applied on the FP64 tensor cores. Only the kernels have this operation, and only where
 * applies_sweeps says so. */
#ifndef GABBRO_OPS_EIGEN_SWEEPS_H
#define GABBRO_OPS_EIGEN_SWEEPS_H
#include "core/task.h"

bool applies_sweeps(const queue *q, mat_type type);

/* The bytes for a chase of order n, and up to n vectors. More bytes take fewer launches, so these are all those of
 * `spare` if it has enough. */
mat sweeps_alloc(queue *q, dim n, mat_type type, mat spare);

/* E = Q E, where E is aligned as workspace is. */
void dev_apply_sweeps(queue *q, mat reflectors, mat workspace, mat E);
#endif
