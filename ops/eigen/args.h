/* The eigensolver's family, as the back ends see it. */
#ifndef GABBRO_OPS_EIGEN_ARGS_H
#define GABBRO_OPS_EIGEN_ARGS_H
#include "ops/eigen/eigen.h"
#include "ops/eigen/members.h"
#include "ops/eigen/one_stage.h"

enum {
    WIDE_BAND = 64,          /* half that in TYPE_Z */
    CHASE_SLOTS_PER_ROW = 4, /* of a band, through which the blocks of a chase pass elements to each other */
    LARGEST_LEAF = 32,
    LONGEST_REFLECTOR = 32 << 10, /* in bytes, for apply_reflectors */

    /* Of the one-stage reductions. */
    REDUCTION_GRANULE = 4, /* their matrices are padded with zeros to a multiple of this order */
    HETRD_VECTORS = 3,
    GEBRD_VECTORS = 5,        /* that each block keeps in shared memory */
    EXCHANGE_RING = 48,       /* steps, for each of which the work has two elements a row */
    MOST_EXCHANGE_RINGS = 64, /* one for each member that runs at a time */
};

/* Where a sweep keeps the reflector that starts at the row `top`. */
HOST_DEVICE static inline dim kept_row(dim sweep, dim top) { return top - sweep - 1; }
HOST_DEVICE static inline dim kept_column(dim sweep, dim n) { return n - 1 - sweep; }

typedef struct {
    mat_part part;
    mat A; /* as it is stored */
} antitranspose_args;

typedef struct {
    member_form form;
    batch A;
    mat scales;     /* which start as zeros */
    batch diagonal; /* workspace of doubles, or empty if no member is to be reversed */
} measure_args;

typedef struct {
    member_form form;
    scaling by;
    batch A, to;
} load_args;

typedef struct {
    scaling by;
    bool descending;
    batch found, values, vectors[2];
    pivot *info;
} store_values_args;

typedef struct {
    reduction_workspace workspace;
    batch T;
} reduction_args;

typedef struct {
    panel_workspace workspace; /* its counters are zeros */
    mat A, diagonals, tau;
} hetrd_panel_args;

typedef struct {
    batch V, tau;
    dim shift;
    batch E, C;
} reflectors_args;

typedef struct {
    mat A;
    chase_workspace workspace; /* its progress and its exchange buffer are zeros */
    mat reflectors;
} chase_args;

typedef struct {
    mat reflectors;
    dim first_sweep;
    mat D;
} diamond_args;

typedef struct {
    merge_workspace workspace;
    dim leaves;
    batch Q[2];
} leaves_args;

typedef struct {
    merge_workspace workspace;
    dim parents;
    vector_request wanted;
} merge_args;

typedef struct {
    dim parents;
    batch Q, M, C;
} merge_product_args;

/* The part of C, with n rows and up to `width` columns, that one child's vectors give. */
typedef struct {
    span rows, cols;
} child_product;

HOST_DEVICE static inline child_product product_of_child(dim n, dim width, dim parents, dim child)
{
    const dim parent_order = span_len(numbered_block(merge_level(n, parents), child / 2));
    const child_product part = {numbered_block(merge_level(n, 2 * parents), child),
                                span_of(0, dim_min(width, parent_order))};
    return part;
}

typedef struct {
    merge_workspace workspace; /* its state is workspace */
    bool is_single;
    bool tries_lapack; /* only the CPU does; the check back end bisects as the kernel does */
} values_args;

OPERATION(antitranspose, antitranspose_args);
OPERATION(measure_members, measure_args, .follows_pointers = true);
OPERATION(load_members, load_args, .follows_pointers = true);
OPERATION(store_values, store_values_args, .follows_pointers = true);
OPERATION(hetrd, reduction_args, .follows_pointers = true);
KERNEL_OPERATION(hetrd_panel, hetrd_panel_args);
OPERATION(gebrd, reduction_args, .follows_pointers = true);
OPERATION(apply_reflectors, reflectors_args, .follows_pointers = true);
OPERATION(chase, chase_args);
OPERATION(form_diamonds, diamond_args);
OPERATION(solve_leaves, leaves_args, .follows_pointers = true);
OPERATION(merge, merge_args, .follows_pointers = true);
OPERATION(merged_vectors, merge_args, .follows_pointers = true);
OPERATION(merge_product, merge_product_args, .follows_pointers = true);
OPERATION(find_values, values_args, .follows_pointers = true);
#endif
