#include "control/ops/schur.h"

void dev_solve_shifted(queue *q, mat T, span rows, mat X)
{
    static const operation op = {"solve shifted", host_solve_shifted, IF_CUDA(cuda_solve_shifted)};
    assert(span_len(rows) <= MOST_SHIFTED_ROWS);
    const shifted_args args = {T, rows, X};
    queue_submit(q, TASK(op, args, 0, reads(FULL, T), writes(FULL, X)));
}
