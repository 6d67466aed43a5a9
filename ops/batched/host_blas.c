/* Batched BLAS and copies on the host, a member at a time. */
#include "ops/auxiliary/args.h"
#include "ops/batched/args.h"
#include "ops/common/cblas_calls.h"
#include "ops/level3/args.h"

#include <string.h>

void host_list_members(const list_members_args *p)
{
    for (dim i = 0; i < p->A.count; i++)
        p->pointers[i] = member_of(p->A, i).data;
}

void host_gather_entries(const gather_entries_args *p)
{
    const pivot *indices = p->indices.data;
    for (dim i = 0; i < p->indices.m; i++)
        memcpy((char *)p->to + i * p->entry_bytes, (const char *)p->from + indices[i] * p->entry_bytes, p->entry_bytes);
}

void host_batch_product(const batch_product_args *p)
{
    for (dim i = 0; i < p->C.count; i++) {
        const mat A = member_of(p->A, i), B = member_of(p->B, i), C = member_of(p->C, i);
        const dim depth = dim_min(A.n, B.m);
        if (is_empty(C))
            continue;
        const mat left = top_left(A, C.m, depth), right = top_left(B, depth, C.n);
        const scalar alpha = depth > 0 ? p->alpha : 0;
        if (p->part == FULL)
            host_gemm(&(gemm_args){.alpha = alpha, p->beta, left, right, C});
        else
            host_rank_update(&(rank_update_args){.symmetry = HERMITIAN, p->part, false, alpha, p->beta, left, left, C});
    }
}

void host_batch_gemv(const batch_product_args *p)
{
    for (dim i = 0; i < p->C.count; i++) {
        const mat A = member_of(p->A, i), S = stored(A), x = member_of(p->B, i), y = member_of(p->C, i);
        if (!is_empty(A))
            CBLAS(p, A.type, cblas_sgemv, cblas_dgemv, cblas_cgemv, cblas_zgemv, CblasColMajor, cblas_op(A), S.m, S.n,
                  alpha, S.data, S.ld, x.data, x.ld, beta, y.data, y.ld)
    }
}

void host_batch_trsm(const batch_trsm_args *p)
{
    for (dim i = 0; i < p->B.count; i++) {
        const mat B = member_of(p->B, i);
        const dim order = p->side == LEFT ? B.m : B.n;
        if (!is_empty(B))
            host_triangular(&(triangular_args){
                .solve = true, p->side, p->uplo, p->diag, p->alpha, top_left(member_of(p->T, i), order, order), B});
    }
}

void host_batch_assign(const batch_assign_args *p)
{
    for (dim i = 0; i < p->to.count; i++) {
        const mat to = member_of(p->to, i);
        host_assign(&(assign_args){p->part, top_left(member_of(p->from, i), to.m, to.n), to});
    }
}

void host_batch_fill(const batch_fill_args *p)
{
    for (dim i = 0; i < p->A.count; i++)
        host_fill(&(fill_args){FULL, p->off_diagonal, p->on_diagonal, member_of(p->A, i)});
}

void host_batch_swap_rows(const batch_swap_args *p)
{
    for (dim i = 0; i < p->A.count; i++) {
        const mat pivots = member_of(p->pivots, i), A = member_of(p->A, i);
        const span steps = {p->steps.lo, dim_min(p->steps.hi, dim_min(pivots.m, A.m))};
        if (span_len(steps) > 0)
            host_swap_rows(&(swap_args){pivots, steps, p->order, A});
    }
}
