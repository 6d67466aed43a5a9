#include "testing/grid/problem.h"

#include "testing/tester/trial.h"

#include <string.h>

int numroc_(const int *n, const int *nb, const int *rank, const int *source, const int *ranks);

enum { SPARE_ROWS = 2 };

request usual_request(scalapack_routine routine, mat_type type, int block)
{
    return (request){routine,     type, 'L',        {'N', 'N'}, 2, 3, .block = {block, block},
                     .side = 'L', 'N',  {'V', 'V'}, 'A',        1};
}

static void set_size(request *r, int operand, bool is_transposed, int m, int n)
{
    r->sizes[operand][is_transposed ? ACROSS : DOWN] = m;
    r->sizes[operand][is_transposed ? DOWN : ACROSS] = n;
}

request sized(request r, int m, int n, int k)
{
    const int order = r.side == 'L' ? m : n, least = m < n ? m : n;
    for (int i = 0; i < MOST_OPERANDS; i++)
        set_size(&r, i, false, is_in_pblas(r.routine) ? m : n, n);
    if (r.routine == GEMM) {
        set_size(&r, 0, r.trans[0] != 'N', m, k);
        set_size(&r, 1, r.trans[1] != 'N', k, n);
    } else if (SYRK <= r.routine && r.routine <= HER2K) {
        for (int i = 0; i < operand_count(&r); i++)
            set_size(&r, i, r.trans[0] != 'N', n, i == operand_count(&r) - 1 ? n : k);
    } else if (is_in_pblas(r.routine)) {
        set_size(&r, 0, false, order, order);
    } else if (r.routine == GETRF || r.routine == GEQRF || r.routine == GESVD) {
        set_size(&r, 0, false, m, n);
        set_size(&r, 1, false, m, least);
        set_size(&r, 2, false, least, n);
    } else if (r.routine < HEGST) {
        set_size(&r, 1, false, n, k);
    }
    return r;
}

static int local_count(const problem *p, int operand, direction along)
{
    const int skew = operand * p->r.skew;
    return numroc_(&(int){p->r.offset + skew + p->r.sizes[operand][along]}, &(int){p->r.block[along] + skew},
                   &p->g.own[along], &p->r.source[along], &p->g.count[along]);
}

static mat poisoned(mat_type type, dim m, dim n)
{
    const mat A = zeros(type, m, n);
    memset(A.data, POISON, m * n * type_size(type));
    return A;
}

problem problem_for(request r, grid g)
{
    problem p = {r, g};
    for (int i = 0; i < operand_count(&r); i++) {
        const mat A = poisoned(r.type, local_count(&p, i, DOWN) + SPARE_ROWS, local_count(&p, i, ACROSS));
        p.local[i] = top_left(A, A.m - SPARE_ROWS, A.n);
    }
    p.pivots = zeros(TYPE_PIVOT, p.local[0].m + r.block[DOWN], 1).data;
    p.tau = zeros(r.type, p.local[0].n, 1);
    p.values = poisoned(real_type(r.type), r.sizes[0][ACROSS], 1);
    p.failed = poisoned(TYPE_PIVOT, r.sizes[0][ACROSS], 1).data;
    p.found = poisoned(TYPE_BYTE, sizeof *p.found, 1).data;
    p.found->has_lengths = true;
    return p;
}

dim operand_index(const problem *p, int operand, direction along, dim local)
{
    const dim skew = (dim)operand * p->r.skew, nb = p->r.block[along] + skew, ranks = p->g.count[along];
    return (local / nb * ranks + (p->g.own[along] - p->r.source[along] + ranks) % ranks) * nb + local % nb -
           p->r.offset - skew;
}

void fill_operand(const problem *p, int operand, element_at *element)
{
    const mat X = p->local[operand];
    dim *rows = zeros(TYPE_BYTE, X.m * (dim)sizeof *rows, 1).data;
    for (dim i = 0; i < X.m; i++)
        rows[i] = operand_index(p, operand, DOWN, i);
    for (dim j = 0; j < X.n; j++) {
        const dim column = operand_index(p, operand, ACROSS, j);
        for (dim i = 0; i < X.m && column >= 0; i++)
            if (rows[i] >= 0)
                mat_set(X, i, j, element(rows[i], column));
    }
}

grid described(int context)
{
    grid g = {context};
    Cblacs_gridinfo(context, &g.count[DOWN], &g.count[ACROSS], &g.own[DOWN], &g.own[ACROSS]);
    return g;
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
    return described(context);
}
