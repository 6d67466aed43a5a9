/* When the LAPACK layer shares the rows of a transposition among threads, by a made-up clock, and that they arrive. */
#include "gabbro.h"
#include "interfaces/lapack/library/lapack.h"
#include "interfaces/lapack/row_loop.h"
#include "testing/unit/unit.h"

#ifndef MAGMA_ILP64
/* How many rows of a loop are shared, if each takes so many microseconds alone and so many with threads. */
static int shared_rows(row_loop *loop, int rows, dim step, int alone, int with_threads)
{
    int shared = 0;
    uint64_t now = 1000000000;
    for (int i = 0; i < rows; i++) {
        const bool is_shared = is_worth_threads(loop, 4096 + i * step, 8, now);
        now += UINT64_C(1000) * (i == 0 ? 50000 : is_shared ? with_threads : alone); /* the first has page faults */
        shared += is_shared;
    }
    return shared;
}

TEST(rows_are_shared_among_threads_only_while_that_gains)
{
    row_loop loop = {0};
    EXPECT(shared_rows(&loop, 4000, 8, 100, 20) == 4000 - 42);
    EXPECT(shared_rows(&loop, 4000, 8, 100, 3000) == 1); /* the cores are busy */
    EXPECT(shared_rows(&loop, 4000, 8, 100, 100) == 81); /* the loop's time is not in its copies */
    EXPECT(shared_rows(&loop, 40, 8, 100, 20) == 0);
    EXPECT(shared_rows(&loop, 4000, 16, 100, 20) == 0);
    EXPECT(shared_rows(&loop, 4000, 8, 100, 20) == 4000 - 42);
}

TEST_ON("check", threads_copy_all_of_a_row_and_nothing_else)
{
    enum { N = 1031 };
    setenv("MAGMA_NUM_THREADS", "3", 1);
    magma_init();
    for (int i = 0; i < 2; i++) {
        const mat_type type = i ? TYPE_Z : TYPE_D;
        const mat given = zeros(type, 1, N), A = zeros(type, 3, N + 1), back = zeros(type, 1, N + 1);
        for (dim j = 0; j < N; j++)
            mat_set(given, 0, j, (double)(j + 1) * (1 - 2 * I));
        const mat row = at(A, span_of(1, 2), span_of(0, N));
        EXPECT(gabbro_copy_for_lapack(given, row) && gabbro_copy_for_lapack(row, top_left(back, 1, N)));
        EXPECT(relative_difference(FULL, given, row) == 0 &&
               relative_difference(FULL, given, top_left(back, 1, N)) == 0);
        EXPECT(frobenius_norm(A) == frobenius_norm(given) && mat_get(back, 0, N) == 0);
    }
    magma_finalize();
}
#endif
