#include "interfaces/magma/drivers/expert.h"

void mode_argument(call *c, int position, magma_mode_t mode)
{
    require(c, position, mode, mode == MagmaHybrid || mode == MagmaNative, "be MagmaHybrid or MagmaNative");
    c->scope.panel = mode == MagmaNative ? PANEL_GPU : PANEL_CPU;
}

void require_block_size(call *c, int position, dim nb) { require_between(c, position, nb, 1, INT64_MAX); }

bool answers_query(call *c, int position, magma_int_t *host_bytes, magma_int_t *device_bytes)
{
    require_array(c, position, host_bytes, true);
    require_array(c, position + 2, device_bytes, true);
    if (!call_ok(c) || (*host_bytes >= 0 && *device_bytes >= 0))
        return false;
    *host_bytes = *device_bytes = 0; /* workspace is the library's own */
    return true;
}

void follow_queues(call *c, stream *const queues[2])
{
    queue *first = scope_attach(&c->scope, queues ? queues[0] : NULL);
    if (scope_may_wait(&c->scope) && queues)
        queue_after_stream(first, queues[1]);
}

bool begin_work_call(call *c, int position, magma_int_t *host_bytes, magma_int_t *device_bytes, stream *const queues[2])
{
    if (answers_query(c, position, host_bytes, device_bytes) || !call_ok(c))
        return false;
    follow_queues(c, queues);
    return true;
}

dim end_work_call(call *c, dim info)
{
    queue_sync(scope_queue(&c->scope, c->scope.caller.device, LOW_PRIORITY));
    return info;
}
