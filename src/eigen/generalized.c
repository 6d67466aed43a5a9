/* The Hermitian-definite generalized eigenproblem, as in LAPACK's hegvd and hegst: the Cholesky factor of B reduces it
 * to a standard one. Unlike there, A and B are scaled by powers of two where a step could overflow or underflow. */
#include "src/cholesky/cholesky.h"
#include "src/common/scaling.h"
#include "src/common/tuning.h"
#include "src/eigen/eigen.h"
#include "src/layout/transfer.h"
#include "src/triangular/triangular.h"

mat hegst_workspace(queue *q, mat A)
{
    const dim nb = widest_block(NB_HEGST, A.n);
    return scope_alloc_like(q->scope, q->device, nb, nb, A);
}

/* Finishes the columns k of inv(L) A inv(L)^H. In the formulas, block 1 is k, and block 2 is what follows it. */
static void divide_block(queue *q, mat work, span k, mat L, mat A)
{
    const span trailing = {k.hi, A.n};
    const mat D = whole_hermitian(q, work, at(A, k, k)), P = at(A, trailing, k);
    /* A11 = inv(L11) A11 inv(L11)^H */
    dev_trsm(q, LEFT, LOWER, NON_UNIT, 1, at(L, k, k), D);
    dev_trsm(q, RIGHT, UPPER, NON_UNIT, 1, adjoint(at(L, k, k)), D);
    dev_assign(q, LOWER, D, at(A, k, k));

    /* P = A21 inv(L11)^H - L21 A11 / 2 */
    dev_trsm(q, RIGHT, UPPER, NON_UNIT, 1, adjoint(at(L, k, k)), P);
    dev_gemm(q, -0.5, at(L, trailing, k), D, 1, P);
    /* A22 -= P L21^H + L21 P^H */
    dev_rank_2k(q, HERMITIAN, LOWER, -1, P, at(L, trailing, k), 1, at(A, trailing, trailing));
    /* A21 = inv(L22) (P - L21 A11 / 2) */
    dev_gemm(q, -0.5, at(L, trailing, k), D, 1, P);
    dev_trsm(q, LEFT, LOWER, NON_UNIT, 1, at(L, trailing, trailing), P);
}

/* Extends L^H A L from the leading block to the rows k. In the formulas, those are blocks 0 and 1. */
static void multiply_block(queue *q, mat work, span k, mat L, mat A)
{
    const span done = {0, k.lo};
    const mat D = whole_hermitian(q, work, at(A, k, k)), P = at(A, k, done);
    /* P = A10 L00 + A11 L10 / 2 */
    dev_trmm(q, RIGHT, LOWER, NON_UNIT, 1, at(L, done, done), P);
    dev_gemm(q, 0.5, D, at(L, k, done), 1, P);
    /* A00 += P^H L10 + L10^H P */
    dev_rank_2k(q, HERMITIAN, LOWER, 1, adjoint(P), adjoint(at(L, k, done)), 1, at(A, done, done));
    /* A10 = L11^H (P + A11 L10 / 2) */
    dev_gemm(q, 0.5, D, at(L, k, done), 1, P);
    dev_trmm(q, LEFT, UPPER, NON_UNIT, 1, adjoint(at(L, k, k)), P);

    /* A11 = L11^H A11 L11 */
    dev_trmm(q, RIGHT, LOWER, NON_UNIT, 1, at(L, k, k), D);
    dev_trmm(q, LEFT, UPPER, NON_UNIT, 1, adjoint(at(L, k, k)), D);
    dev_assign(q, LOWER, D, at(A, k, k));
}

void hegst(queue *q, pencil_type type, mat work, mat L, mat A)
{
    make_diagonal_real(q, A);
    for (dim j = 0; j < A.n; j += work.n)
        (type == A_X_IS_LAMBDA_B_X ? divide_block : multiply_block)(q, work, span_block(j, work.n, A.n), L, A);
    make_diagonal_real(q, A);
}

/* For F = inv(L) or L^H, the result F A F^H is F (F A)^H. A product from the left treats each column by itself, so each
 * device can take its own columns. */
void hegst_distributed(device_group group, pencil_type type, per_device L, const cyclic *work, mat A)
{
    queue *root = group.q[0];
    broadcast(group, 0, L);
    make_diagonal_real(root, A);
    dev_reflect(root, HERMITIAN, STRICTLY_UPPER, A);
    for (int side = 0; side < 2; side++) {
        if (side > 0)
            dev_reflect(root, HERMITIAN, FULL, A);
        distribute(group, FULL, stored(A), work);
        FOR_EACH_DEVICE (d, group)
            if (type == A_X_IS_LAMBDA_B_X)
                dev_trsm(group.q[d], LEFT, LOWER, NON_UNIT, 1, L.on[d], work->part[d]);
            else
                dev_trmm(group.q[d], LEFT, UPPER, NON_UNIT, 1, adjoint(L.on[d]), work->part[d]);
        collect(group, FULL, work, stored(A));
    }
    make_diagonal_real(root, A);
}

/* Cholesky's method cannot overflow, but the products in a tiny B would underflow. Its factor is in range. */
static dim factor_in_range(queue *q, int b_exponent, mat B, mat destination)
{
    if (b_exponent >= -safe_exponent(B.type))
        return potrf(q, B, destination);
    const mat copy = scope_alloc_like(q->scope, q->device, B.n, B.n, B);
    dev_assign(q, LOWER, B, copy);
    scale_by_power(q, LOWER, -2 * (b_exponent / 2), copy);
    const dim bad_minor = potrf(q, copy, copy);
    scale_by_power(q, LOWER, b_exponent / 2, copy);
    dev_assign(q, LOWER, copy, B);
    if (destination.device != B.device)
        transfer(q, LOWER, B, destination);
    return bad_minor;
}

/* The e nearest 0 for which A / 2^e and its standard form are both well within the range. */
static int pencil_exponent(pencil_type type, int safe, int a_exponent, int b_exponent)
{
    const int standard = type == A_X_IS_LAMBDA_B_X ? a_exponent - b_exponent : a_exponent + b_exponent;
    const dim excess = dim_max(a_exponent, standard) - safe, lack = dim_min(a_exponent, standard) + safe;
    return (int)(excess > 0 ? excess : dim_min(lack, 0));
}

dim hegvd(eigen_workspace *workspace, pencil_type type, mat A, mat B, mat destination, eigenpairs *found)
{
    const device_group group = workspace->group;
    const mat work = group.count > 1 ? (mat){0} : hegst_workspace(group.q[0], A);
    const per_device L = with_workspace_for(group, workspace->squares, B);
    const int a_exponent = largest_exponent(group.q[0], workspace->norms, "A", LOWER, A);
    const int b_exponent = largest_exponent(group.q[0], workspace->norms, "B", LOWER, B);
    const dim bad_minor = factor_in_range(group.q[0], b_exponent, B, destination);
    if (scope_ok(scope_of(group)))
        scope_commit(scope_of(group));
    if (bad_minor != 0)
        return A.n + bad_minor;
    const int exponent = pencil_exponent(type, safe_exponent(A.type), a_exponent, b_exponent);
    scale_by_power(group.q[0], LOWER, -exponent, A);
    if (group.count > 1)
        hegst_distributed(group, type, L, &workspace->band.distributed.A, A);
    else
        hegst(group.q[0], type, work, B, A);
    *found = heevd(workspace, A, exponent);
    if (!workspace->tridiagonal.choice.with_vectors)
        return 0;

    broadcast(group, 0, L); /* again, since the reflectors have overwritten the copies */
    FOR_EACH_DEVICE (d, group)
        if (type == B_A_X_IS_LAMBDA_X) /* X = L X, or else X = inv(L)^H X */
            dev_trmm(group.q[d], LEFT, LOWER, NON_UNIT, 1, L.on[d], found->vectors.on[d]);
        else
            dev_trsm(group.q[d], LEFT, UPPER, NON_UNIT, 1, adjoint(L.on[d]), found->vectors.on[d]);
    return 0;
}
