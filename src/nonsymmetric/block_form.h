/* The block upper triangular form P^T A P, with diagonal blocks that no permutation can split. */
#ifndef GABBRO_SRC_NONSYMMETRIC_BLOCK_FORM_H
#define GABBRO_SRC_NONSYMMETRIC_BLOCK_FORM_H
#include "ops/nonsymmetric/similarity.h"
#include "ops/ops.h"

typedef struct {
    mat A;
    const span *blocks;           /* on the host: for each row, the diagonal block that it passes through */
    mat offsets, inverse_offsets; /* of P^T and of P, as for dev_gather_rows. They are empty if there is one block */
    bool is_hessenberg;           /* whether A is known to be. Then so is each diagonal block */
} block_form;

/* The rows keep their order within a block, and all do if A is block upper triangular with such blocks. */
block_form find_block_form(queue *q, mat A);

static inline bool is_reducible(block_form P) { return !is_empty(P.offsets); }

/* Visits the diagonal blocks in some rows, from the last to the first. */
#define FOR_EACH_BLOCK(k, P, rows)                                                                                     \
    for (span k = (P).blocks[(rows).hi - 1]; (k).hi > 0;                                                               \
         (k) = (k).lo > (rows).lo ? (P).blocks[(k).lo - 1] : span_of(0, 0))

static inline similar_matrix permuted(block_form P) { return (similar_matrix){P.A, P.offsets}; }

/* V = P V */
void undo_permutation(queue *q, block_form P, mat V);
#endif
