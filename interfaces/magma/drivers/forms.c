#include "interfaces/magma/drivers/forms.h"

#include "interfaces/magma/drivers/queries.h"
#include "src/solvers/forms.h"
#include "src/solvers/qr.h"

static bool is_by_rows(reflector_form form) { return form != AS_QL; }
static mat_part part_for(reflector_form form) { return form == AS_LQ ? LOWER : UPPER; }

dim api_factor_as(call *c, residence where, reflector_form form, dim m, dim n, void *a, dim lda, void *tau, void *work,
                  dim lwork)
{
    c->is_query = lwork == -1;
    require_size(c, 1, m);
    require_size(c, 2, n);
    const mat A = matrix_argument(c, 3, device_of(c, where), a, m, n, lda),
              Tau = tau_argument(c, 5, HOST, tau, dim_min(m, n));
    const double vectors = form == AS_LQ ? (double)m : is_empty(A) ? 0 : fmax((double)n, 2 * gelqf_nb);
    if (!queried_workspace(c, 6, work, lwork, 1, vectors * gelqf_nb))
        return 0;
    return solve_factor_in_form(&c->scope, part_for(form), is_by_rows(form) ? adjoint(A) : A, Tau);
}

dim api_unglq(call *c, dim m, dim n, dim k, void *a, dim lda, const void *tau, void *work, dim lwork)
{
    c->is_query = lwork == -1;
    require_size(c, 1, m);
    require_size(c, 2, n);
    require_between(c, 2, n, m, INT64_MAX);
    require_between(c, 3, k, 0, m);
    const mat A = matrix_argument(c, 4, HOST, a, m, n, lda), Tau = tau_argument(c, 6, HOST, tau, k);
    if (!queried_workspace(c, 7, work, lwork, 1, (double)m * gelqf_nb))
        return 0;
    return solve_unglq(&c->scope, A, Tau);
}

/* The Q of reflectors in rows is the adjoint of theirs as columns. */
dim api_apply_as(call *c, residence where, reflector_form form, magma_side_t side, magma_trans_t trans, dim m, dim n,
                 dim k, const void *a, dim lda, const void *tau, void *b, dim ldb, void *work, dim lwork)
{
    c->is_query = lwork == -1;
    const mat_side from = side_argument(c, 1, side);
    const dim order = from == LEFT ? m : n;
    require_reflection(c, 2, trans, HERMITIAN);
    require_size(c, 3, m);
    require_size(c, 4, n);
    require_between(c, 5, k, 0, order);
    const mat A = operand_argument(c, 6, device_of(c, where), is_by_rows(form) ? MagmaConjTrans : MagmaNoTrans, a,
                                   order, k, lda, true);
    const mat Tau = tau_argument(c, 8, HOST, tau, k), C = matrix_argument(c, 9, A.device, b, m, n, ldb);
    if (!queried_workspace(c, 11, work, lwork, 1, fmax((double)(from == LEFT ? n : m), 1) * gelqf_nb))
        return 0;
    const q_operation product = applies_adjoint(from, trans) != is_by_rows(form) ? APPLY_Q_ADJOINT : APPLY_Q;
    return solve_apply_in_form(&c->scope, part_for(form), product, A, Tau, from_left(from, C));
}

dim api_ggrqf(call *c, dim m, dim p, dim n, void *a, dim lda, void *a_tau, void *b, dim ldb, void *b_tau, void *work,
              dim lwork)
{
    c->is_query = lwork == -1;
    require_size(c, 1, m);
    require_size(c, 2, p);
    require_size(c, 3, n);
    const mat A = matrix_argument(c, 4, HOST, a, m, n, lda), A_tau = tau_argument(c, 6, HOST, a_tau, dim_min(m, n));
    const mat B = matrix_argument(c, 7, HOST, b, p, n, ldb), B_tau = tau_argument(c, 9, HOST, b_tau, dim_min(p, n));
    if (!queried_workspace(c, 10, work, lwork, 1, (double)dim_max(dim_max(m, n), p) * geqrf_nb(p, n)))
        return 0;
    return solve_ggrqf(&c->scope, A, A_tau, B, B_tau);
}

static mat column_argument(call *c, int position, void *x, dim n)
{
    require_array(c, position, x, n > 0);
    return mat_view(x, n, 1, dim_max(n, 1), c->type, HOST);
}

dim api_gglse(call *c, dim m, dim n, dim p, void *a, dim lda, void *b, dim ldb, void *target, void *constraints,
              void *x, void *work, dim lwork)
{
    c->is_query = lwork == -1;
    require_size(c, 1, m);
    require_size(c, 2, n);
    require_between(c, 3, p, dim_max(n - m, 0), n);
    const mat A = matrix_argument(c, 4, HOST, a, m, n, lda), B = matrix_argument(c, 6, HOST, b, p, n, ldb);
    const mat C = column_argument(c, 8, target, m), D = column_argument(c, 9, constraints, p);
    const mat X = column_argument(c, 10, x, n);
    const double length = (double)p + (double)dim_min(m, n) + (double)dim_max(m, n) * geqrf_nb(m, n);
    if (!queried_workspace(c, 11, work, lwork, 1, length))
        return 0;
    return solve_gglse(&c->scope, A, B, C, D, X);
}

dim api_gegqr(call *c, dim kind, dim m, dim n, void *a, dim lda, array_argument r)
{
    require_between(c, 1, kind, 1, 4);
    require_size(c, 2, m);
    require_between(c, 3, n, 0, m);
    const mat A = matrix_argument(c, 4, device_of(c, ON_DEVICE), a, m, n, lda);
    require_array(c, r.position, r.data, n > 0);
    return solve_gegqr(&c->scope, A, mat_view(r.data, n, n, n, A.type, HOST));
}
