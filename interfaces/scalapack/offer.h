/* How the ranks of a grid decide on a call, and which way they take it. */
#ifndef GABBRO_INTERFACES_SCALAPACK_OFFER_H
#define GABBRO_INTERFACES_SCALAPACK_OFFER_H
#include "interfaces/scalapack/library/job.h"

/* With both ways, the distributed loops take what cannot be gathered. */
typedef struct {
    refusal refusal;
    bool gathers, distributes;
} grid_plan;

/* Every rank of the grid calls these, and gets the same answers. The vote does not open Gabbro. */
grid_plan vote_on(const grid_job *job);
grid_answer carry_out(grid_plan plan, const grid_job *job, const void *function);
#endif
