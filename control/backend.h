/* The interface that the cuda, host, check and simt back ends implement. Devices are logical throughout. */
#ifndef GABBRO_CONTROL_BACKEND_H
#define GABBRO_CONTROL_BACKEND_H
#include "core/device_info.h"
#include "core/task.h"

typedef struct event event;
typedef struct context context; /* CUDA's. It is NULL on the other back ends */

/* A process may have so many devices, of which one call takes at most MAX_DEVICES. */
enum { DEVICE_LIMIT = 64, ANY_DEVICE = DEVICE_LIMIT };

typedef enum {
    STREAM_LOW,     /* the library's own; independent of the default stream */
    STREAM_MIDDLE,  /* the same, at a higher priority */
    STREAM_HIGH,    /* and at the highest */
    STREAM_DEFAULT, /* CUDA's legacy default stream */
    STREAM_USER,    /* from magma_queue_create: ordered with the default stream */
    STREAM_BORROWED /* the caller's own CUDA stream */
} stream_kind;

/* The caller's CUDA objects. Each may be NULL. */
typedef struct {
    void *stream, *blas, *sparse;
} borrowed_handles;
typedef enum { CUDA_STREAM, BLAS_HANDLE, SPARSE_HANDLE } cuda_object;

/* Names one capture of streams into a graph. It is never reused, and 0 stands for none. */
typedef uint64_t capture_id;

struct magma_queue {
    int device;
    context *context;
    stream_kind kind;
    int64_t serial; /* never reused, unlike an address */
    borrowed_handles borrowed;
    event *mark; /* what other streams wait for, to follow this one */
    void *state; /* the back end's */

    /* One of the library's own remembers the call that it last worked for. */
    int64_t caller_identity;
    capture_id capture;
    dim misses_when_memory_was_free; /* see magmablas/level3/dispatch.c; -1 at the start of a call */
    stream *next;
};

static inline bool is_own_stream(const stream *s) { return s->kind <= STREAM_HIGH; }

/* Some programs wrap one stream in a new queue for each call. */
static inline int64_t identity_of(const stream *s)
{
    return s->borrowed.stream ? (intptr_t)s->borrowed.stream : -s->serial;
}

/* A program may switch between contexts, and destroy one at any time between two calls. */
typedef struct {
    /* The one in which this thread's work on a device runs. For the HOST, one that can pin memory. */
    status (*find)(int device, context **found);
    bool (*is_alive)(context *c);
    /* Makes it this thread's until the pop. Returns false if there is nothing to pop. */
    bool (*push)(context *c);
    void (*pop)(void);
    /* Differs for any two allocations of the process, and is 0 where there is none. */
    uint64_t (*allocation_id)(const void *data);
} context_functions;

static inline status default_stream_is_barred(void)
{
    return failure(MAGMA_ERR_NOT_SUPPORTED,
                   "it uses the default stream, which CUDA bars while a blocking queue is being captured in a graph");
}

typedef struct {
    /* Fails for the default stream while one that is ordered with it is being captured. */
    status (*find)(stream *s, capture_id *id);
    /* Has release(object) called, from any thread, once the graph in which s is being captured cannot run again. */
    status (*tie_to_graph)(stream *s, void (*release)(void *), void *object);
} capture_functions;

/* Device memory that is allocated and released in the order of a stream, with no wait of the host. */
typedef struct {
    bool (*is_available)(stream *s);
    status (*allocate)(stream *s, size_t bytes, void **data);
    void (*release)(stream *s, void *data);
} pool_functions;

typedef struct {
    const char *name;
    bool has_devices;                  /* otherwise a device is only another name for the CPU and its memory */
    bool runs_kernels;                 /* rather than their references on the host */
    bool reuses_memory;                /* the check back end wants every workspace fresh and exact in size */
    const context_functions *contexts; /* may be NULL */
    const capture_functions *captures; /* may be NULL */
    const pool_functions *pool;        /* may be NULL */

    status (*start)(int *physical_devices);
    status (*describe)(int device, device_info *info);
    int (*kernel_arch)(stream *on); /* what the kernels were compiled for, such as 900, if it runs any */
    status (*select)(int device);
    status (*connect)(int a, int b);   /* for direct copies, where the hardware has them; may be NULL */
    int (*current)(int last_selected); /* the program may have changed devices behind our back */

    /* Memory for the device HOST is pinned. */
    status (*allocate)(int device, size_t bytes, void **data);
    status (*release)(bool pinned, void *data);
    bool (*pin)(void *data, size_t bytes); /* host memory that is not ours. Both may be NULL */
    void (*unpin)(void *data);
    status (*free_memory)(int device, size_t *bytes);
    bool (*is_device_memory)(const void *data);
    bool (*is_pageable)(const void *data); /* host memory that the device cannot copy at full speed */
    /* Whether a device, ANY_DEVICE or the HOST can address it. True where that cannot be found out. */
    bool (*can_address)(int device, const void *data);

    status (*stream_open)(stream *s);
    void (*stream_close)(stream *s);
    status (*stream_sync)(stream *s);
    status (*enqueue)(stream *s, const task *t);
    status (*find_cuda_object)(stream *s, cuda_object wanted, void **object); /* may be NULL */
    status (*admit_host_task)(const task *t); /* called before the CPU runs a task itself; may be NULL */

    status (*event_create)(int device, bool timed, event **e);
    void (*event_destroy)(event *e);
    status (*event_record)(event *e, stream *s);
    status (*event_wait)(event *e, stream *s);
    status (*event_sync)(event *e);
    bool (*event_done)(event *e);
    double (*event_seconds)(event *from, event *to);
} backend;

extern const backend cuda_backend, host_backend, check_backend;
const backend *simt_backend(void);
#endif
