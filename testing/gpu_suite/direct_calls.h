/* Tests of the kernels that no tester reaches. Each returns whether its result is right. */
#ifndef TESTING_GPU_SUITE_DIRECT_CALLS_H
#define TESTING_GPU_SUITE_DIRECT_CALLS_H
#include "magma_v2.h"

#include <stdbool.h>

bool sets_pointers(magma_queue_t queue);
bool completes_a_basis(magma_queue_t queue);
bool measures_lines(magma_queue_t queue);
bool restates_a_failure(magma_queue_t queue);
bool rounds_to_half_precision(magma_queue_t queue);
bool unpacks_pairs(magma_queue_t queue);

/* The solver scales this matrix into range, and must then scale D back. */
bool solves_tiny_indefinite_system(void);
#endif
