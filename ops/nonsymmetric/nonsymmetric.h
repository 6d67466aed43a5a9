/* The device's steps in a nonsymmetric eigenproblem, beside products. A Schur form T is upper triangular, but in the
 * real types has a block of order 2 for each pair of eigenvalues. The pair's first vector then takes two columns: its
 * real and its imaginary part. */
#ifndef GABBRO_OPS_NONSYMMETRIC_NONSYMMETRIC_H
#define GABBRO_OPS_NONSYMMETRIC_NONSYMMETRIC_H
#include "ops/auxiliary/auxiliary.h"

#include <float.h>

/* A thread keeps these rows on its stack. Past 1024 bytes, a launch would make CUDA allocate, which can fail. */
enum { MOST_SHIFTED_ROWS = 33 };

/* The exponent that the largest element of a matrix of order n may have, so that neither its unitary similarities nor
 * their products with the solutions below can overflow. */
static inline int largest_safe_exponent(mat_type type, dim n)
{
    return (is_single(type) ? FLT_MAX_EXP : DBL_MAX_EXP) - 16 - 2 * ilogb((double)dim_max(n, 1));
}

/* The columns of a TYPE_D matrix that estimates T's rounding errors: those in row i, in eigenvalue i, and in column i.
 * Reversing its rows and its columns gives the estimates for the adjoint of T, reversed likewise. */
enum { ROW_NOISE, VALUE_NOISE, COLUMN_NOISE, NOISE_COLUMNS };

/* These do some rows of a back substitution, in which X holds the right-hand sides that the rows below have left. The
 * rows cut no block of T. A column that grows large is scaled down whole. */

/* For T's eigenvectors. Where two eigenvalues and the term that couples them are equal but for noise, the vector of the
 * later one gets no part of the earlier one's. */
void dev_solve_for_eigenvectors(queue *q, mat T, mat noise, span rows, mat X);
/* For (T - shifts(j) I) x = X(:, j), where `shifts` is a TYPE_Z column. A smaller pivot becomes `least_pivot`. */
void dev_solve_shifted(queue *q, mat T, mat shifts, double least_pivot, span rows, mat X);

/* In these, `values` is a TYPE_Z column that also shows which vectors are pairs. */

/* V = D V, or on the left side inv(D) V, for the powers of two with the exponents in a TYPE_PIVOT column, which may be
 * empty. Each vector then gets the length 1, and its largest element real. */
void dev_normalize_vectors(queue *q, mat_side side, mat values, mat exponents, mat V);
/* R -= V diag(values) 2^exponent, or on the left side the same with the conjugate values. */
void dev_subtract_multiples(queue *q, mat_side side, mat values, int exponent, mat V, mat R);
#endif
