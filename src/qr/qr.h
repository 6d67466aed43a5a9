/* QR factorization and what follows from it. `tau` is a row on A's device.
 * The QR factorization of adjoint(A) is LAPACK's LQ factorization of A. */
#ifndef GABBRO_SRC_QR_QR_H
#define GABBRO_SRC_QR_QR_H
#include "src/common/system_scaling.h"
#include "src/layout/cyclic.h"
#include "src/qr/reflector.h"

/* Overwrites A with R and the reflectors of Q, in LAPACK's form. They are also written back to `destination`, which
 * may be A. */
void geqrf(queue *q, mat A, mat tau, mat destination);
/* The same for block-cyclic columns, with tau on the root. */
void geqrf_cyclic(device_group group, const cyclic *A, mat tau);
/* The same with panels on the device. It never waits. */
void geqrf_async(queue *q, mat A, mat tau);

/* Those three scale extreme columns as in system_scaling.h. This one leaves R scaled, and sets the sizes. */
void geqrf_scaled(queue *q, mat A, mat sizes, mat tau, mat destination);
/* For block-cyclic columns that are scaled already. With several devices, `destination` must be the root's part. */
void geqrf_in_range(device_group group, const cyclic *A, mat tau, mat destination);

/* A P = Q R, with the longest column first at each step. The first columns are instead those that `leading_swaps`
 * brings there. `origins` is as in ops/pivoting/pivoting.h. A NaN or an infinity fails the call before anything is
 * written. */
void geqp3(queue *q, mat A, mat leading_swaps, mat origins, mat tau);

/* The workspace of the routines below, for a C of so many columns. */
rebuild_workspace q_workspace(queue *q, mat QR, mat tau, dim columns);

typedef enum { APPLY_Q, APPLY_Q_ADJOINT } q_operation;

/* C = Q C, or Q^H C. For a product from the right, pass adjoint(C) and the other operation. */
void unmqr(queue *q, q_operation operation, mat QR, mat tau, rebuild_workspace workspace, mat C);

/* C = Q C, for reflectors whose ones are written out, and a q that has other work to do first. Meanwhile a second queue
 * forms the T of every block. It starts with the work that q had when start_ahead was called, and then writes V's
 * zeros. */
typedef struct {
    queue *ahead;
    mat T; /* side by side */
    mat gram, spare_V;
    apply_workspace forming, applying;
} look_ahead_workspace;
/* If `other` has been allocated, for a V and a C that are no smaller, the two share all but T. */
look_ahead_workspace look_ahead_alloc(queue *q, mat V, dim columns, const look_ahead_workspace *other);
void start_ahead(queue *q, const look_ahead_workspace *workspace, mat V);
void unmqr_with_look_ahead(queue *q, const look_ahead_workspace *workspace, mat V, mat tau, mat C);

/* The same as unmqr for Q = I - V T V^H. V is unit triangular in the part `uplo`: from its first row on if that is
 * LOWER, and up to its last if it is UPPER. T is triangular in the other part. Nothing outside the triangles is read.
 */
void larfb(queue *q, q_operation operation, mat_part uplo, mat V, mat T, mat C);

/* These overwrite the reflectors with the first columns of Q. The second uses the caller's workspace. */
void ungqr(queue *q, mat QR, mat tau);
void ungqr_in(queue *q, mat QR, mat tau, rebuild_workspace workspace);

/* The least-squares solution of A X = B for a tall A = Q R. X takes the place of B's first rows. It neither waits nor
 * looks for a zero on R's diagonal. */
void geqrs(queue *q, mat QR, mat tau, rebuild_workspace workspace, mat B);

/* As in LAPACK, square storage gets a QR factorization whichever way it is used. */
static inline bool is_factored_as_tall(mat A) { return A.m > A.n || (A.m == A.n && !A.transposed); }

/* The least-squares solution of A X = B for a tall A, and the least-norm solution for a wide one. B has max(m, n)
 * rows, and `destination` is as in geqrf. Returns 0, or the position of a zero on R's diagonal. */
dim gels(queue *q, mat A, mat B, mat destination);
#endif
