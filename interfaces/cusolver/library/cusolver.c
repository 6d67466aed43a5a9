/* A call from the cuSOLVER layer: whether we take it, and what the caller gets after an error. */
#include "interfaces/cusolver/library/cusolver.h"

#include "control/devices.h"
#include "control/profile.h"
#include "control/startup.h"
#include "control/stream.h"
#include "interfaces/call/call.h"
#include "interfaces/cusolver/library/cusolver_arguments.h"
#include "interfaces/cusolver/library/cusolver_checks.h"

#include <fenv.h>

static void open_call(call *c, const cusolver_job *job, stream *on)
{
    call_open(c, (origin){job->name}, job->type, "m n count");
    const dim sizes[] = {job->m, job->n, job->count};
    for (c->size_count = 0; c->size_count < 3; c->size_count++) {
        c->sizes[c->size_count].position = c->size_count + 1;
        c->sizes[c->size_count].value = sizes[c->size_count];
    }
    scope *s = &c->scope;
    s->placement.hands_on_nan = true;
    s->never_waits = !waits_for_stream(job);
    s->panel = PANEL_GPU;
    scope_attach(s, on);
    const size_t bytes = job->lwork ? (size_t)(job->lwork * type_size(job->type)) : job->work_bytes;
    scope_become_guest(s, job->work, job->work && bytes <= INT64_MAX ? (dim)bytes : 0);
}

/* An error is a refusal, unless it has come too late for NVIDIA's library to start again. */
static refusal solve(scope *s, cusolver_job *job)
{
    if (s->capture && !s->never_waits)
        return IS_CAPTURED;
    if (!active_backend()->can_address(s->caller.device, job->A))
        return BAD_ARGUMENTS;
    if (!solve_cusolver_job(s, job) || (s->error == MAGMA_ERR_NAN && s->stage != HAS_WRITTEN))
        return SPECIAL_INPUT;
    if (is_lack_of_memory(s->error) && s->stage != HAS_WRITTEN) /* drivers allocate before they write */
        return NO_MEMORY;
    return scope_ok(s) || s->has_run_tasks ? ACCEPTED : HAS_FAILED;
}

refusal run_cusolver_job(cusolver_job *job, stream *on)
{
    fenv_t environment; /* our floating-point exceptions must not reach the program's traps and flags */
    feholdexcept(&environment);
    call c;
    open_call(&c, job, on);
    const refusal refused = is_well_formed(job) ? solve(&c.scope, job) : BAD_ARGUMENTS;
    if (refused) {
        c.scope.placement.path = "nvidia-library";
        c.handed_on_because = reason_for(refused);
    }
    const bool is_blas = job->routine == BLAS_GETRF_BATCHED || job->routine == BLAS_GEQRF_BATCHED;
    job->status = call_close(&c, 0) == 0 ? NV_SUCCESS
                  : is_blas              ? NV_CUBLAS_EXECUTION_FAILED
                                         : NV_CUSOLVER_EXECUTION_FAILED;
    fesetenv(&environment);
    return refused;
}

/* The stream is wrapped anew for each call, since we never learn when the program destroys it. */
refusal gabbro_run_for_cusolver(cusolver_job *job)
{
    if (setting(SETTING_BIND))
        return WOULD_BIND;
    if (runtime_start().code || !active_backend()->has_devices)
        return NO_GPU;
    if (!setting(SETTING_NB) && !is_a_win(active_profile()->wins_over_nvidia, call_of(job)))
        return NO_GAIN;
    stream *on = NULL;
    if (job->stream && stream_create(current_device(), STREAM_BORROWED, (borrowed_handles){job->stream}, &on).code)
        return HAS_FAILED;
    const refusal refused = run_cusolver_job(job, on);
    if (on)
        stream_destroy(on);
    return refused;
}
