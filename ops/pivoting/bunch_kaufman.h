/* A panel of L D L' with Bunch-Kaufman pivoting, as in LAPACK's lahef and lasyf. A step takes one block of D, in three
 * phases with a barrier after each: the current column, the candidate if one is needed, and the elimination. The warps
 * share the groups of rows, and each chooses the pivot for itself. */
#ifndef GABBRO_OPS_PIVOTING_BUNCH_KAUFMAN_H
#define GABBRO_OPS_PIVOTING_BUNCH_KAUFMAN_H
#include "ops/common/wide.h"
#include "ops/pivoting/args.h"

#define BUNCH_KAUFMAN_ALPHA 0.6403882032022076 /* (1 + sqrt(17)) / 8 minimizes the bound on growth */

enum { CURRENT, CANDIDATE }; /* the columns of `updated` */

/* All the warps of a launch, of which the host has one. */
typedef struct {
    dim own, count;
#ifdef __CUDACC__
    GridBarrier barrier;
#endif
} panel_warps;

#ifdef __CUDACC__ /* after grid_barrier.cuh */
#define WHOLLY_UNROLLED _Pragma("unroll")
enum { TERMS_AT_ONCE = 16 }; /* a barrier empties L1, so each round of loads waits for L2 */
BY_WARP void sync_warps(panel_warps *warps) { warps->barrier.sync(); }
#else
#define WHOLLY_UNROLLED
enum { TERMS_AT_ONCE = 1 };
BY_WARP void sync_warps(const panel_warps *warps) { (void)warps; }
#endif

/* The element across the diagonal from x, and what counts of an x on it. */
BY_WARP wide across_diagonal(mat_symmetry symmetry, wide x) { return symmetry == HERMITIAN ? wide_conj(x) : x; }
BY_WARP wide on_diagonal(mat_symmetry symmetry, wide x) { return symmetry == HERMITIAN ? wide_of(x.re, 0) : x; }

/* The state holds the barrier's count, and then each group's largest element off the diagonal in both updated columns.
 */
BY_WARP pivot_candidate *largest_by_group(const hetrf_args *p, int which)
{
    return (pivot_candidate *)p->state.data + 1 + which * groups_in(p->A);
}

BY_WARP pivot_candidate largest_off_diagonal(const hetrf_args *p, int which, dim k)
{
    pivot_candidate best = pivot_candidate_of(0, k);
    UNROLLED
    FOR_OWN (group, span_of(k / GROUP_ROWS, groups_in(p->A)))
        best = stronger(best, largest_by_group(p, which)[group]);
    return best_in_lanes(best);
}

/* x - L(i, done) W(j, done)' */
BY_WARP wide less_deferred(const hetrf_args *p, span done, dim i, dim j, wide x)
{
    for (dim first = done.lo; first < done.hi; first += TERMS_AT_ONCE) {
        wide l[TERMS_AT_ONCE], w[TERMS_AT_ONCE];
        WHOLLY_UNROLLED
        for (int c = 0; c < TERMS_AT_ONCE; c++) {
            l[c] = first + c < done.hi ? wide_at(p->L, i, first + c) : wide_of(0, 0);
            w[c] = first + c < done.hi ? wide_at(p->W, j, first + c) : wide_of(0, 0);
        }
        WHOLLY_UNROLLED
        for (int c = 0; c < TERMS_AT_ONCE; c++)
            x = wide_less(x, l[c], across_diagonal(p->symmetry, w[c]));
    }
    return x;
}

/* Forms a group's rows of column j of the trailing matrix, with the deferred updates of the columns that are done. */
BY_WARP void update_group(const hetrf_args *p, int which, span done, dim j, dim group)
{
    pivot_candidate best = pivot_candidate_of(0, done.hi);
    FOR_OWN (i, rows_of_group(group, span_of(done.hi, p->A.m))) {
        const wide given = wide_at(p->A, dim_max(i, j), dim_min(i, j));
        const wide x = less_deferred(p, done, i, j, i < j ? across_diagonal(p->symmetry, given) : given);
        set_wide(p->updated, i, which, i == j ? on_diagonal(p->symmetry, x) : x);
        best = i == j ? best : stronger(best, pivot_candidate_of(wide_size(x), i));
    }
    best = best_in_lanes(best);
    if (is_first_lane())
        largest_by_group(p, which)[group] = best;
}

/* The whole column. Returns its largest element off the diagonal. */
BY_WARP pivot_candidate update_column(const hetrf_args *p, panel_warps *warps, int which, span done, dim j)
{
    for (dim group = warps->own; group < groups_in(p->A); group += warps->count)
        update_group(p, which, done, j, group);
    sync_warps(warps);
    return largest_off_diagonal(p, which, done.hi);
}

BY_WARP double diagonal_size(const hetrf_args *p, int which, dim j) { return wide_size(wide_at(p->updated, j, which)); }

/* The rows and columns from k to `last` become a block of D, after `last` has changed places with `partner`. */
typedef struct {
    dim k, last, partner;
} pivot_block;

/* These two are the rule. They take the sizes of the elements on the diagonal, and of the largest off it, in the
 * current column and in the candidate's. */
BY_WARP bool needs_candidate(double own, double largest) { return own < BUNCH_KAUFMAN_ALPHA * largest; }

BY_WARP pivot_block block_with_candidate(dim k, double own, pivot_candidate largest, double candidates_own,
                                         double candidates_largest)
{
    pivot_block block = {k, k, k};
    const double in_candidate = fmax(candidates_largest, largest.size);
    if (own > 0 && own >= BUNCH_KAUFMAN_ALPHA * largest.size * (largest.size / in_candidate))
        return block;
    block.partner = largest.index;
    block.last += candidates_own < BUNCH_KAUFMAN_ALPHA * in_candidate;
    return block;
}

BY_WARP pivot_block choose_block(const hetrf_args *p, panel_warps *warps, span done)
{
    const dim k = done.hi;
    const pivot_block single = {k, k, k};
    const pivot_candidate largest = update_column(p, warps, CURRENT, done, k);
    const double own = diagonal_size(p, CURRENT, k);
    if (p->pivots.m == 0 || !needs_candidate(own, largest.size))
        return single;
    const double in_candidate = update_column(p, warps, CANDIDATE, done, largest.index).size;
    return block_with_candidate(k, own, largest, diagonal_size(p, CANDIDATE, largest.index), in_candidate);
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

/* The last panel may have taken this one's first column. */
BY_WARP dim first_unfinished(const hetrf_args *p) { return ((const pivot *)p->outcome.data)[COLUMNS_DONE] - p->first; }
BY_WARP void record_end(const hetrf_args *p, dim end)
{
    ((pivot *)p->outcome.data)[COLUMNS_DONE] = (pivot)(p->first + end);
}

/* `own` is the size of the current column's element on the diagonal. */
BY_WARP void record_block(const hetrf_args *p, pivot_block block, double own)
{
    pivot *outcome = (pivot *)p->outcome.data;
    const bool is_bad = block.partner == block.k && !(own > 0);
    if (is_bad && outcome[PANEL_INFO] == 0)
        outcome[PANEL_INFO] = (pivot)(p->first + block.k + 1);
    for (dim i = block.k; i <= block.last && p->pivots.m > 0; i++) {
        *integer_at(p->pivots, i, SWAPPED_WITH) = (pivot)(p->first + (i == block.last ? block.partner : i) + 1);
        *integer_at(p->pivots, i, BLOCK_ORDER) = (pivot)(i == block.k ? block.last - block.k + 1 : 0);
    }
}

/* A group also swaps the two rows in those finished columns that have its numbers. */
BY_WARP void eliminate_block(const hetrf_args *p, span done, pivot_block block, dim group)
{
    FOR_OWN (i, rows_of_group(group, span_of(block.k, p->A.m))) {
        move_to_partner(p->symmetry, p->A, block, i);
        write_row(p, block, i);
    }
    FOR_OWN (c, rows_of_group(group, block.last == block.partner ? span_of(0, 0) : done)) {
        swap_elements(p->L, block.last, c, block.partner, c);
        swap_elements(p->W, block.last, c, block.partner, c);
    }
    if (group == 0 && is_first_lane()) {
        record_block(p, block, diagonal_size(p, CURRENT, block.k));
        record_end(p, block.last + 1);
    }
}

/* The host does not know where the panel has started and ended. So it updates all that follows column nb - 1, by all
 * the columns of L and W, and these zeros leave out the rest. */
BY_WARP void clear_unused(const hetrf_args *p, span done, dim group)
{
    FOR_OWN (i, rows_of_group(group, span_of(p->nb, p->A.m)))
        for (dim c = 0; c < p->L.n; c++)
            if (i < done.hi || c < done.lo || c >= done.hi) {
                set_wide(p->L, i, c, wide_of(0, 0));
                set_wide(p->W, i, c, wide_of(0, 0));
            }
}

BY_WARP void factor_panel(const hetrf_args *p, panel_warps *warps)
{
    const dim start = first_unfinished(p);
    span done = {start, start};
    while (done.hi < p->nb) {
        const pivot_block block = choose_block(p, warps, done);
        for (dim group = warps->own; group < groups_in(p->A); group += warps->count)
            eliminate_block(p, done, block, group);
        done.hi = block.last + 1;
        sync_warps(warps);
    }
    for (dim group = warps->own; group < groups_in(p->A); group += warps->count)
        clear_unused(p, done, group);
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
