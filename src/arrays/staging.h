/* How a batch gets to the queue that works on it, and into storage by columns, and how the results get back. */
#ifndef GABBRO_SRC_ARRAYS_STAGING_H
#define GABBRO_SRC_ARRAYS_STAGING_H
#include "ops/batched/batched.h"
#include "ops/ops.h"

static inline bool is_wanted(batch output) { return output.count > 0; }

/* The caller's queue for a batch on a device. One on the host goes to a device, unless it is small or an earlier route
 * has lacked the memory. */
queue *array_queue(scope *s, batch A, bool is_small);
/* The order of a single problem that is as much work as the batch. */
dim equivalent_order(batch A);
/* That queue, where an eigenproblem or an SVD of that order sets what is small. */
queue *spectral_queue(scope *s, batch A);

/* Workspace on q's device, in which the columns of all members form one matrix. */
batch members_alloc(queue *q, dim m, dim n, mat_type type, dim count);
mat all_columns(batch workspace);

/* A itself if it is on q's device, and otherwise a copy there, in the same orientation. */
batch staged_members(queue *q, batch A);
/* The output itself, if it is on q's device and stored by columns, and otherwise workspace that is. */
batch output_storage(queue *q, batch output);

/* Copies a part of each member to q's device. */
void load_members(queue *q, mat_part part, batch from, batch to);
/* The same, into new workspace. */
batch working_members(queue *q, mat_part part, batch A);
/* Copies a part of each member from q's device, and puts zeros in the rest. */
void deliver_members(queue *q, mat_part part, batch result, batch output);
#endif
