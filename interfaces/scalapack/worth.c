/* The layer asks before it has opened Gabbro, so these are not in the profile. They come from testing/grid/timing, on
 * 16 ranks and an H100 or H200, and are moved in ScaLAPACK's favour by a factor of up to about two. */
#include "interfaces/scalapack/worth.h"

#include "control/launch.h"

#include <stdatomic.h>
#include <stdlib.h>

/* The rates are in flops a second, for doubles. The latencies are in seconds for each column. ScaLAPACK's is that of
 * the sums or searches over the ranks, for each level of their tree. */
typedef struct {
    double core_rate, core_latency;
    double device_rate, device_latency;
} method_costs;

static method_costs costs_of(const grid_job *job)
{
    switch (job->operation) {
    case GRID_LU:
    case GRID_QR: return (method_costs){25e9, 2.5e-6, 20e12, 1.5e-6};
    case GRID_EIGEN: return (method_costs){10e9, 5e-6, 10e12, 5e-6};
    case GRID_SVD: return (method_costs){10e9, 10e-6, 5e12, 7e-6};
    default: return (method_costs){is_pblas(job) ? 40e9 : 25e9, 0, 20e12, 0.5e-6};
    }
}

/* In bytes a second: what a rank copies to or from the window, what the device's link carries, and what the root
 * exchanges with other machines. That last rate is unmeasured. */
static const double rank_rate = 2.5e9, link_rate = 20e9, network_rate = 2e9;
static const double call_latency = 1.5e-3, start_seconds = 1;
enum { FEWEST_CORES = 8 }; /* few ranks may have many threads without saying so */

static double eigen_flops(const grid_job *job)
{
    const double n = (double)job->A.n;
    const double vectors = job->C.n == 0 || job->spectrum.by_value ? 0 : (double)span_len(job->spectrum.indices);
    return n * n * (job->B.n > 0 ? 2 * n + 4 * vectors : 4 * n / 3 + 3 * vectors);
}

/* The leading terms, as if the job were real. */
static double flops_of(const grid_job *job)
{
    const double n = (double)dim_min(job->A.m, job->A.n), m = (double)dim_max(job->A.m, job->A.n);
    const double in_a = m * n, in_b = (double)job->B.m * (double)job->B.n;
    switch (job->operation) {
    case GRID_CHOLESKY: return n * (n * n / 3 + 2 * in_b);
    case GRID_LU: return n * (n * (m - n / 3) + 2 * in_b);
    case GRID_QR: return 2 * n * n * (m - n / 3);
    case GRID_PRODUCT: return 2 * in_a * (double)job->B.n;
    case GRID_RANK_UPDATE: return (in_a + in_b) * (double)job->A.m;
    case GRID_TRMM:
    case GRID_TRSM: return n * in_b;
    case GRID_TRTRI: return n * n * n / 3;
    case GRID_POTRI: return 2 * n * n * n / 3;
    case GRID_GETRI: return 4 * n * n * n / 3;
    case GRID_HEGST: return n * n * n;
    case GRID_EIGEN: return eigen_flops(job);
    case GRID_SVD: return n * (4 * n * (m - n / 3) + 2 * in_b + 2 * (double)job->C.m * (double)job->C.n);
    default: return 2 * n * in_b;
    }
}

static double bytes_moved(const grid_job *job)
{
    double elements = 0;
    for (int i = 0; i < GRID_OPERANDS; i++) {
        const double trips = (job->uses[i].intent == INPUT_OUTPUT ? 2 : 1) * (job->uses[i].part == FULL ? 1 : 0.5);
        const bool is_subset = job->operation == GRID_EIGEN && i == OPERAND_C;
        const dim columns = is_subset ? span_len(job->spectrum.indices) : job->operands[i].n;
        elements += trips * (double)job->operands[i].m * (double)columns;
    }
    return elements * (double)type_size(job->type);
}

static dim ranks_of(const grid *g) { return (dim)g->count[DOWN] * g->count[ACROSS]; }

static dim grids_on_machine(const grid *g) { return (dim)(ranks_on_machine() / (unsigned long)ranks_of(g)); }

bool spans_machines(const grid *g) { return grids_on_machine(g) == 0; }

static double gather_rate(const grid *g, double turns)
{
    const double of_ranks = rank_rate * (double)ranks_of(g), of_link = link_rate / turns;
    return spans_machines(g) ? network_rate : of_ranks < of_link ? of_ranks : of_link;
}

static int tree_levels(const grid *g)
{
    int levels = 0;
    for (dim ranks = ranks_of(g); ranks > 1; ranks /= 2)
        levels++;
    return levels;
}

static double cores_of(const grid *g)
{
    const char *variable = getenv("OMP_NUM_THREADS");
    const dim threads = variable ? dim_min(dim_max(strtol(variable, NULL, 10), 1), INT_MAX) : 1;
    return (double)dim_max(threads * ranks_of(g), FEWEST_CORES);
}

/* The machine's other grids may be waiting for the same device. */
double seconds_saved_by_gathering(const grid_job *job)
{
    const grid *g = &job->g;
    const method_costs costs = costs_of(job);
    const double flops = flops_of(job) * (is_complex(job->type) ? 4 : 1) * (is_single(job->type) ? 0.5 : 1);
    const double columns = (double)order_of(job), turns = (double)dim_max(grids_on_machine(g), 1);
    const double on_cores = flops / (costs.core_rate * cores_of(g)) + costs.core_latency * tree_levels(g) * columns;
    const double on_device = flops / costs.device_rate + costs.device_latency * columns + call_latency;
    return on_cores - turns * on_device - bytes_moved(job) / gather_rate(g, turns);
}

/* Threads that race may lose a term, which only delays the start. */
bool pays_for_start(double seconds_saved)
{
    static _Atomic double forgone_seconds;
    const double sum = atomic_load(&forgone_seconds) + seconds_saved;
    atomic_store(&forgone_seconds, sum);
    return sum >= start_seconds;
}
