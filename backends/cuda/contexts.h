/* CUDA's contexts. Work on a device runs in the thread's current context if that is on the device, and otherwise in
 * the device's primary one. We push and pop contexts, since cudaSetDevice would replace the thread's own, and would
 * make a context on the device to which it goes back. */
#ifndef GABBRO_BACKENDS_CUDA_CONTEXTS_H
#define GABBRO_BACKENDS_CUDA_CONTEXTS_H
#include "backends/cuda/cuda_backend.h"
#include "backends/cuda/driver.h"

/* What we know of a context. A handle may come back for a new context, but an id never does. */
struct context {
    CUcontext handle;
    unsigned long long id;
    int card; /* the physical device */
    device_info info;
    _Atomic bool is_destroyed;                    /* so that its handle is not used again */
    _Atomic int loaded_arch;                      /* 0 until the kernels are loaded */
    bool has_lost_a_kernel;                       /* to a lack of memory while loading */
    _Atomic(const context *) peers[DEVICE_LIMIT]; /* by card: the last one to which it was connected */
    _Atomic(cudaMemPool_t) pool;                  /* NULL until it is first needed */
    context *older;
};

extern const context_functions cuda_contexts;

/* NULL if the thread has none. */
context *current_context(void);
/* What cuda_contexts.find would give, or NULL where that would have to make it. */
context *existing_context(int device);
status context_of_stream(cudaStream_t s, context **found);

/* Every call of CUDA's runtime stands between an enter and a leave. There it has the right context, and it may
 * allocate or wait without ending a capture that the program has begun on another stream. */
typedef struct {
    status result;
    bool has_pushed;
    CUstreamCaptureMode capture_mode;
} context_entry;

context_entry enter_context(context *c);
context_entry enter_device(int device);           /* for the HOST, any context */
status leave(context_entry entry, status result); /* returns the result */

/* Sets `outcome` to the status of a call of the runtime, or else to that of the failure to enter. */
#define CALL_INSIDE(outcome, entering, call)                                                                           \
    const context_entry outcome##_entry = (entering);                                                                  \
    const status outcome = leave(outcome##_entry, outcome##_entry.result.code ? outcome##_entry.result : (call))

/* Loads all kernels into a context that has been entered, once. CUDA would load each at its first launch, and lacking
 * the memory then would fail a call that has begun to write. */
status load_kernels(context *c);
#endif
