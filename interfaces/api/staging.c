#include "interfaces/api/staging.h"

#include "control/runtime.h"
#include "control/transfer.h"
#include "control/tuning.h"

static int working_device(const call *c) { return c->scope.caller.stream ? c->scope.caller.device : current_device(); }

int device_of(const call *c, residence where) { return where == ON_DEVICE && call_ok(c) ? working_device(c) : HOST; }

queue *queue_for(call *c, bool on_host)
{
    c->path = on_host ? "cpu" : "device";
    return scope_queue(&c->scope, on_host ? HOST : working_device(c), BULK);
}

queue *driver_queue(call *c, residence where, dim order)
{
    return queue_for(c, where == ON_HOST && stays_on_host(order));
}

mat room_for(queue *q, mat A) { return A.device == q->device ? A : scope_alloc_like(q->scope, q->device, A.m, A.n, A); }

mat staged(queue *q, mat_part part, mat A)
{
    const mat room = room_for(q, A);
    if (room.device != A.device)
        transfer(q, part, A, room);
    return room;
}

void unstage(queue *q, mat_part part, mat room, mat A)
{
    if (room.device != A.device)
        transfer(q, part, room, A);
}

void deliver(queue *q, mat result, mat to)
{
    if (result.device == to.device)
        dev_assign(q, FULL, result, to);
    else
        transfer(q, FULL, result, to);
}
