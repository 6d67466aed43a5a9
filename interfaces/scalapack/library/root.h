/* The root of a grid is the one rank that opens Gabbro for a gathered call. It has the whole matrices on its device. */
#ifndef GABBRO_INTERFACES_SCALAPACK_LIBRARY_ROOT_H
#define GABBRO_INTERFACES_SCALAPACK_LIBRARY_ROOT_H
#include "interfaces/scalapack/library/job.h"

/* Which of the grids on the root's machine this is, and of how many. */
typedef struct {
    int index, count;
} grid_place;

/* Large enough that a fence is cheap beside its copy, and small enough for a container's shared memory. */
enum { LARGEST_TILE_BYTES = 4 << 20 };

/* A rectangle of an operand, in the rows and columns of its storage, and the host memory that it passes through. */
typedef struct {
    int operand;
    span rows, cols;
    mat buffer;
} tile;

/* A thread makes these calls in this order, and always `close` after `open`. After a failure the others do nothing, so
 * that the root stays in step with its grid. */
typedef struct {
    /* Allocates the matrices, and says how large a tile should be at most. Tiles pass through two buffers of that size,
     * which lie side by side at `buffers`. */
    refusal (*open)(const grid_job *job, grid_place place, char *buffers, int *tile_bytes);
    void (*upload)(tile t);
    /* `vector` has all of the job's, with pivots as ints that count from A's first row. */
    grid_answer (*solve)(void *vector);
    void (*download)(tile t);
    /* Uploads and downloads only start their copies, and this waits for them. It may come at any time. */
    void (*wait)(void);
    /* Returns the error of a call that failed after `solve`, or 0. The refusal is the grid's, for the log. */
    int (*close)(refusal refused);
} root_functions;

/* It is exported for the layer, and is no part of the API. */
const root_functions *gabbro_grid_root(void);
#endif
