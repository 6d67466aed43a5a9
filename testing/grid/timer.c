/* Times calls of ScaLAPACK, wherever the layer sends them, on the squarest grid of all ranks. Takes the block size, and
 * cases such as pdsyevd=4096 or pdgemm=m,n,k. A subset of eigenpairs is the lowest quarter. Each line has the case, its
 * seconds, and a norm of the result, by which two runs can be compared. The seconds are the best of three calls, or of
 * fewer once they have taken 3 s. */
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
    return p;
}

static void restore(problem p, const problem *given)
{
    for (int i = 0; i < operand_count(&p.r); i++)
        memcpy(p.local[i].data, given->local[i].data, p.local[i].ld * p.local[i].n * type_size(p.r.type));
    for (dim i = 0; i < p.local[0].m; i++)
        p.pivots[i] = (int)operand_index(&p, 0, DOWN, i) + 1;
}

/* Each element has a weight of its own, so a misplaced one shows, and the sign of a vector does not. */
static double weighted_norm(const problem *p, int operand, dim columns)
{
    double sum = 0;
    const mat X = p->local[operand];
    for (dim j = 0; j < X.n && operand_index(p, operand, ACROSS, j) < columns; j++)
        for (dim i = 0; i < X.m; i++) {
            const scalar x = mat_get(X, i, j);
            sum += (1 + hashed((uint64_t)(i + j * X.m + 1))) * (creal(x) * creal(x) + cimag(x) * cimag(x));
        }
    Cdgsum2d(g.context, "All", " ", 1, 1, &sum, 1, -1, 0);
    return sqrt(sum);
}

static double norm_of_result(const problem *p)
{
    const int operand = p->r.routine == HEGST || p->r.routine == HENGST ? 0 : operand_count(&p->r) - 1;
    if (p->r.routine < HEEV)
        return weighted_norm(p, operand, INT32_MAX);
    return frobenius_norm(rows_of(p->values, span_of(0, p->r.last))) * weighted_norm(p, operand, p->r.last);
}

static request request_named(const char *text, int block)
{
    const size_t length = strcspn(text, "=");
    for (int i = 0; i < 4 * ROUTINES && text[length]; i++) {
        request r = usual_request((scalapack_routine)(i / 4), (mat_type)(i % 4), block);
        const char *symbol = symbol_of(r.routine, r.type);
        if (strlen(symbol) != length + 1 || strncmp(symbol, text, length) != 0)
            continue;
        static size_list sizes;
        sizes.count = 0;
        append_sizes(&sizes, text + length + 1);
        const problem_size size = sizes.size[0];
        if (sizes.count != 1 || dim_max(dim_max(size.m, size.n), size.k) > 1 << 20)
            break;
        r.range = 'I';
        r.first = 1;
        r.last = (int)ceil_div(dim_min(size.m, size.n), 4);
        return sized(r, (int)size.m, (int)size.n, (int)size.k);
    }
    die("%s is not a case such as pdsyevd=4096", text);
}

static void time_case(const char *text, int block)
{
    enum { REPEATS = 3, ENOUGH_MS = 3000 };
    const problem given = prepared(request_named(text, block)), p = problem_for(given.r, g);
    double best = INFINITY;
    for (int repeat = 0, spent_ms = 0; repeat < REPEATS && spent_ms < ENOUGH_MS; repeat++) {
        restore(p, &given);
        Cblacs_barrier(g.context, "All");
        const double start = magma_wtime();
        const int info = call_scalapack(&p);
        Cblacs_barrier(g.context, "All");
        const double seconds = magma_wtime() - start;
        if (info != 0)
            die("%s gave info %d", text, info);
        best = fmin(best, seconds);
        spent_ms += (int)(1e3 * seconds);
        Cigamx2d(g.context, "All", " ", 1, 1, &spent_ms, 1, NULL, NULL, -1, -1, 0);
    }
    const double norm = norm_of_result(&p);
    free_matrices();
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
