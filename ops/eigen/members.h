/* The first and last steps of a batched eigenproblem or SVD: each member is checked and scaled into range on the
 * device, and its values are scaled back. */
#ifndef GABBRO_OPS_EIGEN_MEMBERS_H
#define GABBRO_OPS_EIGEN_MEMBERS_H
#include "core/batch.h"
#include "core/task.h"

/* `scales` has what dev_measure_members has found. If it is empty, nothing is scaled. */
typedef struct {
    mat scales;
    bool with_vectors;
    mat_type type;
} scaling;

scaling scaling_alloc(queue *q, bool with_vectors, mat_type type, dim count);

typedef enum { WHOLE_MATRIX, HERMITIAN_IN_LOWER, UPPER_TRIANGULAR } member_form;

/* Finds each member's largest element. Unless `diagonal` is empty it is workspace, a column of doubles, and a member
 * whose reduction should start at its last row will be loaded in reverse. */
void dev_measure_members(queue *q, member_form form, batch A, batch diagonal, scaling by);
/* Fills whole members of `to`, which has A's shape, and its padding to whole groups of rows and columns. Where a member
 * has no element, or is not finite, they get zeros. */
void dev_load_members(queue *q, member_form form, scaling by, batch A, batch to);
/* Workspace that has this padding. */
batch padded_alloc(queue *q, dim m, dim n, mat_type type, dim count);

/* Scales the values back, from ascending columns of doubles, and sets each info. A member that is not finite gets
 * MAGMA_ERR_NAN, and NaN in its values and in the two batches of vectors, which may be empty. */
typedef enum { ASCENDING, DESCENDING } value_order;
void dev_store_values(queue *q, scaling by, batch found, value_order order, batch values, batch U, batch V, mat info);
#endif
