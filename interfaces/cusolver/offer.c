#include "interfaces/cusolver/offer.h"

#include "interfaces/cusolver/jacobi_options.h"
#include "interfaces/cusolver/nvidia_libraries.h"
#include "interfaces/layer/private_library.h"
#include "interfaces/layer/report.h"
#include "interfaces/layer/settings.h"

#include <stdatomic.h>

static bool is_absent_or(int given, int wanted) { return given == NOT_GIVEN || given == wanted; }

/* geev gives the values of a real matrix as their parts, or as complex numbers. */
static bool has_values_for(const cusolver_job *job, mat_type type)
{
    if (job->routine == DN_GEEV)
        return job->values_type == nvidia_type(type) || job->values_type == nvidia_type(complex_type(type));
    return is_absent_or(job->values_type, nvidia_type(real_type(type)));
}

/* Gives a generic routine the type of its matrix. False if its other types do not go with that. */
static bool find_type(cusolver_job *job)
{
    for (mat_type type = TYPE_S; type <= TYPE_Z && job->type == TYPE_BYTE; type++) {
        const int code = nvidia_type(type);
        if (job->A_type == code && job->compute_type == code && is_absent_or(job->B_type, code) &&
            is_absent_or(job->U_type, code) && is_absent_or(job->V_type, code) && is_absent_or(job->tau_type, code) &&
            has_values_for(job, type))
            job->type = type;
    }
    return job->type != TYPE_BYTE;
}

static bool takes_a_shape(nvidia_routine routine)
{
    return (DN_GESVD <= routine && routine <= DN_GETRF) || routine == BLAS_GEQRF_BATCHED;
}

/* No card's profile takes more than the H100's. */
static refusal judge(definition next, void *handle, cusolver_job *job)
{
    if (next.variant == UNKNOWN_LIBRARY)
        return UNKNOWN_VERSION;
    if (!find_type(job))
        return BAD_ARGUMENTS;
    job->m = takes_a_shape(job->routine) ? job->m : job->n;
    job->minor_version = minor_version_of(next.variant);
    if (!is_device_forced() && !is_a_win(sm_90_wins, call_of(job)))
        return NO_GAIN;
    if (job->jacobi && wants_unsorted_values(job->jacobi))
        return BAD_ARGUMENTS;
    return find_stream(next.variant, handle, &job->stream) ? ACCEPTED : BAD_ARGUMENTS;
}

static refusal run_in_gabbro(cusolver_job *job)
{
    static __typeof__(gabbro_run_for_cusolver) *_Atomic run;
    if (!run)
        run = private_function("gabbro_run_for_cusolver");
    return run ? run(job) : NO_GABBRO;
}

bool offer(layer_symbol *symbol, definition next, void *handle, cusolver_job *job)
{
    refusal refused = judge(next, handle, job);
    uint64_t started = 0;
    if (refused == ACCEPTED) {
        started = report_clock();
        refused = run_in_gabbro(job);
    }
    report_call(symbol, refused, started);
    if (job->jacobi && refused == ACCEPTED)
        note_taken_call(job->jacobi, job->residual);
    else if (job->jacobi)
        note_handed_on_call(job->jacobi);
    return refused == ACCEPTED;
}
