/* The nonsymmetric eigensolver's family, as the back ends see it. */
#ifndef GABBRO_OPS_NONSYMMETRIC_ARGS_H
#define GABBRO_OPS_NONSYMMETRIC_ARGS_H
#include "ops/nonsymmetric/nonsymmetric.h"
#include "ops/nonsymmetric/similarity.h"
#include "ops/nonsymmetric/sweep.h"

typedef struct {
    mat A, pattern;
} pattern_args;

typedef struct {
    similar_matrix from;
    mat to;
} similar_args;

/* The kernels balance so many rows and columns at a time. The workspace is a column of doubles, with one for each row
 * and two for each of those. */
enum { BALANCED_TOGETHER = 32 };
typedef struct {
    mat workspace, A, exponents;
} balance_args;

typedef struct {
    mat layout, S, T, measures;
    double least;
} form_args;

/* Of the kernels. A window holds the three rows of each bulge in a chain, and as many for the chain to move along. */
enum { WIDEST_SWEEP_WINDOW = 96, MOST_CHAIN_BULGES = 15 };
/* Shared memory has the window, and for each bulge a reflector and a column of U. */
enum { SWEEP_SPARE_ELEMENTS = MOST_CHAIN_BULGES * (8 + WIDEST_SWEEP_WINDOW) };
static inline dim sweep_shared_elements(dim window)
{
    return (WIDEST_SWEEP_WINDOW + 1) * (window + 1) + SWEEP_SPARE_ELEMENTS;
}

typedef struct {
    sweep_workspace workspace;
    shift_set shifts;
    span active, leg;
    mat H, Z;
} sweep_args;

typedef struct {
    mat H, splits;
} splits_args;

/* For T's own eigenvectors `shifts` is empty, and otherwise `noise` is. */
typedef struct {
    mat T;
    span rows;
    mat X, noise, shifts;
    double least_pivot;
} shifted_args;

/* The columns of X that have unknowns in these rows. */
HOST_DEVICE static inline span shifted_columns(const shifted_args *p)
{
    return span_of(p->shifts.m > 0 ? 0 : p->rows.lo, p->X.n);
}

typedef struct {
    mat_side side;
    mat values, V, exponents, R;
    int exponent;
} vectors_args;

OPERATION(find_pattern, pattern_args);
OPERATION(assign_similar, similar_args);
OPERATION(similar_exponents, similar_args);
OPERATION(balance, balance_args);
OPERATION(join_blocks, form_args);
OPERATION(measure_form, form_args);
OPERATION(sweep, sweep_args);
OPERATION(find_splits, splits_args);
OPERATION(solve_shifted, shifted_args);
OPERATION(normalize_vectors, vectors_args);
OPERATION(subtract_multiples, vectors_args);
#endif
