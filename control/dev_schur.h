/* The device's step in a nonsymmetric eigenproblem, beside products. A Schur form T is upper triangular, but in the
 * real types has a block of order 2 for each pair of eigenvalues. The pair's first vector then takes two columns: its
 * real and its imaginary part. */
#ifndef GABBRO_DEV_SCHUR_H
#define GABBRO_DEV_SCHUR_H
#include "control/dev.h"

enum { MOST_SHIFTED_ROWS = 65 };

/* Finds some rows of T's eigenvectors X, which hold the right-hand sides that the rows below have left. A column that
 * grows large is scaled down whole. T's largest element is near 1, and the rows cut no block. */
void dev_solve_shifted(queue *q, mat T, span rows, mat X);

#endif
