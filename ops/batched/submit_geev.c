#include "ops/batched/geev_args.h"

#include "control/devices.h"
#include "ops/batched/operands.h"
#include "ops/ops.h"

enum { WARP = 32, RESERVED_SHARED_BYTES = 1024 /* by CUDA, for each block */ };

static dim element_bytes(const batch_geev_args *p)
{
    return type_size(is_complex(p->problems.A.shape.type) ? TYPE_Z : TYPE_D);
}

static dim square_bytes(const batch_geev_args *p, dim n) { return geev_leading_dimension(n) * n * element_bytes(p); }

static dim workspace_bytes(const batch_geev_args *p)
{
    const dim n = p->problems.A.shape.n, columns = 2 * n * p->threads * type_size(TYPE_Z);
    return round_up(n * GEEV_ROW_BYTES + (p->with_vectors ? columns + 3 * square_bytes(p, n) : square_bytes(p, n)),
                    128);
}

static dim shared_bytes(const batch_geev_args *p, int matrices)
{
    const dim reflectors = GEEV_WINDOW * (3 * element_bytes(p));
    return reflectors + (matrices ? matrices * square_bytes(p, p->problems.A.shape.n) : square_bytes(p, GEEV_WINDOW));
}

/* A sweep is a chain of dependent steps, so a multiprocessor takes as many members at once as it can get. They divide
 * its threads and its shared memory. Returns whether the least that a block needs then fits. */
static bool divide_multiprocessor(const device_info *card, dim blocks, batch_geev_args *p)
{
    const dim n = p->problems.A.shape.n, warps = GEEV_THREADS_AT_ONCE / WARP / blocks;
    const dim available = dim_min((dim)card->shared_per_multiprocessor / blocks - RESERVED_SHARED_BYTES,
                                  (dim)card->shared_per_block_optin);
    p->threads = (int)dim_min(WARP * dim_min(warps, ceil_div(n, WARP)), GEEV_MOST_THREADS);
    p->matrices_on_chip = p->with_vectors ? 2 : 1;
    while (p->matrices_on_chip > 0 && shared_bytes(p, p->matrices_on_chip) > available)
        p->matrices_on_chip--;
    p->shared_bytes = shared_bytes(p, p->matrices_on_chip);
    return p->shared_bytes <= available;
}

/* Returns the number of blocks, which take the members in turn. */
static dim choose_blocks(const device_info *card, dim most_bytes, batch_geev_args *p)
{
    const dim count = p->problems.A.count, multiprocessors = card->multiprocessors;
    dim each = dim_min(ceil_div(count, multiprocessors), GEEV_THREADS_AT_ONCE / WARP);
    while (!(divide_multiprocessor(card, each, p) && (each - 1) * multiprocessors * workspace_bytes(p) < most_bytes) &&
           each > 1)
        each--;
    const dim most = dim_min(each * multiprocessors, dim_max(most_bytes / workspace_bytes(p), 1));
    return ceil_div(count, ceil_div(count, most));
}

void dev_batch_geev(queue *q, dim most_bytes, const geev_batch *problems)
{
    const batch A = problems->A, *values = problems->values, *vectors = problems->vectors;
    if (!scope_ok(q->scope))
        return;
    device_info card;
    const status described = active_backend()->describe(q->device, &card);
    scope_keep(q->scope, described);
    if (described.code)
        return;
    batch_geev_args args = {*problems, !is_empty_batch(vectors[LEFT]) || !is_empty_batch(vectors[RIGHT])};
    const dim blocks = choose_blocks(&card, most_bytes, &args);
    const workspace_attempt attempt = scope_attempt(q->scope);
    args.workspace = scope_alloc(q->scope, q->device, workspace_bytes(&args), blocks, TYPE_BYTE);
    if (attempt_failed(q->scope, attempt, "fewer-members"))
        args.workspace = scope_alloc(q->scope, q->device, workspace_bytes(&args), ceil_div(blocks, 16), TYPE_BYTE);
    /* A task lists five operands at most. Only the check back end reads the list, and it runs no kernels. */
    queue_submit(q, TASK(batch_geev, args, flops_of(A, (args.with_vectors ? 26 : 10) * (double)A.shape.n), reads_all(A),
                         writes_all(values[0]), writes_all(vectors[LEFT]), writes_all(vectors[RIGHT]),
                         writes(FULL, problems->info)));
}
