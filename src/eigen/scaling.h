/* The eigensolver works on a matrix whose largest element is near 1. Powers of two bring it there, and are exact. */
#ifndef GABBRO_EIGEN_SCALING_H
#define GABBRO_EIGEN_SCALING_H
#include "control/dev.h"

/* For matrices of up to n columns. */
mat norms_alloc(queue *q, dim n);

/* The exponent of A's largest element. Unless the part is FULL, A is Hermitian. Waits for q. A NaN or an infinity fails
 * the call, with `name` in the message. */
int largest_exponent(queue *q, mat norms, const char *name, mat_part part, mat A);

void scale_by_power(queue *q, mat_part part, int exponent, mat A);

/* The imaginary parts on a Hermitian diagonal mean nothing, and may hold anything. */
void make_diagonal_real(queue *q, mat A);
#endif
