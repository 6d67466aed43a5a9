/* ScaLAPACK's factorizations, linear solvers and inverses. Fortran passes the length of each string last. */
#include "interfaces/scalapack/entry.h"

static void add_right_hand_sides(grid_job *job, submatrix B, dim nrhs)
{
    if (!B.descriptor)
        return;
    set_operand(job, OPERAND_B, INPUT_OUTPUT, FULL, distributed_argument(job, B, job->A.n, nrhs));
    refuse_unless(job, are_aligned(job->A.rows, job->B.rows), UNALIGNED);
}

static grid_job cholesky(grid_operation operation, mat_type type, const char *uplo, dim n, submatrix A, dim nrhs,
                         submatrix B)
{
    grid_job job = job_for(operation, type, A);
    set_operand(&job, OPERAND_A, operation == GRID_POTRS ? INPUT : INPUT_OUTPUT, LOWER,
                square_blocked_argument(&job, A, n, n));
    add_right_hand_sides(&job, B, nrhs);
    job.A = as_lower_triangle(triangle_option(&job, uplo), job.A);
    return job;
}

static grid_job lu(grid_operation operation, mat_type type, const char *trans, dim m, dim n, submatrix A, int *ipiv,
                   dim nrhs, submatrix B)
{
    grid_job job = job_for(operation, type, A);
    set_operand(&job, OPERAND_A, operation == GRID_GETRS ? INPUT : INPUT_OUTPUT, FULL,
                square_blocked_argument(&job, A, m, n));
    add_right_hand_sides(&job, B, nrhs);
    job.vector = job.refusal ? NULL : ipiv + held_ahead(job.A.rows, A.row);
    job.first_pivot = *A.row;
    job.A = transformed(letter_argument(&job, trans, "NTC"), job.A);
    return job;
}

/* From the start of the first block. */
static dim padded_count(axis a, dim n) { return local_length(a, n) + (owns(a, 0) ? place_in_block(a, 0) : 0); }

static grid_job qr(mat_type type, dim m, dim n, submatrix A, void *tau, dim lwork)
{
    grid_job job = job_for(GRID_QR, type, A);
    set_operand(&job, OPERAND_A, INPUT_OUTPUT, FULL, distributed_argument(&job, A, m, n));
    const dim nb = job.A.cols.indices.layout.nb;
    const dim least_work = nb * (padded_count(job.A.rows, m) + padded_count(job.A.cols, n) + nb);
    refuse_unless(&job, lwork >= least_work, lwork == -1 ? IS_QUERY : BAD_ARGUMENTS);
    job.vector = job.refusal ? NULL : (char *)tau + held_ahead(job.A.cols, A.col) * type_size(type);
    return job;
}

static grid_job triangular_inverse(mat_type type, const char *uplo, const char *diag, dim n, submatrix A)
{
    grid_job job = job_for(GRID_TRTRI, type, A);
    job.uplo = triangle_option(&job, uplo);
    job.diag = diagonal_option(&job, diag);
    set_operand(&job, OPERAND_A, INPUT_OUTPUT, triangle_part(job.uplo, job.diag),
                square_blocked_argument(&job, A, n, n));
    return job;
}

#define IN_PLACE(operation, name, type)                                                                                \
    void name(const char *uplo, const int *n, PARAMETERS(A), int *info, size_t length)                                 \
        ENTRY(name, cholesky(operation, type, uplo, *n, SUBMATRIX(A), 0, NO_MATRIX), (info), uplo, n, ARGUMENTS(A),    \
              info, length)
#define WITH_SIDES(operation, name, type)                                                                              \
    void name(const char *uplo, const int *n, const int *nrhs, PARAMETERS(A), PARAMETERS(B), int *info, size_t length) \
        ENTRY(name, cholesky(operation, type, uplo, *n, SUBMATRIX(A), *nrhs, SUBMATRIX(B)), (info), uplo, n, nrhs,     \
              ARGUMENTS(A), ARGUMENTS(B), info, length)
#define POTRF(name, type, IF_COMPLEX) IN_PLACE(GRID_CHOLESKY, name, type)
#define POTRI(name, type, IF_COMPLEX) IN_PLACE(GRID_POTRI, name, type)
#define POSV(name, type, IF_COMPLEX) WITH_SIDES(GRID_CHOLESKY, name, type)
#define POTRS(name, type, IF_COMPLEX) WITH_SIDES(GRID_POTRS, name, type)

#define GETRF(name, type, IF_COMPLEX)                                                                                  \
    void name(const int *m, const int *n, PARAMETERS(A), int *ipiv, int *info)                                         \
        ENTRY(name, lu(GRID_LU, type, "N", *m, *n, SUBMATRIX(A), ipiv, 0, NO_MATRIX), (info), m, n, ARGUMENTS(A),      \
              ipiv, info)
#define GESV(name, type, IF_COMPLEX)                                                                                   \
    void name(const int *n, const int *nrhs, PARAMETERS(A), int *ipiv, PARAMETERS(B), int *info)                       \
        ENTRY(name, lu(GRID_LU, type, "N", *n, *n, SUBMATRIX(A), ipiv, *nrhs, SUBMATRIX(B)), (info), n, nrhs,          \
              ARGUMENTS(A), ipiv, ARGUMENTS(B), info)
#define GETRS(name, type, IF_COMPLEX)                                                                                  \
    void name(const char *trans, const int *n, const int *nrhs, PARAMETERS(A), int *ipiv, PARAMETERS(B), int *info,    \
              size_t length) ENTRY(name, lu(GRID_GETRS, type, trans, *n, *n, SUBMATRIX(A), ipiv, *nrhs, SUBMATRIX(B)), \
                                   (info), trans, n, nrhs, ARGUMENTS(A), ipiv, ARGUMENTS(B), info, length)
#define GETRI(name, type, IF_COMPLEX)                                                                                  \
    void name(const int *n, PARAMETERS(A), int *ipiv, SPACE(work), SPACE(iwork), int *info)                            \
        ENTRY(name, lu(GRID_GETRI, type, "N", *n, *n, SUBMATRIX(A), ipiv, 0, NO_MATRIX),                               \
              (info, GIVEN(work), GIVEN(iwork)), n, ARGUMENTS(A), ipiv, PASSED(work), PASSED(iwork), info)

#define GEQRF(name, type, IF_COMPLEX)                                                                                  \
    void name(const int *m, const int *n, PARAMETERS(A), void *tau, SPACE(work), int *info)                            \
        ENTRY(name, qr(type, *m, *n, SUBMATRIX(A), tau, *lwork), (info, GIVEN(work)), m, n, ARGUMENTS(A), tau,         \
              PASSED(work), info)
#define TRTRI(name, type, IF_COMPLEX)                                                                                  \
    void name(const char *uplo, const char *diag, const int *n, PARAMETERS(A), int *info, size_t first, size_t second) \
        ENTRY(name, triangular_inverse(type, uplo, diag, *n, SUBMATRIX(A)), (info), uplo, diag, n, ARGUMENTS(A), info, \
              first, second)

ENTRIES(POTRF, potrf)
ENTRIES(POTRI, potri)
ENTRIES(POSV, posv)
ENTRIES(POTRS, potrs)
ENTRIES(GETRF, getrf)
ENTRIES(GESV, gesv)
ENTRIES(GETRS, getrs)
ENTRIES(GETRI, getri)
ENTRIES(GEQRF, geqrf)
ENTRIES(TRTRI, trtri)
