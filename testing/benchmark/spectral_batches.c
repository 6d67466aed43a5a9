/* The timed calls on batches of eigenproblems and SVDs. */
#include "testing/benchmark/problem.h"

mat v_of(const problem *p, const problem *member, mat all_v)
{
    const ptrdiff_t offset = (char *)member->result.data - (char *)p->result.data;
    return mat_view((char *)all_v.data + offset, member->n, dim_min(member->m, member->n),
                    dim_max(member->result.ld, member->n), p->type, all_v.device);
}

static void store_adjoints(const problem *p, mat all_v)
{
    for (dim i = 0; i < p->count; i++) {
        const problem member = member_problem(p, i);
        const mat V = v_of(p, &member, all_v);
        (is_complex(p->type) ? magmablas_xtranspose_conj : magmablas_xtranspose)(p->type, V.m, V.n, MATRIX(V),
                                                                                 MATRIX(member.B), NULL);
    }
    idle_time();
}

/* Of the problem's matrices with those names, of V, and of geev's imaginary parts. */
enum { LIST_RESULT, LIST_A, LIST_B, LIST_W, LIST_V, LIST_WI, LISTS };

/* The lists are on the device, and the sizes on the host. */
typedef struct {
    void *list[LISTS];
    magma_int_t *m, *n, *ld;
} member_lists;

static member_lists list_members(const problem *p, mat all_v)
{
    const mat on_host = zeros(TYPE_BYTE, LISTS * p->count * (dim)sizeof(void *), 1);
    const mat on_device = device_matrix(TYPE_BYTE, on_host.m, 1);
    member_lists found = {.m = zeros(TYPE_PIVOT, p->count, 1).data,
                          .n = zeros(TYPE_PIVOT, p->count, 1).data,
                          .ld = zeros(TYPE_PIVOT, p->count, 1).data};
    for (dim i = 0; i < p->count; i++) {
        const problem member = member_problem(p, i);
        void *const addresses[LISTS] = {member.result.data,
                                        member.A.data,
                                        member.B.data,
                                        member.w.data,
                                        v_of(p, &member, all_v).data,
                                        mat_address(member.w, member.n, 0)};
        for (dim list = 0; list < LISTS; list++)
            ((void **)on_host.data)[list * p->count + i] = addresses[list];
        found.m[i] = (magma_int_t)member.m;
        found.n[i] = (magma_int_t)member.n;
        found.ld[i] = (magma_int_t)member.result.ld;
    }
    copy_matrix(on_host, on_device);
    for (dim list = 0; list < LISTS; list++)
        found.list[list] = (void *)((void **)on_device.data + list * p->count);
    return found;
}

static magma_int_t call_gabbro(const problem *p, const member_lists *x, magma_int_t *infos)
{
#define EIGENPROBLEMS(n, ld) eigen_job, MagmaLower, n, x->list[LIST_RESULT], ld
#define SVDS(m, n, ld)                                                                                                 \
    svd_job, m, n, x->list[LIST_RESULT], ld, x->list[LIST_W], x->list[LIST_A], ld, x->list[LIST_B], ld
#define OUTCOMES infos, p->count, NULL
    const magma_vec_t eigen_job = p->k > 0 ? MagmaVec : MagmaNoVec, svd_job = p->k > 0 ? MagmaSomeVec : MagmaNoVec;
    const dim ld = p->result.ld;
    void *w = x->list[LIST_W];
    if (p->benchmark->by_jacobi)
        return magma_xgesvj_batched(p->type, svd_job, svd_job, p->m, p->n, x->list[LIST_RESULT], ld, w, x->list[LIST_A],
                                    ld, x->list[LIST_V], dim_max(ld, p->n), OUTCOMES);
    switch (p->benchmark->operation) {
    case HEEVD:
        return p->benchmark->varies ? gabbro_xheevd_vbatched(p->type, EIGENPROBLEMS(x->n, x->ld), w, OUTCOMES)
                                    : gabbro_xheevd_batched(p->type, EIGENPROBLEMS(p->n, ld), w, OUTCOMES);
    case GEEV:
        return gabbro_xgeev_batched(p->type, MagmaNoVec, MagmaVec, p->n, x->list[LIST_RESULT], ld, w, NULL, 1,
                                    x->list[LIST_B], ld, OUTCOMES, w, x->list[LIST_WI]);
    case HEGVD: return gabbro_xhegvd_batched(p->type, 1, EIGENPROBLEMS(p->n, ld), x->list[LIST_A], ld, w, OUTCOMES);
    default:
        return p->benchmark->varies ? gabbro_xgesdd_vbatched(p->type, SVDS(x->m, x->n, x->ld), OUTCOMES)
                                    : gabbro_xgesdd_batched(p->type, SVDS(p->m, p->n, ld), OUTCOMES);
    }
}

static double time_gabbro(const problem *p, mat all_v, mat infos)
{
    const member_lists lists = list_members(p, all_v);
    const double start = idle_time();
    const magma_int_t error = call_gabbro(p, &lists, infos.data);
    const double seconds = idle_time() - start;
    magma_free(lists.list[0]);
    return error ? NAN : seconds;
}

double run_spectral_batch(bool ours, const problem *p)
{
    const mat infos = device_matrix(TYPE_PIVOT, p->count, 1), found = zeros(TYPE_PIVOT, p->count, 1);
    if (!ours && sizeof(pivot) != sizeof(int))
        die("NVIDIA's batched routines need 32-bit integers");
    const mat all_v = device_matrix(p->type, p->result.m, p->result.n);
    copy_matrix(found, infos);
    double seconds = ours                               ? time_gabbro(p, all_v, infos)
                     : p->benchmark->operation == GESDD ? run_gesvdj(p, all_v, infos.data)
                                                        : run_cusolver_on_members(p, infos.data);
    if (p->benchmark->operation == GESDD && p->k > 0 && (!ours || p->benchmark->by_jacobi))
        store_adjoints(p, all_v);
    copy_matrix(infos, found);
    for (dim i = 0; i < p->count; i++)
        seconds = ((const pivot *)found.data)[i] ? NAN : seconds;
    magma_free(infos.data);
    magma_free(all_v.data);
    return seconds;
}
