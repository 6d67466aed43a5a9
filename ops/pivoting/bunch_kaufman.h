/* A panel of L D L' with Bunch-Kaufman pivoting, as in LAPACK's lahef and lasyf. A step takes one block of D, in three
 * launches with a warp for each group of rows. The host does not know whether a step takes one column or two, so it
 * asks for nb steps, and those that are too many do nothing. */
#ifndef GABBRO_OPS_PIVOTING_BUNCH_KAUFMAN_H
#define GABBRO_OPS_PIVOTING_BUNCH_KAUFMAN_H
#include "ops/common/wide.h"
#include "ops/pivoting/args.h"

#define BUNCH_KAUFMAN_ALPHA 0.6403882032022076 /* (1 + sqrt(17)) / 8 minimizes the bound on growth */

enum { CURRENT, CANDIDATE }; /* the columns of `updated` */

/* The element across the diagonal from x, and what counts of an x on it. */
BY_WARP wide across_diagonal(mat_symmetry symmetry, wide x) { return symmetry == HERMITIAN ? wide_conj(x) : x; }
BY_WARP wide on_diagonal(mat_symmetry symmetry, wide x) { return symmetry == HERMITIAN ? wide_of(x.re, 0) : x; }

/* The state holds each group's largest element off the diagonal, in both updated columns, and then the column
 * at which each step starts. */
BY_WARP pivot_candidate *largest_by_group(const hetrf_args *p, int which)
{
    return (pivot_candidate *)p->state.data + which * groups_in(p->A);
}
BY_WARP dim *step_starts(const hetrf_args *p) { return (dim *)largest_by_group(p, CANDIDATE + 1); }
BY_WARP dim current_column(const hetrf_args *p, dim step) { return step == 0 ? 0 : step_starts(p)[step]; }

BY_WARP pivot_candidate largest_off_diagonal(const hetrf_args *p, int which, dim k)
{
    pivot_candidate best = pivot_candidate_of(0, k);
    UNROLLED
    FOR_OWN (group, span_of(k / GROUP_ROWS, groups_in(p->A)))
        best = stronger(best, largest_by_group(p, which)[group]);
    return best_in_lanes(best);
}

/* Forms column j of the trailing matrix, with the deferred updates of the k columns that are done. */
BY_WARP void update_column(const hetrf_args *p, int which, dim k, dim j, dim group)
{
    pivot_candidate best = pivot_candidate_of(0, k);
    FOR_OWN (i, rows_of_group(group, span_of(k, p->A.m))) {
        wide x = i < j ? across_diagonal(p->symmetry, wide_at(p->A, j, i)) : wide_at(p->A, i, j);
        UNROLLED
        for (dim c = 0; c < k; c++)
            x = wide_less(x, wide_at(p->L, i, c), across_diagonal(p->symmetry, wide_at(p->W, j, c)));
        set_wide(p->updated, i, which, i == j ? on_diagonal(p->symmetry, x) : x);
        best = i == j ? best : stronger(best, pivot_candidate_of(wide_size(x), i));
    }
    best = best_in_lanes(best);
    if (is_first_lane())
        largest_by_group(p, which)[group] = best;
}

BY_WARP double diagonal_size(const hetrf_args *p, int which, dim j) { return wide_size(wide_at(p->updated, j, which)); }

BY_WARP bool needs_candidate(const hetrf_args *p, dim k, pivot_candidate largest)
{
    return p->pivots.m > 0 && diagonal_size(p, CURRENT, k) < BUNCH_KAUFMAN_ALPHA * largest.size;
}

BY_WARP void update_current(const hetrf_args *p, dim step, dim group)
{
    const dim k = current_column(p, step);
    if (k < p->nb)
        update_column(p, CURRENT, k, k, group);
}

BY_WARP void update_candidate(const hetrf_args *p, dim step, dim group)
{
    const dim k = current_column(p, step);
    if (k >= p->nb)
        return;
    const pivot_candidate largest = largest_off_diagonal(p, CURRENT, k);
    if (needs_candidate(p, k, largest))
        update_column(p, CANDIDATE, k, largest.index, group);
}

/* The rows and columns from k to `last` become a block of D, after `last` has changed places with `partner`. */
typedef struct {
    dim k, last, partner;
} pivot_block;

BY_WARP pivot_block choose_block(const hetrf_args *p, dim k)
{
    pivot_block block = {k, k, k};
    const pivot_candidate largest = largest_off_diagonal(p, CURRENT, k);
    if (!needs_candidate(p, k, largest))
        return block;
    const double in_candidate = fmax(largest_off_diagonal(p, CANDIDATE, k).size, largest.size);
    const double own = diagonal_size(p, CURRENT, k);
    if (own > 0 && own >= BUNCH_KAUFMAN_ALPHA * largest.size * (largest.size / in_candidate))
        return block;
    block.partner = largest.index;
    block.last += diagonal_size(p, CANDIDATE, largest.index) < BUNCH_KAUFMAN_ALPHA * in_candidate;
    return block;
}

/* a b - c d */
BY_WARP wide determinant_of(wide a, wide b, wide c, wide d)
{
    return wide_less(wide_less(wide_of(0, 0), wide_scaled(-1, a), b), c, d);
}

/* Solves [a b'; b c] x = y in place, by Cramer's rule. The pivoting keeps |a c| well below |b|^2. */
BY_WARP void solve_block(mat_symmetry symmetry, wide a, wide b, wide c, wide *x)
{
    const double length = hypot(b.re, b.im);
    const wide top = wide_over(a, length), below = wide_over(b, length), bottom = wide_over(c, length);
    const wide above = across_diagonal(symmetry, below), first = x[0];
    const wide determinant = on_diagonal(symmetry, determinant_of(top, bottom, above, below));
    x[0] = wide_over(wide_quotient(determinant_of(bottom, first, above, x[1]), determinant), length);
    x[1] = wide_over(wide_quotient(determinant_of(top, x[1], below, first), determinant), length);
}

/* The column that leaves the block takes the partner's place, as it stands in A. */
BY_WARP void move_to_partner(mat_symmetry symmetry, mat A, pivot_block block, dim i)
{
    if (i < block.last || i == block.partner || block.last == block.partner)
        return;
    const wide x = wide_at(A, i, block.last);
    if (i == block.last)
        set_wide(A, block.partner, block.partner, x);
    else if (i < block.partner)
        set_wide(A, block.partner, i, across_diagonal(symmetry, x));
    else
        set_wide(A, i, block.partner, x);
}

BY_WARP void write_element(const hetrf_args *p, pivot_block block, dim i, dim j, wide w, wide l)
{
    set_wide(p->W, i, j, w);
    set_wide(p->L, i, j, i > block.last ? l : wide_of(i == j, 0));
    if (i >= j)
        set_wide(p->A, i, j, i > block.last ? l : w);
}

BY_WARP void write_row(const hetrf_args *p, pivot_block block, dim i)
{
    const dim source = i == block.last ? block.partner : i == block.partner ? block.last : i;
    if (block.last == block.k) {
        const int which = block.partner == block.k ? CURRENT : CANDIDATE;
        const wide d = wide_at(p->updated, block.partner, which), w = wide_at(p->updated, source, which);
        write_element(p, block, i, block.k, w, wide_size(d) == 0 ? wide_of(0, 0) : wide_quotient(w, d));
        return;
    }
    const wide w[] = {wide_at(p->updated, source, CURRENT), wide_at(p->updated, source, CANDIDATE)};
    wide l[] = {w[0], w[1]};
    solve_block(p->symmetry, wide_at(p->updated, block.k, CURRENT),
                across_diagonal(p->symmetry, wide_at(p->updated, block.partner, CURRENT)),
                wide_at(p->updated, block.partner, CANDIDATE), l);
    write_element(p, block, i, block.k, w[0], l[0]);
    write_element(p, block, i, block.last, w[1], l[1]);
}

BY_WARP void record_block(const hetrf_args *p, dim step, pivot_block block)
{
    pivot *outcome = (pivot *)p->outcome.data;
    const bool is_bad = block.partner == block.k && !(diagonal_size(p, CURRENT, block.k) > 0);
    if (is_bad && outcome[PANEL_INFO] == 0)
        outcome[PANEL_INFO] = (pivot)(p->first + block.k + 1);
    outcome[PANEL_WIDTH] = (pivot)(block.last + 1);
    step_starts(p)[step + 1] = block.last + 1;
    for (dim i = block.k; i <= block.last && p->pivots.m > 0; i++) {
        *integer_at(p->pivots, i, SWAPPED_WITH) = (pivot)(p->first + (i == block.last ? block.partner : i) + 1);
        *integer_at(p->pivots, i, BLOCK_ORDER) = (pivot)(i == block.k ? block.last - block.k + 1 : 0);
    }
}

BY_WARP void eliminate_block(const hetrf_args *p, dim step, dim group)
{
    const dim k = current_column(p, step);
    if (k >= p->nb) {
        if (group == 0 && is_first_lane())
            step_starts(p)[step + 1] = k;
        return;
    }
    const pivot_block block = choose_block(p, k);
    FOR_OWN (i, rows_of_group(group, span_of(k, p->A.m))) {
        move_to_partner(p->symmetry, p->A, block, i);
        write_row(p, block, i);
    }
    FOR_OWN (c, span_of(0, group == 0 ? k : 0)) {
        swap_elements(p->L, block.last, c, block.partner, c);
        swap_elements(p->W, block.last, c, block.partner, c);
    }
    if (group == 0 && is_first_lane())
        record_block(p, step, block);
}

/* For a warp at each row. */
BY_WARP void divide_row(const block_division_args *p, dim i)
{
    const dim order = p->pivots.m > 0 ? *integer_at(p->pivots, i, BLOCK_ORDER) : 1;
    FOR_OWN (j, span_of(0, order > 0 ? p->B.n : 0)) {
        const wide d = on_diagonal(p->symmetry, wide_at(p->A, i, i));
        wide x[] = {wide_at(p->B, i, j), wide_at(p->B, i + order - 1, j)};
        if (order == 1)
            x[1] = x[0] = wide_quotient(x[0], d);
        else
            solve_block(p->symmetry, d, wide_at(p->A, i + 1, i), wide_at(p->A, i + 1, i + 1), x);
        set_wide(p->B, i, j, x[0]);
        set_wide(p->B, i + order - 1, j, x[1]);
    }
}

/* For a warp at each column. */
BY_WARP void scale_block_column(const block_scaling_args *p, dim j)
{
    const bool starts_pair = p->pivots.m > 0 && *integer_at(p->pivots, j, BLOCK_ORDER) == 2;
    FOR_OWN (i, span_of(j, j + 1 + starts_pair))
        set_wide(p->A, i, j, wide_shifted(wide_at(p->A, i, j), p->exponent));
}
#endif
