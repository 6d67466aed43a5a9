#include "src/solvers/lu.h"

#include "interfaces/magma/drivers/drivers.h"
#include "interfaces/magma/drivers/expert.h"

dim api_getrf(call *c, residence where, dim m, dim n, void *a, dim lda, magma_int_t *ipiv)
{
    require_size(c, 1, m);
    require_size(c, 2, n);
    const mat A = matrix_argument(c, 3, device_of(c, where), a, m, n, lda);
    return solve_getrf(&c->scope, A, pivots_argument(c, 5, ipiv, dim_min(m, n), false), info_on_host());
}

dim api_getrf_expert(call *c, dim m, dim n, void *a, dim lda, magma_int_t *ipiv, integer_argument nb,
                     integer_argument mode)
{
    require_block_size(c, nb.position, nb.value);
    mode_argument(c, mode.position, mode.value);
    return api_getrf(c, ON_DEVICE, m, n, a, lda, ipiv);
}

dim api_getrf_work(call *c, dim m, dim n, void *a, dim lda, magma_int_t *ipiv, magma_mode_t mode, dim nb, dim recnb,
                   magma_int_t *host_bytes, magma_int_t *device_bytes, stream *const queues[2])
{
    if (!begin_work_call(c, 11, host_bytes, device_bytes, queues))
        return 0;
    require_block_size(c, 9, recnb);
    return end_work_call(c, api_getrf_expert(c, m, n, a, lda, ipiv, INTEGER(nb, 8), INTEGER(mode, 7)));
}

dim api_getrf_nopiv(call *c, residence where, dim m, dim n, void *a, dim lda)
{
    require_size(c, 1, m);
    require_size(c, 2, n);
    return solve_getrf(&c->scope, matrix_argument(c, 3, device_of(c, where), a, m, n, lda), no_pivots(),
                       info_on_host());
}

dim api_gesv(call *c, residence where, dim n, dim nrhs, void *a, dim lda, magma_int_t *ipiv, void *b, dim ldb)
{
    require_size(c, 1, n);
    require_size(c, 2, nrhs);
    const mat A = matrix_argument(c, 3, device_of(c, where), a, n, n, lda);
    const mat pivots = pivots_argument(c, 5, ipiv, n, false);
    return solve_gesv(&c->scope, A, pivots, matrix_argument(c, 6, A.device, b, n, nrhs, ldb));
}

dim api_gesv_nopiv(call *c, residence where, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb)
{
    require_size(c, 1, n);
    require_size(c, 2, nrhs);
    const mat A = matrix_argument(c, 3, device_of(c, where), a, n, n, lda);
    return solve_gesv(&c->scope, A, no_pivots(), matrix_argument(c, 5, A.device, b, n, nrhs, ldb));
}

static mat factors_argument(call *c, residence where, magma_trans_t trans, dim n, dim nrhs, const void *a, dim lda)
{
    require_trans(c, 1, trans);
    require_size(c, 2, n);
    require_size(c, 3, nrhs);
    return operand_argument(c, 4, device_of(c, where), trans, a, n, n, lda, true);
}

dim api_getrs(call *c, residence where, magma_trans_t trans, dim n, dim nrhs, void *a, dim lda, const magma_int_t *ipiv,
              void *b, dim ldb)
{
    const mat LU = factors_argument(c, where, trans, n, nrhs, a, lda);
    const mat pivots = pivots_argument(c, 6, ipiv, n, nrhs > 0);
    return solve_getrs(&c->scope, LU, pivots, matrix_argument(c, 7, LU.device, b, n, nrhs, ldb));
}

dim api_getrs_nopiv(call *c, residence where, magma_trans_t trans, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb)
{
    const mat LU = factors_argument(c, where, trans, n, nrhs, a, lda);
    return solve_getrs(&c->scope, LU, no_pivots(), matrix_argument(c, 6, LU.device, b, n, nrhs, ldb));
}

dim api_getri(call *c, residence where, dim n, void *a, dim lda, const magma_int_t *ipiv, dim lwork)
{
    require_size(c, 1, n);
    const mat LU = matrix_argument(c, 2, device_of(c, where), a, n, n, lda);
    const mat pivots = pivots_argument(c, 4, ipiv, n, true);
    require_between(c, 6, lwork, n, INT64_MAX);
    return solve_getri(&c->scope, LU, pivots);
}

dim api_gesv_rbt(call *c, magma_bool_t refine, dim n, dim nrhs, const void *a, dim lda, void *b, dim ldb)
{
    require(c, 1, refine, refine == MagmaTrue || refine == MagmaFalse, "be MagmaTrue or MagmaFalse");
    require_size(c, 2, n);
    require_size(c, 3, nrhs);
    const mat A = matrix_argument(c, 4, HOST, a, n, n, lda), B = matrix_argument(c, 6, HOST, b, n, nrhs, ldb);
    return solve_gesv_rbt(&c->scope, A, B);
}
