/* A call from the LAPACK layer: whether we take it, and what the caller gets after an error. */
#include "interfaces/api/lapack.h"

#include "control/binding.h"
#include "control/host/host.h"
#include "control/runtime.h"
#include "control/tuning.h"
#include "interfaces/api/blas.h"
#include "interfaces/api/drivers.h"
#include "interfaces/api/eigen.h"
#include "interfaces/api/nonsymmetric.h"
#include "interfaces/api/svd.h"

#include <limits.h>

#define MATRIX(X) j->X.data, j->X.ld
#define NO_WORK NULL, INT_MAX

static const char *const parameters[] = {
    [AS_GEMM] = "transa transb m n k alpha A lda B ldb beta C ldc",
    [AS_HERK] = "uplo trans n k alpha A lda beta C ldc",
    [AS_TRSM] = "side uplo transa diag m n alpha A lda B ldb",
    [AS_GETRF] = "m n A lda ipiv",
    [AS_GETRS] = "trans n nrhs A lda ipiv B ldb",
    [AS_GESV] = "n nrhs A lda ipiv B ldb",
    [AS_GETRI] = "n A lda ipiv work lwork",
    [AS_POTRF] = "uplo n A lda",
    [AS_POTRS] = "uplo n nrhs A lda B ldb",
    [AS_POSV] = "uplo n nrhs A lda B ldb",
    [AS_POTRI] = "uplo n A lda",
    [AS_GEQRF] = "m n A lda tau work lwork",
    [AS_UNGQR] = "m n k A lda tau",
    [AS_UNMQR] = "side trans m n k A lda tau C ldc work lwork",
    [AS_GELS] = "trans m n nrhs A lda B ldb work lwork",
    [AS_HEEVD] = "jobz uplo n A lda w",
    [AS_HEGVD] = "itype jobz uplo n A lda B ldb w",
    [AS_GESDD] = "jobz m n A lda s U ldu VT ldvt work lwork",
    [AS_GESVD] = "jobu jobvt m n A lda s U ldu VT ldvt work lwork",
    [AS_GEEV] = "jobvl jobvr n A lda w wi VL ldvl VR ldvr work lwork",
};

static dim solve_eigenproblem(call *c, const lapack_job *j, magma_vec_t jobz, magma_uplo_t uplo)
{
    return api_eigenproblem(c, ON_HOST,
                            &(eigen_arguments){j->k, j->n, .jobz = jobz, .uplo = uplo, .A = j->A.data, .lda = j->A.ld,
                                               .B = j->B.data, .ldb = j->B.ld, .w = j->vectors[0]});
}

static dim call_driver(call *c, const lapack_job *j)
{
#define OPTION(kind, position) constant_from_letter(#kind, j->letters[position])
    void *const vector = j->vectors[0];
    const dim m = j->m, n = j->n, k = j->k;
    switch (j->operation) {
    case AS_GEMM:
        return api_gemm_host(c, OPTION(trans, 0), OPTION(trans, 1), m, n, k, j->alpha, MATRIX(A), MATRIX(B), j->beta,
                             MATRIX(C));
    case AS_HERK:
        return api_herk_host(c, OPTION(uplo, 0), OPTION(trans, 1), n, k, creal(j->alpha), MATRIX(A), creal(j->beta),
                             MATRIX(C));
    case AS_TRSM:
        return api_trsm_host(c, OPTION(side, 0), OPTION(uplo, 1), OPTION(trans, 2), OPTION(diag, 3), m, n, j->alpha,
                             MATRIX(A), MATRIX(C));
    case AS_GETRF: return api_getrf(c, ON_HOST, m, n, MATRIX(A), vector);
    case AS_GETRS: return api_getrs(c, ON_HOST, OPTION(trans, 0), n, k, MATRIX(A), vector, MATRIX(B));
    case AS_GESV: return api_gesv(c, ON_HOST, n, k, MATRIX(A), vector, MATRIX(B));
    case AS_GETRI: return api_getri(c, ON_HOST, n, MATRIX(A), vector, n);
    case AS_POTRF: return api_potrf(c, ON_HOST, OPTION(uplo, 0), n, MATRIX(A));
    case AS_POTRS: return api_potrs(c, ON_HOST, OPTION(uplo, 0), n, k, MATRIX(A), MATRIX(B));
    case AS_POSV: return api_posv(c, ON_HOST, OPTION(uplo, 0), n, k, MATRIX(A), MATRIX(B));
    case AS_POTRI: return api_potri(c, ON_HOST, OPTION(uplo, 0), n, MATRIX(A));
    case AS_GEQRF: return api_geqrf(c, m, n, MATRIX(A), vector, NO_WORK);
    case AS_UNGQR: return api_ungqr(c, ON_HOST, m, n, k, MATRIX(A), vector);
    case AS_UNMQR:
        return api_unmqr(c, ON_HOST, OPTION(side, 0), OPTION(trans, 1), m, n, k, MATRIX(A), vector, MATRIX(C), NO_WORK);
    case AS_GELS: return api_gels(c, ON_HOST, OPTION(trans, 0), m, n, k, MATRIX(A), MATRIX(B), NO_WORK);
    case AS_HEEVD:
    case AS_HEGVD: return solve_eigenproblem(c, j, OPTION(vec, 0), OPTION(uplo, 1));
    case AS_GESDD: return api_gesdd(c, ON_HOST, OPTION(vec, 0), m, n, MATRIX(A), vector, MATRIX(B), MATRIX(C), NO_WORK);
    case AS_GESVD:
        return api_gesvd(c, ON_HOST, OPTION(vec, 0), OPTION(vec, 1), m, n, MATRIX(A), vector, MATRIX(B), MATRIX(C),
                         NO_WORK);
    default:
        return api_geev(c, OPTION(vec, 0), OPTION(vec, 1), n, MATRIX(A), vector, j->vectors[1], MATRIX(B), MATRIX(C),
                        NO_WORK);
    }
}

/* A rank of an MPI job keeps to its device. Any other program's products take them all, unless it has asked for fewer.
 */
static void choose_devices(call *c, const lapack_job *job)
{
    int device = 0;
    if (call_ok(c) && is_a_rank()) {
        scope_keep(&c->scope, device_for_rank(&device));
        c->scope.caller = (queue){&c->scope, device};
    } else if (job->operation <= AS_TRSM && !setting(SETTING_NUM_GPUS) && !setting(SETTING_BIND)) {
        c->devices = device_count();
    }
}

/* Sets `has_written` if an error came too late for the host library to start again. */
static dim run(const lapack_job *job, bool *has_written)
{
    call c;
    call_open(&c, (origin){job->routine}, job->type, parameters[job->operation]);
    c.is_offered = true;
    dim info;
    do {
        choose_devices(&c, job);
        info = call_driver(&c, job);
    } while (call_retreats(&c));
    *has_written = c.scope.stage == HAS_WRITTEN;
    c.path = call_ok(&c) || *has_written || c.scope.error == MAGMA_ERR_NAN ? c.path : "host-library";
    return call_close(&c, info);
}

typedef enum { SUFFICIENT, FOR_THE_HOST, QUERY_BEYOND_INT } workspace_state;

/* We need none, but the host library may have to answer. Where its lengths would overflow, any will do. Its queries can
 * round a length down to single precision. */
static workspace_state state_of(const lapack_workspace *arrays)
{
    bool is_query = false, overflows = false, is_short = false;
    for (int i = 0; i < WORK_ARRAYS && arrays; i++) {
        is_query |= arrays[i].length == -1;
        overflows |= arrays[i].least > INT_MAX;
        is_short |= (float)arrays[i].length < (float)arrays[i].least;
    }
    if (overflows)
        return is_query ? QUERY_BEYOND_INT : SUFFICIENT;
    return is_query || is_short ? FOR_THE_HOST : SUFFICIENT;
}

/* LAPACK leaves a length that will do in each array. */
static void leave_lengths(const lapack_job *job)
{
    for (int i = 0; i < WORK_ARRAYS && job->workspace; i++) {
        const lapack_workspace w = job->workspace[i];
        const mat_type type = i == WORK ? job->type : real_type(job->type);
        if (w.least > 0 && i == INTEGER_WORK)
            *(int *)w.data = (int)dim_max(w.length, 1);
        else if (w.least > 0)
            store_element(type, w.data, length_rounded_up(type, dim_max(w.length, 1)));
    }
}

/* LAPACK's gels solves that case, where ours finds a zero pivot. */
static bool fits_a_zero_matrix(const lapack_job *job)
{
    const mat A = mat_view(job->A.data, job->m, job->n, job->A.ld, job->type, HOST);
    if (job->operation != AS_GELS || A.ld < A.m)
        return false;
    FOR_EACH_ELEMENT (i, j, FULL, A)
        if (mat_get(A, i, j) != 0)
            return false;
    return true;
}

/* What LAPACK's callers know as a failure: gesdd's code for a NaN, or that nothing has converged. */
static int info_for_nan(const lapack_job *job)
{
    return job->operation == AS_GESDD ? -4 : job->operation == AS_GEEV ? job->n : 1;
}

/* BLAS returns no error. */
static void spoil_product(const lapack_job *job)
{
    const bool is_triangle = job->operation == AS_HERK;
    const mat C = mat_view(job->C.data, is_triangle ? job->n : job->m, job->n, job->C.ld, job->type, HOST);
    const mat_part part = !is_triangle                                                  ? FULL
                          : constant_from_letter("uplo", job->letters[0]) == MagmaLower ? LOWER
                                                                                        : UPPER;
    FOR_EACH_ELEMENT (i, j, part, C)
        mat_set(C, i, j, make_scalar(NAN, NAN));
}

bool gabbro_run_for_lapack(const lapack_job *job)
{
    const bool is_spectral = AS_HEEVD <= job->operation && job->operation <= AS_GESVD;
    if (job->order <= 0 || is_small_for_lapack(job->order, is_spectral) || is_in_host_task())
        return false;
    const workspace_state workspace = state_of(job->workspace);
    if (workspace == FOR_THE_HOST || fits_a_zero_matrix(job))
        return false;

    bool has_written = false;
    const dim info = workspace == QUERY_BEYOND_INT ? 0 : run(job, &has_written);
    if (info < 0 && info != MAGMA_ERR_NAN && !has_written)
        return false;
    leave_lengths(job);
    if (job->info)
        *job->info = info == MAGMA_ERR_NAN ? info_for_nan(job) : (int)info;
    else if (info < 0)
        spoil_product(job);
    return true;
}
