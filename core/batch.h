/* Batches: views of many matrices at once. Each member sees as much of the batch's window as it has, so a driver that
 * is written for the largest member serves them all. */
#ifndef GABBRO_CORE_BATCH_H
#define GABBRO_CORE_BATCH_H
#include "core/mat.h"

/* Its arrays are in device memory, with an entry for each member. */
typedef struct {
    mat shape; /* the window. It has data only if the members lie `stride` elements apart */
    dim count, stride;
    void *const *pointers;
    const pivot *m, *n, *ld; /* of the whole members; NULL where all are like the shape */
    const pivot *left_out;   /* members with an entry other than 0 are empty; may be NULL */
    dim first_row, first_col;
} batch;

HOST_DEVICE static inline dim clipped(const pivot *sizes, dim i, dim first, dim most)
{
    return sizes ? dim_max(dim_min(sizes[i] - first, most), 0) : most;
}

/* For code on the device, and for its reference on the host. */
HOST_DEVICE static inline mat member_of_size(const batch *A, dim i, dim element_size)
{
    mat X = A->shape;
    const bool is_left_out = A->left_out && A->left_out[i];
    X.m = is_left_out ? 0 : clipped(A->m, i, A->first_row, X.m);
    X.n = is_left_out ? 0 : clipped(A->n, i, A->first_col, X.n);
    X.ld = A->ld && A->ld[i] ? A->ld[i] : X.ld;
    const dim offset = X.transposed ? A->first_col + A->first_row * X.ld : A->first_row + A->first_col * X.ld;
    X.data = (char *)(A->pointers ? A->pointers[i] : X.data) + (i * A->stride + offset) * element_size;
    return X;
}

static inline mat member_of(batch A, dim i) { return member_of_size(&A, i, type_size(A.shape.type)); }

static inline bool is_empty_batch(batch A) { return A.count == 0 || is_empty(A.shape); }

/* The spans may reach beyond the window. */
static inline batch batch_at(batch A, span rows, span cols)
{
    A.first_row += dim_min(rows.lo, A.shape.m);
    A.first_col += dim_min(cols.lo, A.shape.n);
    A.shape.m = dim_max(dim_min(rows.hi, A.shape.m) - rows.lo, 0);
    A.shape.n = dim_max(dim_min(cols.hi, A.shape.n) - cols.lo, 0);
    return A;
}

static inline batch batch_rows(batch A, span rows) { return batch_at(A, rows, span_of(0, A.shape.n)); }
static inline batch batch_cols(batch A, span cols) { return batch_at(A, span_of(0, A.shape.m), cols); }

static inline batch batch_of_one(mat A)
{
    const batch one = {A, 1};
    return one;
}

static inline const pivot *entries_from(const pivot *entries, dim first) { return entries ? entries + first : NULL; }

static inline batch some_members(batch A, span members)
{
    if (A.pointers)
        A.pointers += members.lo;
    else if (A.shape.data)
        A.shape.data = (char *)A.shape.data + members.lo * A.stride * type_size(A.shape.type);
    A.m = entries_from(A.m, members.lo);
    A.n = entries_from(A.n, members.lo);
    A.ld = entries_from(A.ld, members.lo);
    A.left_out = entries_from(A.left_out, members.lo);
    A.count = span_len(members);
    return A;
}

/* Workspace, with as many members as A has, and as many rows in each. */
static inline batch rows_like(batch workspace, batch A)
{
    workspace.count = A.count;
    workspace.m = A.m;
    workspace.left_out = A.left_out;
    return workspace;
}

/* The same, with as many columns too. */
static inline batch sized_like(batch workspace, batch A)
{
    workspace.n = A.n;
    return rows_like(workspace, A);
}

static inline batch batch_flipped_like(batch A, mat pattern)
{
    batch B = A;
    B.shape = flipped_like(A.shape, pattern);
    if (pattern.transposed) {
        B.m = A.n;
        B.n = A.m;
        B.first_row = A.first_col;
        B.first_col = A.first_row;
    }
    return B;
}

static inline batch batch_stored(batch A) { return batch_flipped_like(A, A.shape); }
static inline batch batch_transposed(batch A) { return batch_flipped_like(A, transposed(stored(A.shape))); }
static inline batch batch_adjoint(batch A) { return batch_flipped_like(A, adjoint(stored(A.shape))); }
#endif
