/* The task of ops/eigen/sweeps.h. */
#include "control/devices.h"
#include "control/profile.h"
#include "ops/batched/operands.h"
#include "ops/eigen/eigen.h"
#include "ops/eigen/sweeps.h"
#include "ops/eigen/sweeps_args.h"
#include "ops/ops.h"

bool applies_sweeps(const queue *q, mat_type type)
{
    return runs_kernel_for(q->stream, 900, SWEEPS_SHARED_BYTES) &&
           (!is_single(type) || active_profile()->widens_chase_vectors);
}

mat sweeps_alloc(queue *q, dim n, mat_type type, mat spare)
{
    const dim b = chase_width(type), longest_group = ceil_div(n, b) * packed_step_bytes(b, type) + counter_bytes(1, n);
    const dim spare_bytes = spare.ld * spare.n * type_size(spare.type);
    return spare_bytes >= longest_group ? bytes_at(spare.data, spare_bytes, q->device)
                                        : scope_alloc(q->scope, q->device, longest_group, 1, TYPE_BYTE);
}

void dev_apply_sweeps(queue *q, mat reflectors, mat workspace, mat E)
{
    assert(E.m == reflectors.n && E.n <= E.m && !E.transposed && has_aligned_columns(E));
    const sweeps_args args = {reflectors, workspace, E};
    const double flops = (is_complex(E.type) ? 8.0 : 2.0) * (double)E.m * (double)E.m * (double)E.n;
    queue_submit(q, TASK(apply_sweeps, args, flops, reads(STRICTLY_UPPER, reflectors), writes(FULL, workspace),
                         writes(FULL, E)));
}
