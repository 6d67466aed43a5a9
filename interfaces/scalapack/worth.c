/* The layer asks before it has opened Gabbro, so these are not in the profile. They are round numbers for an H100 that
 * favour ScaLAPACK, and the crossovers that they give are unmeasured. testing/grid/timing shows them. */
#include "interfaces/scalapack/worth.h"

#include <stdatomic.h>
#include <stdlib.h>

/* The rates are in flops a second, for doubles. */
typedef struct {
    double core_rate, device_rate;
    double device_seconds_per_column;
} method_costs;

static const method_costs product_costs = {50e9, 25e12, 1e-6}, factorization_costs = {30e9, 20e12, 3e-6},
                          eigen_costs = {10e9, 10e12, 10e-6}, svd_costs = {10e9, 5e12, 25e-6};
static const double gather_rate = 4e9;   /* in bytes a second, in either direction */
static const double call_latency = 2e-3; /* in seconds */
static const double start_seconds = 1;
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

static double cores_of(const grid *g)
{
    const char *variable = getenv("OMP_NUM_THREADS");
    const dim threads = variable ? dim_min(dim_max(strtol(variable, NULL, 10), 1), INT_MAX) : 1;
    return (double)dim_max(threads * g->count[DOWN] * g->count[ACROSS], FEWEST_CORES);
}

double seconds_saved_by_gathering(const grid_job *job)
{
    const method_costs costs = job->operation == GRID_SVD     ? svd_costs
                               : job->operation == GRID_EIGEN ? eigen_costs
                               : is_pblas(job)                ? product_costs
                                                              : factorization_costs;
    const double flops = flops_of(job) * (is_complex(job->type) ? 4 : 1) * (is_single(job->type) ? 0.5 : 1);
    const double gathered = flops / costs.device_rate + costs.device_seconds_per_column * (double)order_of(job) +
                            bytes_moved(job) / gather_rate + call_latency;
    return flops / (costs.core_rate * cores_of(&job->g)) - gathered;
}

/* Threads that race may lose a term, which only delays the start. */
bool pays_for_start(double seconds_saved)
{
    static _Atomic double forgone_seconds;
    const double sum = atomic_load(&forgone_seconds) + seconds_saved;
    atomic_store(&forgone_seconds, sum);
    return sum >= start_seconds;
}
