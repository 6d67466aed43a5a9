#include "interfaces/lapack/offer.h"

#include "interfaces/lapack/cblas.h"
#include "interfaces/lapack/integers.h"
#include "interfaces/lapack/worth.h"
#include "interfaces/layer/private_library.h"
#include "interfaces/layer/report.h"
#include "interfaces/layer/settings.h"

#include <limits.h>
#include <string.h>

enum { FORTRAN = 0 }; /* in place of a layout of CBLAS */

/* Gabbro's own calls come here too, if it shares a library with the program. */
static _Thread_local bool is_in_gabbro;
static atomic_bool has_taken_a_call;

bool is_between_taken_calls(void) { return has_taken_a_call && !is_in_gabbro; }

/* False if an integer does not fit. Gabbro needs no workspace, so the largest length is as good as any beyond it. */
static bool read_arguments(lapack_job *job, const lapack_routine *routine, void *const *arguments, bool is_wide,
                           bool is_cblas)
{
    bool fits = true;
    for (const lapack_parameter *p = routine->parameters; p->kind; p++) {
        void *argument = *arguments++, *member = member_of(job, *p);
        if (p->kind >= ELEMENTS) {
            *(void **)member = argument;
        } else if (p->kind == LETTER) {
            *(char *)member = (char)(is_cblas ? letter_for_option(*p, *(int *)argument) : *(char *)argument);
        } else if (is_wide) {
            const dim given = *(int64_t *)argument, value = p->kind == WORK_LENGTH ? dim_min(given, INT_MAX) : given;
            *(int *)member = (int)value;
            fits &= value == (int)value;
        } else {
            memcpy(member, argument, sizeof(int));
        }
    }
    return fits;
}

static refusal judge(const lapack_job *job, bool is_wide)
{
    static _Atomic double forgone_seconds;
    const bool is_query = is_workspace_query(job);
    if (is_query && is_wide) /* whose answer cannot overflow */
        return IS_QUERY;
    if (is_device_forced() || is_worth_a_device(job, &forgone_seconds))
        return ACCEPTED;
    return is_query ? IS_QUERY : seconds_saved(job) > 0 ? BEFORE_START : TOO_SMALL;
}

/* A process that has no GPU will get none, and would report that again for each routine. */
static refusal run_in_gabbro(const lapack_routine *routine, lapack_job *job, bool is_wide)
{
    static atomic_bool has_no_gpu;
    static lapack_runner *_Atomic run;
    if (has_no_gpu)
        return NO_GPU;
    if (!run)
        run = private_function("gabbro_run_for_lapack");
    if (!run)
        return NO_GABBRO;

    refusal refused = ACCEPTED;
    job->refused = &refused;
    is_in_gabbro = true;
    const bool is_taken = is_wide ? run_on_narrow_copies(run, routine, job) : run(job);
    is_in_gabbro = false;
    job->refused = NULL;
    if (is_taken && !is_workspace_query(job))
        has_taken_a_call = true;
    if (!is_taken && refused == NO_GPU)
        has_no_gpu = true;
    return is_taken ? ACCEPTED : refused;
}

__attribute__((noinline)) static void *offer_job(layer_symbol *symbol, definition next, const lapack_routine *routine,
                                                 int layout, void *const *arguments)
{
    const bool is_wide = next.variant == sizeof(int64_t);
    lapack_job job = {symbol->name, routine->names, routine->operation, routine->type, routine->is_symmetric};
    const bool is_read = next.variant && read_arguments(&job, routine, arguments, is_wide, layout != FORTRAN);
    typed_scalar spare;
    if (is_read && layout == CBLAS_ROW_MAJOR)
        transpose_job(&job, &spare);

    refusal refused = is_read ? judge(&job, is_wide) : WIDE_INTEGERS;
    uint64_t started = 0;
    if (refused == ACCEPTED) {
        started = report_clock();
        refused = run_in_gabbro(routine, &job, is_wide);
    }
    report_call(symbol, refused, started);
    return refused == ACCEPTED ? NULL : next.function;
}

/* Filling in a job would take as long as such a call does. The low half of a wide size will do, since a call with
 * more is handed on too. */
static bool is_tiny(const lapack_routine *routine, void *const *arguments)
{
    for (const lapack_parameter *p = routine->parameters; p->kind; p++, arguments++)
        if (p->kind == SIZE && *(int *)*arguments >= SMALLEST_PAYING_SIZE)
            return false;
    return true;
}

static void *offer(layer_symbol *symbol, const void *caller, const lapack_routine *routine, int layout,
                   void *const *arguments)
{
    const definition next = next_definition(symbol, caller);
    if (is_in_gabbro)
        return next.function;
    if (!is_tiny(routine, arguments) || is_device_forced())
        return offer_job(symbol, next, routine, layout, arguments);
    report_call(symbol, TOO_SMALL, 0);
    return next.function;
}

void *offer_fortran(layer_symbol *symbol, const void *caller, const lapack_routine *routine, void *const *arguments)
{
    return offer(symbol, caller, routine, FORTRAN, arguments);
}

void *offer_cblas(layer_symbol *symbol, const void *caller, const lapack_routine *routine, void *const *arguments)
{
    const int layout = *(int *)arguments[0];
    if (layout == CBLAS_ROW_MAJOR || layout == CBLAS_COLUMN_MAJOR)
        return offer(symbol, caller, routine, layout, arguments + 1);
    report_call(symbol, BAD_ARGUMENTS, 0);
    return next_definition(symbol, caller).function;
}
