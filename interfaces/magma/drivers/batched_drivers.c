/* Batched factorizations and solvers. */
#include "interfaces/magma/drivers/batched.h"
#include "src/batched/batched.h"
#include "src/batched/spectral.h"

static batch pivots_of(call *c, pivoting how, batch A)
{
    const dim n = how.swaps_rows ? dim_min(A.shape.m, A.shape.n) : 0;
    batch pivots = columns_argument(c, A.count, how.pivots, n, TYPE_PIVOT);
    pivots.m = A.n;
    return pivots;
}

static tolerances tolerances_of(call *c, pivoting how, dim count)
{
    const dim given = how.tolerances.data ? count : 0;
    require_array(c, how.tolerances.position, how.tolerances.data, given > 0);
    require_real(c, how.tolerance.position, how.tolerance.value, given > 0 || how.tolerance.value >= 0,
                 "be at least 0");
    return (tolerances){
        mat_view(how.tolerances.data, given, 1, dim_max(given, 1), real_type(c->type), caller_queue(c)->device),
        how.tolerance.value};
}

/* MAGMA's routine waits, and some programs count on that. */
static dim waited(call *c)
{
    queue_sync_unless_captured(caller_queue(c));
    return 0;
}

/* MAGMA's LU waits for its queue unless it pivots, and the members are square and small. So do the solvers that call
 * it. */
static dim waited_as_lu(call *c, pivoting how, dim m, dim n)
{
    return how.swaps_rows && m == n && n <= 32 ? 0 : waited(c);
}

dim api_getrf_batched(call *c, numbers m, numbers n, members a, numbers lda, pivoting how, array_argument info,
                      integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    m = size_argument(c, count, m);
    n = size_argument(c, count, n);
    const batch A = matrices_argument(c, count, a, m, n, lda), pivots = pivots_of(c, how, A);
    const tolerances least = tolerances_of(c, how, count);
    const mat infos = info_argument(c, count, info);
    if (!call_ok(c))
        return 0;
    getrf_batched(caller_queue(c), A, pivots, least, infos);
    return m.kind == SAME_FOR_ALL ? waited_as_lu(c, how, m.value, n.value) : m.kind == TRUSTED ? 0 : waited(c);
}

dim api_getrf_batched_work(call *c, numbers m, numbers n, members a, numbers lda, pivoting how, array_argument info,
                           array_argument lwork, integer_argument batch_count)
{
    magma_int_t *work_bytes = lwork.data;
    if (!require_array(c, lwork.position, work_bytes, true))
        return 0;
    if (*work_bytes >= 0)
        return api_getrf_batched(c, m, n, a, lda, how, info, batch_count);
    *work_bytes = 0;
    return 0;
}

typedef struct {
    batch A, pivots, B;
} linear_systems;

static linear_systems systems_argument(call *c, magma_trans_t trans, numbers n, numbers nrhs, members a, numbers lda,
                                       pivoting how, members b, numbers ldb, integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    const numbers order = size_argument(c, count, n), sides = size_argument(c, count, nrhs);
    const batch A = batch_argument(c, count, trans, a, order, order, lda, true);
    const batch pivots = pivots_of(c, how, A);
    return (linear_systems){A, pivots, matrices_argument(c, count, b, order, sides, ldb)};
}

dim api_getrs_batched(call *c, magma_trans_t trans, numbers n, numbers nrhs, members a, numbers lda, pivoting how,
                      members b, numbers ldb, array_argument info, integer_argument batch_count)
{
    require_trans(c, 1, trans);
    const linear_systems s = systems_argument(c, trans, n, nrhs, a, lda, how, b, ldb, batch_count);
    const mat infos = info_argument(c, info.data ? s.A.count : 0, info);
    if (!call_ok(c))
        return 0;
    dev_batch_find_bad_pivot(caller_queue(c), s.A, infos);
    getrs_batched(caller_queue(c), s.A, s.pivots, where_zero(infos, s.B));
    return 0;
}

dim api_gesv_batched(call *c, numbers n, numbers nrhs, members a, numbers lda, pivoting how, members b, numbers ldb,
                     array_argument info, integer_argument batch_count)
{
    const linear_systems s = systems_argument(c, MagmaNoTrans, n, nrhs, a, lda, how, b, ldb, batch_count);
    const mat infos = info_argument(c, s.A.count, info);
    if (!call_ok(c))
        return 0;
    getrf_batched(caller_queue(c), s.A, s.pivots, (tolerances){0}, infos);
    getrs_batched(caller_queue(c), s.A, s.pivots, where_zero(infos, s.B));
    return waited_as_lu(c, how, n.value, n.value);
}

/* It pivots, since a butterfly transformation is safe only with refinement, whose every step waits. */
dim api_gesv_rbt_batched(call *c, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb, magma_int_t *info, dim count)
{
    const linear_systems s = systems_argument(c, MagmaNoTrans, SAME(n, 1), SAME(nrhs, 2), LISTED(a, 3), SAME(lda, 4),
                                              NO_PIVOTING, LISTED(b, 5), SAME(ldb, 6), INTEGER(count, 8));
    const mat infos = info_argument(c, s.A.count, ARRAY(info, 7));
    if (!call_ok(c))
        return 0;
    const batch pivots = batch_alloc(caller_queue(c), n, 1, TYPE_PIVOT, count);
    getrf_batched(caller_queue(c), s.A, pivots, (tolerances){0}, infos);
    getrs_batched(caller_queue(c), s.A, pivots, where_zero(infos, s.B));
    return waited(c);
}

dim api_getri_batched(call *c, dim n, const void *a, dim lda, const void *ipiv, void *inverse, dim ld_inverse,
                      magma_int_t *info, dim count)
{
    count = count_argument(c, INTEGER(count, 8));
    const numbers order = size_argument(c, count, SAME(n, 1));
    const batch LU = matrices_argument(c, count, LISTED(a, 2), order, order, SAME(lda, 3));
    const batch pivots = pivots_of(c, SWAPPING(ipiv, 4), LU);
    const batch X = matrices_argument(c, count, LISTED(inverse, 5), order, order, SAME(ld_inverse, 6));
    const mat infos = info_argument(c, count, ARRAY(info, 7));
    if (!call_ok(c))
        return 0;
    getri_batched(caller_queue(c), LU, pivots, X, infos);
    return waited(c);
}

dim api_potrf_batched(call *c, magma_uplo_t uplo, numbers n, members a, numbers lda, array_argument info,
                      integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    const mat_part part = triangle_argument(c, 1, uplo);
    n = size_argument(c, count, n);
    const batch A = matrices_argument(c, count, a, n, n, lda);
    const mat infos = info_argument(c, count, info);
    if (!call_ok(c))
        return 0;
    potrf_batched(caller_queue(c), as_lower_triangles(part, A), infos);
    return n.kind == SAME_FOR_ALL ? 0 : waited(c);
}

dim api_potrs_batched(call *c, magma_uplo_t uplo, dim n, dim nrhs, const void *a, dim lda, void *b, dim ldb, dim count)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    const linear_systems s = systems_argument(c, MagmaNoTrans, SAME(n, 2), SAME(nrhs, 3), LISTED(a, 4), SAME(lda, 5),
                                              NO_PIVOTING, LISTED(b, 6), SAME(ldb, 7), INTEGER(count, 8));
    if (!call_ok(c))
        return 0;
    potrs_batched(caller_queue(c), as_lower_triangles(part, s.A), s.B);
    return waited(c);
}

dim api_posv_batched(call *c, magma_uplo_t uplo, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb, magma_int_t *info,
                     dim count)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    const linear_systems s = systems_argument(c, MagmaNoTrans, SAME(n, 2), SAME(nrhs, 3), LISTED(a, 4), SAME(lda, 5),
                                              NO_PIVOTING, LISTED(b, 6), SAME(ldb, 7), INTEGER(count, 9));
    const mat infos = info_argument(c, s.A.count, ARRAY(info, 8));
    if (!call_ok(c))
        return 0;
    potrf_batched(caller_queue(c), as_lower_triangles(part, s.A), infos);
    potrs_batched(caller_queue(c), as_lower_triangles(part, s.A), where_zero(infos, s.B));
    return waited(c);
}

dim api_geqrf_batched(call *c, dim m, dim n, void *a, dim lda, void *tau, magma_int_t *info, dim count)
{
    count = count_argument(c, INTEGER(count, 7));
    const numbers rows = size_argument(c, count, SAME(m, 1)), cols = size_argument(c, count, SAME(n, 2));
    const batch A = matrices_argument(c, count, LISTED(a, 3), rows, cols, SAME(lda, 4));
    const batch Tau = columns_argument(c, count, LISTED(tau, 5), dim_min(rows.value, cols.value), c->type);
    const mat infos = info_argument(c, count, ARRAY(info, 6));
    if (!call_ok(c))
        return 0;
    geqrf_batched(caller_queue(c), A, Tau, infos);
    return waited(c);
}

dim api_unmqr_batched(call *c, magma_side_t side, magma_trans_t trans, dim m, dim n, dim k, const void *a, dim lda,
                      const void *tau, void *b, dim ldb, int64_t *work_bytes, magma_int_t *info, dim count)
{
    if (!require_array(c, 12, work_bytes, true))
        return 0;
    if (*work_bytes < 0)
        return *work_bytes = 0;
    count = count_argument(c, INTEGER(count, 14));
    const mat_side from = side_argument(c, 1, side);
    require_reflection(c, 2, trans, HERMITIAN);
    const numbers rows = size_argument(c, count, SAME(m, 3)), cols = size_argument(c, count, SAME(n, 4));
    const numbers order = from == LEFT ? rows : cols, reflectors = size_argument(c, count, SAME(k, 5));
    require_between(c, 5, k, 0, order.value);
    const batch QR = matrices_argument(c, count, LISTED(a, 6), order, reflectors, SAME(lda, 7));
    const batch Tau = columns_argument(c, count, LISTED(tau, 8), reflectors.value, c->type);
    const batch C = matrices_argument(c, count, LISTED(b, 9), rows, cols, SAME(ldb, 10));
    const mat infos = info_argument(c, count, ARRAY(info, 13));
    if (!call_ok(c))
        return 0;
    unmqr_batched(caller_queue(c), applies_adjoint(from, trans), QR, Tau, from == LEFT ? C : batch_adjoint(C));
    dev_clear(caller_queue(c), infos);
    return 0;
}

dim api_gels_batched(call *c, magma_trans_t trans, dim m, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb,
                     void *work, dim lwork, magma_int_t *info, dim count)
{
    c->is_query = lwork == -1;
    count = count_argument(c, INTEGER(count, 12));
    require(c, 1, trans, trans == MagmaNoTrans, "be MagmaNoTrans");
    const numbers rows = size_argument(c, count, SAME(m, 2)), cols = size_argument(c, count, SAME(n, 3));
    require_between(c, 3, n, 0, m);
    const numbers sides = size_argument(c, count, SAME(nrhs, 4));
    const batch A = matrices_argument(c, count, LISTED(a, 5), rows, cols, SAME(lda, 6));
    const batch B = matrices_argument(c, count, LISTED(b, 7), rows, sides, SAME(ldb, 8));
    const mat infos = info_argument(c, count, ARRAY(info, 11));
    if (workspace_argument(c, 9, work, lwork, 1))
        gels_batched(caller_queue(c), A, B, infos);
    return 0;
}

dim api_heevd_batched(call *c, magma_vec_t jobz, magma_uplo_t uplo, dim n, void *a, dim lda, void *w, magma_int_t *info,
                      dim count)
{
    count = count_argument(c, INTEGER(count, 8));
    const bool with_vectors = job_argument(c, 1, jobz);
    const mat_part part = triangle_argument(c, 2, uplo);
    const numbers order = size_argument(c, count, SAME(n, 3));
    const batch A = matrices_argument(c, count, LISTED(a, 4), order, order, SAME(lda, 5));
    const batch values = columns_argument(c, count, LISTED(w, 6), order.value, real_type(c->type));
    const mat infos = info_argument(c, count, ARRAY(info, 7));
    if (call_ok(c))
        heevd_batched(caller_queue(c), with_vectors, as_lower_triangles(part, A), values, infos);
    return 0;
}
