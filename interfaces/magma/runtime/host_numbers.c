#include "interfaces/magma/runtime/host_numbers.h"

const float MAGMA_S_NAN = NAN, MAGMA_S_INF = INFINITY;
const double MAGMA_D_NAN = NAN, MAGMA_D_INF = INFINITY;
const magmaFloatComplex MAGMA_C_NAN = {NAN, NAN}, MAGMA_C_INF = {INFINITY, INFINITY};
const magmaDoubleComplex MAGMA_Z_NAN = {NAN, NAN}, MAGMA_Z_INF = {INFINITY, INFINITY};

magmaFloatComplex dot_c(mat_symmetry symmetry, dim n, const void *x, dim incx, const void *y, dim incy)
{
    magmaFloatComplex sum;
    (symmetry == HERMITIAN ? cblas_cdotc_sub : cblas_cdotu_sub)(n, x, incx, y, incy, &sum);
    return sum;
}

magmaDoubleComplex dot_z(mat_symmetry symmetry, dim n, const void *x, dim incx, const void *y, dim incy)
{
    magmaDoubleComplex sum;
    (symmetry == HERMITIAN ? cblas_zdotc_sub : cblas_zdotu_sub)(n, x, incx, y, incy, &sum);
    return sum;
}

static mat fetched(queue *q, mat A)
{
    if (A.device == HOST || is_empty(A) || !scope_may_wait(q->scope))
        return A;
    const mat copy = scope_alloc(q->scope, HOST, A.m, A.n, A.type);
    dev_copy(q, A, copy);
    queue_sync(q);
    return copy;
}

dim api_count_nonfinite(call *c, residence where, magma_uplo_t uplo, dim m, dim n, const void *a, dim lda,
                        magma_int_t *nans, magma_int_t *infinities)
{
    const mat_part part = part_argument(c, 1, uplo);
    require_size(c, 2, m);
    require_size(c, 3, n);
    mat A = matrix_argument(c, 4, where == ON_HOST ? HOST : caller_queue(c)->device, a, m, n, lda);
    require_array(c, 6, nans, nans != NULL);
    require_array(c, 7, infinities, infinities != NULL);
    if (call_ok(c))
        A = fetched(caller_queue(c), A);
    if (!call_ok(c))
        return 0;

    dim nan_count = 0, infinity_count = 0;
    FOR_EACH_ELEMENT (i, j, part, A) {
        const scalar x = mat_get(A, i, j);
        nan_count += has_nan(x);
        infinity_count += !has_nan(x) && has_infinity(x);
    }
    const dim most = sizeof(magma_int_t) == sizeof(int32_t) ? INT32_MAX : INT64_MAX;
    if (nans)
        *nans = (magma_int_t)dim_min(nan_count, most);
    if (infinities)
        *infinities = (magma_int_t)dim_min(infinity_count, most);
    return dim_min(nan_count + infinity_count, most);
}
