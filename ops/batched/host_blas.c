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

static gemm_args product_at(gemm_args p, span rows, span cols)
{
    return (gemm_args){.alpha = p.alpha, p.beta, rows_of(p.A, rows), cols_of(p.B, cols), at(p.C, rows, cols)};
}

/* BLAS has no product into a triangle, so that is a rectangle and two smaller ones. */
static void multiply_into_triangle(mat_part uplo, bool real_diagonal, gemm_args p)
{
    const span halves[] = {{0, p.C.n / 2}, {p.C.n / 2, p.C.n}};
    if (p.C.n > 1) {
        const gemm_args rectangle = product_at(p, halves[uplo == LOWER], halves[uplo != LOWER]);
        host_gemm(&rectangle);
        for (int h = 0; h < 2; h++)
            multiply_into_triangle(uplo, real_diagonal, product_at(p, halves[h], halves[h]));
        return;
    }
    if (real_diagonal)
        mat_set(p.C, 0, 0, creal(mat_get(p.C, 0, 0)));
    host_gemm(&p);
    if (real_diagonal)
        mat_set(p.C, 0, 0, creal(mat_get(p.C, 0, 0)));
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

void host_batch_rank_update(const batch_update_args *p)
{
    const batch_product_args first = p->first;
    const mat_symmetry symmetry = first.real_diagonal ? HERMITIAN : SYMMETRIC;
    batch_product_args second = first;
    second.alpha = symmetry == HERMITIAN ? conj(first.alpha) : first.alpha;
    second.beta = 1;
    second.A = batch_reflected(symmetry, first.B);
    second.B = batch_reflected(symmetry, first.A);
    host_batch_product(&first);
    if (p->is_rank_2k)
        host_batch_product(&second);
}

void host_batch_hemm(const batch_hemm_args *p)
{
    for (dim i = 0; i < p->C.count; i++) {
        const mat A = member_of(p->A, i), B = member_of(p->B, i), C = member_of(p->C, i);
        if (!is_empty(C))
            CBLAS(p, C.type, cblas_ssymm, cblas_dsymm, cblas_chemm, cblas_zhemm, CblasColMajor, cblas_side(p->side),
                  cblas_uplo(LOWER, A), C.m, C.n, alpha, A.data, A.ld, B.data, B.ld, beta, C.data, C.ld)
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

static void apply_triangles(bool solve, const batch_triangular_args *p)
{
    for (dim i = 0; i < p->B.count; i++) {
        const mat B = member_of(p->B, i);
        const dim order = p->side == LEFT ? B.m : B.n;
        if (!is_empty(B))
            host_triangular(&(triangular_args){
                .solve = solve, p->side, p->uplo, p->diag, p->alpha, top_left(member_of(p->T, i), order, order), B});
    }
}

void host_batch_trsm(const batch_triangular_args *p) { apply_triangles(true, p); }
void host_batch_trmm(const batch_triangular_args *p) { apply_triangles(false, p); }

void host_batch_assign(const batch_assign_args *p)
{
    for (dim i = 0; i < p->to.count; i++) {
        const mat to = member_of(p->to, i);
        host_assign(&(assign_args){p->part, top_left(member_of(p->from, i), to.m, to.n), to});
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
