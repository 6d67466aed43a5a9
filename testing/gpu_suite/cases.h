/* The cases of the GPU suite. Each list ends with a row of zeros. */
#ifndef TESTING_GPU_SUITE_CASES_H
#define TESTING_GPU_SUITE_CASES_H

typedef struct {
    const char *title;
    const char *testers;   /* an extended regular expression for their whole names, without "testing_" */
    const char *arguments; /* the testers' options, and any settings as NAME=VALUE */
} test_case;

enum { FEW_MULTIPROCESSORS = 4, SMALL_SHARED_BYTES = 64 << 10 };

/* Every tester, and the sizes at which a large card changes its path. These are too slow to emulate. */
extern const test_case whole_card_cases[];

/* These launch every kernel between them, on a card with few multiprocessors. The products and the other kernels run
 * with all of its shared memory. Then the products and the last list run with as little as sm_75 has, which is too
 * little for the products on tensor cores. */
extern const test_case product_cases[], other_kernel_cases[], small_shared_memory_cases[];

/* These run there too, with a profile that splits even the smallest products. */
extern const test_case split_product_cases[];

/* These come last, on a single multiprocessor, where no cluster fits and a short band fills the registers. */
extern const test_case one_multiprocessor_cases[];
#endif
