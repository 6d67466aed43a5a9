/* dev_batch_line_sizes, as the back ends see it. */
#ifndef GABBRO_OPS_BATCHED_LINE_SIZES_ARGS_H
#define GABBRO_OPS_BATCHED_LINE_SIZES_ARGS_H
#include "ops/batched/line_sizes.h"

typedef struct {
    mat_part part;
    batch A;
    mat sizes;
} batch_line_sizes_args;

OPERATION(batch_line_sizes, batch_line_sizes_args, .follows_pointers = true);
#endif
