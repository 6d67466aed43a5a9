/* The one call that the cuSOLVER layer makes into the library. It is exported for that, and is no part of the API. */
#ifndef GABBRO_INTERFACES_CUSOLVER_LIBRARY_CUSOLVER_H
#define GABBRO_INTERFACES_CUSOLVER_LIBRARY_CUSOLVER_H
#include "control/crossovers.h"
#include "interfaces/cusolver/constants.h"
#include "interfaces/layer/refusal.h"

enum { NOT_GIVEN = -1 };

/* A call's arguments, by the names in routines.h. Those that it lacks are as new_job leaves them. */
typedef struct {
    const char *name;
    nvidia_routine routine;
    mat_type type;
    int A_type, B_type, values_type, U_type, V_type, tau_type, compute_type;
    int itype, jobz, jobvl, range, uplo, econ;
    signed char jobu, jobvt;
    dim m, n, k, count, lda, ldb, ldu, ldv, il, iu, lwork;
    size_t work_bytes, host_work_bytes;
    double vl, vu;
    const void *A, *B, *U, *V, *values, *tau, *vl_address, *vu_address, *options, *jacobi;
    void *work, *host_work, *rwork;
    int *ipiv, *found, *info;
    int64_t *wide_ipiv, *wide_found;
    double *perturbation;

    void *stream;      /* the handle's */
    int minor_version; /* of NVIDIA's library */

    /* The results of a job that is taken. */
    int status;
    double residual; /* of a Jacobi method */
} cusolver_job;

static inline int nvidia_type(mat_type type)
{
    return (const int[]){[TYPE_S] = NV_R_32F, [TYPE_D] = NV_R_64F, [TYPE_C] = NV_C_32F, [TYPE_Z] = NV_C_64F}[type];
}

static inline cusolver_job new_job(const char *name, nvidia_routine routine, mat_type type)
{
    return (cusolver_job){name,
                          routine,
                          type,
                          .A_type = NOT_GIVEN,
                          .B_type = NOT_GIVEN,
                          .values_type = NOT_GIVEN,
                          .U_type = NOT_GIVEN,
                          .V_type = NOT_GIVEN,
                          .tau_type = NOT_GIVEN,
                          .compute_type = NOT_GIVEN,
                          .itype = 1,
                          .range = NV_RANGE_ALL,
                          .count = 1};
}

static inline nvidia_call call_of(const cusolver_job *job)
{
    const dim n = job->routine == DN_UNGQR ? dim_min(job->n, job->k) : job->n;
    const bool finds_vectors =
        job->routine == DN_GESVD ? job->jobu != 'N' || job->jobvt != 'N' : job->jobz == NV_VECTORS;
    const int traits = (finds_vectors ? FINDS_VECTORS : 0) | (job->uplo == NV_UPPER ? STORES_UPPER : 0) |
                       (job->minor_version == 0 ? IN_CUSOLVER_12_0 : 0);
    return (nvidia_call){job->routine, job->type, job->m, n, job->count, traits};
}

/* Unless the job is ACCEPTED, nothing but its workspace has been written, and it is NVIDIA's library's. That also
 * reports bad arguments. */
refusal gabbro_run_for_cusolver(cusolver_job *job);

/* The same on a queue, in place of the job's stream. The library must have started. */
struct magma_queue;
refusal run_cusolver_job(cusolver_job *job, struct magma_queue *on);
#endif
