/* The one-stage reductions of LAPACK's hetrd and gebrd, for a batch, and the application of their reflectors. */
#ifndef GABBRO_OPS_EIGEN_ONE_STAGE_H
#define GABBRO_OPS_EIGEN_ONE_STAGE_H
#include "core/batch.h"
#include "core/task.h"

/* X[LEFT] is the matrix, which dev_load_members must fill. A reduction to bidiagonal form takes its adjoint too, in
 * X[RIGHT]. Column k of each ends with reflector k from its head on, with the leading 1 written out. The heads are on
 * the diagonal for gebrd's left side, and otherwise just below it. `tau` has a column for each side. */
typedef struct {
    batch X[2], tau;
    mat work;
} reduction_workspace;

/* The most rows that the reductions take on this device. */
dim longest_column(const queue *q, bool is_bidiagonal, mat_type type);
reduction_workspace reduction_alloc(queue *q, bool is_bidiagonal, dim m, dim n, mat_type type, dim count);
dim reduction_bytes(bool is_bidiagonal, dim m, dim n, mat_type type); /* about what it takes for each member */

/* These set T, as ops/eigen/eigen.h describes it. For gebrd, m >= n. */
void dev_hetrd(queue *q, reduction_workspace workspace, batch T);
void dev_gebrd(queue *q, reduction_workspace workspace, batch T);

/* The first columns of hetrd, one for each tau, with the update of the trailing matrix left to the caller, as in
 * LAPACK's latrd. A is a trailing part of X[LEFT] from a multiple of four on, of which only the lower triangle counts.
 * Only the kernels have this operation, and only where takes_hetrd_panels says so. */
typedef struct {
    mat VW, sums, small_sums, counters;
} panel_workspace;
typedef struct {
    mat V, W;
} panel_factors;
bool takes_hetrd_panels(const queue *q, dim n, mat_type type);
dim hetrd_panel_width(void);
panel_workspace panel_alloc(queue *q, dim n, mat_type type);
panel_factors dev_hetrd_panel(queue *q, panel_workspace workspace, mat A, mat T, mat tau);

/* C = Q E, for the reflectors of one side. E is real or of C's type, and may be C. If it is smaller than C, it is
 * continued by the identity. C may be an adjoint view. */
void dev_apply_reflectors(queue *q, reduction_workspace workspace, mat_side side, batch E, batch C);
#endif
