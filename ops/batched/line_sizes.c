#include "core/element.h"
#include "ops/auxiliary/args.h"
#include "ops/batched/line_sizes_args.h"
#include "ops/batched/operands.h"
#include "ops/ops.h"

void host_batch_line_sizes(const batch_line_sizes_args *p)
{
    for (dim member = 0; member < p->A.count; member++) {
        const mat A = member_of(p->A, member), sizes = cols_of(p->sizes, span_of(member, member + 1));
        const mat second = rows_of(sizes, span_of(A.n, sizes.m));
        host_column_norms(&(norm_args){NORM_MAX, p->part, A, sizes});
        if (p->part == FULL)
            host_column_norms(&(norm_args){NORM_MAX, FULL, transposed(A), second});
        else
            host_column_norms(&(norm_args){NORM_MAX, FULL, real_parts(diagonal(A)), second});
    }
}

void dev_batch_line_sizes(queue *q, mat_part part, batch A, mat sizes)
{
    const batch_line_sizes_args args = {part, A, sizes};
    queue_submit(q, TASK(batch_line_sizes, args, 0, reads_all(A), writes(FULL, sizes)));
}
