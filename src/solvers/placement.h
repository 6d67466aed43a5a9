/* Where a solver runs: on one device, on several, in out-of-core slabs, or on the CPU.
 *
 * A solver takes a scope and views. Matrices on a device are solved there, in place or in aligned copies. Host matrices
 * take the first route for which the devices have enough memory. A solver does nothing in a scope that has failed, and
 * then reads none of its views. It returns LAPACK's non-negative info; an error is the scope's. */
#ifndef GABBRO_SRC_SOLVERS_PLACEMENT_H
#define GABBRO_SRC_SOLVERS_PLACEMENT_H
#include "src/layout/device_group.h"

/* For a solver's `info`, if it is to be returned. With a 1 x 1 view on the device instead, the solver returns 0 and
 * never waits. All its views must then be on that device. */
static inline mat info_on_host(void) { return mat_view(NULL, 0, 0, 1, TYPE_PIVOT, HOST); }
static inline mat info_on_device(const pivot *info, int device) { return mat_view(info, 1, 1, 1, TYPE_PIVOT, device); }

/* Runs a statement once, and again on the next route whenever a device ran out of memory before anything was written.
 * The scope may be reopened in between, so the statement must take its own queues and workspace. */
#define FOR_EACH_ROUTE(s) for (bool has_route = scope_ok(s); has_route; has_route = takes_next_route(s))
bool takes_next_route(scope *s);

int working_device(const scope *s); /* that of the caller's queue, or else the current one */

/* The main queue for a problem whose matrix is A. It is the host's for a host matrix that is small, or too large for
 * the device. */
queue *main_queue(scope *s, mat A, bool is_small);
/* The same, where a factorization of this order sets what is small, or a Hermitian eigenproblem or an SVD. */
queue *factorization_queue(scope *s, mat A, dim order);
queue *eigenproblem_queue(scope *s, mat A, dim order);
/* The main queue of a solver that never waits. */
queue *async_queue(scope *s, mat info);
/* The main queue q, and those of the other devices that the caller asks for, or for a host matrix MAGMA_NUM_GPUS. */
device_group main_group(queue *q, mat A);

/* The devices on which to work in slabs, because there are several or because A does not fit on one. On any other
 * route, the group is empty. */
device_group out_of_core_group(scope *s, mat A, dim order);

/* Fails the scope with no message, if its caller has another library for the call. Returns whether it has. */
bool declines(scope *s);
#endif
