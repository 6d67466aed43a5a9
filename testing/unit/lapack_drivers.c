/* What LAPACK's own test programs do not ask of the layer's drivers: which calls are left to the host library, and
 * which of the caller's arrays are written. */
#include "gabbro.h"
#include "interfaces/lapack/library/lapack.h"
#include "testing/unit/unit.h"

#include <fenv.h>
#include <limits.h>

#ifndef MAGMA_ILP64
enum { N = 20 };
static int found, rank, info, supports[2 * N];

static lapack_job job_on(lapack_operation operation, mat A)
{
    static const double zero = 0;
    static int iwork;
    lapack_job job = {"routine", "a b c d e f g h i j k l m n o p q r s t u v w", operation, TYPE_D};
    job.jobz = 'V';
    job.uplo = 'L';
    job.range = operation == AS_HEEVR ? 'A' : 0;
    job.m = job.lda = job.ldb = job.ldz = (int)A.m;
    job.n = (int)A.n;
    job.nrhs = job.itype = 1;
    job.lwork = job.liwork = INT_MAX;
    job.abstol = job.rcond = &zero;
    job.A = A.data;
    job.B = full_of(TYPE_D, N, 1, 1).data;
    job.Z = zeros(TYPE_D, N, N).data;
    job.w = job.s = job.tau = zeros(TYPE_D, N, 1).data;
    job.ipiv = job.jpvt = zeros(TYPE_PIVOT, N, 1).data;
    job.work = zeros(TYPE_D, 1, 1).data;
    job.iwork = &iwork;
    job.found = &found;
    job.rank = &rank;
    job.isuppz = supports;
    job.info = &info;
    return job;
}

static bool is_taken(lapack_job job) { return gabbro_run_for_lapack(&job); }

TEST_ON("check", eigenpairs_that_the_host_library_finds_more_accurately_are_left_to_it)
{
    unsetenv("GABBRO_NB");
    const double tolerances[] = {0, 1e-8, DBL_MIN};
    for (int i = 0; i < 3; i++) {
        lapack_job job = job_on(AS_HEEVR, second_difference(TYPE_D, N, 0));
        job.abstol = &tolerances[i];
        EXPECT(is_taken(job) == (i < 2));
        job.jobz = 'N';
        EXPECT(is_taken(job));
    }
    const mat penalized = second_difference(TYPE_D, N, 0);
    mat_set(penalized, 0, 0, 1e20);
    EXPECT(!is_taken(job_on(AS_HEEV, penalized)) && !is_taken(job_on(AS_HEEVR, penalized)));
    EXPECT(is_taken(job_on(AS_HEEVD, penalized)));
    const mat one_small = second_difference(TYPE_D, N, 0);
    mat_set(one_small, 0, 0, 1e-20);
    EXPECT(is_taken(job_on(AS_HEEV, copy_of(one_small))));
    mat_set(one_small, 1, 0, 1e-11);
    EXPECT(!is_taken(job_on(AS_HEEV, one_small)));
}

static bool is_svd_taken(lapack_operation operation, char wanted, mat A)
{
    lapack_job job = job_on(operation, copy_of(A));
    job.jobz = job.jobu = job.jobvt = wanted;
    job.U = job.Z;
    job.Vt = zeros(TYPE_D, N, N).data;
    job.ldu = job.ldvt = N;
    return is_taken(job);
}

TEST_ON("check", singular_vectors_of_a_graded_matrix_are_left_to_the_qr_algorithm)
{
    unsetenv("GABBRO_NB");
    const mat penalized = min_matrix(TYPE_D, N);
    EXPECT(is_svd_taken(AS_GESVD, 'S', penalized));
    mat_set(penalized, 0, 0, 1e12);
    EXPECT(!is_svd_taken(AS_GESVD, 'S', penalized));
    EXPECT(is_svd_taken(AS_GESVD, 'N', penalized) && is_svd_taken(AS_GESDD, 'S', penalized));
    for (int is_row = 0; is_row < 2; is_row++) {
        const mat A = min_matrix(TYPE_D, N);
        mat_set(A, 3, 3, 1e-12);
        EXPECT(is_svd_taken(AS_GESVD, 'S', A));
        for (dim i = 0; i < N; i++)
            mat_set(is_row ? transposed(A) : A, i, 3, 1e-12);
        EXPECT(!is_svd_taken(AS_GESVD, 'S', A));
    }
}

/* NumPy warns of a raised flag, and a Fortran program may trap. */
TEST_ON("check", the_floating_point_flags_of_the_program_stay_as_they_were)
{
    const lapack_job job = job_on(AS_HEEVD, second_difference(TYPE_D, N, 0));
    feclearexcept(FE_ALL_EXCEPT);
    feraiseexcept(FE_DIVBYZERO);
    EXPECT(is_taken(job) && fetestexcept(FE_ALL_EXCEPT) == FE_DIVBYZERO);
}

/* SciPy gives a part of the spectrum no more columns than it has, and no supports. */
TEST_ON("check", a_part_of_the_spectrum_writes_only_its_own_columns)
{
    lapack_job job = job_on(AS_HEEVR, second_difference(TYPE_D, N, 0));
    const mat Z = mat_view(job.Z, N, N, N, TYPE_D, HOST);
    job.range = 'I';
    job.il = 3;
    job.iu = 4;
    EXPECT(is_taken(job) && info == 0 && found == 2 && supports[0] == 0);
    EXPECT(fabs(*(double *)job.w - second_difference_value(N, 2)) <= 4 * N * unit_roundoff(TYPE_D));
    EXPECT(loss_of_orthogonality(top_left(Z, N, 2)) <= 30 * unit_roundoff(TYPE_D));
    EXPECT(frobenius_norm(cols_of(Z, span_of(2, N))) == 0);
    EXPECT(is_taken(job_on(AS_HEEVR, second_difference(TYPE_D, N, 0))) && found == N);
    EXPECT(supports[0] == 1 && supports[2 * N - 1] == N);
}

TEST_ON("check", an_infinity_is_left_to_the_host_library_unless_that_might_hang)
{
    static const lapack_operation operations[] = {AS_HETRF, AS_HESV, AS_GEQP3, AS_HEEVR, AS_HEEV, AS_GELSD};
    for (int i = 0; i < 6; i++) {
        in_case("operation %d", i);
        const mat A = second_difference(TYPE_D, N, 0);
        mat_set(A, 5, 2, INFINITY);
        const lapack_job job = job_on(operations[i], A);
        const bool is_answered = is_taken(job);
        EXPECT(is_answered == (i >= 4) && reported("holds an infinity"));
        if (is_answered)
            EXPECT(info == 1 && isnan(*(double *)job.w));
        else
            EXPECT(mat_get(A, 0, 0) == 2 && *(double *)job.B == 1 && *(double *)job.w == 0 && *(int *)job.ipiv == 0);
    }
}

/* NumPy's lstsq takes its residuals from there. For x (1, 2, ..., n) = ones, the sum is n (n - 1) / (4 n + 2). */
TEST_ON("check", least_squares_by_the_svd_leave_the_residual_below_the_solution)
{
    const mat A = copy_of(cols_of(min_matrix(TYPE_D, N), span_of(N - 1, N)));
    const lapack_job job = job_on(AS_GELSD, A);
    const mat B = mat_view(job.B, N, 1, N, TYPE_D, HOST);
    const double tolerance = 30 * unit_roundoff(TYPE_D);
    EXPECT(is_taken(job) && info == 0 && rank == 1 && *job.iwork == 11);
    EXPECT(fabs(creal(mat_get(B, 0, 0)) * (2 * N + 1) / 3 - 1) <= tolerance);
    EXPECT(fabs(frobenius_norm(rows_of(B, span_of(1, N))) / sqrt(N * (N - 1) / (4.0 * N + 2)) - 1) <= tolerance);
}
#endif
