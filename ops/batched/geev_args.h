/* Batched nonsymmetric eigenproblems, as the kernel sees them. All its numbers are in double precision. */
#ifndef GABBRO_OPS_BATCHED_GEEV_ARGS_H
#define GABBRO_OPS_BATCHED_GEEV_ARGS_H
#include "ops/batched/geev.h"

enum {
    GEEV_WINDOW = 32,           /* the order of the part of H in which a warp chases a bulge */
    GEEV_MOST_THREADS = 256,    /* of a block */
    GEEV_THREADS_AT_ONCE = 512, /* on a multiprocessor, which their registers limit */
    GEEV_ROW_BYTES = 128,       /* of what the kernel records about a row */
};

/* A block's workspace has a record of each row, two complex columns for each thread, and three square matrices. Values
 * alone need no columns, and one matrix. Its shared memory has a window's reflectors, and then the first matrices, or
 * the window if none fits. */
typedef struct {
    geev_batch problems;
    bool with_vectors;
    int threads, matrices_on_chip;
    dim shared_bytes;
    mat workspace; /* a column of bytes for each block */
} batch_geev_args;

KERNEL_OPERATION(batch_geev, batch_geev_args);

/* It is odd, so that a row lies in all the banks of shared memory. */
HOST_DEVICE static inline dim geev_leading_dimension(dim n) { return n | 1; }
#endif
