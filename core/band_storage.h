/* Band matrices, stored for LU as in LAPACK's gbtrf. A(i, j) is in the row kl + ku + i - j of the column j, and the
 * first kl rows are for the diagonals that pivoting adds to U. */
#ifndef GABBRO_CORE_BAND_STORAGE_H
#define GABBRO_CORE_BAND_STORAGE_H
#include "core/batch.h"

/* The members have one size. A single matrix is a batch of one. */
typedef struct {
    batch storage;
    dim m, kl, ku;
} band_batch;

static inline dim band_storage_rows(dim kl, dim ku) { return 2 * kl + ku + 1; }
HOST_DEVICE static inline dim band_steps(const band_batch *A) { return dim_min(A->m, A->storage.shape.n); }

/* The rows that column j of the factors has. */
HOST_DEVICE static inline span band_rows(const band_batch *A, dim j)
{
    return span_of(dim_max(j - A->kl - A->ku, 0), dim_min(j + A->kl + 1, A->m));
}

/* The members as dense matrices, whose columns overlap. Only the elements in band_rows may be touched. */
HOST_DEVICE static inline batch band_as_dense(const band_batch *A)
{
    batch dense = A->storage;
    dense.first_row = A->kl + A->ku;
    dense.shape.m = A->m;
    dense.shape.ld--;
    return dense;
}
#endif
