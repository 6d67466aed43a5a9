#include "interfaces/scalapack/offer.h"

#include "interfaces/layer/private_library.h"
#include "interfaces/layer/settings.h"

/* It is there if the program links libgabbro itself. */
#pragma weak gabbro_run_on_grid

/* A call must earn back its messages, its transfers and the second that CUDA takes to start. */
enum { SMALLEST_ORDER = 2048 };

static refusal own_refusal(const grid_job *job)
{
    const bool is_small = order_of(job) < (is_device_forced() ? 1 : SMALLEST_ORDER);
    return job->refusal < TOO_SMALL && is_small ? TOO_SMALL : job->refusal;
}

static refusal run_in_gabbro(const grid_job *job, int *info)
{
    __typeof__(gabbro_run_on_grid) *run = gabbro_run_on_grid;
    if (!run)
        run = private_function("gabbro_run_on_grid");
    return run ? run(job, info) : agreed_refusal(job, NO_GABBRO, 0);
}

static void log_refusal(const grid_job *job, refusal refused)
{
    if (is_logging() && refused != IS_QUERY)
        notice("%s m=%lld n=%lld path=scalapack, because %s", job->routine, (long long)job->A.m,
               (long long)columns_of(job), reason_for(refused));
}

refusal offer_to_grid(const grid_job *job, int *info)
{
    if (job->g.count[DOWN] <= 0) /* this process is not in the grid */
        return BAD_ARGUMENTS;
    const refusal own = own_refusal(job), refused = own ? agreed_refusal(job, own, 0) : run_in_gabbro(job, info);
    if (refused)
        log_refusal(job, refused);
    return refused;
}
