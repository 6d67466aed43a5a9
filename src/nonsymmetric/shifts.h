/* The shifts for a sweep of the QR iteration, from what a deflation window has left on the host. */
#ifndef GABBRO_SRC_NONSYMMETRIC_SHIFTS_H
#define GABBRO_SRC_NONSYMMETRIC_SHIFTS_H
#include "ops/nonsymmetric/sweep.h"

/* As many of these eigenvalues as a sweep takes, from the first on. */
shift_set shifts_from(mat values);

/* Arbitrary shifts of the size of a Hessenberg matrix's elements, which get the iteration out of a cycle. */
shift_set exceptional_shifts(mat H);

/* Whether all are 0, as for a cyclic permutation, which such a sweep leaves as it is. */
bool are_all_zero(const shift_set *shifts);
#endif
