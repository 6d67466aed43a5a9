/* Divide and conquer on the host. */
#include "core/element.h"
#include "ops/eigen/merge/steps.h"
#include "ops/level3/args.h"

#include <string.h>

typedef void merge_step(const merge_state *, merge_team);
static merge_step *const steps[] = {MERGE_STEPS};
enum { STEP_COUNT = sizeof steps / sizeof *steps };

typedef struct {
    double column[LARGEST_LEAF][LARGEST_LEAF];
} leaf_vectors;

/* Q = Q M, for the merges whose parents have this order. */
static void merge_leaf_vectors(const merge_state *s, int order, mat_side side, leaf_vectors *Q)
{
    leaf_vectors merged = {0};
    for (int row = 0; row < s->n; row++) {
        const merge_team t = team_in_leaf(s->n, order, row);
        const merged_vector v = vector_of(s, t, side, row);
        FOR_MERGED_ROWS (j, t) {
            const double element = *vector_scale(s, side, row) * vector_element(s, &v, j);
            FOR_MERGED_ROWS (i, t)
                merged.column[row][i] += Q->column[j][i] * element;
        }
    }
    *Q = merged;
}

static void solve_leaf(const leaves_args *p, dim member, const merge_state *whole, span rows)
{
    _Alignas(secular_term) char storage[LARGEST_LEAF * MERGE_STATE_BYTES_PER_ROW];
    const merge_state s = leaf_state(*whole, rows, storage);
    leaf_vectors Q[2] = {0};
    for (int i = 0; i < s.n; i++) {
        s.pairs[i] = torn_pair(whole, rows.lo + i);
        Q[LEFT].column[i][i] = 1;
        Q[RIGHT].column[i][i] = s.pairs[i].first;
    }
    for (int order = 2; order / 2 < s.n; order *= 2) {
        for (int step = 0; step < STEP_COUNT; step++)
            for (int i = 0; i < s.n; i++)
                steps[step](&s, team_in_leaf(s.n, order, i));
        for (mat_side side = LEFT; side <= RIGHT; side++)
            if (!is_empty_batch(p->Q[side]))
                merge_leaf_vectors(&s, order, side, &Q[side]);
    }
    memcpy(whole->pairs + rows.lo, s.pairs, s.n * sizeof *s.pairs);
    for (int i = 0; i < s.n && p->leaves == 1; i++)
        sort_values(&s, team_in_leaf(s.n, LARGEST_LEAF, i));
    for (mat_side side = LEFT; side <= RIGHT; side++) {
        if (is_empty_batch(p->Q[side]))
            continue;
        const mat block = at(member_of(p->Q[side], member), rows, span_of(0, s.n));
        FOR_EACH_ELEMENT (i, j, FULL, block)
            mat_set(block, i, j, Q[side].column[p->leaves == 1 ? row_for_column(&s, (int)j) : j][i]);
    }
}

void host_solve_leaves(const leaves_args *p)
{
    for (dim member = 0; member < p->workspace.T.count; member++) {
        const merge_state whole = merge_state_of(&p->workspace, member);
        for (dim number = 0; number < p->leaves; number++)
            solve_leaf(p, member, &whole, numbered_block(merge_level(whole.n, p->leaves), number));
    }
}

static void run_step(merge_step *step, const merge_state *s, dim parents)
{
    for (int i = 0; i < s->n; i++)
        step(s, team_in_level(s->n, parents, i, 1));
}

void host_merge(const merge_args *p)
{
    for (dim member = 0; member < p->workspace.T.count; member++) {
        const merge_state s = merge_state_of(&p->workspace, member);
        for (int step = 0; step < STEP_COUNT; step++)
            run_step(steps[step], &s, p->parents);
        if (p->parents == 1)
            run_step(sort_values, &s, 1);
    }
}

void host_merged_vectors(const merge_args *p)
{
    for (dim member = 0; member < p->workspace.T.count; member++) {
        const merge_state s = merge_state_of(&p->workspace, member);
        for (int i = 0; i < s.n; i++)
            write_vector(&s, team_in_level(s.n, p->parents, i, 1), p->parents, &p->wanted, member);
    }
}

void host_merge_product(const merge_product_args *p)
{
    for (dim member = 0; member < p->C.count; member++) {
        const mat Q = member_of(p->Q, member), M = member_of(p->M, member), C = member_of(p->C, member);
        for (dim child = 0; child < 2 * p->parents; child++) {
            const child_product k = product_of_child(C.m, C.n, p->parents, child);
            if (span_len(k.rows) > 0)
                host_gemm(&(gemm_args){.alpha = 1,
                                       0,
                                       at(Q, k.rows, span_less(k.rows, k.rows.lo)),
                                       at(M, k.rows, k.cols),
                                       at(C, k.rows, k.cols)});
        }
    }
}
