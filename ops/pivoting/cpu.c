#include "ops/pivoting/cpu.h"

#include "core/element.h"
#include "ops/ops.h"
#include "ops/pivoting/factors.h"

#include <lapacke.h>

typedef struct {
    mat A, ipiv, det;
} determinant_args;

typedef struct {
    mat_part uplo;
    mat A, ipiv, work;
    dim *info;
} sytri_args;

CPU_OPERATION(sytrf_determinant, determinant_args);
CPU_OPERATION(lapack_sytri, sytri_args);

static void host_sytrf_determinant(const determinant_args *p)
{
    long double product = 1, exponent = 0;
    for (dim first = 0, order; first < p->A.n; first += order) {
        order = *integer_at(p->ipiv, first, 0) < 0 ? 2 : 1;
        for (dim i = first; i < first + order; i++)
            product *= determinant_factor(p->A, i, first, order == 2);
        const long double digits = isnormal(product) ? floorl(log10l(fabsl(product))) : 0;
        product /= powl(10, digits);
        exponent += digits;
    }
    mat_set(p->det, 0, 0, (double)product);
    const bool carries = cabs(mat_get(p->det, 0, 0)) == 10;
    if (carries)
        mat_set(p->det, 0, 0, copysign(1, (double)product));
    mat_set(p->det, 1, 0, product == 0 ? 0 : (double)exponent + carries);
}

void cpu_sytrf_determinant(scope *s, mat A, mat ipiv, mat det)
{
    const determinant_args args = {A, ipiv, det};
    queue_submit(scope_queue(s, HOST, LOW_PRIORITY),
                 TASK(sytrf_determinant, args, 0, reads(LOWER, A), reads(FULL, ipiv), writes(FULL, det)));
}

static void host_lapack_sytri(const sytri_args *p)
{
    const mat A = p->A;
    lapack_int *pivots = mat_address(p->work, A.n, 0);
    for (dim i = 0; i < A.n; i++)
        pivots[i] = (lapack_int)*integer_at(p->ipiv, i, 0);
    *p->info = BY_PRECISION(A.type, LAPACKE_ssytri_work, LAPACKE_dsytri_work, LAPACK_COL_MAJOR,
                            p->uplo == LOWER ? 'L' : 'U', A.n, A.data, A.ld, pivots, p->work.data);
}

dim cpu_sytri(scope *s, mat_part uplo, mat ipiv, mat work, mat A)
{
    dim info = 0;
    const sytri_args args = {uplo, A, ipiv, work, &info};
    queue_submit(scope_queue(s, HOST, LOW_PRIORITY),
                 TASK(lapack_sytri, args, 0, reads(FULL, ipiv), writes(FULL, work), writes(uplo, A)));
    return info;
}
