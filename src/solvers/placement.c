#include "src/solvers/placement.h"

#include "control/devices.h"
#include "src/common/tuning.h"

#include <stdatomic.h>

/* The scope stays open, since the solver's caller may hold workspace in it. */
static void give_up_aligned_copies(scope *s)
{
    s->error = 0;
    s->stage = s->aligned.stage;
    s->aligned.state = COPIES_GIVEN_UP;
    scope_release_in_order(s, s->aligned.mark);
}

bool takes_next_route(scope *s)
{
    if (!scope_falls_back(s)) {
        s->aligned.state = NO_COPIES_YET;
        return false;
    }
    if (s->aligned.state == COPIES_HELD) {
        give_up_aligned_copies(s);
        return true;
    }
    const scope failed = *s;
    scope_close(s);
    scope_open(s, failed.from);
    s->lack = failed.lack;
    s->blas = failed.blas;
    s->panel = failed.panel;
    s->is_guest = failed.is_guest;
    s->placement = failed.placement;
    s->placement.route++;
    if (failed.caller.stream)
        scope_attach(s, failed.caller.stream);
    else
        s->caller = failed.caller;
    return true;
}

int working_device(const scope *s) { return s->caller.scope ? s->caller.device : current_device(); }

bool declines(scope *s)
{
    if (s->placement.has_other_library && scope_ok(s)) {
        s->error = MAGMA_ERR_NOT_SUPPORTED;
        s->stage = MAY_FAIL;
    }
    return s->placement.has_other_library;
}

static void explain_cpu(const scope *s)
{
    static atomic_flag said = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&said))
        notice("%s: running on the CPU, as other calls may without this line: %s", s->from.routine, s->lack);
}

static queue *cpu_queue(scope *s, bool is_small)
{
    if (!is_small)
        explain_cpu(s);
    declines(s);
    s->placement.path = "cpu";
    s->stage = MAY_FAIL;
    return scope_queue(s, HOST, LOW_PRIORITY);
}

queue *main_queue(scope *s, mat A, bool is_small)
{
    if (A.device == HOST && (is_small || s->placement.route != IN_ONE_PIECE))
        return cpu_queue(s, is_small);
    s->placement.path = "device";
    s->stage = A.device == HOST ? MAY_FALL_BACK : MAY_FAIL;
    return scope_queue(s, A.device == HOST ? working_device(s) : A.device, LOW_PRIORITY);
}

/* A front end that has weighed the call's work overrules the profile's orders. */
static bool may_be_small(const scope *s) { return !s->placement.is_worth_a_device || !active_backend()->has_devices; }

queue *factorization_queue(scope *s, mat A, dim order)
{
    return main_queue(s, A, may_be_small(s) && stays_on_host(order));
}

queue *eigenproblem_queue(scope *s, mat A, dim order)
{
    return main_queue(s, A, may_be_small(s) && eigenproblem_stays_on_host(order));
}

/* It is one of the library's queues, since the cuBLAS handle of the caller's may be in TF32 mode. */
queue *async_queue(scope *s, mat info)
{
    assert(info.device != HOST);
    s->never_waits = true;
    return main_queue(s, info, false);
}

static int wanted_devices(const scope *s)
{
    const dim wanted = s->placement.devices ? s->placement.devices : dim_max(setting(SETTING_NUM_GPUS), 1);
    return (int)dim_min(wanted, dim_min(device_count(), MAX_DEVICES));
}

device_group main_group(queue *q, mat A)
{
    if (q->device == HOST || (A.device != HOST && !q->scope->placement.devices))
        return single_device(q);
    return group_open(q->scope, q->device, wanted_devices(q->scope));
}

device_group out_of_core_group(scope *s, mat A, dim order)
{
    if (A.device != HOST || (may_be_small(s) && stays_on_host(order)))
        return (device_group){0};
    if (s->placement.route == IN_ONE_PIECE && wanted_devices(s) > 1)
        s->placement.route = IN_SLABS;
    if (s->placement.route != IN_SLABS)
        return (device_group){0};
    s->placement.path = "slabs";
    s->stage = MAY_FALL_BACK;
    return group_open(s, working_device(s), wanted_devices(s));
}
