/* Back-transformation after bulge chasing: applies the Q of the second stage, that of LAPACK's hetrd_hb2st, to vectors.
 * The reflectors that b successive sweeps make at the same step are multiplied into a "diamond", a matrix of order 2 b.
 *
 * Group g of b sweeps has a diamond at every b-th row from g b on. Each must be applied after the one above it, and
 * after those of later groups that it overlaps. So they go in wavefronts, of one diamond each from successive groups.
 * Those of a front do not overlap, and act as one block diagonal matrix. */
#include "src/eigen/diamonds.h"

#include "ops/eigen/eigen.h"

void apply_chase(device_group group, per_device reflectors, per_device diamonds, per_device E)
{
    const dim n = diamonds.on[0].m, b = diamonds.on[0].n / 2, last_group = (n - 1) / b;
    for (dim front = last_group; front >= -last_group && n > 1; front--) {
        const dim first_group = dim_max(front, 0);
        const span rows = {b * dim_max(front, -front), n};
        for (int d = 0; d < group.count && !is_empty(E.on[d]); d++) {
            const mat D = top_left(diamonds.on[d], span_len(rows), 2 * b), part = rows_of(E.on[d], rows);
            dev_form_diamonds(group.q[d], reflectors.on[d], first_group * b - 1, D);
            dev_diagonal_product(group.q[d], blocks_of(2 * b, D.m), D, part); /* E = D E */
        }
    }
}
