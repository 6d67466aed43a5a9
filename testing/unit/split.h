/* What the tests of split products share. */
#ifndef TESTING_UNIT_SPLIT_H
#define TESTING_UNIT_SPLIT_H
#include "control/profile.h"
#include "testing/unit/unit.h"

#define FOR_SINGLE_TYPES(type)                                                                                         \
    for (mat_type type = TYPE_S; in_case("type %d", (int)(type)), (type) <= TYPE_C; (type) += TYPE_C - TYPE_S)

/* Only the back ends that run kernels split products. */
#define SPLIT_TEST(name)                                                                                               \
    static void name(void);                                                                                            \
    TEST_ON("cuda", split_##name) { name(); }                                                                          \
    TEST_ON("simt", split_##name##_on_simt) { name(); }                                                                \
    static void name(void)

/* Unless it is "native", even small products are then split. */
static inline void choose_math(const char *math)
{
    EXPECT(magma_init() == 0 && gabbro_set("GABBRO_MATH", math) == 0 && gabbro_set("GABBRO_BLAS", "own") == 0);
    profile splitting = *active_profile();
    splitting.split.least = (product_size){.depth = 16};
    splitting.larfb_leaf.most_rows = 0;
    splitting.level3.separate_products_from_order = 32;
    splitting.deep_cholesky_leaf[0].size = 16;
    for (mat_type type = TYPE_S; type <= TYPE_Z; type++)
        splitting.one_stage_order[type] = splitting.one_stage_svd_order[type] = 0;
    set_profile(splitting);
}

static inline bool card_splits(void)
{
    const int arch = (int)magma_getdevice_arch();
    return arch == 800 || arch == 900 || arch == 1000;
}

static inline bool card_splits_into_fp16(void) { return card_splits() && magma_getdevice_arch() >= 900; }

/* Multiplies row i by 2^(first + i by_row), and column j by 2^(j by_column). */
static inline mat graded(mat A, double first, double by_row, double by_column)
{
    FOR_EACH_ELEMENT (i, j, FULL, A)
        mat_set(A, i, j, exp2(round(first + (double)i * by_row) + round((double)j * by_column)) * mat_get(A, i, j));
    return A;
}
#endif
