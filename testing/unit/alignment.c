/* Drivers work on an aligned copy of a misaligned device matrix, or in place if memory is short. */
#include "backends/check/check.h"
#include "testing/unit/capture.h"

#include <string.h>

enum { N = 151 };

typedef struct {
    bool is_in_place, has_waited;
} outcome;

/* Factors min(i, j), with an odd leading dimension and this cap on workspace. */
static outcome factor_within(const char *memory)
{
    const mat A = uploaded(min_matrix(TYPE_D, N)), pivots = uploaded(zeros(TYPE_PIVOT, N, 1));
    const mat info = uploaded(zeros(TYPE_PIVOT, 1, 1));
    magma_queue_t queue = nonblocking_queue();
    empty_the_caches();
    EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", memory) == 0 && gabbro_set("GABBRO_LOG", "1") == 0);
    check_take_counts();
    EXPECT(gabbro_dgetrf_async(N, N, A.data, N, pivots.data, info.data, queue) == 0);
    const outcome found = {strstr(take_errors(), "fallback=misaligned") != NULL, check_take_counts().host_waits > 0};
    EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", NULL) == 0 && gabbro_set("GABBRO_LOG", NULL) == 0);
    magma_queue_destroy(queue);
    EXPECT(is_full_of(A, 1) && *(pivot *)downloaded(info).data == 0);
    EXPECT(!magma_free(A.data) && !magma_free(pivots.data) && !magma_free(info.data));
    return found;
}

TEST_ON("check", a_misaligned_matrix_is_copied_if_there_is_room)
{
    const outcome found = factor_within(NULL);
    EXPECT(!found.is_in_place && !found.has_waited);
}

/* The copy takes 180 KiB, and the rest of the workspace about 20 KiB. */
TEST_ON("check", a_misaligned_matrix_needs_no_room_for_a_copy)
{
    const outcome found = factor_within("100K");
    EXPECT(found.is_in_place && !found.has_waited);
    EXPECT(factor_within("190K").is_in_place);
}
