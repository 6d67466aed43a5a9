#include "interfaces/magma/drivers/refinement.h"

#include "interfaces/magma/drivers/drivers.h"

#include "src/solvers/refinement.h"

typedef struct {
    mat B, X;
} system_sides;

/* Each has its leading dimension after it, and X follows B. */
static system_sides sides_arguments(call *c, int position, mat A, dim nrhs, const void *b, dim ldb, void *x, dim ldx)
{
    const mat B = matrix_argument(c, position, A.device, b, A.m, nrhs, ldb);
    return (system_sides){B, matrix_argument(c, position + 2, A.device, x, A.n, nrhs, ldx)};
}

static bool iter_argument(call *c, int position, magma_int_t *iter)
{
    if (require_array(c, position, iter, true))
        *iter = 0;
    return call_ok(c);
}

static dim reported(refinement_result result, magma_int_t *iter)
{
    *iter = (magma_int_t)result.iter;
    return result.info;
}

dim api_refined_gesv(call *c, refinement_method method, magma_trans_t trans, dim n, dim nrhs, void *a, dim lda,
                     magma_int_t *ipiv, magma_int_t *device_ipiv, const void *b, dim ldb, void *x, dim ldx,
                     void *single_work, magma_int_t *iter)
{
    require_trans(c, 1, trans);
    require_size(c, 2, n);
    require_size(c, 3, nrhs);
    const mat A = operand_argument(c, 4, device_of(c, ON_DEVICE), trans, a, n, n, lda, true);
    const mat pivots_on_host = pivots_argument(c, 6, ipiv, n, false);
    const mat pivots = mat_view(device_ipiv, n, 1, n, TYPE_PIVOT, A.device);
    require_array(c, 7, device_ipiv, n > 0);
    const system_sides p = sides_arguments(c, 8, A, nrhs, b, ldb, x, ldx);
    require_array(c, 13, single_work, !is_empty(p.X));
    if (!iter_argument(c, 14, iter))
        return 0;
    return reported(solve_refined_gesv(&c->scope, method, A, pivots, pivots_on_host, p.B, p.X, single_work), iter);
}

static mat lower_argument(call *c, magma_uplo_t uplo, dim n, dim nrhs, void *a, dim lda)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 2, n);
    require_size(c, 3, nrhs);
    return as_lower(part, matrix_argument(c, 4, device_of(c, ON_DEVICE), a, n, n, lda));
}

dim api_refined_posv(call *c, refinement_method method, magma_uplo_t uplo, dim n, dim nrhs, void *a, dim lda,
                     const void *b, dim ldb, void *x, dim ldx, magma_int_t *iter)
{
    const mat A = lower_argument(c, uplo, n, nrhs, a, lda);
    const system_sides p = sides_arguments(c, 6, A, nrhs, b, ldb, x, ldx);
    if (!iter_argument(c, 10, iter))
        return 0;
    return reported(solve_refined_posv(&c->scope, method, A, p.B, p.X, NULL), iter);
}

dim api_refined_hermitian(call *c, square_factorization by, magma_uplo_t uplo, dim n, dim nrhs, void *a, dim lda,
                          const void *b, dim ldb, void *x, dim ldx, void *single_work, magma_int_t *iter)
{
    const mat A = lower_argument(c, uplo, n, nrhs, a, lda);
    const system_sides p = sides_arguments(c, 6, A, nrhs, b, ldb, x, ldx);
    require_array(c, 11, single_work, !is_empty(p.X));
    if (!iter_argument(c, 12, iter))
        return 0;
    return reported(by == BY_LDL ? solve_refined_hesv(&c->scope, A, p.B, p.X, single_work)
                                 : solve_refined_posv(&c->scope, PLAIN_REFINEMENT, A, p.B, p.X, single_work),
                    iter);
}

dim api_refined_gels(call *c, dim m, dim n, dim nrhs, void *a, dim lda, const void *b, dim ldb, void *x, dim ldx,
                     magma_int_t *iter)
{
    require_size(c, 1, m);
    require_size(c, 2, n);
    require_between(c, 2, n, 0, m);
    require_size(c, 3, nrhs);
    const mat A = matrix_argument(c, 4, device_of(c, ON_DEVICE), a, m, n, lda);
    const system_sides p = sides_arguments(c, 6, A, nrhs, b, ldb, x, ldx);
    if (!iter_argument(c, 10, iter))
        return 0;
    return reported(solve_refined_gels(&c->scope, A, p.B, p.X), iter);
}

dim api_getrf_in_fp16(call *c, dim m, dim n, void *a, dim lda, magma_int_t *ipiv)
{
    c->scope.multiplies_in_fp16 = true;
    return api_getrf(c, ON_DEVICE, m, n, a, lda, ipiv);
}
