/* Blocked Householder reduction, as in LAPACK's hetrd: panels with a deferred update, until the trailing matrix fits on
 * chip. */
#include "src/eigen/one_stage.h"

#include "ops/eigen/members.h"
#include "src/common/tuning.h"

one_stage_workspace one_stage_alloc(queue *q, dim n, mat_type type)
{
    const dim columns = hetrd_panel_columns(q, type, n);
    return (one_stage_workspace){reduction_alloc(q, false, n, n, type, 1), columns,
                                 panel_alloc(q, columns ? n : 0, type)};
}

void reduce_in_one_stage(queue *q, const one_stage_workspace *workspace, mat A, batch T)
{
    reduction_workspace on_chip = workspace->reduction;
    const mat X = on_chip.X[LEFT].shape, tau = tau_row(on_chip, LEFT, A.n);
    dev_load_members(q, HERMITIAN_IN_LOWER, (scaling){0}, batch_of_one(A), on_chip.X[LEFT]);
    for (span k = {0, 0}; k.hi < workspace->panel_columns;) {
        k = span_block(k.hi, hetrd_panel_width(), workspace->panel_columns);
        const span rows = {k.lo, A.n}, trailing = {k.hi, A.n}, below = span_less(trailing, k.lo);
        const panel_factors found =
            dev_hetrd_panel(q, workspace->panels, at(X, rows, rows), rows_of(T.shape, rows), cols_of(tau, k));
        /* X -= V W^H + W V^H */
        dev_rank_2k(q, HERMITIAN, LOWER, -1, rows_of(found.V, below), rows_of(found.W, below), 1,
                    at(X, trailing, trailing));
    }
    const span rest = {workspace->panel_columns, A.n};
    if (rest.lo > 0)
        dev_reflect(q, HERMITIAN, STRICTLY_UPPER, at(X, rest, rest));
    on_chip.X[LEFT] = batch_at(on_chip.X[LEFT], rest, rest);
    on_chip.tau = batch_rows(on_chip.tau, rest);
    dev_hetrd(q, on_chip, batch_rows(T, rest));
}
