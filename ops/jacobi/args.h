/* One-sided Jacobi, as the back ends see it. Rotations from the right turn W = A into U diag(values), and the identity
 * into V. The kernels and the reference share these rules:
 *
 * - Each column of W is stored with its own power of two, so no ratio of sizes overflows or underflows.
 * - A rotation leaves the larger column first, which nearly halves the sweeps of an ill-conditioned matrix. Pairs can
 *   miss each other in a sweep with such a swap, so that is never the last.
 * - A column that has shrunk to rounding noise, beside both its first size and every row of A, is a null column. It is
 *   replaced by a random one with a power so low that its value is 0 and it changes no true column. The sweeps then
 *   make it orthogonal to the others, which completes U. */
#ifndef GABBRO_OPS_JACOBI_ARGS_H
#define GABBRO_OPS_JACOBI_ARGS_H
#include "ops/jacobi/jacobi.h"

#include <math.h>

/* A is not wide. The workspace is empty if a member fits in shared memory. */
typedef struct {
    batch A, values, U, V;
    pivot *info;
    int most_sweeps;
    int spare_threads; /* that a member may take, even if they have little to do */
    mat workspace;
} batch_gesvj_args;

OPERATION(batch_gesvj, batch_gesvj_args, .follows_pointers = true);

enum { NULL_COLUMN_EXPONENT = -(1 << 20) };

/* The exponent below which a column is null. Rows that are too small to be stored beside it have no say. */
HOST_DEVICE static inline int noise_floor(bool in_single, int of_column, int of_smallest_row)
{
    const int digits = in_single ? 24 : 53, stored = in_single ? 126 : 1022;
    return (int)dim_max(dim_min(of_column, of_smallest_row), of_column - stored) - 2 * digits;
}

/* An element, between -1 and 1, of what replaces a null column. It is the same for all members and in every run. */
HOST_DEVICE static inline float random_part(uint32_t index, uint32_t seed)
{
    uint32_t bits = (index + 1) * 0x9e3779b1U ^ (seed + 1) * 0x85ebca77U;
    for (int round = 0; round < 2; round++)
        bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return (float)(bits >> 8) * 0x1p-23F - 1 + 0x1p-24F;
}

/* Squares of the cosine between two columns. */
typedef struct {
    double rotated; /* a smaller one is left as it is */
    double noise;   /* a smaller one may be the inner product's rounding error, and asks for no further sweep */
    /* If no rotation of a sweep mixes more than this of one column's direction into another's, the sweep leaves
     * cosines of the order of the roundoff. */
    double mixing;
} jacobi_thresholds;

static inline jacobi_thresholds thresholds_for(bool in_single, dim m, dim n)
{
    const double u = in_single ? 0x1p-24 : 0x1p-53;
    const jacobi_thresholds squares = {4 * u * u, (double)dim_max(m, 64) * u * u, u / (double)n};
    return squares;
}

/* How the kernels store a column, in runs of 16 bytes: its part of W, that of V if it is wanted, and a header. */
typedef struct {
    dim w_runs, runs, ld;
    int lanes; /* that share a pair of columns */
} column_layout;

enum {
    RUN_BYTES = 16,
    JACOBI_VOTE_BYTES = 128,       /* of shared memory, before the columns */
    JACOBI_SIGNAL_BYTES = 8 << 10, /* of workspace, before the members. They start as zeros */
};

/* A lane takes about four runs of W, or fewer with spare threads. Shared memory serves eight lanes at a time. Where
 * those have several columns, the leading dimension is an odd multiple of a column's lanes, so no banks conflict. */
static inline column_layout layout_for(const batch_gesvj_args *p)
{
    const mat A = p->A.shape;
    const dim length = RUN_BYTES / type_size(A.type), w_runs = ceil_div(A.m, length), pairs = ceil_div(A.n, 2);
    const dim runs = w_runs + (is_empty_batch(p->V) ? 0 : ceil_div(A.n, length));
    dim lanes = 1;
    while (lanes < 32 && (4 * lanes < w_runs || (lanes < w_runs && 2 * lanes * pairs <= p->spare_threads)))
        lanes *= 2;
    const dim ld = lanes < 8 ? (ceil_div(runs + 1, lanes) | 1) * lanes : round_up(runs + 1, 2);
    const column_layout layout = {w_runs, runs, ld, (int)lanes};
    return layout;
}

static inline dim member_bytes(const batch_gesvj_args *p) { return layout_for(p).ld * p->A.shape.n * RUN_BYTES; }

/* The reference's workspace has a column for each of A's, in double precision: W, V, and then a header. */
enum { REFERENCE_HEADER_ROWS = 2 };
#endif
