/* What only the check back end can show of the distributed loops: faults, refusals, devices and look-ahead. */
#include "backends/check/check.h"
#include "gabbro.h"
#include "magma_v2.h"
#include "testing/grid/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ORDER = 14, BLOCK = 3, NRHS = 4 };

/* Positive definite for Cholesky. For LU its large elements are off the diagonal, so that rows move between ranks. */
static scalar noise(dim i, dim j) { return make_scalar(sin((double)((i + 1) * (j + 1))), sin((double)(i - j))); }
static scalar definite(dim i, dim j) { return noise(i, j) + (i == j ? 2 * ORDER : 0); }
static scalar crossed(dim i, dim j) { return definite((i + 5) % ORDER, j); }

static request request_for(scalapack_routine routine, dim n)
{
    const int columns = routine == GEMM ? (int)n : NRHS;
    return (request){routine, TYPE_Z, 'L', {'N', 'C'}, 2, 3, {{n, n}, {n, columns}, {n, n}}, {BLOCK, BLOCK}};
}

static problem filled(request r, element_at *element)
{
    const problem p = problem_for(r, g);
    for (int operand = 0; operand < operand_count(&r); operand++)
        fill_operand(&p, operand, element);
    return p;
}

static problem usual_problem(scalapack_routine routine)
{
    return filled(request_for(routine, ORDER), routine == GETRF || routine == GESV ? crossed : definite);
}

static bool differ_by_at_most(double most, const problem *p, const problem *other)
{
    bool holds = true;
    for (int operand = 0; operand < operand_count(&p->r); operand++)
        FOR_EACH_ELEMENT (i, j, FULL, p->local[operand])
            holds &= cabs(mat_get(p->local[operand], i, j) - mat_get(other->local[operand], i, j)) <= most;
    for (dim j = 0; j < p->tau.m; j++)
        holds &= cabs(mat_get(p->tau, j, 0) - mat_get(other->tau, j, 0)) <= most;
    return holds && memcmp(p->pivots, other->pivots, p->local[0].m * sizeof(int)) == 0;
}

/* gemm's elements reach 2 (2 ORDER)^2. */
static bool is_close(const problem *p, const problem *other)
{
    return differ_by_at_most(30 * unit_roundoff(TYPE_Z) * (p->r.routine == GEMM ? 8 * ORDER : 2) * ORDER, p, other);
}

static bool is_all_nan(mat A)
{
    bool holds = true;
    FOR_EACH_ELEMENT (i, j, FULL, A)
        holds &= isnan(creal(mat_get(A, i, j)));
    return holds;
}

static void any_step_may_fail_on_one_rank(scalapack_routine routine)
{
    const problem given = usual_problem(routine), right = usual_problem(routine);
    check_take_counts();
    EXPECT(run(&right) == 0 && logged("path=device"));
    const bool is_failing_rank = rank == ranks - 1;
    const int steps = largest_of(is_failing_rank ? (int)check_take_counts().fallible_steps : 0);
    int errors = 0, fallbacks = 0;
    for (int step = 1; step <= steps; step++) {
        const problem p = usual_problem(routine);
        check_fail_step(is_failing_rank ? step : 0);
        const int info = run(&p);
        check_fail_step(0);
        EXPECT(is_same_everywhere(info) && is_same_everywhere(logged("lacks the memory")));
        if (info == 0)
            EXPECT(is_close(&p, &right));
        else if (routine == GEMM)
            EXPECT(info <= MAGMA_ERR && is_all_nan(p.local[2]));
        else
            EXPECT(info == MAGMA_ERR_UNKNOWN || (is_lack_of_memory(info) && differ_by_at_most(0, &p, &given)));
        errors += info != 0;
        fallbacks += logged("lacks the memory");
        EXPECT(magma_init() == 0 && magma_finalize() == 0 && check_take_counts().allocations == 0);
    }
    EXPECT(errors > 0 && fallbacks > 0);
}

static void expect_scalapack_to_answer(scalapack_routine routine, const char *name, const char *value,
                                       const char *reason)
{
    const problem p = usual_problem(routine), right = usual_problem(routine);
    EXPECT(run(&right) == 0 && gabbro_set(name, rank == ranks - 1 ? value : NULL) == 0);
    EXPECT(run(&p) == 0 && logged("path=scalapack") && logged(reason) && is_close(&p, &right));
    EXPECT(gabbro_set(name, NULL) == 0);
}

static void one_rank_can_leave_it_to_scalapack(scalapack_routine routine)
{
    expect_scalapack_to_answer(routine, "GABBRO_DEVICE_MEMORY", "200", "lacks the memory");
    if (ranks > 1)
        expect_scalapack_to_answer(routine, "GABBRO_NB", "2", "the ranks differ");
}

static void an_unaligned_or_bad_matrix_is_scalapacks(scalapack_routine routine)
{
    request r = request_for(routine, ORDER);
    r.block[ACROSS]++;
    const problem unaligned = filled(r, definite);
    const int info = run(&unaligned);
    EXPECT(logged(routine == GEQRF ? "path=device" : routine == GEMM ? "path=gather" : "not aligned"));
    EXPECT(routine == GEQRF || routine == GEMM ? info == 0 : info < 0 && is_same_everywhere(info));

    problem bad = usual_problem(routine);
    bad.local[0].ld = rank == ranks - 1 ? 0 : bad.local[0].ld;
    if (routine != GEMM) /* where PBLAS ends the job */
        EXPECT(run(&bad) < 0 && logged("an argument is bad"));
}

static scalar with_zero_cross(dim i, dim j) { return i == 7 || j == 7 || i == 11 || j == 11 ? 0 : definite(i, j); }
static scalar with_nan(dim i, dim j) { return i == 7 && j == 7 ? NAN : definite(i, j); }

static void every_rank_gets_the_first_bad_pivot(scalapack_routine routine)
{
    const problem singular = filled(request_for(routine, ORDER), with_zero_cross);
    EXPECT(run(&singular) == (routine >= GEQRF ? 0 : 8) && logged("path=device"));
    const problem spoilt = filled(request_for(routine, ORDER), with_nan);
    EXPECT(run(&spoilt) == (routine <= POSV ? 8 : 0));
    const mat A = spoilt.local[routine == GEMM ? 2 : 0];
    bool shows = false;
    FOR_EACH_ELEMENT (i, j, FULL, A)
        shows |= isnan(creal(mat_get(A, i, j)));
    EXPECT(largest_of(shows));
}

static scalar dominant(dim i, dim j) { return noise(i, j) + (i == j ? 200 : 0); }

static void each_rank_works_on_its_own_device_while_a_panel_is_factored(scalapack_routine routine)
{
    const problem p = filled(request_for(routine, 120), dominant);
    EXPECT(gabbro_set("GABBRO_PANEL", "cpu") == 0);
    check_take_counts();
    EXPECT(run(&p) == 0 && gabbro_set("GABBRO_PANEL", getenv("GABBRO_PANEL")) == 0);
    const check_counts counts = check_take_counts();
    for (int device = 0; device < MAX_DEVICES; device++)
        EXPECT((counts.flops[device] > 0) == (device == rank % 3));
    EXPECT(2 * counts.overlapped_cpu_tasks >= counts.cpu_tasks &&
           (routine == GEMM || largest_of(counts.cpu_tasks > 0)));
}

static void a_rank_needs_its_part_and_some_strips(scalapack_routine routine)
{
    const dim n = 300, strips = 14;
    const problem p = filled(request_for(routine, n), noise);
    if (ranks >= 4) /* then the whole does not fit the root, and the loops take it unasked */
        unsetenv("GABBRO_GRID");
    char cap[32];
    dim elements = strips * n * BLOCK * (routine == GEMM ? 6 : 1); /* whose strips are of several blocks */
    for (int operand = 0; operand < operand_count(&p.r); operand++)
        elements += p.local[operand].m * p.local[operand].n;
    snprintf(cap, sizeof cap, "%lld", (long long)elements * type_size(TYPE_Z));
    EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", cap) == 0 && gabbro_set("GABBRO_NB", routine == GEMM ? "18" : "3") == 0);
    EXPECT(run(&p) >= 0 && logged("path=device"));
    setenv("GABBRO_GRID", "distribute", true);
    EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", NULL) == 0 && gabbro_set("GABBRO_NB", NULL) == 0);
}

/* Some rows and columns of ranks then share memory, or none do. A strip takes several chunks. */
static void lines_beyond_a_machine_send_messages(scalapack_routine routine)
{
    request r = request_for(routine, 100);
    r.block[DOWN] = r.block[ACROSS] = 8;
    const grid usual = g;
    const problem right = filled(r, dominant);
    EXPECT(run(&right) == 0 && logged("path=device"));
    for (machine_size = 4; machine_size > 0; machine_size--) {
        denies_window = machine_size == 4;
        g = new_grid("Row");
        const problem p = filled(r, dominant);
        EXPECT(run(&p) == 0 && logged("path=device"));
        EXPECT(differ_by_at_most(30 * unit_roundoff(TYPE_Z) * (routine == GEMM ? 80000 : 200), &p, &right));
        Cblacs_gridexit(g.context);
    }
    g = usual;
}

void test_distributed_loops(void)
{
    setenv("GABBRO_GRID", "distribute", true);
    RUN_FOR_EACH(each_rank_works_on_its_own_device_while_a_panel_is_factored, POTRF, GEMM);
    RUN_FOR_EACH(one_rank_can_leave_it_to_scalapack, POTRF, GEMM);
    RUN_FOR_EACH(an_unaligned_or_bad_matrix_is_scalapacks, POTRF, GEMM);
    RUN_FOR_EACH(every_rank_gets_the_first_bad_pivot, POTRF, GEMM);
    RUN_FOR_EACH(a_rank_needs_its_part_and_some_strips, POTRF, GEMM);
    RUN_FOR_EACH(lines_beyond_a_machine_send_messages, POTRF, GEMM);
    RUN_FOR_EACH(any_step_may_fail_on_one_rank, POTRF, GEMM);
}
