/* The interface that the cuda, host and check back ends implement. Devices are logical throughout. */
#ifndef GABBRO_BACKEND_H
#define GABBRO_BACKEND_H
#include "control/task.h"

typedef struct event event;

enum { ANY_DEVICE = MAX_DEVICES };

typedef enum {
    STREAM_BULK,     /* the library's own; independent of the default stream */
    STREAM_PRESSING, /* the same, at a higher priority */
    STREAM_URGENT,   /* and at the highest */
    STREAM_DEFAULT,  /* CUDA's legacy default stream */
    STREAM_USER,     /* from magma_queue_create: ordered with the default stream */
    STREAM_BORROWED  /* the caller's own CUDA stream */
} stream_kind;

/* The caller's CUDA objects. Each may be NULL. */
typedef struct {
    void *stream, *blas, *sparse;
} borrowed_handles;

struct magma_queue {
    int device;
    stream_kind kind;
    int64_t serial;        /* never reused, unlike an address */
    int64_t caller_serial; /* of the stream that one of the library's own last worked for */
    borrowed_handles borrowed;
    int taint;   /* see interfaces/api/taint.h */
    event *mark; /* what other streams wait for, to follow this one */
    void *state; /* the back end's */
    stream *next_idle;
};

typedef struct {
    char name[256];
    int arch; /* 900 for compute capability 9.0 */
    int multiprocessors, threads_per_block, threads_per_multiprocessor;
    size_t shared_per_block, shared_per_block_optin, shared_per_multiprocessor;
    size_t memory;
    bool addresses_pageable; /* ordinary host memory, as on a Grace Hopper */
} device_info;

typedef struct {
    const char *name;
    bool runs_kernels;  /* rather than their host twins */
    bool reuses_memory; /* the check back end wants every workspace fresh and exact in size */

    status (*start)(int *physical_devices);
    status (*describe)(int device, device_info *info);
    status (*select)(int device);
    status (*connect)(int a, int b);   /* for direct copies, where the hardware has them; may be NULL */
    int (*current)(int last_selected); /* the program may have changed devices behind our back */
    bool (*has_context)(void);         /* whether this thread has used its current device; may be NULL */

    /* Memory for the device HOST is pinned. */
    status (*allocate)(int device, size_t bytes, void **data);
    status (*release)(bool pinned, void *data);
    status (*free_memory)(int device, size_t *bytes);
    bool (*is_device_memory)(const void *data);
    bool (*is_pageable)(const void *data); /* host memory that the device cannot copy at full speed */
    /* Whether a device, ANY_DEVICE or the HOST can address it. True where that cannot be found out. */
    bool (*can_address)(int device, const void *data);

    status (*stream_open)(stream *s);
    void (*stream_close)(stream *s);
    status (*stream_sync)(stream *s);
    status (*enqueue)(stream *s, const task *t);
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
#endif
