/* Moves a distributed matrix to the root's device and back, a tile at a time. The tiles take turns in two buffers, so
 * the ranks fill or empty one while the root's device copies the other. No rank ever has the whole matrix in host
 * memory. */
#ifndef GABBRO_INTERFACES_SCALAPACK_TILES_H
#define GABBRO_INTERFACES_SCALAPACK_TILES_H
#include "interfaces/scalapack/exchange.h"

/* A rank's share is its elements of the tile, of which those in the part count. */
typedef struct {
    mat_part part;
    distributed share;
    tile t;
} tile_share;

typedef struct {
    exchange *x;
    const root_functions *root; /* NULL on the other ranks */
    int tile_bytes;
    int parity;            /* of the buffer that was used last */
    tile_share downloaded; /* and not yet emptied */
} tile_stream;

/* Both are collective. X is a view of the operand, or of its first columns. Only the part is read or written. */
void gather_operand(tile_stream *stream, int operand, mat_part part, distributed X);
void scatter_operand(tile_stream *stream, int operand, mat_part part, distributed X);
#endif
