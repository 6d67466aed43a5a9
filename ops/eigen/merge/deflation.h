/* Deflation, as in LAPACK's laed2 and lasd2, but with no sorting and no sequence of rotations, so that each row decides
 * for itself. Two values coincide if they round to the same number when twice the merge's norm is added to them.
 *
 * A block of a bidiagonal matrix lacks its last row, which couples it to the next block, unless it ends the matrix. It
 * then has a null pair, whose left vector is that row, and whose value is negative. In a merge, the first child's null
 * pair becomes the pole 0, and takes the z of the second child's. */
#ifndef GABBRO_OPS_EIGEN_MERGE_DEFLATION_H
#define GABBRO_OPS_EIGEN_MERGE_DEFLATION_H
#include "ops/eigen/merge/state.h"
#include "ops/eigen/merge/team.h"

#include <float.h>

/* The row of the pole 0, or -1 if the merge has none. */
BY_WARP int zero_pole_row(const merge_state *s, merge_team t)
{
    return s->is_bidiagonal && t.middle < t.hi ? t.middle - 1 : -1;
}

/* z is the last row of the first child's vectors and the first row of the second's, each times its factor. */
typedef struct {
    double first_factor, second_factor;
    double norm, tolerance, negligible_z;
} deflation;

/* The floor of the norm keeps all squares in range. */
BY_WARP deflation deflation_for(const merge_state *s, merge_team t)
{
    deflation d = {0, 0, 0, 0, 0};
    if (t.middle < t.hi) {
        const double beside = s->below[t.middle - 1], root = sqrt(fabs(beside));
        d.first_factor = s->is_bidiagonal ? s->diagonal[t.middle - 1] : root;
        d.second_factor = s->is_bidiagonal ? beside : copysign(root, beside);
    }
    const double squares = d.first_factor * d.first_factor + d.second_factor * d.second_factor, length = sqrt(squares);
    double largest = s->is_bidiagonal ? fmax(length, 0x1p-60) : fmax(squares, 0x1p-100);
    FOR_MERGED_ROWS (j, t) {
        const double size = s->is_bidiagonal ? s->pairs[j].value : fabs(s->pairs[j].value);
        largest = size > largest ? size : largest;
    }
    d.norm = -team_least(t, -largest);
    d.tolerance = 2 * DBL_EPSILON * d.norm;
    d.negligible_z = s->is_bidiagonal ? d.tolerance : d.tolerance / length;
    return d;
}

/* Row j's term, before deflation. Other singular values are kept away from the pole 0. */
BY_WARP secular_term plain_term(const merge_state *s, merge_team t, const deflation *d, int j)
{
    const block_pair pair = s->pairs[j];
    secular_term term = {pair.value, j < t.middle ? d->first_factor * pair.last : d->second_factor * pair.first};
    if (s->is_bidiagonal && term.pole < d->tolerance)
        term.pole = term.pole < 0 ? 0 : d->tolerance;
    return term;
}

/* If any pair is coupled then so is the pole 0, whose z is raised for that if need be. */
BY_WARP double raised_z(const deflation *d, double z) { return fabs(z) > d->tolerance ? z : d->tolerance; }

BY_WARP void deflate(const merge_state *s, merge_team t)
{
    const deflation d = deflation_for(s, t);
    const secular_term own = plain_term(s, t, &d, t.row);
    const int zero_row = zero_pole_row(s, t);
    const double rounded = own.pole + 2 * d.norm;
    double squares = 0, squares_before = 0;
    int coupled = 0, leader = t.row;
    FOR_MERGED_ROWS (j, t) {
        const secular_term term = plain_term(s, t, &d, j);
        const bool is_coupled = fabs(term.z) > d.negligible_z;
        coupled += is_coupled;
        if (term.pole + 2 * d.norm == rounded && (is_coupled || j == zero_row)) {
            const double z = j == zero_row ? raised_z(&d, term.z) : term.z;
            squares += z * z;
            squares_before += j < t.row ? z * z : 0;
            leader = j < leader ? j : leader;
        }
    }
    const bool any_is_coupled = team_sum(t, coupled) > 0;
    const bool is_coupled = t.row == zero_row ? any_is_coupled : fabs(own.z) > d.negligible_z;
    squares = team_sum(t, squares);
    squares_before = team_sum(t, squares_before);
    leader = (int)team_least(t, leader);

    const block_pair pair = s->pairs[t.row];
    const bool is_in_first = t.row < t.middle, is_in_last = t.row >= t.middle || t.middle == t.hi;
    const child_pair child = {t.row == zero_row ? raised_z(&d, own.z) : own.z, is_in_first ? pair.first : 0,
                              is_in_last ? pair.last : 0, squares_before, is_coupled ? leader : UNCOUPLED};
    const secular_term term = {child.leader == t.row ? own.pole : FAR_POLE, child.leader == t.row ? sqrt(squares) : 0};
    if (t.writes) {
        s->children[t.row] = child;
        s->terms[t.row] = term;
    }
}
#endif
