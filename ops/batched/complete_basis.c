#include "core/element.h"
#include "ops/batched/complete_basis_args.h"
#include "ops/batched/operands.h"
#include "ops/ops.h"

#include <math.h>

static dim shortest_row(mat Q)
{
    double squares[LARGEST_COMPLETED_ORDER] = {0};
    FOR_EACH_ELEMENT (i, j, FULL, Q)
        squares[i] += pow(cabs(mat_get(Q, i, j)), 2);
    dim shortest = 0;
    for (dim i = 1; i < Q.m; i++)
        shortest = squares[i] < squares[shortest] ? i : shortest;
    return shortest;
}

/* x -= Q Q^H x */
static void project_out(mat Q, scalar *x)
{
    scalar overlaps[LARGEST_COMPLETED_ORDER] = {0};
    FOR_EACH_ELEMENT (i, j, FULL, Q)
        overlaps[j] += conj(mat_get(Q, i, j)) * x[i];
    FOR_EACH_ELEMENT (i, j, FULL, Q)
        x[i] -= mat_get(Q, i, j) * overlaps[j];
}

static void add_column(mat Q, dim k)
{
    const mat known = cols_of(Q, span_of(0, k));
    scalar x[LARGEST_COMPLETED_ORDER] = {0};
    x[shortest_row(known)] = 1;
    project_out(known, x);
    project_out(known, x);
    double length = 0;
    for (dim i = 0; i < Q.m; i++)
        length = hypot(length, cabs(x[i]));
    for (dim i = 0; i < Q.m; i++)
        mat_set(Q, i, k, x[i] / length);
}

void host_batch_complete_basis(const batch_complete_basis_args *p)
{
    for (dim member = 0; member < p->Q.count; member++)
        for (dim k = p->given; k < p->Q.shape.n; k++)
            add_column(member_of(p->Q, member), k);
}

void dev_batch_complete_basis(queue *q, dim given, batch Q)
{
    if (is_empty_batch(Q) || given >= Q.shape.n)
        return;
    assert(Q.shape.n <= Q.shape.m && Q.shape.m <= LARGEST_COMPLETED_ORDER && !Q.shape.conjugated);
    const batch_complete_basis_args args = {given, Q};
    queue_submit(q, TASK(batch_complete_basis, args, 0, writes_all(Q)));
}
