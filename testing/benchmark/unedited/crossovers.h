/* Times each routine of the LAPACK layer at growing sizes, around those from which the layer takes it. */
#ifndef TESTING_BENCHMARK_UNEDITED_CROSSOVERS_H
#define TESTING_BENCHMARK_UNEDITED_CROSSOVERS_H
#include <time.h>

static inline double now(void)
{
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return (double)t.tv_sec + 1e-9 * (double)t.tv_nsec;
}

/* Makes a call that is large enough to pay for the start of CUDA. Returns its time in seconds. */
double start_the_layer(void);

/* Prints CSV. The last field is a norm of the result, which any two libraries must agree on. */
void time_crossovers(void);
#endif
