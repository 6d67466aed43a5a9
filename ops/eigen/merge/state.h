/* What divide and conquer keeps between its steps. Every array has a place for each row of the matrix, and a merge uses
 * those of its own rows. Nothing is sorted before the end, so a pair keeps the number of its row. */
#ifndef GABBRO_OPS_EIGEN_MERGE_STATE_H
#define GABBRO_OPS_EIGEN_MERGE_STATE_H
#include "ops/eigen/args.h"

/* An eigenvalue of a block, and its vector's elements in the block's boundary rows, which are all that later merges
 * need to find eigenvalues. */
typedef struct {
    double value, first, last;
} block_pair;

/* The children's pairs make the matrix diag(values) + z z^T. Singular pairs make diag(values), with z^T in place of one
 * row. Pairs whose values coincide form a cluster, and its first pair, the leader, takes the z of them all. */
typedef struct {
    double z, first, last; /* the boundary rows are the parent's */
    double squares_before; /* of the z of the cluster's earlier pairs */
    int leader;            /* or UNCOUPLED, if z is negligible */
} child_pair;

enum { UNCOUPLED = -1 };

/* A term of the secular equation. A deflated pair has the z 0 and the pole FAR_POLE. */
typedef struct __attribute__((aligned(16))) {
    double pole, z;
} secular_term;

#define FAR_POLE 0x1p100

/* A root of the secular equation, as an offset from the nearest pole. Its distance to any pole is then accurate. */
typedef struct __attribute__((aligned(16))) {
    double pole, offset;
} secular_root;

typedef struct {
    int n;
    bool is_bidiagonal;
    const double *diagonal, *below;
    double *sorted_values;

    secular_term *terms;
    secular_term *exact_terms; /* for which the computed roots are exact, with a cluster's z shared out again */
    secular_root *roots;
    block_pair *pairs;
    child_pair *children;
    double *scales; /* that normalize each row's left and right vector */
    int *order;     /* the rows, by ascending value */
} merge_state;

enum {
    MERGE_STATE_BYTES_PER_ROW = 2 * sizeof(secular_term) + sizeof(secular_root) + sizeof(block_pair) +
                                sizeof(child_pair) + 2 * sizeof(double) + 16
};

HOST_DEVICE static inline void place_arrays(merge_state *s, void *storage)
{
    s->terms = (secular_term *)storage;
    s->exact_terms = s->terms + s->n;
    s->roots = (secular_root *)(s->exact_terms + s->n);
    s->pairs = (block_pair *)(s->roots + s->n);
    s->children = (child_pair *)(s->pairs + s->n);
    s->scales = (double *)(s->children + s->n);
    s->order = (int *)(s->scales + 2 * (dim)s->n);
}

HOST_DEVICE static inline merge_state merge_state_of(const merge_workspace *workspace, dim member)
{
    const mat T = member_of_size(&workspace->T, member, sizeof(double));
    merge_state s;
    s.n = (int)T.m;
    s.is_bidiagonal = workspace->is_bidiagonal;
    s.diagonal = (const double *)T.data;
    s.below = s.diagonal + T.ld;
    s.sorted_values = (double *)workspace->values.shape.data + member * workspace->values.stride;
    place_arrays(&s, (char *)workspace->state.shape.data + member * workspace->state.stride);
    return s;
}

/* The state of a leaf, with its rows counted from 0, in storage of its own. */
HOST_DEVICE static inline merge_state leaf_state(merge_state whole, span rows, void *storage)
{
    whole.n = (int)span_len(rows);
    whole.diagonal += rows.lo;
    whole.below += rows.lo;
    place_arrays(&whole, storage);
    return whole;
}
#endif
