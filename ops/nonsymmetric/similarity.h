/* Similarities by permutations and by powers of two, which are exact, and the passes that assemble a Schur form from
 * those of its diagonal blocks. No view is transposed. A column of `exponents` has TYPE_PIVOT, and stands for the
 * diagonal matrix D of those powers of two. */
#ifndef GABBRO_OPS_NONSYMMETRIC_SIMILARITY_H
#define GABBRO_OPS_NONSYMMETRIC_SIMILARITY_H
#include "core/task.h"

/* Bit i % 64 of word i / 64 in column j of `pattern` says whether A(i, j) is not 0. Its type is TYPE_BYTE. */
static inline dim pattern_words(dim rows) { return ceil_div(rows, 64); }
void dev_find_pattern(queue *q, mat A, mat pattern);

/* inv(D) P^T A P D 2^exponent. Row i of P^T A is row i + offsets(i) of A. An empty column stands for I. */
typedef struct {
    mat A, offsets, exponents;
    int exponent;
} similar_matrix;
void dev_assign_similar(queue *q, similar_matrix from, mat to);
/* The exponent of the largest part in each of its columns, which need not be in range, or NO_EXPONENT for zeros. */
enum { NO_EXPONENT = -(1 << 30) };
void dev_similar_exponents(queue *q, similar_matrix of, mat largest);

/* One or more passes of the balancing in LAPACK's gebal: A = inv(E) A E and D = D E. A is balanced once a call changes
 * nothing. */
mat balance_alloc(queue *q, dim n);
void dev_balance(queue *q, mat workspace, mat A, mat exponents);

/* The columns of a TYPE_PIVOT table with a row for each column of a Schur form: the rows of its diagonal block, the
 * other column of its pair or else itself, and an exponent. */
enum { BLOCK_START, BLOCK_END, PAIR_PARTNER, BLOCK_EXPONENT, LAYOUT_COLUMNS };
/* Scales each diagonal block of T by its exponent, and unless S is empty, copies the blocks above them from S. The
 * elements that mark a pair stay at least `least` in size. */
void dev_join_blocks(queue *q, mat layout, double least, mat S, mat T);

/* The columns of a TYPE_D table with a row for each index j. The first three are T's largest parts in row j, in column
 * j, and in that column's part of its diagonal block. The others bound |S - T| in that part, and in j's own pair. */
enum { LARGEST_IN_ROW, LARGEST_IN_COLUMN, LARGEST_IN_BLOCK, ERROR_IN_BLOCK, ERROR_IN_PAIR, MEASURE_COLUMNS };
void dev_measure_form(queue *q, mat layout, mat S, mat T, mat measures);
#endif
