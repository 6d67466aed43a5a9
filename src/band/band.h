/* LU of band matrices with partial pivoting, and solves with it. An `info` has an entry for each member, which is 0 or
 * the position of its first pivot that is zero or not finite. Such a member keeps its B. */
#ifndef GABBRO_SRC_BAND_BAND_H
#define GABBRO_SRC_BAND_BAND_H
#include "ops/band/band.h"
#include "ops/ops.h"

/* Neither of these waits. With an empty B, the first only factors. */
void gbsv_batched(queue *q, band_batch A, batch pivots, batch B, mat info);
/* With an empty info, it solves for every member. */
void gbtrs_batched(queue *q, band_system system, band_batch LU, batch pivots, batch B, mat info);

/* For a single matrix on q's device. It returns the info. */
dim gbsv(queue *q, band_batch A, mat pivots, mat B);
#endif
