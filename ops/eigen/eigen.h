/* The steps of the Hermitian eigensolver and the SVD that are not products. Divide and conquer takes a matrix whose
 * largest element is near 1. The other steps also take one that is scaled for values alone, and drop only what is close
 * to underflow. A tridiagonal or upper bidiagonal matrix T is n x 2 doubles: its diagonal, and the n - 1 elements
 * beside that. */
#ifndef GABBRO_OPS_EIGEN_EIGEN_H
#define GABBRO_OPS_EIGEN_EIGEN_H
#include "core/batch.h"
#include "ops/auxiliary/auxiliary.h"

/* Transposes the lower triangle of A about the antidiagonal. A Hermitian matrix keeps its eigenvalues. */
void dev_antitranspose(queue *q, mat A);

/* The one width of band that dev_chase takes. */
dim chase_width(mat_type type);

/* Reduces the lower band of A, b wide, to a real matrix, which ends in chased_matrix: a Hermitian band to tridiagonal
 * form, and a triangular one to lower bidiagonal form. Sweep s makes a reflector for every b rows from s + 1 on.
 * Unless `reflectors` is empty they go to its strict upper triangle, end to end in column n - 1 - s, each with its tau
 * in place of its leading 1. Those on the right of a triangular band go to the transpose. */
typedef struct {
    bool is_triangular;
    dim above;                    /* the diagonals of `band` above the main one, for the bulges */
    mat band, progress, exchange; /* the last two are bytes, by which the kernels' blocks signal to each other */
} chase_workspace;
chase_workspace chase_alloc(queue *q, bool is_triangular, dim n, dim b, mat_type type);
void dev_chase(queue *q, mat A, chase_workspace workspace, mat reflectors);

/* Element (i, j) is at (above + i - j, j) of the band, so a view with a shorter step sees it as a square. */
static inline mat chased_matrix(chase_workspace workspace)
{
    const mat band = rows_of(workspace.band, span_of(workspace.above, workspace.band.m));
    return mat_view(band.data, band.n, band.n, band.ld - 1, band.type, band.device);
}

/* A diamond is the product of the reflectors that b successive sweeps make at the same step, which spans 2 b rows.
 * Fills D with diamonds, one above the other, down to the last row. The first starts at `first_sweep`, which may be -1,
 * and each other b sweeps after the one above it. */
void dev_form_diamonds(queue *q, mat reflectors, dim first_sweep, mat D);

/* Divide and conquer, for a batch of matrices T. The other two have a member for each of those. `values` ends with them
 * ascending, and `state` has all else but the vectors. */
typedef struct {
    bool is_bidiagonal;
    batch T, values, state;
} merge_workspace;
merge_workspace merge_alloc(queue *q, bool is_bidiagonal, dim n, dim count);

/* A level with so many blocks. They start at multiples of four rows, which keeps the products aligned. */
HOST_DEVICE static inline partition merge_level(dim n, dim count)
{
    const partition level = {n, 4, count};
    return level;
}

/* The vectors of a level's blocks stand one above the other, from column 0 on. Those of the whole matrix are sorted:
 * eigenvalues ascend, and singular values descend. Eigenvectors are on the RIGHT. */

/* Solves the blocks of the lowest level, which have at most largest_leaf rows. Either side's vectors may be empty. */
dim largest_leaf(void);
void dev_solve_leaves(queue *q, merge_workspace workspace, dim leaves, batch left, batch right);
/* Merges the blocks of a level in pairs. */
void dev_merge(queue *q, merge_workspace workspace, dim parents);
/* The vectors of the last merge, in the basis of their children's, from `first_column` of each parent on. */
typedef struct {
    batch M;
    mat_side side;
    dim first_column;
} vector_request;
void dev_merged_vectors(queue *q, merge_workspace workspace, dim parents, vector_request wanted);
/* C = Q M, where Q is block diagonal with the children's vectors. */
void dev_merge_product(queue *q, dim parents, batch Q, batch M, batch C);

/* In place of divide and conquer, finds the values alone, to the precision of the type. Small ones are as accurate as
 * T's elements allow. */
void dev_find_values(queue *q, mat_type type, merge_workspace workspace);
#endif
