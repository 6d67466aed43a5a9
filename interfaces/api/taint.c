#include "interfaces/api/taint.h"

#include "control/backend.h"

#include <string.h>

/* Threads share the default stream. One's download must not hide a failure from the thread that had it. */
static int of_default_stream[MAX_DEVICES];
static _Thread_local int of_this_thread[MAX_DEVICES];

static int *shared_taint(named_queue q) { return q.given ? &q.given->taint : &of_default_stream[q.device]; }

void taint(named_queue q, int error)
{
    __atomic_compare_exchange_n(shared_taint(q), &(int){0}, error, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
    if (!q.given && of_this_thread[q.device] == 0)
        of_this_thread[q.device] = error;
}

int taint_of(named_queue q)
{
    const int own = q.given ? 0 : of_this_thread[q.device];
    return own ? own : __atomic_load_n(shared_taint(q), __ATOMIC_RELAXED);
}

int take_taint(named_queue q)
{
    const int shared = __atomic_exchange_n(shared_taint(q), 0, __ATOMIC_RELAXED);
    const int own = q.given ? 0 : of_this_thread[q.device];
    if (own)
        of_this_thread[q.device] = 0;
    return own ? own : shared;
}

void fill_with_nan(mat_part part, mat A)
{
    for (dim j = 0; j < A.n && A.m > 0; j++) {
        const span rows = part_rows(part, j, A.m);
        memset(mat_address(A, rows.lo, j), 0xFF, span_len(rows) * type_size(A.type));
    }
}
