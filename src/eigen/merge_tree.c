#include "src/eigen/merge_tree.h"

#include "ops/batched/batched.h"

static dim leaf_count(dim n)
{
    dim count = 1;
    while (longest_block(merge_level(n, count)) > largest_leaf())
        count *= 2;
    return count;
}

static batch part_of(batch X, dim first, dim columns)
{
    X.shape = cols_of(X.shape, span_of(first, first + columns));
    return X;
}

/* The two sides share M, which lies between their other arrays. */
merge_tree merge_tree_alloc(queue *q, merge_needs needs, dim n, mat_type type, dim count)
{
    const bool is_leaf = leaf_count(n) == 1;
    const dim half = is_leaf ? 0 : longest_block(merge_level(n, 2));
    const dim piece = needs.at_once || is_leaf ? n : longest_block(merge_level(n, 4));
    merge_tree tree = {merge_alloc(q, needs.is_bidiagonal, n, count)};
    if (!needs.wanted[LEFT] && !needs.wanted[RIGHT])
        return tree;
    const dim shared = is_leaf ? 0 : dim_max(half, piece), own = half + piece;
    const dim first_of_M = needs.wanted[LEFT] ? own : 0, first_of_right = first_of_M + shared;
    const batch all = batch_alloc(q, n, first_of_right + (needs.wanted[RIGHT] ? own : 0), real_type(type), count);
    for (mat_side side = LEFT; side <= RIGHT; side++) {
        const dim first = side == LEFT ? 0 : first_of_right;
        if (needs.wanted[side])
            tree.Q[side] = (block_diagonal_q){part_of(all, first, half), part_of(all, first + half, piece),
                                              part_of(all, first_of_M, shared),
                                              part_of(all, dim_min(first, first_of_M), own + shared).shape};
    }
    return tree;
}

dim merge_tree_bytes(merge_needs needs, dim n, mat_type type)
{
    const dim sides = needs.wanted[LEFT] + needs.wanted[RIGHT], state_bytes_a_row = 200;
    const dim columns = sides == 0 || leaf_count(n) == 1 ? sides * n : sides * 3 * n / 2 + n;
    return batch_member_bytes(n, columns, real_type(type)) + n * state_bytes_a_row;
}

/* The first columns of some workspace, for the members that T has now. */
static batch in_use(const merge_tree *tree, batch X, dim columns)
{
    return batch_cols(rows_like(X, tree->merge.T), span_of(0, columns));
}

/* The Q of the level that has so many blocks. */
static batch q_at_level(const merge_tree *tree, mat_side side, dim count)
{
    const block_diagonal_q *Q = &tree->Q[side];
    return in_use(tree, __builtin_ctzll(count) % 2 ? Q->odd_level : Q->even_level,
                  longest_block(merge_level(tree->merge.T.shape.m, count)));
}

/* `merged` = Q(children) M, for its columns of the parents from `first` on. */
static void merge_vectors(queue *q, const merge_tree *tree, mat_side side, dim parents, dim first, batch merged)
{
    if (is_empty_batch(merged) || !scope_ok(q->scope))
        return;
    const batch M = in_use(tree, tree->Q[side].M, merged.shape.n);
    dev_merged_vectors(q, tree->merge, parents, (vector_request){M, side, first});
    dev_merge_product(q, parents, q_at_level(tree, side, 2 * parents), M, merged);
}

void set_diagonals(queue *q, merge_workspace workspace, mat diagonal, mat beside)
{
    const mat T = transposed(workspace.T.shape);
    dev_fill(q, FULL, 0, 0, T);
    dev_convert(q, FULL, real_parts(diagonal), (mat){0}, top_left(T, 1, T.n));
    dev_convert(q, FULL, real_parts(beside), (mat){0}, at(T, span_of(1, 2), span_of(0, T.n - 1)));
}

void merge_levels(device_group group, const merge_tree *trees)
{
    const dim leaves = leaf_count(trees[0].merge.T.shape.m);
    per_device states, eigenvectors;
    FOR_EACH_DEVICE (d, group) {
        states.on[d] = trees[d].merge.state.shape;
        eigenvectors.on[d] = q_at_level(&trees[d], RIGHT, leaves).shape;
    }
    dev_solve_leaves(group.q[0], trees[0].merge, leaves, q_at_level(trees, LEFT, leaves),
                     q_at_level(trees, RIGHT, leaves));
    broadcast(group, 0, eigenvectors);
    for (dim parents = leaves / 2; parents > 0; parents /= 2) {
        dev_merge(group.q[0], trees[0].merge, parents);
        broadcast(group, 0, states);
        FOR_EACH_DEVICE (d, group)
            for (mat_side side = LEFT; side <= RIGHT && parents > 1; side++)
                merge_vectors(group.q[d], &trees[d], side, parents, 0, q_at_level(&trees[d], side, parents));
    }
}

void finish_vectors(queue *q, const merge_tree *tree, mat_side side, dim first, mat vectors)
{
    const mat piece = tree->Q[side].even_level.shape;
    if (leaf_count(vectors.m) == 1) {
        dev_convert(q, FULL, cols_of(piece, span_of(first, first + vectors.n)), (mat){0}, vectors);
        return;
    }
    const dim width = is_complex(vectors.type) ? piece.n : tree->Q[side].M.shape.n;
    for (dim j = 0; j < vectors.n && scope_ok(q->scope); j += width) {
        const mat to = cols_of(vectors, span_block(j, width, vectors.n));
        merge_vectors(q, tree, side, 1, first + j,
                      batch_of_one(is_complex(to.type) ? top_left(piece, to.m, to.n) : to));
        if (is_complex(to.type))
            dev_convert(q, FULL, top_left(piece, to.m, to.n), (mat){0}, to);
    }
}

batch all_vectors(queue *q, const merge_tree *tree, mat_side side)
{
    batch E = q_at_level(tree, side, 1);
    if (leaf_count(E.shape.m) > 1)
        merge_vectors(q, tree, side, 1, 0, E);
    E.n = E.m;
    return E;
}
