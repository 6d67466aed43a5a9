/* The check back end's memory: it starts as NaN, and device memory faults unless a task is running in it.
 * The caller holds the back end's lock. */
#ifndef GABBRO_BACKENDS_CHECK_MEMORY_H
#define GABBRO_BACKENDS_CHECK_MEMORY_H
#include "core/task.h"

status guarded_allocate(int device, size_t bytes, void **data);
status guarded_release(bool pinned, void *data);
/* The program's memory counts as a pinned allocation between these two. */
bool guarded_pin(void *data, size_t bytes);
void guarded_unpin(void *data);
dim guarded_allocation_count(void);

enum { NO_OWNER = HOST - 1 };
int guarded_owner(const void *data); /* a device, or the HOST for pinned memory */

/* Whether each operand lies inside memory that `device`, or the HOST, may use for this task. */
status guarded_admit(int device, const task *t);

/* Opens the task's device memory, until all is closed again. */
void guarded_open(const task *t);
void guarded_close_all(void);
#endif
