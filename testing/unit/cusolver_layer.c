/* The library's half of the cuSOLVER layer: streams, graphs, memory, failures and hard inputs. */
#include "backends/check/check.h"
#include "control/devices.h"
#include "control/profile.h"
#include "testing/unit/capture.h"
#include "testing/unit/cusolver_problems.h"

#include <stdlib.h>

#ifndef MAGMA_ILP64
enum { N = 21, AMPLE = 1 << 20 };

static cusolver_problem *problem_for(nvidia_routine routine, mat_type type, int form)
{
    in_case("routine %d, type %d, form %d", (int)routine, (int)type, form);
    return new_problem(routine, type, routine == DN_GETRF, form, N, AMPLE);
}

static refusal run_on(magma_queue_t queue, cusolver_problem *p)
{
    upload_problem(p);
    const refusal refused = run_cusolver_job(&p->job, queue);
    magma_queue_sync(queue);
    return refused;
}

static refusal run(cusolver_problem *p) { return run_on(NULL, p); }

/* As measured in NVIDIA's libraries. */
static bool never_waits(nvidia_routine routine)
{
    return routine == DN_HEEV_BATCHED || routine == DN_HEEVJ_BATCHED || routine >= DN_GESVDJ_BATCHED;
}

TEST_ON("check", cusolver_jobs_follow_their_stream_and_wait_only_where_nvidia_does)
{
    magma_queue_t queue = nonblocking_queue();
    FOR_EACH_ROUTINE (routine) {
        const dim n = routine == DN_GEQRF || routine == DN_UNGQR ? 140 : N; /* where QR may look for like terms */
        cusolver_problem *p = new_problem(routine, TYPE_C, routine == DN_GETRF, 1, n, AMPLE);
        in_case("routine %d", (int)routine);
        upload_problem(p);
        magma_queue_sync(NULL);
        check_take_counts();
        EXPECT(run_cusolver_job(&p->job, queue) == ACCEPTED && p->job.status == NV_SUCCESS);
        const check_counts counts = check_take_counts();
        EXPECT(counts.races == 0 && (counts.cpu_tasks == 0 || routine == DN_GEEV) &&
               (counts.host_waits == 0 || !never_waits(routine)));
        magma_queue_sync(queue);
        EXPECT(are_all_solved(p));
        free_problem(p);
    }
    magma_queue_destroy(queue);
}

TEST(cusolver_jobs_are_captured_where_nvidia_does_not_wait)
{
    if (on_backend("host") || on_backend("simt"))
        return;
    magma_queue_t queue = nonblocking_queue();
    FOR_EACH_ROUTINE (routine) {
        cusolver_problem *p = problem_for(routine, TYPE_S, 0);
        upload_problem(p);
        begin_capture(queue);
        const refusal refused = run_cusolver_job(&p->job, queue);
        const graph g = end_capture(queue);
        EXPECT(is_untouched(p) && (never_waits(routine) ? refused == ACCEPTED : refused == IS_CAPTURED && g.size == 0));
        launch(g, queue);
        magma_queue_sync(queue);
        EXPECT(refused || are_all_solved(p));
        destroy(g);
        free_problem(p);
    }
    magma_queue_destroy(queue);
}

TEST_ON("check", a_failure_leaves_a_cusolver_job_to_nvidia_or_shows)
{
    int left = 0, lost = 0;
    FOR_EACH_ROUTINE (routine) {
        for (dim step = 1, steps = 1; steps >= step / 2; step += 1 + step / 16) {
            cusolver_problem *p = new_problem(routine, TYPE_S, routine == DN_GETRF, 1, 13, 0);
            in_case("routine %d, step %lld", (int)routine, (long long)step);
            upload_problem(p);
            check_take_counts();
            check_fail_step(step);
            const refusal refused = run_cusolver_job(&p->job, NULL);
            check_fail_step(0);
            steps = check_take_counts().fallible_steps;
            const bool is_silent = !*take_errors();
            EXPECT(refused ? is_untouched(p) : p->job.status != NV_SUCCESS || are_all_solved(p));
            EXPECT(refused != NO_MEMORY || is_silent);
            left += refused != ACCEPTED;
            lost += !refused && p->job.status != NV_SUCCESS;
            free_problem(p);
        }
    }
    EXPECT(left > 0 && lost > 0);
}

TEST_ON("check", cusolver_jobs_need_no_memory_but_the_callers_buffer)
{
    setenv("GABBRO_DEVICE_MEMORY", "1", true);
    static const nvidia_routine routines[] = {DN_HEEVD, DN_HEEV_BATCHED, DN_GESVDJ, DN_GEQRF, DN_UNGQR};
    for (size_t i = 0; i < 2 * sizeof routines / sizeof *routines; i++) {
        const bool has_buffer = i % 2;
        cusolver_problem *p = problem_for(routines[i / 2], TYPE_D, 0);
        p->job.work = (char *)p->job.work + sizeof(double);
        p->job.lwork = has_buffer ? p->job.lwork - 1 : 0;
        EXPECT(has_buffer ? run(p) == ACCEPTED && are_all_solved(p) : run(p) == NO_MEMORY && is_untouched(p));
        free_problem(p);
    }
}

static bool has_nan(mat on_device) { return isnan(frobenius_norm(downloaded(on_device))); }

/* What waits is handed on. What cannot be has NVIDIA's kind of info, and a NaN in its results. */
TEST(cusolver_jobs_treat_a_nan_as_nvidia_does)
{
    FOR_EACH_ROUTINE (routine) {
        cusolver_problem *p = problem_for(routine, TYPE_C, 0);
        const dim last = p->job.count - 1;
        mat_set(given_member(p, last), 9, 2, NAN);
        if (!never_waits(routine)) {
            EXPECT(run(p) == SPECIAL_INPUT && is_untouched(p));
        } else {
            EXPECT(run(p) == ACCEPTED && info_of(p, last) == (routine == DN_POTRF ? 10 : routine == DN_HEEV_BATCHED));
            EXPECT(has_nan(routine <= DN_GESVDJ_BATCHED ? p->values : p->A) && (last == 0 || is_solved(p, 0)));
        }
        free_problem(p);
    }
}

TEST(cusolver_jobs_report_singular_and_indefinite_matrices)
{
    static const nvidia_routine routines[] = {DN_GETRF, BLAS_GETRF_BATCHED, DN_POTRF, DN_POTRF_BATCHED, DN_HEGVD};
    for (size_t i = 0; i < sizeof routines / sizeof *routines; i++)
        FOR_EACH_TYPE (type) {
            const nvidia_routine routine = routines[i];
            const bool is_lu = i < 2;
            cusolver_problem *p = problem_for(routine, type, is_complex(type) ? 3 : 0);
            if (is_lu)
                with_zero_column(given_member(p, 0), N - 1);
            else
                mat_set(routine == DN_HEGVD ? p->given_B : p->given_A, N - 1, N - 1, -1);
            EXPECT(run(p) == ACCEPTED && info_of(p, 0) == (routine == DN_HEGVD ? 2 * N : N));
            EXPECT(has_nan(p->A) == (!is_lu && routine != DN_HEGVD) && (p->job.count == 1 || is_solved(p, 1)));
            free_problem(p);
        }
}

/* NVIDIA's potrf of a lower triangle goes on past a zero pivot, and its other forms divide by it. */
static void factor_semidefinite(nvidia_routine routine, mat_type type, bool is_upper, dim n, dim zero)
{
    in_case("routine %d, type %d, upper %d, pivot %d", (int)routine, (int)type, is_upper, (int)zero);
    cusolver_problem *p = new_problem(routine, type, false, is_upper ? 1 : 0, n, AMPLE);
    for (dim i = 0; i < n; i++) {
        mat_set(p->given_A, i, zero, 0);
        mat_set(p->given_A, zero, i, 0);
    }
    EXPECT(run(p) == ACCEPTED && info_of(p, 0) == zero + 1);
    magma_setvector(1, sizeof(int), &(int){0}, 1, p->job.info, 1, NULL);
    EXPECT(zero == n - 1 || (routine == DN_POTRF && !is_upper) ? is_solved(p, 0) : has_nan(p->A));
    free_problem(p);
}

/* The host's reference stops at a bad pivot, as LAPACK does, so only kernels get one before the last. */
TEST(cusolver_jobs_treat_a_zero_pivot_as_nvidia_does)
{
    enum { ORDER = 70 };
    FOR_EACH_TYPE (type)
        for (int form = 0; form < 4; form++) {
            const nvidia_routine routine = form < 2 ? DN_POTRF : DN_POTRF_BATCHED;
            factor_semidefinite(routine, type, form % 2, ORDER, ORDER - 1);
            if (active_backend()->runs_kernels)
                factor_semidefinite(routine, type, form % 2, ORDER, 5);
        }
}

/* Scales the last member's columns or rows, or both in a Hermitian one, from 1 down to the smallest. */
static cusolver_problem *graded(cusolver_problem *p, bool by_rows, bool by_columns, double smallest)
{
    const mat A = given_member(p, p->job.count - 1);
    FOR_EACH_ELEMENT (i, j, FULL, A) {
        const double power = (by_rows ? (double)i / (double)A.m : 0) + (by_columns ? (double)j / (double)A.n : 0);
        mat_set(A, i, j, mat_get(A, i, j) * pow(smallest, power));
    }
    return p;
}

static refusal verdict_on(cusolver_problem *p)
{
    const refusal refused = run(p);
    EXPECT(refused ? is_untouched(p) : are_all_solved(p));
    free_problem(p);
    return refused;
}

TEST(graded_matrices_are_solved_in_double_or_left_to_nvidia)
{
    EXPECT(verdict_on(graded(problem_for(DN_GESVDJ, TYPE_D, 0), false, true, 1e-6)) == SPECIAL_INPUT);
    EXPECT(verdict_on(graded(problem_for(DN_GESVDJ, TYPE_Z, 5), true, false, 1e-6)) == SPECIAL_INPUT);
    EXPECT(verdict_on(graded(problem_for(DN_GESVD, TYPE_D, 0), false, true, 1e-6)) == SPECIAL_INPUT);
    EXPECT(verdict_on(graded(problem_for(DN_HEEVJ, TYPE_Z, 1), true, true, 1e-4)) == SPECIAL_INPUT);
    EXPECT(verdict_on(graded(new_problem(DN_HEEVJ_BATCHED, TYPE_D, false, 0, 97, 0), true, true, 1e-5)) ==
           SPECIAL_INPUT);
    EXPECT(verdict_on(problem_for(DN_HEEVJ_BATCHED, TYPE_D, 0)) == SPECIAL_INPUT);
    EXPECT(verdict_on(graded(problem_for(DN_HEEVJ, TYPE_S, 0), true, true, 1e-9)) == SPECIAL_INPUT);

    for (int form = 0; form < FORMS; form++) {
        EXPECT(verdict_on(graded(problem_for(DN_GESVD, TYPE_C, form), false, true, 1e-4)) == ACCEPTED);
        EXPECT(verdict_on(graded(problem_for(DN_GESVDJ, TYPE_S, form), true, true, 1e-3)) == ACCEPTED);
        EXPECT(verdict_on(graded(problem_for(DN_HEEVJ, TYPE_C, form), true, true, 1e-4)) == ACCEPTED);
    }
    EXPECT(verdict_on(graded(problem_for(DN_GESVDJ, TYPE_D, 0), false, true, 0.1)) == ACCEPTED);
    EXPECT(verdict_on(graded(problem_for(DN_GESVDP, TYPE_D, 0), false, true, 1e-6)) == ACCEPTED);
    EXPECT(verdict_on(graded(problem_for(DN_HEEVD, TYPE_D, 0), true, true, 1e-4)) == ACCEPTED);
    cusolver_problem *tall = problem_for(DN_GESVDJ, TYPE_D, 1), *with_zeros = problem_for(DN_HEEVJ, TYPE_D, 0);
    for (dim j = 0; j < tall->job.n; j++)
        mat_set(tall->given_A, 3, j, 1e-9);
    for (dim i = 0; i < N; i++)
        mat_set(with_zeros->given_A, i, i, i == 7 ? 1e-9 : 1);
    with_zero_row_and_column(given_member(with_zeros, 0), 4);
    EXPECT(run(tall) == ACCEPTED && run(with_zeros) == ACCEPTED && are_all_solved(tall) && are_all_solved(with_zeros));
    free_problem(tall);
    free_problem(with_zeros);
}

/* The product of the values is the determinant, which only relative accuracy in all of them gets right. */
TEST(cusolver_jobs_keep_small_values_in_single_precision)
{
    static const nvidia_routine routines[] = {DN_HEEVJ, DN_HEEVJ_BATCHED, DN_GESVD, DN_GESVDJ, DN_GESVDJ_BATCHED};
    for (size_t r = 0; r < sizeof routines / sizeof *routines; r++) {
        cusolver_problem *p = problem_for(routines[r], r % 2 ? TYPE_S : TYPE_C, 3);
        const mat A = given_member(p, 0), unimodular = min_matrix(TYPE_S, N);
        double exponent = 0;
        FOR_EACH_ELEMENT (i, j, FULL, A) {
            const dim shift = routines[r] < DN_GESVD ? i * 5 % 13 + j * 5 % 13 : j * 7 % 26;
            mat_set(A, i, j, mat_get(unimodular, i, j) * ldexp(1, (int)-shift));
            exponent -= i == j ? (double)shift : 0;
        }
        EXPECT(run(p) == ACCEPTED);
        const mat values = downloaded(p->values);
        for (dim i = 0; i < N; i++)
            exponent -= log2(creal(mat_get(values, i, 0)));
        EXPECT(fabs(exponent) < 1e-3);
        free_problem(p);
    }
}

TEST(bad_and_unusual_cusolver_arguments_are_nvidias)
{
    for (int fault = 0; fault < 14; fault++) {
        static const nvidia_routine routines[] = {DN_POTRF,          DN_POTRF, DN_HEEVD, DN_GEQRF,       DN_GETRF,
                                                  DN_HEEVDX,         DN_HEGVD, DN_GESVD, DN_GESVD,       DN_UNGQR,
                                                  DN_GESVDJ_BATCHED, DN_GEEV,  DN_GEEV,  DN_HEEV_BATCHED};
        cusolver_problem *p = problem_for(routines[fault], TYPE_S, 1);
        cusolver_job *job = &p->job;
        switch (fault) {
        case 0: job->lda = N - 1; break;
        case 1: job->uplo = 2; break;
        case 2: job->values = NULL; break;
        case 3: job->n = 0; break;
        case 4: job->wide_ipiv = NULL; break;
        case 5: job->iu = N + 1; break;
        case 6: job->itype = 4; break;
        case 7: job->jobu = job->jobvt = 'O'; break;
        case 8: job->m = job->n - 1; break;
        case 9: job->k = job->n + 1; break;
        case 10: job->m = N - 1; break;
        case 11: job->jobvl = NV_VECTORS; break;
        case 12: job->ldv = N - 1; break;
        default: job->count = 0;
        }
        EXPECT(verdict_on(p) == BAD_ARGUMENTS);
    }
}

TEST(an_unmeasured_card_takes_only_calls_that_an_h100_takes)
{
    EXPECT(card_profile(&(device_info){.arch = 800}).wins_over_nvidia == clear_wins);
    for (const winning_region *r = clear_wins; r->order; r++)
        FOR_EACH_TYPE (type) {
            const nvidia_call least = {r->routine,           type,     dim_max(r->rows, r->order), r->order,
                                       dim_max(r->count, 1), r->traits};
            EXPECT(!is_a_win(clear_wins, least) || is_a_win(sm_90_wins, least));
        }
    EXPECT(is_a_win(clear_wins, (nvidia_call){DN_GESVDJ, TYPE_S, 2048, 2048, 1}));
    EXPECT(!is_a_win(clear_wins, (nvidia_call){DN_POTRF, TYPE_D, 8192, 8192, 1}));
}

TEST(an_h100_takes_calls_by_size_triangle_and_version)
{
    static const struct {
        bool is_taken;
        nvidia_call call;
    } cases[] = {{true, {DN_GEQRF, TYPE_S, 4096, 4096, 1}},
                 {false, {DN_GEQRF, TYPE_S, 1024, 1024, 1}},
                 {true, {DN_GEQRF, TYPE_S, 1024, 1024, 1, IN_CUSOLVER_12_0}},
                 {true, {DN_POTRF, TYPE_S, 4096, 4096, 1}},
                 {false, {DN_POTRF, TYPE_S, 256, 256, 1}},
                 {true, {DN_POTRF, TYPE_S, 256, 256, 1, STORES_UPPER}},
                 {false, {DN_GESVDJ_BATCHED, TYPE_D, 32, 32, 100}},
                 {true, {DN_GESVDJ_BATCHED, TYPE_D, 32, 32, 10000}},
                 {false, {DN_GETRF, TYPE_D, 100000, 16, 1}}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        in_case("case %zu", i);
        EXPECT(is_a_win(sm_90_wins, cases[i].call) == cases[i].is_taken);
    }
}
#endif
