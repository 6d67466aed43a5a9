/* The timed calls of the nonsymmetric eigenproblem. The right vectors end in B, on the device. */
#include "testing/benchmark/problem.h"

#include <lapacke.h>

#define TYPED(A) data_type((A).type), MATRIX(A)
#define GEEV_HEAD                                                                                                      \
    solver(), NULL, CUSOLVER_EIG_MODE_NOVECTOR, CUSOLVER_EIG_MODE_VECTOR, p->n, TYPED(p->result), data_type(p->type),  \
        p->w.data, TYPED(p->A), TYPED(p->B), data_type(p->type)

static cusolverStatus_t query(const problem *p, solver_work *w) { return cusolverDnXgeev_bufferSize(GEEV_HEAD, SIZES); }

static void solve(const problem *p, const solver_work *w) { require_success(cusolverDnXgeev(GEEV_HEAD, WORK)); }

static double time_cusolver(const problem *p)
{
    const problem first = member_problem(p, 0);
    const solver_work work = solver_workspace(&first, query), *w = &work;
    const mat V = zeros(p->type, p->host_result.m, p->n);
    const double start = idle_time();
    if (p->benchmark->on_host)
        copy_matrix(p->host_result, p->result);
    for (dim i = 0; i < p->count; i++) {
        const problem member = member_problem(p, i);
        solve(&member, w);
    }
    if (p->benchmark->on_host)
        copy_matrix(p->B, V);
    const double seconds = idle_time() - start;
    return release_workspace(w) == 0 ? seconds : NAN;
}

static double time_on_host(bool ours, const problem *p)
{
    const dim n = p->n;
    const mat A = p->host_result, V = copy_of(A), w = zeros(p->type, 2 * n, 1);
    void *imaginary = mat_address(w, n, 0);
    magma_int_t info;
    const double start = idle_time();
    if (ours)
        magma_xgeev(p->type, MagmaNoVec, MagmaVec, n, MATRIX(A), w.data, NULL, 1, MATRIX(V), NULL, 1, NULL, &info,
                    w.data, imaginary);
    else if (is_complex(p->type))
        info = BY_PRECISION(p->type, LAPACKE_cgeev, LAPACKE_zgeev, LAPACK_COL_MAJOR, 'N', 'V', n, MATRIX(A), w.data,
                            NULL, 1, MATRIX(V));
    else
        info = BY_PRECISION(p->type, LAPACKE_sgeev, LAPACKE_dgeev, LAPACK_COL_MAJOR, 'N', 'V', n, MATRIX(A), w.data,
                            imaginary, NULL, 1, MATRIX(V));
    const double seconds = idle_time() - start;
    copy_matrix(w, p->w);
    move_matrix(V, p->B);
    return info == 0 ? seconds : NAN;
}

static double time_on_device(const problem *p)
{
    const double start = idle_time();
    const magma_int_t info = gabbro_xgeev_gpu(p->type, MagmaNoVec, MagmaVec, p->n, MATRIX(p->result), p->w.data, NULL,
                                              1, MATRIX(p->B), NULL, p->w.data, mat_address(p->w, p->n, 0));
    return info == 0 ? idle_time() - start : NAN;
}

double run_geev(implementation c, const problem *p)
{
    if (c == GABBRO && p->benchmark->is_batch)
        return run_spectral_batch(true, p);
    return c == NVIDIA ? time_cusolver(p) : p->benchmark->on_host ? time_on_host(c == GABBRO, p) : time_on_device(p);
}
