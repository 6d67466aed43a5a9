/* The timed calls of the reductions to tridiagonal and to bidiagonal form, in double precision. The two diagonals end
 * in w, and the scalars of the reflectors in tau, with those on the right side after the first n. */
#include "testing/benchmark/problem.h"

static double time_gabbro(const problem *p)
{
    const dim n = p->n;
    const mat w = zeros(TYPE_D, 2 * n, 1);
    double *diagonal = w.data, *tau = p->tau.data;
    magma_int_t info;
    const double start = idle_time();
    if (p->benchmark->operation == HETRD)
        magma_dsytrd_gpu(MagmaLower, n, MATRIX(p->result), diagonal, diagonal + n, tau, NULL, n, NULL, 1, &info);
    else
        magma_dgebrd(n, n, MATRIX(p->host_result), diagonal, diagonal + n, tau, tau + n, NULL, 1, &info);
    const double seconds = idle_time() - start;
    copy_matrix(w, p->w);
    return info == 0 ? seconds : NAN;
}

static cusolverStatus_t query(const problem *p, solver_work *w)
{
    if (p->benchmark->operation == HETRD)
        return cusolverDnDsytrd_bufferSize(solver(), CUBLAS_FILL_MODE_LOWER, p->n, MATRIX(p->result), NULL, NULL, NULL,
                                           &w->length);
    return cusolverDnDgebrd_bufferSize(solver(), p->n, p->n, &w->length);
}

/* MAGMA's API has gebrd only for a host matrix, but cuSOLVER's time is that with the matrix on the device. */
static double time_cusolver(const problem *p)
{
    const dim n = p->n;
    const solver_work w = solver_workspace(p, query);
    double *diagonal = p->w.data, *tau = w.side_result.data;
    copy_matrix(p->original, p->result);
    const double start = idle_time();
    require_success(p->benchmark->operation == HETRD
                        ? cusolverDnDsytrd(solver(), CUBLAS_FILL_MODE_LOWER, n, MATRIX(p->result), diagonal,
                                           diagonal + n, tau, w.device.data, w.length, w.info.data)
                        : cusolverDnDgebrd(solver(), n, n, MATRIX(p->result), diagonal, diagonal + n, tau, tau + n,
                                           w.device.data, w.length, w.info.data));
    const double seconds = idle_time() - start;
    magma_getvector(2 * n, sizeof *tau, tau, 1, p->tau.data, 1, NULL);
    if (p->benchmark->on_host)
        move_matrix(p->result, p->host_result);
    return release_workspace(&w) == 0 ? seconds : NAN;
}

double run_reduction(bool ours, const problem *p) { return ours ? time_gabbro(p) : time_cusolver(p); }
