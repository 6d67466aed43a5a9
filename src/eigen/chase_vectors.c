/* Back-transformation after bulge chasing: applies the Q of the second stage, that of LAPACK's hetrd_hb2st, to vectors.
 * With FP64 tensor cores that is one operation, whose workspace is bytes.
 *
 * Otherwise the reflectors that b successive sweeps make at the same step are multiplied into a "diamond", a matrix of
 * order 2 b. Group g of b sweeps has a diamond at every b-th row from g b on. Each must be applied after the one above
 * it, and after those of later groups that it overlaps. So they go in wavefronts, of one diamond each from successive
 * groups. Those of a front do not overlap, and act as one block diagonal matrix. */
#include "src/eigen/chase_vectors.h"

#include "ops/eigen/eigen.h"
#include "ops/eigen/sweeps.h"

mat chase_vectors_alloc(queue *q, dim n, mat_type type, mat spare)
{
    if (n > 0 && applies_sweeps(q, type))
        return sweeps_alloc(q, n, type, spare);
    return scope_alloc(q->scope, q->device, n, 2 * chase_width(type), type);
}

static bool holds_diamonds(mat workspace) { return workspace.type != TYPE_BYTE; }

/* `diamonds` is workspace of n x 2 b. */
static void apply_front(queue *q, mat reflectors, dim front, mat diamonds, mat E)
{
    const dim b = diamonds.n / 2, first_group = dim_max(front, 0);
    const span rows = {b * dim_max(front, -front), E.m};
    const mat D = top_left(diamonds, span_len(rows), 2 * b);
    dev_form_diamonds(q, reflectors, first_group * b - 1, D);
    dev_diagonal_product(q, blocks_of(2 * b, D.m), D, rows_of(E, rows)); /* E = D E */
}

/* A front at a time, so that no device waits while the host fills the queue of another. */
void apply_chase(device_group group, per_device reflectors, per_device workspace, per_device E)
{
    const dim n = reflectors.on[0].n, last_group = (n - 1) / chase_width(E.on[0].type);
    if (n <= 1)
        return;
    FOR_EACH_DEVICE (d, group)
        if (!holds_diamonds(workspace.on[d]) && !is_empty(E.on[d]))
            dev_apply_sweeps(group.q[d], reflectors.on[d], workspace.on[d], E.on[d]);
    for (dim front = last_group; front >= -last_group; front--)
        FOR_EACH_DEVICE (d, group)
            if (holds_diamonds(workspace.on[d]) && !is_empty(E.on[d]))
                apply_front(group.q[d], reflectors.on[d], front, workspace.on[d], E.on[d]);
}
