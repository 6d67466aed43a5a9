/* The program behind the testing_px* names. The first rank runs the usual testers, but makes their calls on the grid:
 * it sends each other rank the request and its part, and fetches the results. */
#include "gabbro.h"
#include "testing/grid/problem.h"
#include "testing/tester/run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_BLOCK = 256 };

typedef enum { STOP, IN_SCALAPACK, IN_GABBRO } command;
typedef struct {
    command what;
    request r;
} order;

static const struct {
    const char *name, *tester;
} names[WITH_LOOPS] = {{"potrf", "dpotrf"}, {"posv", "dposv"},   {"getrf", "dgetrf"},
                       {"gesv", "dgesv"},   {"geqrf", "dgeqrf"}, {"gemm", "dgemm_host"}};

static options o;
static grid g;
static routine routines[WITH_LOOPS];

typedef enum { SEND, RECEIVE } transfer;

static void move(transfer kind, const int rank[2], void *data, dim bytes_in_column, dim columns)
{
    const int words = (int)(bytes_in_column / (dim)sizeof(int));
    if (words * columns > 0 && kind == SEND)
        Cigesd2d(g.context, words, (int)columns, data, words, rank[DOWN], rank[ACROSS]);
    if (words * columns > 0 && kind == RECEIVE)
        Cigerv2d(g.context, words, (int)columns, data, words, rank[DOWN], rank[ACROSS]);
}

static void move_problem(transfer kind, const int rank[2], const problem *p)
{
    for (int i = 0; i < operand_count(&p->r); i++)
        move(kind, rank, p->local[i].data, p->local[i].ld * type_size(p->r.type), p->local[i].n);
    move(kind, rank, p->pivots, p->local[0].m * (dim)sizeof(int), 1);
    move(kind, rank, p->tau.data, p->tau.m * type_size(p->r.type), 1);
}

/* With no memory on the device, the layer passes the call to ScaLAPACK. */
static double timed_call(command what, const problem *p, int *info)
{
    gabbro_set("GABBRO_DEVICE_MEMORY", what == IN_SCALAPACK ? "1" : getenv("GABBRO_DEVICE_MEMORY"));
    Cblacs_barrier(g.context, "All");
    const double start = magma_wtime();
    *info = call_scalapack(p);
    Cblacs_barrier(g.context, "All");
    return magma_wtime() - start;
}

static void serve(void)
{
    static const int first[2];
    order next = {STOP};
    for (int info; move(RECEIVE, first, &next, sizeof next, 1), next.what != STOP; free_matrices()) {
        const problem p = problem_for(next.r, g);
        move_problem(RECEIVE, first, &p);
        timed_call(next.what, &p, &info);
        move(SEND, first, &info, sizeof info, 1);
        if (next.what == IN_GABBRO)
            move_problem(SEND, first, &p);
    }
}

static grid as_rank(int rank)
{
    grid other = g;
    other.own[DOWN] = rank / g.count[ACROSS];
    other.own[ACROSS] = rank % g.count[ACROSS];
    return other;
}
static int rank_count(void) { return g.count[DOWN] * g.count[ACROSS]; }

static mat image_of(const trial *t, int operand)
{
    const placement *p = &t->placements[operand];
    return at(p->storage, span_of(p->offset, p->offset + p->original.m), span_of(0, p->original.n));
}

/* What has been taken becomes NaN, like all around it. */
static void copy_operand(transfer kind, const problem *p, mat local, mat image)
{
    const dim size = type_size(local.type), nb = p->r.block[DOWN];
    for (dim j = 0; j < local.n; j++)
        for (dim i = 0, column = operand_index(p, 0, ACROSS, j); i < local.m && column >= 0; i += nb) {
            const dim row = operand_index(p, 0, DOWN, i), ahead = dim_max(-row, 0);
            const dim bytes = (dim_min(nb, local.m - i) - ahead) * size;
            if (bytes <= 0)
                continue;
            void *own = mat_address(local, i + ahead, j), *whole = mat_address(image, row + ahead, column);
            memcpy(kind == SEND ? own : whole, kind == SEND ? whole : own, bytes);
            if (kind == RECEIVE)
                memset(own, POISON, bytes);
        }
}

/* The first row or column of ranks sets the pivots or tau, and the others must have the same. */
static void take_companion(trial *t, const problem *p)
{
    const bool is_tau = p->r.routine == GEQRF;
    const direction along = is_tau ? ACROSS : DOWN;
    for (dim local = 0; local < (is_tau ? p->tau.m : p->local[0].m); local++) {
        const dim i = operand_index(p, 0, along, local);
        if (i < 0 || i >= t->companion.m)
            continue;
        const pivot row = is_tau ? 0 : p->pivots[local] - p->r.offset;
        const void *found = is_tau ? mat_address(p->tau, local, 0) : &row;
        if (p->g.own[!along] == 0)
            memcpy(mat_address(t->companion, i, 0), found, type_size(t->companion.type));
        expect(t, memcmp(mat_address(t->companion, i, 0), found, type_size(t->companion.type)) == 0,
               "the ranks differ in their pivots or tau");
    }
}

static void take_results(trial *t, const problem *p)
{
    take_companion(t, p);
    for (int i = 0; i < operand_count(&p->r); i++) {
        const mat A = p->local[i];
        copy_operand(RECEIVE, p, A, image_of(t, i));
        expect(t, is_poison(A.data, A.ld * A.n * type_size(A.type)), "wrote outside its submatrix");
    }
}

static double run_on_grid(trial *t, order next)
{
    problem *parts = zeros(TYPE_BYTE, rank_count() * (dim)sizeof(problem), 1).data;
    for (int rank = 0; rank < rank_count(); rank++) {
        const problem *p = &parts[rank];
        parts[rank] = problem_for(next.r, as_rank(rank));
        for (int i = 0; i < operand_count(&next.r); i++)
            copy_operand(SEND, p, p->local[i], image_of(t, i));
        if (rank > 0) {
            move(SEND, p->g.own, &next, sizeof next, 1);
            move_problem(SEND, p->g.own, p);
        }
    }
    int info, theirs;
    const double seconds = timed_call(next.what, parts, &info);
    t->info = info;
    for (const problem *p = parts; p < parts + rank_count(); p++) {
        if (p > parts) {
            move(RECEIVE, p->g.own, &theirs, sizeof theirs, 1);
            expect(t, theirs == info, "the ranks differ in their info");
        }
        if (p > parts && next.what == IN_GABBRO)
            move_problem(RECEIVE, p->g.own, p);
        if (next.what == IN_GABBRO)
            take_results(t, p);
    }
    return seconds;
}

static void call_on_grid(trial *t)
{
    request r = {(scalapack_routine)(t->routine - routines),
                 t->type,
                 lapacke_const(t->uplo),
                 {lapacke_const(t->trans), lapacke_const(t->trans_b)},
                 usual_alpha(t),
                 usual_beta(t),
                 .offset = (int)t->options->offset};
    for (direction along = DOWN; along <= ACROSS; along++) {
        r.block[along] = o.block[along] ? (int)o.block[along] : USUAL_BLOCK;
        r.source[along] = (int)o.source[along];
        for (int i = 0; i < operand_count(&r); i++)
            r.sizes[i][along] = (int)(along == DOWN ? image_of(t, i).m : image_of(t, i).n);
    }
    if (t->options->lapack)
        t->lapack_seconds = run_on_grid(t, (order){IN_SCALAPACK, r});
    t->seconds = run_on_grid(t, (order){IN_GABBRO, r});
    watch_outputs(t);
}

static const tester *grid_testers(void)
{
    static tester testers[4 * WITH_LOOPS + 1];
    for (int i = 0; i < 4 * WITH_LOOPS; i++) {
        routine *r = &routines[i / 4];
        *r = *find_tester(names[i / 4].tester)->routine;
        r->versions = 0;
        r->call_instead = call_on_grid;
        testers[i] = (tester){.routine = r, .type = (mat_type)(i % 4)};
        snprintf(testers[i].name, sizeof testers[i].name, "testing_p%c%s", "sdcz"[i % 4], names[i / 4].name);
    }
    return testers;
}

int main(int argc, char **argv)
{
    parse_options(argc, argv, &o);
    if (o.list)
        return list_testers(grid_testers());
    g = start_grid((int)o.grid[DOWN], (int)o.grid[ACROSS]);
    magma_device_t device = 0;
    if (gabbro_bind_to_rank() != 0)
        return 2;
    magma_getdevice(&device);
    o.device = device;

    int status = 0;
    if (is_first_rank(&g)) {
        status = run_testers(&o, grid_testers());
        for (int rank = 1; rank < rank_count(); rank++)
            move(SEND, as_rank(rank).own, &(order){STOP}, sizeof(order), 1);
    } else {
        serve();
    }
    Cblacs_exit(0);
    return status;
}
