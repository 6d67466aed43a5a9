#include "src/solvers/cholesky.h"

#include "src/cholesky/cholesky.h"
#include "src/common/tuning.h"
#include "src/layout/transfer.h"
#include "src/slabs/slabs.h"
#include "src/solvers/staging.h"
#include "src/triangular/triangular.h"

static dim try_potrf(scope *s, mat A)
{
    const device_group group = out_of_core_group(s, A, A.n);
    if (group.count)
        return potrf_in_slabs(group, A);
    queue *q = factorization_queue(s, A, A.n);
    const mat dA = staged_aligned(q, LOWER, A, cholesky_depth(A.n));
    const dim info = potrf(q, dA, A);
    unstage_on_device(q, LOWER, dA, A);
    return info;
}

static void try_potrf_async(queue *q, mat A, mat info)
{
    const mat dA = staged_aligned(q, LOWER, A, cholesky_depth(A.n));
    potrf_async(q, dA, info);
    unstage(q, LOWER, dA, A);
}

dim solve_potrf(scope *s, mat A, mat info)
{
    dim result = 0;
    FOR_EACH_ROUTE (s) {
        if (info.device != HOST)
            try_potrf_async(async_queue(s, info), A, info);
        else if (!is_empty(A))
            result = try_potrf(s, A);
    }
    return result;
}

dim solve_potrf_through(scope *s, mat A, mat dA)
{
    if (!scope_ok(s) || is_empty(A))
        return 0;
    queue *q = scope_queue(s, dA.device, LOW_PRIORITY);
    transfer(q, LOWER, A, dA);
    dev_fill(q, STRICTLY_UPPER, 0, 0, dA); /* where a transfer leaves what its buffers held */
    return potrf(q, dA, A);
}

static dim try_posv(scope *s, bool is_factored, mat A, mat B)
{
    const device_group group = out_of_core_group(s, A, A.n);
    if (group.count) {
        const dim info = is_factored ? 0 : potrf_in_slabs(group, A);
        if (info == 0 && !is_empty(B))
            potrs_in_slabs(group, A, B);
        return info;
    }
    queue *q = factorization_queue(s, A, A.n);
    const mat dA = staged_aligned(q, LOWER, A, is_factored ? B.n : dim_max(cholesky_depth(A.n), B.n));
    const mat dB = staged_aligned(q, FULL, B, dim_min(A.n, B.n));
    const dim info = is_factored ? 0 : potrf(q, dA, A);
    if (!is_factored)
        unstage_on_device(q, LOWER, dA, A);
    if (info == 0)
        potrs(q, dA, dB);
    unstage(q, FULL, dB, B);
    return info;
}

dim solve_potrs(scope *s, mat L, mat B)
{
    if (is_empty(L))
        return 0;
    FOR_EACH_ROUTE (s)
        try_posv(s, true, L, B);
    return 0;
}

dim solve_posv(scope *s, mat A, mat B)
{
    if (is_empty(A))
        return 0;
    dim info = 0;
    FOR_EACH_ROUTE (s)
        info = try_posv(s, false, A, B);
    return info;
}

dim solve_potri(scope *s, mat L)
{
    if (is_empty(L))
        return 0;
    dim info = 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, L, L.n);
        const mat dL = staged_aligned(q, LOWER, L, L.n);
        info = potri(q, dL);
        unstage(q, LOWER, dL, L);
    }
    return info;
}

dim solve_trtri(scope *s, mat_part uplo, mat_diag diag, mat T)
{
    if (is_empty(T))
        return 0;
    dim info = 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, T, T.n);
        const mat dT = staged_aligned(q, uplo, T, T.n);
        info = trtri(q, uplo, diag, triangular_alloc(q, dT), dT);
        unstage(q, uplo, dT, T);
    }
    return info;
}

dim solve_lauum(scope *s, mat L)
{
    if (is_empty(L))
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, L, L.n);
        const mat dL = staged_aligned(q, LOWER, L, L.n);
        lauum(q, triangular_alloc(q, dL), dL);
        unstage(q, LOWER, dL, L);
    }
    return 0;
}
