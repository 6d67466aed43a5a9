#include "interfaces/cusolver/library/accuracy.h"

#include "interfaces/cusolver/library/cusolver_checks.h"
#include "src/solvers/grading.h"

#include <float.h>

/* With no vectors our singular values come from multisection, which is as accurate as the QR iteration. */
static bool may_keep_small_values(const cusolver_job *job)
{
    if (job->routine == DN_GESVD)
        return call_of(job).traits & FINDS_VECTORS;
    return job->routine == DN_GESVDJ || job->routine == DN_HEEVJ || job->routine == DN_HEEVJ_BATCHED;
}

/* The grading at which we are as accurate as NVIDIA in the smallest value, as measured. Our error there grows with the
 * ratio, and NVIDIA's with the order. */
static double harmless_ratio(const cusolver_job *job)
{
    const double order = (double)dim_min(job->m, job->n);
    return fmax(64, (job->routine == DN_GESVDJ ? 8 : job->routine == DN_GESVD ? 1 : 2) * order);
}

/* Double precision gains nine digits on single. Where NVIDIA's routine does not wait, we cannot look at the matrix. */
accurate_path choose_accurate_path(queue *q, cusolver_job *job, batch A)
{
    const double ratio = harmless_ratio(job), gain_of_double = FLT_EPSILON / DBL_EPSILON;
    const mat_part part = job->routine < DN_GESVD ? LOWER : FULL;
    if (!may_keep_small_values(job))
        return IN_ITS_PRECISION;
    if (!waits_for_stream(job))
        return is_single(job->type) ? IN_DOUBLE : AT_NVIDIA;

    const grading found = find_grading(q, part, ratio, A);
    job->residual = (is_single(job->type) ? FLT_EPSILON : DBL_EPSILON) * found.largest;
    if (!found.is_graded)
        return IN_ITS_PRECISION;
    return is_single(job->type) && !find_grading(q, part, gain_of_double * ratio, A).is_graded ? IN_DOUBLE : AT_NVIDIA;
}
