/* The timed calls of the inverses, each with the factorization before it. The inverse ends in the result, or in its
 * lower triangle if it is Hermitian. */
#include "testing/benchmark/problem.h"

static double time_gabbro(const problem *p)
{
    const mat A = p->result, work = p->B;
    magma_int_t of_factors, of_inverse;
    const double start = idle_time();
    if (p->benchmark->operation == GETRI) {
        magma_xgetrf_gpu(A.type, A.n, A.n, MATRIX(A), p->pivots.data, &of_factors);
        magma_xgetri_gpu(A.type, A.n, MATRIX(A), p->pivots.data, work.data, work.ld * work.n, &of_inverse);
    } else {
        magma_xpotrf_gpu(A.type, MagmaLower, A.n, MATRIX(A), &of_factors);
        magma_xpotri_gpu(A.type, MagmaLower, A.n, MATRIX(A), &of_inverse);
    }
    return of_factors == 0 && of_inverse == 0 ? idle_time() - start : NAN;
}

/* PyTorch inverts in this way, and cuSOLVER has no getri. */
static double time_solves_with_identity(const problem *p)
{
    const mat X = p->B;
    const solver_work w = factorization_workspace(p);
    magmablas_xlaset(X.type, MagmaFull, X.m, X.n, 0, 1, MATRIX(X), NULL);
    const double start = idle_time();
    factor_by_cusolver(p, &w);
    solve_by_cusolver(p, &w, X);
    const double seconds = idle_time() - start;
    copy_matrix(X, p->result);
    return release_workspace(&w) == 0 ? seconds : NAN;
}

#define POTRI_HEAD solver(), CUBLAS_FILL_MODE_LOWER, p->n, MATRIX(p->result)

static cusolverStatus_t potri_query(const problem *p, solver_work *w)
{
    return BY_TYPE(p->type, cusolverDnSpotri_bufferSize, cusolverDnDpotri_bufferSize, cusolverDnCpotri_bufferSize,
                   cusolverDnZpotri_bufferSize, POTRI_HEAD, &w->length);
}

static double time_potri(const problem *p)
{
    const solver_work for_factors = factorization_workspace(p), w = solver_workspace(p, potri_query);
    const double start = idle_time();
    factor_by_cusolver(p, &for_factors);
    require_success(BY_TYPE(p->type, cusolverDnSpotri, cusolverDnDpotri, cusolverDnCpotri, cusolverDnZpotri, POTRI_HEAD,
                            w.device.data, w.length, w.info.data));
    const double seconds = idle_time() - start;
    const int of_factors = release_workspace(&for_factors), of_inverse = release_workspace(&w);
    return of_factors == 0 && of_inverse == 0 ? seconds : NAN;
}

double run_inverse(implementation c, const problem *p)
{
    return c == GABBRO ? time_gabbro(p) : c == NVIDIA ? time_solves_with_identity(p) : time_potri(p);
}
