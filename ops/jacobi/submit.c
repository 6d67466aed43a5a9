#include "ops/jacobi/args.h"

#include "control/devices.h"
#include "control/profile.h"
#include "ops/batched/operands.h"
#include "ops/ops.h"

/* The kernels need a copy of each member that is being worked on, unless it fits in shared memory. */
static mat allocate_workspace(queue *q, const batch_gesvj_args *p)
{
    const mat A = p->A.shape;
    if (!active_backend()->runs_kernels)
        return scope_alloc(q->scope, q->device, A.m + A.n + REFERENCE_HEADER_ROWS, A.n,
                           is_complex(A.type) ? TYPE_Z : TYPE_D);
    device_info card;
    const bool is_known = active_backend()->describe(q->device, &card).code == 0;
    const dim each = member_bytes(p);
    if (is_known && JACOBI_VOTE_BYTES + each <= (dim)card.shared_per_block_optin)
        return (mat){0};
    const dim at_once = dim_min(dim_min(p->A.count, is_known ? card.multiprocessors : 1),
                                dim_max(active_profile()->batch.workspace_bytes / each, 1));
    return scope_alloc(q->scope, q->device, JACOBI_SIGNAL_BYTES + at_once * each, 1, TYPE_BYTE);
}

/* A sweep rotates n^2 / 2 pairs, and about eight sweeps are usual. */
static double usual_flops(const batch_gesvj_args *p)
{
    const double m = (double)p->A.shape.m, n = (double)p->A.shape.n;
    return flops_of(p->A, 8 * n * (6 + (is_empty_batch(p->V) ? 0 : 3 * n / m)));
}

void dev_batch_gesvj(queue *q, dim most_sweeps, batch A, batch values, batch U, batch V, mat info)
{
    assert(most_sweeps > 0);
    if (is_empty_batch(A)) {
        dev_clear(q, info);
        return;
    }
    if (A.shape.m < A.shape.n) { /* A^H = V diag(values) U^H */
        dev_batch_gesvj(q, most_sweeps, batch_adjoint(A), values, V, U, info);
        return;
    }
    batch_gesvj_args args = {A, values, U, V, info.data, (int)dim_min(most_sweeps, INT32_MAX)};
    enum { ONE_WARP = 32 };
    const profile *tuned = active_profile();
    args.spare_threads = A.count <= tuned->batch.few_jacobi_members ? (int)tuned->batch.jacobi_threads : ONE_WARP;
    args.workspace = allocate_workspace(q, &args);
    if (!scope_ok(q->scope))
        return;
    if (!is_empty(args.workspace) && active_backend()->runs_kernels)
        dev_clear(q, top_left(args.workspace, JACOBI_SIGNAL_BYTES, 1));
    /* No other task uses the workspace, so it is not listed. */
    queue_submit(q, TASK(batch_gesvj, args, usual_flops(&args), reads_all(A), writes_all(values), writes_all(U),
                         writes_all(V), writes(FULL, info)));
}
