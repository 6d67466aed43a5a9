#include "interfaces/scalapack/library/root.h"

#include "control/binding.h"
#include "control/devices.h"
#include "interfaces/call/arguments.h"
#include "interfaces/scalapack/library/grid.h"
#include "interfaces/scalapack/library/whole.h"
#include "src/common/tuning.h"

#include <fenv.h>

static _Thread_local struct {
    const grid_job *job;
    fenv_t environment; /* the program's, whose traps and flags our exceptions must not reach */
    bool is_open;
    call c;
    queue *copies;
    void *pinned; /* the tiles' buffers, or NULL */
    mat operands[GRID_OPERANDS];
    grid_answer answer;
} root;

static refusal refusal_after(int error)
{
    if (error == 0)
        return ACCEPTED;
    return is_lack_of_memory(error) ? NO_MEMORY : error == MAGMA_ERR_NAN ? SPECIAL_INPUT : HAS_FAILED;
}

/* An eigenproblem's vectors take the place of its matrix. */
static void allocate_operands(scope *s, int device, const grid_job *job)
{
    for (int i = 0; i < GRID_OPERANDS; i++) {
        const distributed X = job->operands[i];
        if (job->operation == GRID_EIGEN && i == OPERAND_C)
            root.operands[i] = top_left(stored(root.operands[OPERAND_A]), X.m, X.n);
        else
            root.operands[i] = scope_alloc_like(s, device, X.m, X.n, X.local);
    }
}

/* Only an eigenproblem's vectors are shared among the grid's devices. */
static int devices_to_use(const grid_job *job, int available)
{
    if (job->operation != GRID_EIGEN || job->C.n == 0)
        return 1;
    const dim asked = setting(SETTING_NUM_GPUS);
    return (int)dim_min(available, asked ? asked : dim_max(job->A.n / active_profile()->gathered_rows_per_device, 1));
}

/* Returns the size of a tile. Pinning takes time for each page, so small matrices get small tiles, and the smallest
 * none that are pinned. It lasts for one call, since MPI or CUDA may end at any time after that. */
static int pin_tiles(const scope *s, char *buffers)
{
    enum { FEWEST_TILES = 8 };
    const dim direct = active_profile()->transfer.direct_bytes;
    dim bytes = 1;
    for (const mat *X = root.operands; X < root.operands + GRID_OPERANDS; X++)
        bytes = dim_max(bytes, X->m * X->n * type_size(X->type));
    const dim most = dim_min(transfer_buffer_bytes(), LARGEST_TILE_BYTES);
    const dim tile_bytes = dim_min(round_up(ceil_div(bytes, FEWEST_TILES), direct), most);
    root.pinned = scope_ok(s) && bytes > direct ? pin_memory(buffers, 2 * tile_bytes) : NULL;
    return (int)tile_bytes;
}

static refusal open_call(const grid_job *job, grid_place place, char *buffers, int *tile_bytes)
{
    feholdexcept(&root.environment);
    root.is_open = starts_for(job) && active_backend()->has_devices;
    if (!root.is_open)
        return NO_GPU;

    root.job = job;
    scope *s = &root.c.scope;
    call_open(&root.c, (origin){job->routine}, job->type, "m n");
    require_size(&root.c, 1, job->A.m);
    require_size(&root.c, 2, columns_of(job));
    s->placement.has_other_library = s->placement.is_out_of_place = s->placement.hands_on_nan = true;
    int device = 0, devices = 1;
    scope_keep(s, devices_for_grid(place.index, place.count, &device, &devices));
    s->placement.devices = devices_to_use(job, devices);
    root.copies = scope_queue(s, device, TRANSFER);
    allocate_operands(s, device, job);
    *tile_bytes = pin_tiles(s, buffers);
    root.answer = (grid_answer){refusal_after(s->error)};
    return root.answer.refusal;
}

static mat whole_at(tile t) { return at(stored(root.operands[t.operand]), t.rows, t.cols); }

static void upload(tile t) { dev_copy(root.copies, t.buffer, whole_at(t)); }

/* ScaLAPACK's iterations need not end on a NaN, so an eigenproblem or an SVD with one fails here. */
static grid_answer solve(void *vector)
{
    scope *s = &root.c.scope;
    scope_wait(s);
    if (scope_ok(s))
        root.answer = solve_whole(s, root.job, root.operands, vector);
    scope_wait(s);
    if (s->error == MAGMA_ERR_NAN && root.job->operation >= GRID_EIGEN) {
        notice("%s: a matrix has a NaN or an infinity", root.job->routine);
        root.answer = (grid_answer){.info = MAGMA_ERR_NAN};
    } else if (!scope_ok(s)) {
        root.answer = (grid_answer){refusal_after(s->error)};
    }
    s->placement.is_out_of_place = false;
    return root.answer;
}

static void download(tile t)
{
    scope_commit(&root.c.scope);
    dev_copy(root.copies, whole_at(t), t.buffer);
}

static void wait_for_copies(void) { queue_sync(root.copies); }

static int close_call(refusal refused)
{
    dim result = 0;
    if (root.is_open) {
        root.c.scope.placement.path = refused ? "fallback" : "gather";
        root.c.handed_on_because = refused ? reason_for(refused) : NULL;
        result = call_close(&root.c, root.answer.info);
        unpin_memory(root.pinned);
    }
    fesetenv(&root.environment);
    return (int)dim_min(result, 0);
}

const root_functions *gabbro_grid_root(void)
{
    static const root_functions functions = {open_call, upload, solve, download, wait_for_copies, close_call};
    return &functions;
}
