/* Reduction of a Hermitian matrix to band form, the first stage of two, as in LAPACK's hetrd_he2hb. Unlike there, the
 * update of the trailing matrix is deferred over a block of panels: the true matrix is A - Y Z^H - Z Y^H, and each
 * panel adds its columns to Y and Z. One her2k ends the block. On a single device that runs beside the first panel of
 * the next block, as a look-ahead.
 *
 * Products with A are gemm instead of hemm, so the lower triangle is mirrored into the upper one for each block. If the
 * upper one must be kept, only the two diagonal blocks that meet at `split` are mirrored. Their upper triangles are
 * saved first, in a quarter of the memory of A. */
#include "src/eigen/band.h"

#include "ops/batched/batched.h"
#include "src/common/tuning.h"

static bool is_distributed(const band_workspace *workspace) { return workspace->distributed.group.count > 1; }

static span block_from(const band_workspace *workspace, dim lo, dim n)
{
    const dim nb = is_distributed(workspace) ? workspace->distributed.A.layout.nb : band_block(workspace->b, n - lo);
    return span_block(lo, nb, workspace->panel_columns);
}

band_workspace band_alloc(device_group group, dim n, dim b, bool with_vectors, bool keeps_upper, mat_type type)
{
    queue *q = group.q[0];
    scope *s = q->scope;
    const dim one_stage = b == 1 ? one_stage_columns(q, type, n) : 0;
    band_workspace workspace = {b, dim_max(n - dim_max(b, one_stage), 0),
                                .one_stage = one_stage_alloc(q, one_stage, type),
                                .diagonals = batch_alloc(q, one_stage, 2, TYPE_D, 1)};
    if (workspace.panel_columns == 0)
        return workspace;
    const dim nb = round_up(dim_min(block_size(NB_BAND, n), workspace.panel_columns), b);
    workspace.panels = group.count > 1 ? q : scope_queue(s, q->device, HIGH_PRIORITY);
    workspace.split = keeps_upper ? round_up(ceil_div(n, 2), b) : 0;
    workspace.backup = scope_alloc(s, q->device, workspace.split, workspace.split, type);
    workspace.Y = per_device_alloc(group, n, nb, (mat){.type = type});
    workspace.Z = per_device_alloc(group, n, nb, (mat){.type = type});
    workspace.W = per_device_alloc(group, n, b, (mat){.type = type});
    if (group.count > 1)
        workspace.distributed = distributed_band_alloc(group, n, nb, b, type);
    workspace.T = scope_alloc(s, q->device, b, b, type);
    workspace.overlaps = scope_alloc(s, q->device, nb, b, type);
    workspace.qr = qr_workspace_alloc(q, panels_on_device(q) ? NATIVE_WITH_NO_WAIT : HYBRID, noise_for(with_vectors),
                                      n - b, b, type);
    choose_panel_method(with_vectors, &workspace.qr);
    return workspace;
}

typedef struct {
    span first, second;
} two_spans;

static two_spans split_from(const band_workspace *workspace, dim lo, dim n)
{
    const dim split = dim_min(dim_max(workspace->split, lo), n);
    return (two_spans){{lo, split}, {split, n}};
}

typedef enum { SAVE, RESTORE } backup_step;

static void back_up(queue *q, const band_workspace *workspace, backup_step step, mat A)
{
    const two_spans h = split_from(workspace, 0, A.n);
    const mat blocks[] = {at(A, h.first, h.first), at(A, h.second, h.second)};
    for (int i = 0; i < 2 && workspace->split > 0; i++) {
        const mat copy = top_left(i == 0 ? workspace->backup : transposed(workspace->backup), blocks[i].n, blocks[i].n);
        dev_assign(q, STRICTLY_UPPER, step == SAVE ? blocks[i] : copy, step == SAVE ? copy : blocks[i]);
    }
}

static void mirror(queue *q, two_spans h, mat A)
{
    dev_reflect(q, HERMITIAN, STRICTLY_UPPER, at(A, h.first, h.first));
    dev_reflect(q, HERMITIAN, STRICTLY_UPPER, at(A, h.second, h.second));
}

/* X = A W + beta X, with the inner sums in short runs if that is asked for. */
static void multiply(queue *q, bool in_runs, mat A, mat W, scalar beta, mat X)
{
    const dim run = in_runs ? 128 : A.n;
    span k = {0, 0};
    do {
        k = span_block(k.hi, run, A.n);
        dev_unitary_gemm(q, 1, cols_of(A, k), rows_of(W, k), k.lo == 0 ? beta : 1, X);
    } while (k.hi < A.n);
}

/* X = A W for the Hermitian part of A in the rows and columns h, whose two diagonal blocks are mirrored. */
static void multiply_mirrored(queue *q, bool in_runs, two_spans h, mat A, mat W, mat X)
{
    const mat corner = at(A, h.second, h.first);
    multiply(q, in_runs, at(A, h.first, h.first), rows_of(W, h.first), 0, rows_of(X, h.first));
    multiply(q, in_runs, adjoint(corner), rows_of(W, h.second), 1, rows_of(X, h.first));
    multiply(q, in_runs, at(A, h.second, h.second), rows_of(W, h.second), 0, rows_of(X, h.second));
    multiply(q, in_runs, corner, rows_of(W, h.first), 1, rows_of(X, h.second));
}

/* X += alpha Y (Z^H W) */
static void add_through(queue *q, const band_workspace *workspace, scalar alpha, mat Y, mat Z, mat W, mat X)
{
    const mat overlaps = top_left(workspace->overlaps, Z.n, W.n);
    dev_gemm(q, 1, adjoint(Z), W, 0, overlaps);
    dev_gemm(q, alpha, Y, overlaps, 1, X);
}

/* Brings the b columns from j on up to date with the columns `done` of Y and Z, and factors them below the band. The
 * reflectors go to the first columns of V. */
static reflector factor_panel(queue *q, const band_workspace *workspace, dim j, span done, mat A, mat tau, mat V)
{
    const span k = {j, j + workspace->b}, rows = {j, A.n}, below = {k.hi, A.n};
    const span factored = span_block(j, span_len(below), k.hi), used = {0, span_len(factored)}; /* it may be wide */
    /* A(:, k) -= Y Z(k, :)^H + Z Y(k, :)^H */
    dev_gemm(q, -1, at(workspace->Y.on[0], rows, done), adjoint(at(workspace->Z.on[0], k, done)), 1, at(A, rows, k));
    dev_gemm(q, -1, at(workspace->Z.on[0], rows, done), adjoint(at(workspace->Y.on[0], k, done)), 1, at(A, rows, k));

    /* A(below, k) = (I - V T V^H) R */
    const reflector H = {at(V, below, used), at(workspace->T, used, used)};
    factor_qr_panel(q, &workspace->qr, j, true, at(A, below, factored), cols_of(tau, factored), H);
    reflector_apply(q, reflector_adjoint(H), workspace->qr.apply, at(A, below, span_of(factored.hi, k.hi)));
    return H;
}

/* Adds a panel's V to Y and its X to Z, after the columns `done`, and returns all that are then in use. For
 * Q = I - W V^H, Q^H A Q = A - V X^H - X V^H, where X = A W - V (W^H A W) / 2. */
static span defer_panel(queue *q, const band_workspace *workspace, span done, reflector H, mat A)
{
    const span below = {A.n - H.V.m, A.n}, own = {done.hi, done.hi + H.V.n}, used = {0, H.V.n};
    const mat Y = at(workspace->Y.on[0], below, done), Z = at(workspace->Z.on[0], below, done);
    const mat V = at(workspace->Y.on[0], below, own), X = at(workspace->Z.on[0], below, own);
    const mat W = at(workspace->W.on[0], below, used);
    if (V.data != H.V.data)
        dev_assign(q, FULL, H.V, V);
    dev_gemm(q, 1, V, H.T, 0, W); /* W = V T */
    const mat all_of_X = cols_of(workspace->Z.on[0], own);
    if (is_distributed(workspace)) /* X = A W */
        distributed_band_multiply(&workspace->distributed, workspace->in_runs, below.lo,
                                  per_device_at(workspace->distributed.group, workspace->W, span_of(0, A.n), used),
                                  all_of_X);
    else
        multiply_mirrored(q, workspace->in_runs, split_from(workspace, below.lo, A.n), A,
                          cols_of(workspace->W.on[0], used), all_of_X);
    add_through(q, workspace, -1, Y, Z, W, X);   /* X -= Y Z^H W */
    add_through(q, workspace, -1, Z, Y, W, X);   /* X -= Z Y^H W */
    add_through(q, workspace, -0.5, V, W, X, X); /* X -= V W^H X / 2 */
    return span_of(0, own.hi);
}

/* A(first:, first:) -= Y Z^H + Z Y^H */
static void update_trailing(queue *q, const band_workspace *workspace, span used, dim first, mat A)
{
    const device_group group = workspace->distributed.group;
    const span all = {0, A.n}, trailing = {first, A.n};
    if (is_distributed(workspace))
        distributed_band_update(&workspace->distributed, first, per_device_at(group, workspace->Y, all, used),
                                per_device_at(group, workspace->Z, all, used));
    else
        dev_unitary_her2k(q, at(workspace->Y.on[0], trailing, used), at(workspace->Z.on[0], trailing, used),
                          at(A, trailing, trailing));
}

/* These two apply the block before, which has the columns `done` of Y and Z, and factor the first panel of a block. */
static reflector start_block(queue *q, const band_workspace *workspace, span block, span done, mat A, mat tau)
{
    const dim next = block.lo + workspace->b;
    queue_after(q, workspace->panels);
    update_trailing(q, workspace, done, next, A);
    mirror(q, split_from(workspace, next, A.n), A);
    const reflector H = factor_panel(workspace->panels, workspace, block.lo, done, A, tau, workspace->W.on[0]);
    queue_after(workspace->panels, q);
    return H;
}

static reflector start_distributed_block(queue *q, const band_workspace *workspace, span block, span done, mat A,
                                         mat tau)
{
    const distributed_band *distributed = &workspace->distributed;
    if (block.lo == 0) {
        mirror(q, split_from(workspace, 0, A.n), A);
        distribute(distributed->group, FULL, A, &distributed->A);
    } else {
        update_trailing(q, workspace, done, block.lo, A);
        distributed_band_fetch(distributed, span_block(block.lo, distributed->A.layout.nb, A.n), A);
    }
    return factor_panel(q, workspace, block.lo, span_of(0, 0), A, tau, workspace->Y.on[0]);
}

static void reduce_in_panels(queue *q, const band_workspace *workspace, mat A, mat tau)
{
    queue *panels = workspace->panels;
    const mat Y = workspace->Y.on[0];
    span done = {0, 0};
    dim j = 0;
    queue_after(panels, q);
    while (j < workspace->panel_columns && scope_ok(q->scope)) {
        const span block = block_from(workspace, j, A.n);
        reflector H =
            (is_distributed(workspace) ? start_distributed_block : start_block)(q, workspace, block, done, A, tau);
        done = defer_panel(panels, workspace, span_of(0, 0), H, A);
        for (j += workspace->b; j < block.hi; j += workspace->b) {
            H = factor_panel(panels, workspace, j, done, A, tau, cols_of(Y, span_of(done.hi, Y.n)));
            done = defer_panel(panels, workspace, done, H, A);
        }
    }
    queue_after(q, panels);
    update_trailing(q, workspace, done, j, A);
    if (is_distributed(workspace))
        distributed_band_fetch(&workspace->distributed, span_of(j, A.n), A);
}

/* Leaves the results in LAPACK's form. */
static void finish_in_one_stage(queue *q, const band_workspace *workspace, mat tau, mat A)
{
    const mat T = transposed(workspace->diagonals.shape);
    reduce_in_one_stage(q, &workspace->one_stage, A, workspace->diagonals);
    dev_assign(q, STRICTLY_LOWER, workspace->one_stage.reduction.X[LEFT].shape, A);
    dev_convert(q, FULL, top_left(T, 1, A.n), (mat){0}, real_parts(diagonal(A)));
    dev_fill(q, FULL, 0, 0, diagonal(rows_of(A, span_of(1, A.n))));
    dev_convert(q, FULL, at(T, span_of(1, 2), span_of(0, A.n - 1)), (mat){0},
                real_parts(diagonal(rows_of(A, span_of(1, A.n)))));
    dev_assign(q, FULL, tau_row(workspace->one_stage.reduction, LEFT, tau.n), tau);
}

void reduce_to_band(queue *q, const band_workspace *workspace, mat A, mat tau)
{
    const dim n = A.n;
    back_up(q, workspace, SAVE, A);
    if (workspace->panel_columns > 0)
        reduce_in_panels(q, workspace, A, tau);
    back_up(q, workspace, RESTORE, A);
    if (workspace->b == 1) {
        const span last = {workspace->panel_columns, n};
        finish_in_one_stage(q, workspace, cols_of(tau, span_of(last.lo, n - 1)), at(A, last, last));
    }
}
