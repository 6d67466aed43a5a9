/* Dense to band: Q^H A Q has b diagonals below its own. With b = 1 this is LAPACK's hetrd. */
#ifndef GABBRO_SRC_EIGEN_BAND_H
#define GABBRO_SRC_EIGEN_BAND_H
#include "ops/eigen/eigen.h"
#include "ops/ops.h"
#include "src/eigen/distributed_band.h"
#include "src/eigen/one_stage.h"
#include "src/qr/panel.h"

typedef struct {
    dim b;
    dim panel_columns; /* the later columns are in the band already, or are left to reduce_in_one_stage */
    dim split;         /* where the two diagonal blocks that are mirrored meet, or 0 if all of A is */
    bool in_runs;      /* whether products with A are summed in short runs, as equal terms need */
    queue *panels;
    per_device Y, Z, W;
    mat T, overlaps, backup;
    distributed_band distributed; /* if there are several devices */
    qr_workspace qr;
    one_stage_workspace one_stage;
    batch diagonals; /* that it leaves */
} band_workspace;

/* Vectors stay more nearly orthogonal if columns at the level of rounding errors are dropped, but those columns hold
 * the small values of a graded matrix. Cholesky QR loses those too: it leaves errors where Householder's leaves zeros.
 */
static inline noise_policy noise_for(bool with_vectors) { return with_vectors ? DROP_NOISE : REFLECT_NOISE; }
static inline void choose_panel_method(bool with_vectors, qr_workspace *workspace)
{
    if (!with_vectors)
        workspace->cholesky_work = (mat){0};
}

/* The strict upper triangle is workspace unless `keeps_upper` is set, which needs a group of one device. With several
 * devices, A must not be a transposed view. */
band_workspace band_alloc(device_group group, dim n, dim b, bool with_vectors, bool keeps_upper, mat_type type);

/* Works on the lower triangle. Leaves the band there, and below it the reflectors of Q, as those of a QR factorization
 * of reflectors_in(b, A). `tau` is a row of n - b. */
void reduce_to_band(queue *q, const band_workspace *workspace, mat A, mat tau);

static inline mat reflectors_in(dim b, mat A)
{
    const dim count = dim_max(A.n - b, 0);
    return at(A, span_of(A.n - count, A.n), span_of(0, count));
}
#endif
