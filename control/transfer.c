/* CUDA copies pageable memory with one thread. Here it passes through two pinned buffers in turn: while the link
 * empties or fills one, a team of threads fills or empties the other. */
#include "control/transfer.h"

#include "control/runtime.h"
#include "control/tuning.h"

typedef struct {
    mat_part part;
    mat from, to;
} piece;

typedef struct {
    queue *q;
    bool needs_buffers; /* a triangle does in any case */
    int turn;
    piece arriving; /* in a buffer, once q has been waited for */
} conveyor;

static dim bytes_of(mat A) { return A.m * A.n * type_size(A.type); }

void reserve_transfers(scope *s)
{
    if (is_empty(s->transfer_buffers))
        s->transfer_buffers = scope_alloc(s, HOST, transfer_buffer_bytes(), 2, TYPE_BYTE);
}

static mat next_buffer(conveyor *c, mat like)
{
    scope *s = c->q->scope;
    reserve_transfers(s);
    c->turn = !c->turn;
    const mat bytes = cols_of(s->transfer_buffers, span_of(c->turn, c->turn + 1));
    return mat_view(bytes.data, like.m, like.n, like.m, like.type, HOST);
}

static void copy_on_host(const conveyor *c, piece p)
{
    dev_assign(scope_queue(c->q->scope, HOST, BULK), p.part, p.from, p.to);
}

static void pass_through_buffer(conveyor *c, piece p)
{
    const mat buffer = next_buffer(c, p.to);
    if (p.from.device == HOST) {
        copy_on_host(c, (piece){p.part, p.from, buffer});
        queue_sync(c->q); /* which frees the other buffer */
        dev_copy(c->q, buffer, p.to);
    } else {
        queue_sync(c->q);
        dev_copy(c->q, p.from, buffer);
        copy_on_host(c, c->arriving);
        c->arriving = (piece){p.part, buffer, p.to};
    }
}

static piece part_of_piece(piece p, mat_part part, span rows, span cols)
{
    return (piece){part, at(p.from, rows, cols), at(p.to, rows, cols)};
}

static void convey(conveyor *c, piece p)
{
    const dim m = p.to.m, n = p.to.n, capacity = transfer_buffer_bytes();
    if (is_empty(p.to) || (p.part == FULL && (!c->needs_buffers || bytes_of(p.to) <= capacity / 16))) {
        dev_copy(c->q, p.from, p.to);
    } else if (bytes_of(p.to) <= capacity) {
        pass_through_buffer(c, p);
    } else if (p.part == FULL && n > 1) {
        convey(c, part_of_piece(p, FULL, span_of(0, m), span_of(0, n / 2)));
        convey(c, part_of_piece(p, FULL, span_of(0, m), span_of(n / 2, n)));
    } else if (p.part == FULL) {
        convey(c, part_of_piece(p, FULL, span_of(0, m / 2), span_of(0, 1)));
        convey(c, part_of_piece(p, FULL, span_of(m / 2, m), span_of(0, 1)));
    } else {
        const span first = {0, ceil_div(dim_min(m, n), 2)}, below = {first.hi, m}, right = {first.hi, n};
        convey(c, part_of_piece(p, p.part, first, first));
        convey(c, in_part(p.part, 1, 0) ? part_of_piece(p, FULL, below, first) : part_of_piece(p, FULL, first, right));
        convey(c, part_of_piece(p, p.part, below, right));
    }
}

void transfer(queue *q, mat_part part, mat from, mat to)
{
    if (is_empty(to) || !scope_ok(q->scope))
        return;
    if (to.device == HOST)
        scope_commit(q->scope);
    /* Pivots and tau only ever come back, when it is too late to allocate buffers. */
    const bool is_vector = to.m == 1 || to.n == 1;
    conveyor c = {q, !is_vector && active_backend()->is_pageable(from.device == HOST ? from.data : to.data)};
    convey(&c, (piece){part_flipped_like(part, to), stored(from), stored(to)});
    if (!is_empty(q->scope->transfer_buffers)) {
        queue_sync(q);
        copy_on_host(&c, c.arriving);
    }
}

outlet outlet_open(queue *update, queue *panel, mat A, mat home)
{
    queue *q = A.device == home.device ? NULL : scope_queue(update->scope, A.device, TRANSFER);
    return (outlet){q, {update, panel}, A, home};
}

static void send_next(const outlet *o)
{
    transfer(o->q, o->part, at(o->A, o->rows, o->cols), at(o->home, o->rows, o->cols));
}

void outlet_send(outlet *o, mat_part part, span rows, span cols)
{
    if (!o->q)
        return;
    send_next(o);
    queue_after(o->q, o->writers[0]);
    queue_after(o->q, o->writers[1]);
    o->part = part;
    o->rows = rows;
    o->cols = cols;
}

void outlet_close(outlet *o)
{
    if (o->q)
        send_next(o);
}
