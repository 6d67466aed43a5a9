/* A level at a time, from blocks of order 1. The eigenvalues never depend on the vectors, so they can do without them,
 * and the last merge forms only the chosen vectors. */
#include "src/eigen/tridiagonal.h"

#include "control/element.h"
#include "src/eigen/scaling.h"

/* Blocks start at even rows, which keeps the products aligned. */
static partition level(dim n, dim count) { return (partition){n, 2, count}; }

tridiagonal_room tridiagonal_alloc(queue *q, dim n, eigen_choice choice, mat_type type)
{
    scope *s = q->scope;
    const mat_type real = real_type(type);
    const dim rows = choice.with_vectors ? n : 0, half = longest_block(level(n, 2));
    return (tridiagonal_room){choice, merge_alloc(q, n), .values = scope_alloc(s, q->device, 1, n, real),
                              .values_on_host = scope_alloc(s, HOST, 1, choice.by_value ? n : 0, real),
                              .halves = scope_alloc(s, q->device, rows, half, real),
                              .quarters = scope_alloc(s, q->device, rows, longest_block(level(n, 4)), real),
                              .M = scope_alloc(s, q->device, rows, half, real),
                              /* with a second column, it gets an aligned leading dimension */
                              .vectors = scope_alloc(s, q->device, rows, dim_max(span_len(choice.indices), 2), type)};
}

void set_tridiagonal(queue *q, const tridiagonal_room *room, mat diagonal, mat below)
{
    const mat T = transposed(room->merge.T);
    dev_fill(q, FULL, 0, 0, T);
    dev_convert(q, FULL, real_parts(diagonal), (mat){0}, top_left(T, 1, T.n));
    dev_convert(q, FULL, real_parts(below), (mat){0}, at(T, span_of(1, 2), span_of(0, T.n - 1)));
}

/* The vectors of successive levels take turns in two stacks, so that the level of two blocks ends in `halves`. */
static mat stack_for(const tridiagonal_room *room, dim count)
{
    return __builtin_ctzll(count) % 2 ? room->halves : room->quarters;
}

/* Merges all the way, but leaves the vectors at the level before the last, which it returns. */
static partition merge_levels(queue *q, const tridiagonal_room *room)
{
    const dim n = room->values.n;
    dim count = 1;
    while (2 * count < n)
        count *= 2;
    partition halves = blocks_of(1, n);
    dev_tear(q, room->merge);
    dev_fill(q, FULL, 1, 1, cols_of(stack_for(room, 2 * count), span_of(0, 1)));
    for (; count > 1; count /= 2) {
        const partition wholes = level(n, count);
        const span cols = {0, longest_block(wholes)};
        dev_merge(q, room->merge, halves, wholes);
        if (room->choice.with_vectors) {
            const mat M = cols_of(room->M, cols);
            dev_merged_vectors(q, room->merge, wholes, 0, M);
            dev_diagonal_product(q, halves, stack_for(room, 2 * count), M, cols_of(stack_for(room, count), cols));
        }
        halves = wholes;
    }
    dev_merge(q, room->merge, halves, level(n, 1));
    return halves;
}

static dim count_up_to(mat values, double limit)
{
    dim count = 0;
    while (count < values.n && creal(mat_get(values, 0, count)) <= limit)
        count++;
    return count;
}

static span choose(queue *q, const tridiagonal_room *room)
{
    const mat values = room->values_on_host;
    if (!room->choice.by_value)
        return room->choice.indices;
    dev_copy(q, room->values, values);
    queue_sync(q);
    if (!scope_ok(q->scope))
        return span_of(0, 0);
    return span_of(count_up_to(values, room->choice.above), count_up_to(values, room->choice.up_to));
}

eigenpairs solve_tridiagonal(queue *q, const tridiagonal_room *room, int exponent)
{
    const partition halves = merge_levels(q, room);
    scale_by_power(q, FULL, exponent, room->merge.values);
    dev_convert(q, FULL, transposed(room->merge.values), (mat){0}, room->values);
    const span chosen = choose(q, room);

    const mat vectors = cols_of(room->vectors, span_of(0, span_len(chosen)));
    for (dim j = 0; j < vectors.n && room->choice.with_vectors; j += room->quarters.n) {
        const span cols = span_block(j, room->quarters.n, vectors.n), used = {0, span_len(cols)};
        dev_merged_vectors(q, room->merge, level(halves.n, 1), chosen.lo + j, cols_of(room->M, used));
        dev_diagonal_product(q, halves, room->halves, cols_of(room->M, used), cols_of(room->quarters, used));
        dev_convert(q, FULL, cols_of(room->quarters, used), (mat){0}, cols_of(vectors, cols));
    }
    return (eigenpairs){room->values, chosen, vectors};
}
