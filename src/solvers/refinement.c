#include "src/solvers/refinement.h"

#include "src/cholesky/cholesky.h"
#include "src/indefinite/indefinite.h"
#include "src/lu/lu.h"
#include "src/qr/qr.h"
#include "src/solvers/rejection.h"
#include "src/solvers/staging.h"

static mat single_factors(scope *s, mat A, void *work)
{
    const mat given = flipped_like(mat_view(work, A.n, A.n, A.n, single_type(A.type), A.device), A);
    return work ? given : scope_alloc_like(s, A.device, A.n, A.n, given);
}

/* Gives back refinement's workspace, which the fallback may need. */
static refinement_result end_refinement(scope *s, workspace_mark mark, dim iter)
{
    scope_release(s, mark);
    return (refinement_result){.iter = scope_ok(s) ? iter : 0};
}

refinement_result solve_refined_gesv(scope *s, refinement_method method, mat A, mat pivots, mat pivots_on_host, mat B,
                                     mat X, void *work)
{
    if (!scope_ok(s) || is_empty(X))
        return (refinement_result){0};
    queue *q = factorization_queue(s, A, A.n);
    const workspace_mark mark = scope_mark(s);
    const mat factors = single_factors(s, A, work);
    refinement_result result = end_refinement(s, mark, refine_square(q, method, BY_LU, A, B, factors, pivots, X));
    if (result.iter < 0) {
        dev_assign(q, FULL, B, X);
        result.info = gesv(q, A, pivots, X, A);
    }
    unstage(q, FULL, pivots, pivots_on_host);
    return result;
}

refinement_result solve_refined_posv(scope *s, refinement_method method, mat A, mat B, mat X, void *work)
{
    if (!scope_ok(s) || is_empty(X))
        return (refinement_result){0};
    queue *q = factorization_queue(s, A, A.n);
    const workspace_mark mark = scope_mark(s);
    const mat factors = single_factors(s, A, work);
    refinement_result result =
        end_refinement(s, mark, refine_square(q, method, BY_CHOLESKY, A, B, factors, (mat){0}, X));
    if (result.iter < 0) {
        result.info = potrf(q, A, A);
        dev_assign(q, FULL, B, X);
        if (result.info == 0)
            potrs(q, A, X);
    }
    return result;
}

refinement_result solve_refined_hesv(scope *s, mat A, mat B, mat X, void *work)
{
    if (!scope_ok(s) || is_empty(X))
        return (refinement_result){0};
    queue *q = factorization_queue(s, A, A.n);
    const mat pivots = scope_alloc(s, q->device, A.n, PIVOT_COLUMNS, TYPE_PIVOT);
    const workspace_mark mark = scope_mark(s);
    const mat factors = single_factors(s, A, work);
    refinement_result result =
        end_refinement(s, mark, refine_square(q, PLAIN_REFINEMENT, BY_LDL, A, B, factors, (mat){0}, X));
    if (result.iter < 0) {
        dev_assign(q, FULL, B, X);
        result.info = hesv(q, HERMITIAN, A, pivots, X);
        nan_if_rejected(s, LOWER, A);
        nan_if_rejected(s, FULL, X);
    }
    return result;
}

refinement_result solve_refined_gels(scope *s, mat A, mat B, mat X)
{
    if (!scope_ok(s) || is_empty(X))
        return (refinement_result){0};
    queue *q = factorization_queue(s, A, A.n);
    const workspace_mark mark = scope_mark(s);
    refinement_result result = end_refinement(s, mark, refine_least_squares(q, A, B, X));
    if (result.iter < 0) {
        const mat copy = working_copy(q, FULL, B);
        result.info = gels(q, A, copy, A);
        dev_assign(q, FULL, top_left(copy, X.m, X.n), X);
    }
    return result;
}
