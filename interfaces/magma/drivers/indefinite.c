#include "interfaces/magma/drivers/indefinite.h"

#include "src/solvers/indefinite.h"

static mat no_columns(mat A) { return mat_view(NULL, A.n, 0, A.ld, A.type, A.device); }

dim api_hetrf(call *c, residence where, magma_uplo_t uplo, dim n, void *a, dim lda, magma_int_t *ipiv)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 2, n);
    const mat A = matrix_argument(c, 3, device_of(c, where), a, n, n, lda);
    const mat pivots = pivots_argument(c, 5, ipiv, n, false);
    return solve_hesv(&c->scope, HERMITIAN, part, A, pivots, no_columns(A));
}

dim api_hesv(call *c, magma_uplo_t uplo, dim n, dim nrhs, void *a, dim lda, magma_int_t *ipiv, void *b, dim ldb)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 2, n);
    require_size(c, 3, nrhs);
    const mat A = matrix_argument(c, 4, HOST, a, n, n, lda);
    const mat pivots = pivots_argument(c, 6, ipiv, n, false);
    const mat B = matrix_argument(c, 7, HOST, b, n, nrhs, ldb);
    return solve_hesv(&c->scope, HERMITIAN, part, A, pivots, B);
}

dim api_hetrf_nopiv(call *c, residence where, magma_uplo_t uplo, dim n, void *a, dim lda)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 2, n);
    const mat A = as_lower(part, matrix_argument(c, 3, device_of(c, where), a, n, n, lda));
    return solve_hesv_nopiv(&c->scope, A, no_columns(A));
}

dim api_hesv_nopiv(call *c, bool is_factored, magma_uplo_t uplo, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 2, n);
    require_size(c, 3, nrhs);
    const mat A = as_lower(part, matrix_argument(c, 4, device_of(c, ON_DEVICE), a, n, n, lda));
    const mat B = matrix_argument(c, 6, A.device, b, n, nrhs, ldb);
    return is_factored ? solve_hetrs_nopiv(&c->scope, A, B) : solve_hesv_nopiv(&c->scope, A, B);
}
