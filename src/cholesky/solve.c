#include "src/cholesky/cholesky.h"
#include "src/triangular/triangular.h"

void potrs(queue *q, mat L, mat B)
{
    dev_trsm(q, LEFT, LOWER, NON_UNIT, 1, L, B);
    dev_trsm(q, LEFT, UPPER, NON_UNIT, 1, adjoint(L), B);
}

dim potri(queue *q, mat L)
{
    const mat work = triangular_workspace(q, L);
    const dim info = trtri(q, LOWER, NON_UNIT, work, L);
    if (info == 0)
        lauum(q, work, L);
    return info;
}
