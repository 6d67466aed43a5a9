/* A process grid, as in the BLACS, and how its ranks agree on errors. Each message has a size that every rank knows,
 * and is sent even after an error. So a rank that fails stays in step with the others until they next agree, and
 * then all stop together. */
#ifndef GABBRO_SRC_GRID_GRID_H
#define GABBRO_SRC_GRID_GRID_H
#include "control/scope.h"
#include "src/grid/distributed.h"

/* A message of the distributed loops goes in chunks, so that its download, its sending and its upload overlap. */
enum { LARGEST_CHUNK_BYTES = 2 << 20 };

/* Two buffers that some ranks have in common, and use in turn. What any of them has written before a fence, all can
 * read after it. */
typedef struct shared_buffers {
    char *memory;
    int parity; /* of the one that was used last */
    void (*fence)(const struct shared_buffers *buffers);
} shared_buffers;

/* The ScaLAPACK layer fills this in. A message is contiguous host memory, and `root`, `from` and `to` are
 * coordinates in the direction `along`. */
typedef struct grid {
    int context;
    int count[2], own[2]; /* the grid's size and this rank's coordinate, by direction */
    void (*broadcast)(const struct grid *g, direction along, int root, mat message);
    void (*send_receive)(const struct grid *g, direction along, int from, int to, mat message); /* on those two ranks */
    void (*all_reduce)(const struct grid *g, direction along, mat message);
    void (*find_largest)(const struct grid *g, int *values, int count); /* of the whole grid; none is negative */
    shared_buffers *shared[2]; /* for chunks, by direction. NULL where they must be sent */
} grid;

static inline bool is_one_rank(const grid *g) { return g->count[DOWN] * g->count[ACROSS] == 1; }

static inline int largest_on_grid(const grid *g, int value)
{
    g->find_largest(g, &value, 1);
    return value;
}

/* The same on every rank: the worst of their errors, or else the first of their infos. */
dim agreed_result(const grid *g, dim result);

/* Gives every rank's scope the agreed error, if there is one. Returns the agreed info, or 0. */
dim agree(const grid *g, scope *s, dim info);

status failure_elsewhere(int code);
#endif
