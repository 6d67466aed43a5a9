/* Scopes and queues: with views and the dev_* and cpu_* operations, all that a driver is written in. */
#ifndef GABBRO_SCOPE_H
#define GABBRO_SCOPE_H
#include "control/settings.h"
#include "control/task.h"

typedef struct scope scope;
typedef enum {
    BULK,     /* the updates */
    PRESSING, /* those that the critical path needs soon, if others can wait */
    URGENT,   /* the critical path */
    TRANSFER, /* copies to and from the host */
    QUEUES_PER_DEVICE
} queue_role;

/* A queue runs its work in order. The queue of the device HOST runs it at once. */
typedef struct {
    struct scope *scope;
    int device;
    struct magma_queue *stream; /* NULL on the host, and after an error */
    mat scratch;                /* see queue_scratch */
} queue;

/* A scope owns the queues and workspace of one call and keeps its first error.
 * After an error every operation in it does nothing, so no call is checked. */
struct scope {
    origin from;
    int error;
    blas_provider blas;
    panel_place panel;
    queue host, caller, own[MAX_DEVICES][QUEUES_PER_DEVICE];
    struct block *workspace;
    const char *lack;     /* the cause of a retreat, until this thread's next failure */
    bool may_retreat;     /* see scope_lacks_memory */
    mat transfer_buffers; /* see transfer.c */
};

void scope_open(scope *s, origin from);
bool scope_ok(const scope *s);
void scope_keep(scope *s, status result); /* reports and keeps it, if it is the first failure */

/* The same for a lack of device memory, but in silence while the call may still start again in another way. It may not
 * once it commits itself, by writing to the caller's data. */
void scope_lacks_memory(scope *s, status result);
static inline void scope_commit(scope *s) { s->may_retreat = false; }

/* Waits for the scope's own queues; if there is a caller's queue, that queue waits instead of the host.
 * Returns the error, or 0. */
int scope_close(scope *s);

/* One of the library's queues. It starts after the caller's earlier work: that on the caller's queue if there is
 * one, and otherwise that on the default stream. */
queue *scope_queue(scope *s, int device, queue_role role);

/* Makes the user's queue, or for NULL the default stream, the caller's queue of this scope. */
queue *scope_attach(scope *s, stream *given);

/* Workspace until the scope closes, with undefined contents. On the host it is pinned. */
mat scope_alloc(scope *s, int device, dim m, dim n, mat_type type);
mat scope_alloc_like(scope *s, int device, dim m, dim n, mat like); /* like's type and orientation */

/* Waits for the scope's own queues, and gives back the workspace that is younger than the mark. */
typedef struct {
    const struct block *youngest;
} workspace_mark;
workspace_mark scope_mark(scope *s);
void scope_release(scope *s, workspace_mark mark);

/* Bytes that one task at a time may use, if it can also do without: empty when memory is short. */
mat queue_scratch(queue *q, dim bytes);

/* Only these two calls order the work of different queues, and of the host. */
void queue_after(queue *q, queue *other); /* q's future work follows other's past work */
void queue_sync(queue *q);                /* the host follows q's past work */

/* For dev_* and cpu_*. A task that writes nothing is skipped. */
void queue_submit(queue *q, const task *t);
#endif
