/* The jobs of LAPACK's gesdd for a batch, on members of either orientation. */
#ifndef GABBRO_SRC_BATCHED_SVD_JOBS_H
#define GABBRO_SRC_BATCHED_SVD_JOBS_H
#include "ops/batched/batched.h"

/* With VECTORS_IN_A, those of the longer side overwrite A, and the other side's go to their array. */
typedef enum { NO_VECTORS, SOME_VECTORS, ALL_VECTORS, VECTORS_IN_A } svd_job;

/* What a member of m x n has in the arrays U and VT. Each is 0 if the job does not use that array. */
static inline dim columns_in_u(svd_job job, dim m, dim n)
{
    return job == ALL_VECTORS ? m : job == SOME_VECTORS || (job == VECTORS_IN_A && m < n) ? dim_min(m, n) : 0;
}
static inline dim rows_in_vt(svd_job job, dim m, dim n)
{
    return job == ALL_VECTORS ? n : job == SOME_VECTORS || (job == VECTORS_IN_A && m >= n) ? dim_min(m, n) : 0;
}

/* All are as they are stored. The sizes of the outputs are ignored, since they follow from those of A. */
typedef struct {
    batch A, values, U, VT;
} svd_batches;

/* Either all the members have m < n, as A's shape then has, or none does. Otherwise as gesdd_batched. */
void gesdd_batched_job(queue *q, svd_job job, svd_batches p, mat info);
#endif
