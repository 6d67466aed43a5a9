/* Which forms of a call Gabbro takes. */
#ifndef GABBRO_INTERFACES_CUSOLVER_LIBRARY_CUSOLVER_CHECKS_H
#define GABBRO_INTERFACES_CUSOLVER_LIBRARY_CUSOLVER_CHECKS_H
#include "interfaces/cusolver/library/cusolver.h"
#include "src/eigen/tridiagonal.h"

/* False for bad arguments, for an empty problem, and for LU with no pivoting. */
bool is_well_formed(const cusolver_job *job);

/* Whether NVIDIA's routine waits for its stream at this size, and so cannot be captured in a graph. Ours may then wait
 * too, to look at the matrix. */
bool waits_for_stream(const cusolver_job *job);

eigen_choice eigen_choice_of(const cusolver_job *job);
/* How many vectors an SVD wants on one side. */
dim singular_vector_count(const cusolver_job *job, mat_side side);
#endif
