/* The arguments that MAGMA's expert routines add. Like those of arguments.h, each function takes a position. */
#ifndef GABBRO_INTERFACES_MAGMA_DRIVERS_EXPERT_H
#define GABBRO_INTERFACES_MAGMA_DRIVERS_EXPERT_H
#include "interfaces/call/arguments.h"

/* Decides where this call's panels are factored. */
void mode_argument(call *c, int position, magma_mode_t mode);
void require_block_size(call *c, int position, dim nb);

/* Orders the call after the earlier work of both, of which the first becomes its queue. It will wait for them. */
void follow_queues(call *c, stream *const queues[2]);

/* For workspace by the byte. The device's length comes two arguments after the host's. */
bool answers_query(call *c, int position, magma_int_t *host_bytes, magma_int_t *device_bytes);
/* The start of a routine that takes that, and two queues. Returns whether there is more to do. */
bool begin_work_call(call *c, int position, magma_int_t *host_bytes, magma_int_t *device_bytes,
                     stream *const queues[2]);
/* Its end, which waits for the results. Returns `info`. */
dim end_work_call(call *c, dim info);
#endif
