/* Hermitian eigenproblems. Those with no `uplo` work on the lower triangle: for the upper one, pass adjoint views.
 * A NaN or an infinity fails the call before anything is written. */
#ifndef GABBRO_SRC_EIGEN_EIGEN_H
#define GABBRO_SRC_EIGEN_EIGEN_H
#include "src/eigen/band.h"
#include "src/eigen/band_vectors.h"
#include "src/eigen/tridiagonal.h"
#include "src/qr/qr.h"

typedef struct {
    device_group group;
    band_workspace band;
    chase_workspace chase;
    tridiagonal_workspace tridiagonal;
    band_vectors_workspace band_vectors;
    look_ahead_workspace look_ahead; /* in its place, after one stage */
    mat norms;
    mat diagonal_on_host; /* a row of doubles, for values alone */
    mat tau;
    per_device chase_vectors; /* workspace for apply_chase */
    per_device squares;       /* workspace for a whole matrix on each device but the root */
} eigen_workspace;

typedef struct {
    bool keeps_upper; /* otherwise A's other triangle is workspace. Only for values, on one device */
    bool is_generalized;
} eigen_needs;

/* A is on the root. The workspace's group has fewer devices if the problem is too small for all of them. */
eigen_workspace eigen_alloc(device_group group, mat A, eigen_choice choice, eigen_needs needs);

/* The root's square matrix X, and workspace for a copy of it on each other device. */
static inline per_device with_workspace_for(device_group group, per_device squares, mat X)
{
    FOR_EACH_DEVICE (d, group)
        squares.on[d] = d == 0 ? X : flipped_like(squares.on[d], X);
    return squares;
}

/* Finds the eigenpairs of 2^exponent A, and destroys A. It waits for the root at the start, to look at A, and again
 * to choose by value. */
eigenpairs heevd(eigen_workspace *workspace, mat A, int exponent);
/* The same after its look at A, which must be finite, scaled and oriented. It sums in short runs, as equal terms need,
 * if it is asked to. */
eigenpairs heevd_in_range(eigen_workspace *workspace, bool in_runs, mat A, int exponent);

typedef enum { A_X_IS_LAMBDA_B_X = 1, A_B_X_IS_LAMBDA_X, B_A_X_IS_LAMBDA_X } pencil_type;

/* For B = L L^H, overwrites A with inv(L) A inv(L)^H in the first type, and else with L^H A L. */
void hegst(queue *q, pencil_type type, mat work, mat L, mat A);
mat hegst_workspace(queue *q, mat A);
/* The same on several devices, in twice the flops. The root has L and A, and all of A is workspace. */
void hegst_distributed(device_group group, pencil_type type, per_device L, const cyclic *work, mat A);

/* Destroys A, and overwrites B and its `destination`, which may be on the host, with L. Returns 0, or n plus the order
 * of the first leading minor of B that is not positive definite. */
dim hegvd(eigen_workspace *workspace, pencil_type type, mat A, mat B, mat destination, eigenpairs *found);

/* The eigenpairs, in the given type, of the real tridiagonal matrix with these two rows as its diagonals. */
eigenpairs stedx(queue *q, eigen_choice choice, mat_type type, mat diagonal, mat below);

/* LAPACK's one-stage form. `diagonal`, `beside` and `tau` are rows. */
void hetrd(queue *q, mat_part uplo, mat A, mat diagonal, mat beside, mat tau);
void ungtr(queue *q, mat_part uplo, mat A, mat tau);
/* C = Q C, or Q^H C. */
void unmtr(queue *q, mat_part uplo, bool adjoint, mat A, mat tau, mat C);
#endif
