/* Our eigenvectors come from divide and conquer, whose errors are relative to the largest eigenvalue. LAPACK's other
 * drivers use the QR algorithm, bisection or MRRR, which can also find the small eigenvalues of a graded matrix. */
#include "interfaces/lapack/library/accuracy.h"

#include "control/settings.h"
#include "core/element.h"
#include "interfaces/lapack/worth.h"

static double epsilon_of(mat_type type) { return is_single(type) ? FLT_EPSILON : DBL_EPSILON; }
static double size_on_diagonal(mat A, dim i) { return fabs(creal(mat_get(A, i, i))); }

/* Whether many diagonal elements have lost half their digits beside the largest. A few are that small by chance. */
static bool is_graded(mat A)
{
    enum { ONE_IN = 16 };
    double largest = 0;
    for (dim i = 0; i < A.n; i++)
        largest = fmax(largest, size_on_diagonal(A, i));
    const double limit = sqrt(epsilon_of(A.type)) * largest;
    dim small = 0;
    for (dim i = 0; i < A.n; i++)
        small += 0 < size_on_diagonal(A, i) && size_on_diagonal(A, i) < limit;
    return small > A.n / ONE_IN;
}

static bool is_below_roundoff(double tolerance, mat_part uplo, mat A)
{
    FOR_EACH_ELEMENT (i, j, uplo, A)
        if (tolerance < epsilon_of(A.type) * abs1(mat_get(A, i, j)))
            return true;
    return false;
}

bool host_is_more_accurate(const lapack_job *job)
{
    const bool is_pencil = job->operation == AS_HEGV || job->operation == AS_HEGVX;
    const bool is_standard = job->operation == AS_HEEV || job->operation == AS_HEEVR || job->operation == AS_HEEVX;
    if (!(is_pencil || is_standard) || !is_letter(job->jobz, 'V') || setting(SETTING_NB))
        return false;
    const mat A = mat_view(job->A, job->n, job->n, job->lda, job->type, HOST);
    const mat B = is_pencil ? mat_view(job->B, job->n, job->n, job->ldb, job->type, HOST) : (mat){0};
    if (A.ld < A.m || B.ld < B.m)
        return false;
    /* The size of a pencil's eigenvalues is not known yet, so there any tolerance may be too fine. */
    const double abstol = job->abstol ? creal(load_element(real_type(job->type), job->abstol)) : 0;
    if (abstol > 0 && (is_pencil || is_below_roundoff(abstol, is_letter(job->uplo, 'L') ? LOWER : UPPER, A)))
        return true;
    return is_graded(A) || is_graded(B);
}
