/* Our eigenvectors and singular vectors come from divide and conquer, whose errors are relative to the largest value.
 * LAPACK's other drivers use the QR algorithm, bisection or MRRR, and so can find a graded matrix's small values. */
#include "interfaces/lapack/library/accuracy.h"

#include "control/settings.h"
#include "core/element.h"
#include "interfaces/lapack/worth.h"

static double epsilon_of(mat_type type) { return is_single(type) ? FLT_EPSILON : DBL_EPSILON; }

static double size_at(mat_part part, mat A, dim i, dim j)
{
    return abs1(in_part(part, i, j) ? mat_get(A, i, j) : mat_get(A, j, i));
}

static bool is_column_below(double limit, mat_part part, mat A, dim j)
{
    for (dim i = 0; i < A.m; i++)
        if (size_at(part, A, i, j) > limit)
            return false;
    return true;
}

/* Whether diagonal elements have lost half their digits beside the largest. A few are that small by chance, so there
 * must be many, or one whose row or column is small too. `part` is FULL, or the triangle of a Hermitian matrix. */
static bool is_graded(mat_part part, mat A)
{
    enum { ONE_IN = 16 };
    const dim order = dim_min(A.m, A.n);
    double largest = 0;
    for (dim i = 0; i < order; i++)
        largest = fmax(largest, size_at(part, A, i, i));
    for (dim i = 0, small = 0; i < order; i++) {
        const double size = size_at(part, A, i, i), mean = sqrt(size) * sqrt(largest);
        if (!(0 < size && size < sqrt(epsilon_of(A.type)) * largest))
            continue;
        if (++small > order / ONE_IN || is_column_below(mean, part, A, i) ||
            (part == FULL && is_column_below(mean, FULL, transposed(A), i)))
            return true;
    }
    return false;
}

static bool is_below_roundoff(double tolerance, mat_part uplo, mat A)
{
    FOR_EACH_ELEMENT (i, j, uplo, A)
        if (tolerance < epsilon_of(A.type) * abs1(mat_get(A, i, j)))
            return true;
    return false;
}

static bool finds_singular_values_better(const lapack_job *job)
{
    const mat A = mat_view(job->A, job->m, job->n, job->lda, job->type, HOST);
    return !(is_letter(job->jobu, 'N') && is_letter(job->jobvt, 'N')) && A.ld >= A.m && is_graded(FULL, A);
}

static bool finds_eigenvalues_better(const lapack_job *job, bool is_pencil)
{
    const mat_part uplo = is_letter(job->uplo, 'L') ? LOWER : UPPER;
    const mat A = mat_view(job->A, job->n, job->n, job->lda, job->type, HOST);
    const mat B = is_pencil ? mat_view(job->B, job->n, job->n, job->ldb, job->type, HOST) : (mat){0};
    if (!is_letter(job->jobz, 'V') || A.ld < A.m || B.ld < B.m)
        return false;
    /* The size of a pencil's eigenvalues is not known yet, so there any tolerance may be too fine. */
    const double abstol = job->abstol ? creal(load_element(real_type(job->type), job->abstol)) : 0;
    if (abstol > 0 && (is_pencil || is_below_roundoff(abstol, uplo, A)))
        return true;
    return is_graded(uplo, A) || is_graded(uplo, B);
}

bool host_is_more_accurate(const lapack_job *job)
{
    if (setting(SETTING_NB))
        return false;
    switch (job->operation) {
    case AS_GESVD: return finds_singular_values_better(job);
    case AS_HEEV:
    case AS_HEEVR:
    case AS_HEEVX: return finds_eigenvalues_better(job, false);
    case AS_HEGV:
    case AS_HEGVX: return finds_eigenvalues_better(job, true);
    default: return false;
    }
}
