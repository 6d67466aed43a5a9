#include "src/arrays/staging.h"

#include "src/common/tuning.h"
#include "src/layout/transfer.h"
#include "src/solvers/placement.h"

queue *array_queue(scope *s, batch A, bool is_small)
{
    s->placement.is_out_of_place = true;
    return A.shape.device == HOST ? main_queue(s, A.shape, is_small || s->placement.route != IN_ONE_PIECE) : &s->caller;
}

dim equivalent_order(batch A)
{
    const double m = (double)A.shape.m, n = (double)A.shape.n;
    return (dim)cbrt((double)A.count * m * n * fmin(m, n));
}

queue *spectral_queue(scope *s, batch A) { return array_queue(s, A, eigenproblem_stays_on_host(equivalent_order(A))); }

static batch gapless_alloc(queue *q, dim m, dim n, mat_type type, dim count)
{
    const mat all = scope_alloc(q->scope, q->device, m * n * count, 1, type);
    return (batch){mat_view(all.data, m, n, dim_max(m, 1), type, q->device), count, m * n};
}

/* Padding aligns the columns of a large matrix, but would multiply the size of small ones. */
batch members_alloc(queue *q, dim m, dim n, mat_type type, dim count)
{
    return (count == 1 ? batch_alloc : gapless_alloc)(q, m, n, type, count);
}

mat all_columns(batch workspace)
{
    workspace.shape.n *= workspace.count;
    return workspace.shape;
}

/* Workspace with exactly the layout of one of the caller's batches. */
static batch device_copy_for(queue *q, batch A)
{
    const mat storage = stored(A.shape);
    return batch_flipped_like(gapless_alloc(q, storage.m, storage.n, storage.type, A.count), A.shape);
}

/* A batch with no gaps as one matrix, whose columns are long enough to be copied at full speed. */
static mat as_transferred(batch A)
{
    const mat X = stored(A.shape);
    return A.count == 1 ? X : mat_view(X.data, A.stride, A.count, A.stride, X.type, X.device);
}

batch staged_members(queue *q, batch A)
{
    if (A.shape.device == q->device || is_empty_batch(A))
        return A;
    const batch copy = device_copy_for(q, A);
    transfer(q, FULL, as_transferred(A), as_transferred(copy));
    return copy;
}

batch output_storage(queue *q, batch output)
{
    const mat X = output.shape;
    const bool will_do = X.device == q->device && !X.transposed && !X.conjugated;
    return will_do ? output : members_alloc(q, X.m, X.n, X.type, output.count);
}

/* Within one device. The operation on single matrices transposes in tiles, which is faster for a large one. */
static void assign_members(queue *q, mat_part part, batch from, batch to)
{
    if (!scope_ok(q->scope) || is_empty_batch(to) || from.shape.data == to.shape.data)
        return;
    from = batch_at(from, span_of(0, to.shape.m), span_of(0, to.shape.n));
    if (to.count == 1)
        dev_assign(q, part, member_of(from, 0), member_of(to, 0));
    else
        dev_batch_assign(q, part_flipped_like(part, to.shape), batch_flipped_like(from, to.shape), batch_stored(to));
}

void load_members(queue *q, mat_part part, batch from, batch to)
{
    assign_members(q, part, staged_members(q, from), to);
}

batch working_members(queue *q, mat_part part, batch A)
{
    const batch copy = members_alloc(q, A.shape.m, A.shape.n, A.shape.type, A.count);
    load_members(q, part, A, copy);
    return copy;
}

void deliver_members(queue *q, mat_part part, batch result, batch output)
{
    if (is_empty_batch(output))
        return;
    const batch to = output.shape.device == q->device ? output : device_copy_for(q, output);
    if (part != FULL)
        dev_batch_fill(q, 0, 0, batch_stored(to));
    assign_members(q, part, result, to);
    if (output.shape.device != q->device)
        transfer(q, FULL, as_transferred(to), as_transferred(output));
}
