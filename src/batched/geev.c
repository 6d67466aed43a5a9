/* Batched nonsymmetric eigenproblems: a thread block for each member, or the single solver in a loop. */
#include "src/batched/geev.h"

#include "core/element.h"
#include "src/common/scaling.h"
#include "src/common/tuning.h"
#include "src/nonsymmetric/nonsymmetric.h"

/* To the member with that number, from the device. An empty result was not found. */
static void deliver(queue *q, mat result, batch all, dim number)
{
    if (is_empty_batch(all))
        return;
    const batch to = some_members(all, span_of(number, number + 1));
    if (is_empty(result))
        dev_batch_fill(q, make_scalar(NAN, NAN), make_scalar(NAN, NAN), to);
    else
        dev_batch_assign(q, FULL, batch_of_one(result), to);
}

static void solve_member(queue *q, const geev_batch *p, dim number)
{
    scope *s = q->scope;
    const dim n = p->A.shape.n;
    const mat A = scope_alloc(s, q->device, n, n, p->A.shape.type);
    const mat values = scope_alloc(s, q->device, n, is_complex(A.type) ? 1 : 2, A.type);
    const bool wanted[2] = {[LEFT] = !is_empty_batch(p->vectors[LEFT]), [RIGHT] = !is_empty_batch(p->vectors[RIGHT])};
    const span own = {number, number + 1};
    dev_batch_assign(q, FULL, some_members(p->A, own), batch_of_one(A));
    const bool is_finite = isfinite(largest_in(q, norms_alloc(q, n), FULL, A));
    const eigensystem found = is_finite ? geev(q, A, wanted) : (eigensystem){.info = MAGMA_ERR_NAN};
    if (!scope_ok(s))
        return;

    scope_commit(s);
    if (is_finite)
        dev_copy(q, found.values, values);
    for (dim i = 0; i < 2; i++) {
        deliver(q, is_finite && i < values.n ? cols_of(values, span_of(i, i + 1)) : (mat){0}, p->values[i], number);
        deliver(q, found.vectors[i], p->vectors[i], number);
    }
    const pivot info = (pivot)found.info;
    dev_copy(q, mat_view(&info, 1, 1, 1, TYPE_PIVOT, HOST), rows_of(p->info, own));
    queue_sync(q);
}

static void solve_one_by_one(queue *q, const geev_batch *p)
{
    scope *s = q->scope;
    for (dim i = 0; i < p->A.count && scope_may_wait(s) && scope_ok(s); i++) {
        const workspace_mark mark = scope_mark(s);
        solve_member(q, p, i);
        scope_release(s, mark);
    }
}

void geev_batched(queue *q, const geev_batch *problems)
{
    const batch A = problems->A;
    if (is_empty_batch(A))
        dev_clear(q, problems->info);
    else if (solves_geev_jointly(q, A.shape.type, A.shape.n, A.count))
        dev_batch_geev(q, geev_workspace_bytes(), problems);
    else
        solve_one_by_one(q, problems);
}
