/* The steps of a merge in divide and conquer, as in LAPACK's laed1 and lasd1. Each step runs for every row, in any
 * order, once the step before it has finished. */
#ifndef GABBRO_OPS_EIGEN_MERGE_STEPS_H
#define GABBRO_OPS_EIGEN_MERGE_STEPS_H
#include "ops/eigen/merge/vectors.h"

#define MERGE_STEPS deflate, find_root, correct_z, normalize

/* Row i as a block of order 1, whose right vector is its boundary rows. Each element e beside a tridiagonal matrix's
 * diagonal is the matrix |e| u u', where u = (1, sign of e), less |e| on the diagonal. */
BY_WARP block_pair torn_pair(const merge_state *s, dim i)
{
    const bool is_last = i + 1 == s->n;
    const double diagonal = s->diagonal[i], sign = s->is_bidiagonal && is_last ? copysign(1.0, diagonal) : 1;
    block_pair pair = {is_last ? fabs(diagonal) : -1, sign, sign};
    if (!s->is_bidiagonal)
        pair.value = diagonal - (i > 0 ? fabs(s->below[i - 1]) : 0) - (is_last ? 0 : fabs(s->below[i]));
    return pair;
}

BY_WARP void find_root(const merge_state *s, merge_team t)
{
    const double pole = s->terms[t.row].pole;
    const secular_root root = solve_secular(s, t, pole);
    if (!t.writes)
        return;
    s->roots[t.row] = root;
    if (pole != FAR_POLE || t.row == zero_pole_row(s, t))
        s->pairs[t.row].value = pole == FAR_POLE ? 0 : value_of(s, root);
}

BY_WARP void correct_z(const merge_state *s, merge_team t)
{
    const child_pair child = s->children[t.row];
    const bool is_coupled = child.leader != UNCOUPLED;
    secular_term term = s->terms[is_coupled ? child.leader : t.row];
    const double size = exact_z(s, idle_unless(is_coupled, t), term.pole);
    term.z = is_coupled ? size * (child.z / term.z) : 0;
    if (t.writes)
        s->exact_terms[t.row] = term;
}

/* Finds the scales of the new vectors, and their boundary rows. */
BY_WARP void normalize(const merge_state *s, merge_team t)
{
    const merged_vector right = vector_of(s, t, RIGHT, t.row), left = vector_of(s, t, LEFT, t.row);
    double squares = 0, left_squares = 0, first = 0, last = 0;
    FOR_MERGED_ROWS (j, t) {
        const double element = vector_element(s, &right, j);
        squares += element * element;
        first += element * s->children[j].first;
        last += element * s->children[j].last;
    }
    FOR_MERGED_ROWS (j, idle_unless(s->is_bidiagonal, t)) {
        const double element = vector_element(s, &left, j);
        left_squares += element * element;
    }
    const double scale = 1 / sqrt(team_sum(t, squares));
    const double left_scale = s->is_bidiagonal ? 1 / sqrt(team_sum(t, left_squares)) : scale;
    first = scale * team_sum(t, first);
    last = scale * team_sum(t, last);
    if (t.writes) {
        s->pairs[t.row].first = first;
        s->pairs[t.row].last = last;
        *vector_scale(s, LEFT, t.row) = left_scale;
        *vector_scale(s, RIGHT, t.row) = scale;
    }
}

/* After the last merge. A NaN sorts as an infinity, so that the order is a permutation whatever the values. */
BY_WARP void sort_values(const merge_state *s, merge_team t)
{
    const double value = s->pairs[t.row].value, key = isnan(value) ? INFINITY : value;
    int before = 0;
    FOR_MERGED_ROWS (j, t)
        before += j < t.row ? key == INFINITY || s->pairs[j].value <= key : s->pairs[j].value < key;
    const int place = (int)team_sum(t, before);
    if (t.writes) {
        s->sorted_values[place] = value;
        s->order[place] = t.row;
    }
}
#endif
