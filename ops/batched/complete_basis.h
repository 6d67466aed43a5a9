/* Extends orthonormal columns to a basis, which turns a thin SVD's vectors into a full one's. */
#ifndef GABBRO_OPS_BATCHED_COMPLETE_BASIS_H
#define GABBRO_OPS_BATCHED_COMPLETE_BASIS_H
#include "core/batch.h"
#include "core/task.h"

enum { LARGEST_COMPLETED_ORDER = 32 };

/* The members of Q have no more rows than that. Their first columns, `given` in number, are orthonormal, and it writes
 * the others so that all are. */
void dev_batch_complete_basis(queue *q, dim given, batch Q);
#endif
