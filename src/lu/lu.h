/* LU factorization and what follows from it. `pivots` is a column in LAPACK's form, on A's device;
 * where it is empty, there is no pivoting. */
#ifndef GABBRO_SRC_LU_LU_H
#define GABBRO_SRC_LU_LU_H
#include "src/common/system_scaling.h"
#include "src/layout/cyclic.h"

/* Overwrites A with L and U, where P A = L U. Returns 0, or the position of the first zero pivot. With pivoting the
 * factorization is complete even then; without, what follows it is undefined. The factors are also written back to
 * `destination`, which may be A. */
dim getrf(queue *q, mat A, mat pivots, mat destination);
/* The same for A D, where D scales extreme columns as in system_scaling.h. It sets their sizes, and those of
 * the columns of B, which it only reads. */
dim getrf_scaled(queue *q, mat A, system_scaling scaling, mat B, mat pivots, mat destination);
/* The same as getrf for block-cyclic columns. Each device gets all the pivots. With several devices, `destination`
 * must be the root's part. */
dim getrf_cyclic(device_group group, const cyclic *A, per_device pivots, mat destination);
/* The same with panels on the device, and `info` there too. It never waits. */
void getrf_async(queue *q, mat A, mat pivots, mat info);

/* One step of elimination on C: the row swaps, the solve for its rows k of U, and the update of the rows below. P is
 * the factored panel k from its diagonal down, and C has the whole height of the matrix. */
void apply_lu_panel(queue *q, mat P, mat pivots, span k, mat C);

/* With this, getrs permutes many right-hand sides faster than by swaps. It is empty for few, and may always be. */
typedef struct {
    mat offsets, columns;
} permute_workspace;
permute_workspace permute_alloc(queue *q, mat pivots, mat B);

/* B = inv(A) B, from A's factors. For a transposed or adjoint A, pass that view of the factors. */
void getrs(queue *q, mat LU, mat pivots, permute_workspace work, mat B);

/* getrf and getrs, with extreme columns scaled. A may be a transposed or adjoint view, and its storage gets the
 * factors. If they have a zero pivot, B stays as it is. */
dim gesv(queue *q, mat A, mat pivots, mat B, mat destination);

/* Overwrites the factors with inv(A). Returns 0, or the position of a zero on U's diagonal. */
dim getri(queue *q, mat LU, mat pivots);

/* X = inv(A) B, by random butterflies in place of pivoting, and refinement. Returns whether the backward error came out
 * small, which it does not try for data outside the safe range. A NaN or an infinity in A fails the call. */
bool solve_by_butterflies(queue *q, mat A, mat B, mat X);
#endif
