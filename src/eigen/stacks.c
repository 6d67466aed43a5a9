#include "src/eigen/stacks.h"

dim first_merge_count(dim n)
{
    dim count = 1;
    while (2 * count < n)
        count *= 2;
    return count;
}

vector_stacks stacks_alloc(queue *q, mat_side side, dim n, mat_type type, const vector_stacks *other)
{
    const dim half = longest_block(merge_level(n, 2)), quarter = longest_block(merge_level(n, 4));
    return (vector_stacks){side, scope_alloc(q->scope, q->device, n, half, real_type(type)),
                           scope_alloc(q->scope, q->device, n, quarter, real_type(type)),
                           other ? other->M : scope_alloc(q->scope, q->device, n, half, real_type(type))};
}

/* Successive levels take turns in two stacks, so that the level of two blocks ends in `halves`. */
static mat stack_for(const vector_stacks *s, dim count) { return __builtin_ctzll(count) % 2 ? s->halves : s->quarters; }

void begin_stacks(queue *q, merge_room room, const vector_stacks *s)
{
    const dim n = s->halves.m;
    if (n > 0)
        dev_merged_vectors(q, room, blocks_of(1, n),
                           (vector_request){cols_of(stack_for(s, 2 * first_merge_count(n)), span_of(0, 1)), s->side});
}

void merge_stacks(queue *q, merge_room room, const vector_stacks *s, partition halves, partition wholes)
{
    if (is_empty(s->halves))
        return;
    const span cols = {0, longest_block(wholes)};
    const mat M = cols_of(s->M, cols);
    dev_merged_vectors(q, room, wholes, (vector_request){M, s->side});
    dev_diagonal_product(q, halves, stack_for(s, 2 * wholes.count), M, cols_of(stack_for(s, wholes.count), cols));
}

void finish_stacks(queue *q, merge_room room, const vector_stacks *s, partition halves, dim first, mat vectors)
{
    for (dim j = 0; j < vectors.n && !is_empty(s->halves); j += s->quarters.n) {
        const span cols = span_block(j, s->quarters.n, vectors.n), used = span_less(cols, j);
        const mat M = cols_of(s->M, used), product = cols_of(s->quarters, used);
        dev_merged_vectors(q, room, merge_level(halves.n, 1),
                           (vector_request){M, s->side, first + j, room.is_bidiagonal});
        dev_diagonal_product(q, halves, s->halves, M, product);
        dev_convert(q, FULL, product, (mat){0}, cols_of(vectors, cols));
    }
}
