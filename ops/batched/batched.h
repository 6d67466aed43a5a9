/* The operations on batches. Each does for every member what its namesake in ops/ops.h does. An `info` is a TYPE_PIVOT
 * column with an entry for each member: where that is still 0, it gets the position, from 1, of a bad pivot. */
#ifndef GABBRO_OPS_BATCHED_BATCHED_H
#define GABBRO_OPS_BATCHED_BATCHED_H
#include "core/batch.h"
#include "ops/auxiliary/auxiliary.h"

/* Workspace for members of m x n. */
batch batch_alloc(queue *q, dim m, dim n, mat_type type, dim count);
/* About what that takes for each member. */
static inline dim batch_member_bytes(dim m, dim n, mat_type type) { return round_up(m * type_size(type), 64) * n; }
/* Fills a column of pointers with the addresses of the members' windows. */
void dev_list_members(queue *q, batch A, void **pointers);
/* to[i] = from[indices(i)], for two lists of pointers or of infos that are as long as the TYPE_PIVOT column. */
void dev_gather_entries(queue *q, mat indices, dim entry_bytes, const void *from, void *to);

static inline batch batch_reflected(mat_symmetry symmetry, batch A)
{
    return symmetry == HERMITIAN ? batch_adjoint(A) : batch_transposed(A);
}

void dev_batch_gemm(queue *q, scalar alpha, batch A, batch B, scalar beta, batch C);
/* The same in one triangle of C, for factors of which just one is transposed. A Hermitian C gets a real diagonal. */
void dev_batch_gemmt(queue *q, mat_symmetry symmetry, mat_part uplo, scalar alpha, batch A, batch B, scalar beta,
                     batch C);
/* C = alpha A B + (alpha A B)' + beta C, likewise, where ' is the transpose or the adjoint. */
void dev_batch_rank_2k(queue *q, mat_symmetry symmetry, mat_part uplo, scalar alpha, batch A, batch B, scalar beta,
                       batch C);
/* x and y are transposed rows, whose `ld` is an increment as in BLAS. A member with an empty A is left alone. */
void dev_batch_gemv(queue *q, scalar alpha, batch A, batch x, scalar beta, batch y);
/* B = alpha inv(T) B. It suits triangles up to longest_batch_solve. */
void dev_batch_trsm(queue *q, mat_part uplo, mat_diag diag, scalar alpha, batch T, batch B);
/* B = alpha T B. It multiplies by some of the zeros beyond T, so an infinity in B may reach other rows as a NaN. */
void dev_batch_trmm(queue *q, mat_part uplo, mat_diag diag, scalar alpha, batch T, batch B);

void dev_batch_assign(queue *q, mat_part part, batch from, batch to);
void dev_batch_fill(queue *q, scalar off_diagonal, scalar on_diagonal, batch A);
void dev_batch_fill_part(queue *q, mat_part part, scalar off_diagonal, scalar on_diagonal, batch A);
/* B += alpha A */
void dev_batch_add(queue *q, scalar alpha, batch A, batch B);
/* These two take a Hermitian A by its lower triangle, and are like gemm and gemv. On the right, the product is B A. */
void dev_batch_hemm(queue *q, mat_side side, scalar alpha, batch A, batch B, scalar beta, batch C);
void dev_batch_hemv(queue *q, scalar alpha, batch A, batch x, scalar beta, batch y);
/* A member makes the steps for which it has both a pivot and a row. */
void dev_batch_swap_rows(queue *q, batch pivots, span steps, swap_order order, batch A);
/* Sets info to the position of the first zero, infinity or NaN on the diagonal, or to 0. */
void dev_batch_find_bad_pivot(queue *q, batch A, mat info);

/* Without pivoting, a positive tolerance replaces any smaller pivot of its member, whose info counts these. */
typedef struct {
    mat each; /* a column of reals; if it is empty, `all` holds */
    double all;
} tolerances;

/* LU of at most batch_lu_width columns, which start at the row and column `first` of the whole members. Empty pivots
 * mean no pivoting. A zero, an infinity or a NaN is a bad pivot. */
void dev_batch_getrf_leaf(queue *q, dim first, tolerances least, batch pivots, mat info, batch A);
/* Cholesky of the lower triangles, of any order. */
void dev_batch_potrf(queue *q, mat info, batch A);
/* QR of at most batch_qr_width columns, likewise. A NaN is a bad pivot. V and T are written unless they are empty. */
void dev_batch_geqrt_leaf(queue *q, dim first, batch V, batch T, batch tau, mat info, batch A);

/* How many columns those two leaves take. */
dim batch_lu_width(mat_type type, dim m);
dim batch_qr_width(void);

enum { LARGEST_QL_ORDER = 16 };
/* Eigenproblems by the QL algorithm, of the lower triangles. Sets info, to MAGMA_ERR_NAN for a member that is not
 * finite. */
void dev_batch_heevd(queue *q, bool with_vectors, batch values, mat info, batch A);
#endif
