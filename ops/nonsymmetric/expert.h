/* The outputs of LAPACK's geevx that the host's LAPACK finds, on host memory. Each row is real, and has A's order. */
#ifndef GABBRO_OPS_NONSYMMETRIC_EXPERT_H
#define GABBRO_OPS_NONSYMMETRIC_EXPERT_H
#include "ops/auxiliary/auxiliary.h"

/* Permutes A as gebal does, and returns the rows that are not isolated. Outside those, the row `swaps` gets the index
 * that each was swapped with, counted from 1. */
span cpu_isolate_values(scope *s, mat A, mat swaps);

/* The reciprocal condition numbers of a Schur form's values and vectors, as in trsna. Either row may be empty. */
void cpu_conditions(scope *s, mat T, mat of_values, mat of_vectors);
#endif
