/* The numbers of threads on the host. */
#include "magma_v2.h"

#include "control/thread_pool.h"
#include "core/mat.h"

#include <cblas.h>
#include <limits.h>

/* These are NULL unless the program has OpenMP. */
int omp_get_max_threads(void) __attribute__((weak));
void omp_set_num_threads(int count) __attribute__((weak));

magma_int_t magma_get_parallel_numthreads(void) { return host_threads(); }
magma_int_t magma_get_lapack_numthreads(void) { return openblas_get_num_threads(); }
magma_int_t magma_get_omp_numthreads(void) { return omp_get_max_threads ? omp_get_max_threads() : 1; }

void magma_set_lapack_numthreads(magma_int_t numthreads)
{
    if (numthreads >= 1)
        openblas_set_num_threads((int)dim_min(numthreads, INT_MAX));
}

void magma_set_omp_numthreads(magma_int_t numthreads)
{
    if (numthreads >= 1 && omp_set_num_threads)
        omp_set_num_threads((int)dim_min(numthreads, INT_MAX));
}
