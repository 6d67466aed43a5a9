/* L D L^H of a Hermitian matrix, or L D L^T of a symmetric one, in the lower triangle. `pivots` is as in
 * ops/pivoting/pivoting.h; where it is empty, there is no pivoting. */
#ifndef GABBRO_SRC_INDEFINITE_INDEFINITE_H
#define GABBRO_SRC_INDEFINITE_INDEFINITE_H
#include "ops/ops.h"
#include "ops/pivoting/pivoting.h"

/* Overwrites A with LAPACK's form, in which no column of L has the later swaps, and B with inv(A) B. B may be empty.
 * Returns 0, or the position of the first zero pivot, and then leaves B as it was. A NaN or an infinity in A fails the
 * call before anything is written. */
dim hesv(queue *q, mat_symmetry symmetry, mat A, mat pivots, mat B);

/* B = inv(A) B. The strict lower triangle of `whole_L` is L with all the swaps. With no pivoting, it is the factors. */
void hetrs(queue *q, mat_symmetry symmetry, mat factors, mat pivots, mat whole_L, mat B);

/* Turns a copy of the factors into `whole_L`, as LAPACK's syconv does. Returns the view of it that serves as `factors`.
 */
mat make_whole_l(queue *q, mat pivots, mat copy);

/* P A P^H = L T L^H, where T has nb diagonals on each side, and L's first nb columns are the identity's. A's lower
 * triangle gets T's, and below that L's other columns; its upper one is workspace. `pivots` is a column as in LU, whose
 * first nb are not written. */
void hetrf_aasen(queue *q, dim nb, mat A, mat pivots);
#endif
