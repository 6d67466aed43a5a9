/* Square matrices on which the QR iteration converges slowly, or whose eigenvalues are ill conditioned or repeated. */
#ifndef TESTING_HARD_SPECTRA_H
#define TESTING_HARD_SPECTRA_H
#include "testing/support/dense.h"

/* Ends with NULL. */
extern const char *const hard_spectrum_names[];

/* Returns false if there is no such matrix. A starts as zeros. */
bool fill_hard_spectrum(const char *name, mat A);
#endif
