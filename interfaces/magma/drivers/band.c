#include "interfaces/magma/drivers/band.h"

#include "src/band/band.h"
#include "src/solvers/band.h"

/* After a bad one, all are 0. */
static band_sizes sizes_argument(call *c, band_sizes s)
{
    if (s.m.position != s.n.position)
        require_size(c, s.m.position, s.m.value);
    require_size(c, s.n.position, s.n.value);
    require_between(c, s.kl.position, s.kl.value, 0, largest_size);
    require_between(c, s.ku.position, s.ku.value, 0, largest_size);
    if (s.nrhs.position)
        require_size(c, s.nrhs.position, s.nrhs.value);
    return call_ok(c) ? s : (band_sizes){0};
}

static dim stored_columns(band_sizes s) { return s.m.value > 0 ? s.n.value : 0; }

/* Call it before the arrays are checked, since a query needs none. */
static void lwork_argument(call *c, array_argument lwork)
{
    c->is_query =
        lwork.position && require_array(c, lwork.position, lwork.data, true) && *(const magma_int_t *)lwork.data < 0;
}

static bool has_work(const call *c, array_argument lwork)
{
    if (call_ok(c) && c->is_query)
        *(magma_int_t *)lwork.data = 0; /* workspace is the library's own */
    return call_ok(c) && !c->is_query;
}

dim api_gbsv(call *c, band_sizes sizes, void *a, dim lda, magma_int_t *ipiv, void *b, dim ldb, array_argument lwork)
{
    const band_sizes s = sizes_argument(c, sizes);
    const dim m = s.m.value, kl = s.kl.value, ku = s.ku.value, steps = dim_min(m, s.n.value);
    const int device = device_of(c, ON_DEVICE);
    lwork_argument(c, lwork);
    const mat storage = matrix_argument(c, 5, device, a, band_storage_rows(kl, ku), stored_columns(s), lda);
    require_array(c, 7, ipiv, steps > 0);
    const mat B = sizes.nrhs.position ? matrix_argument(c, 8, device, b, m, s.nrhs.value, ldb)
                                      : mat_view(NULL, m, 0, m, c->type, device);
    if (!has_work(c, lwork))
        return 0;
    return solve_gbsv(&c->scope, (band_batch){batch_of_one(storage), m, kl, ku},
                      mat_view(ipiv, steps, 1, steps, TYPE_PIVOT, device), B);
}

/* Outputs that are strided must not overlap. */
static batch strided_apart(call *c, members given, batch A)
{
    if (!given.is_strided)
        return A;
    const dim extent = call_ok(c) && A.count > 1 && !is_empty(A.shape) ? A.shape.ld * (A.shape.n - 1) + A.shape.m : 0;
    require_between(c, given.stride.position, given.stride.value, extent, ((dim)1 << 57) / dim_max(A.count, 1));
    A.shape.data = (void *)given.address;
    return (batch){A.shape, A.count, given.stride.value};
}

static batch matrices_apart(call *c, dim count, members given, dim m, dim n, dim ld)
{
    return strided_apart(c, given,
                         matrices_argument(c, count, given, SAME(m, 0), SAME(n, 0), SAME(ld, given.position + 1)));
}

typedef struct {
    band_batch A;
    batch pivots, B;
} band_systems;

static band_systems systems_argument(call *c, band_sizes s, dim count, members a, dim lda, members ipiv, members b,
                                     dim ldb)
{
    const dim m = s.m.value, kl = s.kl.value, ku = s.ku.value;
    const batch storage = matrices_apart(c, count, a, band_storage_rows(kl, ku), stored_columns(s), lda);
    const batch pivots = strided_apart(c, ipiv, columns_argument(c, count, ipiv, dim_min(m, s.n.value), TYPE_PIVOT));
    const batch B = b.position ? matrices_apart(c, count, b, m, s.nrhs.value, ldb) : batch_cols(storage, span_of(0, 0));
    return (band_systems){{storage, m, kl, ku}, pivots, B};
}

dim api_gbsv_batched(call *c, band_sizes sizes, members a, dim lda, members ipiv, members b, dim ldb,
                     array_argument info, array_argument lwork, integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    sizes = sizes_argument(c, sizes);
    lwork_argument(c, lwork);
    const band_systems s = systems_argument(c, sizes, count, a, lda, ipiv, b, ldb);
    const mat infos = info_argument(c, count, info);
    if (!has_work(c, lwork))
        return 0;
    gbsv_batched(caller_queue(c), s.A, s.pivots, s.B, infos);
    if (!lwork.position)
        queue_sync_unless_captured(caller_queue(c));
    return 0;
}

dim api_gbtrs_batched(call *c, magma_trans_t trans, band_sizes sizes, members a, dim lda, members ipiv, members b,
                      dim ldb, array_argument info, integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    require_trans(c, 1, trans);
    const band_systems s = systems_argument(c, sizes_argument(c, sizes), count, a, lda, ipiv, b, ldb);
    const mat infos = info_argument(c, info.data ? count : 0, info);
    const band_system system = trans == MagmaNoTrans ? PLAIN_SYSTEM
                               : trans == MagmaTrans ? TRANSPOSED_SYSTEM
                                                     : ADJOINT_SYSTEM;
    if (call_ok(c))
        gbtrs_batched(caller_queue(c), system, s.A, s.pivots, s.B, infos);
    return 0;
}
