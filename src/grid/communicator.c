#include "src/grid/communicator.h"

#include "control/trace.h"
#include "src/common/tuning.h"

enum { ALL = -1 };

/* The ends are coordinates. What comes from all is summed. */
typedef struct {
    direction along;
    int from, to;
} route;

dim chunk_bytes(void) { return dim_min(transfer_buffer_bytes(), LARGEST_CHUNK_BYTES); }

communicator communicator_open(const grid *g, queue *q)
{
    const mat buffers = scope_alloc(q->scope, HOST, is_one_rank(g) ? 0 : chunk_bytes(), 2, TYPE_BYTE);
    agree(g, q->scope, 0);
    return (communicator){g, q, scope_ok(q->scope) ? buffers : (mat){0}};
}

static void deliver(const grid *g, route r, mat chunk)
{
    if (g->shared[r.along])
        g->shared[r.along]->fence(g->shared[r.along]);
    else if (r.from == ALL)
        g->all_reduce(g, r.along, chunk);
    else if (r.to == ALL)
        g->broadcast(g, r.along, r.from, chunk);
    else if (g->own[r.along] == r.from || g->own[r.along] == r.to)
        g->send_receive(g, r.along, r.from, r.to, chunk);
}

/* A rank ends its upload of one chunk before it takes part in the delivery of the next. So after a delivery the other
 * buffer is free on all ranks, and the sender fills it while the receivers empty this one. */
static void send_in_chunks(communicator c, route r, mat X)
{
    if (c.g->count[r.along] == 1 || is_empty(X) || is_empty(c.buffers))
        return;
    const int own = c.g->own[r.along];
    const bool sends = r.from == ALL || r.from == own, receives = r.to == ALL ? r.from != own : r.to == own;
    shared_buffers unshared = {c.buffers.data}, *buffers = c.g->shared[r.along] ? c.g->shared[r.along] : &unshared;
    const mat S = stored(X);
    const dim capacity = c.buffers.m / type_size(S.type), height = dim_min(S.m, capacity), width = capacity / height;
    trace_span *traced = trace_begin("message", NULL, 0);
    for (dim j = 0; j < S.n; j += width)
        for (dim i = 0; i < S.m; i += height) {
            buffers->parity = !buffers->parity;
            const mat part = at(S, span_block(i, height, S.m), span_block(j, width, S.n));
            const mat chunk =
                mat_view(buffers->memory + buffers->parity * c.buffers.m, part.m, part.n, part.m, S.type, HOST);
            if (sends)
                dev_copy(c.q, part, chunk);
            if (sends || receives)
                queue_sync(c.q);
            deliver(c.g, r, chunk);
            if (receives)
                dev_copy(c.q, chunk, part);
        }
    if (receives)
        queue_sync(c.q);
    trace_end(traced, NULL);
}

void grid_broadcast(communicator c, direction along, int root, mat X)
{
    send_in_chunks(c, (route){along, root, ALL}, X);
}

void send_receive(communicator c, direction along, int from, int to, mat X)
{
    if (from != to)
        send_in_chunks(c, (route){along, from, to}, X);
}

/* Within a machine the first rank's device adds, since that is faster than the CPUs. */
void all_reduce(communicator c, direction along, mat X, mat spare)
{
    if (!c.g->shared[along]) {
        send_in_chunks(c, (route){along, ALL, ALL}, X);
        return;
    }
    const bool adds = c.g->own[along] == 0;
    for (int from = 1; from < c.g->count[along]; from++) {
        send_receive(c, along, from, 0, adds ? spare : X);
        if (adds)
            dev_add(c.q, 1, spare, 1, X);
    }
    grid_broadcast(c, along, 0, X);
}
