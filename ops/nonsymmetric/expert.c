#include "ops/nonsymmetric/expert.h"
#include "core/element.h"
#include "ops/ops.h"

#include <lapacke.h>

typedef struct {
    mat A, swaps;
    span *active;
} isolation_args;

/* `work` holds the left and right vectors and the workspace of trevc, and later that of trsna. */
typedef struct {
    mat T, of_values, of_vectors, work, small_work;
} condition_args;

CPU_OPERATION(lapack_gebal, isolation_args);
CPU_OPERATION(lapack_trsna, condition_args);

static void host_lapack_gebal(const isolation_args *p)
{
    const mat A = p->A;
    lapack_int ilo = 1, ihi = A.n;
    BY_TYPE(A.type, LAPACKE_sgebal_work, LAPACKE_dgebal_work, LAPACKE_cgebal_work, LAPACKE_zgebal_work,
            LAPACK_COL_MAJOR, 'P', A.n, A.data, A.ld, &ilo, &ihi, p->swaps.data);
    *p->active = span_of(ilo - 1, ihi);
}

span cpu_isolate_values(scope *s, mat A, mat swaps)
{
    span active = {0, A.n};
    const isolation_args args = {A, swaps, &active};
    queue_submit(scope_queue(s, HOST, LOW_PRIORITY),
                 TASK_OF(lapack_gebal_operation(NULL), args, 0, writes(FULL, A), writes(FULL, swaps)));
    return active;
}

static void host_lapack_trsna(const condition_args *p)
{
    const mat T = p->T, W = p->work;
    void *VL = W.data, *VR = mat_address(W, 0, T.n), *small_work = p->small_work.data;
    lapack_int count;
#define FORM_AND_VECTORS 'A', NULL, T.n, T.data, T.ld, VL, W.ld, VR, W.ld
#define TREVC LAPACK_COL_MAJOR, 'B', FORM_AND_VECTORS, T.n, &count, mat_address(W, 0, 2 * T.n)
#define TRSNA(job)                                                                                                     \
    BY_TYPE(T.type, LAPACKE_strsna_work, LAPACKE_dtrsna_work, LAPACKE_ctrsna_work, LAPACKE_ztrsna_work,                \
            LAPACK_COL_MAJOR, job, FORM_AND_VECTORS, p->of_values.data, p->of_vectors.data, T.n, &count, W.data, W.ld, \
            small_work)
    if (!is_empty(p->of_values)) {
        is_complex(T.type) ? BY_PRECISION(T.type, LAPACKE_ctrevc_work, LAPACKE_ztrevc_work, TREVC, small_work)
                           : BY_PRECISION(T.type, LAPACKE_strevc_work, LAPACKE_dtrevc_work, TREVC);
        TRSNA('E');
    }
    if (!is_empty(p->of_vectors))
        TRSNA('V');
}

void cpu_conditions(scope *s, mat T, mat of_values, mat of_vectors)
{
    const condition_args args = {T, of_values, of_vectors, scope_alloc(s, HOST, T.n, 2 * T.n + 6, T.type),
                                 scope_alloc(s, HOST, 2 * T.n, 1, TYPE_D)};
    queue_submit(scope_queue(s, HOST, LOW_PRIORITY), TASK_OF(lapack_trsna_operation(NULL), args, 0, writes(FULL, T),
                                                             writes(FULL, of_values), writes(FULL, of_vectors)));
}
