/* A step of a merge gives each row to a team of lanes, which share the sums over the merge's rows. A team is a power of
 * two of a warp's lanes, and on the host it is one thread. All lanes of a warp must reach each sum together. */
#ifndef GABBRO_OPS_EIGEN_MERGE_TEAM_H
#define GABBRO_OPS_EIGEN_MERGE_TEAM_H
#include "ops/common/warp_steps.h"
#include "ops/eigen/eigen.h"

#include <math.h>

typedef struct {
    int lo, middle, hi; /* the merge's rows. Its second child starts at `middle`, and may be empty */
    int row, lane, lanes;
    bool writes;
} merge_team;

/* A thread beyond the last row repeats that row's work, and writes nothing. */
BY_WARP merge_team team_of_thread(int n, int thread, int lanes)
{
    const int row = thread / lanes, lane = thread % lanes;
    const merge_team t = {0, 0, 0, row < n ? row : n - 1, lane, lanes, row < n && lane == 0};
    return t;
}

/* For the level that has so many parents. */
BY_WARP merge_team team_in_level(int n, dim parents, int thread, int lanes)
{
    merge_team t = team_of_thread(n, thread, lanes);
    const span rows = block_around(merge_level(n, parents), t.row);
    t.lo = (int)rows.lo;
    t.middle = (int)block_around(merge_level(n, 2 * parents), rows.lo).hi;
    t.hi = (int)rows.hi;
    return t;
}

/* Within a leaf, the parents' order is a power of two, but for the last. */
BY_WARP merge_team team_in_leaf(int n, int order, int thread)
{
    merge_team t = team_of_thread(n, thread, 1);
    t.lo = t.row & -order;
    t.middle = t.lo + order / 2 < n ? t.lo + order / 2 : n;
    t.hi = t.lo + order < n ? t.lo + order : n;
    return t;
}

/* A team with nothing to sum still takes part in the warp's exchanges. */
BY_WARP merge_team idle_unless(bool is_busy, merge_team t)
{
    t.hi = is_busy ? t.hi : t.lo;
    return t;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): they declare their first argument */
#define FOR_MERGED_ROWS(j, t) UNROLLED_TWICE for (int j = (t).lo + (t).lane; (j) < (t).hi; (j) += (t).lanes)
#define FOR_TEAM_PARTNERS(apart, t) for (int apart = (t).lanes / 2; (apart) > 0; (apart) /= 2)
/* NOLINTEND(bugprone-macro-parentheses) */

BY_WARP double team_sum(merge_team t, double x)
{
    FOR_TEAM_PARTNERS (apart, t)
        x += partner_lane(x, apart);
    return x;
}

BY_WARP double team_product(merge_team t, double x)
{
    FOR_TEAM_PARTNERS (apart, t)
        x *= partner_lane(x, apart);
    return x;
}

BY_WARP double team_least(merge_team t, double x)
{
    FOR_TEAM_PARTNERS (apart, t)
        x = fmin(x, partner_lane(x, apart));
    return x;
}
#endif
