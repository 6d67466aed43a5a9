/* Nonsymmetric eigenproblems of batches, at any order. Their workspace is bounded. */
#ifndef GABBRO_SRC_BATCHED_GEEV_H
#define GABBRO_SRC_BATCHED_GEEV_H
#include "ops/batched/geev.h"
#include "ops/ops.h"

/* Does what dev_batch_geev does, on any back end. It waits for q unless solves_geev_jointly holds. */
void geev_batched(queue *q, const geev_batch *problems);
#endif
