#include "control/steps/shifted_solve.h"

static void host_solve_shifted(const void *args)
{
    const shifted_args *p = args;
    for (dim later = 0; later < p->X.n - p->rows.lo; later++)
        solve_shifted(p, later);
}

void dev_solve_shifted(queue *q, mat T, span rows, mat X)
{
    static const operation op = {"solve shifted", host_solve_shifted, IF_CUDA(cuda_solve_shifted)};
    assert(span_len(rows) <= MOST_SHIFTED_ROWS);
    const shifted_args args = {T, rows, X};
    queue_submit(q, TASK(op, args, 0, reads(FULL, T), writes(FULL, X)));
}
