/* Scopes and queues: with views and the dev_* and cpu_* operations, all that a driver is written in. */
#ifndef GABBRO_CONTROL_SCOPE_H
#define GABBRO_CONTROL_SCOPE_H
#include "control/report.h"
#include "control/settings.h"
#include "control/sticky.h"

typedef enum {
    LOW_PRIORITY,    /* the updates */
    MIDDLE_PRIORITY, /* those that the critical path needs soon, if others can wait */
    HIGH_PRIORITY,   /* the critical path */
    TRANSFER,        /* copies to and from the host */
    QUEUES_PER_DEVICE
} queue_role;

/* A queue runs its work in order. The queue of the device HOST runs it at once. */
struct queue {
    scope *scope;
    int device;
    struct magma_queue *stream; /* NULL on the host, and after an error */
    queue_role role;
    mat scratch; /* see queue_scratch */
};

/* How much workspace a scope holds. */
typedef struct {
    struct block *youngest;
    dim reserve_used[MAX_DEVICES]; /* in the order of the scope's devices */
} workspace_mark;

/* What a scope has on one device. */
typedef struct {
    int device;
    queue own[QUEUES_PER_DEVICE];
    mat reserve;
} scope_device;

/* What a lack of memory means, at each stage of a call. */
typedef enum {
    MAY_FAIL,      /* an error, with the caller's data as it was */
    MAY_FALL_BACK, /* on a device, nothing to report: the call starts again in another way */
    HAS_WRITTEN    /* an error that loses data, and so gets another code */
} scope_stage;

/* How a call on host matrices runs. If the devices lack the memory for one route, it starts again on the next. */
typedef enum { IN_ONE_PIECE, IN_SLABS, ON_THE_CPU } scope_route;

/* Aligned copies of the caller's device matrices only make a call faster. So if any workspace is lacking while the
 * scope holds some, the call starts again without them. */
typedef struct {
    enum { NO_COPIES_YET, COPIES_HELD, COPIES_GIVEN_UP } state;
    workspace_mark mark; /* from before the first */
    scope_stage stage;   /* likewise */
} aligned_copies;

/* What a front end asks of the solvers, and what they have chosen. */
typedef struct {
    int devices;            /* how many to use, or 0 for what MAGMA_NUM_GPUS says */
    bool has_other_library; /* which takes the calls that would be refused, or would run on the CPU */
    bool hands_on_nan;      /* to that library, so a rejected NaN leaves the outputs unwritten */
    bool is_worth_a_device; /* by its work, even if a side of its matrix is short */
    bool is_out_of_place;   /* it changes no input, so it can start again whatever it has written */
    scope_route route;
    const char *path; /* where the work ran, for the log */
} scope_placement;

/* A scope owns the queues and workspace of one call and keeps its first error.
 * After an error every operation in it does nothing, so no call is checked. */
struct scope {
    origin from;
    int error;
    scope_stage stage;
    scope_placement placement;
    const char *lack;     /* the cause of a fallback, until this thread's next failure */
    const char *fallback; /* what the call has done without, for the log */
    blas_provider blas;
    panel_place panel;
    bool multiplies_in_fp16; /* large TYPE_S products may round their factors to half precision */
    bool uses_devices, has_run_tasks;
    bool has_pushed_context;  /* that of the caller's queue */
    capture_id capture;       /* of the caller's queue */
    bool never_waits;         /* so that its own queues may join a capture */
    bool is_guest;            /* see scope_become_guest */
    sticky_error stale_input; /* of an earlier call, on which its data may depend */
    bool runs_on_stale_input; /* and otherwise its first operation fails */
    queue host, caller;
    scope_device devices[MAX_DEVICES]; /* in the order of their first use */
    int device_count;
    workspace_mark workspace;
    aligned_copies aligned;
    struct block *scratch; /* of all its queues */
    struct {
        mat buffers;
        int parity;      /* the column of `buffers` that was used last */
        queue *uploader; /* which may still be reading that column */
    } transfers;         /* see transfer.c */
};

void scope_open(scope *s, origin from);
bool scope_ok(const scope *s);
void scope_keep(scope *s,
                status result); /* keeps it, if it is the first failure, and reports it if there is no fallback */
static inline bool scope_falls_back(const scope *s) { return s->error != 0 && s->stage == MAY_FALL_BACK; }

/* Comes before the first write to the caller's host memory. */
static inline void scope_commit(scope *s) { s->stage = s->placement.is_out_of_place ? s->stage : HAS_WRITTEN; }

void scope_wait(scope *s); /* for its own queues */

/* Fails the scope if the caller's queue is being captured. A routine that will wait for that queue asks before it
 * enqueues anything, so that the graph gets no part of it. */
bool scope_may_wait(scope *s);

/* The place of a device in `devices`, to which it is added if need be. */
int scope_place(scope *s, int device);

/* Waits for the scope's own queues; if there is a caller's queue, that queue waits instead of the host.
 * Returns the error, or 0. */
int scope_close(scope *s);

/* One of the library's queues. It starts after the caller's earlier work: that on the caller's queue if there is
 * one, and otherwise that on the default stream. */
queue *scope_queue(scope *s, int device, queue_role role);

/* Makes the user's queue, or for NULL the default stream, the caller's queue of this scope. */
queue *scope_attach(scope *s, stream *given);

/* Workspace until the scope closes, with undefined contents. On the host it is pinned, if that can be done. */
mat scope_alloc(scope *s, int device, dim m, dim n, mat_type type);
mat scope_alloc_like(scope *s, int device, dim m, dim n, mat like); /* like's type and orientation */

/* Sets bytes aside, from which the later workspace on that device comes while they last. A driver that must allocate
 * after its first write makes sure of the memory in this way. */
void scope_reserve(scope *s, int device, dim bytes);
/* For a call that stands in for another library's on the caller's queue, and has been given that library's buffer,
 * which may be empty. Device workspace comes from the buffer, and then from the pool of pool_memory.h. A lack of memory
 * or a NaN is not reported while the other library can still take the call. */
void scope_become_guest(scope *s, void *buffer, dim bytes);
bool has_reserve(scope *s, int device);
dim reserve_left(scope *s, int device);

/* These give back the scratch, and the workspace that is younger than the mark: after waiting for the scope's own
 * queues, or once the past work of `last_user`, which may be NULL, is done. */
workspace_mark scope_mark(scope *s);
void scope_release(scope *s, workspace_mark mark);
void scope_give_back(scope *s, workspace_mark mark, stream *last_user);
/* As scope_release, but if there is a caller's queue, the queues on its device wait for each other instead of the host.
 */
void scope_release_in_order(scope *s, workspace_mark mark);

/* Between these two, a driver allocates for a method that it can do without. If the device lacks the memory, the second
 * gives it all back, forgets the error, names the fallback in the log, and returns true. Nothing may be enqueued
 * between them. */
typedef struct {
    workspace_mark mark;
    scope_stage stage;
    bool was_ok;
} workspace_attempt;
workspace_attempt scope_attempt(scope *s);
bool attempt_failed(scope *s, workspace_attempt attempt, const char *fallback);

/* Bytes that one task at a time may use, if it can also do without: empty when memory is short. It gives way
 * to later workspace, so it is good only for the next task. */
mat queue_scratch(queue *q, dim bytes);

/* Only these two calls order the work of different queues, and of the host. */
void queue_after(queue *q, queue *other); /* q's future work follows other's past work */
void queue_sync(queue *q);                /* the host follows q's past work */
/* The same as queue_after, for a queue of the caller's besides that of the scope. The routine will wait for it. */
void queue_after_stream(queue *q, stream *other);
/* For a wait that the routine itself does not need. It is left out while q is being captured in a graph. */
void queue_sync_unless_captured(queue *q);

/* For dev_* and cpu_*. A task that writes nothing is skipped. */
void queue_submit(queue *q, const task *t);
#endif
