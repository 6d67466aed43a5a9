/* QR factorization and what follows from it. `tau` is a row on A's device.
 * The QR factorization of adjoint(A) is LAPACK's LQ factorization of A. */
#ifndef GABBRO_QR_H
#define GABBRO_QR_H
#include "control/cyclic.h"
#include "src/qr/reflector.h"

/* Overwrites A with R and the reflectors of Q, in LAPACK's form. They also go to `home`, which may be A. */
void geqrf(queue *q, mat A, mat tau, mat home);
/* The same for dealt columns, with tau on the leader. With several devices, `home` must be the leader's part. */
void geqrf_cyclic(fleet f, const cyclic *A, mat tau, mat home);
/* The same with panels on the device. It never waits. */
void geqrf_async(queue *q, mat A, mat tau);

/* A P = Q R, with the longest column first at each step. The first columns are instead those that `leading_swaps`
 * brings there. `origins` is as in dev_pivoting.h. A NaN or an infinity fails the call before anything is written. */
void geqp3(queue *q, mat A, mat leading_swaps, mat origins, mat tau);

/* The `room` of the routines below, for a C of so many columns. */
rebuild_room q_room(queue *q, mat QR, mat tau, dim columns);

typedef enum { APPLY_Q, APPLY_Q_ADJOINT } q_operation;

/* C = Q C, or Q^H C. For a product from the right, pass adjoint(C) and the other operation. */
void unmqr(queue *q, q_operation operation, mat QR, mat tau, rebuild_room room, mat C);

/* Overwrites the reflectors with the first columns of Q. */
void ungqr(queue *q, mat QR, mat tau);
void ungqr_in(queue *q, mat QR, mat tau, rebuild_room room);

/* Writes the two parts of MAGMA's dT: the T factors of panels nb wide, and R's diagonal blocks or their inverses. */
void export_panels(queue *q, mat QR, mat tau, bool invert_r, rebuild_room room, mat T_factors, mat R_blocks);

/* For a tall A = Q R: the least-squares solution of A X = B, or the least-norm solution of A^H X = B.
 * B has as many rows as A; X takes its place. Returns 0, or the position of a zero on R's diagonal. */
dim solve_least_squares(queue *q, mat QR, mat tau, rebuild_room room, mat B);
dim solve_least_norm(queue *q, mat QR, mat tau, rebuild_room room, mat B);
/* The first of them, with no wait and no look at the diagonal. */
void geqrs(queue *q, mat QR, mat tau, rebuild_room room, mat B);

/* As in LAPACK, square storage gets a QR factorization whichever way it is used. */
static inline bool is_factored_as_tall(mat A) { return A.m > A.n || (A.m == A.n && !A.transposed); }

/* Solves A X = B in whichever of those senses suits A's shape. B has max(m, n) rows. `home` is as in geqrf. */
dim gels(queue *q, mat A, mat B, mat home);
#endif
