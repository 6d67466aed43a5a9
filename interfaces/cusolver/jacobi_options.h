/* What the layer knows about a syevjInfo_t or a gesvdjInfo_t, whose insides are NVIDIA's. The tolerance and the limit
 * on sweeps do not matter, since our results are always accurate to rounding. */
#ifndef GABBRO_INTERFACES_CUSOLVER_JACOBI_OPTIONS_H
#define GABBRO_INTERFACES_CUSOLVER_JACOBI_OPTIONS_H
#include "interfaces/layer/next_library.h"

#include <stdbool.h>

/* Whether the program has asked for values in the order in which Jacobi's method leaves them. */
bool wants_unsorted_values(const void *jacobi);
/* Who has run the last call with these options. If that was Gabbro, NVIDIA's library has nothing to say about it. */
void note_taken_call(const void *jacobi, double residual);
void note_handed_on_call(const void *jacobi);

/* The bodies of NVIDIA's functions. */
int set_sorting(definition next, void *jacobi, int sorts);
int get_residual(definition next, void *handle, void *jacobi, double *residual);
int get_sweeps(definition next, void *handle, void *jacobi, int *sweeps);
int destroy_options(definition next, void *jacobi);
#endif
