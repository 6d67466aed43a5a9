/* The singular value decomposition, and its steps, of a matrix with m >= n > 0. For a wide one, pass the adjoint.
 * A NaN or an infinity fails the call before anything is written. */
#ifndef GABBRO_SRC_SVD_SVD_H
#define GABBRO_SRC_SVD_SVD_H
#include "ops/eigen/one_stage.h"
#include "src/eigen/band_vectors.h"
#include "src/eigen/merge_tree.h"
#include "src/qr/qr.h"
#include "src/svd/band.h"

/* A = U diag(values) V^H, in the workspace of the call. The values are a row, and descend. */
typedef struct {
    mat values, U, V;
} singular_triplets;

/* Destroys A. U gets 0, n or m columns, and V 0 or n. Waits for q, for A's norm. */
singular_triplets gesdd(queue *q, mat A, dim u_columns, dim v_columns);

typedef struct {
    mat values; /* as in singular_triplets */
    dim rank;
} singular_spectrum;

/* The X of least norm that minimizes |A X - B|, where singular values up to rcond times the largest count as 0. A has
 * any shape, and is destroyed. B has max(m, n) rows. X takes the place of the first n, and at full rank any others hold
 * the residual, in a basis that keeps its norm. Unlike the others here, it allocates after it has written. */
singular_spectrum gelsd(queue *q, double rcond, mat A, mat B);
/* The rcond that it uses. As in LAPACK's lalsd, one that is not between 0 and 1 stands for the unit roundoff. */
double rank_tolerance(mat_type type, double rcond);

/* The vectors of one side, and what is needed to form them. */
typedef struct {
    mat vectors;
    mat chased, reflectors, tau; /* of the chase, and of the reduction before it */
    mat chase_vectors;           /* workspace for apply_chase */
    band_vectors_workspace band_vectors;
    look_ahead_workspace look_ahead; /* in its place, after a reduction on chip */
} side_vectors;

/* A device reduces A either on chip, or to a band that it then chases. */
typedef struct {
    mat A;
    bool with_vectors, is_on_chip;
    reduction_workspace reduction;
    upper_band_workspace band;
    chase_workspace chase;
    merge_tree tree;
    mat chased;
    side_vectors sides[2];
} svd_workspace;

/* The middle of gesdd, which never waits and starts with no QR. A must be finite and scaled, and U the identity. It
 * leaves the values in the tree, ascending. It sums in short runs, as equal terms need, if it is asked to. */
svd_workspace svd_alloc(queue *q, mat A, mat U, mat V);
void gesdd_in_range(queue *q, svd_workspace *workspace, bool in_runs);

/* LAPACK's one-stage form. The last four are rows. */
void gebrd(queue *q, mat A, mat diagonal, mat above, mat left_tau, mat right_tau);
#endif
