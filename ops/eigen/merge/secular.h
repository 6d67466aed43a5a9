/* The secular equation 1 + sum of z(i)^2 / (pole(i) - x) = 0, as in LAPACK's laed4 and lasd4. Its poles are distinct,
 * in any order, and a root follows each. For singular values the poles and x are squared, as are gaps and offsets. */
#ifndef GABBRO_OPS_EIGEN_MERGE_SECULAR_H
#define GABBRO_OPS_EIGEN_MERGE_SECULAR_H
#include "ops/eigen/merge/state.h"
#include "ops/eigen/merge/team.h"

#include <float.h>

#ifdef __CUDACC__ /* after division.cuh */
BY_WARP double reciprocal(double x) { return inverse_of_normal(x); }
#else
BY_WARP double reciprocal(double x) { return 1 / x; }
#endif

BY_WARP double difference(const merge_state *s, double a, double b)
{
    return s->is_bidiagonal ? (a - b) * (a + b) : a - b;
}

/* The equation as seen from one pole, with y the distance from it towards the root. There it rises with y. */
typedef struct {
    double value, size;             /* the size is what rounding errors scale with */
    double near_slope, other_slope; /* of the terms whose poles are behind y, and of the others */
} secular_sample;

BY_WARP secular_sample sample_at(const merge_state *s, merge_team t, double pole, double direction, double y)
{
    secular_sample at = {0, 0, 0, 0};
    FOR_MERGED_ROWS (i, t) {
        const secular_term term = s->terms[i];
        const double distance = direction * difference(s, term.pole, pole) - y, ratio = term.z * reciprocal(distance);
        at.value += term.z * ratio;
        at.size += term.z * fabs(ratio);
        /* Twice the ratio goes to one side, with no branch. No z is negative. */
        at.near_slope += (ratio - fabs(ratio)) * ratio;
        at.other_slope += (ratio + fabs(ratio)) * ratio;
    }
    FOR_TEAM_PARTNERS (apart, t) {
        at.value += partner_lane(at.value, apart);
        at.size += partner_lane(at.size, apart);
        at.near_slope += partner_lane(at.near_slope, apart);
        at.other_slope += partner_lane(at.other_slope, apart);
    }
    at.value += direction;
    at.size += 1;
    at.near_slope /= 2;
    at.other_slope /= 2;
    return at;
}

BY_WARP bool is_off_root(secular_sample at) { return fabs(at.value) > 2 * DBL_EPSILON * at.size; }

/* The root in (0, gap) of the function c - near / y + other / (gap - y) that matches the sample. */
BY_WARP double modelled_root(secular_sample at, double y, double gap)
{
    const double near = y * y * at.near_slope, other = (gap - y) * (gap - y) * at.other_slope;
    const double c = at.value + y * at.near_slope - (gap - y) * at.other_slope;
    const double b = c * gap + near + other, root = sqrt((b - 2 * near) * (b - 2 * near) + 4 * near * other);
    return (b > 0 ? 2 * near * gap : b - root) / (b > 0 ? b + root : 2 * c);
}

/* Where the root after a pole lies. After the last pole the gap is twice a bound on the root's offset. */
typedef struct {
    double next_pole, gap;
} root_interval;

BY_WARP root_interval interval_after(const merge_state *s, merge_team t, double pole)
{
    double next = FAR_POLE, squares = 0;
    FOR_MERGED_ROWS (i, t) {
        const secular_term term = s->terms[i];
        const double later = term.pole + FAR_POLE * (term.pole <= pole); /* the poles are far smaller than that */
        next = later < next ? later : next;
        squares += term.z * term.z;
    }
    next = team_least(t, next);
    squares = team_sum(t, squares);
    const root_interval found = {next, next == FAR_POLE ? 2 * squares : difference(s, next, pole)};
    return found;
}

/* The root after a pole, unless that is FAR_POLE. The model nearly always needs under ten steps. If it stalls,
 * bisection of the offset's logarithm takes over, and that needs no more than 62, so the search cannot fail. */
BY_WARP secular_root solve_secular(const merge_state *s, merge_team t, double pole)
{
    const int modelled_steps = 30, most_steps = 96;
    bool searches = pole != FAR_POLE;
    const root_interval around = interval_after(s, idle_unless(searches, t), pole);
    double direction = 1, y = around.gap / 2, least = 0x1p-440, most = y;
    secular_sample at = sample_at(s, idle_unless(searches, t), pole, direction, y);
    if (at.value < 0 && around.next_pole != FAR_POLE) { /* the next pole is nearer */
        const secular_sample mirrored = {-at.value, at.size, at.other_slope, at.near_slope};
        at = mirrored;
        pole = around.next_pole;
        direction = -1;
    }
    searches = searches && is_off_root(at);
    for (int step = 0; step < most_steps && lanes_where(searches); step++) {
        if (searches) {
            least = at.value < 0 ? y : least;
            most = at.value < 0 ? most : y;
            const double next = step < modelled_steps ? modelled_root(at, y, around.gap) : sqrt(least) * sqrt(most);
            searches = !(fabs(next - y) <= 2 * DBL_EPSILON * y);
            y = !searches ? y : least < next && next < most ? next : (least + most) / 2;
        }
        at = sample_at(s, idle_unless(searches, t), pole, direction, y);
        searches = searches && is_off_root(at);
    }
    const secular_root root = {pole, direction * y};
    return root;
}

BY_WARP double value_of(const merge_state *s, secular_root root)
{
    return s->is_bidiagonal ? sqrt(root.pole * root.pole + root.offset) : root.pole + root.offset;
}

BY_WARP double distance_to(const merge_state *s, double pole, secular_root root)
{
    return difference(s, pole, root.pole) - root.offset;
}

/* The size of a pole's z for which the computed roots are exact, by Loewner's formula as in LAPACK's laed3. Vectors
 * made from this z are orthogonal, however close the roots. */
BY_WARP double exact_z(const merge_state *s, merge_team t, double pole)
{
    double product = 1;
    FOR_MERGED_ROWS (j, t) {
        const double other = s->terms[j].pole;
        const double ratio =
            distance_to(s, pole, s->roots[j]) * reciprocal(other == pole ? -1 : difference(s, pole, other));
        product *= other == FAR_POLE ? 1 : ratio;
    }
    return sqrt(team_product(t, product));
}
#endif
