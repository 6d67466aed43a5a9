/* Batched factorizations on the host, a member at a time. */
#include "core/element.h"
#include "ops/auxiliary/args.h"
#include "ops/batched/args.h"
#include "ops/eigen/args.h"
#include "ops/eigen/grading.h"
#include "ops/panel/cpu/panels.h"

#include <lapacke.h>

static bool is_bad_pivot(scalar x) { return x == 0 || !isfinite(creal(x)) || !isfinite(cimag(x)); }

static void note_bad_pivot(pivot *info, bool is_bad, dim j)
{
    if (is_bad && *info == 0)
        *info = (pivot)(j + 1);
}

void host_batch_find_bad_pivot(const batch_info_args *p)
{
    for (dim i = 0; i < p->A.count; i++) {
        const mat A = member_of(p->A, i);
        p->info[i] = 0;
        for (dim j = 0; j < A.n; j++)
            note_bad_pivot(&p->info[i], is_bad_pivot(mat_get(A, j, j)), j);
    }
}

static void eliminate_column(mat A, dim j)
{
    const span below = {j + 1, A.m}, right = {j + 1, A.n}, own = {j, j + 1};
    if (span_len(below) > 0 && mat_get(A, j, j) != 0)
        serial_divide(mat_get(A, j, j), at(A, below, own));
    if (span_len(below) > 0 && span_len(right) > 0)
        serial_gemm(-1, at(A, below, own), at(A, own, right), 1, at(A, below, right));
}

static void factor_leaf(dim first, double tolerance, pivot *pivots, pivot *info, mat A)
{
    for (dim j = 0; j < dim_min(A.m, A.n); j++) {
        const mat rest = rows_of(A, span_of(j, A.m));
        pivot row = pivots ? (pivot)largest_row(cols_of(rest, span_of(j, j + 1))) + 1 : 1;
        host_swap_rows(&(swap_args){mat_view(&row, 1, 1, 1, TYPE_PIVOT, HOST), span_of(0, 1), FORWARD, rest});
        if (pivots)
            pivots[j] = (pivot)(first + j) + row;

        const scalar x = mat_get(A, j, j);
        if (tolerance > 0)
            *info += !(abs1(x) >= tolerance);
        else
            note_bad_pivot(info, is_bad_pivot(x), first + j);
        if (abs1(x) < tolerance)
            mat_set(A, j, j, creal(x) < 0 ? -tolerance : tolerance);
        eliminate_column(A, j);
    }
}

void host_batch_getrf_leaf(const batch_getrf_args *p)
{
    for (dim i = 0; i < p->A.count; i++)
        factor_leaf(p->first, is_empty(p->least.each) ? p->least.all : creal(mat_get(p->least.each, i, 0)),
                    is_empty_batch(p->pivots) ? NULL : member_of(p->pivots, i).data, &p->info[i], member_of(p->A, i));
}

void host_batch_potrf(const batch_info_args *p)
{
    for (dim i = 0; i < p->A.count; i++)
        if (!is_empty(member_of(p->A, i)))
            p->info[i] = (pivot)guarded_potrf(member_of(p->A, i));
}

/* C = H^H C, for the reflector below A(j, j). */
static void reflect(mat A, dim j, scalar tau, mat C)
{
    for (dim c = 0; c < C.n; c++) {
        scalar overlap = mat_get(C, j, c);
        for (dim i = j + 1; i < A.m; i++)
            overlap += conj(mat_get(A, i, j)) * mat_get(C, i, c);
        for (dim i = j; i < A.m; i++)
            mat_set(C, i, c, mat_get(C, i, c) - conj(tau) * overlap * (i == j ? 1 : mat_get(A, i, j)));
    }
}

void host_batch_geqrt_leaf(const batch_geqrt_args *p)
{
    enum { CAPACITY = 8 * BATCH_LEAF * BATCH_LEAF };
    scalar workspace[CAPACITY], t_workspace[BATCH_LEAF * BATCH_LEAF];
    const dim k = dim_min(p->A.shape.m, p->A.shape.n);
    const mat_type type = p->A.shape.type;
    assert(parallel_geqrt_workspace(1, k) <= CAPACITY);
    for (dim i = 0; i < p->A.count; i++) {
        const mat A = member_of(p->A, i), T = mat_view(t_workspace, k, k, k, type, HOST), P = top_left(A, A.m, k);
        parallel_geqrt(REFLECT_NOISE, P, T, mat_view(workspace, CAPACITY, 1, CAPACITY, type, HOST));
        for (dim j = 0; j < k; j++) {
            reflect(A, j, mat_get(T, j, j), cols_of(A, span_of(k, A.n)));
            mat_set(member_of(p->tau, i), j, 0, mat_get(T, j, j));
            note_bad_pivot(&p->info[i], isnan(abs1(mat_get(A, j, j))), p->first + j);
        }
        if (is_empty_batch(p->V))
            continue;
        host_assign(&(assign_args){STRICTLY_LOWER, P, member_of(p->V, i)});
        host_fill(&(fill_args){UPPER, 0, 1, member_of(p->V, i)});
        host_assign(&(assign_args){UPPER, T, member_of(p->T, i)});
        host_fill(&(fill_args){STRICTLY_LOWER, 0, 0, member_of(p->T, i)});
    }
}

/* Of the lower triangle of A, which is in double precision, and is destroyed. */
static void find_values(bool is_upper, bool for_single, mat A, double *w)
{
    enum { N = LARGEST_QL_ORDER };
    scalar tau[N], work[N];
    double T[2 * N] = {0};
    for (dim i = 0; i < A.n; i++)
        w[i] = creal(mat_get(A, i, i));
    if (starts_at_last_row(is_upper, w, A.n))
        host_antitranspose(&(antitranspose_args){LOWER, A});
    if (is_complex(A.type))
        LAPACKE_zhetrd_work(LAPACK_COL_MAJOR, 'L', A.n, A.data, A.ld, T, T + N, tau, work, N);
    else
        LAPACKE_dsytrd_work(LAPACK_COL_MAJOR, 'L', A.n, A.data, A.ld, T, T + N, (double *)tau, (double *)work, N);
    const merge_workspace workspace = {false, batch_of_one(mat_view(T, A.n, 2, N, TYPE_D, HOST)),
                                       batch_of_one(mat_view(w, A.n, 1, N, TYPE_D, HOST)),
                                       batch_of_one(mat_view(work, N, 1, N, TYPE_D, HOST))};
    host_find_values(&(values_args){workspace, for_single, true});
}

/* In double precision, on a scaled copy. */
static pivot solve_eigenproblem(bool with_vectors, mat values, mat A)
{
    enum { N = LARGEST_QL_ORDER };
    scalar copy[N * N], work[2 * N];
    double w[N], real_work[3 * N], largest = 0;
    const mat Z = mat_view(copy, A.n, A.n, N, is_complex(A.type) ? TYPE_Z : TYPE_D, HOST);
    FOR_EACH_ELEMENT (i, j, LOWER, A) {
        const scalar x = i == j ? creal(mat_get(A, i, j)) : mat_get(A, i, j);
        largest = max_or_nan(largest, max_or_nan(fabs(creal(x)), fabs(cimag(x))));
        mat_set(Z, i, j, x);
    }
    if (!isfinite(largest)) {
        host_fill(&(fill_args){FULL, NAN, NAN, values});
        if (with_vectors)
            host_fill(&(fill_args){FULL, make_scalar(NAN, NAN), make_scalar(NAN, NAN), stored(A)});
        return MAGMA_ERR_NAN;
    }
    const int given = largest > 0 ? ilogb(largest) : 0, exponent = scaling_exponent(false, TYPE_D, given);
    host_scale(&(scale_args){LOWER, ldexp(1, -exponent / 2), Z});
    host_scale(&(scale_args){LOWER, ldexp(1, exponent / 2 - exponent), Z});
    lapack_int info = 0;
    if (!with_vectors)
        find_values(A.transposed, is_single(A.type), Z, w);
    else if (is_complex(A.type))
        info = LAPACKE_zheev_work(LAPACK_COL_MAJOR, 'V', 'L', A.n, copy, N, w, work, 2 * N, real_work);
    else
        info = LAPACKE_dsyev_work(LAPACK_COL_MAJOR, 'V', 'L', A.n, Z.data, N, w, real_work, 3 * N);
    for (dim i = 0; i < A.n; i++)
        mat_set(values, i, 0, ldexp(w[i], exponent));
    if (with_vectors)
        host_assign(&(assign_args){FULL, Z, stored(A)});
    return info;
}

void host_batch_heevd(const batch_heevd_args *p)
{
    for (dim i = 0; i < p->A.count; i++)
        p->info[i] = is_empty(member_of(p->A, i))
                         ? 0
                         : solve_eigenproblem(p->with_vectors, member_of(p->values, i), member_of(p->A, i));
}
