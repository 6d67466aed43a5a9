#include "src/solvers/blas.h"

#include "src/common/scaling.h"
#include "src/layout/transfer.h"
#include "src/slabs/slabs.h"
#include "src/solvers/staging.h"
#include "src/triangular/triangular.h"

/* It is empty if the product is for the CPU, as is one with nothing to multiply. */
static device_group product_group(scope *s, scalar alpha, mat C, dim order)
{
    if (s->placement.route == IN_ONE_PIECE)
        s->placement.route = IN_SLABS;
    return alpha == 0 || order == 0 ? (device_group){0} : out_of_core_group(s, C, order);
}

static queue *host_queue(scope *s, mat C) { return main_queue(s, C, s->placement.route != ON_THE_CPU); }

dim solve_gemm(scope *s, scalar alpha, mat A, mat B, scalar beta, mat C)
{
    FOR_EACH_ROUTE (s) {
        const device_group group = product_group(s, alpha, C, dim_min(dim_min(C.m, C.n), A.n));
        if (group.count)
            gemm_in_slabs(group, alpha, A, B, beta, C);
        else
            dev_gemm(host_queue(s, C), alpha, A, B, beta, C);
    }
    return 0;
}

dim solve_herk(scope *s, mat_part uplo, double alpha, mat A, double beta, mat C)
{
    FOR_EACH_ROUTE (s) {
        const device_group group = product_group(s, alpha, C, dim_min(A.m, A.n));
        if (group.count)
            herk_in_slabs(group, alpha, A, beta, uplo == LOWER ? C : adjoint(C));
        else
            dev_herk(host_queue(s, C), uplo, alpha, A, beta, C);
    }
    return 0;
}

dim solve_trsm(scope *s, mat_side side, mat_part uplo, mat_diag diag, scalar alpha, mat T, mat B)
{
    FOR_EACH_ROUTE (s) {
        const device_group group = product_group(s, alpha, B, dim_min(B.m, B.n));
        if (group.count == 0)
            dev_trsm(host_queue(s, B), side, uplo, diag, alpha, T, B);
        else if (side == LEFT)
            trsm_in_slabs(group, uplo, diag, alpha, T, B);
        else
            trsm_in_slabs(group, mirrored(uplo), diag, alpha, transposed(T), transposed(B));
    }
    return 0;
}

dim solve_trtrs(scope *s, mat_part uplo, mat_diag diag, mat T, mat B)
{
    const dim info = diag == UNIT || !scope_ok(s) ? 0 : zero_on_diagonal(scope_queue(s, HOST, LOW_PRIORITY), T);
    return info ? info : solve_trsm(s, LEFT, uplo, diag, 1, T, B);
}

static mat staged_summand(queue *q, mat_part part, scalar beta, mat C)
{
    return beta == 0 ? storage_for(q, C) : staged(q, part, C);
}

dim solve_hemm(scope *s, mat_symmetry symmetry, mat_side side, scalar alpha, mat A, mat B, scalar beta, mat C)
{
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, C, dim_min(C.m, C.n));
        const mat dA = working_copy(q, LOWER, A), dB = staged(q, FULL, B), dC = staged_summand(q, FULL, beta, C);
        if (symmetry == HERMITIAN)
            make_diagonal_real(q, dA);
        dev_reflect(q, symmetry, STRICTLY_UPPER, dA);
        dev_gemm(q, alpha, side == LEFT ? dA : dB, side == LEFT ? dB : dA, beta, dC);
        unstage(q, FULL, dC, C);
    }
    return 0;
}

dim solve_rank_update(scope *s, mat_symmetry symmetry, mat_part uplo, scalar alpha, mat A, mat B, scalar beta, mat C)
{
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, C, dim_min(A.m, A.n));
        const mat dA = staged(q, FULL, A), dB = staged(q, FULL, B), dC = staged_summand(q, uplo, beta, C);
        if (dC.device != C.device)
            reserve_transfers(s);
        if (is_empty(B))
            dev_rank_k(q, symmetry, uplo, alpha, dA, beta, dC);
        else
            dev_rank_2k(q, symmetry, uplo, alpha, dA, dB, beta, dC);
        unstage(q, uplo, dC, C);
    }
    return 0;
}

dim solve_trmm(scope *s, mat_side side, mat_part uplo, mat_diag diag, scalar alpha, mat T, mat B)
{
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, B, dim_min(B.m, B.n));
        const mat dT = staged(q, uplo, T), dB = staged(q, FULL, B);
        dev_trmm(q, side, uplo, diag, alpha, dT, dB);
        unstage(q, FULL, dB, B);
    }
    return 0;
}
