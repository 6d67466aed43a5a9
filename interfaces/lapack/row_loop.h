/* NumPy transposes a matrix on its way to LAPACK and back, with a call of `copy` for each row, and that takes longer
 * than a GPU's work. This tells such a loop, and whether several threads make it faster. They may not, if the cores are
 * busy or the loop does other work, so it is timed without them first. */
#ifndef GABBRO_INTERFACES_LAPACK_ROW_LOOP_H
#define GABBRO_INTERFACES_LAPACK_ROW_LOOP_H
#include "core/mat.h"

enum { SHORTEST_SHARED_ROW = 1024 };

/* The times are in nanoseconds. */
typedef struct {
    uintptr_t next_row;
    dim rows;                 /* that have been copied */
    uint64_t started;         /* when the present trial did, without threads or with them */
    dim rows_before;          /* that trial */
    double time_for_each_row; /* without threads; 0 until it is known */
    bool has_lost;
} row_loop;

/* Takes the address of the strided operand, which in such a loop moves on by one element a call. */
static inline bool is_worth_threads(row_loop *loop, uintptr_t row, dim element_size, uint64_t now)
{
    const dim untimed_rows = 2, fewest_timed_rows = 8; /* the first rows touch every page for the first time */
    const double shortest_trial = 4e6, time_to_wake = 2e6, most_time_left = 0.75;
    if (row != loop->next_row)
        *loop = (row_loop){0};
    loop->next_row = row + element_size;
    const dim done = loop->rows++, timed_rows = done - loop->rows_before;
    const double elapsed = (double)(now - loop->started);

    if (loop->time_for_each_row > 0) {
        loop->has_lost |= elapsed > time_to_wake + most_time_left * loop->time_for_each_row * (double)timed_rows;
        return !loop->has_lost;
    }
    const bool ends_trial = timed_rows >= fewest_timed_rows && elapsed >= shortest_trial;
    if (ends_trial)
        loop->time_for_each_row = elapsed / (double)timed_rows;
    if (ends_trial || done <= untimed_rows) {
        loop->started = now;
        loop->rows_before = done;
    }
    return ends_trial;
}
#endif
