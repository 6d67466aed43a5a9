/* Test matrices, by MAGMA's names. docs/testing.md lists them. */
#ifndef TESTING_GENERATORS_H
#define TESTING_GENERATORS_H
#include "testing/support/dense.h"

/* Exits with a message if the name is unknown. cond = 0 stands for 1 / sqrt(eps). */
mat generate_matrix(const char *name, double cond, mat_type type, dim m, dim n);

/* Makes each diagonal element larger than the rest of its row and column together. */
void make_dominant(mat A);
#endif
