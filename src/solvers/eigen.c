#include "src/solvers/eigen.h"

#include "src/layout/transfer.h"
#include "src/solvers/rejection.h"
#include "src/solvers/staging.h"

/* A, where q can work on it. Finding vectors takes both triangles, so if they go to another array, A is copied.
 * The copy of a pencil's A keeps its orientation, which is B's. */
static mat working_matrix(queue *q, mat A, bool is_generalized, const eigen_outputs *out)
{
    if (A.device != q->device || !out->choice.with_vectors || out->vectors.data == A.data)
        return staged_aligned(q, LOWER, A, A.n);
    const mat copy = scope_alloc_like(q->scope, q->device, A.n, A.n, is_generalized ? A : stored(A));
    dev_assign(q, LOWER, A, copy);
    return copy;
}

static void deliver_eigenpairs(device_group group, const eigenpairs *found, eigen_outputs *out)
{
    const span all = {0, span_len(found->chosen)};
    deliver(group.q[0], cols_of(found->values, found->chosen), cols_of(out->values, all));
    for (int d = 0; d < group.count && out->choice.with_vectors; d++) {
        if (d > 0 && out->vectors.device != HOST) /* the root may still be reading its reflectors there */
            queue_after(group.q[d], group.q[0]);
        deliver(group.q[d], found->vectors.on[d], cols_of(out->vectors, group_slice(group, d, all)));
    }
    out->count = all.hi;
}

/* B is empty in a standard problem. */
static dim try_hegvd(scope *s, pencil_type type, mat A, mat B, eigen_outputs *out)
{
    queue *q = eigenproblem_queue(s, A, A.n);
    const mat dA = working_matrix(q, A, !is_empty(B), out), dB = staged_aligned(q, LOWER, B, B.n);
    const eigen_needs needs = {.keeps_upper = !out->choice.with_vectors && dA.data == A.data,
                               .is_generalized = !is_empty(B)};
    eigen_workspace workspace = eigen_alloc(main_group(q, A), dA, out->choice, needs);
    eigenpairs found = {0};
    dim info = 0;
    if (needs.is_generalized)
        info = hegvd(&workspace, type, dA, dB, B, &found);
    else
        found = heevd(&workspace, dA, 0);
    unstage_on_device(q, LOWER, dB, B);

    nan_if_rejected(s, FULL, out->values);
    if (out->choice.with_vectors)
        nan_if_rejected(s, FULL, top_left(out->vectors, A.n, span_len(out->choice.indices)));
    out->count = 0;
    if (info == 0 && scope_ok(s))
        deliver_eigenpairs(workspace.group, &found, out);
    return info;
}

dim solve_hegvd(scope *s, pencil_type type, mat A, mat B, eigen_outputs *out)
{
    out->count = 0;
    if (is_empty(A))
        return 0;
    dim info = 0;
    FOR_EACH_ROUTE (s)
        info = try_hegvd(s, type, A, B, out);
    return info;
}

dim solve_heevd(scope *s, mat A, eigen_outputs *out) { return solve_hegvd(s, A_X_IS_LAMBDA_B_X, A, (mat){0}, out); }

dim solve_stedx(scope *s, eigen_choice choice, mat diagonal, mat below, mat Z)
{
    if (is_empty(Z))
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = eigenproblem_queue(s, Z, Z.n);
        const eigenpairs found = stedx(q, choice, Z.type, staged(q, FULL, diagonal), staged(q, FULL, below));
        deliver(q, found.vectors.on[0], cols_of(Z, found.chosen));
        deliver(q, found.values, diagonal);
        nan_if_rejected(s, FULL, diagonal);
        nan_if_rejected(s, FULL, cols_of(Z, choice.indices));
    }
    return 0;
}

/* L and A are on the root. */
static void hegst_on_group(device_group group, pencil_type type, mat L, mat A)
{
    const cyclic work = cyclic_alloc(group, BY_COLUMNS, ceil_div(A.n, group.count), stored(A));
    per_device factors = {{L}};
    for (int d = 1; d < group.count; d++)
        factors.on[d] = workspace_like(group.q[d], L);
    hegst_distributed(group, type, factors, &work, A);
}

dim solve_hegst(scope *s, pencil_type type, mat L, mat A)
{
    if (is_empty(A))
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, A, A.n);
        const mat dA = staged_aligned(q, LOWER, A, A.n), dL = staged_aligned(q, LOWER, L, L.n);
        const device_group group = main_group(q, A);
        if (group.count > 1)
            hegst_on_group(group, type, dL, dA);
        else
            hegst(q, type, hegst_workspace(q, dA), dL, dA);
        unstage(q, LOWER, dA, A);
    }
    return 0;
}

dim solve_hetrd(scope *s, mat_part uplo, mat A, mat diagonal, mat beside, mat tau, mat host_copy)
{
    if (is_empty(A))
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, A, A.n);
        const mat dA = staged_aligned(q, uplo, A, A.n);
        const mat dDiagonal = storage_for(q, diagonal), dBeside = storage_for(q, beside), dTau = storage_for(q, tau);
        if (!is_empty(host_copy))
            reserve_transfers(s);
        hetrd(q, uplo, dA, dDiagonal, dBeside, dTau);
        unstage(q, uplo, dA, A);
        if (!is_empty(host_copy))
            transfer(q, uplo, dA, host_copy);
        unstage(q, FULL, dDiagonal, diagonal);
        unstage(q, FULL, dBeside, beside);
        unstage(q, FULL, dTau, tau);
        nan_if_rejected(s, uplo, A);
        nan_if_rejected(s, uplo, host_copy);
        nan_if_rejected(s, FULL, diagonal);
        nan_if_rejected(s, FULL, beside);
        nan_if_rejected(s, FULL, tau);
    }
    return 0;
}

dim solve_ungtr(scope *s, mat_part uplo, mat A, mat tau)
{
    if (is_empty(A))
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, A, A.n);
        const mat dA = staged(q, uplo, A);
        ungtr(q, uplo, dA, staged(q, FULL, tau));
        unstage(q, FULL, dA, A);
    }
    return 0;
}

dim solve_unmtr(scope *s, mat_part uplo, bool is_adjoint, mat A, mat tau, mat C)
{
    if (is_empty(C))
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, A, dim_min(C.m, C.n));
        const mat dA = staged(q, uplo, A), dTau = staged(q, FULL, tau),
                  dC = staged_aligned(q, FULL, C, dim_min(C.m, C.n));
        unmtr(q, uplo, is_adjoint, dA, dTau, dC);
        unstage(q, FULL, dC, C);
    }
    return 0;
}
