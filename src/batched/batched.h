/* Drivers for batches. They run in the order of q, and never wait. An `info` has an entry for each member. */
#ifndef GABBRO_SRC_BATCHED_BATCHED_H
#define GABBRO_SRC_BATCHED_BATCHED_H
#include "ops/batched/batched.h"
#include "ops/ops.h"

/* B = alpha inv(T) B */
void trsm_batched(queue *q, mat_part uplo, mat_diag diag, scalar alpha, batch T, batch B);
/* x = inv(T) x, for vectors as in dev_batch_gemv, of one length and with one positive increment. */
void trsv_batched(queue *q, mat_part uplo, mat_diag diag, batch T, batch x);

/* Empty pivots mean no pivoting. In a batch of variable sizes, each member has as many pivots as it has columns. */
void getrf_batched(queue *q, batch A, batch pivots, tolerances least, mat info);
/* Solves with the factors as they are viewed, so that a transposed view gives the transposed system. */
void getrs_batched(queue *q, batch LU, batch pivots, batch B);
/* A member with a bad pivot gets that as its info, and its inverse is not written. */
void getri_batched(queue *q, batch LU, batch pivots, batch inverse, mat info);

void potrf_batched(queue *q, batch A, mat info);
void potrs_batched(queue *q, batch L, batch B);

/* All the members have the same size. */
void geqrf_batched(queue *q, batch A, batch tau, mat info);
/* C = Q C or Q^H C, for the reflectors in the columns of QR. */
void unmqr_batched(queue *q, bool is_adjoint, batch QR, batch tau, batch C);
/* Least squares, for members with no more columns than rows. One whose R has a bad pivot keeps its B. */
void gels_batched(queue *q, batch A, batch B, mat info);

/* A QR factorization of workspace, which keeps its block reflectors for unmqr_stored. */
typedef struct {
    batch A, tau;
    batch V, T; /* of the panels, side by side */
    batch W, TW;
    mat info;
} stored_qr;
/* For an A whose members have one size, and a C of so many columns. A call may then use fewer of A's members. */
stored_qr stored_qr_alloc(queue *q, batch A, dim columns);
dim stored_qr_bytes(dim m, dim n, dim columns, mat_type type); /* for each member, with A */
void geqrf_stored(queue *q, const stored_qr *qr);
/* C = Q C. A member of C may lack the rows in which A's has only zeros. */
void unmqr_stored(queue *q, const stored_qr *qr, batch C);

static inline batch as_lower_triangles(mat_part part, batch A) { return part == LOWER ? A : batch_adjoint(A); }

/* B without the members whose info is not 0. */
static inline batch where_zero(mat info, batch B)
{
    B.left_out = info.data;
    return B;
}
#endif
