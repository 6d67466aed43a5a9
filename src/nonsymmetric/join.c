/* A whole Schur form from those of its diagonal blocks, which each have a scale of their own. */
#include "src/nonsymmetric/schur.h"

/* The table of dev_join_blocks on the host, for one block that is scaled by `exponent`. */
static mat layout_of_one_block(scope *s, mat values, int exponent)
{
    const mat layout = scope_alloc(s, HOST, values.m, LAYOUT_COLUMNS, TYPE_PIVOT);
    if (scope_ok(s))
        FOR_EACH_VECTOR (own, values)
            for (dim j = own.lo; j < own.hi; j++) {
                const dim row[] = {[BLOCK_START] = 0,
                                   [BLOCK_END] = values.m,
                                   [PAIR_PARTNER] = own.lo + own.hi - 1 - j,
                                   [BLOCK_EXPONENT] = exponent};
                for (int column = 0; column < LAYOUT_COLUMNS; column++)
                    *(pivot *)mat_address(layout, j, column) = (pivot)row[column];
            }
    return layout;
}

void scale_form(queue *q, int exponent, mat values, mat T)
{
    const mat layout = uploaded(q, layout_of_one_block(q->scope, values, exponent));
    dev_join_blocks(q, layout, smallest_subnormal(T.type), (mat){0}, T);
}

/* The exponent that gives inv(D) P^T A P D the largest safe size. */
static int safe_exponent_of(queue *q, similar_matrix B)
{
    const mat of_columns = scope_alloc(q->scope, q->device, B.A.n, 1, TYPE_PIVOT);
    dev_similar_exponents(q, B, of_columns);
    const pivot *exponents = downloaded(q, of_columns).data;
    dim largest = NO_EXPONENT;
    for (dim j = 0; j < B.A.n && scope_ok(q->scope); j++)
        largest = dim_max(largest, exponents[j]);
    return largest == NO_EXPONENT ? 0 : largest_safe_exponent(B.A.type, B.A.n) - (int)largest;
}

/* B = Z^H B Z, for a block diagonal Z. */
static void transform(queue *q, block_form P, mat Z, mat B)
{
    const mat X = alloc_like(q, B);
    FOR_EACH_GROUP (k, P) {
        if (span_len(k) == 1)
            continue;
        const span above = {0, k.hi}, right = {k.lo, B.n};
        dev_gemm(q, 1, at(B, above, k), at(Z, k, k), 0, at(X, above, k));
        dev_assign(q, FULL, at(X, above, k), at(B, above, k));
        dev_gemm(q, 1, adjoint(at(Z, k, k)), at(B, k, right), 0, at(X, k, right));
        dev_assign(q, FULL, at(X, k, right), at(B, k, right));
    }
}

/* S = Z^H B Z, multiplied out, gives the blocks above the diagonal, and shows the errors in those on it. No part of a
 * pair's block may underflow, or its two columns would pass for real vectors. */
void join_blocks(queue *q, block_form P, const pivot *exponents, schur_use use, schur_form *F)
{
    scope *s = q->scope;
    const workspace_mark mark = scope_mark(s);
    similar_matrix B = {P.A, P.offsets, uploaded(q, F->scales)};
    F->exponent = B.exponent = safe_exponent_of(q, B);
    const mat S = alloc_like(q, P.A), on_host = layout_of_one_block(s, F->values, 0);
    dev_assign_similar(q, B, S);
    transform(q, P, F->Z, S);
    for (dim j = 0; j < P.A.n && scope_ok(s); j++) {
        *(pivot *)mat_address(on_host, j, BLOCK_START) = (pivot)P.blocks[j].lo;
        *(pivot *)mat_address(on_host, j, BLOCK_END) = (pivot)P.blocks[j].hi;
        *(pivot *)mat_address(on_host, j, BLOCK_EXPONENT) = F->exponent - exponents[j];
    }
    const mat layout = uploaded(q, on_host);
    dev_join_blocks(q, layout, smallest_normal(S.type), S, F->T);
    if (use == FOR_VECTORS) {
        const mat measures = scope_alloc(s, q->device, P.A.n, MEASURE_COLUMNS, TYPE_D);
        dev_measure_form(q, layout, S, F->T, measures);
        const mat measured = downloaded(q, measures);
        if (scope_ok(s))
            estimate_noise(P, measured, F);
    }
    scope_release(s, mark);
}
