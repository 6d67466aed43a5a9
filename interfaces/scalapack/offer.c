#include "interfaces/scalapack/offer.h"

#include "interfaces/layer/private_library.h"
#include "interfaces/layer/settings.h"
#include "interfaces/scalapack/exchange.h"
#include "interfaces/scalapack/gather.h"
#include "interfaces/scalapack/library/grid.h"
#include "interfaces/scalapack/worth.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <strings.h>

/* It is there if the program links libgabbro itself. */
#pragma weak gabbro_run_on_grid

/* A distributed loop must earn back its messages, its transfers and the second that CUDA takes to start. With narrower
 * blocks, or within one machine, it is only for what does not fit one device. */
enum { LOOPS_SMALLEST_ORDER = 2048, LOOPS_SMALLEST_BLOCK = 256 };

typedef enum { BY_ESTIMATE, ALWAYS_GATHER, ALWAYS_DISTRIBUTE } grid_setting;

static grid_setting read_setting(void)
{
    static atomic_flag said = ATOMIC_FLAG_INIT;
    const char *value = getenv("GABBRO_GRID");
    if (!value || !*value)
        return BY_ESTIMATE;
    if (strcasecmp(value, "gather") == 0)
        return ALWAYS_GATHER;
    if (strcasecmp(value, "distribute") == 0)
        return ALWAYS_DISTRIBUTE;
    if (!atomic_flag_test_and_set(&said))
        notice("ignoring GABBRO_GRID=%.80s; it may be gather or distribute", value);
    return BY_ESTIMATE;
}

/* A grid of one rank has nothing to gather. */
static grid_plan plan_by_estimate(const grid_job *job)
{
    const bool may_distribute = job->suits_loops && order_of(job) >= LOOPS_SMALLEST_ORDER;
    const bool has_wide_blocks = job->A.cols.indices.layout.nb >= LOOPS_SMALLEST_BLOCK;
    const double saved = seconds_saved_by_gathering(job);
    if (saved <= 0 && may_distribute && has_wide_blocks && spans_machines(&job->g))
        return (grid_plan){.distributes = true};
    const refusal refused = saved <= 0 ? TOO_SMALL : pays_for_start(saved) ? ACCEPTED : BEFORE_START;
    return (grid_plan){refused, !(may_distribute && is_one_rank(&job->g)), may_distribute};
}

static grid_plan own_plan(const grid_job *job)
{
    if (job->refusal || order_of(job) == 0)
        return (grid_plan){job->refusal ? job->refusal : TOO_SMALL};
    const grid_setting wanted = read_setting();
    if (wanted == BY_ESTIMATE && !is_device_forced())
        return plan_by_estimate(job);
    return (grid_plan){ACCEPTED, wanted != ALWAYS_DISTRIBUTE || !job->suits_loops, job->suits_loops};
}

grid_plan vote_on(const grid_job *job)
{
    grid_plan plan = own_plan(job);
    plan.refusal = agreed_refusal(job, plan.refusal, plan.gathers + 2 * plan.distributes);
    return plan;
}

/* Without an exchange, all messages go through BLACS. */
static grid_answer solve_distributed(grid_job job, const void *function)
{
    exchange *x = NULL;
    if (!is_one_rank(&job.g) && find_exchange(&job.g, function, &x) == ACCEPTED)
        share_lines(x, &job.g);
    __typeof__(gabbro_run_on_grid) *run = gabbro_run_on_grid;
    if (!run)
        run = private_function("gabbro_run_on_grid");
    grid_answer answer = {0};
    answer.refusal = run ? run(&job, &answer.info) : agreed_refusal(&job, NO_GABBRO, 0);
    return answer;
}

grid_answer carry_out(grid_plan plan, const grid_job *job, const void *function)
{
    if (!plan.gathers)
        return solve_distributed(*job, function);
    const grid_answer answer = solve_by_gathering(job, function);
    const bool cannot_gather = answer.refusal == NO_MEMORY || answer.refusal == UNKNOWN_MPI;
    return cannot_gather && plan.distributes ? solve_distributed(*job, function) : answer;
}
