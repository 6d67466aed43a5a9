#include "src/solvers/lu.h"

#include "src/lu/lu.h"
#include "src/slabs/slabs.h"
#include "src/solvers/rejection.h"
#include "src/solvers/staging.h"

/* With an empty B, it only factors. */
static dim try_gesv(scope *s, mat A, mat pivots, mat B)
{
    const dim order = dim_min(A.m, A.n);
    const device_group group = out_of_core_group(s, A, order);
    if (group.count)
        return is_empty(B) ? getrf_in_slabs(group, A, pivots) : gesv_in_slabs(group, A, pivots, B);
    queue *q = factorization_queue(s, A, order);
    const mat dA = staged_aligned(q, FULL, A, dim_max(order, B.n)),
              dB = staged_aligned(q, FULL, B, dim_min(order, B.n));
    const mat dpivots = storage_for(q, pivots);
    const dim info = is_empty(B) ? getrf(q, dA, dpivots, A) : gesv(q, dA, dpivots, dB, A);
    unstage_on_device(q, FULL, dA, A);
    unstage(q, FULL, dB, B);
    unstage(q, FULL, dpivots, pivots);
    return info;
}

static void try_getrf_async(queue *q, mat A, mat pivots, mat info)
{
    const mat dA = staged_aligned(q, FULL, A, dim_min(A.m, A.n));
    getrf_async(q, dA, pivots, info);
    unstage(q, FULL, dA, A);
}

dim solve_getrf(scope *s, mat A, mat pivots, mat info)
{
    dim result = 0;
    FOR_EACH_ROUTE (s) {
        if (info.device != HOST)
            try_getrf_async(async_queue(s, info), A, pivots, info);
        else if (!is_empty(A))
            result = try_gesv(s, A, pivots, top_left(A, A.m, 0));
    }
    return result;
}

dim solve_gesv(scope *s, mat A, mat pivots, mat B)
{
    if (is_empty(A))
        return 0;
    dim info = 0;
    FOR_EACH_ROUTE (s)
        info = try_gesv(s, A, pivots, B);
    return info;
}

dim solve_getrs(scope *s, mat LU, mat pivots, mat B)
{
    if (is_empty(B))
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, LU, LU.n);
        const mat dLU = staged_aligned(q, FULL, LU, B.n), dB = staged_aligned(q, FULL, B, dim_min(LU.n, B.n));
        const mat dpivots = staged(q, FULL, pivots);
        getrs(q, dLU, dpivots, permute_alloc(q, pivots, dB), dB);
        unstage(q, FULL, dB, B);
    }
    return 0;
}

dim solve_getri(scope *s, mat LU, mat pivots)
{
    if (is_empty(LU))
        return 0;
    dim info = 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, LU, LU.n);
        const mat dLU = staged_aligned(q, FULL, LU, LU.n);
        info = getri(q, dLU, staged(q, FULL, pivots));
        unstage(q, FULL, dLU, LU);
    }
    return info;
}

static dim try_gesv_rbt(scope *s, mat A, mat B)
{
    queue *q = factorization_queue(s, A, A.n);
    const mat dA = working_copy(q, FULL, A), dB = working_copy(q, FULL, B), X = workspace_like(q, B);
    const workspace_mark mark = scope_mark(s);
    if (solve_by_butterflies(q, dA, dB, X)) {
        deliver(q, X, B);
        return 0;
    }
    scope_release(s, mark);
    s->fallback = "pivoting";
    const mat pivots = scope_alloc(s, q->device, A.n, 1, TYPE_PIVOT);
    const dim info = gesv(q, dA, pivots, dB, dA);
    if (info == 0)
        deliver(q, dB, B);
    nan_if_rejected(s, FULL, B);
    return info;
}

dim solve_gesv_rbt(scope *s, mat A, mat B)
{
    if (is_empty(B))
        return 0;
    dim info = 0;
    FOR_EACH_ROUTE (s)
        info = try_gesv_rbt(s, A, B);
    return info;
}
