#include "src/solvers/cholesky.h"

#include "interfaces/magma/drivers/drivers.h"
#include "interfaces/magma/drivers/expert.h"

static mat lower_argument(call *c, residence where, magma_uplo_t uplo, dim n, void *a, dim lda)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 2, n);
    return as_lower(part, matrix_argument(c, 3, device_of(c, where), a, n, n, lda));
}

dim api_potrf(call *c, residence where, magma_uplo_t uplo, dim n, void *a, dim lda)
{
    return solve_potrf(&c->scope, lower_argument(c, where, uplo, n, a, lda), info_on_host());
}

dim api_potri(call *c, residence where, magma_uplo_t uplo, dim n, void *a, dim lda)
{
    return solve_potri(&c->scope, lower_argument(c, where, uplo, n, a, lda));
}
dim api_lauum(call *c, residence where, magma_uplo_t uplo, dim n, void *a, dim lda)
{
    return solve_lauum(&c->scope, lower_argument(c, where, uplo, n, a, lda));
}

dim api_potrf_expert(call *c, magma_uplo_t uplo, dim n, void *a, dim lda, integer_argument nb, integer_argument mode)
{
    require_block_size(c, nb.position, nb.value);
    mode_argument(c, mode.position, mode.value);
    return api_potrf(c, ON_DEVICE, uplo, n, a, lda);
}

dim api_potrf_work(call *c, magma_uplo_t uplo, dim n, void *a, dim lda, magma_mode_t mode, dim nb, dim recnb,
                   magma_int_t *host_bytes, magma_int_t *device_bytes, stream *const queues[2])
{
    if (!begin_work_call(c, 10, host_bytes, device_bytes, queues))
        return 0;
    require_block_size(c, 8, recnb);
    return end_work_call(c, api_potrf_expert(c, uplo, n, a, lda, INTEGER(nb, 7), INTEGER(mode, 6)));
}

static dim solve(call *c, dim (*solver)(scope *, mat, mat), residence where, magma_uplo_t uplo, dim n, dim nrhs,
                 void *a, dim lda, void *b, dim ldb)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 2, n);
    require_size(c, 3, nrhs);
    const mat A = matrix_argument(c, 4, device_of(c, where), a, n, n, lda);
    const mat B = matrix_argument(c, 6, A.device, b, n, nrhs, ldb);
    return solver(&c->scope, as_lower(part, A), B);
}

dim api_potrs(call *c, residence where, magma_uplo_t uplo, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb)
{
    return solve(c, solve_potrs, where, uplo, n, nrhs, a, lda, b, ldb);
}
dim api_posv(call *c, residence where, magma_uplo_t uplo, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb)
{
    return solve(c, solve_posv, where, uplo, n, nrhs, a, lda, b, ldb);
}

dim api_trtri(call *c, residence where, magma_uplo_t uplo, magma_diag_t diag, dim n, void *a, dim lda)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    const mat_diag unit = diag_argument(c, 2, diag);
    require_size(c, 3, n);
    return solve_trtri(&c->scope, part, unit, matrix_argument(c, 4, device_of(c, where), a, n, n, lda));
}
