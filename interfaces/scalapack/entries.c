/* ScaLAPACK's own symbols. Each offers its call to the library, and passes it on to ScaLAPACK if that refuses. */
#include "core/element.h"
#include "interfaces/layer/report.h"
#include "interfaces/scalapack/blacs.h"
#include "interfaces/scalapack/descriptors.h"
#include "interfaces/scalapack/offer.h"

/* ScaLAPACK's inner calls arrive here too. They belong to a call that all ranks have refused already. */
static _Thread_local bool is_in_scalapack;

/* iceil(a, b) is a / b, rounded up. With 32-bit integers it sees only the low half of this a, which is 0. */
static int has_narrow_integers(const void *function)
{
    int (*iceil)(const int64_t *, const int64_t *) = definition_beside(function, "iceil_");
    return iceil && iceil(&(int64_t){INT64_C(1) << 32}, &(int64_t){1 << 30}) == 0;
}

static void add_right_hand_sides(grid_job *job, submatrix B, dim nrhs)
{
    job->B = distributed_argument(job, job->A.local.type, B, job->A.n, nrhs);
    refuse_unless(job, are_aligned(job->A.rows, job->B.rows), UNALIGNED);
}

static refusal cholesky(const char *routine, mat_type type, const char *uplo, dim n, submatrix A, dim nrhs, submatrix B,
                        int *info)
{
    grid_job job = job_for(routine, GRID_CHOLESKY, A);
    job.A = square_blocked_argument(&job, type, A, n, n);
    if (B.descriptor)
        add_right_hand_sides(&job, B, nrhs);
    if (letter_argument(&job, uplo, "LU"))
        job.A = distributed_adjoint(job.A);
    return offer_to_grid(&job, info);
}

static refusal lu(const char *routine, mat_type type, dim m, dim n, submatrix A, int *ipiv, dim nrhs, submatrix B,
                  int *info)
{
    grid_job job = job_for(routine, GRID_LU, A);
    job.A = square_blocked_argument(&job, type, A, m, n);
    if (B.descriptor)
        add_right_hand_sides(&job, B, nrhs);
    job.pivots = job.refusal ? NULL : ipiv + held_ahead(job.A.rows, A.row);
    job.first_pivot = *A.row;
    return offer_to_grid(&job, info);
}

/* From the start of the first block. */
static dim padded_count(axis a, dim n) { return local_length(a, n) + (owns(a, 0) ? place_in_block(a, 0) : 0); }

static refusal qr(const char *routine, mat_type type, dim m, dim n, submatrix A, void *tau, void *work, dim lwork,
                  int *info)
{
    grid_job job = job_for(routine, GRID_QR, A);
    job.A = distributed_argument(&job, type, A, m, n);
    const dim nb = job.A.cols.indices.layout.nb;
    const dim least_work = nb * (padded_count(job.A.rows, m) + padded_count(job.A.cols, n) + nb);
    refuse_unless(&job, lwork >= least_work, lwork == -1 ? IS_QUERY : BAD_ARGUMENTS);
    job.tau = job.refusal ? NULL : (char *)tau + held_ahead(job.A.cols, A.col) * type_size(type);
    const refusal refused = offer_to_grid(&job, info);
    if (!refused)
        store_element(type, work, (double)least_work);
    return refused;
}

static distributed factor_argument(grid_job *job, mat_type type, const char *trans, submatrix A, dim m, dim n)
{
    const int op = letter_argument(job, trans, "NTC");
    if (op == 0)
        return distributed_argument(job, type, A, m, n);
    return (op == 1 ? distributed_transposed : distributed_adjoint)(distributed_argument(job, type, A, n, m));
}

static refusal product(const char *routine, mat_type type, const char *trans_a, const char *trans_b, dim m, dim n,
                       dim k, const void *alpha, submatrix A, submatrix B, const void *beta, submatrix C)
{
    grid_job job = job_for(routine, GRID_PRODUCT, A);
    job.A = factor_argument(&job, type, trans_a, A, m, k);
    job.B = factor_argument(&job, type, trans_b, B, k, n);
    job.C = distributed_argument(&job, type, C, m, n);
    refuse_unless(&job, are_aligned(job.A.rows, job.C.rows) && are_aligned(job.B.cols, job.C.cols), UNALIGNED);
    job.alpha = load_element(type, alpha);
    job.beta = load_element(type, beta);
    return offer_to_grid(&job, NULL);
}

#define PARAMETERS(X) void *data##X, const int *i##X, const int *j##X, const int *desc##X
#define ARGUMENTS(X) data##X, i##X, j##X, desc##X
#define SUBMATRIX(X) ((submatrix){ARGUMENTS(X)})
#define NO_MATRIX ((submatrix){0})

#define OR_ELSE_SCALAPACK(name, offered, ...)                                                                          \
    {                                                                                                                  \
        static layer_symbol symbol = {#name, has_narrow_integers};                                                     \
        const definition next = next_definition(&symbol, CALLER);                                                      \
        const bool was_in_scalapack = is_in_scalapack;                                                                 \
        if (!was_in_scalapack) {                                                                                       \
            const uint64_t started = report_clock();                                                                   \
            const refusal refused = next.variant && use_blacs_of(next.function) ? (offered) : WIDE_INTEGERS;           \
            report_call(&symbol, refused, started);                                                                    \
            if (!refused)                                                                                              \
                return;                                                                                                \
        }                                                                                                              \
        is_in_scalapack = true;                                                                                        \
        ((__typeof__(name) *)next.function)(__VA_ARGS__);                                                              \
        is_in_scalapack = was_in_scalapack;                                                                            \
    }

/* Fortran passes the length of each string after the other arguments. */
#define POTRF(symbol, type)                                                                                            \
    void symbol(const char *uplo, const int *n, PARAMETERS(A), int *info, size_t length)                               \
        OR_ELSE_SCALAPACK(symbol, cholesky(#symbol, type, uplo, *n, SUBMATRIX(A), 0, NO_MATRIX, info), uplo, n,        \
                          ARGUMENTS(A), info, length)
#define POSV(symbol, type)                                                                                             \
    void symbol(const char *uplo, const int *n, const int *nrhs, PARAMETERS(A), PARAMETERS(B), int *info,              \
                size_t length)                                                                                         \
        OR_ELSE_SCALAPACK(symbol, cholesky(#symbol, type, uplo, *n, SUBMATRIX(A), *nrhs, SUBMATRIX(B), info), uplo, n, \
                          nrhs, ARGUMENTS(A), ARGUMENTS(B), info, length)
#define GETRF(symbol, type)                                                                                            \
    void symbol(const int *m, const int *n, PARAMETERS(A), int *ipiv, int *info) OR_ELSE_SCALAPACK(                    \
        symbol, lu(#symbol, type, *m, *n, SUBMATRIX(A), ipiv, 0, NO_MATRIX, info), m, n, ARGUMENTS(A), ipiv, info)
#define GESV(symbol, type)                                                                                             \
    void symbol(const int *n, const int *nrhs, PARAMETERS(A), int *ipiv, PARAMETERS(B), int *info)                     \
        OR_ELSE_SCALAPACK(symbol, lu(#symbol, type, *n, *n, SUBMATRIX(A), ipiv, *nrhs, SUBMATRIX(B), info), n, nrhs,   \
                          ARGUMENTS(A), ipiv, ARGUMENTS(B), info)
#define GEQRF(symbol, type)                                                                                            \
    void symbol(const int *m, const int *n, PARAMETERS(A), void *tau, void *work, const int *lwork, int *info)         \
        OR_ELSE_SCALAPACK(symbol, qr(#symbol, type, *m, *n, SUBMATRIX(A), tau, work, *lwork, info), m, n,              \
                          ARGUMENTS(A), tau, work, lwork, info)
#define GEMM(symbol, type)                                                                                             \
    void symbol(const char *trans_a, const char *trans_b, const int *m, const int *n, const int *k, const void *alpha, \
                PARAMETERS(A), PARAMETERS(B), const void *beta, PARAMETERS(C))                                         \
        OR_ELSE_SCALAPACK(symbol,                                                                                      \
                          product(#symbol, type, trans_a, trans_b, *m, *n, *k, alpha, SUBMATRIX(A), SUBMATRIX(B),      \
                                  beta, SUBMATRIX(C)),                                                                 \
                          trans_a, trans_b, m, n, k, alpha, ARGUMENTS(A), ARGUMENTS(B), beta, ARGUMENTS(C))

POTRF(pspotrf_, TYPE_S)
POTRF(pdpotrf_, TYPE_D)
POTRF(pcpotrf_, TYPE_C)
POTRF(pzpotrf_, TYPE_Z)
POSV(psposv_, TYPE_S)
POSV(pdposv_, TYPE_D)
POSV(pcposv_, TYPE_C)
POSV(pzposv_, TYPE_Z)
GETRF(psgetrf_, TYPE_S)
GETRF(pdgetrf_, TYPE_D)
GETRF(pcgetrf_, TYPE_C)
GETRF(pzgetrf_, TYPE_Z)
GESV(psgesv_, TYPE_S)
GESV(pdgesv_, TYPE_D)
GESV(pcgesv_, TYPE_C)
GESV(pzgesv_, TYPE_Z)
GEQRF(psgeqrf_, TYPE_S)
GEQRF(pdgeqrf_, TYPE_D)
GEQRF(pcgeqrf_, TYPE_C)
GEQRF(pzgeqrf_, TYPE_Z)
GEMM(psgemm_, TYPE_S)
GEMM(pdgemm_, TYPE_D)
GEMM(pcgemm_, TYPE_C)
GEMM(pzgemm_, TYPE_Z)
