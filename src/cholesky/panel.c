/* Cholesky factorization of one panel: LAPACK's potrf on its diagonal block D, and trsm on the rows below. */
#include "src/cholesky/panel.h"

#include "ops/panel/cpu.h"
#include "ops/panel/panel.h"
#include "src/common/tuning.h"

cholesky_workspace cholesky_workspace_alloc(queue *q, mat info, dim m, dim nb, mat like)
{
    return (cholesky_workspace){
        is_empty(info) ? scope_alloc_like(q->scope, HOST, nb, nb, like) : dev_panel_workspace(q, m), info};
}

static void factor_on_device(queue *q, cholesky_workspace workspace, dim first, mat P)
{
    const dim leaf = cholesky_leaf_width(q, P.type, P.m);
    if (P.n <= leaf) {
        dev_potrf_panel(q, workspace.work, first, workspace.info, P);
        return;
    }
    const span left = {0, round_up(P.n / 2, leaf)}, right = {left.hi, P.n}, below = {left.hi, P.m};
    factor_on_device(q, workspace, first, cols_of(P, left));
    /* P(below, right) -= L(below, left) L(right, left)^H */
    dev_stair_update(q, (local_rows){0}, -1, at(P, below, left), at(P, right, left), 1, at(P, below, right));
    factor_on_device(q, workspace, first + left.hi, at(P, below, right));
}

dim factor_cholesky_panel(queue *q, cholesky_workspace workspace, dim first, mat P)
{
    if (!is_empty(workspace.info)) {
        factor_on_device(q, workspace, first, P);
        return 0;
    }
    const mat D = top_left(P, P.n, P.n), staged = top_left(workspace.work, D.m, D.n);
    dev_copy(q, D, staged);
    queue_sync(q);
    const dim info = cpu_potrf(q->scope, staged); /* D = L L^H */
    dev_copy(q, staged, D);
    if (info == 0)
        dev_trsm(q, RIGHT, UPPER, NON_UNIT, 1, adjoint(D), rows_of(P, span_of(P.n, P.m))); /* P(below, :) *= inv(L)^H */
    return info ? first + info : 0;
}
