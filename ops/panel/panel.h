/* The factorizations that the device does. They never wait, so their `info` is a 1 x 1 TYPE_PIVOT on the device:
 * where it is still 0, they put there the position, from 1, of the first bad pivot. */
#ifndef GABBRO_OPS_PANEL_PANEL_H
#define GABBRO_OPS_PANEL_PANEL_H
#include "ops/auxiliary/auxiliary.h"

/* The buffers in which a kernel's thread blocks exchange results, for all panels of one factorization of m rows. */
mat dev_panel_workspace(queue *q, dim m);

/* Sets info to the position of the first zero in a row, or to 0. */
void dev_find_zero(queue *q, mat row, mat info);
/* Waits for q. */
dim dev_fetch_info(queue *q, mat info);

/* Cholesky of the lower trapezoid A, whose first column is `first_column` of the whole matrix. */
void dev_potrf_panel(queue *q, mat work, dim first_column, mat info, mat A);

/* A leaf is as many columns of an LU or QR panel as one kernel takes. */
dim leaf_width(const queue *q, mat_type type, dim m);
bool leaf_fits_in_registers(const queue *q, dim m); /* otherwise it is narrower */

/* LU of the leaves `cols`, whose first row is the panel's, and `first_row` of the whole matrix. Swaps the rows of the
 * panel's other columns too, and solves for U in those from the leaves to `solve_end`. Empty pivots mean no pivoting.
 * Only leaves that fit in registers can share a launch. */
enum { MOST_LEAVES_IN_A_LAUNCH = 4 };
void dev_getrf_leaf(queue *q, mat work, dim first_row, span cols, dim solve_end, mat pivots, mat info, mat panel);

/* The same as dev_panel_workspace, for QR panels of up to m rows. */
mat dev_geqrt_workspace(queue *q, mat_type type, dim m);
/* QR of a leaf in LAPACK's form. Also writes V with its ones and zeros, and T. */
void dev_geqrt_leaf(queue *q, mat work, noise_policy noise, dim first_column, mat V, mat T, mat tau, mat A);

/* C = (I - V T V^H) C in one launch, for a V no wider than a leaf. Only some cards and shapes have this. */
bool suits_larfb_leaf(const queue *q, mat V, mat C);
void dev_larfb_leaf(queue *q, mat V, mat T, mat C);
#endif
