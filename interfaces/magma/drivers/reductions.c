/* The reductions to standard and to tridiagonal form, as routines of their own. */
#include "interfaces/magma/drivers/eigen.h"
#include "interfaces/magma/drivers/eigen_lengths.h"
#include "interfaces/magma/drivers/queries.h"
#include "src/solvers/eigen.h"

dim api_hegst(call *c, residence where, dim itype, magma_uplo_t uplo, dim n, void *a, dim lda, const void *b, dim ldb)
{
    require_between(c, 1, itype, A_X_IS_LAMBDA_B_X, B_A_X_IS_LAMBDA_X);
    const mat_part part = triangle_argument(c, 2, uplo);
    require_size(c, 3, n);
    const mat A = as_lower(part, matrix_argument(c, 4, device_of(c, where), a, n, n, lda));
    const mat L = as_lower(part, matrix_argument(c, 6, A.device, b, n, n, ldb));
    return solve_hegst(&c->scope, (pencil_type)itype, L, A);
}

/* The arguments from uplo on come after so many others. */
static dim reduce(call *c, int skipped, residence where, magma_uplo_t uplo, dim n, void *a, dim lda, void *d, void *e,
                  void *tau, void *copy, dim ld_copy, void *work, dim lwork)
{
    c->is_query = lwork == -1;
    const mat_part part = triangle_argument(c, skipped + 1, uplo);
    require_size(c, skipped + 2, n);
    const mat A = matrix_argument(c, skipped + 3, device_of(c, where), a, n, n, lda);
    const mat D = real_row_argument(c, skipped + 5, HOST, d, n), E = real_row_argument(c, skipped + 6, HOST, e, n - 1);
    const mat Tau = tau_argument(c, skipped + 7, HOST, tau, E.n);
    const mat on_host = copy ? matrix_argument(c, skipped + 8, HOST, copy, n, n, ld_copy) : (mat){0};
    const int work_position = skipped + (where == ON_DEVICE ? 10 : 8); /* after wA and ldwa, if it has them */
    if (!queried_workspace(c, work_position, work, lwork, 1, (double)n * hetrd_nb))
        return 0;
    return solve_hetrd(&c->scope, part, A, D, E, Tau, on_host);
}

dim api_hetrd(call *c, residence where, magma_uplo_t uplo, dim n, void *a, dim lda, void *d, void *e, void *tau,
              void *copy, dim ld_copy, void *work, dim lwork)
{
    return reduce(c, 0, where, uplo, n, a, lda, d, e, tau, copy, ld_copy, work, lwork);
}

dim api_hetrd_mgpu(call *c, magma_uplo_t uplo, dim n, void *a, dim lda, void *d, void *e, void *tau, void *work,
                   dim lwork)
{
    return reduce(c, 1, ON_HOST, uplo, n, a, lda, d, e, tau, NULL, 0, work, lwork);
}

dim api_ungtr(call *c, magma_uplo_t uplo, dim n, void *a, dim lda, const void *tau, void *work, dim lwork)
{
    c->is_query = lwork == -1;
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 2, n);
    const mat A = matrix_argument(c, 3, HOST, a, n, n, lda), Tau = tau_argument(c, 5, HOST, tau, dim_max(n - 1, 0));
    if (!queried_workspace(c, 6, work, lwork, 1, (double)n * hetrd_nb))
        return 0;
    return solve_ungtr(&c->scope, part, A, Tau);
}

dim api_unmtr(call *c, residence where, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, dim m, dim n,
              const void *a, dim lda, const void *tau, void *b, dim ldb, void *work, dim lwork)
{
    c->is_query = lwork == -1;
    const mat_side from = side_argument(c, 1, side);
    const mat_part part = triangle_argument(c, 2, uplo);
    const dim order = from == LEFT ? m : n;
    require_reflection(c, 3, trans, HERMITIAN);
    require_size(c, 4, m);
    require_size(c, 5, n);
    const mat A = matrix_argument(c, 6, device_of(c, where), a, order, order, lda);
    const mat Tau = tau_argument(c, 8, HOST, tau, dim_max(order - 1, 0));
    const mat C = matrix_argument(c, 9, A.device, b, m, n, ldb);
    if (!queried_workspace(c, 11, work, lwork, 1, (double)(from == LEFT ? n : m) * unmtr_nb))
        return 0;
    return solve_unmtr(&c->scope, part, applies_adjoint(from, trans), A, Tau, from_left(from, C));
}
