#include "interfaces/magma/drivers/on_queue.h"

#include "interfaces/magma/drivers/expert.h"
#include "interfaces/magma/drivers/forms.h"
#include "src/solvers/cholesky.h"
#include "src/solvers/qr.h"

static bool may_wait(call *c) { return call_ok(c) && scope_may_wait(&c->scope); }

dim api_potf2(call *c, magma_uplo_t uplo, dim n, void *a, dim lda)
{
    return may_wait(c) ? end_work_call(c, api_potrf(c, ON_DEVICE, uplo, n, a, lda)) : 0;
}

dim api_potrf_through(call *c, magma_uplo_t uplo, dim n, void *a, dim lda, void *on_device, dim ldda,
                      stream *const queues[2])
{
    follow_queues(c, queues);
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 2, n);
    const mat A = as_lower(part, matrix_argument(c, 3, HOST, a, n, n, lda));
    const mat dA = as_lower(part, matrix_argument(c, 5, caller_queue(c)->device, on_device, n, n, ldda));
    return end_work_call(c, solve_potrf_through(&c->scope, A, dA));
}

dim api_getf2(call *c, dim m, dim n, void *a, dim lda, magma_int_t *ipiv)
{
    return may_wait(c) ? end_work_call(c, api_getrf(c, ON_DEVICE, m, n, a, lda, ipiv)) : 0;
}

dim api_geqr2(call *c, dim m, dim n, void *a, dim lda, void *tau)
{
    const int device = caller_queue(c)->device;
    require_size(c, 1, m);
    require_size(c, 2, n);
    const mat A = matrix_argument(c, 3, device, a, m, n, lda), Tau = tau_argument(c, 5, device, tau, dim_min(m, n));
    return solve_geqrf(&c->scope, A, Tau, scope_alloc(&c->scope, device, 1, 1, TYPE_PIVOT));
}

dim api_potrs_work(call *c, magma_uplo_t uplo, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb,
                   magma_int_t *host_bytes, magma_int_t *device_bytes)
{
    return answers_query(c, 10, host_bytes, device_bytes) ? 0 : api_potrs_async(c, uplo, n, nrhs, a, lda, b, ldb);
}

dim api_getrs_work(call *c, magma_trans_t trans, dim n, dim nrhs, void *a, dim lda, const magma_int_t *ipiv, void *b,
                   dim ldb, magma_mode_t mode, magma_int_t *host_bytes, magma_int_t *device_bytes)
{
    if (answers_query(c, 12, host_bytes, device_bytes) || !may_wait(c))
        return 0;
    mode_argument(c, 10, mode);
    return end_work_call(c, api_getrs(c, ON_DEVICE, trans, n, nrhs, a, lda, ipiv, b, ldb));
}

dim api_getri_work(call *c, dim n, void *a, dim lda, const magma_int_t *ipiv, magma_mode_t mode,
                   magma_int_t *host_bytes, magma_int_t *device_bytes, stream *const queues[2])
{
    if (!begin_work_call(c, 8, host_bytes, device_bytes, queues))
        return 0;
    mode_argument(c, 6, mode);
    return end_work_call(c, api_getri(c, ON_DEVICE, n, a, lda, ipiv, dim_max(n, 0)));
}

dim api_trtri_work(call *c, magma_uplo_t uplo, magma_diag_t diag, dim n, void *a, dim lda, magma_int_t *host_bytes,
                   magma_int_t *device_bytes, stream *const queues[2])
{
    if (!begin_work_call(c, 8, host_bytes, device_bytes, queues))
        return 0;
    return end_work_call(c, api_trtri(c, ON_DEVICE, uplo, diag, n, a, lda));
}

dim api_gegqr_work(call *c, dim kind, dim m, dim n, void *a, dim lda, void *r, magma_int_t *host_bytes,
                   magma_int_t *device_bytes)
{
    const dim largest_order =
        sizeof(magma_int_t) == sizeof(int32_t) ? (dim)sqrt(INT32_MAX / (double)type_size(c->type)) : 1 << 28;
    require_between(c, 3, n, 0, largest_order); /* so that R's bytes fit in their integer */
    if (!call_ok(c))
        return 0;
    const dim r_bytes = n * n * type_size(c->type);
    if (answers_query(c, 7, host_bytes, device_bytes)) {
        *host_bytes = (magma_int_t)r_bytes;
        return 0;
    }
    if (!may_wait(c))
        return 0;
    require_between(c, 7, *host_bytes, r_bytes, INT64_MAX);
    return end_work_call(c, api_gegqr(c, kind, m, n, a, lda, ARRAY(r, 6)));
}
