/* The level 3 family on the host's BLAS. */
#include "ops/level3/args.h"

#include "ops/auxiliary/args.h"
#include "ops/common/cblas_calls.h"

/* BLAS adds hundreds of terms in a row. Where they are alike, as in a matrix of low rank, their errors add up instead
 * of cancelling. Shorter runs cost a pass over C each, which is cheap if that is narrow. */
static dim longest_run(mat C, dim depth) { return dim_min(C.m, C.n) <= 64 ? 128 : depth; }

void host_gemm(const gemm_args *given)
{
    gemm_args p = *given;
    const mat C = p.C;
    span k = {0, 0};
    do {
        k = span_block(k.hi, longest_run(C, p.A.n), p.A.n);
        const mat A = cols_of(p.A, k), B = rows_of(p.B, k);
        CBLAS(&p, C.type, cblas_sgemm, cblas_dgemm, cblas_cgemm, cblas_zgemm, CblasColMajor, cblas_op(A), cblas_op(B),
              C.m, C.n, A.n, alpha, A.data, A.ld, B.data, B.ld, beta, C.data, C.ld);
        p.beta = 1;
    } while (k.hi < p.A.n);
}

void host_rank_update(const rank_update_args *p)
{
    const mat A = p->A, B = p->B, C = p->C;
    const enum CBLAS_UPLO uplo = cblas_uplo(p->uplo, C);
    const bool hermitian = p->symmetry == HERMITIAN && is_complex(C.type);
    if (hermitian && p->rank_2k) {
        BY_PRECISION(C.type, cblas_cher2k, cblas_zher2k, CblasColMajor, uplo, cblas_op(A), C.n, A.n,
                     AS_TYPE(C.type, p->alpha), A.data, A.ld, B.data, B.ld, creal(p->beta), C.data, C.ld);
    } else if (hermitian) {
        BY_PRECISION(C.type, cblas_cherk, cblas_zherk, CblasColMajor, uplo, cblas_op(A), C.n, A.n, creal(p->alpha),
                     A.data, A.ld, creal(p->beta), C.data, C.ld);
    } else if (p->rank_2k) {
        CBLAS(p, C.type, cblas_ssyr2k, cblas_dsyr2k, cblas_csyr2k, cblas_zsyr2k, CblasColMajor, uplo, cblas_op(A), C.n,
              A.n, alpha, A.data, A.ld, B.data, B.ld, beta, C.data, C.ld);
    } else {
        CBLAS(p, C.type, cblas_ssyrk, cblas_dsyrk, cblas_csyrk, cblas_zsyrk, CblasColMajor, uplo, cblas_op(A), C.n, A.n,
              alpha, A.data, A.ld, beta, C.data, C.ld);
    }
}

/* OpenBLAS multiplies by the reciprocals of the diagonal, which overflow or vanish at the ends of the range. */
static bool has_extreme_diagonal(mat T)
{
    for (dim i = 0; i < T.n; i++) {
        const double size = cabs(mat_get(T, i, i));
        if ((0 < size && size < smallest_normal(T.type)) || size > 1 / smallest_normal(T.type))
            return true;
    }
    return false;
}

/* B = alpha inv(T) B */
static void substitute(mat_part uplo, scalar alpha, mat T, mat B)
{
    for (dim j = 0; j < B.n; j++)
        for (dim step = 0; step < B.m; step++) {
            const dim i = uplo == LOWER ? step : B.m - 1 - step;
            const span known = uplo == LOWER ? span_of(0, i) : span_of(i + 1, B.m);
            scalar sum = alpha * mat_get(B, i, j);
            for (dim k = known.lo; k < known.hi; k++)
                sum -= mat_get(T, i, k) * mat_get(B, k, j);
            mat_set(B, i, j, sum / mat_get(T, i, i));
        }
}

void host_triangular(const triangular_args *p)
{
    const mat T = p->T, B = p->B;
    if (p->solve && p->diag == NON_UNIT && has_extreme_diagonal(T)) {
        if (p->side == LEFT)
            substitute(p->uplo, p->alpha, T, B);
        else
            substitute(mirrored(p->uplo), p->alpha, transposed(T), transposed(B));
        return;
    }
    const struct {
        scalar alpha, beta;
    } factor = {p->alpha, 0};
    if (p->solve) {
        CBLAS(&factor, B.type, cblas_strsm, cblas_dtrsm, cblas_ctrsm, cblas_ztrsm, CblasColMajor, cblas_side(p->side),
              cblas_uplo(p->uplo, T), cblas_op(T), cblas_diag(p->diag), B.m, B.n, alpha, T.data, T.ld, B.data, B.ld);
    } else {
        CBLAS(&factor, B.type, cblas_strmm, cblas_dtrmm, cblas_ctrmm, cblas_ztrmm, CblasColMajor, cblas_side(p->side),
              cblas_uplo(p->uplo, T), cblas_op(T), cblas_diag(p->diag), B.m, B.n, alpha, T.data, T.ld, B.data, B.ld);
    }
}

/* B passes through a copy, some columns at a time, since C may be the same. The blocks are shorter than the
 * profile's separate_products_from_order, so a few columns fit. */
void host_diagonal_product(const diagonal_product_args *p)
{
    enum { CAPACITY = 4096 };
    scalar workspace[CAPACITY];
    const dim width = (dim)sizeof workspace / type_size(p->C.type) / longest_block(p->blocks);
    for (dim number = 0; number < p->blocks.count; number++) {
        const span rows = numbered_block(p->blocks, number), depth = {0, span_len(rows)};
        for (dim j = 0; j < p->C.n && depth.hi > 0; j += width) {
            const span cols = span_block(j, width, p->C.n);
            const mat copy = mat_view(workspace, depth.hi, span_len(cols), depth.hi, p->C.type, HOST);
            host_copy(&(copy_args){at(p->C, rows, cols), copy});
            host_gemm(&(gemm_args){.alpha = 1, 0, at(p->D, rows, depth), copy, at(p->C, rows, cols)});
        }
    }
}
