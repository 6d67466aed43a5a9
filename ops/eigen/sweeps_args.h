/* The operation of ops/eigen/sweeps.h, as the back ends see it. */
#ifndef GABBRO_OPS_EIGEN_SWEEPS_ARGS_H
#define GABBRO_OPS_EIGEN_SWEEPS_ARGS_H
#include "core/task.h"

enum {
    SWEEPS_IN_A_GROUP = 128,
    SWEEPS_SHARED_BYTES = 164 << 10,
};

/* A step of a group of sweeps is packed in blocks of 8 reflectors, which span b + 8 rows. Each block has two factors,
 * in double precision. */
static inline dim packed_step_bytes(dim b, mat_type type)
{
    return 2 * (b + 8) * SWEEPS_IN_A_GROUP * (is_complex(type) ? 16 : 8);
}

/* A group has a counter for every 8 columns, and a launch has one more. They take whole lines of 128 bytes. */
HOST_DEVICE static inline dim counter_bytes(dim groups, dim columns)
{
    return round_up((groups * round_up(ceil_div(columns, 8), 16) + 1) * (dim)sizeof(int), 128);
}

typedef struct {
    mat reflectors, workspace, E;
} sweeps_args;

KERNEL_OPERATION(apply_sweeps, sweeps_args);
#endif
