/* The choices that drivers make for speed, from the tuning profile and the settings. */
#ifndef GABBRO_SRC_COMMON_TUNING_H
#define GABBRO_SRC_COMMON_TUNING_H
#include "control/profile.h"
#include "control/scope.h"

/* For a problem of order n, or for the trailing matrix of a factorization. At least 1. */
dim block_size(block_size_id id, dim n);

/* Whether a factorization takes NB_DEEP_ sizes in place of NB_NATIVE_ ones. */
bool takes_deep_blocks(const queue *q, mat_type type);
/* The most columns that one launch factors of a Cholesky panel with m rows. */
dim cholesky_leaf_width(const queue *q, mat_type type, dim m);

/* For the sizes that never grow as the order shrinks. */
static inline dim widest_block(block_size_id id, dim n) { return dim_min(block_size(id, n), n); }

/* Whether a driver that spends `depth` multiply-adds on each element of a device matrix should work in an aligned copy.
 */
bool gains_by_aligned_copy(mat A, dim depth);
/* That depth, for a Cholesky factorization of order n. It is 0 where the products do not set the time. */
dim cholesky_depth(dim n);

/* How many columns of an LU panel with m rows one launch takes, and how many launches go one after the other. */
dim lu_launch_width(const queue *q, mat_type type, dim m);
dim lu_launches_in_a_row(dim m);

/* Whether LU with pivoting stores the device matrix A by rows meanwhile, and whether it swaps the rows of L at each
 * step, rather than at the end. */
bool lu_stores_by_rows(mat A);
bool lu_swaps_l_early(mat A);

/* Whether a single band matrix is factored in dense panels. */
bool band_lu_is_blocked(dim kl, dim ku);

/* The widest part of a QR panel with m rows whose leaves go one after the other. */
dim qr_inner_block(dim m);

/* How many right-hand sides are gathered at a time into the order of the pivots; 0 if their rows are to be swapped. */
dim permuted_columns(mat B);

/* How many of A's last columns an LU factorization updates only in its spare time. */
dim deferred_columns(const queue *q, mat A);

/* Whether to try Cholesky QR on an m x n panel, before Householder's method on the CPU or on the device. */
bool suits_cholesky_qr(const queue *q, bool on_device, dim m, dim n);

/* Whether a QR factorization of A, or forming its Q, takes long enough to hide a wait for the device. */
bool geqrf_hides_a_wait(mat A);
bool ungqr_hides_a_wait(mat A, dim reflectors);

/* Whether larfb copies all of V, rather than only the rows of its triangle. */
bool larfb_copies_all(mat V, mat C);

dim transfer_buffer_bytes(void);

bool panels_on_device(const queue *q);

/* Whether a problem of order n in host memory is best left there. */
bool stays_on_host(dim n);
bool eigenproblem_stays_on_host(dim n);
bool schur_form_stays_on_host(mat_type type, dim n); /* of a diagonal block, wherever the matrix is */

/* How many of the last columns a reduction to tridiagonal form takes in one stage, and how many of n such columns go in
 * panels before the rest stays on chip. */
dim one_stage_columns(const queue *q, mat_type type, dim n);
dim hetrd_panel_columns(const queue *q, mat_type type, dim n);

bool eigenproblem_takes_one_stage(const queue *q, bool with_vectors, mat_type type, dim n);

/* Whether an SVD takes two stages. */
bool chases_bulges(const queue *q);

/* The columns that a reduction to a band of width b takes between two updates, when n columns are left. */
dim band_block(dim b, dim n);

/* Whether a device reduces A to bidiagonal form in one operation instead. */
bool bidiagonalizes_on_chip(const queue *q, mat A);
/* Whether the reflectors of a one-stage reduction are applied to C by dev_apply_reflectors, rather than by unmqr. */
bool applies_unblocked(const queue *q, mat C);

/* For the QR iteration. */
dim deflation_window(mat_type type, dim active_rows);
bool sweep_overlaps_deflation(dim rows); /* if it has so many above the window */
dim most_qr_stalls(void);

/* For batches. */
dim largest_joint_order(const queue *q, bool is_bidiagonal, mat_type type);
bool batch_starts_with_qr(const queue *q, mat A); /* an SVD, of members with this shape */
/* Whether so many members with this shape are faster together, in a batched driver, than one after another. */
bool factors_together(const queue *q, mat A, dim count);
bool decomposes_together(const queue *q, bool is_svd, mat A, dim count);
bool jacobi_is_as_fast(mat A);
bool are_few_and_thin(const queue *q, mat A, dim count); /* so that one thread block is enough for each SVD */
dim most_thin_vectors(void);
dim longest_batch_solve(void);
dim batch_workspace_bytes(void);
/* How many members to take at a time, so that their workspace is bounded and the groups are of nearly equal size. */
dim group_size(dim count, dim bytes_each);
/* The work, as a sum of m n^2, that a batched eigensolver or SVD could do in the latency of a call of order n. */
double batch_call_work(dim n);
/* Whether each of so many nonsymmetric eigenproblems gets a thread block, and the bound on their workspace then. */
bool solves_geev_jointly(const queue *q, mat_type type, dim n, dim count);
dim geev_workspace_bytes(void);
#endif
