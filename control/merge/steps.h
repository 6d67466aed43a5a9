/* The steps of a merge. Each runs for every row i, in any order, once the step before it has finished. */
#ifndef GABBRO_MERGE_STEPS_H
#define GABBRO_MERGE_STEPS_H
#include "control/merge/secular.h"

/* Each element e beside the diagonal is the matrix |e| u u', where u = (1, sign of e), less |e| on the diagonal. */
BY_CREW void tear_row(const merge_state *s, dim n, dim i)
{
    const vector_ends both = {1, 1};
    if (!leads_crew())
        return;
    s->values[i] = s->diagonal[i] - (i > 0 ? fabs(s->below[i - 1]) : 0) - (i + 1 < n ? fabs(s->below[i]) : 0);
    s->ends[i] = both;
}

/* The rows of one merge. Its second half starts at `middle`, and may be empty. */
typedef struct {
    span rows;
    dim middle;
    double coupling;
} merge_rows;

BY_CREW merge_rows merge_around(const merge_state *s, dim i)
{
    const span rows = block_around(s->wholes, i);
    const dim middle = block_around(s->halves, rows.lo).hi;
    const merge_rows m = {rows, middle, middle < rows.hi ? s->below[middle - 1] : 0};
    return m;
}

BY_CREW secular_equation equation_of(const merge_state *s, span rows)
{
    const secular_equation f = {s->poles, s->weights, span_of(rows.lo, s->limits[rows.lo].kept)};
    return f;
}

BY_CREW dim place_in_order(const double *values, span rows, dim i)
{
    int before = 0;
    FOR_OWN (j, rows)
        before += values[j] < values[i] || (values[j] == values[i] && j < i);
    return rows.lo + (dim)crew_sum(before);
}

BY_CREW void sort_pair(const merge_state *s, dim i)
{
    const merge_rows m = merge_around(s, i);
    const dim place = place_in_order(s->values, m.rows, i);
    const vector_ends own = s->ends[i];
    const double root = sqrt(fabs(m.coupling));
    const half_pair in_first = {s->values[i], root * own.last, {own.first, m.middle < m.rows.hi ? 0 : own.last}, i};
    const half_pair in_second = {s->values[i], copysign(root, m.coupling) * own.first, {0, own.last}, i};
    if (leads_crew())
        s->sorted[place] = i < m.middle ? in_first : in_second;
}

BY_CREW void place_pair(const merge_state *s, dim place, half_pair pair)
{
    s->pairs[place] = pair;
    s->poles[place] = s->new_values[place] = pair.value;
    s->weights[place] = pair.weight;
}

/* What would be left beside the diagonal if all the weight were turned into y. */
BY_CREW bool coincide(half_pair x, half_pair y, double tolerance)
{
    return fabs((y.value - x.value) * x.weight * y.weight) <= tolerance * (x.weight * x.weight + y.weight * y.weight);
}

BY_CREW rotation pass_weight(half_pair *x, half_pair *y)
{
    const double weight = sqrt(x->weight * x->weight + y->weight * y->weight);
    const double c = y->weight / weight, s = x->weight / weight, shift = s * s * (y->value - x->value);
    const vector_ends a = x->ends, b = y->ends;
    const half_pair light = {x->value + shift, 0, {c * a.first - s * b.first, c * a.last - s * b.last}, x->row};
    const half_pair heavy = {y->value - shift, weight, {s * a.first + c * b.first, s * a.last + c * b.last}, y->row};
    const rotation turn = {x->row, y->row, c, s};
    *x = light;
    *y = heavy;
    return turn;
}

/* Sets aside the pairs that the merge leaves as they are. The floor of the tolerance keeps all squares in range. */
BY_CREW void deflate(const merge_state *s, dim i)
{
    const merge_rows m = merge_around(s, i);
    if (i != m.rows.lo || !leads_crew())
        return;
    const double squares = 2 * fabs(m.coupling), length = sqrt(squares);
    const double largest = fmax(fabs(s->sorted[i].value), fabs(s->sorted[m.rows.hi - 1].value));
    const double tolerance = 2 * DBL_EPSILON * fmax(fmax(largest, squares), 0x1p-100);
    merge_limits limits = {i, i};
    dim deflated = m.rows.hi;
    half_pair held = s->sorted[i]; /* the latest with a weight, which the next may still take from it */
    for (dim j = i + 1; j < m.rows.hi; j++) {
        half_pair pair = s->sorted[j];
        if (fabs(pair.weight) * length <= tolerance) {
            place_pair(s, --deflated, pair);
            continue;
        }
        if (fabs(held.weight) * length > tolerance && coincide(held, pair, tolerance))
            s->rotations[limits.rotations++] = pass_weight(&held, &pair);
        place_pair(s, fabs(held.weight) * length > tolerance ? limits.kept++ : --deflated, held);
        held = pair;
    }
    place_pair(s, fabs(held.weight) * length > tolerance ? limits.kept++ : --deflated, held);
    s->limits[i] = limits;
}

BY_CREW void find_root(const merge_state *s, dim i)
{
    const secular_equation f = equation_of(s, block_around(s->wholes, i));
    if (i >= f.terms.hi)
        return;
    const secular_root root = solve_secular(f, i);
    if (leads_crew()) {
        s->roots[i] = root;
        s->new_values[i] = root.pole + root.offset;
    }
}

BY_CREW void correct_and_sort(const merge_state *s, dim i)
{
    const span rows = block_around(s->wholes, i);
    const secular_equation f = equation_of(s, rows);
    const double weight = i < f.terms.hi ? exact_weight(f, s->roots, i) : 0;
    const dim place = place_in_order(s->new_values, rows, i);
    crew_meet(); /* all have read the old weight */
    if (leads_crew()) {
        s->weights[i] = weight;
        s->values[place] = s->new_values[i];
        s->vectors[place].place = i;
    }
}

/* Element j, not yet normalized, of the vector of an undeflated pair. */
BY_CREW double vector_element(const merge_state *s, secular_root root, dim j)
{
    return s->weights[j] / distance_to(s->poles[j], root);
}

BY_CREW void find_ends(const merge_state *s, dim i)
{
    const span kept = equation_of(s, block_around(s->wholes, i)).terms;
    const dim place = s->vectors[i].place;
    vector_ends ends = s->pairs[place].ends;
    double scale = 1;
    if (place < kept.hi) {
        double squares = 0, first = 0, last = 0;
        FOR_OWN (j, kept) {
            const double element = vector_element(s, s->roots[place], j);
            squares += element * element;
            first += element * s->pairs[j].ends.first;
            last += element * s->pairs[j].ends.last;
        }
        scale = 1 / sqrt(crew_sum(squares));
        ends.first = scale * crew_sum(first);
        ends.last = scale * crew_sum(last);
    }
    if (leads_crew()) {
        s->ends[i] = ends;
        s->vectors[i].scale = scale;
    }
}

BY_CREW double real_at(mat M, dim i, dim j)
{
    return M.type == TYPE_S ? ((const float *)M.data)[i + j * M.ld] : ((const double *)M.data)[i + j * M.ld];
}

BY_CREW void set_real(mat M, dim i, dim j, double x)
{
    if (M.type == TYPE_S)
        ((float *)M.data)[i + j * M.ld] = (float)x;
    else
        ((double *)M.data)[i + j * M.ld] = x;
}

/* A block that is narrower than M has spare columns, which the product reads too. */
BY_CREW void clear_spare_columns(span rows, dim first_spare, mat M)
{
    for (dim column = first_spare; column < M.n; column++)
        FOR_OWN (j, rows)
            set_real(M, j, column, 0);
}

/* The rotations go into M, last first, so that a merge is one product whatever it deflated. */
BY_CREW void write_vector(const merge_state *s, dim first_column, mat M, dim i)
{
    const span rows = block_around(s->wholes, i);
    const dim column = i - rows.lo - first_column;
    if (column < 0 || column >= M.n)
        return;
    if (i + 1 == rows.hi)
        clear_spare_columns(rows, column + 1, M);
    const merge_limits limits = s->limits[rows.lo];
    const merged_vector own = s->vectors[i];
    FOR_OWN (j, rows) {
        const bool is_merged = own.place < limits.kept && j < limits.kept;
        set_real(M, s->pairs[j].row, column,
                 is_merged ? own.scale * vector_element(s, s->roots[own.place], j) : j == own.place);
    }
    crew_meet();
    for (dim r = limits.rotations - 1; r >= rows.lo && leads_crew(); r--) {
        const rotation turn = s->rotations[r];
        const double x = real_at(M, turn.x, column), y = real_at(M, turn.y, column);
        set_real(M, turn.x, column, turn.c * x + turn.s * y);
        set_real(M, turn.y, column, turn.c * y - turn.s * x);
    }
}
#endif
