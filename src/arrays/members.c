#include "src/arrays/members.h"

#include "control/devices.h"

/* Kernels write a few infos straight to pinned memory, which saves a small call an allocation and a copy. */
mat member_infos(queue *q, dim count)
{
    enum { FEW = 1024 };
    mat infos = scope_alloc(q->scope, HOST, count <= FEW ? count : 0, 1, TYPE_PIVOT);
    infos.device = q->device;
    const bool is_pinned = infos.data && q->device != HOST && !is_pageable_memory(infos.data);
    return is_pinned ? infos : scope_alloc(q->scope, q->device, count, 1, TYPE_PIVOT);
}

mat fetched(queue *q, mat result)
{
    const bool is_in_reach =
        result.device == HOST || is_empty(result) || !active_backend()->is_device_memory(result.data);
    const mat copy = is_in_reach ? result : scope_alloc_like(q->scope, HOST, result.m, result.n, result);
    dev_copy(q, result, copy);
    queue_sync(q);
    return copy;
}

member_failure first_failure(queue *q, mat infos)
{
    const pivot *info = fetched(q, infos).data;
    for (dim i = 0; i < infos.m && scope_ok(q->scope); i++)
        if (info[i])
            return (member_failure){i, info[i]};
    return (member_failure){0};
}

static void open_member(member_loop *each)
{
    scope *s = &each->scope, *outer = each->q->scope;
    scope_open(s, outer->from);
    s->is_guest = outer->is_guest;
    if (!each->q->stream)
        return;
    const int device = scope_attach(s, each->q->stream)->device;
    const mat reserve = outer->devices[scope_place(outer, device)].reserve;
    const dim left = reserve_left(outer, device);
    if (s->is_guest)
        scope_become_guest(s, rows_of(reserve, span_of(reserve.m - left, reserve.m)).data, left);
}

/* The member's scope has reported its error already. */
static void close_member(member_loop *each)
{
    scope *outer = each->q->scope;
    const int error = scope_close(&each->scope);
    if (error == MAGMA_ERR_NAN || (!error && each->info)) {
        each->failure = (member_failure){each->index, error ? error : each->info};
    } else if (error && scope_ok(outer)) {
        outer->error = error;
        outer->stage = error == MAGMA_ERR_DEVICE_ALLOC ? outer->stage : MAY_FAIL;
    }
}

bool next_member(member_loop *each)
{
    if (each->has_begun)
        close_member(each);
    each->index += each->has_begun;
    each->has_begun = each->index < each->count && !each->failure.info && scope_ok(each->q->scope);
    each->info = 0;
    if (each->has_begun)
        open_member(each);
    return each->has_begun;
}
