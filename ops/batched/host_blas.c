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

/* BLAS has no product into a triangle, so each column is one of its own. */
static void multiply_into_triangle(mat_part uplo, bool real_diagonal, gemm_args p)
{
    for (dim j = 0; j < p.C.n; j++) {
        const span rows = part_rows(uplo, j, p.C.m), column = {j, j + 1};
        if (real_diagonal)
            mat_set(p.C, j, j, creal(mat_get(p.C, j, j)));
        host_gemm(
            &(gemm_args){.alpha = p.alpha, p.beta, rows_of(p.A, rows), cols_of(p.B, column), at(p.C, rows, column)});
        if (real_diagonal)
            mat_set(p.C, j, j, creal(mat_get(p.C, j, j)));
    }
}

void host_batch_product(const batch_product_args *p)
{
    for (dim i = 0; i < p->C.count; i++) {
        const mat A = member_of(p->A, i), B = member_of(p->B, i), C = member_of(p->C, i);
        const dim depth = dim_min(A.n, B.m);
        if (is_empty(C))
            continue;
        const gemm_args product = {
            .alpha = depth > 0 ? p->alpha : 0, p->beta, top_left(A, C.m, depth), top_left(B, depth, C.n), C};
        if (p->part == FULL)
            host_gemm(&product);
        else
            multiply_into_triangle(p->part, p->real_diagonal, product);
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

void host_batch_hemv(const batch_product_args *p)
{
    for (dim i = 0; i < p->C.count; i++) {
        const mat A = member_of(p->A, i), x = member_of(p->B, i), y = member_of(p->C, i);
        if (!is_empty(A))
            CBLAS(p, A.type, cblas_ssymv, cblas_dsymv, cblas_chemv, cblas_zhemv, CblasColMajor, cblas_uplo(LOWER, A),
                  A.n, alpha, A.data, A.ld, x.data, x.ld, beta, y.data, y.ld)
    }
}

void host_batch_triangular(const batch_triangular_args *p)
{
    for (dim i = 0; i < p->B.count; i++) {
        const mat B = member_of(p->B, i);
        const dim order = p->side == LEFT ? B.m : B.n;
        if (!is_empty(B))
            host_triangular(&(triangular_args){
                .solve = p->solve, p->side, p->uplo, p->diag, p->alpha, top_left(member_of(p->T, i), order, order), B});
    }
}

void host_batch_assign(const batch_assign_args *p)
{
    for (dim i = 0; i < p->to.count; i++) {
        const mat to = member_of(p->to, i);
        host_assign(&(assign_args){p->part, top_left(member_of(p->from, i), to.m, to.n), to});
    }
}

void host_batch_expand_hermitian(const batch_assign_args *p)
{
    for (dim number = 0; number < p->to.count; number++) {
        const mat A = member_of(p->from, number), whole = member_of(p->to, number);
        FOR_EACH_ELEMENT (i, j, LOWER, whole) {
            const scalar x = i == j ? creal(mat_get(A, i, j)) : mat_get(A, i, j);
            mat_set(whole, j, i, conj(x));
            mat_set(whole, i, j, x);
        }
    }
}

void host_batch_add(const batch_add_args *p)
{
    for (dim i = 0; i < p->B.count; i++)
        host_add(&(add_args){p->alpha, 1, member_of(p->A, i), member_of(p->B, i)});
}

void host_batch_fill(const batch_fill_args *p)
{
    for (dim i = 0; i < p->A.count; i++)
        host_fill(&(fill_args){p->part, p->off_diagonal, p->on_diagonal, member_of(p->A, i)});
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
