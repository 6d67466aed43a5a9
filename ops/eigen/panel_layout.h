/* How the kernel for a panel of a reduction to tridiagonal form divides its work, and the memory that this takes. */
#ifndef GABBRO_OPS_EIGEN_PANEL_LAYOUT_H
#define GABBRO_OPS_EIGEN_PANEL_LAYOUT_H
#include "core/mat.h"

enum {
    HETRD_PANEL = 64,       /* columns, at most */
    PANEL_WARPS = 16,       /* of a block */
    PANEL_COLUMN_BATCH = 8, /* that a lane loads together */
    MOST_PANEL_RANGES = 16,
};

/* The rows and the columns are cut into ranges, and a block owns a tile of the lower triangle. A warp owns a chunk of
 * its rows, 16 bytes for each lane, in one of the slices into which its columns are cut. */
typedef struct {
    int ranges, side, chunks, slices;
} panel_layout;

static inline panel_layout panel_layout_for(dim n, mat_type type, int multiprocessors)
{
    panel_layout layout = {1};
    while (layout.ranges < MOST_PANEL_RANGES && (layout.ranges + 1) * (layout.ranges + 2) / 2 <= multiprocessors)
        layout.ranges++;
    layout.side = (int)round_up(ceil_div(n, layout.ranges), PANEL_COLUMN_BATCH);
    layout.chunks = (int)ceil_div(layout.side * type_size(type), (dim)32 * 16);
    layout.slices = (int)dim_max(PANEL_WARPS / layout.chunks, 1);
    return layout;
}

/* The shared memory for the tile's two parts of x, and for the partial sums of its chunks and slices. */
HOST_DEVICE static inline dim panel_sum_elements(panel_layout layout)
{
    return (dim)(2 + layout.slices) * layout.side + (dim)layout.chunks * (layout.side + 2 * HETRD_PANEL);
}

/* For the rest of what a block keeps there, but for the tile itself. */
static inline dim panel_scalar_elements(void) { return (dim)4 * HETRD_PANEL + (dim)2 * 32 * PANEL_WARPS + 64; }
#endif
