/* The one call that the ScaLAPACK layer makes into the library. It is exported for that, and is no part of the API. */
#ifndef GABBRO_INTERFACES_SCALAPACK_LIBRARY_GRID_H
#define GABBRO_INTERFACES_SCALAPACK_LIBRARY_GRID_H
#include "interfaces/layer/refusal.h"
#include "src/grid/grid.h"

#include <limits.h>

typedef enum { GRID_CHOLESKY, GRID_LU, GRID_QR, GRID_PRODUCT } grid_operation;

/* The matrices are on the host. A factorization also solves for B, if that has columns. */
typedef struct {
    const char *routine;
    grid_operation operation;
    grid g;
    refusal refusal;      /* of this rank */
    unsigned fingerprint; /* of the arguments that all ranks must have alike */
    distributed A, B, C;
    scalar alpha, beta;
    int *pivots;     /* for the rank's rows of A */
    dim first_pivot; /* the number of A's first row */
    void *tau;       /* for its columns */
} grid_job;

static inline dim columns_of(const grid_job *job) { return job->operation == GRID_PRODUCT ? job->B.n : job->A.n; }

static inline dim order_of(const grid_job *job)
{
    return job->operation == GRID_PRODUCT && job->alpha == 0 ? 0
                                                             : dim_min(dim_min(job->A.m, job->A.n), columns_of(job));
}

/* Every rank votes once on each call: in the layer if it refuses that by itself, and else in the library. */
static inline refusal agreed_refusal(const grid_job *job, refusal own, dim block_size)
{
    const int fingerprint = (int)((job->fingerprint + block_size) & INT_MAX);
    int votes[] = {own, fingerprint, INT_MAX - fingerprint};
    job->g.find_largest(&job->g, votes, 3);
    return votes[0] || votes[1] == INT_MAX - votes[2] ? (refusal)votes[0] : RANKS_DIFFER;
}

/* The answer is the same on every rank. After a refusal nothing has been written, and the job is ScaLAPACK's. A product
 * takes no info: after an error, C is NaN. */
refusal gabbro_run_on_grid(const grid_job *job, int *info);
#endif
