#include "interfaces/magma/drivers/jacobi.h"

#include "ops/jacobi/jacobi.h"

static bool wants_vectors(call *c, int position, magma_vec_t job)
{
    require(c, position, job, job == MagmaNoVec || job == MagmaVec || job == MagmaSomeVec,
            "be MagmaNoVec, MagmaVec or MagmaSomeVec");
    return job != MagmaNoVec;
}

static batch apart_argument(call *c, dim count, members given, numbers m, numbers n, numbers ld)
{
    const batch X = matrices_argument(c, count, given, m, n, ld);
    if (given.is_strided && count > 1 && !is_empty_batch(X) && call_ok(c)) {
        const dim extent = X.shape.ld * (X.shape.n - 1) + X.shape.m;
        require(c, given.stride.position, X.stride, X.stride >= extent, "be at least %lld", (long long)extent);
    }
    return X;
}

static batch vectors_if_wanted(call *c, bool is_wanted, dim count, members given, numbers m, numbers k, numbers ld)
{
    if (is_wanted)
        return apart_argument(c, count, given, m, k, ld);
    require_between(c, ld.position, ld.value, 0, largest_size);
    return (batch){0};
}

static dim sweeps_argument(call *c, const jacobi_form *form, dim k)
{
    if (!form->most_sweeps.position)
        return enough_jacobi_sweeps(k);
    require_between(c, form->block_size.position, form->block_size.value, 2, largest_size);
    require_between(c, form->most_sweeps.position, form->most_sweeps.value, 1, largest_size);
    require_between(c, form->most_inner_sweeps.position, form->most_inner_sweeps.value, 1, largest_size);
    const real_argument first = form->tolerance, least = form->least_tolerance, divisor = form->tolerance_divisor;
    require_real(c, first.position, first.value, first.value >= 0, "be at least 0");
    require_real(c, least.position, least.value, least.value >= 0, "be at least 0");
    require_real(c, divisor.position, divisor.value, divisor.value >= 1, "be at least 1");
    return form->most_sweeps.value;
}

/* Answers a query, and returns whether there is work to do. */
static bool work_argument(call *c, array_argument length)
{
    int64_t *bytes = length.data;
    if (!length.position)
        return true;
    if (!require_array(c, length.position, bytes, true))
        return false;
    const bool is_query = *bytes < 0;
    if (is_query)
        *bytes = 0;
    return !is_query;
}

dim api_gesvj_batched(call *c, magma_vec_t jobu, magma_vec_t jobv, numbers m, numbers n, members a, numbers lda,
                      members s, members u, numbers ldu, members v, numbers ldv, array_argument info,
                      integer_argument batch_count, jacobi_form form)
{
    if (!work_argument(c, form.work_bytes))
        return 0;
    const bool wants_u = wants_vectors(c, 1, jobu), wants_v = wants_vectors(c, 2, jobv);
    const dim count = count_argument(c, batch_count);
    m = size_argument(c, count, m);
    n = size_argument(c, count, n);
    const numbers k = m.value < n.value ? m : n;
    const batch A = apart_argument(c, count, a, m, n, lda);
    batch values = apart_argument(c, count, s, k, SAME(1, 0), k);
    values.shape.type = real_type(c->type);
    const batch U = vectors_if_wanted(c, wants_u, count, u, m, k, ldu);
    const batch V = vectors_if_wanted(c, wants_v, count, v, n, k, ldv);
    const mat infos = info_argument(c, count, info);
    const dim most_sweeps = sweeps_argument(c, &form, k.value);
    if (call_ok(c))
        dev_batch_gesvj(caller_queue(c), most_sweeps, A, values, U, V, infos);
    return 0;
}
