/* The band operations on the host. LAPACK's gbtf2 would overflow at a subnormal pivot, and has other integers. */
#include "core/element.h"
#include "ops/band/window_steps.h"

static void swap_in_column(mat A, dim i, dim other, dim j)
{
    const scalar x = mat_get(A, i, j);
    mat_set(A, i, j, mat_get(A, other, j));
    mat_set(A, other, j, x);
}

/* X(rows, j) -= A(rows, k) X(k, j) */
static void subtract_multiple(mat A, span rows, dim k, mat X, dim j)
{
    const wide x = wide_at(X, k, j);
    for (dim i = rows.lo; i < rows.hi; i++)
        set_wide(X, i, j, wide_less(wide_at(X, i, j), wide_at(A, i, k), x));
}

/* X(k, j) -= A(rows, k)^T X(rows, j) */
static void subtract_product(mat A, span rows, dim k, mat X, dim j)
{
    wide x = wide_at(X, k, j);
    for (dim i = rows.lo; i < rows.hi; i++)
        x = wide_less(x, wide_at(A, i, k), wide_at(X, i, j));
    set_wide(X, k, j, x);
}

static void divide_element(mat X, dim i, dim j, scalar divisor)
{
    const scalar x = mat_get(X, i, j);
    mat_set(X, i, j, cimag(divisor) == 0 ? x / creal(divisor) : x / divisor);
}

static span rows_below(const band_batch *A, dim k) { return span_of(k + 1, band_rows(A, k).hi); }
static span rows_above(const band_batch *A, dim k) { return span_of(band_rows(A, k).lo, k); }

static void factor_member(const band_batch *band, mat A, pivot *pivots)
{
    for (dim j = 0; j < A.n; j++)
        for (dim i = band_rows(band, j).lo; i < dim_min(j - band->ku, A.m); i++)
            mat_set(A, i, j, 0);
    for (dim k = 0, reach = 0; k < band_steps(band); k++) {
        const span below = rows_below(band, k);
        dim p = k;
        for (dim i = below.lo; i < below.hi && !isnan(abs1(mat_get(A, p, k))); i++)
            p = abs1(mat_get(A, i, k)) <= abs1(mat_get(A, p, k)) ? p : i;
        pivots[k] = (pivot)(p + 1);
        if (mat_get(A, p, k) == 0)
            continue;
        reach = dim_max(reach, dim_min(p + band->ku + 1, A.n));
        for (dim j = k; j < reach; j++)
            swap_in_column(A, k, p, j);
        for (dim i = below.lo; i < below.hi; i++)
            divide_element(A, i, k, mat_get(A, k, k));
        for (dim j = k + 1; j < reach; j++)
            subtract_multiple(A, below, k, A, j);
    }
}

void host_gbtrf(const band_lu_args *p)
{
    for (dim i = 0; i < p->A.storage.count; i++)
        factor_member(&p->A, member_of(band_as_dense(&p->A), i), member_of(p->pivots, i).data);
}

static dim partner_of(const band_batch *A, const pivot *pivots, dim k)
{
    const dim end = band_rows(A, k).hi;
    return k < pivots[k] && pivots[k] <= end ? pivots[k] - 1 : end - 1;
}

static void solve_column(const band_batch *band, mat LU, const pivot *pivots, mat B, dim j)
{
    for (dim k = 0; k < B.m; k++) {
        swap_in_column(B, k, partner_of(band, pivots, k), j);
        subtract_multiple(LU, rows_below(band, k), k, B, j);
    }
    for (dim k = B.m - 1; k >= 0; k--) {
        divide_element(B, k, j, mat_get(LU, k, k));
        subtract_multiple(LU, rows_above(band, k), k, B, j);
    }
}

static void solve_transposed_column(const band_batch *band, mat LU, const pivot *pivots, mat B, dim j)
{
    for (dim k = 0; k < B.m; k++) {
        subtract_product(LU, rows_above(band, k), k, B, j);
        divide_element(B, k, j, mat_get(LU, k, k));
    }
    for (dim k = B.m - 1; k >= 0; k--) {
        subtract_product(LU, rows_below(band, k), k, B, j);
        swap_in_column(B, k, partner_of(band, pivots, k), j);
    }
}

void host_gbtrs(const band_lu_args *p)
{
    for (dim i = 0; i < p->B.count; i++) {
        const mat LU = member_of(band_as_dense(&p->A), i), B = member_of(p->B, i);
        for (dim j = 0; j < B.n; j++)
            (p->system == PLAIN_SYSTEM ? solve_column : solve_transposed_column)(
                &p->A, p->system == ADJOINT_SYSTEM ? conjugated(LU) : LU, member_of(p->pivots, i).data, B, j);
    }
}

void host_unpack_band(const band_window_args *p)
{
    for (dim piece = 0; piece < pieces_in(p->W); piece++)
        unpack_piece(p, piece);
}

void host_pack_band(const band_window_args *p)
{
    for (dim piece = 0; piece < pieces_in(p->W); piece++)
        pack_piece(p, piece);
}
