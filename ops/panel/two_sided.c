/* The tasks of ops/panel/two_sided.h, and the reference for a Hessenberg panel. */
#include "control/devices.h"
#include "core/element.h"
#include "ops/ops.h"
#include "ops/panel/args.h"

#include <lapacke.h>

two_sided_workspace two_sided_alloc(queue *q, dim longest_side, mat_type type)
{
    scope *s = q->scope;
    return (two_sided_workspace){
        scope_alloc(s, q->device, longest_side, 2, type),
        scope_alloc(s, q->device, ceil_div(longest_side, FEWEST_GROUP_ROWS), (dim)2 * GROUP_SUMS, type),
        scope_alloc(s, q->device, sizeof(int), 1, TYPE_BYTE)};
}

static double panel_flops(mat A, dim reflectors)
{
    return (is_complex(A.type) ? 8.0 : 2.0) * (double)A.m * (double)A.n * (double)reflectors;
}

void dev_gehrd_panel(queue *q, two_sided_workspace workspace, mat B, mat tau, mat V, mat T, mat Y)
{
    assert(B.n == B.m + 1 && tau.n <= dim_min(B.m, MOST_PANEL_REFLECTORS) && !B.transposed);
    const gehrd_panel_args args = {workspace, B, tau, V, T, Y};
    dev_clear(q, workspace.counter);
    queue_submit(q, TASK(gehrd_panel, args, panel_flops(B, tau.n), writes(FULL, B), writes(FULL, tau), writes(FULL, V),
                         writes(FULL, T), writes(FULL, Y)));
}

bool takes_gebrd_panels(const queue *q) { return describe_kernel_card(q->device, &(device_info){0}); }

void dev_gebrd_panel(queue *q, two_sided_workspace workspace, mat A, mat left_tau, mat right_tau, mat L, mat R)
{
    assert(A.m >= A.n && left_tau.n < A.n && L.n == 2 * left_tau.n && L.n <= MOST_PANEL_REFLECTORS);
    const gebrd_panel_args args = {workspace, A, left_tau, right_tau, L, R};
    dev_clear(q, workspace.counter);
    queue_submit(q, TASK(gebrd_panel, args, panel_flops(A, L.n), writes(FULL, A), writes(FULL, left_tau),
                         writes(FULL, right_tau), writes(FULL, L), writes(FULL, R)));
}

/* LAPACKE has no wrappers for these. */
typedef void lahr2(const lapack_int *n, const lapack_int *k, const lapack_int *nb, void *a, const lapack_int *lda,
                   void *tau, void *t, const lapack_int *ldt, void *y, const lapack_int *ldy);
lahr2 slahr2_, dlahr2_, clahr2_, zlahr2_;

void host_gehrd_panel(const gehrd_panel_args *p)
{
    const lapack_int n = p->B.n, rows_above = 1, nb = p->tau.n, lda = p->B.ld, ldt = p->T.ld, ldy = p->Y.ld;
    BY_TYPE(p->B.type, slahr2_, dlahr2_, clahr2_, zlahr2_, &n, &rows_above, &nb, mat_address(p->B, -1, 0), &lda,
            p->tau.data, p->T.data, &ldt, mat_address(p->Y, -1, 0), &ldy);
    FOR_EACH_ELEMENT (i, j, STRICTLY_LOWER, p->T)
        mat_set(p->T, i, j, 0);
    FOR_EACH_ELEMENT (i, j, FULL, p->V)
        mat_set(p->V, i, j, i > j ? mat_get(p->B, i, j) : i == j);
}
