/* The calls from the LAPACK layer: whether we take one, and what the caller gets after an error. */
#include "interfaces/lapack/library/lapack.h"

#include "control/binding.h"
#include "control/devices.h"
#include "control/host_task.h"
#include "control/startup.h"
#include "control/thread_pool.h"
#include "interfaces/call/constants.h"
#include "interfaces/lapack/library/accuracy.h"
#include "interfaces/lapack/library/lapack_arguments.h"
#include "interfaces/lapack/library/lapack_sizes.h"
#include "interfaces/lapack/worth.h"
#include "src/solvers/placement.h"

#include <fenv.h>
#include <string.h>

static bool is_blas(const lapack_job *job) { return job->operation <= AS_TRSM; }

/* One of several ranks keeps to its device. Other programs' products take them all, unless they ask for fewer. */
static void choose_devices(call *c, const lapack_job *job)
{
    int device = 0;
    if (call_ok(c) && has_fellow_ranks()) {
        scope_keep(&c->scope, device_for_rank(&device));
        c->scope.caller = (queue){&c->scope, device};
    } else if (is_blas(job) && !setting(SETTING_NUM_GPUS) && !setting(SETTING_BIND)) {
        c->scope.placement.devices = device_count();
    }
}

/* LAPACK's factorizations can carry a NaN or an infinity to a part of their result. The drivers with a range may have
 * too few columns in Z for us to fill. */
static bool leaves_nan_to_the_host(const lapack_job *job)
{
    return job->operation == AS_HETRF || job->operation == AS_HESV || job->operation == AS_GEQP3 || job->range;
}

/* The host back end is no better than the program's library, so only a setting that names it gets it. */
static bool lacks_a_device(void)
{
    return !has_started() || (!active_backend()->has_devices && setting(SETTING_BACKEND) != BACKEND_HOST);
}

static refusal refusal_after_error(const scope *s)
{
    if (!has_started() || !active_backend()->has_devices)
        return NO_GPU;
    if (s->error > MAGMA_ERR)
        return BAD_ARGUMENTS;
    if (s->error == MAGMA_ERR_NAN)
        return SPECIAL_INPUT;
    if (is_lack_of_memory(s->error) || s->placement.route == ON_THE_CPU || s->lack)
        return NO_MEMORY;
    if (s->error == MAGMA_ERR_NOT_SUPPORTED) /* declined, after the device's work or before it */
        return s->placement.path && strcmp(s->placement.path, "device") == 0 ? SPECIAL_INPUT : TOO_SMALL;
    return HAS_FAILED;
}

/* An error is a refusal, unless it has come too late for the host library to start again. */
static refusal run(const lapack_job *job, dim *info)
{
    call c;
    call_open(&c, (origin){job->routine}, job->type, job->parameters);
    c.scope.placement.has_other_library = c.scope.placement.is_worth_a_device = true;
    c.scope.placement.hands_on_nan = leaves_nan_to_the_host(job);
    if (lacks_a_device())
        declines(&c.scope);
    choose_devices(&c, job);
    const dim solved = solve_lapack_job(&c, job);
    const bool has_written = c.scope.stage == HAS_WRITTEN;
    const refusal refused = call_ok(&c) || has_written ? ACCEPTED : refusal_after_error(&c.scope);
    if (refused) {
        c.scope.placement.path = "host-library";
        c.handed_on_because = reason_for(refused);
    }
    *info = call_close(&c, solved);
    return !refused && *info < 0 && !has_written ? HAS_FAILED : refused;
}

/* LAPACK's gels solves that case, where ours finds a zero pivot. */
static bool fits_a_zero_matrix(const lapack_job *job)
{
    const mat A = mat_view(job->A, job->m, job->n, job->lda, job->type, HOST);
    if (job->operation != AS_GELS || A.ld < A.m)
        return false;
    FOR_EACH_ELEMENT (i, j, FULL, A)
        if (mat_get(A, i, j) != 0)
            return false;
    return true;
}

/* What LAPACK's callers know as a failure: gesdd's code for a NaN, or that nothing has converged. */
static int info_for_nan(const lapack_job *job)
{
    return job->operation == AS_GESDD ? -4 : job->operation >= AS_GEEV ? job->n : 1;
}

/* BLAS returns no error. */
static void spoil_product(const lapack_job *job)
{
    if (job->operation == AS_TRSM || job->operation == AS_TRMM)
        fill_with_nan(FULL, mat_view(job->B, job->m, job->n, job->ldb, job->type, HOST));
    else if (job->operation == AS_GEMM || job->operation == AS_HEMM)
        fill_with_nan(FULL, mat_view(job->C, job->m, job->n, job->ldc, job->type, HOST));
    else
        fill_with_nan(constant_from_letter("uplo", job->uplo) == MagmaLower ? LOWER : UPPER,
                      mat_view(job->C, job->n, job->n, job->ldc, job->type, HOST));
}

static refusal take(const lapack_job *job)
{
    if (has_no_work(job) || is_in_host_task())
        return TOO_SMALL;
    const workspace_state workspace = workspace_of(job);
    if (workspace == FOR_THE_HOST)
        return is_workspace_query(job) ? IS_QUERY : BAD_ARGUMENTS;
    if (is_letter(job->sort, 'S')) /* it calls the program's function, which may do anything, and need not return */
        return BAD_ARGUMENTS;
    if (fits_a_zero_matrix(job) || (workspace == SUFFICIENT && host_is_more_accurate(job)))
        return SPECIAL_INPUT;

    dim info = 0;
    const refusal refused = workspace == QUERY_BEYOND_INT ? ACCEPTED : run(job, &info);
    if (refused)
        return refused;
    leave_lengths(job);
    if (job->info)
        *job->info = info == MAGMA_ERR_NAN ? info_for_nan(job) : (int)info;
    else if (info < 0)
        spoil_product(job);
    return ACCEPTED;
}

/* Our steps may divide by zero on purpose, which must neither trap nor leave a flag for the program to find. */
bool gabbro_run_for_lapack(const lapack_job *job)
{
    fenv_t environment;
    feholdexcept(&environment);
    const refusal refused = take(job);
    fesetenv(&environment);
    if (job->refused)
        *job->refused = refused;
    return !refused;
}

static void copy_share(pool_thread self, void *shared)
{
    const mat *rows = shared;
    const span own = pool_share(self, rows[0].n);
    const mat from = cols_of(rows[0], own), to = cols_of(rows[1], own);
    const double *source = from.data;
    double *target = to.data;
    if (is_complex(to.type))
        for (dim j = 0; j < to.n; j++)
            memcpy(target + 2 * j * to.ld, source + 2 * j * from.ld, 2 * sizeof *target);
    else
        for (dim j = 0; j < to.n; j++)
            memcpy(target + j * to.ld, source + j * from.ld, sizeof *target);
}

bool gabbro_copy_for_lapack(mat from, mat to)
{
    const dim fewest_elements_each = 256;
    if (lacks_a_device())
        return false;
    pool_run_if_free((int)dim_min(host_threads(), to.n / fewest_elements_each), copy_share, (mat[]){from, to});
    return true;
}
