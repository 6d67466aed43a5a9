/* Double-buffered copies between the host and a device. CUDA copies pageable memory with one thread. Here it is
 * staged in two pinned buffers: while the DMA unit empties or fills one, the thread pool fills or empties the other. */
#include "src/layout/transfer.h"

#include "control/devices.h"
#include "src/common/tuning.h"

typedef struct {
    mat_part part;
    mat from, to;
} chunk;

typedef struct {
    queue *q;
    scalar beta;        /* to = from + beta to */
    bool needs_buffers; /* the host memory is pageable. A triangle or a sum is staged in any case */
    chunk downloading;  /* it is in its buffer once q has been waited for */
} pipeline;

static dim bytes_of(mat A) { return A.m * A.n * type_size(A.type); }

void reserve_transfers(scope *s)
{
    if (!s->transfers.buffers.data)
        s->transfers.buffers = scope_alloc(s, HOST, transfer_buffer_bytes(), 2, TYPE_BYTE);
}

static mat next_buffer(scope *s, mat like)
{
    reserve_transfers(s);
    s->transfers.parity = !s->transfers.parity;
    const mat bytes = cols_of(s->transfers.buffers, span_of(s->transfers.parity, s->transfers.parity + 1));
    return mat_view(bytes.data, like.m, like.n, like.m, like.type, HOST);
}

static void copy_on_host(const pipeline *copy, chunk block)
{
    queue *host = scope_queue(copy->q->scope, HOST, LOW_PRIORITY);
    if (copy->beta == 0)
        dev_assign(host, block.part, block.from, block.to);
    else
        dev_add(host, 1, block.from, copy->beta, block.to);
}

static void copy_through_buffer(pipeline *copy, chunk block)
{
    const mat buffer = next_buffer(copy->q->scope, block.to);
    if (block.from.device == HOST) {
        copy_on_host(copy, (chunk){block.part, block.from, buffer});
        queue_sync(copy->q); /* which frees the other buffer */
        dev_copy(copy->q, buffer, block.to);
    } else {
        queue_sync(copy->q);
        dev_copy(copy->q, block.from, buffer);
        copy_on_host(copy, copy->downloading);
        copy->downloading = (chunk){block.part, buffer, block.to};
    }
}

static chunk chunk_at(chunk block, mat_part part, span rows, span cols)
{
    return (chunk){part, at(block.from, rows, cols), at(block.to, rows, cols)};
}

/* Bisects a chunk until it fits a buffer. A triangle is cut into two triangles and a rectangle. */
static void copy_chunk(pipeline *copy, chunk block)
{
    const dim m = block.to.m, n = block.to.n, capacity = transfer_buffer_bytes();
    const bool is_plain = block.part == FULL && copy->beta == 0;
    if (is_empty(block.to) ||
        (is_plain && (!copy->needs_buffers || bytes_of(block.to) <= active_profile()->transfer.direct_bytes))) {
        dev_copy(copy->q, block.from, block.to);
    } else if (bytes_of(block.to) <= capacity) {
        copy_through_buffer(copy, block);
    } else if (block.part == FULL && n > 1) {
        copy_chunk(copy, chunk_at(block, FULL, span_of(0, m), span_of(0, n / 2)));
        copy_chunk(copy, chunk_at(block, FULL, span_of(0, m), span_of(n / 2, n)));
    } else if (block.part == FULL) {
        copy_chunk(copy, chunk_at(block, FULL, span_of(0, m / 2), span_of(0, 1)));
        copy_chunk(copy, chunk_at(block, FULL, span_of(m / 2, m), span_of(0, 1)));
    } else {
        const span first = {0, ceil_div(dim_min(m, n), 2)}, below = {first.hi, m}, right = {first.hi, n};
        copy_chunk(copy, chunk_at(block, block.part, first, first));
        copy_chunk(copy, in_part(block.part, 1, 0) ? chunk_at(block, FULL, below, first)
                                                   : chunk_at(block, FULL, first, right));
        copy_chunk(copy, chunk_at(block, block.part, below, right));
    }
}

static void staged_copy(queue *q, mat_part part, mat from, scalar beta, mat to)
{
    scope *s = q->scope;
    if (is_empty(to) || !scope_ok(s))
        return;
    if (to.device == HOST)
        scope_commit(s);
    if (s->transfers.uploader && s->transfers.uploader != q)
        queue_sync(s->transfers.uploader);

    /* Pivots and tau only ever come back, when it is too late to allocate buffers. */
    const bool is_vector = to.m == 1 || to.n == 1;
    pipeline copy = {q, beta, !is_vector && is_pageable_memory(from.device == HOST ? from.data : to.data)};
    copy_chunk(&copy, (chunk){part_flipped_like(part, to), stored(from), stored(to)});

    /* The next upload may overlap with the end of this one, but it should not come to wait for kernels. */
    const bool returns_early = from.device == HOST && q->role == TRANSFER;
    s->transfers.uploader = returns_early && !is_empty(s->transfers.buffers) ? q : NULL;
    if (!returns_early && !is_empty(s->transfers.buffers)) {
        queue_sync(q);
        copy_on_host(&copy, copy.downloading);
    }
}

void transfer(queue *q, mat_part part, mat from, mat to) { staged_copy(q, part, from, 0, to); }

void transfer_adding(queue *q, mat from, scalar beta, mat to)
{
    assert(to.device == HOST && !to.conjugated);
    staged_copy(q, FULL, from, beta, to);
}

write_back write_back_open(queue *update, queue *panel, mat A, mat destination)
{
    queue *q = A.device == destination.device ? NULL : scope_queue(update->scope, A.device, TRANSFER);
    return (write_back){q, {update, panel}, A, destination};
}

static void copy_pending_block(const write_back *out)
{
    transfer(out->q, out->part, at(out->A, out->rows, out->cols), at(out->destination, out->rows, out->cols));
}

void write_back_send(write_back *out, mat_part part, span rows, span cols)
{
    if (!out->q)
        return;
    copy_pending_block(out);
    queue_after(out->q, out->writers[0]);
    queue_after(out->q, out->writers[1]);
    out->part = part;
    out->rows = rows;
    out->cols = cols;
}

void write_back_close(write_back *out)
{
    if (out->q)
        copy_pending_block(out);
}
