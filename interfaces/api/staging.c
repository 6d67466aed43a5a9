#include "interfaces/api/staging.h"

#include "control/runtime.h"
#include "control/tuning.h"

/* A triangle moves as a staircase. Narrower steps move less of the other triangle, in more copies. */
static const dim step_width = 512;

int device_of(const call *c, residence where) { return where == ON_DEVICE && call_ok(c) ? current_device() : HOST; }

queue *driver_queue(call *c, residence where, dim order)
{
    const bool on_host = where == ON_HOST && stays_on_host(order);
    c->path = on_host ? "cpu" : "device";
    return scope_queue(&c->scope, on_host ? HOST : current_device(), BULK);
}

static void copy_part(queue *q, mat_part part, mat from, mat to)
{
    const dim width = part == FULL ? to.n : step_width;
    for (dim j = 0; j < to.n; j += width) {
        const span cols = span_block(j, width, to.n);
        const span rows = {part_rows(part, j, to.m).lo, part_rows(part, cols.hi - 1, to.m).hi};
        dev_copy(q, at(from, rows, cols), at(to, rows, cols));
    }
}

mat room_for(queue *q, mat A) { return A.device == q->device ? A : scope_alloc_like(q->scope, q->device, A.m, A.n, A); }

mat staged(queue *q, mat_part part, mat A)
{
    const mat room = room_for(q, A);
    if (room.device != A.device)
        copy_part(q, part, A, room);
    return room;
}

void unstage(queue *q, mat_part part, mat room, mat A)
{
    if (room.device != A.device)
        copy_part(q, part, room, A);
}
