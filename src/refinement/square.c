/* Mixed-precision iterative refinement, as in LAPACK's dsgesv and dsposv. All right-hand sides are corrected
 * together while that converges fast. If the method allows it, GMRES-based refinement (GMRES-IR) then takes those
 * that are left. */
#include "core/element.h"
#include "src/refinement/system.h"

/* By this many steps in all, factoring again in double precision would have been quicker. */
enum { MAX_GMRES_STEPS = 100 };
static const double slowest_rate_before_gmres = 0.05;

enum { OF_R, OF_X, NORM_COUNT };

typedef struct {
    mat B, X, R, weighted;
    norm_table norms;
} iterate;

/* Each row's residual counts against that row's own norm, so that no equation is neglected for being small. */
static double backward_error(const iterate *it, dim j)
{
    return relative_size(norm_table_get(it->norms, OF_R, j), norm_table_get(it->norms, OF_X, j));
}

/* Sets R = B - A X, and returns the largest backward error. */
static double compute_residual(const square_system *s, const iterate *it)
{
    queue *q = s->q;
    dev_assign(q, FULL, it->B, it->R);
    subtract_product(s, it->X, it->R);
    dev_weigh(q, FULL, (weights){s->row_weights}, it->R, it->weighted);
    norm_table_fetch(q, it->norms, OF_R, NORM_MAX, FULL, it->weighted);
    norm_table_fetch(q, it->norms, OF_X, NORM_MAX, FULL, it->X);
    double worst = norm_table_wait(q) ? 0 : NAN;
    for (dim j = 0; j < it->X.n && !isnan(worst); j++)
        worst = max_or_nan(worst, backward_error(it, j));
    return worst;
}

static dim refine_by_gmres(const square_system *s, const iterate *it, double previous_error, dim corrections)
{
    const double tolerance = refinement_tolerance(s->A.n);
    const gmres_workspace workspace = gmres_alloc(s->q, s->A.n);
    for (dim steps = 0, before = -1; before < steps && isfinite(previous_error);) {
        before = steps;
        for (dim j = 0; j < it->X.n; j++) {
            const span column = {j, j + 1};
            if (backward_error(it, j) > tolerance)
                steps += gmres(s, &workspace, tolerance * norm_table_get(it->norms, OF_X, j), MAX_GMRES_STEPS - steps,
                               cols_of(it->R, column), cols_of(it->X, column));
        }
        const double error = compute_residual(s, it);
        if (has_converged(previous_error, error, s->A.n))
            return corrections + steps;
        if (steps - before >= GMRES_RESTART && error / previous_error > tolerance / error)
            break; /* at this rate, as many steps again would not converge */
        previous_error = error;
    }
    return NOT_CONVERGED;
}

dim refine_square(queue *q, refinement_method method, square_factorization by, mat A, mat B, mat factors, mat pivots,
                  mat X)
{
    square_system s = {q, by, by == BY_LU ? FULL : LOWER, A, factors, pivots};
    const iterate it = {B, X, scope_alloc(q->scope, q->device, B.m, B.n, B.type),
                        scope_alloc(q->scope, q->device, B.m, B.n, B.type), norm_table_alloc(q, B.n, NORM_COUNT)};
    const dim reason = prepare_system(&s, method, B.n);
    if (reason)
        return reason;
    dev_assign(q, FULL, B, X);
    solve_in_single(&s, X); /* X = inv(A) B */

    /* The first solve may lose small unknowns altogether, which a norm does not show. One correction finds them. */
    const double slowest_rate = method == PLAIN_REFINEMENT ? 1 : slowest_rate_before_gmres;
    double previous_error = INFINITY;
    for (dim corrections = 0;; corrections++) {
        const double error = compute_residual(&s, &it); /* R = B - A X */
        if (!isfinite(error))
            return BEYOND_SINGLE_RANGE;
        if (corrections > 0 ? has_converged(previous_error, error, A.n) : error == 0)
            return corrections;
        if (corrections == MAX_CORRECTIONS || error >= slowest_rate * previous_error)
            return method == PLAIN_REFINEMENT ? NOT_CONVERGED : refine_by_gmres(&s, &it, error, corrections);
        previous_error = error;
        solve_in_single(&s, it.R); /* R = inv(A) R */
        dev_add(q, 1, it.R, 1, X); /* X += R */
    }
}
