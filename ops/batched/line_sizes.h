/* The sizes of the members' rows and columns, which show whether they are graded. */
#ifndef GABBRO_OPS_BATCHED_LINE_SIZES_H
#define GABBRO_OPS_BATCHED_LINE_SIZES_H
#include "core/batch.h"
#include "core/task.h"

/* `sizes` has a column of doubles for each member: the largest magnitude in each of its columns, and then in each of
 * its rows. If the part is LOWER, the members are Hermitian, and the magnitudes on the diagonal take the place of the
 * rows'. A NaN is never lost. */
void dev_batch_line_sizes(queue *q, mat_part part, batch A, mat sizes);
#endif
