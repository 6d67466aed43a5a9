#include "control/cpu_schur.h"
#include "control/element.h"

#include <lapacke.h>

typedef struct {
    mat A, Z, values, work;
    balancing *balancing;
    mat_side side;
    dim *info;
} schur_args;

static void run(scope *s, const operation *op, schur_args args)
{
    queue_submit(scope_queue(s, HOST, BULK),
                 TASK(*op, args, 0, writes(FULL, args.A), writes(FULL, args.Z), writes(FULL, args.values)));
}

static void balance(const void *args)
{
    const schur_args *p = args;
    lapack_int first, last;
    BY_TYPE(p->A.type, LAPACKE_sgebal_work, LAPACKE_dgebal_work, LAPACKE_cgebal_work, LAPACKE_zgebal_work,
            LAPACK_COL_MAJOR, 'B', p->A.n, p->A.data, p->A.ld, &first, &last, p->balancing->scales.data);
    p->balancing->active = span_of(first - 1, last);
}

balancing cpu_balance(scope *s, mat A)
{
    static const operation op = {"gebal", balance};
    balancing b = {{0, A.n}, scope_alloc(s, HOST, A.n, 1, real_type(A.type))};
    run(s, &op, (schur_args){A, .balancing = &b});
    return b;
}

/* More than LAPACK's query has ever asked for. */
mat cpu_schur_workspace(scope *s, dim n, mat_type type) { return scope_alloc(s, HOST, 64 * n + 8192, 1, type); }

static void iterate(const void *args)
{
#define HEAD                                                                                                           \
    LAPACK_COL_MAJOR, with_vectors ? 'S' : 'E', with_vectors ? 'V' : 'N', H.n, active.lo + 1, active.hi, H.data, H.ld, \
        p->values.data
#define TAIL p->Z.data, dim_max(p->Z.ld, 1), p->work.data, p->work.m
    const schur_args *p = args;
    const mat H = p->A;
    const span active = p->balancing->active;
    const bool with_vectors = !is_empty(p->Z);
    *p->info = is_complex(H.type) ? BY_PRECISION(H.type, LAPACKE_chseqr_work, LAPACKE_zhseqr_work, HEAD, TAIL)
                                  : BY_PRECISION(H.type, LAPACKE_shseqr_work, LAPACKE_dhseqr_work, HEAD,
                                                 mat_address(p->values, 0, 1), TAIL);
}

dim cpu_schur(scope *s, span active, mat work, mat H, mat Z, mat values)
{
    static const operation op = {"hseqr", iterate};
    dim info = 0;
    run(s, &op, (schur_args){H, Z, values, work, &(balancing){active}, .info = &info});
    return info;
}

/* V is one column, or the two parts of one. */
static scalar element_of(mat V, dim i)
{
    return V.n == 1 ? mat_get(V, i, 0) : make_scalar(creal(mat_get(V, i, 0)), creal(mat_get(V, i, 1)));
}

static void normalize(mat V)
{
    double bound = 0, squares = 0, largest = 0;
    dim top = 0;
    for (dim i = 0; i < V.m; i++)
        bound = fmax(bound, taxicab(element_of(V, i)));
    for (dim i = 0; i < V.m; i++) {
        const scalar x = element_of(V, i) / bound;
        const double square = creal(x) * creal(x) + cimag(x) * cimag(x);
        squares += square;
        top = square > largest ? i : top;
        largest = fmax(largest, square);
    }
    const scalar factor = conj(element_of(V, top) / bound) / sqrt(largest * squares);
    for (dim i = 0; i < V.m; i++) {
        const scalar x = factor * (element_of(V, i) / bound), y = i == top ? creal(x) : x;
        mat_set(V, i, 0, y);
        if (V.n == 2)
            mat_set(V, i, 1, cimag(y));
    }
}

static void finish_vectors(const void *args)
{
    const schur_args *p = args;
    const mat V = p->A;
    const balancing *b = p->balancing;
    BY_TYPE(V.type, LAPACKE_sgebak_work, LAPACKE_dgebak_work, LAPACKE_cgebak_work, LAPACKE_zgebak_work,
            LAPACK_COL_MAJOR, 'B', p->side == LEFT ? 'L' : 'R', V.m, b->active.lo + 1, b->active.hi, b->scales.data,
            V.n, V.data, V.ld);
    for (span own = {0, 0}; own.hi < V.n;) {
        own = span_of(own.hi, own.hi + 1 + starts_pair(p->values, own.hi));
        normalize(cols_of(V, own));
    }
}

void cpu_finish_vectors(scope *s, mat_side side, balancing b, mat values, mat V)
{
    static const operation op = {"gebak", finish_vectors};
    run(s, &op, (schur_args){V, .values = values, .balancing = &b, side});
}
