/* The reduction of one Hermitian matrix to tridiagonal form in one stage, in workspace. */
#ifndef GABBRO_SRC_EIGEN_ONE_STAGE_H
#define GABBRO_SRC_EIGEN_ONE_STAGE_H
#include "ops/eigen/one_stage.h"
#include "ops/ops.h"

typedef struct {
    reduction_workspace reduction; /* which ends with the reflectors */
    dim panel_columns;             /* the others are reduced on chip */
    panel_workspace panels;
} one_stage_workspace;

one_stage_workspace one_stage_alloc(queue *q, dim n, mat_type type);

/* Reduces the lower triangle of A to T, which is a batch of one, and leaves A as it is. */
void reduce_in_one_stage(queue *q, const one_stage_workspace *workspace, mat A, batch T);

/* A row of the first tau of one side. */
static inline mat tau_row(reduction_workspace workspace, mat_side side, dim count)
{
    const mat column = cols_of(workspace.tau.shape, span_of(side, side + 1));
    return mat_view(column.data, 1, count, 1, column.type, column.device);
}
#endif
