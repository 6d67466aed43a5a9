/* A level at a time, from blocks of order 1. The eigenvalues never depend on the vectors, so they can do without them,
 * and the last merge forms only the chosen vectors. Several devices share those out. Each repeats the products of the
 * lower levels, a quarter of the flops, but the leader alone finds the roots, so that all use one basis. */
#include "src/eigen/tridiagonal.h"

#include "control/element.h"
#include "src/eigen/scaling.h"

/* Blocks start at even rows, which keeps the products aligned. */
static partition level(dim n, dim count) { return (partition){n, 2, count}; }

tridiagonal_room tridiagonal_alloc(fleet f, dim n, eigen_choice choice, mat_type type)
{
    f.count = choice.with_vectors ? f.count : 1;
    const mat real = {.type = real_type(type)};
    const dim rows = choice.with_vectors ? n : 0, half = longest_block(level(n, 2));
    const dim columns = dim_max(span_len(fleet_share(f, 0, choice.indices)), 2); /* two get an aligned ld */
    tridiagonal_room room = {choice,
                             f,
                             .values = scope_alloc(scope_of(f), f.q[0]->device, 1, n, real.type),
                             .values_on_host = scope_alloc(scope_of(f), HOST, 1, choice.by_value ? n : 0, real.type),
                             .halves = copies_alloc(f, rows, half, real),
                             .quarters = copies_alloc(f, rows, longest_block(level(n, 4)), real),
                             .M = copies_alloc(f, rows, half, real),
                             .vectors = copies_alloc(f, rows, columns, (mat){.type = type})};
    FOR_EACH_DEVICE (d, f)
        room.merge[d] = merge_alloc(f.q[d], n);
    return room;
}

void set_tridiagonal(const tridiagonal_room *room, mat diagonal, mat below)
{
    queue *q = room->f.q[0];
    const mat T = transposed(room->merge[0].T);
    dev_fill(q, FULL, 0, 0, T);
    dev_convert(q, FULL, real_parts(diagonal), (mat){0}, top_left(T, 1, T.n));
    dev_convert(q, FULL, real_parts(below), (mat){0}, at(T, span_of(1, 2), span_of(0, T.n - 1)));
}

/* The vectors of successive levels take turns in two stacks, so that the level of two blocks ends in `halves`. */
static mat stack_for(const tridiagonal_room *room, int d, dim count)
{
    return __builtin_ctzll(count) % 2 ? room->halves.on[d] : room->quarters.on[d];
}

static void merge_and_share(const tridiagonal_room *room, partition halves, partition wholes)
{
    copies state;
    FOR_EACH_DEVICE (d, room->f)
        state.on[d] = room->merge[d].state;
    dev_merge(room->f.q[0], room->merge[0], halves, wholes);
    broadcast(room->f, 0, state);
}

/* Merges all the way, but leaves the vectors at the level before the last, which it returns. */
static partition merge_levels(const tridiagonal_room *room)
{
    const fleet f = room->f;
    const dim n = room->values.n;
    dim count = 1;
    while (2 * count < n)
        count *= 2;
    partition halves = blocks_of(1, n);
    dev_tear(f.q[0], room->merge[0]);
    FOR_EACH_DEVICE (d, f)
        dev_fill(f.q[d], FULL, 1, 1, cols_of(stack_for(room, d, 2 * count), span_of(0, 1)));
    for (; count > 1; count /= 2) {
        const partition wholes = level(n, count);
        const span cols = {0, longest_block(wholes)};
        merge_and_share(room, halves, wholes);
        for (int d = 0; d < f.count && room->choice.with_vectors; d++) {
            const mat M = cols_of(room->M.on[d], cols);
            dev_merged_vectors(f.q[d], room->merge[d], wholes, 0, M);
            dev_diagonal_product(f.q[d], halves, stack_for(room, d, 2 * count), M,
                                 cols_of(stack_for(room, d, count), cols));
        }
        halves = wholes;
    }
    merge_and_share(room, halves, level(n, 1));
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

/* The last merge's vectors from `first` on, some at a time. */
static void form_vectors(const tridiagonal_room *room, int d, partition halves, dim first, mat vectors)
{
    queue *q = room->f.q[d];
    const dim width = room->quarters.on[d].n;
    for (dim j = 0; j < vectors.n && room->choice.with_vectors; j += width) {
        const span cols = span_block(j, width, vectors.n), used = span_less(cols, j);
        const mat M = cols_of(room->M.on[d], used), product = cols_of(room->quarters.on[d], used);
        dev_merged_vectors(q, room->merge[d], level(halves.n, 1), first + j, M);
        dev_diagonal_product(q, halves, room->halves.on[d], M, product);
        dev_convert(q, FULL, product, (mat){0}, cols_of(vectors, cols));
    }
}

eigenpairs solve_tridiagonal(const tridiagonal_room *room, int exponent)
{
    queue *q = room->f.q[0];
    const partition halves = merge_levels(room);
    scale_by_power(q, FULL, exponent, room->merge[0].values);
    dev_convert(q, FULL, transposed(room->merge[0].values), (mat){0}, room->values);
    eigenpairs found = {room->values, choose(q, room)};
    FOR_EACH_DEVICE (d, room->f) {
        const span own = fleet_share(room->f, d, found.chosen);
        found.vectors.on[d] = cols_of(room->vectors.on[d], span_less(own, own.lo));
        form_vectors(room, d, halves, own.lo, found.vectors.on[d]);
    }
    return found;
}
