/* Reduction to upper band form by alternate QR and LQ panels, which with a band of width 1 is the Golub-Kahan
 * bidiagonalization of LAPACK's gebrd. The update of the trailing matrix is deferred over a block of panels, as in
 * labrd, and one product ends the block. That runs beside the first panel of the next block, as a look-ahead. */
#include "src/svd/band.h"

#include "ops/eigen/grading.h"
#include "ops/panel/two_sided.h"
#include "src/common/scaling.h"
#include "src/common/tuning.h"
#include "src/eigen/band.h"
#include "src/eigen/tridiagonal.h"
#include "src/svd/svd.h"

upper_band_workspace upper_band_alloc(queue *q, mat A, dim b, bool with_vectors)
{
    const dim count = 2 * round_up(dim_min(ceil_div(block_size(b == 1 ? NB_ONE_STAGE : NB_BAND, A.n), 2), A.n), b);
    upper_band_workspace workspace = {b,
                                      scope_queue(q->scope, q->device, HIGH_PRIORITY),
                                      deferred_alloc(q, A, count),
                                      deferred_workspace_alloc(q, noise_for(with_vectors), A.m, b, count, A.type),
                                      deferred_workspace_alloc(q, noise_for(with_vectors), A.n, b, count, A.type),
                                      scope_alloc(q->scope, q->device, 1, A.n, A.type),
                                      scope_alloc(q->scope, q->device, 1, dim_max(A.n - b, 0), A.type)};
    choose_panel_method(with_vectors, &workspace.left.qr);
    choose_panel_method(with_vectors, &workspace.right.qr);
    return workspace;
}

mat right_reflectors(const upper_band_workspace *workspace)
{
    const mat A = workspace->X.A;
    return reflectors_in(workspace->b, adjoint(top_left(A, A.n, A.n)));
}

/* Factors the columns k of X from the row `top` down, and returns the number of columns of L and R that are then in
 * use. If this panel starts a block, q meanwhile applies the block before to the later columns. */
static dim reduce_panel(queue *q, const upper_band_workspace *workspace, mat_side side, dim used, span k)
{
    queue *panels = workspace->panels;
    const deferred X = side == LEFT ? workspace->X : deferred_adjoint(workspace->X);
    const deferred_workspace *own = side == LEFT ? &workspace->left : &workspace->right;
    const mat tau = side == LEFT ? workspace->left_tau : workspace->right_tau;
    const dim top = side == LEFT ? k.lo : k.hi, b = workspace->b;
    const dim block = b == 1 ? X.L.n : dim_min(band_block(b, workspace->X.A.n - k.lo), X.L.n);
    if (used + b <= block || top == X.A.m)
        return factor_deferred(panels, own, X, used, top, k, tau);
    queue_after(q, panels);
    apply_deferred(q, X, used, span_of(top, X.A.m), span_of(k.hi, X.A.n));
    const reflector H = factor_true_panel(panels, own, X, used, top, k, tau, own->W);
    queue_after(panels, q);
    return defer_reflector(panels, own, X, 0, H, k.hi);
}

static void reduce_from(queue *q, const upper_band_workspace *workspace, dim first)
{
    const dim n = workspace->X.A.n;
    dim used = 0;
    queue_after(workspace->panels, q);
    for (dim j = first; j < n && scope_ok(q->scope); j += workspace->b) {
        const span k = span_block(j, workspace->b, n);
        used = reduce_panel(q, workspace, LEFT, used, k);  /* A(k.lo:, k) = Q R */
        used = reduce_panel(q, workspace, RIGHT, used, k); /* A(k, k.hi:) = L P^H */
    }
    queue_after(q, workspace->panels);
}

void reduce_to_upper_band(queue *q, const upper_band_workspace *workspace) { reduce_from(q, workspace, 0); }

/* Reduces all columns but the last to a width of 1, by panels of one launch, and returns their number. */
static dim reduce_in_panels(queue *q, two_sided_workspace panel, const upper_band_workspace *workspace)
{
    const deferred X = workspace->X;
    const dim nb = dim_min(X.L.n, MOST_PANEL_REFLECTORS) / 2, end = X.A.n - 1;
    for (dim j = 0; j < end && scope_ok(q->scope); j += nb) {
        const span k = span_block(j, nb, end), rows = {j, X.A.m}, cols = {j, X.A.n}, used = {0, 2 * span_len(k)};
        dev_gebrd_panel(q, panel, at(X.A, rows, cols), cols_of(workspace->left_tau, k),
                        cols_of(workspace->right_tau, k), at(X.L, rows, used), at(X.R, cols, used));
        apply_deferred(q, X, used.hi, span_of(k.hi, X.A.m), span_of(k.hi, X.A.n));
    }
    return end;
}

void gebrd(queue *q, mat A, mat diagonal_row, mat above_row, mat left_tau, mat right_tau)
{
    const upper_band_workspace workspace = upper_band_alloc(q, A, 1, false);
    const bool has_panels = takes_gebrd_panels(q) && panels_on_device(q);
    const two_sided_workspace panel = has_panels ? two_sided_alloc(q, A.m, A.type) : (two_sided_workspace){0};
    const int exponent =
        scaling_exponent(false, A.type, largest_exponent(q, norms_alloc(q, A.n), "the matrix", FULL, A));
    scale_by_power(q, FULL, -exponent, A);
    reduce_from(q, &workspace, has_panels ? reduce_in_panels(q, panel, &workspace) : 0);

    const mat above = diagonal(cols_of(A, span_of(1, A.n)));
    scale_by_power(q, FULL, exponent, diagonal(A));
    scale_by_power(q, FULL, exponent, above);
    dev_assign(q, FULL, real_parts(diagonal(A)), diagonal_row);
    dev_assign(q, FULL, real_parts(above), above_row);
    dev_assign(q, FULL, workspace.left_tau, left_tau);
    dev_fill(q, FULL, 0, 0, right_tau);
    dev_assign(q, FULL, workspace.right_tau, top_left(right_tau, 1, A.n - 1));
}
