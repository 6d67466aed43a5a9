/* The device's part of the multishift QR iteration on an upper Hessenberg matrix H. */
#ifndef GABBRO_OPS_NONSYMMETRIC_SWEEP_H
#define GABBRO_OPS_NONSYMMETRIC_SWEEP_H
#include "core/task.h"

enum { MOST_BULGES = 48 };

/* Each bulge carries two shifts. In the real types they are both real, or each other's conjugates. */
typedef struct {
    double re[2], im[2];
} shift_pair;
typedef struct {
    int bulges;
    shift_pair of[MOST_BULGES];
} shift_set;

/* The kernels chase chains of bulges through windows on the diagonal. U has the product of each window's reflectors. */
typedef struct {
    mat U;
    dim chain_bulges;
} sweep_workspace;
sweep_workspace sweep_alloc(queue *q, mat_type type);

/* A sweep on the diagonal block `active`, which has at least two rows: H = Q^H H Q and Z = Z Q, where Z may be empty.
 *
 * A call takes the bulges along the rows of `leg`, which starts where the block or the last call's leg does. They leave
 * the matrix if the leg ends with the block. Otherwise no row from its end on is touched, and the caller may then apply
 * a similarity to those rows, and end the block at any of them. */
void dev_sweep(queue *q, sweep_workspace workspace, const shift_set *shifts, span active, span leg, mat H, mat Z);

/* Sets H's negligible subdiagonal elements to 0. `splits` is a TYPE_PIVOT column with an entry for each group of rows,
 * which gets the last of them whose subdiagonal element is 0, or else 0. */
dim split_groups(dim rows);
void dev_find_splits(queue *q, mat H, mat splits);
#endif
