/* Times calls of ScaLAPACK, wherever the layer sends them, on the squarest grid of all ranks. Takes the block size, and
 * cases such as pdsyevd=4096. A subset of eigenpairs is the lowest quarter. Each line has the case, the best seconds of
 * two calls, and the norm of the result, by which two runs can be compared. */
#include "magma_v2.h"
#include "testing/grid/problem.h"
#include "testing/support/sizes.h"

#include <stdio.h>
#include <string.h>

static grid g;

static double hashed(uint64_t key)
{
    for (int round = 0; round < 2; round++)
        key = (key ^ key >> 31) * 0x9E3779B97F4A7C15U;
    return (double)(key >> 11) * 0x1p-52 - 1;
}

static scalar noise(dim i, dim j)
{
    const uint64_t key = (uint64_t)(i + 1) << 32 | (uint64_t)j;
    return make_scalar(hashed(key), i == j ? 0 : hashed(~key));
}
static scalar dominant(dim i, dim j) { return noise(i, j) + (i == j ? 1000 : 0); }

static problem prepared(request r)
{
    const problem p = problem_for(r, g);
    for (int i = 0; i < operand_count(&r); i++) {
        const bool is_divisor = r.routine >= HEGST ? i == 1 : i == 0 && r.routine != GETRF && r.routine != GESV;
        fill_operand(&p, i, is_divisor ? dominant : noise);
    }
    for (dim i = 0; i < p.local[0].m; i++)
        p.pivots[i] = (int)operand_index(&p, 0, DOWN, i) + 1;
    return p;
}

/* Of the values, or else of the last operand. */
static double norm_of_result(const problem *p)
{
    if (p->r.routine >= HEEV)
        return frobenius_norm(rows_of(p->values, span_of(0, p->r.last)));
    const bool is_first = p->r.routine == HEGST || p->r.routine == HENGST;
    double sum = pow(frobenius_norm(p->local[is_first ? 0 : operand_count(&p->r) - 1]), 2);
    Cdgsum2d(g.context, "All", " ", 1, 1, &sum, 1, -1, 0);
    return sqrt(sum);
}

static request request_named(const char *text, int block)
{
    const size_t length = strcspn(text, "=");
    for (int i = 0; i < 4 * ROUTINES && text[length]; i++) {
        request r = usual_request((scalapack_routine)(i / 4), (mat_type)(i % 4), block);
        const char *symbol = symbol_of(r.routine, r.type);
        if (strlen(symbol) != length + 1 || strncmp(symbol, text, length) != 0)
            continue;
        const int n = (int)integer_option("the order", text + length + 1, 4, 1 << 20);
        r.range = 'I';
        r.first = 1;
        r.last = n / 4;
        return sized(r, n, n, n);
    }
    die("%s is not a case such as pdsyevd=4096", text);
}

static void time_case(const char *text, int block)
{
    double best = INFINITY, norm = 0;
    for (int repeat = 0; repeat < 2; repeat++, free_matrices()) {
        const problem p = prepared(request_named(text, block));
        Cblacs_barrier(g.context, "All");
        const double start = magma_wtime();
        const int info = call_scalapack(&p);
        Cblacs_barrier(g.context, "All");
        best = fmin(best, magma_wtime() - start);
        if (info != 0)
            die("%s gave info %d", text, info);
        norm = norm_of_result(&p);
    }
    if (is_first_rank(&g))
        printf("%s %.6f %.12e\n", text, best, norm);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    if (argc < 3)
        die("give the block size, and cases such as pdsyevd=4096");
    const int block = (int)integer_option("the block size", argv[1], 1, 8192);
    g = start_grid(0, 0);
    for (int i = 2; i < argc; i++)
        time_case(argv[i], block);
    Cblacs_exit(0);
    return 0;
}
