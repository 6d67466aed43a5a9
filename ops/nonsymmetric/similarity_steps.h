/* The operations of similarity.h, with a warp for each column. */
#ifndef GABBRO_OPS_NONSYMMETRIC_SIMILARITY_STEPS_H
#define GABBRO_OPS_NONSYMMETRIC_SIMILARITY_STEPS_H
#include "ops/common/wide.h"
#include "ops/nonsymmetric/args.h"

BY_WARP void find_pattern(const pattern_args *p, dim j)
{
    uint64_t *words = (uint64_t *)((char *)p->pattern.data + j * p->pattern.ld);
    FOR_OWN (word, span_of(0, ceil_div(p->A.m, 64))) {
        const span rows = span_block(64 * word, 64, p->A.m);
        uint64_t bits = 0;
        for (dim i = rows.lo; i < rows.hi; i++)
            bits |= (uint64_t)(wide_size(wide_at(p->A, i, j)) != 0) << (i - rows.lo);
        words[word] = bits;
    }
}

BY_WARP wide permuted_at(const similar_matrix *B, dim i, dim j)
{
    return wide_at(B->A, i + entry_or_zero(B->offsets, i), j + entry_or_zero(B->offsets, j));
}

BY_WARP int shift_at(const similar_matrix *B, dim i, dim j)
{
    return B->exponent + entry_or_zero(B->exponents, j) - entry_or_zero(B->exponents, i);
}

BY_WARP void assign_similar(const similar_args *p, dim j)
{
    FOR_OWN (i, span_of(0, p->to.m))
        set_wide(p->to, i, j, wide_shifted(permuted_at(&p->from, i, j), shift_at(&p->from, i, j)));
}

BY_WARP void find_similar_exponent(const similar_args *p, dim j)
{
    double largest = NO_EXPONENT;
    FOR_OWN (i, span_of(0, p->from.A.m)) {
        const double size = largest_part_of(permuted_at(&p->from, i, j));
        largest = size > 0 ? fmax(largest, (double)(ilogb(size) + shift_at(&p->from, i, j))) : largest;
    }
    largest = lanes_max(largest);
    if (is_first_lane())
        *integer_at(p->to, j, 0) = (pivot)largest;
}

BY_WARP span block_of(mat layout, dim j)
{
    return span_of(*integer_at(layout, j, BLOCK_START), *integer_at(layout, j, BLOCK_END));
}

BY_WARP void join_blocks(const form_args *p, dim j)
{
    const span block = block_of(p->layout, j);
    const dim partner = *integer_at(p->layout, j, PAIR_PARTNER);
    FOR_OWN (i, span_of(0, p->S.m > 0 ? block.lo : 0))
        set_wide(p->T, i, j, wide_at(p->S, i, j));
    FOR_OWN (i, span_of(block.lo, dim_max(j, partner) + 1)) {
        wide x = wide_shifted(wide_at(p->T, i, j), (int)*integer_at(p->layout, j, BLOCK_EXPONENT));
        if (i == partner && i != j)
            x.re = copysign(fmax(fabs(x.re), p->least), x.re);
        set_wide(p->T, i, j, x);
    }
}

BY_WARP void measure_form(const form_args *p, dim j)
{
    const span block = block_of(p->layout, j);
    const dim partner = *integer_at(p->layout, j, PAIR_PARTNER);
    const double roundoff = p->T.type == TYPE_S || p->T.type == TYPE_C ? 0x1p-24 : 0x1p-53;
    double most[MEASURE_COLUMNS] = {0};
    FOR_OWN (k, span_of(block.lo, p->T.n))
        most[LARGEST_IN_ROW] = fmax(most[LARGEST_IN_ROW], largest_part_of(wide_at(p->T, j, k)));
    FOR_OWN (i, span_of(0, block.hi)) {
        const wide t = wide_at(p->T, i, j), s = wide_at(p->S, i, j);
        const double error = wide_size(wide_of(s.re - t.re, s.im - t.im)) + roundoff * wide_size(t);
        most[LARGEST_IN_COLUMN] = fmax(most[LARGEST_IN_COLUMN], largest_part_of(t));
        most[LARGEST_IN_BLOCK] = fmax(most[LARGEST_IN_BLOCK], i >= block.lo ? largest_part_of(t) : 0);
        most[ERROR_IN_BLOCK] = fmax(most[ERROR_IN_BLOCK], i >= block.lo ? error : 0);
        most[ERROR_IN_PAIR] = fmax(most[ERROR_IN_PAIR], i == j || i == partner ? error : 0);
    }
    for (int k = 0; k < MEASURE_COLUMNS; k++) {
        const double measure = lanes_max(most[k]);
        if (is_first_lane())
            set_wide(p->measures, j, k, wide_of(measure, 0));
    }
}
#endif
