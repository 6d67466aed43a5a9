/* Some operations are written once, as steps for a warp, which on the host is one thread with one lane. All lanes
 * get the same sums, to the last bit, and so take the same branches. */
#ifndef GABBRO_OPS_COMMON_WARP_STEPS_H
#define GABBRO_OPS_COMMON_WARP_STEPS_H
#include "core/mat.h"

#include <math.h>

#ifdef __CUDACC__ /* after warp.cuh */
#define BY_WARP __device__ static inline
#define UNROLLED _Pragma("unroll 8")
#define UNROLLED_TWICE _Pragma("unroll 2")
enum { LANES = WARP };
BY_WARP int lane_number() { return threadIdx.x % WARP; }
BY_WARP void sync_lanes() { __syncwarp(); }
BY_WARP double partner_lane(double x, int apart) { return from_partner(x, apart); }
BY_WARP unsigned lanes_where(bool holds) { return __ballot_sync(WHOLE_WARP, holds); }
#else
#define BY_WARP static inline
#define UNROLLED
#define UNROLLED_TWICE
enum { LANES = 1 };
BY_WARP int lane_number(void) { return 0; }
BY_WARP void sync_lanes(void) {}
BY_WARP double partner_lane(double x, int apart) { return apart ? 0 : x; }
BY_WARP unsigned lanes_where(bool holds) { return holds; }
#endif

BY_WARP bool is_first_lane(void) { return lane_number() == 0; }

/* Visits this lane's share of a span. */
#define FOR_OWN(i, indices) for (dim i = (indices).lo + lane_number(); (i) < (indices).hi; (i) += LANES)
#define FOR_EACH_PARTNER(apart) UNROLLED for (int32_t apart = LANES / 2; (apart) > 0; (apart) /= 2)

BY_WARP double lanes_sum(double x)
{
    FOR_EACH_PARTNER (apart)
        x += partner_lane(x, apart);
    return x;
}

BY_WARP double lanes_max(double x)
{
    FOR_EACH_PARTNER (apart)
        x = fmax(x, partner_lane(x, apart));
    return x;
}

/* The search for the first of the largest sizes. A NaN is never chosen. */
typedef struct {
    double size;
    dim index;
} pivot_candidate;

BY_WARP pivot_candidate pivot_candidate_of(double size, dim index)
{
    const pivot_candidate c = {size, index};
    return c;
}

BY_WARP pivot_candidate stronger(pivot_candidate best, pivot_candidate c)
{
    return c.size > best.size || (c.size == best.size && c.index < best.index) ? c : best;
}

BY_WARP pivot_candidate best_in_lanes(pivot_candidate c)
{
    FOR_EACH_PARTNER (apart)
        c = stronger(c, pivot_candidate_of(partner_lane(c.size, apart), (dim)partner_lane((double)c.index, apart)));
    return c;
}

/* Where a step has a warp for each group of rows. */
enum { GROUP_ROWS = 32 };
HOST_DEVICE static inline dim groups_in(mat A) { return ceil_div(A.m, GROUP_ROWS); }
BY_WARP span rows_of_group(dim group, span rows)
{
    return span_of(dim_max(group * GROUP_ROWS, rows.lo), dim_min((group + 1) * GROUP_ROWS, rows.hi));
}
#endif
