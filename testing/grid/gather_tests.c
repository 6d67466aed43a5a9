/* Gathered calls: their results in any layout, the devices that they take, and their faults and refusals. */
#include "backends/check/check.h"
#include "control/startup.h"
#include "gabbro.h"
#include "magma_v2.h"
#include "testing/grid/reference.h"

#include <stdlib.h>

/* A matrix of the large order takes several tiles, and one of the small order leaves ranks with no part. */
enum { BLOCK = 3, SMALL = 2, MIDDLE = 8, LARGE = 35 };

static bool is_gathered(void) { return logged("path=gather") && !logged("path=scalapack"); }

/* The routines with an info want their matrices aligned, and the others take any layout. */
static request request_for(scalapack_routine routine, mat_type type)
{
    request r = usual_request(routine, type, BLOCK);
    const bool is_free = is_in_pblas(routine) || routine == GEQRF;
    r.offset = is_free ? 4 : 2 * BLOCK;
    r.skew = is_in_pblas(routine);
    r.block[ACROSS] += is_free;
    r.source[DOWN] = g.count[DOWN] - 1;
    r.source[ACROSS] = g.count[ACROSS] - 1;
    return r;
}

static request square(scalapack_routine routine, int n) { return sized(request_for(routine, TYPE_Z), n, n, n); }

static void expect_right_result(request r, grid on)
{
    const problem reference = reference_for(r), p = prepared(r, on);
    EXPECT(run(&p) == 0 && is_gathered());
    EXPECT(matches(&p, &reference) && p.found->has_lengths);
}

static void only_the_root_starts_the_run_time(scalapack_routine routine)
{
    const problem p = prepared(square(routine, MIDDLE), g);
    EXPECT(run(&p) == 0 && is_gathered() && has_started() == (rank == 0));
}

/* The options turn at different rates, so that a few variants have each value of each, in several pairs. */
static request variant(scalapack_routine routine, int number)
{
    request r = request_for(routine, (mat_type)(3 - (number + number / 4) % 4));
    const bool is_symmetric = routine == SYRK || routine == SYR2K, is_hermitian = routine == HERK || routine == HER2K;
    r.uplo = "LU"[number % 2];
    r.side = "LR"[number / 2 % 2];
    r.diag = "NU"[number / 3 % 2];
    r.trans[0] = (is_symmetric ? "NTT" : is_hermitian ? "NCC" : "NTC")[(number + 2) % 3];
    r.trans[1] = "NTC"[number / 2 % 3];
    r.alpha = make_scalar(2, -1);
    r.beta = number % 3 == 1 && GEMM <= routine && routine <= HER2K ? 0 : make_scalar(3, 1);
    r.jobs[0] = routine == HEEVD || number % 5 != 2 ? 'V' : 'N';
    r.jobs[1] = number % 3 != 1 ? 'V' : 'N';
    r.range = "IVA"[number % 3];
    r.pencil = 1 + (number + number / 3) % 3;
    const int n = number == 7 ? SMALL : LARGE;
    r.first = 1 + n / 8;
    r.last = n / 2;
    r.above = r.first - 0.5;
    r.up_to = r.last + 0.5;
    return sized(r, number % 2 ? n + 5 : n - n / 3, n, 1 + n / 2);
}

static void results_are_scalapacks(scalapack_routine routine)
{
    for (int number = 0; number < 8; number++)
        expect_right_result(variant(routine, number), g);
}

static void far_ranks_send_messages(scalapack_routine routine)
{
    for (machine_size = 3; machine_size > 0; machine_size--) {
        denies_window = machine_size == 3;
        machines_made = 0;
        const grid apart = new_grid(machine_size == 2 ? "Column" : "Row");
        expect_right_result(variant(routine, machine_size), apart);
        expect_right_result(variant(routine, 7), apart);
        EXPECT(machines_made == 1);
        Cblacs_gridexit(apart.context);
    }
}

/* A bit for each device on which this rank has computed the call. */
static int devices_used_by(request r, grid on)
{
    const problem reference = reference_for(r), p = prepared(r, on);
    check_take_counts();
    EXPECT(run(&p) == 0 && is_gathered() && matches(&p, &reference));
    const check_counts counts = check_take_counts();
    int used = 0;
    for (int device = 0; device < MAX_DEVICES; device++)
        used |= (counts.flops[device] > 0) << device;
    return used;
}

static void grids_of_one_machine_take_different_devices(scalapack_routine routine)
{
    for (int is_strided = 0; is_strided < 2 && ranks % 2 == 0; is_strided++) {
        const int grids = ranks / 2, own = is_strided ? rank % grids : rank / 2;
        grid pair = {0};
        for (int i = 0, context; i < grids; i++) {
            Cblacs_get(0, 0, &context);
            Cblacs_gridmap(&context, is_strided ? (int[]){i, i + grids} : (int[]){2 * i, 2 * i + 1}, 1, 1, 2);
            pair = i == own ? described(context) : pair;
        }
        const request r = sized(usual_request(routine, TYPE_D, BLOCK), MIDDLE, MIDDLE, MIDDLE);
        const bool is_root = pair.own[ACROSS] == own % 2;
        EXPECT(devices_used_by(r, pair) == (is_root ? 1 << own % TEST_DEVICES : 0));
        Cblacs_gridexit(pair.context);
    }
}

static void the_roots_devices_share_the_vectors(scalapack_routine routine)
{
    const request r = square(routine, 50);
    EXPECT(devices_used_by(r, g) == (rank == 0 ? (1 << TEST_DEVICES) - 1 : 0));
    EXPECT(gabbro_set("MAGMA_NUM_GPUS", "1") == 0);
    EXPECT(devices_used_by(r, g) == (rank == 0));
    EXPECT(gabbro_set("MAGMA_NUM_GPUS", NULL) == 0);
}

/* ScaLAPACK's own eigensolvers want no offset. */
static request plain(scalapack_routine routine)
{
    return sized(usual_request(routine, TYPE_D, BLOCK), MIDDLE, MIDDLE, MIDDLE);
}

static bool has_nan(const problem *p)
{
    const mat A = p->local[operand_count(&p->r) - 1];
    return largest_of(!is_empty(A) && isnan(creal(mat_get(A, 0, 0))));
}

/* Until the results come back, a failure leaves the call to ScaLAPACK. The steps of the solvers have their own tests.
 */
static void any_step_of_the_root_may_fail(scalapack_routine routine)
{
    enum { AT_EACH_END = 12 };
    const problem reference = reference_for(plain(routine)), first = prepared(plain(routine), g);
    EXPECT(magma_init() == 0 && magma_finalize() == 0);
    check_take_counts();
    EXPECT(run(&first) == 0 && is_gathered());
    const int steps = largest_of((int)check_take_counts().fallible_steps);
    int errors = 0, handed_on = 0;
    for (int step = 1; step <= steps; step += step < AT_EACH_END || step > steps - 2 * AT_EACH_END ? 1 : AT_EACH_END) {
        const problem p = prepared(plain(routine), g);
        EXPECT(magma_init() == 0 && magma_finalize() == 0 && check_take_counts().allocations == 0);
        check_fail_step(rank == 0 ? step : 0);
        const int info = run(&p);
        check_fail_step(0);
        const bool has_failed = is_in_pblas(routine) ? has_nan(&p) : info != 0;
        EXPECT(is_same_everywhere(logged("path=scalapack")) && (is_in_pblas(routine) || is_same_everywhere(info)));
        EXPECT(has_failed ? is_in_pblas(routine) || info <= MAGMA_ERR : matches(&p, &reference));
        errors += has_failed;
        handed_on += logged("path=scalapack");
    }
    EXPECT(errors > 0 && handed_on > 0);
}

static void expect_scalapack_to_answer(request r, const char *reason)
{
    const problem p = prepared(r, g);
    EXPECT(run(&p) == 0 && logged("path=scalapack") && logged(reason));
    EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", NULL) == 0 && unsetenv("GABBRO_GRID") == 0);
    const problem reference = reference_for(r);
    EXPECT(matches(&p, &reference));
}

/* The second cap holds the matrices, but not the solver's workspace. */
static void what_fits_no_device_is_scalapacks(scalapack_routine routine)
{
    EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", "100") == 0);
    expect_scalapack_to_answer(plain(routine), "lacks the memory");
    if (routine >= HEEV) {
        EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", "2K") == 0);
        expect_scalapack_to_answer(plain(routine), "lacks the memory");
    }
    EXPECT(gabbro_last_error((char[1]){0}, 1) == 0);
}

static void ranks_that_differ_leave_it_to_scalapack(scalapack_routine routine)
{
    if (ranks == 1)
        return;
    setenv("GABBRO_GRID", rank == ranks - 1 ? "distribute" : "gather", true);
    expect_scalapack_to_answer(plain(routine), "the ranks differ");
}

static void scalapack_reports_a_bad_layout(scalapack_routine routine)
{
    request r = plain(routine);
    r.block[ACROSS]++;
    const problem p = prepared(r, g);
    const int info = run(&p);
    EXPECT(info < 0 && is_same_everywhere(info) && logged("path=scalapack") && is_as_prepared(&p));
}

static void set_element(const problem *p, int operand, dim row, dim column, scalar value)
{
    FOR_EACH_ELEMENT (i, j, FULL, p->local[operand])
        if (operand_index(p, operand, DOWN, i) == row && operand_index(p, operand, ACROSS, j) == column)
            mat_set(p->local[operand], i, j, value);
}

static void a_nan_fails_on_every_rank(scalapack_routine routine)
{
    const problem p = prepared(square(routine, MIDDLE), g), given = prepared(p.r, g);
    set_element(&p, 0, 7, 4, NAN);
    EXPECT(run(&p) == (routine == HEEVX || routine == HEGVX ? 8 : 1) && is_gathered());
    EXPECT(isnan(creal(mat_get(p.values, 0, 0))) && (routine < HEEVR || routine == GESVD || p.found->values == 0));
    for (dim j = 0; j < p.local[0].n; j++)
        for (dim i = 0; i < p.local[0].m; i++)
            if (operand_index(&p, 0, DOWN, i) == 7 && operand_index(&p, 0, ACROSS, j) == 4)
                mat_set(p.local[0], i, j, mat_get(given.local[0], i, j));
    EXPECT(is_as_prepared(&p));
}

static void every_rank_gets_the_bad_pivot(scalapack_routine routine)
{
    const problem p = prepared(square(routine, MIDDLE), g);
    set_element(&p, routine == HEGVX, 4, 4, routine == HEGVX ? -1 : 0);
    const int info = run(&p);
    EXPECT(is_gathered() && (routine == HEGVX ? info == 16 && p.failed[0] == 5 : info == 5));
}

static void an_interval_may_hold_no_value(scalapack_routine routine)
{
    request r = square(routine, MIDDLE);
    r.range = 'V';
    r.above = -2;
    r.up_to = -1;
    const problem p = prepared(r, g);
    EXPECT(run(&p) == 0 && is_gathered() && p.found->values == 0 && p.found->vectors == 0);
    EXPECT(routine == HEGVX || is_as_prepared(&p));
}

static scalar graded(dim i, dim j) { return ldexp(i == j ? 1 : 0.1, -3 * (int)(i + j)); }

static void a_graded_matrix_is_scalapacks_unless_it_divides_and_conquers(scalapack_routine routine)
{
    const problem p = prepared(plain(routine), g);
    fill_operand(&p, 0, graded);
    EXPECT(run(&p) == 0 && (routine == HEEVD ? is_gathered() : logged("does better on this input")));
}

#define RUN_FOR(test, routine) RUN_FOR_EACH(test, routine, routine)

void test_gathering(void)
{
    unsetenv("GABBRO_GRID");
    make_solo_grids();
    RUN_FOR_EACH(only_the_root_starts_the_run_time, POTRF, GESVD);
    RUN_FOR_EACH(results_are_scalapacks, POTRF, GESVD);
    RUN_FOR_EACH(far_ranks_send_messages, TRSM, TRTRI);
    RUN_FOR(far_ranks_send_messages, HEGVX);
    RUN_FOR(grids_of_one_machine_take_different_devices, HEEVD);
    RUN_FOR_EACH(the_roots_devices_share_the_vectors, HEEVX, HEGVX);
    RUN_FOR(any_step_of_the_root_may_fail, TRSM);
    RUN_FOR(any_step_of_the_root_may_fail, GETRS);
    RUN_FOR_EACH(any_step_of_the_root_may_fail, HEGVX, GESVD);
    RUN_FOR_EACH(what_fits_no_device_is_scalapacks, POTRF, GESVD);
    RUN_FOR(ranks_that_differ_leave_it_to_scalapack, POTRF);
    RUN_FOR(scalapack_reports_a_bad_layout, TRTRI);
    RUN_FOR_EACH(scalapack_reports_a_bad_layout, POTRS, HEGVX);
    RUN_FOR_EACH(a_nan_fails_on_every_rank, HEEV, GESVD);
    RUN_FOR_EACH(every_rank_gets_the_bad_pivot, POTRF, POSV);
    RUN_FOR_EACH(every_rank_gets_the_bad_pivot, TRTRI, POTRI);
    RUN_FOR(every_rank_gets_the_bad_pivot, GETRI);
    RUN_FOR(every_rank_gets_the_bad_pivot, HEGVX);
    RUN_FOR_EACH(an_interval_may_hold_no_value, HEEVR, HEGVX);
    RUN_FOR_EACH(a_graded_matrix_is_scalapacks_unless_it_divides_and_conquers, HEEV, GESVD);
}
