// A thread owns a member, and has work only if that has failed.
#include "magmablas/batched/members.cuh"

extern "C" {
#include "ops/batched/failure_steps.h"
}

status cuda_restate_failures(stream *on, const restate_failures_args *given)
{
    const auto p = *given;
    return for_each_index(on, p.A.count, 1, [=] __device__(dim member, dim) { restate_failure(&p, member); });
}
