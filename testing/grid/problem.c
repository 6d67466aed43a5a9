#include "testing/grid/problem.h"

#include "testing/tester/trial.h"

#include <string.h>

#define OPERAND void *, const int *, const int *, const int *
typedef void potrf_call(const char *, const int *, OPERAND, int *, size_t);
typedef void posv_call(const char *, const int *, const int *, OPERAND, OPERAND, int *, size_t);
typedef void getrf_call(const int *, const int *, OPERAND, int *, int *);
typedef void gesv_call(const int *, const int *, OPERAND, int *, OPERAND, int *);
typedef void geqrf_call(const int *, const int *, OPERAND, void *, void *, const int *, int *);
typedef void gemm_call(const char *, const char *, const int *, const int *, const int *, const void *, OPERAND,
                       OPERAND, const void *, OPERAND);
potrf_call pspotrf_, pdpotrf_, pcpotrf_, pzpotrf_;
posv_call psposv_, pdposv_, pcposv_, pzposv_;
getrf_call psgetrf_, pdgetrf_, pcgetrf_, pzgetrf_;
gesv_call psgesv_, pdgesv_, pcgesv_, pzgesv_;
geqrf_call psgeqrf_, pdgeqrf_, pcgeqrf_, pzgeqrf_;
gemm_call psgemm_, pdgemm_, pcgemm_, pzgemm_;
int numroc_(const int *n, const int *nb, const int *rank, const int *source, const int *ranks);

enum { SPARE_ROWS = 2 };

int operand_count(const request *r)
{
    return r->routine == GEMM ? 3 : r->routine == POSV || r->routine == GESV ? 2 : 1;
}

static int local_count(const problem *p, int operand, direction along)
{
    return numroc_(&(int){p->r.offset + p->r.sizes[operand][along]}, &p->r.block[along], &p->g.own[along],
                   &p->r.source[along], &p->g.count[along]);
}

problem problem_for(request r, grid g)
{
    problem p = {r, g};
    for (int i = 0; i < operand_count(&r); i++) {
        const mat A = zeros(r.type, local_count(&p, i, DOWN) + SPARE_ROWS, local_count(&p, i, ACROSS));
        memset(A.data, POISON, A.m * A.n * type_size(A.type));
        p.local[i] = top_left(A, A.m - SPARE_ROWS, A.n);
    }
    p.pivots = zeros(TYPE_PIVOT, p.local[0].m + r.block[DOWN], 1).data;
    p.tau = zeros(r.type, p.local[0].n, 1);
    return p;
}

dim operand_index(const problem *p, direction along, dim local)
{
    const dim nb = p->r.block[along], ranks = p->g.count[along];
    return (local / nb * ranks + (p->g.own[along] - p->r.source[along] + ranks) % ranks) * nb + local % nb -
           p->r.offset;
}

#define MATRIX_OF(i)                                                                                                   \
    p->local[i].data, &first, &first, (const int[])                                                                    \
    {                                                                                                                  \
        1, p->g.context, r->offset + r->sizes[i][DOWN], r->offset + r->sizes[i][ACROSS], r->block[DOWN],               \
            r->block[ACROSS], r->source[DOWN], r->source[ACROSS], (int)p->local[i].ld                                  \
    }

static int call_geqrf(const problem *p, mat work, int length)
{
    const request *r = &p->r;
    const int first = r->offset + 1;
    int info = 0;
    BY_TYPE(r->type, psgeqrf_, pdgeqrf_, pcgeqrf_, pzgeqrf_, &r->sizes[0][DOWN], &r->sizes[0][ACROSS], MATRIX_OF(0),
            p->tau.data, work.data, &length, &info);
    return length < 0 && info == 0 ? (int)creal(mat_get(work, 0, 0)) : info;
}

int call_scalapack(const problem *p)
{
    const request *r = &p->r;
    const int first = r->offset + 1, *m = &r->sizes[0][DOWN], *n = &r->sizes[0][ACROSS], *nrhs = &r->sizes[1][ACROSS];
    int info = 0;
    switch (r->routine) {
    case POTRF: BY_TYPE(r->type, pspotrf_, pdpotrf_, pcpotrf_, pzpotrf_, &r->uplo, n, MATRIX_OF(0), &info, 1); break;
    case POSV:
        BY_TYPE(r->type, psposv_, pdposv_, pcposv_, pzposv_, &r->uplo, n, nrhs, MATRIX_OF(0), MATRIX_OF(1), &info, 1);
        break;
    case GETRF: BY_TYPE(r->type, psgetrf_, pdgetrf_, pcgetrf_, pzgetrf_, m, n, MATRIX_OF(0), p->pivots, &info); break;
    case GESV:
        BY_TYPE(r->type, psgesv_, pdgesv_, pcgesv_, pzgesv_, n, nrhs, MATRIX_OF(0), p->pivots, MATRIX_OF(1), &info);
        break;
    case GEQRF: {
        const int length = call_geqrf(p, zeros(r->type, 1, 1), -1);
        return length < 0 ? length : call_geqrf(p, zeros(r->type, length, 1), length);
    }
    default:
        BY_TYPE(r->type, psgemm_, pdgemm_, pcgemm_, pzgemm_, &r->trans[0], &r->trans[1], &r->sizes[2][DOWN],
                &r->sizes[2][ACROSS], r->trans[0] == 'N' ? n : m, AS_TYPE(r->type, r->alpha), MATRIX_OF(0),
                MATRIX_OF(1), AS_TYPE(r->type, r->beta), MATRIX_OF(2));
    }
    return info;
}

grid start_grid(int rows, int cols)
{
    int rank, ranks, context;
    Cblacs_pinfo(&rank, &ranks);
    const bool is_given = rows > 0;
    for (int divisor = 1; !is_given && divisor * divisor <= ranks; divisor++)
        if (ranks % divisor == 0) {
            rows = divisor;
            cols = ranks / divisor;
        }
    if ((dim)rows * cols != ranks)
        die("a %d x %d grid needs as many ranks, and there are %d; start it with mpirun -np", rows, cols, ranks);
    Cblacs_get(0, 0, &context);
    Cblacs_gridinit(&context, "Row", rows, cols);
    grid g = {context};
    Cblacs_gridinfo(context, &g.count[DOWN], &g.count[ACROSS], &g.own[DOWN], &g.own[ACROSS]);
    return g;
}
