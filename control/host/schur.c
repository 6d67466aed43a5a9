/* The eigenvectors of a Schur form, on the host. */
#include "control/steps/shifted_solve.h"

void host_solve_shifted(const void *args)
{
    const shifted_args *p = args;
    for (dim later = 0; later < p->X.n - p->rows.lo; later++)
        solve_shifted(p, later);
}
