/* Reads Matrix Market files into dense matrices. */
#ifndef TESTING_MATRIX_MARKET_H
#define TESTING_MATRIX_MARKET_H
#include "testing/support/dense.h"

#include <stdio.h>

/* Entries that repeat are summed. If the file is bad, this exits with a message that gives the line and the cause. */
mat read_matrix_market(const char *path, mat_type type);
mat read_matrix_market_from(FILE *file, const char *name, mat_type type);
#endif
