/* The reflectors of a bulge chase, applied to vectors. */
#ifndef GABBRO_SRC_EIGEN_CHASE_VECTORS_H
#define GABBRO_SRC_EIGEN_CHASE_VECTORS_H
#include "src/layout/device_group.h"

/* The workspace for a chase of order n, which is empty if n is 0. It may lie in `spare`, which is other workspace that
 * is idle during apply_chase. */
mat chase_vectors_alloc(queue *q, dim n, mat_type type, mat spare);

/* E = Q E on each device. */
void apply_chase(device_group group, per_device reflectors, per_device workspace, per_device E);
#endif
