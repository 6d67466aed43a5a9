/* Panels of the reductions to Hessenberg and to bidiagonal form, each in one launch. Their update of the trailing
 * matrix is left to the caller, so they only read it, once for each reflector. */
#ifndef GABBRO_OPS_PANEL_TWO_SIDED_H
#define GABBRO_OPS_PANEL_TWO_SIDED_H
#include "core/task.h"

enum { MOST_PANEL_REFLECTORS = 32 };

/* Each has a part for the left side and one for the right. */
typedef struct {
    mat columns, partial_sums, counter;
} two_sided_workspace;
two_sided_workspace two_sided_alloc(queue *q, dim longest_side, mat_type type);

/* As LAPACK's lahr2, for the rows of B, which start one below its first column's diagonal element and end with its last
 * column's. There is one row above B. The reflectors make I - V T V^H, with the zeros and ones written out, and
 * Y = B(:, 1:) V T. There is a spare row above Y. */
void dev_gehrd_panel(queue *q, two_sided_workspace workspace, mat B, mat tau, mat V, mat T, mat Y);

/* As LAPACK's labrd, for an A with at least as many rows as columns, and a column after the panel. The true trailing
 * matrix is then A - L R^H, where L and R have two columns for each tau. Only the kernels have this operation. */
bool takes_gebrd_panels(const queue *q);
void dev_gebrd_panel(queue *q, two_sided_workspace workspace, mat A, mat left_tau, mat right_tau, mat L, mat R);
#endif
