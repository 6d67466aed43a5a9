#include "interfaces/magma/drivers/svd.h"

#include "interfaces/call/svd_arguments.h"
#include "interfaces/magma/drivers/eigen_lengths.h"
#include "interfaces/magma/drivers/queries.h"
#include "src/solvers/svd.h"

dim api_gesvd(call *c, residence where, magma_vec_t jobu, magma_vec_t jobvt, dim m, dim n, void *a, dim lda, void *s,
              void *u, dim ldu, void *vt, dim ldvt, void *work, dim lwork)
{
    c->is_query = lwork == -1;
    const svd_views v = gesvd_arguments(c, device_of(c, where), jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt);
    if (!queried_workspace(c, 12, work, lwork, 1, gesvd_length(c->type, jobu, jobvt, m, n)))
        return 0;
    return solve_gesdd(&c->scope, v.A, v.values, v.U, v.V);
}

dim api_gesdd(call *c, residence where, magma_vec_t jobz, dim m, dim n, void *a, dim lda, void *s, void *u, dim ldu,
              void *vt, dim ldvt, void *work, dim lwork)
{
    c->is_query = lwork == -1;
    const svd_views v = gesdd_arguments(c, device_of(c, where), jobz, m, n, a, lda, s, u, ldu, vt, ldvt);
    if (!queried_workspace(c, 11, work, lwork, 1, gesdd_length(c->type, jobz, m, n)))
        return 0;
    return solve_gesdd(&c->scope, v.A, v.values, v.U, v.V);
}

dim api_gelsd(call *c, dim m, dim n, dim nrhs, const void *a, dim lda, void *b, dim ldb, void *s, double rcond,
              magma_int_t *rank)
{
    const int device = device_of(c, ON_DEVICE);
    require_size(c, 1, m);
    require_size(c, 2, n);
    require_size(c, 3, nrhs);
    const mat A = matrix_argument(c, 4, device, a, m, n, lda);
    const mat B = matrix_argument(c, 6, device, b, dim_max(m, n), nrhs, ldb);
    const mat values = real_row_argument(c, 8, device, s, dim_min(m, n));
    require_real(c, 9, rcond, !isnan(rcond), "be a number");
    if (!require_array(c, 10, rank, true))
        return 0;
    dim found = 0;
    const dim info = solve_gelsd(&c->scope, rcond, A, B, values, &found);
    *rank = (magma_int_t)found;
    return info;
}

dim api_gebrd(call *c, dim m, dim n, void *a, dim lda, void *d, void *e, void *tauq, void *taup, void *work, dim lwork)
{
    c->is_query = lwork == -1;
    require_size(c, 1, m);
    require_size(c, 2, n);
    const dim k = dim_min(m, n);
    const mat A = matrix_argument(c, 3, HOST, a, m, n, lda);
    const mat D = real_row_argument(c, 5, HOST, d, k), E = real_row_argument(c, 6, HOST, e, k - 1);
    const mat Q_tau = tau_argument(c, 7, HOST, tauq, k), P_tau = tau_argument(c, 8, HOST, taup, k);
    if (!queried_workspace(c, 9, work, lwork, 1, ((double)m + (double)n) * gebrd_nb))
        return 0;
    return solve_gebrd(&c->scope, A, D, E, Q_tau, P_tau);
}

/* Q's reflectors are in columns, and P's in rows. Those of the shorter side start one place off the diagonal, as do
 * P's in a square matrix. */
typedef struct {
    magma_trans_t as_columns;
    bool is_shifted;
    dim count;
} reflector_layout;

static reflector_layout layout_argument(call *c, magma_vect_t vect, dim order, dim k)
{
    require(c, 1, vect, vect == MagmaQ || vect == MagmaP, "be MagmaQ or MagmaP");
    const bool is_shifted = vect == MagmaQ ? order < k : order <= k;
    return (reflector_layout){vect == MagmaQ ? MagmaNoTrans : MagmaConjTrans, is_shifted,
                              is_shifted ? dim_max(order - 1, 0) : k};
}

dim api_ungbr(call *c, magma_vect_t vect, dim m, dim n, dim k, void *a, dim lda, const void *tau, void *work, dim lwork)
{
    c->is_query = lwork == -1;
    const dim order = vect == MagmaQ ? m : n;
    const reflector_layout layout = layout_argument(c, vect, order, k);
    require_size(c, 2, m);
    require_size(c, 3, n);
    if (vect == MagmaQ)
        require_between(c, 3, n, dim_min(m, k), m);
    else
        require(c, 3, n, dim_min(n, k) <= m && m <= n, "be at least m, and equal to m if k is larger");
    require_size(c, 4, k);
    const mat A = operand_argument(c, 5, HOST, layout.as_columns, a, order, m + n - order, lda, true);
    const mat Tau = tau_argument(c, 7, HOST, tau, layout.count);
    const double length = (double)(layout.is_shifted ? layout.count : A.n) * (vect == MagmaQ ? gebrd_nb : gelqf_nb);
    if (!queried_workspace(c, 8, work, lwork, 1, length))
        return 0;
    return solve_ungbr(&c->scope, layout.is_shifted, A, Tau);
}

dim api_unmbr(call *c, magma_vect_t vect, magma_side_t side, magma_trans_t trans, dim m, dim n, dim k, const void *a,
              dim lda, const void *tau, void *b, dim ldb, void *work, dim lwork)
{
    c->is_query = lwork == -1;
    const dim order = side == MagmaLeft ? m : n;
    const reflector_layout layout = layout_argument(c, vect, order, k);
    const mat_side from = side_argument(c, 2, side);
    require_reflection(c, 3, trans, HERMITIAN);
    require_size(c, 4, m);
    require_size(c, 5, n);
    require_size(c, 6, k);
    const mat A = operand_argument(c, 7, HOST, layout.as_columns, a, order, dim_min(order, k), lda, true);
    const mat Tau = tau_argument(c, 9, HOST, tau, layout.count), C = matrix_argument(c, 10, HOST, b, m, n, ldb);
    if (!queried_workspace(c, 12, work, lwork, 1, (double)(side == MagmaLeft ? n : m) * gebrd_nb))
        return 0;
    return solve_unmbr(&c->scope, layout.is_shifted, applies_adjoint(from, trans), A, Tau, from_left(from, C));
}

/* MAGMA's testers print these, in which MAGMA names the branch of LAPACK's code that it took. We take none of those. */
const char *sgesdd_path = "n/a", *dgesdd_path = "n/a", *cgesdd_path = "n/a", *zgesdd_path = "n/a";
const char *sgesvd_path = "n/a", *dgesvd_path = "n/a", *cgesvd_path = "n/a", *zgesvd_path = "n/a";
