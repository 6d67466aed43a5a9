/* Cuppen's divide and conquer, as in LAPACK's stedc, but a level at a time. The eigenvalues
 * never depend on the vectors, so the last merge forms only the chosen ones. With several devices, each forms a slice
 * of those, and repeats the products of the lower levels, which are a quarter of the flops.
 *
 * The method's errors are relative to the largest value. So, as in LAPACK, values with no vectors are found by another
 * one, which here is multisection. */
#include "src/eigen/tridiagonal.h"

#include "core/element.h"
#include "src/common/scaling.h"

#include <float.h>
#include <stdlib.h>

tridiagonal_workspace tridiagonal_alloc(device_group group, dim n, eigen_choice choice, bool at_once, mat_type type)
{
    group.count = choice.with_vectors ? group.count : 1;
    const dim rows = choice.with_vectors ? n : 0;
    const dim columns = dim_max(span_len(group_slice(group, 0, choice.indices)), 2); /* two get an aligned ld */
    tridiagonal_workspace workspace = {
        choice, group, .values = scope_alloc(scope_of(group), group.q[0]->device, 1, n, real_type(type)),
        .values_on_host = scope_alloc(scope_of(group), HOST, 1, choice.by_value ? n : 0, real_type(type)),
        .vectors = per_device_alloc(group, rows, columns, (mat){.type = type})};
    FOR_EACH_DEVICE (d, group)
        workspace.trees[d] = merge_tree_alloc(
            group.q[d], (merge_needs){.wanted[RIGHT] = choice.with_vectors, .at_once = at_once}, n, type, 1);
    return workspace;
}

static dim count_up_to(mat values, double limit)
{
    dim count = 0;
    while (count < values.n && creal(mat_get(values, 0, count)) <= limit)
        count++;
    return count;
}

static span choose(queue *q, const tridiagonal_workspace *workspace)
{
    const mat values = workspace->values_on_host;
    if (!workspace->choice.by_value)
        return workspace->choice.indices;
    dev_copy(q, workspace->values, values);
    queue_sync(q);
    if (!scope_ok(q->scope))
        return span_of(0, 0);
    return span_of(count_up_to(values, workspace->choice.above), count_up_to(values, workspace->choice.up_to));
}

eigenpairs solve_tridiagonal(const tridiagonal_workspace *workspace, int exponent)
{
    queue *q = workspace->group.q[0];
    const mat values = workspace->trees[0].merge.values.shape;
    if (workspace->choice.with_vectors)
        merge_levels(workspace->group, workspace->trees);
    else
        dev_find_values(q, workspace->values.type, workspace->trees[0].merge);
    const int beyond_range =
        abs(exponent) > 2 * (DBL_MAX_EXP - 1) ? exponent / 2 : 0; /* only in a generalized problem */
    scale_by_power(q, FULL, beyond_range, values);
    scale_by_power(q, FULL, exponent - beyond_range, values);
    dev_convert(q, FULL, transposed(values), (mat){0}, workspace->values);
    eigenpairs found = {workspace->values, choose(q, workspace)};
    for (int d = 0; d < workspace->group.count && workspace->choice.with_vectors; d++) {
        const span own = group_slice(workspace->group, d, found.chosen);
        found.vectors.on[d] = cols_of(workspace->vectors.on[d], span_less(own, own.lo));
        finish_vectors(workspace->group.q[d], &workspace->trees[d], RIGHT, own.lo, found.vectors.on[d]);
    }
    return found;
}
