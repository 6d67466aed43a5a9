/* The band family, as the back ends see it. */
#ifndef GABBRO_OPS_BAND_ARGS_H
#define GABBRO_OPS_BAND_ARGS_H
#include "ops/band/band.h"

typedef struct {
    band_batch A;
    batch pivots, B;
    band_system system;
} band_lu_args;

typedef struct {
    band_batch A;
    mat dense; /* A's one member */
    mat W;
    dim first_row, first_col, steps;
    mat own_pivots, pivots;
} band_window_args;

OPERATION(gbtrf, band_lu_args, .follows_pointers = true);
OPERATION(gbtrs, band_lu_args, .follows_pointers = true);
OPERATION(unpack_band, band_window_args);
OPERATION(pack_band, band_window_args);
#endif
