/* The batched family, as the back ends see it. Level 3 outputs are neither transposed nor conjugated. */
#ifndef GABBRO_OPS_BATCHED_ARGS_H
#define GABBRO_OPS_BATCHED_ARGS_H
#include "ops/batched/batched.h"
#include "ops/batched/pencils.h"

enum { BATCH_LEAF = 32 }; /* columns; half that for LU in TYPE_Z */

typedef struct {
    batch A;
    void **pointers;
} list_members_args;

typedef struct {
    mat indices;
    dim entry_bytes;
    const void *from;
    void *to;
} gather_entries_args;

typedef struct {
    scaled_pencils pencils;
    batch X, vectors; /* the latter is the storage of the pencils' A */
    pivot *info;
} pencil_args;

typedef struct {
    mat_part part;
    scalar alpha, beta;
    batch A, B, C;
    bool real_diagonal;
} batch_product_args;

typedef struct {
    batch_product_args first;
    bool is_rank_2k;
} batch_update_args;

typedef struct {
    mat_side side;
    scalar alpha, beta;
    batch A, B, C;
} batch_hemm_args;

typedef struct {
    mat_side side;
    mat_part uplo;
    mat_diag diag;
    scalar alpha;
    batch T, B;
} batch_triangular_args;

typedef struct {
    mat_part part;
    batch from, to;
} batch_assign_args;

typedef struct {
    scalar off_diagonal, on_diagonal;
    batch A;
    mat_part part;
} batch_fill_args;

typedef struct {
    scalar alpha;
    batch A, B;
} batch_add_args;

typedef struct {
    batch pivots;
    span steps;
    swap_order order;
    batch A;
} batch_swap_args;

typedef struct {
    batch A;
    pivot *info;
} batch_info_args;

typedef struct {
    batch A, pivots;
    pivot *info;
    dim first;
    tolerances least;
} batch_getrf_args;

typedef struct {
    batch A, V, T, tau;
    pivot *info;
    dim first;
} batch_geqrt_args;

typedef struct {
    batch A, values;
    pivot *info;
    bool with_vectors;
} batch_heevd_args;

OPERATION(list_members, list_members_args, .follows_pointers = true);
OPERATION(gather_entries, gather_entries_args);
OPERATION(batch_scale_pencils, pencil_args, .follows_pointers = true);
OPERATION(batch_unscale_pencils, pencil_args, .follows_pointers = true);
OPERATION(batch_product, batch_product_args, .follows_pointers = true);
OPERATION(batch_gemv, batch_product_args, .follows_pointers = true);
OPERATION(batch_hemv, batch_product_args, .follows_pointers = true);
OPERATION(batch_rank_update, batch_update_args, .follows_pointers = true);
OPERATION(batch_hemm, batch_hemm_args, .follows_pointers = true);
OPERATION(batch_trsm, batch_triangular_args, .follows_pointers = true);
OPERATION(batch_trmm, batch_triangular_args, .follows_pointers = true);
OPERATION(batch_assign, batch_assign_args, .follows_pointers = true);
OPERATION(batch_fill, batch_fill_args, .follows_pointers = true);
OPERATION(batch_add, batch_add_args, .follows_pointers = true);
OPERATION(batch_swap_rows, batch_swap_args, .follows_pointers = true);
OPERATION(batch_find_bad_pivot, batch_info_args, .follows_pointers = true);
OPERATION(batch_getrf_leaf, batch_getrf_args, .follows_pointers = true);
OPERATION(batch_potrf, batch_info_args, .follows_pointers = true);
OPERATION(batch_geqrt_leaf, batch_geqrt_args, .follows_pointers = true);
OPERATION(batch_heevd, batch_heevd_args, .follows_pointers = true);
#endif
