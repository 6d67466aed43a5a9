#include "interfaces/cusolver/library/cusolver_arguments.h"

#include "interfaces/cusolver/library/accuracy.h"
#include "interfaces/cusolver/library/cusolver_checks.h"
#include "ops/batched/failures.h"
#include "ops/jacobi/jacobi.h"
#include "src/batched/batched.h"
#include "src/batched/spectral.h"
#include "src/batched/widened.h"
#include "src/solvers/cholesky.h"
#include "src/solvers/eigen.h"
#include "src/solvers/lu.h"
#include "src/solvers/nonsymmetric.h"
#include "src/solvers/qr.h"
#include "src/solvers/svd.h"

/* A job, with the views that most routines need. */
typedef struct {
    cusolver_job *job;
    queue *caller;
    mat A; /* its lower triangle is the one that is stored */
    mat values, info;
} problem;

static mat matrix_in(const problem *p, const void *data, dim m, dim n, dim ld)
{
    return mat_view(data, m, n, dim_max(ld, 1), p->job->type, p->caller->device);
}

static mat as_lower(const cusolver_job *job, mat A) { return job->uplo == NV_UPPER ? adjoint(A) : A; }

/* The batches whose first member is X: its members follow each other, or else its data is a list of pointers. */
static batch adjacent(const problem *p, mat X) { return (batch){X, p->job->count, X.ld * stored(X).n}; }
static batch listed(const problem *p, mat X)
{
    batch members = {X, p->job->count, .pointers = X.data};
    members.shape.data = NULL;
    return members;
}

static batch adjacent_values(const problem *p)
{
    return adjacent(p, mat_view(p->values.data, p->values.n, 1, p->values.n, p->values.type, p->values.device));
}

/* After a solver that has returned its info. */
static void store_info(const problem *p, dim info)
{
    if (!scope_ok(p->caller->scope))
        return;
    scope_commit(p->caller->scope);
    if (info == 0) {
        dev_clear(p->caller, p->info);
    } else {
        dev_copy(p->caller, mat_view(&(pivot){(pivot)info}, 1, 1, 1, TYPE_PIVOT, HOST), p->info);
        queue_sync(p->caller);
    }
}

static void eigenproblem(const problem *p)
{
    const cusolver_job *job = p->job;
    const mat B = job->routine == DN_HEGVD ? as_lower(job, matrix_in(p, job->B, job->n, job->n, job->ldb)) : (mat){0};
    eigen_outputs out = {eigen_choice_of(job), p->values, stored(p->A)};
    store_info(p, solve_hegvd(p->caller->scope, (pencil_type)job->itype, p->A, B, &out));
    if (job->found)
        *job->found = (int)out.count;
    if (job->wide_found)
        *job->wide_found = out.count;
}

static void eigenproblems(const problem *p, bool in_double)
{
    const batch A = adjacent(p, p->A);
    (in_double ? heevd_batched_in_double : heevd_batched)(p->caller, p->job->jobz == NV_VECTORS, A, adjacent_values(p),
                                                          p->info);
    dev_restate_failures(p->caller, p->job->routine == DN_HEEV_BATCHED ? NAN_DOES_NOT_CONVERGE : NAN_IS_NO_FAILURE, A,
                         p->info);
}

/* A real W has all real parts, and then all imaginary ones. A stays as it is, so NVIDIA's iteration can have its try if
 * ours does not converge. */
static bool nonsymmetric_eigenproblem(const problem *p)
{
    const cusolver_job *job = p->job;
    const dim n = job->n;
    mat values = matrix_in(p, job->values, 1, n, 1), imaginary = {0};
    if (job->values_type != job->A_type) {
        values.type = complex_type(job->type);
        imaginary = imaginary_parts(values);
        values = real_parts(values);
    } else if (!is_complex(job->type)) {
        imaginary = cols_of(matrix_in(p, job->values, 1, 2 * n, 1), span_of(n, 2 * n));
    }
    const mat V = matrix_in(p, job->V, n, job->jobz == NV_VECTORS ? n : 0, job->ldv);
    if (solve_geev(p->caller->scope, p->A, values, imaginary, (mat){0}, V) > 0)
        return false;
    store_info(p, 0);
    return true;
}

static mat left_vectors(const problem *p)
{
    const cusolver_job *job = p->job;
    return job->jobu == 'O' ? p->A : matrix_in(p, job->U, job->m, singular_vector_count(job, LEFT), job->ldu);
}

/* Only gesvd returns V^H. */
static mat right_vectors(const problem *p)
{
    const cusolver_job *job = p->job;
    const dim n = job->n, count = singular_vector_count(job, RIGHT);
    if (job->routine != DN_GESVD)
        return matrix_in(p, job->V, n, count, job->ldv);
    return adjoint(job->jobvt == 'O' ? top_left(p->A, n, n) : matrix_in(p, job->V, count, n, job->ldv));
}

static void svd(const problem *p, bool in_double)
{
    store_info(p, (in_double ? solve_gesdd_in_double : solve_gesdd)(p->caller->scope, p->A, p->values, left_vectors(p),
                                                                    right_vectors(p)));
    if (p->job->perturbation)
        *p->job->perturbation = 0;
}

static void jacobi_svds(const problem *p)
{
    const batch A = adjacent(p, p->A);
    dev_batch_gesvj(p->caller, enough_jacobi_sweeps(p->values.n), A, adjacent_values(p), adjacent(p, left_vectors(p)),
                    adjacent(p, right_vectors(p)), p->info);
    dev_restate_failures(p->caller, NAN_IS_NO_FAILURE, A, p->info);
}

/* The queue on which a factorization that never waits has ended. */
static queue *after_factorization(const problem *p)
{
    if (scope_ok(p->caller->scope))
        scope_commit(p->caller->scope);
    return scope_queue(p->caller->scope, p->caller->device, LOW_PRIORITY);
}

/* Pivots of 64 bits get ours in their low halves. */
static void lu(const problem *p)
{
    const cusolver_job *job = p->job;
    scope *s = p->caller->scope;
    const int device = p->caller->device;
    const dim k = dim_min(job->m, job->n);
    const mat pivots =
        job->ipiv ? mat_view(job->ipiv, k, 1, k, TYPE_PIVOT, device) : scope_alloc(s, device, k, 1, TYPE_PIVOT);
    solve_getrf(s, p->A, pivots, p->info);
    if (job->ipiv)
        return;
    queue *q = after_factorization(p);
    dev_clear(q, mat_view(job->wide_ipiv, 2 * k, 1, 2 * k, TYPE_PIVOT, device));
    dev_copy(q, mat_view(pivots.data, 1, k, 1, TYPE_PIVOT, device),
             mat_view(job->wide_ipiv, 1, k, 2, TYPE_PIVOT, device));
}

static void qr(const problem *p)
{
    const cusolver_job *job = p->job;
    if (job->routine == DN_GEQRF) {
        solve_geqrf(p->caller->scope, p->A, matrix_in(p, job->tau, 1, dim_min(job->m, job->n), 1), p->info);
    } else {
        solve_ungqr(p->caller->scope, p->A, matrix_in(p, job->tau, 1, job->k, 1));
        store_info(p, 0);
    }
}

static void cholesky(const problem *p)
{
    solve_potrf(p->caller->scope, p->A, p->info);
    dev_restate_failures(after_factorization(p), NAN_AT_BAD_MINOR, batch_of_one(p->A), p->info);
}

static void batched_cholesky(const problem *p)
{
    potrf_batched(p->caller, listed(p, p->A), p->info);
    dev_restate_failures(p->caller, NAN_IS_NO_BAD_MINOR, listed(p, p->A), p->info);
}

static void batched_lu(const problem *p)
{
    const mat pivots = mat_view(p->job->ipiv, p->A.n, 1, p->A.n, TYPE_PIVOT, p->caller->device);
    getrf_batched(p->caller, listed(p, p->A), adjacent(p, pivots), (tolerances){0}, p->info);
    dev_restate_failures(p->caller, ONLY_ZERO_PIVOTS_FAIL, listed(p, p->A), p->info);
}

/* Its one info is on the host, and concerns only the arguments. */
static void batched_qr(const problem *p)
{
    const dim k = dim_min(p->A.m, p->A.n);
    const mat unread = scope_alloc(p->caller->scope, p->caller->device, p->job->count, 1, TYPE_PIVOT);
    geqrf_batched(p->caller, listed(p, p->A), listed(p, matrix_in(p, p->job->tau, k, 1, k)), unread);
    *p->job->info = 0;
}

bool solve_cusolver_job(scope *s, cusolver_job *job)
{
    const int device = s->caller.device;
    const problem p = {job, &s->caller, as_lower(job, mat_view(job->A, job->m, job->n, job->lda, job->type, device)),
                       mat_view(job->values, 1, dim_min(job->m, job->n), 1, real_type(job->type), device),
                       mat_view(job->info, job->count, 1, job->count, TYPE_PIVOT, device)};
    const accurate_path path = choose_accurate_path(p.caller, job, adjacent(&p, p.A));
    if (path == AT_NVIDIA)
        return false;
    const nvidia_routine routine = job->routine == DN_HEEVJ && path == IN_DOUBLE ? DN_HEEVJ_BATCHED : job->routine;
    switch (routine) {
    case DN_HEEVD:
    case DN_HEEVDX:
    case DN_HEEVJ:
    case DN_HEGVD: eigenproblem(&p); break;
    case DN_HEEV_BATCHED:
    case DN_HEEVJ_BATCHED: eigenproblems(&p, path == IN_DOUBLE); break;
    case DN_GEEV: return nonsymmetric_eigenproblem(&p);
    case DN_GESVD:
    case DN_GESVDJ:
    case DN_GESVDP: svd(&p, path == IN_DOUBLE); break;
    case DN_GESVDJ_BATCHED: jacobi_svds(&p); break;
    case DN_GEQRF:
    case DN_UNGQR: qr(&p); break;
    case DN_GETRF: lu(&p); break;
    case DN_POTRF: cholesky(&p); break;
    case DN_POTRF_BATCHED: batched_cholesky(&p); break;
    case BLAS_GETRF_BATCHED: batched_lu(&p); break;
    case BLAS_GEQRF_BATCHED: batched_qr(&p); break;
    }
    return true;
}
