/* Blocked Householder reduction to Hessenberg form, as in LAPACK's gehrd. A panel's reflectors make H = I - V T V^H,
 * and Y = A V T, so the trailing matrix is only read until the end of the panel. */
#include "ops/nonsymmetric/nonsymmetric.h"
#include "ops/panel/two_sided.h"
#include "src/common/scaling.h"
#include "src/common/tuning.h"
#include "src/eigen/eigen.h"
#include "src/nonsymmetric/nonsymmetric.h"
#include "src/qr/reflector.h"

typedef struct {
    reflector H;
    mat Y;
    two_sided_workspace panel;
    apply_workspace apply;
} hessenberg_workspace;

static void reduce_panel(queue *q, const hessenberg_workspace *workspace, span k, span active, mat A, mat tau)
{
    const span rows = {k.lo + 1, active.hi}, trailing = {k.hi, active.hi};
    const reflector H = reflector_part(workspace->H, span_len(rows), span_len(k));
    const mat Y = at(workspace->Y, span_of(1, H.V.m + 1), span_of(0, H.V.n));
    dev_gehrd_panel(q, workspace->panel, at(A, rows, span_of(k.lo, active.hi)), cols_of(tau, k), H.V, H.T, Y);

    /* A = H^H (A - Y V^H) in the panel's rows, and A = A H above them */
    dev_gemm(q, -1, Y, adjoint(rows_of(H.V, span_less(trailing, rows.lo))), 1, at(A, rows, trailing));
    reflector_apply(q, reflector_adjoint(H), workspace->apply, at(A, rows, span_of(k.hi, A.n)));
    reflector_apply(q, reflector_adjoint(H), workspace->apply, adjoint(at(A, span_of(0, rows.lo), rows)));
}

void gehrd_in_range(queue *q, span active, mat A, mat tau)
{
    const dim nb = dim_min(widest_block(NB_ONE_STAGE, A.n), MOST_PANEL_REFLECTORS);
    const hessenberg_workspace workspace = {reflector_alloc(q, A.n, nb, A.type),
                                            scope_alloc(q->scope, q->device, A.n, nb, A.type),
                                            two_sided_alloc(q, A.n, A.type), apply_alloc(q, nb, A.n, A.type)};
    dev_fill(q, FULL, 0, 0, tau);
    for (dim j = active.lo; j < active.hi - 1 && scope_ok(q->scope); j += nb)
        reduce_panel(q, &workspace, span_block(j, nb, active.hi - 1), active, A, tau);
}

/* The exponent to take out of A. A large matrix loses no more than it must, since its small elements could underflow.
 */
static int excess_exponent(queue *q, mat A)
{
    const int exponent = largest_exponent(q, norms_alloc(q, A.n), "the matrix", FULL, A);
    return exponent < 0 ? exponent : (int)dim_max(exponent - largest_safe_exponent(A.type, A.n), 0);
}

void gehrd(queue *q, span active, mat A, mat tau)
{
    const int exponent = excess_exponent(q, A);
    scale_by_power(q, FULL, -exponent, A);
    gehrd_in_range(q, active, A, tau);
    scale_by_power(q, UPPER, exponent, A);
    scale_by_power(q, FULL, exponent, diagonal(rows_of(A, span_of(1, A.n))));
}

void unghr(queue *q, span active, mat A, mat tau)
{
    const span before = {0, active.lo}, after = {active.hi, A.n};
    ungtr(q, LOWER, at(A, active, active), cols_of(tau, span_of(active.lo, active.hi - 1)));
    dev_fill(q, FULL, 0, 1, cols_of(A, before));
    dev_fill(q, FULL, 0, 0, at(A, before, active));
    dev_fill(q, FULL, 0, 0, at(A, after, active));
    dev_fill(q, FULL, 0, 0, at(A, span_of(0, active.hi), after));
    dev_fill(q, FULL, 0, 1, at(A, after, after));
}
