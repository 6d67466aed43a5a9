#include "interfaces/cusolver/library/accuracy.h"

#include "interfaces/cusolver/library/cusolver_checks.h"

#include <float.h>

static rival_method rival_of(const cusolver_job *job)
{
    switch (job->routine) {
    case DN_GESVD: return call_of(job).traits & FINDS_VECTORS ? RIVAL_GESVD : NO_RIVAL;
    case DN_GESVDJ: return RIVAL_GESVDJ;
    case DN_HEEVJ:
    case DN_HEEVJ_BATCHED: return RIVAL_SYEVJ;
    default: return NO_RIVAL;
    }
}

/* Where NVIDIA's routine does not wait, we cannot look at the matrix. */
accurate_path choose_accurate_path(queue *q, cusolver_job *job, batch A)
{
    if (!rival_of(job))
        return IN_ITS_PRECISION;
    if (!waits_for_stream(job))
        return is_single(job->type) ? IN_DOUBLE : AT_NVIDIA;
    const grading found = find_grading(q, rival_of(job), A);
    job->residual = (is_single(job->type) ? FLT_EPSILON : DBL_EPSILON) * found.largest;
    return found.path;
}
