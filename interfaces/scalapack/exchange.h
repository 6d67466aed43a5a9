/* What the ranks of a grid share in order to gather matrices: a root, and two buffers for tiles. The ranks near the
 * root, on its machine, have the buffers in a shared-memory window. The others have private ones, and send messages.
 * An exchange is made at a grid's first call that is taken, and lives as long as its communicator. */
#ifndef GABBRO_INTERFACES_SCALAPACK_EXCHANGE_H
#define GABBRO_INTERFACES_SCALAPACK_EXCHANGE_H
#include "interfaces/scalapack/library/root.h"
#include "interfaces/scalapack/window.h"

typedef struct {
    int own[2]; /* its coordinates */
    int local_rank;
    int is_near;
} member;

typedef struct {
    mpi_functions mpi;
    mpi_handle comm;
    window for_tiles, for_lines[2]; /* the latter are for the distributed loops, by direction */
    bool has_far_ranks;
    int rank, size, root;
    grid_place place;
    char *tiles;           /* two of them */
    char *packed;          /* the messages of one tile */
    int *counts, *offsets; /* of those, by rank */
    member members[];
} exchange;

/* Every rank of the grid calls this, and gets the same refusal. `function` is ScaLAPACK's. */
refusal find_exchange(const grid *g, const void *function, exchange **found);

static inline bool is_root(const exchange *x) { return x->rank == x->root; }

void broadcast_from_root(const exchange *x, void *data, dim bytes);
/* What any near rank has written to the buffers before this, all of them can read after it. */
void fence_tiles(const exchange *x);

/* Gives the grid shared buffers for this rank's column and for its row, each if it lies on one machine. It is
 * collective. */
void share_lines(exchange *x, grid *g);
#endif
