/* LU of band matrices, in LAPACK's form: no column of L has the later swaps. */
#ifndef GABBRO_OPS_BAND_BAND_H
#define GABBRO_OPS_BAND_BAND_H
#include "core/band_storage.h"
#include "core/task.h"

/* A column at a time, as in gbtf2. It passes over a column whose pivot is zero. */
void dev_gbtrf(queue *q, batch pivots, band_batch A);

typedef enum { PLAIN_SYSTEM, TRANSPOSED_SYSTEM, ADJOINT_SYSTEM } band_system;
/* B = inv(op(A)) B, from those factors. A pivot that is not in the band stands for the last row that is. */
void dev_gbtrs(queue *q, band_system system, band_batch LU, batch pivots, batch B);

/* These two move a dense window of a single matrix. */

/* W = A(first_row:, first_col:), with zeros outside the band, and where so many steps have not yet set the fill-in. */
void dev_unpack_band(queue *q, dim steps, dim first_row, dim first_col, band_batch A, mat W);
/* A(first:, first:) = W, in which a dense LU has taken a step for each of `own_pivots`. Those count from W's first row,
 * and go to their places in `pivots`. */
void dev_pack_band(queue *q, dim first, mat own_pivots, mat W, mat pivots, band_batch A);
#endif
