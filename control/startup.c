#include "control/startup.h"

#include "control/binding.h"
#include "control/fork.h"
#include "control/host_libraries.h"
#include "control/memory.h"
#include "control/report.h"
#include "control/settings.h"
#include "control/stream.h"
#include "control/trace.h"

#include <stdatomic.h>
#include <stdio.h>

static status start_result;
static pthread_once_t started = PTHREAD_ONCE_INIT;

static pthread_mutex_t references_lock = PTHREAD_MUTEX_INITIALIZER;
static int references;

static atomic_bool owes_fork_notice;

/* No CUDA call is allowed there. The check back end's devices go the same way. */
IN_A_FORKED_CHILD(move_to_the_host)
{
    pthread_mutex_init(&references_lock, NULL);
    if (active_backend() && active_backend()->has_devices) {
        replace_lost_backend(&host_backend);
        set_profile(host_profile());
        owes_fork_notice = true;
    }
}

static status start_backend(const backend *candidate)
{
    int physical = 1;
    const status result = candidate->start(&physical);
    set_backend(candidate, physical, setting(SETTING_DEVICES) ? (int)setting(SETTING_DEVICES) : physical);
    return result;
}

static status start_cuda(void)
{
#ifdef GABBRO_WITH_CUDA
    return start_backend(&cuda_backend);
#else
    return failure(MAGMA_ERR_NOT_SUPPORTED, "this library was built without CUDA");
#endif
}

static status choose_backend(void)
{
    const dim wanted = setting(SETTING_BACKEND);
    if (wanted == BACKEND_CHECK)
        return start_backend(&check_backend);
    if (wanted == BACKEND_SIMT)
        return start_backend(simt_backend());
    if (wanted != BACKEND_HOST) {
        const status cuda = start_cuda();
        if (cuda.code == 0)
            return cuda;
        if (wanted == BACKEND_CUDA)
            return failure(cuda.code, "GABBRO_BACKEND=cuda, but %s; unset it to run on the CPU", cuda.cause);
        notice("running on the CPU, because %s (GABBRO_BACKEND=host hides this line)", cuda.cause);
    }
    return start_backend(&host_backend);
}

static profile choose_profile(void)
{
    const backend *b = active_backend();
    if (b == &host_backend)
        return host_profile();
    if (b == &check_backend)
        return test_profile;
    device_info first_card;
    if (b->describe(0, &first_card).code)
        return sm_90_profile;
    return setting(SETTING_BACKEND) == BACKEND_SIMT ? simt_profile(&first_card) : card_profile(&first_card);
}

static status start_in_order(void)
{
    settings_fix();
    status result = check_host_libraries();
    if (result.code == 0)
        result = choose_backend();
    if (result.code)
        return result;
    set_profile(choose_profile());
    trace_start();
    return setting(SETTING_BIND) ? bind_to_rank() : result;
}

static void start(void)
{
    static char cause[CAUSE_SIZE];
    start_result = start_in_order();
    if (start_result.code) {
        snprintf(cause, sizeof cause, "%s", start_result.cause);
        start_result.cause = cause;
    }
}

status runtime_start(void)
{
    pthread_once(&started, start);
    if (owes_fork_notice && atomic_exchange(&owes_fork_notice, false) && start_result.code == 0)
        notice("running on the CPU, because a forked process cannot use its parent's devices");
    return start_result.code ? start_result : follow_binding();
}

status runtime_retain(void)
{
    const status result = runtime_start();
    pthread_mutex_lock(&references_lock);
    references += result.code == 0;
    pthread_mutex_unlock(&references_lock);
    return result;
}

void runtime_release(void)
{
    pthread_mutex_lock(&references_lock);
    const bool last = references == 1;
    references -= references > 0;
    pthread_mutex_unlock(&references_lock);
    if (!last)
        return;
    trace_flush(true);
    for (int device = UNPINNED; device < device_count(); device++)
        memory_trim(device);
    streams_trim();
}

bool has_started(void) { return active_backend() && start_result.code == 0; }
