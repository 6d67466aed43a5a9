/* Balancing on the host. LAPACK's gebal makes all the passes in one call. */
#include "core/element.h"
#include "ops/nonsymmetric/args.h"

#include <lapacke.h>

void host_balance(const balance_args *p)
{
    const mat A = p->A, scales = mat_view(p->workspace.data, A.n, 1, A.n, real_type(A.type), HOST);
    lapack_int first, last;
    BY_TYPE(A.type, LAPACKE_sgebal_work, LAPACKE_dgebal_work, LAPACKE_cgebal_work, LAPACKE_zgebal_work,
            LAPACK_COL_MAJOR, 'S', A.n, A.data, A.ld, &first, &last, scales.data);
    for (dim i = 0; i < A.n; i++)
        ((pivot *)p->exponents.data)[i] += ilogb(creal(mat_get(scales, i, 0)));
}
