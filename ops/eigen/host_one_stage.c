/* The one-stage reductions on the host, by LAPACK's hetrd and gebrd, and the application of their reflectors. */
#include "core/element.h"
#include "ops/auxiliary/args.h"
#include "ops/eigen/args.h"
#include "ops/level3/args.h"

#include <lapacke.h>

void host_antitranspose(const antitranspose_args *p)
{
    const dim last = p->A.n - 1;
    FOR_EACH_ELEMENT (i, j, p->part, p->A)
        if (i + j < last) {
            const scalar x = mat_get(p->A, i, j);
            mat_set(p->A, i, j, mat_get(p->A, last - j, last - i));
            mat_set(p->A, last - j, last - i, x);
        }
}

/* Reverses the order of the rows and of the columns of m x n floats. */
static void reverse(float *A, dim m, dim n, dim ld)
{
    for (dim j = 0; 2 * j < n; j++)
        for (dim i = 0; i < (2 * j + 1 == n ? m / 2 : m); i++) {
            float *x = &A[i + j * ld], *y = &A[m - 1 - i + (n - 1 - j) * ld];
            const float kept = *x;
            *x = *y;
            *y = kept;
        }
}

/* LAPACK's two diagonals are at the start of the work, in the matrix's precision, and its scratch follows. */
static void *work_at(const reduction_args *p, dim part)
{
    return mat_address(p->workspace.work, part * p->T.shape.m, 0);
}
static dim scratch_length(const reduction_args *p) { return p->workspace.work.m - 2 * p->T.shape.m; }

/* From LAPACK's form, in which the heads of the reflectors hold one of the diagonals. */
static void take_diagonal(mat X, dim shift, mat to)
{
    for (dim k = 0; k < to.m; k++)
        mat_set(to, k, 0, k + shift < X.m ? creal(mat_get(X, k + shift, k)) : 0);
}

static void write_out_heads(mat X, dim shift) { host_fill(&(fill_args){UPPER, 0, 1, rows_of(X, span_of(shift, X.m))}); }

/* OpenBLAS's ssymv on a lower triangle can pick up a NaN that an earlier call left in its buffer. So in that type, the
 * same reduction is made on the upper triangle of the reversed matrix. */
void host_hetrd(const reduction_args *p)
{
    for (dim member = 0; member < p->T.count; member++) {
        const mat X = member_of(p->workspace.X[LEFT], member), T = member_of(p->T, member);
        if (is_empty(X))
            continue;
        void *tau = member_of(p->workspace.tau, member).data;
        const bool is_reversed = X.type == TYPE_S;
        if (is_reversed)
            reverse(X.data, X.n, X.n, X.ld);
        BY_TYPE(X.type, LAPACKE_ssytrd_work, LAPACKE_dsytrd_work, LAPACKE_chetrd_work, LAPACKE_zhetrd_work,
                LAPACK_COL_MAJOR, is_reversed ? 'U' : 'L', X.n, X.data, X.ld, work_at(p, 0), work_at(p, 1), tau,
                work_at(p, 2), scratch_length(p));
        if (is_reversed) {
            reverse(X.data, X.n, X.n, X.ld);
            reverse(tau, X.n - 1, 1, 0);
        }
        take_diagonal(X, 0, cols_of(T, span_of(0, 1)));
        take_diagonal(X, 1, cols_of(T, span_of(1, 2)));
        write_out_heads(X, 1);
    }
}

void host_gebrd(const reduction_args *p)
{
    for (dim member = 0; member < p->T.count; member++) {
        const mat X = member_of(p->workspace.X[LEFT], member), T = member_of(p->T, member);
        if (is_empty(X))
            continue;
        const mat tau = member_of(p->workspace.tau, member);
        const mat right = top_left(member_of(p->workspace.X[RIGHT], member), X.n, X.n);
        BY_TYPE(X.type, LAPACKE_sgebrd_work, LAPACKE_dgebrd_work, LAPACKE_cgebrd_work, LAPACKE_zgebrd_work,
                LAPACK_COL_MAJOR, X.m, X.n, X.data, X.ld, work_at(p, 0), work_at(p, 1), mat_address(tau, 0, LEFT),
                mat_address(tau, 0, RIGHT), work_at(p, 2), scratch_length(p));
        host_assign(&(assign_args){STRICTLY_LOWER, adjoint(top_left(X, X.n, X.n)), right});
        take_diagonal(X, 0, cols_of(T, span_of(0, 1)));
        take_diagonal(right, 1, cols_of(T, span_of(1, 2)));
        write_out_heads(X, 0);
        write_out_heads(right, 1);
    }
}

/* C = (I - tau v v^H) C */
static void reflect(mat v, scalar tau, mat C)
{
    enum { WIDTH = 64 };
    scalar storage[WIDTH];
    for (dim j = 0; j < C.n; j += WIDTH) {
        const mat strip = cols_of(C, span_block(j, WIDTH, C.n)),
                  overlaps = mat_view(storage, 1, strip.n, 1, C.type, HOST);
        host_gemm(&(gemm_args){.alpha = 1, 0, adjoint(v), strip, overlaps});
        if (C.transposed)
            host_gemm(&(gemm_args){.alpha = -conj(tau), 1, adjoint(overlaps), adjoint(v), stored(strip)});
        else
            host_gemm(&(gemm_args){.alpha = -tau, 1, v, overlaps, strip});
    }
}

void host_apply_reflectors(const reflectors_args *p)
{
    for (dim member = 0; member < p->V.count; member++) {
        const mat V = member_of(p->V, member), E = member_of(p->E, member), C = member_of(p->C, member);
        if (is_empty(V))
            continue;
        FOR_EACH_ELEMENT (i, j, FULL, top_left(C, V.m, C.n))
            mat_set(C, i, j, i < E.m && j < E.n ? mat_get(E, i, j) : i == j);
        for (dim k = dim_min(V.n, V.m - p->shift) - 1; k >= 0; k--) {
            const span rows = {k + p->shift, V.m};
            reflect(at(V, rows, span_of(k, k + 1)), mat_get(member_of(p->tau, member), k, 0), rows_of(C, rows));
        }
    }
}
