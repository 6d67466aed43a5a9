#include "interfaces/magma/drivers/batched_spectral.h"

#include "interfaces/call/svd_arguments.h"
#include "src/batched/geev.h"
#include "src/batched/hegvd.h"
#include "src/batched/varied.h"

dim api_hegvd_batched(call *c, dim itype, magma_vec_t jobz, magma_uplo_t uplo, numbers n, members a, numbers lda,
                      members b, numbers ldb, members w, array_argument info, integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    require_between(c, 1, itype, A_X_IS_LAMBDA_B_X, B_A_X_IS_LAMBDA_X);
    const bool with_vectors = job_argument(c, 2, jobz), is_lower = triangle_argument(c, 3, uplo) == LOWER;
    n = size_argument(c, count, n);
    const batch A = matrices_argument(c, count, a, n, n, lda), B = matrices_argument(c, count, b, n, n, ldb);
    const batch values = columns_argument(c, count, w, n.value, real_type(c->type));
    const mat infos = info_argument(c, count, info);
    if (call_ok(c))
        hegvd_batched(caller_queue(c), (pencil_type)itype, with_vectors, is_lower ? A : batch_adjoint(A),
                      is_lower ? B : batch_adjoint(B), values, infos);
    return 0;
}

static svd_job svd_job_argument(call *c, int position, magma_vec_t job)
{
    require_svd_job(c, position, job);
    return job == MagmaSomeVec        ? SOME_VECTORS
           : job == MagmaAllVec       ? ALL_VECTORS
           : job == MagmaOverwriteVec ? VECTORS_IN_A
                                      : NO_VECTORS;
}

/* The rows of a member's matrix in one argument, which are 0 if the job does not use it. */
typedef dim rows_function(svd_job job, dim m, dim n);

static dim rows_in_a(svd_job job, dim m, dim n) { return (void)job, (void)n, m; }
static dim rows_in_u(svd_job job, dim m, dim n) { return columns_in_u(job, m, n) > 0 ? m : 0; }

dim api_gesdd_batched(call *c, magma_vec_t jobz, numbers m, numbers n, members a, numbers lda, members s, members u,
                      numbers ldu, members vt, numbers ldvt, array_argument info, integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    const svd_job job = svd_job_argument(c, 1, jobz);
    m = size_argument(c, count, m);
    n = size_argument(c, count, n);
    const dim k = dim_min(m.value, n.value);
    const numbers u_rows = SAME(rows_in_u(job, m.value, n.value), 0),
                  vt_rows = SAME(rows_in_vt(job, m.value, n.value), 0);
    const batch A = matrices_argument(c, count, a, m, n, lda);
    const batch values = columns_argument(c, count, s, k, real_type(c->type));
    const batch U =
        batch_argument(c, count, MagmaNoTrans, u, u_rows, SAME(columns_in_u(job, m.value, n.value), 0), ldu, k > 0);
    const batch VT = batch_argument(c, count, MagmaNoTrans, vt, vt_rows, n, ldvt, k > 0);
    const mat infos = info_argument(c, count, info);
    if (call_ok(c))
        gesdd_batched_job(caller_queue(c), job, (svd_batches){A, values, U, VT}, infos);
    return 0;
}

dim api_geev_batched(call *c, magma_vec_t jobvl, magma_vec_t jobvr, numbers n, members a, numbers lda, members w,
                     members wi, members vl, numbers ldvl, members vr, numbers ldvr, array_argument info,
                     integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    const bool with_left = job_argument(c, 1, jobvl), with_right = job_argument(c, 2, jobvr);
    n = size_argument(c, count, n);
    geev_batch p = {matrices_argument(c, count, a, n, n, lda)};
    p.values[0] = columns_argument(c, count, w, n.value, c->type);
    p.values[1] = columns_argument(c, count, wi, is_complex(c->type) ? 0 : n.value, c->type);
    p.vectors[LEFT] = matrices_argument(c, count, vl, SAME(with_left ? n.value : 0, 0), n, ldvl);
    p.vectors[RIGHT] = matrices_argument(c, count, vr, SAME(with_right ? n.value : 0, 0), n, ldvr);
    p.info = info_argument(c, count, info);
    if (call_ok(c))
        geev_batched(caller_queue(c), &p);
    return 0;
}

/* An empty member uses no argument. */
static bool is_used(const call *c, const varied_problems *p, rows_function *rows, svd_job job)
{
    for (dim i = 0; i < p->count && call_ok(c); i++)
        if (p->m[i] > 0 && p->n[i] > 0 && rows(job, p->m[i], p->n[i]) > 0)
            return true;
    return false;
}

static member_list list_argument(call *c, members list, bool is_needed)
{
    require_array(c, list.position, list.address, is_needed);
    return (member_list){is_needed ? (void *const *)list.address : NULL};
}

static member_list varied_argument(call *c, const varied_problems *p, rows_function *rows, svd_job job, members list,
                                   numbers ld)
{
    member_list X = list_argument(c, list, is_used(c, p, rows, job));
    if (!X.pointers || !fetch_numbers(c, p->count, &ld))
        return X;
    for (dim i = 0; i < p->count && call_ok(c); i++)
        require_member(c, ld, i, p->m[i] > 0 && p->n[i] > 0 ? rows(job, p->m[i], p->n[i]) : 0, largest_size);
    X.ld = ld.known;
    return X;
}

static varied_problems problems_argument(call *c, dim count, numbers m, numbers n, members a, numbers lda,
                                         members values)
{
    varied_problems p = {c->type, count, m.known, n.known};
    p.A = varied_argument(c, &p, rows_in_a, NO_VECTORS, a, lda);
    p.values = list_argument(c, values, p.A.pointers);
    return p;
}

dim api_heevd_vbatched(call *c, magma_vec_t jobz, magma_uplo_t uplo, numbers n, members a, numbers lda, members w,
                       array_argument info, integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    const bool with_vectors = job_argument(c, 1, jobz);
    const mat_part part = triangle_argument(c, 2, uplo);
    n = size_argument(c, count, n);
    const varied_problems p = problems_argument(c, count, n, n, a, lda, w);
    const mat infos = info_argument(c, count, info);
    if (call_ok(c))
        heevd_vbatched(caller_queue(c), with_vectors, part, &p, infos);
    return 0;
}

dim api_gesdd_vbatched(call *c, magma_vec_t jobz, numbers m, numbers n, members a, numbers lda, members s, members u,
                       numbers ldu, members vt, numbers ldvt, array_argument info, integer_argument batch_count)
{
    const dim count = count_argument(c, batch_count);
    const svd_job job = svd_job_argument(c, 1, jobz);
    m = size_argument(c, count, m);
    n = size_argument(c, count, n);
    varied_problems p = problems_argument(c, count, m, n, a, lda, s);
    p.U = varied_argument(c, &p, rows_in_u, job, u, ldu);
    p.VT = varied_argument(c, &p, rows_in_vt, job, vt, ldvt);
    const mat infos = info_argument(c, count, info);
    if (call_ok(c))
        gesdd_vbatched(caller_queue(c), job, &p, infos);
    return 0;
}
