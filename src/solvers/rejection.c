#include "src/solvers/rejection.h"

#include "core/element.h"

static bool has_rejected(const scope *s) { return s->error == MAGMA_ERR_NAN && !s->placement.hands_on_nan; }

void nan_if_rejected(scope *s, mat_part part, mat output)
{
    if (!has_rejected(s) || is_empty(output))
        return;
    const scalar nan = make_scalar(NAN, NAN);
    scope_wait(s);
    s->error = 0; /* operations do nothing while the scope holds an error */
    scope_commit(s);
    dev_fill(scope_queue(s, output.device, LOW_PRIORITY), part, nan, nan, output);
    s->error = s->error ? s->error : MAGMA_ERR_NAN;
}

void identity_if_rejected(const scope *s, mat pivots)
{
    for (dim i = 0; i < pivots.m && has_rejected(s); i++)
        ((pivot *)pivots.data)[i] = (pivot)(i + 1);
}
