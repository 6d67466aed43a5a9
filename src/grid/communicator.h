/* A communicator carries the matrices of one queue to the devices of other ranks, a chunk at a time. Within a machine
 * the sender downloads a chunk into shared memory, from which the receivers upload it, so no CPU copies it. Between
 * machines it is sent from pinned memory. The host waits for that queue and for the message, while the device goes on
 * with its other queues. */
#ifndef GABBRO_SRC_GRID_COMMUNICATOR_H
#define GABBRO_SRC_GRID_COMMUNICATOR_H
#include "ops/ops.h"
#include "src/grid/grid.h"

typedef struct {
    const grid *g;
    queue *q;
    mat buffers; /* two columns of bytes for chunks, on every rank or on none */
} communicator;

/* The ranks must have the same. */
dim chunk_bytes(void);

/* It is collective: if one rank fails to allocate, all do. */
communicator communicator_open(const grid *g, queue *q);

/* Every rank in the direction calls these, with matrices of one shape. */

/* They all get the root's X. */
void grid_broadcast(communicator c, direction along, int root, mat X);
/* The rank `to` gets the X of the rank `from`. */
void send_receive(communicator c, direction along, int from, int to, mat X);
/* They all get the sum of their X. `spare` is workspace like X. */
void all_reduce(communicator c, direction along, mat X, mat spare);
#endif
