#include "control/graph_memory.h"

#include "control/devices.h"

enum { MOST_REUSABLE = 64 };

/* The block may be gone once its capture has ended, but then no call has that id. */
typedef struct {
    block *block;
    capture_id capture;
    int64_t stream;
} reusable_block;

static _Thread_local reusable_block reusable[MOST_REUSABLE];

/* The smallest that fits. */
static block *take_reusable(int device, size_t bytes, const stream *captured, capture_id capture)
{
    reusable_block *best = NULL;
    for (reusable_block *r = reusable; r < reusable + MOST_REUSABLE; r++)
        if (r->capture == capture && r->stream == identity_of(captured) && r->block->device == device &&
            bytes <= r->block->bytes && (!best || r->block->bytes < best->block->bytes))
            best = r;
    if (!best)
        return NULL;
    best->capture = 0;
    return best->block;
}

static void release(void *b) { memory_give_back_later(b); }

status graph_memory_take(int device, size_t bytes, stream *captured, capture_id capture, block **b)
{
    *b = take_reusable(device, bytes, captured, capture);
    if (*b)
        return success();
    /* A graph may be launched on any stream, so it takes no block that unfinished work still uses. */
    const status result = memory_take(device, bytes, NULL, b);
    return result.code ? result : active_backend()->captures->tie_to_graph(captured, release, *b);
}

void graph_memory_reuse(block *b, const stream *captured, capture_id capture)
{
    if (b->device <= HOST) /* the host has filled it, and every launch reads that */
        return;
    reusable_block *unused = reusable;
    while (unused < reusable + MOST_REUSABLE && unused->capture == capture)
        unused++;
    if (unused < reusable + MOST_REUSABLE)
        *unused = (reusable_block){b, capture, identity_of(captured)};
}
