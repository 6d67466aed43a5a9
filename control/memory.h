/* Workspace, from a bounded cache for each device, one for pinned host memory and one for unpinned. */
#ifndef GABBRO_CONTROL_MEMORY_H
#define GABBRO_CONTROL_MEMORY_H
#include "control/backend.h"

enum { UNPINNED = HOST - 1 }; /* stands for a device here, as HOST does for pinned memory */

typedef struct block {
    void *data;
    size_t bytes;
    int device;
    context *context;       /* that allocated it, and has its fence */
    uint64_t allocation_id; /* by which to know it once that context is gone */
    event *fence;           /* if not NULL, work that uses the block may be running until then */
    int64_t fence_stream;   /* the serial number of the stream that runs it */
    bool is_pooled;         /* see pool_memory.h */
    struct block *next;
} block;

/* `first_user`, if not NULL, is a stream whose past work all use of the block will follow. */
status memory_take(int device, size_t bytes, const stream *first_user, block **b);

/* An idle block, or NULL. For tests, which spoil them. */
block *memory_take_any(int device);

/* `last_user`, if not NULL, is a stream whose past work may still use the block. */
void memory_give_back(block *b, stream *last_user);

/* The same for a block that nothing uses, from any thread. It makes no call of the back end. */
void memory_give_back_later(block *b);

/* The bytes of workspace that a call can still take on a device, if it takes as much on `devices` of them. Where that
 * is not well above what it wants, the cache is emptied, since a cached block may be larger than was asked for. */
double available_bytes(int device, int devices, double wanted);

/* How many blocks have had to be allocated. */
dim memory_misses(void);

/* Frees the idle blocks. */
void memory_trim(int device);

/* Memory for the user to keep. The cache gives way if there is not enough. */
status memory_allocate(int device, size_t bytes, void **data);
#endif
