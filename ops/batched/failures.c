#include "ops/batched/failure_steps.h"
#include "ops/batched/operands.h"
#include "ops/ops.h"

void host_restate_failures(const restate_failures_args *p)
{
    for (dim member = 0; member < p->A.count; member++)
        restate_failure(p, member);
}

void dev_restate_failures(queue *q, failure_convention convention, batch A, mat info)
{
    const restate_failures_args args = {convention, A, type_size(A.shape.type), info.data};
    queue_submit(q, TASK(restate_failures, args, 0, writes_all(A), writes(FULL, info)));
}
