/* Solves and inverses from a Cholesky factor, as in LAPACK's potrs and potri. */
#include "src/cholesky/cholesky.h"
#include "src/triangular/triangular.h"

void potrs(queue *q, mat L, mat B)
{
    dev_trsm(q, LEFT, LOWER, NON_UNIT, 1, L, B);          /* B = inv(L) B */
    dev_trsm(q, LEFT, UPPER, NON_UNIT, 1, adjoint(L), B); /* B = inv(L)^H B */
}

dim potri(queue *q, mat L)
{
    const triangular_workspace work = triangular_alloc(q, L);
    const dim info = trtri(q, LOWER, NON_UNIT, work, L); /* L = inv(L) */
    if (info == 0)
        lauum(q, work, L); /* L = L^H L */
    return info;
}
