/* Level 3 BLAS on views. The last view is written, and empty views are fine. */
#ifndef GABBRO_OPS_LEVEL3_LEVEL3_H
#define GABBRO_OPS_LEVEL3_LEVEL3_H
#include "core/block_cyclic.h"
#include "core/partition.h"
#include "core/task.h"

/* beta = 0 never reads C, and alpha = 0 reads nothing else. */

/* C = alpha A B + beta C */
void dev_gemm(queue *q, scalar alpha, mat A, mat B, scalar beta, mat C);
/* C = alpha A A' + beta C in one triangle, where ' is the transpose or the adjoint. */
void dev_rank_k(queue *q, mat_symmetry symmetry, mat_part uplo, scalar alpha, mat A, scalar beta, mat C);
/* C = alpha A B' + (alpha A B')' + beta C, likewise. */
void dev_rank_2k(queue *q, mat_symmetry symmetry, mat_part uplo, scalar alpha, mat A, mat B, scalar beta, mat C);
void dev_herk(queue *q, mat_part uplo, double alpha, mat A, double beta, mat C);
/* herk on one device's block-cyclic rows of a lower trapezoid, which make a staircase: C = alpha A B^H + beta C, where
 * B is the top of the whole matrix of which A has those rows. */
void dev_stair_update(queue *q, local_rows rows, double alpha, mat A, mat B, double beta, mat C);
/* B = alpha inv(T) B, or alpha B inv(T) */
void dev_trsm(queue *q, mat_side side, mat_part uplo, mat_diag diag, scalar alpha, mat T, mat B);
/* B = alpha T B, or alpha B T */
void dev_trmm(queue *q, mat_side side, mat_part uplo, mat_diag diag, scalar alpha, mat T, mat B);
/* C = D C, for the block diagonal matrix whose square blocks are stacked in D, flush left. No view is transposed.
 * The blocks are 2 chase_width long. */
void dev_diagonal_product(queue *q, partition blocks, mat D, mat C);

/* Where one factor is part of a unitary transformation, no method is more accurate than in each row and column of the
 * result. These promise only that, and so may be faster. The second is C -= V X^H + X V^H, in the lower triangle. */
void dev_unitary_gemm(queue *q, scalar alpha, mat A, mat B, scalar beta, mat C);
void dev_unitary_her2k(queue *q, mat V, mat X, mat C);
/* C = A B, with errors that are small only beside the norms of A's rows and B's columns. */
void dev_normwise_product(queue *q, mat A, mat B, mat C);

/* Whether the large products of this type run on the tensor cores of a lower precision: as our split products, or
 * through cuBLAS's emulation of FP64. */
bool splits_products(const queue *q, mat_type type);
bool emulates_products(const queue *q, mat_type type);
#endif
