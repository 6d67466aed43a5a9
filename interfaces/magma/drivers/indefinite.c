#include "interfaces/magma/drivers/indefinite.h"

#include "interfaces/magma/drivers/expert.h"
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

/* Pivots that hetrf has written. It starts from the last row of an upper triangle, and swaps only with rows to come. */
static mat block_pivots_argument(call *c, int position, mat_part uplo, const magma_int_t *ipiv, dim n)
{
    const mat pivots = pivots_argument(c, position, ipiv, n, false);
    const dim step = uplo == LOWER ? 1 : -1;
    for (dim i = uplo == LOWER ? 0 : n - 1; 0 <= i && i < n && call_ok(c); i += step) {
        const dim given = ipiv[i], index = i;
        i += given < 0 ? step : 0;
        const span partners = uplo == LOWER ? span_of(i + 1, n + 1) : span_of(1, i + 2);
        const dim partner = given < 0 && given >= -n ? -given : given;
        require(c, position, given, partners.lo <= partner && partner < partners.hi && ipiv[i] == given,
                "be a pivot of this triangle's factorization, at index %lld", (long long)index);
    }
    return pivots;
}

dim api_hetrs(call *c, magma_uplo_t uplo, dim n, dim nrhs, const void *a, dim lda, const magma_int_t *ipiv, void *b,
              dim ldb)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 2, n);
    require_size(c, 3, nrhs);
    const mat factors = matrix_argument(c, 4, device_of(c, ON_DEVICE), a, n, n, lda);
    const mat pivots = block_pivots_argument(c, 6, part, ipiv, n);
    const mat B = matrix_argument(c, 7, factors.device, b, n, nrhs, ldb);
    return solve_hetrs(&c->scope, HERMITIAN, part, factors, pivots, B);
}

dim api_hetrf_aasen(call *c, magma_uplo_t uplo, dim cpu_panel, dim n, void *a, dim lda, magma_int_t *ipiv)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 3, n);
    const mat A = as_lower(part, matrix_argument(c, 4, HOST, a, n, n, lda));
    const mat pivots = pivots_argument(c, 6, ipiv, n, false);
    c->scope.panel = cpu_panel ? PANEL_CPU : PANEL_GPU;
    return solve_hetrf_aasen(&c->scope, AASEN_BAND, A, pivots);
}

static mat lower_view(mat_symmetry symmetry, mat_part uplo, mat A)
{
    return uplo == LOWER ? A : reflected(symmetry, A);
}

dim api_hetrf_nopiv(call *c, mat_symmetry symmetry, residence where, magma_uplo_t uplo, dim n, array_argument a,
                    dim lda)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 2, n);
    const mat A = lower_view(symmetry, part, matrix_argument(c, a.position, device_of(c, where), a.data, n, n, lda));
    return solve_hesv_nopiv(&c->scope, symmetry, A, no_columns(A));
}

dim api_hetrf_nopiv_cpu(call *c, mat_symmetry symmetry, magma_uplo_t uplo, dim n, dim ib, void *a, dim lda)
{
    require_block_size(c, 3, ib);
    return api_hetrf_nopiv(c, symmetry, ON_HOST, uplo, n, ARRAY(a, 4), lda);
}

dim api_hesv_nopiv(call *c, mat_symmetry symmetry, bool is_factored, magma_uplo_t uplo, dim n, dim nrhs, void *a,
                   dim lda, void *b, dim ldb)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 2, n);
    require_size(c, 3, nrhs);
    const mat A = lower_view(symmetry, part, matrix_argument(c, 4, device_of(c, ON_DEVICE), a, n, n, lda));
    const mat B = matrix_argument(c, 6, A.device, b, n, nrhs, ldb);
    return (is_factored ? solve_hetrs_nopiv : solve_hesv_nopiv)(&c->scope, symmetry, A, B);
}

static mat counts_argument(call *c, int position, int *counts)
{
    const dim bytes = 3 * sizeof *counts;
    require_array(c, position, counts, true);
    return mat_view(counts, bytes, 1, bytes, TYPE_BYTE, caller_queue(c)->device);
}

dim api_heinertia(call *c, magma_uplo_t uplo, dim n, const void *a, dim lda, const magma_int_t *ipiv, int *counts)
{
    const int device = caller_queue(c)->device;
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 2, n);
    const mat factors = as_lower(part, matrix_argument(c, 3, device, a, n, n, lda));
    const bool has_host_pivots = n > 0 && require_array_anywhere(c, 5, ipiv) == HOST;
    const mat pivots = has_host_pivots ? block_pivots_argument(c, 5, part, ipiv, n)
                                       : mat_view(ipiv, n, 1, dim_max(n, 1), TYPE_PIVOT, device);
    const mat result = counts_argument(c, 6, counts);
    return call_ok(c) ? solve_inertia(&c->scope, factors, pivots, result) : 0;
}

dim api_diinertia(call *c, dim n, const void *a, dim lda, int *counts)
{
    const int device = caller_queue(c)->device;
    require_size(c, 1, n);
    const mat D = matrix_argument(c, 2, device, a, n, n, lda), result = counts_argument(c, 4, counts);
    return call_ok(c) ? solve_inertia(&c->scope, D, mat_view(NULL, 0, 1, 1, TYPE_PIVOT, device), result) : 0;
}

dim api_sidi(call *c, magma_uplo_t uplo, void *a, dim lda, dim n, const magma_int_t *ipiv, void *det,
             magma_int_t *inertia, dim job)
{
    const bool counts = job / 100 % 10, multiplies = job / 10 % 10, inverts = job % 10;
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 4, n);
    const mat A = matrix_argument(c, 2, HOST, a, n, n, lda), pivots = block_pivots_argument(c, 5, part, ipiv, n);
    require_array(c, 6, det, multiplies);
    require_array(c, 7, inertia, counts);
    require_between(c, 9, job, 0, 999);
    if (!call_ok(c))
        return 0;
    const sidi_results wanted = {mat_view(det, multiplies ? 2 : 0, 1, 2, c->type, HOST),
                                 mat_view(inertia, counts ? 3 : 0, 1, 3, TYPE_PIVOT, HOST),
                                 inverts ? A : no_columns(A)};
    return solve_sidi(&c->scope, part, A, pivots, wanted);
}
