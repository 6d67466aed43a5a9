/* The values of a tridiagonal or bidiagonal matrix with no vectors, on the host. LAPACK's iterations are much faster
 * here than bisection, which therefore only makes up for their failures. */
#include "ops/eigen/merge/state.h"
#include "ops/eigen/sturm.h"

#include <lapacke.h>
#include <stdlib.h>

/* By sterf, or by the dqds algorithm in bdsqr, in any order. Returns whether that has converged. `work` has n elements,
 * or 5 n for bdsqr. */
static bool iterate(sturm_problem p, double *work, double *values)
{
    memcpy(values, p.diagonal, p.n * sizeof *values);
    memcpy(work, p.beside, p.n * sizeof *work);
    if (!p.is_bidiagonal)
        return LAPACKE_dsterf_work(p.n, values, work) == 0;
    return !LAPACKE_dbdsqr_work(LAPACK_COL_MAJOR, 'U', p.n, 0, 0, 0, values, work, NULL, 1, NULL, 1, NULL, 1,
                                work + p.n);
}

/* sterf loses the small values of some matrices, such as those with one huge element in the middle. */
static void correct_small_values(sturm_problem p, double *values)
{
    const double tolerance = p.is_single ? 0x1p-24 : 0x1p-40;
    const double error_bound = 4 * DBL_EPSILON * fmax(-values[0], values[p.n - 1]);
    for (int i = 0; i < p.n; i++) {
        const double margin = fmax(tolerance * fabs(values[i]), DBL_MIN);
        if (margin < error_bound && (count_below(p, values[i] - margin) > i || count_below(p, values[i] + margin) <= i))
            values[i] = multisect(p, i, all_values(p), 1);
    }
}

static int compare(const void *first, const void *second)
{
    const double x = *(const double *)first, y = *(const double *)second;
    return (x > y) - (x < y);
}

void host_find_values(const values_args *p)
{
    for (dim member = 0; member < p->workspace.T.count; member++) {
        const merge_state s = merge_state_of(&p->workspace, member);
        const sturm_problem problem = {s.diagonal, s.below, s.n, s.is_bidiagonal, p->is_single};
        if (s.n == 0 || !p->tries_lapack || !iterate(problem, (double *)s.terms, s.sorted_values)) {
            for (int i = 0; i < s.n; i++)
                s.sorted_values[i] = multisect(problem, i, all_values(problem), 1);
            continue;
        }
        if (!s.is_bidiagonal)
            correct_small_values(problem, s.sorted_values);
        qsort(s.sorted_values, s.n, sizeof *s.sorted_values, compare);
    }
}
