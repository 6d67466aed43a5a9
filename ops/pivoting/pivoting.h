/* The steps of QR with column pivoting, and of Bunch and Kaufman's method. They choose pivots on the device. */
#ifndef GABBRO_OPS_PIVOTING_PIVOTING_H
#define GABBRO_OPS_PIVOTING_PIVOTING_H
#include "ops/auxiliary/auxiliary.h"

/* A factorization with deferred updates: its trailing matrix is A - L R^H. */
typedef struct {
    mat A, L, R;
    mat norms;   /* n x 2 doubles: of each column's unfinished part, and what that was when last summed */
    mat origins; /* a TYPE_PIVOT column, which moves with A's columns. It has one spare place */
} pivoted_columns;

/* Swaps column k with the longest from there on. */
void dev_advance_longest(queue *q, pivoted_columns X, dim k);
/* Takes the finished row k out of the later columns' norms. It may apply a column's deferred update, and then
 * clears its row of R. */
void dev_downdate_norms(queue *q, pivoted_columns X, dim k);

/* The columns of a TYPE_PIVOT matrix that describes L D L', where ' is the adjoint or the transpose. A block of D has
 * its order beside its first row, and 0 beside a second. */
enum { SWAPPED_WITH, BLOCK_ORDER, PIVOT_COLUMNS };

typedef struct {
    dim nb;
    mat columns, state, outcome;
} hetrf_workspace;
/* It may choose a lower nb. */
hetrf_workspace hetrf_alloc(queue *q, dim n, dim nb, mat_type type);

/* The trailing matrix lacks only - L W'. */
typedef struct {
    mat L, W;
} hetrf_update;

/* Factors the lower triangle's next nb columns, from `first` on, into LAPACK's form. If a pair starts in the last of
 * them it takes one more, which the update then leaves as it is, and the next panel passes over. Empty pivots mean no
 * pivoting. */
hetrf_update dev_hetrf_panel(queue *q, mat_symmetry symmetry, hetrf_workspace workspace, dim first, mat pivots, mat A);
/* The position of the first zero pivot so far. Waits for q. */
dim dev_hetrf_info(queue *q, hetrf_workspace workspace);

/* B = inv(D) B, for the blocks on A's diagonal. */
void dev_divide_by_blocks(queue *q, mat_symmetry symmetry, mat A, mat pivots, mat B);
/* Multiplies those blocks by 2^exponent. */
void dev_scale_blocks(queue *q, int exponent, mat pivots, mat A);

/* The part of LAPACK's syconv that stays near the diagonal. D's subdiagonal moves above the diagonal, and each column
 * gets the later swaps up to the next multiple of nb, inclusive. */
void dev_convert_factors(queue *q, dim nb, mat pivots, mat A);

/* Counts the positive, the negative and the other eigenvalues of a Hermitian D in A's lower triangle. `ipiv` is in
 * LAPACK's form, or empty for a diagonal D, and `counts` has the bytes of three ints. */
void dev_count_inertia(queue *q, mat A, mat ipiv, mat counts);
#endif
