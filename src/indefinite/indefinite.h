/* L D L^H of a Hermitian matrix, in the lower triangle. `pivots` is as in dev_pivoting.h; where it is empty, there is
 * no pivoting. */
#ifndef GABBRO_INDEFINITE_H
#define GABBRO_INDEFINITE_H
#include "control/dev_pivoting.h"

/* Overwrites A with LAPACK's form, in which no column of L has the later swaps. Unless `whole_L` is empty, its strict
 * lower triangle gets L with all of them. Returns 0, or the position of the first zero pivot. A NaN or an infinity
 * fails the call before anything is written. */
dim hetrf(queue *q, mat A, mat pivots, mat whole_L);

/* B = inv(A) B. With no pivoting, `whole_L` may be the factors. */
void hetrs(queue *q, mat factors, mat pivots, mat whole_L, mat B);
#endif
