/* A call from the ScaLAPACK layer for the distributed loops: how each rank's part reaches its device and comes back.
 * The caller's memory is written only once all have succeeded, so until then they can still leave it to ScaLAPACK. */
#include "interfaces/scalapack/library/grid.h"

#include "control/binding.h"
#include "control/devices.h"
#include "control/startup.h"
#include "interfaces/call/arguments.h"
#include "src/common/tuning.h"
#include "src/grid/drivers.h"
#include "src/grid/strips.h"
#include "src/layout/transfer.h"

#include <fenv.h>
#include <stdatomic.h>

bool starts_for(const grid_job *job)
{
    static atomic_flag said = ATOMIC_FLAG_INIT;
    const status start = runtime_start();
    if (start.code && !atomic_flag_test_and_set(&said))
        notice("%s: ScaLAPACK answers, as it will other calls without this line: %s", job->routine, start.cause);
    return start.code == 0;
}

static refusal vote(const grid_job *job)
{
    if (!starts_for(job) || stays_on_host(order_of(job)))
        return agreed_refusal(job, NO_GPU, 0);
    return agreed_refusal(job, ACCEPTED, block_size(NB_GRID, order_of(job)) + chunk_bytes()); /* the messages' sizes */
}

/* A triangle has square blocks, and starts with a whole one. */
static void transfer_distributed(queue *q, mat_part part, distributed from, distributed to)
{
    if (part == FULL || to.rows.indices.layout.count * to.cols.indices.layout.count == 1) {
        transfer(q, part, from.local, to.local);
        return;
    }
    for (span k = block_from(to.cols, 0, to.n); span_len(k) > 0; k = block_from(to.cols, k.hi, to.n)) {
        const span rows = {k.lo, to.m};
        transfer(q, owns(to.rows, k.lo) ? LOWER : FULL, local_at(from, rows, k), local_at(to, rows, k));
    }
}

/* All that is not A starts as zeros, since the drivers pass over it. */
static distributed zeroed_like(queue *q, distributed A, bool has_spare_rows)
{
    const dim spare = has_spare_rows ? widest_strip(A.rows, A.m) : 0;
    const mat padded = scope_alloc_like(q->scope, q->device, A.local.m + spare, A.local.n, A.local);
    dev_fill(q, FULL, 0, 0, padded);
    A.local = top_left(padded, A.local.m, A.local.n);
    return A;
}

static distributed uploaded(queue *q, mat_part part, distributed A, bool has_spare_rows)
{
    const distributed local = zeroed_like(q, A, has_spare_rows);
    transfer_distributed(q, part, A, local);
    return local;
}

/* Whether all ranks may write their results. */
static bool commit_together(const grid *g, queue *q)
{
    reserve_transfers(q->scope);
    scope_wait(q->scope);
    agree(g, q->scope, 0);
    if (scope_ok(q->scope))
        scope_commit(q->scope);
    return scope_ok(q->scope);
}

static dim run_cholesky(queue *q, const grid_job *job)
{
    const distributed A = uploaded(q, LOWER, job->A, false), B = uploaded(q, FULL, job->B, false);
    const dim info = potrf_on_grid(&job->g, q, A);
    if (info == 0 && B.n > 0)
        potrs_on_grid(&job->g, q, A, B);
    if (commit_together(&job->g, q)) {
        transfer_distributed(q, LOWER, A, job->A);
        transfer_distributed(q, FULL, B, job->B);
    }
    return info;
}

static dim run_lu(queue *q, const grid_job *job)
{
    const distributed A = uploaded(q, FULL, job->A, true), B = uploaded(q, FULL, job->B, job->B.n > 0);
    const mat pivots = scope_alloc(q->scope, HOST, order_of(job), 1, TYPE_PIVOT);
    const dim info = getrf_on_grid(&job->g, q, A, pivots);
    if (info == 0 && B.n > 0)
        getrs_on_grid(&job->g, q, A, pivots, B);
    if (commit_together(&job->g, q)) {
        transfer_distributed(q, FULL, A, job->A);
        transfer_distributed(q, FULL, B, job->B);
        for (dim i = 0; i < local_length(A.rows, pivots.m); i++)
            ((int *)job->vector)[i] =
                (int)(((pivot *)pivots.data)[row_in_whole(A.rows.indices, i)] - 1 + job->first_pivot);
    }
    return info;
}

static dim run_qr(queue *q, const grid_job *job)
{
    const distributed A = uploaded(q, FULL, job->A, false);
    const mat given = mat_view(job->vector, 1, local_length(A.cols, order_of(job)), 1, A.local.type, HOST);
    const mat tau = scope_alloc(q->scope, q->device, 1, order_of(job), given.type);
    const mat own = scope_alloc(q->scope, q->device, 1, given.n, given.type);
    geqrf_on_grid(&job->g, q, A, tau);
    dev_pack_rows(q, FULL, A.cols.indices, transposed(tau), transposed(own));
    if (commit_together(&job->g, q)) {
        transfer_distributed(q, FULL, A, job->A);
        transfer(q, FULL, own, given);
    }
    return 0;
}

static dim run_product(queue *q, const grid_job *job)
{
    const distributed A = uploaded(q, FULL, job->A, false), B = uploaded(q, FULL, job->B, false);
    const distributed C = zeroed_like(q, job->C, false);
    gemm_on_grid(&job->g, q, job->alpha, A, B, C);
    if (commit_together(&job->g, q))
        transfer_adding(q, C.local, job->beta, job->C.local);
    return 0;
}

static void *pin_shared(const queue *q, const shared_buffers *shared)
{
    return shared && scope_ok(q->scope) ? pin_memory(shared->memory, 2 * chunk_bytes()) : NULL;
}

static dim run_operation(queue *q, const grid_job *job)
{
    static dim (*const operations[])(queue *, const grid_job *) = {run_cholesky, run_lu, run_qr, run_product};
    void *down = pin_shared(q, job->g.shared[DOWN]), *across = pin_shared(q, job->g.shared[ACROSS]);
    const dim info = operations[job->operation](q, job);
    scope_wait(q->scope);
    unpin_memory(down);
    unpin_memory(across);
    return info;
}

/* Returns the info or the error, which is the same on every rank. */
static dim run(const grid_job *job)
{
    call c;
    call_open(&c, (origin){job->routine}, job->A.local.type, "m n");
    require_size(&c, 1, job->A.m);
    require_size(&c, 2, columns_of(job));
    c.scope.stage = MAY_FALL_BACK;
    int device = 0;
    if (call_ok(&c))
        scope_keep(&c.scope, device_for_rank(&device));
    agree(&job->g, &c.scope, 0);

    const dim info = call_ok(&c) ? run_operation(scope_queue(&c.scope, device, LOW_PRIORITY), job) : 0;
    c.scope.placement.path = scope_falls_back(&c.scope) ? "fallback" : "device";
    c.handed_on_because = scope_falls_back(&c.scope) ? reason_for(NO_MEMORY) : NULL;
    const dim own = call_close(&c, info), result = agreed_result(&job->g, own);
    if (result < 0 && result != own)
        report((origin){job->routine}, failure_elsewhere((int)result));
    return result;
}

static refusal take(const grid_job *job, int *info)
{
    const refusal refused = vote(job);
    if (refused)
        return refused;
    const dim result = run(job);
    if (result == MAGMA_ERR_DEVICE_ALLOC)
        return NO_MEMORY;
    *info = (int)result;
    return ACCEPTED;
}

/* Our floating-point exceptions must not reach the program's traps and flags. */
refusal gabbro_run_on_grid(const grid_job *job, int *info)
{
    fenv_t environment;
    feholdexcept(&environment);
    const refusal refused = take(job, info);
    fesetenv(&environment);
    return refused;
}
