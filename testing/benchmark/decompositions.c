/* The timed calls of the SVD and of L D L^H, and in double precision of pivoted QR. */
#include "testing/benchmark/problem.h"

#include <lapacke.h>

#define TYPED(A) data_type((A).type), MATRIX(A)
#define IN_REAL_TYPE(name, ...) (p->type == TYPE_S ? cusolverDnS##name(__VA_ARGS__) : cusolverDnD##name(__VA_ARGS__))

static void keep_pivots(const problem *p, const int *pivots)
{
    for (dim i = 0; i < p->n; i++)
        ((pivot *)p->pivots.data)[i] = pivots[i];
}

static double time_geqp3(bool ours, const problem *p)
{
    const dim n = p->n;
    int *order = zeros(TYPE_PIVOT, n, 1).data;
    keep_pivots(p, order);
    magma_int_t info;
    const double start = idle_time();
    if (ours)
        magma_dgeqp3(n, n, MATRIX(p->host_result), p->pivots.data, p->tau.data, NULL, 1, &info);
    else
        info = LAPACKE_dgeqp3(LAPACK_COL_MAJOR, n, n, MATRIX(p->host_result), order, p->tau.data);
    const double seconds = idle_time() - start;
    if (!ours)
        keep_pivots(p, order);
    return info == 0 ? seconds : NAN;
}

static double time_on_device(const problem *p)
{
    const mat A = p->result;
    magma_int_t info;
    const double start = idle_time();
    if (p->benchmark->operation == SYTRF)
        magma_xhetrf_gpu(p->type, MagmaLower, A.n, MATRIX(A), p->pivots.data, &info);
    else
        info = gabbro_xgesdd_gpu(p->type, p->k > 0 ? MagmaSomeVec : MagmaNoVec, A.m, A.n, MATRIX(A), p->w.data,
                                 MATRIX(p->A), MATRIX(p->B), NULL);
    return info == 0 ? idle_time() - start : NAN;
}

/* The arguments that a routine shares with its query for workspace. */
#define GESVDP_HEAD                                                                                                    \
    solver(), NULL, p->k > 0 ? CUSOLVER_EIG_MODE_VECTOR : CUSOLVER_EIG_MODE_NOVECTOR, true, A.m, A.n, TYPED(A),        \
        data_type(p->w.type), p->w.data, TYPED(p->A), TYPED(p->B), data_type(p->type)
#define GESVD_HEAD                                                                                                     \
    solver(), NULL, 'N', 'N', A.m, A.n, TYPED(A), data_type(p->w.type), p->w.data, TYPED(p->A), TYPED(p->B),           \
        data_type(p->type)

static cusolverStatus_t query(const problem *p, solver_work *w)
{
    const mat A = p->result;
    switch (p->benchmark->operation) {
    case SYTRF: return IN_REAL_TYPE(sytrf_bufferSize, solver(), A.n, MATRIX(A), &w->length);
    default: return cusolverDnXgesvdp_bufferSize(GESVDP_HEAD, SIZES);
    }
}

static cusolverStatus_t decompose(const problem *p, const solver_work *w)
{
    const mat A = p->result;
    switch (p->benchmark->operation) {
    case SYTRF:
        return IN_REAL_TYPE(sytrf, solver(), CUBLAS_FILL_MODE_LOWER, A.n, MATRIX(A), w->side_result.data,
                            w->device.data, w->length, w->info.data);
    default: return cusolverDnXgesvdp(GESVDP_HEAD, WORK, &(double){0});
    }
}

static double time_cusolver(const problem *p)
{
    const operation o = p->benchmark->operation;
    const solver_work w = solver_workspace(p, query);
    const double start = idle_time();
    require_success(decompose(p, &w));
    const double seconds = idle_time() - start;
    if (o == GESDD && p->k > 0) /* gesvdp returns V, and not its adjoint */
        (is_complex(p->type) ? magmablas_xtranspose_conj_inplace : magmablas_xtranspose_inplace)(p->type, p->n,
                                                                                                 MATRIX(p->B), NULL);
    int *pivots = zeros(TYPE_PIVOT, p->n, 1).data;
    magma_getvector(p->n, sizeof *pivots, w.side_result.data, 1, pivots, 1, NULL);
    keep_pivots(p, pivots);
    return release_workspace(&w) == 0 ? seconds : NAN;
}

static cusolverStatus_t gesvd_query(const problem *p, solver_work *w)
{
    const mat A = p->result;
    return cusolverDnXgesvd_bufferSize(GESVD_HEAD, SIZES);
}

static double time_gesvd(const problem *p)
{
    const mat A = p->result;
    const solver_work work = solver_workspace(p, gesvd_query), *w = &work;
    const double start = idle_time();
    require_success(cusolverDnXgesvd(GESVD_HEAD, WORK));
    const double seconds = idle_time() - start;
    return release_workspace(w) == 0 ? seconds : NAN;
}

double run_decomposition(implementation c, const problem *p)
{
    if (c == NVIDIA_SECOND)
        return time_gesvd(p);
    return c == NVIDIA ? time_cusolver(p) : p->benchmark->on_host ? time_geqp3(c == GABBRO, p) : time_on_device(p);
}

double run_sytrs(const problem *p)
{
    magma_int_t info;
    copy_matrix(p->A, p->B);
    if (magma_dsytrf_gpu(MagmaLower, p->n, MATRIX(p->result), p->pivots.data, &info))
        return NAN;
    const double start = idle_time();
    magma_dsytrs_gpu(MagmaLower, p->n, 1, MATRIX(p->result), p->pivots.data, MATRIX(p->B), &info, NULL);
    return info == 0 ? idle_time() - start : NAN;
}
