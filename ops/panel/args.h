/* Panels on the device, as the back ends see them. */
#ifndef GABBRO_OPS_PANEL_ARGS_H
#define GABBRO_OPS_PANEL_ARGS_H
#include "core/device_info.h"
#include "ops/panel/panel.h"
#include "ops/panel/two_sided.h"

enum {
    WIDE_LEAF = 32, /* half that in TYPE_Z */
    NARROW_LEAF = 8,
    LEAF_ROWS_PER_BLOCK = 512,
    MOST_LEAF_BLOCKS = 160,
    EXCHANGE_BYTES = 2112, /* for each block of a leaf, in which it posts its partial results */
    GRAM_BYTES = 12288,    /* likewise, for a real Gram matrix. A complex one takes twice that */
    STRIP_ROWS_PER_BLOCK = 128,
    MOST_CLUSTER_BLOCKS = 16,
    SMALLEST_POTRF_TILE = 32,
    POTRF_COUNTER_BYTES = 128, /* a cache line each, so that those who wait for one do not hold up the others */
};

static inline dim most_leaf_blocks(const device_info *info) { return dim_min(info->multiprocessors, MOST_LEAF_BLOCKS); }
static inline dim leaf_blocks(const device_info *info, dim m)
{
    return dim_min(ceil_div(m, LEAF_ROWS_PER_BLOCK), most_leaf_blocks(info));
}
static inline bool fits_in_registers(const device_info *info, dim m)
{
    return m <= most_leaf_blocks(info) * LEAF_ROWS_PER_BLOCK;
}
/* Kernels on the tensor cores spread the rows over more blocks, while those still make one cluster. */
static inline dim strip_blocks(dim m) { return dim_min(ceil_div(m, STRIP_ROWS_PER_BLOCK), MOST_CLUSTER_BLOCKS); }

typedef struct {
    mat A;
    dim first_column;
    mat progress, info;
    bool is_bound_by_latency; /* of its diagonal tiles, and not by its products */
} potrf_panel_args;

typedef struct {
    mat panel;
    span cols;
    dim solve_end, first_row;
    mat pivots, exchange_buffers, info;
} getrf_leaf_args;

typedef struct {
    mat A, V, T, tau;
    dim first_column;
    mat exchange_buffers; /* those for Householder's method, and then those for Cholesky QR */
    noise_policy noise;
    bool tries_cholesky;
} geqrt_leaf_args;

typedef struct {
    mat V, T, C;
} larfb_leaf_args;

typedef struct {
    mat row, info;
} find_zero_args;

/* A two-sided panel's rows go in groups. Each posts a sum for every reflector, a sum of squares and an exponent. */
enum { FEWEST_GROUP_ROWS = 16, GROUP_SUMS = MOST_PANEL_REFLECTORS + 2 };

typedef struct {
    two_sided_workspace workspace;
    mat B, tau, V, T, Y;
} gehrd_panel_args;

typedef struct {
    two_sided_workspace workspace;
    mat A, left_tau, right_tau, L, R;
} gebrd_panel_args;

OPERATION(find_zero, find_zero_args);
OPERATION(potrf_panel, potrf_panel_args);
OPERATION(getrf_leaf, getrf_leaf_args);
OPERATION(geqrt_leaf, geqrt_leaf_args);
KERNEL_OPERATION(larfb_leaf, larfb_leaf_args);
OPERATION(gehrd_panel, gehrd_panel_args);
KERNEL_OPERATION(gebrd_panel, gebrd_panel_args);
#endif
