/* Each allocation, copy, launch and wait of every routine fails in turn. */
#include "backends/check/check.h"
#include "control/sticky.h"
#include "testing/unit/variants.h"

#include <cblas.h>
#include <string.h>

static dim failing_step;
static check_counts counts;
static char error_line[1024], log_lines[4096];
static magma_int_t error;

/* With no cached streams, making them is among the steps. */
static void arm(trial *t)
{
    (void)t;
    empty_the_caches();
    EXPECT(gabbro_set("GABBRO_LOG", "1") == 0);
    gabbro_last_error(NULL, 0);
    check_take_counts();
    check_fail_step(failing_step);
}

static void disarm(trial *t)
{
    (void)t;
    check_fail_step(0);
    counts = check_take_counts();
    take_sticky_error(1); /* the tester asks only its queue's device */
    error = gabbro_last_error(error_line, sizeof error_line);
    magma_strlcpy(log_lines, take_errors(), sizeof log_lines);
    EXPECT(gabbro_set("GABBRO_LOG", NULL) == 0 && counts.races == 0);
}

static trial run_failing(const variant *v, problem_size size, dim step)
{
    failing_step = step;
    const trial t = run_stressed(v, size, (stress_case){NULL, arm, disarm});
    in_case("%s, version %d, step %lld: %s%s", v->tester->name, t.version, (long long)step, error_line, log_lines);
    take_errors(); /* the tester's own calls may say that they run on the CPU */
    return t;
}

/* The last call's path and fallback. */
static void read_path(char path[static 64])
{
    const char *start = strstr(log_lines, "path=");
    EXPECT(start);
    while (strstr(start + 1, "path="))
        start = strstr(start + 1, "path=");
    magma_strlcpy(path, start, (size_t)dim_min(strstr(start, " info=") - start + 1, 64));
}

static void expect_clear_error(const trial *t)
{
    EXPECT(error <= MAGMA_ERR && strstr(error_line, "was injected"));
    EXPECT(t->info == error || (t->info == 0 && !is_right(t))); /* a function gives a number that cannot be right */
    /* A loop of single solves allocates again after it has written the first member's results. */
    const bool has_written = strstr(error_line, "geev_batched: part of the way through") != NULL;
    EXPECT(is_lack_of_memory((int)error) == (!has_written && strstr(error_line, "lack of memory")));
    for (int i = 0; i < t->placement_count && is_lack_of_memory((int)error); i++)
        EXPECT(!t->placements[i].original.data || is_unchanged(&t->placements[i]));
}

static void fail_each_step(const variant *v, problem_size size)
{
    char usual_path[64], path[64];
    const trial undisturbed = run_failing(v, size, 0);
    const uint64_t usual = digest_of(&undisturbed);
    EXPECT(is_right(&undisturbed));
    read_path(usual_path);
    for (dim step = 1, steps = counts.fallible_steps; step <= steps; step++) {
        const trial t = run_failing(v, size, step);
        read_path(path);
        if (error)
            expect_clear_error(&t);
        else
            EXPECT(is_right(&t) && (digest_of(&t) == usual || strcmp(path, usual_path) != 0));
        empty_the_caches();
        EXPECT(check_take_counts().allocations == 0);
        free_matrices();
    }
    const trial next = run_failing(v, size, 0);
    EXPECT(digest_of(&next) == usual);
}

static bool is_stepwise(const variant *v) { return has_flag(v, GIVES_EIGENPAIRS | IS_STEPWISE); }

static problem_size size_for(const variant *v, dim order)
{
    const dim n = is_stepwise(v) ? 9 : order;
    return (problem_size){n + 3, n, n - 1};
}

static void use_one_thread(void) { openblas_set_num_threads(1); } /* which is faster, on problems so small */

TEST_ON("check", any_step_of_any_routine_may_fail)
{
    use_one_thread();
    EXPECT(gabbro_set("GABBRO_DEVICES", "2") == 0);
    FOR_EACH_VARIANT (v, 0, TRIANGLES | 1 << RANGE) {
        v.choices[JOB] = has_flag(&v, HAS_JOB);
        EXPECT(gabbro_set("GABBRO_NB", is_stepwise(&v) ? "4" : "8") == 0);
        if (is_main_type(&v))
            fail_each_step(&v, size_for(&v, 19));
    }
}

TEST_ON("check", any_step_may_fail_in_a_later_slab)
{
    use_one_thread();
    EXPECT(gabbro_set("GABBRO_DEVICES", "2") == 0 && gabbro_set("GABBRO_NB", "6") == 0);
    FOR_EACH_VARIANT (v, 0, 0) {
        if (!is_main_type(&v) || has_flag(&v, ON_GPU | GIVES_EIGENPAIRS))
            continue;
        const problem_size size = size_for(&v, 20);
        EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", NULL) == 0 && gabbro_set("MAGMA_NUM_GPUS", "2") == 0);
        run_failing(&v, size, 0);
        if (strstr(log_lines, "path=slabs") && gabbro_set("GABBRO_DEVICE_MEMORY", "28K") == 0)
            fail_each_step(&v, size);
    }
}
