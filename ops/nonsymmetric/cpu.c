#include "ops/nonsymmetric/cpu.h"
#include "core/element.h"
#include "ops/ops.h"

#include <lapacke.h>

typedef struct {
    mat H, Z, values, work;
    bool wants_form;
    dim *info;
    deflation *found;
} schur_args;

CPU_OPERATION(lapack_hseqr, schur_args);
CPU_OPERATION(lapack_laqr3, schur_args);

static void run(scope *s, const operation *op, schur_args args)
{
    queue_submit(scope_queue(s, HOST, LOW_PRIORITY),
                 TASK_OF(op, args, 0, writes(FULL, args.H), writes(FULL, args.Z), writes(FULL, args.values)));
}

/* More than LAPACK's queries have ever asked for. */
static dim work_length(dim n) { return 64 * n + 8192; }

static void host_lapack_hseqr(const schur_args *p)
{
#define HEAD                                                                                                           \
    LAPACK_COL_MAJOR, p->wants_form ? 'S' : 'E', is_empty(p->Z) ? 'N' : 'V', H.n, 1, H.n, H.data, H.ld, p->values.data
#define TAIL p->Z.data, dim_max(p->Z.ld, 1), p->work.data, p->work.m
    const mat H = p->H;
    *p->info = is_complex(H.type) ? BY_PRECISION(H.type, LAPACKE_chseqr_work, LAPACKE_zhseqr_work, HEAD, TAIL)
                                  : BY_PRECISION(H.type, LAPACKE_shseqr_work, LAPACKE_dhseqr_work, HEAD,
                                                 mat_address(p->values, 0, 1), TAIL);
#undef HEAD
#undef TAIL
}

dim cpu_schur(scope *s, bool wants_form, mat H, mat Z, mat values)
{
    dim info = 0;
    const mat work = scope_alloc(s, HOST, work_length(H.n), 1, H.type);
    run(s, lapack_hseqr_operation(NULL), (schur_args){H, Z, values, work, wants_form, &info});
    return info;
}

/* LAPACKE has no wrappers for these. The real ones take the values in two parts. */
#define LAQR3(...)                                                                                                     \
    (const lapack_logical *wantt, const lapack_logical *wantz, const lapack_int *n, const lapack_int *ktop,            \
     const lapack_int *kbot, const lapack_int *nw, void *h, const lapack_int *ldh, const lapack_int *iloz,             \
     const lapack_int *ihiz, void *z, const lapack_int *ldz, lapack_int *ns, lapack_int *nd, __VA_ARGS__, void *v,     \
     const lapack_int *ldv, const lapack_int *nh, void *t, const lapack_int *ldt, const lapack_int *nv, void *wv,      \
     const lapack_int *ldwv, void *work, const lapack_int *lwork)
void slaqr3_ LAQR3(void *sr, void *si), dlaqr3_ LAQR3(void *sr, void *si), claqr3_ LAQR3(void *sh),
    zlaqr3_ LAQR3(void *sh);

static void host_lapack_laqr3(const schur_args *p)
{
    const lapack_logical yes = 1;
    const lapack_int one = 1, n = p->H.n, window = n - 1, ldh = p->H.ld, ldz = p->Z.ld, length = work_length(n);
    const dim square = p->H.n * p->H.n;
    lapack_int shifts, deflated;
#define HEAD                                                                                                           \
    &yes, &yes, &n, &one, &n, &window, p->H.data, &ldh, &one, &n, p->Z.data, &ldz, &shifts, &deflated, p->values.data
#define TAIL                                                                                                           \
    p->work.data, &n, &n, mat_address(p->work, square, 0), &n, &n, mat_address(p->work, 2 * square, 0), &n,            \
        mat_address(p->work, 3 * square, 0), &length
    is_complex(p->H.type) ? BY_PRECISION(p->H.type, claqr3_, zlaqr3_, HEAD, TAIL)
                          : BY_PRECISION(p->H.type, slaqr3_, dlaqr3_, HEAD, mat_address(p->values, 0, 1), TAIL);
    *p->found = (deflation){deflated, dim_max(shifts, 0)};
}

mat cpu_deflation_workspace(scope *s, dim n, mat_type type)
{
    return scope_alloc(s, HOST, 3 * n * n + work_length(n), 1, type);
}

deflation cpu_deflate(scope *s, mat work, mat H, mat Z, mat values)
{
    deflation found = {0};
    dev_fill(scope_queue(s, HOST, LOW_PRIORITY), FULL, 0, 1, Z);
    run(s, lapack_laqr3_operation(NULL), (schur_args){H, Z, values, work, .found = &found});
    return found;
}
