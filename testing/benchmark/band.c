/* Band systems of order m, with n diagonals on each side and one right-hand side. The members lie side by side. */
#include "core/band_storage.h"
#include "testing/benchmark/fill.h"
#include "testing/benchmark/problem.h"
#include "testing/support/flops.h"
#include "testing/support/probe.h"

problem band_problem(const benchmark *b, mat_type type, dim order, dim diagonals, dim count)
{
    problem p = {b, type,  order, diagonals,
                 0, count, NULL,  in_type(type, (double)count * gbtrf_flops(order, diagonals, diagonals))};
    p.original = device_matrix(type, band_storage_rows(diagonals, diagonals), order * count);
    p.result = device_matrix(type, p.original.m, p.original.n);
    p.A = device_matrix(type, order, count);
    p.B = device_matrix(type, order, count);
    fill_on_device(p.original, 1, 0);
    fill_on_device(p.A, 2, 0);
    return p;
}

/* A column of the band goes one row lower than the last. What lies outside a member lands in the padding. */
static double time_dense(const problem *p, pivot *pivots, pivot *infos)
{
    const dim ld = round_up(p->m + p->n, 32);
    const mat dense = device_matrix(p->type, (ld + 1) * p->original.n, 1);
    void **lists = device_matrix(TYPE_BYTE, 3 * p->count * (dim)sizeof *lists, 1).data;
    void *const members = (void *)lists, *const sides = (void *)(lists + p->count),
                *const rows = (void *)(lists + 2 * p->count);
    magma_memset(dense.data, 0, dense.m * type_size(p->type));
    magmablas_xlacpy(p->type, MagmaFull, 2 * p->n + 1, p->original.n, mat_address(p->original, p->n, 0), p->original.ld,
                     dense.data, ld + 1, NULL);
    magma_xset_pointer(p->type, members, dense.data, ld, p->n, 0, (ld + 1) * p->m, p->count, NULL);
    magma_xset_pointer(p->type, sides, p->B.data, p->B.ld, 0, 0, p->B.ld, p->count, NULL);
    magma_iset_pointer(rows, pivots, 1, 0, 0, p->m, p->count, NULL);
    const double start = idle_time();
    magma_xgesv_batched(p->type, p->m, 1, members, ld, rows, sides, p->B.ld, infos, p->count, NULL);
    const double seconds = idle_time() - start;
    magma_free(dense.data);
    magma_free(members);
    return seconds;
}

static double time_band(const problem *p, pivot *pivots, pivot *infos)
{
#define SYSTEM p->type, p->m, p->n, p->n, 1, MATRIX(p->result)
    magma_int_t info;
    const double start = idle_time();
    if (p->benchmark->is_batch)
        magma_xgbsv_batched_strided(SYSTEM, p->result.ld * p->m, pivots, p->m, MATRIX(p->B), p->B.ld, infos, p->count,
                                    NULL);
    else
        magma_xgbsv_native(SYSTEM, pivots, MATRIX(p->B), &info);
    return idle_time() - start;
}

/* A member that fails keeps its right-hand side, which the check then finds. */
double run_band(bool as_band, const problem *p)
{
    pivot *infos = device_matrix(TYPE_PIVOT, (p->m + 1) * p->count, 1).data;
    copy_matrix(p->A, p->B);
    const double seconds = (as_band ? time_band : time_dense)(p, infos + p->count, infos);
    magma_free(infos);
    return seconds;
}

static mat host_columns(mat A, dim first, dim count)
{
    const mat copy = zeros(A.type, A.m, count);
    copy_matrix(cols_of(A, span_of(first, first + count)), copy);
    return copy;
}

static double member_error(const problem *p, dim number)
{
    const mat storage = host_columns(p->original, number * p->m, p->m);
    const vector x = measured(column_vector(host_columns(p->B, number, 1))), y = zero_vector(p->m);
    double row_norm = 0;
    for (dim i = 0; i < p->m; i++) {
        double squares = 0;
        for (dim j = dim_max(i - p->n, 0); j < dim_min(i + p->n + 1, p->m); j++) {
            const scalar a = mat_get(storage, 2 * p->n + i - j, j);
            y.element[i] += a * x.element[j];
            squares += creal(a * conj(a));
        }
        row_norm = fmax(row_norm, sqrt(squares));
    }
    return mismatch(bounded_product(y, row_norm, x), column_vector(host_columns(p->A, number, 1)));
}

double band_error(const problem *p)
{
    double error = 0;
    for (dim number = 0; number < p->count; number += ceil_div(p->count, 8))
        error = max_or_nan(error, member_error(p, p->count - 1 - number));
    return error / sqrt(elimination_terms(p->m));
}
