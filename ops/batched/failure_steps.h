/* The work of dev_restate_failures on one member, for the kernel and the host alike. */
#ifndef GABBRO_OPS_BATCHED_FAILURE_STEPS_H
#define GABBRO_OPS_BATCHED_FAILURE_STEPS_H
#include "ops/batched/failures.h"

#include <math.h>

typedef struct {
    failure_convention convention;
    batch A;
    dim element_size;
    pivot *info;
} restate_failures_args;

OPERATION(restate_failures, restate_failures_args, .follows_pointers = true);

HOST_DEVICE static inline bool has_float_parts(mat A) { return A.type == TYPE_S || A.type == TYPE_C; }

HOST_DEVICE static inline void *on_diagonal(mat A, dim element_size, dim j)
{
    return (char *)A.data + j * (A.ld + 1) * element_size;
}

HOST_DEVICE static inline pivot first_zero_pivot(mat A, dim element_size)
{
    const int last_part = A.type == TYPE_C || A.type == TYPE_Z;
    for (dim j = 0; j < dim_min(A.m, A.n); j++) {
        const float *f = (const float *)on_diagonal(A, element_size, j);
        const double *d = (const double *)on_diagonal(A, element_size, j);
        if (has_float_parts(A) ? f[0] == 0 && f[last_part] == 0 : d[0] == 0 && d[last_part] == 0)
            return (pivot)(j + 1);
    }
    return 0;
}

HOST_DEVICE static inline double real_pivot(mat A, dim element_size, dim j)
{
    const void *element = on_diagonal(A, element_size, j);
    return has_float_parts(A) ? *(const float *)element : *(const double *)element;
}

/* The first one from the column j on becomes NaN. */
HOST_DEVICE static inline void replace_negative_pivot(mat A, dim element_size, dim j)
{
    while (j < A.n && real_pivot(A, element_size, j) >= 0)
        j++;
    if (j < A.n && has_float_parts(A))
        *(float *)on_diagonal(A, element_size, j) = NAN;
    else if (j < A.n)
        *(double *)on_diagonal(A, element_size, j) = NAN;
}

HOST_DEVICE static inline void restate_failure(const restate_failures_args *p, dim member)
{
    pivot *info = &p->info[member];
    if (*info == 0)
        return;
    const mat A = member_of_size(&p->A, member, p->element_size);
    const dim failed = *info - 1;
    switch (p->convention) {
    case ONLY_ZERO_PIVOTS_FAIL: *info = first_zero_pivot(A, p->element_size); break;
    case NAN_DOES_NOT_CONVERGE: *info = *info == MAGMA_ERR_NAN ? 1 : *info; break;
    case NAN_IS_NO_FAILURE: *info = *info == MAGMA_ERR_NAN ? 0 : (pivot)dim_min(A.m, A.n) + 1; break;
    case NAN_AT_BAD_MINOR: replace_negative_pivot(A, p->element_size, failed); break;
    case NAN_IS_NO_BAD_MINOR:
        *info = isnan(real_pivot(A, p->element_size, failed)) ? 0 : *info;
        replace_negative_pivot(A, p->element_size, failed);
        break;
    }
}
#endif
