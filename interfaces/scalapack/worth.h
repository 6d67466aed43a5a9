/* Whether a call of ScaLAPACK is worth gathering, by an estimate of its time on one device and on the grid's cores. */
#ifndef GABBRO_INTERFACES_SCALAPACK_WORTH_H
#define GABBRO_INTERFACES_SCALAPACK_WORTH_H
#include "interfaces/scalapack/library/job.h"

/* How much sooner a device that is running would finish the job. It is 0 or less if ScaLAPACK is the faster. */
double seconds_saved_by_gathering(const grid_job *job);

/* Whether the grid has more ranks than the launcher has put on this machine. */
bool spans_machines(const grid *g);

/* As in the LAPACK layer, the savings of calls add up until they reach the time of starting CUDA. This adds a call's,
 * and returns whether they have. */
bool pays_for_start(double seconds_saved);
#endif
