/* The pivoting family, as the back ends see it. */
#ifndef GABBRO_OPS_PIVOTING_ARGS_H
#define GABBRO_OPS_PIVOTING_ARGS_H
#include "ops/pivoting/pivoting.h"

typedef struct {
    pivoted_columns X;
    dim k;
} column_args;

enum { PANEL_INFO, COLUMNS_DONE, OUTCOMES };
enum { WIDEST_HETRF_PANEL = 63, HETRF_EXCHANGE_BYTES = 4352 /* for each thread block */ };

/* All views start at the row `first`. */
typedef struct {
    mat_symmetry symmetry;
    dim first, nb;
    mat A, L, W;
    mat updated; /* the current column of the trailing matrix, and the candidate that might take its place */
    mat pivots, state, outcome;
    mat exchange; /* starts as zeros, at the first panel */
} hetrf_args;

typedef struct {
    mat_symmetry symmetry;
    mat A, pivots, B;
} block_division_args;

typedef struct {
    int exponent;
    mat pivots, A;
} block_scaling_args;

typedef struct {
    dim nb;
    mat pivots, A;
} conversion_args;

typedef struct {
    mat A, ipiv;
    int *counts;
} inertia_args;

OPERATION(advance_longest, column_args);
OPERATION(downdate_norms, column_args);
OPERATION(hetrf_panel, hetrf_args);
OPERATION(divide_by_blocks, block_division_args);
OPERATION(scale_blocks, block_scaling_args);
OPERATION(convert_factors, conversion_args);
OPERATION(count_inertia, inertia_args);
#endif
