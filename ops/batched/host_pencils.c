/* The scaling of pencils on the host, a step at a time. */
#include "ops/batched/pencil_steps.h"

static void run_step(void step(const pencil_args *, dim), dim count, const pencil_args *p)
{
    for (dim index = 0; index < count; index++)
        step(p, index);
}

void host_batch_scale_pencils(const pencil_args *p)
{
    const dim members = p->pencils.A.count, columns = members * p->pencils.A.shape.n;
    run_step(choose_diagonal, members, p);
    run_step(measure_column, columns, p);
    run_step(choose_exponent, members, p);
    run_step(scale_pencil_column, columns, p);
}

void host_batch_unscale_pencils(const pencil_args *p)
{
    const dim members = p->pencils.A.count, columns = members * p->pencils.A.shape.n;
    run_step(settle_info, members, p);
    run_step(unscale_pencil_column, columns, p);
}
